//! Finds names at any depth of text that has been seen to balance.

use super::{comment_end, string_end};
use crate::span::Span;
use crate::syntax::lexer::Lexer;
use crate::syntax::text::skip_trivia;
use crate::syntax::token::Token;
use memchr::{memchr, memchr3};

/// Tells code from strings and comments, for offsets that never go down.
pub(crate) struct CodeFilter<'s> {
    source: &'s [u8],
    /// Everything from here to the next quote or comment is code.
    code_from: usize,
}

impl<'s> CodeFilter<'s> {
    pub fn new(source: &'s [u8], span: Span) -> Self {
        Self { source: &source[..span.end()], code_from: span.start() }
    }

    /// `offset` if it is in code, or else the end of the string or comment that holds it.
    pub fn code_at_or_after(&mut self, offset: usize) -> usize {
        while self.code_from < offset {
            self.code_from = match memchr3(b'"', b';', b'/', &self.source[self.code_from..offset]) {
                None => offset,
                Some(length) => {
                    let at = self.code_from + length;
                    let skip = if self.source[at] == b'"' { string_end } else { comment_end };
                    skip(self.source, at).unwrap_or(self.source.len())
                }
            };
        }
        self.code_from
    }
}

/// The tokens in `span` that start with `sigil`, but for `!{...}`, which is looked into.
pub(crate) fn mentions(source: &[u8], span: Span, sigil: u8) -> impl Iterator<Item = Token> {
    let (mut filter, mut at) = (CodeFilter::new(source, span), span.start());
    std::iter::from_fn(move || {
        loop {
            let found = at + memchr(sigil, &source[at..span.end()])?;
            at = filter.code_at_or_after(found);
            if at > found {
                continue;
            }
            at += 1;
            if sigil == b'!' && source.get(skip_trivia(source, at)) == Some(&b'{') {
                continue;
            }
            if let Some(Ok(token)) = Lexer::new(source, Span::new(found, span.end())).next() {
                at = token.span.end();
                return Some(token);
            }
        }
    })
}
