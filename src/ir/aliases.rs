//! What an alias stands for.

use crate::syntax::{Module, Symbol, SymbolId};
use crate::{Map, Set};

impl<'m> Symbol<'m> {
    /// The function or variable that it is, or points into. An ifunc stands for itself, and a cycle
    /// of aliases for one of them.
    pub(crate) fn behind_aliases(self) -> Self {
        if self.as_alias().is_none() {
            return self;
        }
        let module = self.module();
        let ends = module.alias_ends.get_or_init(|| ends_of_aliases(module));
        ends.get(&self.index()).map_or(self, |&end| Self::new(module, end))
    }
}

/// Each alias is read once, however long the chains are.
fn ends_of_aliases(module: &Module<'_>) -> Map<SymbolId, SymbolId> {
    let mut ends = Map::default();
    for alias in module.aliases() {
        let (mut chain, mut at) = (Set::default(), *alias);
        while !ends.contains_key(&at.index()) && chain.insert(at.index()) {
            at = target(at).unwrap_or(at);
        }
        let end = ends.get(&at.index()).copied().unwrap_or(at.index());
        ends.extend(chain.into_iter().map(|link| (link, end)));
    }
    ends
}

fn target(symbol: Symbol<'_>) -> Option<Symbol<'_>> {
    let target = symbol.as_alias().filter(|alias| !alias.is_ifunc())?.target().ok()?;
    symbol.module().symbols_in(target.range()).next()
}
