//! The command, as a user runs it. These need a Unix shell; none needs LLVM.
#![cfg(unix)]

#[path = "../common/command.rs"]
mod command;
#[path = "../common/mod.rs"]
mod common;
#[path = "../common/debug_info.rs"]
mod debug_info;

mod bundles;
mod config;
mod diff;
mod docs;
mod edit;
mod formats;
mod fuzz;
mod help;
mod link;
mod lint;
mod modes;
mod reports;
mod retarget;
mod source;
mod stored;
mod verify;
mod writes;

const KERNEL: &str = "define ptx_kernel void @k(i32 %n) {\n  ret void\n}\n";
const HOST: &str = "define void @host() {\n  ret void\n}\n";
const BROKEN: &str = "define ptx_kernel void @k() {\n";
