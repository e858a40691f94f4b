//! Wraps logos: finds the ends of strings, comments and groups, and joins `name =` into one token.

use super::nodes::NodeIndex;
use super::scan::{self, Scanner};
use super::token::{Kind, Token};
use super::{errors, text};
use crate::diagnostic::{Diagnostic, Result};
use crate::span::Span;
use logos::Logos;

pub(crate) struct Lexer<'s> {
    raw: logos::Lexer<'s, Kind>,
    scanner: Scanner,
}

impl<'s> Lexer<'s> {
    pub fn new(source: &'s [u8], span: Span) -> Self {
        let mut raw = Kind::lexer(&source[..span.end()]);
        raw.bump(span.start());
        Self { raw, scanner: Scanner::new() }
    }

    pub fn source(&self) -> &'s [u8] {
        self.raw.source()
    }

    pub fn offset(&self) -> usize {
        self.raw.span().end
    }

    pub fn skip_to(&mut self, position: usize) {
        self.raw.bump(position - self.offset());
    }

    /// The next token, with opcodes told from other words.
    #[inline]
    pub fn next_in_body(&mut self) -> Result<Option<Token>> {
        loop {
            let Some(kind) = self.raw.next() else { return Ok(None) };
            let (source, range) = (self.source(), self.raw.span());
            let Ok(mut kind) = kind else { return Err(errors::stray_byte(source, range.start)) };
            match kind {
                Kind::Comment => {
                    self.skip_to(scan::comment_end(source, range.start)?);
                    continue;
                }
                Kind::String => self.skip_string(range.start)?,
                Kind::Global | Kind::Local | Kind::Comdat if source[range.end - 1] == b'"' => {
                    self.skip_string(range.end - 1)?;
                }
                Kind::Parens | Kind::Braces | Kind::Brackets | Kind::Angles => {
                    self.skip_group(range.start)?;
                }
                Kind::Bang => kind = self.after_bang()?,
                Kind::Target => {
                    if let (at, Some(b'(')) = self.peek() {
                        self.skip_group(at)?;
                        kind = Kind::TargetType;
                    }
                }
                _ => {}
            }
            let span = Span::new(range.start, self.offset());
            return Ok(Some(Token { kind: self.join_equals(kind), span }));
        }
    }

    /// The next byte that is neither white space nor comment, and its offset.
    #[inline]
    pub fn peek(&self) -> (usize, Option<u8>) {
        let at = text::skip_trivia(self.source(), self.offset());
        (at, self.source().get(at).copied())
    }

    fn skip_string(&mut self, quote: usize) -> Result<()> {
        self.skip_to(scan::string_end(self.source(), quote)?);
        Ok(())
    }

    fn skip_group(&mut self, opener: usize) -> Result<()> {
        self.skip_to(self.scanner.group_end(self.source(), opener)?);
        Ok(())
    }

    fn after_bang(&mut self) -> Result<Kind> {
        match self.peek() {
            (at, Some(b'"')) => self.skip_string(at).map(|()| Kind::MetadataString),
            (at, Some(b'{')) => self.skip_group(at).map(|()| Kind::Tuple),
            (at, Some(b'0'..=b'9')) => {
                let digits = self.source()[at..].iter().take_while(|byte| byte.is_ascii_digit());
                self.skip_to(at + digits.count());
                Ok(Kind::NodeId)
            }
            _ => Ok(Kind::Bang),
        }
    }

    #[inline]
    fn join_equals(&mut self, kind: Kind) -> Kind {
        let definition = match kind {
            Kind::Global => Kind::GlobalDefinition,
            Kind::Local => Kind::LocalDefinition,
            Kind::Comdat => Kind::ComdatDefinition,
            Kind::MetadataName => Kind::MetadataNameDefinition,
            Kind::NodeId => Kind::NodeDefinition,
            Kind::SummaryId => Kind::SummaryDefinition,
            _ => return kind,
        };
        let (at, Some(b'=')) = self.peek() else { return kind };
        self.skip_to(at + 1);
        definition
    }
}

impl Iterator for Lexer<'_> {
    type Item = Result<Token>;

    #[inline]
    fn next(&mut self) -> Option<Result<Token>> {
        let token = self.next_in_body().transpose()?;
        Some(token.map(|token| match token.kind.is_opcode() {
            true => Token { kind: Kind::Word, ..token },
            false => token,
        }))
    }
}

/// The top level's tokens. Numbered metadata is indexed as it goes by.
pub(super) struct ModuleLexer<'s, 'n> {
    pub lexer: Lexer<'s>,
    pub nodes: &'n mut NodeIndex,
    /// Off only in the test that holds runs equal to the grammar.
    pub skip_runs: bool,
    pub last: Option<Token>,
}

impl ModuleLexer<'_, '_> {
    fn index_nodes(&mut self, first: Token) -> Result<Token> {
        let (source, start) = (self.lexer.source(), first.span.start());
        if self.skip_runs {
            let end = self.lexer.scanner.node_run_end(source, start, self.nodes);
            if end > start {
                self.lexer.skip_to(end);
                return Ok(Token { kind: Kind::NodeRun, span: Span::new(start, end) });
            }
        }
        self.nodes.push(text::id(source, first.span)?, start);
        Ok(first)
    }
}

impl Iterator for ModuleLexer<'_, '_> {
    type Item = Result<Token, Diagnostic>;

    #[inline]
    fn next(&mut self) -> Option<Result<Token>> {
        let token = match self.lexer.next()? {
            Ok(token) if token.kind == Kind::NodeDefinition => self.index_nodes(token),
            other => other,
        };
        self.last = token.as_ref().ok().copied();
        Some(token)
    }
}
