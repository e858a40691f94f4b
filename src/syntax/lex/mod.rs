//! Bytes to tokens.

pub(super) mod comments;
pub(super) mod lexer;
pub(super) mod neighbours;
pub(super) mod scan;
pub(super) mod token;
pub(super) mod words;
