//! Writes generated modules to a folder, and can shrink those on which a command fails.
//!
//! ```sh
//! cargo run --example generate -- --target nvptx64 --count 100 --seed 1 --out-dir out \
//!     --check 'llc -mcpu=sm_80 -o /dev/null "$1"'
//! ```

use clap::{Parser, ValueEnum};
use llgraft::strategies::{Architecture, Dialect, GeneratedModule, Generator, Profile, Spelling};
use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};
use std::{fs, io};

/// Writes modules of LLVM IR as `SEED.ll`, one for each seed.
#[derive(Parser)]
struct Arguments {
    #[arg(long)]
    target: Target,
    /// How many modules to write
    #[arg(long, default_value_t = 1)]
    count: u64,
    /// The seed of the first module. Each next one has the next seed
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[arg(long, value_name = "DIR")]
    out_dir: PathBuf,
    /// Write programs that print their results. It needs `--target x86-64`
    #[arg(long)]
    runnable: bool,
    /// The release of LLVM to write for: 7, 14, 15, 19, 22 or 23
    #[arg(long, default_value = "22", value_parser = dialect)]
    llvm: Dialect,
    /// Vary white space, comments and names
    #[arg(long)]
    awkward: bool,
    /// A shell command to run on each file, which is its `$1`. A module on which it fails is shrunk
    /// to `SEED.small.ll`, for as long as the exit status stays the same
    #[arg(long, value_name = "COMMAND")]
    check: Option<String>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Target {
    Nvptx64,
    Amdgcn,
    Spir64,
    #[value(alias = "x86_64")]
    X86_64,
}

fn dialect(version: &str) -> Result<Dialect, &'static str> {
    let found = Dialect::ALL.iter().find(|dialect| dialect.version().to_string() == version);
    found.copied().ok_or("see --help for the releases")
}

fn main() -> ExitCode {
    match generate(&Arguments::parse()) {
        Ok(0) => ExitCode::SUCCESS,
        Ok(_) => ExitCode::FAILURE,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::from(2)
        }
    }
}

/// Returns how many modules failed the check.
fn generate(arguments: &Arguments) -> Result<u64, Box<dyn Error>> {
    let generator = Generator::new()
        .target(match arguments.target {
            Target::Nvptx64 => Architecture::Nvptx,
            Target::Amdgcn => Architecture::Amdgpu,
            Target::Spir64 => Architecture::Spir,
            Target::X86_64 => Architecture::Cpu,
        })
        .profile(if arguments.runnable { Profile::Runs } else { Profile::Compiles })
        .spelling(if arguments.awkward { Spelling::Awkward } else { Spelling::Plain })
        .dialect(arguments.llvm);
    let mut failures = 0;
    for seed in (0..arguments.count).map(|index| arguments.seed.wrapping_add(index)) {
        let path = arguments.out_dir.join(format!("{seed}.ll"));
        write(&path, &generator.generate(seed)?)?;
        let Some(command) = &arguments.check else { continue };
        let status = match run(command, &path)? {
            Some(0) => continue,
            Some(126 | 127) => return Err(format!("the shell cannot run `{command}`").into()),
            status => status,
        };
        let small = path.with_extension("small.ll");
        let fails_alike = |module: &GeneratedModule| {
            write(&small, module).is_ok() && run(command, &small).is_ok_and(|now| now == status)
        };
        write(&small, &generator.shrink(seed, fails_alike)?)?;
        println!("{}", small.display());
        failures += 1;
    }
    Ok(failures)
}

fn write(path: &Path, module: &GeneratedModule) -> Result<(), String> {
    let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
    let written = folder.and_then(|()| fs::write(path, module.text()));
    written.map_err(|error| format!("cannot write {}: {error}", path.display()))
}

/// The exit status, or `None` after a signal.
fn run(command: &str, file: &Path) -> io::Result<Option<i32>> {
    let mut shell = Command::new("sh");
    shell.args(["-c", command, "check"]).arg(file);
    Ok(shell.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).status()?.code())
}
