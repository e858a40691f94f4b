//! What `edit` adds to its passes: modes, and names that a run must find.

use crate::command::Folder;
use crate::common::text;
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
