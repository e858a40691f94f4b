//! A lossless tree over LLVM IR text, from LLVM 3.5 to 23. Nothing here knows about GPUs.
//!
//! [`Module::parse`] reads the top level. Everything else is a *view*: a small value that points
//! into the source, has a `range` and a `text`, and parses its part when it is asked about it.
//! To change what a view shows, give it to an [`Editor`](crate::edit::Editor).
//!
//! ```
//! use llgraft::syntax::{Module, Opcode};
//!
//! let module = Module::parse("define i32 @twice(i32 %x) {\n  %y = add nsw i32 %x, %x\n  ret i32 %y\n}")?;
//! let body = module.function("twice").unwrap().body()?;
//! let add = body.instructions().next().unwrap();
//! assert_eq!(add.opcode(), Opcode::Add);
//! assert!(add.has_flag("nsw")?);
//! assert_eq!(add.ty()?.to_string(), "i32");
//! assert_eq!(add.result().unwrap().users()[0].text(), "ret i32 %y");
//! # Ok::<(), llgraft::Diagnostic>(())
//! ```
//!
//! | From | To |
//! |---|---|
//! | [`Module`] | [`Function`], [`Variable`] and [`Alias`], which are each a [`Symbol`]; [`Comdat`], [`NamedType`], [`AttributeGroup`], [`NamedMetadata`], [`Node`], [`Directive`], [`Mention`] |
//! | [`Function`] | [`Parameter`], [`Attributes`], [`Attachment`], [`Body`] |
//! | [`Body`] | [`Block`], [`Instruction`], [`DebugRecord`], [`Local`] |
//! | [`Instruction`] | [`Opcode`], [`Operand`], [`Type`], and its result, a [`Local`] |
//! | [`Operand`] | [`Value`], and the [`Local`] that it names, which leads back to its uses |
//! | [`Node`] | [`Metadata`], [`NodeField`] |
//!
//! A word from a later LLVM is kept and shown as unknown: [`Opcode::Unknown`],
//! [`ValueForm::Unknown`], [`TypeForm::Other`], or one more flag or attribute. What stands around it
//! is read as usual. The tree does not check types; a module that LLVM refuses may still be read.
//! Asking for the operands of an unknown instruction is an error, and so is asking for the uses of a value
//! that one names, so a pass never acts on half of the facts. One with no `%name =` must start a line.

mod address_space;
mod input;
mod lex;
mod module;
mod parse;
mod pointer_style;
mod shortcuts;
pub(crate) mod text;
mod view;

/// lalrpop's output for `grammar/`. `codegen/` keeps it fresh.
#[rustfmt::skip]
#[allow(clippy::all, unused)]
mod generated {
    pub(super) mod group;
    pub(super) mod module;
    pub(super) mod parts;
}

pub use crate::llvm::{FloatType, Linkage, Opcode};
pub use input::Input;
pub(crate) use input::Parsed;
pub(crate) use lex::comments::on_one_line;
pub(crate) use lex::neighbours::{attribute_key, is_calling_convention};
use lex::scan::{CodeFilter, locals, locals_starting, mentions};
pub(crate) use lex::scan::{is_conflict_marker, is_off, is_opted_out, pragmas};
pub(crate) use lex::words::is_symbol_qualifier;
pub use module::Module;
pub(crate) use module::SymbolId;
pub(crate) use parse::errors::{conflict, too_deep};
pub(crate) use parse::recovery::Mended;
pub(crate) use shortcuts::outline::Outline;
pub(crate) use text::Key;
pub use view::View;
pub use view::attribute::{Attribute, AttributeGroup, Attributes};
pub use view::block::{Block, DebugRecord};
pub use view::body::Body;
pub use view::entity::{Comdat, Directive, NamedType};
pub use view::function::{Function, Parameter};
pub use view::instruction::Instruction;
pub use view::local::Local;
pub use view::mention::{Mention, Sigil};
pub(crate) use view::metadata::Tuple;
pub use view::metadata::{Attachment, Metadata, MetadataForm, NamedMetadata, Node, NodeField};
pub use view::operand::{Bundle, Operand, OperandRole};
pub(crate) use view::piece::{AttributeList, Piece};
pub use view::symbol::Symbol;
pub(crate) use view::term::{Argument, Enclosure, FieldValue, Term};
pub use view::text::Text;
pub use view::types::{Type, TypeForm};
pub use view::value::{Expression, Value, ValueForm};
pub use view::variable::{Alias, Variable};

/// How deep types, casts and chains of type names are followed. Skipped groups have no limit.
pub(crate) const NESTING_LIMIT: usize = 256;
