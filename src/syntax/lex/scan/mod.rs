//! Finds where strings, comments and groups end, without making tokens of what is inside.

mod bytes;
mod dull_line;
mod group;
mod mentions;
mod node_run;
mod plain_line;
mod unbalanced;

use super::token::Kind;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::lines::{end_of_blanks, end_of_line, start_of_blanks, starts_line};
use crate::base::span::Span;
use crate::syntax::parse::errors;
use crate::syntax::parse::nodes::PartIndex;
use crate::syntax::text::is_name_byte;
pub(in crate::syntax) use bytes::offsets_of;
pub(in crate::syntax) use dull_line::end as dull_line_end;
pub(crate) use mentions::{CodeFilter, locals, locals_starting, mentions};
pub(in crate::syntax) use node_run::header as node_header;
pub(in crate::syntax) use plain_line::end as plain_line_end;

use fearless_simd::{Level, dispatch};
use memchr::{memchr, memmem};

pub(crate) struct Scanner {
    /// The widest vector instructions that this processor has.
    level: Level,
    /// Whether a comment so far may be an instruction to llgraft. Noting this on the way saves a
    /// second pass over the file.
    pub saw_pragma: bool,
}

impl Scanner {
    #[inline]
    pub fn new() -> Self {
        Self { level: Level::new(), saw_pragma: false }
    }

    /// The offset after the bracket that closes the one at `opener`.
    pub fn group_end(&mut self, source: &[u8], opener: usize) -> Result<usize> {
        dispatch!(self.level, simd => group::end(simd, self, source, opener))
            .ok_or_else(|| unbalanced::explain(source, opener))
    }

    /// Indexes the numbered nodes from `start` up to `limit` while they are spelt as LLVM prints
    /// them, and returns the end of the last.
    pub(in crate::syntax) fn node_run_end(
        &mut self,
        source: &[u8],
        start: usize,
        limit: usize,
        nodes: &mut PartIndex,
    ) -> usize {
        dispatch!(self.level, simd => node_run::end(simd, self, source, start, limit, nodes))
    }

    /// As [`comment_end`], which says what is wrong if this fails.
    #[inline(never)]
    pub fn skip_comment(&mut self, source: &[u8], at: usize) -> Option<usize> {
        self.saw_pragma |= pragma(source, at).is_some_and(|rest| !rest.starts_with(b"generated"));
        comment_end(source, at).ok()
    }
}

/// What follows `; llgraft:`, if the comment at `at` starts so.
#[inline]
fn pragma(source: &[u8], at: usize) -> Option<&[u8]> {
    let semicolons = source[at..].iter().take_while(|&&byte| byte == b';').count();
    source[end_of_blanks(source, at + semicolons)..]
        .strip_prefix(b"llgraft:")
        .filter(|_| semicolons > 0)
}

/// Each `; llgraft:` comment's offset, and all the text after those words. `source` need not be valid IR.
pub(crate) fn pragmas(source: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    let mut filter = CodeFilter::new(source, Span::new(0, source.len()));
    memmem::find_iter(source, "llgraft:").filter_map(move |at| {
        let blanks = start_of_blanks(source, at);
        let semicolons = source[..blanks].iter().rev().take_while(|&&byte| byte == b';').count();
        let comment = blanks - semicolons;
        let rest =
            pragma(source, comment).filter(|_| filter.code_at_or_after(comment) == comment)?;
        Some((comment, rest))
    })
}

/// Whether a comment says `; llgraft: off`.
pub(crate) fn is_opted_out(source: &[u8]) -> bool {
    pragmas(source).any(|(_, rest)| is_off(&rest[end_of_blanks(rest, 0)..]))
}

pub(crate) fn is_off(words: &[u8]) -> bool {
    words
        .strip_prefix(b"off")
        .is_some_and(|rest| !rest.first().is_some_and(u8::is_ascii_alphanumeric))
}

/// The offset after the string that holds, or opens at, `at`.
#[inline]
pub(crate) fn string_end(source: &[u8], at: usize) -> Result<usize> {
    let unclosed = || {
        Diagnostic::error("unbalanced", "a string is never closed")
            .at(Span::new(at, at + 1), "it opens here")
            .with_help(
                "look for a missing quote, here or just above; `\\\"` is not an escape, `\\22` is",
            )
    };
    let end = memchr(b'"', &source[at + 1..]).ok_or_else(unclosed)? + at + 2;
    let ends_well = source.get(end).is_none_or(|next| b" ,)\n\r]}>(:=;\t\0".contains(next));
    if ends_well || !swallows_definition(source, Span::new(at, end)) {
        Ok(end)
    } else {
        Err(unclosed())
    }
}

/// After one lost quote, strings and code change places, and a `;` in inline assembly can put them
/// right again with whole functions hidden between. A real string runs on only into a keyword.
#[cold]
fn swallows_definition(source: &[u8], string: Span) -> bool {
    let mut defines = memmem::find_iter(&source[string], "define");
    !starts_entity(&source[string.end()..])
        && defines.any(|at| starts_line(source, string.start() + at))
}

/// Whether `text` starts with a reserved word and a space, or with `@name =` or the like.
fn starts_entity(text: &[u8]) -> bool {
    let has_sigil = matches!(text, [b'@' | b'%' | b'!' | b'$' | b'^', ..]);
    let rest = &text[usize::from(has_sigil)..];
    let (word, after) = rest.split_at(rest.iter().take_while(|&&byte| is_name_byte(byte)).count());
    if has_sigil {
        after.trim_ascii_start().starts_with(b"=")
    } else {
        Kind::of_word(word) != Kind::Word && after.first().is_some_and(u8::is_ascii_whitespace)
    }
}

/// The offset after the comment that starts at `at`.
pub(crate) fn comment_end(source: &[u8], at: usize) -> Result<usize> {
    match &source[at..] {
        [b';', ..] => Ok(end_of_line(source, at)),
        [b'/', b'*', rest @ ..] => match memmem::find(rest, b"*/") {
            Some(length) => Ok(at + length + 4),
            None => Err(Diagnostic::error("unbalanced", "a comment is never closed")
                .at(Span::new(at, at + 2), "it opens here")),
        },
        _ => Err(errors::stray_byte(source, at)),
    }
}

/// Whether a line that git writes around a conflict starts at `at`.
pub(crate) fn is_conflict_marker(source: &[u8], at: usize) -> bool {
    let marker =
        |line: &[u8]| b"<=>|".contains(&line[0]) && line.iter().all(|&byte| byte == line[0]);
    starts_line(source, at) && source.get(at..at + 7).is_some_and(marker)
}

#[cfg(test)]
mod tests;
