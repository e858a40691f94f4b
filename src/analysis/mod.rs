//! What takes function bodies to learn: references, memory use and byval lowering.

mod byval;
mod global_pointers;
mod graph;
pub(crate) mod listing;
mod memory;
mod nvptx_target;
mod roles;

mod uses;

pub(crate) use nvptx_target::NvptxTarget;

use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::parallel;
use crate::kernel::{Header, Kernel, Marked, Passing, Reader};
use crate::options::Options;
use crate::syntax::Module;
use crate::syntax::body::Body;
use crate::target::Family;
use graph::Vertex;
use memory::MemoryReader;

/// How many kernels' headers are held at once while their bodies are read in parallel.
const BATCH: usize = 1024;

/// The kernels with all that can be learnt of them.
pub(crate) fn analyze_kernels(
    module: &Module<'_>,
    marked: &[Marked],
    options: &Options,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<Kernel>> {
    read_kernels(module, marked, options, warnings, |header| {
        header.kernel.demangle();
        lower(module, header, options)
    })
}

/// The kernels with their memory use, but no demangled names and no verdicts.
pub(crate) fn kernels_with_memory(
    module: &Module<'_>,
    marked: &[Marked],
    options: &Options,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<Kernel>> {
    read_kernels(module, marked, options, warnings, |_| Ok(None))
}

/// `add_facts` hands on the kernel's body if it has cut it into pieces.
fn read_kernels(
    module: &Module<'_>,
    marked: &[Marked],
    options: &Options,
    warnings: &mut Vec<Diagnostic>,
    add_facts: impl Fn(&mut Header<'_, '_>) -> Result<Option<Body>> + Sync,
) -> Result<Vec<Kernel>> {
    let (mut reader, mut memory) = (Reader::new(module, options)?, MemoryReader::new(module));
    let mut kernels = Vec::with_capacity(marked.len());
    let read_body = |header: &mut Header<'_, '_>| {
        Ok(Vertex::read(module, header.kernel.id, add_facts(header)?))
    };
    for batch in marked.chunks(BATCH) {
        for (mut header, vertex) in read_batch(&mut reader, batch, warnings, read_body)? {
            header.kernel.memory = Some(Box::new(memory.read(&mut reader, &header, vertex)?));
            kernels.push(header.kernel);
        }
    }
    Ok(kernels)
}

/// Calls `visit` on each kernel, with the verdicts on its `byval` arguments filled in.
pub(crate) fn for_each_lowered<'m, 's>(
    reader: &mut Reader<'m, 's>,
    marked: &[Marked],
    options: &Options,
    warnings: &mut Vec<Diagnostic>,
    mut visit: impl FnMut(Header<'m, 's>, &mut Vec<Diagnostic>) -> Result<()>,
) -> Result<()> {
    let module = reader.module;
    let read_body = |header: &mut Header<'_, '_>| {
        let has_byval = header.kernel.args.iter().any(|arg| arg.passing == Passing::Byval);
        if has_byval { lower(module, header, options).map(drop) } else { Ok(()) }
    };
    marked.chunks(BATCH).try_for_each(|batch| {
        read_batch(reader, batch, warnings, read_body)?
            .into_iter()
            .try_for_each(|(header, ())| visit(header, warnings))
    })
}

fn lower(
    module: &Module<'_>,
    header: &mut Header<'_, '_>,
    options: &Options,
) -> Result<Option<Body>> {
    let braces = module.symbols[header.kernel.id].body();
    let is_nvptx = header.kernel.target.family == Family::Nvptx;
    let body = braces.filter(|_| is_nvptx).map(|braces| Body::new(module, braces));
    body.iter().try_for_each(|body| byval::lower_arguments(module, header, body, options))?;
    Ok(body)
}

fn read_batch<'m, 's, T: Send>(
    reader: &mut Reader<'m, 's>,
    batch: &[Marked],
    warnings: &mut Vec<Diagnostic>,
    read_body: impl Fn(&mut Header<'m, 's>) -> Result<T> + Sync,
) -> Result<Vec<(Header<'m, 's>, T)>> {
    let mut headers =
        batch.iter().map(|&marked| reader.read(marked, warnings)).collect::<Result<Vec<_>>>()?;
    let bytes: usize = batch.iter().map(|marked| reader.module.symbols[marked.id].span.len()).sum();
    // Reading a body is many times the work of skipping it.
    let results = parallel::map(
        headers.iter_mut(),
        parallel::threads_for(bytes.saturating_mul(4)),
        read_body,
    );
    for byval in headers
        .iter_mut()
        .flat_map(|header| &mut header.kernel.args)
        .filter_map(|arg| arg.byval.as_mut())
    {
        byval.line = byval.cause.map(|cause| reader.lines.line(cause.start()).number);
    }
    headers.into_iter().zip(results).map(|(header, result)| Ok((header, result?))).collect()
}
