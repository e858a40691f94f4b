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
//! | [`ir`] | The sizes and offsets of types |
//! | [`kernel`] | All that the IR says about a kernel: [`list`], [`analyze`] |
//! | [`embed`] | Descriptions in a module or a build: [`inject`], [`strip`], [`decode`] |
//! | [`passes`] | Common changes, such as [`rename`] and [`internalize`] |
//! | [`lint`](mod@lint) | What a backend would refuse, and how to [`fix`] it |
//! | [`diff`](mod@diff) | What would break a host |
//! | [`bindings`](mod@bindings) | Declarations for hosts |
//! | [`retarget`](mod@retarget) | IR for libNVVM or another LLVM |
//! | [`mutate`](mod@mutate), [`reduce`](mod@reduce) | Valid variants of a module, and the least of it that still fails a test |
//! | `strategies` | A generator of valid modules, with the feature `generate` |
//!
//! The root has what most programs need of those. It also has [`Options`], which `Config` reads from
//! `llgraft.toml` with the feature `config`; [`parts`] and [`rewrite_parts`] for bundles; [`Linker`] and [`Splitter`].
//!
//! The [manual], which is the crate's `docs` folder, has a tutorial, the commands and the stored formats.
//!
//! # What to expect
//!
//! - A rewrite copies all that it does not change: comments, spacing, order and line ends. Some
//!   changes reach further than they seem to. Unnamed values are numbered anew after one is added
//!   or removed, and [`inject`] adds to an existing used list.
//! - The library does no I/O. Bad input gives a [`Diagnostic`], never a panic.
//! - Only [`verify`], [`lint()`], [`retarget()`] and the editor verify. The rest may read a module that LLVM
//!   would refuse.
//! - It works on a large input with up to eight threads of rayon's pool.
//!
//! [manual]: https://docs.rs/crate/llgraft/latest/source/docs/

mod base;
pub mod bindings;
mod comments;
#[cfg(feature = "config")]
mod config;
pub mod diff;
pub mod edit;
pub mod embed;
pub mod ir;
pub mod kernel;
mod link;
pub mod lint;
mod llvm;
pub mod mutate;
mod options;
pub mod passes;
pub mod reduce;
pub mod retarget;
mod rules;
mod split;
#[cfg(feature = "generate")]
pub mod strategies;
pub mod syntax;
mod target;
pub mod verify;

pub use base::diagnostic::{Diagnostic, Group, Label, Severity, SourceLine};
pub use base::name::Name;
#[doc(hidden)]
pub use base::parallel;
pub use base::parts::{Part, parts};
pub use base::pattern::Pattern;
pub use bindings::{Language, bindings};
#[cfg(feature = "config")]
pub use config::Config;
pub use diff::{Abi, diff};
pub use edit::{Keep, Rewrite, rewrite_parts};
pub use embed::{AbiHash, Image, InfoPayload, LayoutPayload, add_constant, decode, inject, strip};
pub use kernel::{GenxPiece, Kernel, Listing, Memory, Source, Target};
pub use kernel::{analyze, byval_alignments, kernel_functions, list};
pub use link::{Linked, Linker};
pub use lint::{fix, lint};
pub use mutate::{Mutator, mutate};
pub use options::{Emit, Gpu, InfoFormat, Options, PtxVersion};
pub use passes::{GenxEdit, Skeleton, edit_genx};
pub use passes::{edit_attributes, internalize, lower_arguments, mark_kernels, rename};
pub use passes::{prune, set_linkage, strip_debug};
pub use reduce::{Reducer, reduce};
pub use retarget::{Consumer, retarget};
pub use split::Splitter;

/// Keeps the order of insertion, so that no output depends on a hash.
type Map<K, V> = indexmap::IndexMap<K, V, foldhash::fast::RandomState>;
type Set<T> = indexmap::IndexSet<T, foldhash::fast::RandomState>;

/// Runs the Rust examples of the manual.
#[cfg(all(doctest, feature = "proptest"))]
#[doc = include_str!("../docs/fuzzing.md")]
#[doc = include_str!("../docs/passes.md")]
#[doc = include_str!("../docs/payloads.md")]
struct Manual;
