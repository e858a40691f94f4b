//! Wraps logos: finds the ends of strings, comments and groups, and joins `name =` into one token.

use super::scan::{self, Scanner};
use super::token::{Kind, Token};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::span::Span;
use crate::syntax::parse::errors;
use logos::Logos;

pub(crate) struct Lexer<'s> {
    source: &'s [u8],
    /// Where the next token, or the white space before it, starts.
    pub offset: usize,
    pub(in crate::syntax) scanner: Scanner,
    /// What ended the tokens early. Keeping it here keeps the hot path's results in registers.
    pub error: Option<Diagnostic>,
}

impl<'s> Lexer<'s> {
    #[inline]
    pub fn new(source: &'s [u8], span: Span) -> Self {
        Self {
            source: &source[..span.end()],
            offset: span.start(),
            scanner: Scanner::new(),
            error: None,
        }
    }

    pub fn source(&self) -> &'s [u8] {
        self.source
    }

    /// Passes white space and comments, and returns the new offset.
    #[inline(always)]
    pub fn skip_trivia(&mut self) -> usize {
        self.offset = self.look_ahead(self.offset).0;
        self.offset
    }

    /// The next token, for the loops that read whole function bodies.
    #[inline(always)]
    pub fn next_inlined(&mut self) -> Option<Token> {
        let (source, start) = (self.source, self.skip_trivia());
        let mut raw = Kind::lexer(source.get(start..)?);
        let lexed = raw.next()?;
        let mut token = Token {
            kind: lexed.unwrap_or(Kind::Closer),
            span: Span::new(start, start + raw.span().end),
        };
        if token.kind == Kind::Word {
            token.kind = Kind::of_word(&source[token.span]);
        }
        if lexed.is_err() || token.kind.opens_something() || source[token.span.end() - 1] == b'"' {
            token = self.finish(token, lexed.is_ok())?;
        }
        self.offset = token.span.end();
        if let Some(definition) = token.kind.before_equals()
            && let (at, Some(b'=')) = self.look_ahead(self.offset)
        {
            (token.kind, self.offset) = (definition, at + 1);
        }
        Some(token)
    }

    /// The next byte that is neither white space nor comment, and its offset.
    #[inline(always)]
    fn look_ahead(&mut self, mut at: usize) -> (usize, Option<u8>) {
        loop {
            match self.source.get(at).copied() {
                Some(b' ' | b'\n' | b'\t' | b'\r' | 0) => at += 1,
                next @ Some(b';' | b'/') => match self.scanner.skip_comment(self.source, at) {
                    Some(end) => at = end,
                    None => return (at, next),
                },
                next => return (at, next),
            }
        }
    }

    #[inline(never)]
    fn finish(&mut self, start: Token, is_valid: bool) -> Option<Token> {
        let at = start.span.start();
        let outcome = match is_valid {
            true => self.kind_and_end(start),
            false => Err(scan::comment_end(self.source, at)
                .err()
                .unwrap_or_else(|| errors::stray_byte(self.source, at))),
        };
        match outcome {
            Ok((kind, end)) => Some(Token { kind, span: Span::new(at, end) }),
            Err(error) => {
                (self.error, self.offset) = (Some(error), self.source.len());
                None
            }
        }
    }

    /// For a token of which logos has seen only the first bytes.
    #[inline]
    fn kind_and_end(&mut self, Token { kind, span }: Token) -> Result<(Kind, usize)> {
        let source = self.source;
        if kind.is_group() {
            return Ok((kind, self.scanner.group_end(source, span.start())?));
        }
        if !matches!(kind, Kind::Bang | Kind::Target) {
            return Ok((kind, scan::string_end(source, span.end() - 1)?));
        }
        Ok(match (kind, self.look_ahead(span.end())) {
            (Kind::Target, (at, Some(b'('))) => {
                (Kind::TargetType, self.scanner.group_end(source, at)?)
            }
            (Kind::Bang, (at, Some(b'"'))) => (Kind::MetadataString, scan::string_end(source, at)?),
            (Kind::Bang, (at, Some(b'{'))) => (Kind::Tuple, self.scanner.group_end(source, at)?),
            (Kind::Bang, (at, Some(b'0'..=b'9'))) => (
                Kind::NodeId,
                at + source[at..].iter().take_while(|byte| byte.is_ascii_digit()).count(),
            ),
            _ => (kind, span.end()),
        })
    }
}

impl Iterator for Lexer<'_> {
    type Item = Token;

    #[inline(never)]
    fn next(&mut self) -> Option<Token> {
        self.next_inlined()
    }
}
