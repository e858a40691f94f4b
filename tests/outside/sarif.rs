//! SARIF against its schema.

use crate::command::Folder;
use crate::common::*;

#[test]
fn every_log_is_valid() {
    let folder = Folder::new();
    for (name, source) in [corpus("cases"), corpus("invalid")].concat() {
        folder.write(&format!("a b/{name}"), source);
    }
    folder.write("hostile.ll", hostile_names().replace("amdgpu_", "ptx_")).write("empty.ll", "");
    folder.write("gemm.ll", debug_file("gemm.ll"));
    folder.write("lines.ll", debug_file("kinds-cuda-O0-clang14.ll"));
    for (name, source) in corpus("backends") {
        folder.write(&format!("backends/{name}"), source);
    }
    let commands = [
        ("lint -W all .", 2),
        ("lint \"$PWD/hostile.ll\"", 1),
        ("lint empty.ll", 0),
        ("lint missing.ll", 2),
        ("lint - < hostile.ll", 1),
        ("inject --check .", 2),
        ("diff hostile.ll gemm.ll", 1),
        ("diff gemm.ll empty.ll", 1),
    ];
    for (index, (command, code)) in commands.into_iter().enumerate() {
        folder
            .shell(&format!("llgraft {command} --output-format sarif > {index}.json"))
            .exits(code);
    }
    let validate = "check-jsonschema --regex-variant python --schemafile \"$(type -P check-jsonschema | xargs dirname)/sarif-schema.json\"";
    folder.shell(&format!("{validate} *.json")).ok();
    folder.shell(&format!("sed 's/startLine/line/' 1.json > wrong; {validate} wrong")).exits(1);
}
