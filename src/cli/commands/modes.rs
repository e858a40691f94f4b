//! The modes that every rewriting command has: print, `-o`, `--write`, `--check` and `--diff`.

use super::Expectation;
use crate::args::{Inputs, Mode};
use crate::config::Config;
use crate::console::{Console, counted};
use crate::findings::{Finding, OutputFormat, Place};
use crate::input::{Input, Origin};
use crate::output::{self, Replacement};
use crate::settings::Settings;
use crate::{Result, batch, diff, walk};
use llgraft::edit::Report;
use llgraft::{Diagnostic, Name, Options, Rewrite};

type Rewritten<'s, R> = std::result::Result<Rewrite<'s, R>, Diagnostic>;

/// The settings are those of the file's `llgraft.toml` and the flags.
pub type Pass<'a, R> = &'a (dyn for<'s> Fn(&'s [u8], &Config) -> Rewritten<'s, R> + Sync);

/// One run of a rewriting command.
pub struct Rewriting<'a> {
    inputs: &'a Inputs,
    mode: &'a Mode,
    flags: Settings,
    expectation: Expectation,
}

impl<'a> Rewriting<'a> {
    pub fn new(inputs: &'a Inputs, mode: &'a Mode, flags: Settings) -> Self {
        Self { inputs, mode, flags, expectation: Expectation::new(&Settings::default(), false) }
    }

    /// Holds the run to the kernels that its rewrites report.
    pub fn expecting(self, expectation: Expectation) -> Self {
        Self { expectation, ..self }
    }

    /// Gives `pass` one module at a time, so that it need not know of files of several.
    pub fn each_module<R: Shown>(
        self,
        pass: impl for<'s> Fn(&'s [u8], &Options) -> Rewritten<'s, R> + Sync,
        console: &mut Console,
    ) -> Result<()> {
        let of_file: Pass<'_, R> = &|source, config| {
            llgraft::rewrite_parts(source, |part| pass(part.text(), &config.options))
        };
        self.each_file(of_file, console)
    }

    pub fn each_file<R: Shown>(self, pass: Pass<'_, R>, console: &mut Console) -> Result<()> {
        let Self { inputs, mode, flags, expectation } = self;
        let is_batch = mode.write || mode.check || mode.diff;
        if !is_batch && (inputs.paths.len() > 1 || inputs.paths[0].is_dir()) {
            return Err("several files need --write, --check or --diff".into());
        }
        let mut files = walk::with_excluded(inputs, &flags, console)?;
        if !is_batch {
            return files
                .iter()
                .try_for_each(|input| print(input, mode, expectation.clone(), pass, console));
        }
        if mode.write && files.iter().any(|input| input.origin == Origin::StandardInput) {
            return Err(
                "--write cannot rewrite standard input; leave it out to print the result".into()
            );
        }
        files.retain(|input| !input.is_excluded);
        run_batch(&files, mode, expectation, pass, console)
    }
}

fn print<R: Shown>(
    input: &Input,
    mode: &Mode,
    expectation: Expectation,
    pass: Pass<'_, R>,
    console: &mut Console,
) -> Result<()> {
    let source = input.read()?;
    let destination = mode.output.as_deref();
    let emit = |text: &dyn crate::text::Text, console: &mut Console| match destination
        .zip(source.metadata.as_ref())
    {
        Some((path, as_read)) if output::is_input(input, path) => {
            Replacement::new(path, as_read, text).map(Some)
        }
        _ => output::emit(destination, text, console).map(|()| None),
    };
    let replacement = if input.is_excluded {
        expectation.check()?;
        emit(&&*source, console)?
    } else {
        let rewrite =
            pass(&source, &input.config).map_err(|error| input.failure_in(&source, error))?;
        console.warn(&input.named(rewrite.warnings()), input.config.deny_warnings);
        show_notes(input, R::notes(&rewrite), console);
        expectation.check_against(R::found(&rewrite))?;
        emit(&rewrite, console)?
    };
    replacement.map_or(Ok(()), |replacement| replacement.put_in_place(source))
}

fn show_notes(input: &Input, notes: &[String], console: &mut Console) {
    notes.iter().for_each(|note| console.note(format_args!("note: {}: {note}", input.shown())));
}

/// What the command takes from each kind of report.
pub trait Shown: Report + Sync {
    /// What was found of all that the user may have named.
    fn found(_: &Rewrite<'_, Self>) -> impl Iterator<Item = Name> {
        std::iter::empty()
    }

    fn notes<'r>(_: &'r Rewrite<'_, Self>) -> &'r [String] {
        &[]
    }
}

impl Shown for () {}

impl Shown for llgraft::embed::Kernels {
    fn found(rewrite: &Rewrite<'_, Self>) -> impl Iterator<Item = Name> {
        // Most runs do not ask.
        std::iter::once_with(|| rewrite.kernels()).flatten()
    }
}

impl Shown for llgraft::passes::Matched {
    fn found(rewrite: &Rewrite<'_, Self>) -> impl Iterator<Item = Name> {
        rewrite.matched().iter().cloned()
    }
}

impl Shown for llgraft::retarget::Notes {
    fn notes<'r>(rewrite: &'r Rewrite<'_, Self>) -> &'r [String] {
        rewrite.notes()
    }
}

#[derive(Default)]
struct Outcome {
    is_skipped: bool,
    is_changed: bool,
    diff: Vec<u8>,
    /// Only the output formats that point at a line look for it.
    first_changed_line: Option<usize>,
    kernels: Vec<Name>,
    warnings: Vec<Diagnostic>,
    notes: Vec<String>,
}

/// The parts of an [`Outcome`] that cost something.
#[derive(Clone, Copy)]
struct Needs {
    kernels: bool,
    line: bool,
}

fn out_of_date(input: &Input, outcome: &Outcome) -> Finding {
    Finding {
        is_error: true,
        code: Some("out-of-date".into()),
        summary: Some("`llgraft inject` would change the file"),
        message: "the embedded descriptions are missing or stale".into(),
        help: Some("run `llgraft inject --write`".into()),
        places: vec![Place::new(input.file(), outcome.first_changed_line)],
    }
}

fn run_batch<R: Shown>(
    files: &[Input],
    mode: &Mode,
    mut expectation: Expectation,
    pass: Pass<'_, R>,
    console: &mut Console,
) -> Result<()> {
    if mode.write {
        look_ahead(files, &mut expectation, pass, console)?;
    }
    let needs_kernels = !expectation.is_met();
    let (mut changed, mut skipped) = (0, 0);
    let needs = Needs { kernels: needs_kernels, line: console.format() != OutputFormat::Full };
    let work = |input: &Input| process(input, mode, needs, pass);
    let failed = batch::run(files, console, work, |input, outcome, console| {
        let Ok(outcome) = outcome else { return Ok(()) };
        console.warn(&outcome.warnings, input.config.deny_warnings);
        show_notes(input, &outcome.notes, console);
        expectation.see(outcome.kernels.iter().cloned());
        skipped += usize::from(outcome.is_skipped);
        changed += usize::from(outcome.is_changed);
        if !outcome.is_changed {
            return Ok(());
        }
        if mode.write {
            console.note(format_args!("rewrote {}", input.shown()));
            return Ok(());
        }
        console.found();
        if mode.diff {
            console.print(&outcome.diff)
        } else if needs.line {
            console.print_finding(&out_of_date(input, outcome))
        } else {
            console.print(format!("{}\n", input.shown()).as_bytes())
        }
    })?;
    let verb = if mode.write { "rewritten" } else { "would change" };
    let unchanged = files.len() - changed - skipped - failed;
    let head = format!("{} {verb}, {unchanged} unchanged", counted(changed, "file"));
    console.summarize(head, [(skipped, "opted out"), (failed, "failed")]);
    expectation.check()
}

/// Settles the expectation before anything is written, since an error must leave every file as it was.
fn look_ahead<R: Shown>(
    files: &[Input],
    expectation: &mut Expectation,
    pass: Pass<'_, R>,
    console: &mut Console,
) -> Result<()> {
    let mut failures = Vec::new();
    for input in files {
        if expectation.is_met() {
            return Ok(());
        }
        match process(
            input,
            &Mode { output: None, write: false, check: true, diff: false },
            Needs { kernels: true, line: false },
            pass,
        ) {
            Ok(outcome) => expectation.see(outcome.kernels.into_iter()),
            Err(failure) => failures.push(failure),
        }
    }
    expectation.check().inspect_err(|_| failures.iter().for_each(|failure| console.fail(failure)))
}

fn process<R: Shown>(
    input: &Input,
    mode: &Mode,
    needs: Needs,
    pass: Pass<'_, R>,
) -> Result<Outcome> {
    let source = input.read()?;
    let rewrite = pass(&source, &input.config).map_err(|error| input.failure_in(&source, error))?;
    let mut outcome = Outcome {
        is_skipped: rewrite.is_opted_out(),
        is_changed: rewrite.is_changed(),
        warnings: input.named(rewrite.warnings()),
        notes: R::notes(&rewrite).to_vec(),
        ..Outcome::default()
    };
    if outcome.is_changed && needs.line {
        outcome.first_changed_line = Some(diff::first_changed_line(&source, &rewrite.to_vec()));
    }
    if needs.kernels {
        outcome.kernels = R::found(&rewrite).collect();
    }
    if outcome.is_changed && mode.diff {
        outcome.diff = diff::of_input(input, &source, &rewrite.to_vec());
    }
    if let (true, Some(metadata)) = (outcome.is_changed && mode.write, &source.metadata) {
        let replacement = Replacement::new(&input.name, metadata, &rewrite)?;
        drop(rewrite);
        replacement.put_in_place(source)?;
    }
    Ok(outcome)
}
