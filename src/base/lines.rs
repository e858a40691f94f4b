//! Line endings and line numbers.

use memchr::{memchr, memchr_iter, memrchr};

pub(crate) const BYTE_ORDER_MARK: &[u8] = b"\xEF\xBB\xBF";

/// The line ending that `text` uses, judged by its first.
pub(crate) fn line_ending(text: &[u8]) -> &'static [u8] {
    match memchr(b'\n', text) {
        Some(at) if text[..at].ends_with(b"\r") => b"\r\n",
        None if memchr(b'\r', text).is_some() => b"\r",
        _ => b"\n",
    }
}

/// Where the line that holds `at` ends, before its line ending.
pub(crate) fn end_of_line(text: &[u8], at: usize) -> usize {
    memchr::memchr2(b'\n', b'\r', &text[at..]).map_or(text.len(), |length| at + length)
}

/// Where the line after the one that holds `at` starts.
pub(crate) fn next_line(text: &[u8], at: usize) -> usize {
    let end = end_of_line(text, at);
    text.len().min(end + if text[end..].starts_with(b"\r\n") { 2 } else { 1 })
}

pub(crate) fn starts_line(text: &[u8], at: usize) -> bool {
    matches!(text[..at], [] | [.., b'\n' | b'\r']) || &text[..at] == BYTE_ORDER_MARK
}

/// The start of the spaces and tabs that stand just before `at`.
pub(crate) fn start_of_blanks(text: &[u8], at: usize) -> usize {
    at - text[..at].iter().rev().take_while(|byte| is_blank(byte)).count()
}

/// The end of the spaces and tabs that start at `at`.
pub(crate) fn end_of_blanks(text: &[u8], at: usize) -> usize {
    at + text[at..].iter().take_while(|byte| is_blank(byte)).count()
}

fn is_blank(byte: &u8) -> bool {
    matches!(byte, b' ' | b'\t')
}

/// Turns offsets into lines, each at the cost of scanning one block.
pub(crate) struct LineIndex<'s> {
    source: &'s [u8],
    terminator: u8,
    /// The line in which each block starts.
    blocks: Vec<Line>,
}

#[derive(Clone, Copy)]
pub(crate) struct Line {
    /// Counted from 1.
    pub number: usize,
    pub start: usize,
}

impl<'s> LineIndex<'s> {
    const BLOCK: usize = 1024;

    pub fn new(source: &'s [u8]) -> Self {
        let start = if source.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK.len() } else { 0 };
        let terminator = if line_ending(source) == b"\r" { b'\r' } else { b'\n' };
        Self { source, terminator, blocks: vec![Line { number: 1, start }] }
    }

    /// Goes on from what an earlier index of the same source had learnt, which may be nothing.
    pub fn resume(source: &'s [u8], blocks: Vec<Line>) -> Self {
        let fresh = Self::new(source);
        if blocks.is_empty() { fresh } else { Self { blocks, ..fresh } }
    }

    pub fn into_known(self) -> Vec<Line> {
        self.blocks
    }

    pub fn source(&self) -> &'s [u8] {
        self.source
    }

    pub fn line(&mut self, offset: usize) -> Line {
        while self.blocks.len() <= offset / Self::BLOCK {
            let last = self.blocks.len() - 1;
            self.blocks.push(self.advance(last, (last + 1) * Self::BLOCK));
        }
        self.advance(offset / Self::BLOCK, offset)
    }

    fn advance(&self, block: usize, to: usize) -> Line {
        let (line, from) = (self.blocks[block], block * Self::BLOCK);
        let text = &self.source[from..to];
        Line {
            number: line.number + memchr_iter(self.terminator, text).count(),
            start: memrchr(self.terminator, text).map_or(line.start, |at| from + at + 1),
        }
    }
}
