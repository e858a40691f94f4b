//! Reductions end small, and offer only valid texts, each once.

use crate::common::generated::any_module;
use crate::common::testing::seeded;
use crate::common::*;
use llgraft::Reducer;
use llgraft::verify::Verifier;
use proptest::prelude::*;
use std::collections::HashSet;

const SEED: &str = include_str!("../../corpus/fuzz/histogram.ll");

/// Keeps all the `signs`, and checks each candidate.
#[track_caller]
fn keeping(source: impl AsRef<[u8]>, signs: &[&str]) -> String {
    let (before, mut seen) = (readers(source.as_ref()), HashSet::new());
    let small = llgraft::reduce(&source, |candidate| {
        assert!(seen.insert(candidate.to_vec()), "twice:\n{}", text(candidate));
        assert_keeps_readers(&before, candidate);
        signs.iter().all(|sign| String::from_utf8_lossy(candidate).contains(sign))
    });
    String::from_utf8_lossy(&small.unwrap()).into()
}

fn words(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}

#[test]
fn all_that_the_test_does_not_need_goes() {
    let cases: [(&[_], _); 6] = [
        (&["fptosi"], "define void @bin_of() { %whole = fptosi float 0.0 to i32 ret void }"),
        (
            &["atomicrmw"],
            "define void @histogram() { entry: %before = atomicrmw add ptr null, i32 0 monotonic ret void }",
        ),
        (&["@bins"], "@bins = global i32 zeroinitializer"),
        (&["sm_80"], "attributes #0 = { \"target-cpu\"=\"sm_80\" }"),
        (&["; Counts"], "; Counts the samples of each bin, and keeps their weighted sum."),
        (
            &["%is_low = icmp slt i32 %"],
            "define void @bin_of(i32 %p) { %is_low = icmp slt i32 %p, 0 ret void }",
        ),
    ];
    for (signs, expected) in cases {
        assert_eq!(words(&keeping(SEED, signs)), expected);
    }
    assert_eq!(keeping(SEED, &[]), "");
}

#[test]
fn each_kind_of_construct_is_simplified() {
    let source = r#"
%pair = type { i64, [4 x <2 x i16>], double }
$grouped = comdat any
@table = constant [3 x ptr] [ptr @thrower, ptr @other, ptr @a_rather_long_name]
@other = alias void (), ptr @thrower
@llvm.used = appending global [1 x ptr] [ptr @table], section "llvm.metadata"
declare void @thrower()
declare i32 @personality(...)
define linkonce_odr fastcc noundef i32 @a_rather_long_name(i32 %key, ptr byval(%pair) %p) comdat($grouped) personality ptr @personality {
  switch i32 %key, label %end [ i32 1, label %end  i32 2, label %hop  i32 3, label %call ]
hop:
  br label %end
call:
  invoke void @other() [ "deopt"(i32 1) ] to label %end unwind label %pad
pad:
  %caught = landingpad { ptr, i32 } cleanup
  resume { ptr, i32 } %caught
end:
  %r = phi i32 [ 1, %0 ], [ 1, %0 ], [ 2, %hop ], [ 3, %call ]
  %field = getelementptr inbounds %pair, ptr %p, i32 0, i32 1, i32 2
  %lanes = load volatile <2 x i16>, ptr %field, align 4
  %twice = mul <2 x i16> %lanes, %lanes
  store atomic i32 %r, ptr %p syncscope("agent") release, align 4
  ret i32 %r
}
"#;
    let cases = [
        ("mul", "define void @f() { %twice = mul i32 zeroinitializer, zeroinitializer ret void }"),
        ("store", "define void @f() { store i32 0, ptr null ret void }"),
        (
            "getelementptr",
            "define void @f() { %field = getelementptr i8, ptr null, i32 0 ret void }",
        ),
        (
            "i32 3, label",
            "define void @f() { switch i32 0, label %end [ i32 3, label %call ] call: ret void end: ret void }",
        ),
        (
            "ptr @other",
            "@table = constant [1 x ptr] [ptr @other] @other = alias void (), ptr @thrower declare void @thrower()",
        ),
    ];
    for (sign, expected) in cases {
        assert_eq!(words(&keeping(source, &[sign])), expected);
    }
}

#[test]
fn a_compilers_output_ends_as_a_few_lines_in_its_own_dialect() {
    for name in ["cuda-O0-g-clang14", "hip-O2-clang22", "numba-cuda"] {
        let small = keeping(producer(&format!("{name}.ll")), &["= getelementptr "]);
        assert!(small.lines().count() <= 8, "{small}");
    }
    let small = keeping(debug_file("gemm.ll"), &["!DILocalVariable"]);
    assert!(small.lines().count() <= 8, "{small}");
}

#[test]
fn the_result_does_not_depend_on_how_many_are_tested_at_once() {
    // It is fickle, so that the order of the candidates matters.
    let test = |it: &Vec<u8>| text(it).contains("phi") && !it.len().is_multiple_of(5);
    let reduced = |width| {
        let (mut reducer, mut seen, mut widest) = (Reducer::new(SEED).unwrap(), HashSet::new(), 0);
        while let candidates @ [_, ..] = reducer.candidates(width) {
            assert!(candidates.iter().all(|it| seen.insert(it.clone())));
            widest = widest.max(candidates.len());
            let verdicts = Vec::from_iter(candidates.iter().map(test));
            reducer.judge(verdicts);
        }
        assert!(widest <= width && widest >= width.min(2));
        text(reducer.best())
    };
    assert!([2, 3, 16].map(reduced).iter().all(|result| *result == reduced(1)));
}

#[test]
fn invalid_input_is_reduced_with_no_new_kind_of_error() {
    let kinds = |source: &[u8]| {
        HashSet::<_>::from_iter(
            Verifier::new().verify(source).unwrap().errors().map(|it| it.code()),
        )
    };
    let faults = [
        ("%wide = zext i32 %index", "%wide = zext i32 %next", 8),
        ("%above, 255", "%nowhere, 255", 4),
        ("fptosi float", "fptosi float float", 4),
        ("@bins = addrspace(1) global", "@bins = = addrspace(1) global", 2),
    ];
    for (old, new, most_lines) in faults {
        let source = SEED.replace(old, new);
        let known = kinds(source.as_bytes());
        let small = llgraft::reduce(&source, |candidate| {
            assert!(kinds(candidate).is_subset(&known), "{}", text(candidate));
            !kinds(candidate).is_empty()
        });
        let small = text(small.unwrap());
        assert!(small.lines().count() <= most_lines, "{small}");
    }
}

#[test]
fn a_bundle_keeps_its_frame() {
    let source = fault("hip-bundle.ll");
    let small = keeping(&source, &["store"]);
    let count = |text: &[u8]| llgraft::parts(text).unwrap().len();
    assert!(count(small.as_bytes()) == count(&source) && small.lines().count() < 20, "{small}");
}

#[test]
fn a_chain_of_aliases_goes_in_few_steps() {
    let chain = String::from_iter((0..200).map(|n| format!("@a{n} = alias i8, ptr @a{}\n", n + 1)));
    let source = chain + "@a200 = global i8 0\ndefine ptr @f() {\n  ret ptr @a0\n}\n";
    let mut tests = 0;
    let small = llgraft::reduce(&source, |candidate| {
        tests += 1;
        text(candidate).contains("ret ptr @")
    });
    assert!(!text(small.unwrap()).contains("alias") && tests < 40, "{tests}");
}

#[test]
fn dull_or_binary_input_is_an_error() {
    assert_eq!(llgraft::reduce(SEED, |_| false).unwrap_err().code(), "not-interesting");
    assert_eq!(llgraft::reduce(b"BC\xC0\xDE", |_| true).unwrap_err().code(), "bitcode");
}

proptest! {
    #![proptest_config(seeded(10))]

    #[test]
    fn any_dialect_and_spelling_is_reduced(module in any_module()) {
        let small = keeping(module.text(), &["ret"]);
        prop_assert!(words(&small).len() < 100, "{}", small);
    }
}
