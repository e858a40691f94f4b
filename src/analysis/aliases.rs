//! What an alias stands for.

use crate::syntax::Symbol;

pub(crate) fn behind_aliases(symbol: Symbol<'_>) -> Symbol<'_> {
    symbol.behind_aliases()
}
