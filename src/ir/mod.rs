//! What the views mean: types and their layout, control flow, and who refers to whom. All of it is worked
//! out on demand.

mod aliases;
pub(crate) mod assembly;
mod called;
mod calls;
mod datalayout;
mod flow;
mod layout;
mod reach;
mod references;
pub(crate) mod signatures;
pub(crate) mod ty;
mod types;
mod value_type;

pub(crate) use called::Called;
pub(crate) use calls::{CallGraph, Uses};
pub(crate) use datalayout::DataLayout;
pub use layout::Layouts;
pub(crate) use reach::Reach;
pub(crate) use references::Reference;
pub(crate) use types::{BfloatBits, Pointers, Types};
pub use value_type::{Field, TypeKind, ValueType};
