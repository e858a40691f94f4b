//! `src/syntax/generated` is checked in so that no user builds lalrpop. This is a package of its
//! own so that it still runs when a stale parser keeps the library from compiling.

use std::{env, fs, path::Path};

#[test]
fn the_checked_in_parser_matches_the_grammar() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let fresh = tempfile::tempdir().unwrap();
    lalrpop::Configuration::new()
        .set_in_dir(root.join("grammar"))
        .set_out_dir(fresh.path())
        .emit_whitespace(false)
        .process()
        .unwrap();
    let parsers: Vec<_> = fs::read_dir(fresh.path()).unwrap().flatten().collect();
    assert!(!parsers.is_empty(), "no grammar was found");
    for parser in parsers {
        let expected = fs::read(parser.path()).unwrap();
        let checked_in = root.join("src/syntax/generated").join(parser.file_name());
        if fs::read(&checked_in).is_ok_and(|found| found == expected) {
            continue;
        }
        assert!(
            env::var_os("BLESS").is_some(),
            "{} is stale: run `BLESS=1 cargo test -p llgraft-codegen`",
            checked_in.display()
        );
        fs::write(checked_in, expected).unwrap();
    }
}
