//! Who refers to whom, among symbols, types, attribute groups, comdats and metadata. `calls.rs` says what
//! a symbol does with the others that it names.

use crate::Set;
use crate::base::diagnostic::Result;
use crate::base::graph::Closures;
use crate::base::span::Span;
use crate::syntax::{AttributeGroup, Comdat, Mention, Module, NamedType, Sigil, Symbol, SymbolId};
use std::ops::Range;

/// What some text needs to be defined.
#[derive(Clone, Copy)]
pub(crate) enum Reference<'m> {
    Symbol(Symbol<'m>),
    Type(NamedType<'m>),
    Group(AttributeGroup<'m>),
    Comdat(Comdat<'m>),
    /// By its id, since finding a node's end costs a scan.
    Node(u32),
}

impl Reference<'_> {
    /// The whole of its definition.
    pub fn span(self, module: &Module<'_>) -> Span {
        match self {
            Self::Symbol(symbol) => symbol.span(),
            Self::Type(ty) => ty.span(),
            Self::Group(group) => group.span(),
            Self::Comdat(comdat) => comdat.span(),
            Self::Node(id) => module.node(id).map(|node| node.span()).unwrap_or_default(),
        }
    }
}

impl Module<'_> {
    /// All that can be referred to.
    pub(crate) fn entities(&self) -> impl Iterator<Item = Reference<'_>> {
        (self.symbols().map(Reference::Symbol))
            .chain(self.named_types().map(Reference::Type))
            .chain(self.attribute_groups().map(Reference::Group))
            .chain(self.comdats().map(Reference::Comdat))
            .chain(self.node_ids().map(Reference::Node))
    }

    /// Each symbol that `range` names, with repeats.
    pub(crate) fn symbols_in(&self, range: Range<usize>) -> impl Iterator<Item = Symbol<'_>> {
        self.mentions_in(range, Sigil::Symbol).filter_map(|name| name.symbol())
    }

    /// All that `span` names, perhaps with repeats. A symbol or a node that is not defined is an error. A value that
    /// is named like a type counts as that type.
    pub(crate) fn references(&self, span: Span) -> impl Iterator<Item = Result<Reference<'_>>> {
        let names = move |sigil| self.mentions_in(span.range(), sigil);
        let undefined = |name: Mention<'_>| self.undefined(name.span());
        // LLVM declares intrinsics by itself, and `@""` can only start an unnamed definition.
        let symbols = names(Sigil::Symbol).filter_map(move |name| match name.symbol() {
            Some(symbol) => Some(Ok(Reference::Symbol(symbol))),
            None if name.name().is_empty() || name.name().starts_with(b"llvm.") => None,
            None => Some(Err(undefined(name))),
        });
        // Neighbouring instructions mostly share their location.
        let mut last = None;
        let nodes = names(Sigil::Node).filter_map(move |name| match name.id() {
            Some(id) if last.replace(id) == Some(id) => None,
            Some(id) if self.has_node(id) => Some(Ok(Reference::Node(id))),
            _ => Some(Err(undefined(name))),
        });
        let types = self.type_mentions(span).map(|(_, ty)| Reference::Type(ty));
        let groups =
            names(Sigil::Group).filter_map(|name| name.id()).flat_map(|id| self.groups_with_id(id));
        symbols.chain(nodes).chain(types.chain(groups.map(Reference::Group)).map(Ok))
    }

    /// The symbols that are named other than as a callee, in metadata or in a used list.
    pub(crate) fn address_taken(&self) -> &Set<SymbolId> {
        self.address_taken.get_or_init(|| {
            let users = self
                .symbols()
                .filter(|it| !matches!(&*it.name(), b"llvm.used" | b"llvm.compiler.used"));
            let taken = users.flat_map(|user| {
                let names = self.mentions_in(user.after_name().range(), Sigil::Symbol);
                names.filter(move |name| user.as_function().is_none() || !name.is_callee())
            });
            taken.filter_map(|name| Some(name.symbol()?.id)).collect()
        })
    }

    /// The first variable of each cycle of initial values. PTX has none: it wants a variable declared
    /// before another's value names it.
    pub(crate) fn initializer_cycles(&self) -> Vec<Symbol<'_>> {
        let mut edges = Vec::new();
        for variable in self.variables() {
            // Most name nothing, which is quicker to see than where their value lies.
            let value =
                variable.named_symbols().next().and_then(|_| variable.initializer().ok()?);
            let named = value.into_iter().flat_map(|value| self.symbols_in(value.range()));
            let mut named = named.filter(|it| it.as_variable().is_some());
            if let Some(first) = named.next() {
                edges.resize(self.symbols().len(), Vec::new());
                edges[variable.index()] = named.chain([first]).map(|it| it.index()).collect();
            }
        }
        let holders = || (0..edges.len()).filter(|&id| !edges[id].is_empty());
        let (graph, mut seen) = (Closures::new(&edges, holders()), Set::default());
        let firsts =
            holders().filter(|&id| graph.is_in_cycle(id) && seen.insert(graph.component(id)));
        firsts.map(|id| Symbol::new(self, id)).collect()
    }
}

impl<'m> Symbol<'m> {
    /// The symbols that its text names, with repeats, debug records included.
    pub(crate) fn named_symbols(self) -> impl Iterator<Item = Symbol<'m>> {
        self.module().symbols_in(self.after_name().range())
    }

    /// Its comdat, or for an alias its target's. A symbol whose qualifiers cannot be read is in none.
    pub(crate) fn owning_comdat(self) -> Option<Comdat<'m>> {
        self.module().comdats().next()?;
        self.behind_aliases().comdat().ok()?
    }

    /// All that it names, and its comdat. A symbol whose qualifiers cannot be read is in none.
    pub(crate) fn references(self) -> impl Iterator<Item = Result<Reference<'m>>> {
        let comdat = self.module().comdats().next().and_then(|_| self.comdat().ok()?);
        self.module().references(self.span()).chain(comdat.map(|it| Ok(Reference::Comdat(it))))
    }
}
