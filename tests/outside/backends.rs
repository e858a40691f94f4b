//! Through `opt`, `llc`, `ptxas` and `ld.lld`, and back.

use crate::command::Folder;
use crate::common::*;
use crate::{listed, llvm_for};
use llgraft::{Kernel, Lowering, Options};

/// The backend's flags for a producer file, unless it has no GPU backend.
fn llc_flags(kernel: &Kernel) -> Option<String> {
    let triple = kernel.target().triple()?.to_string();
    let cpu =
        if triple.starts_with("nvptx") { "-mcpu=sm_80 -mattr=+ptx70" } else { "-mcpu=gfx90a" };
    kernel.target().has_parameter_block().then(|| format!("-mtriple={triple} {cpu}"))
}

/// Size and alignment, from lines such as `.param .align 8 .b8 k_param_1[32]` and `.param .u64 .ptr .align 4 k_param_0`.
fn ptx_parameters(ptx: &str, kernel: &str) -> Vec<(u64, u64)> {
    let list = ptx.split(&format!(".entry {kernel}(")).nth(1).unwrap().split(')').next().unwrap();
    let parameter = |line: &str| {
        let words: Vec<_> =
            line.split([' ', '\t', '[', ']']).filter(|word| !word.is_empty()).collect();
        match words[..] {
            [".param", ".align", align, ".b8", _, size, ..] => {
                Some((size.parse().unwrap(), align.parse().unwrap()))
            }
            [".param", ty, ..] => ty[2..].parse::<u64>().ok().map(|bits| (bits / 8, bits / 8)),
            _ => None,
        }
    };
    list.lines().filter_map(parameter).collect()
}

/// One kernel's entry in `.amdgpu_metadata`.
fn amdgpu_notes<'a>(assembly: &'a str, kernel: &str) -> &'a str {
    let entries = assembly.split("amdhsa.kernels:").nth(1).unwrap().split("\n  - ");
    entries.into_iter().find(|entry| entry.contains(&format!(" {kernel}.kd"))).unwrap()
}

fn number(notes: &str, key: &str) -> u64 {
    notes.split(key).nth(1).unwrap().split_whitespace().next().unwrap().parse().unwrap()
}

#[test]
fn sizes_offsets_and_shared_memory_equal_the_backends() {
    let (mut files, mut arguments) = (0, 0);
    for (name, source) in crate::readable_producers() {
        let (folder, kernels) = (Folder::new(), kernels(&source));
        let Some(flags) = llc_flags(&kernels[0]) else { continue };
        let compiled = folder
            .write("k.ll", &source)
            .shell(&format!("llc-{} {flags} k.ll -o -", llvm_for(&name)));
        if compiled.code != Some(0) {
            assert!(NOT_COMPILED.contains(&&*name), "{name}: {}", compiled.err);
            continue;
        }
        for kernel in &kernels {
            let symbol = kernel.symbol().to_string();
            if flags.contains("nvptx") {
                let ours: Vec<_> = kernel
                    .args()
                    .iter()
                    .map(|arg| (arg.size().unwrap(), arg.align().unwrap()))
                    .collect();
                assert_eq!(ours, ptx_parameters(&compiled.out, &symbol), "{name} {symbol}");
            } else {
                let notes = amdgpu_notes(&compiled.out, &symbol);
                let explicit = notes
                    .split("\n      - ")
                    .filter(|arg| arg.contains(".offset:") && !arg.contains("hidden_"));
                let theirs: Vec<_> = explicit
                    .map(|arg| (Some(number(arg, ".offset:")), Some(number(arg, ".size:"))))
                    .collect();
                assert_eq!(
                    kernel.args().iter().map(|arg| (arg.offset(), arg.size())).collect::<Vec<_>>(),
                    theirs,
                    "{name} {symbol}"
                );
                assert_eq!(
                    kernel.memory().unwrap().shared(),
                    Some(number(notes, ".group_segment_fixed_size:")),
                    "{name} {symbol}"
                );
            }
            arguments += kernel.args().len();
        }
        files += 1;
    }
    println!("{files} files, {arguments} arguments");
    assert!(files > 40);
}

/// Its triple is newer than LLVM 22.
const NOT_COMPILED: [&str; 1] = ["triton-hip.ll"];

#[test]
fn the_globals_survive_o2_into_ptx_and_objects() {
    for (name, source) in crate::readable_producers().into_iter().filter(|file| {
        file.0.starts_with("cuda") || file.0.starts_with("hip") && !file.0.contains("spirv")
    }) {
        let (folder, llvm) = (Folder::new(), llvm_for(&name));
        let output =
            if name.starts_with("hip") { "-mcpu=gfx90a -filetype=obj" } else { "-mcpu=sm_70" };
        folder.write("k.ll", &source).shell(&format!("llgraft inject --emit info,layout k.ll -o in.ll; opt-{llvm} -O2 in.ll | llc-{llvm} {output} -o out")).ok();
        let [mut built, mut injected] =
            ["out", "in.ll"].map(|file| llgraft::decode(&folder.read(file)).unwrap());
        for kernels in [&mut built, &mut injected] {
            kernels.sort_by_key(|kernel| kernel.name().clone());
        }
        assert_eq!((built.len(), built), (kernels(&source).len(), injected), "{name}");
    }
}

fn assert_decode_says_what_list_does(folder: &Folder, binary: &str) {
    let decoded = folder.llgraft(&format!("decode --json {binary}")).ok().json();
    let (decoded, listed) =
        (decoded["files"][0]["kernels"].as_array().unwrap(), listed(folder, "k.ll"));
    assert!(
        decoded.len() == listed.len()
            && listed.iter().any(|kernel| kernel["args"].as_array().unwrap().is_empty())
    );
    for kernel in listed {
        let found = decoded.iter().find(|found| found["name"] == kernel["symbol"]).unwrap();
        let facts = |of: &serde_json::Value| {
            let args = of["args"].as_array().unwrap().iter().map(|arg| {
                [
                    "name",
                    "kind",
                    "passing",
                    "offset",
                    "size",
                    "align",
                    "readonly",
                    "noalias",
                    "grid_constant",
                ]
                .map(|key| arg[key].clone())
            });
            (of["block_size"].clone(), of["launch_bounds"].clone(), args.collect::<Vec<_>>())
        };
        assert_eq!(facts(&found["layout"]), facts(&kernel));
        assert_eq!(
            found["info"]["args"].as_array().unwrap().len(),
            kernel["args"].as_array().unwrap().len()
        );
    }
}

fn clang(folder: &Folder, flags: &str) {
    let source = root().join("corpus/producers/src/kernels.cu");
    folder.shell(&format!("clang-22 -w {flags} --cuda-device-only -nogpuinc -nogpulib -O2 -S -emit-llvm '{}' -o k.ll", source.display())).ok();
}

#[test]
fn from_cuda_source_to_a_cubin() {
    let folder = Folder::new();
    clang(&folder, "-x cuda --cuda-gpu-arch=sm_70 --cuda-feature=+ptx77");
    for format in ["binary", "text"] {
        folder.shell(&format!("llgraft inject --emit info,layout --format {format} k.ll | llc-22 -mcpu=sm_70 -mattr=+ptx77 -o k.ptx; ptxas -arch=sm_70 -c k.ptx -o k.cubin")).ok();
        ["k.ptx", "k.cubin"]
            .into_iter()
            .for_each(|file| assert_decode_says_what_list_does(&folder, file));
    }
}

#[test]
fn from_hip_source_to_a_code_object() {
    let folder = Folder::new();
    clang(&folder, "-x hip --offload-arch=gfx90a");
    let other = "target triple = \"amdgcn-amd-amdhsa\" define protected amdgpu_kernel void @declared_only(ptr) { ret void }";
    folder.write("other.ll", other).shell("llc-22 -mcpu=gfx90a -filetype=obj other.ll").ok();
    folder.shell("llgraft inject --emit info,layout k.ll | llc-22 -mcpu=gfx90a -filetype=obj -o k.o; ld.lld-22 -shared k.o other.o -o k.hsaco").ok();
    ["k.o", "k.hsaco"]
        .into_iter()
        .for_each(|file| assert_decode_says_what_list_does(&folder, file));
    let object = folder.read("k.hsaco");
    (0..object.len())
        .step_by(97)
        .for_each(|cut| assert!(llgraft::decode(&object[..cut.max(4)]).is_err()));
}

#[test]
fn a_stripped_host_library_is_decoded() {
    let folder = Folder::new();
    folder.write("k.ll", producer("opencl-x86_64-clang22.ll"));
    folder.shell("llgraft inject --emit info,layout k.ll -o in.ll; clang-22 -w -shared -fPIC -s in.ll -o k.so").ok();
    assert_decode_says_what_list_does(&folder, "k.so");
}

#[test]
fn outputs_link_and_stay_exported() {
    let folder = Folder::new();
    folder
        .write("t.ll", inject(case("template-in-two-units.ll")))
        .write("i.ll", inject(case("internalized-away.ll")));
    folder
        .write("a.ll", inject(producer("mlir22-rocdl.ll")))
        .write("b.ll", inject(producer("hip-O2-clang22.ll")));
    assert!(
        folder
            .shell("cp t.ll u.ll; llvm-link-22 t.ll u.ll | opt-22 -O2 -S")
            .ok()
            .out
            .contains("_kernel_info = weak_odr")
    );
    assert!(folder.shell("llvm-link-22 -S a.ll b.ll").ok().out.contains("@pairs_kernel_info ="));
    folder.write(
        "i.ll",
        inject_with(case("internalized-away.ll"), &Options::new().keep(llgraft::Keep::Used)),
    );
    assert!(
        folder
            .shell("opt-22 -O2 -amdgpu-internalize-symbols -S i.ll")
            .ok()
            .out
            .contains("@tick_kernel_info = protected")
    );
    folder
        .write("n.ll", inject(case("names-ptx-rejects.ll")))
        .shell("llc-22 -mcpu=sm_70 n.ll -o n.ptx; ptxas -arch=sm_70 n.ptx -o /dev/null")
        .ok();
}

#[test]
fn lint_agrees_with_ptxas() {
    let kernels = [
        ("k", "[4352 x i8]"),
        ("k", "[4353 x i8]"),
        ("k", "i1, i128, i256"),
        ("k", "i24"),
        ("k", "i96"),
        ("k", "{}, i8"),
        ("a.b", ""),
        ("\"a$b\"", ""),
        ("_", ""),
        ("\"1a\"", ""),
        ("_1", ""),
    ];
    for (name, parameters) in kernels {
        let folder = Folder::new();
        folder.write("k.ll", format!("target triple = \"nvptx64-nvidia-cuda\"\ndefine ptx_kernel void @{name}({parameters}) {{ ret void }}"));
        let built =
            folder.shell("llc-22 -mcpu=sm_70 k.ll -o k.ptx; ptxas -arch=sm_70 k.ptx -o k.cubin");
        assert_ne!(built.code, Some(127), "{built:?}");
        assert_eq!(
            folder.llgraft("lint -A overaligned-parameter --cpu sm_70 k.ll").code == Some(0),
            built.code == Some(0),
            "{name}({parameters}): {built:?}"
        );
    }
}

#[test]
fn verdicts_and_global_pointers_equal_opts() {
    let chain = |length: usize| {
        (0..length)
            .map(|link| format!("%c{} = getelementptr i8, ptr %c{link}, i64 8 ", link + 1))
            .collect::<String>()
            .replace("%c0", "%s")
            + &format!("%p = load ptr, ptr %c{length} store i8 0, ptr %p")
    };
    let bodies = [
        "%p = load ptr, ptr %s store i8 0, ptr %p",
        "%i = load i64, ptr %s %p = inttoptr i64 %i to ptr store i8 0, ptr %p",
        "%i = load i64, ptr %s %p = inttoptr i64 %i to ptr store i64 %i, ptr %p",
        "%q = select i1 %c, ptr %s, ptr %o %p = load ptr, ptr %q store i8 0, ptr %p",
        "br label %b b: %q = phi ptr [ %s, %0 ] %p = load ptr, ptr %q store i8 0, ptr %p",
        "%p = load ptr addrspace(3), ptr %s call void @f(ptr %s)",
        &chain(10),
        &chain(11),
    ];
    for (body, attributes) in bodies
        .iter()
        .flat_map(|body| ["", "readonly captures(none)"].map(|attributes| (body, attributes)))
    {
        let source = format!(
            "target triple = \"nvptx64-nvidia-cuda\" declare void @f(ptr) define ptx_kernel void @k(ptr byval([99 x ptr]) {attributes} %s, ptr %o, i1 %c) {{ {body} ret void }}"
        );
        let lowered = Folder::new()
            .write("k.ll", &source)
            .shell("opt-22 -S -passes=nvptx-lower-args -mcpu=sm_70 -mattr=+ptx77 k.ll")
            .ok()
            .out;
        let verdict = if lowered.contains("alloca") {
            Lowering::LocalCopy
        } else if lowered.contains("%s.gen =") {
            Lowering::GenericPointer
        } else {
            Lowering::InPlace
        };
        let listing = llgraft::analyze(
            source.as_bytes(),
            &Options::new().gpu("sm_70".parse().unwrap()).ptx("77".parse().unwrap()),
        )
        .unwrap();
        let arg = &listing.kernels()[0].args()[0];
        assert_eq!(
            (arg.byval().unwrap().lowering(), arg.holds_global_pointers()),
            (verdict, Some(lowered.contains("to ptr addrspace(1)"))),
            "{source}\n{lowered}"
        );
    }
}
