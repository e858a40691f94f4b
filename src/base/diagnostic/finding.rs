//! What a lint finding has beyond other diagnostics.

use crate::base::name::Name;
use crate::base::words::words;
use std::fmt;

/// What a lint finding means for the code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Group {
    /// LLVM's verifier, llc or ptxas is certain to refuse it.
    Rejected,
    /// It compiles, but wastes time or memory.
    Slow,
    /// It is probably a mistake, or may be refused.
    Suspicious,
}

words!(Group as "group" { Rejected "rejected", Slow "slow", Suspicious "suspicious" });

/// A place in the program that the IR was compiled from. It is displayed as `file:line:column`.
#[derive(Clone, Debug, PartialEq, Eq, fieldwork::Fieldwork)]
#[fieldwork(get(doc_template = "{}"))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct SourceLine {
    /// The file, as the debug info names it.
    pub(crate) file: Name,
    /// The line, counted from 1.
    pub(crate) line: usize,
    /// The column, counted from 1, if the debug info has it.
    pub(crate) column: Option<usize>,
}

impl fmt::Display for SourceLine {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}:{}", self.file, self.line)?;
        self.column.map_or(Ok(()), |column| write!(formatter, ":{column}"))
    }
}
