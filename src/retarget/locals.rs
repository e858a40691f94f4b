//! The names of one function's values: fresh ones, and numbers without gaps.

use super::lowering::Lowering;
use crate::Map;
use crate::llvm::since;
use crate::syntax::{Body, Local};
use std::fmt::{self, Display};
use std::rc::Rc;

#[derive(Default)]
pub(super) struct Locals {
    /// The unnamed values whose numbers change.
    numbers: Map<u64, u64>,
    /// By a parameter's index: the type that it now has, and the `i8*` that stands for it.
    pub parameters: Map<usize, (Rc<str>, Fresh)>,
    /// By an instruction's index: the pointer that it gives before that is cast to `i8*`, with its type.
    pub results: Vec<Option<(Rc<str>, Fresh)>>,
    next_fresh: u32,
}

/// A name that the function does not have.
#[derive(Clone, Copy)]
pub(super) struct Fresh(u32);

impl Display for Fresh {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("%t.")?;
        formatter.write_str(itoa::Buffer::new().format(self.0))
    }
}

/// How the output refers to a value.
#[derive(Clone, Copy)]
pub(super) enum LocalName<'b> {
    Same(Local<'b>),
    Renumbered(u64),
    Fresh(Fresh),
}

impl Display for LocalName<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Same(local) => match (local.number(), local.name_range()) {
                (Some(number), _) => Self::Renumbered(number).fmt(formatter),
                (None, Some(name)) if local.as_block().is_none() => {
                    crate::syntax::Text::from(&local.body().module().source()[name]).fmt(formatter)
                }
                _ => local.fmt(formatter),
            },
            Self::Renumbered(number) => {
                formatter.write_str("%")?;
                formatter.write_str(itoa::Buffer::new().format(*number))
            }
            Self::Fresh(fresh) => fresh.fmt(formatter),
        }
    }
}

/// The new number of each unnamed value that must have another, if no gap is to be left.
pub(super) fn dense_numbers(body: &Body<'_>) -> Map<u64, u64> {
    body.locals()
        .filter_map(|local| local.number())
        .zip(0..)
        .filter(|(old, new)| old != new)
        .collect()
}

impl Locals {
    pub fn has_new_numbers(&self) -> bool {
        !self.numbers.is_empty()
    }

    pub fn has_new_names(&self) -> bool {
        !self.numbers.is_empty() || !self.parameters.is_empty()
    }

    pub fn fresh(&mut self, body: &Body<'_>) -> Fresh {
        loop {
            let (fresh, mut name) = (Fresh(self.next_fresh), *b"t.0000000000");
            self.next_fresh += 1;
            let mut buffer = itoa::Buffer::new();
            let digits = buffer.format(fresh.0).as_bytes();
            name[2..2 + digits.len()].copy_from_slice(digits);
            if body.local(&name[..2 + digits.len()]).is_none() {
                return fresh;
            }
        }
    }

    /// The name that its definition has.
    pub fn defined_name<'b>(&self, local: Local<'b>) -> LocalName<'b> {
        let number = self.has_new_numbers().then(|| self.numbers.get(&local.number()?)).flatten();
        number.map_or(LocalName::Same(local), |&number| LocalName::Renumbered(number))
    }

    /// The name of the value that has the type which uses expect.
    pub fn used_name<'b>(&self, local: Local<'b>) -> LocalName<'b> {
        match local.as_parameter().and_then(|parameter| self.parameters.get(&parameter.index())) {
            Some(&(_, stand_in)) => LocalName::Fresh(stand_in),
            None => self.defined_name(local),
        }
    }

    /// The name of `local` as a pointer of the type `wanted`, if there is one already.
    pub fn typed_name<'b>(&self, local: Local<'b>, wanted: &str) -> Option<LocalName<'b>> {
        if let Some(parameter) = local.as_parameter() {
            let (ty, _) = self.parameters.get(&parameter.index())?;
            return (**ty == *wanted).then(|| self.defined_name(local));
        }
        let (ty, fresh) = self.results.get(local.as_instruction()?.index())?.as_ref()?;
        (**ty == *wanted).then_some(LocalName::Fresh(*fresh))
    }
}

impl Lowering<'_> {
    /// Starts on a function, and rewrites the numbers of its parameters.
    pub fn enter(&mut self, body: &Body<'_>) {
        let consumer = &self.survey.consumer;
        self.locals.numbers = if consumer.reads(since::LOCAL_NUMBERING_GAPS) {
            Map::default()
        } else {
            dense_numbers(body)
        };
        self.locals.parameters.clear();
        self.locals.results.clear();
        self.locals.results.resize(body.instructions().len(), None);
        self.locals.next_fresh = 0;

        // LLVM 14 does not count a parameter that has no number written, so all or none must have one.
        let unnamed = || body.parameters().filter(|parameter| parameter.number().is_some());
        let is_in_order = |parameter: Local<'_>| {
            parameter.name_range().is_some()
                && matches!(self.locals.defined_name(parameter), LocalName::Same(_))
        };
        let keeps_numbers = consumer.reads(since::LOCAL_NUMBERING_GAPS)
            || consumer.reads(since::NUMBERED_PARAMETERS) && unnamed().all(is_in_order);
        if !keeps_numbers {
            unnamed()
                .filter_map(|parameter| parameter.name_range())
                .for_each(|name| self.patch.remove(name));
        }
    }

    /// Rewrites the number of a block.
    pub fn label(&mut self, block: Local<'_>) {
        let Some((old, label)) = block.number().zip(block.name_range()) else { return };
        let number = self.locals.numbers.get(&old).copied().unwrap_or(old);
        if !self.survey.consumer.reads(since::NUMBERED_LABELS) {
            self.patch
                .replace_by_comment(label.start..label.end + ":".len(), format_args!("{number}:"));
        } else if number != old {
            self.patch.replace(label, number);
        }
    }
}
