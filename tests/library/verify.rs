//! The verifier. What the real LLVMs say of `corpus/verify/` is in `src/llvm/tables/rules.txt`.

use crate::common::generated::any_module;
use crate::common::testing::seeded;
use crate::common::*;
use llgraft::syntax::Module;
use llgraft::verify::{Verdict, Verifier};
use llgraft::{Diagnostic, Severity};
use proptest::prelude::*;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::fs;

fn verdict(source: impl AsRef<[u8]>) -> Verdict {
    Verifier::new().with_readers(true).verify(source.as_ref()).unwrap()
}

fn for_llvm(range: &str, source: impl AsRef<[u8]>) -> Verdict {
    Verifier::new().with_llvm(range.parse().unwrap()).verify(source.as_ref()).unwrap()
}

fn refusing(source: impl AsRef<[u8]>) -> Vec<u32> {
    let verdict = verdict(source);
    verdict.readers().iter().filter(|it| it.refusal().is_some()).map(|it| it.version()).collect()
}

/// The line and the code of each finding.
fn places(verdict: &Verdict) -> Vec<(usize, &'static str)> {
    verdict.findings().iter().map(|found| (found.labels()[0].line(), found.code())).collect()
}

fn versions(list: &str) -> Vec<u32> {
    let ranges = list.split(',').map(|range| range.parse::<llgraft::verify::LlvmRange>().unwrap());
    ranges.flat_map(|range| range.versions()).collect()
}

fn examples() -> Vec<(String, Vec<u8>)> {
    let of_file = |(_, source): (String, Vec<u8>)| {
        let (source, named) = (text(source), |module: &str| {
            let (name, text) = module.split_once('\n').unwrap();
            (name.to_owned(), text.as_bytes().to_vec())
        });
        Vec::from_iter(source.split(";--- ").skip(1).map(named))
    };
    corpus("verify").into_iter().flat_map(of_file).collect()
}

fn rules() -> BTreeMap<String, Vec<u32>> {
    let table = fs::read_to_string(root().join("src/llvm/tables/rules.txt")).unwrap();
    let row = |row: &str| {
        let words = Vec::from_iter(row.split(' '));
        (words[0].to_owned(), versions(words[1]))
    };
    table.lines().map(row).collect()
}

#[test]
fn each_example_is_refused_by_the_versions_that_refuse_it() {
    let (rules, all, mut wrong) = (rules(), versions("7-23"), Vec::new());
    for (name, source) in examples() {
        let (wanted, found) = (rules.get(&name).unwrap_or(&all), refusing(&source));
        let code = name.split(['.', ' ']).next().unwrap();
        let has_code = for_llvm("7-23", &source).errors().any(|error| error.code() == code);
        if *wanted != found || !has_code {
            wrong.push(format!("{name}: {found:?} for {wanted:?}; has its code: {has_code}"));
        }
    }
    assert_eq!(wrong, Vec::<String>::new());
    assert!(examples().len() > rules.len());
}

#[test]
fn each_rule_that_the_checks_name_has_its_versions() {
    let codes = BTreeSet::from_iter(
        corpus("verify")
            .into_iter()
            .map(|(file, _)| file.rsplit('/').next().unwrap().replace(".ll", "")),
    );
    let files = fs::read_dir(root().join("src/verify")).unwrap();
    let source: String =
        files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    let is_rule = |word: &&str| {
        word.split_once('.').is_some_and(|(code, name)| codes.contains(code) && !name.is_empty())
            && word.bytes().all(|byte| byte.is_ascii_lowercase() || b".-".contains(&byte))
    };
    // These are an attachment and an intrinsic.
    let others = ["alias.scope", "call.preallocated.arg"].map(String::from);
    let named = BTreeSet::from_iter(source.split('"').filter(is_rule).map(String::from));
    let listed = rules().into_keys().chain(others).collect();
    assert_eq!(Vec::from_iter(named.symmetric_difference(&listed)), [""; 0]);
}

#[test]
fn the_message_for_each_example() {
    let (mut report, rules) = (String::new(), rules());
    for (name, source) in examples() {
        writeln!(report, "== {name}").unwrap();
        let newest = rules.get(&name).map_or(23, |refusing| *refusing.last().unwrap());
        for found in for_llvm(&newest.to_string(), &source).findings() {
            writeln!(report, "{}: {found:?}", found.code()).unwrap();
            for label in &found.labels()[1..] {
                writeln!(report, "  {}:{}: {}", label.line(), label.column(), label.text())
                    .unwrap();
            }
        }
    }
    insta::assert_snapshot!(report);
}

#[test]
fn what_compilers_write_has_no_findings() {
    for (name, source) in corpus("producers") {
        assert_eq!(format!("{:?}", verdict(source).findings()), "[]", "{name}");
    }
}

#[test]
fn every_error_is_reported_once_and_without_echoes() {
    let source = "@a = global i32\n\
        define i32 @f(i32 %n) {\n\
          %x = laod i32, ptr @a\n\
          %y = add i32 %x, %m\n\
          %z = add flaot %y, %m\n\
          %w = fadd float %z, %z\n\
          ret i64 %y\n\
        \n\
        define void @g( {\n\
        }\n\
        define void @h() {\n\
          call void @g()\n\
          store i32 0, ptr @a, align 3\n\
          ret void\n\
        }\n";
    assert_eq!(
        places(&verdict(source)),
        [
            (1, "syntax"),
            (3, "unknown-word"),
            (4, "undefined"),
            (5, "unknown-word"),
            (7, "mismatch"),
            (7, "mismatch"),
            (9, "unbalanced"),
            (11, "unbalanced"),
            (13, "alignment")
        ]
    );
}

#[test]
fn typed_pointers_count_only_in_the_versions_that_have_them() {
    let source = "@a = global i8 0\n@b = global i32* @a";
    assert_eq!(refusing(source), [7, 14, 15]);
    assert!(verdict(source).is_valid());
    let error = for_llvm("14-22", source).findings()[0].to_string();
    assert_eq!(error, "2:18: `@a` has the type `i8*`, not `i32*` (in LLVM 14 to 15)");
    // LLVM 15 goes by the first pointer.
    assert_eq!(refusing("@a = global i8* null\n@b = global ptr null"), [7, 14, 15]);
    assert_eq!(refusing("@b = global ptr null\n@a = global i8* null"), [7, 14]);
}

#[test]
fn text_from_before_llvm_7_is_valid_unless_it_mixes_eras() {
    let old = "define i32 @f(i32* %p) {\n%a = load i32* %p, !note !0\nret i32 %a\n}\n!0 = metadata !{metadata !\"a\"}";
    assert!(verdict(old).is_valid());
    assert_eq!(refusing(old), versions("7-23"));
    assert!(!verdict(old.replace("load i32*", "load i32, i32*")).is_valid());
    assert!(!verdict(old.replace("ret i32", "ret i64")).is_valid());
}

#[test]
fn an_old_form_of_an_intrinsic_is_taken_where_llvm_upgrades_it() {
    let calling = |name: &str, types: &str, arguments: &str| {
        format!(
            "declare void @{name}({types})\ndefine void @f() {{\ncall void @{name}({arguments})\nret void\n}}"
        )
    };
    let aligned = calling(
        "llvm.memset.p0i8.i32",
        "i8*, i8, i32, i32, i1",
        "i8* null, i8 0, i32 4, i32 4, i1 false",
    );
    assert_eq!(refusing(aligned), [0; 0]);
    let barrier = calling("llvm.nvvm.barrier0", "", "");
    assert!(for_llvm("7-23", barrier).findings().is_empty());
    let unsized_lifetime = calling("llvm.lifetime.start.p0i8", "i8*", "i8* poison");
    assert_eq!(refusing(unsized_lifetime), versions("7-21"));
}

#[test]
fn what_llvm_takes_but_ignores_draws_a_warning() {
    let warnings = |source: &str| {
        let verdict = verdict(source);
        assert!(verdict.findings().iter().all(|found| found.severity() == Severity::Warning));
        Vec::from_iter(verdict.findings().iter().map(|found| format!("{found:?}")))
    };
    assert_eq!(
        warnings("declare float @llvm.sqtr.f32(float)\ndeclare void @llvm.genx.own()"),
        ["1:15: `llvm.sqtr.f32` is no intrinsic (help: did you mean `llvm.sqrt.f32`?)"]
    );
    let described = "define void @f() !dbg !2 {\nret void, !dbg !3\n}\n\
        !llvm.dbg.cu = !{!0}\n!llvm.module.flags = !{!5}\n\
        !0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1)\n\
        !1 = !DIFile(filename: \"a.c\", directory: \"\")\n\
        !2 = distinct !DISubprogram(name: \"f\", type: !6, unit: !0)\n\
        !3 = !DILocation(line: 1, scope: !2)\n\
        !4 = distinct !DISubprogram(name: \"g\", type: !6, unit: !0)\n\
        !5 = !{i32 2, !\"Debug Info Version\", i32 3}\n\
        !6 = !DISubroutineType(types: null)\n";
    assert_eq!(warnings(described), [""; 0]);
    for (right, wrong, said) in [
        ("scope: !2", "scope: !4", "2:16: this location belongs to another function"),
        ("scope: !2", "scope: !1", "9:34: the field `scope` cannot be a `DIFile`"),
        ("i32 3}", "i32 2}", "4:1: LLVM will drop this debug info"),
    ] {
        let found = warnings(&described.replace(right, wrong));
        assert!(matches!(&found[..], [only] if only.starts_with(said)), "{found:?}");
    }
}

#[test]
fn each_module_of_a_file_is_verified_at_its_own_lines() {
    let source =
        "; RUN: split-file %s %t\n;--- a.ll\n@a = global i8 0\n;--- b.ll\n@a = global i8 null\n";
    let verdict = verdict(source);
    assert_eq!(places(&verdict), [(5, "constant")]);
    assert_eq!(verdict.findings()[0].module().unwrap(), "b.ll");
    assert_eq!(verdict.readers()[0].refusal().map(Diagnostic::code), Some("constant"));
}

#[test]
fn input_past_a_limit_gets_no_verdict() {
    let deep = |open: &str, core: &str, close: &str| {
        [open.repeat(300), core.into(), close.repeat(300)].concat()
    };
    for source in [
        format!("@g = external global {}", deep("[1 x ", "i8", "]")),
        format!("@g = global i8 {}", deep("add (i8 1, i8 ", "1", ")")),
        format!("!0 = {}", deep("!{", "", "}")),
        "%a = type %b\n%b = type [1 x %a]\n@g = external global %a".into(),
    ] {
        assert_eq!(Verifier::new().verify(source.as_bytes()).unwrap_err().code(), "too-deep");
    }
}

#[test]
fn long_chains_need_no_deep_stack() {
    let mut source = String::from("%t0 = type { i8 }\n@a0 = global i8 0\n!0 = distinct !{}\n");
    for link in 1..5000 {
        let last = link - 1;
        writeln!(source, "%t{link} = type {{ %t{last} }}\n@a{link} = alias i8, ptr @a{last}")
            .unwrap();
        writeln!(source, "!{link} = distinct !DILexicalBlock(scope: !{last})").unwrap();
    }
    assert!(verdict(source + "@g = global %t4999 zeroinitializer").is_valid());
}

#[test]
fn a_change_answers_only_for_the_errors_that_it_brings() {
    let new_codes = |before: &str, old: &str, new: &str| {
        let (at, after) = (before.find(old).unwrap(), before.replacen(old, new, 1));
        let (before, after) = (Module::parse(before).unwrap(), Module::parse(&after).unwrap());
        let changed = at..at + new.len();
        Vec::from_iter(
            llgraft::verify::new_errors(&before, &after, &[changed]).iter().map(Diagnostic::code),
        )
    };
    let typed = "@g = global i32 0\ndefine i32 @f(i32* %p) nounwind {\n%a = load i32, i32* @g\nret i32 %a\n}";
    assert_eq!(new_codes(typed, "* @g", "* %p"), [""; 0]);
    assert_eq!(new_codes(typed, "ret i32 %a", "ret i32 %b"), ["undefined"]);
    // LLVM 16 would take the first two, and LLVM 7 the third.
    assert_eq!(new_codes(typed, "global i32", "global i64"), ["mismatch"]);
    assert_eq!(new_codes(typed, "i32* @g", "ptr @g"), ["version"]);
    assert_eq!(new_codes(typed, "nounwind", "\"frame-pointer\"=\"bogus\""), ["attribute"]);
    let opaque = typed.replace("i32*", "ptr");
    assert_eq!(new_codes(&opaque, "nounwind", "memory(read)"), [""; 0]);
    assert_eq!(new_codes(&opaque, "i32 0", "i32 mul (i32 2, i32 3)"), [""; 0]);
    let broken = opaque.replace("ret i32 %a", "ret i32 %b");
    assert_eq!(new_codes(&broken, "@f", "@renamed"), [""; 0]);
    assert_eq!(new_codes(&broken, "ptr @g", "ptr @h"), ["undefined"]);
}

#[test]
fn the_editor_retarget_and_lint_stand_on_it() {
    let source = "target triple = \"nvptx64\"\n\
        define ptx_kernel void @k(i32 %n) noinline optnone {\n%a = add i32 %n, 1\nret void\n}\n";
    let module = Module::parse(source).unwrap();
    for (old, new) in [("noinline", ""), ("optnone", "memory(bogus)"), ("add i32", "add i64")] {
        let (at, mut editor) = (source.find(old).unwrap(), llgraft::edit::Editor::new(&module));
        editor.splice(at..at + old.len(), new).unwrap();
        assert_eq!(editor.finish().unwrap_err().code(), "bad-edit", "{new}");
    }
    let (options, broken) = (llgraft::Options::new(), source.replace("add i32", "add i64"));
    let refusal = llgraft::retarget(&broken, llgraft::Consumer::Llvm14, &options).unwrap_err();
    assert_eq!(refusal.code(), "mismatch");
    let lint = |source: &str| {
        let found = llgraft::lint(source, &options).unwrap();
        Vec::from_iter(found.findings().iter().map(Diagnostic::code))
    };
    assert_eq!(lint(&broken), ["invalid-ir"]);
    let gone = source.replace("%a = add i32 %n, 1", "call void @llvm.cuda.syncthreads()");
    assert_eq!(lint(&(gone + "declare void @llvm.cuda.syncthreads()")), ["unavailable-intrinsic"]);
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn every_generated_module_verifies(module in any_module()) {
        let verdict = verdict(module.text());
        prop_assert!(verdict.is_valid(), "{:?}\n{}", verdict.findings(), text(module.text()));
    }

    /// Each walk must reach the same verdict on a version, whichever others it judges beside it.
    #[test]
    fn a_version_is_judged_alike_alone_and_among_all(
        module in any_module(),
        (from, to) in any::<(prop::sample::Index, prop::sample::Index)>(),
        version in prop::sample::select(versions("7-23")),
    ) {
        let mut words = Vec::from_iter(module.text().split(|&byte| byte == b' '));
        let place = to.index(words.len());
        words[place] = *from.get(&words);
        let source = words.join(&b' ');
        prop_assert_eq!(for_llvm(&version.to_string(), &source).is_valid(), !refusing(&source).contains(&version));
    }
}
