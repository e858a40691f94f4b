//! `retarget` as a command.

use crate::command::Folder;
use crate::common::*;

const MODERN: &str = "declare void @f(ptr captures(address))\n";
const OLD: &str = "declare void @f(i8*)\n";

#[test]
fn it_has_the_modes_of_inject() {
    let folder = Folder::new();
    folder.write("a.ll", MODERN).write("b.ll", OLD);
    let piped = folder.shell("llgraft retarget --for llvm-7 - < a.ll").ok();
    assert_eq!((&*piped.out, &*piped.err), (OLD, "note: <stdin>: gave up optimisation hints\n"));
    assert_eq!(folder.llgraft("retarget --for llvm-14 --check a.ll b.ll").exits(1).out, "a.ll\n");
    assert!(
        folder
            .llgraft("retarget --for llvm-14 --diff a.ll")
            .exits(1)
            .out
            .contains(&format!("+{OLD}"))
    );
    folder.llgraft("retarget --for llvm-14 --write .").ok();
    assert_eq!(text(folder.read("a.ll")), OLD);
}

#[test]
fn a_refusal_prints_and_writes_nothing() {
    let (folder, source) = (Folder::new(), "declare void @f(ptr, target(\"a\"))\n");
    folder.write("a.ll", source);
    folder.llgraft("retarget --for llvm-14 a.ll").fails_with("a `target(...)` type (line 1)");
    folder.llgraft("retarget --for llvm-14 --write a.ll").exits(2);
    assert_eq!(text(folder.read("a.ll")), source);
}

#[test]
fn the_gpu_comes_from_the_flag_or_the_configuration() {
    let folder = Folder::new();
    folder.write("a.ll", MODERN).llgraft("retarget --for libnvvm a.ll").fails_with("--cpu sm_75");
    folder.write("llgraft.toml", "cpu = \"sm_100\"\n");
    assert!(folder.llgraft("retarget --for libnvvm a.ll").ok().out.contains("@f(ptr)"));
    assert!(folder.llgraft("retarget --for libnvvm --cpu sm_90a a.ll").ok().out.contains(OLD));
}

#[test]
fn each_module_of_a_file_is_retargeted() {
    let bundle = |module| format!("; RUN: split-file %s %t\n;--- a.ll\n{module};--- b.ll\n{OLD}");
    let output =
        Folder::new().write("t.ll", bundle(MODERN)).llgraft("retarget --for llvm-7 t.ll").ok();
    assert_eq!(
        (output.out, &*output.err),
        (bundle(OLD), "note: t.ll: gave up optimisation hints (in `a.ll`)\n")
    );
}

#[test]
fn the_number_of_threads_changes_nothing() {
    let function = |index| {
        let bits = 8 << (index % 4);
        format!(
            "define ptx_kernel void @k{index}(ptr %p) #0 {{\n  %5 = load i{bits}, ptr %p, !dbg !{index}\n  \
             %6 = call i{bits} @llvm.umax.i{bits}(i{bits} %5, i{bits} 1)\n  ret void\n}}\n!{index} = !DILocation(line: 1, scope: !0)\n"
        )
    };
    let source: String = (0..2000)
        .map(function)
        .chain(["attributes #0 = { \"nvvm.maxntid\"=\"8\" }\n".into()])
        .collect();
    let folder = Folder::new();
    folder.write("a.ll", source);
    let with = |threads| {
        folder
            .shell(&format!(
                "RAYON_NUM_THREADS={threads} llgraft retarget --for libnvvm --cpu sm_75 a.ll"
            ))
            .ok()
            .out
    };
    assert!(with(1) == with(4));
}
