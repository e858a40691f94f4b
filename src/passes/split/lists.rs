//! The lists that name symbols without needing them: used lists and named metadata.
//!
//! Entries are indexed by the symbol that they are about, so that cutting out one kernel does not
//! cost a pass over every other kernel's entries.

use crate::Map;
use crate::base::diagnostic::Result;
use crate::base::span::Span;
use crate::edit::array::Array;
use crate::syntax::ast::Operand;
use crate::syntax::{Module, Sigil, SymbolId};

const FILTERED_VARIABLES: [&str; 3] =
    ["llvm.used", "llvm.compiler.used", "llvm.global.annotations"];

pub(super) struct List {
    pub span: Span,
    /// The brackets or braces.
    pub group: Span,
    pub entries: Vec<Span>,
    /// For a variable, itself and the count in its type.
    pub variable: Option<(SymbolId, Span)>,
}

/// A list's index, and an entry's in it.
pub(super) type EntryId = (usize, usize);

#[derive(Default)]
pub(super) struct Lists {
    pub lists: Vec<List>,
    /// The entries that are about no symbol, which every module keeps.
    pub general: Vec<EntryId>,
    pub by_symbol: Map<SymbolId, Vec<EntryId>>,
}

impl Lists {
    pub fn read(module: &Module<'_>) -> Result<Self> {
        let mut lists = Self::default();
        for id in FILTERED_VARIABLES.iter().filter_map(|name| module.symbol_named(name.as_bytes()))
        {
            let Some(array) = Array::read(module, &module.symbols[id])? else { continue };
            let entries: Vec<_> = array.entries.iter().map(Operand::span).collect();
            let list = List {
                span: module.symbols[id].span,
                group: array.value,
                entries: entries.clone(),
                variable: Some((id, array.count)),
            };
            lists.add(module, list, entries.into_iter().map(Some));
        }
        for definition in module.named_metadata.values().flatten() {
            let group = module.braces(definition.value);
            let entries = module.operands(group.inside())?;
            let mut subjects = Vec::with_capacity(entries.len());
            for entry in &entries {
                // A node is about its first operand. One that cannot be parsed is about nothing.
                let Operand::Node(node) = *entry else {
                    subjects.push(None);
                    continue;
                };
                let operands = module
                    .tuple_braces(node)?
                    .and_then(|braces| module.operands(braces.inside()).ok());
                subjects.push(operands.and_then(|operands| {
                    operands
                        .first()
                        .filter(|first| matches!(first, Operand::Value { .. }))
                        .map(Operand::span)
                }));
            }
            let list = List {
                span: definition.span,
                group,
                entries: entries.iter().map(Operand::span).collect(),
                variable: None,
            };
            lists.add(module, list, subjects.into_iter());
        }
        Ok(lists)
    }

    fn add(
        &mut self,
        module: &Module<'_>,
        list: List,
        subjects: impl Iterator<Item = Option<Span>>,
    ) {
        for (index, subject) in subjects.enumerate() {
            let name =
                subject.and_then(|span| module.mentions_in(span.range(), Sigil::Symbol).next());
            let symbol = name.and_then(|name| Some(name.symbol()?.index()));
            symbol
                .map_or(&mut self.general, |symbol| self.by_symbol.entry(symbol).or_default())
                .push((self.lists.len(), index));
        }
        self.lists.push(list);
    }

    pub fn variable_that_lists(&self, symbol: SymbolId) -> Option<SymbolId> {
        self.by_symbol
            .get(&symbol)?
            .iter()
            .find_map(|&(list, _)| Some(self.lists[list].variable?.0))
    }
}
