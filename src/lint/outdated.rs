//! Spellings that LLVM has dropped or discourages.

use super::Policy;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::name::Quoted;
use crate::rules;
use crate::syntax::Module;

pub(super) fn check(
    module: &Module<'_>,
    policy: &Policy,
    found: &mut Vec<Diagnostic>,
) -> Result<()> {
    // A module cannot have both kinds of pointer, so one finding stands for all.
    if policy.reports(rules::TYPED_POINTER)
        && let Some(first) = module.typed_pointers()?.first()
    {
        let message =
            format!("the module has typed pointers, such as {}", Quoted(module.text(first.span)));
        let finding = Diagnostic::warning(rules::TYPED_POINTER, message);
        found.push(
            finding.at(first.span, "the first").with_help("write `ptr`; it needs LLVM 15 or later"),
        );
    }
    if policy.reports(rules::UNDEF) {
        found.extend(module.keywords("undef").map(|place| {
            Diagnostic::warning(rules::UNDEF, "`undef` is deprecated")
                .at(place, "here")
                .with_help("write `poison` if the value is never used, and otherwise a constant")
        }));
    }
    Ok(())
}
