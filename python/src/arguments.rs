//! What Python passes: modules, and the values of flags.

use crate::results::raised;
use llgraft::lint::{Level, Policy, Route, RuleSet};
use llgraft::verify::LlvmRange;
use llgraft::{Diagnostic, Gpu, Name, Options, PtxVersion};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::{PyBytes, PyFloat, PyInt, PyString};
use std::str::FromStr;

/// LLVM allows any byte in a string or a comment, and with this a `str` can hold it.
const ERRORS: &std::ffi::CStr = c"surrogateescape";

/// A `str` or `bytes`, which decides the type of the result.
pub struct Text {
    pub bytes: PyBackedBytes,
    is_str: bool,
}

impl Text {
    /// `bytes` as the type that this came as.
    pub fn like<'py>(&self, python: Python<'py>, bytes: &[u8]) -> PyResult<Bound<'py, PyAny>> {
        if !self.is_str {
            return Ok(PyBytes::new(python, bytes).into_any());
        }
        let text = PyString::from_bytes(python, bytes).or_else(|_| {
            PyString::from_encoded_object(
                &PyBytes::new(python, bytes),
                Some(c"utf-8"),
                Some(ERRORS),
            )
        });
        Ok(text?.into_any())
    }
}

impl<'py> FromPyObject<'_, 'py> for Text {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        let is_str = object.is_instance_of::<PyString>();
        let encoded =
            is_str.then(|| object.call_method1("encode", ("utf-8", ERRORS))).transpose()?;
        let bytes = encoded.as_ref().unwrap_or(&object).extract::<PyBackedBytes>();
        Ok(Self { bytes: bytes.map_err(|_| expected("str or bytes", &object))?, is_str })
    }
}

/// A name as the facts give it, where `\XX` is one byte, or as exact `bytes`.
pub struct Symbol(pub Name);

impl<'py> FromPyObject<'_, 'py> for Symbol {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        let Text { bytes, is_str } = object.extract()?;
        Ok(Self(if is_str { Name::from_escaped(&*bytes) } else { Name::from(&*bytes) }))
    }
}

/// A flag's value, spelt as for the command. A version may be a number.
pub struct Word<T>(pub T);

impl<'py, T: FromStr<Err = Diagnostic>> FromPyObject<'_, 'py> for Word<T> {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        let is_number = object.is_instance_of::<PyInt>() || object.is_instance_of::<PyFloat>();
        if !is_number && !object.is_instance_of::<PyString>() {
            return Err(expected("str", &object));
        }
        object.str()?.to_cow()?.parse().map(Self).map_err(|error| raised(object.py(), &error))
    }
}

/// The values of a flag that can be repeated: one, or any iterable of them.
pub struct Many<T>(Vec<T>);

impl<'py, T: FromPyObjectOwned<'py>> FromPyObject<'_, 'py> for Many<T> {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        let one = |item: Bound<'py, PyAny>| item.extract::<T>().map_err(Into::into);
        if object.extract::<Text>().is_ok() {
            return Ok(Self(vec![one(object.to_owned())?]));
        }
        object.try_iter()?.map(|item| one(item?)).collect::<PyResult<_>>().map(Self)
    }
}

pub fn each<T>(values: Option<Many<T>>) -> impl Iterator<Item = T> {
    values.into_iter().flat_map(|many| many.0)
}

pub fn names(values: Option<Many<Symbol>>) -> Vec<Name> {
    each(values).map(|symbol| symbol.0).collect()
}

pub fn options(
    target: Option<String>,
    kernels: &[Name],
    cpu: Option<Word<Gpu>>,
    ptx: Option<Word<PtxVersion>>,
) -> Options {
    let options = target.into_iter().fold(Options::new(), Options::target);
    let options = kernels.iter().fold(options, Options::kernel);
    let options = cpu.into_iter().map(|word| word.0).fold(options, Options::gpu);
    ptx.into_iter().map(|word| word.0).fold(options, Options::ptx)
}

/// What `allow`, `warn` and `deny` name, each with its level.
pub fn levels<T>(flags: [Option<Many<T>>; 3]) -> impl Iterator<Item = (T, Level)> {
    let flags = flags.into_iter().zip([Level::Allow, Level::Warn, Level::Deny]);
    flags.flat_map(|(values, level)| each(values).map(move |value| (value, level)))
}

pub type Rules = Option<Many<Word<RuleSet>>>;

pub fn policy(
    options: &Options,
    rules: [Rules; 3],
    route: Option<Word<Route>>,
    llvm: Option<Word<LlvmRange>>,
) -> Policy {
    let policy = Policy::from(options).levels(levels(rules).map(|(word, level)| (word.0, level)));
    let policy = route.into_iter().map(|word| word.0).fold(policy, Policy::route);
    llvm.into_iter().map(|word| word.0).fold(policy, Policy::llvm)
}

/// Fails if one of `wanted` is not among `found`, since it is probably misspelt.
pub fn require(
    wanted: &[Name],
    found: impl Iterator<Item = Name>,
    what: &str,
) -> Result<(), Diagnostic> {
    let found = std::collections::HashSet::<_>::from_iter(found.take_while(|_| !wanted.is_empty()));
    match wanted.iter().find(|name| !found.contains(*name)) {
        Some(name) => {
            Err(Diagnostic::error("no-such-function", format!("the module has no {what} `{name}`")))
        }
        None => Ok(()),
    }
}

fn expected(what: &str, object: &Bound<'_, PyAny>) -> PyErr {
    PyTypeError::new_err(format!("expected {what}, not {}", object.get_type()))
}
