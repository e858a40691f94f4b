//! Bytes to a light AST of spans. Nothing here knows about GPUs.
//!
//! [`Module::parse`] reads the top level and skips every bracketed group. The other methods of
//! `Module` parse a group when they are asked for what is in it.

pub(crate) mod ast;
mod attributes;
pub(crate) mod body;
mod builder;
mod constant;
mod errors;
mod function;
mod lexer;
mod like_function;
mod listed;
mod metadata;
mod module;
mod nodes;
mod parse;
mod pointer_style;
mod resolve;
mod scan;
mod symbol_table;
pub(crate) mod text;
mod token;
mod top_level;
mod top_tokens;

/// lalrpop's output for `grammar/`. `codegen/` keeps it fresh.
#[rustfmt::skip]
#[allow(clippy::all, unused)]
mod generated {
    pub(super) mod group;
    pub(super) mod module;
}

pub(crate) use attributes::Attributes;
pub(crate) use errors::conflict;
pub(crate) use metadata::Tuple;
pub(crate) use module::{Module, SymbolId};
pub(crate) use resolve::too_deep;
pub(crate) use scan::{CodeFilter, is_conflict_marker, locals, mentions, pragma};
pub(crate) use symbol_table::redefinition;
pub(crate) use text::Key;
pub(crate) use token::{Kind, Token};

/// How deep types, casts and chains of type names are followed. Skipped groups have no limit.
pub(crate) const NESTING_LIMIT: usize = 256;
