//! Passes over what has no view: comments, blank lines, and text that does not parse.

use crate::base::span::Span;
use crate::edit::splice::Splices;
use crate::syntax::Module;

pub(super) fn comments(text: &[u8]) -> Splices {
    let Ok(module) = Module::parse(text) else { return Splices::new() };
    let mut done = 0;
    let without = |comment: std::ops::Range<usize>| {
        let blanks = text[done..comment.start].iter().rev().take_while(|it| b" \t".contains(it));
        let (start, after) = (comment.start - blanks.count(), &text[comment.end..]);
        let line_end = [&b"\r\n"[..], b"\n"].into_iter().find(|end| after.starts_with(end));
        let has_line = start == 0 || text[start - 1] == b'\n';
        done = comment.end + line_end.filter(|_| has_line).map_or(0, <[u8]>::len);
        // Within a line, it may be all that parts two tokens.
        let rest = if line_end.is_some() || after.is_empty() { vec![] } else { vec![b' '] };
        (Span::new(start, done), rest)
    };
    module.comments_in(0..text.len()).map(without).collect()
}

/// The pieces of `text`, each of which ends in a byte that `ends` it.
fn pieces(text: &[u8], ends: fn(&u8) -> bool) -> impl Iterator<Item = Span> {
    text.split_inclusive(ends).scan(0, |end, piece| {
        *end += piece.len();
        Some(Span::new(*end - piece.len(), *end))
    })
}

fn line_spans(text: &[u8]) -> impl Iterator<Item = Span> {
    pieces(text, |&byte| byte == b'\n')
}

fn is_blank(text: &[u8], span: Span) -> bool {
    text[span].trim_ascii().is_empty()
}

fn removals(spans: impl IntoIterator<Item = Span>) -> Splices {
    spans.into_iter().map(|span| (span, Vec::new())).collect()
}

/// Those at the start, at the end, and after another.
pub(super) fn blank_lines(text: &[u8]) -> Splices {
    let (mut follows_blank, end) = (true, text.trim_ascii_end().len());
    removals(line_spans(text).filter(|&line| {
        let is_blank = is_blank(text, line);
        (std::mem::replace(&mut follows_blank, is_blank) || line.start() >= end) && is_blank
    }))
}

pub(super) fn lines(text: &[u8]) -> Splices {
    removals(line_spans(text))
}

/// Each line with the indented lines and the labels after it, and a closing brace. So a function is one.
pub(super) fn paragraphs(text: &[u8]) -> Splices {
    let lines = Vec::from_iter(line_spans(text));
    let goes_on = |_: &Span, &line: &Span| {
        let first = text[line].split(u8::is_ascii_whitespace).next().unwrap_or_default();
        first.is_empty() || first == b"}" || first.ends_with(b":")
    };
    removals(lines.chunk_by(goes_on).map(|run| run[0].to(run[run.len() - 1])))
}

/// Each run of other bytes than blanks, with one blank after it unless that ends the line.
pub(super) fn words(text: &[u8]) -> Splices {
    let words = pieces(text, u8::is_ascii_whitespace).filter(|&word| !is_blank(text, word));
    let ends_line = |word: Span| matches!(text[word.end() - 1], b'\n' | b'\r');
    removals(words.map(|word| Span::new(word.start(), word.end() - usize::from(ends_line(word)))))
}
