//! `diff`.

mod git;
mod repository;

use super::json::SCHEMA;
use crate::args::{Diff, Inputs};
use crate::config::Config;
use crate::console::{Console, counted};
use crate::findings::{Finding, OutputFormat, Place, in_module};
use crate::input::Input;
use crate::settings::{Settings, levels};
use crate::terminal::{escaped_but_for_backslashes, shown};
use crate::{Result, batch, walk};
use llgraft::diff::{Change, ChangeKind, Comparison};
use llgraft::lint::Level;
use llgraft::{Abi, Diagnostic, Name, Severity};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub fn kinds_help() -> String {
    let line = |kind: &ChangeKind| {
        let level = if kind.default_level() == Level::Deny { "" } else { " (exit 0)" };
        format!("\n  {kind:20}{}{level}", kind.summary())
    };
    format!("Changes:{}\n\n", ChangeKind::all().iter().map(line).collect::<String>())
}

pub fn run(arguments: &Diff, console: &mut Console) -> Result<()> {
    console.set_format(arguments.output_format.unwrap_or_default());
    let flags = Settings {
        diff: levels(&arguments.allow, &arguments.warn, &arguments.deny),
        deny_warnings: arguments.deny_warnings,
        ..arguments.discovery.settings()
    };
    let mut run = Run { arguments, flags, configs: HashMap::new(), hint: None, console };
    let (old, new, main_path) = match (&arguments.against, arguments.paths.as_slice()) {
        (Some(revision), paths) => {
            let (old, new) = git::sides(revision, &mut run)?;
            (old, new, paths.first().cloned().unwrap_or_else(|| ".".into()))
        }
        (None, [old, new]) if old == Path::new("-") && old == new => {
            return Err("only one of OLD and NEW can be standard input".into());
        }
        (None, [old, new]) => (run.old_side(old)?, run.side(new)?, new.clone()),
        (None, _) => return Err("give two paths, OLD and NEW, or --against and a revision".into()),
    };
    // The kernels of a file that failed would seem to be new, or gone.
    if run.console.has_failed() {
        return Err("nothing was compared, since not every file could be read".into());
    }
    run.report(&llgraft::diff(&old, &new), &main_path)
}

struct Run<'a> {
    arguments: &'a Diff,
    flags: Settings,
    /// By the name of each file that was read. The new side's win.
    configs: HashMap<Name, Arc<Config>>,
    hint: Option<&'static str>,
    console: &'a mut Console,
}

/// What one file adds to a side.
#[derive(Default)]
struct Part {
    abi: Abi,
    warnings: Vec<Diagnostic>,
    hint: Option<&'static str>,
}

fn name_of(input: &Input) -> Name {
    input.name.as_os_str().as_encoded_bytes().into()
}

impl Run<'_> {
    fn find(&mut self, paths: Vec<PathBuf>, force_exclude: bool) -> Result<Vec<Input>> {
        let inputs = Inputs { paths, force_exclude, lookup: self.arguments.lookup.clone() };
        walk::with_excluded(&inputs, &self.flags, self.console)
    }

    fn old_side(&mut self, path: &Path) -> Result<Abi> {
        let abi = self.side(path)?;
        if abi.is_empty() && !self.console.has_failed() {
            let path = shown(path);
            self.console
                .note(format_args!("note: {path} has no kernels, so no change can break it"));
        }
        Ok(abi)
    }

    fn side(&mut self, path: &Path) -> Result<Abi> {
        let mut files = self.find(vec![path.into()], self.arguments.force_exclude)?;
        files.retain(|input| !input.is_excluded);
        self.read(&files, |input| read_part(input, &input.read()?, input.file()))
    }

    fn read(
        &mut self,
        files: &[Input],
        work: impl Fn(&Input) -> Result<Part> + Sync,
    ) -> Result<Abi> {
        let mut abi = Abi::default();
        self.configs.extend(files.iter().map(|input| (name_of(input), input.config.clone())));
        batch::run(files, self.console, work, |input, outcome, console| {
            if let Ok(part) = outcome {
                console.warn(&part.warnings, input.config.deny_warnings);
                self.hint = self.hint.or(part.hint);
                abi.append(part.abi.clone());
            }
            Ok(())
        })?;
        Ok(abi)
    }

    /// `main_path` has the configuration for the files that a saved listing names.
    fn report(mut self, comparison: &Comparison, main_path: &Path) -> Result<()> {
        let inside = if main_path.is_dir() { main_path.join("*") } else { main_path.into() };
        let fallback = self.find(vec![inside], false)?.pop().map(|input| input.config);
        let mut reported = Vec::new();
        for change in comparison.changes() {
            let Some(config) = self.configs.get(change.file()).or(fallback.as_ref()) else {
                continue;
            };
            let severity = match config.level_of(change.kind()) {
                Level::Allow => continue,
                Level::Warn => Severity::Warning,
                _ => Severity::Error,
            };
            if severity == Severity::Error || config.deny_warnings {
                self.console.found();
            }
            reported.push(Reported { severity, change });
        }
        let console = self.console;
        if self.arguments.json {
            console.print_json(&Json {
                schema: SCHEMA,
                changes: &reported,
                notes: comparison.notes(),
            })?;
            return console.print(b"\n");
        }
        reported.iter().try_for_each(|reported| reported.print(console))?;
        comparison.notes().iter().for_each(|note| console.note(format_args!("note: {note}")));
        if let Some(flag) = self.hint {
            super::hint_at_debug_info(flag, "compare", console);
        }
        let errors =
            reported.iter().filter(|reported| reported.severity == Severity::Error).count();
        console.summarize(counted(reported.len(), "change"), [(errors, "denied")]);
        Ok(())
    }
}

/// `label` is the file's name in messages.
fn read_part(input: &Input, contents: &[u8], label: Name) -> Result<Part> {
    // No IR starts with a brace. An empty file is IR, but a failed `list --json > abi.json` leaves one too.
    let is_named_json = input.name.extension().is_some_and(|end| end.eq_ignore_ascii_case("json"));
    let converted = from_utf16(contents);
    let text = converted.as_ref().map_or(contents, String::as_bytes);
    let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text);
    let start = text.trim_ascii_start();
    if start.starts_with(b"{") || start.is_empty() && is_named_json {
        let label = escaped_but_for_backslashes(label.as_bytes());
        let unreadable =
            |error| format!("{label} cannot be read as the output of `list --json`: {error}");
        return Ok(Part {
            abi: serde_json::from_slice(text).map_err(unreadable)?,
            ..Part::default()
        });
    }
    let options = &input.config.options;
    let listing = match llgraft::analyze(contents, options) {
        Ok(listing) => listing,
        Err(_)
            if llgraft::inject(contents, options).is_ok_and(|rewrite| rewrite.is_opted_out()) =>
        {
            return Ok(Part::default());
        }
        Err(error) => return Err(error.with_file(label).into()),
    };
    let mut abi = Abi::default();
    abi.add(name_of(input), listing.kernels());
    let warnings = listing.warnings().iter().map(|warning| warning.clone().with_file(&label));
    Ok(Part { abi, warnings: warnings.collect(), hint: listing.debug_flag() })
}

/// The `>` of Windows PowerShell saves a listing so.
fn from_utf16(contents: &[u8]) -> Option<String> {
    let unit = match contents {
        [0xFF, 0xFE, ..] | [1..=255, 0, ..] => u16::from_le_bytes,
        [0xFE, 0xFF, ..] | [0, 1..=255, ..] => u16::from_be_bytes,
        _ => return None,
    };
    let units = contents.as_chunks().0.iter().map(|&bytes| unit(bytes));
    Some(char::decode_utf16(units).map(|it| it.unwrap_or(char::REPLACEMENT_CHARACTER)).collect())
}

#[derive(serde::Serialize)]
struct Json<'a> {
    schema: u32,
    changes: &'a [Reported<'a>],
    notes: &'a [String],
}

#[derive(serde::Serialize)]
struct Reported<'a> {
    severity: Severity,
    #[serde(flatten)]
    change: &'a Change,
}

impl Reported<'_> {
    fn print(&self, console: &mut Console) -> Result<()> {
        let change = self.change;
        let line = change.source_line().map(|line| line as usize);
        let in_source =
            change.source_file().map(|file| Place::in_source(file, line, "the kernel's source"));
        let source_line = in_source.as_ref().map(|place| format!("  the kernel is at {place}\n"));
        let finding = Finding {
            is_error: self.severity == Severity::Error,
            code: Some(change.kind().name().into()),
            summary: Some(change.kind().summary()),
            message: in_module(change.message(), change.module()),
            help: None,
            places: [Place::new(change.file().clone(), change.line())]
                .into_iter()
                .chain(in_source)
                .collect(),
        };
        console.print_finding(&finding)?;
        match source_line.filter(|_| console.format() == OutputFormat::Full) {
            Some(line) => console.print(line.as_bytes()),
            None => Ok(()),
        }
    }
}
