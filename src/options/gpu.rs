//! The GPU and the PTX version, as flags and `llgraft.toml` spell them.

use crate::base::diagnostic::{Diagnostic, Result};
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
pub struct PtxVersion(u32);

impl PtxVersion {
    /// 77 for 7.7, as [`Options::ptx`](crate::Options::ptx) takes it.
    pub fn number(self) -> u32 {
        self.0
    }
}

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
