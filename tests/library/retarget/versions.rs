//! LLVM 15 to 22 as consumers, down and up.

use super::*;
use crate::common::{fault, producer};

const DEBUG: &str = r#"define void @f(i32 %5) !dbg !3 {
    #dbg_value(i32 %5, !4, !DIExpression(), !5)
  %7 = alloca i32, !DIAssignID !6
    #dbg_assign(i32 %5, !4, !DIExpression(), !6, ptr %7, !DIExpression(), !5)
    #dbg_value(!DIArgList(i32 %5, i32 1), !4, !DIExpression(DW_OP_LLVM_arg, 0), !5)
  %9 = call i8 @llvm.scmp.i8.i32(i32 %5, i32 0), !dbg !5
  ret void, !dbg !5
}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(sourceLanguageName: DW_LNAME_HIP, sourceLanguageVersion: 1, file: !1)
!1 = !DIFile(filename: "a", directory: "b")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(keyInstructions: true, flags: DIFlagPrototyped | DIFlagNameIsSimplified, unit: !0, type: !7, retainedNodes: !8, spFlags: DISPFlagDefinition)
!4 = !DILocalVariable(name: "x", scope: !3)
!5 = !DILocation(line: 1, scope: !3, atomGroup: 1, atomRank: 2)
!6 = distinct !DIAssignID()
!7 = !DISubroutineType(cc: DW_CC_LLVM_DeviceKernel, types: !{})
!8 = !{!4, !9}
!9 = !DICompositeType(tag: DW_TAG_structure_type, scope: !3, elements: !{!10})
!10 = !DIDerivedType(tag: DW_TAG_variable, baseType: null, flags: DIFlagStaticMember)
"#;

#[test]
fn a_consumer_is_a_version_or_a_range() {
    for name in ["libnvvm", "llvm-7", "llvm-14", "llvm-22", "llvm-14-22"] {
        assert_eq!(name.parse::<Consumer>().unwrap().to_string(), name);
    }
    assert_eq!(llvm("14-14").0, Consumer::Llvm14);
    for name in ["llvm-13", "llvm-23", "llvm-7-14", "llvm-22-19", "llvm-", "19"] {
        assert_eq!(name.parse::<Consumer>().unwrap_err().code(), "bad-option", "{name}");
    }
}

#[test]
fn what_the_consumer_reads_is_left_alone() {
    let orders = function("%y = add i32 %n, %n\n  ret void\n  uselistorder i32 %n, { 1, 0 }")
        .replace("}\n  ret void\n", "}\n");
    let typed = "declare void @llvm.memset.p0i8.i64(i8*, i8, i64, i1)\n";
    for (versions, source) in [
        ("22", text(producer("cuda-O2-clang22.ll"))),
        ("14-22", text(producer("cuda-O2-clang14.ll"))),
        ("19-22", function("%y = call i32 @llvm.smax.i32(i32 %n, i32 0)")),
        ("15-22", orders),
        ("17", format!("{typed}@g = global ptr null\n")),
    ] {
        let rewrite = llvm(versions).rewrite(source.as_bytes()).unwrap();
        assert!(!rewrite.is_changed() && rewrite.notes().is_empty(), "{versions}: {source}");
    }
}

#[test]
fn debug_info_stays_in_the_consumers_form() {
    llvm("15").writes(
        DEBUG,
        &[
            "call void @llvm.dbg.value(metadata i32 %0, metadata !4, metadata !DIExpression()), !dbg !5",
            "%2 = alloca i32\n",
            "metadata !DIArgList(i32 %0, i32 1), ",
            "@__llgraft_scmp_i8_i32(i32 %0, i32 0), !dbg !5",
            "declare void @llvm.dbg.value(metadata, metadata, metadata)",
            "!DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !1)",
            "!DISubprogram(flags: DIFlagPrototyped, unit: !0, type: !7, retainedNodes: !{!4}, ",
            "!DILocation(line: 1, scope: !3)",
            "cc: DW_CC_LLVM_OpenCLKernel",
            "tag: DW_TAG_member",
        ],
    );
    llvm("17").writes(DEBUG, &["@llvm.dbg.assign(metadata i32 %0,", "metadata ptr %2,"]);
    llvm("19").writes(DEBUG, &["#dbg_value(i32 %5, !4,", "language: DW_LANG_HIP"]);
    llvm("20-21").writes(DEBUG, &["!DISubroutineType(types: !{})"]);
}

#[test]
fn debug_info_that_has_no_older_form_goes_as_a_whole() {
    // The consumer cannot spell the first. It would drop the debug info over the others.
    for (versions, operation) in
        [("18", "DW_OP_LLVM_extract_bits_zext, 0, 1"), ("16-19", "DW_OP_eq"), ("21", "DW_OP_neg")]
    {
        let source = DEBUG.replace("DW_OP_LLVM_arg, 0", operation);
        let rewrite = llvm(versions).rewrite(source.as_bytes()).unwrap();
        assert_eq!(rewrite.notes(), ["gave up debug info"]);
        assert!(!text(rewrite.to_vec()).contains("!dbg"));
    }
}

#[test]
fn an_undeclared_intrinsic_tells_the_target_as_a_declared_one_does() {
    let source = "define bfloat @f(bfloat %x) {
  %r = call bfloat @llvm.nvvm.neg.bf16(bfloat %x)
  ret bfloat %r
}\n";
    let once = llvm("18").rewrite(source.as_bytes()).unwrap().to_vec();
    assert!(!llvm("18").rewrite(&once).unwrap().is_changed());
}

#[test]
fn attributes_get_their_older_spellings() {
    for (versions, new, old) in [
        ("15", "memory(none)", "readnone"),
        ("14", "memory(argmem: read)", "argmemonly readonly"),
        ("14", "memory(read, argmem: none)", "readonly"),
        ("15", "memory(inaccessiblemem: write)", "inaccessiblememonly writeonly"),
        ("15", "memory(argmem: read, target_mem0: write)", "inaccessiblemem_or_argmemonly"),
        ("15", "memory(errnomem: write)", "writeonly"),
        ("15", "cold memory(readwrite, argmem: none)", "cold"),
        ("16", "memory(argmem: read)", "memory(argmem: read)"),
        ("20", "memory(errnomem: write)", "memory(write, argmem: none, inaccessiblemem: none)"),
        ("21", "memory(read, target_mem1: write)", "memory(read, inaccessiblemem: readwrite)"),
        // LLVM 7 would delete a call that never returns.
        ("7", "willreturn memory(none)", "\"llgraft.willreturn\" readnone"),
        ("7", "cold memory(none)", "cold"),
        ("7", "cold hot memory(write)", "cold"),
    ] {
        let declaration = |attributes| format!("declare void @f() {attributes}\n");
        assert_eq!(llvm(versions).output(declaration(new)), declaration(old));
    }
    assert_eq!(LLVM_7.output("declare void @f(ptr writeonly)\n"), "declare void @f(i8*)\n");
    let source = "declare void @f(ptr captures(none), ptr captures(ret: address))\n";
    assert_eq!(llvm("20").output(source), "declare void @f(ptr nocapture, ptr)\n");
    assert_eq!(llvm("21").output(source), source);
}

#[test]
fn an_intrinsic_is_named_by_its_types() {
    let source = text(fault("misnamed-overload.ll"));
    for consumer in [llvm("14"), llvm("18"), llvm("22"), SM_75] {
        consumer.writes(&source, &["call float @llvm.sqrt.f32(float %x)"]);
    }
}

#[test]
fn what_a_backend_passes_over_is_rewritten_up_to_the_version_that_reads_it() {
    let kernel = |parameter: &str, attribute: &str| {
        format!("{NVPTX}define ptx_kernel void @k({parameter}) {attribute} {{ ret void }}\n")
    };
    let constant = r#"ptr byval(i32) align 4 "nvvm.grid_constant" %p"#;
    let exchange = NVPTX.to_owned() + &function("cmpxchg ptr %p, i32 0, i32 1 seq_cst seq_cst");
    let load = NVPTX.to_owned() + &function("load atomic i32, ptr %p acquire, align 4");
    for (source, last, rewritten) in [
        (kernel("", r#""nvvm.maxntid"="8""#), 20, r#"!"maxntidx", i32 8"#),
        (kernel("", r#""nvvm.maxclusterrank"="2""#), 20, r#"!"maxclusterrank", i32 2"#),
        (kernel(constant, ""), 21, r#"!"grid_constant""#),
        (exchange, 21, "sys"),
        (load, 19, "membar.sys"),
    ] {
        llvm(&format!("{last}-22")).writes(&source, &[rewritten]);
        assert_eq!(llvm(&(last + 1).to_string()).output(&source), source);
    }
    llvm("19").refuses(&kernel("", r#""nvvm.cluster_dim"="2""#), "a bound on clusters");
    llvm("18").refuses(&kernel("{ i32 } alignstack(16) %s", ""), "`alignstack`");
    // The annotation would crash it.
    assert!(!llvm("18").output(llvm("19").output(kernel(constant, ""))).contains("grid_constant"));
    llvm("18").refuses(&kernel(&constant.replace("align 4", "align 64"), ""), "a tensor map");
}

#[test]
fn removed_expressions_are_folded_or_computed() {
    llvm("22").writes(&text(fault("removed-expression.ll")), &["store i64 1281, ptr %out"]);
    let address = "ptrtoint (ptr @g to i64)";
    let source = format!(
        "@g = global [2 x i64] [i64 1, i64 zext (i1 icmp slt (i8 -1, i8 0) to i64)]
define i64 @f(i32 %n, ptr %p) {{
entry:
  store {{ i8, i64 }} {{ i8 1, i64 mul (i64 {address}, i64 3) }}, ptr %p
  switch i32 %n, label %end [ i32 0, label %end ]
end:
  %r = phi i64 [ and (i64 {address}, i64 7), %entry ], [ and (i64 {address}, i64 7), %entry ]
  ret i64 %r
}}
"
    );
    llvm("22").writes(
        &source,
        &[
            "[i64 1, i64 1]",
            &format!("%t.0 = mul i64 {address}, 3\n"),
            "%t.1 = insertvalue { i8, i64 } { i8 1, i64 undef }, i64 %t.0, 1\n  store { i8, i64 } %t.1",
            &format!("%t.2 = and i64 {address}, 7\n  switch"),
            "[ %t.2, %entry ], [ %t.2, %entry ]",
        ],
    );
    assert_eq!(llvm("17").output(&source), source);
    // On the other edge it could trap.
    llvm("22").refuses(&source.replace("and (", "udiv ("), "`udiv`");
}

#[test]
fn what_the_consumer_would_refuse_is_shown_in_the_input() {
    let source = "\ndeclare void @f(ptr captures(none))\n@g = global i64 and (i64 ptrtoint (ptr @g to i64), i64 7)\n";
    let error = llvm("19").rewrite(source.as_bytes()).unwrap_err();
    assert_eq!(error.code(), "cannot-retarget");
    assert!(error.message().starts_with("LLVM 19 would refuse the result: "), "{error}");
    assert_eq!((error.labels()[0].line(), error.labels()[0].column()), (3, 17));
}

#[test]
fn an_upgrade_that_would_move_a_field_is_refused() {
    let source = "target datalayout = \"e-i64:64\"\ntarget triple = \"x86_64-linux-gnu\"\n\
        @g = external global { i64, i128 }, align 16\n";
    assert_eq!(llvm("17").output(source), source);
    llvm("17-18").refuses(source, "lay out otherwise");
}

#[test]
fn a_target_that_was_guessed_is_guessed_again() {
    let source = "define half @f(half %x) {
        %y = call half @llvm.nvvm.fma.rn.f16(half %x, half %x, half %x)
        ret half %y
    }
    declare half @llvm.nvvm.fma.rn.f16(half, half, half)";
    LLVM_14.writes(source, &["asm sideeffect"]);
}

#[test]
fn what_llvm_15_reads_and_then_fails_on_is_rewritten() {
    let source = r#"target triple = "nvptx64-nvidia-cuda"
@cells = addrspace(1) global [8 x i32] zeroinitializer
@first = global ptr addrspacecast (ptr addrspace(1) @cells to ptr)
@third = global ptr getelementptr (i8, ptr addrspacecast (ptr addrspace(1) @cells to ptr), i64 8)
define ptr @swap(ptr %p) {
  %old = atomicrmw xchg ptr %p, ptr null monotonic
  ret ptr %old
}
"#;
    llvm("15").writes(
        source,
        &["@first = global ptr add", "@third = global [1 x ptr] [ptr get", "i64 8)]", "ptrtoint"],
    );
    assert!(!llvm("16").rewrite(source.as_bytes()).unwrap().is_changed());
}

#[test]
fn math_that_only_a_later_backend_selects_is_expanded() {
    for (triple, call, last, expansion) in [
        ("nvptx64", "float @llvm.exp2.f32", 19, "@__nv_exp2f"),
        ("nvptx64", "float @llvm.canonicalize.f32", 20, "fmul float"),
        ("nvptx64", "float @llvm.roundeven.f32", 15, "@llvm.rint.f32"),
        ("amdgcn", "float @llvm.roundeven.f32", 15, "@llvm.rint.f32"),
        ("amdgcn", "i32 @llvm.lrint.i32.f32", 19, "fptosi float"),
    ] {
        let user = function(&format!("%y = call {call}(float %x)"));
        let source = format!("target triple = \"{triple}\"\ndeclare {call}(float)\n{user}");
        llvm(&last.to_string()).writes(&source, &[expansion]);
        assert_eq!(llvm(&(last + 1).to_string()).output(&source), source);
    }
}
