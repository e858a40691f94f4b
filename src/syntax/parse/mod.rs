//! Tokens to the light AST, through the grammars.

pub(super) mod ast;
pub(super) mod builder;
pub(super) mod cut;
pub(super) mod errors;
pub(super) mod groups;
pub(super) mod instructions;
pub(super) mod nodes;
pub(super) mod not_a_module;
pub(super) mod part;
pub(super) mod recovery;
pub(super) mod symbol_table;
pub(super) mod top_level;
pub(super) mod top_tokens;
