//! Choices from a seed.

use std::ops::RangeInclusive;

/// A stream of choices. It is SplitMix64, so that a seed means the same on every machine, and so
/// that [`mix`] can tie a choice to the identity of what is chosen.
pub(crate) struct Dice(pub u64);

/// A number that depends on all the bits of both.
pub(crate) fn mix(first: u64, second: u64) -> u64 {
    let mut bits = first.wrapping_add(second.wrapping_mul(0x9E37_79B9_7F4A_7C15));
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ (bits >> 31)
}

impl Dice {
    pub fn roll(&mut self) -> u64 {
        self.0 = mix(self.0, 1);
        self.0
    }

    pub fn below(&mut self, limit: u64) -> u64 {
        self.roll() % limit
    }

    pub fn one_in(&mut self, odds: u64) -> bool {
        self.below(odds) == 0
    }

    pub fn within(&mut self, range: &RangeInclusive<usize>) -> usize {
        let width = (range.end() - range.start()) as u64;
        range.start() + self.below(width.saturating_add(1)) as usize
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len() as u64) as usize].clone()
    }

    /// Picks among the items that a release of LLVM has. Each comes with its first release.
    #[cfg(feature = "generate")]
    pub fn pick_since<T: Clone>(&mut self, version: u32, items: &[(T, u32)]) -> T {
        let known: Vec<_> = items.iter().filter(|(_, since)| *since <= version).collect();
        self.pick(&known).0.clone()
    }

    /// Picks by identity, not by place, so that the pick holds when shrinking removes other items.
    #[cfg(feature = "generate")]
    pub fn favourite<T>(
        &mut self,
        items: impl Iterator<Item = T>,
        identity: impl Fn(&T) -> u64,
    ) -> Option<T> {
        let taste = self.roll();
        items.max_by_key(|item| mix(taste, identity(item)))
    }
}
