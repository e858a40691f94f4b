//! One module for each kernel, and skeletons.

use crate::common::*;
use llgraft::{Options, Skeleton, Splitter};

fn extract(source: &[u8], kernel: &str) -> String {
    text(Splitter::new(source, &Options::new()).unwrap().extract(kernel).unwrap())
}

#[test]
fn a_module_keeps_what_its_kernel_reaches() {
    let source = case("reachability.ll");
    insta::assert_snapshot!(
        ["wide", "deep"].map(|kernel| extract(&source, kernel)).join("\n; ----\n\n")
    );
}

#[test]
fn a_kernel_keeps_its_facts_and_its_globals() {
    for (name, source) in valid_corpus().into_iter().filter(|file| file.0 != "name-taken.ll") {
        let source = inject_with(source, &all_kinds());
        let splitter = Splitter::new(&source, &Options::new()).unwrap();
        for whole in kernels(&source) {
            let part = splitter.extract(whole.name()).unwrap();
            let alone =
                kernels(&part).into_iter().find(|kernel| kernel.name() == whole.name()).unwrap();
            assert_eq!(format!("{:?}", alone.memory()), format!("{:?}", whole.memory()), "{name}");
            let payloads = |module: &[u8]| {
                llgraft::decode(module)
                    .unwrap()
                    .into_iter()
                    .find(|found| found.name() == whole.symbol())
            };
            assert_eq!(payloads(&part), payloads(&source), "{name}");
            assert!(
                text(&part)
                    .contains(&format!("@_cl_kernel_num = constant i32 {},", kernels(&part).len())),
                "{name}"
            );
        }
    }
}

#[test]
fn constructors_and_associated_symbols_stay() {
    let source = b"@g = global i8 0, !associated !0\n@h = global i8 0\n@other = global i8 0\n!0 = !{ptr @h}\ndefine void @init() { ret void }\n\
        @llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 1, ptr @init, ptr null }]\n\
        define ptx_kernel void @k() { store i8 1, ptr @g ret void }\n";
    assert_eq!(extract(source, "k"), text(source).replace("@other = global i8 0\n", ""));
}

#[test]
fn what_is_missing_is_an_error() {
    let splitter = Splitter::new(
        b"define ptx_kernel void @k() { call void @gone() ret void } define void @f() { ret void }",
        &Options::new(),
    )
    .unwrap();
    assert_eq!(
        ["k", "f"].map(|name| splitter.extract(name).unwrap_err().code()),
        ["undefined", "no-such-function"]
    );
}

#[test]
fn a_skeleton_is_pollys() {
    let expected = "; ModuleID = 'kernel_0'\nsource_filename = \"kernel_0\"\n\
        target datalayout = \"e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64\"\ntarget triple = \"nvptx64-nvidia-cuda\"\n\n\
        define ptx_kernel void @kernel_0(i8* %MemRef_A, i8* %MemRef_B) {\nentry:\n  ret void\n}\n";
    assert_eq!(
        Skeleton::new("kernel_0")
            .array("MemRef_A")
            .array("MemRef_B")
            .typed_pointers(true)
            .build()
            .unwrap(),
        expected
    );
}

#[test]
fn a_skeleton_takes_any_name_that_ir_can_hold() {
    let kernel = kernels(
        Skeleton::new("a\n\"b")
            .array("entry")
            .array("0")
            .target("amdgcn-amd-amdhsa")
            .build()
            .unwrap(),
    )
    .remove(0);
    assert!(
        kernel.name() == "a\n\"b"
            && kernel.args()[1].name().unwrap() == "0"
            && kernel.args()[1].value_type().address_space() == Some(1)
    );
    for wrong in [
        Skeleton::new(""),
        Skeleton::new("k").array("A").array("A"),
        Skeleton::new("k").target("x86_64"),
    ] {
        assert!(wrong.build().is_err(), "{wrong:?}");
    }
}
