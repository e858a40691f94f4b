//! Finds symbols by name or number.

use super::ast::Symbol;
use super::module::SymbolId;
use super::text::Key;
use crate::Map;
use crate::base::diagnostic::Result;
use foldhash::fast::RandomState;
use hashbrown::hash_table::{Entry, HashTable};
use std::hash::BuildHasher;

/// The names stay in the source.
#[derive(Default)]
pub(super) struct SymbolTable {
    named: HashTable<Slot>,
    pub numbered: Map<u64, SymbolId>,
    hasher: RandomState,
    /// Tolerated, because a merge can double llgraft's own lines and a rerun mends that.
    pub redefined_variables: Vec<(SymbolId, SymbolId)>,
}

/// With the hash at hand, telling two names apart seldom costs a visit to the symbol and its text.
#[derive(Clone, Copy)]
struct Slot {
    hash: u32,
    id: u32,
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
                return Err(super::errors::redefinition(
                    source,
                    symbols[earlier].name,
                    symbol.name,
                ));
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
        let hash = self.hasher.hash_one(name) as u32;
        let is_same =
            |slot: &Slot| slot.hash == hash && has_name(source, &symbols[slot.id as usize], name);
        match self.named.entry(widened(hash), is_same, |slot| widened(slot.hash)) {
            Entry::Occupied(earlier) => Some(earlier.get().id as usize),
            Entry::Vacant(place) => {
                place.insert(Slot { hash, id: id as u32 });
                None
            }
        }
    }

    #[inline]
    pub fn find(&self, source: &[u8], symbols: &[Symbol], key: &Key<'_>) -> Option<SymbolId> {
        match key {
            Key::Numbered(number) => self.numbered.get(number).copied(),
            Key::Named(name) => {
                let hash = self.hasher.hash_one(&**name) as u32;
                let is_same = |slot: &Slot| {
                    slot.hash == hash && has_name(source, &symbols[slot.id as usize], name)
                };
                self.named.find(widened(hash), is_same).map(|slot| slot.id as usize)
            }
        }
    }
}

/// hashbrown reads both ends of a hash.
fn widened(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

#[inline]
fn has_name(source: &[u8], symbol: &Symbol, name: &[u8]) -> bool {
    match &source[symbol.name] {
        quoted @ [_, b'"', ..] => matches!(Key::of(quoted), Key::Named(own) if *own == *name),
        plain => plain.get(1..) == Some(name),
    }
}
