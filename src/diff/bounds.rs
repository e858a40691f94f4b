//! Compares launch bounds and memory use.

use super::Found;
use super::interface::Interface;
use super::kinds::*;
use std::cmp::Ordering;
use std::fmt::Display;

/// No NVIDIA or AMD GPU takes a larger block, so this bound is no tighter than none.
const MOST_THREADS: u32 = 1024;

pub(super) fn compare(old: &Interface, new: &Interface) -> Vec<Found> {
    let (before, after) = (&old.bounds, &new.bounds);
    let mut found = Vec::new();
    // `room` is how the new set of valid launches compares with the old.
    let mut bound = |what: &str, room: Ordering, [before, after]: [Option<String>; 2]| match room {
        Ordering::Less => found.push(changed(BOUND_TIGHTENED, what, before, after)),
        Ordering::Greater => found.push(changed(BOUND_LOOSENED, what, before, after)),
        Ordering::Equal => {}
    };
    let numbers =
        |values: [Option<u32>; 2]| values.map(|value| value.map(|value| value.to_string()));

    let most = [before.max_threads, after.max_threads];
    let [old_most, new_most] = most.map(|most| most.unwrap_or(MOST_THREADS).min(MOST_THREADS));
    bound("the most threads in a block", new_most.cmp(&old_most), numbers(most));

    let fewest = [before.min_threads, after.min_threads];
    let [old_fewest, new_fewest] = fewest.map(|fewest| fewest.unwrap_or(1));
    bound("the fewest threads in a block", old_fewest.cmp(&new_fewest), numbers(fewest));

    let rank = [before.max_cluster_rank, after.max_cluster_rank];
    let [old_rank, new_rank] = rank.map(|rank| rank.unwrap_or(u32::MAX));
    bound("the most blocks in a cluster", new_rank.cmp(&old_rank), numbers(rank));

    for (what, shapes) in [
        ("the required shape of a block", [before.required_dims, after.required_dims]),
        ("the shape of a cluster", [before.cluster_dims, after.cluster_dims]),
    ] {
        let room = match shapes {
            [old, new] if old == new => Ordering::Equal,
            [_, None] => Ordering::Greater,
            [_, Some(_)] => Ordering::Less,
        };
        bound(what, room, shapes.map(|shape| shape.map(|[x, y, z]| format!("{x}x{y}x{z}"))));
    }

    for (what, before, after) in [
        ("the fewest blocks on a multiprocessor", before.min_blocks, after.min_blocks),
        ("the most registers", before.max_registers, after.max_registers),
    ] {
        found.extend((before != after).then(|| changed(TUNING_CHANGED, what, before, after)));
    }
    found.extend(memory(old, new));
    found
}

fn changed<T: Display>(kind: ChangeKind, what: &str, before: Option<T>, after: Option<T>) -> Found {
    let shown = |value: Option<T>| value.map_or_else(|| "none".into(), |value| value.to_string());
    (kind, format!("{what} changed from {} to {}", shown(before), shown(after)))
}

fn memory(old: &Interface, new: &Interface) -> Vec<Found> {
    let (Some(old), Some(new)) = (old.memory, new.memory) else { return Vec::new() };
    let mut texts = Vec::new();
    for (what, before, after) in
        [("shared", old.shared, new.shared), ("private", Some(old.private), Some(new.private))]
    {
        let shown = |size: Option<u64>| size.map_or_else(|| "?".into(), |size| size.to_string());
        if before != after {
            texts.push(format!(
                "{what} memory changed from {} to {} bytes",
                shown(before),
                shown(after)
            ));
        }
    }
    if old.dynamic_shared != new.dynamic_shared {
        let when = if new.dynamic_shared { "now" } else { "no longer" };
        texts.push(format!("the kernel {when} uses dynamic shared memory"));
    }
    texts.into_iter().map(|text| (MEMORY_CHANGED, text)).collect()
}
