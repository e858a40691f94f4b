//! What `lint` says of modules whose verdicts `tests/outside` holds to the backends.

use crate::common::verdicts::{VERDICT_FILES, Verdict, backend_pairs, verdicts};
use llgraft::lint::Route;
use llgraft::syntax::Module;

fn all() -> Vec<Verdict> {
    VERDICT_FILES.into_iter().flat_map(verdicts).chain(backend_pairs()).collect()
}

#[test]
fn each_refusal_is_found_and_nothing_else() {
    for case in all() {
        let found = case.rejecting(&case.source);
        let is_right = case.rules.as_ref().map_or(!found.is_empty(), |rules| *rules == found);
        assert!(is_right, "{found:?} for {}:\n{}", case.cpu, case.source);
    }
}

#[test]
fn the_route_through_libnvvm_has_refusals_of_its_own() {
    for case in verdicts("libnvvm") {
        let found = case.rejecting_on(Route::LibNvvm, &case.source);
        assert_eq!(Some(found), case.rules, "for {}:\n{}", case.cpu, case.source);
    }
}

/// Each instruction is spelt by `spell`, and has a line to itself.
fn laid_out(source: &str, spell: fn(&str) -> String) -> String {
    let (module, mut text, mut done) = (Module::parse(source).unwrap(), String::new(), 0);
    for function in module.functions() {
        for instruction in function.body().unwrap().instructions() {
            let range = instruction.range();
            text += &format!(
                "{}\n  {}\n",
                source[done..range.start].trim_end(),
                spell(&source[range.clone()])
            );
            done = range.end;
        }
    }
    text + &source[done..]
}

/// Lint reads single lines where it can, and a whole body where it cannot.
#[test]
fn lines_mean_nothing() {
    for case in all() {
        let expected = case.rejecting(&case.source);
        let plain = laid_out(&case.source, str::to_owned);
        let variants = [
            laid_out(&case.source, |text| {
                text.replace(", ", "\n, ").replace(" @", "\n@").replace(" sync", "\nsync")
            }),
            laid_out(&case.source, |text| format!("{text} ; alloca, atomic, @llvm.nvvm.exit()")),
            format!("\u{feff}{}", plain.replace('\n', "\r\n").trim_end()),
            plain.replace("\n  ", " "),
            plain,
        ];
        for variant in variants {
            // LLVM itself refuses a byte order mark.
            let mut found = case.rejecting(&variant);
            found.retain(|rule| *rule != "invalid-ir" || expected.contains(rule));
            assert_eq!(found, expected, "{variant}");
        }
    }
}
