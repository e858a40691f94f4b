//! Whether LLVM reads and verifies a module, for many versions at once and with no LLVM.
//!
//! ```
//! use llgraft::verify::Verifier;
//!
//! let source = b"define i64 @wide(i32 %x) {\n  %y = zext nneg i32 %x to i64\n  ret i64 %y\n}";
//! assert!(Verifier::new().verify(source)?.is_valid());
//! let verdict = Verifier::new().with_llvm("17-22".parse()?).verify(source)?;
//! assert_eq!(verdict.findings()[0].to_string(), "2:13: `zext nneg` is known to LLVM 18 to 23, and not to LLVM 17");
//! # Ok::<(), llgraft::Diagnostic>(())
//! ```
//!
//! | Files | What they check |
//! |---|---|
//! | `top_level`, `names`, `use_lists` | Directives, named metadata and module flags; that names are defined once, and numbers count up |
//! | `types`, `structs`, `constants` | That types are well formed and have a size, and that constants have their types |
//! | `symbols`, `functions`, `variables` | Qualifiers, linkage, comdats, calling conventions, aliases, `llvm.used` |
//! | `attributes`, `attribute_values` | Where attributes stand, which types they suit, and their arguments |
//! | `body`, `instructions`, `repeats`, `control` | Each use of a local, dominance, terminators and phis |
//! | `modifiers`, `operations`, `memory` | Flags and clauses; the types of arithmetic, casts and addressing; atomics |
//! | `calls`, `bundles`, `tail_calls`, `assembly` | Callees, arguments, operand bundles, `musttail` and constraints |
//! | `exceptions` | Pads, and the edges that unwind to them |
//! | `intrinsics`, `intrinsic_arguments` | Signatures and `immarg`; what particular intrinsics ask |
//! | `nodes`, `attachments`, `tbaa`, `debug_info` | The fields of nodes, and what known metadata must mean |
//!
//! [`Verifier`] picks the walks that a question needs, and [`new_errors`] compares a module with what it was.
//! Errors are collected, and each has the versions for which it holds, so one walk judges all versions
//! that read pointers alike. A type with a fault is `None` from there on, and stops only the checks that
//! need it. Where a rule is in doubt it is left out.

#[macro_use]
mod faults;

mod assembly;
mod attachments;
mod attribute_values;
mod attributes;
mod baseline;
mod body;
mod bundles;
mod calls;
mod changes;
mod checker;
mod constants;
mod control;
mod debug_info;
mod exceptions;
mod functions;
mod instructions;
mod intrinsic_arguments;
mod intrinsics;
mod memory;
mod modifiers;
mod names;
mod nearest;
mod node_table;
mod nodes;
mod operations;
mod range;
mod repeats;
mod structs;
mod symbols;
mod tail_calls;
mod tbaa;
mod top_level;
mod types;
mod use_lists;
mod variables;
mod verifier;

pub(crate) use baseline::{Baseline, Memory};
pub use changes::new_errors;
pub use range::LlvmRange;
pub use verifier::{Reader, Verdict, Verifier};
