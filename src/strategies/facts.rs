//! A generated module, and what is true of it.

use super::{Architecture, Dialect};
use crate::Name;
use crate::embed::InfoType;
use crate::kernel::Mark;
use crate::syntax::Linkage;
use crate::syntax::Opcode;
use std::fmt;
use std::ops::Range;

/// A module, and what is true of it.
#[derive(Clone, fieldwork::Fieldwork)]
#[fieldwork(get(doc_template = "{}"))]
pub struct GeneratedModule {
    /// The IR, which need not be UTF-8 if its spelling is awkward.
    pub(super) text: Vec<u8>,
    /// The target. The text may leave its triple out.
    #[field(copy)]
    pub(super) architecture: Architecture,
    /// The LLVM that it is written for.
    #[field(copy)]
    pub(super) dialect: Dialect,
    /// Whether pointers are spelt `ptr`.
    pub(super) opaque_pointers: bool,
    /// The kernels in file order.
    pub(super) kernels: Vec<GeneratedKernel>,
}

/// A kernel of a [`GeneratedModule`].
#[derive(Clone, Debug, fieldwork::Fieldwork)]
#[fieldwork(get(doc_template = "{}"))]
pub struct GeneratedKernel {
    /// Its name, unescaped.
    pub(super) name: Name,
    /// Its linkage.
    #[field(copy)]
    pub(super) linkage: Linkage,
    /// Why it is a kernel.
    pub(super) marks: Vec<Mark>,
    /// Its arguments.
    pub(super) args: Vec<GeneratedArgument>,
    /// The most threads that its launch bounds allow in a block.
    pub(super) max_threads: Option<u32>,
    /// The instructions of its own body, in file order.
    pub(super) instructions: Vec<GeneratedInstruction>,
    #[field = false]
    pub(super) definition: Range<usize>,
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
    pub(super) info: InfoType,
    /// The size of the value that the host passes.
    pub(super) size: u64,
    /// Its offset in the parameter block, if the target has one.
    pub(super) offset: Option<u64>,
    /// What the kernel does through it, if it is a pointer in the IR.
    #[field(copy)]
    pub(super) effects: Option<GeneratedEffects>,
}

/// What a kernel and its callees do through a pointer argument, and through the pointers that are
/// computed from it. An instruction counts whether or not a run would reach it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, fieldwork::Fieldwork)]
#[fieldwork(get(doc_template = "{}"))]
pub struct GeneratedEffects {
    /// Whether it is read.
    pub(super) read: bool,
    /// Whether it is written.
    pub(super) written: bool,
    /// Whether one of those accesses is atomic.
    pub(super) atomic: bool,
    /// Whether the pointer is stored in a global variable.
    pub(super) escapes: bool,
}

/// An instruction of a [`GeneratedKernel`].
#[derive(Clone, Debug, fieldwork::Fieldwork)]
#[fieldwork(get(doc_template = "{}"))]
pub struct GeneratedInstruction {
    /// What it does.
    #[field(copy)]
    pub(super) opcode: Opcode,
    /// The type of its result, or `void`.
    pub(super) ty: String,
    /// The name of its result as it is written, such as `%7`.
    pub(super) result: Option<String>,
    /// The arguments, results and blocks that it names, as they are written and in that order.
    pub(super) uses: Vec<String>,
    /// The place of its block in the body, from 0.
    pub(super) block: usize,
    #[field = false]
    pub(super) range: Range<usize>,
}

impl GeneratedInstruction {
    /// Where it is in the text.
    pub fn range(&self) -> Range<usize> {
        self.range.clone()
    }
}

/// The text, with U+FFFD for bytes that are not UTF-8.
impl fmt::Display for GeneratedModule {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&String::from_utf8_lossy(&self.text))
    }
}

/// Shows the text as text, since this is what proptest prints for a failure.
impl fmt::Debug for GeneratedModule {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(formatter, "\n{self}")?;
        self.kernels.iter().try_for_each(|GeneratedKernel { name, marks, args, .. }| {
            writeln!(formatter, "; expected: {name:?} {marks:?} {args:?}")
        })
    }
}
