//! Finds symbols by name or number.

use super::ast::Symbol;
use super::module::SymbolId;
use super::text::Key;
use crate::Map;
use crate::diagnostic::{Diagnostic, Result};
use crate::name::Quoted;
use foldhash::fast::RandomState;
use hashbrown::hash_table::{Entry, HashTable};
use std::hash::BuildHasher;

/// It holds indices alone, four bytes a symbol; the names stay in the source.
#[derive(Default)]
pub(super) struct SymbolTable {
    named: HashTable<u32>,
    pub numbered: Map<u64, SymbolId>,
    hasher: RandomState,
    /// Tolerated, because a merge can double llgraft's own lines and a rerun mends that.
    pub redefined_variables: Vec<(SymbolId, SymbolId)>,
}

impl SymbolTable {
    pub fn new(source: &[u8], symbols: &[Symbol]) -> Result<Self> {
        let mut table = Self { named: HashTable::with_capacity(symbols.len()), ..Self::default() };
        let mut next_number = 0_u64;
        for (id, symbol) in symbols.iter().enumerate() {
            let earlier = match Key::of(&source[symbol.name]) {
                Key::Named(name) if !name.is_empty() => table.insert(source, symbols, &name, id),
                unnamed => {
                    let number =
                        if let Key::Numbered(number) = unnamed { number } else { next_number };
                    next_number = number.saturating_add(1);
                    table.numbered.insert(number, id)
                }
            };
            let Some(earlier) = earlier else { continue };
            if symbol.body().is_some() || symbols[earlier].body().is_some() {
                return Err(redefinition(source, &symbols[earlier], symbol));
            }
            table.redefined_variables.push((earlier, id));
        }
        Ok(table)
    }

    fn insert(
        &mut self,
        source: &[u8],
        symbols: &[Symbol],
        name: &[u8],
        id: SymbolId,
    ) -> Option<SymbolId> {
        let is_same = |&other: &u32| has_name(source, &symbols[other as usize], name);
        let rehash = |&other: &u32| {
            let name = Key::of(&source[symbols[other as usize].name]).into_name();
            self.hasher.hash_one(&*name.unwrap_or_default())
        };
        match self.named.entry(self.hasher.hash_one(name), is_same, rehash) {
            Entry::Occupied(earlier) => Some(*earlier.get() as usize),
            Entry::Vacant(slot) => {
                slot.insert(id as u32);
                None
            }
        }
    }

    #[inline]
    pub fn find(&self, source: &[u8], symbols: &[Symbol], key: &Key<'_>) -> Option<SymbolId> {
        match key {
            Key::Numbered(number) => self.numbered.get(number).copied(),
            Key::Named(name) => {
                let is_same = |&id: &u32| has_name(source, &symbols[id as usize], name);
                self.named.find(self.hasher.hash_one(&**name), is_same).map(|&id| id as usize)
            }
        }
    }
}

#[inline]
fn has_name(source: &[u8], symbol: &Symbol, name: &[u8]) -> bool {
    match &source[symbol.name] {
        quoted @ [_, b'"', ..] => matches!(Key::of(quoted), Key::Named(own) if *own == *name),
        plain => plain.get(1..) == Some(name),
    }
}

pub(crate) fn redefinition(source: &[u8], first: &Symbol, second: &Symbol) -> Diagnostic {
    Diagnostic::error("redefinition", format!("{} is defined twice", Quoted(&source[second.name])))
        .at(second.name, "defined again here")
        .at(first.name, "first defined here")
}
