//! Finds kernels, and gathers what their headers and metadata say.

mod block;
pub(crate) mod bounds;
mod byval;
mod discover;
mod effects;
mod forced;
pub(crate) mod genx;
mod genx_types;
mod marks;
mod memory;
mod model;
pub(crate) mod nvvm;
pub(crate) mod opencl;
mod openmp;
mod other_entry_points;
mod reached;
mod reader;
mod source;
pub(crate) mod source_type;
mod targets;
pub(crate) mod title;

pub use bounds::LaunchBounds;
pub use byval::{Byval, Lowering};
pub(crate) use discover::{
    GENX_KERNELS, Marked, OPENCL_KERNELS, check_head_and_tail, check_parameter, checked_parameters,
    discover, is_genx_entry, nvvm_pairs,
};
pub use effects::{Access, Counts, Effects, GlobalAccess};
pub(crate) use forced::not_entry_points;
pub use genx::{Genx, GenxArgument, GenxCategory, GenxPiece};
pub use marks::Mark;
pub use memory::Memory;
pub use model::{Argument, Kernel, LayoutSource, Passing, Target};
pub use opencl::{AccessQualifier, AddressQualifier, OpenCl, OpenClArgument};
pub(crate) use openmp::is_offload_entry;
pub(crate) use reached::{Reached, References};
pub(crate) use reader::{Header, Reader};
pub use source::{Source, SourceArgument, SourceOrigin};
pub use source_type::{BitField, Enumerator, SourceKind, SourceMember, SourceType};
pub(crate) use targets::layouts_for;
