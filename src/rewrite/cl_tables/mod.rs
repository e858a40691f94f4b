//! Writes the OpenCL tables as IR, into a module or as one of their own.

use super::graft::{Graft, name_taken};
use super::new_lines::{NewLines, Note, Style, write_array_type, write_bytes};
use crate::Set;
use crate::analysis::kernels_with_memory;
use crate::diagnostic::{Diagnostic, Result, located};
use crate::format::{self, CL_TABLE_PREFIX, Table};
use crate::kernel::{Kernel, Mark, OPENCL_KERNELS};
use crate::listing::kernels_of;
use crate::marker::{CL_NAME_SUFFIX, LineKind, own_lines};
use crate::name::Name;
use crate::options::{Emit, Keep, Options};
use crate::span::Span;
use crate::syntax::ast::{Operand, Symbol, SymbolKind, ValueForm};
use crate::syntax::{Module, mentions, text};
use crate::target::Family;

const KIND: LineKind = LineKind::Generated(Emit::ClTables);

/// The OpenCL tables as a module of their own.
#[derive(Clone, Debug, fieldwork::Fieldwork)]
#[fieldwork(get(doc_template = "{}"))]
pub struct ClTables {
    /// The module's text.
    text: String,
    /// The kernels, in the order of the tables.
    kernels: Vec<Name>,
    /// What was skipped, or could not be determined.
    warnings: Vec<Diagnostic>,
}

/// The 14 `_cl_kernel_*` tables of SnuCL-style runtimes, as a module with no triple.
///
/// It uses opaque pointers if `source` does.
///
/// # Errors
/// If `source` is not LLVM IR text, or is damaged.
pub fn cl_tables(source: &[u8], options: &Options) -> Result<ClTables> {
    let ((text, kernels), warnings) = located(source, |warnings| {
        let module = Module::parse(source)?;
        let marked = kernels_of(&module, options, warnings)?;
        let kernels =
            in_table_order(&module, kernels_with_memory(&module, &marked, options, warnings)?)?;
        let mut lines = NewLines::new(Style::new(&module, Family::Other, b"\n"));
        lines
            .text
            .extend(b"; ModuleID = 'cl_kernel_info'\nsource_filename = \"cl_kernel_info\"\n\n");
        let mut writer =
            Writer { lines: &mut lines, is_opaque: module.uses_opaque_pointers(&[]), list: None };
        for (name, table) in &format::cl_tables(&kernels) {
            writer.table(name, table, &kernels, |_| false);
        }
        Ok((
            String::from_utf8_lossy(&lines.text).into_owned(),
            kernels.into_iter().map(|kernel| kernel.name).collect(),
        ))
    })?;
    Ok(ClTables { text, kernels, warnings })
}

/// Makes a module's own tables agree with the kernels that it has now. Its other lines stay.
pub(crate) fn refresh_cl_tables(source: &[u8], options: &Options) -> Result<Vec<u8>> {
    let module = Module::parse(source)?;
    let warnings = &mut Vec::new();
    let marked = kernels_of(&module, options, warnings)?;
    let mut graft = Graft::new(&module, own_lines(&module), options, |line| line.kind == KIND);
    graft.note_kernels(&marked);
    add(
        &mut graft,
        kernels_with_memory(&module, &marked, options, warnings)?,
        options.keep,
        warnings,
    )?;
    Ok(graft.finish()?.apply(source).to_vec())
}

pub(super) fn add(
    graft: &mut Graft<'_, '_>,
    kernels: Vec<Kernel>,
    keep: Keep,
    warnings: &mut Vec<Diagnostic>,
) -> Result<()> {
    let module = graft.module;
    let (kernels, mut lines) = (in_table_order(module, kernels)?, NewLines::new(graft.style));
    let mut writer =
        Writer { lines: &mut lines, is_opaque: graft.uses_opaque_pointers(), list: Some(keep) };
    for (name, table) in &format::cl_tables(&kernels) {
        match graft.holder_of(format!("{CL_TABLE_PREFIX}{name}").as_bytes()) {
            Some(holder) if holds(module, holder, table) => {}
            Some(holder) => warnings.push(name_taken(module, holder.name)),
            None => writer.table(name, table, &kernels, |name| graft.holder_of(name).is_some()),
        }
    }
    graft.add(lines);
    Ok(())
}

/// The kernels in the order of `!opencl.kernels`, and then the rest in file order.
fn in_table_order(module: &Module<'_>, mut kernels: Vec<Kernel>) -> Result<Vec<Kernel>> {
    let listed: Set<_> =
        module.listed_functions(OPENCL_KERNELS)?.iter().map(|entry| entry.0).collect();
    kernels.sort_by_key(|kernel| listed.get_index_of(&kernel.id).unwrap_or(usize::MAX));
    Ok(kernels)
}

struct Writer<'a> {
    lines: &'a mut NewLines,
    is_opaque: bool,
    /// `None` in a module of their own, where the lines carry no marker either.
    list: Option<Keep>,
}

impl Writer<'_> {
    fn table(
        &mut self,
        name: &str,
        table: &Table,
        kernels: &[Kernel],
        is_taken: impl Fn(&[u8]) -> bool,
    ) {
        let pointer = if self.is_opaque { "ptr" } else { "i8*" };
        let or_zero =
            |is_zero: bool, text: String| if is_zero { "zeroinitializer".into() } else { text };
        let list = |items: Vec<String>| format!("[{}]", items.join(", "));
        let numbers = |ty, values: &[u64]| {
            or_zero(
                values.iter().all(|&value| value == 0),
                list(values.iter().map(|value| format!("{ty} {value}")).collect()),
            )
        };
        let words = |values: &[u32]| {
            numbers("i32", &values.iter().map(|&value| value.into()).collect::<Vec<_>>())
        };
        let (ty, value) = match table {
            Table::Count(count) => ("i32".into(), format!("{count}, align 4")),
            Table::Words(values) => (format!("[{} x i32]", values.len()), words(values)),
            Table::Sizes(values) => (format!("[{} x i64]", values.len()), numbers("i64", values)),
            Table::Triples(rows) => {
                let text =
                    list(rows.iter().map(|row| format!("[3 x i32] {}", words(row))).collect());
                (
                    format!("[{} x [3 x i32]]", rows.len()),
                    or_zero(rows.iter().all(|row| *row == [0; 3]), text),
                )
            }
            Table::Strings(strings) => {
                let entries = strings.iter().enumerate().map(|(index, string)| {
                    // The line that holds a kernel's name also records whether it was forced.
                    let kernel = kernels.get(index).filter(|_| name == "names");
                    let mut symbol = match kernel {
                        Some(kernel) => {
                            [kernel.name.as_bytes(), CL_NAME_SUFFIX.as_bytes()].concat()
                        }
                        None => format!("{CL_TABLE_PREFIX}{name}_{index}").into_bytes(),
                    };
                    while is_taken(&symbol) {
                        symbol.push(b'_');
                    }
                    self.string(
                        &symbol,
                        string,
                        kernel.is_some_and(|kernel| kernel.marks.contains(&Mark::Forced)),
                    )
                });
                (
                    format!("[{} x {pointer}]", strings.len()),
                    or_zero(strings.is_empty(), list(entries.collect())),
                )
            }
        };
        let symbol =
            self.lines.append(|out| out.extend(format!("@{CL_TABLE_PREFIX}{name}").bytes()));
        self.lines.text.extend(
            if matches!(table, Table::Strings(_)) { " = global " } else { " = constant " }.bytes(),
        );
        let ty = self.lines.append(|out| out.extend(ty.bytes()));
        self.lines.text.extend(format!(" {value}").bytes());
        self.end_line(false);
        self.lines.list(self.list.unwrap_or(Keep::None), symbol, ty, 0);
    }

    /// Defines the string, and returns the table's entry for it.
    fn string(&mut self, symbol: &[u8], string: &Name, is_forced: bool) -> String {
        let bytes = [string.as_bytes(), b"\0"].concat();
        let name = self.lines.append(|out| text::write_name(out, b'@', symbol));
        self.lines.text.extend(b" = private unnamed_addr constant ");
        let ty = self.lines.append(|out| write_array_type(out, bytes.len(), "i8"));
        write_bytes(&mut self.lines.text, &bytes);
        self.lines.text.extend(b", align 1");
        self.end_line(is_forced);
        let [name, ty] = [name, ty].map(|range| String::from_utf8_lossy(&self.lines.text[range]));
        // A bitcast reads the same in every LLVM; `getelementptr` changed its spelling in 3.7.
        if self.is_opaque {
            format!("ptr {name}")
        } else {
            format!("i8* bitcast ({ty}* {name} to i8*)")
        }
    }

    fn end_line(&mut self, is_forced: bool) {
        match self.list {
            Some(_) => self.lines.end_line(&Note { kind: KIND, is_forced, for_people: &[] }),
            None => self.lines.text.push(b'\n'),
        }
    }
}

/// Whether a variable that is not llgraft's has the table's contents, as after `opt`.
fn holds(module: &Module<'_>, variable: &Symbol, table: &Table) -> bool {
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
