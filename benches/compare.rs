//! Each command beside `cat` and `opt`, as whole processes: `cargo bench --bench compare [-- FILE.ll...]`.
//!
//! `cat` is the least that any rewriter can cost, and `opt -S -disable-verify` with no passes is the
//! least that an LLVM pass can.

mod inputs;
mod timing;

use std::path::Path;
use std::process::Command;
use std::{env, fs, io};
use timing::{Bench, command, median, title};

const LLGRAFT: &str = env!("CARGO_BIN_EXE_llgraft");
const RUNS: usize = 9;

/// Added to each input, so that `rename` and `mark` have a function to change.
const PLAIN_FUNCTION: &str = "\ndefine void @plain(ptr %p) {\n  ret void\n}\n";

const HELPER: &str =
    "declare void @helper(ptr) #0\nattributes #0 = { cold }\n!tags = !{!0}\n!0 = !{}\n";

const COMMANDS: &[&[&str]] = &[
    &["inject"],
    &["list", "--json"],
    &["lint", "--json", "-W", "all"],
    &["bindings", "--lang", "c"],
    &["edit", "rename", "plain", "renamed"],
    &["edit", "mark", "--kernel", "plain"],
    &["edit", "attribute", "--set", "note=1", "--remove", "nounwind"],
    &["edit", "prune"],
    &["edit", "strip-debug"],
];

fn main() -> io::Result<()> {
    // `cargo bench` builds the command with the test dependencies' features, which slow its start.
    if !Command::new(env!("CARGO")).args(["build", "--release", "--quiet"]).status()?.success() {
        return Err(io::Error::other("the release build failed"));
    }
    let bench = Bench::from_arguments()?;
    let input = bench.folder.path().join("input");
    // The input comes second in `link`, so all its nodes and groups get new numbers.
    let helper = bench.folder.path().join("helper.ll");
    fs::write(&helper, HELPER)?;
    let helper = &helper.to_string_lossy();
    for file in &bench.files {
        fs::write(&input, [&fs::read(file)?, PLAIN_FUNCTION.as_bytes()].concat())?;
        println!("\n| {} | ms | times `cat` | times faster than `opt` |", title(file)?);
        println!("|---|--:|--:|--:|");
        let opt = bench.opt_milliseconds("-S", &input)?;
        for arguments in COMMANDS {
            let (took, over_cat) = beside_cat(&bench, arguments, &input)?;
            let name = arguments.join(" ");
            println!("| `{name}` | {took:.1} | {over_cat:.2} | {:.1} |", opt / took);
        }
        let (took, over_cat) = beside_cat(&bench, &["link", helper], &input)?;
        let llvm_link = env::var_os("LLVM_LINK").unwrap_or("llvm-link-22".into());
        let theirs = bench.milliseconds(&mut command(llvm_link, &["-S", helper], &input))?;
        println!(
            "| `link`, beside `llvm-link` | {took:.1} | {over_cat:.2} | {:.1} |",
            theirs / took
        );
    }
    Ok(())
}

/// The median time, and the median ratio to the run of `cat` that follows each run.
fn beside_cat(bench: &Bench, arguments: &[&str], input: &Path) -> io::Result<(f64, f64)> {
    let (mut times, mut ratios) = (Vec::new(), Vec::new());
    for _ in 0..RUNS {
        let took = bench.milliseconds(&mut command(LLGRAFT, arguments, input))?;
        times.push(took);
        ratios.push(took / bench.milliseconds(&mut command("cat", &[], input))?);
    }
    Ok((median(times), median(ratios)))
}
