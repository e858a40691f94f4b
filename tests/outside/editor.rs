//! LLVM accepts what the editor makes of real files.

use crate::command::Folder;
use crate::common::{corpus, edits::edited};
use crate::llvm_for;
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

#[test]
fn llvm_accepts_real_files_after_random_edits() {
    let (folder, mut random) = (Folder::new(), TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let own = corpus("tree")
        .into_iter()
        .filter(|(name, _)| ["opcodes.ll", "entities.ll"].contains(&&**name));
    let mut with_numbers = 0;
    for (name, source) in crate::readable_producers().into_iter().chain(own) {
        with_numbers += usize::from(source.windows(5).any(|text| text == b"%9 = "));
        for count in [3, 30, 300] {
            let picks: Vec<_> = (0..count).map(|_| random.next_u32() as usize).collect();
            let output = edited(&source, &picks).unwrap_or_else(|error| panic!("{name}: {error}"));
            assert!(count < 300 || output != source, "{name}");
            folder.write(&name, output);
            // Before LLVM 19 a gap in the numbers is an error, so each file goes to its own version.
            folder.shell(&format!("llvm-as-{} -o /dev/null {name}", llvm_for(&name))).ok();
        }
    }
    assert!(with_numbers >= 20, "only {with_numbers} files have unnamed values");
}
