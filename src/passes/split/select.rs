//! Finds the entities that the module of some kernels needs.

use super::Splitter;
use super::debug_lists::{DebugList, DebugLists};
use super::lists::EntryId;
use crate::analysis::assembly;
use crate::base::diagnostic::Result;
use crate::base::span::Span;
use crate::passes::companions::COMPANIONS;
use crate::syntax::{Module, Node, Sigil, Symbol, SymbolId};
use crate::{Map, Set};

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
            let symbol = &module.symbols[id];
            selection.add_symbols_in(module, symbol.after_name())?;
            for (_, text) in Symbol::new(module, id).assembly() {
                selection.symbols.extend(assembly::symbols_in(module, &text).map(|it| it.index()));
            }
            selection.symbols.extend(
                pool.take_if(|_| splitter.state.callers.contains(&id)).into_iter().flatten(),
            );
            selection.symbols.extend(splitter.comdat_siblings.get(&id));
            selection.definitions.extend(comdat(module, id));
            if let Some(name) = module.name(symbol.name).filter(|_| symbol.body().is_some()) {
                selection.symbols.extend(COMPANIONS.iter().filter_map(|suffix| {
                    module.symbol_named(&[&name, suffix.as_bytes()].concat())
                }));
            }
            // `!associated` and `!callees` are not valid with a null in place of a symbol.
            for tuple in selection.add_all_but_symbols(splitter, symbol.span, &mut texts)? {
                selection.add_symbols_in(module, tuple)?;
            }
            for &(list, entry) in splitter.lists.by_symbol.get(&id).into_iter().flatten() {
                selection.entries.push((list, entry));
                if splitter.lists.lists[list].variable.is_some() {
                    selection.add_symbols_in(module, splitter.lists.lists[list].entries[entry])?;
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
            selection.add_all_but_symbols(splitter, text, &mut texts)?;
        }
        selection.entries.sort_unstable();
        selection.debug_entries.sort_unstable();
        selection.debug_entries.dedup();
        Ok(selection)
    }

    fn add_symbols_in(&mut self, module: &Module<'_>, span: Span) -> Result<()> {
        for name in module.mentions_in(span.range(), Sigil::Symbol) {
            match name.symbol() {
                Some(symbol) => drop(self.symbols.insert(symbol.index())),
                // LLVM declares intrinsics by itself.
                None if name.name().starts_with(b"llvm.") => {}
                None => return Err(module.undefined(name.span())),
            }
        }
        Ok(())
    }

    /// Adds the metadata, types and attribute groups that `span` names, and puts their own text in
    /// `unread`. Returns the tuples among the new nodes.
    fn add_all_but_symbols(
        &mut self,
        splitter: &Splitter<'_>,
        span: Span,
        unread: &mut Vec<Span>,
    ) -> Result<Vec<Span>> {
        let (module, mut tuples) = (&splitter.module, Vec::new());
        for name in module.mentions_in(span.range(), Sigil::Node) {
            if name.id().is_none_or(|id| self.nodes.insert(id)) {
                let node = name.node().ok_or_else(|| module.undefined(name.span()))?;
                self.follow(&splitter.debug_lists, node, unread);
                tuples.extend(node.kind().is_none().then_some(node.group));
            }
        }
        // A value that is named like a type keeps that type, which does no harm.
        let names = module.mentions_in(span.range(), Sigil::Percent);
        let types = names
            .take_while(|_| !module.types.is_empty())
            .filter_map(|name| module.types.get(&name.key()));
        let groups = module.mentions_in(span.range(), Sigil::Group);
        let groups = groups.filter_map(|id| module.attribute_groups.get(&id.key())).flatten();
        let new = types.chain(groups).filter(|definition| self.definitions.insert(definition.span));
        unread.extend(new.map(|definition| definition.value));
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

/// Its definition. A symbol whose qualifiers cannot be read is in none.
fn comdat(module: &Module<'_>, id: SymbolId) -> Option<Span> {
    module.comdats().next()?;
    Some(Symbol::new(module, id).comdat().ok()??.span())
}

/// A linker keeps or drops a comdat whole, so a module must not hold half of one.
pub(super) fn comdat_siblings(module: &Module<'_>) -> Map<SymbolId, SymbolId> {
    let mut members = Map::<_, Vec<_>>::default();
    for id in 0..module.symbols.len() {
        if let Some(name) = comdat(module, id) {
            members.entry(name).or_default().push(id);
        }
    }
    members
        .values()
        .flat_map(|ids| ids.iter().copied().zip(ids.iter().copied().cycle().skip(1)))
        .collect()
}
