//! The group skipper: one vectorised pass over all the bytes that matter, 64 at a time.
//!
//! Nesting is counted, not stacked, so depth costs nothing. The group ends when its own kind of
//! bracket balances, and by then all brackets taken together must balance too.

use super::bytes::{BLOCK, ByteSet, prefix_xor};
use super::{Scanner, is_conflict_marker, string_end};
use fearless_simd::prelude::*;
use fearless_simd::{u8x64, u32x16};

const OPENERS: ByteSet = ByteSet::new(b"([<");
const CLOSERS: ByteSet = ByteSet::new(b")]>");
const COMMENTS: ByteSet = ByteSet::new(b";/");
const MARKERS: ByteSet = ByteSet::new(b"<=>");
const LINE_ENDS: ByteSet = ByteSet::new(b"\n\r");

#[inline(always)]
pub(super) fn end<S: Simd>(
    simd: S,
    scanner: &mut Scanner,
    source: &[u8],
    opener: usize,
) -> Option<usize> {
    let open = source[opener];
    let close = if open == b'(' { b')' } else { open + 2 };
    let mut padded;
    let (mut at, mut own_depth, mut depth, mut in_string) = (opener, 0_usize, 0_i64, 0_u64);
    'blocks: loop {
        if open == b'{' && in_string == 0 && at > opener {
            at = skip_quiet_blocks(simd, source, at, &mut depth)?;
        }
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
        let mut opens = (OPENERS.find(simd, block) | block.simd_eq(b'{')).to_bitmask();
        let mut closes = (CLOSERS.find(simd, block) | block.simd_eq(b'}')).to_bitmask();
        let doubled =
            MARKERS.find(simd, block) & block.simd_eq(u8x64::from_slice(simd, &bytes[1..]));
        let mut events =
            (block.simd_eq(open) | block.simd_eq(close) | COMMENTS.find(simd, block) | doubled)
                .to_bitmask();

        let quotes = block.simd_eq(b'"').to_bitmask();
        let mut quoted = 0;
        if quotes | in_string != 0 {
            quoted = prefix_xor(quotes) ^ in_string;
            in_string = ((quoted as i64) >> 63) as u64;
            events = events & !quoted | LINE_ENDS.find(simd, block).to_bitmask() & quoted;
            opens &= !quoted;
            closes &= !quoted;
        }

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
                    return (depth + change(opens & upto, closes & upto) == 0)
                        .then_some(at + index + 1);
                }
            } else if !matches!(byte, b'<'..=b'>') {
                let is_string = quoted >> index & 1 == 1;
                at = if is_string {
                    string_end(source, at + index).ok()?
                } else {
                    scanner.skip_comment(source, at + index)?
                };
                (depth, in_string) = (depth + change(opens & upto, closes & upto), 0);
                continue 'blocks;
            }
        }
        depth += change(opens, closes);
        at += BLOCK;
    }
}

/// Most of a function body has no brace, quote or comment, and needs only its brackets counted.
#[inline(always)]
fn skip_quiet_blocks<S: Simd>(
    simd: S,
    source: &[u8],
    start: usize,
    depth: &mut i64,
) -> Option<usize> {
    const STOPS: ByteSet = ByteSet::new(b"\";/}");
    let mut at = start;
    for bytes in source.get(start..)?.as_chunks::<BLOCK>().0 {
        let block = u8x64::from_slice(simd, bytes);
        // A conflict marker is seven bytes long, so it fills one of these words or the next block's first.
        let words = MARKERS
            .look_up(simd, block)
            .bitcast::<u32x16<S>>()
            .simd_eq(block.bitcast::<u32x16<S>>());
        if (STOPS.find(simd, block) | block.simd_eq(b'{')).any_true() | words.any_true() {
            break;
        }
        *depth +=
            change(OPENERS.find(simd, block).to_bitmask(), CLOSERS.find(simd, block).to_bitmask());
        at += BLOCK;
    }
    let straddles = at > start
        && matches!(source[at - 1], b'<'..=b'>')
        && (at - 3..at).any(|at| source[at] != b'|' && is_conflict_marker(source, at));
    (!straddles).then_some(at)
}

#[inline(always)]
fn change(opens: u64, closes: u64) -> i64 {
    i64::from(opens.count_ones()) - i64::from(closes.count_ones())
}
