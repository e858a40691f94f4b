//! The lists that name symbols without needing them: used lists and named metadata.
//!
//! Entries are indexed by the symbol that they are about, so that cutting out one kernel does not
//! cost a pass over every other kernel's entries.

use crate::Map;
use crate::base::diagnostic::Result;
use crate::base::span::Span;
use crate::edit::array::Array;
use crate::syntax::{Metadata, Module, Sigil, SymbolId, Value};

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
        for variable in FILTERED_VARIABLES.iter().filter_map(|name| module.variable(name)) {
            let Some(array) = Array::read(variable)? else { continue };
            let entries: Vec<_> = array.entries.iter().map(Value::typed_span).collect();
            let (span, group) = (variable.span(), array.value.span());
            let list = List {
                span,
                group,
                entries: entries.clone(),
                variable: Some((variable.id, array.count)),
            };
            lists.add(module, list, entries.into_iter().map(Some));
        }
        for named in module.named_metadata() {
            let (entries, mut subjects) = (named.operands()?, Vec::new());
            for entry in &entries {
                // A node is about its first operand. One that cannot be parsed is about nothing.
                let tuple = entry.node()?.and_then(|node| node.tuple().ok()?);
                subjects
                    .push(tuple.and_then(|tuple| Some(tuple.operands.first()?.value()?.span())));
            }
            let entries = entries.iter().map(Metadata::span).collect();
            let list = List { span: named.span(), group: named.braces(), entries, variable: None };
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
