//! The wheel, installed outside the checkout. `python/tests` has the tests of the module.

use crate::builds::{assert_does_the_job, shared_target, snapshot, take_turn};
use crate::command::Folder;
use crate::common::root;
use std::sync::LazyLock;

/// It is built once, and stays in the target folder.
static WHEEL: LazyLock<String> = LazyLock::new(|| {
    let (folder, _turn) = (snapshot(), take_turn());
    let dist = format!("'{}/dist'", env!("CARGO_TARGET_TMPDIR"));
    let build = format!("rm -rf {dist}; maturin build -q --release --out {dist}");
    folder.shell(&format!("export {}; {build}", shared_target())).ok();
    format!("{dist}/*-cp38-abi3-*.whl")
});

fn run_pytest(python: &str) {
    let folder = Folder::new();
    let script = format!(
        "\"$(readlink -f \"$(command -v {python})\")\" -m venv --system-site-packages .venv
        PATH= .venv/bin/pip install -q --no-index {}
        .venv/bin/python -B -m pytest -q -p no:cacheprovider '{}/python/tests'",
        *WHEEL,
        root().display()
    );
    assert!(folder.shell(&script).ok().out.contains(" passed"));
    assert_does_the_job(&folder, ".venv/bin/llgraft");
}

#[test]
fn the_wheel_passes_its_tests_on_the_oldest_python() {
    run_pytest("python3.8");
}

#[test]
fn the_wheel_passes_its_tests_on_the_newest_python() {
    run_pytest("python3.15");
}

#[test]
fn the_stubs_match_the_module_and_the_jit_example_gives_ptx() {
    let script = format!(
        "pip install -q --no-index --target site {}; test -e site/llgraft/py.typed
        export PYTHONPATH=$PWD/site; stubtest llgraft >&2
        python3 -B '{}/examples/jit/saxpy.py' sm_75 | tee saxpy.ptx; ptxas -arch=sm_75 -o /dev/null saxpy.ptx",
        *WHEEL,
        root().display()
    );
    let output = Folder::new().shell(&script).ok();
    assert!(output.out.contains(".entry saxpy") && output.out.contains("fma.rn"), "{output:?}");
    assert!(output.err.contains("saxpy takes 0001000000000040"), "{output:?}");
}

/// pre-commit's tests install a checkout.
#[test]
fn pip_installs_the_module_and_the_command_from_a_git_url() {
    let (repository, folder, _turn) = (snapshot(), Folder::new(), take_turn());
    let script = format!(
        "export {}; python3 -m venv .venv; .venv/bin/pip install -q 'git+file://{}'
        .venv/bin/python -c 'import llgraft; print(llgraft.verify(\"\"))'",
        shared_target(),
        repository.root().display()
    );
    assert_eq!(folder.shell(&script).ok().out, "[]\n");
    assert_does_the_job(&folder, ".venv/bin/llgraft");
}
