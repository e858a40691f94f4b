//! The recipes of `examples/offload/README.md`, and `decode` on what the offload tools write.

use crate::command::Folder;
use crate::common::*;

fn recipe(heading: &str) -> String {
    let page = std::fs::read_to_string(root().join("examples/offload/README.md")).unwrap();
    let block = page.split_once(heading).unwrap().1.split_once("```sh\n").unwrap().1;
    block.split_once("```").unwrap().0.into()
}

/// Each kernel as `target/name`.
fn found(folder: &Folder, file: &str) -> Vec<String> {
    let report = folder.llgraft(&format!("decode --json --deny-warnings {file}")).ok().json();
    let file = &report["files"][0];
    let line = |kernel: &serde_json::Value| {
        let image = &file["images"][kernel["image"].as_u64().unwrap() as usize];
        format!("{}/{}", image["target"].as_str().unwrap_or(""), kernel["name"].as_str().unwrap())
    };
    file["kernels"].as_array().unwrap().iter().map(line).collect()
}

fn hip_library() -> Folder {
    let folder = Folder::new();
    folder.write("kernels.hip", fault("bundle.hip")).shell(&recipe("## From HIP source")).ok();
    folder
}

#[test]
fn a_hip_library_has_both_images_however_it_is_packed() {
    let folder = hip_library();
    let both = ["gfx90a/j", "gfx90a/k", "gfx1100/j", "gfx1100/k"]
        .map(|end| format!("hipv4-amdgcn-amd-amdhsa--{end}"));
    let script = "llvm-objcopy-22 --strip-sections libkernels.so bare.so; llvm-ar-22 rc lib.a host.o
        llvm-objcopy-22 --prefix-symbols=second_ host.o second.o; ld.lld-22 -shared host.o second.o -o twice.so";
    folder.shell(script).ok();
    for file in ["libkernels.so", "kernels.hipfb", "host.o", "bare.so", "lib.a"] {
        assert_eq!(found(&folder, file), both, "{file}");
    }
    assert_eq!(found(&folder, "twice.so"), [both.clone(), both.clone()].concat());

    let recipe = recipe("## From HIP source");
    for variant in [
        recipe.replace("--compress", ""),
        format!("export COMPRESSED_BUNDLE_FORMAT_VERSION=2\n{recipe}"),
    ] {
        folder.shell(&variant).ok();
        assert_eq!(found(&folder, "libkernels.so"), both);
    }
    let windows = "clang-22 --target=x86_64-pc-windows-msvc -c -x assembler - -o host.obj <<< '.data; .incbin \"kernels.hipfb\"'";
    folder.shell(windows).ok();
    assert_eq!(found(&folder, "host.obj"), both);
}

#[test]
fn an_openmp_executable_has_its_image() {
    let folder = Folder::new();
    let source = [producer("src/omp.c"), b"int main(void) { return 0; }\n".to_vec()].concat();
    folder.write("app.c", source).shell(&recipe("## From OpenMP source")).ok();
    let kernels = found(&folder, "app");
    assert_eq!(kernels.len(), 2);
    let start = "openmp-amdgcn-amd-amdhsa--gfx90a/__omp_offloading_";
    assert!(kernels.iter().all(|kernel| kernel.starts_with(start)), "{kernels:?}");
    let unlinked = folder.llgraft("decode --deny-warnings host.o").exits(1);
    assert!(unlinked.err.contains("LLVM bitcode") && unlinked.out.contains("gfx90a"));
}

#[test]
fn each_module_of_a_bundle_assembles() {
    let folder = Folder::new();
    folder.write("k.hip", fault("bundle.hip"));
    for flags in ["", "--cuda-device-only --gpu-bundle-output"] {
        let script = format!(
            "clang-22 -x hip --offload-arch=gfx90a -nogpuinc -nogpulib -S -emit-llvm {flags} k.hip -o k.ll
            llgraft inject k.ll -o out.ll; llgraft strip out.ll | cmp - k.ll
            for target in $(clang-offload-bundler-22 --list --type=ll --input=out.ll); do
              clang-offload-bundler-22 --unbundle --type=ll --targets=$target --input=out.ll --output=part.ll
              opt-22 -S part.ll
            done | grep -c '^@[jk]_kernel_info'"
        );
        assert_eq!(folder.shell(&script).ok().out, "2\n");
    }
}

#[test]
fn payloads_are_found_in_either_symbol_table_and_in_included_code_objects() {
    let folder = hip_library();
    let script = "llvm-objcopy-22 --strip-symbol=k_kernel_info --strip-symbol=k_kernel_layout gfx90a.hsaco partial
        ld.lld-22 -shared --hash-style=gnu gfx90a.o -o gnu; llvm-objcopy-22 --strip-sections gnu
        ld.lld-22 -shared --hash-style=sysv gfx90a.o -o sysv; llvm-objcopy-22 --strip-sections sysv
        clang-22 -c -x assembler - -o included <<< '.section .rodata; .byte 1; .incbin \"gfx90a.hsaco\"'";
    folder.shell(script).ok();
    let payloads = |file| llgraft::decode(&folder.read(file)).unwrap();
    assert_eq!(payloads("gfx90a.hsaco").len(), 2);
    for file in ["partial", "gnu", "sysv", "included"] {
        assert_eq!(payloads(file), payloads("gfx90a.hsaco"), "{file}");
    }
}

#[test]
fn openmp_kernels_for_a_cpu_are_found_and_a_payload_survives_opt() {
    let folder = Folder::new();
    let script = "clang-22 -fopenmp -fopenmp-targets=x86_64-pc-linux-gnu --offload-device-only -S -emit-llvm omp.c -o cpu.ll
        llgraft inject cpu.ll | opt-22 -S -o after.ll
        llgraft inject --format text --deny-warnings after.ll | opt-22 -S | grep -c '_kernel_info = .*c\"ptr'";
    assert_eq!(folder.write("omp.c", producer("src/omp.c")).shell(script).ok().out, "2\n");
}
