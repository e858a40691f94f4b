//! `diff --against`, with the real `git` and `pre-commit`.

use crate::builds::{shared_target, snapshot, take_turn};
use crate::command::Folder;

fn kernel(name: &str, parameters: &str) -> String {
    format!("define ptx_kernel void @{name}({parameters}) {{\n  ret void\n}}\n")
}

fn repository() -> Folder {
    let folder = Folder::new();
    folder.write("gpu/a b.ll", kernel("a", "i32 %n")).write("gpu/sub/é*.ll", kernel("b", "ptr %p"));
    folder.write("notes/k.txt", kernel("c", "i8")).write("lit/k.ll", kernel("d", ""));
    folder.write("llgraft.toml", "exclude = [\"lit/\"]").shell("git init -q -b main").ok();
    folder
}

#[test]
fn changed_deleted_and_new_files_are_found_from_any_folder() {
    let folder = repository();
    let out = |script: &str, status| folder.shell(script).exits(status).out;
    assert_eq!(out("git add .; llgraft diff --against HEAD", 0).matches("kernel-added").count(), 2);
    assert_eq!(out("git commit -qm first; llgraft diff --against HEAD . notes/k.txt", 0), "");

    folder.write("gpu/a b.ll", kernel("a", "float %n")).write("gpu/new.ll", kernel("e", ""));
    folder.write("notes/k.txt", kernel("c", "i16")).write("lit/k.ll", "define");
    let retyped = "a b.ll:1: error[argument-retyped]: a: n changed from i32 to float\n";
    let removed = "sub/é*.ll: error[kernel-removed]: b: the kernel was removed\n";
    let added = "new.ll:1: warning[kernel-added]: e: the kernel is new\n";
    assert_eq!(
        out("rm -r gpu/sub; cd gpu; llgraft diff --against HEAD .", 1),
        [retyped, added, removed].concat()
    );
    assert_eq!(out("llgraft diff --against main", 1), format!("gpu/{retyped}gpu/{removed}"));
    assert_eq!(out("llgraft diff --against HEAD gpu/sub", 1), format!("gpu/{removed}"));
    assert_eq!(
        out("cd notes; llgraft diff --against HEAD '../gpu/a b.ll'", 1),
        format!("../gpu/{retyped}")
    );
    assert!(
        out("ln -s 'gpu/a b.ll' link.ll; llgraft diff --against HEAD link.ll", 1)
            .ends_with(retyped)
    );
    assert!(out("llgraft diff --against HEAD notes/k.txt", 1).contains("from i8 to i16"));
}

#[test]
fn what_git_does_not_have_is_an_error() {
    let folder = repository();
    folder.shell("git add .; git commit -qm first").ok();
    folder.llgraft("diff --against nowhere .").fails_with("no revision `nowhere`");
    folder.llgraft("diff --against=--all .").fails_with("no revision");
    folder.llgraft("diff --against HEAD typo.ll").fails_with("neither on disk nor in HEAD");
    folder
        .shell("rm -rf .git; GIT_CEILING_DIRECTORIES=${PWD%/*} llgraft diff --against HEAD .")
        .fails_with("not a git repository");
}

#[test]
fn the_hook_stops_only_a_commit_that_breaks_a_host() {
    let (hooks, folder, _turn) = (snapshot(), repository(), take_turn());
    let config = format!(
        "repos:\n- repo: {}\n  rev: v0\n  hooks:\n  - id: llgraft-diff\n",
        hooks.root().display()
    );
    folder.write(".pre-commit-config.yaml", config);
    let commit = |before: &str| {
        let home = hooks.path(".home");
        let exports = format!("export PRE_COMMIT_HOME='{}' {}", home.display(), shared_target());
        folder.shell(&format!("{exports}; {before}; git commit -m next"))
    };
    commit("pre-commit install; git add .").ok();
    commit("sed -i s/%n/%count/ 'gpu/a b.ll'; git add .").ok();
    // Only what is staged counts.
    commit("echo >> notes/k.txt; git add .; sed -i s/i32/i64/ 'gpu/a b.ll'; echo define > untracked.ll").ok();
    let stopped = commit("rm untracked.ll; git mv 'gpu/a b.ll' gpu/a.ll; git add .").exits(1);
    assert!(stopped.err.contains("a: count changed from i32 to i64"), "{stopped:?}");
    commit("export SKIP=llgraft-diff").ok();
    assert!(commit("git rm -r gpu/sub").exits(1).err.contains("kernel-removed"));
}

#[test]
fn files_that_git_does_not_look_at_are_compared() {
    for flag in ["assume-unchanged", "skip-worktree"] {
        let folder = repository();
        folder
            .shell(&format!("git add .; git commit -qm first; git update-index --{flag} gpu/a*"))
            .ok();
        folder.write("gpu/a b.ll", kernel("a", "float %n"));
        for arguments in ["HEAD gpu/a*", "HEAD gpu", ":/first"] {
            let out = folder.shell(&format!("llgraft diff --against {arguments}")).exits(1).out;
            assert!(out.contains("from i32 to float"), "{out}");
        }
    }
}

#[test]
fn a_file_outside_a_sparse_checkout_is_as_the_index_has_it() {
    let folder = repository();
    let script = "git add .; git commit -qm first; sed -i s/i32/i64/ gpu/a*; git commit -qam second
        git sparse-checkout set notes; test ! -e gpu";
    folder.shell(script).ok();
    assert_eq!(folder.llgraft("diff --against HEAD gpu").ok().out, "");
    assert_eq!(
        folder.llgraft("diff --against HEAD~").exits(1).out,
        "gpu/a b.ll:1: error[argument-retyped]: a: n changed from i32 to i64\n"
    );
}

#[test]
fn submodules_are_compared_or_refused() {
    let folder = repository();
    let commit = "git add . 2> /dev/null; git commit -qm next";
    let script =
        format!("for at in gpu/sub gpu; do (cd $at; git init -q; {commit}); done; {commit}");
    folder.shell(&script).ok();
    assert_eq!(folder.llgraft("diff --against HEAD .").ok().out, "");
    folder.write("gpu/sub/é*.ll", kernel("b", "i8 %p"));
    let retyped = "gpu/sub/é*.ll:1: error[argument-retyped]: b: p changed from ptr to i8\n";
    for before in [
        "true",
        "export GIT_DIR=$PWD/.git GIT_INDEX_FILE=$PWD/.git/index",
        "git -C gpu/sub commit -qam next",
    ] {
        for path in ["", ".", "gpu/sub/*.ll"] {
            let run =
                folder.shell(&format!("{before} || true; llgraft diff --against HEAD {path}"));
            assert!(run.exits(1).out.ends_with(retyped), "{before}, {path}");
        }
    }
    folder.shell("git -C gpu commit -qam next; git add gpu; rm -rf gpu; mkdir gpu").ok();
    folder.llgraft("diff --against HEAD").fails_with("has changed, and is not checked out");
    folder.llgraft("diff --against HEAD notes/k.txt").ok();
}
