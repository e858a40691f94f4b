//! Reads kernels in batches. Headers share their types, so one thread reads them all; meanwhile the
//! others start on the bodies of the batch before.

use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::parallel;
use crate::kernel::{Header, Marked, Reader};
use std::ops::RangeInclusive;

/// No body is read beside the first batch's headers, so even a few hundred kernels are divided.
const FEWEST_BATCHES: usize = 8;
/// How many kernels' headers are held at once.
const BATCH_SIZES: RangeInclusive<usize> = 64..=1024;
/// Beginning on a body, however short, costs about as much as skipping this many bytes.
const COST_OF_A_BODY: usize = 4096;

/// Calls `visit` on each kernel in order, with what `read_body` made of it.
pub(super) fn for_each_kernel<'m, T: Send>(
    reader: &mut Reader<'m>,
    marked: &[Marked],
    warnings: &mut Vec<Diagnostic>,
    read_body: impl Fn(&mut Header<'m>) -> Result<T> + Sync,
    mut visit: impl FnMut(Header<'m>, T),
) -> Result<()> {
    let size = (marked.len() / FEWEST_BATCHES).clamp(*BATCH_SIZES.start(), *BATCH_SIZES.end());
    let mut batches = marked.chunks(size);
    let mut headers = read_headers(reader, batches.next(), warnings)?;
    while !headers.is_empty() {
        let threads = threads_for(&headers);
        let (next, results) = parallel::map_beside(
            || read_headers(reader, batches.next(), warnings),
            headers.iter_mut(),
            threads,
            &read_body,
        );
        for (mut header, result) in headers.into_iter().zip(results) {
            for byval in header.kernel.args.iter_mut().filter_map(|arg| arg.byval.as_mut()) {
                byval.line = byval.cause.map(|cause| reader.lines.line(cause.start()).number);
            }
            visit(header, result?);
        }
        headers = next?;
    }
    Ok(())
}

fn read_headers<'m>(
    reader: &mut Reader<'m>,
    batch: Option<&[Marked]>,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<Header<'m>>> {
    let batch = batch.unwrap_or_default();
    let mut headers = Vec::with_capacity(batch.len());
    for &marked in batch {
        headers.push(reader.read(marked, warnings)?);
    }
    Ok(headers)
}

fn threads_for(headers: &[Header<'_>]) -> usize {
    let bytes: usize = headers.iter().map(|each| each.function.span().len()).sum();
    // Reading a body is many times the work of skipping it.
    parallel::threads_for(bytes.saturating_mul(4).saturating_add(headers.len() * COST_OF_A_BODY))
}
