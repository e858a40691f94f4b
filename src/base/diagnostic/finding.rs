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
    /// Nothing uses it.
    Tidy,
    /// LLVM has dropped or discourages this spelling.
    Outdated,
}

words!(Group as "group" {
    Rejected "rejected", Slow "slow", Suspicious "suspicious", Tidy "tidy", Outdated "outdated"
});

/// A place in the program that the IR was compiled from. It is displayed as `path:line:column`.
#[derive(Clone, Debug, PartialEq, Eq, fieldwork::Fieldwork)]
#[fieldwork(get(doc_template = "{}"))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct SourceLine {
    /// The file, as the debug info names it.
    pub(crate) file: Name,
    /// The folder in which `file` is, unless that is absolute or the folder is the current one.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub(crate) directory: Option<Name>,
    /// The line, counted from 1.
    pub(crate) line: usize,
    /// The column, in bytes and counted from 1, if the debug info has it.
    pub(crate) column: Option<usize>,
}

impl SourceLine {
    /// The file, in its directory.
    pub fn path(&self) -> Name {
        Self::joined(self.directory.as_ref(), &self.file)
    }

    pub(crate) fn joined(directory: Option<&Name>, file: &Name) -> Name {
        let Some(directory) = directory.map(Name::as_bytes) else { return file.clone() };
        let file = file.as_bytes().strip_prefix(b"./").unwrap_or(file.as_bytes());
        [directory.strip_suffix(b"/").unwrap_or(directory), b"/", file].concat()[..].into()
    }
}

impl fmt::Display for SourceLine {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}:{}", self.path(), self.line)?;
        self.column.map_or(Ok(()), |column| write!(formatter, ":{column}"))
    }
}
