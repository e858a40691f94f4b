//! Picks one input's copy of each comdat.

use super::unit::Unit;
use crate::Map;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::name::Quoted;
use crate::ir::Layouts;
use crate::syntax::{Comdat, Symbol, Text, Variable};

pub(super) struct Choice<'m> {
    pub unit: usize,
    pub selection: &'m str,
}

impl Choice<'_> {
    pub fn keeps_all(&self) -> bool {
        matches!(self.selection, "nodeduplicate" | "noduplicates")
    }
}

pub(super) fn choose<'m>(units: &'m [Unit<'m>]) -> Result<Map<Text<'m>, Choice<'m>>> {
    let mut choices = Map::<_, Choice<'_>>::default();
    for (index, unit) in units.iter().enumerate() {
        for comdat in unit.module.comdats() {
            let own = Choice { unit: index, selection: comdat.selection() };
            let Some(choice) = choices.get_mut(&comdat.name()) else {
                choices.insert(comdat.name(), own);
                continue;
            };
            let earlier = &units[choice.unit];
            let refuse = |reason: &str| {
                let message =
                    format!("the comdat {} {reason} {}", Quoted(&comdat.name()), earlier.name);
                unit.locate(Diagnostic::error("cannot-link", message).at(comdat.span(), "here"))
            };
            match (choice.selection, own.selection) {
                ("any", "largest") | ("largest", "any") => choice.selection = "largest",
                (first, second) if first != second => {
                    return Err(refuse("has another selection kind in"));
                }
                _ => {}
            }
            if choice.selection == "any" || choice.keeps_all() {
                continue;
            }
            let Some((old, new)) = leader(earlier, comdat).zip(leader(unit, comdat)) else {
                return Err(refuse("needs a variable of its name, here and in"));
            };
            let value =
                |it: Variable<'m>| Ok::<_, Diagnostic>(it.initializer()?.map(|it| it.text()));
            let (old_size, new_size) = (size_of(*old)?, size_of(*new)?);
            match choice.selection {
                "largest" if new_size > old_size => choice.unit = index,
                "samesize" | "exactmatch" if new_size != old_size => {
                    return Err(refuse("has another size in"));
                }
                "exactmatch" if value(old)? != value(new)? => {
                    return Err(refuse("has other contents in"));
                }
                _ => {}
            }
        }
    }
    Ok(choices)
}

fn leader<'m>(unit: &'m Unit<'m>, comdat: Comdat<'_>) -> Option<Variable<'m>> {
    unit.module.symbol(comdat.name())?.behind_aliases().as_variable()
}

/// The bytes of a variable, if it has a size.
pub(super) fn size_of(symbol: Symbol<'_>) -> Result<Option<u64>> {
    let Some(variable) = symbol.as_variable() else { return Ok(None) };
    Ok(Layouts::of_module(symbol.module())?.size_at(variable.type_and_value().0))
}
