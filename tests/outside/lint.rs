//! The verdicts that `lint` is held to, and its fixes, against llc and ptxas.

use crate::command::{Folder, Output};
use crate::common::fixable::fixable;
use crate::common::verdicts::{VERDICT_FILES, Verdict, verdicts};

/// A module that only lacks external functions counts as compiling.
fn compile(folder: &Folder, cpu: &str, ptx: Option<u32>) -> Output {
    let llc = format!("ulimit -c 0; LLVM_DISABLE_SYMBOLIZATION=1 llc-22 -mcpu={cpu} k.ll -o k.out");
    let Some(ptx) = ptx else { return folder.shell(&format!("{llc} -filetype=obj")) };
    let whole = folder.shell(&format!("{llc} -mattr=+ptx{ptx}; ptxas -arch={cpu} k.out"));
    match whole.err.contains("Unresolved extern function")
        || whole.err.contains("Cannot take address of function")
    {
        true => folder.shell(&format!("ptxas -arch={cpu} -c k.out")),
        false => whole,
    }
}

fn check(cases: Vec<Verdict>) {
    let folder = Folder::new();
    for case in cases {
        let output = compile(folder.write("k.ll", &case.source), &case.cpu, case.ptx);
        // A missing tool or a slip in the IR is no refusal.
        let is_misread = output.code == Some(127) || output.err.contains("error: k.ll:");
        let is_refused = output.code != Some(0);
        assert!(
            !is_misread && is_refused == case.is_refused,
            "{}\n{}{}",
            case.cpu,
            case.source,
            output.err
        );
    }
}

#[test]
fn the_backends_give_these_verdicts() {
    std::thread::scope(|scope| {
        for file in VERDICT_FILES {
            scope.spawn(move || check(verdicts(file)));
        }
    });
}

#[test]
fn a_fixed_file_compiles() {
    let folder = Folder::new();
    for (rule, cpu, source) in fixable() {
        folder.write("k.ll", source).llgraft("lint --fix --deny-warnings k.ll").ok();
        compile(&folder, cpu, cpu.starts_with("sm_").then_some(83)).ok();
        if rule == "byval-copy" {
            folder.shell("grep -q cvta.param k.out; ! grep -q '[.]local' k.out").ok();
        }
    }
}
