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
fn the_syntax_of_llvm_23_is_read_down_to_the_verdicts() {
    let found = kernels(fault("llvm-23.ll"));
    let verdict = |kernel: &Kernel| kernel.args()[0].byval().unwrap().lowering().as_str();
    assert_eq!(names(&found), ["writes", "reads"]);
    assert_eq!([verdict(&found[0]), verdict(&found[1])], ["local-copy", "in-place"]);
}

#[test]
fn a_named_address_space_has_its_number() {
    let found = kernels(fault("named-address-space.ll"));
    assert_eq!(found[0].args()[0].value_type().address_space(), Some(1));
}

#[test]
fn a_kernel_is_found_after_a_string_that_touches_it() {
    assert_eq!(names(&kernels(fault("string-touches-define.ll"))), ["k"]);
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
    let options = Options::new().gpu("sm_90a".parse().unwrap());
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
fn opencl_kernels_that_clang_23_leaves_unmarked_are_named() {
    let source = b"define void @add() !kernel_arg_addr_space !{} { ret void }
        define void @__clang_ocl_kern_imp_add() !kernel_arg_addr_space !{} { ret void }";
    let rewrite = llgraft::inject(source, &Options::new()).unwrap();
    assert_eq!(codes(rewrite.warnings()), ["unmarked-kernel"]);
    let named = llgraft::inject(source, &Options::new().kernel("add")).unwrap();
    assert!(named.warnings().is_empty() && named.is_changed());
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

#[test]
fn shared_memory_across_indirect_calls_follows_each_backend() {
    assert_eq!(shared(fault("indirect-lds.ll")), [Some(0), Some(4096)]);
    let functions = "@tile = internal addrspace(3) global [16 x i32] poison\n\
        @table = global [1 x ptr] [ptr @target]\n\
        define void @target() { call void @inner() ret void }\n\
        define void @inner() { store i32 0, ptr addrspace(3) @tile ret void }\n\
        @other = internal addrspace(3) global i32 poison\n\
        define void @listed() { store i32 0, ptr addrspace(3) @other ret void }\n\
        @llvm.used = appending global [1 x ptr] [ptr @listed]\n\
        @second = global ptr @plain\n\
        define void @plain() { ret void }\n\
        declare void @elsewhere()\ndeclare void @llvm.trap()\n";
    for (body, nvptx, amdgpu) in [
        ("call void %p()", 64, 64),
        ("store ptr @plain, ptr %p", 64, 0),
        ("%f = load ptr, ptr @table", 64, 0),
        ("call void asm \"\", \"\"()", 0, 64),
        ("call void @elsewhere()", 0, 64),
        ("call void @llvm.trap() call void @plain()", 0, 0),
        ("call void @inner() call void %p()", 64, 64),
    ] {
        for (convention, bytes) in [("ptx_kernel", nvptx), ("amdgpu_kernel", amdgpu)] {
            let source = format!(
                "{functions}define void @between(ptr %p) {{ {body} ret void }}\n\
                define {convention} void @k(ptr %p) {{ call void @between(ptr %p) ret void }}"
            );
            assert_eq!(shared(source), [Some(bytes)], "{convention}: {body}");
        }
    }
}

fn shared(source: impl AsRef<[u8]>) -> Vec<Option<u64>> {
    kernels(source).iter().map(|kernel| kernel.memory().unwrap().shared()).collect()
}

#[test]
fn named_barriers_take_no_shared_memory() {
    let (source, barrier) =
        (text(fault("named-barrier.ll")), "target(\"amdgcn.named.barrier\", 0)");
    for ty in [barrier.into(), format!("[4 x {barrier}]"), format!("{{ {barrier} }}")] {
        assert_eq!(shared(source.replace(barrier, &ty)), [Some(64)], "{ty}");
    }
}

#[test]
fn a_global_that_the_users_code_names_is_not_removed() {
    let source = text(fault("user-refers-to-info.ll"));
    let error = llgraft::strip(source.as_bytes()).unwrap_err();
    assert_eq!((error.code(), error.labels()[0].line()), ("still-used", 8));
    let refusal = |source: &str| {
        llgraft::inject(source.as_bytes(), &Options::new()).err().map(|error| error.code())
    };
    assert_eq!(refusal(&source.replace("ptx_kernel ", "")), Some("still-used"));
    assert_eq!(refusal(&source.replace("nvptx64-nvidia-cuda", "x86_64")), Some("still-used"));
    assert_eq!(refusal(&source.replace(", ptr %unused", "")), None);

    let typed = text(inject("define ptx_kernel void @k(i32* %p) { ret void }\n"))
        + "@p = global [4 x i8]* @k_kernel_info\n";
    assert_eq!(refusal(&typed), None);
    assert_eq!(refusal(&typed.replace("i32* %p", "i32* %p, i8")), Some("still-used"));
}

#[test]
fn a_use_list_order_that_the_new_entry_would_spoil_is_named() {
    let source = text(fault("use-list-order.ll"));
    let warnings = |source: &str| {
        llgraft::inject(source.as_bytes(), &Options::new()).unwrap().warnings().to_vec()
    };
    let found = warnings(&source);
    assert_eq!((codes(&found), found[0].labels()[0].line()), (vec!["use-list-order"], 9));
    assert!(warnings(&source.replace("i32 0", "i32 1")).is_empty());
    assert!(warnings(&source.replace("i8*", "ptr").replace("i32*", "ptr")).is_empty());
}

#[test]
fn naming_a_device_function_warns_once_and_only_on_a_gpu() {
    let warnings = |source: &[u8], options: &Options| {
        codes(llgraft::inject(source, options).unwrap().warnings())
    };
    let source = b"define void @f() { ret void }\ndefine ptx_kernel void @k() { ret void }\n";
    let gpu = Options::new().target("nvptx64-nvidia-cuda");
    assert_eq!(warnings(source, &gpu.clone().kernel("f").kernel("k")), ["not-an-entry-point"]);
    assert!(warnings(&inject_with(source, &gpu.clone().kernel("f")), &gpu).is_empty());
    assert!(warnings(source, &Options::new().target("x86_64").kernel("f")).is_empty());
}

#[test]
fn what_is_not_a_module_is_named() {
    let module = "define void @f() {\n  ret void\n}\n";
    let dump = |prefix: &str| {
        format!("{prefix}*** IR Dump After SROAPass on f ***\n{module}").repeat(2).into_bytes()
    };
    for (source, code) in [
        (b"# RUN: llc %s\n--- |\n  define void @f() { ret void }\n...\n".to_vec(), "mir"),
        (b"\xEF\xBB\xBF---\r\nname: f\r\n".to_vec(), "mir"),
        (dump(""), "pass-dump"),
        (dump("; "), "pass-dump"),
        (b"__CLANG_OFFLOAD_BUNDLE__\x01\0".to_vec(), "binary-bundle"),
        (b"CCOB\x03\0".to_vec(), "binary-bundle"),
        (b"\x10\xFF\x10\xAD".to_vec(), "binary-bundle"),
    ] {
        assert_eq!(
            llgraft::inject(&source, &Options::new()).unwrap_err().code(),
            code,
            "{}",
            text(&source)
        );
    }
    assert!(kernels(format!("; *** IR Dump After SROAPass on [module] ***\n{module}")).is_empty());
}
