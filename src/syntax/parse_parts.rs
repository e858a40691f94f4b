//! The glue to `grammar/parts.lalrpop`.
//!
//! The grammar sees only the kinds of tokens, and compilers repeat a few rows of kinds over and
//! over. So it is given each token's place in the row as its span, and its answer is kept.

use super::errors;
use super::generated::parts::PartsParser;
use super::lexer::Lexer;
use super::module::Module;
use super::part::{Part, Role};
use super::token::{Kind, Token};
use crate::Map;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::span::Span;
use lalrpop_util::ParseError;
use std::cell::RefCell;

/// Longer rows seldom repeat.
const LONGEST_KEPT: usize = 64;
const MOST_KEPT: usize = 4096;

#[derive(Default)]
struct Rows {
    /// The row at hand. The first token picks the rule, so an empty span at 0 stands for none.
    tokens: Vec<Token>,
    kinds: Vec<u8>,
    answers: Map<Box<[u8]>, Vec<Part>>,
}

thread_local!(static ROWS: RefCell<Rows> = RefCell::default());

impl Module<'_> {
    pub(super) fn parts(&self, rule: Kind, span: Span) -> Result<Vec<Part>> {
        let mut parts = Vec::new();
        self.push_parts(rule, span, &mut parts).map(|()| parts)
    }

    /// The parts of an instruction, each list followed by the parts within it.
    pub(super) fn instruction_parts(&self, form: Kind, operands: Span) -> Result<Vec<Part>> {
        let outer = self.parts(form, operands)?;
        let rule_for = |part: &Part| match part.role {
            Role::ArgumentList => Some(Kind::ReadArguments),
            Role::BundleList => Some(Kind::ReadBundles),
            Role::PairList => Some(Kind::ReadIncoming),
            Role::CaseList => Some(Kind::ReadCases),
            Role::LabelList => Some(Kind::ReadLabels),
            _ => None,
        };
        if outer.iter().all(|part| rule_for(part).is_none()) {
            return Ok(outer);
        }
        let written_type = outer.iter().find(|part| part.role == Role::Type);
        let mut parts = Vec::with_capacity(outer.len() + 6);
        for part in &outer {
            parts.push(*part);
            let first = parts.len();
            match rule_for(part) {
                Some(Kind::ReadBundles) => self.push_bundles(part.span.inside(), &mut parts)?,
                Some(rule) => self.push_parts(rule, part.span.inside(), &mut parts)?,
                None => {}
            }
            if part.role == Role::PairList {
                parts[first].ty = written_type.and_then(|written| written.ty);
            }
        }
        Ok(parts)
    }

    fn push_bundles(&self, list: Span, parts: &mut Vec<Part>) -> Result<()> {
        for bundle in self.parts(Kind::ReadBundles, list)? {
            parts.push(bundle);
            let inputs = self.parts(Kind::ReadArguments, bundle.value.span.inside())?;
            parts.extend(inputs.into_iter().map(|input| Part { role: Role::BundleInput, ..input }));
        }
        Ok(())
    }

    fn push_parts(&self, rule: Kind, span: Span, parts: &mut Vec<Part>) -> Result<()> {
        let outcome = ROWS.with_borrow_mut(|rows| {
            let outcome = rows
                .lex(self.source, rule, span)
                .and_then(|()| rows.parse(self.source, span, parts));
            if rows.tokens.len() > LONGEST_KEPT {
                (rows.tokens, rows.kinds) = Default::default();
            }
            outcome
        });
        outcome.map_err(|error| self.locate(error))
    }
}

impl Rows {
    fn lex(&mut self, source: &[u8], rule: Kind, span: Span) -> Result<()> {
        self.tokens.clear();
        self.kinds.clear();
        self.tokens.push(Token { kind: rule, span: Span::default() });
        let mut lexer = Lexer::new(source, span);
        while let Some(Token { kind, span }) = lexer.next_inlined() {
            match self.tokens.last_mut() {
                Some(name) if kind == Kind::Colon && is_word(&source[name.span]) => {
                    name.kind = Kind::FieldName;
                }
                _ => self.tokens.push(Token { kind: kind.among_parts(&source[span]), span }),
            }
        }
        self.kinds.extend(self.tokens.iter().map(|token| token.kind as u8));
        lexer.error.map_or(Ok(()), Err)
    }

    fn parse(&mut self, source: &[u8], whole: Span, parts: &mut Vec<Part>) -> Result<()> {
        let tokens = &self.tokens;
        let in_source = |places: Span| match places.end() {
            0 => Span::default(),
            end => tokens[places.start()].span.to(tokens[end - 1].span),
        };
        if let Some(answer) = self.answers.get(&self.kinds[..]) {
            parts.extend(answer.iter().map(|part| part.map_spans(in_source)));
            return Ok(());
        }
        let mut answer = Vec::new();
        let by_place = tokens.iter().enumerate().map(|(place, token)| {
            Ok::<_, Diagnostic>(Token { kind: token.kind, span: Span::new(place, place + 1) })
        });
        PartsParser::new().parse(&mut answer, by_place).map_err(
            |error: ParseError<(), _, _>| {
                let error = error.map_token(|token| Token { span: in_source(token.span), ..token });
                errors::convert(source, Span::empty(whole.end()), error)
            },
        )?;
        parts.extend(answer.iter().map(|part| part.map_spans(in_source)));
        if self.kinds.len() <= LONGEST_KEPT && self.answers.len() < MOST_KEPT {
            self.answers.insert(self.kinds[..].into(), answer);
        }
        Ok(())
    }
}

fn is_word(token: &[u8]) -> bool {
    token.first().is_some_and(u8::is_ascii_alphabetic)
}
