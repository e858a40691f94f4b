//! Finds the kernels. It reads no more than that takes, because `inject` pays for all of it.

use super::marks::{Mark, Marks};
use super::nvvm;
use super::openmp::OffloadEntries;
use super::other_entry_points;
use crate::Map;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::name::{Name, Quoted};
use crate::base::span::Span;
use crate::syntax::{Function, Linkage, Metadata, Module, Symbol, SymbolId, Text};

pub(crate) const OPENCL_KERNELS: &str = "opencl.kernels";
pub(crate) const GENX_KERNELS: &str = "genx.kernels";

/// A named definition that is a kernel.
#[derive(Clone, Copy)]
pub(crate) struct Marked {
    pub id: SymbolId,
    pub marks: Marks,
}

impl Marked {
    #[inline]
    pub fn name<'m>(&self, module: &'m Module<'_>) -> Text<'m> {
        Symbol::new(module, self.id).name()
    }
}

/// The kernels in file order. `forced` names functions that need no mark.
pub(crate) fn discover(
    module: &Module<'_>,
    forced: &[Name],
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<Marked>> {
    let mut marks = vec![Marks::default(); module.symbols().len()];
    let overrides = mark_nvvm(module, &mut marks)?;
    for (function, _) in module.listed_functions(OPENCL_KERNELS)? {
        marks[function.id].add(Mark::OpenclKernels);
    }
    for (function, _) in module.listed_functions(GENX_KERNELS)? {
        if is_genx_entry(function)? {
            marks[function.id].add(Mark::GenxKernels);
        }
    }
    for id in forced.iter().filter_map(|name| module.symbol_named(name.as_bytes())) {
        marks[id].add(Mark::Forced);
    }

    let offload_entries = OffloadEntries::default();
    // Most functions have the head of the one before, and nearly all that of an earlier one.
    let (mut kernels, mut conventions, mut last) = (Vec::new(), Map::default(), (&[][..], None));
    for function in module.functions().filter(|function| function.is_definition()) {
        let (id, [head, _], mut marks) =
            (function.id, function.head_and_tail(), marks[function.id]);
        if head != last.0 {
            last = (head, *conventions.entry(head).or_insert_with(|| Mark::convention(function)));
        }
        if let Some(convention) = last.1 {
            marks.add(convention);
        }
        if (marks.is_empty() || marks.is_only_forced()) && offload_entries.name(module, id) {
            marks.add(Mark::OffloadEntry);
        }
        if marks.is_empty() {
            continue;
        }
        if let Some(&pair) = overrides.get(&id)
            && (marks.has(Mark::PtxKernel) || marks.has(Mark::NvvmAnnotations))
        {
            warnings.push(read_differently(function, pair));
        }
        match reason_to_skip(function) {
            Some(warning) => warnings.push(warning),
            None => kernels.push(Marked { id, marks }),
        }
    }
    warnings.extend(other_entry_points::warning(module, &kernels));
    Ok(kernels)
}

/// Returns each function's first `"kernel"` pair where that is not 1: up to LLVM 19 it alone decided.
fn mark_nvvm(module: &Module<'_>, marks: &mut [Marks]) -> Result<Map<SymbolId, Span>> {
    let mut overrides = Map::default();
    let summarize = |operands: &[Metadata<'_>]| {
        let first_is_odd =
            nvvm::kernel_values(operands).next().is_some_and(|(value, _)| value != 1);
        (first_is_odd, nvvm::kernel_values(operands).any(|(value, _)| value != 0))
    };
    module.for_each_listed(
        nvvm::ANNOTATIONS,
        summarize,
        |function, entry, (first_is_odd, is_kernel)| {
            if first_is_odd
                && !marks[function.id].has(Mark::NvvmAnnotations)
                && let Ok(Some(node)) = entry.tuple()
                && let Some((_, pair)) = nvvm::kernel_values(&node.operands[1..]).next()
            {
                overrides.entry(function.id).or_insert(pair);
            }
            if is_kernel {
                marks[function.id].add(Mark::NvvmAnnotations);
            }
        },
    )?;
    Ok(overrides)
}

pub(crate) fn is_genx_entry(function: Function<'_>) -> Result<bool> {
    Ok(function.qualifier("dllexport")?.is_some()
        || function.attributes()?.quoted("CMGenxMain").is_some())
}

fn read_differently(kernel: Function<'_>, pair: Span) -> Diagnostic {
    let name = Quoted(kernel.module().text(kernel.name_span()));
    Diagnostic::warning(
        "ambiguous-kernel-mark",
        format!("{name} is a kernel to LLVM 21 and later, but not to LLVM 19 and earlier"),
    )
    .at(pair, "up to LLVM 19, a first value other than 1 means \"not a kernel\"")
    .at(kernel.name_span(), "the function")
    .with_help("write `!\"kernel\", i32 1`, or remove the function's other marks")
}

fn reason_to_skip(kernel: Function<'_>) -> Option<Diagnostic> {
    let (code, reason) = if kernel.name().is_empty() {
        ("unnamed-kernel", "no host can look up a kernel that has no name")
    } else if kernel.linkage() == Linkage::AvailableExternally {
        ("available-externally", "another module holds the definition that counts")
    } else {
        return None;
    };
    let message =
        format!("the kernel {} is skipped", Quoted(kernel.module().text(kernel.name_span())));
    Some(Diagnostic::warning(code, message).at(kernel.name_span(), reason))
}
