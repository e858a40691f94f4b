//! The tree and the effects agree with what the generator says of its bodies.

use crate::common::generated::any_module;
use crate::common::testing::seeded;
use llgraft::syntax::{Instruction, Module};
use llgraft::{Options, kernel_functions};
use proptest::prelude::*;

fn uses(instruction: Instruction<'_>) -> Vec<String> {
    let mut operands: Vec<_> = instruction.operands().unwrap().collect();
    operands.sort_by_key(|operand| operand.value().range().start);
    operands.iter().filter_map(|operand| operand.local()).map(|local| local.to_string()).collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_tree_has_the_generated_instructions(generated in any_module()) {
        let module = Module::parse(generated.text()).unwrap();
        module.functions().try_for_each(|function| function.body()?.verify()).unwrap();
        let kernels = kernel_functions(&module, &Options::new()).unwrap();
        prop_assert_eq!(kernels.len(), generated.kernels().len());
        for (function, kernel) in kernels.iter().zip(generated.kernels()) {
            let body = function.body().unwrap();
            prop_assert_eq!(function.range(), kernel.definition());
            prop_assert_eq!(body.instructions().len(), kernel.instructions().len());
            for (found, expected) in body.instructions().zip(kernel.instructions()) {
                prop_assert_eq!((found.opcode(), found.range()), (expected.opcode(), expected.range()));
                prop_assert_eq!(found.block().index(), expected.block());
                let result = found.result().map(|local| local.to_string());
                prop_assert_eq!(result.as_deref(), expected.result());
                prop_assert_eq!(uses(found), expected.uses());
                let users = kernel.instructions().iter().filter(|user| {
                    user.uses().iter().any(|name| Some(&**name) == expected.result())
                });
                prop_assert_eq!(found.result().map_or(0, |local| local.users().len()), users.count());
            }
        }
    }

    /// The tree shows a type as it is written, so each is compared with a declaration's.
    #[test]
    fn each_result_has_the_generated_type(generated in any_module()) {
        let expected = generated.kernels().iter().flat_map(|kernel| kernel.instructions());
        let declarations = expected.enumerate().map(|(index, each)| format!("\ndeclare {} @type{index}()", each.ty()));
        let text = [generated.text(), declarations.collect::<String>().as_bytes()].concat();
        let module = Module::parse(&text).unwrap();
        let mut declared = module.functions().filter(|function| function.name().starts_with(b"type"));
        for kernel in kernel_functions(&module, &Options::new()).unwrap() {
            for instruction in kernel.body().unwrap().instructions() {
                let (found, expected) = (instruction.ty().unwrap(), declared.next().unwrap().return_type().unwrap());
                prop_assert!(found.is_same_as(expected).unwrap(), "{instruction:?} is {found}, not {expected}");
            }
        }
        prop_assert!(declared.next().is_none());
    }

    /// Once a pointer has escaped, "unknown" is a fair answer. Before that, only the truth is.
    #[test]
    fn the_effects_are_the_generated_ones(generated in any_module()) {
        let listing = llgraft::analyze(generated.text(), &Options::new().effects(true)).unwrap();
        prop_assert_eq!(listing.kernels().len(), generated.kernels().len());
        for (found, kernel) in listing.kernels().iter().zip(generated.kernels()) {
            let accesses = found.effects().unwrap().args();
            prop_assert_eq!(accesses.len(), kernel.args().len());
            for (access, argument) in accesses.iter().zip(kernel.args()) {
                prop_assert_eq!(access.is_some(), argument.effects().is_some());
                let (Some(access), Some(truth)) = (access, argument.effects()) else { continue };
                prop_assert_eq!(access.escapes(), truth.escapes());
                let answers = [access.read(), access.written(), access.atomic()];
                for (answer, is_so) in answers.into_iter().zip([truth.read(), truth.written(), truth.atomic()]) {
                    prop_assert!(answer == Some(is_so) || answer.is_none() && truth.escapes(), "{access:?}, not {truth:?}");
                }
            }
        }
    }
}
