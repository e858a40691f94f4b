//! The words for the variants of an enum, which flags, `llgraft.toml` and JSON share.

use super::diagnostic::Diagnostic;
use super::name::Quoted;

/// Gives an enum `all`, `as_str`, `Display` and `FromStr`. The literal after `as` names it in errors.
macro_rules! words {
    ($enum:ident as $what:literal { $($variant:ident $word:literal),* $(,)? }) => {
        impl $enum {
            /// Every variant. Later releases may add more.
            pub fn all() -> &'static [Self] {
                &[$(Self::$variant),*]
            }

            /// Its word on the command line, which `Display` writes and `FromStr` reads.
            pub fn as_str(self) -> &'static str {
                match self {
                    $(Self::$variant => $word),*
                }
            }
        }

        impl std::fmt::Display for $enum {
            fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.pad(self.as_str())
            }
        }

        impl std::str::FromStr for $enum {
            type Err = $crate::base::diagnostic::Diagnostic;

            fn from_str(word: &str) -> std::result::Result<Self, Self::Err> {
                match word {
                    $($word => Ok(Self::$variant),)*
                    _ => Err($crate::base::words::unknown($what, word, &[$($word),*])),
                }
            }
        }
    };
}
pub(crate) use words;

pub(crate) fn unknown(what: &str, word: &str, known: &[&str]) -> Diagnostic {
    let known: Vec<_> = known.iter().map(|word| format!("`{word}`")).collect();
    let (word, known) = (Quoted(word.as_bytes()), known.join(", "));
    Diagnostic::error("bad-option", format!("unknown {what} {word}, expected one of {known}"))
}

/// Defines an enum whose variants each have a word, which `as_str` gives and JSON holds.
macro_rules! named {
    ($(#[$about:meta])* pub enum $enum:ident { $($(#[$doc:meta])* $variant:ident = $word:literal,)* }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize))]
        #[non_exhaustive]
        pub enum $enum {
            $($(#[$doc])* #[cfg_attr(feature = "serde", serde(rename = $word))] $variant),*
        }

        #[allow(dead_code, reason = "some enums are only written")]
        impl $enum {
            pub(crate) const ALL: &[Self] = &[$(Self::$variant),*];

            /// Its word in the IR if it has one there, and in JSON.
            pub fn as_str(self) -> &'static str {
                match self {
                    $(Self::$variant => $word),*
                }
            }

            pub(crate) fn from_word(word: &[u8]) -> Option<Self> {
                Self::ALL.iter().copied().find(|it| it.as_str().as_bytes() == word)
            }
        }
    };
}
pub(crate) use named;
