//! Finds the end of a line of operands, if no other instruction could start within it.

use super::bytes::{BLOCK, ByteSet};
use crate::llvm::Opcode;
use crate::syntax::text::is_name_byte;
use fearless_simd::prelude::*;
use fearless_simd::u8x64;

/// Strings, comments, labels and definitions.
const STOPS: ByteSet = ByteSet::new(b"\";/:=");
const SIGILS: ByteSet = ByteSet::new(b"%@!#$");
const SIGNS: ByteSet = ByteSet::new(b"+-#");
const IN_NAMES: ByteSet = ByteSet::new(b"._");
const IN_NUMBERS: ByteSet = ByteSet::new(b"ex");

/// Where the code ends on the line that goes on at `start`, which is not within a token.
#[inline(always)]
pub(crate) fn end<S: Simd>(simd: S, source: &[u8], start: usize) -> Option<usize> {
    let mut at = start;
    loop {
        let bytes: &[u8; BLOCK] = source[at..].first_chunk()?;
        let block = u8x64::from_slice(simd, bytes);
        let stops = (STOPS.find(simd, block) | block.simd_lt(b' ')).to_bitmask();
        let lower = (block - b'a').simd_lt(26).to_bitmask();
        let digits = (block - b'0').simd_lt(10).to_bitmask();
        let sigils = SIGILS.find(simd, block).to_bitmask();
        let others = ((block - b'A').simd_lt(26) | IN_NAMES.find(simd, block)).to_bitmask();
        let names = lower | digits | others;

        // Up to the stop, or else up to the last space, so that no token lies in two blocks.
        let spaces = block.simd_eq(b' ').to_bitmask() & !1;
        let length = match (stops, spaces) {
            (0, 0) => {
                at = after_long_name(source, at)?;
                continue;
            }
            (0, _) => spaces.ilog2(),
            _ => stops.trailing_zeros(),
        };
        let seen = (1 << length) - 1;
        let starts = names & !(names << 1);
        let mut words = starts & lower & !(sigils << 1) & seen;

        // A word may touch a number, as in `1ret` and `i32ret`, or follow a sign, as in `-infret`.
        let number_starts = digits & (starts | words << 1);
        let numbers = (names.wrapping_add(number_starts) ^ names) & names;
        let letters = lower & !IN_NUMBERS.find(simd, block).to_bitmask();
        let signs = SIGNS.find(simd, block).to_bitmask();
        if (letters & numbers | lower & signs << 1) & seen != 0 {
            return None;
        }
        while words != 0 {
            let first = words.trailing_zeros() as usize;
            words &= words - 1;
            let word = &bytes[first..first + (!(names >> first)).trailing_zeros() as usize];
            if starts_item(word) && !starts_common_constant(&source[at + first..]) {
                return None;
            }
        }
        at += length as usize;
        if stops != 0 {
            return matches!(source[at], b'\n' | b'\r' | b';').then_some(at);
        }
    }
}

/// A mangled name can fill a block.
#[cold]
fn after_long_name(source: &[u8], at: usize) -> Option<usize> {
    let name = source[at..].strip_prefix(b" @").filter(|name| !name[0].is_ascii_digit())?;
    Some(at + " @".len() + name.iter().take_while(|&&byte| is_name_byte(byte)).count())
}

/// GPU code has these wherever it uses a variable.
fn starts_common_constant(text: &[u8]) -> bool {
    [
        "addrspacecast (",
        "getelementptr (",
        "getelementptr inbounds (",
        "getelementptr inbounds nuw (",
    ]
    .iter()
    .any(|start| text.starts_with(start.as_bytes()))
}

/// Most words are told from the few that matter by their ends and their length alone.
#[inline(always)]
fn starts_item(word: &[u8]) -> bool {
    const OTHERS: [&str; 4] = ["tail", "musttail", "notail", "uselistorder"];
    const fn slot(word: &[u8]) -> usize {
        (word[0] as usize % 32) * 32 + word[word.len() - 1] as usize % 32
    }
    static LENGTHS: [u16; 1024] = {
        let (mut lengths, mut index) = ([0; 1024], 0);
        while index < Opcode::ALL.len() + OTHERS.len() {
            let word = match index.checked_sub(OTHERS.len()) {
                Some(index) => Opcode::ALL[index].as_str(),
                None => OTHERS[index],
            };
            lengths[slot(word.as_bytes())] |= 1 << word.len();
            index += 1;
        }
        lengths
    };
    LENGTHS[slot(word)] >> (word.len() % 16) & 1 == 1
        && (Opcode::from_word(word) != Opcode::Unknown
            || OTHERS.iter().any(|other| other.as_bytes() == word))
}
