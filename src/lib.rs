//! Reads and edits textual LLVM IR without libLLVM, and keeps the bytes that an edit does not touch.
//! On that base it finds GPU kernels, describes them, checks them and rewrites them.
//!
//! A pass of your own, with the [`syntax`] tree and the [`edit`]or:
//!
//! ```
//! let module = llgraft::syntax::Module::parse("declare void @old() ; comments stay\n")?;
//! let mut editor = llgraft::edit::Editor::new(&module);
//! editor.rename(module.function("old").unwrap(), "new")?;
//! assert_eq!(editor.finish()?.to_text()?, "declare void @new() ; comments stay\n");
//! # Ok::<(), llgraft::Diagnostic>(())
//! ```
//!
//! And one of llgraft's, which adds a constant with the types of each kernel's arguments:
//!
//! ```
//! let source = b"define ptx_kernel void @scale(ptr %x, float %by) { ret void }\n";
//! let output = llgraft::inject(source, &llgraft::Options::new())?.to_text()?;
//! assert!(output[source.len()..].starts_with("@scale_kernel_info = "));
//! # Ok::<(), llgraft::Diagnostic>(())
//! ```
//!
//! # Where to look
//!
//! | Module | What it holds |
//! |---|---|
//! | [`syntax`] | Views of a module, from functions down to operands |
//! | [`verify`] | Whether each version of LLVM takes a module |
//! | [`edit`] | Changes to those views |
//! | `strategies` | Generators of valid modules, with the feature `proptest` |
//!
//! The rest is at the crate's root:
//!
//! | To | Use |
//! |---|---|
//! | Embed or remove descriptions | [`inject`], [`strip`], [`add_constant`] |
//! | Learn about kernels | [`list`], [`analyze`], [`kernel_functions`], [`byval_alignments`] |
//! | Find what a backend would refuse | [`lint`], [`fix`] |
//! | Read descriptions back | [`decode`], [`decode_images`], [`InfoPayload`], [`LayoutPayload`] |
//! | Write for hosts and runtimes | [`bindings`], [`Bindings`], [`cl_tables`] |
//! | Find what would break a host | [`diff`] |
//! | Make common changes | [`rename`], [`mark_kernels`], [`edit_attributes`], [`internalize`], [`lower_arguments`], [`edit_genx`] |
//! | Write for libNVVM or an older LLVM | [`retarget`] |
//! | Work on each module of a bundle | [`parts`], [`rewrite_parts`] |
//! | Make modules | [`Splitter`], [`Skeleton`] |
//! | Choose how | [`Options`], or `Config` with the feature `config` |
//!
//! The [manual], which is the crate's `docs` folder, has a tutorial, the commands and the stored formats.
//!
//! # What to expect
//!
//! - A rewrite copies all that it does not change: comments, spacing, order and line ends. Some
//!   changes reach further than they seem to. Unnamed values are numbered anew after one is added
//!   or removed, and [`inject`] adds to an existing used list.
//! - The library does no I/O. Bad input gives a [`Diagnostic`], never a panic.
//! - Only [`verify`], [`lint`], [`retarget`] and the editor verify. The rest may read a module that LLVM
//!   would refuse.
//! - It works on a large input with up to eight threads of rayon's pool.
//!
//! [manual]: https://docs.rs/crate/llgraft/latest/source/docs/

mod analysis;
mod base;
mod bindings;
#[cfg(feature = "config")]
mod config;
mod decode;
mod diff;
pub mod edit;
mod format;
mod ir;
mod kernel;
mod lint;
mod llvm;
mod options;
mod passes;
#[cfg(feature = "proptest")]
pub mod strategies;
pub mod syntax;
mod target;
pub mod verify;

pub use analysis::listing::{Listing, analyze, byval_alignments, kernel_functions, list};
pub use base::diagnostic::{Diagnostic, Group, Label, Severity, SourceLine};
pub use base::name::Name;
pub use base::parallel;
pub use base::parts::{Part, parts};
pub use base::pattern::Pattern;
pub use bindings::{Bindings, Language, Names, bindings};
#[cfg(feature = "config")]
pub use config::Config;
pub use decode::{Embedded, Image, decode, decode_images};
pub use diff::{Abi, Change, ChangeKind, Comparison, diff};
pub use edit::each_part::rewrite_parts;
pub use edit::splice::Rewrite;
pub use format::{AbiHash, DecodeError, InfoPayload, InfoType, LayoutArgument, LayoutPayload};
pub use ir::{Field, Layouts, TypeKind, ValueType};
pub use kernel::{Access, Counts, Effects, GlobalAccess};
pub use kernel::{
    AccessQualifier, AddressQualifier, Argument, BitField, Byval, Enumerator, Genx, GenxArgument,
    GenxCategory, GenxPiece, Kernel, LaunchBounds, LayoutSource, Lowering, Mark, Memory, OpenCl,
    OpenClArgument, Passing, Source, SourceArgument, SourceKind, SourceMember, SourceOrigin,
    SourceType, Target,
};
pub use lint::{Budget, Findings, Policy, fix, lint};
pub use llvm::Linkage;
pub use options::rules::{Level, Rule, RuleSet};
pub use options::{Emit, InfoFormat, Keep, Options};
pub use passes::Skeleton;
pub use passes::Splitter;
pub use passes::{
    AttributeEdit, Kernels, MarkStyle, Matched, Notes, edit_attributes, internalize,
    lower_arguments, mark_kernels, rename,
};
pub use passes::{ClTables, GenxEdit, add_constant, cl_tables, edit_genx, inject, strip};
pub use passes::{Consumer, retarget};
pub use target::{Gpu, PtxVersion};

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
