//! Finds the end of a line that a skim may pass over: it has no `alloca`, call, `inttoptr`, unknown
//! opcode or symbol. Any doubt makes a line not dull.

use super::bytes::{BLOCK, ByteSet};
use crate::llvm::Opcode;
use fearless_simd::prelude::*;
use fearless_simd::u8x64;
use std::num::NonZero;

/// Strings, comments, labels, symbols and debug records.
const STOPS: ByteSet = ByteSet::new(b"\";/:@#");
/// As in `alloca`, `call` and `inttoptr`. `invoke` is known by its `k`.
const DOUBLED: ByteSet = ByteSet::new(b"lt");
const BREAKS: ByteSet = ByteSet::new(b" %");

/// A bit for each of the first 128 bytes.
#[derive(Default)]
struct Marks {
    stops: u128,
    equals: u128,
    /// Spaces, and the `%` of a name.
    breaks: u128,
}

/// `start` is the line's first byte after its indentation.
#[inline(always)]
pub(crate) fn end<S: Simd>(simd: S, source: &[u8], start: usize) -> Option<usize> {
    let bytes: &[u8; 2 * BLOCK + 1] = source[start..].first_chunk()?;
    let mut marks = Marks::default();
    for at in [0, BLOCK] {
        let block = u8x64::from_slice(simd, &bytes[at..][..BLOCK]);
        let next = u8x64::from_slice(simd, &bytes[at + 1..][..BLOCK]);
        let in_opcode = DOUBLED.find(simd, block) & block.simd_eq(next) | block.simd_eq(b'k');
        let stops = STOPS.find(simd, block) | block.simd_lt(b' ') | in_opcode;
        marks.stops |= u128::from(stops.to_bitmask()) << at;
        marks.equals |= u128::from(block.simd_eq(b'=').to_bitmask()) << at;
        marks.breaks |= u128::from(BREAKS.find(simd, block).to_bitmask()) << at;
    }
    let length = NonZero::new(marks.stops & !1)?.trailing_zeros() as usize;
    let (line, equals) = (bytes[..length].trim_ascii_end(), marks.equals & ((1 << length) - 1));
    let is_dull = match line {
        // These go on in the next line.
        [.., b'(' | b','] | [.., b't', b'a', b'i', b'l'] => false,
        [b'%', ..] => has_known_opcode(line, equals, marks.breaks & !1),
        [b'#', .., b')'] => equals == 0 && line.starts_with(b"#dbg_"),
        _ => equals == 0 && line.starts_with(b"store "),
    };
    (is_dull && matches!(bytes[length], b'\n' | b'\r')).then_some(start + length)
}

/// Whether it starts as `%name = opcode `, and defines nothing else.
#[inline(always)]
fn has_known_opcode(line: &[u8], equals: u128, mut breaks: u128) -> bool {
    let [after_name, after_equals, after_word] = [(); 3].map(|()| {
        let at = breaks.trailing_zeros() as usize;
        breaks &= breaks.wrapping_sub(1);
        at
    });
    after_word < line.len()
        && line[after_name..=after_equals] == *b" = "
        && equals == 1 << (after_name + 1)
        && Opcode::from_word(&line[after_equals + 1..after_word]) != Opcode::Unknown
}
