//! With the real `git` and `pre-commit`, and in a terminal.

use crate::builds::{shared_target, snapshot, take_turn};
use crate::command::Folder;
use crate::common::*;

fn kernel(name: &str) -> String {
    format!("define ptx_kernel void @{name}(ptr %p) {{\n  ret void\n}}\n")
}

#[test]
fn git_applies_the_diff() {
    let folder = Folder::new();
    let mut files = corpus("cases");
    files.extend(
        ["a b/é.ll", "q\"\t.ll"].map(|name| (name.into(), kernel("k").replace('\n', "\r").into())),
    );
    for (name, source) in &files {
        folder.write(name, source);
    }
    folder.shell("git init -q; (llgraft inject --diff \"$PWD\" || true) | git apply").ok();
    files.iter().for_each(|(name, source)| {
        assert_eq!(text(folder.read(name)), text(inject(source)), "{name}")
    });
    folder.shell("(llgraft strip --diff . || true) | git apply").ok();
    files.iter().for_each(|(name, source)| assert_eq!(&folder.read(name), source, "{name}"));
}

#[test]
fn two_branches_that_each_add_a_kernel_merge() {
    let list = "@v = global i8 0\n@llvm.compiler.used = appending global [1 x ptr] [ptr @v], section \"llvm.metadata\"\n\n";
    for (head, style) in [("", "merge"), (list, "merge"), (list, "diff3")] {
        let module = |a: bool, b: bool| {
            [
                head,
                &kernel("first"),
                &kernel("a").repeat(a.into()),
                &kernel("middle"),
                &kernel("b").repeat(b.into()),
                &kernel("last"),
            ]
            .concat()
        };
        let folder = Folder::new();
        folder
            .write("k.ll", inject(module(false, false)))
            .shell("git init -q -b main; git add .; git commit -qm base; git checkout -qb other")
            .ok();
        folder
            .write("k.ll", inject(module(true, false)))
            .shell("git commit -qam a; git checkout -q main")
            .ok();
        folder.write("k.ll", inject(module(false, true))).shell("git commit -qam b").ok();
        folder.shell(&format!("git -c merge.conflictStyle={style} merge other")).exits(1);
        folder.llgraft("inject --write k.ll").ok();
        assert_eq!(text(folder.read("k.ll")), text(inject(module(true, true))));
    }
}

#[test]
fn the_documented_configurations_stop_invalid_ir() {
    for page in ["README.md", "docs/pre-commit.md"] {
        let page = std::fs::read_to_string(root().join(page)).unwrap();
        let config = page.split("```yaml\n").nth(1).unwrap().split("```").next().unwrap();
        let folder = Folder::new();
        folder.write(".pre-commit-config.yaml", config).write("k.ll", "@g = global i8 1.5\n");
        let commit = "export PRE_COMMIT_HOME=$PWD/.git/hooks-home
            git init -q; pre-commit install; git add .; git commit -m first";
        assert!(folder.shell(commit).exits(1).err.contains("k.ll:1:16"));
        folder.write("k.ll", kernel("k")).shell(commit).ok();
    }
}

#[test]
fn pre_commit_stops_the_commit_rewrites_the_file_and_then_passes() {
    let (hooks, folder, _turn) = (snapshot(), Folder::new(), take_turn());
    let config = "repos:\n- repo: HOOKS\n  rev: v0\n  hooks:\n  - id: llgraft\n  - id: llgraft-check\n  - id: llgraft-lint\n";
    folder
        .write(".pre-commit-config.yaml", config.replace("HOOKS", &hooks.root().to_string_lossy()));
    folder
        .write("llgraft.toml", "exclude = [\"lit/\"]")
        .write("k.ll", kernel("k"))
        .write("lit/broken.ll", "define");
    let shell = |script: &str| {
        folder.shell(&format!(
            "export PRE_COMMIT_HOME='{}' {}; {script}",
            hooks.path(".home").display(),
            shared_target()
        ))
    };

    let stopped = shell("git init -q; pre-commit install; git add .; git commit -m first").exits(1);
    assert!(stopped.err.contains("files were modified by this hook"), "{stopped:?}");
    assert_eq!(folder.read("k.ll"), inject(kernel("k")));
    shell("git add .; git commit -m first").ok();
    folder.write("bad.ll", inject(kernel("a.b")));
    assert!(shell("git add .; git commit -m second").exits(1).err.contains("ptx-name"));
}
