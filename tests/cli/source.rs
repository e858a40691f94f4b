//! The source's names in `list` and `bindings`.

use crate::command::Folder;
use crate::common::*;
use crate::debug_info::hostile_debug_names;
use crate::{BROKEN, KERNEL};

#[test]
fn the_json_of_source_types() {
    let folder = Folder::new();
    let kernel = folder
        .write("k.ll", debug_file("gemm.ll"))
        .llgraft("list --json k.ll")
        .ok()
        .json()["files"][0]["kernels"][0]
        .take();
    insta::assert_snapshot!(format!(
        "{:#}\n{:#}\n{:#}",
        kernel["source"], kernel["args"][0]["source"], kernel["args"][1]["source"]
    ));
}

#[test]
fn the_flag_is_named_once_and_fails_nothing() {
    let folder = Folder::new();
    folder
        .write("a.ll", producer("hip-O2-clang22.ll"))
        .write("b.ll", producer("hip-O2-clang14.ll"));
    for (command, count) in [
        ("list", 1),
        ("bindings --lang c", 1),
        ("bindings --lang c --names ir", 0),
        ("diff a.ll", 1),
    ] {
        let path = if command.starts_with("diff") { "a.ll" } else { "." };
        let output = folder.llgraft(&format!("{command} --deny-warnings {path}")).ok();
        assert_eq!(output.err.matches("compile with `-g`").count(), count, "{command}");
    }
}

#[test]
fn hostile_names_stay_text() {
    let folder = Folder::new();
    folder
        .write("k.ll", hostile_debug_names())
        .write("j.ll", hostile_debug_names().replace("_signed", "_unsigned"));
    let script = "llgraft list k.ll; for to in c rust python; do llgraft bindings --names source --lang $to k.ll; done; ! llgraft diff k.ll j.ll";
    let out = folder.shell(script).ok().out;
    assert!(out.contains(r"\1B[0m") && out.contains("field-retyped"));
    assert!(!out.contains(['\x1B', '\u{202e}']) && !out.contains("\n#error"));
}

#[test]
fn bindings_take_several_files_or_write_nothing() {
    let folder = Folder::new();
    folder.write("a.ll", KERNEL).write("b.ll", KERNEL.replace("@k", "@j"));
    folder
        .llgraft("bindings --lang c --prefix gpu_ --abi-hash --require-kernels a.ll b.ll -o k.h")
        .ok();
    let header = text(folder.read("k.h"));
    assert!(
        header.contains("} gpu_k_params;") && header.contains("#define gpu_j_abi_hash "),
        "{header}"
    );
    folder.llgraft("bindings --lang c a.ll b.ll -o b.ll").fails_with("it is the input");
    folder.llgraft("bindings --lang c --prefix 1- a.ll").fails_with("expected a letter");
    folder.write("b.ll", BROKEN).llgraft("bindings --lang c . -o k.h").fails_with("never closed");
    assert_eq!(text(folder.read("k.h")), header);
}
