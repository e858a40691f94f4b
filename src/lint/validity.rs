//! What the verifier refuses.

use super::Policy;
use crate::Set;
use crate::base::diagnostic::{Diagnostic, Label, Result};
use crate::rules;
use crate::syntax::Module;

/// These say more of what the verifier refuses in a GPU's module, and users allow them by name.
const OWN_RULES: [&str; 5] = [
    rules::SIGNATURE,
    rules::RETURNS_VALUE,
    rules::CALL_TO_KERNEL,
    rules::CONVENTION,
    rules::ADDRESS_SPACE,
];

/// The errors that none of `found` stands for. It verifies nothing if the rule is allowed.
pub(super) fn check(
    module: &Module<'_>,
    policy: &Policy,
    found: &[Diagnostic],
) -> Result<Vec<Diagnostic>> {
    if !policy.reports(rules::INVALID_IR) {
        return Ok(Vec::new());
    }
    let symbol_of =
        |found: &Diagnostic| Some(module.symbol_at(found.labels().first()?.range().start)?.index());
    let explained = Set::from_iter(
        found.iter().filter(|it| OWN_RULES.contains(&it.code())).filter_map(symbol_of),
    );
    let is_explained = |error: &Diagnostic| {
        matches!(error.code(), "convention" | "address-space")
            && symbol_of(error).is_some_and(|symbol| explained.contains(&symbol))
    };
    let restate = |error: &Diagnostic| {
        let point =
            |finding: Diagnostic, label: &Label| finding.with_label(label.range(), label.text());
        let finding = error
            .labels()
            .iter()
            .fold(Diagnostic::warning(rules::INVALID_IR, error.message()), point);
        finding.with_help(
            error.help().unwrap_or("`llgraft verify --versions` says what each LLVM makes of it"),
        )
    };
    Ok(policy
        .verifier
        .verify_module(module)?
        .errors()
        .filter(|error| !is_explained(error))
        .map(restate)
        .collect())
}
