//! All that some text of a module needs, step by step.

use super::{Reference, assembly};
use crate::base::diagnostic::Result;
use crate::base::parallel;
use crate::base::span::Span;
use crate::syntax::{Module, Node, Symbol, SymbolId};
use crate::{Map, Set};

/// Reading a node takes about as long as skipping this many bytes.
const NODE_COST: usize = 1024;

/// A walk of the references. It goes through types and groups by itself, and hands each symbol to its
/// caller, who may or may not [`follow`](Self::follow) it.
pub(crate) struct Reach<'m> {
    module: &'m Module<'m>,
    pub symbols: Set<SymbolId>,
    pub nodes: Set<u32>,
    /// Types, comdats and attribute groups.
    pub definitions: Map<Span, Reference<'m>>,
    unread: Vec<Span>,
    symbols_taken: usize,
    nodes_taken: usize,
}

impl<'m> Reach<'m> {
    pub fn new(module: &'m Module<'m>) -> Self {
        let (symbols, nodes, definitions, unread) = Default::default();
        Self { module, symbols, nodes, definitions, unread, symbols_taken: 0, nodes_taken: 0 }
    }

    /// Takes in what `text` names.
    pub fn read(&mut self, text: Span) {
        self.unread.push(text);
    }

    /// Takes in what the module names outside its symbols: in named metadata, assembly and a summary.
    pub fn read_top_level(&mut self) {
        let module = self.module;
        module.named_metadata().for_each(|list| self.read(list.span()));
        let summarized =
            module.summary_entries().filter_map(|it| module.symbol(it.summarized_name()?));
        self.symbols.extend(summarized.chain(assembly::symbols_of_module(module)).map(|it| it.id));
    }

    /// Takes in what `symbol` names, and the rest of its comdat.
    pub fn follow(&mut self, symbol: Symbol<'m>) -> Result<()> {
        self.symbols.extend(self.module.comdat_siblings().get(&symbol.id));
        self.follow_alone(symbol)
    }

    /// As `follow`, for a symbol that has lost its comdat.
    pub fn follow_alone(&mut self, symbol: Symbol<'m>) -> Result<()> {
        for (_, text) in symbol.assembly() {
            self.symbols.extend(assembly::symbols_in(self.module, &text).map(|named| named.id));
        }
        self.add_all(symbol.references())
    }

    pub fn add(&mut self, reference: Reference<'m>) {
        match reference {
            Reference::Symbol(symbol) => _ = self.symbols.insert(symbol.id),
            Reference::Node(id) => _ = self.nodes.insert(id),
            _ => {
                let span = reference.span(self.module);
                self.unread
                    .extend(self.definitions.insert(span, reference).is_none().then_some(span));
            }
        }
    }

    /// Follows all that has been reached, and all that this reaches. It stops once nothing is left to reach.
    pub fn follow_all(&mut self) -> Result<()> {
        let (module, total) = (self.module, self.module.entities().count());
        loop {
            self.read_unread()?;
            let ids = &self.symbols[self.symbols_taken..];
            let nodes = &self.nodes[self.nodes_taken..];
            let reached = self.symbols.len() + self.nodes.len() + self.definitions.len();
            if reached == total || ids.is_empty() && nodes.is_empty() {
                return Ok(());
            }
            let symbols = ids.iter().map(|&id| Symbol::new(module, id));
            let bytes = symbols.clone().map(|symbol| symbol.span().len()).sum::<usize>();
            let threads = parallel::threads_for(bytes + nodes.len() * NODE_COST);
            let wave = symbols.map(Reference::Symbol);
            let wave = Vec::from_iter(wave.chain(nodes.iter().copied().map(Reference::Node)));
            (self.symbols_taken, self.nodes_taken) = (self.symbols.len(), self.nodes.len());
            let shares = wave.chunks(wave.len().div_ceil(parallel::parts_for(threads)));
            for part in parallel::map(shares, threads, |share| Self::named_by(module, share)) {
                let Self { symbols, nodes, definitions, .. } = part?;
                self.symbols.extend(symbols);
                self.nodes.extend(nodes);
                definitions.into_values().for_each(|definition| self.add(definition));
            }
        }
    }

    /// One step from each of `users`.
    fn named_by(module: &'m Module<'m>, users: &[Reference<'m>]) -> Result<Self> {
        let mut named = Self::new(module);
        for &user in users {
            match user {
                Reference::Symbol(symbol) => named.follow(symbol)?,
                node => named.add_all(module.references(node.span(module)))?,
            }
        }
        Ok(named)
    }

    fn add_all(&mut self, mut all: impl Iterator<Item = Result<Reference<'m>>>) -> Result<()> {
        all.try_for_each(|reference| reference.map(|it| self.add(it)))
    }

    fn read_unread(&mut self) -> Result<()> {
        while let Some(text) = self.unread.pop() {
            self.add_all(self.module.references(text))?;
        }
        Ok(())
    }

    /// A symbol that has been reached, through nodes too, and not been handed out before.
    pub fn next_symbol(&mut self) -> Result<Option<Symbol<'m>>> {
        while let Some(node) = self.next_node()? {
            self.read(node.group);
        }
        Ok(self.take_symbol())
    }

    /// As `next_symbol`, but it looks into no node.
    pub fn take_symbol(&mut self) -> Option<Symbol<'m>> {
        let &id = self.symbols.get_index(self.symbols_taken)?;
        self.symbols_taken += 1;
        Some(Symbol::new(self.module, id))
    }

    /// A node that has been reached and not been looked into, for a caller who reads only a part of it.
    pub fn next_node(&mut self) -> Result<Option<Node<'m>>> {
        self.read_unread()?;
        let ids = self.nodes[self.nodes_taken..].iter();
        Ok(ids.inspect(|_| self.nodes_taken += 1).find_map(|&id| self.module.node(id)))
    }

    /// What the module defines, and has not been reached.
    pub fn unreached(&self) -> impl Iterator<Item = Reference<'m>> {
        self.module.entities().filter(|entity| match entity {
            Reference::Symbol(symbol) => !self.symbols.contains(&symbol.id),
            Reference::Node(id) => !self.nodes.contains(id),
            other => !self.definitions.contains_key(&other.span(self.module)),
        })
    }
}

impl Module<'_> {
    /// For each member of a comdat the next, round in a circle: a linker keeps or drops them together.
    fn comdat_siblings(&self) -> &Map<SymbolId, SymbolId> {
        self.comdat_siblings.get_or_init(|| {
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
        })
    }
}
