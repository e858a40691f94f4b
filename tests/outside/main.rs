//! Tests against LLVM and other outside tools: `cargo test --test outside`.
//!
//! `.ci/install-tools` installs what they need. A test whose tool is missing fails.

#[path = "../common/command.rs"]
mod command;
#[path = "../common/mod.rs"]
mod common;
#[path = "../common/debug_info.rs"]
mod debug_info;

mod backends;
mod builds;
mod diff_hook;
mod editor;
mod edits;
mod effects;
mod generated;
mod git;
mod hostile;
mod hosts;
mod lint;
mod modules;
mod offload;
mod opencl;
mod python;
mod retarget;
mod sarif;
mod source;
mod terminal;
mod tutorial;

use command::Folder;

/// The LLVM that reads a producer file: its own, or for other compilers the newest.
fn llvm_for(name: &str) -> u32 {
    [14, 15, 19]
        .into_iter()
        .find(|version| name.ends_with(&format!("clang{version}.ll")))
        .unwrap_or(22)
}

/// Debian has no `opt` or `llc` for clang 23's files.
fn readable_producers() -> Vec<(String, Vec<u8>)> {
    let mut files = common::corpus("producers");
    files.retain(|(name, _)| !name.ends_with("clang23.ll"));
    files
}

fn listed(folder: &Folder, file: &str) -> Vec<serde_json::Value> {
    folder.llgraft(&format!("list --json {file}")).ok().json()["files"][0]["kernels"]
        .as_array()
        .unwrap()
        .clone()
}
