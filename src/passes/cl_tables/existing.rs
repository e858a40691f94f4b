//! Compares a table with a variable that has its name.

use crate::format::Table;
use crate::syntax::{Sigil, Symbol, TypeForm, Value, ValueForm};

/// Whether a variable could be this table for some other kernels.
pub(super) fn has_shape(variable: Symbol<'_>, table: &Table) -> bool {
    let form = variable.as_variable().and_then(|it| it.ty().ok()?.form().ok());
    match (table, form) {
        (Table::Count(_), form) => matches!(form, Some(TypeForm::Integer(32))),
        (_, Some(TypeForm::Array { element, .. })) => matches!(
            (table, element.form()),
            (Table::Words(_), Ok(TypeForm::Integer(32)))
                | (Table::Sizes(_), Ok(TypeForm::Integer(64)))
                | (Table::Triples(_), Ok(TypeForm::Array { length: 3, .. }))
                | (Table::Strings(_), Ok(TypeForm::Pointer { .. }))
        ),
        _ => false,
    }
}

/// Whether a variable that has no marker has the table's contents, as after `opt`.
pub(super) fn holds(variable: Symbol<'_>, table: &Table) -> bool {
    let (module, variable) = (variable.module(), variable.as_variable());
    let Some(Ok(Some(value))) = variable.map(|variable| variable.initializer()) else {
        return false;
    };
    let has_count = |count: usize| {
        let form = value.ty().map(|ty| ty.form());
        matches!(form, Some(Ok(TypeForm::Array { length, .. })) if length == count as u64)
    };
    let widened = |words: &[u32]| words.iter().map(|&word| word.into()).collect::<Vec<_>>();
    match table {
        Table::Count(count) => value.unsigned() == Some((*count).into()),
        Table::Words(words) => has_count(words.len()) && has_numbers(value, &widened(words), 1),
        Table::Sizes(sizes) => has_count(sizes.len()) && has_numbers(value, sizes, 1),
        Table::Triples(rows) => {
            has_count(rows.len()) && has_numbers(value, &widened(rows.as_flattened()), 3)
        }
        Table::Strings(strings) => {
            let names = module.mentions_in(value.range(), Sigil::Symbol);
            let found = names.map(|name| name.symbol()?.as_variable()?.bytes(1 << 20));
            has_count(strings.len())
                && found.eq(strings.iter().map(|string| Some([string.as_bytes(), b"\0"].concat())))
        }
    }
}

/// Each element of `array` holds `row` numbers.
fn has_numbers(array: Value<'_>, numbers: &[u64], row: usize) -> bool {
    let matches = |(element, numbers): (&Value<'_>, &[u64])| match row {
        1 => element.unsigned() == Some(numbers[0]),
        _ => has_numbers(*element, numbers, 1),
    };
    match array.form() {
        Ok(ValueForm::Aggregate(elements)) => {
            elements.len() * row == numbers.len()
                && elements.iter().zip(numbers.chunks(row)).all(matches)
        }
        Ok(ValueForm::Zero) => numbers.iter().all(|&number| number == 0),
        _ => false,
    }
}
