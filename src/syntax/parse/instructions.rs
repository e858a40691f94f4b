//! The glue to `grammar/parts.lalrpop`.

use super::errors;
use super::part::{Part, Role};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::span::Span;
use crate::syntax::generated::parts::PartsParser;
use crate::syntax::lex::lexer::Lexer;
use crate::syntax::lex::token::{Kind, Token};
use crate::syntax::module::Module;
use crate::syntax::shortcuts::rows::{Row, Rows};
use lalrpop_util::ParseError;
use std::cell::RefCell;

thread_local!(static ROWS: RefCell<Rows<Vec<Part>>> = RefCell::default());

impl Module<'_> {
    pub(in crate::syntax) fn parts(&self, rule: Kind, span: Span) -> Result<Vec<Part>> {
        let mut parts = Vec::new();
        self.push_parts(rule, span, &mut parts).map(|()| parts)
    }

    /// The parts of an instruction, each list followed by the parts within it.
    pub(in crate::syntax) fn instruction_parts(
        &self,
        form: Kind,
        operands: Span,
    ) -> Result<Vec<Part>> {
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
            lex(self.source, span, rows.start(rule))?;
            rows.answer(
                |row| parse(self.source, span, row),
                |answer, row| {
                    let in_source = |places| row.in_source(places);
                    parts.extend(answer.iter().map(|part| part.map_spans(in_source)));
                },
            )
        });
        outcome.map_err(|error| self.locate(error))
    }
}

fn lex(source: &[u8], span: Span, tokens: &mut Vec<Token>) -> Result<()> {
    let mut lexer = Lexer::new(source, span);
    while let Some(Token { kind, span }) = lexer.next_inlined() {
        match tokens.last_mut() {
            Some(name) if kind == Kind::Colon && is_word(&source[name.span]) => {
                name.kind = Kind::FieldName;
            }
            _ => tokens.push(Token { kind: kind.among_parts(&source[span]), span }),
        }
    }
    lexer.error.map_or(Ok(()), Err)
}

fn parse(source: &[u8], whole: Span, row: Row<'_>) -> Result<Vec<Part>> {
    let convert = |error: ParseError<(), Token, _>| {
        let error = error.map_token(|token| Token { span: row.in_source(token.span), ..token });
        errors::convert(source, Span::empty(whole.end()), error)
    };
    let mut parts = Vec::new();
    let tokens = row.by_place().map(Ok::<_, Diagnostic>);
    PartsParser::new().parse(&mut parts, tokens).map_err(convert)?;
    Ok(parts)
}

fn is_word(token: &[u8]) -> bool {
    token.first().is_some_and(u8::is_ascii_alphabetic)
}
