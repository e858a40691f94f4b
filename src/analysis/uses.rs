//! Which instructions of one function use which local values.

use crate::Map;
use crate::diagnostic::Result;
use crate::span::Span;
use crate::syntax::ast::{Instruction, Parameter, Value, ValueForm};
use crate::syntax::body::Statement;
use crate::syntax::{Key, Kind, Module, Token, mentions, text};

pub(super) type ValueId = usize;

pub(super) struct Uses<'m, 's> {
    module: &'m Module<'s>,
    pub statements: Vec<Statement>,
    values: Values<'s>,
    /// Each mention's statement, and the mention of the same value before it.
    mentions: Vec<(u32, Option<u32>)>,
    pub parameters: Vec<ValueId>,
    /// The numbers of results that are not written, by statement.
    implicit: Map<usize, u64>,
}

/// Compilers number most values, and those need no hashing.
#[derive(Default)]
struct Values<'s> {
    numbered: usize,
    others: Map<Key<'s>, ()>,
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
            self.others.insert(key, ());
            self.last_mention.push(None);
            self.last_mention.len() - 1
        })
    }
}

impl<'m, 's> Uses<'m, 's> {
    pub fn read(module: &'m Module<'s>, parameters: &[Parameter], body: Span) -> Result<Self> {
        let numbered = body.len() / 16;
        let mut values =
            Values { numbered, last_mention: vec![None; numbered], ..Values::default() };
        let mut list = Vec::with_capacity(body.len() / 32);
        let statements = module.statements(body, |statement, previous, token| {
            let mut record = |name: Token| {
                let value = values.intern(Key::of(module.text(name.span)));
                let earlier = values.last_mention[value].replace(list.len() as u32);
                list.push((statement as u32, earlier));
            };
            match token.kind {
                // Straight after an opcode or a flag stands a type, which may have a value's name.
                Kind::Local
                    if previous.kind.is_opcode()
                        && module.types.contains_key(&Key::of(module.text(token.span))) => {}
                Kind::Local => record(token),
                kind if kind.is_group() => {
                    mentions(module.source, token.span, b'%').for_each(record)
                }
                _ => {}
            }
        })?;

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
        let implicit = implicit_results(module, &statements, next);
        Ok(Self { module, statements, values, mentions: list, parameters, implicit })
    }

    /// The statements that mention `value`, in file order. A type or a label may have its name too.
    pub fn users(&self, value: ValueId) -> Vec<usize> {
        let chain = std::iter::successors(self.values.last_mention[value], |&mention| {
            self.mentions[mention as usize].1
        });
        let mut users: Vec<_> =
            chain.map(|mention| self.mentions[mention as usize].0 as usize).collect();
        users.dedup();
        users.reverse();
        users
    }

    /// `None` if nothing can mention it.
    pub fn result(&self, statement: usize) -> Option<ValueId> {
        match self.implicit.get(&statement) {
            Some(&number) => self.values.find(&Key::Numbered(number)),
            None => self.named(self.statements[statement].result?),
        }
    }

    pub fn named(&self, name: Span) -> Option<ValueId> {
        self.values.find(&Key::of(self.module.text(name)))
    }

    pub fn is(&self, operand: Value, value: ValueId) -> bool {
        operand.form == ValueForm::Local && self.named(operand.span) == Some(value)
    }
}

/// An instruction with no `%name =` still takes the next number, as does a block with no label.
fn implicit_results(
    module: &Module<'_>,
    statements: &[Statement],
    mut next: u64,
) -> Map<usize, u64> {
    let written = |statement: &Statement| {
        statement
            .result
            .map(|name| Key::of(module.text(name)))
            .filter(|key| *key != Key::Named(b"".into()))
    };
    let is_followed = |kind| {
        matches!(kind, Kind::Load | Kind::GetElementPtr | Kind::Cast | Kind::Select | Kind::Phi)
    };
    let mut numbers = Map::default();
    if !statements
        .iter()
        .any(|statement| is_followed(statement.opcode.kind) && written(statement).is_none())
    {
        return numbers;
    }
    let mut starts_block = true;
    for (index, statement) in statements.iter().enumerate() {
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
            kind => is_followed(kind) || matches!(kind, Kind::Alloca | Kind::ValueOpcode),
        };
        match written(statement) {
            Some(Key::Numbered(number)) => next = number.saturating_add(1),
            None if gives_value() => {
                numbers.insert(index, next);
                next = next.saturating_add(1);
            }
            _ => {}
        }
        starts_block = statement.opcode.kind == Kind::TerminatorOpcode
            || matches!(module.text(statement.opcode.span), b"invoke" | b"callbr" | b"catchswitch");
    }
    numbers
}
