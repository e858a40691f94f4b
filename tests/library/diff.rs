//! `diff`. `tests/outside` has it on what compilers make of changed sources.

use crate::common::*;
use llgraft::{Abi, ChangeKind, Comparison, Level};

fn side(files: &[(&str, &str)]) -> Abi {
    let mut abi = Abi::default();
    files.iter().for_each(|(path, source)| abi.add(*path, &kernels(source)));
    abi
}

fn compare(old: &str, new: &str) -> Comparison {
    llgraft::diff(&side(&[("old.ll", old)]), &side(&[("new.ll", new)]))
}

fn lines(comparison: &Comparison) -> Vec<String> {
    comparison
        .changes()
        .iter()
        .map(|change| format!("{}: {}", change.kind(), change.message()))
        .collect()
}

fn kernel(name: &str, parameters: &str) -> String {
    format!("define ptx_kernel void @{name}({parameters}) {{ ret void }}\n")
}

#[test]
fn the_ir_alone_shows_these() {
    for (old, new, expected) in [
        (
            "i32 %a, i32 %b",
            "i32 %b, i32 %a",
            &[
                "argument-moved: k: b moved from offset 4 to 0",
                "argument-moved: k: a moved from offset 0 to 4",
            ][..],
        ),
        ("i32 %a", "i32 %b", &["argument-renamed: k: a was renamed to b"]),
        ("i32", "float", &["argument-retyped: k: arg0 changed from i32 to float"]),
        ("i32", "i32, ptr", &["argument-added: k: arg1 (ptr) was added at position 1"]),
        (
            "ptr %p",
            "ptr addrspace(4) %p",
            &["argument-retyped: k: p changed from ptr to ptr addrspace(4)"],
        ),
        (
            "{ i8, [2 x { i16 }] } %s",
            "{ i8, [2 x { half }] } %s",
            &["field-retyped: k: s.f1[].f0 changed from i16 to half"],
        ),
        ("{ i8, i32 } %s", "<{ i8, i32 }> %s", &["field-moved: k: s.f1 moved from offset 4 to 1"]),
        (
            "{ i32, i8 } %s",
            "{ i32 } %s",
            &["field-removed: k: s.f1 (i8) was removed from offset 4"],
        ),
        (
            "ptr byval(i8) align 32 %p",
            "ptr byval(i8) align 64 %p",
            &["argument-retyped: k: the alignment of p changed from 32 to 64"],
        ),
        ("float* %p, i32 %n", "ptr addrspace(1) noalias %p.coerce, i32", &[]),
        ("{ i32 } %s", "ptr byval({ i32 }) %s", &[]),
    ] {
        assert_eq!(lines(&compare(&kernel("k", old), &kernel("k", new))), expected);
    }
}

#[test]
fn the_source_shows_these() {
    let module = text(debug_file("gemm.ll"));
    for (from, to, expected) in [
        (
            "value: 200",
            "value: 201",
            "enumerator-changed: the enumerator Relu of p.ep.act changed from 200 to 201",
        ),
        (
            "\"Relu\"",
            "\"Ramp\"",
            "enumerator-renamed: the enumerator Relu of p.ep.act was renamed to Ramp",
        ),
        ("\"hasBias\"", "\"biased\"", "field-renamed: p.ep.hasBias was renamed to biased"),
        (
            "size: 9, offset: 195",
            "size: 9, offset: 196",
            "field-moved: p.skew moved from bit 195 to 196",
        ),
        (
            "\"unsigned long\", size: 64, encoding: DW_ATE_unsigned",
            "\"long\", size: 64, encoding: DW_ATE_signed",
            "field-retyped: p.m changed from size_t (unsigned long) to size_t (long)",
        ),
        (
            "\"float\", size: 32, encoding: DW_ATE_float",
            "\"int\", size: 32, encoding: DW_ATE_signed",
            "argument-retyped: out changed from a pointer to float to one to int",
        ),
    ] {
        let found = lines(&compare(&module, &module.replace(from, to)));
        assert!(
            found.iter().any(|line| line.replace("sim::gemm<float, 16>: ", "") == expected),
            "{found:?}"
        );
    }
}

#[test]
fn the_ir_is_compared_where_a_member_is_opaque() {
    use crate::debug_info::*;
    let declared = "!DICompositeType(tag: DW_TAG_structure_type, name: \"Hidden\", size: 32, flags: DIFlagFwdDecl)";
    let outer = composite("structure", "S", 32, &[member("hidden", declared, 0, "")]);
    let [old, new] =
        ["i32", "float"].map(|ty| module(&format!("{{ {{ {ty} }} }}"), &[("s", &outer)], "", ""));
    assert_eq!(
        lines(&compare(&old, &new)),
        ["field-retyped: k: s.f0.f0 changed from i32 to float"]
    );
}

#[test]
fn bounds_are_tightened_or_loosened() {
    let bounded =
        |attributes: &str| format!("define ptx_kernel void @k() {attributes} {{ ret void }}");
    let kinds = |old, new| -> Vec<_> {
        compare(&bounded(old), &bounded(new))
            .changes()
            .iter()
            .map(|change| change.kind().name())
            .collect()
    };
    for (loose, tight) in [
        ("", r#""nvvm.maxntid"="128""#),
        (r#""nvvm.maxntid"="16,16""#, r#""nvvm.maxntid"="128""#),
        ("", r#""nvvm.reqntid"="32""#),
        ("", r#""nvvm.maxclusterrank"="4""#),
        (r#""amdgpu-flat-work-group-size"="1,64""#, r#""amdgpu-flat-work-group-size"="64,64""#),
    ] {
        assert_eq!(
            [kinds(loose, tight), kinds(tight, loose)],
            [["bound-tightened"], ["bound-loosened"]]
        );
    }
    assert_eq!(kinds(r#""nvvm.reqntid"="32""#, r#""nvvm.reqntid"="64""#), ["bound-tightened"]);
    assert_eq!(kinds("", r#""nvvm.minctasm"="2" "nvvm.maxntid"="1024""#), ["tuning-changed"]);
}

#[test]
fn openmp_regions_pair_across_checkouts_and_edits() {
    let regions = |file: &str, regions: &[(u32, &str)]| -> String {
        regions
            .iter()
            .map(|(line, ty)| kernel(&format!("__omp_offloading_{file}_f_l{line}"), ty))
            .collect()
    };
    let old = regions("fe00_98e3", &[(6, "ptr"), (9, "i64")]);
    assert_eq!(lines(&compare(&old, &regions("801_1a", &[(9, "ptr"), (12, "i64")]))), [""; 0]);
    assert_eq!(
        lines(&compare(&old, &regions("801_1a", &[(6, "i64")]))),
        ["kernel-removed: omp_f_l6: the kernel was removed"]
    );
}

#[test]
fn a_cxx_kernel_is_followed_to_its_new_symbol() {
    assert_eq!(
        lines(&compare(&kernel("_Z1ki", "i32"), &kernel("_Z1kf", "float"))),
        [
            "symbol-changed: k: the symbol changed from _Z1ki to _Z1kf",
            "argument-retyped: k: arg0 changed from i32 to float"
        ]
    );
}

#[test]
fn namesakes_pair_by_their_paths() {
    let (int, float) = (&kernel("k", "i32"), &kernel("k", "float"));
    let old = side(&[("old/a/k.ll", int), ("old/b/k.ll", float)]);
    let against = |new: &[(&str, &str)]| llgraft::diff(&old, &side(new));
    assert!(against(&[("b/k.ll", float), ("a/k.ll", int)]).changes().is_empty());
    assert_eq!(against(&[("b/k.ll", float)]).changes()[0].file(), "old/a/k.ll");
    assert_eq!(
        lines(&against(&[("a/j.ll", int), ("b/k.ll", float)])),
        ["kernel-moved: k: the kernel moved here from old/a/k.ll"]
    );
}

#[test]
fn with_debug_info_on_one_side_the_ir_is_compared_and_a_note_says_so() {
    for language in ["cuda", "hip"] {
        let [debug, plain] =
            ["O0-g", "O2"].map(|level| text(producer(&format!("{language}-{level}-clang22.ll"))));
        let comparison = compare(&debug, &plain);
        assert!(
            lines(&comparison).iter().all(|line| line.contains("private memory")),
            "{comparison:?}"
        );
        assert!(comparison.notes()[0].contains("only the old side has debug info"));
        assert!(compare(&plain, &debug).notes()[0].contains("only the new side"));
    }
}

#[test]
fn a_saved_listing_compares_as_its_module_does() {
    for (name, source) in [valid_corpus(), corpus("debug")].concat() {
        let files = serde_json::json!([{"path": name, "kernels": kernels(&source)}]);
        let saved: Abi =
            serde_json::from_str(&serde_json::json!({"schema": 1, "files": files}).to_string())
                .unwrap();
        let comparison = llgraft::diff(&saved, &side(&[("k.ll", &text(source))]));
        assert!(
            comparison.changes().is_empty() && comparison.notes().is_empty(),
            "{name}: {comparison:?}"
        );
    }
}

#[test]
fn the_manual_lists_each_kind_at_its_level() {
    let page = std::fs::read_to_string(root().join("docs/diff.md")).unwrap();
    let (failing, reported) = page.split_once("| Only reported |").unwrap();
    for kind in ChangeKind::all() {
        let table = if kind.default_level() == Level::Deny { failing } else { reported };
        assert!(table.contains(&format!("`{kind}`")), "{kind}");
    }
}
