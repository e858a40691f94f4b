//! Each command beside `cat` and LLVM's tools, as whole processes: `cargo bench --bench compare [-- FILE.ll...]`.
//!
//! `cat` is the least that any rewriter can cost, and `opt -S -disable-verify` with no passes is the
//! least that an LLVM pass can.

mod inputs;
mod timing;

use std::path::Path;
use std::process::Command;
use std::{fs, io};
use timing::{Bench, command, llvm, median, title};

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
    &["retarget", "--for", "llvm-14"],
    &["retarget", "--for", "llvm-19"],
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
        let peers: [(&[&str], _, &[&str]); 2] = [
            (&["link", helper], "llvm-link", &["-S", helper]),
            (&["verify", "--llvm", "22"], "opt", &["-passes=verify", "-disable-output"]),
        ];
        for (ours, peer, flags) in peers {
            let (took, over_cat) = beside_cat(&bench, ours, &input)?;
            let faster = bench.milliseconds(&mut command(llvm(peer), flags, &input))? / took;
            println!(
                "| `{}`, beside `{peer}` | {took:.1} | {over_cat:.2} | {faster:.1} |",
                ours[0]
            );
        }
    }
    beside_llvm_reduce(&bench)
}

/// The test costs next to nothing, so this is the time of the reducers themselves.
fn beside_llvm_reduce(bench: &Bench) -> io::Result<()> {
    let input =
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("corpus/producers/cuda-O0-g-clang22.ll");
    let ours = ["reduce", "--jobs=1", "-o-", "--test", "grep -q fmul \"$1\""];
    let output = format!("-o={}", bench.output().display());
    let theirs = ["--test=/bin/grep", "--test-arg=-q", "--test-arg=fmul", &output];
    let took = bench.milliseconds(&mut command(LLGRAFT, &ours, input))?;
    let faster = bench.milliseconds(&mut command(llvm("llvm-reduce"), &theirs, input))? / took;
    println!("\n`reduce`: {took:.1} ms, {faster:.1} times faster than `llvm-reduce`");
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
