//! Spreads the work on one large file over threads. No result depends on how many there are.

use std::sync::{LazyLock, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

/// How many threads to use on `bytes` of input.
pub(crate) fn threads_for(bytes: usize) -> usize {
    static AVAILABLE: LazyLock<usize> =
        LazyLock::new(|| thread::available_parallelism().map_or(1, usize::from));
    // A thread must have enough to do to pay for its start; past eight, memory is the limit.
    match bytes >> 21 {
        0 | 1 => 1,
        most => most.min(*AVAILABLE).min(8),
    }
}

/// `work` on each item, with the results in order. Where no thread can be started, the caller's
/// does it all.
pub(crate) fn map<I: Send, T: Send>(
    items: &mut [I],
    threads: usize,
    work: impl Fn(&mut I) -> T + Sync,
) -> Vec<T> {
    if threads <= 1 {
        return items.iter_mut().map(work).collect();
    }
    let (helpers, queue) =
        (threads.min(items.len()).saturating_sub(1), Mutex::new(items.iter_mut().enumerate()));
    let drain = || {
        let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
        std::iter::from_fn(next).map(|(index, item)| (index, work(item))).collect::<Vec<_>>()
    };
    let mut results = thread::scope(|scope| {
        let helpers: Vec<_> = (0..helpers)
            .filter_map(|_| thread::Builder::new().spawn_scoped(scope, drain).ok())
            .collect();
        // A new thread is often queued behind its parent for milliseconds, though a core is idle. A
        // sleep, however short, lets it start, and the parent wakes on the idle core.
        if !helpers.is_empty() {
            thread::sleep(Duration::from_micros(1));
        }
        let joined = helpers.into_iter().flat_map(|helper| {
            helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        });
        drain().into_iter().chain(joined).collect::<Vec<_>>()
    });
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}
