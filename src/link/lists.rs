//! Named metadata, whose entries add up.

use super::flags;
use super::symbols::Symbols;
use super::unit::{Place, Unit};
use crate::Map;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::span::Span;
use crate::edit::import::subject_of;
use crate::syntax::{Metadata, MetadataForm, NamedMetadata, Text};

/// How many operands of one entry are compared. Larger entries count as different.
const MOST_COMPARED: usize = 4096;

/// All the definitions of one name. The first is to hold the entries.
pub(super) struct List<'m> {
    pub definitions: Vec<(usize, NamedMetadata<'m>)>,
    pub entries: Vec<Entry>,
}

pub(super) enum Entry {
    /// An input's entry, and the symbol that it says something about.
    Given { unit: usize, span: Span, subject: Option<Place> },
    /// A new tuple.
    Made(Vec<Piece>),
}

pub(super) enum Piece {
    Text(&'static str),
    Source(usize, Span),
}

pub(super) fn merge<'m>(
    units: &'m [Unit<'m>],
    symbols: &Symbols<'m>,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<List<'m>>> {
    let mut by_name = Map::<Text<'m>, Vec<_>>::default();
    for (index, unit) in units.iter().enumerate() {
        unit.module
            .named_metadata()
            .for_each(|it| by_name.entry(it.name()).or_default().push((index, it)));
    }
    let mut lists = Vec::new();
    for (name, definitions) in by_name {
        let mut given = Vec::new();
        for &(unit, definition) in &definitions {
            given.extend(definition.operands()?.into_iter().map(|entry| (unit, entry)));
        }
        let entries = match name == "llvm.module.flags" {
            true => flags::merge(units, symbols, &given, warnings)?,
            false => without_repeats(symbols, &given)?,
        };
        lists.push(List { definitions, entries });
    }
    Ok(lists)
}

/// An entry goes if an earlier input has one like it.
fn without_repeats(symbols: &Symbols<'_>, given: &[(usize, Metadata<'_>)]) -> Result<Vec<Entry>> {
    let (mut entries, mut first_units) = (Vec::new(), Map::default());
    for &(unit, entry) in given {
        if *first_units.entry(identity(symbols, unit, entry)?).or_insert(unit) == unit {
            let subject = subject_of(entry)?.map(|symbol| symbols.meaning(unit, symbol));
            entries.push(Entry::Given { unit, span: entry.span(), subject });
        }
    }
    Ok(entries)
}

/// A string that is equal for metadata of any two inputs only if LLVM would take them for the same.
pub(super) fn identity(
    symbols: &Symbols<'_>,
    unit: usize,
    metadata: Metadata<'_>,
) -> Result<String> {
    let (mut parts, mut unread) = (Vec::new(), vec![metadata]);
    while let Some(next) = unread.pop() {
        parts.push(match next.form()? {
            MetadataForm::Node(node)
                if node.is_tuple() && !node.is_distinct() && parts.len() < MOST_COMPARED =>
            {
                let operands = node.operands()?;
                unread.extend(&operands);
                format!("{{{}", operands.len())
            }
            MetadataForm::Node(node) => format!("{unit}!{}", node.span().start()),
            MetadataForm::String(text) => format!("{text:?}"),
            MetadataForm::Value(value) => {
                match (value.without_pointer_casts().symbol(), value.ty(), value.signed()) {
                    (Some(symbol), ..) => format!("@{:?}", symbols.meaning(unit, symbol)),
                    (_, Some(ty), Some(number)) => format!("{ty} {number}"),
                    // Names mean different things in different inputs.
                    _ if next.text().iter().any(|byte| b"@%".contains(byte)) => {
                        format!("{unit} {next}")
                    }
                    _ => next.to_string(),
                }
            }
            _ => next.to_string(),
        });
    }
    Ok(parts.join(","))
}
