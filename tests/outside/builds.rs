//! Packages and example projects, built outside the checkout as a user would.

use crate::command::Folder;
use crate::common::*;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// The working tree as a repository of its own, tagged `v0`.
pub fn snapshot() -> Folder {
    let folder = Folder::new();
    let copy = format!(
        "(cd '{}'; git ls-files -zco --exclude-standard | tar --null --ignore-failed-read -cT -) | tar -x",
        root().display()
    );
    folder
        .shell(&format!("{copy}; git init -q; git add .; git commit -qm snapshot; git tag v0"))
        .ok();
    folder
}

/// Builds share their dependencies and skip optimisation, which is not what these tests are about.
pub fn shared_target() -> String {
    let target = env!("CARGO_TARGET_TMPDIR");
    format!(
        "CARGO_TARGET_DIR='{target}/builds' CARGO_PROFILE_RELEASE_OPT_LEVEL=0 CARGO_PROFILE_RELEASE_LTO=off"
    )
}

/// Builds that share a folder would replace each other's binary.
pub fn take_turn() -> MutexGuard<'static, ()> {
    static TURN: Mutex<()> = Mutex::new(());
    TURN.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn assert_does_the_job(folder: &Folder, binary: &str) {
    let elsewhere = Folder::new();
    let output = elsewhere
        .write("k.ll", case("crlf.ll"))
        .shell(&format!("'{}' inject k.ll", folder.path(binary).display()));
    assert_eq!(output.ok().bytes, inject(case("crlf.ll")));
}

/// Sets a path that has only `programs`, so that nothing can reach LLVM.
pub fn only_on_path(programs: &str) -> String {
    format!(
        "mkdir .bin; for program in {programs}; do ln -s \"$(command -v $program)\" .bin; done; export PATH=$PWD/.bin"
    )
}

#[test]
fn it_installs_from_git_and_as_a_crate() {
    let (folder, _turn) = (snapshot(), take_turn());
    let script = "cargo install -q --locked --git \"file://$PWD\" --root .git-root
        cargo package -q -p llgraft --no-verify --allow-dirty
        unpacked=$(mktemp -d -p \"$UNPACK\"); tar -xf \"$CARGO_TARGET_DIR\"/package/llgraft-*.crate -C \"$unpacked\"
        cargo install -q --locked --path \"$unpacked\"/llgraft-* --root .crate-root";
    let unpack = Folder::new();
    folder
        .shell(&format!(
            "export UNPACK='{}' {}; {script}",
            unpack.root().display(),
            shared_target()
        ))
        .ok();
    [".git-root/bin/llgraft", ".crate-root/bin/llgraft"]
        .into_iter()
        .for_each(|binary| assert_does_the_job(&folder, binary));
}

#[test]
fn it_builds_offline_from_vendored_sources_and_links_statically() {
    let (folder, _turn) = (snapshot(), take_turn());
    let script = "mkdir .cargo; cargo vendor --locked > .cargo/config.toml
        host=$(rustc --print host-tuple)
        CARGO_HOME=$PWD/.empty RUSTFLAGS='-C target-feature=+crt-static' cargo build -q --frozen --release --target $host
        cp \"$CARGO_TARGET_DIR\"/$host/release/llgraft .; ldd llgraft || true";
    let linked = folder.shell(&format!("export {}; {script}", shared_target())).ok();
    assert!(linked.out.contains("statically linked"), "{linked:?}");
    assert_does_the_job(&folder, "llgraft");
}

#[test]
fn the_build_script_example_builds_without_llvm_lalrpop_or_the_cli() {
    let (folder, _turn) = (snapshot(), take_turn());
    let script = format!(
        "export {}; {}; cd examples/build-script; cargo test -q; cargo tree -e normal,build --prefix none",
        shared_target(),
        only_on_path("cargo rustc rustdoc cc as ld")
    );
    let output = folder.shell(&script).ok().out;
    assert!(output.contains("1 passed") && output.contains("\nlogos v"), "{output}");
    assert!(
        ["lalrpop", "clap", "serde", "rayon", "object"]
            .iter()
            .all(|heavy| !output.contains(&format!("\n{heavy} v"))),
        "{output}"
    );
}

#[test]
fn the_cmake_example_builds_ptx_without_llvm() {
    let folder = snapshot();
    let script = format!(
        "python=$(command -v python3); {}; cmake -S examples/cmake -B build -DLLGRAFT_PYTHON=$python >&2
        cmake --build build --target ptx >&2; build/host; ptxas -arch=sm_75 -o /dev/null build/saxpy.ptx",
        only_on_path("llgraft cmake make cc as ld sh ptxas")
    );
    assert_eq!(folder.shell(&script).ok().out, "saxpy takes 24 bytes\n");
    assert!(text(folder.read("build/saxpy.ptx")).contains("saxpy_kernel_abi_hash"));
    assert!(!folder.shell("cmake --build build").ok().out.contains("Generating"));
    let broken = "sed -i 's/ret void/ret i8 0/' examples/cmake/helpers.ll; cmake --build build";
    folder.shell(&format!("{broken} --target verified")).exits(2);
}

#[test]
fn the_bazel_example_builds_ptx_offline_and_its_checks_can_fail() {
    let (folder, cache) = (snapshot(), Folder::new());
    let failing = r#"load("@llgraft//bazel:defs.bzl", "llgraft_lint", "llgraft_verify")
llgraft_verify(name = "old", srcs = ["k.ll"], llvm = "14")
llgraft_lint(name = "untidy", srcs = ["k.ll"], deny = ["tidy"])"#;
    folder.write("examples/bazel/failing/BUILD.bazel", failing);
    folder.write("examples/bazel/failing/k.ll", "declare void @f(ptr)\n");
    let script = format!(
        "cd examples/bazel; ! ../../tests/outside/bazel.sh '{0}' --keep_going //:all //failing:all
        ptxas -arch=sm_75 -o /dev/null bazel-bin/saxpy_sm_75.ptx
        cat bazel-bin/saxpy{{_sm_75.ptx,_llvm_14.ll,_bindings.py}}; ls bazel-bin/*.passed; chmod -R u+w '{0}'",
        cache.root().display()
    );
    let output = folder.shell(&script).ok();
    let built = ["fma.rn", "saxpy_kernel_layout", "i8* %x", "class saxpy_params", "linted.passed"];
    for piece in built.into_iter().chain(["unused-declaration"]) {
        assert!(output.out.contains(piece), "{piece}: {output:?}");
    }
    for failure in ["verify //failing:old failed", "lint //failing:untidy failed"] {
        assert!(output.err.contains(failure), "{failure}: {output:?}");
    }
}
