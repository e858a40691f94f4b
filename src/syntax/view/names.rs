//! Numbers a body's unnamed values, and finds its locals by name or number.

use super::body::Body;
use super::local::{Local, LocalId};
use crate::syntax::locals;
use crate::syntax::text::{Key, decimal};
use foldhash::fast::RandomState;
use hashbrown::hash_table::{Entry, HashTable};
use memchr::memmem;
use std::hash::BuildHasher;

/// The names stay in the source.
#[derive(Default)]
pub(super) struct Names {
    /// By slot.
    numbers: Vec<Option<u64>>,
    /// Sorted.
    numbered: Vec<(u64, LocalId)>,
    named: HashTable<(u64, LocalId)>,
    hasher: RandomState,
    /// The first local whose name is taken, and the one that took it.
    pub redefinition: Option<(LocalId, LocalId)>,
    /// The first local whose written number is lower than is due.
    pub out_of_order: Option<LocalId>,
    /// Up to LLVM 8, the label `1:` is the name `%"1"`.
    pub labels_are_names: bool,
}

impl Names {
    pub fn new(body: &Body<'_>) -> Self {
        let names = Self::with_labels(body, false);
        let has_number = |local: &Local<'_>| matches!(local.written_key(), Some(Key::Numbered(_)));
        let has_numeric_label = body.blocks().any(|block| has_number(&block.local()));
        if has_numeric_label && (names.out_of_order.is_some() || names.misses_quoted_number(body)) {
            let old = Self::with_labels(body, true);
            if old.out_of_order.is_none() && !old.misses_quoted_number(body) {
                return old;
            }
        }
        names
    }

    fn with_labels(body: &Body<'_>, labels_are_names: bool) -> Self {
        let numbers = vec![None; body.slot_count()];
        let mut names = Self { numbers, labels_are_names, ..Self::default() };
        let mut next = 0_u64;
        for local in body.locals() {
            let number = match names.key_of(local) {
                Some(Key::Named(name)) => {
                    names.insert_named(body, &name, local.id);
                    continue;
                }
                // In LLVM 14 and 15, `(i32, i32 %0)` declares `%0` and `%1`.
                Some(Key::Numbered(number)) if local.as_parameter().is_some() => number.max(next),
                Some(Key::Numbered(number)) => number,
                None => next,
            };
            if number < next {
                names.out_of_order.get_or_insert(local.id);
            }
            next = number.saturating_add(1);
            names.numbers[body.slot(local.id)] = Some(number);
            names.numbered.push((number, local.id));
        }
        if names.out_of_order.is_some() {
            names.numbered.sort_by_key(|&(number, _)| number);
        }
        names
    }

    fn key_of<'b>(&self, local: Local<'b>) -> Option<Key<'b>> {
        match local.written_key()? {
            Key::Numbered(_) if self.labels_are_names && local.as_block().is_some() => {
                Some(Key::Named(local.body.module().text(local.written_name()?).into()))
            }
            key => Some(key),
        }
    }

    fn insert_named(&mut self, body: &Body<'_>, name: &[u8], id: LocalId) {
        let hash = self.hasher.hash_one(name);
        let is_same = |&(other, id): &(u64, LocalId)| other == hash && has_name(body, id, name);
        match self.named.entry(hash, is_same, |&(hash, _)| hash) {
            Entry::Occupied(earlier) => {
                self.redefinition.get_or_insert((id, earlier.get().1));
            }
            Entry::Vacant(place) => {
                place.insert((hash, id));
            }
        }
    }

    /// Whether a name such as `%"1"` is written, and defined nowhere.
    fn misses_quoted_number(&self, body: &Body<'_>) -> bool {
        let module = body.module();
        let is_missed = |key: Key<'_>| {
            matches!(&key, Key::Named(name) if decimal(name).is_some())
                && self.find(body, &key).is_none()
                && !module.types.contains_key(&key)
        };
        let text = body.text();
        let is_before_digit = |at: usize| text.get(at + 2).is_some_and(u8::is_ascii_digit);
        memmem::find_iter(&text, b"%\"").any(is_before_digit)
            && locals(module.source, body.span()).any(|name| is_missed(Key::of(module.text(name))))
    }

    #[inline]
    pub fn number(&self, slot: usize) -> Option<u64> {
        self.numbers[slot]
    }

    #[inline]
    pub fn find(&self, body: &Body<'_>, key: &Key<'_>) -> Option<LocalId> {
        match key {
            Key::Numbered(number) => {
                // Where the numbers have no gaps, each is its own index.
                let direct = usize::try_from(*number).ok().and_then(|at| self.numbered.get(at));
                let entry = direct.filter(|entry| entry.0 == *number).or_else(|| {
                    let index = self.numbered.binary_search_by_key(number, |entry| entry.0).ok()?;
                    self.numbered.get(index)
                });
                entry.map(|&(_, id)| id)
            }
            Key::Named(name) => {
                let hash = self.hasher.hash_one(&**name);
                let is_same = |&(other, id): &(u64, _)| other == hash && has_name(body, id, name);
                self.named.find(hash, is_same).map(|&(_, id)| id)
            }
        }
    }
}

fn has_name(body: &Body<'_>, id: LocalId, name: &[u8]) -> bool {
    let local = body.local_of(id);
    match local.written_key() {
        Some(Key::Named(own)) => *own == *name,
        _ => local.written_name().is_some_and(|label| body.module().text(label) == name),
    }
}
