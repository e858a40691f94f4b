//! Gives each finding its group and its severity, or drops it.

use super::Policy;
use crate::Map;
use crate::base::diagnostic::{Diagnostic, Severity};
use crate::rules::{Level, Rule, RuleSet};
use crate::syntax::{Module, SymbolId};

/// A warning that is no rule's passes as it is.
pub(super) fn apply(
    module: &Module<'_>,
    diagnostics: Vec<Diagnostic>,
    policy: &Policy,
    allowed: Vec<(SymbolId, RuleSet)>,
) -> Vec<Diagnostic> {
    let mut by_symbol = Map::<_, Vec<_>>::default();
    allowed.into_iter().for_each(|(id, rules)| by_symbol.entry(id).or_default().push(rules));
    let judge = |diagnostic: Diagnostic| {
        let Some(rule) = Rule::named(diagnostic.code()) else { return Some(diagnostic) };
        let group = diagnostic.group().unwrap_or(rule.group());
        let symbols =
            diagnostic.labels().iter().filter_map(|label| module.symbol_at(label.range().start));
        let mut comments = symbols.filter_map(|symbol| by_symbol.get(&symbol.index())).flatten();
        if comments.any(|rules| rules.has(rule, group)) {
            return None;
        }
        let severity = match policy.level_of(rule, group) {
            Level::Allow => return None,
            Level::Warn => Severity::Warning,
            Level::Deny => Severity::Error,
        };
        Some(diagnostic.in_group(group).with_severity(severity))
    };
    diagnostics.into_iter().filter_map(judge).collect()
}
