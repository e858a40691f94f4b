//! Generates kernel modules, with the expected facts beside the text.
//!
//! A [`Generator`] is a [proptest](mod@proptest) strategy. The facts come from its own tables, not
//! from llgraft's parser, so they can test llgraft as well as any other tool that reads IR.
//!
//! ```
//! use llgraft::strategies::{Architecture, Generator};
//! use proptest::prelude::*;
//!
//! let modules = Generator::new().target(Architecture::Nvptx).kernels(1..=2);
//! proptest!(|(module in modules)| {
//!     let listing = llgraft::list(module.text(), &llgraft::Options::new()).unwrap();
//!     prop_assert_eq!(listing.kernels().len(), module.kernels().len());
//! });
//! ```
//!
//! Which module a given seed produces may change between releases.

// A seed gives a plan (`plan`), and any plan gives a valid module (`render`). So shrinking
// (`shrink`) only has to take parts out of the plan.
mod body;
mod choices;
mod constants;
mod dice;
mod driver;
mod facts;
mod generator;
mod kernel;
mod machine;
mod plan;
mod render;
mod shrink;
mod spelling;
mod symbols;
mod types;

pub use choices::{Architecture, Dialect, Family, Pointers, Profile, Spelling};
pub use facts::{
    GeneratedArgument, GeneratedEffects, GeneratedInstruction, GeneratedKernel, GeneratedModule,
};
pub use generator::Generator;
use proptest::prelude::*;

/// Modules for any target, with up to four kernels whose bodies are `ret void`.
///
/// They have [`Profile::Valid`] and [`Spelling::Awkward`], in the dialect of LLVM 22 or 14.
pub fn module() -> BoxedStrategy<GeneratedModule> {
    headers_only(Generator::new())
}

/// As [`module`], for one target.
pub fn module_for(architecture: Architecture) -> BoxedStrategy<GeneratedModule> {
    headers_only(Generator::new().target(architecture))
}

fn headers_only(generator: Generator) -> BoxedStrategy<GeneratedModule> {
    let generator = generator
        .profile(Profile::Valid)
        .spelling(Spelling::Awkward)
        .kernels(0..=4)
        .arguments(0..=4)
        .instructions(0..=0);
    prop_oneof![generator.clone(), generator.dialect(Dialect::Llvm14)].boxed()
}
