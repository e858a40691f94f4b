//! Retargeted modules, given to LLVM and libNVVM.

mod expansions;
mod expressions;
mod libnvvm;
mod values;

use crate::command::Folder;
use crate::common::*;

#[test]
fn each_llvm_verifies_what_it_is_given() {
    let folder = Folder::new();
    let mut refused = Vec::new();
    for (name, source) in [corpus("retarget"), corpus("producers"), corpus("debug")].concat() {
        let has_locations = text(&source).contains(", !dbg ");
        folder.write(&name, source);
        for version in [7, 14, 15, 19, 22] {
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
            let is_kept = text(folder.read("old.ll")).contains(", !dbg ");
            assert_eq!(is_kept, has_locations && version >= 15, "{name} for {version}");
        }
    }
    refused.retain(|name| {
        name.contains("cuda")
            || name.contains("nvptx")
            || name.starts_with("syntax")
            || name.starts_with("edges")
    });
    // These call a kernel, which LLVM 22 itself refuses.
    assert_eq!(refused, [14, 15, 19].map(|it| format!("opencl-nvptx64-clang{it}.ll for 22")));
}
