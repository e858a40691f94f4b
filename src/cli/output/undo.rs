//! Changes to folders that are taken back if the run fails, or is interrupted.

use std::collections::BTreeMap;
use std::io;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

type Pending = BTreeMap<usize, Box<dyn FnOnce() + Send>>;

/// Takes one step back when it is dropped.
pub struct Undo(usize);

fn pending() -> MutexGuard<'static, Pending> {
    static PENDING: Mutex<Pending> = Mutex::new(BTreeMap::new());
    PENDING.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Undo {
    /// Runs `step`, which returns a value and its own inverse. No interrupt falls between the two.
    pub fn after<T, F: FnOnce() + Send + 'static>(
        step: impl FnOnce() -> io::Result<(T, F)>,
    ) -> io::Result<(T, Self)> {
        static WATCHING: Once = Once::new();
        static STEPS: AtomicUsize = AtomicUsize::new(0);
        WATCHING.call_once(watch_for_interrupts);
        let mut pending = pending();
        let ((value, inverse), number) = (step()?, STEPS.fetch_add(1, Ordering::Relaxed));
        pending.insert(number, Box::new(inverse));
        Ok((value, Self(number)))
    }

    /// Lets all of `steps` stand.
    pub fn cancel(steps: impl IntoIterator<Item = Self>) {
        let mut pending = pending();
        for step in steps {
            pending.remove(&step.0);
            std::mem::forget(step);
        }
    }
}

impl Drop for Undo {
    fn drop(&mut self) {
        let mut pending = pending();
        pending.remove(&self.0).into_iter().for_each(|inverse| inverse());
    }
}

/// Keeps the lock, so that no other thread takes a step before the process ends.
fn undo_all() {
    let mut pending = pending();
    std::mem::take(&mut *pending).into_values().rev().for_each(|inverse| inverse());
    std::mem::forget(pending);
}

/// Where the system gives no thread, signals keep their default.
#[cfg(unix)]
fn watch_for_interrupts() {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
    let (starting, started) = std::sync::mpsc::channel::<()>();
    let _ = std::thread::Builder::new().spawn(move || {
        let wanted = [SIGINT, SIGTERM, SIGHUP].into_iter();
        let wanted = wanted.filter(|&signal| !crate::system::is_ignored(signal));
        let signals = signal_hook::iterator::Signals::new(wanted);
        drop(starting);
        if let Some(signal) = signals.ok().and_then(|mut signals| signals.forever().next()) {
            undo_all();
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    });
    let _ = started.recv();
}

#[cfg(windows)]
fn watch_for_interrupts() {
    let _ = ctrlc::set_handler(|| {
        undo_all();
        std::process::exit(130);
    });
}
