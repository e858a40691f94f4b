//! What Python gets back. Facts cross as the command's JSON, which `facts.py` gives types.

use crate::arguments::Text;
use crate::work;
use llgraft::{Diagnostic, Rewrite};
use pyo3::prelude::*;
use serde::Serialize;

pub type Object<'py> = PyResult<Bound<'py, PyAny>>;

pub fn json(facts: impl Serialize) -> String {
    serde_json::to_string(&facts).expect("all keys are strings or numbers")
}

#[derive(Serialize)]
struct Drawn<'a> {
    #[serde(flatten)]
    diagnostic: &'a Diagnostic,
    path: Option<&'a str>,
    rendered: String,
}

pub fn diagnostics(all: &[Diagnostic]) -> String {
    json(Vec::from_iter(all.iter().map(|diagnostic| Drawn {
        diagnostic,
        path: diagnostic.path(),
        rendered: llgraft_command::drawn(diagnostic, false),
    })))
}

/// A list of `class`.
pub fn load<'py>(python: Python<'py>, class: &str, json: &str) -> Object<'py> {
    python.import("llgraft.facts")?.getattr(class)?.call_method1("_load", (json,))
}

pub fn raised(python: Python<'_>, error: &Diagnostic) -> PyErr {
    let exception = load(python, "Diagnostic", &diagnostics(std::slice::from_ref(error)))
        .and_then(|all| python.import("llgraft.errors")?.call_method1("Error", (all,)));
    exception.map_or_else(|failure| failure, PyErr::from_value)
}

pub fn warn(python: Python<'_>, warnings: &[Diagnostic]) -> PyResult<()> {
    if warnings.is_empty() {
        return Ok(());
    }
    for diagnostic in load(python, "Diagnostic", &diagnostics(warnings))?.try_iter()? {
        let warning = python.import("llgraft.errors")?.call_method1("Warning", (diagnostic?,))?;
        python.import("warnings")?.call_method1("warn", (warning,))?;
    }
    Ok(())
}

/// What the command prints after `note:` is no fault, so it is only logged.
pub fn log(python: Python<'_>, notes: &[String]) -> PyResult<()> {
    for note in notes {
        let logger = python.import("logging")?.call_method1("getLogger", ("llgraft",))?;
        logger.call_method1("info", (note,))?;
    }
    Ok(())
}

pub fn rewritten<'py, 's, R: Send>(
    python: Python<'py>,
    text: &'s Text,
    pass: impl FnOnce(&'s [u8]) -> Result<Rewrite<'s, R>, Diagnostic> + Send,
) -> Object<'py> {
    let (output, warnings) = work::run(python, text.bytes.len(), || {
        pass(&text.bytes).map(|rewrite| (rewrite.to_vec(), rewrite.warnings().to_vec()))
    })?;
    warn(python, &warnings)?;
    text.like(python, &output)
}
