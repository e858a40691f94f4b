//! What the test programs share. Each uses a part of it.
#![allow(dead_code)]

pub mod edits;
pub mod fixable;
pub mod generated;
pub mod restructure;
#[path = "../../src/base/testing.rs"]
pub mod testing;
pub mod verdicts;

use llgraft::{Kernel, Options};
use std::fs;
use std::path::{Path, PathBuf};

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// The `.ll` files of one folder of `corpus/`, each with its name and its contents.
pub fn corpus(folder: &str) -> Vec<(String, Vec<u8>)> {
    let entries = fs::read_dir(root().join("corpus").join(folder)).unwrap();
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "ll"));
    paths.sort();
    assert!(!paths.is_empty());
    paths
        .iter()
        .map(|path| (path.file_name().unwrap().to_str().unwrap().into(), fs::read(path).unwrap()))
        .collect()
}

pub fn valid_corpus() -> Vec<(String, Vec<u8>)> {
    [corpus("cases"), corpus("producers")].concat()
}

pub fn case(name: &str) -> Vec<u8> {
    fs::read(root().join("corpus/cases").join(name)).unwrap()
}

pub fn fault(name: &str) -> Vec<u8> {
    fs::read(root().join("corpus/faults").join(name)).unwrap()
}

pub fn producer(name: &str) -> Vec<u8> {
    fs::read(root().join("corpus/producers").join(name)).unwrap()
}

pub fn debug_file(name: &str) -> Vec<u8> {
    fs::read(root().join("corpus/debug").join(name)).unwrap()
}

pub fn text(bytes: impl AsRef<[u8]>) -> String {
    String::from_utf8_lossy(bytes.as_ref()).into_owned()
}

#[track_caller]
pub fn inject_with(source: impl AsRef<[u8]>, options: &Options) -> Vec<u8> {
    llgraft::inject(source.as_ref(), options).unwrap().to_vec()
}

#[track_caller]
pub fn inject(source: impl AsRef<[u8]>) -> Vec<u8> {
    inject_with(source, &Options::new())
}

#[track_caller]
pub fn strip(source: impl AsRef<[u8]>) -> Vec<u8> {
    llgraft::strip(source.as_ref()).unwrap().to_vec()
}

#[track_caller]
pub fn kernels(source: impl AsRef<[u8]>) -> Vec<Kernel> {
    llgraft::analyze(source.as_ref(), &Options::new()).unwrap().kernels().to_vec()
}

pub fn names(kernels: &[Kernel]) -> Vec<String> {
    kernels.iter().map(|kernel| kernel.name().to_string()).collect()
}

pub fn codes(diagnostics: &[llgraft::Diagnostic]) -> Vec<&'static str> {
    diagnostics.iter().map(llgraft::Diagnostic::code).collect()
}

#[track_caller]
pub fn assert_valid(module: impl AsRef<[u8]>) {
    let verdict = llgraft::verify::Verifier::new().verify(module.as_ref()).unwrap();
    assert_eq!(verdict.errors().next().map(ToString::to_string), None, "{}", text(&module));
}

/// The versions of LLVM that take a module.
pub fn readers(module: &[u8]) -> Vec<u32> {
    let verdict = llgraft::verify::Verifier::new().with_readers(true).verify(module).unwrap();
    verdict.readers().iter().filter(|it| it.refusal().is_none()).map(|it| it.version()).collect()
}

#[track_caller]
pub fn assert_keeps_readers(before: &[u32], module: &[u8]) {
    let now = readers(module);
    assert!(before.iter().all(|it| now.contains(it)), "{before:?} {now:?}\n{}", text(module));
}

pub fn all_kinds() -> Options {
    Options::new().emit([llgraft::Emit::Info, llgraft::Emit::Layout, llgraft::Emit::ClTables])
}

/// A module whose names and types try to break generated code.
pub fn hostile_names() -> String {
    let names = [
        "class",
        "fn",
        "a.b",
        "a_b",
        "a-b",
        "1st",
        "*/ x /*",
        r"q\22\5C\0A??/",
        r"\E2\80\AE\FF",
        "_Bool",
        "__x",
        "uint8_t",
        "Self",
        "_",
        "_pad1",
        "u32",
        "NULL",
        "ir_struct",
        "k_symbol",
        "k_params",
    ];
    let parameters = names.map(|name| format!("i8 %\"{name}\", i32")).join(", ");
    let kernel = |name| {
        format!(
            "%\"{name}\" = type {{ i8, <3 x half>, [2 x {{ i1, i128 }}], {{}} }}\ndefine amdgpu_kernel void @\"{name}\"(%\"{name}\" %\"{name}\", i24, <4 x i1>) {{ ret void }}\n"
        )
    };
    format!(
        "{}define amdgpu_kernel void @k({parameters}) {{ ret void }}\n",
        names.map(kernel).concat()
    )
}
