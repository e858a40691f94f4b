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
//! | To | Use |
//! |---|---|
//! | Embed or remove descriptions | [`inject`], [`strip`], [`add_constant`] |
//! | Learn about kernels | [`list`], [`analyze`], [`lint`], [`byval_alignments`] |
//! | Read descriptions back | [`decode`], [`decode_images`], [`InfoPayload`], [`LayoutPayload`] |
//! | Write for hosts and runtimes | [`bindings`], [`Bindings`], [`cl_tables`] |
//! | Find what would break a host | [`diff`] |
//! | Write for libNVVM or an older LLVM | [`retarget`] |
//! | Work on each module of a bundle | [`parts`], [`rewrite_parts`] |
//! | Make or edit modules | [`Splitter`], [`Skeleton`], [`edit_genx`] |
//!
//! Every byte of the input is preserved, but for the count and the entries of an existing used
//! list. The library does no I/O, and bad input gives a [`Diagnostic`], never a panic. It
//! works on a large input with up to eight threads.

mod analysis;
mod base;
mod bindings;
mod decode;
mod diff;
pub mod edit;
mod format;
mod kernel;
mod lint;
mod options;
mod passes;
#[cfg(feature = "proptest")]
pub mod strategies;
pub mod syntax;
mod target;

pub use analysis::listing::{
    Listing, analyze, analyze_module, byval_alignments, kernel_functions, list, list_module,
};
pub use base::diagnostic::{Diagnostic, Group, Label, Severity, SourceLine};
pub use base::name::Name;
pub use base::parts::{Part, parts};
pub use base::pattern::Pattern;
pub use bindings::{Bindings, Language, Names, bindings};
pub use decode::{Embedded, Image, decode, decode_images};
pub use diff::{Abi, Change, ChangeKind, Comparison, diff};
pub use edit::each_part::rewrite_parts;
pub use edit::splice::Rewrite;
pub use format::{AbiHash, DecodeError, InfoPayload, InfoType, LayoutArgument, LayoutPayload};
pub use kernel::{Access, Counts, Effects, GlobalAccess};
pub use kernel::{
    AccessQualifier, AddressQualifier, Argument, BitField, Byval, Enumerator, Genx, GenxArgument,
    GenxCategory, GenxPiece, Kernel, LaunchBounds, LayoutSource, Lowering, Mark, Memory, OpenCl,
    OpenClArgument, Passing, Source, SourceArgument, SourceKind, SourceMember, SourceOrigin,
    SourceType, Target,
};
pub use lint::{Findings, fix, lint};
pub use options::rules::{Level, Rule};
pub use options::{Budget, Emit, InfoFormat, Keep, Options};
pub use passes::Skeleton;
pub use passes::Splitter;
pub use passes::{
    AttributeEdit, MarkStyle, edit_attributes, internalize, lower_arguments, mark_kernels, rename,
};
pub use passes::{ClTables, GenxEdit, add_constant, cl_tables, edit_genx, inject, strip};
pub use passes::{Consumer, retarget};
pub use syntax::ast::Linkage;
pub use target::{Field, Layouts, TypeKind, ValueType};

/// Keeps the order of insertion, so that no output depends on a hash.
type Map<K, V> = indexmap::IndexMap<K, V, foldhash::fast::RandomState>;
type Set<T> = indexmap::IndexSet<T, foldhash::fast::RandomState>;

/// Runs the Rust examples of the manual.
#[cfg(all(doctest, feature = "proptest"))]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/fuzzing.md")]
#[doc = include_str!("../docs/passes.md")]
#[doc = include_str!("../docs/payloads.md")]
struct Manual;
