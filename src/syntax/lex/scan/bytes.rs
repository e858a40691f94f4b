//! Finding bytes 64 at a time.

use crate::base::span::Span;
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, mask8x64, u8x16, u8x64};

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

/// Every offset of `byte` in `span`. Where it is frequent, this beats a search for each.
pub(crate) fn offsets_of(byte: u8, source: &[u8], span: Span) -> impl Iterator<Item = usize> {
    let (blocks, rest) = source[span].as_chunks::<BLOCK>();
    let mut masks = vec![0; blocks.len() + 1];
    if !blocks.is_empty() {
        dispatch!(Level::new(), simd => find_in_blocks(simd, byte, blocks, &mut masks));
    }
    masks[blocks.len()] =
        rest.iter().rev().fold(0, |mask, &other| mask << 1 | u64::from(other == byte));
    masks.into_iter().enumerate().flat_map(move |(block, mut mask)| {
        std::iter::from_fn(move || {
            let bit = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
            mask &= mask - 1;
            Some(span.start() + block * BLOCK + bit)
        })
    })
}

#[inline(always)]
fn find_in_blocks<S: Simd>(simd: S, byte: u8, blocks: &[[u8; BLOCK]], masks: &mut [u64]) {
    for (block, mask) in blocks.iter().zip(masks) {
        *mask = u8x64::from_slice(simd, block).simd_eq(byte).to_bitmask();
    }
}
