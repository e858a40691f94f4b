//! What `edit` adds to its passes: modes, and names that a run must find.

use crate::command::Folder;
use crate::common::{fault, text};
use crate::{HOST, KERNEL};

#[test]
fn a_rename_needs_its_name_in_one_file_of_the_run() {
    let folder = Folder::new();
    folder.write("k.ll", KERNEL).write("host.ll", HOST);
    assert_eq!(folder.llgraft("edit rename k g --check .").exits(1).out.lines().count(), 1);
    folder.llgraft("edit rename k g --write .").ok();
    assert_eq!(
        [text(folder.read("k.ll")), text(folder.read("host.ll"))],
        [KERNEL.replace("@k", "@g"), HOST.into()]
    );
    folder.llgraft("edit rename k g --write .").fails_with("no input has a symbol `k`");
    folder.llgraft("edit rename k g host.ll").fails_with("no input has a symbol `k`");
}

#[test]
fn a_name_or_pattern_that_is_nowhere_writes_nothing() {
    let folder = Folder::new();
    folder.write("host.ll", HOST);
    folder
        .llgraft("edit mark --target nvptx64 --kernel host --kernel typo --write .")
        .fails_with("`typo`");
    folder
        .llgraft("edit attribute --function h* --function t* --set cold --write .")
        .fails_with("matches `t*`");
    assert_eq!(text(folder.read("host.ll")), HOST);
}

#[test]
fn each_module_of_a_file_is_edited_by_itself() {
    let test = format!(
        "; RUN: split-file %s %t\n;--- a.ll\n{HOST};--- notes.txt\n@host\n;--- b.ll\n{HOST}"
    );
    let output = Folder::new().write("t.ll", &test).llgraft("edit rename host h t.ll").ok().out;
    assert_eq!(output, test.replace("@host(", "@h("));
}

#[test]
fn a_rename_changes_every_file_or_none() {
    let defined = "define void @f() {\n  ret void\n}\n";
    for (other, message) in [
        ("declare void @f()\ndefine void @g() {\n  call void @f()\n  ret void\n}\n", "is taken"),
        ("define void @g() { ret void }\n", "is taken"),
        ("module asm \"call f\"\n", "assembly names it"),
        ("define void @broken() {\n", "never closed"),
    ] {
        let folder = Folder::new();
        folder.write("a.ll", defined).write("b.ll", other);
        folder.llgraft("edit rename f g --check .").exits(2);
        folder.llgraft("edit rename f g --write a.ll b.ll").fails_with(message);
        assert_eq!([text(folder.read("a.ll")), text(folder.read("b.ll"))], [defined, other]);
    }

    let folder = Folder::new();
    folder.write("a.ll", defined).write("b.ll", "declare void @f()\n");
    let writable = std::fs::metadata(folder.path("b.ll")).unwrap().permissions();
    let mut read_only = writable.clone();
    read_only.set_readonly(true);
    std::fs::set_permissions(folder.path("b.ll"), read_only).unwrap();
    folder.llgraft("edit rename f g --write .").fails_with("read-only");
    assert_eq!(
        (text(folder.read("a.ll")), folder.root().read_dir().unwrap().count()),
        (defined.into(), 2)
    );
    std::fs::set_permissions(folder.path("b.ll"), writable).unwrap();
    folder.write("c.ll", "@g = internal global i8 0\n").llgraft("edit rename f g --write .").ok();
    assert_eq!(text(folder.read("b.ll")), "declare void @g()\n");
}

#[test]
fn a_group_of_kernels_gets_one_file() {
    let folder = Folder::new();
    let source = text(fault("shared-state.ll"));
    folder.write("k.ll", &source).llgraft("extract --kernel set k.ll").fails_with("`@get`");
    assert_eq!(folder.llgraft("extract --kernel set --kernel get k.ll").ok().out, source);
    let report = folder.llgraft("split k.ll --out-dir d").ok().out;
    assert_eq!(report.replace('\\', "/"), "d/set.ll\tset\nd/set.ll\tget\n");
    assert_eq!(text(folder.read("d/set.ll")), source);
}
