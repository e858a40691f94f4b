//! What a kernel does to memory. `analysis/effects/` works it out.

use crate::base::name::Name;

/// What a kernel does, through all that it calls. [`Options::effects`](crate::Options::effects) asks
/// for it.
///
/// ```
/// let source = b"define ptx_kernel void @copy(ptr %from, ptr %to) {
///   %x = load i32, ptr %from
///   store i32 %x, ptr %to
///   ret void
/// }";
/// let listing = llgraft::analyze(source, &llgraft::Options::new().effects(true))?;
/// let from = listing.kernels()[0].effects().unwrap().args()[0].unwrap();
/// assert_eq!((from.read(), from.written()), (Some(true), Some(false)));
/// # Ok::<(), llgraft::Diagnostic>(())
/// ```
///
/// Pointers are followed through casts, integers, aggregates, `alloca`s and calls. One escapes when it is stored anywhere but
/// in an `alloca` of its function, is in an initial value, is passed to code that may keep it, or flows into a value which
/// may already be any of 256 others. A declared function, a `weak` one, an indirect call and inline assembly may do all that
/// their attributes allow, and the first three may also touch any variable.
#[derive(Clone, Debug, fieldwork::Fieldwork)]
#[fieldwork(get(doc_template = "{}"))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Effects {
    /// One for each argument: `None` if it is no pointer in the IR.
    pub(crate) args: Vec<Option<Access>>,
    /// The variables that it reaches, in file order.
    pub(crate) globals: Vec<GlobalAccess>,
    /// What it does through any other pointer, such as one that it loads. That may be any memory.
    #[field(copy)]
    pub(crate) other: Access,
    /// Bytes of the constant-memory variables that it reaches. Unknown if one has no size.
    pub(crate) constant_memory: Option<u64>,
    /// How many calls wait for the whole block.
    pub(crate) barriers: u64,
    /// The functions that it calls and that are only declared, in file order, without intrinsics.
    pub(crate) declared: Vec<Name>,
    /// Whether all the code that it runs was read. If not, there may be more globals and barriers.
    pub(crate) is_complete: bool,
    /// The counts of its own body. Unknown if an instruction cannot be read.
    #[field(copy)]
    pub(crate) counts: Option<Counts>,
    /// The sum over itself and the functions that it calls directly, each once.
    #[field(copy)]
    pub(crate) total_counts: Option<Counts>,
}

/// What is done through one pointer, and through those that are computed from it.
///
/// `Some(true)` means that an instruction does so on some path, `Some(false)` that none can, and
/// `None` that it is unknown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, fieldwork::Fieldwork)]
#[fieldwork(get(doc_template = "{}"))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Access {
    /// Whether it is read.
    pub(crate) read: Option<bool>,
    /// Whether it is written.
    pub(crate) written: Option<bool>,
    /// Whether one of those accesses is atomic.
    pub(crate) atomic: Option<bool>,
    /// Whether the pointer is stored, or given to code that may keep it.
    pub(crate) escapes: bool,
}

/// What a kernel does to one variable.
#[derive(Clone, Debug, fieldwork::Fieldwork)]
#[fieldwork(get(doc_template = "{}"))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct GlobalAccess {
    /// Its name, or the digits of its number.
    pub(crate) name: Name,
    /// Its address space.
    pub(crate) address_space: u32,
    /// What is done to it.
    #[field(copy)]
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub(crate) access: Access,
}

/// The counts that LLVM's `kernel-info` remarks give.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, fieldwork::Fieldwork)]
#[fieldwork(get(doc_template = "{}"))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Counts {
    /// `alloca` instructions.
    pub(crate) allocas: u64,
    /// The bytes of those that have a constant size.
    pub(crate) allocas_static_size_sum: u64,
    /// Those whose size is known only at run time.
    pub(crate) allocas_dyn: u64,
    /// Calls that are not through a pointer, intrinsics and inline assembly included.
    pub(crate) direct_calls: u64,
    /// Calls through a pointer.
    pub(crate) indirect_calls: u64,
    /// Calls of functions that the module defines.
    pub(crate) direct_calls_to_defined_functions: u64,
    /// Calls of inline assembly.
    pub(crate) inline_assembly_calls: u64,
    /// `invoke` instructions.
    pub(crate) invokes: u64,
    /// Accesses through a generic pointer.
    pub(crate) flat_addrspace_accesses: u64,
}

impl Counts {
    pub(crate) fn plus(self, other: Self) -> Self {
        Self {
            allocas: self.allocas + other.allocas,
            allocas_static_size_sum: self
                .allocas_static_size_sum
                .saturating_add(other.allocas_static_size_sum),
            allocas_dyn: self.allocas_dyn + other.allocas_dyn,
            direct_calls: self.direct_calls + other.direct_calls,
            indirect_calls: self.indirect_calls + other.indirect_calls,
            direct_calls_to_defined_functions: self.direct_calls_to_defined_functions
                + other.direct_calls_to_defined_functions,
            inline_assembly_calls: self.inline_assembly_calls + other.inline_assembly_calls,
            invokes: self.invokes + other.invokes,
            flat_addrspace_accesses: self.flat_addrspace_accesses + other.flat_addrspace_accesses,
        }
    }
}
