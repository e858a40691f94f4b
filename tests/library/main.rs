//! The library, through its public API.

#[path = "../common/mod.rs"]
mod common;

mod abi_hash;
mod analysis;
#[cfg(feature = "elf")]
mod containers;
mod corpus;
mod faults;
mod findings;
mod genx;
mod layout;
mod limits;
mod lint;
mod opencl;
mod parts;
mod payloads;
mod properties;
mod reruns;
mod split;
mod structure;
mod syntax;
