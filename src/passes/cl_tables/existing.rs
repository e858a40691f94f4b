//! Compares a table with a variable that has its name.

use crate::base::span::Span;
use crate::format::Table;
use crate::syntax::ast::{Operand, Symbol, SymbolKind, ValueForm};
use crate::syntax::{Module, mentions, text};

/// Whether a variable that is not llgraft's has the table's contents, as after `opt`.
pub(super) fn holds(module: &Module<'_>, variable: &Symbol, table: &Table) -> bool {
    let SymbolKind::Variable { ty, value } = variable.kind else { return false };
    let count = || text::unsigned(module.text(module.tokens(ty.inside()).next()?.span));
    let has_count =
        |length: usize| module.text(ty).starts_with(b"[") && count() == Some(length as u64);
    let widened = |words: &[u32]| words.iter().map(|&word| word.into()).collect::<Vec<_>>();
    match table {
        Table::Count(count) => text::unsigned(module.text(value)) == Some((*count).into()),
        Table::Words(words) => {
            has_count(words.len()) && has_numbers(module, value, &widened(words), 1)
        }
        Table::Sizes(sizes) => has_count(sizes.len()) && has_numbers(module, value, sizes, 1),
        Table::Triples(rows) => {
            has_count(rows.len()) && has_numbers(module, value, &widened(rows.as_flattened()), 3)
        }
        Table::Strings(strings) => {
            let found = mentions(module.source, value, b'@').map(|name| {
                module.byte_array(&module.symbols[module.resolve(name.span)?], 1 << 20)
            });
            has_count(strings.len())
                && found.eq(strings.iter().map(|string| Some([string.as_bytes(), b"\0"].concat())))
        }
    }
}

fn has_numbers(module: &Module<'_>, value: Span, numbers: &[u64], row: usize) -> bool {
    if !module.text(value).starts_with(b"[") {
        return numbers.iter().all(|&number| number == 0);
    }
    let Ok(entries) = module.operands(value.inside()) else { return false };
    let matches = |(entry, numbers): (&Operand, &[u64])| match entry {
        Operand::Value { value, .. } if row > 1 && value.form != ValueForm::Integer => {
            has_numbers(module, value.span, numbers, 1)
        }
        _ => row == 1 && module.unsigned_operand(entry) == Some(numbers[0]),
    };
    entries.len() * row == numbers.len() && entries.iter().zip(numbers.chunks(row)).all(matches)
}
