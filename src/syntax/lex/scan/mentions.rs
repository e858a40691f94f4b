//! Finds names at any depth of text that has been seen to balance.

use super::{comment_end, offsets_of, string_end};
use crate::base::span::Span;
use crate::syntax::lex::lexer::Lexer;
use crate::syntax::lex::token::{Kind, Token};
use crate::syntax::text::{is_name_byte, skip_trivia};
use memchr::{memchr, memchr3};

/// Tells code from strings and comments, for offsets that never go down.
pub(crate) struct CodeFilter<'s> {
    source: &'s [u8],
    /// Everything in here is code. It ends at a quote or a comment, or has not been followed further.
    code: std::ops::Range<usize>,
}

impl<'s> CodeFilter<'s> {
    pub fn new(source: &'s [u8], span: Span) -> Self {
        Self { source: &source[..span.end()], code: span.start()..span.start() }
    }

    /// `offset` if it is in code, or else the end of the string or comment that holds it.
    #[inline]
    pub fn code_at_or_after(&mut self, offset: usize) -> usize {
        if self.code.end < offset {
            self.advance(offset);
        }
        self.code.start.max(offset)
    }

    fn advance(&mut self, offset: usize) {
        // Looking a little further spares the next calls a search, and a lot further would be waste.
        let horizon = self.source.len().min(offset + 4096);
        while self.code.end < offset {
            let at = self.code.end;
            let skip = match self.source[at] {
                b'"' => string_end,
                b';' | b'/' => comment_end,
                _ => {
                    self.code.end = memchr3(b'"', b';', b'/', &self.source[at..horizon])
                        .map_or(horizon, |length| at + length);
                    continue;
                }
            };
            let end = skip(self.source, at).unwrap_or(self.source.len());
            self.code = end..end;
        }
    }
}

/// Each `%name` in `span`. A body has so many that they bypass the lexer.
pub(crate) fn locals(source: &[u8], span: Span) -> impl Iterator<Item = Span> {
    locals_starting(source, span, |_| true)
}

/// Those of the [`locals`] whose first byte after the `%` is wanted.
pub(crate) fn locals_starting(
    source: &[u8],
    span: Span,
    is_wanted: impl Fn(&u8) -> bool,
) -> impl Iterator<Item = Span> {
    let mut filter = CodeFilter::new(source, span);
    let sigils = offsets_of(b'%', source, span);
    let sigils = sigils.filter(move |&at| source.get(at + 1).is_some_and(&is_wanted));
    sigils.filter(move |&at| filter.code_at_or_after(at) == at).filter_map(move |at| {
        let rest = &source[at + 1..span.end()];
        let length = match rest.first()? {
            b'"' => memchr(b'"', &rest[1..])? + 2,
            b'0'..=b'9' => digits_at_start(rest),
            _ => rest.iter().take_while(|&&byte| is_name_byte(byte)).count(),
        };
        (length > 0).then(|| Span::new(at, at + 1 + length))
    })
}

/// A loop would end at a place that the processor cannot foresee, so eight bytes are tested at once.
#[inline]
fn digits_at_start(text: &[u8]) -> usize {
    let others =
        text.first_chunk::<8>().map(|bytes| bytes.map(|byte| u8::from(!byte.is_ascii_digit())));
    match others.map_or(0, u64::from_le_bytes) {
        0 => text.iter().take_while(|byte| byte.is_ascii_digit()).count(),
        others => others.trailing_zeros() as usize / 8,
    }
}

/// The tokens in `span` that start with `sigil`, but of those with `!` only numbers and strings.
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
            if sigil == b'!' {
                // Debug info has so many numbers that they bypass the lexer.
                let digits = digits_at_start(&source[at..span.end()]);
                if digits > 0 {
                    at += digits;
                    return Some(Token { kind: Kind::NodeId, span: Span::new(found, at) });
                }
                let next = source.get(skip_trivia(source, at));
                if next.is_some_and(|next| *next == b'{' || next.is_ascii_alphabetic()) {
                    continue;
                }
            }
            if let Some(token) = Lexer::new(source, Span::new(found, span.end())).next() {
                at = token.span.end();
                return Some(token);
            }
        }
    })
}
