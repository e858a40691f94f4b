//! What `list`, `lint`, `decode` and `bindings` print. The JSON fields here are promised for good.

use crate::command::Folder;
use crate::common::*;
use crate::{BROKEN, KERNEL};

const RICH: &str = r#"target triple = "nvptx64-nvidia-cuda"
%S = type { i8, [2 x half] }
@tile = internal addrspace(3) global [4 x i32] undef
define weak_odr ptx_kernel void @_Z1k1S(ptr byval(%S) %s, ptr addrspace(1) noalias) "nvvm.maxntid"="64" !kernel_arg_addr_space !{i32 0, i32 1} {
  store ptr %s, ptr addrspace(3) @tile
  ret void
}
define dllexport void @genx(i32) { ret void }
!genx.kernels = !{!0}
!0 = !{ptr @genx, !"g", !{i32 96}, i32 0, !{i32 32}, !{}, !{}, i32 0}
"#;

#[test]
fn the_json_schema() {
    let folder = Folder::new();
    folder.write("k.ll", RICH).write("broken.ll", BROKEN);
    let scripts = [
        "llgraft list --json k.ll broken.ll",
        "llgraft lint --json k.ll",
        "llgraft inject --emit info,layout k.ll | llgraft decode --json -",
    ];
    insta::assert_snapshot!(
        scripts.map(|script| format!("$ {script}\n{:#}\n", folder.shell(script).json())).concat()
    );
}

#[test]
fn the_tables_for_people() {
    let folder = Folder::new();
    folder.write("k.ll", RICH).write("genx.ll", case("genx-linearized.ll"));
    insta::assert_snapshot!(folder.shell("llgraft list k.ll genx.ll; llgraft inject --emit info,layout k.ll | llgraft decode -").ok().out);
}

#[test]
fn json_is_whole_or_absent() {
    let folder = Folder::new();
    assert_eq!(
        folder.llgraft("list --json .").ok().out,
        "{\"schema\":1,\"files\":[],\"errors\":[]}\n"
    );
    folder.write("k.ll", BROKEN).llgraft("list --json k.ll").fails_with("never closed");
}

#[test]
fn bindings_check_sees_drift() {
    let folder = Folder::new();
    folder.write("k.ll", KERNEL).llgraft("bindings --lang c k.ll -o k.h --check").exits(1);
    folder
        .shell(
            "llgraft bindings --lang c k.ll -o k.h; llgraft bindings --lang c k.ll -o k.h --check",
        )
        .ok();
    let header = folder.read("k.h");
    folder
        .write("k.ll", format!("; moved down\n{KERNEL}"))
        .llgraft("bindings --lang c k.ll -o k.h --check")
        .ok();
    let drifted = folder
        .write("k.ll", KERNEL.replace("i32", "i64"))
        .llgraft("bindings --lang c k.ll -o k.h --check")
        .exits(1);
    assert!(drifted.out.contains("+    int64_t n;") && folder.read("k.h") == header);
}

#[test]
fn rust_bindings_compile_with_warnings_denied() {
    let (folder, mut library) =
        (Folder::new(), String::from("#![no_std]\n#![forbid(unsafe_code)]\n"));
    for (index, (_, source)) in
        valid_corpus().into_iter().chain([(String::new(), hostile_names().into())]).enumerate()
    {
        folder
            .write("k.ll", source)
            .llgraft(&format!("bindings --lang rust k.ll -o m{index}.rs"))
            .ok();
        library += &format!("pub mod m{index} {{ include!(\"m{index}.rs\"); }}\n");
    }
    folder
        .write("lib.rs", library)
        .shell("rustc --edition 2021 --crate-type lib --emit metadata -D warnings lib.rs")
        .ok();
}

#[test]
fn control_bytes_from_the_input_are_never_printed_raw() {
    let folder = Folder::new();
    let kernel = "define ptx_kernel i8 @\"a\x1b[2J\u{9b}\"(ptr byval(target(\"\x1b\")) %\"\x07\") { call void @f(ptr %\"\x07\") ret i8 0 } ; \x1b]0;\n";
    folder.write("\x1b.ll", kernel).write("b.ll", format!("{kernel}\x1b"));
    let commands = [
        "list .",
        "list --json .",
        "lint .",
        "lint --json .",
        "inject --check .",
        "bindings --lang c \x1b.ll",
        "split \x1b.ll --out-dir out",
        "decode b.ll",
    ];
    for output in commands.map(|command| folder.llgraft(command)) {
        assert!(
            [output.out, output.err]
                .concat()
                .chars()
                .all(|c| !c.is_control() || "\n\t".contains(c))
        );
    }
}

#[test]
fn many_kernels_are_listed_in_order() {
    let names: Vec<_> = (0..3000).map(|index| format!("k{index}")).collect();
    let module: String =
        names.iter().map(|name| KERNEL.replace("@k", &format!("@{name}"))).collect();
    let folder = Folder::new();
    let json = folder.write("k.ll", module).llgraft("list --json k.ll").ok().json();
    let listed = json["files"][0]["kernels"].as_array().unwrap();
    assert!(listed.iter().map(|kernel| kernel["name"].as_str().unwrap()).eq(&names));
    let text = folder.llgraft("list k.ll").ok().out;
    assert!(text.lines().filter_map(|line| Some(line.split_once("  (k.ll:")?.0)).eq(&names));
}
