//! `link`.

use crate::args::{Lookup, OneInput};
use crate::console::Console;
use crate::settings::Settings;
use crate::{Result, output, walk};
use clap::Args;
use llgraft::Linker;
use std::path::PathBuf;

#[derive(Args)]
pub struct Link {
    /// The modules, in order; `-` is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Write the result here, and not to standard output
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// Take from the later modules only what the first one needs
    #[arg(long)]
    only_needed: bool,
    /// Exit with 1 if there is a warning
    #[arg(long)]
    deny_warnings: bool,
    #[command(flatten)]
    lookup: Lookup,
}

pub fn run(arguments: &Link, console: &mut Console) -> Result<()> {
    if arguments.files.iter().filter(|file| file.as_os_str() == "-").count() > 1 {
        return Err("standard input can be only one of the modules".into());
    }
    let flags = Settings { deny_warnings: arguments.deny_warnings, ..Settings::default() };
    let (mut inputs, mut sources) = (Vec::new(), Vec::new());
    for file in &arguments.files {
        let one = OneInput { file: file.clone(), module: None, lookup: arguments.lookup.clone() };
        let input = walk::one(&one, &flags)?;
        arguments.output.iter().try_for_each(|path| output::check_is_not_input(&input, path))?;
        sources.push(input.read()?);
        inputs.push(input);
    }
    let linker =
        inputs.iter().zip(&sources).fold(
            Linker::new().with_only_needed(arguments.only_needed),
            |linker, (input, source)| linker.with_module(input.shown(), &source[..]),
        );
    let config = &inputs[0].config;
    let linked = linker.link(&config.options)?;
    console.warn(linked.warnings(), config.deny_warnings);
    output::emit(arguments.output.as_deref(), &linked.text(), console)
}
