//! The names that a user may know a kernel by: its own, an alias, or its name in the source.

use crate::Map;
use crate::base::demangle::demangle;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::name::{Name, Quoted, symbol_of};
use crate::kernel::title::without_signature;
use crate::syntax::{Module, Symbol, SymbolId};

/// For each symbol, the aliases that name it directly.
pub(super) fn aliases_by_target(module: &Module<'_>) -> Map<SymbolId, Vec<SymbolId>> {
    let mut by_target = Map::<_, Vec<_>>::default();
    for alias in module.symbols() {
        if let Some(target) = aliased(alias) {
            by_target.entry(target.index()).or_default().push(alias.index());
        }
    }
    by_target
}

fn aliased(symbol: Symbol<'_>) -> Option<Symbol<'_>> {
    let alias = symbol.as_alias().filter(|alias| !alias.is_ifunc())?;
    alias.target().ok()?.without_pointer_casts().symbol()
}

/// The function that `name` means, among those that `is_wanted` takes.
pub(super) fn find<'m>(
    module: &'m Module<'m>,
    name: &Name,
    is_wanted: impl Fn(Symbol<'m>) -> bool,
) -> Result<Option<Symbol<'m>>> {
    // Aliases that form a cycle end nowhere.
    let behind_aliases = |symbol| {
        let chain = std::iter::successors(Some(symbol), |&symbol| aliased(symbol));
        chain.take(module.symbols().len()).last().filter(|&end| is_wanted(end))
    };
    if let Some(exact) = module.symbol(name.as_bytes()).and_then(behind_aliases) {
        return Ok(Some(exact));
    }
    let is_shown_so = |function: &Symbol<'m>| {
        let written = function.name();
        let symbol = symbol_of(&written);
        symbol == name.as_bytes() || demangle(symbol).as_ref() == Some(name)
    };
    only(name, module.symbols().filter(|&symbol| is_wanted(symbol)).filter(is_shown_so))
}

/// The function whose demangled name is `name` and a list of parameters.
pub(super) fn find_by_title<'m>(
    functions: impl Iterator<Item = Symbol<'m>>,
    name: &Name,
) -> Result<Option<Symbol<'m>>> {
    let has_title = |function: &Symbol<'m>| {
        demangle(symbol_of(&function.name()))
            .is_some_and(|full| without_signature(full.as_bytes()) == name.as_bytes())
    };
    only(name, functions.filter(has_title))
}

fn only<'m>(
    name: &Name,
    mut found: impl Iterator<Item = Symbol<'m>>,
) -> Result<Option<Symbol<'m>>> {
    match (found.next(), found.next()) {
        (Some(first), Some(second)) => {
            let message = format!("{} is the name of several functions", Quoted(name.as_bytes()));
            Err(Diagnostic::error("ambiguous-name", message)
                .at(first.name_span(), "of this one")
                .at(second.name_span(), "and of this one")
                .with_help("give the symbol in its place"))
        }
        (only, _) => Ok(only),
    }
}
