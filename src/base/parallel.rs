//! Spreads the work on one large file over threads. No result depends on how many there are.

use std::sync::{LazyLock, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

/// How many threads to use on work that costs as much as skipping `bytes` of input.
pub(crate) fn threads_for(bytes: usize) -> usize {
    static AVAILABLE: LazyLock<usize> =
        LazyLock::new(|| thread::available_parallelism().map_or(1, usize::from));
    // A thread must have enough to do to pay for its start; past eight, memory is the limit.
    match bytes >> 21 {
        0 | 1 => 1,
        most => most.min(*AVAILABLE).min(8),
    }
}

/// Some parts are slower than others, so each thread takes several.
pub(crate) fn parts_for(threads: usize) -> usize {
    if threads > 1 { threads * 8 } else { 1 }
}

/// `work` on each item, with the results in order. Where no thread can be started, the caller's
/// does it all.
pub(crate) fn map<I: Send, T: Send>(
    items: impl ExactSizeIterator<Item = I> + Send,
    threads: usize,
    work: impl Fn(I) -> T + Sync,
) -> Vec<T> {
    let helpers = threads.min(items.len()).saturating_sub(1);
    if helpers == 0 {
        return items.map(work).collect();
    }
    let queue = Mutex::new(items.enumerate());
    let drain = || {
        let next = || queue.lock().unwrap_or_else(PoisonError::into_inner).next();
        std::iter::from_fn(next).map(|(index, item)| (index, work(item))).collect::<Vec<_>>()
    };
    let parent = Core::current();
    let help = || {
        parent.leave();
        drain()
    };
    let mut results = thread::scope(|scope| {
        let helpers: Vec<_> = (0..helpers)
            .filter_map(|_| thread::Builder::new().spawn_scoped(scope, help).ok())
            .collect();
        // Lets a helper that is queued on this core run far enough to leave it.
        thread::sleep(Duration::from_micros(1));
        let joined = helpers.into_iter().flat_map(|helper| {
            helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        });
        drain().into_iter().chain(joined).collect::<Vec<_>>()
    });
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}

/// In a virtual machine, Linux often starts a thread on its parent's core though another is idle,
/// and leaves the two there for longer than the whole run takes.
struct Core(#[cfg(all(target_os = "linux", feature = "cli"))] usize);

#[cfg(all(target_os = "linux", feature = "cli"))]
impl Core {
    fn current() -> Self {
        Self(rustix::thread::sched_getcpu())
    }

    /// Moves the calling thread elsewhere once, without tying it there. Failure costs only time.
    fn leave(&self) {
        use rustix::thread::{CpuSet, sched_getaffinity, sched_getcpu, sched_setaffinity};
        if sched_getcpu() == self.0
            && self.0 < CpuSet::MAX_CPU
            && let Ok(allowed) = sched_getaffinity(None)
        {
            let mut others = allowed;
            others.unset(self.0);
            let _ = sched_setaffinity(None, &others);
            let _ = sched_setaffinity(None, &allowed);
        }
    }
}

#[cfg(not(all(target_os = "linux", feature = "cli")))]
impl Core {
    fn current() -> Self {
        Self()
    }

    fn leave(&self) {}
}
