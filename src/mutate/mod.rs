//! Variants of a module that are valid in every LLVM which reads it, for fuzzing a compiler.
//!
//! ```
//! use llgraft::mutate::{Mutation, Mutator};
//!
//! let source = "define i32 @f(i32 %x) {\n  %y = add i32 %x, 1 ; stays\n  ret i32 %y\n}\n";
//! let mutant = Mutator::new(source)?.with_mutations([Mutation::Opcodes]).mutant(7)?;
//! assert!(mutant.text().ends_with(b" i32 %x, 1 ; stays\n  ret i32 %y\n}\n"));
//! assert!(!mutant.to_string().contains("add"));
//! # Ok::<(), llgraft::Diagnostic>(())
//! ```
//!
//! A mutant need not mean what its original does, and may have undefined behaviour. Which mutant a seed
//! gives may change between releases.

// A mutation only proposes. Those of one mutant share an editor, and the verifier judges the result, so a
// mutation needs to avoid only what is often refused.
mod attributes;
mod control;
mod draft;
pub(crate) mod edges;
mod instructions;
mod intrinsics;
mod keywords;
mod mutation;
mod mutator;
mod operands;
mod original;
mod site;

pub use mutation::Mutation;
pub use mutator::{Mutant, Mutator};

/// The mutant of `source` that `seed` gives. For many mutants of one module, keep a [`Mutator`].
///
/// # Errors
/// As for [`Mutator::new`] and [`Mutator::mutant`].
pub fn mutate(
    source: &(impl AsRef<[u8]> + ?Sized),
    seed: u64,
) -> Result<Mutant, crate::Diagnostic> {
    Mutator::new(source)?.mutant(seed)
}
