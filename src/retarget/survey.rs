//! What is learnt of the whole module before any of it is rewritten. All threads share it.

use super::consumer::Abilities;
use super::header::Target;
use super::nvptx::{self, Annotated};
use crate::base::diagnostic::Result;
use crate::ir::Pointers;
use crate::llvm::since;
use crate::options::Options;
use crate::syntax::{
    AttributeGroup, Comdat, Directive, Module, NamedMetadata, NamedType, Sigil, Symbol,
};
use crate::{Map, Set};

/// A piece of the top level. There may be millions of nodes, so it is small.
#[derive(Clone, Copy)]
pub(super) enum Entity {
    Symbol(u32),
    Node(u32),
    /// A `!DI...` node that nothing in the output will name.
    UnusedDebugNode {
        end: u32,
    },
    /// An index into [`Survey::others`].
    Other(u32),
}

#[derive(Clone, Copy)]
pub(super) enum Other<'m> {
    Directive(Directive<'m>),
    Type(NamedType<'m>),
    Comdat(Comdat<'m>),
    Group(AttributeGroup<'m>),
    List(NamedMetadata<'m>),
}

/// How much of a module an attempt keeps. Each includes those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kept {
    Code,
    DebugInfo,
    /// With use-list orders and the summary.
    All,
}

pub(super) struct Survey<'m> {
    pub module: &'m Module<'m>,
    pub consumer: Abilities,
    pub kept: Kept,
    pub target: Target,
    pub pointers: Pointers,
    /// Each with its start, in file order.
    pub entities: Vec<(u32, Entity)>,
    pub others: Vec<Other<'m>>,
    pub symbols: Vec<Symbol<'m>>,
    /// The unnamed symbols whose numbers change.
    pub symbol_numbers: Map<u64, u64>,
    /// The new name of each intrinsic whose declaration stays, by its index among the symbols.
    pub kept_intrinsics: Map<usize, String>,
    /// Those names.
    pub kept_names: Set<String>,
    /// The nodes that `!llvm.module.flags` lists.
    pub module_flags: Set<u32>,
    pub annotated: Annotated,
    /// Whether `!noalias` and `!alias.scope` depend on declarations that the consumer does not read.
    pub drops_alias_scopes: bool,
    /// The indices of the functions that need an effect, since they may recurse for ever.
    pub recursive: Set<usize>,
    pub last_node: Option<u32>,
    /// Only the test of `recipes.rs` turns this off.
    pub takes_shortcuts: bool,
}

impl<'m> Survey<'m> {
    pub fn new(
        module: &'m Module<'m>,
        consumer: Abilities,
        kept: Kept,
        options: &Options,
    ) -> Result<Self> {
        let pointers = match (module.has_opaque_pointers(), consumer.reads(since::OPAQUE_POINTERS))
        {
            _ if consumer.is_llvm_since(since::MIXED_POINTERS) => Pointers::Opaque,
            (false, _) => Pointers::AsWritten,
            (true, false) => Pointers::ToBytes,
            (true, true) => Pointers::Opaque,
        };
        let numbers = module.symbols().filter_map(|symbol| symbol.number()).zip(0..);
        let keeps_gaps = consumer.reads(since::NUMBERING_GAPS);
        let is_scope = |name: crate::syntax::Mention<'_>| {
            name.name().starts_with(b"llvm.experimental.noalias.scope.decl")
        };
        let mut survey = Self {
            module,
            kept,
            target: Target::of(module, &consumer, options)?,
            pointers,
            entities: Vec::new(),
            others: Vec::new(),
            symbols: module.symbols().collect(),
            symbol_numbers: numbers.filter(|(old, new)| old != new && !keeps_gaps).collect(),
            kept_intrinsics: Map::default(),
            kept_names: Set::default(),
            module_flags: ids_in(module, "llvm.module.flags")?,
            annotated: nvptx::annotated(module)?,
            drops_alias_scopes: !consumer.reads(since::SCOPE_DECLARATIONS)
                && module.mentions(Sigil::Symbol).any(is_scope),
            recursive: crate::retarget::progress::recursive(module, &consumer),
            last_node: None,
            takes_shortcuts: true,
            consumer,
        };
        survey.list_entities();
        Ok(survey)
    }

    #[inline]
    pub fn keeps_debug_info(&self) -> bool {
        self.kept >= Kept::DebugInfo
    }

    fn list_entities(&mut self) {
        let module = self.module;
        let others = (module
            .directives()
            .chain(module.summary_entries())
            .map(|each| (each.range(), Other::Directive(each))))
        .chain(module.named_types().map(|each| (each.range(), Other::Type(each))))
        .chain(module.comdats().map(|each| (each.range(), Other::Comdat(each))))
        .chain(module.attribute_groups().map(|each| (each.range(), Other::Group(each))))
        .chain(module.named_metadata().map(|each| (each.range(), Other::List(each))));
        let mut held = Set::default();
        let mut hold = |range| {
            held.extend(module.mentions_in(range, Sigil::Node).filter_map(|name| name.id()));
        };
        for (range, other) in others {
            self.entities.push((range.start as u32, Entity::Other(self.others.len() as u32)));
            self.others.push(other);
            if matches!(other, Other::List(list) if !list.is_debug_info()) {
                hold(range);
            }
        }
        let symbols = self.symbols.iter().zip(0..);
        self.entities.extend(
            symbols.map(|(symbol, index)| (symbol.range().start as u32, Entity::Symbol(index))),
        );

        let first_node = self.entities.len();
        let mut ids = Vec::new();
        for (node, id) in module.nodes().filter_map(|node| Some((node, node.id()?))) {
            let range = node.range();
            let entity = match node.is_tuple() || self.kept >= Kept::DebugInfo {
                true => Entity::Node(id),
                false => Entity::UnusedDebugNode { end: range.end as u32 },
            };
            self.entities.push((range.start as u32, entity));
            ids.push(id);
            if node.is_tuple() {
                hold(range);
            }
        }
        for (&id, (_, entity)) in ids.iter().zip(&mut self.entities[first_node..]) {
            if held.contains(&id) {
                *entity = Entity::Node(id);
            }
        }
        self.last_node = ids.last().copied();
        self.entities.sort_by_key(|&(start, _)| start);
    }
}

pub(super) fn ids_in(module: &Module<'_>, list: &str) -> Result<Set<u32>> {
    Ok(module.listed_nodes(list)?.iter().filter_map(|node| node.id()).collect())
}
