//! Sets of LLVM's major versions.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Not};

/// Bit `N` stands for LLVM `N`. The tables know LLVM 7, and all from 14 on. The text changed so often
/// before LLVM 4 that 2 stands for 3.5, 3 for 3.6, and 4 for 3.7 to 4.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Versions(u64);

impl Versions {
    pub const OLDEST: u32 = 2;
    pub const NEWEST: u32 = 23;
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self::since(Self::OLDEST);
    /// Those that the tables come from.
    pub const PROBED: Self = Self(Self::only(7).0 | Self::since(14).0);

    pub const fn only(version: u32) -> Self {
        Self(1 << version)
    }

    pub const fn since(first: u32) -> Self {
        Self((2 << Self::NEWEST) - (1 << first))
    }

    pub const fn before(first: u32) -> Self {
        Self(Self::ALL.0 & !Self::since(first).0)
    }

    /// A version that no table knows is given the benefit of the doubt: it takes what a probed
    /// neighbour takes.
    pub fn widened(self) -> Self {
        let older = if self.contains(7) { Self::before(14) } else { Self::NONE };
        let newer = if self.contains(14) { Self::since(8) & Self::before(14) } else { Self::NONE };
        self | older | newer
    }

    /// From the oldest on.
    pub fn iter(self) -> impl DoubleEndedIterator<Item = u32> {
        (Self::OLDEST..=Self::NEWEST).filter(move |&version| self.contains(version))
    }

    /// Reads `7-15,20`, as the tables spell it.
    pub fn read(text: &str) -> Self {
        let bits = |run: &str| {
            let (first, last) = run.split_once('-').unwrap_or((run, run));
            Some((2 << last.parse::<u32>().ok()?) - (1 << first.parse::<u32>().ok()?))
        };
        Self(text.split(',').filter_map(bits).fold(0, |all, run: u64| all | run))
    }

    pub fn contains(self, version: u32) -> bool {
        self.0.checked_shr(version).is_some_and(|bits| bits & 1 == 1)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl FromIterator<Self> for Versions {
    /// Their union.
    fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
        Self(sets.into_iter().fold(0, |all, set| all | set.0))
    }
}

impl BitAnd for Versions {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Versions {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Versions {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl Not for Versions {
    type Output = Self;

    fn not(self) -> Self {
        Self(Self::ALL.0 & !self.0)
    }
}

/// `LLVM 7 and 14 to 16`. It names the probed versions alone, unless it has none of them.
impl fmt::Display for Versions {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let probed = Vec::from_iter((*self & Self::PROBED).iter());
        let spelt = |run: &[u32]| match run {
            [first, .., last] => format!("{first} to {last}"),
            _ => run[0].to_string(),
        };
        let runs = Vec::from_iter(probed.chunk_by(|a, b| a + 1 == *b).map(spelt));
        match (runs.split_last(), self.iter().next_back()) {
            (Some((last, [])), _) => write!(formatter, "LLVM {last}"),
            (Some((last, rest)), _) => write!(formatter, "LLVM {} and {last}", rest.join(", ")),
            (None, Some(2)) => formatter.write_str("LLVM 3.5"),
            (None, Some(3)) => formatter.write_str("LLVM before 3.7"),
            (None, Some(4..7)) => formatter.write_str("LLVM before 7"),
            (None, Some(_)) => formatter.write_str("some LLVM from 8 to 13"),
            (None, None) => formatter.write_str("no LLVM"),
        }
    }
}
