//! Runs the library without the interpreter's lock.

use crate::results::raised;
use llgraft::Diagnostic;
use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;
use rayon_core::{ThreadPool, ThreadPoolBuilder};

/// The deepest nesting that the library follows needs more than a Python thread may have.
const STACK_BYTES: usize = 16 << 20;

/// The library gives less than this to one thread.
const SMALL_BYTES: usize = 256 << 10;

/// Threads for one call on `size` bytes. Those of a lasting pool would be missing after a `fork`.
pub fn pool(size: usize) -> PyResult<ThreadPool> {
    let cores = || std::thread::available_parallelism().map_or(1, |count| count.get().min(8));
    let threads = if size < SMALL_BYTES { 1 } else { cores() };
    let pool = ThreadPoolBuilder::new().num_threads(threads).stack_size(STACK_BYTES).build();
    pool.map_err(|error| PyOSError::new_err(error.to_string()))
}

pub fn run<T: Send>(
    python: Python<'_>,
    size: usize,
    work: impl FnOnce() -> Result<T, Diagnostic> + Send,
) -> PyResult<T> {
    python.detach(|| pool(size).map(|pool| pool.install(work)))?.map_err(|it| raised(python, &it))
}
