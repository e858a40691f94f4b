//! Finds what a backend would reject or make slow, at the line that causes it.

mod bounds;
mod headers;
mod metadata;
mod nvptx;

use crate::analysis::for_each_lowered;
use crate::analysis::listing::kernels_of;
use crate::base::diagnostic::{Diagnostic, Result, Severity, located};
use crate::base::name::Name;
use crate::base::parts::{framing, parts};
use crate::format::marker::{is_opted_out, parse_unless_opted_out};
use crate::kernel::Reader;
use crate::options::Options;
use crate::options::rules::{Level, Rule};
use crate::syntax::Module;
use crate::target::Family;

/// What [`lint`] found.
#[derive(Clone, Debug, fieldwork::Fieldwork)]
#[fieldwork(get(doc_template = "{}"))]
pub struct Findings {
    /// The rules' findings in file order: errors if the rule is denied, otherwise warnings.
    findings: Vec<Diagnostic>,
    /// What was skipped, or could not be determined.
    warnings: Vec<Diagnostic>,
    /// The kernels that were looked at.
    kernels: Vec<Name>,
    /// Whether the file was passed over because it says `; llgraft: off`.
    is_opted_out: bool,
}

/// Checks every kernel against the [`Rule`]s.
///
/// # Errors
/// If `source` is not LLVM IR text, or is damaged.
pub fn lint(source: &[u8], options: &Options) -> Result<Findings> {
    if framing(source).is_none() {
        return lint_module(source, options);
    }
    let is_opted_out = is_opted_out(source);
    let mut all =
        Findings { findings: Vec::new(), warnings: Vec::new(), kernels: Vec::new(), is_opted_out };
    for part in if is_opted_out { Vec::new() } else { parts(source)? } {
        let locate = |diagnostic| part.locate(diagnostic);
        let found = lint_module(part.text(), options).map_err(locate)?;
        all.findings.extend(found.findings.into_iter().map(locate));
        all.warnings.extend(found.warnings.into_iter().map(locate));
        all.kernels.extend(found.kernels);
    }
    Ok(all)
}

fn lint_module(source: &[u8], options: &Options) -> Result<Findings> {
    let (kernels, diagnostics) = located(source, |found| {
        let kernels = parse_unless_opted_out(source)?
            .map(|module| check(&module, options, found))
            .transpose()?;
        found.retain(|diagnostic| level(diagnostic, options) != Some(Level::Allow));
        found
            .sort_by_key(|diagnostic| diagnostic.labels().first().map(|label| label.range().start));
        Ok(kernels)
    })?;
    let (mut findings, mut warnings) = (Vec::new(), Vec::new());
    for diagnostic in diagnostics {
        match level(&diagnostic, options) {
            Some(Level::Deny) => findings.push(diagnostic.with_severity(Severity::Error)),
            Some(_) => findings.push(diagnostic),
            None => warnings.push(diagnostic),
        }
    }
    Ok(Findings {
        findings,
        warnings,
        is_opted_out: kernels.is_none(),
        kernels: kernels.unwrap_or_default(),
    })
}

/// `None` for a warning that is no rule's.
fn level(diagnostic: &Diagnostic, options: &Options) -> Option<Level> {
    let rule = Rule::named(diagnostic.code())?;
    Some(
        options
            .levels
            .iter()
            .rev()
            .find(|choice| choice.0 == rule)
            .map_or(rule.default_level(), |choice| choice.1),
    )
}

fn check(module: &Module<'_>, options: &Options, found: &mut Vec<Diagnostic>) -> Result<Vec<Name>> {
    let mut reader = Reader::new(module, options)?;
    let (mut names, mut has_nvptx_kernel) = (Vec::new(), false);
    let marked = kernels_of(module, options, found)?;
    for_each_lowered(&mut reader, &marked, options, found, |header, found| {
        if header.kernel.target.family == Family::Nvptx {
            has_nvptx_kernel = true;
            nvptx::check_kernel(module, &header, options, found);
        }
        headers::check(module, &header, found)?;
        found.extend(bounds::conflict(&header));
        metadata::check_opencl(&header, found);
        metadata::check_genx(module, &header, found)?;
        names.push(header.kernel.name);
        Ok(())
    })?;
    if has_nvptx_kernel {
        nvptx::check_names(module, found);
    }
    metadata::check_genx_entries(&reader, found)?;
    Ok(names)
}
