//! What takes function bodies to learn: references, memory use and byval lowering.

mod batches;
mod byval;
pub(crate) mod effects;
pub(crate) mod global_pointers;
pub(crate) mod listing;
mod memory;
mod nvptx_target;
mod roles;
mod source;

use super::{Header, Kernel, Marked, Passing, Reader};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::ir::{CallGraph, Uses};
use crate::options::Options;
use crate::syntax::{Body, Module};
use crate::target::Family;
pub(crate) use nvptx_target::NvptxTarget;
pub(crate) use source::SourceLines;

/// The kernels with all that can be learnt of them.
pub(crate) fn analyze_kernels(
    module: &Module<'_>,
    marked: &[Marked],
    options: &Options,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<Kernel>> {
    read_kernels(module, marked, options, warnings, |header, body| {
        header.kernel.demangle();
        lower(header, body, options)
    })
}

/// The kernels with their memory use, but no demangled names and no verdicts.
pub(crate) fn kernels_with_memory(
    module: &Module<'_>,
    marked: &[Marked],
    options: &Options,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<Kernel>> {
    read_kernels(module, marked, options, warnings, |_, _| Ok(()))
}

fn read_kernels(
    module: &Module<'_>,
    marked: &[Marked],
    options: &Options,
    warnings: &mut Vec<Diagnostic>,
    add_facts: impl Fn(&mut Header<'_>, Option<&Result<Body<'_>>>) -> Result<()> + Sync,
) -> Result<Vec<Kernel>> {
    let (mut reader, mut graph) = (Reader::new(module, options)?, CallGraph::new(module));
    let mut kernels = Vec::with_capacity(marked.len());
    let read_body = |header: &mut Header<'_>| {
        let body = Body::skim(header.function);
        add_facts(header, body.as_ref())?;
        Ok(Uses::within(*header.function, body.as_ref(), |_| true))
    };
    batches::for_each_kernel(&mut reader, marked, warnings, read_body, |header, vertex| {
        graph.insert(header.kernel.id, vertex);
        kernels.push(header.kernel);
    })?;
    memory::fill_in(&mut reader, marked, &mut kernels, graph)?;
    Ok(kernels)
}

/// Fills in the verdicts on a kernel's `byval` arguments, unless it is plain that each is only read.
pub(crate) fn lower_byval(header: &mut Header<'_>, options: &Options) -> Result<()> {
    let is_byval = |index: usize| {
        header.kernel.args.get(index).is_some_and(|arg| arg.passing == Passing::Byval)
    };
    let function = header.function;
    if header.kernel.target.family != Family::Nvptx || !(0..header.kernel.args.len()).any(is_byval)
    {
        return Ok(());
    }
    let byval: Vec<_> =
        function.parameters()?.into_iter().filter(|it| is_byval(it.index())).collect();
    if byval.len() <= byval::MOST_FOR_SHORTCUT
        && byval.iter().all(|it| it.is_plainly_only_loaded(|_| true))
    {
        return Ok(());
    }
    let body = Body::skim(header.function);
    lower(header, body.as_ref(), options)
}

fn lower(
    header: &mut Header<'_>,
    body: Option<&Result<Body<'_>>>,
    options: &Options,
) -> Result<()> {
    match body {
        Some(body) if header.kernel.target.family == Family::Nvptx => {
            byval::lower_arguments(header, body, options)
        }
        _ => Ok(()),
    }
}
