//! Facts and rewrites that release 0.1 got wrong. The figures are those of llc 22 and clang 23.

use crate::common::*;
use llgraft::{Argument, Kernel, Language, Listing, Options};

fn listing(source: impl AsRef<[u8]>) -> Listing {
    llgraft::analyze(source.as_ref(), &Options::new()).unwrap()
}

fn offsets(args: &[Argument]) -> Vec<Option<u64>> {
    args.iter().map(Argument::offset).collect()
}

#[test]
fn short_pointers_follow_the_modules_datalayout() {
    let listing = listing(fault("short-ptr.ll"));
    assert_eq!(offsets(listing.kernels()[0].args()), [0, 4, 8].map(Some));
    assert!(listing.warnings().is_empty());
}

#[test]
fn hidden_arguments_are_no_part_of_the_block() {
    let source = fault("hidden-arguments.ll");
    let kernel = &kernels(&source)[0];
    assert_eq!((offsets(kernel.args()), kernel.block_size()), (vec![Some(0), Some(8)], Some(12)));
    assert_eq!(offsets(kernel.hidden_args()), [16, 20].map(Some));
    assert!(!llgraft::bindings(&kernels(&source), Language::C).contains("count_x"));
    let embedded = &llgraft::decode(&inject_with(&source, &all_kinds())).unwrap()[0];
    assert_eq!(embedded.info().unwrap().args().len(), 4);
    assert_eq!(embedded.layout().unwrap().args().len(), 2);
}

#[test]
fn amdgpu_cluster_dims() {
    for (value, dims, warnings) in [
        ("2,1,3", Some([2, 1, 3]), 0),
        ("0,0,0", None, 0),
        ("1024,1024,1024", None, 0),
        ("2,2", None, 1),
    ] {
        let listing = listing(format!(
            "define amdgpu_kernel void @k() \"amdgpu-cluster-dims\"=\"{value}\" {{ ret void }}"
        ));
        let found = listing.kernels()[0].launch_bounds().cluster_dims();
        assert_eq!((found, listing.warnings().len()), (dims, warnings), "{value}");
    }
}

#[test]
fn the_first_ptx_version_depends_on_the_gpus_suffix() {
    let source = |attributes: &str| {
        format!("define ptx_kernel void @k(ptr byval(i32) %p) {attributes} {{ ret void }}")
    };
    let ptx = |kernels: &[Kernel]| kernels[0].args()[0].byval().unwrap().ptx();
    for (cpu, first) in [
        ("90", 78),
        ("90a", 80),
        ("100a", 86),
        ("100f", 88),
        ("101f", 88),
        ("120a", 87),
        ("120f", 88),
    ] {
        assert_eq!(ptx(&kernels(source(&format!("\"target-cpu\"=\"sm_{cpu}\"")))), first, "{cpu}");
    }
    let options = Options::new().sm_with_suffix(90, 'a');
    assert_eq!(ptx(llgraft::analyze(source("").as_bytes(), &options).unwrap().kernels()), 80);
}

#[test]
fn a_block_that_llvm_22_and_23_lay_out_differently_says_so() {
    let listing = |convention: &str, ty: &str| {
        listing(format!("define {convention} void @k(i8, {ty}, i8) {{ ret void }}"))
    };
    for ty in ["{}", "[0 x i64]", "{ [0 x i8] }", "b8", "b32"] {
        let nvptx = listing("ptx_kernel", ty);
        assert_eq!(codes(nvptx.warnings()), ["layout-depends-on-llvm"], "{ty}");
        assert_eq!(offsets(nvptx.kernels()[0].args()), [Some(0), None, None]);
        assert_eq!(nvptx.kernels()[0].block_size(), None);
        assert!(listing("amdgpu_kernel", ty).kernels()[0].block_size().is_some());
    }
}

#[test]
fn entry_points_of_metal_and_hlsl_are_named() {
    let metal =
        "define void @add() { ret void }\n!air.kernel = !{!0}\n!0 = !{ptr @add, !{}, !{}}\n";
    let hlsl = |triple: &str| {
        format!(
            "target triple = \"{triple}\"\ndefine void @add() #0 {{ ret void }}\nattributes #0 = {{ \"hlsl.shader\"=\"compute\" }}\n"
        )
    };
    for (source, language) in [
        (metal.into(), "Metal"),
        (hlsl("dxilv1.0-pc-shadermodel6.0-compute"), "HLSL"),
        (hlsl("spirv1.6-unknown-vulkan1.3-compute"), "HLSL"),
    ] {
        let rewrite = llgraft::inject(source.as_bytes(), &Options::new()).unwrap();
        assert_eq!(codes(rewrite.warnings()), ["unsupported-entry-point"]);
        assert!(rewrite.warnings()[0].message().contains(language) && !rewrite.is_changed());
    }
}

#[test]
fn genx_kinds_and_descriptors_come_from_types() {
    let image = |numbers: &str| format!("target(\"spirv.Image\", void, {numbers})");
    for (parameter, kind, descriptor) in [
        ("target(\"spirv.BufferSurfaceINTEL\", 0)".into(), 2, "buffer_t read_only"),
        (image("0, 0, 0, 0, 0, 0, 2"), 2, "image1d_t read_write"),
        (image("5, 0, 0, 0, 0, 0, 1"), 2, "image1d_buffer_t write_only"),
        (image("1, 0, 1, 0, 0, 0, 1"), 2, "image2d_array_t write_only"),
        (image("2, 0, 0, 0, 0, 0, 0"), 2, "image3d_t read_only"),
        (
            image("1, 0, 0, 0, 0, 0, 0") + " \"VCMediaBlockIO\"",
            2,
            "image2d_media_block_t read_only",
        ),
        ("target(\"spirv.Sampler\")".into(), 1, "sampler_t"),
        ("%opencl.image2d_wo_t addrspace(1)*".into(), 2, "image2d_t write_only"),
        ("%spirv.Image._void_0_0_1_0_0_0_0 addrspace(1)*".into(), 2, "image1d_array_t read_only"),
        ("ptr addrspace(1)".into(), 0, "svmptr_t"),
        ("ptr addrspace(1) \"VCArgumentKind\"=\"96\"".into(), 96, ""),
        ("<4 x i32>".into(), 0, ""),
    ] {
        let found = kernels(format!(
            "%opencl.image2d_wo_t = type opaque\n%spirv.Image._void_0_0_1_0_0_0_0 = type opaque\n\
            define spir_kernel void @k({parameter}) \"VCFunction\" {{ ret void }}"
        ));
        let arg = &found[0].genx().unwrap().args()[0];
        assert_eq!((arg.kind(), &*arg.type_descriptor().to_string()), (Some(kind), descriptor));
    }
}

#[test]
fn an_offload_entry_marks_an_openmp_kernel_on_a_cpu() {
    let source = text(fault("openmp-on-cpu.ll"));
    for section in ["llvm_offload_entries", "omp_offloading_entries", "llvm_offload_entries$OE"] {
        let found = kernels(source.replace("llvm_offload_entries", section));
        assert_eq!(names(&found), ["__omp_offloading_1_2abc_step_l712"]);
        assert_eq!(found[0].marks(), [llgraft::Mark::OffloadEntry]);
    }
    assert!(text(inject(&source)).contains("l712_kernel_info = weak_odr constant [12 x i8]"));
    assert!(kernels(source.replace("llvm_offload_entries", "data")).is_empty());
    assert!(kernels(source.replace("@__omp_offloading_", "@__device_stub__")).is_empty());
}
