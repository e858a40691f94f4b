//! Works on many files in parallel, and reports on them in order.

use crate::Result;
use crate::console::Console;
use crate::input::Input;
use indicatif::{ProgressBar, ProgressDrawTarget};
use rayon::prelude::*;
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
    let started = Instant::now();
    let progress =
        ProgressBar::with_draw_target(Some(inputs.len() as u64), ProgressDrawTarget::hidden());
    let step = |input| {
        let outcome = work(input);
        // indicatif draws nothing unless standard error is a terminal.
        if inputs.len() > 1 && progress.is_hidden() && started.elapsed() > PROGRESS_AFTER {
            progress.set_draw_target(ProgressDrawTarget::stderr());
        }
        progress.inc(1);
        outcome
    };
    let mut failed = 0;
    for chunk in inputs.chunks(CHUNK) {
        let outcomes: Vec<_> = match chunk {
            [input] => vec![step(input)],
            _ => chunk.par_iter().map(step).collect(),
        };
        progress.suspend(|| -> Result<()> {
            for (input, outcome) in chunk.iter().zip(&outcomes) {
                report(input, outcome, console)?;
                if let Err(failure) = outcome {
                    console.fail(failure);
                    failed += 1;
                }
            }
            console.flush();
            Ok(())
        })?;
    }
    progress.finish_and_clear();
    Ok(failed)
}
