//! One input of a link.

use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::parts::only_part;
use crate::edit::import::refusal;
use crate::syntax::{Module, Symbol, SymbolId};
use crate::verify::Verifier;
use std::fmt::Display;

/// A symbol among all the inputs: its unit's index, and its own.
pub(super) type Place = (usize, SymbolId);

pub(super) struct Unit<'s> {
    pub name: &'s str,
    pub module: Module<'s>,
}

impl<'s> Unit<'s> {
    pub fn read(name: &'s str, text: &'s [u8]) -> Result<Self> {
        let read = || {
            let part = only_part(text)?;
            let module = Module::parse(part.text()).map_err(|error| part.locate(error))?;
            match Verifier::new().verify_module(&module)?.errors().next() {
                Some(error) => Err(part.locate(error.clone())),
                None => Ok(Self { name, module }),
            }
        };
        read().map_err(|error| error.with_path(name))
    }

    pub fn locate(&self, diagnostic: Diagnostic) -> Diagnostic {
        self.module.locate(diagnostic).with_path(self.name)
    }

    pub fn refuse(&self, symbol: Symbol<'_>, reason: impl Display) -> Diagnostic {
        self.locate(refusal(symbol, reason))
    }

    /// The path and the line of `offset`, for a message about another unit.
    pub fn line(&self, offset: usize) -> String {
        format!("{}:{}", self.name, self.module.line_at(offset))
    }
}

pub(super) fn symbol_at<'m>(units: &'m [Unit<'m>], (unit, id): Place) -> Symbol<'m> {
    Symbol::new(&units[unit].module, id)
}

pub(super) fn line_of(units: &[Unit<'_>], place: Place) -> String {
    units[place.0].line(symbol_at(units, place).span().start())
}

/// Every symbol, in the order of the inputs.
pub(super) fn all_symbols<'m>(units: &'m [Unit<'m>]) -> impl Iterator<Item = (Place, Symbol<'m>)> {
    let of_unit = |(index, unit): (usize, &'m Unit<'m>)| {
        unit.module.symbols().map(move |it| ((index, it.id), it))
    };
    units.iter().enumerate().flat_map(of_unit)
}
