//! Folds a kernel's aliases into its name.

use super::edited;
use crate::Map;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::edit::Editor;
use crate::edit::splice::Rewrite;
use crate::ir::assembly;
use crate::kernel::analysis::listing::kernels_of;
use crate::options::Options;
use crate::passes::rename_symbol;
use crate::syntax::is_symbol_qualifier;
use crate::syntax::{Alias, Function, Module};

pub(super) fn fold<'s>(
    module: &Module<'s>,
    findings: &[&Diagnostic],
    options: &Options,
) -> Result<Rewrite<'s>> {
    let kernels = kernels_of(module, options, &mut Vec::new())?;
    let mut by_kernel = Map::<_, Vec<_>>::default();
    for alias in module.aliases() {
        let target = (*alias).behind_aliases().as_function();
        let kernel = target
            .filter(|it| kernels.binary_search_by_key(&it.index(), |kernel| kernel.id).is_ok());
        kernel.into_iter().for_each(|kernel| by_kernel.entry(kernel).or_default().push(alias));
    }
    let reported =
        findings.iter().filter_map(|finding| module.symbol_at(finding.labels()[0].range().start));
    let reported: crate::Set<_> = reported.collect();
    by_kernel.retain(|_, aliases| aliases.iter().any(|alias| reported.contains(&**alias)));
    // The fix takes names away, which assembly would go on using.
    let held = assembly::all_names(module);
    by_kernel.retain(|kernel, aliases| {
        !aliases
            .iter()
            .map(|alias| **alias)
            .chain([**kernel])
            .any(|it| held.contains_key(&*it.name()))
    });
    edited(module, options, |editor| {
        by_kernel.into_iter().try_for_each(|(kernel, aliases)| fold_into(editor, kernel, &aliases))
    })
}

/// A kernel has one name, so nothing is done if two are public.
fn fold_into(
    editor: &mut Editor<'_, '_>,
    kernel: Function<'_>,
    aliases: &[Alias<'_>],
) -> Result<()> {
    let is_plain = |alias: &Alias<'_>| alias.target().is_ok_and(|target| target.symbol().is_some());
    let (local, public): (Vec<Alias<'_>>, Vec<_>) =
        aliases.iter().partition(|alias| alias.linkage().is_local());
    let heir = match public[..] {
        _ if !aliases.iter().all(is_plain) => return Ok(()),
        [] => None,
        [only] if kernel.linkage().is_local() && only.number().is_none() => Some(only),
        _ => return Ok(()),
    };
    let name = heir.map_or(*kernel, |heir| *heir).reference();
    for alias in local {
        editor.remove(alias)?;
        editor.replace_symbol_uses(alias, &name)?;
    }
    let Some(heir) = heir else { return Ok(()) };
    editor.remove(heir)?;
    rename_symbol(editor, *kernel, &heir.name())?;

    for word in kernel.qualifiers()?.into_iter().filter(|word| is_symbol_qualifier(&word.text())) {
        editor.remove(word)?;
    }
    let linkage = heir.written_linkage()?.0;
    let inherited = heir
        .qualifiers()?
        .into_iter()
        .filter(|word| Some(word.span()) == linkage || is_symbol_qualifier(&word.text()));
    let words = Vec::from_iter(inherited.map(|word| word.to_string())).join(" ");
    let own = kernel.written_linkage()?.0;
    match kernel.qualifiers()?.into_iter().find(|word| Some(word.span()) == own) {
        Some(word) if words.is_empty() => editor.remove(word),
        Some(word) => editor.replace(word, words),
        None => Ok(()),
    }
}
