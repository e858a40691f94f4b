//! Runs the rules that need a kernel's header, on as many threads as pay.

use super::backend::Backend;
use super::gpus::Gpus;
use super::{bounds, headers, metadata, parameters, payloads};
use crate::analysis::lower_byval;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::name::Name;
use crate::base::parallel;
use crate::kernel::{Header, Marked, Reader};
use crate::options::Options;
use crate::options::rules::Rule;
use crate::syntax::Module;
use crate::target::Family;

/// Reading a kernel's header takes about as long as skipping this many bytes.
const HEADER_COST: usize = 1 << 14;

/// Returns the kernels' names.
pub(super) fn check<'m>(
    module: &'m Module<'m>,
    marked: &[Marked],
    backend: Option<&Backend<'m>>,
    options: &Options,
    found: &mut Vec<Diagnostic>,
) -> Result<Vec<Name>> {
    let options = with_unnamed_target(options, backend);
    let reader = Reader::new(module, &options)?;
    let has_payloads = payloads::may_be_in(module);
    let threads =
        parallel::threads_for(marked.len().saturating_mul(HEADER_COST).max(module.source.len()));
    let step = marked.len().div_ceil(parallel::parts_for(threads)).max(1);
    let shares: Vec<_> =
        marked.chunks(step).map(|share| (share, reader.for_another_thread())).collect();
    let parts = parallel::map(shares.into_iter(), threads, |(share, mut reader)| {
        let (mut names, mut found) = (Vec::with_capacity(share.len()), Vec::new());
        for &kernel in share {
            let mut header = reader.read(kernel, &mut found)?;
            lower_byval(&mut header, &options)?;
            let first = found.len();
            check_one(module, &header, backend, &options, &mut found)?;
            if has_payloads {
                payloads::check(module, &header.kernel, &mut found)?;
            }
            found[first..].iter_mut().for_each(|finding| point_at_kernel(&header, finding));
            names.push(header.kernel.name);
        }
        Result::<_>::Ok((names, found))
    });

    let (mut names, mut has_mismatch) = (Vec::with_capacity(marked.len()), false);
    for part in parts {
        let (more, mut findings) = part?;
        // Each reader says this once, and once is enough.
        findings.retain(|it| {
            it.code() != "datalayout-mismatch" || !std::mem::replace(&mut has_mismatch, true)
        });
        names.extend(more);
        found.extend(findings);
    }
    metadata::check_genx_entries(&reader, found)?;
    Ok(names)
}

/// `list` takes a kernel that names no GPU for llc's oldest. A finding must hold for newer ones too.
pub(super) fn with_unnamed_target(options: &Options, backend: Option<&Backend<'_>>) -> Options {
    let lenient = match backend.map(|backend| &backend.gpus) {
        Some(Gpus::Nvidia(nvidia)) => Some(nvidia.most_lenient()),
        _ => None,
    };
    Options { unnamed_target: lenient.map(|target| (target.sm, target.ptx)), ..options.clone() }
}

fn check_one(
    module: &Module<'_>,
    header: &Header<'_>,
    backend: Option<&Backend<'_>>,
    options: &Options,
    found: &mut Vec<Diagnostic>,
) -> Result<()> {
    // The backend whose entry point this is. A finding is certain only for such a kernel.
    let own = backend.filter(|backend| backend.is_entry(*header.function));
    let nvidia = match own.map(|backend| &backend.gpus) {
        Some(Gpus::Nvidia(nvidia)) => Some(nvidia),
        _ => None,
    };
    if header.kernel.target.family == Family::Nvptx {
        parameters::check(module, header, nvidia, options, found);
    }
    found.extend(headers::result(header, nvidia.is_some())?);
    found.extend(headers::annotation(header, backend));
    found.extend(bounds::check(module, header, nvidia));
    metadata::check_opencl(header, found);
    metadata::check_genx(header, found)
}

/// A finding in metadata or in an attribute group must still lead to its kernel, and to the comments
/// above that.
fn point_at_kernel(header: &Header<'_>, finding: &mut Diagnostic) {
    let function = header.function;
    let is_inside =
        finding.labels().iter().any(|label| function.span().contains(label.range().start));
    if !is_inside && Rule::named(finding.code()).is_some() {
        *finding = finding.clone().at(function.name_span(), "the kernel");
    }
}
