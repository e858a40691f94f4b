//! [proptest](mod@proptest) strategies for valid kernel modules, with the expected facts beside the text.
//!
//! The facts come from the generator's own tables, not from llgraft's parser, so they can test
//! llgraft as well as any other tool that reads IR.
//!
//! ```
//! use proptest::prelude::*;
//!
//! proptest!(|(module in llgraft::strategies::module())| {
//!     let listing = llgraft::list(module.text(), &llgraft::Options::new()).unwrap();
//!     prop_assert_eq!(listing.kernels().len(), module.kernels().len());
//! });
//! ```
//!
//! Which module a given seed produces may change between releases.

mod plan;
mod render;
mod spelling;
mod types;

use crate::{InfoType, Linkage, Mark, Name};
use proptest::prelude::*;
use std::fmt;
use std::ops::Range;

/// A kind of machine to generate modules for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Architecture {
    /// `nvptx64-nvidia-cuda`
    Nvptx,
    /// `amdgcn-amd-amdhsa`
    Amdgpu,
    /// `spir64-unknown-unknown`, with OpenCL and GenX marks.
    Spir,
    /// `x86_64-unknown-linux-gnu`, with OpenCL marks.
    Cpu,
}

/// Modules for any target. They shrink towards no kernels and plain spelling.
pub fn module() -> BoxedStrategy<GeneratedModule> {
    use Architecture::*;
    plan::module(prop::sample::select(vec![Nvptx, Amdgpu, Spir, Cpu]))
        .prop_map(render::render)
        .boxed()
}

/// Modules for one target.
pub fn module_for(architecture: Architecture) -> BoxedStrategy<GeneratedModule> {
    plan::module(Just(architecture)).prop_map(render::render).boxed()
}

/// A module that LLVM 22 accepts, and what is true of it.
#[derive(Clone, fieldwork::Fieldwork)]
#[fieldwork(get(doc_template = "{}"))]
pub struct GeneratedModule {
    /// The IR, which need not be UTF-8.
    text: Vec<u8>,
    /// The target. The text may leave its triple out.
    #[field(copy)]
    architecture: Architecture,
    /// Whether pointers are spelt `ptr`. If not, LLVM 14 accepts the module too.
    opaque_pointers: bool,
    /// The kernels in file order.
    kernels: Vec<GeneratedKernel>,
}

/// A kernel of a [`GeneratedModule`].
#[derive(Clone, Debug, fieldwork::Fieldwork)]
#[fieldwork(get(doc_template = "{}"))]
pub struct GeneratedKernel {
    /// Its name, unescaped.
    name: Name,
    /// Its linkage.
    #[field(copy)]
    linkage: Linkage,
    /// Why it is a kernel.
    marks: Vec<Mark>,
    /// Its arguments.
    args: Vec<GeneratedArgument>,
    /// The most threads that its launch bounds allow in a block.
    max_threads: Option<u32>,
    #[field = false]
    definition: Range<usize>,
}

impl GeneratedKernel {
    /// Where its definition is in the text, for tests that edit it.
    pub fn definition(&self) -> Range<usize> {
        self.definition.clone()
    }
}

/// An argument of a [`GeneratedKernel`].
#[derive(Clone, Debug, fieldwork::Fieldwork)]
#[fieldwork(get(doc_template = "{}"))]
pub struct GeneratedArgument {
    /// What `<kernel>_kernel_info` says of it.
    #[field(copy)]
    info: InfoType,
    /// The size of the value that the host passes.
    size: u64,
    /// Its offset in the parameter block, if the target has one.
    offset: Option<u64>,
}

/// Shows the text as text, since this is what proptest prints for a failure.
impl fmt::Debug for GeneratedModule {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            formatter,
            "\n{}\n; expected: {:?}",
            String::from_utf8_lossy(&self.text),
            self.kernels
        )
    }
}
