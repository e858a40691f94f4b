//! What an alias stands for.

use crate::syntax::{NESTING_LIMIT, Sigil, Symbol};

/// The function or variable that `symbol` is, or points into. An ifunc stands for itself.
pub(crate) fn behind_aliases(symbol: Symbol<'_>) -> Symbol<'_> {
    fn target<'m>(symbol: &Symbol<'m>) -> Option<Symbol<'m>> {
        let target = symbol.as_alias().filter(|alias| !alias.is_ifunc())?.target().ok()?;
        symbol.module().mentions_in(target.range(), Sigil::Symbol).next()?.symbol()
    }
    std::iter::successors(Some(symbol), target).take(NESTING_LIMIT).last().unwrap_or(symbol)
}
