//! Variables with `appending` linkage, whose entries add up.

use super::symbols::Symbols;
use super::unit::{Place, Unit, line_of, symbol_at};
use crate::Map;
use crate::base::diagnostic::Result;
use crate::base::span::Span;
use crate::edit::array::Array;
use crate::syntax::{Linkage, Symbol, Text, Value, ValueForm};

/// One of these that changes.
pub(super) struct Merged<'m> {
    /// Each input's part, which must have the same element type.
    pub parts: Vec<(Place, Array<'m>)>,
    /// The entries that stay, each with its unit.
    pub entries: Vec<(usize, Span)>,
}

/// By the symbol that is to hold the entries.
pub(super) fn merge<'m>(
    units: &'m [Unit<'m>],
    symbols: &Symbols<'m>,
) -> Result<Map<Place, Merged<'m>>> {
    let mut arrays = Map::default();
    let is_appending = |place: &Place| symbol_at(units, *place).linkage() == Linkage::Appending;
    for (name, namesakes) in symbols.names.iter().filter(|(_, it)| is_appending(&it.winner)) {
        let places = Vec::from_iter(namesakes.all.iter().copied().filter(is_appending));
        let is_structors = *name == "llvm.global_ctors" || *name == "llvm.global_dtors";
        let (mut merged, mut is_changed) =
            (Merged { parts: Vec::new(), entries: Vec::new() }, places.len() > 1);
        for &place in &places {
            let (unit, symbol) = (&units[place.0], symbol_at(units, place));
            if qualifiers(symbol)? != qualifiers(symbol_at(units, places[0]))? {
                return Err(unit.refuse(
                    symbol,
                    format_args!("has other qualifiers at {}", line_of(units, places[0])),
                ));
            }
            let array = symbol.as_variable().map_or(Ok(None), Array::read)?;
            let Some(array) = array.filter(|array| array.count_is_right) else {
                if places.len() == 1 {
                    break;
                }
                return Err(
                    unit.refuse(symbol, "must be written as a list of entries to be appended")
                );
            };
            for entry in &array.entries {
                match is_structors && is_initialized_earlier(symbols, place.0, entry)? {
                    true => is_changed = true,
                    false => merged.entries.push((place.0, entry.typed_span())),
                }
            }
            merged.parts.push((place, array));
        }
        arrays.extend(is_changed.then_some((namesakes.winner, merged)));
    }
    Ok(arrays)
}

fn qualifiers(symbol: Symbol<'_>) -> Result<Vec<Text<'_>>> {
    let mut words = Vec::from_iter(symbol.qualifiers()?.iter().map(|word| word.text()));
    words.retain(|word| *word != "dso_local");
    words.sort();
    Ok(words)
}

/// A constructor's third field is the symbol that it sets up, and it goes when that copy does.
fn is_initialized_earlier(symbols: &Symbols<'_>, unit: usize, entry: &Value<'_>) -> Result<bool> {
    let ValueForm::Aggregate(fields) = entry.form()? else { return Ok(false) };
    let key = fields.get(2).and_then(|key| key.without_pointer_casts().symbol());
    Ok(key.is_some_and(|key| {
        symbols.replaced.contains(&(unit, key.id)) || symbols.meaning(unit, key).0 < unit
    }))
}
