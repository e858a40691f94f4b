//! The commands that give a module, but for `edit`.

use crate::arguments::{Many, Rules, Symbol, Text, Word, each, names, options, policy, require};
use crate::results::{Object, log, rewritten, warn};
use crate::work;
use llgraft::lint::Route;
use llgraft::verify::LlvmRange;
use llgraft::{Consumer, Emit, Gpu, InfoFormat, Keep, Linker, Options, PtxVersion, rewrite_parts};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;

/// Embeds a constant that describes each kernel, and keeps every other byte.
#[pyfunction]
#[pyo3(signature = (text, *, emit=None, format=None, keep=None, target=None, kernel=None, require_kernels=false))]
pub fn inject<'py>(
    python: Python<'py>,
    text: Text,
    emit: Option<Many<Word<Emit>>>,
    format: Option<Word<InfoFormat>>,
    keep: Option<Word<Keep>>,
    target: Option<String>,
    kernel: Option<Many<Symbol>>,
    require_kernels: bool,
) -> Object<'py> {
    let kernels = names(kernel);
    let mut options = options(target, &kernels, None, None).require_kernels(require_kernels);
    if emit.is_some() {
        options = options.emit(each(emit).map(|word| word.0));
    }
    let options = format.into_iter().map(|word| word.0).fold(options, Options::format);
    let options = keep.into_iter().map(|word| word.0).fold(options, Options::keep);
    rewritten(python, &text, |source| {
        let rewrite = llgraft::inject(source, &options)?;
        require(&kernels, rewrite.kernels(), "defined function").map(|()| rewrite)
    })
}

/// Removes all that llgraft added.
#[pyfunction]
pub fn strip(python: Python<'_>, text: Text) -> Object<'_> {
    rewritten(python, &text, llgraft::strip)
}

/// Rewrites a module for NVIDIA's libNVVM or for another LLVM, such as `"llvm-14"`.
#[pyfunction]
#[pyo3(signature = (text, consumer, *, cpu=None, target=None))]
pub fn retarget<'py>(
    python: Python<'py>,
    text: Text,
    consumer: Word<Consumer>,
    cpu: Option<Word<Gpu>>,
    target: Option<String>,
) -> Object<'py> {
    let (options, mut notes) = (options(target, &[], cpu, None), Vec::new());
    let output = rewritten(python, &text, |source| {
        rewrite_parts(source, |part| llgraft::retarget(part.text(), consumer.0, &options))
            .inspect(|rewrite| notes.extend_from_slice(rewrite.notes()))
    })?;
    log(python, &notes).map(|()| output)
}

/// Joins modules into one, which has the type of the first. Messages call them `module 1` and so on.
#[pyfunction]
#[pyo3(signature = (*modules, only_needed=false))]
pub fn link(python: Python<'_>, modules: Vec<Many<Text>>, only_needed: bool) -> Object<'_> {
    let modules = Vec::from_iter(modules.into_iter().map(Some).flat_map(each));
    let first = modules.first().ok_or_else(|| PyTypeError::new_err("link() needs a module"))?;
    let mut linker = Linker::new().with_only_needed(only_needed);
    for (number, module) in (1..).zip(&modules) {
        linker = linker.with_module(format!("module {number}"), &*module.bytes);
    }
    let size = modules.iter().map(|module| module.bytes.len()).sum();
    let linked = work::run(python, size, || linker.link(&Options::new()))?;
    warn(python, linked.warnings())?;
    first.like(python, linked.text())
}

/// Fixes those findings of `lint` that have a fix, as `llgraft lint --fix` does.
#[pyfunction]
#[pyo3(signature = (text, *, allow=None, warn=None, deny=None, for_=None, llvm=None, cpu=None, ptx=None, target=None, kernel=None))]
pub fn fix<'py>(
    python: Python<'py>,
    text: Text,
    allow: Rules,
    warn: Rules,
    deny: Rules,
    for_: Option<Word<Route>>,
    llvm: Option<Word<LlvmRange>>,
    cpu: Option<Word<Gpu>>,
    ptx: Option<Word<PtxVersion>>,
    target: Option<String>,
    kernel: Option<Many<Symbol>>,
) -> Object<'py> {
    let policy =
        policy(&options(target, &names(kernel), cpu, ptx), [allow, warn, deny], for_, llvm);
    rewritten(python, &text, |source| llgraft::fix(source, policy))
}
