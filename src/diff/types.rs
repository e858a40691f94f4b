//! Compares two types, of the source or of the IR.

use super::Found;
use super::kinds::*;
use super::pairing::Pairing;
use crate::base::name::Name;
use crate::kernel::{Enumerator, SourceKind, SourceMember, SourceType};
use crate::target::{TypeKind, ValueType};
use crate::{Map, Set};
use std::fmt::{self, Display};
use std::sync::Arc;

/// How often, in one kernel, a changed struct is named again by another path. A type that doubles
/// at each level has more paths than could be listed.
const REPEATS: usize = 100;

/// Marks a type that a saved listing does not spell out.
pub(super) const TRUNCATED: &str = "was too large to save";

/// `p.ep.hasBias`
pub(super) struct Path {
    text: String,
    is_field: bool,
}

impl Path {
    pub fn argument(name: String) -> Self {
        Self { text: name, is_field: false }
    }

    fn field(&self, name: impl Display) -> Self {
        Self { text: format!("{self}.{name}"), is_field: true }
    }

    fn element(&self) -> Self {
        Self { text: format!("{self}[]"), is_field: self.is_field }
    }
}

impl Display for Path {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.text)
    }
}

/// The addresses of an old and a new type.
type Pair = (*const (), *const ());

/// Its methods that compare return whether a host may go on as before.
#[derive(Default)]
pub(super) struct TypeComparer {
    found: Vec<Found>,
    /// Pairs with nothing to report, in any kernel.
    alike: Set<Pair>,
    /// Pairs that were reported for this kernel, with their results.
    reported: Map<Pair, bool>,
    repeats: usize,
    met_truncated: bool,
}

impl TypeComparer {
    pub fn report(&mut self, kind: ChangeKind, text: String) {
        self.found.push((kind, text));
    }

    pub fn finish_kernel(&mut self) -> Vec<Found> {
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

    fn resized(&mut self, path: &Path, before: Option<u64>, after: Option<u64>) -> bool {
        let bytes = |size: Option<u64>| {
            size.map_or_else(|| "an unknown size".into(), |size| format!("{size} bytes"))
        };
        before == after || self.retyped(path, bytes(before), bytes(after))
    }

    /// Runs `compare` on a pair of aggregates, unless its result is known and need not be said again.
    fn once(&mut self, pair: Pair, compare: impl FnOnce(&mut Self) -> bool) -> bool {
        if self.alike.contains(&pair) {
            return true;
        }
        let earlier = self.reported.get(&pair).copied();
        self.repeats += usize::from(earlier.is_some());
        if let Some(is_same) = earlier.filter(|_| self.repeats > REPEATS) {
            return is_same;
        }
        let before = (self.found.len(), self.repeats);
        let is_same = compare(self);
        if is_same && before == (self.found.len(), self.repeats) {
            self.alike.insert(pair);
        } else {
            self.reported.insert(pair, is_same);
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

    fn moved(&mut self, path: &Path, before: impl Display, after: impl Display) -> bool {
        self.report(FIELD_MOVED, format!("{path} moved from {before} to {after}"));
        false
    }

    fn added(&mut self, path: &Path, ty: impl Display, offset: u64) -> bool {
        self.report(FIELD_ADDED, format!("{path} ({ty}) was added at offset {offset}"));
        false
    }

    fn removed(&mut self, path: &Path, ty: impl Display, offset: u64) -> bool {
        self.report(FIELD_REMOVED, format!("{path} ({ty}) was removed from offset {offset}"));
        false
    }

    /// Typedefs, qualifiers and the names of types play no part.
    pub fn source(&mut self, path: &Path, old: &SourceType, new: &SourceType) -> bool {
        if old.kind == SourceKind::Opaque || new.kind == SourceKind::Opaque {
            return self.resized(path, old.size, new.size);
        }
        if !is_alike(old, new) {
            let (before, after) = contrasted(old, new);
            return self.retyped(path, before, after);
        }
        let parts_are_same = match (old.kind, &old.element, &new.element) {
            (SourceKind::Struct | SourceKind::Union, ..) => {
                let pair = (Arc::as_ptr(&old.members).cast(), Arc::as_ptr(&new.members).cast());
                self.once(pair, |this| this.members(path, old, new))
            }
            (SourceKind::Enum, ..) => {
                let pair =
                    (Arc::as_ptr(&old.enumerators).cast(), Arc::as_ptr(&new.enumerators).cast());
                self.once(pair, |this| this.enumerators(path, &old.enumerators, &new.enumerators))
            }
            (SourceKind::Array | SourceKind::Vector, Some(old), Some(new)) => {
                self.source(&path.element(), old, new)
            }
            _ if old.is_address() => self.pointees(path, old, new),
            _ => true,
        };
        parts_are_same && self.resized(path, old.size, new.size)
    }

    fn pointees(&mut self, path: &Path, old: &SourceType, new: &SourceType) -> bool {
        let (mut before, mut after) = (old, new);
        while let (Some(old_inner), Some(new_inner)) = (&before.element, &after.element) {
            (before, after) = (old_inner, new_inner);
            // A struct that is only declared has no size.
            let is_resized = before.size.zip(after.size).is_some_and(|(old, new)| old != new);
            let is_known = before.kind != SourceKind::Opaque && after.kind != SourceKind::Opaque;
            if is_known && !is_alike(before, after) || is_resized {
                let (before, after) = contrasted(before, after);
                return self.retyped(
                    path,
                    format_args!("a pointer to {before}"),
                    format_args!("one to {after}"),
                );
            }
            if before.kind == SourceKind::Enum {
                break;
            }
        }
        if let (Some(old_name), Some(new_name)) = (&before.name, &after.name)
            && (before.is_record() || matches!(before.kind, SourceKind::Enum | SourceKind::Opaque))
            && old_name != new_name
        {
            self.report(
                POINTEE_RENAMED,
                format!("{path} points to {new_name}, and did to {old_name}"),
            );
        }
        true
    }

    fn members(&mut self, path: &Path, old: &SourceType, new: &SourceType) -> bool {
        let (old, new) = (old.named_members(), new.named_members());
        let pairs = Pairing::new(&old, &new)
            // A base class may have a member of the same name.
            .by(|&(offset, member)| Some((&member.name, offset)))
            .by(|(_, member)| member.name.as_ref())
            .by(|&(offset, member)| {
                let bits = member.bit_field.map(|bits| (bits.shift, bits.width));
                Some((offset, bits, member.source_type.kind, member.source_type.size))
            })
            .pairs();
        let named = |member: &SourceMember| path.field(member.name.clone().unwrap_or_default());
        let mut is_same = true;
        for pair in pairs {
            is_same &= match pair {
                (Some(&old), Some(&new)) => {
                    if old.1.name != new.1.name {
                        let after = new.1.name.clone().unwrap_or_default();
                        self.report(
                            FIELD_RENAMED,
                            format!("{} was renamed to {after}", named(old.1)),
                        );
                    }
                    self.member(&named(new.1), old, new)
                }
                (None, Some(&(offset, new))) => {
                    self.added(&named(new), &new.source_type.spelling, offset)
                }
                (Some(&(offset, old)), None) => {
                    self.removed(&named(old), &old.source_type.spelling, offset)
                }
                (None, None) => true,
            };
        }
        is_same
    }

    fn member(
        &mut self,
        path: &Path,
        (old_offset, old): (u64, &SourceMember),
        (new_offset, new): (u64, &SourceMember),
    ) -> bool {
        let first_bit = |offset: u64, member: &SourceMember| {
            u128::from(offset) * 8 + member.bit_field.map_or(0, |bits| u128::from(bits.shift))
        };
        let (before, after) = (first_bit(old_offset, old), first_bit(new_offset, new));
        let stayed = match old.bit_field.or(new.bit_field) {
            _ if before == after => true,
            Some(_) => self.moved(path, format_args!("bit {before}"), after),
            None => self.moved(path, format_args!("offset {old_offset}"), new_offset),
        };
        let width = |member: &SourceMember| member.bit_field.map(|bits| bits.width);
        let spelt = |member: &SourceMember| match width(member) {
            Some(width) => format!("{} : {width}", member.source_type.spelling),
            None => member.source_type.spelling.to_string(),
        };
        let has_same_type = match width(old) == width(new) {
            true => self.source(path, &old.source_type, &new.source_type),
            false => self.retyped(path, spelt(old), spelt(new)),
        };
        stayed && has_same_type
    }

    fn enumerators(&mut self, path: &Path, old: &[Enumerator], new: &[Enumerator]) -> bool {
        let mut is_same = true;
        for pair in Pairing::new(old, new)
            .by(|value| Some(&value.name))
            .by(|value| Some(value.value))
            .pairs()
        {
            let (kind, text) = match pair {
                (Some(old), Some(new)) if old.value != new.value => (
                    ENUMERATOR_CHANGED,
                    format!("{} of {path} changed from {} to {}", new.name, old.value, new.value),
                ),
                (Some(old), Some(new)) if old.name != new.name => (
                    ENUMERATOR_RENAMED,
                    format!("{} of {path} was renamed to {}", old.name, new.name),
                ),
                (None, Some(new)) => {
                    (ENUMERATOR_ADDED, format!("{} = {} of {path} is new", new.name, new.value))
                }
                (Some(old), None) => (
                    ENUMERATOR_REMOVED,
                    format!("{} = {} of {path} was removed", old.name, old.value),
                ),
                _ => continue,
            };
            is_same &= ![ENUMERATOR_CHANGED, ENUMERATOR_REMOVED].contains(&kind);
            self.report(kind, format!("the enumerator {text}"));
        }
        is_same
    }
}

/// Whether two types are the same but for their parts.
fn is_alike(old: &SourceType, new: &SourceType) -> bool {
    // Of the two floats of 16 bits, every compiler's name for one has `bf` in it.
    let is_bfloat = |ty: &SourceType| {
        ty.name.as_ref().is_some_and(|name| name.as_bytes().windows(2).any(|two| two == b"bf"))
    };
    match old.kind {
        SourceKind::Struct | SourceKind::Union => new.is_record(),
        SourceKind::Pointer | SourceKind::Reference => new.is_address(),
        SourceKind::Array | SourceKind::Vector => {
            matches!(new.kind, SourceKind::Array | SourceKind::Vector) && old.count == new.count
        }
        SourceKind::Float if is_bfloat(old) != is_bfloat(new) => false,
        _ => old.kind == new.kind && old.size == new.size,
    }
}

/// Spellings that differ, even if both types go by one typedef or name.
fn contrasted(old: &SourceType, new: &SourceType) -> (String, String) {
    let spelt = |ty: &SourceType| match (&ty.name, ty.size, ty.count) {
        _ if old.spelling != new.spelling => ty.spelling.to_string(),
        (Some(name), ..) if old.name != new.name => format!("{} ({name})", ty.spelling),
        (.., Some(count)) => format!("{} ({count} elements)", ty.spelling),
        (_, Some(size), _) => format!("{} ({size} bytes)", ty.spelling),
        _ => ty.spelling.to_string(),
    };
    (spelt(old), spelt(new))
}
