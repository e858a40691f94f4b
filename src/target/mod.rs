//! Triples, datalayouts, sizes and alignments.

mod datalayout;
mod layout;
mod triple;
mod value_type;

pub(crate) use datalayout::DataLayout;
pub(crate) use layout::BFLOAT_ALIAS;
pub use layout::Layouts;
pub(crate) use triple::{Family, Triple};
pub use value_type::{Field, TypeKind, ValueType};
