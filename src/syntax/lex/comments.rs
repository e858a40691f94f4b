//! Finds comments.

use super::scan::{comment_end, string_end};
use crate::syntax::module::Module;
use memchr::memchr3;
use std::ops::Range;

impl Module<'_> {
    /// Each `;` comment, without its line ending, and each `/* */` comment within the range of a view.
    pub fn comments_in(&self, range: Range<usize>) -> impl Iterator<Item = Range<usize>> {
        comments(self.source, range)
    }
}

fn comments(source: &[u8], range: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let (source, mut at) = (&source[..range.end.min(source.len())], range.start);
    std::iter::from_fn(move || {
        loop {
            let start = at + memchr3(b'"', b';', b'/', source.get(at..)?)?;
            let is_string = source[start] == b'"';
            at = if is_string { string_end(source, start) } else { comment_end(source, start) }
                .ok()?;
            if !is_string {
                return Some(start..at);
            }
        }
    })
}

/// A piece of IR with no comment and no line ending. One within a string becomes an escape.
pub(crate) fn on_one_line(text: &[u8]) -> Vec<u8> {
    let (mut line, mut copied, mut is_in_string) = (Vec::new(), 0, false);
    for comment in comments(text, 0..text.len()).chain(std::iter::once(text.len()..text.len())) {
        for &byte in &text[copied..comment.start] {
            is_in_string ^= byte == b'"';
            match byte {
                b'\n' if is_in_string => line.extend(b"\\0A"),
                b'\r' if is_in_string => line.extend(b"\\0D"),
                b'\n' | b'\r' => line.push(b' '),
                _ => line.push(byte),
            }
        }
        line.extend((!comment.is_empty()).then_some(b' '));
        copied = comment.end;
    }
    line
}
