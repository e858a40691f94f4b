//! `bindings`, `cl-tables` and `new`, which each write one new file.

use super::Expectation;
use crate::args::{Bindings, ClTables, Language, New};
use crate::console::{Console, io_failure};
use crate::settings::Settings;
use crate::terminal::shown;
use crate::{Result, diff, output, walk};
use llgraft::{Name, Skeleton};
use std::path::Path;
use std::{fs, io};

pub fn bindings(arguments: &Bindings, console: &mut Console) -> Result<()> {
    let flags = Settings {
        deny_warnings: arguments.strictness.deny_warnings,
        ..arguments.discovery.settings()
    };
    let input = walk::one(&arguments.input, &flags)?;
    let listing = llgraft::list(&input.read()?, &input.config.options)
        .map_err(|error| input.failure(error))?;
    console.warn(&input.named(listing.warnings()), input.config.deny_warnings);
    let names = listing.kernels().iter().map(|kernel| kernel.name().clone());
    Expectation::new(&flags, arguments.strictness.require_kernels).check_against(names)?;
    let language = match arguments.lang {
        Language::C => llgraft::Language::C,
        Language::Rust => llgraft::Language::Rust,
    };
    let text = llgraft::bindings(listing.kernels(), language);
    match arguments.output.as_deref() {
        Some(path) if arguments.check => check(path, &text, console),
        path => output::emit_derived(&input, path, text.as_bytes(), console),
    }
}

fn check(path: &Path, fresh: &str, console: &mut Console) -> Result<()> {
    let mut old = match fs::read(path) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => {
            return Err(io_failure("read", path, &error));
        }
        found => found.unwrap_or_default(),
    };
    // A checkout on Windows may have changed the line endings.
    old.retain(|&byte| byte != b'\r');
    if old != fresh.as_bytes() {
        console.found();
        console.print(&diff::unified(path, &old, fresh.as_bytes()))?;
        console.note(format_args!(
            "{} is out of date: the kernels' ABI has drifted; run again without --check",
            shown(path)
        ));
    }
    Ok(())
}

pub fn cl_tables(arguments: &ClTables, console: &mut Console) -> Result<()> {
    let flags = arguments.discovery.settings();
    let input = walk::one(&arguments.input, &flags)?;
    let tables = llgraft::cl_tables(&input.read()?, &input.config.options)
        .map_err(|error| input.failure(error))?;
    console.warn(&input.named(tables.warnings()), input.config.deny_warnings);
    Expectation::new(&flags, false).check_against(tables.kernels().iter().cloned())?;
    output::emit_derived(&input, arguments.output.as_deref(), tables.text().as_bytes(), console)
}

pub fn new(arguments: &New, console: &mut Console) -> Result<()> {
    let name = |text: &std::ffi::OsString| Name::from_escaped(text.as_encoded_bytes());
    let skeleton = Skeleton::new(name(&arguments.name)).typed_pointers(arguments.typed_pointers);
    let skeleton = arguments.arrays.iter().map(name).fold(skeleton, Skeleton::array);
    let text = arguments.target.iter().fold(skeleton, Skeleton::target).build()?;
    output::emit(arguments.output.as_deref(), &text.as_bytes(), console)
}
