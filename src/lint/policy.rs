//! What the user may choose for `lint` alone.

use super::Route;
use crate::base::diagnostic::Group;
use crate::base::words::words;
use crate::options::Options;
use crate::rules::{Level, Rule, RuleSet};
use crate::verify::{LlvmRange, Verifier};

/// How much each finding of [`lint`](super::lint) matters, and how much memory a kernel may use. Where
/// the defaults will do, `&Options` stands for it.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Policy {
    pub(super) options: Options,
    pub(super) verifier: Verifier,
    pub(super) route: Route,
    pub(super) levels: Vec<(RuleSet, Level)>,
    pub(super) budgets: Vec<(Budget, u64)>,
}

impl From<&Options> for Policy {
    fn from(options: &Options) -> Self {
        Self::new().options(options.clone())
    }
}

impl Policy {
    /// Each rule at its default level, and no budgets.
    pub fn new() -> Self {
        Self::default()
    }

    /// Chooses the kernels and their target.
    pub fn options(self, options: Options) -> Self {
        Self { options, ..self }
    }

    /// The versions that must each take a module, or else it is `invalid-ir`. By default any one will do.
    pub fn llvm(self, versions: LlvmRange) -> Self {
        Self { verifier: self.verifier.with_llvm(versions), ..self }
    }

    /// What is to compile the modules. By default that is llc.
    pub fn route(self, route: Route) -> Self {
        Self { route, ..self }
    }

    /// Sets a lint rule's level. The last call that covers a finding counts.
    pub fn level(mut self, rule: Rule, level: Level) -> Self {
        self.levels.push((RuleSet::One(rule), level));
        self
    }

    /// As [`level`](Self::level), for the findings in a group, whatever their rules.
    pub fn group_level(mut self, group: Group, level: Level) -> Self {
        self.levels.push((RuleSet::Group(group), level));
        self
    }

    /// Sets several levels as the command's flags do: in any order, a rule's own wins over that of a
    /// group, and a group's over that of all.
    pub fn levels(mut self, levels: impl IntoIterator<Item = (RuleSet, Level)>) -> Self {
        let mut widest_first = Vec::from_iter(levels);
        widest_first.sort_by_key(|(rules, _)| match rules {
            RuleSet::All => 0,
            RuleSet::Group(_) => 1,
            RuleSet::One(_) => 2,
        });
        self.levels.extend(widest_first);
        self
    }

    /// The most bytes of one kind of memory that [`lint`](super::lint) allows a kernel.
    pub fn budget(mut self, kind: Budget, bytes: u64) -> Self {
        self.budgets.retain(|budget| budget.0 != kind);
        self.budgets.push((kind, bytes));
        self
    }

    /// The level of a finding of `rule` that is in `group`.
    pub(super) fn level_of(&self, rule: Rule, group: Group) -> Level {
        let choice = self.levels.iter().rfind(|(rules, _)| rules.has(rule, group));
        choice.map_or(rule.default_level(), |&(_, level)| level)
    }

    /// For a rule whose findings are all in its own group, so that its check can be spared.
    pub(super) fn reports(&self, rule: &str) -> bool {
        Rule::named(rule).is_some_and(|rule| self.level_of(rule, rule.group()) != Level::Allow)
    }
}

/// A kind of memory that can have a [budget](Policy::budget).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Budget {
    /// Static shared memory.
    Shared,
    /// The `alloca`s of a kernel and of all that it calls.
    Private,
    /// The parameter block.
    Parameters,
}

words!(Budget as "budget" { Shared "shared", Private "private", Parameters "parameters" });
