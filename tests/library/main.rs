//! The library, through its public API.

#[path = "../common/mod.rs"]
mod common;

mod abi_hash;
mod analysis;
mod corpus;
mod findings;
mod genx;
mod layout;
mod limits;
mod lint;
mod opencl;
mod payloads;
mod properties;
mod reruns;
mod split;
mod structure;
mod syntax;
