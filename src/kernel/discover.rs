//! Finds the kernels. It reads no more than that takes, because `inject` pays for all of it.

use super::marks::{Mark, Marks};
use super::openmp::OffloadEntries;
use super::other_entry_points;
use crate::Map;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::name::{Name, Quoted};
use crate::base::span::Span;
use crate::syntax::ast::{Linkage, Operand, Parameter, Shape, Symbol, SymbolKind};
use crate::syntax::{Module, Sigil, SymbolId, text};
use std::borrow::Cow;

pub(crate) const NVVM_ANNOTATIONS: &str = "nvvm.annotations";
pub(crate) const OPENCL_KERNELS: &str = "opencl.kernels";
pub(crate) const GENX_KERNELS: &str = "genx.kernels";

/// A named definition that is a kernel.
#[derive(Clone, Copy)]
pub(crate) struct Marked {
    pub id: SymbolId,
    pub marks: Marks,
}

impl Marked {
    pub fn name<'s>(&self, module: &Module<'s>) -> Cow<'s, [u8]> {
        module.name(module.symbols[self.id].name).unwrap_or_default()
    }
}

/// The kernels in file order. `forced` names functions that need no mark.
pub(crate) fn discover(
    module: &Module<'_>,
    forced: &[Name],
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<Marked>> {
    let mut marks = vec![Marks::default(); module.symbols.len()];
    let overrides = mark_nvvm(module, &mut marks)?;
    for (id, _) in module.listed_functions(OPENCL_KERNELS)? {
        marks[id].add(Mark::OpenclKernels);
    }
    for (id, _) in module.listed_functions(GENX_KERNELS)? {
        if is_genx_entry(module, &module.symbols[id])? {
            marks[id].add(Mark::GenxKernels);
        }
    }
    for id in forced.iter().filter_map(|name| module.symbol_named(name.as_bytes())) {
        marks[id].add(Mark::Forced);
    }

    let offload_entries = OffloadEntries::default();
    // Most functions have the head of the one before, and nearly all that of an earlier one.
    let (mut kernels, mut conventions, mut last) = (Vec::new(), Map::default(), (&[][..], None));
    for (id, (symbol, mut marks)) in module.symbols.iter().zip(marks).enumerate() {
        if symbol.body().is_none() {
            continue;
        }
        let head = module.text(symbol.head());
        if head != last.0 {
            last = (
                head,
                *conventions.entry(head).or_insert_with(|| Mark::convention(module, symbol)),
            );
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
            warnings.push(read_differently(module, symbol, pair));
        }
        match reason_to_skip(module, symbol) {
            Some(warning) => warnings.push(warning),
            None => kernels.push(Marked { id, marks }),
        }
    }
    warnings.extend(other_entry_points::warning(module, &kernels));
    Ok(kernels)
}

/// The keys and values after an NVVM annotation's function, each with the span of both.
pub(crate) fn nvvm_pairs<'s>(
    module: &Module<'s>,
    operands: &[Operand],
) -> impl Iterator<Item = (Cow<'s, [u8]>, Operand, Span)> {
    let pairs = operands.chunks_exact(2);
    pairs.filter_map(|pair| {
        Some((module.string_operand(&pair[0])?, pair[1], pair[0].span().to(pair[1].span())))
    })
}

fn kernel_values(module: &Module<'_>, operands: &[Operand]) -> impl Iterator<Item = (u64, Span)> {
    let pairs = nvvm_pairs(module, operands).filter(|(key, ..)| **key == *b"kernel");
    pairs.filter_map(|(_, value, span)| Some((module.unsigned_operand(&value)?, span)))
}

/// Returns each function's first `"kernel"` pair where that is not 1: up to LLVM 19 it alone decided.
fn mark_nvvm(module: &Module<'_>, marks: &mut [Marks]) -> Result<Map<SymbolId, Span>> {
    let mut overrides = Map::default();
    let summarize = |operands: &[Operand]| {
        let first_is_odd =
            kernel_values(module, operands).next().is_some_and(|(value, _)| value != 1);
        (first_is_odd, kernel_values(module, operands).any(|(value, _)| value != 0))
    };
    module.for_each_listed(
        NVVM_ANNOTATIONS,
        summarize,
        |id, node, (first_is_odd, is_kernel)| {
            if first_is_odd
                && !marks[id].has(Mark::NvvmAnnotations)
                && let Some((_, pair)) = module
                    .tuple(node)?
                    .and_then(|node| kernel_values(module, &node.operands[1..]).next())
            {
                overrides.entry(id).or_insert(pair);
            }
            if is_kernel {
                marks[id].add(Mark::NvvmAnnotations);
            }
            Ok(())
        },
    )?;
    Ok(overrides)
}

pub(crate) fn is_genx_entry(module: &Module<'_>, function: &Symbol) -> Result<bool> {
    Ok(module.is_exported_from_dll(function)
        || module.function_attributes(function)?.pair("CMGenxMain").is_some())
}

fn read_differently(module: &Module<'_>, kernel: &Symbol, pair: Span) -> Diagnostic {
    let name = Quoted(module.text(kernel.name));
    Diagnostic::warning(
        "ambiguous-kernel-mark",
        format!("{name} is a kernel to LLVM 21 and later, but not to LLVM 19 and earlier"),
    )
    .at(pair, "up to LLVM 19, a first value other than 1 means \"not a kernel\"")
    .at(kernel.name, "the function")
    .with_help("write `!\"kernel\", i32 1`, or remove the function's other marks")
}

fn reason_to_skip(module: &Module<'_>, kernel: &Symbol) -> Option<Diagnostic> {
    let (code, reason) = if module.name(kernel.name).is_none() {
        ("unnamed-kernel", "no host can look up a kernel that has no name")
    } else if kernel.linkage == Linkage::AvailableExternally {
        ("available-externally", "another module holds the definition that counts")
    } else {
        return None;
    };
    let message = format!("the kernel {} is skipped", Quoted(module.text(kernel.name)));
    Some(Diagnostic::warning(code, message).at(kernel.name, reason))
}

/// A kernel's parameters. A file cut between two entities still balances, so this also makes sure
/// that every type and node in the header is defined.
pub(crate) fn checked_parameters(module: &Module<'_>, kernel: &Symbol) -> Result<Vec<Parameter>> {
    let parameters = module.parameters(kernel)?;
    parameters.iter().try_for_each(|parameter| check_parameter(module, parameter))?;
    check_head_and_tail(module, kernel)?;
    Ok(parameters)
}

pub(crate) fn check_parameter(module: &Module<'_>, parameter: &Parameter) -> Result<()> {
    if !matches!(parameter.ty.shape, Shape::Integer | Shape::Simple | Shape::OpaquePointer) {
        module.check_types_are_defined(parameter.ty.span)?;
    }
    parameter.attributes.map_or(Ok(()), |span| module.check_types_are_defined(span))
}

#[inline]
pub(crate) fn check_head_and_tail(module: &Module<'_>, kernel: &Symbol) -> Result<()> {
    module.check_types_are_defined(kernel.head())?;
    if let SymbolKind::Function { parameters, body } = kernel.kind
        && parameters.until(body).len() > 1
    {
        module.check_types_are_defined(parameters.until(body))?;
        for node in module.mentions_in(parameters.until(body).range(), Sigil::Node) {
            if !module.has_node(text::id(module.source, node.span())?) {
                return Err(module.undefined(node.span()));
            }
        }
    }
    Ok(())
}
