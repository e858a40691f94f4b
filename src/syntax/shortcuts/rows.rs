//! Keeps a grammar's answers. A grammar sees only the kinds of tokens, and compilers repeat a few rows
//! of kinds over and over. So it is given each token's place in the row as its span.

use crate::Map;
use crate::base::span::Span;
use crate::syntax::lex::token::{Kind, Token};

/// Longer rows seldom repeat.
const LONGEST_KEPT: usize = 64;
const MOST_KEPT: usize = 4096;

pub(in crate::syntax) struct Rows<A> {
    tokens: Vec<Token>,
    kinds: Vec<u8>,
    answers: Map<Box<[u8]>, A>,
}

impl<A> Default for Rows<A> {
    fn default() -> Self {
        Self { tokens: Vec::new(), kinds: Vec::new(), answers: Map::default() }
    }
}

/// The tokens of one row. The first picks the rule, so an empty span at 0 stands for none.
#[derive(Clone, Copy)]
pub(in crate::syntax) struct Row<'r>(&'r [Token]);

impl Row<'_> {
    /// What the grammar is to read.
    pub fn by_place(self) -> impl Iterator<Item = Token> {
        let placed = |(place, token): (usize, &Token)| Token {
            kind: token.kind,
            span: Span::new(place, place + 1),
        };
        self.0.iter().enumerate().map(placed)
    }

    #[inline]
    pub fn in_source(self, places: Span) -> Span {
        match places.end() {
            0 => Span::default(),
            end => self.0[places.start()].span.to(self.0[end - 1].span),
        }
    }
}

impl<A> Rows<A> {
    /// Starts a row, to which the caller adds the tokens.
    #[inline]
    pub fn start(&mut self, rule: Kind) -> &mut Vec<Token> {
        self.tokens.clear();
        self.tokens.push(Token { kind: rule, span: Span::default() });
        &mut self.tokens
    }

    /// Gives `place` the answer for the row, which `parse` makes unless it is known.
    #[inline]
    pub fn answer<T, E>(
        &mut self,
        parse: impl FnOnce(Row<'_>) -> Result<A, E>,
        place: impl FnOnce(&A, Row<'_>) -> T,
    ) -> Result<T, E> {
        if self.tokens.len() > LONGEST_KEPT {
            let tokens = std::mem::take(&mut self.tokens);
            return Ok(place(&parse(Row(&tokens))?, Row(&tokens)));
        }
        let row = Row(&self.tokens);
        self.kinds.clear();
        self.kinds.extend(self.tokens.iter().map(|token| token.kind as u8));
        if let Some(known) = self.answers.get(&self.kinds[..]) {
            return Ok(place(known, row));
        }
        let answer = parse(row)?;
        let placed = place(&answer, row);
        if self.answers.len() < MOST_KEPT {
            self.answers.insert(self.kinds[..].into(), answer);
        }
        Ok(placed)
    }
}
