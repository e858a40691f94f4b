//! Files that a release wrote, or that a user wrote for it, must open in every later one.

use crate::command::Folder;
use crate::common::root;

fn release(version: &str) -> Folder {
    let folder = Folder::new();
    for entry in std::fs::read_dir(root().join("corpus/stored").join(version)).unwrap() {
        let entry = entry.unwrap();
        folder.write(entry.file_name().to_str().unwrap(), std::fs::read(entry.path()).unwrap());
    }
    folder
}

#[test]
fn modules_of_0_1_strip_to_their_original() {
    let folder = release("0.1");
    for file in ["every-kind.ll", "custom.ll"] {
        assert_eq!(folder.llgraft(&format!("strip {file}")).ok().bytes, folder.read("original.ll"));
    }
}

#[test]
fn a_rerun_keeps_what_0_1_recorded() {
    let folder = release("0.1");
    let rerun = folder.llgraft("inject --isolated every-kind.ll").ok().out;
    assert!(rerun.contains("@\"forced one_kernel_layout\" = "), "{rerun}");
    assert!(rerun.contains("@_cl_kernel_num = constant i32 2,"), "{rerun}");
    assert!(folder.llgraft("inject --isolated custom.ll").ok().out.contains("c\"4f2a\""));
}

#[test]
fn payloads_of_0_1_decode() {
    let folder = release("0.1");
    let marked = |file: &str| {
        folder.llgraft(&format!("decode --json {file}")).ok().json()["files"][0]["kernels"][0]
            .take()
    };
    let (text, binary) = (marked("every-kind.ll"), marked("custom.ll"));
    assert_eq!(text["info"], serde_json::json!({"format": "text", "args": ["i32", "ptr"]}));
    assert_eq!(binary["info"], serde_json::json!({"format": "binary", "args": ["i32", "ptr"]}));
    let layout = &text["layout"];
    let numbers = [
        &layout["args"][1]["offset"],
        &layout["block_size"],
        &layout["launch_bounds"]["max_threads"],
    ];
    assert_eq!(numbers, [8, 24, 64]);
}

#[test]
fn a_configuration_of_0_1_has_its_effect() {
    let folder = release("0.1");
    let written = folder.llgraft("inject original.ll").ok().out;
    assert!(
        written.contains(r#"c"float\00""#) && !written.contains("llvm.compiler.used"),
        "{written}"
    );
    // No LLVM takes the empty `llvm.used` of these files.
    assert_eq!(folder.llgraft("lint . -A invalid-ir").ok().err, "0 findings in 2 files\n");
}

#[test]
fn abi_hashes_of_0_1_1_are_still_the_same() {
    let folder = release("0.1.1");
    assert_eq!(folder.llgraft("inject abi-hash.ll").ok().bytes, folder.read("abi-hash.ll"));
    let decoded = folder.llgraft("decode --json abi-hash.ll").ok().json();
    let hash = decoded["files"][0]["kernels"][0]["abi_hash"].as_str().unwrap();
    assert!(folder.llgraft("bindings --lang python abi-hash.ll").ok().out.contains(hash));
}

#[test]
fn saved_listings_compare_with_todays_modules() {
    let folder = release("0.1.1");
    assert_eq!(folder.llgraft("diff -D all listing.json abi-hash.ll").ok().err, "0 changes\n");
    folder.shell("sed s/hasBias/isFused/ abi-hash.ll > renamed.ll").ok();
    assert!(folder.llgraft("diff listing.json renamed.ll").exits(1).out.contains("field-renamed"));
}

#[test]
fn a_bfloat_that_0_1_1_retargeted_is_still_one() {
    let folder = release("0.1.1");
    let listing = folder.llgraft("list --json --isolated retargeted.ll").ok().json();
    assert_eq!(listing["files"][0]["kernels"][0]["args"][0]["kind"], "bfloat");
    folder.llgraft("inject --check --isolated retargeted.ll").ok();
}

#[test]
fn the_listing_and_abi_hashes_of_c46a630_still_hold() {
    let folder = release("c46a630");
    folder.llgraft("inject --check types.ll enums.ll").ok();
    let same = folder.llgraft("diff -D all listing.json .").ok();
    assert!(same.err.contains("not both sides describe") && same.err.ends_with("0 changes\n"));
    folder.write("types.ll", std::fs::read(root().join("corpus/changes/types.new.ll")).unwrap());
    let out = folder.llgraft("diff listing.json .").exits(1).out;
    assert!(out.contains("d.A::x moved") && out.contains("to _BitInt(37)"), "{out}");
}

#[test]
fn the_listing_and_configuration_of_0_2_still_hold() {
    let folder = release("0.2");
    assert!(folder.llgraft("diff -D all listing.json .").ok().err.ends_with("\n0 changes\n"));
    folder.shell(r#"sed -i 's/"Real"/"Float"/' enums.ll"#).ok();
    assert!(folder.llgraft("diff listing.json .").ok().out.contains("enumerator-renamed"));

    folder.write("new.ll", "declare void @f(ptr captures(none))\n");
    let findings = folder.llgraft("lint --output-format concise new.ll").exits(1).out;
    assert!(findings.contains("not to LLVM 19") && findings.contains("unused-declaration"));
}
