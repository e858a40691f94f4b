//! Sets of LLVM's major versions.

/// Bit `N` stands for LLVM `N`. The tables know LLVM 7, and all from 14 on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Versions(u64);

impl Versions {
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
