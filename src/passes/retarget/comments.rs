//! Turns `/* */` comments into `;` comments.

use crate::base::diagnostic::Result;
use crate::base::lines::{end_of_line, line_ending};
use crate::base::span::Span;
use crate::edit::Patch;
use crate::edit::splice::Rewrite;
use crate::syntax::Module;
use memchr::memmem;

pub(super) fn has_block_comments(module: &Module<'_>) -> bool {
    let source = module.source();
    memmem::find(source, b"/*").is_some()
        && module.comments_in(0..source.len()).any(|comment| source[comment.start] == b'/')
}

/// A comment of one line moves to that line's end. Where it cannot, the line is broken after it.
pub(super) fn as_line_comments(text: Vec<u8>) -> Result<Rewrite<'static>> {
    let module = Module::parse(&text)?;
    let (mut patch, ending) = (Patch::new(&module), line_ending(&text));
    let comments: Vec<_> = module.comments_in(0..text.len()).collect();
    // The end of the line at hand, and whether that lies outside strings and block comments.
    let mut line = (0, false);
    for (index, range) in comments.iter().enumerate().filter(|(_, range)| text[range.start] == b'/')
    {
        if range.start >= line.0 {
            let end = end_of_line(&text, range.start);
            line = (end, ends_in_the_open(&text, range.start, end, &comments[index..]));
        }
        let (comment, span) = (&text[range.clone()], Span::new(range.start, range.end));
        if line.1 {
            let is_open = matches!(text[..range.start], [] | [.., b' ' | b'(' | b'\n' | b'\r']);
            let takes_blank = is_open && text[range.end..].starts_with(b" ");
            let gone = Span::new(range.start, range.end + usize::from(takes_blank));
            patch.put(gone, if is_open { Vec::new() } else { b" ".into() });
            patch.put(Span::empty(line.0), [b" ; ", comment].concat());
            continue;
        }
        let mut lines = b"; ".to_vec();
        for (at, &byte) in comment.iter().enumerate() {
            lines.push(byte);
            if byte == b'\n' || byte == b'\r' && comment.get(at + 1) != Some(&b'\n') {
                lines.extend(b"; ");
            }
        }
        if end_of_line(&text, range.end) > range.end {
            lines.extend(ending);
        }
        patch.put(span, lines);
    }
    Ok(Rewrite::over(&[], patch.finish().to_vec(), Vec::new()))
}

/// `comments` are those from `start` on.
fn ends_in_the_open(
    text: &[u8],
    start: usize,
    end: usize,
    comments: &[std::ops::Range<usize>],
) -> bool {
    let quotes = |code: &[u8]| memchr::memchr_iter(b'"', code).count();
    let (mut at, mut count) = (start, 0);
    for comment in comments.iter().take_while(|comment| comment.start < end) {
        count += quotes(&text[at..comment.start]);
        at = comment.end;
    }
    at <= end && (count + quotes(&text[at..end])).is_multiple_of(2)
}
