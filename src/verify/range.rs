//! The versions of LLVM that a module is held to.

use crate::base::diagnostic::Diagnostic;
use crate::base::name::Quoted;
use crate::llvm::Versions;
use std::fmt;
use std::str::FromStr;

/// One version of LLVM, such as `22`, or all from one to another, such as `19-22`. Each end must be 7,
/// or one of 14 to 23.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LlvmRange {
    pub(crate) first: u32,
    pub(crate) last: u32,
}

impl LlvmRange {
    /// The versions in it that llgraft knows, from the oldest on.
    pub fn versions(self) -> impl Iterator<Item = u32> {
        self.set().iter()
    }

    pub(crate) fn set(self) -> Versions {
        Versions::PROBED & Versions::since(self.first) & Versions::before(self.last + 1)
    }
}

impl FromStr for LlvmRange {
    type Err = Diagnostic;

    fn from_str(text: &str) -> Result<Self, Diagnostic> {
        let version = |digits: &str| {
            digits.parse().ok().filter(|&version| Versions::PROBED.contains(version))
        };
        let (first, last) = text.split_once('-').unwrap_or((text, text));
        match (version(first), version(last)) {
            (Some(first), Some(last)) if first <= last => Ok(Self { first, last }),
            _ => {
                let (text, known) = (Quoted(text.as_bytes()), Versions::PROBED);
                let message =
                    format!("{text} is no version or range, such as `22` or `19-22`, of {known}");
                Err(Diagnostic::error("bad-option", message))
            }
        }
    }
}

impl fmt::Display for LlvmRange {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}", self.first)?;
        if self.first == self.last { Ok(()) } else { write!(formatter, "-{}", self.last) }
    }
}
