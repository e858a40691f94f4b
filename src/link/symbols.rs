//! Decides, by linkage, which input's symbol each visible name means.

use super::comdats::{self, Choice, size_of};
use super::unit::{Place, Unit, all_symbols, line_of, symbol_at};
use crate::base::diagnostic::Result;
use crate::comments::marker::{LineKind, own_lines};
use crate::edit::import::is_visible;
use crate::syntax::{Linkage, Symbol, Text};
use crate::{Map, Set};

pub(super) struct Symbols<'m> {
    pub names: Map<Text<'m>, Namesakes>,
    pub comdats: Map<Text<'m>, Choice<'m>>,
    /// The members of the comdats that another input's copy has replaced.
    pub replaced: Set<Place>,
    /// llgraft's own lines.
    pub own: Map<Place, LineKind>,
}

/// The symbols of one name.
pub(super) struct Namesakes {
    pub winner: Place,
    pub all: Vec<Place>,
}

impl Symbols<'_> {
    /// What `symbol` of the unit `unit` means after the link.
    pub fn meaning(&self, unit: usize, symbol: Symbol<'_>) -> Place {
        let namesakes = is_visible(symbol).then(|| self.names.get(&symbol.name())).flatten();
        namesakes.map_or((unit, symbol.id), |it| it.winner)
    }
}

pub(super) fn resolve<'m>(units: &'m [Unit<'m>], only_needed: bool) -> Result<Symbols<'m>> {
    let (names, replaced, own) = Default::default();
    let mut symbols = Symbols { names, comdats: comdats::choose(units)?, replaced, own };
    for (index, unit) in units.iter().enumerate() {
        symbols
            .own
            .extend(own_lines(&unit.module).iter().map(|line| ((index, line.id), line.kind)));
    }
    for (place, symbol) in all_symbols(units) {
        let choice = symbol.owning_comdat().and_then(|comdat| symbols.comdats.get(&comdat.name()));
        let keeps_all = choice.is_some_and(Choice::keeps_all);
        if choice.is_some_and(|choice| choice.unit != place.0) && !keeps_all {
            symbols.replaced.insert(place);
        }
        if !is_visible(symbol) {
            continue;
        }
        let Some(holder) = symbols.names.get(&symbol.name()).map(|known| known.winner) else {
            symbols.names.insert(symbol.name(), Namesakes { winner: place, all: vec![place] });
            continue;
        };
        let refuse = |reason| {
            units[place.0].refuse(symbol, format_args!("{reason} {}", line_of(units, holder)))
        };
        let old = symbol_at(units, holder);
        let is_generated = |place| matches!(symbols.own.get(&place), Some(LineKind::Generated(_)));
        let is_appending = |it: Symbol<'_>| it.linkage() == Linkage::Appending;
        let wins = match (old.is_definition(), symbol.is_definition()) {
            (true, true) if is_appending(old) != is_appending(symbol) => {
                return Err(refuse("is `appending` only here or only at"));
            }
            // The last one knows the types of all entries. A list of the user's must not become llgraft's.
            (true, true) if is_appending(old) => {
                !symbols.own.contains_key(&place) || symbols.own.contains_key(&holder)
            }
            _ if symbols.replaced.contains(&place) => false,
            _ if symbols.replaced.contains(&holder) => true,
            (true, _) if only_needed || is_generated(holder) && is_generated(place) => false,
            (true, true) if keeps_all && old.owning_comdat().is_some() => {
                return Err(refuse("is in a comdat that keeps every copy, and is also defined at"));
            }
            _ => outranks(symbol, old)?.ok_or_else(|| refuse("is already defined at"))?,
        };
        let namesakes = &mut symbols.names[&symbol.name()];
        namesakes.all.push(place);
        namesakes.winner = if wins { place } else { holder };
    }
    Ok(symbols)
}

/// Whether `new` takes the place of the earlier `old`; `None` if neither may give way.
fn outranks(new: Symbol<'_>, old: Symbol<'_>) -> Result<Option<bool>> {
    let rank = |symbol: Symbol<'_>| match symbol.linkage() {
        Linkage::ExternWeak => 0,
        _ if !symbol.is_definition() => 1,
        Linkage::AvailableExternally => 2,
        Linkage::Linkonce | Linkage::LinkonceOdr => 3,
        Linkage::Weak | Linkage::WeakOdr => 4,
        Linkage::Common => 5,
        _ => 6,
    };
    Ok(match (rank(new), rank(old)) {
        (6, 6) => None,
        (5, 5) => Some(size_of(new)? > size_of(old)?),
        (new, old) => Some(new > old),
    })
}
