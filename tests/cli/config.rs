//! `llgraft.toml`.

use crate::KERNEL;
use crate::command::Folder;

#[test]
fn the_nearest_file_counts_and_flags_win() {
    let folder = Folder::new();
    folder
        .write("llgraft.toml", "format = \"text\"\nkernels = [\"absent\"]")
        .write("a/k.ll", KERNEL);
    folder.write("b/llgraft.toml", "emit = [\"layout\"]").write("b/c/k.ll", KERNEL);
    let has = |script: &str, part: &str| {
        folder.shell(&format!("llgraft inject {script}")).ok().out.contains(part)
    };
    let text = r#"c"i32\00""#;
    assert!(
        has("a/k.ll", text)
            && has("- < a/k.ll", text)
            && has("b/c/k.ll --config llgraft.toml", text)
    );
    assert!(
        !has("a/k.ll --format binary", text)
            && !has("a/k.ll --isolated", text)
            && !has("b/c/k.ll", "_kernel_info")
    );
    assert!(has("- --stdin-filename b/new.ll < a/k.ll", "_kernel_layout"));
}

#[test]
fn exclusions_reach_named_files_only_when_forced() {
    let folder = Folder::new();
    folder.write("llgraft.toml", "exclude = [\"tests/lit\", \"*.gen.ll\"]");
    folder.write("tests/lit/a.ll", KERNEL).write("src/b.gen.ll", KERNEL).write("src/c.ll", KERNEL);
    assert_eq!(folder.llgraft("inject --check .").exits(1).out, "src/c.ll\n");
    assert_eq!(folder.shell("cd tests; llgraft inject --check .").ok().out, "");
    folder.llgraft("inject --check tests/lit/a.ll").exits(1);
    folder.llgraft("inject --check --force-exclude tests/lit/a.ll src/b.gen.ll").ok();
    assert_eq!(folder.llgraft("inject --force-exclude src/b.gen.ll").ok().out, KERNEL);
}

#[test]
fn a_mistake_is_an_error_with_its_line() {
    for (config, message) in [
        ("\nfromat = \"text\"", "llgraft.toml:2: unknown field `fromat`"),
        ("keep = \"all\"", "unknown variant `all`"),
        ("[lint]\nbyval-cpy = \"allow\"", "no rule `byval-cpy`"),
        ("cpu = \"mi300\"", "such as sm_70"),
        ("exclude = [\"a{\"]", "a{"),
    ] {
        let folder = Folder::new();
        folder
            .write("llgraft.toml", config)
            .write("k.ll", KERNEL)
            .llgraft("inject k.ll")
            .fails_with(message);
    }
}

#[test]
fn lint_levels_come_from_the_file_and_the_flags() {
    let folder = Folder::new();
    folder.write("k.ll", "define ptx_kernel i32 @k(i24 %n) { ret i32 0 }");
    let outcome = |flags: &str| {
        let output = folder.llgraft(format!("lint --json k.ll {flags}").trim());
        (output.code.unwrap(), output.json()["files"][0]["findings"].as_array().unwrap().len())
    };
    assert_eq!(
        ["", "-A all", "-D ptx-integer-width -A all", "-W all", "-W all --deny-warnings"]
            .map(outcome),
        [(1, 2), (0, 0), (1, 1), (0, 2), (1, 2)]
    );
    folder.write(
        "llgraft.toml",
        "ptx = \"8.1\"\n[lint]\nall = \"allow\"\nkernel-returns-value = \"warn\"",
    );
    assert_eq!(["", "-D kernel-returns-value"].map(outcome), [(0, 1), (1, 1)]);
}

#[test]
fn a_bad_configuration_fails_only_the_files_under_it() {
    let folder = Folder::new();
    folder
        .write("bad/llgraft.toml", "colour = 1")
        .write("bad/deep/k.ll", KERNEL)
        .write("good/k.ll", KERNEL);
    let run = folder.llgraft("inject --write .").exits(2);
    assert!(
        run.err.contains("bad/llgraft.toml:1: ") && run.err.contains("bad/deep/k.ll"),
        "{run:?}"
    );
    assert!(run.err.ends_with("1 file rewritten, 0 unchanged, 1 failed\n"), "{run:?}");
    assert_eq!(folder.read("bad/deep/k.ll"), KERNEL.as_bytes());
}

#[test]
fn a_folder_with_no_ir_gets_a_note() {
    let folder = Folder::new();
    let run = folder.write("build/k.bc", "").llgraft("list build").ok();
    assert!(run.err.starts_with("note: build has no .ll file"), "{run:?}");
}

#[test]
fn a_configuration_reaches_files_far_below_it() {
    let (folder, path) = (Folder::new(), "d/".repeat(300) + "k.ll");
    folder.write("llgraft.toml", "emit = [\"layout\"]").write(&path, KERNEL);
    folder.llgraft("inject --write .").ok();
    assert!(String::from_utf8(folder.read(&path)).unwrap().contains("@k_kernel_layout"));
}
