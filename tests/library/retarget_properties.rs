//! What holds of `retarget` on generated modules. `tests/outside/generated.rs` runs the results.

use crate::common::generated::each_dialect;
use crate::common::testing::seeded;
use crate::common::*;
use llgraft::strategies::{Architecture, Dialect, Generator, Profile};
use llgraft::{Consumer, Kernel, Options, retarget};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::strategy::Union;

fn small() -> Generator {
    Generator::new().kernels(1..=2).instructions(0..=25)
}

/// What a host must know to launch each kernel.
fn interface(source: &[u8]) -> Vec<String> {
    let describe = |kernel: &Kernel| {
        let places: Vec<_> = kernel.args().iter().map(|arg| (arg.offset(), arg.size())).collect();
        // LLVM 7 must be told of the bound that AMD's kernels have by default.
        let threads = kernel.launch_bounds().max_threads().filter(|&most| most != 1024);
        format!("{} {places:?} {threads:?}", kernel.name())
    };
    llgraft::list(source, &Options::new()).unwrap().kernels().iter().map(describe).collect()
}

fn check(source: &[u8], consumer: Consumer) -> Result<(), TestCaseError> {
    let options = Options::new().gpu("sm_80".parse().unwrap());
    let output = match retarget(source, consumer, &options) {
        // That the consumer would refuse the result is a gap in the pass.
        Err(error) if error.message().contains("cannot be given") => {
            return Err(TestCaseError::reject("refused"));
        }
        outcome => outcome.unwrap().to_vec(),
    };
    prop_assert_eq!(interface(&output), interface(source));
    prop_assert_eq!(text(retarget(&output, consumer, &options).unwrap().to_vec()), text(&output));
    Ok(())
}

proptest! {
    // Too many refusals fail the test.
    #![proptest_config(ProptestConfig { max_global_rejects: seeded(100).cases, ..seeded(100) })]

    #[test]
    fn for_another_llvm_the_output_is_well_formed_and_final(
        module in Union::new([each_dialect(&small()), each_dialect(&small().profile(Profile::Runs))].concat()),
        consumer in select(vec!["7", "14", "15", "18", "20", "22", "14-22"]),
    ) {
        check(module.text(), format!("llvm-{consumer}").parse().unwrap())?;
    }

    #[test]
    fn for_libnvvm_the_output_is_well_formed_and_final(
        module in Union::new(each_dialect(&small().target(Architecture::Nvptx))),
    ) {
        check(module.text(), Consumer::LibNvvm)?;
    }

    #[test]
    fn a_program_in_the_consumers_dialect_is_left_alone(
        module in small().profile(Profile::Runs).dialect(Dialect::Llvm14),
    ) {
        let output = retarget(module.text(), Consumer::Llvm14, &Options::new()).unwrap();
        prop_assert_eq!(text(output.to_vec()), module.to_string());
    }
}
