//! `bindings`, `cl-tables` and `new`, which each write one new file.

use super::Expectation;
use super::modules::{Derived, derive_one};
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
    let language = match arguments.lang {
        Language::C => llgraft::Language::C,
        Language::Rust => llgraft::Language::Rust,
    };
    let module = arguments.input.module.as_deref();
    let Derived { text, kernels, .. } = derive_one(&input, module, console, |source| {
        let listing = llgraft::list(source, &input.config.options)?;
        Ok(Derived {
            text: llgraft::bindings(listing.kernels(), language).into_bytes(),
            kernels: listing.kernels().iter().map(|kernel| kernel.name().clone()).collect(),
            warnings: listing.warnings().to_vec(),
        })
    })?;
    Expectation::new(&flags, arguments.strictness.require_kernels)
        .check_against(kernels.into_iter())?;
    match arguments.output.as_deref() {
        Some(path) if arguments.check => check(path, &text, console),
        path => output::emit_derived(&input, path, &text, console),
    }
}

fn check(path: &Path, fresh: &[u8], console: &mut Console) -> Result<()> {
    let mut old = match fs::read(path) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => {
            return Err(io_failure("read", path, &error));
        }
        found => found.unwrap_or_default(),
    };
    // A checkout on Windows may have changed the line endings.
    old.retain(|&byte| byte != b'\r');
    if old != fresh {
        console.found();
        console.print(&diff::unified(path, &old, fresh))?;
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
    let tables = derive_one(&input, arguments.input.module.as_deref(), console, |source| {
        let tables = llgraft::cl_tables(source, &input.config.options)?;
        Ok(Derived {
            text: tables.text().into(),
            kernels: tables.kernels().to_vec(),
            warnings: tables.warnings().to_vec(),
        })
    })?;
    Expectation::new(&flags, false).check_against(tables.kernels.into_iter())?;
    output::emit_derived(&input, arguments.output.as_deref(), &tables.text, console)
}

pub fn new(arguments: &New, console: &mut Console) -> Result<()> {
    let name = |text: &std::ffi::OsString| Name::from_escaped(text.as_encoded_bytes());
    let skeleton = Skeleton::new(name(&arguments.name)).typed_pointers(arguments.typed_pointers);
    let skeleton = arguments.arrays.iter().map(name).fold(skeleton, Skeleton::array);
    let text = arguments.target.iter().fold(skeleton, Skeleton::target).build()?;
    output::emit(arguments.output.as_deref(), &text.as_bytes(), console)
}
