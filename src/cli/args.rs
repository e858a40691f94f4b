//! The command line.

use crate::config::{Emit, Format, Keep};
use clap::{Args, Parser, Subcommand, ValueHint};
use std::ffi::OsString;
use std::path::PathBuf;

/// Finds the GPU kernels in textual LLVM IR, describes them, and splices the description in.
#[derive(Parser)]
#[command(
    name = "llgraft",
    version,
    max_term_width = 100,
    after_help = "Exit status: 0 if all is well, 1 if a check found something, 2 on an error."
)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Embed a constant that describes each kernel, and keep every other byte
    Inject(Inject),
    /// Remove all that llgraft added
    Strip(Strip),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub struct Inject {
    #[command(flatten)]
    pub inputs: Inputs,
    #[command(flatten)]
    pub mode: Mode,
    /// The globals to embed, beside the kinds that the file holds already [default: info]
    #[arg(long, value_delimiter = ',', value_name = "KINDS")]
    pub emit: Option<Vec<Emit>>,
    /// The encoding of the info globals [default: binary]
    #[arg(long)]
    pub format: Option<Format>,
    /// The list that keeps the globals alive [default: compiler-used]
    #[arg(long)]
    pub keep: Option<Keep>,
    #[command(flatten)]
    pub discovery: Discovery,
    #[command(flatten)]
    pub strictness: Strictness,
}

#[derive(Args)]
pub struct Strip {
    #[command(flatten)]
    pub inputs: Inputs,
    #[command(flatten)]
    pub mode: Mode,
    /// Exit with 1 if there is a warning
    #[arg(long)]
    pub deny_warnings: bool,
}

#[derive(Args)]
pub struct Inputs {
    /// Files, folders to search for *.ll, or `-` for standard input
    #[arg(required = true, value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// Skip files that llgraft.toml excludes even if they are named here
    #[arg(long, help_heading = "Configuration")]
    pub force_exclude: bool,
    #[command(flatten)]
    pub lookup: Lookup,
}

#[derive(Args)]
#[command(next_help_heading = "Configuration")]
pub struct Lookup {
    /// The path that standard input goes by, in messages and for finding llgraft.toml
    #[arg(long, value_name = "PATH")]
    pub stdin_filename: Option<PathBuf>,
    /// Use this file in place of the nearest llgraft.toml
    #[arg(long, value_name = "FILE", conflicts_with = "isolated", value_hint = ValueHint::FilePath)]
    pub config: Option<PathBuf>,
    /// Ignore every llgraft.toml
    #[arg(long)]
    pub isolated: bool,
}

#[derive(Args)]
#[group(multiple = false)]
#[command(next_help_heading = "Options")]
pub struct Mode {
    /// Write the result to this file in place of standard output
    #[arg(short, long, value_name = "OUT")]
    pub output: Option<PathBuf>,
    /// Rewrite the files in place
    #[arg(short, long)]
    pub write: bool,
    /// Name the files that would change, and exit with 1 if any would
    #[arg(long)]
    pub check: bool,
    /// As --check, but print a unified diff
    #[arg(long)]
    pub diff: bool,
}

#[derive(Args)]
#[command(next_help_heading = "Options")]
pub struct Discovery {
    /// The triple to assume for a module that has none
    #[arg(long, value_name = "TRIPLE")]
    pub target: Option<String>,
    /// Take this function for a kernel, though nothing marks it (repeatable)
    #[arg(long = "kernel", value_name = "NAME")]
    pub kernels: Vec<OsString>,
}

#[derive(Args)]
pub struct Strictness {
    /// Exit with 1 if there is a warning
    #[arg(long)]
    pub deny_warnings: bool,
    /// Fail, and write nothing, if no file has a kernel
    #[arg(long)]
    pub require_kernels: bool,
}
