//! `verify`.

use crate::command::Folder;
use crate::{BROKEN, KERNEL};

const NEW: &str = "define i64 @wide(i32 %x) {\n  %y = zext nneg i32 %x to i64\n  ret i64 %y\n}\n";

#[test]
fn any_invalid_ir_exits_with_1_and_what_cannot_be_read_with_2() {
    let folder = Folder::new();
    folder.write("good.ll", KERNEL).write("cut.ll", BROKEN).write("code.ll", b"BC\xC0\xDE");
    folder.write("wrong.ll", "@g = global i8 null\n").write("off.ll", "; llgraft: off\nnonsense");
    let status = |files: &str| folder.llgraft(&format!("verify {files}")).code.unwrap();
    let files = ["good.ll off.ll", "cut.ll", "good.ll wrong.ll", "code.ll", "wrong.ll missing.ll"];
    assert_eq!(files.map(status), [0, 1, 1, 2, 2]);
    assert_eq!(folder.llgraft("verify good.ll off.ll").err, "0 errors in 1 file, 1 opted out\n");
}

#[test]
fn the_version_comes_from_the_flag_or_else_from_the_configuration() {
    let folder = Folder::new();
    folder.write("new.ll", NEW).write("skipped/bad.ll", BROKEN);
    let status = |flags: &str| folder.llgraft(format!("verify . {flags}").trim_end()).code.unwrap();
    folder.write("llgraft.toml", "exclude = [\"skipped\"]\nllvm = \"17-22\"");
    assert_eq!(
        ["", "--llvm 18-23", "--llvm 7", "--llvm 12", "--llvm 22-19"].map(status),
        [1, 0, 1, 2, 2]
    );
    folder.write("llgraft.toml", "exclude = [\"skipped\"]\nllvm = 22");
    assert_eq!(status(""), 0);
}

#[test]
fn a_warning_fails_only_when_it_is_denied() {
    let folder = Folder::new();
    folder.write("k.ll", "declare void @llvm.cuda.syncthreads()\n");
    let said = folder.llgraft("verify k.ll --output-format concise").ok().out;
    assert!(said.starts_with("k.ll:1:14: warning[unknown-intrinsic]"), "{said}");
    assert_eq!(folder.llgraft("verify k.ll --deny-warnings").code, Some(1));
}

#[test]
fn json_has_the_findings_and_each_version() {
    let output =
        Folder::new().write("new.ll", NEW).llgraft("verify new.ll --llvm 17 --versions --json");
    let json: serde_json::Value = serde_json::from_str(&output.out).unwrap();
    let file = &json["files"][0];
    assert_eq!((&file["valid"], &file["findings"][0]["code"]), (&false.into(), &"version".into()));
    let versions = file["versions"].as_array().unwrap().iter();
    let taking = versions
        .filter(|each| each["refusal"].is_null())
        .map(|each| each["version"].as_u64().unwrap());
    assert_eq!(Vec::from_iter(taking), [18, 19, 20, 21, 22, 23]);
}
