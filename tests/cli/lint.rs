//! `lint`: groups, budgets, fixes and hints.

use crate::command::Folder;
use crate::common::fixable::COPIED;
use crate::common::*;
use crate::{BROKEN, KERNEL};
use serde_json::json;

/// One finding of each group, and one of a rule for refusals that is in doubt.
fn mixed() -> String {
    let more = r#"@a.b = global i8 0
        define ptx_kernel void @big() "nvvm.maxntid"="2048" { ret void }
        define ptx_kernel i32 @odd() { ret i32 undef }"#;
    format!("{COPIED}{more}")
}

fn levels(folder: &Folder, flags: &str) -> String {
    let found = folder.llgraft(format!("lint k.ll --json {flags}").trim()).json();
    let findings = found["files"][0]["findings"].as_array().unwrap().iter();
    let word =
        |it: &serde_json::Value| format!("{} {} {}", it["severity"], it["group"], it["code"]);
    Vec::from_iter(findings.map(word)).join("; ").replace('"', "")
}

#[test]
fn a_rule_wins_over_a_group_and_a_group_over_all() {
    let folder = Folder::new();
    folder.write("k.ll", mixed());
    assert_eq!(
        levels(&folder, ""),
        "error slow byval-copy; error rejected ptx-name; warning suspicious oversized-block; \
         error suspicious kernel-returns-value"
    );
    assert_eq!(levels(&folder, "-D rejected -A all"), "error rejected ptx-name");
    assert_eq!(
        levels(&folder, "-A suspicious,rejected -W slow -D oversized-block"),
        "warning slow byval-copy; error suspicious oversized-block"
    );
    folder.write(
        "llgraft.toml",
        "[lint]\nall = \"allow\"\nrejected = \"warn\"\nbyval-copy = \"deny\"",
    );
    assert_eq!(levels(&folder, ""), "error slow byval-copy; warning rejected ptx-name");
    assert_eq!(levels(&folder, "-A slow"), "warning rejected ptx-name");
    folder.llgraft("lint -A refused k.ll").fails_with("no such group");
}

#[test]
fn the_gpu_is_named_or_said_to_be_assumed() {
    let folder = Folder::new();
    folder.write("k.ll", std::fs::read(root().join("corpus/backends/amd-lds-over.ll")).unwrap());
    let assumed = folder.llgraft("lint k.ll --json").ok().json();
    assert_eq!(assumed["files"][0]["assumed"], json!(["every GPU from gfx900 on"]));
    assert!(
        folder.llgraft("lint k.ll --deny-warnings").ok().err.contains("every GPU from gfx900 on")
    );
    assert!(!folder.llgraft("lint k.ll --cpu gfx90a:xnack+").exits(1).err.contains("note"));
    assert!(folder.llgraft("lint k.ll --cpu gfx9a").ok().err.contains("unknown-gpu"));
    folder.llgraft("lint k.ll --cpu mi300").fails_with("gfx90a");
    folder.write("llgraft.toml", "cpu = \"gfx942\"").llgraft("lint k.ll").exits(1);
    folder.llgraft("lint k.ll --cpu gfx950").ok();
}

#[test]
fn budgets_come_from_the_configuration() {
    let folder = Folder::new();
    folder.write(
        "k.ll",
        "@tile = addrspace(3) global [100 x i8] poison
        define void @f() { %a = alloca [50 x i8]  store i8 0, ptr addrspace(3) @tile  ret void }
        define ptx_kernel void @k(i8 %tag, i64 %n) { call void @f()  ret void }",
    );
    let budgets = |less: u32| {
        format!(
            "[budgets]\nshared = {}\nprivate = {}\nparameters = {}",
            100 - less,
            50 - less,
            16 - less
        )
    };
    folder.write("llgraft.toml", budgets(0)).llgraft("lint k.ll").ok();
    let out = folder.write("llgraft.toml", budgets(1)).llgraft("lint k.ll").exits(1).out;
    for part in ["`@tile` (100 bytes)", "`%a in @f` (50 bytes)", "`n` (8 bytes), `tag` (1 byte)"] {
        assert!(out.contains(part), "{out}");
    }
    folder
        .write("llgraft.toml", "[budgets]\nlocal = 1")
        .llgraft("lint k.ll")
        .fails_with("`private`");
}

#[test]
fn diff_shows_what_fix_writes_and_fix_reports_the_rest() {
    let folder = Folder::new();
    folder.write("k.ll", COPIED).write("clean.ll", KERNEL).write("mixed.ll", mixed());
    let diff = folder.llgraft("lint --diff k.ll clean.ll").exits(1).out;
    assert_eq!(text(folder.read("k.ll")), COPIED);
    assert!(
        folder
            .llgraft("lint --fix k.ll clean.ll")
            .ok()
            .err
            .ends_with("0 findings in 2 files, 1 fixed\n")
    );
    let changed = text(folder.read("k.ll"))
        .lines()
        .find(|line| line.contains("grid_constant"))
        .map(String::from);
    assert!(diff.contains(&format!("\n+{}\n", changed.unwrap())), "{diff}");
    assert_eq!(folder.llgraft("lint --diff k.ll").ok().out, "");

    let rest = folder.llgraft("lint --fix mixed.ll").exits(1).out;
    assert!(rest.contains("ptx-name") && !rest.contains("byval-copy"), "{rest}");
    folder.shell("llgraft lint --fix - < k.ll").exits(2);
    folder
        .write("broken.ll", BROKEN)
        .write("k.ll", COPIED)
        .llgraft("lint --fix broken.ll k.ll")
        .exits(2);
    assert!(
        folder.read("broken.ll") == BROKEN.as_bytes() && folder.read("k.ll") != COPIED.as_bytes()
    );
}

#[test]
fn every_format_names_the_source_line() {
    let folder = Folder::new();
    folder.write("k.ll", debug_file("kinds-cuda-O0-clang14.ll"));
    for format in ["full", "concise", "github", "sarif"] {
        let out = folder.llgraft(&format!("lint k.ll --output-format {format}")).exits(1).out;
        assert!(out.contains("(from src/kinds.cu:18:67)"), "{out}");
    }
    let source = &folder.llgraft("lint k.ll --json").json()["files"][0]["findings"][0]["source"];
    assert_eq!(*source, json!({"file": "src/kinds.cu", "line": 18, "column": 67}));
}

#[test]
fn an_error_in_a_lit_test_says_how_to_pass_over_it() {
    let folder = Folder::new();
    let advises = |command: &str, source: String| {
        let err = folder.write("k.ll", source).llgraft(command).err;
        err.contains("`; llgraft: off`") && err.contains("`exclude`")
    };
    for command in ["lint k.ll", "inject k.ll", "inject --check k.ll", "list k.ll"] {
        assert!(advises(command, format!("; RUN: not llc %s\r\n{BROKEN}")), "{command}");
        assert!(!advises(command, BROKEN.into()));
    }
    assert!(advises("lint k.ll", format!("; RUN: llc %s\n{COPIED}")));
    assert!(!advises("lint k.ll -W all", format!("; RUN: llc %s\n{COPIED}")));
}

#[test]
fn the_route_is_a_flag_or_a_key() {
    let folder = Folder::new();
    folder.write("k.ll", std::fs::read(root().join("examples/libnvvm/helpers.ll")).unwrap());
    assert!(levels(&folder, "").contains("unsupported-math"));
    assert_eq!(levels(&folder, "--for libnvvm"), "");
    folder.write("llgraft.toml", "for = \"libnvvm\"");
    assert_eq!(levels(&folder, "--cpu sm_75"), "");
    assert!(levels(&folder, "--for llc").contains("unsupported-math"));

    // With no GPU named, only what is refused for all of them counts.
    let fence = "define ptx_kernel void @k() {\n call void @llvm.nvvm.wgmma.fence.sync.aligned()\n ret void\n}\n";
    folder.write("k.ll", fence);
    assert_eq!(levels(&folder, ""), "");
    assert_eq!(levels(&folder, "--cpu sm_80"), "error rejected cannot-retarget");
    folder.write("k.ll", format!("{fence}@t = thread_local addrspace(1) global i32 0"));
    assert_eq!(levels(&folder, ""), "error rejected cannot-retarget");
}
