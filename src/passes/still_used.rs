//! Refuses a rewrite that would take one of llgraft's globals from under the user's code.

use crate::Map;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::name::Quoted;
use crate::base::span::Span;
use crate::edit::splice::Rewrite;
use crate::format::marker::OwnLine;
use crate::syntax::{Module, Sigil, Symbol, SymbolId};

/// `own` are the lines that `rewrite` may have removed or written anew.
pub(super) fn check(module: &Module<'_>, own: &[OwnLine], rewrite: &Rewrite<'_>) -> Result<()> {
    if own.is_empty() || !rewrite.is_changed() {
        return Ok(());
    }
    let uses = first_uses(module, own);
    if uses.is_empty() {
        return Ok(());
    }
    let text = rewrite.to_vec();
    // An error's place would be one in `text`, which the user never sees.
    let Ok(result) = Module::parse(&text) else { return Ok(()) };
    for (id, place) in uses {
        let old = Symbol::new(module, id);
        let fate = match result.symbol(old.name()) {
            None => "remove",
            Some(new) if pointer_type(new) != pointer_type(old) => "change the type of",
            Some(_) => continue,
        };
        let name = old.name_span();
        let message = format!("cannot {fate} {}, which is still used", Quoted(module.text(name)));
        return Err(Diagnostic::error("still-used", message)
            .at(place, "used here")
            .at(name, "llgraft wrote this")
            .with_help("remove the use, or delete the `; llgraft:generated` comment to make the global yours"));
    }
    Ok(())
}

/// Where each of llgraft's globals is first named, outside its own lines and the used lists.
fn first_uses(module: &Module<'_>, own: &[OwnLine]) -> Map<SymbolId, Span> {
    let lists =
        ["llvm.used", "llvm.compiler.used"].into_iter().filter_map(|name| module.symbol(name));
    let mut skipped: Vec<_> = lists.map(|list| list.range()).collect();
    skipped.extend(own.iter().map(|line| line.span.range()));
    skipped.sort_by_key(|range| range.start);
    skipped.push(module.source.len()..module.source.len());

    let (mut uses, mut start) = (Map::default(), module.whole().start());
    for range in skipped {
        for name in module.mentions_in(start..range.start.max(start), Sigil::Symbol) {
            let id = name.symbol().map(|symbol| symbol.index());
            let is_own = |id: &SymbolId| own.binary_search_by_key(id, |line| line.id).is_ok();
            if let Some(id) = id.filter(|id| is_own(id) && !name.is_definition()) {
                uses.entry(id).or_insert(name.span());
            }
        }
        start = start.max(range.end);
    }
    uses
}

/// What a use spells out: the address space, and with typed pointers the type too.
fn pointer_type(symbol: Symbol<'_>) -> (Option<u32>, Option<String>) {
    let variable = symbol.as_variable().filter(|_| !symbol.module().uses_opaque_pointers(&[]));
    let pointee = variable.and_then(|variable| Some(variable.ty().ok()?.to_string()));
    (symbol.address_space().ok(), pointee)
}
