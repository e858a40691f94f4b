//! Picks symbols by name.

use super::demangle::{demangle, demangle_briefly};
use crate::base::name::Name;
use wildmatch::WildMatch;

/// A glob over a symbol or its demangled name: `*` stands for any text, and `?` for one character.
///
/// A C++ name matches with or without its parameters. A pattern also matches its own text, so a name
/// that holds `*` can be given as `list` prints it.
///
/// ```
/// let pattern = llgraft::Pattern::new("scale_*");
/// assert!(pattern.matches("scale_f32") && !pattern.matches("scale"));
/// ```
#[derive(Clone, Debug, derive_more::Display)]
#[display("{text}")]
pub struct Pattern {
    text: String,
    glob: WildMatch,
}

impl Pattern {
    /// Any text is a pattern.
    pub fn new(text: impl Into<String>) -> Self {
        let text = text.into();
        Self { glob: WildMatch::new(&text), text }
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.text
    }

    /// Whether it matches the symbol `name`, or what that demangles to.
    pub fn matches(&self, name: impl AsRef<[u8]>) -> bool {
        let name = name.as_ref();
        let is_match = |name: Name| self.glob.matches(&name.to_string());
        is_match(name.into())
            || demangle(name).is_some_and(is_match)
            || demangle_briefly(name).is_some_and(is_match)
    }
}

impl From<&str> for Pattern {
    fn from(text: &str) -> Self {
        Self::new(text)
    }
}
