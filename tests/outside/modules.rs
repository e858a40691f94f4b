//! LLVM accepts every module that llgraft writes.

use crate::command::Folder;
use crate::common::testing::seeded;
use crate::common::*;
use crate::llvm_for;
use llgraft::{GenxEdit, GenxPiece, Options, Skeleton, Splitter};
use proptest::prelude::*;
use std::collections::BTreeSet;

#[track_caller]
fn assemble(version: u32, module: &[u8]) {
    let output =
        Folder::new().write("m.ll", module).shell(&format!("llvm-as-{version} m.ll -o /dev/null"));
    assert_eq!(output.code, Some(0), "LLVM {version}: {}\n{}", output.err, text(module));
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn generated_modules_and_our_output_assemble(module in llgraft::strategies::module()) {
        let injected = inject_with(module.text(), &all_kinds());
        let splitter = Splitter::new(&injected, &Options::new()).unwrap();
        let part = splitter.kernels().next().map(|kernel| splitter.extract(kernel).unwrap());
        for text in [module.text(), &injected].into_iter().chain(part.as_deref()) {
            assemble(22, text);
            if !module.opaque_pointers() {
                assemble(14, text);
            }
        }
    }
}

fn definitions(module: &str) -> BTreeSet<String> {
    // `globaldce` spares a variable that the host may set, whether or not anything reaches it.
    let defines = |line: &&str| {
        line.starts_with("define")
            || line.starts_with('@')
                && !line.contains(" external ")
                && !line.contains("externally_initialized")
    };
    let names = module.lines().filter(defines).map(|line| {
        line.split_once('@').unwrap().1.split([' ', '(']).next().unwrap().replace('"', "")
    });
    names.filter(|name| !name.starts_with("llvm.") && !name.ends_with("_exec_mode")).collect()
}

#[test]
fn split_keeps_what_globaldce_keeps() {
    for (name, source) in crate::readable_producers() {
        let (folder, splitter) = (Folder::new(), Splitter::new(&source, &Options::new()).unwrap());
        let unlisted: String = text(&source)
            .split_inclusive('\n')
            .filter(|line| !(line.starts_with('@') && line.contains(" appending ")))
            .collect();
        folder.write("k.ll", unlisted);
        for kernel in splitter.kernels() {
            let part = splitter.extract(&kernel).unwrap();
            assemble(llvm_for(&name), &part);
            let kept = folder.shell(&format!("opt-22 -S -disable-verify -mtriple=nvptx64 -passes=internalize,globaldce -internalize-public-api-list={kernel} k.ll")).ok().out;
            // It drops a kernel that is internal to begin with.
            if kept.contains(&format!("@{kernel}(")) {
                assert_eq!(definitions(&text(part)), definitions(&kept), "{name} {kernel}");
            }
        }
    }
}

#[test]
fn numbered_globals_stay_valid_for_old_llvm() {
    let source = case("reachability.ll");
    let splitter = Splitter::new(&source, &Options::new()).unwrap();
    splitter.kernels().for_each(|kernel| assemble(14, &splitter.extract(kernel).unwrap()));
}

#[test]
fn skeletons_compile() {
    for triple in [
        "nvptx64-nvidia-cuda",
        "nvptx-nvidia-cuda",
        "amdgcn-amd-amdhsa",
        "spir",
        "spir64",
        "spirv64",
    ] {
        for (version, is_typed) in [(14, true), (22, true), (22, false)] {
            let module = Skeleton::new("kernel_0")
                .array("A")
                .array("entry")
                .target(triple)
                .typed_pointers(is_typed)
                .build()
                .unwrap();
            assemble(version, module.as_bytes());
            if !triple.starts_with("spir") {
                assert!(
                    Folder::new()
                        .write("k.ll", module)
                        .shell(&format!("llc-{version} k.ll -o -"))
                        .ok()
                        .out
                        .contains("kernel_0")
                );
            }
        }
    }
}

#[test]
fn each_genx_edit_assembles() {
    let typed = case("genx-linearized.ll");
    let opaque =
        Folder::new().write("k.ll", &typed).shell("llvm-as-22 < k.ll | llvm-dis-22").ok().bytes;
    let pieces = [GenxPiece::new(1, 0)];
    let edits = [
        GenxEdit::CreateInternalNode,
        GenxEdit::Kinds(&[112, 104]),
        GenxEdit::Offsets(&[-1, 64]),
        GenxEdit::Indexes(&[0, 0]),
        GenxEdit::OffsetsInArgs(&[0, 4]),
        GenxEdit::BindingTableIndexes(&[255, -1]),
        GenxEdit::Linearization(&[(0, &pieces)]),
        GenxEdit::Function(b"spare"),
    ];
    for (version, source) in [(14, typed), (22, opaque)] {
        let mut all = source.clone();
        for edit in edits {
            assemble(version, &llgraft::edit_genx(&source, "fill", edit).unwrap().to_vec());
            all = llgraft::edit_genx(&all, "fill", edit).unwrap().to_vec();
        }
        assemble(version, &all);
    }
}

#[test]
fn a_file_that_went_through_opt_needs_nothing() {
    for name in ["cuda-O2-clang19.ll", "opencl-x86_64-clang14.ll"] {
        let folder = Folder::new();
        folder.write("k.ll", inject_with(producer(name), &all_kinds()));
        folder.shell(&format!("opt-{} -S k.ll | llgraft inject --emit info,layout,cl-tables --check --deny-warnings -", llvm_for(name))).ok();
    }
}
