//! Retargeted modules, given to LLVM 7, LLVM 14 and libNVVM.

mod expansions;
mod libnvvm;
mod values;

use crate::command::Folder;
use crate::common::*;

#[test]
fn each_old_llvm_verifies_what_it_is_given() {
    let folder = Folder::new();
    let mut refused = Vec::new();
    for (name, source) in [corpus("retarget"), corpus("producers"), corpus("debug")].concat() {
        folder.write(&name, source);
        for version in [7, 14] {
            let retargeted =
                folder.llgraft(&format!("retarget --for llvm-{version} {name} -o old.ll"));
            if retargeted.err.contains("cannot-retarget") {
                refused.push(format!("{name} for {version}"));
                continue;
            }
            retargeted.ok();
            let verified = folder.shell(&format!("llvm-as-{version} -o /dev/null old.ll"));
            assert!(
                verified.code == Some(0) && verified.err.is_empty(),
                "{name} for {version}: {}",
                verified.err
            );
        }
    }
    refused.retain(|name| {
        name.contains("cuda")
            || name.contains("nvptx")
            || name.starts_with("syntax")
            || name.starts_with("edges")
    });
    assert_eq!(refused, [""; 0]);
}

#[test]
fn the_table_of_llvm_intrinsics_is_fresh_and_its_script_is_clean() {
    let script = format!(
        "cp '{0}'/codegen/intrinsics.py '{0}'/examples/libnvvm/build.py .
        ruff check -q --no-cache .; mypy --strict *.py >&2
        python3 -B intrinsics.py llvm | diff -q - '{0}'/src/passes/retarget/intrinsics/llvm.txt",
        root().display()
    );
    Folder::new().shell(&script).ok();
}
