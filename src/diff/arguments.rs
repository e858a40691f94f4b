//! Compares the arguments of one kernel.

use super::Found;
use super::interface::{Interface, Slot};
use super::kinds::*;
use super::pairing::Pairing;
use super::types::{Path, TypeComparer};
use crate::base::name::Name;
use crate::kernel::SourceType;
use crate::target::TypeKind;

/// An argument, as far as both sides can describe theirs.
struct View<'a> {
    index: usize,
    slot: &'a Slot,
    /// The name to pair by.
    name: Option<Name>,
    /// The best name that this side has, for messages.
    label: Option<Name>,
    source_type: Option<&'a SourceType>,
}

impl<'a> View<'a> {
    fn new(index: usize, slot: &'a Slot, both_have_source: bool) -> Self {
        let source = slot.source.as_ref();
        let piece = source.and_then(|source| source.piece(slot.value_type.size?));
        let source_name = source.and_then(|source| source.name.as_ref()).map(|name| match &piece {
            Some((path, _)) => Name::from(&[name.as_bytes(), path.as_bytes()].concat()[..]),
            None => name.clone(),
        });
        let whole =
            source.filter(|source| source.piece_offset.is_none()).map(|source| &source.source_type);
        // Clang marks a struct that it passes as its one member.
        let ir_name = slot.name.as_ref().filter(|name| !is_made_up(name)).map(|name| {
            Name::from(name.as_bytes().strip_suffix(b".coerce").unwrap_or(name.as_bytes()))
        });
        let label = source_name.or(ir_name.clone());
        Self {
            index,
            slot,
            name: if both_have_source { label.clone() } else { ir_name },
            label,
            source_type: whole.or(piece.map(|(_, ty)| ty)).map(|ty| &**ty),
        }
    }

    fn path(&self) -> String {
        self.label.as_ref().map_or_else(|| format!("arg{}", self.index), Name::to_string)
    }

    fn described(&self) -> String {
        let ty = match self.source_type {
            Some(ty) => ty.spelling.clone(),
            None => self.slot.value_type.ir_without_numbers()[..].into(),
        };
        format!("{} ({ty})", self.path())
    }
}

/// Compilers number their values as `%"41"`, `%_3` or `%".2"`, and any edit may shift the numbers.
fn is_made_up(name: &Name) -> bool {
    name.as_bytes().iter().all(|byte| byte.is_ascii_digit() || byte.is_ascii_punctuation())
}

pub(super) fn compare(old: &Interface, new: &Interface, types: &mut TypeComparer) -> Vec<Found> {
    types.pointees.definitions = [old, new].map(|kernel| kernel.definitions.clone());
    let both_have_source =
        [old, new].iter().all(|kernel| kernel.args.iter().any(|arg| arg.source.is_some()));
    let [old, new] = [old, new].map(|kernel| -> Vec<_> {
        kernel
            .args
            .iter()
            .enumerate()
            .map(|(index, slot)| View::new(index, slot, both_have_source))
            .collect()
    });
    for pair in
        Pairing::new(&old, &new).by(|arg| arg.name.as_ref()).by(|arg| Some(arg.index)).pairs()
    {
        match pair {
            (Some(old), Some(new)) => compare_one(old, new, types),
            (None, Some(new)) => types.report(
                ARGUMENT_ADDED,
                format!("{} was added at position {}", new.described(), new.index),
            ),
            (Some(old), None) => types.report(
                ARGUMENT_REMOVED,
                format!("{} was removed from position {}", old.described(), old.index),
            ),
            (None, None) => {}
        }
    }
    types.finish_kernel()
}

fn compare_one(old: &View<'_>, new: &View<'_>, types: &mut TypeComparer) {
    let name = if new.label.is_some() { new.path() } else { old.path() };
    if let (Some(before), Some(after)) = (&old.name, &new.name)
        && before != after
    {
        types.report(ARGUMENT_RENAMED, format!("{before} was renamed to {after}"));
    }
    match (old.slot.offset, new.slot.offset) {
        (Some(before), Some(after)) if before != after => {
            types.report(ARGUMENT_MOVED, format!("{name} moved from offset {before} to {after}"));
        }
        _ if old.index != new.index => {
            types.report(
                ARGUMENT_MOVED,
                format!("{name} moved from position {} to {}", old.index, new.index),
            );
        }
        _ => {}
    }

    let path = Path::argument(name);
    let (old_ir, new_ir) = (&old.slot.value_type, &new.slot.value_type);
    let is_known = |ty: &SourceType| !ty.is_unknown();
    let are_pointers = old_ir.kind == TypeKind::Pointer && new_ir.kind == TypeKind::Pointer;
    // The pieces of a Rust enum are no members of it, so the first stands for the whole.
    if let [Some(before), Some(after)] = [old, new].map(|arg| {
        arg.slot
            .source
            .as_ref()
            .filter(|it| it.piece_offset == Some(0) && arg.source_type.is_none())
    }) {
        types.source(&path, &before.source_type, &after.source_type);
    }
    let is_same = match (old.source_type, new.source_type) {
        // The IR's type of a union or a bit field may change while the source's layout does not.
        (Some(before), Some(after)) if is_known(before) && is_known(after) => {
            // Only the IR has a pointer's address space.
            let is_whole = before.is_described() && after.is_described() && !are_pointers;
            types.source(&path, before, after)
                && (is_whole && old_ir.size == new_ir.size || types.ir(&path, old_ir, new_ir))
        }
        // Only its name tells one kind of OpenCL image from another.
        (Some(before), Some(after))
            if !is_known(before)
                && !is_known(after)
                && new_ir.kind == TypeKind::Pointer
                && before.name != after.name =>
        {
            types.retyped(&path, &before.spelling, &after.spelling)
        }
        (Some(_), Some(after)) if !are_pointers && new_ir.kind != TypeKind::Target => {
            types.cannot_compare(after);
            types.ir(&path, old_ir, new_ir)
        }
        _ => types.ir(&path, old_ir, new_ir),
    };
    // With no offsets to compare, the alignment is what places it.
    if let (Some(before), Some(after)) = (old.slot.align, new.slot.align)
        && is_same
        && before != after
        && (old.slot.offset.is_none() || new.slot.offset.is_none())
    {
        types.report(
            ARGUMENT_RETYPED,
            format!("the alignment of {path} changed from {before} to {after}"),
        );
    }
}
