//! Triples, datalayouts, sizes and alignments.

pub(crate) mod address_space;
mod datalayout;
mod layout;
mod triple;
mod value_type;

pub(crate) use datalayout::DataLayout;
pub(crate) use layout::Layouts;
pub(crate) use triple::{Family, Triple};
pub use value_type::{Field, TypeKind, ValueType};
