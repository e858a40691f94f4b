//! LLVM reads, compiles and runs what the generator makes.

use crate::command::Folder;
use crate::common::generated::each_dialect;
use crate::common::testing::seeded;
use crate::common::*;
use llgraft::strategies::{Architecture, Generator, Profile};
use proptest::prelude::*;
use proptest::strategy::Union;

#[test]
fn each_release_of_llvm_reads_its_dialect() {
    let folder = Folder::new();
    let profiles = [Profile::Valid, Profile::Compiles, Profile::Runs];
    let generators = profiles.iter().flat_map(|&it| each_dialect(&Generator::new().profile(it)));
    for (index, generator) in generators.enumerate() {
        for seed in 0..4 {
            let module = generator.generate(4 * index as u64 + seed).unwrap();
            let reader = match module.dialect().version() {
                23 => "clang-23 -cc1 -w -emit-llvm-bc -disable-llvm-passes".into(),
                version => format!("llvm-as-{version}"),
            };
            let output =
                folder.write("m.ll", module.text()).shell(&format!("{reader} m.ll -o m.bc"));
            assert_eq!(output.code, Some(0), "{generator:?}\n{}\n{module}", output.err);
        }
    }
}

/// It allows for a few refusals, since llc has faults that the generator does not go round.
#[test]
fn the_backends_compile_nearly_all_modules() {
    let folder = Folder::new();
    for (target, cpu) in [(Architecture::Nvptx, "sm_80"), (Architecture::Amdgpu, "gfx90a")] {
        let is_refused = |&seed: &u64| {
            folder.write("m.ll", Generator::new().target(target).generate(seed).unwrap().text());
            folder.shell(&format!("llc-22 -mcpu={cpu} m.ll -o m.s")).code != Some(0)
        };
        let refused: Vec<_> = (0..100).filter(is_refused).collect();
        assert!(refused.len() <= 2, "{cpu} refuses the seeds {refused:?}");
    }
}

#[track_caller]
fn printed_by(script: &str, module: &[u8]) -> String {
    Folder::new().write("m.ll", module).shell(script).ok().out
}

const UNOPTIMISED: &str = "timeout 60 lli-22 -O0 m.ll";

fn programs() -> Generator {
    Generator::new().profile(Profile::Runs).instructions(10..=40)
}

/// Otherwise the comparisons below would prove nothing.
#[test]
fn a_wrong_instruction_shows_in_what_programs_print() {
    let is_noticed = |&seed: &u64| {
        let module = programs().generate(seed).unwrap();
        let wrong = module.to_string().replace("= xor", "= or").replace("= sext", "= zext");
        printed_by(UNOPTIMISED, module.text()) != printed_by(UNOPTIMISED, wrong.as_bytes())
    };
    let noticed = (0..20).filter(is_noticed).count();
    assert!(noticed >= 10, "only {noticed} of 20");
}

proptest! {
    #![proptest_config(seeded(50))]

    #[test]
    fn programs_print_the_same_when_optimised(module in programs()) {
        let optimised = printed_by("opt-22 -O2 m.ll | timeout 60 lli-22 -O2", module.text());
        prop_assert_eq!(printed_by(UNOPTIMISED, module.text()), optimised);
    }

    #[test]
    fn programs_print_the_same_after_retarget(
        module in Union::new(each_dialect(&programs())).prop_filter("lli reads it", |it| it.dialect().version() <= 22),
    ) {
        let expected = printed_by(UNOPTIMISED, module.text());
        for version in [7, 14] {
            let script = format!("llgraft retarget --for llvm-{version} m.ll | timeout 60 lli-{version} -O0");
            prop_assert_eq!(&printed_by(&script, module.text()), &expected, "LLVM {}", version);
        }
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn llvm_accepts_bodies_after_random_edits(
        module in Generator::new().profile(Profile::Valid),
        picks in prop::collection::vec(0..100_000_usize, 0..60),
    ) {
        printed_by("llvm-as-22 m.ll -o m.bc", &edits::edited(module.text(), &picks).unwrap());
    }
}
