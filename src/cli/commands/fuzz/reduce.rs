//! `reduce`, and the loop that `--check` shares with it.

use super::shell::{Limits, Run, Shell};
use crate::console::{Console, counted};
use crate::terminal::shown;
use crate::{Result, output};
use clap::Args;
use llgraft::Reducer;
use std::ffi::OsString;
use std::path::PathBuf;
use std::time::{Duration, Instant};

/// How often a log, where no line can be drawn again, is told of the progress.
const NOTE_EVERY: Duration = Duration::from_secs(5);

#[derive(Args)]
pub struct Reduce {
    /// The IR, or `-` for standard input
    file: PathBuf,
    /// A shell command that exits with 0 if the file "$1" is still interesting
    #[arg(long, value_name = "COMMAND")]
    test: OsString,
    /// Where to keep the best so far, or `-` to print the result [default: FILE, ending in .reduced.ll]
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// Reduce the file in place
    #[arg(short, long, conflicts_with = "output")]
    write: bool,
    #[command(flatten)]
    limits: Limits,
}

pub fn reduce(arguments: &Reduce, console: &mut Console) -> Result<()> {
    let (input, source) = super::read(&arguments.file)?;
    let path = match (&arguments.output, input.path()) {
        (None, Some(own)) if arguments.write => own.to_owned(),
        (None, None) if arguments.write => {
            return Err("--write needs a file, not standard input".into());
        }
        (Some(path), _) if output::is_input(&input, path) => {
            return Err(format!(
                "{} is the input; to reduce it in place, give --write",
                shown(path)
            )
            .into());
        }
        (Some(path), _) => path.clone(),
        (None, own) => own.unwrap_or("stdin".as_ref()).with_extension("reduced.ll"),
    };
    if !arguments.write {
        output::check_is_not_input(&input, &path)?;
    }
    let reducer = Reducer::new(&source).map_err(|error| input.failure(error))?;
    let shell = Shell::new(&arguments.test, &arguments.limits);
    let first = shell.run(&source)?;
    shell.require_started(&first)?;
    if !first.has_passed() {
        let why = match first.status {
            Some(_) => format!("the test must exit with 0, and gave {}", first.ending()),
            None => format!("the test took more than {:?}; see --timeout", shell.timeout),
        };
        return Err(
            format!("{} is not interesting: {why}{}", input.shown(), first.excerpt()).into()
        );
    }

    let is_file = output::is_replaceable(&path);
    let keep = |text: &[u8], console: &mut Console| match is_file {
        true => output::emit(Some(&path), &text, console),
        false => Ok(()),
    };
    keep(&source, console)?;
    let Outcome { best, tests, late } =
        search(reducer, &shell, |run, _| run.has_passed(), keep, console)?;
    if !is_file {
        output::emit(Some(&path), &&best[..], console)?;
    }
    if best.trim_ascii().is_empty() {
        console.note("warning: the test finds an empty file interesting; does it read \"$1\"?");
    }
    let (before, after, tests) = (lines(&source), lines(&best), counted(tests + 1, "test"));
    let place = if is_file { format!("{}: ", shown(&path)) } else { String::new() };
    console.summarize(format!("{place}{before} to {after} in {tests}"), [(late, "out of time")]);
    Ok(())
}

pub fn lines(text: &[u8]) -> String {
    counted(text.split_inclusive(|&byte| byte == b'\n').count(), "line")
}

pub struct Outcome {
    pub best: Vec<u8>,
    tests: usize,
    late: usize,
}

/// Runs a reduction to its end. `keep` is given each new best.
pub fn search(
    mut reducer: Reducer,
    shell: &Shell,
    is_interesting: impl Fn(&Run, &[u8]) -> bool,
    keep: impl Fn(&[u8], &mut Console) -> Result<()>,
    console: &mut Console,
) -> Result<Outcome> {
    let mut outcome = Outcome { best: reducer.best(), tests: 0, late: 0 };
    let (status, mut noted) = (super::status_line(), Instant::now());
    loop {
        let candidates = reducer.candidates(shell.jobs);
        let runs = shell
            .map(candidates, |text| shell.run(text))
            .into_iter()
            .collect::<Result<Vec<_>>>()?;
        let verdicts = Vec::from_iter(
            runs.iter().zip(candidates).map(|(run, text)| is_interesting(run, text)),
        );
        reducer.judge(verdicts);
        outcome.tests += runs.len();
        outcome.late += runs.iter().filter(|run| run.status.is_none()).count();
        if let Some(best) = Some(reducer.best()).filter(|best| *best != outcome.best) {
            keep(&best, console)?;
            outcome.best = best;
        }
        if runs.is_empty() {
            return Ok(outcome);
        }
        let (size, tests) = (lines(&outcome.best), counted(outcome.tests, "test"));
        let progress = format!("{size} after {tests}, trying {}", reducer.stage());
        if status.is_hidden() && noted.elapsed() > NOTE_EVERY {
            console.note(&progress);
            noted = Instant::now();
        }
        status.set_message(progress);
    }
}
