//! Compares two types of the IR, and holds what the comparison of source types shares with that.

use super::Found;
use super::kinds::*;
use super::pointees::Pointees;
use crate::base::name::Name;
use crate::target::{TypeKind, ValueType};
use crate::{Map, Set};
use std::fmt::{self, Display};
use std::sync::Arc;

/// How often, in one kernel, a changed struct is named again by another path. A type that doubles
/// at each level has more paths than could be listed.
const REPEATS: usize = 100;

/// Marks a type that a saved listing does not spell out.
pub(super) const TRUNCATED: &str = "was too large to save";

/// `p.ep.hasBias`, or `p->next->id`
pub(super) struct Path {
    /// That of a pointee ends in `->`.
    text: String,
    is_field: bool,
}

impl Path {
    pub fn argument(name: String) -> Self {
        Self { text: name, is_field: false }
    }

    pub fn field(&self, name: impl Display) -> Self {
        let dot = if self.text.ends_with("->") { "" } else { "." };
        Self { text: format!("{}{dot}{name}", self.text), is_field: true }
    }

    pub fn element(&self) -> Self {
        Self { text: format!("{self}[]"), is_field: self.is_field }
    }

    pub fn pointee(&self) -> Self {
        Self { text: format!("{self}->"), is_field: self.is_field }
    }

    /// A chain of pointers has no bound, so a long path starts again from the name of its type.
    pub fn shortened(self, ty: &Name) -> Self {
        if self.text.len() > 200 { Self { text: format!("({ty})"), ..self } } else { self }
    }
}

impl Display for Path {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.text.strip_suffix("->") {
            Some(pointer) => write!(formatter, "*{pointer}"),
            None => formatter.write_str(&self.text),
        }
    }
}

/// The addresses of an old and a new type.
pub(super) type Pair = (*const (), *const ());

/// Its methods that compare return whether a host may go on as before.
#[derive(Default)]
pub(super) struct TypeComparer {
    found: Vec<Found>,
    /// Pairs with nothing to report, in any kernel.
    pub alike: Set<Pair>,
    /// Pairs with nothing to report, unless it is behind their pointers.
    alike_so_far: Set<Pair>,
    /// Pairs that were reported for this kernel, with their results.
    reported: Map<Pair, bool>,
    repeats: usize,
    met_truncated: bool,
    pub pointees: Pointees,
    /// The types whose parts one side does not give.
    pub undescribed: Set<Name>,
}

impl TypeComparer {
    pub fn report(&mut self, kind: ChangeKind, text: String) {
        self.found.push((kind, text));
    }

    pub fn finish_kernel(&mut self) -> Vec<Found> {
        let before = (self.found.len(), self.repeats);
        let compared = self.compare_pointees();
        let alike_so_far = std::mem::take(&mut self.alike_so_far);
        if let Some(compared) = compared.filter(|_| before == (self.found.len(), self.repeats)) {
            self.alike.extend(alike_so_far.into_iter().chain(compared));
        }
        self.reported.clear();
        self.repeats = 0;
        std::mem::take(&mut self.found)
    }

    pub fn take_met_truncated(&mut self) -> bool {
        std::mem::take(&mut self.met_truncated)
    }

    pub fn retyped(&mut self, path: &Path, before: impl Display, after: impl Display) -> bool {
        let kind = if path.is_field { FIELD_RETYPED } else { ARGUMENT_RETYPED };
        self.report(kind, format!("{path} changed from {before} to {after}"));
        false
    }

    pub fn resized(&mut self, path: &Path, before: Option<u64>, after: Option<u64>) -> bool {
        let bytes = |size: Option<u64>| {
            size.map_or_else(|| "an unknown size".into(), |size| format!("{size} bytes"))
        };
        before == after || self.retyped(path, bytes(before), bytes(after))
    }

    /// Runs `compare` on a pair of aggregates, unless its result is known and need not be said again.
    pub fn once(&mut self, pair: Pair, compare: impl FnOnce(&mut Self) -> bool) -> bool {
        if self.alike.contains(&pair) {
            return true;
        }
        if self.alike_so_far.contains(&pair) {
            self.pointees.met += 1;
            return true;
        }
        let earlier = self.reported.get(&pair).copied();
        self.repeats += usize::from(earlier.is_some());
        if let Some(is_same) = earlier.filter(|_| self.repeats > REPEATS) {
            return is_same;
        }
        let (before, pointees) = ((self.found.len(), self.repeats), self.pointees.met);
        let is_same = compare(self);
        if !is_same || before != (self.found.len(), self.repeats) {
            self.reported.insert(pair, is_same);
        } else if pointees == self.pointees.met {
            self.alike.insert(pair);
        } else {
            self.alike_so_far.insert(pair);
        }
        is_same
    }

    pub fn ir(&mut self, path: &Path, old: &Arc<ValueType>, new: &Arc<ValueType>) -> bool {
        let spelt = |ty: &ValueType| Name::from(&ty.ir_without_numbers()[..]);
        // A host passes a generic and a global address alike.
        let space = |ty: &ValueType| ty.address_space.filter(|&space| space > 1);
        let outline = |ty: &ValueType| (ty.kind, ty.bits, ty.count, space(ty));
        let is_named = matches!(old.kind, TypeKind::Target | TypeKind::Unknown);
        if outline(old) != outline(new) || is_named && spelt(old) != spelt(new) {
            return match spelt(old) == spelt(new) {
                true => self.resized(path, old.size, new.size),
                false => self.retyped(path, spelt(old), spelt(new)),
            };
        }
        let pair = (Arc::as_ptr(old).cast(), Arc::as_ptr(new).cast());
        let parts_are_same = match (&old.element, &new.element) {
            _ if [old.problem, new.problem].contains(&Some(TRUNCATED)) => {
                self.met_truncated = true;
                true
            }
            (Some(old), Some(new)) => self.ir(&path.element(), old, new),
            _ if old.kind == TypeKind::Struct => {
                self.once(pair, |this| this.ir_fields(path, old, new))
            }
            _ => true,
        };
        parts_are_same && self.resized(path, old.size, new.size)
    }

    /// The IR's fields have no names, so they pair by number.
    fn ir_fields(&mut self, path: &Path, old: &ValueType, new: &ValueType) -> bool {
        let mut is_same = true;
        for index in 0..old.fields.len().max(new.fields.len()) {
            let path = path.field(format_args!("f{index}"));
            let spelt = |ty: &ValueType| Name::from(&ty.ir_without_numbers()[..]);
            is_same &= match (old.fields.get(index), new.fields.get(index)) {
                (Some(old), Some(new)) => {
                    let stayed = old.offset == new.offset
                        || self.moved(&path, format_args!("offset {}", old.offset), new.offset);
                    self.ir(&path, &old.value_type, &new.value_type) && stayed
                }
                (None, Some(new)) => self.added(&path, spelt(&new.value_type), new.offset),
                (Some(old), None) => self.removed(&path, spelt(&old.value_type), old.offset),
                (None, None) => true,
            };
        }
        is_same
    }

    pub fn moved(&mut self, path: &Path, before: impl Display, after: impl Display) -> bool {
        self.report(FIELD_MOVED, format!("{path} moved from {before} to {after}"));
        false
    }

    pub fn added(&mut self, path: &Path, ty: impl Display, offset: u64) -> bool {
        self.report(FIELD_ADDED, format!("{path} ({ty}) was added at offset {offset}"));
        false
    }

    pub fn removed(&mut self, path: &Path, ty: impl Display, offset: u64) -> bool {
        self.report(FIELD_REMOVED, format!("{path} ({ty}) was removed from offset {offset}"));
        false
    }
}
