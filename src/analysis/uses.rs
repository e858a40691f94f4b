//! Which instructions of one function use which local values.

use super::roles::{Role, roles};
use crate::base::span::Span;
use crate::syntax::ast::{Instruction, Parameter, Value, ValueForm};
use crate::syntax::body::{Body, Statement};
use crate::syntax::{Key, Kind, Module, locals, text};
use crate::{Map, Set};
use std::ops::Range;

pub(super) type ValueId = usize;

pub(super) struct Uses<'m, 's> {
    pub module: &'m Module<'s>,
    body: &'m Body,
    values: Values<'s>,
    /// Each `%name` in the body, and the index of the mention of the same value before it.
    mentions: Vec<(Span, Option<u32>)>,
    pub parameters: Vec<ValueId>,
    /// The first number that the parameters leave free.
    first_number: u64,
    /// Those of the pieces that have been read. A piece that cannot be is one unknown statement.
    statements: Vec<Statement>,
    pieces: Vec<Option<Range<u32>>>,
    /// Roles by the text before and after the value. Compilers repeat a few forms over and over.
    known_roles: Map<(&'s [u8], &'s [u8]), Role>,
    /// The numbers of results that are not written, by the statement's offset.
    implicit: Option<Map<usize, u64>>,
}

/// Compilers number most values, and those need no hashing.
#[derive(Default)]
struct Values<'s> {
    numbered: usize,
    others: Set<Key<'s>>,
    last_mention: Vec<Option<u32>>,
}

impl<'s> Values<'s> {
    #[inline]
    fn find(&self, key: &Key<'s>) -> Option<ValueId> {
        match *key {
            Key::Numbered(number) if number < self.numbered as u64 => Some(number as usize),
            _ => Some(self.numbered + self.others.get_index_of(key)?),
        }
    }

    #[inline]
    fn intern(&mut self, key: Key<'s>) -> ValueId {
        self.find(&key).unwrap_or_else(|| {
            self.others.insert(key);
            self.last_mention.push(None);
            self.last_mention.len() - 1
        })
    }
}

impl<'m, 's> Uses<'m, 's> {
    pub fn read(module: &'m Module<'s>, parameters: &[Parameter], body: &'m Body) -> Self {
        let numbered = body.whole().len() / 32;
        let mut values =
            Values { numbered, last_mention: vec![None; numbered], ..Values::default() };
        let mut mentions = Vec::with_capacity(body.whole().len() / 16);
        for name in locals(module.source, body.whole()) {
            let value = values.intern(Key::of(module.text(name)));
            mentions.push((name, values.last_mention[value].replace(mentions.len() as u32)));
        }
        let mut next = 0_u64;
        let mut number_of = |name: Option<Span>| match name.map(|name| Key::of(module.text(name))) {
            Some(Key::Named(name)) if !name.is_empty() => Key::Named(name),
            written => {
                let number = if let Some(Key::Numbered(number)) = written { number } else { next };
                next = number.saturating_add(1);
                Key::Numbered(number)
            }
        };
        let parameters =
            parameters.iter().map(|parameter| values.intern(number_of(parameter.name))).collect();
        let (statements, pieces, known_roles) = (
            Vec::with_capacity(body.piece_count().min(4096)),
            vec![None; body.piece_count()],
            Map::default(),
        );
        Self {
            module,
            body,
            values,
            mentions,
            parameters,
            first_number: next,
            statements,
            pieces,
            known_roles,
            implicit: None,
        }
    }

    /// What each instruction that uses `value` does with it, but for those that are `done` with.
    pub fn of(
        &mut self,
        value: ValueId,
        done: impl Fn(&Statement) -> bool,
    ) -> Vec<(Statement, Role)> {
        let chain = std::iter::successors(self.values.last_mention[value], |&mention| {
            self.mentions[mention as usize].1
        });
        let names: Vec<_> = chain.map(|mention| self.mentions[mention as usize].0).collect();
        let users: Vec<_> = names
            .into_iter()
            .filter_map(|name| Some((self.statement_at(name.start())?, name)))
            .collect();
        let mut found = Vec::with_capacity(users.len());
        for mentions in
            users.chunk_by(|a, b| a.0.span == b.0.span).filter(|mentions| !done(&mentions[0].0))
        {
            let (statement, name) = mentions[0];
            let source = self.module.source;
            let form = source
                .get(name.end()..statement.operands_end)
                .filter(|_| mentions.len() == 1)
                .map(|after| (&source[statement.span.start()..name.start()], after));
            if let Some(&role) = form.and_then(|form| self.known_roles.get(&form)) {
                found.push((statement, role));
                continue;
            }
            let operands = if form.is_some() {
                Span::new(statement.span.start(), statement.operands_end)
            } else {
                statement.span
            };
            let roles = roles(self, statement.opcode, operands, value);
            if let (Some(form), &[role]) = (form, &roles[..]) {
                self.known_roles.insert(form, role);
            }
            found.extend(roles.into_iter().map(|role| (statement, role)));
        }
        found
    }

    /// The instruction that has an operand at `offset`.
    fn statement_at(&mut self, offset: usize) -> Option<Statement> {
        let piece = self.body.piece_at(offset);
        let range = self.pieces[piece].get_or_insert_with(|| {
            let (first, span) = (self.statements.len(), self.body.piece(piece));
            if self.module.read_statements(span, &mut self.statements).is_err() {
                self.statements.truncate(first);
                self.statements.push(Statement::unreadable(span));
            }
            first as u32..self.statements.len() as u32
        });
        let statements = &self.statements[range.start as usize..range.end as usize];
        let statement = statements
            .get(statements.partition_point(|statement| statement.span.end() <= offset))?;
        (statement.span.contains(offset) && statement.is_instruction()).then_some(*statement)
    }

    /// `None` if nothing mentions it.
    pub fn result(&mut self, statement: &Statement) -> Option<ValueId> {
        let key = match written_result(self.module, statement) {
            Some(key) => key,
            None => {
                let implicit = self.implicit.get_or_insert_with(|| {
                    implicit_results(self.module, self.body, self.first_number)
                });
                Key::Numbered(*implicit.get(&statement.span.start())?)
            }
        };
        self.values.find(&key)
    }

    pub fn named(&self, name: Span) -> Option<ValueId> {
        self.values.find(&Key::of(self.module.text(name)))
    }

    pub fn is(&self, operand: Value, value: ValueId) -> bool {
        operand.form == ValueForm::Local && self.named(operand.span) == Some(value)
    }
}

fn written_result<'s>(module: &Module<'s>, statement: &Statement) -> Option<Key<'s>> {
    statement.result.map(|name| module.text(name)).filter(|name| *name != b"%\"\"").map(Key::of)
}

/// An instruction with no `%name =` still takes the next number, as does a block with no label.
fn implicit_results(module: &Module<'_>, body: &Body, mut next: u64) -> Map<usize, u64> {
    let (mut statements, mut numbers, mut starts_block) = (Vec::new(), Map::default(), true);
    // What was read before an error still has its numbers.
    let _ = module.read_statements(body.whole(), &mut statements);
    for statement in &statements {
        match statement.label {
            Some(label) => {
                next = text::decimal(module.text(label))
                    .map_or(next, |number| number.saturating_add(1))
            }
            None => next = next.saturating_add(starts_block.into()),
        }
        let gives_value = || match statement.opcode.kind {
            Kind::Call => {
                !matches!(module.instruction(statement.span), Ok(Instruction::Call { result, .. }) if module.is_void(result))
            }
            kind => {
                kind.is_opcode()
                    && !matches!(kind, Kind::Store | Kind::Fence | Kind::TerminatorOpcode)
            }
        };
        match written_result(module, statement) {
            Some(Key::Numbered(number)) => next = number.saturating_add(1),
            None if gives_value() => {
                numbers.insert(statement.span.start(), next);
                next = next.saturating_add(1);
            }
            _ => {}
        }
        starts_block = statement.opcode.kind == Kind::TerminatorOpcode
            || matches!(module.text(statement.opcode.span), b"invoke" | b"callbr" | b"catchswitch");
    }
    numbers
}
