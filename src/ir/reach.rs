//! All that some text of a module needs, step by step.

use super::Reference;
use crate::base::diagnostic::Result;
use crate::base::span::Span;
use crate::syntax::{Module, Symbol, SymbolId};
use crate::{Map, Set};

/// A walk of the references. It goes through nodes, types and groups by itself, and hands each symbol to
/// its caller, who may or may not [`follow`](Self::follow) it.
pub(crate) struct Reach<'m> {
    module: &'m Module<'m>,
    pub symbols: Set<SymbolId>,
    pub nodes: Set<u32>,
    /// Types, comdats and attribute groups.
    pub definitions: Set<Span>,
    unread: Vec<Span>,
    handed_out: usize,
}

impl<'m> Reach<'m> {
    pub fn new(module: &'m Module<'m>) -> Self {
        let (symbols, nodes, definitions, unread) = Default::default();
        Self { module, symbols, nodes, definitions, unread, handed_out: 0 }
    }

    /// Takes in what `text` names.
    pub fn read(&mut self, text: Span) {
        self.unread.push(text);
    }

    pub fn follow(&mut self, symbol: Symbol<'m>) -> Result<()> {
        self.add(symbol.references())
    }

    /// A symbol that has been reached, and not been handed out before.
    pub fn next_symbol(&mut self) -> Result<Option<Symbol<'m>>> {
        while let Some(text) = self.unread.pop() {
            self.add(self.module.references(text))?;
        }
        let next = self.symbols.get_index(self.handed_out);
        self.handed_out += usize::from(next.is_some());
        Ok(next.map(|&id| Symbol::new(self.module, id)))
    }

    fn add(&mut self, references: impl Iterator<Item = Result<Reference<'m>>>) -> Result<()> {
        for reference in references {
            let mut define = |span| self.definitions.insert(span).then_some(span);
            let new_text = match reference? {
                Reference::Symbol(symbol) => {
                    self.symbols.insert(symbol.id);
                    None
                }
                Reference::Type(ty) => define(ty.span()),
                Reference::Group(group) => define(group.span()),
                Reference::Comdat(comdat) => define(comdat.span()),
                Reference::Node(id) => {
                    self.nodes.insert(id).then(|| Some(self.module.node(id)?.group)).flatten()
                }
            };
            self.unread.extend(new_text);
        }
        Ok(())
    }
}

impl Module<'_> {
    /// For each member of a comdat the next, round in a circle: a linker keeps or drops them together.
    pub(crate) fn comdat_siblings(&self) -> Map<SymbolId, SymbolId> {
        let mut members = Map::<_, Vec<_>>::default();
        for symbol in self.symbols() {
            if let Some(comdat) = symbol.owning_comdat() {
                members.entry(comdat.span()).or_default().push(symbol.id);
            }
        }
        members
            .values()
            .flat_map(|ids| ids.iter().copied().zip(ids.iter().copied().cycle().skip(1)))
            .collect()
    }
}
