//! Byte ranges of the input.

use std::ops::{Index, Range};

/// Offsets are 32 bits wide to keep the AST small; that is the limit on a file's size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Span {
    start: u32,
    end: u32,
}

impl Span {
    pub const MAX_OFFSET: usize = u32::MAX as usize;

    pub fn new(start: usize, end: usize) -> Self {
        debug_assert!(start <= end && end <= Self::MAX_OFFSET);
        Self { start: start as u32, end: end as u32 }
    }

    pub fn empty(at: usize) -> Self {
        Self::new(at, at)
    }

    pub fn start(self) -> usize {
        self.start as usize
    }

    pub fn end(self) -> usize {
        self.end as usize
    }

    pub fn len(self) -> usize {
        self.end() - self.start()
    }

    pub fn is_empty(self) -> bool {
        self.start == self.end
    }

    pub fn range(self) -> Range<usize> {
        self.start()..self.end()
    }

    /// From the start of `self` to the end of `last`.
    pub fn to(self, last: Self) -> Self {
        Self { start: self.start, end: last.end }
    }

    /// The gap between `self` and `next`.
    pub fn until(self, next: Self) -> Self {
        Self { start: self.end, end: next.start }
    }

    /// What a pair of brackets or quotes encloses.
    pub fn inside(self) -> Self {
        Self { start: self.start + 1, end: self.end - 1 }
    }

    pub fn contains(self, offset: usize) -> bool {
        self.range().contains(&offset)
    }
}

impl Index<Span> for [u8] {
    type Output = [u8];

    fn index(&self, span: Span) -> &[u8] {
        &self[span.range()]
    }
}
