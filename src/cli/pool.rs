//! The threads that work on many files, or print a long list.

/// Starts a pool with the calling thread in it, unless that thread has one. The library then uses it too.
///
/// rayon's global pool would panic where the system gives no threads. In that case the caller stays
/// in this pool, and does all of its work.
pub fn enter() {
    if rayon::current_thread_index().is_none() {
        // Dropping the pool would end its threads.
        std::mem::forget(rayon::ThreadPoolBuilder::new().use_current_thread().build());
    }
}
