//! LLVM accepts what the editor makes of real files.

use crate::command::{Folder, run};
use crate::common::{
    corpus, edits::edited, generated, restructure::restructured, root, testing::seeded, text,
};
use crate::llvm_for;
use proptest::prelude::*;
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

/// LLVM only warns of broken debug info.
#[track_caller]
fn assert_reads_silently(folder: &Folder, version: u32, file: &str) {
    let output = folder.shell(&format!("llvm-as-{version} -o /dev/null {file}")).ok();
    assert_eq!(output.err, "", "{file}");
}

#[test]
fn llvm_accepts_real_files_after_restructuring() {
    let (folder, mut random) = (Folder::new(), TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let debug = corpus("debug").into_iter().filter(|(name, _)| !name.ends_with("clang23.ll"));
    for (name, source) in crate::readable_producers().into_iter().chain(debug) {
        let picks: Vec<_> = (0..100).map(|_| random.next_u32() as usize).collect();
        let output =
            restructured(&source, &picks).unwrap_or_else(|error| panic!("{name}: {error}"));
        assert_ne!(output, source, "{name}");
        assert_reads_silently(folder.write(&name, output), llvm_for(&name), &name);
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn llvm_accepts_generated_modules_after_restructuring(
        module in generated::any_module().prop_filter("it has llvm-as", |it| it.dialect().version() <= 22),
        picks in prop::collection::vec(0..100_000_usize, 1..40),
    ) {
        let (folder, output) = (Folder::new(), restructured(module.text(), &picks).unwrap());
        assert_reads_silently(folder.write("m.ll", output), module.dialect().version(), "m.ll");
    }
}

const SCALE: &str = "static inline float times(float a, float b) { return a * b; }
void scale(int n, float by, float *y) {
  static volatile int calls;
  struct local { float old[4]; } kept;
  calls++;
  for (int i = 0; i < n; i++) kept.old[i] = y[i];
again:
  if (n--) { y[n] = times(by, kept.old[n]); goto again; }
}";

const HOST: &str = r#"#include <stdio.h>
extern __attribute__((address_space(1))) long forbidden_start, forbidden_end;
void scale(int, float, float *), scale_special(int, float, float *);
int main(int count, char **arguments) {
  float y[3] = {1, 2, 3};
  forbidden_start = (long)(y + 2), forbidden_end = (long)(y + 3);
  scale(2, 10, y);
  scale_special(count + 1, 10, y);
  printf("%g %g %g", y[0], y[1], y[2]);
}"#;

#[test]
fn the_examples_specialise_and_check_what_clang_writes() {
    let folder = Folder::new();
    let mut build = folder.command(env!("CARGO"));
    build.current_dir(root()).args(["build", "-q", "--all-features"]);
    run(build.args(["--example", "specialize", "--example", "check_bounds"]), b"").ok();
    let examples =
        std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("debug/examples");
    let passes = |kernel: &str| {
        let folder = examples.display();
        format!(
            "'{folder}/specialize' k.ll {kernel} 1 0.5 > twin.ll && '{folder}/check_bounds' twin.ll > out.ll"
        )
    };
    folder.write("k.c", SCALE).write("host.c", HOST);
    for flags in ["-O0 -g", "-O2", "-O2 -g"] {
        folder.shell(&format!("clang-22 {flags} -S -emit-llvm k.c && {}", passes("scale"))).ok();
        assert_reads_silently(&folder, 22, "out.ll");
        assert_eq!(folder.shell("clang-22 -w out.ll host.c -o host && ./host").ok().out, "5 10 3");
        let past_the_end = folder.shell("./host 1 || echo $?").ok();
        assert!(past_the_end.out.trim().parse::<u32>().unwrap() > 128, "{flags}: no signal");
    }
    let is_cuda = |(name, _): &(String, _)| name.starts_with("cuda-O");
    for (name, source) in crate::readable_producers().into_iter().filter(is_cuda) {
        folder.write("k.ll", source).shell(&passes("saxpy")).ok();
        assert_reads_silently(&folder, llvm_for(&name), "out.ll");
        let ptx =
            folder.shell(&format!("llc-{} -mcpu=sm_70 out.ll -o -", llvm_for(&name))).ok().out;
        assert!(ptx.contains(".entry saxpy_special(") && ptx.contains("trap;"), "{name}");
        assert!(text(folder.read("out.ll")).contains("5.000000e-01"), "{name}");
    }
}
