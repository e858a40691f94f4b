//! `lint`.

use super::json::JsonFiles;
use super::report::{self, FileReport};
use crate::Result;
use crate::args::Lint;
use crate::console::{Console, counted};
use crate::input::Input;
use crate::settings::Settings;
use llgraft::{Diagnostic, Findings, Level, Name, Options, Rule, Severity};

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
    console.set_format(arguments.output_format.unwrap_or_default());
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
    let tally = |(count, skipped): &mut (usize, usize),
                 report: &Findings,
                 input: &Input,
                 console: &mut Console| {
        *skipped += usize::from(report.is_opted_out());
        *count += report.findings().len();
        let fails = |finding: &Diagnostic| {
            finding.severity() == Severity::Error || input.config.deny_warnings
        };
        if report.findings().iter().any(fails) {
            console.found();
        }
    };
    let summarize =
        |(count, skipped): (usize, usize), read: usize, failed, console: &mut Console| {
            let head =
                format!("{} in {}", counted(count, "finding"), counted(read - skipped, "file"));
            console.summarize(head, [(skipped, "opted out"), (failed, "failed")]);
        };
    report::run(&arguments.inputs, &arguments.report, &flags, console, tally, summarize)
}

impl FileReport for Findings {
    fn read(source: &[u8], options: &Options) -> std::result::Result<Self, Diagnostic> {
        llgraft::lint(source, options)
    }

    fn warnings(&self) -> &[Diagnostic] {
        Findings::warnings(self)
    }

    fn kernel_names(&self) -> impl Iterator<Item = Name> {
        self.kernels().iter().cloned()
    }

    fn add_json(&self, json: &mut JsonFiles, input: &Input, console: &mut Console) -> Result<()> {
        json.add(input, Facts { findings: self.findings() }, FileReport::warnings(self), console)
    }

    fn print(&self, input: &Input, console: &mut Console) -> Result<()> {
        input
            .named(self.findings())
            .iter()
            .try_for_each(|finding| console.print_diagnostic(finding))
    }
}
