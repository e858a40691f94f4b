//! Byte ranges of the input.

use std::ops::{Index, Range};

/// Offsets are 32 bits wide to keep the AST small; that is the limit on a file's size. The two share
/// one word, start first, so that a token is returned in registers.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, derive_more::Debug)]
#[debug("{:?}", self.range())]
pub(crate) struct Span(u64);

impl Span {
    pub const MAX_OFFSET: usize = u32::MAX as usize;

    #[inline]
    pub fn new(start: usize, end: usize) -> Self {
        debug_assert!(start <= end && end <= Self::MAX_OFFSET);
        Self((start as u64) << 32 | end as u64)
    }

    #[inline]
    pub fn empty(at: usize) -> Self {
        Self::new(at, at)
    }

    #[inline]
    pub fn start(self) -> usize {
        (self.0 >> 32) as usize
    }

    #[inline]
    pub fn end(self) -> usize {
        self.0 as u32 as usize
    }

    #[inline]
    pub fn len(self) -> usize {
        self.end() - self.start()
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.start() == self.end()
    }

    #[inline]
    pub fn range(self) -> Range<usize> {
        self.start()..self.end()
    }

    /// From the start of `self` to the end of `last`.
    #[inline]
    pub fn to(self, last: Self) -> Self {
        Self::new(self.start(), last.end())
    }

    /// The gap between `self` and `next`.
    #[inline]
    pub fn until(self, next: Self) -> Self {
        Self::new(self.end(), next.start())
    }

    /// What a pair of brackets or quotes encloses.
    #[inline]
    pub fn inside(self) -> Self {
        Self::new(self.start() + 1, self.end() - 1)
    }

    #[inline]
    pub fn contains(self, offset: usize) -> bool {
        self.range().contains(&offset)
    }
}

impl Index<Span> for [u8] {
    type Output = [u8];

    #[inline]
    fn index(&self, span: Span) -> &[u8] {
        &self[span.range()]
    }
}
