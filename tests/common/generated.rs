//! Generators that the properties share.

use llgraft::strategies::{Dialect, GeneratedModule, Generator, Pointers, Profile, Spelling};
use proptest::prelude::*;
use proptest::strategy::Union;

/// Every dialect, with each style of pointers that it has, in both spellings.
pub fn each_dialect(generator: &Generator) -> Vec<Generator> {
    let mut all = Vec::new();
    for &dialect in Dialect::ALL {
        for spelling in [Spelling::Plain, Spelling::Awkward] {
            let generator = generator.clone().dialect(dialect).spelling(spelling);
            if matches!(dialect, Dialect::Llvm15 | Dialect::Llvm22) {
                all.push(generator.clone().pointers(Pointers::Typed));
            }
            all.push(generator);
        }
    }
    all
}

/// Modules with bodies, of every profile, target, dialect and spelling.
pub fn any_module() -> impl Strategy<Value = GeneratedModule> {
    let profiles = [Profile::Valid, Profile::Compiles, Profile::Runs];
    let small = Generator::new().kernels(1..=2).instructions(0..=25);
    Union::new(profiles.iter().flat_map(|&profile| each_dialect(&small.clone().profile(profile))))
}
