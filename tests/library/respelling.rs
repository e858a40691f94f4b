//! How a module is spelt changes nothing that `lint` finds.

use crate::common::testing::seeded;
use crate::common::verdicts::{VERDICT_FILES, Verdict, backend_pairs, verdicts};
use proptest::prelude::*;

const CONVENTIONS: [(&str, u32); 5] = [
    ("ptx_kernel", 71),
    ("spir_func", 75),
    ("spir_kernel", 76),
    ("amdgpu_ps", 89),
    ("amdgpu_kernel", 91),
];

/// The same tokens, with the gap before each and the spelling of each picked by `choices`.
fn respelt(source: &str, choices: &[usize]) -> String {
    let (mut rest, mut text, mut choices) = (source, String::new(), choices.iter().cycle());
    let is_name = |it: char| it.is_ascii_alphanumeric() || "_.$-+%@!#:".contains(it);
    while let Some(first) = rest.chars().next() {
        let length = match first {
            ';' => rest.find('\n').map_or(rest.len(), |end| end + 1),
            '"' => rest[1..].find('"').unwrap() + 2,
            _ => rest.find(|it| !is_name(it)).unwrap_or(rest.len()).max(1),
        };
        let token;
        (token, rest) = rest.split_at(length);
        let choice = *choices.next().unwrap();
        if " ,()[]*".contains(first) {
            text += ["", " ", "\n", "\t; addrspace(4) atomic\n"][choice % 4];
        }
        let name = token.strip_prefix(['%', '@']).filter(|it| it.starts_with(char::is_alphabetic));
        let convention = CONVENTIONS.iter().find(|it| it.0 == token);
        text += &match (choice / 4, name, convention) {
            (1, Some(name), _) => format!("{first}\"{name}\""),
            (2, Some(name), _) => format!("{first}\"\\{:02X}{}\"", name.as_bytes()[0], &name[1..]),
            (1, _, Some((_, number))) => format!("cc {number}"),
            (2, _, Some((_, number))) => format!("cc{number}"),
            (1, ..) if token.parse::<u8>().is_ok() && text.trim_end().ends_with('(') => {
                format!("0{token}")
            }
            _ => token.into(),
        };
    }
    text
}

fn found(verdict: &Verdict, source: &str) -> Vec<String> {
    let found = llgraft::lint(source.as_bytes(), &verdict.options())
        .unwrap_or_else(|error| panic!("{error}\n{source}"));
    let mut all =
        Vec::from_iter(found.findings().iter().map(|it| format!("{} {:?}", it.code(), it.group())));
    all.sort();
    all
}

fn check(choices: &[usize]) {
    let all = VERDICT_FILES.into_iter().flat_map(verdicts).chain(backend_pairs());
    let changed = all.filter_map(|verdict| {
        let source = respelt(&verdict.source, choices);
        let (before, after) = (found(&verdict, &verdict.source), found(&verdict, &source));
        (before != after).then(|| format!("{before:?} became {after:?}:\n{source}"))
    });
    let changed = Vec::from_iter(changed.take(3));
    assert!(changed.is_empty(), "{}", changed.join("\n"));
}

#[test]
fn one_habit_throughout_changes_no_finding() {
    [1, 2, 7, 8].into_iter().for_each(|choice| check(&[choice]));
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..seeded(6) })]

    #[test]
    fn mixed_spellings_change_no_finding(
        choices in prop::collection::vec(prop_oneof![2 => Just(0), 1 => 0..12_usize], 5..40),
    ) {
        check(&choices);
    }
}
