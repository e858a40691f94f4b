//! Mistakes that a consumer would compile without a word.

use super::*;

#[test]
fn an_intrinsic_that_the_consumer_lacks_is_never_passed_on() {
    for consumer in ALL {
        consumer.refuses(
            &function("call void @llvm.from.the.future()"),
            "`llvm.from.the.future` (line 2)",
        );
        // Its name starts with that of one which every consumer has.
        consumer.refuses(
            &function("%y = call float @llvm.sqrt.twice.f32(float %x)"),
            "`llvm.sqrt.twice.f32`",
        );
        consumer
            .refuses(&function("%y = call i32 @llvm.nvvm.fabs.f(i32 %n)"), "`llvm.nvvm.fabs.f`");
    }
    let redux = function("%y = call i32 @llvm.nvvm.redux.sync.add(i32 %n, i32 -1)");
    SM_75.refuses(&redux, "`llvm.nvvm.redux.sync.add`");
    SM_90.writes(&redux, &[r#"asm sideeffect "redux.sync.add.s32 $0, $1, $2;", "=r,r,r"(i32 %n, i32 -1) convergent"#]);
    SM_100.writes(&redux, &["declare i32 @llvm.nvvm.redux.sync.add(i32, i32)"]);
    // What is only declared does no harm.
    assert_eq!(LLVM_7.output("declare void @llvm.from.the.future()\n"), "");
}

#[test]
fn a_copied_parameter_keeps_its_type_and_alignment() {
    let source = "%S = type { i8, double }
        define void @f(ptr sret(%S) %out, ptr byval(%S) align 32 %in, i8 signext %c) {
          call void @f(ptr sret(%S) %in, ptr byval(%S) align 32 %out, i8 signext %c)
          call void @f(ptr %out, ptr null, i8 %c)
          ret void
        }";
    LLVM_7.writes(
        source,
        &[
            "@f(%S* sret %out, %S* byval align 32 %in, i8 signext %c) {",
            "call void @f(%S* sret %in, %S* byval align 32 %out, i8 signext %c)",
            // A cast of the callee would hide its attributes from this call.
            "call void @f(%S* %out, %S* null, i8 %c)",
        ],
    );
    LLVM_14.writes(source, &["@f(%S* sret(%S) %out, %S* byval(%S) align 32 %in, i8 signext %c) {"]);
    // LLVM 22 reads a typed pointer to something else too.
    LLVM_7.writes("declare void @f(i8* byval([4 x i32]))", &["@f([4 x i32]* byval)"]);
    LLVM_14.writes("declare void @f([4 x i32]* byval)", &["@f([4 x i32]* byval([4 x i32]))"]);
}

#[test]
fn an_annotation_names_the_function_and_no_cast_of_it() {
    let source = "define void @k(ptr byval(i32) %p) { ret void }\n!nvvm.annotations = !{!0}\n!0 = !{ptr @k, !\"kernel\", i32 1}";
    SM_75.writes(source, &["!0 = !{void (i32*)* @k, !\"kernel\", i32 1}"]);
    SM_100.writes(source, &["!0 = !{ptr @k, !\"kernel\", i32 1}"]);
}

#[test]
fn bounds_and_the_layout_of_parameters_become_annotations() {
    let source = r#"define ptx_kernel void @k(i8 %c, { i32 } alignstack(16) %s, ptr byval(i32) "nvvm.grid_constant" %g) #0 { ret void }
        attributes #0 = { "nvvm.maxntid"="16,8" "nvvm.minctasm"="3" "nvvm.maxnreg"="40" }"#;
    for consumer in [SM_75, SM_90, SM_100] {
        let pairs = r#"!"maxntidx", i32 16, !"maxntidy", i32 8, !"minctasm", i32 3, !"maxnreg", i32 40, !"align", i32 131088, !"grid_constant", !0}"#;
        let output =
            consumer.writes(source, &[pairs, "!0 = !{i32 3}", "!nvvm.annotations = !{!1}"]);
        assert!(!output.contains("\"nvvm.") && !output.contains("alignstack"), "{output}");
    }
    let ranked =
        format!(r#"{NVPTX}define ptx_kernel void @k() "nvvm.maxclusterrank"="4" {{ ret void }}"#);
    SM_90.writes(&ranked, &[r#"!"cluster_max_blocks", i32 4"#]);
    LLVM_14.refuses(&ranked, "a bound on clusters");
    SM_90.refuses(&ranked.replace("\"4\"", "\"four\""), "the malformed bound");
    SM_90.refuses(&ranked.replace("maxclusterrank", "future"), "the attribute `nvvm.future`");
}

#[test]
fn a_convention_goes_from_a_function_and_its_calls_alike() {
    let source = "define spir_kernel void @k() { ret void }\ndefine fastcc void @f() {\n  call spir_kernel void @k()\n  call fastcc void @f()\n  ret void\n}";
    SM_75.writes(
        source,
        &["define void @k()", "call void @k()", "call fastcc void @f()", "@k, !\"kernel\", i32 1}"],
    );
    assert_eq!(LLVM_14.output(source), source);
}

#[test]
fn null_stays_valid_in_each_spelling() {
    let (keyword, string) = (
        "declare void @f() null_pointer_is_valid",
        r#"declare void @f() "null-pointer-is-valid"="true""#,
    );
    assert_eq!(LLVM_7.output(keyword), string);
    assert_eq!(LLVM_14.output(string), keyword);
    SM_75.writes(keyword, &[string]);
    SM_100.writes(keyword, &[keyword]);
}

#[test]
fn an_ordering_on_nvptx_becomes_barriers() {
    let instructions = |consumer: For, body: &str| {
        let output = consumer.output(format!("{NVPTX}{}", function(body)));
        let lines = output.lines().skip_while(|line| !line.starts_with("define")).skip(1);
        let lines = lines
            .take_while(|line| !line.contains("ret void"))
            .filter(|line| !line.contains("bitcast"));
        Vec::from_iter(lines.map(|line| {
            line.trim()
                .replace("call void @llvm.nvvm.", "")
                .replace("i32* %t.0", "ptr %p")
                .replace("i32 addrspace(3)*", "ptr addrspace(3)")
        }))
        .join("; ")
    };
    for consumer in ALL {
        for (body, expected) in [
            (
                r#"%y = atomicrmw add ptr %p, i32 1 syncscope("device") monotonic"#,
                r#"%y = atomicrmw add ptr %p, i32 1 syncscope("device") monotonic"#,
            ),
            (
                "%y = atomicrmw add ptr addrspace(3) null, i32 1 release",
                "membar.sys(); %y = atomicrmw add ptr addrspace(3) null, i32 1 monotonic",
            ),
            (
                r#"%y = cmpxchg ptr %p, i32 0, i32 1 syncscope("block") monotonic acquire"#,
                r#"%y = cmpxchg ptr %p, i32 0, i32 1 syncscope("block") monotonic monotonic; membar.cta()"#,
            ),
            (r#"fence syncscope("device") acq_rel"#, "membar.gl()"),
            (
                r#"%y = load atomic i32, ptr %p syncscope("device") seq_cst, align 4"#,
                "membar.gl(); %y = load volatile i32, ptr %p, align 4; membar.gl()",
            ),
        ] {
            assert_eq!(instructions(consumer, body), expected, "{consumer:?}");
        }
    }
    let store = "store atomic i32 1, ptr %p release, align 4";
    assert_eq!(instructions(SM_75, store), "membar.sys(); store volatile i32 1, ptr %p, align 4");
    assert_eq!(instructions(SM_100, store), store);
}

#[test]
fn frozen_poison_is_one_value_and_negation_keeps_the_sign_of_zero() {
    LLVM_7.writes(
        &function("%y = freeze i32 poison"),
        &["select i1 true, i32 zeroinitializer, i32 zeroinitializer"],
    );
    LLVM_7.writes(&function("%y = fneg float %x"), &["%y = fsub float -0.0, %x"]);
}

#[test]
fn a_type_that_the_consumer_would_lay_out_otherwise_is_refused() {
    let x86 =
        "target datalayout = \"e-i64:64-i128:128\"\ntarget triple = \"x86_64-unknown-linux-gnu\"\n";
    for consumer in [LLVM_7, LLVM_14] {
        consumer.refuses(
            &format!("{x86}@w = global {{ i8, i128 }} zeroinitializer, align 16"),
            "lay out otherwise, of the type `{ i8, i128 }` (line 3)",
        );
        consumer.refuses(&format!("{x86}@w = global i128 0"), "align otherwise");
        // Clang reads a run of bit fields so.
        consumer.output(x86.to_owned() + &function("%y = load i152, ptr %p, align 1"));
        consumer.output(format!("{x86}@w = global [2 x i128] zeroinitializer, align 16"));
    }
}

#[test]
fn short_pointers_are_widened_only_in_registers() {
    let short = |rest: &str| format!("target datalayout = \"e-p3:32:32-i64:64\"\n{NVPTX}{rest}");
    SM_75.refuses(
        &short("define ptx_kernel void @k(ptr addrspace(3) %s) { ret void }"),
        "a kernel's argument that it would move",
    );
    SM_75.refuses(
        &short("define ptx_kernel void @k(ptr byval({ ptr addrspace(3) }) %s) { ret void }"),
        "a kernel's argument",
    );
    SM_75.refuses(&short(&function("store ptr addrspace(3) null, ptr %p")), "lay out otherwise");
    SM_75.refuses(&short("define void @f(ptr addrspace(3) %s) { ret void }"), "between modules");
    let round_trip =
        "%s = inttoptr i64 -1 to ptr addrspace(3)\n%y = ptrtoint ptr addrspace(3) %s to i64";
    SM_75.writes(&short(&function(round_trip)), &["trunc i64 %a0 to i32", "zext i32 %v0 to i64"]);
    let assembly = short(&function(
        r#"call void asm "st.shared.b32 [$0], $1;", "r,r"(ptr addrspace(3) null, i32 %n)"#,
    ));
    SM_75.writes(
        &assembly,
        &["%t.0 = ptrtoint i8 addrspace(3)* null to i32", "\"r,r\"(i32 %t.0, i32 %n)"],
    );
}

#[test]
fn alias_scopes_go_with_their_declarations() {
    let source = function(
        "call void @llvm.experimental.noalias.scope.decl(metadata !0)\n  store i8 0, ptr %p, !noalias !0",
    ) + "!0 = !{!1}\n!1 = distinct !{!1, !2}\n!2 = distinct !{!2}\n";
    assert!(!LLVM_7.output(&source).contains("noalias"));
    LLVM_14.writes(&source, &["scope.decl(metadata !0)", "i8* %p, !noalias !0"]);
}

#[test]
fn the_hidden_arguments_of_a_later_code_object_are_not_read_from_an_earlier_one() {
    let source = function("%a = call ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()")
        + "!llvm.module.flags = !{!0}\n!0 = !{i32 1, !\"amdhsa_code_object_version\", i32 600}\n";
    let library = source.replace("llvm.amdgcn.implicitarg.ptr", "__ockl_get_local_size")
        + "@__oclc_ABI_version = constant i32 600\ndeclare ptr addrspace(4) @__ockl_get_local_size()\n";
    for consumer in [LLVM_7, LLVM_14, llvm("16-22")] {
        consumer.refuses(&source, "code object version 5");
        consumer.refuses(&library, "code object version 5");
        consumer.output(source.replace("i32 600", "i32 400"));
    }
    llvm("17-22").writes(&source, &["!\"amdgpu_code_object_version\", i32 500}"]);
    assert_eq!(llvm("19").output(&source), source);
}

#[test]
fn each_spelling_of_a_float_keeps_its_value() {
    for (new, old) in [
        ("float 1.000000e-01", "float 0x3FB99999A0000000"),
        ("float 2.500000e-01", "float 2.500000e-01"),
        ("float -inf", "float 0xFFF0000000000000"),
        ("float +nan(0x1)", "float 0x7FF8000020000000"),
        ("half f0x3C00", "half 0x3FF0000000000000"),
        ("x86_fp80 1.100000e+00", "x86_fp80 0xK3FFF8CCCCCCCCCCCCCCD"),
        ("x86_fp80 -inf", "x86_fp80 0xKFFFF8000000000000000"),
        ("fp128 -1.000000e+00", "fp128 0xL0000000000000000BFFF000000000000"),
        ("ppc_fp128 1.000000e+00", "ppc_fp128 0xM3FF00000000000000000000000000000"),
        ("bfloat -2.000000e+00", "%llgraft.bfloat -16384"),
        ("bfloat 0xR7F81", "%llgraft.bfloat 32641"),
    ] {
        LLVM_14.writes(&format!("@x = global {new}\n"), &[&format!("@x = global {old}\n")]);
    }
    let modes = "declare void @f() denormal_fpenv(dynamic, float: preservesign|ieee)";
    LLVM_14.writes(
        modes,
        &[r#""denormal-fp-math"="dynamic" "denormal-fp-math-f32"="preserve-sign,ieee""#],
    );
}
