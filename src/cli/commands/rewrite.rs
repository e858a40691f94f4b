//! `inject` and `strip`.

use super::Expectation;
use super::modes::Rewriting;
use crate::Result;
use crate::args::{Inject, Strip};
use crate::console::Console;
use crate::settings::Settings;

pub fn inject(arguments: &Inject, console: &mut Console) -> Result<()> {
    console.set_format(arguments.output_format.unwrap_or_default());
    let flags = Settings {
        emit: arguments.emit.clone(),
        format: arguments.format,
        keep: arguments.keep,
        deny_warnings: arguments.strictness.deny_warnings,
        ..arguments.discovery.settings()
    };
    let expectation = Expectation::new(&flags, arguments.strictness.require_kernels);
    Rewriting::new(&arguments.inputs, &arguments.mode, flags)
        .expecting(expectation)
        .each_file(&|source, config| llgraft::inject(source, &config.options), console)
}

pub fn strip(arguments: &Strip, console: &mut Console) -> Result<()> {
    let flags = Settings { deny_warnings: arguments.deny_warnings, ..Settings::default() };
    Rewriting::new(&arguments.inputs, &arguments.mode, flags)
        .each_file(&|source, _| llgraft::strip(source), console)
}
