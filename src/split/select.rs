//! Finds the entities that the module of some kernels needs.

use super::Splitter;
use super::debug_lists::{DebugList, DebugLists};
use super::lists::EntryId;
use crate::Set;
use crate::base::diagnostic::Result;
use crate::base::span::Span;
use crate::embed::companions::COMPANIONS;
use crate::ir::Reach;
use crate::syntax::{Node, Symbol, SymbolId};

pub(super) struct Selection<'m> {
    pub reach: Reach<'m>,
    pub entries: Vec<EntryId>,
    /// The nodes that are lists of the kept compile units, and the entries that stay in them.
    pub debug_lists: Set<u32>,
    pub debug_entries: Vec<(u32, usize)>,
}

impl<'m> Selection<'m> {
    pub fn of(splitter: &'m Splitter<'_>, kernels: &[SymbolId]) -> Result<Self> {
        let (reach, entries) = (Reach::new(&splitter.module), splitter.lists.general.clone());
        let mut selection =
            Self { reach, entries, debug_lists: Set::default(), debug_entries: Vec::new() };
        // An alias may be the kernel's only public name.
        let mut names = kernels.to_vec();
        while let Some(id) = names.pop() {
            selection.reach.symbols.insert(id);
            names.extend(splitter.aliases.get(&id).into_iter().flatten());
        }
        selection.reach.symbols.extend(&splitter.roots);
        let mut pool = Some(&splitter.state.pool);
        while let Some(symbol) = selection.reach.take_symbol() {
            let callees = pool.take_if(|_| splitter.state.callers.contains(&symbol.id));
            selection.reach.symbols.extend(callees.into_iter().flatten());
            selection.follow_symbol(splitter, symbol)?;
        }
        selection.read_lists(splitter);
        // A node keeps no symbol: `null` takes its place.
        let symbols = selection.reach.symbols.len();
        while let Some(node) = selection.reach.next_node()? {
            selection.follow_node(&splitter.debug_lists, node);
        }
        selection.reach.symbols.truncate(symbols);
        selection.entries.sort_unstable();
        selection.debug_entries.sort_unstable();
        selection.debug_entries.dedup();
        Ok(selection)
    }

    fn follow_symbol(&mut self, splitter: &Splitter<'_>, symbol: Symbol<'m>) -> Result<()> {
        let (module, reach) = (symbol.module(), &mut self.reach);
        let known_nodes = reach.nodes.len();
        reach.follow(symbol)?;
        // `!associated` and `!callees` are not valid with a null in place of a symbol.
        let nodes = reach.nodes[known_nodes..].iter().filter_map(|&id| module.node(id));
        let mut texts = Vec::from_iter(nodes.filter(Node::is_tuple).map(|tuple| tuple.group));
        for &(list, entry) in splitter.lists.by_symbol.get(&symbol.id).into_iter().flatten() {
            self.entries.push((list, entry));
            let list = &splitter.lists.lists[list];
            texts.extend(list.variable.map(|_| list.entries[entry]));
        }
        let named = texts.into_iter().flat_map(|text| module.symbols_in(text.range()));
        reach.symbols.extend(named.map(|it| it.id));
        if symbol.as_function().is_some() && symbol.is_definition() && symbol.number().is_none() {
            let names =
                COMPANIONS.iter().map(|suffix| [&symbol.name(), suffix.as_bytes()].concat());
            reach.symbols.extend(names.filter_map(|name| module.symbol_named(&name)));
        }
        Ok(())
    }

    /// Takes in what is left of each list.
    fn read_lists(&mut self, splitter: &Splitter<'_>) {
        self.entries.sort_unstable();
        for entries in self.entries.chunk_by(|a, b| a.0 == b.0) {
            let list = &splitter.lists.lists[entries[0].0];
            self.reach.read(Span::new(list.span.start(), list.group.start()));
            self.reach.read(Span::new(list.group.end(), list.span.end()));
            entries.iter().for_each(|&(_, entry)| self.reach.read(list.entries[entry]));
        }
    }

    fn follow_node(&mut self, debug: &DebugLists, node: Node<'_>) {
        match node.id().and_then(|id| debug.units.get(&id)) {
            Some(unit) => {
                self.entries.push(unit.entry);
                self.debug_lists.extend(&unit.lists);
                unit.other_fields.iter().for_each(|&field| self.reach.read(field));
            }
            None => self.reach.read(node.group),
        }
        for &(list, index) in
            node.id().and_then(|id| debug.by_subject.get(&id)).into_iter().flatten()
        {
            self.debug_entries.push((list, index));
            let DebugList { list, unit } = &debug.lists[&list];
            self.reach.read(list.entries[index]);
            self.reach.read(*unit);
        }
    }
}
