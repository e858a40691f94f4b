//! Bindings with the source's names pass each language's strictest checks.

use crate::command::Folder;
use crate::common::*;
use crate::debug_info::hostile_debug_names;
use crate::hosts::{COMPILERS, STRICT};

/// Writes `m<index>.<extension>` for each module, and returns their number.
fn write_all(folder: &Folder, language: &str, extension: &str) -> usize {
    let hostile =
        [hostile_names(), hostile_debug_names()].map(|module| (String::new(), module.into()));
    let modules = [valid_corpus(), corpus("debug"), hostile.into()].concat();
    for (index, (_, source)) in modules.iter().enumerate() {
        let flags =
            format!("--names source --lang {language} --prefix m{index}_ -o m{index}.{extension}");
        folder.write("k.ll", source).llgraft(&format!("bindings k.ll {flags}")).ok();
    }
    let together = format!(
        "llgraft bindings --names source --lang {language} '{0}/corpus/debug' '{0}/corpus/producers' k.ll",
        root().display()
    );
    folder.shell(&format!("{together} -o m{}.{extension}", modules.len())).ok();
    modules.len() + 1
}

#[test]
fn c_headers_compile_two_to_a_translation_unit() {
    let folder = Folder::new();
    let count = write_all(&folder, "c", "h");
    for index in (0..count).step_by(2) {
        let includes =
            [index, (index + 1) % count, index].map(|index| format!("#include \"m{index}.h\"\n"));
        folder.write(&format!("{index}.c"), includes.concat() + "extern int unit;\n");
    }
    // With no prefix, two modules may have a lambda each, and share a struct.
    for (name, capture) in [("a", "int"), ("b", "double")] {
        let kernel = format!(
            "struct P {{ enum {{ X }} e; int b : 2; }}; inline auto f({capture} c) {{ return [c] {{}}; }}\n__attribute__((global)) void {name}(P p, decltype(f(0)) l) {{}}"
        );
        let compile = format!(
            "clang-22 {} --cuda-device-only -g -S -emit-llvm k.hip -o k.ll",
            super::program::HIP
        );
        folder
            .write("k.hip", kernel)
            .shell(&format!("{compile}; llgraft bindings --names source --lang c k.ll -o {name}.h"))
            .ok();
    }
    folder.write("lambdas.c", "#include \"a.h\"\n#include \"b.h\"\nextern int unit;\n");
    for compiler in COMPILERS {
        folder.shell(&format!("{compiler} {STRICT} -fsyntax-only *.c")).ok();
    }
}

#[test]
fn rust_compiles_in_one_module_and_passes_clippy() {
    let folder = Folder::new();
    let includes: String = (0..write_all(&folder, "rust", "rs"))
        .map(|index| format!("include!(\"m{index}.rs\");\n"))
        .collect();
    folder.write("lib.rs", format!("//! Bindings.\n#![no_std]\n#![forbid(unsafe_code)]\n#![deny(warnings, missing_docs, missing_debug_implementations)]\n{includes}"));
    folder.shell("clippy-driver --edition 2021 --crate-type lib --emit metadata lib.rs").ok();
}

#[test]
fn python_imports_and_passes_its_linter_and_type_checker() {
    let folder = Folder::new();
    let imports: String =
        (0..write_all(&folder, "python", "py")).map(|index| format!("import m{index}\n")).collect();
    folder
        .write("imports", imports)
        .shell("python3 -B -W error imports; ruff check -q --no-cache .; mypy --strict *.py")
        .ok();
}

#[test]
fn python_refuses_a_misspelt_member() {
    let folder = Folder::new();
    let module = root().join("corpus/debug/gemm.ll");
    folder.shell(&format!("llgraft bindings --lang python '{}' -o b.py", module.display())).ok();
    let set = |member: &str| {
        let script = format!("import b; b.sim_gemm_float_16_params().p.ep.{member} = True");
        folder.write("host.py", script).shell("python3 -B host.py")
    };
    set("hasBias").ok();
    assert!(set("has_bias").exits(1).err.contains("AttributeError"));
}

#[test]
fn the_cmake_example_refuses_a_block_of_the_same_size_and_another_layout() {
    let (folder, example) = (Folder::new(), root().join("examples/cmake"));
    let module = std::fs::read_to_string(example.join("kernels.ll")).unwrap();
    let swapped = module.replace("i32 %n, float %a", "float %a, i32 %n");
    // The payload as a driver would return it: the bytes of the compiled global.
    let check = "#define main example\n#include \"host.c\"\n#undef main\nextern const char saxpy_kernel_abi_hash[];\nint main(void) { return !module_matches(saxpy_kernel_abi_hash, 8); }\n";
    folder
        .write("check.c", check)
        .write("k.ll", &module)
        .llgraft("bindings --lang c --abi-hash k.ll -o saxpy.h")
        .ok();
    for (module, status) in [(module, 0), (swapped, 1)] {
        let global = "llgraft inject --emit abi-hash k.ll | grep ^@saxpy_kernel_abi_hash | sed 's/addrspace(1)//' > hash.ll";
        let build = format!(
            "clang-22 -w -I. -I'{0}' -I'{0}/../../include' check.c hash.ll -o check",
            example.display()
        );
        folder.write("k.ll", module).shell(&format!("{global}; {build}")).ok();
        folder.shell("./check").exits(status);
    }
}
