//! A kernel's reach and memory use. `analysis/` works them out.

use super::reached::{Reached, Sort};
use crate::base::name::Name;

/// What a kernel reaches, and the memory that this takes. Sums leave out padding between variables.
#[derive(Clone, Debug, fieldwork::Fieldwork)]
#[fieldwork(get(doc_template = "{}"))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Memory {
    /// Bytes of static shared (in OpenCL, local) memory. Unknown if a variable has no size.
    pub(crate) shared: Option<u64>,
    /// Whether it also uses shared memory whose size the launch gives.
    pub(crate) dynamic_shared: bool,
    /// An estimate of private memory: the `alloca`s of the kernel and of all that it calls.
    pub(crate) private: u64,
    /// Whether the true figure may be higher, for one of the `private_caveats`.
    pub(crate) private_is_lower_bound: bool,
    /// Words among `recursion`, `indirect-call`, `dynamic-alloca` and `unknown`.
    pub(crate) private_caveats: Vec<&'static str>,
    #[field = false]
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub(crate) reached: Reached,
}

impl Memory {
    /// The functions that it reaches, in file order, declarations and aliases too.
    pub fn functions(&self) -> impl ExactSizeIterator<Item = &Name> {
        self.reached.names(Sort::Function)
    }

    /// The variables that it reaches, in file order.
    pub fn globals(&self) -> impl ExactSizeIterator<Item = &Name> {
        self.reached.names(Sort::Variable)
    }
}
