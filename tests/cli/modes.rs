//! The modes of `inject` and `strip`, their exit statuses, and the search of folders.

use crate::command::{Folder, LLGRAFT, run};
use crate::common::*;
use crate::{BROKEN, HOST, KERNEL};

#[test]
fn the_result_goes_to_standard_output_or_to_a_file() {
    let folder = Folder::new();
    folder.write("k.ll", KERNEL).write("host.ll", HOST);
    assert_eq!(folder.llgraft("inject k.ll").ok().bytes, inject(KERNEL));
    assert_eq!(run(folder.command(LLGRAFT).args(["strip", "-"]), &inject(KERNEL)).ok().out, KERNEL);
    assert_eq!(
        folder.shell("llgraft inject <(cat k.ll) -o /dev/stdout").ok().bytes,
        inject(KERNEL)
    );
    folder.shell("llgraft inject host.ll -o out.ll; llgraft inject k.ll -o k.ll").ok();
    assert_eq!((text(folder.read("out.ll")), folder.read("k.ll")), (HOST.into(), inject(KERNEL)));
}

#[test]
fn check_names_the_files_and_write_mends_them() {
    let folder = Folder::new();
    folder
        .write("b/déjà vu.LL", KERNEL)
        .write("a.ll", KERNEL)
        .write("host.ll", HOST)
        .write("notes.txt", KERNEL);
    folder
        .write(".gitignore", "build/\n")
        .write("build/c.ll", KERNEL)
        .write("off.ll", format!("; llgraft: off\n{BROKEN}"));
    let checked = folder.llgraft("inject --check . a.ll").exits(1);
    assert_eq!(
        (&*checked.out, &*checked.err),
        ("a.ll\nb/déjà vu.LL\n", "2 files would change, 1 unchanged, 1 opted out\n")
    );
    assert_eq!(text(folder.read("a.ll")), KERNEL);
    folder.shell("llgraft inject --write .; llgraft inject --check .").ok();
    assert_eq!(
        (folder.read("b/déjà vu.LL"), text(folder.read("build/c.ll"))),
        (inject(KERNEL), KERNEL.into())
    );
    assert!(
        folder
            .llgraft("strip --diff a.ll")
            .exits(1)
            .out
            .starts_with("--- a/a.ll\n+++ b/a.ll\n@@ -1,5 +1,3 @@\n")
    );
}

#[test]
fn one_bad_file_does_not_stop_the_others() {
    let folder = Folder::new();
    folder.write("a.ll", BROKEN).write("b.ll", KERNEL).write("out.ll", "old");
    let output = folder.llgraft("inject --write a.ll missing.ll b.ll").exits(2);
    assert!(
        output.err.contains("a.ll:1:29")
            && output.err.contains("cannot read missing.ll")
            && output.err.ends_with("2 failed\n"),
        "{output:?}"
    );
    folder.llgraft("inject a.ll -o out.ll").fails_with("never closed");
    assert_eq!(
        [folder.read("a.ll"), folder.read("b.ll"), folder.read("out.ll")],
        [BROKEN.into(), inject(KERNEL), b"old".into()]
    );
    folder.llgraft("inject a.ll b.ll").fails_with("--write");
    folder.llgraft("inject --write -").fails_with("standard input");
}

#[test]
fn a_name_or_a_kernel_that_is_missing_changes_nothing() {
    let folder = Folder::new();
    folder.write("a.ll", KERNEL).write("b.ll", HOST);
    folder.llgraft("inject --write --kernel absent a.ll b.ll").fails_with("`absent`");
    assert_eq!(text(folder.read("a.ll")), KERNEL);
    folder.llgraft("inject --require-kernels b.ll -o out.ll").fails_with("no kernels");
    folder.llgraft("list --json --kernel absent b.ll").fails_with("`absent`");
    assert!(!folder.path("out.ll").exists());
    folder.llgraft("inject --write --require-kernels --kernel host a.ll b.ll").ok();
    assert!(text(folder.read("b.ll")).contains("info forced"));
}

#[test]
fn warnings_fail_only_when_denied() {
    let folder = Folder::new();
    folder.write(
        "k.ll",
        "define ptx_kernel void @0() { ret void }\ndefine ptx_kernel void @other() { ret void }\n",
    );
    assert!(folder.llgraft("inject k.ll").ok().err.contains("k.ll:1:"));
    assert!(
        folder.llgraft("inject --deny-warnings k.ll").exits(1).out.contains("@other_kernel_info")
    );
}

#[test]
fn a_closed_pipe_ends_quietly_and_a_full_device_does_not() {
    let folder = Folder::new();
    folder.write("k.ll", [KERNEL, &"; padding\n".repeat(200_000)].concat());
    assert_eq!(folder.shell("llgraft inject k.ll | head -c 1").ok().err, "");
    if cfg!(target_os = "linux") {
        folder
            .shell("llgraft inject k.ll > /dev/full")
            .fails_with("cannot write to standard output");
    }
}

#[test]
fn output_depends_on_no_folder_locale_or_thread_count() {
    let outputs = ["RAYON_NUM_THREADS=1 LC_ALL=C TZ=UTC", "RAYON_NUM_THREADS=7 LC_ALL=tr_TR.UTF-8 TZ=Asia/Tokyo COLUMNS=20"].map(|environment| {
        let folder = Folder::new();
        for (name, source) in valid_corpus() { folder.write(&name, source); }
        let script = "llgraft list --json .; llgraft lint . || true; llgraft inject --emit info,layout,cl-tables --diff .";
        let output = folder.shell(&script.replace("llgraft", &format!("env {environment} llgraft"))).exits(1);
        (output.bytes, output.err)
    });
    assert!(outputs[0] == outputs[1]);
}

#[test]
#[cfg(all(target_os = "linux", target_pointer_width = "64"))]
fn a_system_that_gives_no_threads_gets_the_same_output() {
    let kernel =
        |index| format!("define ptx_kernel void @k{index}() {{ ret void }} ;{:9000}\n", "");
    let folder = Folder::new();
    folder.write("large.ll", (0..500).map(kernel).collect::<String>()).write("small.ll", kernel(0));
    for arguments in ["list --json large.ll", "list ."] {
        // No thread can have a stack that is larger than the address space.
        let alone = folder.shell(&format!("RUST_MIN_STACK={} llgraft {arguments}", 1_u64 << 60));
        assert!(alone.ok().bytes == folder.llgraft(arguments).ok().bytes, "{arguments}");
    }
}

#[test]
fn completions_name_the_flags() {
    assert!(Folder::new().llgraft("completions bash").ok().out.contains("--require-kernels"));
}
