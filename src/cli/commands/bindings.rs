//! `bindings`.

use super::modules::{agreeing, chosen, warn};
use super::{Expectation, hint_at_debug_info};
use crate::args::Bindings;
use crate::console::Console;
use crate::input::Input;
use crate::settings::Settings;
use crate::terminal::{io_failure, shown};
use crate::{Result, diff, output, walk};
use llgraft::Listing;
use llgraft::bindings::Names;
use std::path::Path;
use std::{fs, io};

pub fn run(arguments: &Bindings, console: &mut Console) -> Result<()> {
    let flags = Settings {
        deny_warnings: arguments.strictness.deny_warnings,
        ..arguments.discovery.settings()
    };
    let files = walk::many(&arguments.inputs, &flags, console)?;
    let mut listings = Vec::new();
    for input in &files {
        if let Some(path) = arguments.output.as_deref() {
            output::check_is_not_input(input, path)?;
        }
        match read(input, arguments, console) {
            Ok(listing) => listings.extend(listing),
            Err(failure) => console.fail(&failure),
        }
    }
    // Bindings that lack a file's kernels must not take the place of whole ones.
    if console.has_failed() {
        return Ok(());
    }
    let kernels = || listings.iter().flat_map(Listing::kernels);
    Expectation::new(&flags, arguments.strictness.require_kernels)
        .check_against(kernels().map(|kernel| kernel.name().clone()))?;
    let lacks_source =
        |kernel: &llgraft::Kernel| kernel.source().is_none() && !kernel.args().is_empty();
    let flag = listings
        .iter()
        .find_map(Listing::debug_flag)
        .or(kernels().any(lacks_source).then_some("-g"));
    if let Some(flag) = flag.filter(|_| arguments.names == Names::Source) {
        hint_at_debug_info(flag, "use", console);
    }
    let text = arguments.generator().generate(kernels());
    // Freeing many kernels takes long, and the process is about to end.
    std::mem::forget(listings);
    match arguments.output.as_deref() {
        Some(path) if arguments.check => check(path, text.as_bytes(), console),
        path => output::emit(path, &text.as_bytes(), console),
    }
}

impl Bindings {
    fn generator(&self) -> llgraft::bindings::Bindings {
        let generator = llgraft::bindings::Bindings::new(self.lang)
            .names(self.names)
            .prefix(self.prefix.as_deref().unwrap_or_default());
        if self.abi_hash { generator.abi_hash(true) } else { generator }
    }
}

pub fn parse_prefix(text: &str) -> std::result::Result<String, &'static str> {
    let is_legal = text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
        && !text.starts_with(|first: char| !first.is_ascii_alphabetic());
    is_legal.then(|| text.into()).ok_or("expected a letter, and then letters, digits and `_`")
}

/// The kernels of one file, whose modules must agree.
fn read(input: &Input, arguments: &Bindings, console: &mut Console) -> Result<Option<Listing>> {
    let source = input.read()?;
    let options = input.config.options.clone().source_types(arguments.names == Names::Source);
    let mut listings = Vec::new();
    for part in chosen(input, &source, arguments.module.as_deref())? {
        let listing = llgraft::list(part.text(), &options)
            .map_err(|error| input.failure(part.locate(error)))?;
        warn(input, &part, listing.warnings(), console);
        listings.push((part, listing));
    }
    let text = |listing: &Listing| arguments.generator().generate(listing.kernels());
    agreeing(input, listings, |listing| !listing.kernels().is_empty(), |a, b| text(a) == text(b))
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
