//! What holds of every edit, on real and generated modules.

use crate::common::testing::seeded;
use crate::common::*;
use llgraft::edit::Editor;
use llgraft::strategies::module;
use llgraft::syntax::Module;
use proptest::prelude::*;
use proptest::sample::{Index, select};

fn source() -> impl Strategy<Value = Vec<u8>> {
    let small = [corpus("producers"), corpus("tree")]
        .concat()
        .into_iter()
        .filter(|(name, bytes)| bytes.len() < 30_000 && name != "future.ll");
    prop_oneof![
        select(small.map(|(_, bytes)| bytes).collect::<Vec<_>>()),
        module().prop_map(|generated| generated.text().to_vec()),
        generated::any_module().prop_map(|generated| generated.text().to_vec()),
    ]
}

fn renamed(source: &[u8], index: usize, name: &[u8]) -> Vec<u8> {
    let module = Module::parse(source).unwrap();
    let mut editor = Editor::new(&module);
    editor.rename(module.symbols().nth(index).unwrap(), name).unwrap();
    editor.finish().unwrap().to_vec()
}

#[test]
fn no_edits_give_the_input_back() {
    for (name, source) in valid_corpus() {
        assert_eq!(
            Editor::new(&Module::parse(&source).unwrap()).finish().unwrap().to_vec(),
            source,
            "{name}"
        );
    }
}

/// With no warning of debug info that LLVM would drop.
fn is_sound(text: &[u8]) -> bool {
    let verdict = llgraft::verify::Verifier::new().verify(text).unwrap();
    verdict.is_valid() && !codes(verdict.findings()).contains(&"debug-info")
}

#[test]
fn real_files_verify_after_restructuring() {
    let files = [corpus("producers"), corpus("debug")].concat();
    for (index, (name, source)) in files.iter().enumerate().filter(|(_, it)| it.1.len() < 60_000) {
        let picks: Vec<_> = (0..40).map(|step| (index + step) * 7919 + step * step).collect();
        let output = restructure::restructured(source, &picks);
        let output = output.unwrap_or_else(|error| panic!("{name}: {error}"));
        assert!(&output != source && is_sound(&output) == is_sound(source), "{name}");
    }
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn generated_modules_verify_after_restructuring(
        module in generated::any_module(),
        rounds in prop::collection::vec(prop::collection::vec(0..100_000_usize, 1..30), 1..3),
    ) {
        let mut source = module.text().to_vec();
        for picks in rounds {
            let output = restructure::restructured(&source, &picks);
            source = output.unwrap_or_else(|error| panic!("{error} {:?}\n{}", error.help(), text(&source)));
            prop_assert!(is_sound(&source), "{}", text(&source));
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_rename_and_its_inverse_give_the_input_back(source in source(), pick: Index) {
        let module = Module::parse(&source).unwrap();
        // An escape has several spellings, and a rename writes LLVM's.
        let is_plain = |text: &[u8]| text.is_ascii() && !text.contains(&b'\\') && !text.iter().any(u8::is_ascii_control);
        let has_escapes = module.mentions(llgraft::syntax::Sigil::Symbol).any(|name| !is_plain(&name.text()));
        let named: Vec<_> = module.symbols().filter(|each| each.number().is_none() && !each.name().starts_with(b"llvm.")).collect();
        if !named.is_empty() && !has_escapes {
            let symbol = pick.get(&named);
            let there = renamed(&source, symbol.index(), b"elsewhere");
            prop_assert_ne!(&there, &source);
            prop_assert_eq!(text(renamed(&there, symbol.index(), &symbol.name())), text(&source));
        }
    }

    #[test]
    fn bytes_outside_a_replaced_range_survive(source in source(), pick: Index) {
        let module = Module::parse(&source).unwrap();
        let bodies: Vec<_> = module.functions().map(|function| function.body().unwrap()).collect();
        let returns = bodies.iter().flat_map(|body| body.instructions()).filter(|each| each.word().text() == "ret");
        let returns: Vec<_> = returns.collect();
        if !returns.is_empty() {
            let (last, mut editor) = (pick.get(&returns), Editor::new(&module));
            editor.replace(last, "unreachable ").unwrap();
            let expected = [&source[..last.range().start], b"unreachable ", &source[last.range().end..]].concat();
            prop_assert_eq!(text(editor.finish().unwrap().to_vec()), text(expected));
        }
    }

    #[test]
    fn valid_edits_leave_sound_bodies(source in source(), picks in prop::collection::vec(0..100_000_usize, 0..40)) {
        let output = edits::edited(&source, &picks).unwrap();
        for function in Module::parse(&output).unwrap().functions() {
            function.body().unwrap().verify().unwrap();
        }
    }

    #[test]
    fn any_splice_is_refused_or_parses(source in source(), at: Index, length in 0..12_usize, new in "[ -~\n]{0,6}") {
        let module = Module::parse(&source).unwrap();
        let start = at.index(source.len() + 1);
        let mut editor = Editor::new(&module);
        editor.splice(start..source.len().min(start + length), new).unwrap();
        if let Ok(rewrite) = editor.finish() {
            prop_assert!(Module::parse(&rewrite.to_vec()).is_ok());
            let verifies = |text: &[u8]| llgraft::verify::Verifier::new().verify(text).unwrap().is_valid();
            prop_assert!(!verifies(&source) || verifies(&rewrite.to_vec()), "{}", text(rewrite.to_vec()));
        }
    }
}
