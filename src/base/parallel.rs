//! Spreads work over rayon's pool. No result depends on how many threads it has.

use std::error::Error;
use std::sync::{LazyLock, Mutex, PoisonError};

/// How many threads to use on work that costs as much as skipping `bytes` of input.
pub(crate) fn threads_for(bytes: usize) -> usize {
    // A thread must have enough to do to pay for waking it; past eight, memory is the limit.
    match bytes >> 21 {
        0 | 1 => 1,
        most => most.min(8).min(pool_size()),
    }
}

/// That of the pool which the caller runs in, or else of the global one.
fn pool_size() -> usize {
    // rayon would panic where the system gives it no threads. An error with no cause only says that
    // the pool has been built before.
    static HAS_GLOBAL_POOL: LazyLock<bool> = LazyLock::new(|| {
        let outcome = rayon_core::ThreadPoolBuilder::new().build_global();
        outcome.err().is_none_or(|error| error.source().is_none())
    });
    let has_pool = rayon_core::current_thread_index().is_some() || *HAS_GLOBAL_POOL;
    if has_pool { rayon_core::current_num_threads() } else { 1 }
}

/// Some parts are slower than others, so each thread takes several.
pub(crate) fn parts_for(threads: usize) -> usize {
    if threads > 1 { threads * 8 } else { 1 }
}

/// `work` on each item, with the results in order. It takes at most `threads`, of which the caller is one.
pub fn map<I: Send, T: Send>(
    items: impl ExactSizeIterator<Item = I> + Send,
    threads: usize,
    work: impl Fn(I) -> T + Sync,
) -> Vec<T> {
    map_beside(|| (), items, threads, work).1
}

/// As [`map`], but the calling thread does `errand` before it joins in.
pub fn map_beside<I: Send, T: Send, R>(
    errand: impl FnOnce() -> R,
    items: impl ExactSizeIterator<Item = I> + Send,
    threads: usize,
    work: impl Fn(I) -> T + Sync,
) -> (R, Vec<T>) {
    let threads = threads.min(items.len());
    let threads = if threads > 1 { threads.min(pool_size()) } else { 1 };
    if threads == 1 {
        return (errand(), items.map(work).collect());
    }
    let queue = Mutex::new(items.enumerate());
    let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
    let drain = |done: &mut Vec<_>| {
        done.extend(std::iter::from_fn(next).map(|(index, item)| (index, work(item))));
    };
    let mut own = Vec::new();
    let mut others: Vec<_> = (1..threads).map(|_| Vec::new()).collect();
    let outcome = rayon_core::in_place_scope(|scope| {
        others.iter_mut().for_each(|done| scope.spawn(|_| drain(done)));
        let outcome = errand();
        drain(&mut own);
        outcome
    });
    own.extend(others.into_iter().flatten());
    own.sort_by_key(|&(index, _)| index);
    (outcome, own.into_iter().map(|(_, result)| result).collect())
}

/// Both results. With several `threads`, another does `other` while the caller does `own`.
pub(crate) fn join<A, B: Send>(
    threads: usize,
    own: impl FnOnce() -> A,
    other: impl FnOnce() -> B + Send,
) -> (A, B) {
    if threads == 1 {
        return (own(), other());
    }
    let mut second = None;
    let first = rayon_core::in_place_scope(|scope| {
        scope.spawn(|_| second = Some(other()));
        own()
    });
    (first, second.expect("a scope waits for its jobs"))
}
