//! `diff`: its inputs, levels and output. `tests/outside` has `--against`, which needs git.

use crate::command::Folder;
use crate::{BROKEN, KERNEL};

fn changed() -> Folder {
    let folder = Folder::new();
    folder.write("old/k.ll", KERNEL).write("new/k.ll", KERNEL.replace("i32", "float"));
    folder.write("new/j.ll", KERNEL.replace("@k", "@j"));
    folder
}

#[test]
fn files_folders_and_saved_listings_give_the_same() {
    let folder = changed();
    let expected = "new/j.ll:1: warning[kernel-added]: j: the kernel is new\n\
                    new/k.ll:1: error[argument-retyped]: k: n changed from i32 to float\n";
    folder.shell("llgraft list --json old > old.json; llgraft list --json new > new.json").ok();
    folder.shell(r"(printf '\xEF\xBB\xBF'; sed 's/$/\r/' old.json) > windows.json").ok();
    let marked = format!("\u{feff}{}", String::from_utf8(folder.read("old.json")).unwrap());
    for (name, bytes) in
        [("le.json", u16::to_le_bytes as fn(_) -> _), ("be.json", u16::to_be_bytes)]
    {
        folder.write(name, Vec::from_iter(marked.encode_utf16().flat_map(bytes)));
    }
    for sides in [
        "le.json new",
        "be.json new",
        "old new",
        "old/k.ll new",
        "old.json new",
        "old new.json",
        "windows.json new.json",
        "- new < old/k.ll",
    ] {
        let output = folder.shell(&format!("llgraft diff {sides}")).exits(1);
        assert_eq!([output.out.as_str(), &output.err], [expected, "2 changes, 1 denied\n"]);
    }
    assert_eq!(folder.llgraft("diff new.json new").ok().out, "");
}

#[test]
fn flags_win_over_the_configuration_of_the_new_side() {
    let folder = changed();
    folder.llgraft("diff -W argument-retyped old new").ok();
    folder.llgraft("diff -W all --deny-warnings old new").exits(1);
    folder.write("new/llgraft.toml", "[diff]\nall = \"allow\"\nkernel-added = \"warn\"");
    assert_eq!(folder.llgraft("diff old new").ok().out.lines().count(), 1);
    folder.llgraft("diff -D kernel-added old new").exits(1);
    folder.llgraft("diff --isolated old new").exits(1);
    folder.shell("llgraft list --json old > old.json; rm new/k.ll").ok();
    folder.llgraft("diff old.json new").ok();
    folder
        .write("new/llgraft.toml", "[diff]\nmoved = \"deny\"")
        .llgraft("diff old new")
        .fails_with("no kind of change `moved`");
}

#[test]
fn nothing_is_compared_if_a_side_is_incomplete() {
    let folder = changed();
    folder
        .write("new/broken.ll", BROKEN)
        .llgraft("diff old new")
        .fails_with("nothing was compared");
    folder.llgraft("diff missing.ll old").fails_with("cannot read missing.ll");
    folder.llgraft("diff old").fails_with("two paths");
    folder.shell("llgraft list --json new > partial.json").exits(2);
    folder.llgraft("diff partial.json old").fails_with("some files are missing");
    folder.shell("llgraft lint --json old > lint.json").ok();
    folder.llgraft("diff lint.json old").fails_with("output of `list --json`");
    folder
        .write("later.json", r#"{"schema": 2, "files": []}"#)
        .llgraft("diff later.json old")
        .fails_with("later release");
    folder
        .write("new/broken.ll", format!("; llgraft: off\n{BROKEN}"))
        .llgraft("diff old new")
        .exits(1);
}

#[test]
fn each_format_has_the_change() {
    let folder = changed();
    let output = |flags: &str| folder.llgraft(&format!("diff {flags} old/k.ll new/k.ll")).exits(1);
    let message = "k: n changed from i32 to float";
    assert_eq!(
        output("--output-format github").out,
        format!(
            "::error title=llgraft (argument-retyped),file=new/k.ll,line=1::new/k.ll:1: {message}\n"
        )
    );
    assert_eq!(
        output("--output-format sarif").json()["runs"][0]["results"][0]["message"]["text"],
        message
    );
    assert_eq!(
        output("--json").json(),
        serde_json::json!({"schema": 1, "notes": [], "changes": [{
            "severity": "error", "code": "argument-retyped", "message": message, "symbol": "k",
            "file": "new/k.ll", "module": null, "line": 1, "source_file": null, "source_line": null,
        }]})
    );
}

#[test]
fn each_module_of_a_bundle_is_compared_with_its_own() {
    let bundle = |modules: [(&str, &str); 2]| {
        let marked = |(gpu, ty): (&str, &str)| {
            let kernel = KERNEL.replace("i32", ty);
            format!(
                "; __CLANG_OFFLOAD_BUNDLE____START__ {gpu}\n{kernel}; __CLANG_OFFLOAD_BUNDLE____END__ {gpu}\n"
            )
        };
        modules.map(marked).concat()
    };
    let folder = Folder::new();
    folder
        .write("old.ll", bundle([("a", "i8"), ("b", "i16")]))
        .write("new.ll", bundle([("b", "i16"), ("a", "i64")]));
    assert_eq!(
        folder.llgraft("diff old.ll new.ll").exits(1).out,
        "new.ll:7: error[argument-retyped]: k: n changed from i8 to i64 (in `a`)\n"
    );
}

#[test]
fn an_empty_old_side_does_not_pass_in_silence() {
    let folder = changed();
    folder.shell("llgraft list --json missing.ll > abi.json").exits(2);
    folder.llgraft("diff abi.json new").fails_with("output of `list --json`");
    let run = folder.write("empty.ll", "").llgraft("diff empty.ll new").ok();
    assert!(run.err.starts_with("note: empty.ll has no kernels"), "{run:?}");
}
