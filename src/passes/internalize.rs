//! `edit internalize`: hides what only the module itself needs.

use super::{Matched, edited};
use crate::base::diagnostic::Result;
use crate::base::pattern::Pattern;
use crate::comments::marker::own_lines;
use crate::edit::Editor;
use crate::edit::splice::Rewrite;
use crate::embed::companions::COMPANIONS;
use crate::embed::format::CL_TABLE_PREFIX;
use crate::ir::assembly;
use crate::kernel::analysis::listing::kernel_functions;
use crate::options::Options;
use crate::syntax::{Input, Linkage, Module, Symbol, Variable};
use crate::{Map, Set};

/// Global and constant memory, on NVPTX and AMDGPU alike.
const HOST_SPACES: [u32; 2] = [1, 4];
/// Shared and private memory.
const UNREACHABLE_SPACES: [u32; 2] = [3, 5];

/// Gives internal linkage to every definition that nothing outside the module needs, so that an
/// optimiser can inline and drop it.
///
/// These stay as they are: kernels and their aliases, members of the used lists, llgraft's globals,
/// variables that a host may look up, whatever matches one of `keep`, and the rest of a comdat that
/// holds any of those. So do `dllexport` and `available_externally` symbols, and those that assembly names.
///
/// A host may look up a variable that is `externally_initialized`, annotated or in a section, and any other
/// that is not `hidden`, unless it is in shared or private memory or is a constant in no address space.
///
/// ```
/// let source = b"define void @helper() { ret void }\ndefine ptx_kernel void @k() { ret void }\n";
/// let output = llgraft::internalize(source, &[], &llgraft::Options::new())?.to_vec();
/// assert!(output.starts_with(b"define internal void @helper() { ret void }\ndefine ptx_kernel"));
/// # Ok::<(), llgraft::Diagnostic>(())
/// ```
///
/// # Errors
/// If `input` is not LLVM IR text, or is damaged.
pub fn internalize<'m, 's: 'm>(
    input: impl Into<Input<'m, 's>>,
    keep: &[Pattern],
    options: &Options,
) -> Result<Rewrite<'s, Matched>> {
    edited(input.into(), options, |editor, _| {
        let module = editor.module();
        let mut needed = needed_outside(module, options)?;
        // An optimiser cannot see these uses.
        needed.extend(assembly::all_names(module).keys().filter_map(|name| module.symbol(name)));
        let mut comdats = Map::<_, Vec<_>>::default();
        let mut hidden = Set::default();
        for symbol in module.symbols() {
            if let Some(comdat) = symbol.comdat()? {
                comdats.entry(comdat.name()).or_default().push(symbol);
            }
            // An `available_externally` body is only a copy of a definition elsewhere.
            let is_own = symbol.is_definition()
                && !matches!(symbol.linkage(), Linkage::AvailableExternally | Linkage::Appending);
            if is_own
                && !needed.contains(&symbol)
                && !is_looked_up(symbol)?
                && !keep.iter().any(|kept| kept.matches(symbol.name()))
            {
                hidden.insert(symbol);
            }
        }
        let mut spared = Set::default();
        for (name, members) in comdats {
            if members.iter().any(|member| !member.linkage().is_local() && !hidden.contains(member))
            {
                spared.extend(members);
            } else if members.iter().any(|member| !member.linkage().is_local()) {
                dissolve(editor, &name, &members)?;
            }
        }
        let mut visible = hidden
            .into_iter()
            .filter(|symbol| !symbol.linkage().is_local() && !spared.contains(symbol));
        visible.try_for_each(|symbol| editor.set_linkage(symbol, Linkage::Internal))
    })
}

/// A linker could drop the comdat for another unit's, whose members this module no longer sees.
fn dissolve(editor: &mut Editor<'_, '_>, name: &[u8], members: &[Symbol<'_>]) -> Result<()> {
    for member in members {
        member.qualifier("comdat")?.map_or(Ok(()), |clause| editor.remove(clause))?;
    }
    editor.module().comdat(name).map_or(Ok(()), |comdat| editor.remove(comdat))
}

/// What hosts and runtimes need.
pub(super) fn needed_outside<'m>(
    module: &'m Module<'_>,
    options: &Options,
) -> Result<Set<Symbol<'m>>> {
    let named_in = |range| module.symbols_in(range);
    let mut needed: Set<Symbol<'_>> =
        kernel_functions(module, options)?.into_iter().map(Into::into).collect();
    for kernel in Vec::from_iter(needed.iter().copied()) {
        needed.extend(
            COMPANIONS
                .iter()
                .filter_map(|suffix| module.symbol([&kernel.name(), suffix.as_bytes()].concat())),
        );
    }
    // An alias may lead to a kernel through other aliases.
    for alias in module.aliases() {
        let target = alias.behind_aliases();
        if target.as_function().is_some() && needed.contains(&target) {
            needed.insert(*alias);
        }
    }
    for list in
        ["llvm.used", "llvm.compiler.used"].into_iter().filter_map(|name| module.symbol(name))
    {
        needed.extend(named_in(list.range()));
    }
    // Textures, surfaces and managed variables are annotated, and so is any kernel that was skipped.
    for node in module.listed_nodes("nvvm.annotations")? {
        let is_entry =
            node.operands()?.iter().any(|key| key.string().is_some_and(|key| key == "kernel"));
        needed.extend(
            named_in(node.range()).filter(|symbol| is_entry || symbol.as_variable().is_some()),
        );
    }
    needed.extend(
        own_lines(module)
            .iter()
            .filter_map(|line| module.symbol_at(Symbol::new(module, line.id).span().start())),
    );
    Ok(needed)
}

fn is_looked_up(symbol: Symbol<'_>) -> Result<bool> {
    let name = symbol.name();
    let is_reserved = name.starts_with(b"llvm.") || name.starts_with(CL_TABLE_PREFIX.as_bytes());
    let is_exported = symbol.qualifier("dllexport")?.is_some();
    Ok(is_reserved || is_exported || symbol.as_variable().map_or(Ok(false), host_may_reach)?)
}

/// Drivers find a variable by its name, unless it is hidden or lies in a GPU's own memory. A constant
/// in no particular address space is the compiler's, as a string or a table is.
fn host_may_reach(variable: Variable<'_>) -> Result<bool> {
    let has = |keyword| variable.qualifier(keyword).map(|found| found.is_some());
    let space = variable.address_space()?;
    if has("externally_initialized")? || has("section")? {
        return Ok(true);
    }
    if has("hidden")? || UNREACHABLE_SPACES.contains(&space) {
        return Ok(false);
    }
    Ok(has("protected")? || !variable.is_constant() || HOST_SPACES.contains(&space))
}
