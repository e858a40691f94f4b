//! Finds what of each input is in the result.

use super::appending::Merged;
use super::lists::{Entry, List, Piece};
use super::symbols::Symbols;
use super::unit::{Place, Unit, all_symbols, line_of, symbol_at};
use crate::base::diagnostic::Result;
use crate::ir::Reach;
use crate::ir::assembly;
use crate::syntax::{Linkage, Symbol};
use crate::{Map, Set};

pub(super) struct Live<'m> {
    pub symbols: Set<Place>,
    /// By unit. The first keeps all its nodes, types and groups, whatever is here.
    pub reached: Vec<Reach<'m>>,
}

impl Live<'_> {
    pub fn has_entry(&self, entry: &Entry) -> bool {
        !matches!(entry, Entry::Given { unit: 1.., subject: Some(subject), .. } if !self.symbols.contains(subject))
    }
}

pub(super) fn find<'m>(
    units: &'m [Unit<'m>],
    symbols: &Symbols<'m>,
    arrays: &Map<Place, Merged<'m>>,
    lists: &[List<'m>],
    only_needed: bool,
) -> Result<Live<'m>> {
    let mut reached = Vec::from_iter(units.iter().map(|unit| Reach::new(&unit.module)));
    for (place, symbol) in all_symbols(units) {
        let is_wanted = place.0 == 0 || !only_needed || symbol.linkage() == Linkage::Appending;
        // The first input's numbers must stay without gaps.
        if is_wanted && !symbols.replaced.contains(&place)
            || place.0 == 0 && symbol.number().is_some()
        {
            reached[place.0].symbols.insert(place.1);
        }
    }
    for (unit, reach) in units.iter().zip(&mut reached) {
        reach.symbols.extend(assembly::symbols_of_module(&unit.module).map(|it| it.id));
    }
    arrays.values().flat_map(|it| &it.entries).for_each(|&(unit, span)| reached[unit].read(span));
    let mut entries_about = Map::<_, Vec<_>>::default();
    for entry in lists.iter().flat_map(|list| &list.entries) {
        match entry {
            &Entry::Given { unit: unit @ 1.., span, subject: Some(subject) } => {
                entries_about.entry(subject).or_default().push((unit, span));
            }
            &Entry::Given { unit, span, .. } => reached[unit].read(span),
            Entry::Made(pieces) => {
                for piece in pieces {
                    if let &Piece::Source(unit, span) = piece {
                        reached[unit].read(span);
                    }
                }
            }
        }
    }

    let (mut live, mut unsettled) = (Set::default(), Set::from_iter(0..units.len()));
    while let Some(unit) = unsettled.pop() {
        while let Some(symbol) = reached[unit].next_symbol()? {
            let place = symbols.meaning(unit, symbol);
            if place.0 != unit {
                reached[place.0].symbols.insert(place.1);
                unsettled.insert(place.0);
                continue;
            }
            check(units, symbols, place, symbol)?;
            live.insert(place);
            match symbol.as_variable().filter(|_| arrays.contains_key(&place)) {
                Some(holder) => {
                    let (ty, value) = holder.type_and_value();
                    reached[unit].read(ty);
                    reached[unit]
                        .read(crate::base::span::Span::new(value.end(), holder.span().end()));
                }
                None if symbols.replaced.contains(&place) => reached[unit].follow_alone(symbol)?,
                None => reached[unit].follow(symbol)?,
            }
            for &(unit, span) in entries_about.get(&place).into_iter().flatten() {
                reached[unit].read(span);
                unsettled.insert(unit);
            }
        }
    }
    Ok(Live { symbols: live, reached })
}

/// Refuses a symbol that would not mean in the result what it means in its input.
fn check(
    units: &[Unit<'_>],
    symbols: &Symbols<'_>,
    place: Place,
    symbol: Symbol<'_>,
) -> Result<()> {
    let unit = &units[place.0];
    if symbols.replaced.contains(&place) && !symbol.linkage().is_discardable() {
        return Err(unit
            .refuse(symbol, "is used, and the copy of its comdat that stays does not define it"));
    }
    for target in
        symbol.as_alias().filter(|it| !it.is_ifunc()).into_iter().flat_map(|it| it.named_symbols())
    {
        let meaning = symbols.meaning(place.0, target);
        if meaning.0 < place.0 && symbol_at(units, meaning).is_definition() {
            let reason = format_args!(
                "is an alias of a definition that gives way to {}",
                line_of(units, meaning)
            );
            return Err(unit.refuse(symbol, reason));
        }
    }
    Ok(())
}
