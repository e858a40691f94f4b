//! Writes the OpenCL tables as IR, into a module or as one of their own.

mod existing;
mod writer;

use super::format::{self, CL_TABLE_PREFIX};
use super::graft::{Graft, name_taken};
use super::new_lines::{NewLines, Style};
use crate::Set;
use crate::base::diagnostic::{Diagnostic, Result, located};
use crate::base::name::Name;
use crate::base::parts::only_part;
use crate::comments::marker::{LineKind, own_lines};
use crate::edit::Keep;
use crate::kernel::analysis::kernels_with_memory;
use crate::kernel::analysis::listing::kernels_of;
use crate::kernel::{Kernel, OPENCL_KERNELS};
use crate::options::{Emit, Options};
use crate::syntax::{Module, Sigil, Symbol};
use crate::target::Family;
use existing::{has_shape, holds};
use writer::Writer;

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
/// ```
/// let source = b"define spir_kernel void @k(i32 %n) { ret void }";
/// let tables = llgraft::embed::cl_tables(source, &llgraft::Options::new())?;
/// assert!(tables.text().contains("@_cl_kernel_names"));
/// # Ok::<(), llgraft::Diagnostic>(())
/// ```
///
/// # Errors
/// If `source` is not one module of LLVM IR text, or is damaged.
///
/// # Beside MxPA's pass
/// That gives a local size of 0, sums alignments for the private size, and keeps only the last attribute; llgraft gives the
/// real values. A missing string is empty, a missing address qualifier comes from the parameter's type, and with no kernels
/// or no arguments the arrays are empty.
pub fn cl_tables(source: &[u8], options: &Options) -> Result<ClTables> {
    let part = only_part(source)?;
    let source = part.text();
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
    })
    .map_err(|error| part.locate(error))?;
    let warnings = warnings.into_iter().map(|warning| part.locate(warning)).collect();
    Ok(ClTables { text, kernels, warnings })
}

/// Makes a module's own tables agree with the kernels that it has now. Its other lines stay.
pub(crate) fn refresh_cl_tables(source: &[u8], options: &Options) -> Result<Vec<u8>> {
    let module = Module::parse(source)?;
    let warnings = &mut Vec::new();
    let marked = kernels_of(&module, options, warnings)?;
    let mut graft = Graft::new(&module, own_lines(&module), options, |line| line.kind == KIND);
    graft.note_kernels(&marked);
    add(&mut graft, kernels_with_memory(&module, &marked, options, warnings)?, options.keep)?;
    Ok(graft.finish()?.to_vec())
}

pub(super) fn add(graft: &mut Graft<'_, '_>, kernels: Vec<Kernel>, keep: Keep) -> Result<()> {
    let module = graft.module;
    let (kernels, mut lines) = (in_table_order(module, kernels)?, NewLines::new(graft.style));
    let mut writer =
        Writer { lines: &mut lines, is_opaque: graft.uses_opaque_pointers(), list: Some(keep) };
    let mut stale = Vec::new();
    // A table that lost its marker may name strings that have theirs, and so are about to go.
    let keeps_strings = |table: Symbol<'_>| {
        let mut named =
            module.mentions_in(table.range(), Sigil::Symbol).filter_map(|it| it.symbol());
        named.all(|string| graft.survivor(string.index()).is_some())
    };
    for (name, table) in &format::cl_tables(&kernels) {
        match graft.holder_of(format!("{CL_TABLE_PREFIX}{name}").as_bytes()) {
            Some(holder) if !holder.is_definition() || !has_shape(holder, table) => {
                return Err(name_taken(holder));
            }
            Some(holder) if holds(holder, table) && keeps_strings(holder) => continue,
            holder => stale.extend(holder.map(|holder| (holder.index(), Emit::ClTables))),
        }
        writer.table(name, table, &kernels, |name| graft.holder_of(name).is_some());
    }
    graft.take_back(&stale);
    graft.add(lines);
    Ok(())
}

/// The kernels in the order of `!opencl.kernels`, and then the rest in file order.
fn in_table_order(module: &Module<'_>, mut kernels: Vec<Kernel>) -> Result<Vec<Kernel>> {
    let listed: Set<_> =
        module.listed_functions(OPENCL_KERNELS)?.iter().map(|entry| entry.0.id).collect();
    kernels.sort_by_key(|kernel| listed.get_index_of(&kernel.id).unwrap_or(usize::MAX));
    Ok(kernels)
}
