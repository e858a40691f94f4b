//! Linkages, which are the same in every version.

/// How the linker treats a symbol, in LLVM's terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Linkage {
    /// `external`, or none written.
    External,
    /// `private`
    Private,
    /// `internal`
    Internal,
    /// `available_externally`
    AvailableExternally,
    /// `linkonce`
    Linkonce,
    /// `linkonce_odr`
    LinkonceOdr,
    /// `weak`
    Weak,
    /// `weak_odr`
    WeakOdr,
    /// `common`
    Common,
    /// `appending`
    Appending,
    /// `extern_weak`
    ExternWeak,
}

impl std::str::FromStr for Linkage {
    type Err = crate::base::diagnostic::Diagnostic;

    fn from_str(word: &str) -> Result<Self, Self::Err> {
        let known = Self::ALL.into_iter().find(|linkage| linkage.as_str() == word);
        known.ok_or_else(|| {
            crate::base::words::unknown("linkage", word, &Self::ALL.map(Self::as_str))
        })
    }
}

impl Linkage {
    const ALL: [Self; 11] = [
        Self::External,
        Self::Private,
        Self::Internal,
        Self::AvailableExternally,
        Self::Linkonce,
        Self::LinkonceOdr,
        Self::Weak,
        Self::WeakOdr,
        Self::Common,
        Self::Appending,
        Self::ExternWeak,
    ];

    /// The keyword in the IR.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::External => "external",
            Self::Private => "private",
            Self::Internal => "internal",
            Self::AvailableExternally => "available_externally",
            Self::Linkonce => "linkonce",
            Self::LinkonceOdr => "linkonce_odr",
            Self::Weak => "weak",
            Self::WeakOdr => "weak_odr",
            Self::Common => "common",
            Self::Appending => "appending",
            Self::ExternWeak => "extern_weak",
        }
    }

    /// The other words that lex as a linkage are LLVM 3.5's `linker_private` ones.
    pub(crate) fn from_keyword(word: &[u8]) -> Self {
        let known = Self::ALL.into_iter().find(|linkage| linkage.as_str().as_bytes() == word);
        known.unwrap_or(Self::Private)
    }

    pub(crate) fn is_keyword(word: &str) -> bool {
        Self::ALL.iter().any(|linkage| linkage.as_str() == word)
            || word.starts_with("linker_private")
    }

    /// Whether a definition may be dropped if its module does not use it.
    pub(crate) fn is_discardable(self) -> bool {
        self.is_local()
            || matches!(self, Self::Linkonce | Self::LinkonceOdr | Self::AvailableExternally)
    }

    /// Every linkage.
    pub fn all() -> &'static [Self] {
        &Self::ALL
    }

    /// Whether other modules cannot see the symbol.
    pub fn is_local(self) -> bool {
        matches!(self, Self::Private | Self::Internal)
    }
}
