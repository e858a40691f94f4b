//! Compares two types of the source.

use super::kinds::*;
use super::pairing::Pairing;
use super::types::{Path, TypeComparer};
use crate::kernel::source_type::{Variant, Variants};
use crate::kernel::{Enumerator, SourceKind, SourceType};
use std::sync::Arc;

impl TypeComparer {
    /// Typedefs, qualifiers and the names of types play no part.
    pub fn source(&mut self, path: &Path, old: &SourceType, new: &SourceType) -> bool {
        if old.is_unknown() || new.is_unknown() {
            self.cannot_compare(new);
            return self.resized(path, old.size, new.size);
        }
        if !is_alike(old, new) {
            let (before, after) = contrasted(old, new);
            return self.retyped(path, before, after);
        }
        if [old.width(), new.width()].contains(&Some(None)) {
            self.cannot_compare(new);
        }
        if let (Some(old), Some(new)) = (&old.variants, &new.variants) {
            let pair = (Arc::as_ptr(old).cast(), Arc::as_ptr(new).cast());
            return self.once(pair, |this| this.variants(path, old, new));
        }
        let parts_are_same = match (old.kind, &old.element, &new.element) {
            (SourceKind::Struct | SourceKind::Union, ..) => {
                let pair = (Arc::as_ptr(&old.members).cast(), Arc::as_ptr(&new.members).cast());
                self.once(pair, |this| {
                    this.members(path, old, new) & this.virtual_bases(path, old, new)
                })
            }
            (SourceKind::Enum, ..) => {
                let pair =
                    (Arc::as_ptr(&old.enumerators).cast(), Arc::as_ptr(&new.enumerators).cast());
                let cases = |ty: &SourceType| Vec::from_iter(ty.enumerators.iter().map(as_variant));
                self.once(pair, |this| this.cases(path, "enumerator", &cases(old), &cases(new)))
            }
            (SourceKind::Array | SourceKind::Vector, Some(old), Some(new)) => {
                self.source(&path.element(), old, new)
            }
            _ if old.is_address() => self.pointees(path, old, new),
            _ => true,
        };
        parts_are_same && self.resized(path, old.size, new.size)
    }

    pub fn cannot_compare(&mut self, ty: &SourceType) {
        if ty.size != Some(0) && ty.name.as_ref().is_none_or(|name| *name != "decltype(nullptr)") {
            self.undescribed.insert(ty.name.as_ref().unwrap_or(&ty.spelling).clone());
        }
    }

    fn variants(&mut self, path: &Path, old: &Variants, new: &Variants) -> bool {
        // If only one has a tag, the values of the variants differ.
        let has_same_tag = old.tag.as_ref().zip(new.tag.as_ref()).is_none_or(|(old, new)| {
            self.member(&path.field("(tag)"), (old.offset, old), (new.offset, new))
        });
        self.cases(path, "variant", &old.cases, &new.cases) && has_same_tag
    }

    /// `what` they are: enumerators or variants.
    fn cases(&mut self, path: &Path, what: &str, old: &[Variant], new: &[Variant]) -> bool {
        let mut is_same = true;
        let value =
            |case: &Variant| case.digits.clone().unwrap_or_else(|| "any other value".into());
        for pair in
            Pairing::new(old, new).by(|case| Some(&case.name)).by(|case| Some(&case.digits)).pairs()
        {
            if let (Some(old), Some(new)) = pair
                && new.definition.is_some()
            {
                self.follow(path.field(&new.name), [old.definition, new.definition], &new.name);
            }
            let (kind, case, text) = match pair {
                (Some(old), Some(new)) if old.digits != new.digits => {
                    let text = format!("of {path} changed from {} to {}", value(old), value(new));
                    (ENUMERATOR_CHANGED, new, text)
                }
                (Some(old), Some(new)) if old.name != new.name => {
                    (ENUMERATOR_RENAMED, old, format!("of {path} was renamed to {}", new.name))
                }
                (None, Some(new)) => {
                    (ENUMERATOR_ADDED, new, format!("= {} of {path} is new", value(new)))
                }
                (Some(old), None) => {
                    (ENUMERATOR_REMOVED, old, format!("= {} of {path} was removed", value(old)))
                }
                _ => continue,
            };
            is_same &= ![ENUMERATOR_CHANGED, ENUMERATOR_REMOVED].contains(&kind);
            self.report(kind, format!("the {what} {} {text}", case.name));
        }
        is_same
    }
}

fn as_variant(value: &Enumerator) -> Variant {
    Variant { name: value.name.clone(), digits: Some(value.digits()), definition: None }
}

/// Whether two types are the same but for their parts.
pub(super) fn is_alike(old: &SourceType, new: &SourceType) -> bool {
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
        _ => {
            let widths = old.width().flatten().zip(new.width().flatten());
            (old.kind, old.size) == (new.kind, new.size) && widths.is_none_or(|(a, b)| a == b)
        }
    }
}

/// Spellings that differ, even if both types go by one typedef or name.
pub(super) fn contrasted(old: &SourceType, new: &SourceType) -> (String, String) {
    let spelt = |ty: &SourceType| match (&ty.name, ty.size, ty.count) {
        _ if old.spelling != new.spelling => ty.spelling.to_string(),
        (Some(name), ..) if old.name != new.name => format!("{} ({name})", ty.spelling),
        (.., Some(count)) => format!("{} ({count} elements)", ty.spelling),
        (_, Some(size), _) => format!("{} ({size} bytes)", ty.spelling),
        _ => ty.spelling.to_string(),
    };
    (spelt(old), spelt(new))
}
