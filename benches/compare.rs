//! The command beside `cat` and `opt`, as whole processes: `cargo bench --bench compare [FILE.ll...]`.
//!
//! `cat` is the least that any rewriter can cost, and `opt -S -disable-verify` with no passes is the
//! least that an LLVM pass can. `OPT` names the `opt` to run.

mod inputs;

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;
use std::{env, io};

const LLGRAFT: &str = env!("CARGO_BIN_EXE_llgraft");

fn main() -> io::Result<()> {
    // `cargo bench` builds the command with the test dependencies' features, which slow its start.
    if !Command::new(env!("CARGO")).args(["build", "--release", "--quiet"]).status()?.success() {
        return Err(io::Error::other("the release build failed"));
    }
    let folder = tempfile::tempdir()?;
    let mut files: Vec<_> = env::args()
        .skip(1)
        .filter(|argument| !argument.starts_with('-'))
        .map(PathBuf::from)
        .collect();
    if files.is_empty() {
        files = inputs::NAMES.map(|name| folder.path().join(format!("{name}.ll"))).into();
        files
            .iter()
            .zip(inputs::NAMES)
            .try_for_each(|(path, name)| fs::write(path, inputs::named(name)))?;
    }
    let opt = env::var("OPT").unwrap_or("opt-22".into());
    println!(
        "| Input | MB | `inject` ms | times `cat` | times faster than `opt` | `list --json` ms | `lint` ms |\n|---|--:|--:|--:|--:|--:|--:|"
    );
    for file in &files {
        let time = |command: &[&str]| milliseconds(command, file, &folder.path().join("out"));
        let pairs = (0..15)
            .map(|_| Ok((time(&[LLGRAFT, "inject"])?, time(&["cat"])?)))
            .collect::<io::Result<Vec<_>>>()?;
        let (inject, over_cat) = (
            median(pairs.iter().map(|pair| pair.0)),
            median(pairs.iter().map(|pair| pair.0 / pair.1)),
        );
        let faster = match time(&[&opt, "-S", "-disable-verify"]) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => format!("no {opt}"),
            opt => format!("{:.0}", opt? / inject),
        };
        let repeated = |command| {
            (0..3)
                .map(|_| time(command))
                .collect::<io::Result<Vec<_>>>()
                .map(|times| median(times.into_iter()))
        };
        let (list, lint) =
            (repeated(&[LLGRAFT, "list", "--json"])?, repeated(&[LLGRAFT, "lint", "--json"])?);
        let (name, megabytes) =
            (file.file_stem().unwrap_or_default().display(), file.metadata()?.len() as f64 / 1e6);
        println!(
            "| {name} | {megabytes:.1} | {inject:.1} | {over_cat:.2} | {faster} | {list:.0} | {lint:.0} |"
        );
    }
    Ok(())
}

fn milliseconds(command: &[&str], input: &Path, output: &Path) -> io::Result<f64> {
    // Truncating the old output would be timed too.
    let _ = fs::remove_file(output);
    let (output, started) = (File::create(output)?, Instant::now());
    match Command::new(command[0]).args(&command[1..]).arg(input).stdout(output).status()? {
        status if status.success() => Ok(started.elapsed().as_secs_f64() * 1e3),
        status => Err(io::Error::other(format!("{command:?} ended with {status}"))),
    }
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
