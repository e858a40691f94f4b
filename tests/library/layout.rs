//! Sizes, offsets and launch bounds. The figures are those of llc 22.

use crate::common::*;
use llgraft::ir::TypeKind;
use llgraft::kernel::{LayoutSource, Passing};
use llgraft::{Kernel, Options};

const NVPTX: &str = "nvptx64-nvidia-cuda";
const AMDGPU: &str = "amdgcn-amd-amdhsa";

fn kernel(triple: &str, parameters: &str) -> Kernel {
    kernels(format!(
        "target triple = \"{triple}\"\ndefine spir_kernel void @k({parameters}) {{ ret void }}"
    ))
    .remove(0)
}

fn places(kernel: &Kernel) -> Vec<(Option<u64>, Option<u64>)> {
    kernel.args().iter().map(|arg| (arg.offset(), arg.size())).collect()
}

#[test]
fn each_type_has_its_backends_size_and_alignment() {
    for (ty, nvptx, amdgpu) in [
        ("i1", (1, 1), (1, 1)),
        ("bfloat", (2, 2), (2, 2)),
        ("i128", (16, 16), (16, 8)),
        ("i256", (32, 32), (32, 8)),
        ("fp128", (16, 16), (16, 16)),
        ("ptr addrspace(3) align 64", (8, 8), (4, 4)),
        ("ptr addrspace(6)", (4, 4), (4, 4)),
        ("<3 x i8>", (4, 4), (4, 4)),
        ("<3 x double>", (32, 32), (32, 32)),
        ("<4 x i1>", (1, 1), (1, 1)),
        ("<32 x double>", (256, 128), (256, 256)),
        ("<{ i8, i32 }>", (5, 1), (5, 1)),
        ("{ i8, i128 }", (32, 16), (24, 8)),
        ("ptr byref({ i64, i8 }) align 1", (8, 8), (16, 1)),
    ] {
        for (triple, (size, align)) in [(NVPTX, nvptx), (AMDGPU, amdgpu)] {
            let kernel = kernel(triple, ty);
            assert_eq!(
                (kernel.args()[0].size(), kernel.args()[0].align()),
                (Some(size), Some(align)),
                "{ty} on {triple}"
            );
        }
    }
}

#[test]
fn the_cases_have_their_right_results() {
    for kernel in kernels(case("overaligned-struct.ll")) {
        assert_eq!(places(&kernel)[1], (Some(16), Some(16)), "{}", kernel.name());
    }
    assert_eq!(
        places(&kernels(case("i128-alignment.ll"))[0])[1..],
        [(Some(8), Some(16)), (Some(24), Some(24))]
    );
    assert_eq!(
        names(&kernels(case("two-kernel-markers.ll"))),
        ["by_cc", "by_number", "by_note", "by_both"]
    );
    assert_eq!(names(&kernels(case("annotation-shapes.ll"))), ["second_pair"]);
    let old = &kernels(case("before-llvm-3.6.ll"))[0];
    assert_eq!(
        (old.args()[0].passing(), places(old)),
        (Passing::Byval, vec![(Some(0), Some(8)), (Some(8), Some(8))])
    );
}

#[test]
fn where_the_block_starts_and_whether_there_is_one() {
    assert_eq!(places(&kernel("amdgcn--", "i8, i64")), [(Some(36), Some(1)), (Some(44), Some(8))]);
    let spir = kernel("spir", "ptr addrspace(1), target(\"spirv.Sampler\")");
    assert_eq!((places(&spir), spir.block_size()), (vec![(None, Some(4)); 2], None));
    assert_eq!(kernel(NVPTX, "i64, i8").block_size(), Some(9));
}

#[test]
fn nvptx_offsets_are_unknown_from_an_overaligned_argument_on() {
    let kernel = kernel(NVPTX, "i8, ptr byval(i32) align 32, i8");
    assert_eq!(
        (places(&kernel), kernel.block_size()),
        (vec![(Some(0), Some(1)), (None, Some(4)), (None, Some(1))], None)
    );
}

#[test]
fn nvptx_aligns_the_aggregates_of_a_local_kernel_whose_address_is_not_taken() {
    let align = |rest: &str| {
        kernels(format!("define internal ptx_kernel void @k({{ i8 }} %s) {{ ret void }} {rest}"))[0]
            .args()[0]
            .align()
    };
    assert_eq!(align("@llvm.used = appending global [1 x ptr] [ptr @k]"), Some(16));
    assert_eq!(align("@table = global ptr @k"), Some(1));
}

#[test]
fn fields_nest() {
    let kernel = kernel(NVPTX, "ptr byval({ i8, [2 x { i16, double }] })");
    let array = &kernel.args()[0].value_type().fields()[1];
    let inner = &array.value_type().element().unwrap().fields()[1];
    assert_eq!(
        (array.offset(), array.value_type().count(), inner.offset(), inner.value_type().kind()),
        (8, Some(2), 8, TypeKind::Double)
    );
}

#[test]
fn the_target_is_assumed_from_the_mark_and_says_so() {
    let source = producer("mlir22-rocdl.ll");
    let target = kernels(&source)[0].target().clone();
    assert!(target.assumed() && target.triple().unwrap() == AMDGPU);
    let given = llgraft::list(&source, &Options::new().target(AMDGPU)).unwrap();
    assert!(!given.kernels()[0].target().assumed());
    assert_eq!(kernel("x86_64", "i64").target().datalayout(), LayoutSource::Default);
}

#[test]
fn a_datalayout_warns_only_where_it_gives_another_answer() {
    let list = |parameter: &str| {
        let source = format!(
            "target datalayout = \"e-i64:64\" target triple = \"{NVPTX}\" define ptx_kernel void @k({parameter}) {{ ret void }}"
        );
        let listing = llgraft::list(source.as_bytes(), &Options::new()).unwrap();
        (listing.kernels()[0].args()[0].size(), codes(listing.warnings()))
    };
    assert_eq!(list("{ i8, i128 }"), (Some(32), vec!["datalayout-mismatch"]));
    assert_eq!(list("{ i8, i64 }"), (Some(16), vec![]));
}

#[test]
fn a_type_with_no_size_is_unknown_with_a_warning() {
    for definition in
        ["{ i8, %t }", "opaque", "[4611686018427387904 x i64]", "<vscale x 2 x i8>", "{ q8 }"]
    {
        let source = format!(
            "%t = type {definition} define ptx_kernel void @k(i8, ptr byval(%t), i8) {{ ret void }}"
        );
        let listing = llgraft::list(source.as_bytes(), &Options::new()).unwrap();
        assert_eq!(
            places(&listing.kernels()[0]),
            [(Some(0), Some(1)), (None, None), (None, Some(1))],
            "{definition}"
        );
        assert_eq!(codes(listing.warnings()), ["unknown-layout"]);
    }
}

#[test]
fn launch_bounds_read_the_same_in_every_spelling() {
    let bounds = |tail: &str, rest: &str| {
        kernels(format!("define ptx_kernel void @k() {tail} {{ ret void }} {rest}"))[0]
            .launch_bounds()
            .clone()
    };
    let annotated =
        |pairs: &str| bounds("", &format!("!nvvm.annotations = !{{!0}} !0 = !{{ptr @k, {pairs}}}"));
    let old = annotated(
        r#"!"maxntidx", i32 64, !"maxntidz", i32 2, !"cluster_dim_z", i32 4, !"minctasm", i32 3, !"maxnreg", i32 32, !"maxclusterrank", i32 8"#,
    );
    let attributes = r#""nvvm.maxntid"="64,1,2" "nvvm.cluster_dim"="1,1,4" "nvvm.minctasm"="3" "nvvm.maxnreg"="32" "nvvm.maxclusterrank"="8""#;
    assert_eq!(old, bounds("#0", &format!("attributes #0 = {{ {attributes} }}")));
    assert_eq!(
        (old.max_threads(), old.max_dims(), old.cluster_dims()),
        (Some(128), Some([64, 1, 2]), Some([1, 1, 4]))
    );
    assert_eq!(
        (old.min_blocks(), old.max_registers(), old.max_cluster_rank()),
        (Some(3), Some(32), Some(8))
    );
    assert_eq!(
        annotated(r#"!"reqntidy", i32 8"#),
        bounds("!reqd_work_group_size !0", "!0 = !{i32 1, i32 8, i32 1}")
    );
    let flat = bounds(r#""amdgpu-flat-work-group-size"="32,128""#, "");
    assert_eq!((flat.min_threads(), flat.max_threads()), (Some(32), old.max_threads()));
}

#[test]
#[cfg(feature = "demangle")]
fn cxx_and_rust_names_are_demangled() {
    let demangled = |name: &str| {
        kernels(format!("define ptx_kernel void @{name}() {{ ret void }}"))[0]
            .demangled()
            .map(ToString::to_string)
    };
    assert_eq!(demangled("_Z4fillIfLi2EEvPT_S0_").unwrap(), "void fill<float, 2>(float*, float)");
    assert_eq!(demangled("_RNvCscATrX6181B6_6rust_k7mangled").unwrap(), "rust_k::mangled");
    assert_eq!(demangled("_ZN6rust_k7mangled17h0123456789abcdefE").unwrap(), "rust_k::mangled");
    assert_eq!((demangled("f"), demangled("_Zgarbage")), (None, None));
}
