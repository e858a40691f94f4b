//! `lint`.

use super::json::JsonFiles;
use super::modes::Rewriting;
use super::report::{self, FileReport};
use crate::Result;
use crate::args::{Lint, Mode};
use crate::console::{Console, counted};
use crate::input::{Input, Origin};
use crate::lit;
use crate::output::Replacement;
use crate::settings::{Settings, levels};
use indexmap::IndexSet;
use llgraft::lint::{Findings, Level, Rule};
use llgraft::{Diagnostic, Group, Name, Severity};

#[derive(serde::Serialize)]
struct Facts<'a> {
    findings: &'a [Diagnostic],
    assumed: &'a [&'static str],
}

struct Linted {
    found: Findings,
    is_fixed: bool,
    is_lit_test: bool,
}

#[derive(Default)]
struct Total {
    findings: usize,
    fixed: usize,
    skipped: usize,
    assumed: IndexSet<&'static str>,
    has_failing_lit_test: bool,
}

pub fn rules_help() -> String {
    let line = |rule: &Rule| {
        let level = match rule.default_level() {
            Level::Allow => " (off)",
            Level::Warn => " (warns)",
            _ => "",
        };
        format!("\n  {rule:27}{}{level}", rule.summary())
    };
    let section = |&group: &Group| {
        let rules = Rule::all().iter().filter(|rule| rule.group() == group);
        format!("Rules in the group `{group}`:{}\n\n", rules.map(line).collect::<String>())
    };
    Group::all().iter().map(section).collect()
}

pub fn run(arguments: &Lint, console: &mut Console) -> Result<()> {
    console.set_format(arguments.output_format.unwrap_or_default());
    let lint = levels(&arguments.allow, &arguments.warn, &arguments.deny);
    let Lint { route, llvm, .. } = *arguments;
    let flags = Settings { lint, route, llvm, ..arguments.report.settings() };
    if arguments.diff {
        return diff(arguments, flags, console);
    }
    let read = |input: &Input| {
        let is_fixed = arguments.fix && fix(input)?;
        let source = input.read()?;
        let found = llgraft::lint(&*source, input.config.policy.clone());
        let found = found.map_err(|error| input.failure_in(&source, error))?;
        let is_lit_test = !found.findings().is_empty() && lit::is_test(&source);
        Ok(Linted { found, is_fixed, is_lit_test })
    };
    report::run(&arguments.inputs, &arguments.report, &flags, console, read, tally, summarize)
}

fn diff(arguments: &Lint, flags: Settings, console: &mut Console) -> Result<()> {
    let mode = Mode { output: None, write: false, check: false, diff: true };
    Rewriting::new(&arguments.inputs, &mode, flags)
        .each_file(&|source, config| llgraft::fix(source, config.policy.clone()), console)
}

/// Returns whether the file has changed.
fn fix(input: &Input) -> Result<bool> {
    if input.origin == Origin::StandardInput {
        return Err("--fix cannot rewrite standard input; --diff shows the changes".into());
    }
    let source = input.read()?;
    let rewrite = llgraft::fix(&source, input.config.policy.clone());
    let rewrite = rewrite.map_err(|error| input.failure_in(&source, error))?;
    let Some(metadata) = source.metadata.as_ref().filter(|_| rewrite.is_changed()) else {
        return Ok(false);
    };
    let replacement = Replacement::new(&input.name, metadata, &rewrite)?;
    drop(rewrite);
    replacement.put_in_place(source).map(|()| true)
}

fn tally(total: &mut Total, linted: &Linted, input: &Input, console: &mut Console) {
    let Linted { found, is_fixed, is_lit_test } = linted;
    total.findings += found.findings().len();
    total.skipped += usize::from(found.is_opted_out());
    total.assumed.extend(found.assumed());
    if *is_fixed {
        total.fixed += 1;
        console.note(format_args!("fixed {}", input.shown()));
    }
    let fails =
        |finding: &Diagnostic| finding.severity() == Severity::Error || input.config.deny_warnings;
    if found.findings().iter().any(fails) {
        total.has_failing_lit_test |= is_lit_test;
        console.found();
    }
}

fn summarize(total: Total, read: usize, failed: usize, console: &mut Console) {
    for gpus in total.assumed {
        console.note(format_args!(
            "note: where no GPU is named, only what holds for {gpus} is reported; see --cpu"
        ));
    }
    if total.has_failing_lit_test {
        console.note(format_args!("note: some errors are in a lit test. {}", lit::ADVICE));
    }
    let head = format!(
        "{} in {}",
        counted(total.findings, "finding"),
        counted(read - total.skipped, "file")
    );
    console.summarize(
        head,
        [(total.fixed, "fixed"), (total.skipped, "opted out"), (failed, "failed")],
    );
}

impl FileReport for Linted {
    fn warnings(&self) -> &[Diagnostic] {
        self.found.warnings()
    }

    fn kernel_names(&self) -> impl Iterator<Item = Name> {
        self.found.kernels().iter().cloned()
    }

    fn add_json(&self, json: &mut JsonFiles, input: &Input, console: &mut Console) -> Result<()> {
        let facts = Facts { findings: self.found.findings(), assumed: self.found.assumed() };
        json.add(input, facts, self.warnings(), console)
    }

    fn print(&self, input: &Input, console: &mut Console) -> Result<()> {
        input
            .named(self.found.findings())
            .iter()
            .try_for_each(|finding| console.print_diagnostic(finding))
    }
}
