//! Byval verdicts, reachability and memory.

use crate::common::*;
use llgraft::Lowering::{GenericPointer, InPlace, LocalCopy, Unknown};
use llgraft::{Argument, Options};

fn argument(attributes: &str, body: &str, options: &Options) -> Argument {
    let source = format!(
        "%S = type {{ ptr, i64 }}\n%s = type {{ i8 }}\ndefine ptx_kernel void @k(ptr byval(%S) {attributes} %s, ptr %out, i1 %c) {{\n{body}\nret void }}"
    );
    llgraft::analyze(source.as_bytes(), options).unwrap().kernels()[0].args()[0].clone()
}

#[test]
fn each_use_has_its_verdict() {
    // On sm_60, on sm_70 with PTX 7.7, and there as a grid constant.
    for (body, expected) in [
        ("", [InPlace; 3]),
        (
            "%p = getelementptr inbounds %S, ptr %s, i32 0, i32 1 %v = load atomic volatile i64, ptr %p syncscope(\"block\") acquire, align 8",
            [InPlace; 3],
        ),
        (
            "%p = addrspacecast ptr %s to ptr addrspace(101) call void @llvm.lifetime.end.p0(ptr %s)",
            [InPlace; 3],
        ),
        (
            "tail call void @llvm.memmove.p0.p0.i64(ptr %out, ptr align 8 %s, i64 4, i1 false)",
            [InPlace; 3],
        ),
        (
            "#dbg_value(ptr %s, !1, !DIExpression(), !2) call void @llvm.dbg.value(metadata ptr %s, metadata !1) uselistorder ptr %s, { 1, 0 }",
            [InPlace; 3],
        ),
        (
            "%a = alloca %s %v = load %s, ptr %out %w = extractvalue %s %v, 0 call void @f(ptr byval(%s) %out) ; %s",
            [InPlace; 3],
        ),
        ("%p = select i1 %c, ptr %s, ptr %out", [LocalCopy, GenericPointer, GenericPointer]),
        (
            "br label %b\nc: store ptr %p, ptr %out br label %b\nb: %p = phi ptr [ %\"\\73\", %0 ], [ %p, %c ]",
            [LocalCopy, LocalCopy, GenericPointer],
        ),
        ("store i8 0, ptr %s, align 1, !tbaa !1", [LocalCopy, LocalCopy, InPlace]),
        ("%i = ptrtoint ptr %s to i64", [LocalCopy, LocalCopy, InPlace]),
        ("call void asm \"\", \"l\"(ptr %s)", [LocalCopy, LocalCopy, GenericPointer]),
        (
            "call void @llvm.assume(i1 true) [ \"align\"(ptr %s, i64 8) ]",
            [LocalCopy, LocalCopy, GenericPointer],
        ),
        ("%p = addrspacecast ptr %s to ptr addrspace(1)", [LocalCopy, LocalCopy, GenericPointer]),
        ("%e = icmp eq ptr %out, %s", [Unknown; 3]),
        ("%e = icmp eq ptr %s, null call void @f(ptr %s)", [LocalCopy, LocalCopy, GenericPointer]),
        ("%x = teleport ptr %s", [Unknown; 3]),
        ("%v = load i8, ptr %s, !tbaa !1 teleport ptr %s", [Unknown; 3]),
        // The entry block is 0, the call 1, the block after the branch 2, and the pointer 3.
        (
            "call i8 @f() call void @g() br label %2 getelementptr i8, ptr %s, i64 1 call void @h(ptr %3)",
            [LocalCopy, LocalCopy, GenericPointer],
        ),
    ] {
        let modern = Options::new().gpu("sm_70".parse().unwrap()).ptx("77".parse().unwrap());
        let cases = [
            ("", Options::new().gpu("sm_60".parse().unwrap())),
            ("", modern.clone()),
            ("\"nvvm.grid_constant\"", modern),
        ];
        assert_eq!(
            cases.map(|(attributes, options)| argument(attributes, body, &options)
                .byval()
                .unwrap()
                .lowering()),
            expected,
            "{body}"
        );
    }
}

#[test]
fn attributes_can_imply_a_grid_constant() {
    let is_constant = |attributes| {
        argument(attributes, "", &Options::new().gpu("sm_90".parse().unwrap()))
            .byval()
            .unwrap()
            .grid_constant()
    };
    assert_eq!(
        ["readonly nocapture", "readnone captures(none)", "readonly captures(read_provenance)"]
            .map(is_constant),
        [true; 3]
    );
    assert_eq!(
        [
            "readonly",
            "captures(none)",
            "readonly captures(address)",
            "readonly captures(ret: address)"
        ]
        .map(is_constant),
        [false; 4]
    );
}

#[test]
fn the_verdict_names_its_instruction_and_its_target() {
    let source = "%S = type { i32 }\ndefine void @k(i8, %S* byval(%S)) #0 {\n  %3 = bitcast %S* %1 to i8*\n  call void @f(i8*   %3)\n  ret void\n}\n\
        attributes #0 = { \"target-cpu\"=\"sm_80\" \"target-features\"=\"+ptx42,+ptx78\" }\n\
        !nvvm.annotations = !{!0}\n!0 = !{void (i8, %S*)* @k, !\"kernel\", i32 1, !\"grid_constant\", !{i32 2}}";
    let byval = kernels(source)[0].args()[1].byval().unwrap().clone();
    assert_eq!(
        (byval.lowering(), byval.line(), byval.sm(), byval.ptx(), byval.align()),
        (GenericPointer, Some(4), 80, 78, Some(4))
    );
    assert_eq!(byval.instruction().unwrap(), "call void @f(i8* %3)");
    assert_eq!(
        kernels(source.replace(",+ptx78", ""))[0].args()[1].byval().unwrap().lowering(),
        LocalCopy
    );
}

#[test]
fn pointers_that_are_taken_for_global() {
    let holds = |body| argument("", body, &Options::new()).holds_global_pointers().unwrap();
    assert!(holds("%p = load ptr, ptr %s"));
    assert!(holds(
        "%f = getelementptr i8, ptr %s, i64 8 %i = load i64, ptr %f %p = inttoptr i64 %i to ptr"
    ));
    assert!(!holds("%i = load i64, ptr %s %p = inttoptr i64 %i to ptr %j = add i64 %i, 1"));
    assert!(!holds("%p = load ptr addrspace(3), ptr %s") && !holds("%p = load ptr, ptr %out"));
    // Lines as LLVM prints them take a shorter way.
    let field = "  %f = getelementptr i8, ptr %s, i64 8\n";
    for (load, is_global) in [
        ("%v = load ptr, ptr %f", true),
        ("%v = load volatile ptr, ptr %f", true),
        ("%v = load i64, ptr %f\n  %p = inttoptr i64 %v to ptr", true),
        ("%v = load i64, ptr %f", false),
        ("%v = load double, ptr %f\n  %p = inttoptr i64 1 to ptr", false),
    ] {
        let found = argument("", &format!("{field}  {load}"), &Options::new());
        assert_eq!(found.holds_global_pointers(), Some(is_global), "{load}");
        assert_eq!(found.byval().unwrap().lowering(), InPlace, "{load}");
    }
    let integer = |triple| {
        kernels(format!("target triple = \"{triple}\" define ptx_kernel void @k(i64 %i) {{ %p = inttoptr i64 %i to ptr ret void }}"))[0].args()[0].holds_global_pointers()
    };
    assert_eq!(
        ["nvptx64-nvidia-cuda", "nvptx64-nvidia-nvcl", "amdgcn"].map(integer),
        [Some(true), Some(false), None]
    );
}

#[test]
fn other_functions_have_an_alignment_rule() {
    let source = b"define internal void @own(i8, ptr byval(i32), ptr byval(i8) align 32) { ret void } define void @open(ptr byval(i32) align 1) { ret void }";
    let alignments = |name| llgraft::byval_alignments(source, name, &Options::new());
    assert_eq!(alignments("own").unwrap(), [None, Some(16), Some(32)]);
    assert_eq!(alignments("open").unwrap(), [Some(4)]);
    assert_eq!(alignments("absent").unwrap_err().code(), "no-such-function");
}

#[test]
fn memory_follows_calls_addresses_aliases_and_initializers() {
    let kernels = kernels(case("reachability.ll"));
    let [wide, deep] = [0, 1].map(|index| kernels[index].memory().unwrap());
    assert_eq!(
        wide.functions().map(ToString::to_string).collect::<Vec<_>>(),
        ["nickname", "leaf", "by_address"]
    );
    assert_eq!(
        wide.globals().map(ToString::to_string).collect::<Vec<_>>(),
        ["@1", "tile", "table", "pair"]
    );
    assert_eq!(
        (wide.shared(), wide.dynamic_shared(), wide.private(), wide.private_is_lower_bound()),
        (Some(256), false, 46, false)
    );
    assert_eq!((deep.shared(), deep.dynamic_shared(), deep.private()), (Some(256), true, 4));
    assert_eq!(deep.private_caveats(), ["recursion", "indirect-call", "dynamic-alloca"]);
}

#[test]
fn private_memory_counts_each_frame_once_and_owns_up_to_doubt() {
    let private = |body: &str| {
        let source = format!(
            "define void @f() {{ %a = alloca i64 ret void }} define void @g() {{ call void @f() ret void }} define ptx_kernel void @k() {{ %own = alloca i8 {body} ret void }}"
        );
        let memory = kernels(source)[0].memory().unwrap().clone();
        (memory.private(), memory.private_caveats().to_vec())
    };
    assert_eq!(private("call void @g() call void @f() #dbg_value(ptr @k, !1)"), (9, vec![]));
    assert_eq!(private("call void @k()"), (1, vec!["recursion"]));
    assert_eq!(private("br label %loop loop: %more = alloca i8"), (2, vec!["dynamic-alloca"]));
    assert_eq!(private("%x = conjure i32 4"), (1, vec!["unknown"]));
}
