//! Mutants are valid, keep the rest of their file, and shrink back to it.

use crate::common::generated::any_module;
use crate::common::testing::seeded;
use crate::common::*;
use llgraft::mutate::{Mutation, Mutator};
use llgraft::verify::Verifier;
use proptest::prelude::*;
use proptest::test_runner::{TestError, TestRunner};
use std::collections::HashSet;

const SEED: &str = include_str!("../../corpus/fuzz/histogram.ll");

fn mutants(mutator: &Mutator<'_>, count: u64) -> Vec<String> {
    mutator.mutants(0..count).map(|mutant| mutant.unwrap().to_string()).collect()
}

fn new_lines(mutant: &str) -> Vec<&str> {
    mutant.lines().filter(|line| !SEED.lines().any(|old| old == *line)).collect()
}

#[test]
fn a_seed_gives_one_mutant_and_seeds_differ() {
    let first = mutants(&Mutator::new(SEED).unwrap(), 50);
    assert_eq!(
        first,
        Vec::from_iter((0..50).map(|it| llgraft::mutate(SEED, it).unwrap().to_string()))
    );
    assert!(first.iter().collect::<HashSet<_>>().len() >= 48);
    assert!(
        first.iter().all(|mutant| mutant != SEED && mutant.starts_with("; Counts the samples"))
    );
}

#[test]
fn each_mutation_works_alone_and_does_what_it_says() {
    use Mutation::*;
    let mut missing = Vec::new();
    for &kind in Mutation::all() {
        let mutator = Mutator::new(SEED).unwrap().with_mutations([kind]).with_most_steps(1);
        assert!(mutator.mutant(0).unwrap().mutations().eq([kind]));
        let all = mutants(&mutator, 150);
        all.iter().for_each(assert_valid);
        let growth = HashSet::<_>::from_iter(all.iter().map(|it| it.lines().count().cmp(&50)));
        let (signs, change): (&[_], _) = match kind {
            Operands => (&["fmul", "icmp"], 0),
            Constants => (&["0x"], 0),
            Opcodes => (&["fdiv", "sext", "atomicrmw x"], 0),
            Predicates => (&["icmp eq", "icmp sge"], 0),
            Flags => (&["volatile", "nnan", "align 1"], 0),
            Orderings => (&["load atomic", "store atomic", "seq_cst"], 0),
            Attributes => (&["align ", "attributes #0"], 0),
            Insert => (&["select", "store", "insertelement"], 1),
            Delete => (&[], -1),
            Move => (&[], 0),
            Intrinsics => (&["declare float @llvm.", "@llvm.assume", "@llvm.nvvm."], 1),
            Split => (&["br label %split"], 1),
            Branches => (&["phi", "switch", "unreachable"], 1),
            Loops => (&["phi i32 [ 0,", "br i1"], 1),
            _ => panic!("{kind} has no test"),
        };

        assert!(growth == HashSet::from([change.cmp(&0)]), "{kind}");
        let new = Vec::from_iter(all.iter().flat_map(|mutant| new_lines(mutant))).join("\n");
        missing.extend(signs.iter().filter(|sign| !new.contains(**sign)).map(|sign| (kind, *sign)));
        assert_eq!(kind == Move, new.is_empty(), "{kind}");
    }
    assert_eq!(missing, []);
}

#[test]
fn mutants_of_each_producer_keep_its_readers() {
    for (name, source) in corpus("producers").into_iter().step_by(5) {
        let (before, mutator) = (readers(&source), Mutator::new(&source).expect(&name));
        for (seed, mutant) in (0..).zip(mutator.mutants(0..4)) {
            let mutant = mutant.unwrap();
            assert_keeps_readers(&before, mutant.text());
            assert_eq!(mutant, mutator.mutant(seed).unwrap(), "what is kept between mutants shows");
        }
    }
}

#[test]
fn convergence_tokens_and_the_constants_of_old_intrinsics_stay() {
    use Mutation::*;
    let source = "declare token @llvm.experimental.convergence.anchor()\n\
        declare void @llvm.memset.p0i8.i32(i8*, i8, i32, i32, i1)\n\
        define void @f(i8* %p, i1 %c) convergent {\n\
          %t = call token @llvm.experimental.convergence.anchor()\n\
          call void @llvm.memset.p0i8.i32(i8* %p, i8 0, i32 8, i32 4, i1 false)\n\
          ret void\n\
        }\n";
    let mutator = Mutator::new(source).unwrap();
    for mutant in mutator.mutants(0..200).map(Result::unwrap) {
        let risky = [Attributes, Move, Intrinsics, Split, Branches, Loops];
        assert!(!mutant.mutations().any(|it| risky.contains(&it)));
        let text = mutant.to_string();
        let calls = text.lines().filter(|line| line.contains("call void @llvm.memset"));
        assert!(calls.into_iter().all(|line| line.ends_with("i32 4, i1 false)")), "{text}");
    }
}

#[test]
fn line_ends_and_bytes_that_are_not_utf_8_stay() {
    let source = [b"; \xFF\r\n", SEED.replace('\n', "\r\n").as_bytes()].concat();
    let mutator = Mutator::new(&source).unwrap();
    for mutant in (0..50).map(|seed| mutator.mutant(seed).unwrap()) {
        assert!(mutant.text().starts_with(b"; \xFF\r\n"));
        assert!(
            mutant.to_string().split_inclusive('\n').all(|line| line.ends_with("\r\n")),
            "{mutant}"
        );
    }
}

#[test]
fn a_bundle_has_one_module_mutated() {
    let source = fault("hip-bundle.ll");
    let (mutator, old) = (Mutator::new(&source).unwrap(), llgraft::parts(&source).unwrap());
    let mut changed = HashSet::new();
    for mutant in (0..12).map(|seed| mutator.mutant(seed).unwrap()) {
        let new = llgraft::parts(mutant.text()).unwrap();
        let differing =
            Vec::from_iter((0..old.len()).filter(|&it| old[it].text() != new[it].text()));
        assert_eq!((new.len(), differing.len()), (old.len(), 1));
        changed.extend(differing);
    }
    assert!(changed.len() > 1);
}

#[test]
fn what_cannot_be_mutated_is_an_error() {
    for source in ["", "declare void @f()", "@g = global i8 0"] {
        assert_eq!(llgraft::mutate(source, 0).unwrap_err().code(), "no-mutant");
    }
    let bare = Mutator::new("define void @f() { ret void }").unwrap();
    assert!(bare.mutant(0).is_ok());
    for kinds in [&[][..], &[Mutation::Predicates]] {
        assert_eq!(
            bare.clone().with_mutations(kinds.to_vec()).mutant(0).unwrap_err().code(),
            "no-mutant"
        );
    }
    assert_eq!(Mutator::new(b"BC\xC0\xDE").unwrap_err().code(), "bitcode");
}

#[test]
fn an_invalid_module_is_mutated_only_on_request_and_gets_no_new_error() {
    let forked = SEED.replace("ptx_kernel", "our_own_cc");
    let known = Mutator::new(&forked).unwrap_err().code();
    for mutant in mutants(&Mutator::allowing_errors(&forked).unwrap(), 20) {
        let verdict = Verifier::new().verify(mutant.as_bytes()).unwrap();
        assert!(
            mutant != forked && verdict.errors().all(|error| error.code() == known),
            "{mutant}"
        );
    }
}

#[test]
fn proptest_shrinks_to_the_mutations_that_matter() {
    let mutator = Mutator::new(SEED).unwrap().with_most_steps(8);
    let shrunk = |fails: fn(&str) -> bool| {
        let outcome = TestRunner::new(seeded(500)).run(&mutator, |mutant| {
            prop_assert!(!fails(&mutant.to_string()));
            Ok(())
        });
        let Err(TestError::Fail(_, small)) = outcome else { panic!("nothing fails") };
        small
    };
    assert_eq!(shrunk(|text| text.contains("volatile")).mutations().len(), 1);
    assert_eq!(shrunk(|_| true).to_string(), SEED);
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn mutants_of_any_dialect_and_spelling_keep_its_readers(module in any_module(), seed: u64) {
        let mutant = llgraft::mutate(module.text(), seed).unwrap();
        prop_assert_ne!(mutant.text(), module.text());
        assert_keeps_readers(&readers(module.text()), mutant.text());
    }
}
