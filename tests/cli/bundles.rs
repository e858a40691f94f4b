//! Each command on files of several modules.

use crate::command::Folder;
use crate::common::*;

fn folder() -> Folder {
    let folder = Folder::new();
    folder.write("hip.ll", fault("hip-bundle.ll")).write("lit.ll", fault("two-parts.ll"));
    folder
}

#[test]
fn inject_gives_each_module_its_own_lines_however_the_file_is_saved() {
    let folder = folder();
    for clean in ["hip.ll", "lit.ll"].map(|file| text(folder.read(file))) {
        let (crlf, marked) = (clean.replace('\n', "\r\n"), format!("\u{feff}{clean}"));
        for source in [clean.trim_end().into(), crlf, marked, clean] {
            let output = folder.write("k.ll", &source).llgraft("inject k.ll").ok().bytes;
            let texts = |file| llgraft::parts(file).unwrap().into_iter().map(|part| part.text());
            let alone: Vec<_> = texts(source.as_bytes()).map(inject).collect();
            assert!(texts(&output).eq(&alone) && output.len() > source.len());
            folder.write("k.ll", &output).llgraft("inject --check k.ll").ok();
            assert_eq!(folder.llgraft("strip k.ll").ok().out, source);
        }
    }
}

#[test]
fn reports_name_the_module() {
    let folder = folder();
    let listed = folder.llgraft("list lit.ll").ok().out;
    assert!(listed.contains("first  (lit.ll:13)\n  module   b.ll\n"), "{listed}");
    let decoded = folder.shell("llgraft inject lit.ll | llgraft decode -").ok().out;
    assert!(
        decoded.contains("image b.ll  (ir, 1 kernel)\n\nfirst\n  info     (double)\n"),
        "{decoded}"
    );
    folder.llgraft("inject --kernel first --require-kernels lit.ll").ok();
}

#[test]
fn one_output_needs_modules_that_agree_or_a_choice() {
    let folder = folder();
    assert!(folder.llgraft("bindings --lang c hip.ll").ok().out.contains("k_params"));
    for command in ["bindings --lang c", "cl-tables", "extract --kernel first"] {
        let run = |rest: &str| folder.llgraft(&format!("{command} {rest}"));
        folder.write("b.ll", llgraft::parts(&folder.read("lit.ll")).unwrap()[1].text());
        assert_eq!(run("lit.ll --module b.ll").ok().out, run("b.ll").ok().out);
        run("lit.ll --module c.ll").fails_with("it has `a.ll`, `b.ll`");
    }
    folder.llgraft("bindings --lang c lit.ll").fails_with("pick one with --module: `a.ll`, `b.ll`");
    let extracted = folder.llgraft("extract --kernel k --module gfx90a hip.ll").ok().out;
    assert!(extracted.contains("\"gfx90a\"") && !extracted.contains("gfx1100"));
    folder.llgraft("extract --kernel nothing hip.ll").fails_with("no kernel `nothing`");
}

#[test]
fn split_writes_a_folder_for_each_module() {
    let written = folder().llgraft("split lit.ll --out-dir out").ok().out;
    assert_eq!(written, "out/a_ll/first.ll\tfirst\nout/b_ll/first.ll\tfirst\n");
}

#[test]
fn split_takes_a_demangled_name() {
    let folder = Folder::new();
    folder.write("k.ll", "define ptx_kernel void @_Z1ki(i32) { ret void }\n");
    assert_eq!(
        folder.llgraft("split k.ll --kernel k(int) --out-dir out").ok().out,
        "out/_Z1ki.ll\t_Z1ki\n"
    );
    assert!(folder.llgraft("extract --kernel k k.ll").ok().out.contains("@_Z1ki"));
    folder.shell("sed 's/_Z1ki/_Z1kj/' k.ll | cat k.ll - > overloads.ll").ok();
    folder.llgraft("extract --kernel k overloads.ll").fails_with("several functions");
}
