//! `generate`, `mutate` and `reduce`, with `grep` for a compiler.

use crate::command::Folder;
use crate::common::*;

const SEED: &str = include_str!("../../corpus/fuzz/histogram.ll");

fn folder() -> Folder {
    let folder = Folder::new();
    folder.write("k.ll", SEED);
    folder
}

#[test]
fn mutate_writes_a_file_for_each_seed() {
    let folder = folder();
    folder.llgraft("mutate k.ll --seed 5 --count 3 --out-dir a/b").ok();
    assert_eq!(folder.shell("ls a/b").out, "k-5.ll\nk-6.ll\nk-7.ll\n");
    assert_eq!(folder.read("a/b/k-6.ll"), llgraft::mutate(SEED, 6).unwrap().text());
    folder
        .shell("llgraft mutate - --only split,loops --skip loops --steps 1 --out-dir c <k.ll")
        .ok();
    assert_eq!(text(folder.read("c/stdin-0.ll")).lines().count(), 53);

    folder.write("bad.ll", SEED.replace("ptx_kernel", "our_own_cc"));
    folder.llgraft("mutate bad.ll --out-dir d").fails_with("our_own_cc");
    folder.llgraft("mutate k.ll --only move --skip move --out-dir d").fails_with("no mutation");
    assert!(!folder.path("d").exists());
    folder.llgraft("mutate bad.ll --allow-errors --out-dir d").ok();
}

#[test]
fn reduce_writes_beside_the_input_unless_it_is_told_otherwise() {
    let folder = folder();
    let reduce = |flags: &str| {
        folder.shell(&format!("llgraft reduce --test 'grep -q fptosi \"$1\"' {flags}"))
    };
    assert!(reduce("k.ll").ok().err.contains("k.reduced.ll: 50 lines to 4 lines"));
    let small = folder.read("k.reduced.ll");
    assert_eq!(reduce("- -o - -j 5 <k.ll").ok().bytes, small);
    reduce("k.ll -o ./k.ll").fails_with("--write");
    assert_eq!(text(folder.read("k.ll")), SEED);
    reduce("k.ll --write -j 1").ok();
    assert_eq!(folder.read("k.ll"), small);
}

#[test]
fn a_script_is_given_the_file_and_no_name_reaches_the_shell() {
    let folder = folder();
    folder.write("it's a test", "#!/bin/sh\ngrep -q fptosi \"$1\"\n").write("$(touch x).ll", SEED);
    folder
        .shell("chmod +x it*; llgraft reduce '$(touch x).ll' --test \"it's a test\" -o out.ll")
        .ok();
    assert!(text(folder.read("out.ll")).lines().count() == 4 && !folder.path("x").exists());
}

#[test]
fn reduce_says_why_it_cannot_start() {
    let folder = folder();
    let reduce = |flags: &str| folder.shell(&format!("llgraft reduce k.ll {flags}"));
    reduce("--test 'echo fine; exit 3'")
        .fails_with("not interesting: the test must exit with 0, and gave exit status 3\n  fine");
    reduce("--test no-such-program").fails_with("the shell cannot run");
    reduce("--test 'sleep 100' --timeout 0.1").fails_with("see --timeout");
    reduce("--test true -o no/such/folder.ll").fails_with("cannot write");
    assert_eq!(folder.shell("ls").out, "k.ll\n");
}

/// Waits until none of the processes in `pids` runs.
const ALL_END: &str = "test -s pids; for pid in $(cat pids); do
    for _ in $(seq 200); do grep -qs '^State:.[^Z]' /proc/$pid/status || continue 2; sleep 0.1; done; exit 1; done";

#[test]
#[cfg(target_os = "linux")]
fn a_test_that_runs_out_of_time_is_ended_with_its_children() {
    let folder = folder();
    folder.write("k.ll", "@a = global i8 0\n@b = global i8 0\n");
    let test = "grep -q @a \"$1\" || { sleep 300 & echo $! >>pids; wait; }";
    let output = folder
        .shell(&format!("llgraft reduce k.ll --timeout 2 --test '{test}' -o -; {ALL_END}"))
        .ok();
    assert!(output.out == "@a = global i8 0\n" && output.err.contains("out of time"), "{output:?}");
}

#[test]
#[cfg(target_os = "linux")]
fn an_interrupt_leaves_the_best_so_far_and_nothing_else() {
    let folder = folder();
    let test = "grep -q fptosi \"$1\" || exit 1; grep -q @histogram \"$1\" || { sleep 300 & echo $! >>pids; wait; }";
    let script = format!(
        "mkdir tmp; TMPDIR=tmp llgraft reduce k.ll -j 1 --test '{test}' &
        until test -s pids; do sleep 0.05; done; kill $!; wait $! || echo $?; ls tmp; {ALL_END}"
    );
    assert_eq!(folder.shell(&script).ok().out, "143\n");
    let best = text(folder.read("k.reduced.ll"));
    assert_valid(&best);
    assert!(best.len() < SEED.len() && best.contains("fptosi"));
}

#[test]
fn failures_are_grouped_and_each_is_reduced_to_itself() {
    let folder = folder();
    // Every module has `store`, so a careless reduction would turn the second failure into the third.
    let check = r#"
        grep -q volatile "$1" && { echo "$1:$(wc -l <"$1"): error: no volatile"; exit 1; }
        grep -q nnan "$1" && { echo "$1:$(wc -c <"$1"): error: no nnan" >&2; exit 1; }
        grep -q store "$1" || { echo "error: no store"; exit 1; }"#;
    folder.write("check", check);
    let output = folder
        .shell("llgraft mutate k.ll --only flags --count 30 --out-dir out --check '. ./check'")
        .exits(1);
    assert!(output.err.contains("failed in 2 ways"), "{output:?}");
    for (path, cause) in Vec::from_iter(output.out.lines()).chunks(2).map(|it| (it[0], it[1])) {
        let path = path.split(':').next().unwrap();
        let (small, word) = (text(folder.read(path)), cause.rsplit(' ').next().unwrap());
        assert!(small.contains(word) && small.lines().count() <= 8, "{small}");
        assert!(text(folder.read(&path.replace("small.ll", "log"))).contains(cause.trim()));
    }
    assert_eq!(output.out.lines().count(), 4);
}

#[test]
fn generate_writes_checks_and_shrinks() {
    let folder = folder();
    folder
        .llgraft("generate --target amdgcn --llvm 14 --count 2 --seed 8 --out-dir a --check true")
        .ok();
    assert_eq!(folder.shell("ls a; llgraft verify --llvm 14 a").ok().out, "8.ll\n9.ll\n");
    folder.llgraft("generate --target nvptx64 --runnable --out-dir b").fails_with("CPU");
    folder
        .llgraft("generate --out-dir b --check no-such-program")
        .fails_with("the shell cannot run");

    let small = |flags: &str| {
        let script = format!(
            "llgraft generate {flags} --count 3 --out-dir c --check '! grep -q \"= xor\" \"$1\"'"
        );
        text(folder.read(folder.shell(&script).exits(1).out.split(':').next().unwrap()))
    };
    assert!(small("").lines().count() <= 5);
    // It is still a whole program.
    assert!(small("--runnable").contains("@main"));
}
