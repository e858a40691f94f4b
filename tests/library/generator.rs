//! The generator keeps to its settings, reaches what it promises, and shrinks.

use crate::common::testing::seeded;
use llgraft::strategies::*;
use llgraft::syntax::Opcode::{self, *};
use proptest::prelude::*;
use proptest::test_runner::{TestError, TestRunner};
use std::collections::HashSet;

fn modules(generator: &Generator, count: u64) -> Vec<GeneratedModule> {
    (0..count).map(|seed| generator.generate(seed).unwrap()).collect()
}

fn opcodes(modules: &[GeneratedModule]) -> HashSet<Opcode> {
    let kernels = modules.iter().flat_map(GeneratedModule::kernels);
    kernels.flat_map(GeneratedKernel::instructions).map(GeneratedInstruction::opcode).collect()
}

fn joined(modules: &[GeneratedModule]) -> String {
    modules.iter().map(ToString::to_string).collect()
}

#[test]
fn a_seed_gives_one_module() {
    let texts = || modules(&Generator::new(), 20).iter().map(ToString::to_string).collect();
    let first: Vec<_> = texts();
    assert_eq!(first, texts());
    assert_eq!(first.iter().collect::<HashSet<_>>().len(), 20);
}

#[test]
fn the_numbers_are_those_asked_for() {
    let generator = Generator::new().kernels(6..=7).arguments(70..=70).instructions(30..=30);
    for profile in [Profile::Valid, Profile::Compiles, Profile::Runs] {
        let generator = generator.clone().profile(profile);
        for module in modules(&generator, 3) {
            assert!((6..=7).contains(&module.kernels().len()));
            for kernel in module.kernels() {
                assert_eq!(kernel.args().len(), 70);
                assert!(kernel.instructions().len() > 30);
            }
        }
    }
}

#[test]
fn bodies_hold_every_opcode_but_those_of_exceptions_and_a_few_others() {
    let found = opcodes(&modules(&Generator::new(), 100));
    let missing: Vec<_> = Opcode::ALL.iter().filter(|each| !found.contains(each)).collect();
    let expected = "indirectbr invoke callbr resume catchswitch catchret cleanupret \
        ptrtoaddr va_arg landingpad catchpad cleanuppad";
    assert_eq!(missing.iter().map(|each| each.as_str()).collect::<Vec<_>>().join(" "), expected);
}

#[test]
fn arguments_have_every_kind_of_effect() {
    let modules = modules(&Generator::new().families([Family::Memory, Family::Atomics]), 60);
    let arguments = modules.iter().flat_map(|it| it.kernels()).flat_map(|kernel| kernel.args());
    let kinds: HashSet<_> = arguments
        .filter_map(GeneratedArgument::effects)
        .map(|it| (it.read(), it.written(), it.atomic(), it.escapes()))
        .collect();
    let (no, yes) = (false, true);
    for kind in [(no, no, no, no), (yes, no, no, no), (no, yes, no, no), (yes, yes, yes, no)] {
        assert!(kinds.contains(&kind), "{kind:?}");
    }
    assert!(kinds.iter().any(|&(.., escapes)| escapes));
}

#[test]
fn memory_is_used_in_each_address_space() {
    let generator = Generator::new().target(Architecture::Amdgpu).families([Family::Memory]);
    let text = joined(&modules(&generator, 20));
    for pointer in ["%", "addrspace(1)", "addrspace(3)", "addrspace(4)", "addrspace(5)"] {
        let address = format!(", ptr {pointer}");
        assert!(text.lines().any(|line| line.contains("= load") && line.contains(&address)));
    }
}

#[test]
fn a_family_brings_its_instructions_and_no_other_does() {
    let signs: [(Family, &[&str]); 8] = [
        (Family::Floats, &["float", "double", "half"]),
        (Family::Vectors, &["<2 x", "<4 x", "shufflevector"]),
        (Family::Aggregates, &["insertvalue", "%struct"]),
        (Family::Atomics, &["atomic", "cmpxchg", "fence"]),
        (Family::Switches, &["switch"]),
        (Family::Calls, &["@helper", " asm ", ") convergent"]),
        (Family::Intrinsics, &["@llvm.", "@llvm.assume"]),
        (Family::Memory, &["!range", "!invariant.load"]),
    ];
    let all = joined(&modules(&Generator::new(), 30));
    for (family, signs) in signs {
        let others = Family::ALL.iter().copied().filter(|&other| other != family);
        let without = joined(&modules(&Generator::new().families(others), 30));
        for sign in signs {
            assert!(all.contains(sign) && !without.contains(sign), "{family:?} {sign}");
        }
    }
    for &family in Family::ALL {
        let found = opcodes(&modules(&Generator::new().families([family]), 5));
        let is_control = matches!(family, Family::Branches | Family::Switches | Family::Loops);
        assert_eq!((found.contains(&Br), found.contains(&Phi)), (is_control, is_control));
    }
}

#[test]
fn pointers_and_spelling_are_those_asked_for() {
    let has_ptr = |generator: Generator| joined(&modules(&generator, 10)).contains("ptr addr");
    assert!(has_ptr(Generator::new()) && has_ptr(Generator::new().dialect(Dialect::Llvm15)));
    assert!(!has_ptr(Generator::new().pointers(Pointers::Typed)));
    assert!(!has_ptr(Generator::new().dialect(Dialect::Llvm14)));
    let plain = joined(&modules(&Generator::new(), 30));
    let awkward = joined(&modules(&Generator::new().spelling(Spelling::Awkward), 30));
    for sign in ["\r\n", "\0", "/*", "; ", "%\"", "@\""] {
        assert!(awkward.contains(sign) && !plain.contains(sign), "{sign:?}");
    }
}

#[test]
fn settings_that_contradict_each_other_are_an_error() {
    let (low, high) = (1, 2);
    for (generator, cause) in [
        (Generator::new().profile(Profile::Runs).target(Architecture::Nvptx), "CPU"),
        (Generator::new().dialect(Dialect::Llvm7).pointers(Pointers::Opaque), "LLVM 15"),
        (Generator::new().arguments(high..=low), "empty"),
        (Generator::new().families([]), "no family"),
    ] {
        let error = generator.generate(0).unwrap_err();
        assert!(error.code() == "generator-settings" && error.message().contains(cause));
        let outcome = TestRunner::new(seeded(1)).run(&generator, |_| Ok(()));
        assert!(matches!(outcome, Err(TestError::Abort(why)) if why.message().contains(cause)));
    }
    assert!(Generator::new().families([]).instructions(0..=0).generate(0).is_ok());
}

#[test]
fn proptest_shrinks_a_failure_to_a_few_lines() {
    for opcode in [SRem, CmpXchg, Switch, ShuffleVector, InsertValue, FDiv] {
        let modules = Generator::new().spelling(Spelling::Awkward).instructions(0..=60);
        let outcome = TestRunner::new(seeded(256)).run(&modules, |module| {
            prop_assert!(!opcodes(&[module]).contains(&opcode));
            Ok(())
        });
        let Err(TestError::Fail(_, small)) = outcome else { panic!("no {opcode}") };
        let [kernel] = small.kernels() else { panic!("{small}") };
        assert!(kernel.instructions().len() <= 20 && !small.text().contains(&b';'), "{small}");
    }
}

/// Taking out other instructions must not change which values these two use.
#[test]
fn a_failure_that_needs_two_instructions_shrinks_too() {
    let generator = Generator::new().families([Family::Arithmetic]).instructions(0..=80);
    let divides_a_shift = |module: &GeneratedModule| {
        module.kernels().iter().map(GeneratedKernel::instructions).any(|body| {
            let shifts = body.iter().filter(|each| each.opcode() == AShr);
            let shifts: Vec<_> = shifts.filter_map(GeneratedInstruction::result).collect();
            let mut divisions = body.iter().filter(|each| each.opcode() == SDiv);
            divisions.any(|each| each.uses().iter().any(|name| shifts.contains(&&**name)))
        })
    };
    let seeds = (0..).filter(|&seed| divides_a_shift(&generator.generate(seed).unwrap()));
    for seed in seeds.take(5) {
        let small = generator.shrink(seed, divides_a_shift).unwrap();
        assert!(divides_a_shift(&small) && small.to_string().lines().count() <= 30, "{small}");
    }
}

#[test]
fn shrinking_keeps_to_the_lower_bounds() {
    let generator = Generator::new().kernels(2..=4).arguments(3..=6).instructions(4..=20);
    let small = generator.shrink(1, |_| true).unwrap();
    assert_eq!(small.kernels().len(), 2);
    for kernel in small.kernels() {
        assert!(kernel.args().len() == 3 && kernel.instructions().len() > 4, "{small}");
    }
}

proptest! {
    #![proptest_config(seeded(50))]

    #[test]
    fn module_and_module_for_give_headers_alone(any in module(), spir in module_for(Architecture::Spir)) {
        prop_assert_eq!(spir.architecture(), Architecture::Spir);
        prop_assert!(any.kernels().len() <= 4);
        prop_assert!(opcodes(&[any, spir]).iter().all(|&opcode| opcode == Ret));
    }
}
