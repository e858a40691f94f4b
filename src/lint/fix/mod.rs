//! The fixes that keep a module's meaning. Each starts from the findings that are reported.

mod aliases;
mod grid_constants;
mod pointers;

use super::{Policy, lint_module, tidy};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::span::Span;
use crate::comments::marker::parse_unless_opted_out;
use crate::edit::Editor;
use crate::edit::each_part::rewrite_parts;
use crate::edit::splice::Rewrite;
use crate::embed::{refresh_payloads, refreshed};
use crate::kernel::Mark;
use crate::options::Options;
use crate::passes::remove_kernel_pairs;
use crate::syntax::{Function, Module, is_opted_out};
use crate::{Set, rules};

type Fix = for<'s> fn(&Module<'s>, &[&Diagnostic], &Options) -> Result<Rewrite<'s>>;

/// Payloads come last, since the other fixes may make them stale.
const FIXES: [(&[&str], Fix); 6] = [
    (&[rules::NVVM_ON_AMDGPU], drop_annotations),
    (&[rules::ALIAS, rules::KERNEL_BEHIND_ALIAS], aliases::fold),
    (&[rules::BYVAL_COPY], grid_constants::mark),
    (&[rules::TYPED_POINTER], pointers::make_opaque),
    (&tidy::RULES, remove_unused),
    (&[rules::STALE_PAYLOAD], refresh),
];

/// Fixes those of [`lint`](crate::lint())'s findings that have a fix which keeps the meaning.
///
/// It folds a kernel's alias into its name, drops the NVVM annotation of an AMD kernel, makes a
/// copied parameter that nothing writes to a grid constant, makes pointers opaque, removes what is
/// unused, and refreshes stale payloads. A finding that is allowed is not fixed.
///
/// ```
/// let source = b"@run = alias void (), ptr @k\ndefine internal ptx_kernel void @k() { ret void }\n";
/// let fixed = llgraft::fix(source, &llgraft::Options::new())?;
/// assert_eq!(fixed.to_vec(), b"define ptx_kernel void @run() { ret void }\n");
/// # Ok::<(), llgraft::Diagnostic>(())
/// ```
///
/// # Errors
/// As for [`lint`](crate::lint()).
pub fn fix(source: &[u8], policy: impl Into<Policy>) -> Result<Rewrite<'_>> {
    let policy = &policy.into();
    if is_opted_out(source) {
        return Ok(Rewrite::opted_out(source));
    }
    rewrite_parts(source, |part| {
        let fixed = fix_from(part.text(), &FIXES, policy)?;
        Ok(match fixed {
            Some(text) => Rewrite::over(part.text(), text, Vec::new()),
            None => Rewrite::new(part.text(), Vec::new()),
        })
    })
}

/// After a fix changes the text, the later ones start from a new reading. `None` if nothing changes.
fn fix_from(source: &[u8], fixes: &[(&[&str], Fix)], policy: &Policy) -> Result<Option<Vec<u8>>> {
    let Some(module) = parse_unless_opted_out(source.into())? else { return Ok(None) };
    let findings = lint_module(&module, policy)?.findings;
    let options = &policy.route.options(&policy.options);
    for (index, &(codes, fix)) in fixes.iter().enumerate() {
        let own: Vec<_> =
            findings.iter().filter(|finding| codes.contains(&finding.code())).collect();
        if own.is_empty() {
            continue;
        }
        let rewrite = fix(&module, &own, options).map_err(|error| module.locate(error))?;
        if rewrite.is_changed() {
            let text = rewrite.to_vec();
            return Ok(Some(fix_from(&text, &fixes[index + 1..], policy)?.unwrap_or(text)));
        }
    }
    Ok(None)
}

/// Applies `edit`, and brings llgraft's own lines up to date.
fn edited<'s>(
    module: &Module<'s>,
    options: &Options,
    edit: impl FnOnce(&mut Editor<'_, 's>) -> Result<()>,
) -> Result<Rewrite<'s>> {
    let mut editor = Editor::new(module);
    edit(&mut editor)?;
    refreshed(module, editor.finish()?, options)
}

/// The function that a finding points into.
fn function_of<'m>(module: &'m Module<'_>, finding: &Diagnostic) -> Option<Function<'m>> {
    finding.labels().iter().find_map(|label| module.symbol_at(label.range().start)?.as_function())
}

/// A function that only the annotation marks would cease to be a kernel, so it keeps it.
fn drop_annotations<'s>(
    module: &Module<'s>,
    findings: &[&Diagnostic],
    options: &Options,
) -> Result<Rewrite<'s>> {
    let has_convention = |kernel: &Function<'_>| {
        matches!(Mark::convention(*kernel), Some(Mark::AmdgpuKernel | Mark::SpirKernel))
    };
    let kernels = findings.iter().filter_map(|finding| function_of(module, finding));
    let kernels: Set<_> = kernels.filter(has_convention).map(|kernel| kernel.index()).collect();
    edited(module, options, |editor| remove_kernel_pairs(editor, &kernels))
}

/// The editor would drop `uselistorder` directives, so a module that has any is left alone.
fn remove_unused<'s>(
    module: &Module<'s>,
    findings: &[&Diagnostic],
    _: &Options,
) -> Result<Rewrite<'s>> {
    let mut editor = Editor::new(module);
    if module.all_use_list_orders().is_empty() {
        for entity in findings.iter().map(|finding| finding.labels()[0].range()) {
            editor.remove_code(Span::new(entity.start, entity.end));
        }
    }
    editor.finish()
}

fn refresh<'s>(
    module: &Module<'s>,
    findings: &[&Diagnostic],
    options: &Options,
) -> Result<Rewrite<'s>> {
    match module.symbol_at(findings[0].labels()[0].range().start) {
        Some(stale) => refresh_payloads(module, stale.index(), options),
        None => Ok(Rewrite::new(module.source, Vec::new())),
    }
}
