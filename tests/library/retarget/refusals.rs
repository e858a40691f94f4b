//! What cannot be expressed, and what is said of it.

use super::*;
use crate::common::corpus;

#[test]
fn one_error_names_every_construct_and_its_line() {
    let source = "declare void @a(<vscale x 4 x i32>)
        declare void @b(ptr byref(i32), target(\"spirv.Event\"))
        define void @c() from_the_future {
          %x = teleport i32 1
          call void @llvm.from.the.future()
          ret void
        }
        declare <vscale x 1 x i8> @d()";
    let error = LLVM_7.rewrite(source.as_bytes()).unwrap_err();
    let labels: Vec<_> = error.labels().iter().map(|label| (label.line(), label.text())).collect();
    assert_eq!(
        labels,
        [
            (1, "a scalable vector"),
            (2, "`byref`"),
            (2, "a `target(...)` type"),
            (3, "`from_the_future`"),
            (4, "the instruction `teleport`"),
            (5, "the intrinsic `llvm.from.the.future`"),
            (8, "a scalable vector"),
        ]
    );
    assert!(
        error
            .message()
            .starts_with("LLVM 7 cannot be given a scalable vector (line 1), `byref` (line 2), ")
    );
}

#[test]
fn a_construct_on_many_lines_is_counted() {
    let error =
        LLVM_7.rewrite(function(&"call void @llvm.x()\n".repeat(1000)).as_bytes()).unwrap_err();
    assert_eq!(error.labels().len(), 20);
    assert_eq!(error.labels()[19].text(), "the intrinsic `llvm.x`, and on 980 more lines");
    let calls = String::from_iter((0..1000).map(|index| format!("call void @llvm.x{index}()\n")));
    let error = LLVM_7.rewrite(function(&calls).as_bytes()).unwrap_err();
    assert_eq!(error.labels().len(), 100);
    assert!(error.message().ends_with("and 992 more"), "{error}");
}

#[test]
fn each_consumer_refuses_what_it_cannot_express() {
    let goto = "callbr void asm \"\", \"!i\"() to label %a [label %a]\na:";
    for (consumer, source, construct) in [
        (LLVM_7, function(goto), "`callbr`"),
        (LLVM_14, function(goto), "`callbr`"),
        (LLVM_14, function("%y = add fancy i32 %n, 1"), "`fancy`"),
        (LLVM_14, function("call void @f(ptr %p, i32 %n, float %x) [ \"kcfi\"(i32 1) ]"), "the operand bundle `kcfi`"),
        (LLVM_14, function("store b8 0, ptr %p"), "a byte type"),
        (LLVM_14, "@g = global i32 0, code_model \"large\"".into(), "`code_model`"),
        (LLVM_14, "declare preserve_nonecc void @f()".into(), "`preserve_nonecc`"),
        (LLVM_14, "target datalayout = \"pu1:64:64\"".into(), "`pu1:64:64` in the datalayout"),
        (LLVM_7, function("%y = atomicrmw add ptr %p, i32 1 monotonic, align 2"), "less than its natural alignment"),
        (SM_75, "target triple = \"amdgcn-amd-amdhsa\"".into(), "a module for `amdgcn-amd-amdhsa`"),
        (SM_75, "target triple = \"nvptx-nvidia-cuda\"".into(), "a module for `nvptx-nvidia-cuda`"),
        (SM_75, "declare amdgpu_kernel void @k()".into(), "the calling convention `amdgpu_kernel`"),
        (SM_75, "@q = external global fp128".into(), "a float of more than 64 bits"),
        (SM_100, "@t = thread_local global i32 0".into(), "`thread_local`"),
        (SM_75, "@a = global ptr @b\n@b = global ptr @a".into(), "a cycle of initial values"),
        (SM_75, function("call void @llvm.nvvm.tcgen05.wait.ld()"), "`llvm.nvvm.tcgen05.wait.ld`"),
        (
            SM_75,
            "declare void @f()\n@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 1, ptr @f, ptr null }]".into(),
            "global constructors",
        ),
    ] {
        consumer.refuses(&source, construct);
    }
}

#[test]
fn libnvvm_needs_a_gpu() {
    for gpu in [None, Some(35)] {
        assert_eq!(
            For(Consumer::LibNvvm, gpu).rewrite(b"").unwrap_err().code(),
            "unsupported-target"
        );
    }
}

#[test]
fn damaged_input_is_an_error() {
    for (source, code) in [
        (function("%y = add i32 %missing, 1"), "undefined"),
        (function("store ptr @missing, ptr %p"), "undefined"),
        (function("%y = load %missing, ptr %p"), "undefined"),
        (function("%y = load i32 ptr"), "syntax"),
        (function("%n = add i32 1, 1"), "redefinition"),
        ("define void @f() {\n  %y = add i32 1, 1\n}".into(), "syntax"),
        (
            format!("@g = global {}ptr{} zeroinitializer", "[1 x ".repeat(300), "]".repeat(300)),
            "too-deep",
        ),
        (
            format!("@g = global i32 {}1{}", "xor (i32 ".repeat(300), ", i32 1)".repeat(300)),
            "too-deep",
        ),
    ] {
        assert_eq!(LLVM_7.rewrite(source.as_bytes()).unwrap_err().code(), code, "{source}");
    }
}

#[test]
fn no_line_that_is_lost_or_cut_short_makes_it_panic() {
    let mut refused = 0;
    for (_, source) in [corpus("retarget"), corpus("tree")].concat() {
        let lines: Vec<_> = source.split_inclusive(|&byte| byte == b'\n').collect();
        for (index, line) in lines.iter().enumerate() {
            let last_comma = line.iter().rposition(|&byte| byte == b',').unwrap_or(0);
            let damaged = [&lines[..index], &[&line[..last_comma], b"\n"], &lines[index + 1..]]
                .concat()
                .concat();
            refused += usize::from(ALL[index % ALL.len()].rewrite(&damaged).is_err());
        }
    }
    assert!(refused > 100);
}
