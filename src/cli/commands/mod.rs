//! The subcommands, and what several of them share.

pub mod bindings;
pub mod decode;
pub mod diff;
pub mod edit;
mod effects_table;
pub mod fuzz;
mod json;
pub mod link;
pub mod lint;
pub mod list;
mod modes;
mod modules;
pub mod new_file;
mod report;
pub mod retarget;
pub mod rewrite;
mod source_table;
pub mod split;
pub mod verify;

use crate::Result;
use crate::args::{Discovery, Report};
use crate::console::Console;
use crate::settings::Settings;
use llgraft::Name;

impl Discovery {
    fn settings(&self) -> Settings {
        let kernels = self.kernels.iter().map(|name| Name::from_escaped(name.as_encoded_bytes()));
        Settings { target: self.target.clone(), kernels: kernels.collect(), ..Settings::default() }
    }
}

impl Report {
    fn settings(&self) -> Settings {
        Settings {
            cpu: self.cpu.clone(),
            ptx: self.ptx,
            deny_warnings: self.strictness.deny_warnings,
            ..self.discovery.settings()
        }
    }
}

/// A note and no warning, as nothing is wrong with a module that has no debug info.
fn hint_at_debug_info(flag: &str, verb: &str, console: &mut Console) {
    console
        .note(format_args!("note: to {verb} the source's names and types, compile with `{flag}`"));
}

/// The names that a whole run must find, and whether it must find any kernel.
#[derive(Clone)]
struct Expectation {
    missing: Vec<Name>,
    needs_any: bool,
    complaint: fn(&Name) -> String,
}

impl Expectation {
    fn new(flags: &Settings, require_kernels: bool) -> Self {
        let complaint =
            |name: &Name| format!("no input defines a function `{name}`, which --kernel names");
        Self { needs_any: require_kernels, ..Self::of(flags.kernels.clone(), complaint) }
    }

    fn of(names: Vec<Name>, complaint: fn(&Name) -> String) -> Self {
        Self { missing: names, needs_any: false, complaint }
    }

    fn is_met(&self) -> bool {
        self.missing.is_empty() && !self.needs_any
    }

    fn see(&mut self, mut kernels: impl Iterator<Item = Name>) {
        while !self.is_met()
            && let Some(kernel) = kernels.next()
        {
            self.needs_any = false;
            self.missing.retain(|name| *name != kernel);
        }
    }

    /// For a run of one file.
    fn check_against(mut self, kernels: impl Iterator<Item = Name>) -> Result<()> {
        self.see(kernels);
        self.check()
    }

    fn check(&self) -> Result<()> {
        match self.missing.first() {
            Some(name) => Err((self.complaint)(name).into()),
            None if self.needs_any => {
                Err("no kernels were found, and --require-kernels was given".into())
            }
            None => Ok(()),
        }
    }
}
