//! Payloads in ELF files.

use crate::base::diagnostic::{Diagnostic, Result};
use crate::embed::decode::{Found, ZERO_FILL_LIMIT, is_payload};
use object::elf::{self, DynamicTag};
use object::read::elf::{
    Dyn, ElfFile, ElfFile64, FileHeader, GnuHashTable, HashTable, ProgramHeader, SectionHeader, Sym,
};
use object::{Object, ObjectSection, ObjectSymbol, ReadRef, StringTable, SymbolKind};
use std::borrow::Cow;
use std::collections::BTreeMap;

pub(super) const MAGIC: &[u8] = b"\x7FELF";

/// By name, since a symbol table's order is the linker's whim. `None` if the bytes are unreadable.
type Payloads<'d> = BTreeMap<&'d [u8], Option<Cow<'d, [u8]>>>;

pub(super) fn damaged(error: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::error("damaged-file", format!("the ELF file is damaged: {error}"))
}

/// Whether `bytes` starts with the header of a cubin or an AMDGPU code object.
pub(super) fn is_for_gpu(bytes: &[u8]) -> bool {
    let machine = |header: &elf::FileHeader64<object::Endianness>| {
        Some(header.e_machine(header.endian().ok()?))
    };
    let machine = elf::FileHeader64::parse(bytes).ok().and_then(machine);
    matches!(machine, Some(elf::EM_CUDA | elf::EM_AMDGPU))
}

/// The size of the cubin or code object that `bytes` starts with, if all of one is there.
pub(super) fn size_if_for_gpu(bytes: &[u8]) -> Option<usize> {
    is_for_gpu(bytes).then_some(())?;
    let file = ElfFile64::<object::Endianness>::parse(bytes).ok()?;
    let (header, endian) = (file.elf_header(), file.endian());
    let sections = file.elf_section_table().iter().as_slice();
    let segments = file.elf_program_headers();
    let tables = [
        (header.e_shoff(endian), size_of_val(sections) as u64),
        (header.e_phoff(endian), size_of_val(segments) as u64),
    ];
    let ranges = (sections.iter().filter_map(|section| section.file_range(endian)))
        .chain(segments.iter().map(|segment| segment.file_range(endian)))
        .chain(tables);
    let end = ranges.map(|(start, size)| start.saturating_add(size)).max()?;
    usize::try_from(end).ok().filter(|end| (size_of_val(header)..=bytes.len()).contains(end))
}

pub(super) fn read(file: &object::File<'_>, found: &mut Found) -> Result<()> {
    let payloads = match file {
        _ if file.sections().next().is_some() => by_sections(file).map_err(damaged)?,
        object::File::Elf32(file) => by_segments(file)?,
        object::File::Elf64(file) => by_segments(file)?,
        _ => Payloads::new(),
    };
    payloads.into_iter().try_for_each(|(name, bytes)| found.add(name, bytes.as_deref()))
}

/// `strip` can leave a payload in either table.
fn by_sections<'d>(file: &object::File<'d>) -> object::Result<Payloads<'d>> {
    let mut payloads = Payloads::new();
    for symbol in file.dynamic_symbols().chain(file.symbols()) {
        if matches!(symbol.kind(), SymbolKind::Text | SymbolKind::Section | SymbolKind::File) {
            continue;
        }
        let name = symbol.name_bytes()?;
        if let Some(section) = symbol.section_index().filter(|_| is_payload(name)) {
            payloads.insert(name, contents(&file.section_by_index(section)?, &symbol));
        }
    }
    Ok(payloads)
}

fn contents<'d>(
    section: &object::Section<'d, '_>,
    symbol: &object::Symbol<'d, '_>,
) -> Option<Cow<'d, [u8]>> {
    let start = usize::try_from(symbol.address().checked_sub(section.address())?).ok()?;
    let size = usize::try_from(symbol.size()).ok()?;
    // A relocatable cubin's zero-filled section has a type of NVIDIA's own in place of NOBITS.
    if section.file_range().is_none() || section.name_bytes().ok()? == b".nv.global" {
        return zeros(size);
    }
    Some(section.data().ok()?.get(start..)?.get(..size)?.into())
}

fn zeros<'d>(size: usize) -> Option<Cow<'d, [u8]>> {
    (size <= ZERO_FILL_LIMIT).then(|| vec![0; size].into())
}

/// With no section headers, the dynamic symbols are found as a loader finds them.
fn by_segments<'d, Elf: FileHeader>(file: &ElfFile<'d, Elf>) -> Result<Payloads<'d>> {
    let endian = file.endian();
    let mut segments = file.elf_program_headers().iter();
    let dynamic = segments.find_map(|segment| segment.dynamic(endian, file.data()).transpose());
    let Some(dynamic) = dynamic.transpose().map_err(damaged)? else { return Ok(Payloads::new()) };
    let table = |tag: DynamicTag| {
        let entry = dynamic.iter().find(|entry| entry.d_tag(endian) == tag)?;
        loaded_from(file, entry.d_val(endian).into())
    };
    let count = match (table(elf::DT_HASH), table(elf::DT_GNU_HASH)) {
        (Some(hash), _) => {
            HashTable::<Elf>::parse(endian, hash).map_err(damaged)?.symbol_table_length()
        }
        // A GNU table has no length if no symbol is exported.
        (None, Some(hash)) => (GnuHashTable::<Elf>::parse(endian, hash).map_err(damaged)?)
            .symbol_table_length(endian)
            .unwrap_or(0),
        (None, None) => return Err(damaged("it has neither section headers nor a hash table")),
    };
    let symbols = table(elf::DT_SYMTAB)
        .and_then(|bytes| bytes.read_slice_at::<Elf::Sym>(0, count as usize).ok());
    let (symbols, names) = (symbols.zip(table(elf::DT_STRTAB)))
        .ok_or_else(|| damaged("its dynamic symbols lie outside it"))?;
    let names: StringTable<'d> = StringTable::new(names);

    let mut payloads = Payloads::new();
    for symbol in symbols {
        let name = symbol.name(endian, names).map_err(damaged)?;
        if is_payload(name) && !symbol.is_undefined(endian) && symbol.st_type() != elf::STT_FUNC {
            let size = usize::try_from(symbol.st_size(endian).into()).unwrap_or(usize::MAX);
            payloads.insert(name, loaded(file, symbol.st_value(endian).into(), size));
        }
    }
    Ok(payloads)
}

/// The file's bytes from `address` to the end of its segment. None are left in a zero-filled tail.
fn loaded_from<'d, Elf: FileHeader>(file: &ElfFile<'d, Elf>, address: u64) -> Option<&'d [u8]> {
    let endian = file.endian();
    let is_loaded = |segment: &&Elf::ProgramHeader| segment.p_type(endian) == elf::PT_LOAD;
    file.elf_program_headers().iter().filter(is_loaded).find_map(|segment| {
        let offset = address.checked_sub(segment.p_vaddr(endian).into())?;
        (offset < segment.p_memsz(endian).into()).then_some(())?;
        let bytes = segment.data(endian, file.data()).ok()?;
        Some(bytes.get(usize::try_from(offset).ok()?..).unwrap_or_default())
    })
}

fn loaded<'d, Elf: FileHeader>(
    file: &ElfFile<'d, Elf>,
    address: u64,
    size: usize,
) -> Option<Cow<'d, [u8]>> {
    // An empty payload may stand just past its segment.
    let bytes = if size == 0 { &[] } else { loaded_from(file, address)? };
    if bytes.is_empty() { zeros(size) } else { bytes.get(..size).map(Cow::from) }
}
