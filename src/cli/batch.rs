//! Works on many files in parallel, and reports on them in order.

use crate::Result;
use crate::console::Console;
use crate::input::Input;
use indicatif::{ProgressBar, ProgressDrawTarget};
use llgraft::parallel;
use std::time::{Duration, Instant};

/// How many results wait in memory to be reported.
const CHUNK: usize = 256;
const PROGRESS_AFTER: Duration = Duration::from_millis(500);

/// Returns how many files failed. One bad file does not stop the others; an error of `report` does.
pub fn run<T: Send>(
    inputs: &[Input],
    console: &mut Console,
    work: impl Fn(&Input) -> Result<T> + Sync,
    mut report: impl FnMut(&Input, &Result<T>, &mut Console) -> Result<()>,
) -> Result<usize> {
    if let [input] = inputs {
        let outcome = work(input);
        let failed = settle(input, &outcome, console, &mut report);
        // Freeing a large result piece by piece takes long, and the process is about to end.
        std::mem::forget(outcome);
        return failed;
    }
    let started = Instant::now();
    let progress =
        ProgressBar::with_draw_target(Some(inputs.len() as u64), ProgressDrawTarget::hidden());
    let step = |input| {
        let outcome = work(input);
        // indicatif draws nothing unless standard error is a terminal.
        if progress.is_hidden() && started.elapsed() > PROGRESS_AFTER {
            progress.set_draw_target(ProgressDrawTarget::stderr());
        }
        progress.inc(1);
        outcome
    };
    let mut failed = 0;
    for chunk in inputs.chunks(CHUNK) {
        let outcomes = parallel::map(chunk.iter(), usize::MAX, step);
        progress.suspend(|| -> Result<()> {
            for (input, outcome) in chunk.iter().zip(outcomes) {
                failed += settle(input, &outcome, console, &mut report)?;
            }
            console.flush();
            Ok(())
        })?;
    }
    progress.finish_and_clear();
    Ok(failed)
}

fn settle<T>(
    input: &Input,
    outcome: &Result<T>,
    console: &mut Console,
    report: &mut impl FnMut(&Input, &Result<T>, &mut Console) -> Result<()>,
) -> Result<usize> {
    report(input, outcome, console)?;
    Ok(outcome.as_ref().map_err(|failure| console.fail(failure)).map_or(1, |_| 0))
}
