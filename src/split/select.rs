//! Finds the entities that the module of some kernels needs.

use super::Splitter;
use super::debug_lists::{DebugList, DebugLists};
use super::lists::EntryId;
use crate::Set;
use crate::base::diagnostic::Result;
use crate::base::span::Span;
use crate::embed::companions::COMPANIONS;
use crate::ir::Reference;
use crate::kernel::analysis::assembly;
use crate::syntax::{Node, Symbol, SymbolId};

#[derive(Default)]
pub(super) struct Selection {
    pub symbols: Set<SymbolId>,
    pub entries: Vec<EntryId>,
    pub nodes: Set<u32>,
    /// The nodes that are lists of the kept compile units, and the entries that stay in them.
    pub debug_lists: Set<u32>,
    pub debug_entries: Vec<(u32, usize)>,
    /// Types, comdats and attribute groups.
    pub definitions: Set<Span>,
}

impl Selection {
    pub fn of(splitter: &Splitter<'_>, kernels: &[SymbolId]) -> Result<Self> {
        let module = &splitter.module;
        let mut selection = Self { entries: splitter.lists.general.clone(), ..Self::default() };
        // An alias may be the kernel's only public name.
        let mut names = kernels.to_vec();
        while let Some(id) = names.pop() {
            selection.symbols.insert(id);
            names.extend(splitter.aliases.get(&id).into_iter().flatten());
        }
        selection.symbols.extend(&splitter.roots);
        let mut texts = Vec::new();
        let (mut next, mut pool) = (0, Some(&splitter.state.pool));
        while let Some(&id) = selection.symbols.get_index(next) {
            next += 1;
            let symbol = Symbol::new(module, id);
            for (_, text) in symbol.assembly() {
                selection.symbols.extend(assembly::symbols_in(module, &text).map(|it| it.index()));
            }
            selection.symbols.extend(
                pool.take_if(|_| splitter.state.callers.contains(&id)).into_iter().flatten(),
            );
            selection.symbols.extend(splitter.comdat_siblings.get(&id));
            if symbol.as_function().is_some() && symbol.is_definition() && symbol.number().is_none()
            {
                let names =
                    COMPANIONS.iter().map(|suffix| [&symbol.name(), suffix.as_bytes()].concat());
                selection.symbols.extend(names.filter_map(|name| module.symbol_named(&name)));
            }
            // `!associated` and `!callees` are not valid with a null in place of a symbol.
            for tuple in selection.add(splitter, symbol.references(), true, &mut texts)? {
                selection.symbols.extend(module.symbols_in(tuple.range()).map(|it| it.id));
            }
            for &(list, entry) in splitter.lists.by_symbol.get(&id).into_iter().flatten() {
                selection.entries.push((list, entry));
                if splitter.lists.lists[list].variable.is_some() {
                    let text = splitter.lists.lists[list].entries[entry];
                    selection.symbols.extend(module.symbols_in(text.range()).map(|it| it.id));
                }
            }
        }
        selection.entries.sort_unstable();
        for entries in selection.entries.chunk_by(|a, b| a.0 == b.0) {
            let list = &splitter.lists.lists[entries[0].0];
            texts.extend([
                Span::new(list.span.start(), list.group.start()),
                Span::new(list.group.end(), list.span.end()),
            ]);
            texts.extend(entries.iter().map(|&(_, entry)| list.entries[entry]));
        }
        while let Some(text) = texts.pop() {
            selection.add(splitter, module.references(text), false, &mut texts)?;
        }
        selection.entries.sort_unstable();
        selection.debug_entries.sort_unstable();
        selection.debug_entries.dedup();
        Ok(selection)
    }

    /// Adds what is referred to, and puts its own text in `unread`. Returns the tuples among the new nodes.
    fn add<'m>(
        &mut self,
        splitter: &Splitter<'_>,
        references: impl Iterator<Item = Result<Reference<'m>>>,
        keeps_symbols: bool,
        unread: &mut Vec<Span>,
    ) -> Result<Vec<Span>> {
        let mut tuples = Vec::new();
        for reference in references {
            let mut define = |span| unread.extend(self.definitions.insert(span).then_some(span));
            match reference? {
                Reference::Symbol(symbol) => {
                    self.symbols.extend(keeps_symbols.then_some(symbol.id))
                }
                Reference::Type(ty) => define(ty.span()),
                Reference::Group(group) => define(group.span()),
                Reference::Comdat(comdat) => define(comdat.span()),
                Reference::Node(id) => {
                    if let Some(node) =
                        self.nodes.insert(id).then(|| splitter.module.node(id)).flatten()
                    {
                        self.follow(&splitter.debug_lists, node, unread);
                        tuples.extend(node.is_tuple().then_some(node.group));
                    }
                }
            }
        }
        Ok(tuples)
    }

    /// Puts what a new node needs in `unread`.
    fn follow(&mut self, debug: &DebugLists, node: Node<'_>, unread: &mut Vec<Span>) {
        match node.id().and_then(|id| debug.units.get(&id)) {
            Some(unit) => {
                self.entries.push(unit.entry);
                self.debug_lists.extend(&unit.lists);
                unread.extend(&unit.other_fields);
            }
            None => unread.push(node.group),
        }
        for &(list, index) in
            node.id().and_then(|id| debug.by_subject.get(&id)).into_iter().flatten()
        {
            self.debug_entries.push((list, index));
            let DebugList { list, unit } = &debug.lists[&list];
            unread.extend([list.entries[index], *unit]);
        }
    }
}
