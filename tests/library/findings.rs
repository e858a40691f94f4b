//! Inputs on which a fuzz target once failed.

use crate::common::*;

/// The only `ptr` is in a list of ours, which a foreign entry makes the user's.
#[test]
fn a_list_that_changes_hands_counts_for_the_pointer_style() {
    let source = "@v = global i8 0\ndefine ptx_kernel void @k() { ret void }\n\
        @llvm.compiler.used = appending global [1 x ptr] [ptr @v] ; llgraft:generated used\n";
    let once = text(inject_with(source, &all_kinds()));
    assert!(!once.contains("i8*"), "{once}");
    assert_eq!(text(inject(&once)), once);
}
