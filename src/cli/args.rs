//! The command line.

use crate::commands::{self, edit, fuzz, link, retarget, verify};
use crate::findings::OutputFormat;
use crate::help::example;
use crate::settings::{one_of, parse_changes};
use clap::{Args, Parser, Subcommand, ValueHint};
use llgraft::bindings::Names;
use llgraft::lint::{Route, RuleSet};
use llgraft::verify::LlvmRange;
use llgraft::{Emit, Gpu, InfoFormat, Keep, Language, PtxVersion};
use std::ffi::OsString;
use std::path::PathBuf;

/// Verifies, edits, links and fuzzes textual LLVM IR, and describes its GPU kernels, with no LLVM.
#[derive(Parser)]
#[command(
    name = "llgraft",
    version,
    max_term_width = 100,
    after_help = "`llgraft COMMAND --help` has a command's flags and an example.\n\
        Exit status: 0 if all is well, 1 if a check found something, 2 on an error."
)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Check that LLVM would accept a module, for many versions at once
    #[command(after_help = example!("verify --llvm 19-22 kernels/"))]
    Verify(verify::Verify),
    /// Rewrite IR for an older or a newer LLVM, or for libNVVM
    #[command(after_help = example!("retarget --for llvm-15 kernels.ll -o old.ll"))]
    Retarget(retarget::Retarget),
    /// Join modules into one, keeping the text of each
    #[command(after_help = example!("link --only-needed kernels.ll helpers.ll -o whole.ll"))]
    Link(link::Link),
    /// Rename, prune, strip debug info, or change attributes, linkage and kernel marks
    #[command(after_help = example!("edit rename saxpy axpy --write kernels/"))]
    Edit(edit::Edit),
    /// Find what a backend would reject or make slow, and what could be tidied
    Lint(Lint),
    /// Embed a constant that describes each kernel, and keep every other byte
    #[command(after_help = example!("inject --emit info,layout kernels.ll -o described.ll"))]
    Inject(Inject),
    /// Remove all that llgraft added
    #[command(after_help = example!("strip --write kernels/"))]
    Strip(Strip),
    /// Show the facts embedded in a binary, PTX or IR file
    #[command(after_help = example!("decode kernels.ptx"))]
    Decode(Decode),
    /// Show each kernel's arguments, layout, launch bounds and memory use
    #[command(after_help = example!("list --effects kernels.ll"))]
    List(List),
    /// Write host structs for the kernels' parameter blocks
    #[command(after_help = example!("bindings --lang rust kernels.ll -o src/kernels.rs"))]
    Bindings(Bindings),
    /// Find the changes between two builds that would break a host
    Diff(Diff),
    /// Print a module with some kernels and all that they reach
    #[command(after_help = example!("extract --kernel saxpy kernels.ll -o saxpy.ll"))]
    Extract(Extract),
    /// Write one module for each kernel, or each group of kernels that share state
    #[command(after_help = example!("split kernels.ll --out-dir parts"))]
    Split(Split),
    /// Print the _cl_kernel_* tables of SnuCL-style runtimes as a module
    #[command(after_help = example!("cl-tables kernels.ll -o tables.ll"))]
    ClTables(ClTables),
    /// Print a module with one empty kernel
    #[command(after_help = example!("new saxpy --array x --array y -o saxpy.ll"))]
    New(New),
    /// Write random modules, and reduce those on which a command fails
    #[command(after_help = example!(r#"generate --count 100 --out-dir out --check 'llc -o /dev/null "$1"'"#))]
    Generate(fuzz::Generate),
    /// Write valid variants of a module, and reduce those on which a command fails
    #[command(after_help = example!(r#"mutate kernel.ll --count 100 --out-dir out --check 'llc -o /dev/null "$1"'"#))]
    Mutate(fuzz::Mutate),
    /// Take parts out of a module for as long as a command finds it interesting
    #[command(after_help = example!(r#"reduce crash.ll --test 'llc "$1" 2>&1 | grep -q "Cannot select"'"#))]
    Reduce(fuzz::Reduce),
    /// Print a completion script for a shell
    #[command(after_help = example!("completions bash"))]
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub struct Inject {
    #[command(flatten)]
    pub inputs: Inputs,
    #[command(flatten)]
    pub mode: Mode,
    /// The globals to embed, beside the kinds that the file holds already [default: info]
    #[arg(long, value_delimiter = ',', value_name = "KINDS", value_parser = one_of(Emit::all(), Emit::as_str))]
    pub emit: Option<Vec<Emit>>,
    /// The encoding of the info globals [default: binary]
    #[arg(long, value_parser = one_of(InfoFormat::all(), InfoFormat::as_str))]
    pub format: Option<InfoFormat>,
    /// The list that keeps the globals alive [default: compiler-used]
    #[arg(long, value_parser = one_of(Keep::all(), Keep::as_str))]
    pub keep: Option<Keep>,
    /// How --check reports the files that would change
    #[arg(long, value_name = "FORMAT", requires = "check", conflicts_with_all = ["write", "diff", "output"])]
    pub output_format: Option<OutputFormat>,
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
pub struct List {
    #[command(flatten)]
    pub inputs: Inputs,
    #[command(flatten)]
    pub report: Report,
    /// Also show what each kernel reads, writes and calls
    #[arg(long)]
    pub effects: bool,
    /// Show only the kernels whose symbol or demangled name matches this glob (repeatable)
    #[arg(long, value_name = "PATTERN")]
    pub only: Vec<String>,
    /// Print one line for each kernel
    #[arg(long, conflicts_with = "json")]
    pub brief: bool,
}

#[derive(Args)]
#[command(after_help = commands::lint::rules_help() + example!("lint --cpu sm_80 -W tidy kernels/"))]
pub struct Lint {
    #[command(flatten)]
    pub inputs: Inputs,
    #[command(flatten)]
    pub report: Report,
    /// How to report findings
    #[arg(long, value_name = "FORMAT", conflicts_with = "json")]
    pub output_format: Option<OutputFormat>,
    /// What is to compile the files: llc, or `retarget` and then libNVVM [default: llc]
    #[arg(long = "for", value_name = "ROUTE", value_parser = one_of(Route::all(), Route::as_str))]
    pub route: Option<Route>,
    /// The LLVM that must take each file, or a range such as 19-22 [default: any from 3.5 on]
    #[arg(long, value_name = "VERSION")]
    pub llvm: Option<LlvmRange>,
    /// Rewrite the files with the fixes that keep their meaning, and report what is left
    #[arg(long)]
    pub fix: bool,
    /// Print what --fix would change as a unified diff, and exit with 1 if anything would
    #[arg(long, conflicts_with_all = ["fix", "json", "output_format", "require_kernels"])]
    pub diff: bool,
    /// Do not report this rule, group or `all` (repeatable)
    #[arg(short = 'A', long, value_name = "RULE", value_delimiter = ',')]
    pub allow: Vec<RuleSet>,
    /// Report this rule, group or `all` without failing
    #[arg(short = 'W', long, value_name = "RULE", value_delimiter = ',')]
    pub warn: Vec<RuleSet>,
    /// Exit with 1 if this rule, group or `all` finds something
    #[arg(short = 'D', long, value_name = "RULE", value_delimiter = ',')]
    pub deny: Vec<RuleSet>,
}

#[derive(Args)]
pub struct Decode {
    /// An object, library, executable, offload bundle, PTX or IR, or `-` for standard input
    pub file: PathBuf,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
    /// Exit with 1 if an image cannot be read
    #[arg(long)]
    pub deny_warnings: bool,
}

#[derive(Args)]
pub struct Bindings {
    #[command(flatten)]
    pub inputs: Inputs,
    #[command(flatten)]
    pub discovery: Discovery,
    /// The host's language
    #[arg(long, value_parser = one_of(Language::all(), Language::as_str))]
    pub lang: Language,
    /// Whose names and types to use
    #[arg(long, default_value = "source", value_parser = one_of(Names::all(), Names::as_str))]
    pub names: Names,
    /// Put this before each name that is not a member's, such as `gpu_`
    #[arg(long, value_parser = commands::bindings::parse_prefix)]
    pub prefix: Option<String>,
    /// Write each kernel's ABI hash with --names ir too
    #[arg(long)]
    pub abi_hash: bool,
    /// In a file of several modules, the one to read: its name, or its GPU such as gfx90a
    #[arg(long, value_name = "NAME")]
    pub module: Option<OsString>,
    /// Write to this file in place of standard output
    #[arg(short, long, value_name = "OUT")]
    pub output: Option<PathBuf>,
    /// Write nothing, and exit with 1 if the file of -o is out of date
    #[arg(long, requires = "output")]
    pub check: bool,
    #[command(flatten)]
    pub strictness: Strictness,
}

#[derive(Args)]
#[command(
    override_usage = "llgraft diff [OPTIONS] <OLD> <NEW>\n       llgraft diff [OPTIONS] --against <REV> [PATH]...",
    after_help = commands::diff::kinds_help() + example!("diff --against main kernels/")
)]
pub struct Diff {
    /// OLD and NEW, each an IR file, a folder or a saved `list --json`. With --against, any number
    /// of files and folders [default: all that git tracks]
    #[arg(value_name = "PATH", required_unless_present = "against")]
    pub paths: Vec<PathBuf>,
    /// Compare the files on disk with this git revision
    #[arg(long, value_name = "REV")]
    pub against: Option<String>,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
    /// How to report changes
    #[arg(long, value_name = "FORMAT", conflicts_with = "json")]
    pub output_format: Option<OutputFormat>,
    /// Do not report this kind of change, or `all` (repeatable)
    #[arg(short = 'A', long, value_name = "CHANGE", value_delimiter = ',', value_parser = parse_changes)]
    pub allow: Vec<&'static [llgraft::diff::ChangeKind]>,
    /// Report this kind of change, or `all`, without failing
    #[arg(short = 'W', long, value_name = "CHANGE", value_delimiter = ',', value_parser = parse_changes)]
    pub warn: Vec<&'static [llgraft::diff::ChangeKind]>,
    /// Exit with 1 on this kind of change, or on `all`
    #[arg(short = 'D', long, value_name = "CHANGE", value_delimiter = ',', value_parser = parse_changes)]
    pub deny: Vec<&'static [llgraft::diff::ChangeKind]>,
    /// Exit with 1 if anything is reported
    #[arg(long)]
    pub deny_warnings: bool,
    #[command(flatten)]
    pub discovery: Discovery,
    /// Skip files that llgraft.toml excludes even if they are named here
    #[arg(long, help_heading = "Configuration")]
    pub force_exclude: bool,
    #[command(flatten)]
    pub lookup: Lookup,
}

#[derive(Args)]
pub struct Extract {
    #[command(flatten)]
    pub input: OneInput,
    /// The kernel or any other function, by its symbol, an alias or its demangled name (repeatable)
    #[arg(long = "kernel", value_name = "NAME", required = true, help_heading = "Options")]
    pub kernels: Vec<OsString>,
    /// Write to this file in place of standard output
    #[arg(short, long, value_name = "OUT", help_heading = "Options")]
    pub output: Option<PathBuf>,
}

#[derive(Args)]
pub struct Split {
    #[command(flatten)]
    pub input: OneInput,
    #[command(flatten)]
    pub discovery: Discovery,
    /// The folder to write to, which is made if need be
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub out_dir: PathBuf,
    #[command(flatten)]
    pub strictness: Strictness,
}

#[derive(Args)]
pub struct ClTables {
    #[command(flatten)]
    pub input: OneInput,
    #[command(flatten)]
    pub discovery: Discovery,
    /// Write to this file in place of standard output
    #[arg(short, long, value_name = "OUT")]
    pub output: Option<PathBuf>,
}

#[derive(Args)]
pub struct New {
    /// The kernel's name
    pub name: OsString,
    /// Add a pointer parameter of this name (repeatable)
    #[arg(long = "array", value_name = "NAME")]
    pub arrays: Vec<OsString>,
    /// An NVPTX, AMDGPU or SPIR triple [default: nvptx64-nvidia-cuda]
    #[arg(long, value_name = "TRIPLE")]
    pub target: Option<String>,
    /// Write `i8*` in place of `ptr`, as LLVM 14 and earlier need
    #[arg(long)]
    pub typed_pointers: bool,
    /// Write to this file in place of standard output
    #[arg(short, long, value_name = "OUT")]
    pub output: Option<PathBuf>,
}

#[derive(Args)]
#[command(next_help_heading = "Options")]
pub struct Report {
    /// Print JSON
    #[arg(long)]
    pub json: bool,
    /// The GPU, such as sm_70 or gfx90a [default: each kernel's "target-cpu"]
    #[arg(long, value_name = "GPU")]
    pub cpu: Option<Gpu>,
    /// The PTX version, such as 77 or 7.7 [default: each kernel's "target-features"]
    #[arg(long, value_name = "VERSION")]
    pub ptx: Option<PtxVersion>,
    #[command(flatten)]
    pub discovery: Discovery,
    #[command(flatten)]
    pub strictness: Strictness,
}

#[derive(Args)]
pub struct OneInput {
    /// The IR, or `-` for standard input
    pub file: PathBuf,
    /// In a file of several modules, the one to read: its name, or its GPU such as gfx90a
    #[arg(long, value_name = "NAME")]
    pub module: Option<OsString>,
    #[command(flatten)]
    pub lookup: Lookup,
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

#[derive(Args, Clone)]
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
