//! The GPU and the PTX version, as flags and `llgraft.toml` spell them.

use crate::base::diagnostic::{Diagnostic, Result};
use crate::syntax::text::decimal;
use std::str::FromStr;

/// The GPU that a module is to be compiled for.
///
/// ```
/// let options = llgraft::Options::new().gpu("sm_90a".parse()?);
/// # Ok::<(), llgraft::Diagnostic>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Gpu {
    /// Such as `sm_90a`.
    Nvidia {
        /// 90 for `sm_90a`.
        sm: u32,
        /// The letter at its end.
        suffix: Option<char>,
    },
    /// Such as `gfx90a`.
    Amd(String),
}

impl FromStr for Gpu {
    type Err = Diagnostic;

    fn from_str(name: &str) -> Result<Self> {
        let after_gfx = name.strip_prefix("gfx").and_then(|rest| rest.chars().next());
        if after_gfx.is_some_and(|first| first.is_ascii_digit()) {
            return Ok(Self::Amd(name.into()));
        }
        let digits = name.strip_prefix("sm_").map(|rest| rest.trim_end_matches(['a', 'f']));
        let sm = digits.and_then(|digits| digits.parse().ok()).filter(|&sm| sm >= 10);
        let suffix = name.chars().last().filter(char::is_ascii_alphabetic);
        sm.map(|sm| Self::Nvidia { sm, suffix }).ok_or_else(|| {
            let message = "expected an NVIDIA GPU such as sm_70, or an AMD one such as gfx90a";
            Diagnostic::error("bad-option", message)
        })
    }
}

/// A version of PTX, which is read from `7.7` or from `77`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PtxVersion(pub(crate) u32);

impl FromStr for PtxVersion {
    type Err = Diagnostic;

    fn from_str(text: &str) -> Result<Self> {
        let digits = match text.split_once('.') {
            Some((major, minor)) if minor.len() == 1 => [major, minor].concat(),
            _ => text.into(),
        };
        digits.parse().ok().filter(|&number| number >= 10).map(Self).ok_or_else(|| {
            Diagnostic::error("bad-option", "expected a PTX version, such as 77 or 7.7")
        })
    }
}

/// An NVIDIA GPU: 90 and `a` for `sm_90a`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, derive_more::Display)]
#[display("sm_{number}{}", String::from_iter(suffix))]
pub(crate) struct Sm {
    pub number: u32,
    pub suffix: Option<char>,
}

impl Sm {
    pub const fn plain(number: u32) -> Self {
        Self { number, suffix: None }
    }

    pub fn named(name: &[u8]) -> Option<Self> {
        let rest = name.strip_prefix(b"sm_")?;
        let (digits, suffix) =
            rest.split_at(rest.iter().take_while(|byte| byte.is_ascii_digit()).count());
        Some(Self {
            number: decimal(digits)?.try_into().ok()?,
            suffix: suffix.first().map(|&letter| letter.into()),
        })
    }

    /// The first version of PTX that has it.
    pub fn first_ptx(self) -> u32 {
        match self.number {
            90 if self.suffix == Some('a') => 80,
            100 | 101 | 120 if self.suffix == Some('f') => 88,
            ..=31 | 35 => 32,
            32 | 50 => 40,
            53 => 42,
            33..=59 => 41,
            60..=69 => 50,
            70 => 60,
            71..=74 => 61,
            75..=79 => 63,
            80..=85 => 70,
            86 => 71,
            87 => 74,
            88 | 110 => 90,
            89..=99 => 78,
            100 | 101 => 86,
            120 => 87,
            _ => 88,
        }
    }
}
