//! Lists of symbols that take four bytes an entry, since a thousand kernels may each reach a
//! hundred thousand functions.

use crate::base::name::Name;
use crate::syntax::{Key, Module, SymbolId};
use std::fmt;
use std::sync::{Arc, OnceLock};

#[derive(Clone)]
pub(crate) struct SymbolList {
    /// The module's names, each read when a list first holds it.
    names: Arc<[OnceLock<Name>]>,
    ids: Vec<u32>,
}

impl SymbolList {
    /// An empty list. Its clones share their names.
    pub fn new(module: &Module<'_>) -> Self {
        Self { names: module.symbols.iter().map(|_| OnceLock::new()).collect(), ids: Vec::new() }
    }

    pub fn push(&mut self, module: &Module<'_>, id: SymbolId) {
        self.ids.push(id as u32);
        self.names[id].get_or_init(|| {
            let written = module.text(module.symbols[id].name);
            match Key::of(written) {
                Key::Named(name) => Name::from(&*name),
                Key::Numbered(_) => Name::from(written),
            }
        });
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &Name> {
        self.ids.iter().map(|&id| self.names[id as usize].get_or_init(Name::default))
    }
}

impl fmt::Debug for SymbolList {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_list().entries(self.iter()).finish()
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for SymbolList {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}
