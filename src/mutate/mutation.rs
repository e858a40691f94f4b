//! The kinds of mutation, and the trait that each is written behind.

use super::site::Site;
use super::{attributes, control, instructions, intrinsics, keywords, operands};
use crate::base::words::words;
use crate::syntax::Opcode;

pub(super) trait Mutate {
    /// Whether it may have something to do at an instruction with this opcode.
    fn suits(&self, opcode: Opcode) -> bool;

    /// Gives `None`, and leaves the editor as it was, if it finds nothing to do.
    fn apply(&self, site: &mut Site<'_, '_>) -> Option<()>;
}

macro_rules! mutations {
    ($($(#[$doc:meta])* $variant:ident $name:literal $weight:literal $file:ident,)*) => {
        /// A kind of change that a [`Mutator`](super::Mutator) makes.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Mutation {
            $($(#[$doc])* $variant,)*
        }

        words!(Mutation as "mutation" { $($variant $name),* });

        impl Mutation {
            /// How often it is picked, beside the others.
            pub(super) fn weight(self) -> u64 {
                match self {
                    $(Self::$variant => $weight,)*
                }
            }

            pub(super) fn code(self) -> &'static dyn Mutate {
                match self {
                    $(Self::$variant => &$file::$variant,)*
                }
            }
        }
    };
}

mutations! {
    /// Puts another value in an operand's place, or swaps two operands.
    Operands "operands" 3 operands,
    /// Makes an operand a constant at the edge of its type, or `undef` or `poison`.
    Constants "constants" 4 operands,
    /// Changes an opcode, or the operation of an `atomicrmw`, for one with the same types.
    Opcodes "opcodes" 3 keywords,
    /// Changes a comparison's predicate.
    Predicates "predicates" 2 keywords,
    /// Adds or removes a flag such as `nsw`, `volatile` or `tail`, or changes an alignment.
    Flags "flags" 3 keywords,
    /// Changes an ordering or a scope, or makes an access atomic.
    Orderings "orderings" 1 keywords,
    /// Adds or removes an attribute of a function, a call, a parameter, an argument or a result.
    Attributes "attributes" 2 attributes,
    /// Passes an operand through new instructions, or adds a store or a fence.
    Insert "insert" 5 instructions,
    /// Deletes an instruction. Its users get another value.
    Delete "delete" 2 instructions,
    /// Moves an instruction within its block, or up to one that dominates it.
    Move "move" 2 instructions,
    /// Passes an operand through an intrinsic, which may be one of the module's GPU.
    Intrinsics "intrinsics" 3 intrinsics,
    /// Splits a block.
    Split "split" 1 control,
    /// Adds a branch or a switch, with a phi, an early return or `unreachable`.
    Branches "branches" 2 control,
    /// Makes a loop of some instructions.
    Loops "loops" 1 control,
}

impl Mutation {
    /// Whether it cannot break the rules of convergence tokens that the verifier leaves out: how their
    /// regions nest and loop, and that each convergent call has one.
    pub(super) fn spares_tokens(self) -> bool {
        use Mutation::*;
        !matches!(self, Attributes | Move | Intrinsics | Split | Branches | Loops)
    }
}
