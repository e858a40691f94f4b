//! Generates kernel modules, with the expected facts beside the text.
//!
//! With the feature `proptest`, a [`Generator`] is a strategy. The facts come from its own tables, not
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
mod driver;
mod facts;
mod generator;
mod kernel;
mod machine;
mod plan;
#[cfg(feature = "proptest")]
mod properties;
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
#[cfg(feature = "proptest")]
pub use properties::{module, module_for};
