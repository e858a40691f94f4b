//! The library, through its public API.

#[path = "../common/mod.rs"]
mod common;
#[path = "../common/debug_info.rs"]
mod debug_info;

mod abi_hash;
mod analysis;
mod bindings;
mod body_properties;
#[cfg(feature = "elf")]
mod containers;
mod corpus;
mod diff;
mod editor;
mod editor_blocks;
mod editor_composing;
mod editor_functions;
mod editor_properties;
mod edits;
mod effects;
mod faults;
mod findings;
mod fixes;
mod generator;
mod genx;
mod import;
mod layout;
mod limits;
mod link;
mod lint;
mod model;
mod mutate;
mod opencl;
mod options;
mod parts;
mod payloads;
mod properties;
mod pruning;
mod reduce;
mod refusals;
mod reruns;
mod respelling;
mod retarget;
mod retarget_properties;
mod source;
mod split;
mod structure;
mod syntax;
mod tidy;
mod tree;
mod tree_dump;
mod verify;
