//! Finding bytes 64 at a time.

use fearless_simd::prelude::*;
use fearless_simd::{mask8x64, u8x16, u8x64};

pub(super) const BLOCK: usize = 64;

/// Bytes whose low halves all differ, so that one table lookup and one comparison find them all.
#[derive(Clone, Copy)]
pub(super) struct ByteSet([u8; 16]);

impl ByteSet {
    pub const fn new(mut bytes: &[u8]) -> Self {
        // A slot with no byte holds one that cannot have led there.
        let empty = [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
        let mut table = empty;
        while let [byte, rest @ ..] = bytes {
            let slot = (*byte & 15) as usize;
            assert!(table[slot] == empty[slot], "two bytes have the same low half");
            (table[slot], bytes) = (*byte, rest);
        }
        Self(table)
    }

    /// Equal to `block` where that has a byte of the set.
    #[inline(always)]
    pub fn look_up<S: Simd>(self, simd: S, block: u8x64<S>) -> u8x64<S> {
        u8x64::block_splat(u8x16::from_slice(simd, &self.0)).swizzle_dyn_within_blocks(block & 15)
    }

    #[inline(always)]
    pub fn find<S: Simd>(self, simd: S, block: u8x64<S>) -> mask8x64<S> {
        self.look_up(simd, block).simd_eq(block)
    }
}

/// Sets each bit that has an odd number of set bits at or below it.
#[inline(always)]
pub(super) fn prefix_xor(mut bits: u64) -> u64 {
    for shift in [1, 2, 4, 8, 16, 32] {
        bits ^= bits << shift;
    }
    bits
}
