//! The native part of the Python package: functions from text to text, or to facts.

#![expect(clippy::too_many_arguments, reason = "each of a command's flags is a keyword")]

#[cfg(panic = "abort")]
compile_error!("a panic would abort the interpreter; build with maturin, which makes it unwind");

mod arguments;
mod edits;
mod fuzzing;
mod reports;
mod results;
mod rewrites;
mod work;

#[pyo3::pymodule]
mod _native {
    use pyo3::prelude::*;
    use std::ffi::OsString;

    #[pymodule_export]
    use crate::edits::{
        attribute, internalize, linkage, lower_args, mark, prune, rename, strip_debug,
    };
    #[pymodule_export]
    use crate::fuzzing::{mutate, reduce};
    #[pymodule_export]
    use crate::reports::{decode, diff, kernels, lint, verify};
    #[pymodule_export]
    use crate::rewrites::{fix, inject, link, retarget, strip};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// Runs the `llgraft` command, and returns its exit status.
    #[pyfunction]
    fn command(python: Python<'_>, arguments: Vec<OsString>) -> u8 {
        python.detach(|| llgraft_command::run(arguments))
    }
}
