//! One module for each subcommand, or for a pair that differ in one call.

pub mod rewrite;

use crate::Result;
use crate::args::Discovery;
use crate::config::Settings;
use llgraft::Name;

impl Discovery {
    fn settings(&self) -> Settings {
        let kernels = self.kernels.iter().map(|name| Name::from_escaped(name.as_encoded_bytes()));
        Settings { target: self.target.clone(), kernels: kernels.collect(), ..Settings::default() }
    }
}

/// What `--kernel` and `--require-kernels` ask of a whole run.
#[derive(Clone)]
struct Expectation {
    missing: Vec<Name>,
    needs_any: bool,
}

impl Expectation {
    fn new(flags: &Settings, require_kernels: bool) -> Self {
        Self { missing: flags.kernels.clone(), needs_any: require_kernels }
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

    fn check(&self) -> Result<()> {
        match self.missing.first() {
            Some(name) => {
                Err(format!("no input defines a function `{name}`, which --kernel names").into())
            }
            None if self.needs_any => {
                Err("no kernels were found, and --require-kernels was given".into())
            }
            None => Ok(()),
        }
    }
}
