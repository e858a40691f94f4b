//! Compares what two pointers point to. A queue takes the place of recursion, since types that
//! point to one another form cycles, and chains of any length.

use super::kinds::*;
use super::source_types::{contrasted, is_alike};
use super::types::{Pair, Path, TypeComparer};
use crate::Set;
use crate::base::name::Name;
use crate::kernel::source_type::Definitions;
use crate::kernel::{SourceKind, SourceType};
use std::collections::VecDeque;
use std::sync::Arc;

/// How many types one kernel compares again, after an earlier one found a change among them.
const REVISITS: usize = 100;

#[derive(Default)]
pub(super) struct Pointees {
    /// Those of the present kernel, old and new.
    pub definitions: [Definitions; 2],
    /// Counts the pointers that led to a pair which is not known to be alike.
    pub met: usize,
    /// Whether the last kernel left some of its changes to an earlier one.
    pub is_cut_short: bool,
    queue: VecDeque<(Path, Arc<SourceType>, Arc<SourceType>)>,
    /// For the present kernel, and for any.
    queued: Set<Pair>,
    compared: Set<Pair>,
}

fn addresses(old: &Arc<SourceType>, new: &Arc<SourceType>) -> Pair {
    (Arc::as_ptr(old).cast(), Arc::as_ptr(new).cast())
}

impl TypeComparer {
    /// Compares the outlines now, and the definitions when the kernel is finished.
    pub fn pointees(&mut self, path: &Path, old: &SourceType, new: &SourceType) -> bool {
        let (mut before, mut after, mut is_same) = (old, new, true);
        while let (Some(old_inner), Some(new_inner)) = (&before.element, &after.element) {
            (before, after) = (old_inner, new_inner);
            // A struct that is only declared has no size.
            let is_resized = before.size.zip(after.size).is_some_and(|(old, new)| old != new);
            let is_known = before.kind != SourceKind::Opaque && after.kind != SourceKind::Opaque;
            if is_known && !is_alike(before, after) || is_resized {
                let (from, to) = contrasted(before, after);
                is_same =
                    self.retyped(path, format!("a pointer to {from}"), format!("one to {to}"));
            }
            if !is_same || before.kind == SourceKind::Enum {
                break;
            }
        }
        let has_parts = |ty: &SourceType| {
            ty.is_record() || matches!(ty.kind, SourceKind::Enum | SourceKind::Opaque)
        };
        if !is_same && (before.name != after.name || !has_parts(after)) {
            return false;
        }
        if let (Some(old_name), Some(new_name)) = (&before.name, &after.name)
            && has_parts(before)
            && old_name != new_name
        {
            let text = format!("{path} points to {new_name}, and did to {old_name}");
            self.report(POINTEE_RENAMED, text);
        }
        let (keys, name) = ([before.definition, after.definition], after.name.as_ref());
        let name = name.unwrap_or(&after.spelling);
        if keys.iter().all(Option::is_some) {
            self.follow(path.pointee(), keys, name);
        } else if [before, after].iter().any(|ty| has_parts(ty) || !ty.is_described()) {
            self.cannot_compare(after);
        }
        is_same
    }

    /// Queues the old and the new definition of the type `name`.
    pub fn follow(&mut self, path: Path, keys: [Option<usize>; 2], name: &Name) {
        let Pointees { definitions, met, queue, queued, .. } = &mut self.pointees;
        let [Some(old), Some(new)] = [0, 1].map(|side| definitions[side].all.get(&keys[side]?))
        else {
            self.undescribed.insert(name.clone());
            return;
        };
        if !self.alike.contains(&addresses(old, new)) {
            *met += 1;
            if queued.insert(addresses(old, new)) {
                queue.push_back((path.shortened(name), old.clone(), new.clone()));
            }
        }
    }

    /// Empties the queue. Returns the pairs that were in it, unless some were passed over.
    pub fn compare_pointees(&mut self) -> Option<Set<Pair>> {
        let mut revisits = 0;
        while let Some((path, old, new)) = self.pointees.queue.pop_front() {
            let is_new = self.pointees.compared.insert(addresses(&old, &new));
            revisits += usize::from(!is_new);
            if is_new || revisits <= REVISITS {
                self.source(&path, &old, &new);
            }
        }
        self.pointees.is_cut_short = revisits > REVISITS;
        Some(std::mem::take(&mut self.pointees.queued)).filter(|_| revisits <= REVISITS)
    }
}
