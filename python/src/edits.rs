//! The operations of `llgraft edit`.

use crate::arguments::{Many, Symbol, Text, Word, each, names, options, require};
use crate::results::{Object, rewritten};
use llgraft::passes::{AttributeEdit, MarkStyle, Matched};
use llgraft::syntax::Linkage;
use llgraft::{Diagnostic, Gpu, Name, Options, Pattern, PtxVersion, Rewrite, rewrite_parts};
use pyo3::prelude::*;

/// Gives `pass` each module of `text`. One of them must have each of `wanted`, which `what` describes.
fn edited<'py, 's>(
    python: Python<'py>,
    text: &'s Text,
    (what, wanted): (&str, &[Name]),
    pass: impl Fn(&'s [u8]) -> Result<Rewrite<'s, Matched>, Diagnostic> + Sync,
) -> Object<'py> {
    rewritten(python, text, |source| {
        let rewrite = rewrite_parts(source, |part| pass(part.text()))?;
        require(wanted, rewrite.matched().iter().cloned(), what).map(|()| rewrite)
    })
}

const NOTHING: (&str, &[Name]) = ("", &[]);

fn for_target(target: Option<String>) -> Options {
    options(target, &[], None, None)
}

fn patterns(globs: Option<Many<String>>) -> (Vec<Name>, Vec<Pattern>) {
    each(globs).map(|glob| (Name::from(&glob), Pattern::new(glob))).unzip()
}

/// Renames a function or a variable, with all that refers to it or goes with it.
#[pyfunction]
#[pyo3(signature = (text, old, new, *, target=None))]
pub fn rename(
    python: Python<'_>,
    text: Text,
    old: Symbol,
    new: Symbol,
    target: Option<String>,
) -> Object<'_> {
    let options = for_target(target);
    edited(python, &text, ("symbol", std::slice::from_ref(&old.0)), |source| {
        llgraft::rename(source, &old.0, &new.0, &options)
    })
}

/// Makes functions kernels, or converts NVPTX marks to the style `"convention"` or `"annotation"`.
#[pyfunction]
#[pyo3(signature = (text, *, kernel=None, as_=None, target=None))]
pub fn mark(
    python: Python<'_>,
    text: Text,
    kernel: Option<Many<Symbol>>,
    as_: Option<Word<MarkStyle>>,
    target: Option<String>,
) -> Object<'_> {
    let (kernels, style, options) = (names(kernel), as_.map(|word| word.0), for_target(target));
    edited(python, &text, ("defined function", &kernels), |source| {
        llgraft::mark_kernels(source, &kernels, style, &options)
    })
}

/// Sets attributes, each `"KEY"` or `"KEY=VALUE"`, and removes others.
#[pyfunction]
#[pyo3(signature = (text, *, set=None, remove=None, function=None, definitions=false, target=None))]
pub fn attribute<'py>(
    python: Python<'py>,
    text: Text,
    set: Option<Bound<'py, PyAny>>,
    remove: Option<Many<String>>,
    function: Option<Many<String>>,
    definitions: bool,
    target: Option<String>,
) -> Object<'py> {
    let ((wanted, functions), options) = (patterns(function), for_target(target));
    let mut edit = AttributeEdit::new().only_definitions(definitions);
    edit = functions.into_iter().fold(edit, AttributeEdit::function);
    edit = each(remove).fold(edit, AttributeEdit::remove);
    for (key, value) in set.map_or(Ok(Vec::new()), |set| pairs(&set))? {
        edit = edit.set(key, value.as_deref());
    }
    edited(python, &text, ("function that matches", &wanted), |source| {
        llgraft::edit_attributes(source, &edit, &options)
    })
}

/// To iterate over a mapping would lose its values.
fn pairs(set: &Bound<'_, PyAny>) -> PyResult<Vec<(String, Option<String>)>> {
    if let Ok(mapping) = set.cast::<pyo3::types::PyMapping>() {
        return mapping.items()?.extract();
    }
    let pair = |text: String| match text.split_once('=') {
        Some((key, value)) => (key.into(), Some(value.into())),
        None => (text, None),
    };
    Ok(each(set.extract()?).map(pair).collect())
}

/// Makes all internal that no host and no other module needs, but for what `keep` matches.
#[pyfunction]
#[pyo3(signature = (text, *, keep=None, target=None))]
pub fn internalize(
    python: Python<'_>,
    text: Text,
    keep: Option<Many<String>>,
    target: Option<String>,
) -> Object<'_> {
    let ((_, keep), options) = (patterns(keep), for_target(target));
    edited(python, &text, NOTHING, |source| llgraft::internalize(source, &keep, &options))
}

/// Sets the linkage of the symbols that match a glob.
#[pyfunction]
#[pyo3(signature = (text, linkage, *, symbol, target=None))]
pub fn linkage(
    python: Python<'_>,
    text: Text,
    linkage: Word<Linkage>,
    symbol: Many<String>,
    target: Option<String>,
) -> Object<'_> {
    let ((wanted, symbols), options) = (patterns(Some(symbol)), for_target(target));
    edited(python, &text, ("symbol that can have this linkage and matches", &wanted), |source| {
        llgraft::set_linkage(source, &symbols, linkage.0, &options)
    })
}

/// Removes the symbols, types, attribute groups and metadata that nothing reaches.
#[pyfunction]
#[pyo3(signature = (text, *, target=None))]
pub fn prune(python: Python<'_>, text: Text, target: Option<String>) -> Object<'_> {
    let options = for_target(target);
    edited(python, &text, NOTHING, |source| llgraft::prune(source, &options))
}

/// Removes debug info.
#[pyfunction]
#[pyo3(signature = (text, *, target=None))]
pub fn strip_debug(python: Python<'_>, text: Text, target: Option<String>) -> Object<'_> {
    let options = for_target(target);
    edited(python, &text, NOTHING, |source| llgraft::strip_debug(source, &options))
}

/// Lowers each argument of NVPTX kernels, as LLVM 22's nvptx-lower-args pass does.
#[pyfunction]
#[pyo3(signature = (text, *, cpu=None, ptx=None, target=None))]
pub fn lower_args(
    python: Python<'_>,
    text: Text,
    cpu: Option<Word<Gpu>>,
    ptx: Option<Word<PtxVersion>>,
    target: Option<String>,
) -> Object<'_> {
    let options = options(target, &[], cpu, ptx);
    edited(python, &text, NOTHING, |source| llgraft::lower_arguments(source, &options))
}
