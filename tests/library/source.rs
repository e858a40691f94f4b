//! Source types from debug info and from OpenCL's metadata.

use crate::common::*;
use crate::debug_info::*;
use llgraft::bindings::{Bindings, Names};
use llgraft::kernel::{SourceKind, SourceOrigin};
use llgraft::{Abi, Kernel, Language, Options};

/// `name: type` for each argument, with `+offset` after a piece, or `?`.
fn signature(kernel: &Kernel) -> String {
    let args = kernel.args().iter().map(|arg| {
        let Some(source) = arg.source() else { return "?".into() };
        let piece = source.piece_offset().map(|offset| format!("+{offset}")).unwrap_or_default();
        format!(
            "{}{piece}: {}",
            source.name().cloned().unwrap_or_default(),
            source.source_type().spelling()
        )
    });
    args.collect::<Vec<_>>().join(", ")
}

fn named(source: impl AsRef<[u8]>, name: &str) -> Kernel {
    kernels(source).into_iter().find(|kernel| kernel.name().to_string().contains(name)).unwrap()
}

#[test]
fn every_clang_and_level_gives_the_same_types() {
    let files = corpus("debug").into_iter().filter(|(name, _)| name.starts_with("kinds-"));
    let described =
        files.map(|(_, source)| kernels(source).iter().map(signature).collect::<Vec<_>>());
    let described: Vec<_> = described.collect();
    assert_eq!(described.len(), 5);
    for signatures in described {
        assert_eq!(
            signatures,
            [
                "one: One, empty: Empty, two: Two, flag: bool, ref: int &, : int, node: const Node *restrict",
                "mixed: Mixed, tight: Tight, built: Built, sign: Sign",
                "v: float3, z: complex, member: pointer to member, none: decltype(nullptr), function: function *, plain: Plain",
                "a: int, b: int, out: int *",
                "f: (unnamed class), a: int, a: char",
            ]
        );
    }
}

#[test]
fn every_argument_of_every_producer_with_debug_info_is_matched() {
    let has_debug_info =
        |(name, _): &(String, _)| name.contains("-g-") || name.starts_with("triton");
    for (name, source) in
        corpus("producers").into_iter().filter(has_debug_info).chain(corpus("debug"))
    {
        for kernel in kernels(source) {
            assert_eq!(kernel.source().unwrap().unmatched(), None, "{name}: {}", kernel.name());
            assert!(kernel.args().iter().all(|arg| arg.source().is_some()), "{name}");
        }
    }
}

#[test]
fn rustc_splits_drops_and_passes_by_address() {
    for level in [0, 2] {
        let split = named(debug_file(&format!("rustc-amdgcn-O{level}.ll")), "aggregates");
        assert_eq!(
            signature(&split),
            "_c: u8, _p: rust_k::Params &, _a: rust_k::Al &, _q+0: rust_k::Pair, _q+4: rust_k::Pair, _s+0: &[f32], _s+8: &[f32]"
        );
        let as_words = named(debug_file(&format!("rustc-nvptx64-O{level}.ll")), "aggregates");
        assert_eq!(
            signature(&as_words),
            "_c: u8, _p: rust_k::Params, _a: rust_k::Al, _q: rust_k::Pair, _s: &[f32]"
        );
    }
}

#[test]
fn openmp_has_the_types_from_before_they_were_widened() {
    for level in [0, 2] {
        let kernel = named(debug_file(&format!("openmp-O{level}-clang22.ll")), "axpy");
        assert!(
            signature(&kernel)
                .ends_with("n: int, y: float *, a: float, x: float *, d: double, p: P &")
        );
    }
}

#[test]
fn opencl_metadata_stands_in_for_debug_info() {
    let source = r#"define spir_kernel void @k(ptr addrspace(1), i32, <3 x i8>, ptr byval({ i32 })) !kernel_arg_name !{!"x", !"n", !"v", !"s"}
        !kernel_arg_type !{!"real*", !"uint", !"uchar3", !"S"} !kernel_arg_type_qual !{!"const", !"", !"", !""}
        !kernel_arg_base_type !{!"float*", !"uint", !"uchar __attribute__((ext_vector_type(3)))", !"struct S"} { ret void }"#;
    let kernel = named(source, "k");
    assert_eq!(kernel.source().unwrap().origin(), SourceOrigin::OpenclMetadata);
    assert_eq!(signature(&kernel), "x: const real *, n: uint, v: uchar3, s: S");
    let kinds: Vec<_> =
        kernel.args().iter().map(|arg| arg.source().unwrap().source_type().kind()).collect();
    assert_eq!(
        kinds,
        [SourceKind::Pointer, SourceKind::Unsigned, SourceKind::Vector, SourceKind::Opaque]
    );
    assert_eq!(signature(&named(source.replace("i32, <", "i64, <"), "k")), "?, ?, ?, ?");
}

fn unoptimised(source: &str) -> String {
    source.replace(" | DISPFlagOptimized", "")
}

fn record(kind: &str, value: &str, variable: u32, expression: &str) -> String {
    format!("#dbg_{kind}({value}, !{variable}, !DIExpression({expression}), !3)\n")
}

#[test]
fn records_decide_what_order_cannot() {
    let empty = composite("structure", "Empty", 8, &[]);
    let variables = [("a", empty.as_str()), ("b", empty.as_str())];
    let parameters = "ptr byval({ i8 }) %x";
    let unsure = named(module(parameters, &variables, "", ""), "k");
    assert_eq!(signature(&unsure), "?");
    assert!(unsure.source().unwrap().unmatched().unwrap().contains("several ways"));
    let sure = named(module(parameters, &variables, &record("declare", "ptr %x", 11, ""), ""), "k");
    assert_eq!(signature(&sure), "b: Empty");
    assert_eq!(sure.source().unwrap().dropped(), ["a"]);
}

#[test]
fn spills_are_followed_whatever_the_order() {
    let spill = |value: &str, variable: u32| {
        let declare = format!(
            "call void @llvm.dbg.declare(metadata ptr {value}.addr, metadata !{variable}, metadata !DIExpression())"
        );
        format!("{value}.addr = alloca i32\nstore i32 {value}, ptr {value}.addr\n{declare}\n")
    };
    let source = module(
        "i32 %x, i32 %y",
        &[("a", INT), ("b", INT)],
        &(spill("%y", 10) + &spill("%x", 11)),
        "",
    );
    assert_eq!(signature(&named(unoptimised(&source), "k")), "b: int, a: int");
}

#[test]
fn an_assignment_is_not_taken_for_an_argument() {
    let with = |records: [(&str, u32); 2]| {
        let body = records.map(|(value, variable)| record("value", value, variable, "")).concat();
        signature(&named(module("i32 %x, i32 %y", &[("a", INT), ("b", INT)], &body, ""), "k"))
    };
    assert_eq!(with([("i32 %y", 10), ("i32 %y", 11)]), "a: int, b: int");
    assert_eq!(with([("i32 %y", 10), ("i32 0", 11)]), "a: int, b: int");
    assert_eq!(with([("i32 %y", 10), ("i32 %x", 11)]), "?, ?");
}

#[test]
fn fragments_place_the_pieces() {
    let pair =
        composite("structure", "Pair", 64, &[member("a", INT, 0, ""), member("b", INT, 32, "")]);
    let body = [("i32 %x", 32), ("i32 %y", 0)].map(|(value, offset)| {
        record("value", value, 10, &format!("DW_OP_LLVM_fragment, {offset}, 32"))
    });
    let source = module("i32 %x, i32 %y", &[("p", &pair)], &body.concat(), "");
    assert_eq!(signature(&named(&source, "k")), "?, ?");
    let kernel = named(unoptimised(&source), "k");
    assert_eq!(signature(&kernel), "p+4: Pair, p+0: Pair");
    let header = Bindings::new(Language::C).names(Names::Source).generate([&kernel]);
    assert!(header.contains("int32_t p_b; /* `int` */\n    int32_t p_a;"), "{header}");
}

#[test]
fn a_type_of_another_size_than_the_backend_gives_is_not_used() {
    let short = composite("structure", "S", 32, &[member("a", INT, 0, "")]);
    let body = record("declare", "ptr %x", 10, "") + &record("value", "i32 %y", 11, "");
    let kernel = named(
        module("ptr byval({ i64 }) %x, i32 %y", &[("s", &short), ("n", INT)], &body, ""),
        "k",
    );
    assert_eq!(signature(&kernel), "?, n: int");
    assert!(kernel.source().unwrap().unmatched().unwrap().contains("do not fit"));
}

/// Runs all that walks a source type, and returns the number of changes from `int` to `unsigned`.
fn walk(parameter: &str, nodes: &str) -> usize {
    let source = module(parameter, &[("p", "!1000")], "", nodes);
    let [old, new] =
        [source.clone(), source.replace("DW_ATE_signed", "DW_ATE_unsigned")].map(|source| {
            let (kernels, mut abi) = (kernels(source), Abi::default());
            for language in [Language::C, Language::Rust, Language::Python] {
                assert!(
                    Bindings::new(language).names(Names::Source).generate(&kernels).len() < 3 << 20
                );
            }
            assert!(serde_json::to_string(&kernels).unwrap().len() < 3 << 20);
            abi.add("k.ll", &kernels);
            abi
        });
    assert!(llgraft::diff(&old, &old).changes().is_empty());
    llgraft::diff(&old, &new).changes().len()
}

#[test]
fn cycles_are_answered_at_once() {
    let derived = |tag: &str| {
        format!(
            "!DIDerivedType(tag: DW_TAG_{tag}, name: \"T\", baseType: !1000, size: 64, scope: !1000)"
        )
    };
    let cycles = [
        derived("typedef"),
        derived("const_type"),
        derived("pointer_type"),
        composite("structure", "S", 64, &[member("s", "!1000", 0, ", size: 64")]),
        composite("structure", "S", 64, &[derived("inheritance")])
            .replace("name: \"S\"", "name: \"S\", scope: !1000"),
        "!DICompositeType(tag: DW_TAG_array_type, baseType: !1000, size: 64, elements: !1000)"
            .into(),
        "!DICompositeType(tag: DW_TAG_enumeration_type, baseType: !1000, size: 64)".into(),
    ];
    for cycle in cycles {
        assert_eq!(walk("i64 %x", &format!("!1000 = {cycle}")), 0);
    }
}

#[test]
fn doubling_and_deep_types_are_answered_at_once() {
    let chain = |depth: usize, link: &dyn Fn(&str) -> String| {
        let links = (0..depth)
            .map(|level| format!("!{} = {}\n", 1000 + level, link(&format!("!{}", 1001 + level))));
        links.collect::<String>() + &format!("!{} = {INT}\n", 1000 + depth)
    };
    let doubling = |names: [&'static str; 2], tag: &'static str| {
        move |inner: &str| {
            composite(tag, "U", 32, &names.map(|name| member(name, inner, 0, ", size: 32")))
        }
    };
    assert!((2..1000).contains(&walk("i32 %x", &chain(60, &doubling(["a", "b"], "union")))));
    for tag in ["union", "structure"] {
        walk("i32 %x", &chain(60, &doubling(["", ""], tag)));
        walk("i32 %x", &chain(5000, &doubling(["a", "b"], tag)));
    }
    walk(
        "i32 %x",
        &chain(5000, &|inner| {
            format!("!DIDerivedType(tag: DW_TAG_typedef, name: \"T\", baseType: {inner})")
        }),
    );
    walk(
        "ptr %x",
        &chain(5000, &|inner| {
            format!("!DIDerivedType(tag: DW_TAG_pointer_type, baseType: {inner})")
        }),
    );
}

#[test]
fn damaged_debug_info_is_no_error() {
    let whole = text(debug_file("gemm.ll"));
    let replacements = [
        ("size: ", "size: 9223372036854775"),
        ("offset: ", "offset: 1844674407370955"),
        ("size: ", "size: -"),
        ("size: ", "x: "),
        ("baseType: !", "baseType: !99"),
        ("elements: !", "elements: !1"),
        ("arg: ", "arg: 7"),
        ("name: ", "x: "),
        ("tag: ", "tag: | "),
    ];
    for (from, to) in replacements {
        for (at, _) in whole.match_indices(from) {
            let kernels = kernels([&whole[..at], to, &whole[at + from.len()..]].concat());
            let header = Bindings::new(Language::C).names(Names::Source).generate(&kernels);
            assert!(header.contains("sizeof(sim_gemm_float_16_params) == 40"));
        }
    }
}

#[test]
fn the_flag_that_would_help_is_the_compilers_own() {
    let flag = |source: Vec<u8>| llgraft::list(&source, &Options::new()).unwrap().debug_flag();
    assert_eq!(flag(producer("hip-O2-clang22.ll")), Some("-g"));
    assert_eq!(flag(producer("cuda-O2-clang22.ll")), Some("-g --cuda-noopt-device-debug"));
    assert_eq!(flag(producer("rustc-nvptx64.ll")), Some("-C debuginfo=2"));
    assert_eq!(flag(debug_file("kinds-hip-O0-clang22.ll")), Some("-fstandalone-debug"));
    assert_eq!([flag(debug_file("gemm.ll")), flag(case("saxpy.ll"))], [None; 2]);
}

#[test]
fn a_swap_leaves_the_other_arguments_certain() {
    let body = record("value", "i32 %z", 11, "") + &record("value", "i32 %y", 12, "");
    let variables = ["a", "b", "c", "d"].map(|name| (name, INT));
    let kernel = named(module("i32 %x, i32 %y, i32 %z, i32", &variables, &body, ""), "k");
    assert_eq!(signature(&kernel), "a: int, ?, ?, d: int");
}

#[test]
fn a_rust_enum_with_fields_may_be_two_arguments() {
    let option = composite(
        "structure",
        "Option",
        64,
        &["!DICompositeType(tag: DW_TAG_variant_part)".into()],
    );
    let kernel = named(module("i8, float, i32", &[("o", &option), ("n", INT)], "", ""), "k");
    assert_eq!(signature(&kernel), "o+0: Option, o+4: Option, n: int");
}

#[test]
fn a_pipe_is_not_taken_for_one_of_its_packets() {
    let source = module("ptr %p", &[("p", INT)], &record("value", "ptr %p", 10, ""), "");
    assert_eq!(signature(&named(&source, "k")), "?");
    let qualified = source.replace(
        "!dbg !1",
        r#"!dbg !1 !kernel_arg_type !{!"int"} !kernel_arg_type_qual !{!"pipe"}"#,
    );
    assert_eq!(signature(&named(qualified, "k")), "p: pipe int");
}
