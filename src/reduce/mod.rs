//! Takes parts out of a module for as long as a test finds it interesting.
//!
//! ```
//! let source = "@unused = global i32 0
//! define i32 @f(i32 %x, i32 %y) nounwind {
//!   %sum = add nsw i32 %x, %y ; goes
//!   %half = sdiv exact i32 %sum, 2
//!   ret i32 %half
//! }
//! ";
//! let small = llgraft::reduce(source, |text| text.windows(4).any(|word| word == b"sdiv"))?;
//! assert_eq!(small, b"define void @f() {\n  %half = sdiv i32 0, 0\n  ret void\n}\n");
//! # Ok::<(), llgraft::Diagnostic>(())
//! ```
//!
//! Every LLVM that reads the input reads each candidate. If the input is invalid, a candidate has no new
//! kind of error. No text is offered twice. A candidate may have undefined behaviour that the input has not.

mod blocks;
mod cut;
mod instructions;
mod metadata;
mod passes;
mod reducer;
mod symbols;
mod text;
mod types;
mod words;

use crate::base::diagnostic::Diagnostic;
pub use reducer::Reducer;

/// The least of `source` that was found for which `is_interesting` holds. For tests that run side by side,
/// or that can fail, drive a [`Reducer`].
///
/// # Errors
/// With the code `not-interesting` if it does not hold for `source`, and as for [`Reducer::new`].
pub fn reduce(
    source: &(impl AsRef<[u8]> + ?Sized),
    mut is_interesting: impl FnMut(&[u8]) -> bool,
) -> Result<Vec<u8>, Diagnostic> {
    let mut reducer = Reducer::new(source)?;
    if !is_interesting(source.as_ref()) {
        return Err(Diagnostic::error("not-interesting", "the input is not interesting"));
    }
    while let Some(verdict) = reducer.candidates(1).first().map(|text| is_interesting(text)) {
        reducer.judge([verdict]);
    }
    Ok(reducer.best())
}
