//! The operations of `llgraft edit`, and the example passes, against LLVM.

use crate::command::{Folder, run};
use crate::common::*;
use crate::{listed, llvm_for, readable_producers};
use serde_json::Value;
use std::path::Path;

/// Before version 21, clang let one OpenCL kernel call another, which `ptx_kernel` does not allow.
fn calls_a_kernel(name: &str) -> bool {
    name.starts_with("opencl-nvptx64-clang1")
}

fn nvptx_producers() -> Vec<(String, Vec<u8>)> {
    let mut files = readable_producers();
    files.retain(|(name, source)| {
        text(source).contains("triple = \"nvptx") && !calls_a_kernel(name)
    });
    files
}

#[test]
fn each_operation_gives_ir_that_llvm_verifies() {
    let folder = Folder::new();
    for (name, source) in readable_producers() {
        let kernel = &names(&kernels(&source))[0];
        folder.write("k.ll", inject_with(&source, &all_kinds()));
        folder.write(
            "verify",
            format!("llvm-as-{} -o /dev/null k.ll && llgraft inject --check k.ll", llvm_for(&name)),
        );
        for operation in [
            &format!("rename '{kernel}' 'a new name'"),
            "mark --as annotation",
            "mark --as convention",
            "attribute --set cold --set note=1 --remove noundef --remove nounwind",
            "internalize",
        ] {
            let edit = folder.shell(&format!("llgraft edit {operation} --write k.ll"));
            if calls_a_kernel(&name) && operation.ends_with("convention") {
                edit.fails_with("it is called");
            } else {
                edit.ok();
                folder.shell(&format!("sh verify # {name}")).ok();
            }
        }
    }
}

/// Without what says how or where the kernel is marked.
fn facts(folder: &Folder, file: &str) -> Vec<Value> {
    let mut kernels = listed(folder, file);
    for kernel in &mut kernels {
        kernel.as_object_mut().unwrap().retain(|key, _| key != "marks");
    }
    kernels
}

#[test]
fn converting_marks_changes_no_fact_and_no_directive() {
    let folder = Folder::new();
    let directives = |file: &str| {
        let ptx = folder
            .shell(&format!(
                "llc-22 -O0 -mtriple=nvptx64-nvidia-cuda -mcpu=sm_90 -mattr=+ptx80 {file} -o -"
            ))
            .ok()
            .out;
        let words =
            [".entry", ".param", ".maxntid", ".reqntid", ".minnctapersm", ".maxnreg", "cluster"];
        let is_directive = |line: &&str| {
            line.trim_start().starts_with('.') && words.iter().any(|word| line.contains(word))
        };
        Vec::from_iter(ptx.lines().filter(is_directive).map(String::from))
    };
    let mut converted = 0;
    for (name, source) in nvptx_producers() {
        let before = (facts(folder.write("k.ll", &source), "k.ll"), directives("k.ll"));
        for style in ["annotation", "convention", "annotation"] {
            converted += usize::from(
                folder
                    .llgraft(&format!("edit mark --as {style} --write k.ll"))
                    .ok()
                    .err
                    .contains("rewrote"),
            );
            assert_eq!((facts(&folder, "k.ll"), directives("k.ll")), before, "{name} as {style}");
        }
    }
    assert!(converted >= 40, "{converted}");
}

#[test]
fn lowering_gives_the_instructions_of_llvms_pass() {
    let folder = Folder::new();
    let bodies = |pipeline: &str| {
        // The pass calls an intrinsic of its own where llgraft casts.
        let cast = r"s/call [^@]*@llvm.nvvm.internal.addrspace.wrap[^(]*\((ptr %[0-9]+)\)/addrspacecast \1 to ptr addrspace(101)/";
        let script = format!("{pipeline} | opt-22 -S -passes=strip | sed -E '{cast}'");
        let printed = folder
            .shell(&script)
            .ok()
            .out
            .replace(" readonly", "")
            .replace(" \"nvvm.grid_constant\"", "");
        let lines =
            printed.lines().filter(|line| line.starts_with("  ") || line.starts_with("define"));
        let is_numbering = |word: &&str| word.starts_with(['#', '!']);
        Vec::from_iter(lines.map(|line| {
            Vec::from_iter(
                line.split([' ', ',']).filter(|word| !is_numbering(word) && !word.is_empty()),
            )
            .join(" ")
        }))
    };
    let mut lowered = 0;
    for (name, source) in nvptx_producers() {
        // Both get the GPU from the flags. `opt` passes over `optnone` functions, and `llc` does not.
        folder.write("in.ll", source).shell("llgraft edit attribute --remove target-cpu --remove target-features --remove optnone in.ll | opt-22 -S -o k.ll").ok();
        for (cpu, ptx) in [("sm_60", 77), ("sm_80", 80)] {
            let ours = bodies(&format!("llgraft edit lower-args --cpu {cpu} --ptx {ptx} k.ll"));
            assert_eq!(
                ours,
                bodies(&format!(
                    "opt-22 -S -passes=nvptx-lower-args -mcpu={cpu} -mattr=+ptx{ptx} k.ll"
                )),
                "{name}"
            );
            lowered += usize::from(ours.concat().contains("addrspace(101)"));
        }
    }
    assert!(lowered >= 20, "{lowered}");
}

#[test]
fn the_example_passes_give_ir_that_llvm_verifies() {
    let folder = Folder::new();
    // `cargo test` builds the examples only when it builds every target.
    let mut build = folder.command(env!("CARGO"));
    build.current_dir(root()).args([
        "build",
        "-q",
        "--example",
        "count_stores",
        "--example",
        "strip_attribute",
    ]);
    run(&mut build, b"").ok();
    let examples = Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("debug").join("examples");
    let mut total = 0;
    for (name, source) in readable_producers() {
        folder.write("k.ll", &source);
        let passes = format!(
            "'{0}/count_stores' k.ll > counted.ll; '{0}/strip_attribute' nounwind counted.ll > out.ll",
            examples.display()
        );
        folder.shell(&format!("{passes}; llvm-as-{} -o out.bc out.ll", llvm_for(&name))).ok();
        let output = text(folder.read("out.ll"));
        assert_eq!(output.matches("_stores = ").count(), kernels(&source).len(), "{name}");
        let is_count = |line: &&str| line.contains("%stores") && line.contains("= atomicrmw add");
        // Some kernels leave all their stores to functions that they call.
        let stores = stores_in_kernels(&source);
        assert_eq!(output.lines().filter(is_count).count(), stores, "{name}");
        total += stores;
    }
    assert!(total >= 500, "{total}");
}

fn stores_in_kernels(source: &[u8]) -> usize {
    let source = text(source);
    let count = |kernel: &llgraft::Kernel| {
        let body = source.lines().skip(kernel.line()).take_while(|line| line.trim_end() != "}");
        body.filter(|line| line.trim_start().starts_with("store ")).count()
    };
    kernels(&source).iter().map(count).sum()
}

#[test]
fn a_lowered_module_compiles_like_the_original() {
    let folder = Folder::new();
    folder.write("k.ll", fault("lower-args.ll"));
    for cpu in ["sm_60", "sm_80"] {
        let llc =
            format!("llc-22 -mcpu={cpu} -mattr=+ptx80 | sed -E 's,//.*|%[a-z]+[0-9]+,,g' | sort");
        let lowered =
            format!("llgraft edit lower-args --deny-warnings --cpu {cpu} --ptx 80 k.ll | {llc}");
        assert_eq!(
            folder.shell(&lowered).ok().out,
            folder.shell(&format!("cat k.ll | {llc}")).ok().out
        );
    }
}
