//! Linkages, which are the same in every version.

use crate::base::words::{named, unknown};

named! {
    /// How the linker treats a symbol, in LLVM's terms.
    pub enum Linkage {
        /// `external`, or none written.
        External = "external",
        /// `private`
        Private = "private",
        /// `internal`
        Internal = "internal",
        /// `available_externally`
        AvailableExternally = "available_externally",
        /// `linkonce`
        Linkonce = "linkonce",
        /// `linkonce_odr`
        LinkonceOdr = "linkonce_odr",
        /// `weak`
        Weak = "weak",
        /// `weak_odr`
        WeakOdr = "weak_odr",
        /// `common`
        Common = "common",
        /// `appending`
        Appending = "appending",
        /// `extern_weak`
        ExternWeak = "extern_weak",
    }
}

impl std::str::FromStr for Linkage {
    type Err = crate::base::diagnostic::Diagnostic;

    fn from_str(word: &str) -> Result<Self, Self::Err> {
        let known = || Vec::from_iter(Self::ALL.iter().map(|linkage| linkage.as_str()));
        Self::from_word(word.as_bytes()).ok_or_else(|| unknown("linkage", word, &known()))
    }
}

impl Linkage {
    /// The other words that lex as a linkage are LLVM 3.5's `linker_private` ones.
    pub(crate) fn from_keyword(word: &[u8]) -> Self {
        Self::from_word(word).unwrap_or(Self::Private)
    }

    pub(crate) fn is_keyword(word: &str) -> bool {
        Self::from_word(word.as_bytes()).is_some() || word.starts_with("linker_private")
    }

    /// Whether a definition may be dropped if its module does not use it.
    pub(crate) fn is_discardable(self) -> bool {
        self.is_local()
            || matches!(self, Self::Linkonce | Self::LinkonceOdr | Self::AvailableExternally)
    }

    /// Every linkage.
    pub fn all() -> &'static [Self] {
        Self::ALL
    }

    /// Whether other modules cannot see the symbol.
    pub fn is_local(self) -> bool {
        matches!(self, Self::Private | Self::Internal)
    }
}
