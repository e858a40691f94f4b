//! The `llgraft` command: arguments, files, terminals and exit codes. It uses the public API only.

mod args;
mod batch;
mod commands;
mod config;
mod console;
mod diff;
mod findings;
mod help;
mod identity;
mod in_order;
mod input;
mod lit;
mod mapped;
mod output;
mod settings;
mod system;
mod table;
mod terminal;
mod text;
mod walk;

use args::{Arguments, Command};
use clap::{CommandFactory, FromArgMatches};
use console::Console;
use std::ffi::OsString;
use std::process::ExitCode;
pub use terminal::drawn;

/// A diagnostic about a file's contents, or a plain message.
type Failure = Box<dyn miette::Diagnostic + Send + Sync>;
type Result<T> = std::result::Result<T, Failure>;

/// Runs the command with the arguments of the process.
pub fn main() -> ExitCode {
    run(std::env::args_os()).into()
}

/// Runs the command, and returns its exit status. The Python package comes in here.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let mut matches = help::grouped(Arguments::command()).get_matches_from(arguments);
    let arguments = Arguments::from_arg_matches_mut(&mut matches).unwrap_or_else(|it| it.exit());
    let mut console = Console::new();
    if let Err(failure) = dispatch(arguments.command, &mut console) {
        console.fail(&failure);
    }
    console.finish()
}

fn dispatch(command: Command, console: &mut Console) -> Result<()> {
    match command {
        Command::Inject(arguments) => commands::rewrite::inject(&arguments, console),
        Command::Strip(arguments) => commands::rewrite::strip(&arguments, console),
        Command::Edit(arguments) => commands::edit::run(&arguments, console),
        Command::List(arguments) => commands::list::run(&arguments, console),
        Command::Verify(arguments) => commands::verify::run(&arguments, console),
        Command::Lint(arguments) => commands::lint::run(&arguments, console),
        Command::Decode(arguments) => commands::decode::run(&arguments, console),
        Command::Bindings(arguments) => commands::bindings::run(&arguments, console),
        Command::Diff(arguments) => commands::diff::run(&arguments, console),
        Command::Retarget(arguments) => commands::retarget::run(&arguments, console),
        Command::Link(arguments) => commands::link::run(&arguments, console),
        Command::Extract(arguments) => commands::split::extract(&arguments, console),
        Command::Split(arguments) => commands::split::split(&arguments, console),
        Command::ClTables(arguments) => commands::new_file::cl_tables(&arguments, console),
        Command::New(arguments) => commands::new_file::new(&arguments, console),
        Command::Generate(arguments) => commands::fuzz::generate(&arguments, console),
        Command::Mutate(arguments) => commands::fuzz::mutate(&arguments, console),
        Command::Reduce(arguments) => commands::fuzz::reduce(&arguments, console),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "llgraft", &mut script);
            console.print(&script)
        }
    }
}
