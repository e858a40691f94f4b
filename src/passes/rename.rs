//! `edit rename`: a symbol, what goes with it, and the strings that a runtime reads its name from.

use super::{Matched, edited};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::name::{Name, Quoted};
use crate::comments::marker::{CL_NAME_SUFFIX, own_lines};
use crate::edit::splice::Rewrite;
use crate::edit::{Editor, quoted};
use crate::embed::companions::COMPANIONS;
use crate::ir::assembly;
use crate::kernel::{GENX_KERNELS, is_offload_entry};
use crate::options::Options;
use crate::syntax::{Input, Module, Sigil, Symbol, Type, TypeForm, Value, ValueForm, Variable};

/// What stands before and after a symbol's name in the names of OpenMP's host-side globals.
const OFFLOAD_NAMES: [(&str, &str); 3] =
    [(".offloading.entry.", ""), (".omp_offloading.entry.", ""), (".", ".region_id")];

/// Renames a function or a variable, with every reference to it and a comdat of its name.
///
/// The globals that go with a kernel follow, llgraft's and OpenMP's, and so do the strings that hold
/// the name for a runtime: in GenX nodes, offload entries and the OpenCL tables. Comments and other
/// strings stay. A module with no such symbol is left as it is; see [`Rewrite::matched`].
///
/// ```
/// let source = b"declare void @old() ; old\n@p = global ptr @old\n";
/// let renamed = llgraft::rename(source, "old", "new", &llgraft::Options::new())?;
/// assert_eq!(renamed.to_vec(), b"declare void @new() ; old\n@p = global ptr @new\n");
/// # Ok::<(), llgraft::Diagnostic>(())
/// ```
///
/// # Errors
/// If `input` is damaged, if `new` is taken or cannot name a global, if `old` is LLVM's or
/// llgraft's own, or if assembly or a ThinLTO summary holds a name that would go.
pub fn rename<'m, 's: 'm>(
    input: impl Into<Input<'m, 's>>,
    old: impl Into<Name>,
    new: impl Into<Name>,
    options: &Options,
) -> Result<Rewrite<'s, Matched>> {
    let (old_name, new_name) = (old.into(), new.into());
    let (old, new) = (old_name.as_bytes(), new_name.as_bytes());
    edited(input.into(), options, |editor, matched| {
        let module = editor.module();
        if old != new {
            check_is_not_held(module, old)?;
        }
        let Some(symbol) = module.symbol(old) else { return Ok(()) };
        matched.0.push(old_name.clone());
        if old.starts_with(b"llvm.")
            || own_lines(module).iter().any(|line| line.id == symbol.index())
        {
            let message =
                format!("{} has its meaning by its name, and cannot be renamed", Quoted(old));
            return Err(Diagnostic::error("invalid-name", message)
                .with_label(symbol.range(), "defined here"));
        }
        if old == new {
            return Ok(());
        }
        rename_symbol(editor, symbol, new)
    })
}

/// Assembly is not parsed, and a summary is made of hashes of names, so neither can follow. Either may
/// name a symbol that only another module declares.
fn check_is_not_held(module: &Module<'_>, old: &[u8]) -> Result<()> {
    let mut names = vec![old.to_vec()];
    names.extend(
        module.symbol(old).into_iter().flat_map(companions).map(|(it, _)| it.name().to_vec()),
    );
    let in_assembly = assembly::all_names(module);
    let in_assembly = names.iter().find_map(|name| {
        Some((
            name,
            *in_assembly.get(name)?,
            "assembly",
            "write the new name in the assembly first",
        ))
    });
    let held = in_assembly.or_else(|| {
        module.summary_entries().find_map(|entry| {
            let held = entry.summarized_name()?;
            let name = names.iter().find(|name| ***name == *held)?;
            Some((
                name,
                entry.span(),
                "the ThinLTO summary",
                "delete the `^` entries, and let LLVM make them anew",
            ))
        })
    });
    held.map_or(Ok(()), |(name, place, holder, help)| {
        let message = format!("{} cannot be renamed, since {holder} names it", Quoted(name));
        Err(Diagnostic::error("still-used", message).at(place, "named here").with_help(help))
    })
}

/// The variables that are named after `symbol`, each with what stands before and after that name.
fn companions(symbol: Symbol<'_>) -> impl Iterator<Item = (Variable<'_>, [&'static [u8]; 2])> {
    let suffixes = COMPANIONS
        .into_iter()
        .chain([CL_NAME_SUFFIX])
        .filter(move |_| symbol.as_function().is_some());
    suffixes.map(|suffix| ("", suffix)).chain(OFFLOAD_NAMES).filter_map(move |(before, after)| {
        let around = [before.as_bytes(), after.as_bytes()];
        Some((symbol.module().variable(around.join(&*symbol.name()))?, around))
    })
}

/// Renames a symbol, its companions, and the strings that hold its name.
pub(crate) fn rename_symbol(
    editor: &mut Editor<'_, '_>,
    symbol: Symbol<'_>,
    new: &[u8],
) -> Result<()> {
    let (module, old) = (editor.module(), &*symbol.name());
    editor.rename(symbol, new)?;
    for (companion, around) in companions(symbol) {
        editor.rename(companion, around.join(new))?;
    }
    rename_in_metadata(editor, old, new)?;
    entry_names(module, old).into_iter().try_for_each(|string| set_string(editor, string, new))
}

/// A GenX kernel's node has its name second, and so has OpenMP's node for a variable.
fn rename_in_metadata(editor: &mut Editor<'_, '_>, old: &[u8], new: &[u8]) -> Result<()> {
    let module = editor.module();
    for node in
        [module.listed_nodes(GENX_KERNELS)?, module.listed_nodes("omp_offload.info")?].concat()
    {
        if let Some(name) =
            node.operands()?.get(1).filter(|name| name.string().is_some_and(|name| *name == *old))
        {
            editor.set_string(*name, new)?;
        }
    }
    Ok(())
}

/// The strings that offload entries point at, and that hold `name`.
fn entry_names<'m>(module: &'m Module<'_>, name: &[u8]) -> Vec<Variable<'m>> {
    let entries = module.variables().filter(is_offload_entry);
    let named = entries.flat_map(|entry| module.mentions_in(entry.range(), Sigil::Symbol));
    let holds_name = |variable: &Variable<'_>| {
        let form = variable.initializer().ok().flatten().map(|value| value.form());
        matches!(form, Some(Ok(ValueForm::Bytes(bytes))) if bytes.strip_suffix(b"\0") == Some(name))
    };
    let mut strings: Vec<_> =
        named.filter_map(|name| name.symbol()?.as_variable()).filter(holds_name).collect();
    strings.sort_by_key(|string| string.index());
    strings.dedup();
    strings
}

fn set_string(editor: &mut Editor<'_, '_>, string: Variable<'_>, text: &[u8]) -> Result<()> {
    let Some(value) = string.initializer()? else { return Ok(()) };
    let ty = format!("[{} x i8]", text.len() + 1);
    editor.replace(value, format!("c{}", quoted(&[text, b"\0"].concat())))?;
    let mut stale = vec![string.ty()?];
    // With typed pointers, each use spells the array's type too.
    let module = editor.module();
    let uses = module
        .mentions(Sigil::Symbol)
        .filter(|name| name.symbol() == Some(*string) && !name.is_definition());
    for user in uses
        .filter(|_| !module.has_opaque_pointers())
        .map(|name| name.enclosing_symbol().ok_or(name))
    {
        let entry = user.ok().and_then(|user| user.as_variable()).filter(is_offload_entry).ok_or_else(|| {
            let message = "the string with the name is used outside an offload entry, so its length cannot change";
            Diagnostic::error("cannot-edit", message).with_label(string.range(), "this string")
        })?;
        if let Some(ValueForm::Aggregate(fields)) =
            entry.initializer()?.map(|value| value.form()).transpose()?
        {
            fields.into_iter().try_for_each(|field| array_types(field, string, &mut stale))?;
        }
    }
    stale.iter().filter_map(Type::range).try_for_each(|range| editor.splice(range, &ty))
}

/// Where the casts and offsets in `value` spell the type of `string`.
fn array_types<'m>(
    mut value: Value<'m>,
    string: Variable<'_>,
    found: &mut Vec<Type<'m>>,
) -> Result<()> {
    let mut stepped_through = None;
    while let ValueForm::Expression(expression) = value.form()?
        && let Some(inner) = expression.operands().next()
    {
        stepped_through = expression.written_type().filter(|_| !expression.opcode().is_cast());
        value = inner;
    }
    if value.symbol() == Some(*string)
        && let Some(TypeForm::Pointer { pointee, .. }) =
            value.ty().map(|ty| ty.form()).transpose()?
    {
        found.extend(pointee.into_iter().chain(stepped_through));
    }
    Ok(())
}
