//! `verify`.

use super::json::JsonFiles;
use crate::args::Inputs;
use crate::console::{Console, counted};
use crate::findings::OutputFormat;
use crate::input::Input;
use crate::settings::Settings;
use crate::{Result, batch, lit, walk};
use llgraft::verify::{LlvmRange, Reader, Verdict, Verifier};
use llgraft::{Diagnostic, Severity};

#[derive(clap::Args)]
pub struct Verify {
    #[command(flatten)]
    inputs: Inputs,
    /// The LLVM that must take each file, or a range such as 19-22 [default: any from 3.5 on]
    #[arg(long, value_name = "VERSION")]
    llvm: Option<LlvmRange>,
    /// Also print which versions take each file, and the first reason of each that does not
    #[arg(long, conflicts_with = "output_format")]
    versions: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// How to report findings
    #[arg(long, value_name = "FORMAT", conflicts_with = "json")]
    output_format: Option<OutputFormat>,
    /// Exit with 1 if there is a warning
    #[arg(long)]
    deny_warnings: bool,
}

#[derive(serde::Serialize)]
struct Facts<'a> {
    valid: bool,
    findings: &'a [Diagnostic],
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    versions: &'a [Reader],
}

pub fn run(arguments: &Verify, console: &mut Console) -> Result<()> {
    console.set_format(arguments.output_format.unwrap_or_default());
    let Verify { llvm, deny_warnings, .. } = *arguments;
    let flags = Settings { llvm, deny_warnings, ..Settings::default() };
    let files = walk::many(&arguments.inputs, &flags, console)?;
    let read = |input: &Input| {
        let verifier = Verifier::new().with_readers(arguments.versions);
        let verifier = input.config.llvm.into_iter().fold(verifier, Verifier::with_llvm);
        let source = input.read()?;
        let verdict = verifier.verify(&source).map_err(|error| input.failure_in(&source, error))?;
        let is_failing_lit_test = !verdict.is_valid() && lit::is_test(&source);
        Ok((verdict, is_failing_lit_test))
    };
    let mut json = arguments.json.then(JsonFiles::default);
    let (mut errors, mut warnings, mut skipped, mut has_lit_test) = (0, 0, 0, false);
    let failed = batch::run(&files, console, read, |input, outcome, console| {
        let verdict = match outcome {
            Ok((verdict, is_failing_lit_test)) => {
                has_lit_test |= is_failing_lit_test;
                verdict
            }
            Err(failure) => {
                json.iter_mut().for_each(|json| json.add_error(input, failure));
                return Ok(());
            }
        };
        let findings = verdict.findings();
        errors += verdict.errors().count();
        warnings += findings.iter().filter(|it| it.severity() == Severity::Warning).count();
        skipped += usize::from(verdict.is_opted_out());
        if !verdict.is_valid() || input.config.deny_warnings && !findings.is_empty() {
            console.found();
        }
        let Some(json) = &mut json else { return print(verdict, input, console) };
        json.add(
            input,
            Facts { valid: verdict.is_valid(), findings, versions: verdict.readers() },
            &[],
            console,
        )
    })?;
    if let Some(json) = json {
        return json.finish(console);
    }
    if has_lit_test {
        console.note(format_args!("note: some errors are in a lit test. {}", lit::ADVICE));
    }
    let head = format!(
        "{} in {}",
        counted(errors, "error"),
        counted(files.len() - failed - skipped, "file")
    );
    let warned = if warnings == 1 { "warning" } else { "warnings" };
    console.summarize(head, [(warnings, warned), (skipped, "opted out"), (failed, "failed")]);
    Ok(())
}

fn print(verdict: &Verdict, input: &Input, console: &mut Console) -> Result<()> {
    input
        .named(verdict.findings())
        .iter()
        .try_for_each(|finding| console.print_diagnostic(finding))?;
    let answer =
        |reader: &Reader| reader.refusal().map_or("yes".into(), |reason| format!("no: {reason}"));
    let is_alike =
        |a: &Reader, b: &Reader| a.version() + 1 == b.version() && answer(a) == answer(b);
    for run in verdict.readers().chunk_by(is_alike) {
        let versions = match run {
            [first, .., last] => format!("{}-{}", first.version(), last.version()),
            _ => run[0].version().to_string(),
        };
        console.print(
            format!("{}: LLVM {versions:5} {}\n", input.shown(), answer(&run[0])).as_bytes(),
        )?;
    }
    Ok(())
}
