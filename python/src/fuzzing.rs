//! `mutate` and `reduce`.

use crate::arguments::{Many, Text, Word, each};
use crate::results::{Object, raised};
use crate::work;
use llgraft::mutate::Mutation;
use llgraft::{Diagnostic, Mutator, Reducer};
use pyo3::prelude::*;
use pyo3::types::PyList;

/// The valid variant of a module that `seed` gives. With `count`, a list of those of that many seeds.
#[pyfunction]
#[pyo3(signature = (text, *, seed=0, count=None, only=None, skip=None, steps=3, allow_errors=false))]
pub fn mutate(
    python: Python<'_>,
    text: Text,
    seed: u64,
    count: Option<u32>,
    only: Option<Many<Word<Mutation>>>,
    skip: Option<Many<Word<Mutation>>>,
    steps: usize,
    allow_errors: bool,
) -> Object<'_> {
    let [only, skip] = [only, skip].map(|words| Vec::from_iter(each(words).map(|word| word.0)));
    let kinds = if only.is_empty() { Mutation::all() } else { &only };
    let seeds = (0..count.unwrap_or(1)).map(|index| seed.wrapping_add(index.into()));
    let mutants: Vec<_> = work::run(python, text.bytes.len(), || {
        let read = if allow_errors { Mutator::allowing_errors } else { Mutator::new };
        let kinds = kinds.iter().copied().filter(|kind| !skip.contains(kind));
        read(&text.bytes)?.with_mutations(kinds).with_most_steps(steps).mutants(seeds).collect()
    })?;
    let texts = mutants.into_iter().map(|mutant| text.like(python, mutant.text()));
    let list = PyList::new(python, texts.collect::<PyResult<Vec<_>>>()?)?;
    if count.is_some() { Ok(list.into_any()) } else { list.get_item(0) }
}

/// The least of a module that was found for which `test` gives true. It is called on this thread.
#[pyfunction]
pub fn reduce<'py>(python: Python<'py>, text: Text, test: Bound<'py, PyAny>) -> Object<'py> {
    let is_interesting = |bytes: &[u8]| {
        python.check_signals()?;
        test.call1((text.like(python, bytes)?,))?.is_truthy()
    };
    let size = text.bytes.len();
    let mut reducer = work::run(python, size, || Reducer::new(&*text.bytes))?;
    if !is_interesting(&text.bytes)? {
        let error = Diagnostic::error("not-interesting", "the input is not interesting");
        return Err(raised(python, &error));
    }
    while let Some(next) = work::run(python, size, || Ok(reducer.candidates(1).first().cloned()))? {
        reducer.judge([is_interesting(&next)?]);
    }
    text.like(python, &reducer.best())
}
