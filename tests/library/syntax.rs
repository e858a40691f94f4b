//! Spellings and marks that the corpus does not have.

use crate::common::*;
use llgraft::Options;
use llgraft::kernel::Mark;

#[test]
fn a_convention_is_found_however_it_is_spelt() {
    for spelling in
        ["ptx_kernel", "cc 71", "cc71", "cc071", "cc u0x47", "cc ; c\n 71", "dso_local cc71"]
    {
        assert_eq!(
            kernels(format!("define {spelling} void @k() {{ ret void }}"))[0].marks(),
            [Mark::PtxKernel],
            "{spelling}"
        );
    }
    for spelling in ["cc 72", "ccc", "ptx_device", "cc 710", "\"ptx_kernel\""] {
        assert!(
            kernels(format!("define {spelling} void @k() {{ ret void }}")).is_empty(),
            "{spelling}"
        );
    }
}

#[test]
fn words_that_are_new_to_us_pass_through() {
    let source = "@g = shiny(1) global b8 fresh, sparkle 4, glow\n@h = external global ptr align 16\n\
        define novel ptx_kernel void @k(b32 odd(1, (2)) %x, ptr odder 7 %p, float %f) zing(\"}\") zang 3 { frob %x }";
    assert!(text(inject(source)).contains("info (unknown, ptr, float)"));
}

#[test]
fn every_top_level_form_is_read() {
    let source = r#"source_filename = "a" deplibs = [ "m" ] module asm "x" target datalayout = ""
        %0 = type opaque $c = comdat any global i32 0 @1 = ifunc void (), ptr @r
        declare !a !0 { i8 } @r() prefix i32 1
        uselistorder ptr @r, { 1, 0 } uselistorder_bb @k, %b, { 1, 0 }
        ^0 = module: (path: "a", hash: (0)) ^1 = flags: 8
        define void @k() { b: ret void } !nvvm.annotations = ! { ! 0 } ! 0 = distinct ! { ptr @k, ! "kernel", i1 true }"#;
    assert_eq!(names(&kernels(source)), ["k"]);
}

#[test]
fn only_a_function_or_its_bitcast_is_marked() {
    let marks = |operand: &str| {
        let source = format!(
            "define void @k() {{ ret void }} @a = alias void (), ptr @k !opencl.kernels = !{{!0}} !0 = !{{{operand}}}"
        );
        kernels(source).len()
    };
    assert_eq!(["ptr @k", "i8* bitcast (void ()* @k to i8*)"].map(marks), [1; 2]);
    assert_eq!(
        [
            "null",
            "ptr @a",
            "ptr addrspace(1) addrspacecast (ptr @k to ptr addrspace(1))",
            "",
            "!\"k\", ptr @k"
        ]
        .map(marks),
        [0; 5]
    );
}

#[test]
fn a_kernel_pair_that_versions_read_differently_gives_a_warning() {
    for (convention, pairs, is_kernel, warns) in [
        ("", "i32 1", true, false),
        ("", "i32 0", false, false),
        ("", "i32 2", true, true),
        ("ptx_kernel", "i32 0", true, true),
        ("", "i32 0, !\"kernel\", i32 1", true, true),
        ("", "i32 1, !\"kernel\", i32 0", true, false),
        ("", "i8 256", false, false),
    ] {
        let source = format!(
            "define {convention} void @k() {{ ret void }} !nvvm.annotations = !{{!0}} !0 = !{{ptr @k, !\"kernel\", {pairs}}}"
        );
        let rewrite = llgraft::inject(source.as_bytes(), &Options::new()).unwrap();
        assert_eq!(
            (rewrite.is_changed(), codes(rewrite.warnings()) == ["ambiguous-kernel-mark"]),
            (is_kernel, warns),
            "{source}"
        );
    }
}

#[test]
fn the_opt_out_comment_counts_only_as_a_comment() {
    let opts_out = |before: &str, inside: &str| {
        let source = format!("{before}\ndefine ptx_kernel void @k() {{ {inside}\n ret void }}");
        let rewrite = llgraft::inject(source.as_bytes(), &Options::new()).unwrap();
        assert_eq!(rewrite.is_opted_out(), !rewrite.is_changed());
        assert_eq!(
            rewrite.is_opted_out(),
            llgraft::lint(source.as_bytes(), &Options::new()).unwrap().is_opted_out()
        );
        rewrite.is_opted_out()
    };
    assert!(
        opts_out("; llgraft: off", "")
            && opts_out(";; llgraft:off (a lit test)", "")
            && opts_out("", "; llgraft: off")
    );
    assert!(opts_out("; llgraft: off\nthis is not IR }", ""));
    assert!(
        !opts_out("@s = constant [15 x i8] c\"\n; llgraft: off\"", "")
            && !opts_out("; llgraft: offset", "")
            && !opts_out("; say ; llgraft: off", "")
    );
}

#[test]
fn an_error_has_its_line_and_column() {
    let source = format!("\u{feff}{}\r\n  ?", "; a comment\r\n".repeat(300));
    let error = llgraft::strip(source.as_bytes()).unwrap_err().with_path("k.ll");
    assert_eq!(error.to_string(), "k.ll:302:3: unexpected `?`");
    assert_eq!(&source[error.labels()[0].range()], "?");
}
