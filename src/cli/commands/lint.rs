//! `lint`.

use super::Expectation;
use super::json::JsonFiles;
use crate::args::Lint;
use crate::console::{Console, counted};
use crate::input::Input;
use crate::settings::Settings;
use crate::{Result, batch, walk};
use llgraft::{Diagnostic, Level, Rule, Severity};

#[derive(serde::Serialize)]
struct Facts<'a> {
    findings: &'a [Diagnostic],
}

pub fn rules_help() -> String {
    let line = |rule: &Rule| {
        format!(
            "\n  {rule:27}{}{}",
            rule.summary(),
            if rule.default_level() == Level::Allow { " (off)" } else { "" }
        )
    };
    format!("Rules:{}", Rule::all().iter().map(line).collect::<String>())
}

pub fn run(arguments: &Lint, console: &mut Console) -> Result<()> {
    let levels = [
        (&arguments.allow, Level::Allow),
        (&arguments.warn, Level::Warn),
        (&arguments.deny, Level::Deny),
    ];
    let lint = levels
        .into_iter()
        .flat_map(|(named, level)| named.iter().map(move |&rules| (rules, level)))
        .collect();
    let flags = Settings { lint, ..arguments.report.settings() };
    let mut expectation = Expectation::new(&flags, arguments.report.strictness.require_kernels);
    let mut files = walk::many(&arguments.inputs, &flags, console)?;
    files.retain(|input| !input.is_excluded);

    let (mut json, mut count, mut skipped) = (arguments.report.json.then(JsonFiles::default), 0, 0);
    let work = |input: &Input| {
        llgraft::lint(&input.read()?, &input.config.options).map_err(|error| input.failure(error))
    };
    let failed = batch::run(&files, console, work, |input, outcome, console| {
        let report = match outcome {
            Ok(report) => report,
            Err(failure) => {
                json.iter_mut().for_each(|json| json.add_error(input, failure));
                return Ok(());
            }
        };
        console.warn(&input.named(report.warnings()), input.config.deny_warnings);
        expectation.see(report.kernels().iter().cloned());
        if files.len() == 1 {
            expectation.check()?;
        }
        skipped += usize::from(report.is_opted_out());
        count += report.findings().len();
        if report
            .findings()
            .iter()
            .any(|finding| finding.severity() == Severity::Error || input.config.deny_warnings)
        {
            console.found();
        }
        match &mut json {
            Some(json) => {
                json.add(input, Facts { findings: report.findings() }, report.warnings(), console)
            }
            None => input
                .named(report.findings())
                .iter()
                .try_for_each(|finding| console.print_diagnostic(finding)),
        }
    })?;
    let checked = counted(files.len() - failed - skipped, "file");
    match json {
        Some(json) => json.finish(console)?,
        None => console.summarize(
            format!("{} in {checked}", counted(count, "finding")),
            [(skipped, "opted out"), (failed, "failed")],
        ),
    }
    expectation.check()
}
