//! `link`, and the edits that follow one.

use crate::command::Folder;
use crate::common::text;
use crate::{HOST, KERNEL};

#[test]
fn a_library_is_linked_and_what_no_kernel_needs_is_pruned() {
    let folder = Folder::new();
    folder.write("k.ll", KERNEL).write("host.ll", HOST);
    assert_eq!(folder.llgraft("link --only-needed k.ll host.ll").ok().out.trim(), KERNEL.trim());
    folder.llgraft("link k.ll host.ll -o all.ll").ok();
    assert_eq!(text(folder.read("all.ll")), format!("{KERNEL}\n{HOST}"));
    folder.llgraft("edit linkage internal --symbol typo all.ll").fails_with("`typo`");
    folder.llgraft("edit linkage internal --symbol host --write all.ll").ok();
    assert_eq!(folder.llgraft("edit prune all.ll").ok().out.trim(), KERNEL.trim());
}

#[test]
fn a_refusal_names_both_places_and_writes_nothing() {
    let folder = Folder::new();
    folder.write("a.ll", HOST).write("b.ll", HOST);
    folder
        .llgraft("link a.ll b.ll -o out.ll")
        .fails_with("b.ll:1:13: `@host` is already defined at a.ll:1");
    assert!(!folder.path("out.ll").exists());
    folder.llgraft("link a.ll -o a.ll").exits(2);
}
