//! The verdict on a `byval` parameter. `analysis/` reaches it.

use crate::base::name::Name;
use crate::base::span::Span;
use crate::base::words::named;

/// How NVPTX lowers one `byval` parameter. Later passes may still remove a copy.
#[derive(Clone, Debug, fieldwork::Fieldwork)]
#[fieldwork(get(doc_template = "{}"))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Byval {
    /// The verdict.
    #[field(copy)]
    pub(crate) lowering: Lowering,
    #[field = false]
    pub(crate) reason: &'static str,
    /// The instruction that decided it, if one did.
    pub(crate) instruction: Option<Name>,
    /// That instruction's line.
    pub(crate) line: Option<usize>,
    /// The alignment that PTX declares for the parameter.
    pub(crate) align: Option<u64>,
    /// Whether the pass takes it for a grid constant, declared or implied by its attributes.
    pub(crate) grid_constant: bool,
    /// The architecture that this holds for: 70 is `sm_70`.
    pub(crate) sm: u32,
    /// The PTX version that this holds for: 77 is 7.7.
    pub(crate) ptx: u32,
    #[field = false]
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(crate) cause: Option<Span>,
    /// The first instruction that may write to it.
    #[field = false]
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(crate) write: Option<Span>,
    /// A use that LLVM's pass leaves broken, and whether the backend is sure to fail on it.
    #[field = false]
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(crate) broken: Option<(Span, bool)>,
}

impl Byval {
    /// Why, for people. The wording may change between releases.
    pub fn reason(&self) -> &str {
        self.reason
    }
}

named! {
    /// What becomes of a `byval` parameter.
    pub enum Lowering {
        /// It is read where it is, in parameter space.
        InPlace = "in-place",
        /// It stays where it is, and is reached through a generic pointer.
        GenericPointer = "generic-pointer",
        /// Every thread copies all of it to local memory.
        LocalCopy = "local-copy",
        /// It has a use that llgraft cannot read, or that LLVM's pass does not model.
        Unknown = "unknown",
    }
}
