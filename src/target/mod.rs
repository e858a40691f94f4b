//! Triples.

mod gpu;
mod triple;

pub(crate) use crate::ir::ty::BFLOAT_ALIAS;
pub(crate) use crate::ir::{DataLayout, Field, Layouts, TypeKind, ValueType};
pub(crate) use gpu::Sm;
pub use gpu::{Gpu, PtxVersion};
pub(crate) use triple::{Family, Triple};
