//! `diff`. `tests/outside` has it on what compilers make of changed sources.

use crate::common::*;
use llgraft::Abi;
use llgraft::diff::{ChangeKind, Comparison};
use llgraft::lint::Level;

fn side(files: &[(&str, &str)]) -> Abi {
    let mut abi = Abi::default();
    files.iter().for_each(|(path, source)| abi.add(*path, &kernels(source)));
    abi
}

fn saved(kernels: &[llgraft::Kernel]) -> Abi {
    let kernels = serde_json::to_string(kernels).unwrap();
    let listing =
        format!(r#"{{"schema": 1, "files": [{{"path": "k.ll", "kernels": {kernels}}}]}}"#);
    serde_json::from_str(&listing).unwrap()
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
        let module = side(&[("k.ll", &text(&source))]);
        let comparison = llgraft::diff(&saved(&kernels(source)), &module);
        assert!(comparison.changes().is_empty(), "{name}: {comparison:?}");
        assert_eq!(comparison.notes(), llgraft::diff(&module, &module).notes(), "{name}");
    }
}

#[test]
fn the_manual_lists_each_kind_at_its_level() {
    let page = std::fs::read_to_string(root().join("docs/hosts.md")).unwrap();
    let (failing, reported) = page.split_once("| Only reported |").unwrap();
    for kind in ChangeKind::all() {
        let table = if kind.default_level() == Level::Deny { failing } else { reported };
        assert!(table.contains(&format!("`{kind}`")), "{kind}");
    }
}

/// The changes between two modules, which must be the same between their saved listings.
fn changes_of([old, new]: [String; 2]) -> Comparison {
    let options = llgraft::Options::new().kernel("k");
    let [old, new] = [old, new].map(|source| llgraft::list(source.as_bytes(), &options).unwrap());
    let [before, after] = [&old, &new].map(|listing| {
        let mut abi = Abi::default();
        abi.add("k.ll", listing.kernels());
        abi
    });
    let comparison = llgraft::diff(&before, &after);
    let of_saved = llgraft::diff(&saved(old.kernels()), &saved(new.kernels()));
    assert_eq!((lines(&of_saved), of_saved.notes()), (lines(&comparison), comparison.notes()));
    comparison
}

fn pair(name: &str) -> [String; 2] {
    let path = |side| root().join(format!("corpus/changes/{name}.{side}.ll"));
    ["old", "new"].map(|side| std::fs::read_to_string(path(side)).unwrap())
}

#[test]
fn pointees_bases_and_widths_are_compared() {
    let comparison = changes_of(pair("types"));
    assert_eq!(
        lines(&comparison),
        [
            "field-moved: pointee: p->x moved from offset 4 to 0",
            "field-moved: pointee: p->n moved from offset 0 to 4",
            "field-moved: bases: d.B::x moved from offset 4 to 0",
            "field-moved: bases: d.A::x moved from offset 0 to 4",
            "field-retyped: narrow: n.x changed from _BitInt(64) to _BitInt(37)",
            "field-retyped: cycle: n.edges->weight changed from int to float",
            "field-retyped: again: n->edges->weight changed from int to float",
            "enumerator-changed: mode: the enumerator Exact of *m changed from 2 to 3",
            "field-moved: virtuals: the virtual base B of *s moved from position 1 to 0",
            "field-moved: virtuals: the virtual base A of *s moved from position 0 to 1",
        ]
    );
    assert!(comparison.notes()[0].contains("not both sides describe the parts"), "{comparison:?}");
}

#[test]
fn the_variants_of_a_rust_enum_are_compared() {
    assert_eq!(
        lines(&changes_of(pair("enums"))),
        [
            "enumerator-changed: k: the variant Real of swapped changed from 1 to 0",
            "enumerator-changed: k: the variant Int of swapped changed from 0 to 1",
            &format!(
                "enumerator-changed: k: the enumerator Last of wide changed from -1 to {}",
                u128::MAX
            ),
            "enumerator-added: k: the variant D = 3 of *grown is new",
            "field-retyped: k: grown->A.__0 changed from u64 to i64",
            "field-retyped: k: niche.Some.__0->__0 changed from u32 to f32",
        ]
    );
}

#[test]
fn what_cannot_be_compared_is_named() {
    use crate::debug_info::*;
    let declared = "!DICompositeType(tag: DW_TAG_structure_type, name: \"Base\", size: 32, flags: DIFlagFwdDecl)";
    let described = composite("structure", "Base", 32, &[member("x", INT, 0, "")]);
    let pointer =
        |to: &str| format!("!DIDerivedType(tag: DW_TAG_pointer_type, baseType: {to}, size: 64)");
    let derived = |base: &str| {
        let base = format!("!DIDerivedType(tag: DW_TAG_inheritance, baseType: {base})");
        composite("structure", "S", 32, &[base])
    };
    for (ir, types) in [
        ("ptr", [&described, declared].map(pointer)),
        ("{ i32 }", [&described, declared].map(derived)),
    ] {
        let comparison = changes_of(types.map(|ty| module(ir, &[("p", &ty)], "", "")));
        assert!(comparison.changes().is_empty(), "{comparison:?}");
        assert!(comparison.notes()[0].starts_with("for Base, not both"), "{comparison:?}");
    }
    // From clang 14 and 15, only the IR has the width.
    let bit_int = INT.replace("\"int", "\"_BitInt");
    let comparison = changes_of(["i20", "i21"].map(|ir| module(ir, &[("n", &bit_int)], "", "")));
    assert_eq!(lines(&comparison), ["argument-retyped: k: n changed from i20 to i21"]);
    assert!(comparison.notes()[0].starts_with("for _BitInt"));
    let spaces = ["ptr addrspace(1)", "ptr addrspace(4)"];
    let comparison = changes_of(spaces.map(|ir| module(ir, &[("p", &pointer(INT))], "", "")));
    assert_eq!(comparison.changes()[0].kind().name(), "argument-retyped");
}

#[test]
fn a_change_at_the_end_of_a_long_chain_of_pointers_is_found() {
    use crate::debug_info::*;
    let pointer =
        |to: usize| format!("!DIDerivedType(tag: DW_TAG_pointer_type, baseType: !{to}, size: 64)");
    let link = |id: usize| {
        format!(
            "!{id} = {}\n",
            composite("structure", "S", 64, &[member("next", &pointer(id + 1), 0, "")])
        )
    };
    let nodes = (1000..4000).map(link).collect::<String>() + "!4000 = " + INT;
    let old = module("ptr", &[("p", &pointer(1000))], "", &nodes);
    let sides = [old.clone(), old.replace("_signed", "_float")];
    let found = lines(&changes_of(sides.clone()));
    assert!(found.len() == 1 && found[0].len() < 400, "{found:?}");

    // A second kernel does not walk all of it again.
    let [old, new] = sides.map(|source| {
        let (kernel, mut abi) = (kernels(source).remove(0), Abi::default());
        abi.add("k.ll", &[kernel.clone(), kernel]);
        abi
    });
    let comparison = llgraft::diff(&old, &new);
    assert_eq!(lines(&comparison), found);
    assert!(comparison.notes()[0].contains("only for an earlier kernel"));
}

#[test]
fn a_compilers_numbers_are_not_names() {
    assert_eq!(lines(&changes_of(pair("renumbered"))), [""; 0]);
    assert_eq!(
        lines(&compare(&kernel("k", "i8 %_1, i8 %_2"), &kernel("k", "i8 %_2, i8 %n"))),
        [""; 0]
    );
    let retyped =
        compare(&kernel("k", r#"i8 %"1", i16 %"2""#), &kernel("k", r#"i8 %"2", half %"3""#));
    assert_eq!(lines(&retyped), ["argument-retyped: k: arg1 changed from i16 to half"]);
}

#[test]
fn modules_pair_by_their_gpu() {
    let in_modules = |sides| -> Vec<_> {
        let comparison = changes_of(sides);
        let denied =
            comparison.changes().iter().filter(|it| it.kind().default_level() == Level::Deny);
        denied.map(|it| format!("{} {}", it.kind(), it.module().unwrap())).collect()
    };
    let [plain, bundle] = pair("one-gpu");
    assert_eq!(in_modules([plain.replace("gfx90a", "gfx1100"), bundle.clone()]), [""; 0]);
    let retyped = ["argument-retyped hip-amdgcn-amd-amdhsa--gfx90a"];
    assert_eq!(in_modules([plain.clone(), bundle.clone()]), retyped);
    assert_eq!(in_modules([plain.replace("target-cpu", "other"), bundle.clone()]), retyped);
    assert_eq!(
        in_modules([bundle.clone(), bundle.replace("gfx90a", "gfx942")]),
        ["kernel-removed hip-amdgcn-amd-amdhsa--gfx90a"]
    );
    let (first, second) =
        bundle.split_at(bundle.rfind("; __CLANG_OFFLOAD_BUNDLE____START").unwrap());
    let reordered = [second, first].concat().replace(" hip-", " hipv4-");
    assert_eq!(in_modules([bundle.clone(), reordered]), [""; 0]);
}
