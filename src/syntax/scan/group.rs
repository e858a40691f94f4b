//! The group skipper: one vectorised pass over all the bytes that matter, 64 at a time.
//!
//! Nesting is counted, not stacked, so depth costs nothing. The group ends when its own kind of
//! bracket balances, and by then all brackets taken together must balance too.

use super::{comment_end, is_conflict_marker, string_end};
use fearless_simd::prelude::*;
use fearless_simd::u8x64;

const BLOCK: usize = 64;

#[inline(always)]
pub(super) fn end<S: Simd>(simd: S, source: &[u8], opener: usize) -> Option<usize> {
    let open = source[opener];
    let close = if open == b'(' { b')' } else { open + 2 };
    let mut padded;
    let (mut at, mut own_depth, mut depth, mut in_string) = (opener, 0_usize, 0_i64, 0_u64);
    'blocks: loop {
        // One byte more, to see `<<` across two blocks.
        let bytes: &[u8; BLOCK + 1] = match source.get(at..)?.first_chunk() {
            Some(bytes) => bytes,
            None => {
                padded = [b' '; BLOCK + 1];
                padded[..source.len() - at].copy_from_slice(&source[at..]);
                &padded
            }
        };
        let block = u8x64::from_slice(simd, &bytes[..BLOCK]);
        let ahead = u8x64::from_slice(simd, &bytes[1..]);
        // Setting this bit turns `[` and `]` into `{` and `}`.
        let folded = block | 0x20;
        let (less, greater) = (block.simd_eq(b'<'), block.simd_eq(b'>'));
        let mut opens = (block.simd_eq(b'(') | folded.simd_eq(b'{') | less).to_bitmask();
        let mut closes = (block.simd_eq(b')') | folded.simd_eq(b'}') | greater).to_bitmask();
        let doubled = (less | greater | block.simd_eq(b'=')) & block.simd_eq(ahead);
        let comments = block.simd_eq(b';') | block.simd_eq(b'/');
        let mut events =
            (block.simd_eq(open) | block.simd_eq(close) | comments | doubled).to_bitmask();

        let quotes = block.simd_eq(b'"').to_bitmask();
        let mut quoted = 0;
        if quotes | in_string != 0 {
            quoted = prefix_xor(quotes) ^ in_string;
            in_string = ((quoted as i64) >> 63) as u64;
            let line_ends = (block.simd_eq(b'\n') | block.simd_eq(b'\r')).to_bitmask();
            events = events & !quoted | line_ends & quoted;
            opens &= !quoted;
            closes &= !quoted;
        }
        let change = |upto: u64| {
            i64::from((opens & upto).count_ones()) - i64::from((closes & upto).count_ones())
        };

        while events != 0 {
            let index = events.trailing_zeros() as usize;
            let (byte, upto) = (bytes[index], events ^ (events - 1));
            events &= events - 1;
            if matches!(byte, b'<'..=b'>') && is_conflict_marker(source, at + index) {
                return None;
            } else if byte == open {
                own_depth += 1;
            } else if byte == close {
                own_depth -= 1;
                if own_depth == 0 {
                    return (depth + change(upto) == 0).then_some(at + index + 1);
                }
            } else if !matches!(byte, b'<'..=b'>') {
                let skip = if quoted >> index & 1 == 1 { string_end } else { comment_end };
                (at, in_string) = (skip(source, at + index).ok()?, 0);
                depth += change(upto);
                continue 'blocks;
            }
        }
        depth += change(u64::MAX);
        at += BLOCK;
    }
}

/// Sets each bit that has an odd number of set bits at or below it.
#[inline(always)]
fn prefix_xor(mut bits: u64) -> u64 {
    for shift in [1, 2, 4, 8, 16, 32] {
        bits ^= bits << shift;
    }
    bits
}
