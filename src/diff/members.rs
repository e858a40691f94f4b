//! Compares the members and the base classes of two structs or unions.

use super::kinds::*;
use super::pairing::Pairing;
use super::types::{Path, TypeComparer};
use crate::base::name::Name;
use crate::kernel::{SourceMember, SourceType};
use crate::{Map, Set};

/// A member that a host can name in a struct: its own, a base's, or an anonymous member's.
struct Named<'t> {
    /// The bases through which it is inherited, the outermost first.
    bases: Vec<&'t Name>,
    name: &'t Name,
    offset: u64,
    member: &'t SourceMember,
}

fn name_of(ty: &SourceType) -> &Name {
    ty.name.as_ref().unwrap_or(&ty.spelling)
}

/// A base that is opaque, or is among `whole`, counts as one member. `extent.inherited` bounds the work.
fn named<'t>(ty: &'t SourceType, whole: &Set<&Name>) -> Vec<Named<'t>> {
    let mut found = Vec::new();
    for member in ty.members.iter() {
        let (offset, inner) = (member.offset, &*member.source_type);
        if member.name.is_some() || !inner.is_record() || whole.contains(name_of(inner)) {
            let name = member.name.as_ref().unwrap_or(name_of(inner));
            found.push(Named { bases: Vec::new(), name, offset, member });
            continue;
        }
        for mut inherited in named(inner, whole) {
            inherited.offset = inherited.offset.saturating_add(offset);
            inherited.bases.splice(..0, member.is_base.then(|| name_of(inner)));
            found.push(inherited);
        }
    }
    found
}

impl TypeComparer {
    pub fn members(&mut self, path: &Path, old: &SourceType, new: &SourceType) -> bool {
        // A base that only one side describes has not lost its members.
        let all = [old, new].into_iter().flat_map(|ty| named(ty, &Set::default()));
        let opaque = all.filter(|it| it.member.name.is_none()).map(|it| it.name).collect();
        let (old, new) = (named(old, &opaque), named(new, &opaque));
        let pairs = Pairing::new(&old, &new)
            .by(|it| Some((&it.bases, it.name)))
            .by(|it| Some((it.bases.last(), it.name, it.offset)))
            .by(|it| Some((it.name, it.offset)))
            .by(|it| Some(it.name))
            .by(|&Named { offset, member, .. }| {
                let bits = member.bit_field.map(|bits| (bits.shift, bits.width));
                Some((offset, bits, member.source_type.kind, member.source_type.size))
            })
            .pairs();
        let mut namesakes = Map::<&Name, usize>::default();
        for either in pairs.iter().filter_map(|(old, new)| new.or(*old)) {
            *namesakes.entry(either.name).or_default() += 1;
        }
        let path_of = |it: &Named<'_>| {
            let bases = it.bases.iter().filter(|_| namesakes.get(it.name) > Some(&1));
            path.field(
                bases.map(|base| format!("{base}::")).collect::<String>() + &it.name.to_string(),
            )
        };
        let mut is_same = true;
        for pair in pairs {
            is_same &= match pair {
                (Some(old), Some(new)) => {
                    if old.name != new.name {
                        let text = format!("{} was renamed to {}", path_of(old), new.name);
                        self.report(FIELD_RENAMED, text);
                    }
                    self.member(&path_of(new), (old.offset, old.member), (new.offset, new.member))
                }
                (None, Some(new)) => {
                    self.added(&path_of(new), &new.member.source_type.spelling, new.offset)
                }
                (Some(old), None) => {
                    self.removed(&path_of(old), &old.member.source_type.spelling, old.offset)
                }
                (None, None) => true,
            };
        }
        is_same
    }

    /// They lie after all else, in their order.
    pub fn virtual_bases(&mut self, path: &Path, old: &SourceType, new: &SourceType) -> bool {
        let [before, after] =
            [old, new].map(|ty| Vec::from_iter(ty.virtual_bases.iter().enumerate()));
        // Release 0.1 saved none.
        if before.is_empty() != after.is_empty() {
            self.cannot_compare(new);
            return true;
        }
        let mut is_same = true;
        for pair in Pairing::new(&before, &after)
            .by(|base| base.1.name.as_ref())
            .by(|base| Some(base.0))
            .pairs()
        {
            let (kind, base, text) = match pair {
                (Some((from, old)), Some((to, new))) => {
                    let name = name_of(new);
                    self.follow(path.field(name), [old.definition, new.definition], name);
                    if from == to {
                        continue;
                    }
                    (FIELD_MOVED, new, format!("moved from position {from} to {to}"))
                }
                (None, Some((_, new))) => (FIELD_ADDED, new, "was added".into()),
                (Some((_, old)), None) => (FIELD_REMOVED, old, "was removed".into()),
                (None, None) => continue,
            };
            self.report(kind, format!("the virtual base {} of {path} {text}", name_of(base)));
            is_same = false;
        }
        is_same
    }

    pub fn member(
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
}
