//! The lint rules' names, groups, reasons and default levels. `docs/rules.md` has an example of each.

use crate::base::diagnostic::{Diagnostic, Group, Result};
use crate::base::name::Quoted;
use crate::base::words::words;
use std::str::FromStr;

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
#[derive(Clone, Copy, Debug, PartialEq, Eq, fieldwork::Fieldwork, derive_more::Display)]
#[fieldwork(get(doc_template = "{}"))]
#[display("{name}")]
pub struct Rule {
    /// Its name, which is also the code of its findings.
    name: &'static str,
    /// The group of its findings. One whose refusal is in doubt is `Suspicious` instead.
    #[field(copy)]
    group: Group,
    /// What it finds, in one line.
    summary: &'static str,
    /// Its level unless the user says otherwise.
    #[field(copy)]
    default_level: Level,
}

macro_rules! rules {
    ($($constant:ident $name:literal $group:ident $level:ident $summary:literal,)*) => {
        $(pub(crate) const $constant: &str = $name;)*
        const ALL: &[Rule] = &[$(Rule { name: $constant, group: Group::$group, summary: $summary, default_level: Level::$level }),*];
    };
}

rules! {
    INVALID_IR "invalid-ir" Rejected Deny "no LLVM reads and verifies the module",
    SHARED_LIMIT "shared-memory-limit" Rejected Deny "a kernel uses more shared memory than the GPU has",
    CONSTANT_LIMIT "constant-memory-limit" Rejected Deny "a module has more constant memory than ptxas accepts",
    STACK_LIMIT "stack-limit" Rejected Deny "an AMD kernel needs more stack than a lane may have",
    BLOCK_LIMIT "parameter-block-limit" Rejected Deny "the parameter block is larger than ptxas accepts",
    UNAVAILABLE_INTRINSIC "unavailable-intrinsic" Rejected Deny "an intrinsic needs another GPU or PTX version",
    FOREIGN_INTRINSIC "foreign-intrinsic" Rejected Deny "an intrinsic is another target's",
    MATH "unsupported-math" Rejected Deny "an operation needs a math library",
    INSTRUCTION "unsupported-instruction" Rejected Deny "the target has no such atomic, scope or storage",
    ADDRESS_SPACE "address-space" Rejected Deny "memory is in an address space that cannot hold it",
    INITIALIZER "unsupported-initializer" Rejected Deny "a variable cannot start with its value",
    ALIAS "unsupported-alias" Rejected Deny "PTX cannot express an alias",
    CONVENTION "calling-convention" Rejected Deny "AMDGPU cannot compile a function's convention",
    CALL_TO_KERNEL "call-to-kernel" Rejected Deny "a kernel is called as a function",
    SIGNATURE "kernel-signature" Rejected Deny "a kernel has a parameter that the verifier refuses",
    RETURNS_VALUE "kernel-returns-value" Rejected Deny "a kernel returns a value",
    BOUNDS_CONFLICT "launch-bounds-conflict" Rejected Deny "launch bounds are refused, or contradict each other",
    NVVM_ON_AMDGPU "nvvm-annotation-on-amdgpu" Rejected Deny "LLVM 21 and later turn an AMD kernel into a PTX one",
    PTX_NAME "ptx-name" Rejected Deny "ptxas rejects a symbol's name",
    PTX_INTEGER_WIDTH "ptx-integer-width" Rejected Deny "ptxas rejects a parameter's or a variable's width",
    PTX_EMPTY_PARAMETER "ptx-empty-parameter" Rejected Deny "NVPTX cannot pass a parameter of size 0",
    TARGET "refused-target" Rejected Deny "the toolchain does not take this triple, GPU or version",
    CANNOT_RETARGET "cannot-retarget" Rejected Deny "with --for libnvvm: retarget refuses a construct",
    BYVAL_COPY "byval-copy" Slow Deny "every thread copies a byval parameter to local memory",
    BUDGET "memory-budget" Slow Deny "a kernel uses more memory than llgraft.toml allows",
    STALE_PAYLOAD "stale-payload" Suspicious Deny "a payload no longer describes its kernel",
    GRID_CONSTANT_WRITE "grid-constant-write" Suspicious Deny "a grid-constant parameter is written",
    LOST_INITIALIZER "lost-initializer" Suspicious Warn "llc drops the initial value of shared memory",
    DELETABLE_BARRIER "deletable-barrier" Suspicious Warn "attributes let LLVM delete a call that waits at a barrier",
    KERNEL_BEHIND_ALIAS "kernel-behind-alias" Suspicious Warn "an AMD kernel is exported only through an alias",
    OVERSIZED_BLOCK "oversized-block" Suspicious Warn "launch bounds speak of more than 1,024 threads",
    OVERALIGNED "overaligned-parameter" Suspicious Warn "an alignment above 16 makes offsets depend on the GPU",
    BLOCK_OVER_4K "parameter-block-over-4k" Suspicious Allow "the parameter block is over the 4,096 bytes of older CUDA",
    AMBIGUOUS_MARK "ambiguous-kernel-mark" Suspicious Deny "LLVM versions disagree on whether a function is a kernel",
    OPENCL_COUNTS "opencl-counts" Suspicious Deny "OpenCL's argument lists differ in length",
    GENX_COUNTS "genx-counts" Suspicious Deny "GenX's lists break the invariants of Intel's reader",
    GENX_NOT_A_KERNEL "genx-not-a-kernel" Suspicious Deny "a function in !genx.kernels is no kernel to Intel's compiler",
    UNUSED_DECLARATION "unused-declaration" Tidy Allow "nothing uses a function or variable that is only declared",
    UNUSED_TYPE "unused-type" Tidy Allow "nothing uses a named type",
    UNUSED_GROUP "unused-attribute-group" Tidy Allow "nothing uses an attribute group",
    UNUSED_METADATA "unused-metadata" Tidy Allow "nothing uses a metadata node",
    TYPED_POINTER "typed-pointer" Outdated Allow "the module has pointers such as i8*",
    UNDEF "undef" Outdated Allow "a value is undef",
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

/// The findings that a level is set for. It is read from `all`, or from the name of a group or a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RuleSet {
    /// Those of every rule.
    All,
    /// Those in a group, whatever their rules.
    Group(Group),
    /// Those of one rule.
    One(Rule),
}

impl RuleSet {
    /// Whether it has a finding of `rule` that is in `group`.
    pub(crate) fn has(self, rule: Rule, group: Group) -> bool {
        match self {
            Self::All => true,
            Self::Group(own) => own == group,
            Self::One(own) => own.name == rule.name,
        }
    }
}

impl FromStr for RuleSet {
    type Err = Diagnostic;

    fn from_str(name: &str) -> Result<Self> {
        let named = Rule::named(name).map(Self::One).or(name.parse().ok().map(Self::Group));
        named.or((name == "all").then_some(Self::All)).ok_or_else(|| {
            let name = Quoted(name.as_bytes());
            let message =
                format!("there is no rule {name}, and no such group; see `llgraft lint --help`");
            Diagnostic::error("bad-option", message)
        })
    }
}
