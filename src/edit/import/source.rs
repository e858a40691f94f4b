//! What is known of a module that symbols come from.

use super::renaming::Renaming;
use crate::base::diagnostic::Result;
use crate::base::span::Span;
use crate::ir::Reach;
use crate::syntax::{Key, Metadata, Module, Sigil, Symbol, SymbolId, Text};
use crate::{Map, Set};

/// The lists whose entries say more about the symbol that is their first operand.
const ANNOTATIONS: [&str; 3] = ["nvvm.annotations", "opencl.kernels", "genx.kernels"];

pub(super) struct Source<'m> {
    pub module: &'m Module<'m>,
    pub reach: Reach<'m>,
    pub renaming: Renaming,
    /// The symbols that have been copied, and the places of the types that have been settled.
    pub copied: Set<SymbolId>,
    pub types: Set<usize>,
    pub siblings: Map<SymbolId, SymbolId>,
    pub annotations: Map<SymbolId, Vec<(&'static str, Metadata<'m>)>>,
}

impl<'m> Source<'m> {
    pub fn new(module: &'m Module<'m>) -> Result<Self> {
        let mut annotations = Map::<_, Vec<_>>::default();
        for list in module.named_metadata() {
            let Some(name) = ANNOTATIONS.into_iter().find(|name| list.name() == *name) else {
                continue;
            };
            for entry in list.operands()? {
                if let Some(subject) = subject_of(entry)? {
                    annotations.entry(subject.id).or_default().push((name, entry));
                }
            }
        }
        let (renaming, copied, types) = Default::default();
        let (reach, siblings) = (Reach::new(module), module.comdat_siblings());
        Ok(Self { module, reach, renaming, copied, types, siblings, annotations })
    }

    pub fn text(&self, span: Span) -> Result<String> {
        Ok(Text::from(self.renaming.text(self.module, span)?).to_string())
    }

    pub fn name_of(&self, symbol: Symbol<'_>) -> Vec<u8> {
        match self.renaming.symbols.get(&symbol.id) {
            Some(new) => Key::of(new.as_bytes()).into_text().to_vec(),
            None => symbol.name().to_vec(),
        }
    }
}

/// The symbol that an entry of named metadata is about: the first operand of its tuple.
pub(crate) fn subject_of(entry: Metadata<'_>) -> Result<Option<Symbol<'_>>> {
    let first = entry.tuple()?.and_then(|tuple| tuple.operands.first()?.value());
    let mut names =
        first.into_iter().flat_map(|it| entry.module().mentions_in(it.range(), Sigil::Symbol));
    Ok(names.next().and_then(|name| name.symbol()))
}
