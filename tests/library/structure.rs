//! What `docs/architecture.md` and `docs/messages.md` say of the source.

use crate::common::root;
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

/// The text of a Rust file, or of all those in a folder.
fn code(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| code(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

/// The names in backticks in the first column of each row of a page's first `tables` tables.
fn first_column(page: &str, tables: usize) -> Vec<Vec<String>> {
    let text = fs::read_to_string(root().join("docs").join(page)).unwrap();
    let rows = text.split("\n\n").filter(|part| part.starts_with('|')).take(tables);
    let cells = rows.flat_map(str::lines).map(|row| row.split('|').nth(1).unwrap());
    let names = |cell: &str| cell.split('`').skip(1).step_by(2).map(String::from).collect();
    cells.map(names).collect()
}

#[test]
fn modules_use_only_those_that_the_architecture_lists_before_them() {
    let order: Vec<_> = first_column("architecture.md", 1).concat();
    let rank = |module: &str| order.iter().position(|name| name.trim_end_matches('/') == module);
    for entry in fs::read_dir(root().join("src")).unwrap() {
        let path = entry.unwrap().path();
        let module = path.file_stem().unwrap().to_str().unwrap();
        // The command is a crate of its own.
        if ["lib", "cli"].contains(&module) {
            continue;
        }
        let own = rank(module).unwrap_or_else(|| panic!("`{module}` is not listed"));
        let text = code(&path);
        let lines = text.lines().filter(|line| !line.trim_start().starts_with("//"));
        for path in lines.flat_map(|line| line.split("crate::").skip(1)) {
            let words = path.split(|c: char| !c.is_alphanumeric() && c != '_');
            let mut used = words.take(if path.starts_with('{') { usize::MAX } else { 1 });
            let later = used.find(|&name| rank(name) > Some(own));
            assert_eq!(later, None, "`{module}` uses a later module");
        }
    }
}

#[test]
fn every_code_is_documented() {
    let (source, documented) = (
        code(&root().join("src")),
        [first_column("messages.md", 2), first_column("verify.md", 2)].concat().concat(),
    );
    let documented = Vec::from_iter(documented.into_iter().filter(|name| !name.starts_with('-')));
    // An example in a comment may make up a code of its own.
    let source: String =
        source.split_inclusive('\n').filter(|line| !line.trim_start().starts_with("//")).collect();
    let calls =
        ["Diagnostic::error(", "Diagnostic::warning("].map(|call| source.split(call).skip(1));
    let literals =
        calls.into_iter().flatten().filter_map(|rest| rest.trim_start().strip_prefix('"'));
    let missing: BTreeSet<_> = literals
        .map(|rest| rest.split('"').next().unwrap())
        .filter(|&code| !documented.iter().any(|known| known == code))
        .collect();
    assert_eq!(missing, BTreeSet::new());
    for code in documented {
        assert!(source.contains(&format!("\"{code}\"")), "nothing has the code `{code}`");
    }
}

/// These are part of the API, and a change to a private field could take them away.
const _: () = {
    const fn is_shareable<T: Send + Sync + Unpin>() {}
    is_shareable::<(llgraft::Options, llgraft::Diagnostic, llgraft::embed::DecodeError)>();
    is_shareable::<(llgraft::Rewrite<'_>, llgraft::Splitter<'_>, llgraft::Skeleton)>();
    is_shareable::<(
        llgraft::Listing,
        llgraft::lint::Findings,
        llgraft::embed::ClTables,
        llgraft::embed::Embedded,
    )>();
};

#[test]
fn each_code_of_the_verifier_is_documented_and_has_an_example() {
    let documented = BTreeSet::from_iter(
        first_column("verify.md", 2).concat().into_iter().filter(|name| !name.starts_with('-')),
    );
    let files =
        fs::read_dir(root().join("corpus/verify")).unwrap().map(|file| file.unwrap().path());
    let shown = files.map(|path| path.file_stem().unwrap().to_str().unwrap().to_owned());
    assert_eq!(documented, shown.chain(["unknown-intrinsic".into()]).collect());
    let source = code(&root().join("src/verify"));
    let rules = source.split("=> \"").skip(1).filter_map(|rest| rest.split_once("\", "));
    for (rule, _) in
        rules.filter(|(rule, rest)| !rule.contains([' ', '"']) && !rest.starts_with('"'))
    {
        assert!(
            documented.contains(rule.split('.').next().unwrap()),
            "`{rule}` has no documented code"
        );
    }
}
