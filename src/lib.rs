//! Finds the GPU kernels in textual LLVM IR, describes them, and splices the description in.
//! There is no libLLVM behind it.
//!
//! ```
//! let source = b"define ptx_kernel void @scale(ptr %x, float %by) { ret void }\n";
//! let output = llgraft::inject(source, &llgraft::Options::new())?.to_vec();
//! assert!(output[source.len()..].starts_with(b"@scale_kernel_info = "));
//! # Ok::<(), llgraft::Diagnostic>(())
//! ```
//!
//! Every byte of the input is preserved, but for the count and the entries of an existing used
//! list. The library does no I/O, and bad input gives a [`Diagnostic`], never a panic.

mod diagnostic;
mod format;
mod kernel;
mod lines;
mod marker;
mod name;
mod options;
mod rewrite;
mod span;
mod splice;
mod syntax;
mod target;
#[cfg(test)]
mod testing;

pub use diagnostic::{Diagnostic, Label, Severity};
pub use format::{DecodeError, InfoPayload, InfoType};
pub use kernel::Mark;
pub use marker::is_opted_out;
pub use name::Name;
pub use options::{Emit, InfoFormat, Keep, Options};
pub use rewrite::{add_constant, inject, strip};
pub use splice::Rewrite;
pub use syntax::ast::Linkage;

/// Keeps the order of insertion, so that no output depends on a hash.
type Map<K, V> = indexmap::IndexMap<K, V, foldhash::fast::RandomState>;
type Set<T> = indexmap::IndexSet<T, foldhash::fast::RandomState>;
