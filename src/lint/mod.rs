//! Finds what a backend would reject or make slow, at the line that causes it.

mod backend;
mod barriers;
mod bounds;
mod budgets;
mod constants;
mod fix;
mod gpus;
mod headers;
mod intrinsics;
mod kernels;
mod levels;
mod metadata;
mod outdated;
mod parameters;
mod payloads;
mod policy;
mod route;
mod signatures;
mod survival;
mod tidy;
mod validity;
mod wording;

use crate::base::diagnostic::{Diagnostic, Result, located};
use crate::base::name::Name;
use crate::base::parallel;
use crate::base::parts::{framing, parts};
use crate::comments::allow as comments;
use crate::comments::marker::parse_unless_opted_out;
use crate::kernel::analysis::SourceLines;
use crate::kernel::analysis::listing::kernels_of;
pub use crate::rules::{Level, Rule, RuleSet};
use crate::syntax::{Input, Module, is_opted_out};
use backend::Backend;
pub use fix::fix;
pub use policy::{Budget, Policy};
pub use route::Route;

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
    /// The GPUs that were assumed because none is named, such as `every GPU from sm_70 on`.
    assumed: Vec<&'static str>,
    /// Whether the file was passed over because it says `; llgraft: off`.
    is_opted_out: bool,
}

impl Findings {
    fn none(is_opted_out: bool) -> Self {
        let (findings, warnings, kernels, assumed) = Default::default();
        Self { findings, warnings, kernels, assumed, is_opted_out }
    }
}

/// Checks a module against the [`Rule`]s.
///
/// ```
/// use llgraft::{Group, Options};
/// let source = br#"define ptx_kernel void @k() "nvvm.maxntid"="0" { ret void }"#;
/// let found = llgraft::lint(source, &Options::new())?;
/// assert_eq!(found.findings()[0].group(), Some(Group::Rejected));
/// # Ok::<(), llgraft::Diagnostic>(())
/// ```
///
/// # Errors
/// If `source` is not LLVM IR text, or is damaged.
pub fn lint<'m, 's: 'm>(
    input: impl Into<Input<'m, 's>>,
    policy: impl Into<Policy>,
) -> Result<Findings> {
    let policy = &policy.into();
    let input @ Input { source, .. } = input.into();
    let found = match framing(source) {
        Some(_) => lint_parts(source, policy)?,
        None => lint_text(input, policy)?,
    };
    policy.options.check_kernel_count(found.kernels.len()).map(|()| found)
}

fn lint_parts(source: &[u8], policy: &Policy) -> Result<Findings> {
    let mut all = Findings::none(is_opted_out(source));
    for part in if all.is_opted_out { Vec::new() } else { parts(source)? } {
        let locate = |diagnostic| part.locate(diagnostic);
        let found = lint_text(part.text().into(), policy).map_err(locate)?;
        all.findings.extend(found.findings.into_iter().map(locate));
        all.warnings.extend(found.warnings.into_iter().map(locate));
        all.kernels.extend(found.kernels);
        all.assumed.extend(found.assumed);
    }
    all.assumed.sort_unstable();
    all.assumed.dedup();
    Ok(all)
}

fn lint_text(input: Input<'_, '_>, policy: &Policy) -> Result<Findings> {
    match parse_unless_opted_out(input)? {
        Some(module) => lint_module(&module, policy),
        None => Ok(Findings::none(true)),
    }
}

fn lint_module(module: &Module<'_>, policy: &Policy) -> Result<Findings> {
    let (mut result, diagnostics) = located(module.source, |found| {
        let allowed = comments::allowed(module, found);
        let untidy = || {
            let mut found = Vec::new();
            tidy::check(module, policy, &allowed, &mut found)?;
            outdated::check(module, policy, &mut found).map(|()| found)
        };
        let threads = parallel::threads_for(module.source.len());
        let (outcome, untidy) = parallel::join(threads, || check(module, policy, found), untidy);
        let outcome = untidy.map(|more| found.extend(more)).and(outcome);
        let invalid = validity::check(module, policy, found)?;
        // What has stopped the other rules is then among the findings.
        let result = outcome.or_else(|error| {
            if invalid.is_empty() { Err(error) } else { Ok(Findings::none(false)) }
        })?;
        found.extend(invalid);
        *found = levels::apply(module, std::mem::take(found), policy, allowed);
        found
            .sort_by_key(|diagnostic| diagnostic.labels().first().map(|label| label.range().start));
        Ok(result)
    })?;
    let mut lines = SourceLines::new(module);
    for diagnostic in diagnostics {
        if diagnostic.group().is_none() {
            result.warnings.push(diagnostic);
            continue;
        }
        let line = diagnostic.labels().iter().find_map(|label| lines.at(label.range().start));
        result.findings.push(diagnostic.with_source_line(line));
    }
    Ok(result)
}

/// Adds every finding to `found`, whatever its level, and returns the other facts.
fn check(module: &Module<'_>, policy: &Policy, found: &mut Vec<Diagnostic>) -> Result<Findings> {
    let options = &policy.route.options(&policy.options);
    let marked = kernels_of(module, options, found)?;
    let backend = Backend::of(module, &marked, options)?;
    let kernels = kernels::check(module, &marked, backend.as_ref(), options, found)?;
    signatures::check(module, backend.as_ref(), found)?;
    barriers::check(module, found)?;
    payloads::check_orphans(module, &marked, found);
    budgets::check(module, &marked, policy, found)?;
    if let Some(backend) = &backend {
        backend.check(options, policy.route, found)?;
    }
    if policy.route == Route::LibNvvm {
        route::through_libnvvm(module, backend.as_ref(), options, found);
    }
    let assumed = backend.and_then(|backend| backend.gpus.assumption()).into_iter().collect();
    Ok(Findings { kernels, assumed, ..Findings::none(false) })
}
