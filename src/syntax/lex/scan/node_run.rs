//! Lets runs of `!N = !DI...(...)` and `!N = !{...}` bypass the parser: most of a file with debug
//! info is such lines. Anything spelt otherwise ends the run and goes to the grammar.

use super::bytes::{BLOCK, ByteSet, prefix_xor};
use super::{Scanner, group};
use crate::syntax::parse::nodes::PartIndex;
use fearless_simd::prelude::*;
use fearless_simd::u8x64;

#[inline(always)]
pub(super) fn end<S: Simd>(
    simd: S,
    scanner: &mut Scanner,
    source: &[u8],
    start: usize,
    limit: usize,
    nodes: &mut PartIndex,
) -> usize {
    let (mut at, mut end) = (start, start);
    while at < limit {
        let line = &source[at..];
        let (id, length) = match flat_node(simd, line) {
            Some(node) => node,
            None => {
                let Some((id, opener)) = header(line) else { break };
                let Some(node_end) = group::end(simd, scanner, source, at + opener) else { break };
                (id, node_end - at)
            }
        };
        nodes.push(id, at);
        end = at + length;
        at = end
            + if let [b'\n', ..] = source[end..] {
                1
            } else {
                2 * usize::from(source[end..].starts_with(b"\r\n"))
            };
    }
    end
}

/// The id and the length of a node on one line with no brackets or comments within, as nearly all
/// are. Its end does not wait for its header to be read, so the processor can run ahead to the next.
#[inline(always)]
fn flat_node<S: Simd>(simd: S, line: &[u8]) -> Option<(u32, usize)> {
    // No two bytes of one set may have the same low half.
    const SOME: ByteSet = ByteSet::new(b"()[]>/\n<");
    const OTHERS: ByteSet = ByteSet::new(b"{}");
    const REST: ByteSet = ByteSet::new(b";\r");
    const LINE_ENDS: ByteSet = ByteSet::new(b"\n\r");
    let (mut at, mut in_string, mut opener) = (0, 0, 0);
    let closer = loop {
        let block = u8x64::from_slice(simd, line.get(at..at + BLOCK)?);
        let mut stops =
            (SOME.find(simd, block) | OTHERS.find(simd, block) | REST.find(simd, block))
                .to_bitmask();
        let quotes = block.simd_eq(b'"').to_bitmask();
        if quotes | in_string != 0 {
            let quoted = prefix_xor(quotes) ^ in_string;
            in_string = ((quoted as i64) >> 63) as u64;
            stops &= !quoted | LINE_ENDS.find(simd, block).to_bitmask();
        }
        if at == 0 {
            opener = stops.trailing_zeros() as usize;
            stops &= stops.wrapping_sub(1);
        }
        if stops != 0 {
            break at + stops.trailing_zeros() as usize;
        }
        at += BLOCK;
    };

    let head: &[u8; BLOCK] = line.first_chunk()?;
    let (id, name) = id_and_name(head)?;
    let letters = ((u8x64::from_slice(simd, head) | 0x20) - b'a').simd_lt(26).to_bitmask();
    let brackets = if opener == name { b"{}" } else { b"()" };
    let is_node = opener < BLOCK && name + (letters >> name).trailing_ones() as usize == opener;
    (is_node && [head[opener], line[closer]] == *brackets).then_some((id, closer + 1))
}

/// For `!7 = distinct !DIFile(`, 7 and the offset of `DIFile`. The id has at most seven digits.
#[inline(always)]
fn id_and_name(head: &[u8; BLOCK]) -> Option<(u32, usize)> {
    const EACH: u64 = 0x0101_0101_0101_0101;
    let digits = u64::from_le_bytes(*head[1..].first_chunk()?) ^ (EACH * u64::from(b'0'));
    let count =
        ((digits | digits.wrapping_add(EACH * 6)) & (EACH * 0xF0)).trailing_zeros() as usize / 8;
    if head[0] != b'!' || !(1..8).contains(&count) {
        return None;
    }
    // Adds up neighbours: pairs of digits, then fours, then all eight.
    let id = digits << (64 - 8 * count);
    let id = (id.wrapping_mul(10) + (id >> 8)) & 0x00FF_00FF_00FF_00FF;
    let id = (id.wrapping_mul(100) + (id >> 16)) & 0x0000_FFFF_0000_FFFF;
    let id = id.wrapping_mul(10_000).wrapping_add(id >> 32) as u32;

    let rest = &head[1 + count..];
    let (is_plain, is_distinct) = (rest.starts_with(b" = !"), rest.starts_with(b" = distinct !"));
    (is_plain | is_distinct).then_some((id, count + 5 + 9 * usize::from(is_distinct)))
}

/// The id that `line` defines, and the offset of the node's opening bracket.
#[inline]
pub(crate) fn header(line: &[u8]) -> Option<(u32, usize)> {
    let digits = line.strip_prefix(b"!")?;
    let (mut id, mut count) = (0, 0);
    // Nine digits cannot overflow.
    while count < 9
        && let Some(digit @ b'0'..=b'9') = digits.get(count)
    {
        id = id * 10 + u32::from(digit - b'0');
        count += 1;
    }
    let rest = digits[count..].strip_prefix(b" = ").filter(|_| count > 0)?;
    let node = rest.strip_prefix(b"distinct ").unwrap_or(rest).strip_prefix(b"!")?;
    let letters = node.iter().take_while(|byte| byte.is_ascii_alphabetic()).count();
    let opener = if letters == 0 { b'{' } else { b'(' };
    (*node.get(letters)? == opener).then_some((id, line.len() - node.len() + letters))
}
