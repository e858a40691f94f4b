//! What a consumer reads, and then computes wrongly. `tests/outside/retarget/values.rs` runs the cures.

use super::*;
use crate::common::fault;

const X86: &str = "target triple = \"x86_64-unknown-linux-gnu\"\n";
const EFFECT: &str = "call void @llvm.sideeffect()";
const FTZ: &str = r#""denormal-fp-math-f32"="preserve-sign,preserve-sign""#;

fn on_nvptx(body: &str) -> String {
    format!("{NVPTX}{}", function(body))
}

impl For {
    #[track_caller]
    fn omits(self, source: &str, unwanted: &str) {
        let output = self.output(source);
        assert!(!output.contains(unwanted), "for {self:?}:\n{output}");
    }
}

#[test]
fn what_may_never_end_keeps_an_effect() {
    let endless = text(fault("endless-loop.ll"));
    let recursive = "define void @a() {\n  call void @b()\n  ret void\n}\n\
        define void @b() {\n  call void @a()\n  ret void\n}\n\
        define void @c() {\n  call void @a()\n  ret void\n}\n";
    for consumer in [LLVM_7, SM_75] {
        consumer.writes(&endless, &[&format!("l:\n  {EFFECT}\n  br label %l")]);
        consumer.omits(&endless.replace("memory(none)", "readnone"), "readnone");
        consumer.omits(&endless.replace("memory(none)", "mustprogress"), EFFECT);
        let finite = endless.replace("%l\n}", "%l, !llvm.loop !0\n}")
            + "!0 = distinct !{!0, !1}\n!1 = !{!\"llvm.loop.mustprogress\"}\n";
        consumer.omits(&finite, EFFECT);
        assert_eq!(consumer.output(recursive).matches(EFFECT).count(), 2);
        consumer.writes("declare void @f(ptr readonly) readonly", &["@f(i8* readonly)"]);
    }
    LLVM_14.omits(&endless, EFFECT);
    SM_100.omits(&endless, EFFECT);
}

#[test]
fn only_what_may_be_contracted_is_left_to_fuse() {
    for consumer in [SM_75, SM_100] {
        consumer.writes(&function("%y = fmul float %x, %x"), &["@llvm.nvvm.mul.rn.f(float %a0"]);
        consumer.writes(
            &function("%y = fsub nnan <2 x double> zeroinitializer, splat (double 1.0)"),
            &["fsub double -0.0, ", "@llvm.nvvm.add.rn.d("],
        );
        consumer.writes(&function("%y = fadd half 1.0, 1.0"), &["add.rn.f16 $0, $1, $2;"]);
        for kept in ["%y = fmul contract float %x, %x", "%y = fadd fast float %x, %x"] {
            consumer.writes(&function(kept), &[kept]);
        }
        // An expansion is held to the same.
        let sum = "%y = call float @llvm.vector.reduce.fadd.v2f32(float %x, <2 x float> undef)";
        consumer.omits(&function(sum), "= fadd");
    }
    SM_100.writes(&function("%y = fmul bfloat 1.0, 1.0"), &["mul.rn.bf16 $0"]);
    LLVM_7.omits(&on_nvptx("%y = fmul float %x, %x"), "call");
}

#[test]
fn an_atomic_keeps_the_scope_of_the_system() {
    for consumer in ALL {
        for (operation, instruction) in [
            ("atomicrmw umin ptr %p, i32 %n", "atom.sys.min.u32"),
            ("atomicrmw max ptr %p, i64 1", "atom.sys.max.s64"),
            ("atomicrmw fadd ptr addrspace(1) null, float %x", "atom.sys.global.add.f32"),
            ("atomicrmw nand ptr %p, i8 1", "atom.sys.cas.b32"),
            ("cmpxchg ptr %p, ptr null, ptr %p monotonic", "atom.sys.cas.b64"),
        ] {
            let source = on_nvptx(&format!("%y = {operation} monotonic"));
            consumer.writes(&source, &[instruction]);
            consumer.omits(&source, "monotonic\n");
        }
        consumer
            .omits(&on_nvptx("%y = atomicrmw add ptr addrspace(3) null, i32 1 monotonic"), ".sys");
        consumer.refuses(&on_nvptx("%y = atomicrmw xchg ptr %p, i128 1 monotonic"), "of `i128`");
    }
    // These GPUs have no such scope.
    let source = on_nvptx("%y = atomicrmw add ptr %p, i32 1 monotonic");
    For(Consumer::LibNvvm, Some(52)).omits(&source, ".sys");
    LLVM_14.omits(&source.replace(") {", r#") "target-cpu"="sm_52" {"#), ".sys");
}

#[test]
fn denormals_are_flushed_where_the_function_asks() {
    let flushing = |body: &str| on_nvptx(body).replace(") {", &format!(") {FTZ} {{"));
    for consumer in [SM_75, SM_100] {
        for (body, expected) in [
            ("%y = fdiv float %x, %x", "@llvm.nvvm.div.rn.ftz.f("),
            ("%y = fmul contract float %x, %x", "\"mul.ftz.f32 $0, $1, $2;\""),
            ("%y = fcmp oeq float %x, 0.0", "@llvm.nvvm.add.rn.ftz.f("),
            ("%y = call float @llvm.sqrt.f32(float %x)", "@llvm.nvvm.sqrt.rn.ftz.f("),
            ("%y = call float @llvm.floor.f32(float %x)", "@llvm.nvvm.add.rn.ftz.f("),
        ] {
            consumer.writes(&flushing(body), &[expected]);
            consumer.omits(&on_nvptx(body), "ftz");
        }
        // The same instruction, in a function that does not flush.
        let both = flushing("%y = fdiv float %x, %x")
            + &function("%y = fdiv float %x, %x").replace("@f", "@g")
            + &flushing("%y = fdiv float %x, %x").replace("@f", "@h").replace(NVPTX, "");
        assert_eq!(consumer.output(both).matches("%y = fdiv").count(), 1);
    }
    LLVM_7.writes(&flushing(""), &[r#""nvptx-f32ftz"="true""#]);
    let modern = flushing("").replace(FTZ, "denormal_fpenv(float: preservesign)");
    LLVM_7.writes(&modern, &[r#""nvptx-f32ftz"="true""#]);
}

#[test]
fn reflection_gives_what_a_recent_llvm_gives() {
    let asking = |name: &str| {
        on_nvptx("%y = tail call i32 @__nvvm_reflect(ptr @name)")
            + &format!("@name = constant [{} x i8] c\"{name}\\00\"\n", name.len() + 1)
            + "declare i32 @__nvvm_reflect(ptr)\n"
            + "!llvm.module.flags = !{!0}\n!0 = !{i32 4, !\"nvvm-reflect-ftz\", i32 1}\n"
    };
    SM_75.writes(&asking("__CUDA_FTZ"), &["%y = add i32 1, 0\n"]);
    SM_75.writes(&asking("__CUDA_ARCH"), &["call i32 @__nvvm_reflect("]);
    SM_75.refuses(&asking("").replace("(ptr @name)", "(ptr %p)"), "a name that is no constant");
    For(Consumer::Llvm7, Some(70)).writes(&asking("__CUDA_ARCH"), &["%y = add i32 700, 0\n"]);
    LLVM_7.refuses(&asking("__CUDA_ARCH"), "unless `--cpu` names it");
}

#[test]
fn what_nvptx_computes_wrongly_is_not_passed_on() {
    let (old, wide) = (&[LLVM_7, SM_75][..], &[SM_75, SM_100][..]);
    for (consumers, body, unwanted) in [
        (old, "%y = call float @llvm.round.f32(float %x)", "@llvm.round"),
        (old, "%y = call i64 @llvm.lround.i64.f32(float %x)", "@llvm.round"),
        (old, "%y = bitcast i32 %n to <32 x i1>", "to <32 x i1>"),
        (old, "%y = bitcast i32 %n to <8 x i4>", "to <8 x i4>"),
        (old, "%y = load <8 x i1>, ptr %p", "load <8 x i1>"),
        (old, "store <8 x i1> zeroinitializer, ptr %p", "store <8 x i1>"),
        (&[SM_75], "%y = load <8 x half>, ptr %p", "load <8 x half>"),
        (&[SM_75], "%y = bitcast i64 1 to <4 x half>", "i64 1 to"),
        (&[SM_75], "store <4 x half> zeroinitializer, ptr %p", "store <4 x half>"),
        (
            &[LLVM_7, LLVM_14, SM_75],
            "%y = call i64 @llvm.fshl.i64(i64 1, i64 1, i64 65)",
            "@llvm.fshl",
        ),
        (&[LLVM_14], "%w = zext i32 %n to i64\n%y = lshr i64 1, %w", "lshr i64"),
        (&ALL, "%y = frem float %x, %x", "= frem"),
        (&ALL, "%y = fptoui float %x to i1", "float %x to i1"),
        (wide, "%y = sdiv i96 1, 2", "sdiv i96"),
        (wide, "%y = uitofp i96 1 to float", "uitofp i96"),
        (wide, "%y = udiv <2 x i128> undef, splat (i128 2)", "udiv <2 x i128>"),
    ] {
        consumers.iter().for_each(|consumer| consumer.omits(&on_nvptx(body), unwanted));
    }
    SM_75.refuses(&on_nvptx("%y = load atomic i128, ptr %p acquire, align 16"), "`load` of `i128`");
    SM_75.refuses(&on_nvptx("%y = udiv i256 1, 2"), "`udiv` of `i256`");
    SM_100.refuses(&on_nvptx("%y = sitofp i256 1 to float"), "`sitofp` of `i256` to `float`");
    LLVM_14.refuses(&on_nvptx("%y = urem i128 1, 2"), "`urem` of `i128`");
    SM_75.refuses(&on_nvptx("%y = load { <8 x i1> }, ptr %p"), "a `load` of `{ <8 x i1> }`");
}

#[test]
fn an_odd_integer_is_passed_as_a_wider_one() {
    let source = "define signext i24 @f(i24 signext %x, i96 %w) {
        %y = call i24 @f(i24 %x, i96 1), !range !0
        ret i24 %y\n}\n!0 = !{i24 0, i24 5}\n";
    let pieces = [
        "define signext i32 @f(i32 signext %x, i128 %w)",
        "%t.0 = trunc i32 %x to i24",
        "%t.2 = sext i24 %t.0 to i32",
        "%t.3 = zext i96 1 to i128",
        "%t.4 = call i32 @f(i32 %t.2, i128 %t.3)\n",
        "%y = trunc i32 %t.4 to i24",
        "%t.5 = sext i24 %y to i32",
        "ret i32 %t.5",
    ];
    for consumer in [LLVM_7, LLVM_14, SM_75] {
        consumer.writes(&format!("{NVPTX}{source}"), &pieces);
    }
    SM_100.writes(source, &["@f(i24 signext %x, i128 %w)"]);
    SM_75.refuses("define void @f({ i24 } %x) { ret void }", "a result of the type `{ i24 }`");
    SM_100.refuses("define void @f(i256 %x) { ret void }", "a result of the type `i256`");
}

#[test]
fn an_initializer_that_nvptx_would_misprint_becomes_bytes() {
    for (old, new) in [
        (
            "[2 x <3 x i8>] [<3 x i8> <i8 1, i8 2, i8 3>, <3 x i8> splat (i8 -1)]",
            r#"[8 x i8] c"\01\02\03\00\FF\FF\FF\00", align 4"#,
        ),
        (
            "{ i24, float } { i24 -2, float 1.0 }, align 8",
            r#"[8 x i8] c"\FE\FF\FF\00\00\00\80\3F", align 8"#,
        ),
        ("half -2.5", r#"[2 x i8] c"\00\C1", align 2"#),
        (
            "<8 x i1> <i1 1, i1 0, i1 true, i1 0, i1 0, i1 0, i1 0, i1 1>",
            r#"[1 x i8] c"\85", align 1"#,
        ),
        ("i24 undef", "[4 x i8] undef, align 4"),
        ("[2 x <3 x i8>] zeroinitializer", "[2 x <3 x i8>] zeroinitializer"),
        ("[1 x half] [half 1.0]", "[1 x half] [half 1.0]"),
    ] {
        for consumer in ALL {
            consumer
                .writes(&format!("{NVPTX}@g = global {old}\n"), &[&format!("@g = global {new}\n")]);
        }
    }
    let used = on_nvptx("%y = load half, ptr @g") + "@g = global half 1.0\n";
    SM_75.writes(&used, &["half* bitcast ([2 x i8]* @g to half*)"]);
    SM_75.refuses(
        "@g = global { i24, ptr } { i24 1, ptr @g }",
        "an initializer that it would lay out",
    );
}

#[test]
fn a_frozen_value_is_hidden_from_the_optimiser() {
    LLVM_7.writes(&text(fault("freeze.ll")), &[r#"call i32 asm "", "=r,0"(i32 %a0)"#]);
    let frozen = function("%y = freeze { ptr, <2 x i8> } { ptr null, <2 x i8> undef }");
    assert_eq!(SM_75.output(&frozen).matches("mov.b32 $0, $1;").count(), 4);
    LLVM_7.writes(&format!("target triple = \"amdgcn\"\n{frozen}"), &[r#""=v,0""#]);
    LLVM_7.writes(&format!("target triple = \"spir64\"\n{frozen}"), &["load volatile"]);
    LLVM_14.writes(&frozen, &["%y = freeze"]);
}

#[test]
fn half_is_rounded_on_a_cpu_and_never_passed_to_another_module() {
    let rounding = text(fault("half-rounding.ll"));
    LLVM_7.omits(&rounding, "fadd half");
    LLVM_14.writes(&rounding, &["fadd half"]);
    LLVM_7.omits(&function("%y = call half @llvm.sqrt.f16(half 2.0)"), "@llvm.sqrt.f16");
    for consumer in [LLVM_7, LLVM_14] {
        consumer
            .refuses(&text(fault("half-across-modules.ll")), "`half` in a call between modules");
        for source in [
            "define { bfloat } @f() { ret { bfloat } undef }".into(),
            "define internal void @f(<2 x half> %h) { ret void }\n@p = global ptr @f".into(),
            function("call void %p(half 1.0)"),
        ] {
            consumer.refuses(&format!("{X86}{source}"), "in a call between modules");
            consumer.output(format!("{NVPTX}{source}"));
        }
        consumer.output(format!(
            "{X86}define internal half @g(half %h) {{ ret half %h }}\n{}",
            function("%y = call half @g(half 1.0)")
        ));
    }
}

#[test]
fn amd_kernels_keep_the_defaults_of_a_recent_llvm() {
    let source = text(fault("amd-defaults.ll"));
    let defaults =
        r#") "amdgpu-flat-work-group-size"="1,1024" "target-features"="+fp32-denormals" {"#;
    LLVM_7.writes(&source, &[defaults]);
    LLVM_14.omits(&source, "target-features");
    let own = source.replace(") {", ") unnamed_addr #0 {")
        + &format!(
            r#"attributes #0 = {{ "target-features"="+dpp" "amdgpu-flat-work-group-size"="1,64" {FTZ} }}"#
        );
    LLVM_7.writes(
        &own,
        &[
            r#") unnamed_addr "target-features"="+dpp,-fp32-denormals" #0 {"#,
            r#"#0 = { "amdgpu-flat"#,
        ],
    );
}

#[test]
fn the_header_of_llvm_23_is_respelt() {
    for consumer in [LLVM_7, LLVM_14] {
        let lines = "module asm \".globl first\"\nmodule asm \".globl second\"\n";
        assert_eq!(consumer.output(fault("module-asm-23.ll")), format!("{X86}{lines}"));
        assert_eq!(consumer.output("module asm \".globl first\" \".globl second\"\n"), lines);
        let source = text(fault("amd-triple-23.ll"));
        consumer.writes(&source, &[r#""amdgcn-amd-amdhsa""#, r#""target-cpu"="gfx90a""#]);
        consumer.refuses(&source.replace("9.0a", "9"), "the family of GPUs `amdgpu9`");
    }
}
