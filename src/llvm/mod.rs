//! What LLVM is, as tables by version. It knows nothing of modules or their text.
//!
//! `codegen/tables.py` writes `tables/` from what the installed LLVMs take.

pub(crate) mod attribute_order;
pub(crate) mod conventions;
mod float;
pub(crate) mod intrinsics;
pub(crate) mod keywords;
mod linkage;
pub(crate) mod nodes;
mod opcode;
pub(crate) mod rules;
pub(crate) mod since;
mod table;
mod versions;

pub use float::FloatType;
pub use linkage::Linkage;
pub(crate) use opcode::Gives;
pub use opcode::Opcode;
pub(crate) use versions::Versions;
