//! Operands, and a call's bundles of them.

use super::attribute::Attributes;
use super::instruction::Instruction;
use super::local::Local;
use super::text::Text;
use super::types::{Base, Type};
use super::value::Value;
use crate::base::diagnostic::Result;
use crate::syntax::parse::part::{Part, Role};

/// One use of a value by an instruction. Its range includes its type and attributes where they are
/// written; that of its [`value`](Self::value) does not.
#[derive(Clone, Copy)]
pub struct Operand<'b> {
    pub(super) instruction: Instruction<'b>,
    pub(super) part: &'b Part,
}

view!(Operand, |this| this.instruction.module(), this.part.span);

/// What an [`Operand`] is to its instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum OperandRole {
    /// Any operand that is none of the others. Its place says what it is for.
    Value,
    /// What a call calls.
    Callee,
    /// An argument of a call or a pad.
    Argument,
    /// An input of a call's bundle.
    BundleInput,
    /// A block that a terminator can go to.
    Successor,
    /// A block that a `phi`'s value comes from.
    Predecessor,
}

impl<'b> Operand<'b> {
    /// The instruction that it belongs to.
    pub fn instruction(&self) -> Instruction<'b> {
        self.instruction
    }

    /// What it is to that instruction.
    pub fn role(&self) -> OperandRole {
        match self.part.role {
            Role::Callee => OperandRole::Callee,
            Role::Argument => OperandRole::Argument,
            Role::BundleInput => OperandRole::BundleInput,
            Role::Successor => OperandRole::Successor,
            Role::Predecessor => OperandRole::Predecessor,
            _ => OperandRole::Value,
        }
    }

    /// Its place among the instruction's operands of the same role: 0 for a call's first argument.
    pub fn position(&self) -> usize {
        let operands = self.instruction.operands().into_iter().flatten();
        let earlier = operands.take_while(|other| other != self);
        earlier.filter(|other| other.role() == self.role()).count()
    }

    /// Its value.
    #[inline]
    pub fn value(&self) -> Value<'b> {
        Value::of_part(self.module(), self.part)
    }

    /// Its type, also where it is not written before it. A callee has none.
    pub fn ty(&self) -> Option<Type<'b>> {
        match self.part.role {
            Role::Pad => Some(Type::new(self.module(), Base::Token)),
            Role::Predecessor => Some(Type::new(self.module(), Base::Label)),
            _ => self.value().ty(),
        }
    }

    /// The parameter, result or block that it names; `None` for a constant or an undefined name.
    #[inline]
    pub fn local(&self) -> Option<Local<'b>> {
        self.instruction.body.resolve(self.value())
    }

    /// An argument's attributes. Any other operand has none.
    ///
    /// # Errors
    /// If they are malformed.
    pub fn attributes(&self) -> Result<Attributes<'b>> {
        let ty = self.part.ty.map_or(self.part.span, |ty| ty.span);
        Attributes::written_in(self.module(), self.part.key, ty)
    }
}

impl PartialEq for Operand<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.part.span == other.part.span && self.instruction == other.instruction
    }
}

impl Eq for Operand<'_> {}

/// `"tag"(inputs...)` on a call.
#[derive(Clone, Copy)]
pub struct Bundle<'b> {
    pub(super) instruction: Instruction<'b>,
    pub(super) part: &'b Part,
}

view!(Bundle, |this| this.instruction.module(), this.part.span);

impl<'b> Bundle<'b> {
    /// Its tag, unescaped.
    pub fn tag(&self) -> Text<'b> {
        self.module().string(self.part.key).into()
    }

    /// Its inputs.
    pub fn inputs(&self) -> impl Iterator<Item = Operand<'b>> + use<'b> {
        let (span, operands) = (self.span(), self.instruction.operands().into_iter().flatten());
        operands.filter(move |operand| span.contains(operand.span().start()))
    }
}
