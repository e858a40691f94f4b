//! The run over many files that `list` and `lint` share.

use super::Expectation;
use super::json::JsonFiles;
use crate::args::{Inputs, Report};
use crate::console::Console;
use crate::input::Input;
use crate::settings::Settings;
use crate::{Result, batch, walk};
use llgraft::{Diagnostic, Name};

/// What the library says of one file.
pub trait FileReport: Sized + Send {
    fn warnings(&self) -> &[Diagnostic];
    fn kernel_names(&self) -> impl Iterator<Item = Name>;
    fn add_json(&self, json: &mut JsonFiles, input: &Input, console: &mut Console) -> Result<()>;
    fn print(&self, input: &Input, console: &mut Console) -> Result<()>;
}

/// `tally` sees each report before it is printed. Without `--json`, `summarize` gets its total,
/// and the numbers of files that were read and that failed.
pub fn run<R: FileReport, T: Default>(
    inputs: &Inputs,
    arguments: &Report,
    flags: &Settings,
    console: &mut Console,
    read: impl Fn(&Input) -> Result<R> + Sync,
    tally: impl Fn(&mut T, &R, &Input, &mut Console),
    summarize: impl FnOnce(T, usize, usize, &mut Console),
) -> Result<()> {
    let mut expectation = Expectation::new(flags, arguments.strictness.require_kernels);
    let files = walk::many(inputs, flags, console)?;
    let (mut json, mut total) = (arguments.json.then(JsonFiles::default), T::default());
    let failed = batch::run(&files, console, read, |input, outcome, console| {
        let report = match outcome {
            Ok(report) => report,
            Err(failure) => {
                json.iter_mut().for_each(|json| json.add_error(input, failure));
                return Ok(());
            }
        };
        console.warn(&input.named(report.warnings()), input.config.deny_warnings);
        expectation.see(report.kernel_names());
        if files.len() == 1 {
            expectation.check()?;
        }
        tally(&mut total, report, input, console);
        match &mut json {
            Some(json) => report.add_json(json, input, console),
            None => report.print(input, console),
        }
    })?;
    match json {
        Some(json) => json.finish(console)?,
        None => summarize(total, files.len() - failed, failed, console),
    }
    expectation.check()
}
