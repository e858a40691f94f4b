//! What `--kernel` cannot do.

use super::discover::Marked;
use super::marks::Mark;
use crate::base::diagnostic::Diagnostic;
use crate::base::name::{Name, Quoted};
use crate::options::Options;
use crate::syntax::{Module, Symbol};
use crate::target::{Family, Triple};

/// A warning for each function that `options` names and that a GPU backend will not take for a kernel.
pub(crate) fn not_entry_points(
    module: &Module<'_>,
    kernels: &[Marked],
    options: &Options,
) -> Vec<Diagnostic> {
    let convention = match Triple::of(module, options).map(|triple| triple.family) {
        _ if options.kernels.is_empty() => return Vec::new(),
        Some(Family::Nvptx) => Mark::PtxKernel,
        Some(Family::Amdgpu) => Mark::AmdgpuKernel,
        Some(Family::Spir) => Mark::SpirKernel,
        Some(Family::Other) | None => return Vec::new(),
    };
    let holds = |names: &[Name], kernel: &Marked| {
        names.iter().any(|name| name.as_bytes() == &*kernel.name(module))
    };
    let is_only_named = |kernel: &&Marked| {
        kernel.marks.is_only_forced()
            && holds(&options.kernels, kernel)
            && !holds(&options.known_kernels, kernel)
    };
    let warning = |kernel: &Marked| {
        let name = Symbol::new(module, kernel.id).name_span();
        let message = format!(
            "{} is described, but does not become an entry point",
            Quoted(module.text(name))
        );
        Diagnostic::warning("not-an-entry-point", message)
            .at(name, "the backend compiles this as a device function, which no host can launch")
            .with_help(format!("give it the calling convention `{}`", convention.as_str()))
    };
    kernels.iter().filter(is_only_named).map(warning).collect()
}
