//! The embedded payloads, each with its encoder and decoder side by side.

mod abi_hash;
mod cl_tables;
mod info;
mod layout;
mod value;

pub use abi_hash::AbiHash;
pub(crate) use abi_hash::{AbiHasher, fnv1a};
pub(crate) use cl_tables::{CL_TABLE_PREFIX, Table, cl_tables};
pub(crate) use info::encode_info;
pub use info::{InfoPayload, InfoType};
pub(crate) use layout::encode_layout;
pub use layout::{LayoutArgument, LayoutPayload};

/// Why bytes could not be decoded.
#[derive(Clone, Debug, PartialEq, Eq, derive_more::Display)]
pub struct DecodeError(String);

impl DecodeError {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self(message.into())
    }
}

impl std::error::Error for DecodeError {}
