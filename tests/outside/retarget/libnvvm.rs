//! `examples/libnvvm`, with no LLVM on the path.

use crate::builds::only_on_path;
use crate::command::{Folder, Output};
use crate::common::*;

/// Runs the example's script, which writes `out.ptx`. ptxas must take that.
fn build(folder: &Folder, files: &str, gpu: &str) -> Output {
    folder.shell(&format!(
        "python=$(command -v python3); {}
        \"$python\" -B '{}/build.py' {files} {gpu} > out.ptx; ptxas -arch={gpu} -o /dev/null out.ptx",
        only_on_path("llgraft ptxas"),
        root().join("examples/libnvvm").display()
    ))
}

fn ptx(source: &[u8], gpu: &str) -> String {
    let folder = Folder::new();
    build(folder.write("in.ll", source), "in.ll", gpu).ok();
    let ptx = text(folder.read("out.ptx"));
    assert!(!ptx.contains("llvm."), "an intrinsic is left:\n{ptx}");
    ptx
}

#[track_caller]
fn assert_holds(ptx: &str, pieces: &[&str]) {
    assert_eq!(pieces.iter().find(|piece| !ptx.contains(**piece)), None, "{ptx}");
}

#[test]
fn the_example_builds_ptx() {
    for gpu in ["sm_75", "sm_100"] {
        let pieces = [
            ".entry sum_exp(",
            ".maxntid 256",
            "ex2.approx",
            "bar.sync",
            ".add.f32",
            "sum_exp_kernel_info",
        ];
        let folder = example();
        build(&folder, "kernels.ll helpers.ll", gpu).ok();
        let ptx = text(folder.read("out.ptx"));
        assert_holds(&ptx, &pieces);
        assert!(!ptx.contains("scaled_root") && !ptx.contains(".extern"), "{ptx}");
    }
}

#[test]
fn the_route_gives_the_verdicts_that_lint_is_held_to() {
    for case in verdicts::verdicts("libnvvm") {
        let folder = Folder::new();
        let output = build(folder.write("in.ll", &case.source), "in.ll", &case.cpu);
        assert_eq!(output.code != Some(0), case.is_refused, "{}{}", case.source, output.err);
    }
}

#[test]
fn the_example_fails_on_a_call_that_nothing_defines() {
    let output = build(&example(), "kernels.ll", "sm_75").exits(1);
    assert!(output.err.contains("defined nowhere: scaled_exp"), "{}", output.err);
}

fn example() -> Folder {
    let folder = Folder::new();
    for name in ["kernels.ll", "helpers.ll"] {
        folder.write(name, std::fs::read(root().join("examples/libnvvm").join(name)).unwrap());
    }
    folder
}

#[test]
fn bounds_and_parameters_reach_the_ptx() {
    let source = std::fs::read(root().join("corpus/retarget/bounds.ll")).unwrap();
    for gpu in ["sm_90", "sm_100"] {
        assert_holds(
            &ptx(&source, gpu),
            &[
                ".maxntid 16, 8, 2",
                ".minnctapersm 3",
                ".reqntid 32, 4",
                ".maxnreg 40",
                ".reqnctapercluster 2, 2, 1",
                ".maxclusterrank 4",
                ".align 32 .b8 exactly_param_0[16]",
                ".align 16 .b8 stacked_param_1[8]",
            ],
        );
    }
}

#[test]
fn what_libnvvm_lacks_becomes_instructions() {
    let source = r#"define ptx_kernel void @k(ptr %p, ptr addrspace(3) %s, ptr addrspace(1) %g, <2 x half> %h, bfloat %b, i32 %n) {
        %sum = call i32 @llvm.nvvm.redux.sync.add(i32 %n, i32 -1)
        %elected = call { i32, i1 } @llvm.nvvm.elect.sync(i32 -1)
        %is_first = extractvalue { i32, i1 } %elected, 1
        %count = call i32 @llvm.nvvm.barrier.cta.red.popc.aligned.all(i32 1, i1 %is_first)
        call void @llvm.nvvm.cp.async.ca.shared.global.4(ptr addrspace(3) %s, ptr addrspace(1) %g)
        call void @llvm.nvvm.cp.async.wait.group(i32 0)
        %tangent = call <2 x half> @llvm.tanh.v2f16(<2 x half> %h)
        %halves = atomicrmw fadd ptr %p, <2 x half> %tangent syncscope("device") acq_rel
        %brain = atomicrmw fmax ptr addrspace(3) %s, bfloat %b monotonic
        %byte = cmpxchg ptr addrspace(1) %g, i8 0, i8 1 monotonic monotonic
        %nand = atomicrmw nand ptr %p, i32 %sum monotonic
        %pair = call <2 x bfloat> @llvm.nvvm.ff2bf16x2.rn(float 1.0, float 2.0)
        %one = call bfloat @llvm.nvvm.fmax.bf16(bfloat %b, bfloat %brain)
        %fused = call <2 x half> @llvm.nvvm.fma.rn.relu.f16x2(<2 x half> %h, <2 x half> %h, <2 x half> %halves)
        store volatile <2 x bfloat> %pair, ptr %p
        store volatile bfloat %one, ptr %p
        store volatile <2 x half> %fused, ptr %p
        store volatile i32 %count, ptr %p
        ret void
    }"#;
    let pieces = [
        "redux.sync.add.s32",
        "elect.sync",
        ".red.popc.u32",
        "cp.async.ca.shared.global",
        "cp.async.wait_group",
        "max.bf16",
        "fma.rn.relu.f16x2",
        "membar.gl",
        ".cas.b32",
    ];
    for gpu in ["sm_90", "sm_100"] {
        assert_holds(&ptx(source.as_bytes(), gpu), &pieces);
    }
}

#[test]
fn rounding_flushing_and_scopes_reach_the_ptx() {
    let source = r#"@table = addrspace(1) global [2 x <3 x i8>] [<3 x i8> splat (i8 1), <3 x i8> splat (i8 2)]
        define i24 @square(i24 %x) noinline {
          %y = mul i24 %x, %x
          ret i24 %y
        }
        define ptx_kernel void @k(ptr %p, float %x, double %d) "denormal-fp-math-f32"="preserve-sign" {
          %product = fmul double %d, %d
          %sum = fadd double %product, %d
          %quotient = fdiv float %x, 3.0
          %old = atomicrmw fadd ptr %p, float %quotient monotonic
          %n = load i24, ptr %p
          %square = call i24 @square(i24 %n)
          store volatile double %sum, ptr %p
          store volatile i24 %square, ptr %p
          ret void
        }"#;
    let pieces =
        ["mul.rn.f64", "add.rn.f64", "div.rn.ftz.f32", "atom.sys.add.f32", "{1, 1, 1, 0, 2, 2, 2"];
    for gpu in ["sm_75", "sm_100"] {
        assert_holds(&ptx(source.as_bytes(), gpu), &pieces);
    }
}

/// rustc writes the first two for `checked_mul`. libNVVM crashes on them, and refuses the others.
#[test]
fn intrinsics_compile_at_odd_widths() {
    let source = "define ptx_kernel void @k(ptr %p) {
        %a = load volatile i128, ptr %p
        %b = load volatile i128, ptr %p
        %unsigned = call { i128, i1 } @llvm.umul.with.overflow.i128(i128 %a, i128 %b)
        %signed = call { i128, i1 } @llvm.smul.with.overflow.i128(i128 %a, i128 %b)
        %bit = extractvalue { i128, i1 } %signed, 1
        %zeros = call i1 @llvm.ctlz.i1(i1 %bit, i1 false)
        %ones = call i1 @llvm.ctpop.i1(i1 %zeros)
        store volatile { i128, i1 } %unsigned, ptr %p
        store volatile i1 %ones, ptr %p
        ret void
    }";
    assert_holds(&ptx(source.as_bytes(), "sm_75"), &["mul.hi.u64"]);
}
