//! The lint rules' names, reasons and default levels. `docs/lint.md` has an example of each.

use crate::base::words::words;
use std::fmt;

/// What a rule's findings count as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// They are not reported.
    Allow,
    /// They are warnings.
    Warn,
    /// They are errors.
    Deny,
}

words!(Level as "level" { Allow "allow", Warn "warn", Deny "deny" });

/// A lint rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, fieldwork::Fieldwork)]
#[fieldwork(get(doc_template = "{}"))]
pub struct Rule {
    /// Its name, which is also the code of its findings.
    name: &'static str,
    /// What it finds, in one line.
    summary: &'static str,
    /// Its level unless the user says otherwise.
    #[field(copy)]
    default_level: Level,
}

macro_rules! rules {
    ($($constant:ident $name:literal $level:ident $summary:literal,)*) => {
        $(pub(crate) const $constant: &str = $name;)*
        const ALL: &[Rule] = &[$(Rule { name: $constant, summary: $summary, default_level: Level::$level }),*];
    };
}

rules! {
    BYVAL_COPY "byval-copy" Deny "every thread copies a byval parameter to local memory",
    GRID_CONSTANT_WRITE "grid-constant-write" Deny "a grid-constant parameter is written",
    BLOCK_LIMIT "parameter-block-limit" Deny "the parameter block is larger than ptxas accepts",
    BLOCK_OVER_4K "parameter-block-over-4k" Allow "the parameter block is over the documented 4,096 bytes of older CUDA",
    OVERALIGNED "overaligned-parameter" Deny "an alignment above 16 makes offsets depend on the GPU",
    PTX_NAME "ptx-name" Deny "ptxas rejects a symbol's name",
    PTX_INTEGER_WIDTH "ptx-integer-width" Deny "ptxas rejects a parameter's integer width",
    PTX_EMPTY_PARAMETER "ptx-empty-parameter" Deny "NVPTX cannot pass a parameter of size 0",
    AMBIGUOUS_MARK "ambiguous-kernel-mark" Deny "LLVM versions disagree on whether a function is a kernel",
    NVVM_ON_AMDGPU "nvvm-annotation-on-amdgpu" Deny "LLVM 21 and later turn an AMD kernel into a PTX one",
    BOUNDS_CONFLICT "launch-bounds-conflict" Deny "launch bounds contradict each other",
    RETURNS_VALUE "kernel-returns-value" Deny "a kernel returns a value",
    OPENCL_COUNTS "opencl-counts" Deny "OpenCL's argument lists differ in length",
    GENX_COUNTS "genx-counts" Deny "GenX's lists break the invariants of Intel's reader",
    GENX_NOT_A_KERNEL "genx-not-a-kernel" Deny "a function in !genx.kernels is no kernel to Intel's compiler",
}

impl Rule {
    /// Every rule. Later releases may add more.
    pub fn all() -> &'static [Self] {
        ALL
    }

    /// The rule of this name.
    pub fn named(name: &str) -> Option<Self> {
        ALL.iter().copied().find(|rule| rule.name == name)
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.name)
    }
}
