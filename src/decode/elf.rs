//! Payloads in ELF files.

use super::{Found, ZERO_FILL_LIMIT, is_payload};
use crate::base::diagnostic::{Diagnostic, Result};
use object::{Object, ObjectSection, ObjectSymbol, SymbolKind};
use std::borrow::Cow;

pub(super) fn read(bytes: &[u8], found: &mut Found) -> Result<()> {
    let damaged =
        |error| Diagnostic::error("damaged-file", format!("the ELF file is damaged: {error}"));
    let file = object::File::parse(bytes).map_err(damaged)?;
    // A stripped code object has only the dynamic symbols.
    let table = if file.symbol_table().is_some() { file.symbols() } else { file.dynamic_symbols() };
    let mut symbols = Vec::new();
    for symbol in table.filter(|symbol| {
        !matches!(symbol.kind(), SymbolKind::Text | SymbolKind::Section | SymbolKind::File)
    }) {
        let name = symbol.name_bytes().map_err(damaged)?;
        if let Some(section) = symbol.section_index().filter(|_| is_payload(name)) {
            symbols
                .push((name, contents(&file.section_by_index(section).map_err(damaged)?, &symbol)));
        }
    }
    // A symbol table's order is the linker's whim.
    symbols.sort_by_key(|&(name, _)| name);
    symbols.into_iter().try_for_each(|(name, bytes)| found.add(name, bytes.as_deref()))
}

fn contents<'d>(
    section: &object::Section<'d, '_>,
    symbol: &object::Symbol<'d, '_>,
) -> Option<Cow<'d, [u8]>> {
    let start = usize::try_from(symbol.address().checked_sub(section.address())?).ok()?;
    let size = usize::try_from(symbol.size()).ok()?;
    // A relocatable cubin's zero-filled section has a type of NVIDIA's own in place of NOBITS.
    if section.file_range().is_none() || section.name_bytes().ok()? == b".nv.global" {
        return (size <= ZERO_FILL_LIMIT).then(|| vec![0; size].into());
    }
    Some(section.data().ok()?.get(start..)?.get(..size)?.into())
}
