//! Collects what the checks find, each with the versions for which it holds.

use crate::base::diagnostic::Diagnostic;
use crate::base::name::Quoted;
use crate::base::span::Span;
use crate::llvm::{Versions, rules};
use std::fmt::Display;

/// Reports a broken rule unless the condition holds, and gives whether it holds.
///
/// A rule is a code such as `"type"`, which every version enforces, or a code and a name such as
/// `"attribute.naked"`, whose versions `llvm::rules` knows.
macro_rules! ensure {
    ($checker:expr, $holds:expr => $rule:expr, $at:expr, $($message:tt)+) => {{
        let holds: bool = $holds;
        if !holds {
            refuse!($checker, $rule => $at, $($message)+);
        }
        holds
    }};
}

/// Reports a broken rule.
macro_rules! refuse {
    ($checker:expr, $rule:expr => $at:expr, $($message:tt)+) => {
        $checker.faults.broke($rule, $at, || format!($($message)+))
    };
}

/// As `ensure`, and returns `None` unless the condition holds.
macro_rules! require {
    ($($all:tt)+) => {
        ensure!($($all)+).then_some(())?
    };
}

const MOST_NAMES_SEARCHED: usize = 20_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Effect {
    Refuses,
    Warns,
    /// LLVM drops the module's debug info, and refuses the module only if this node outlives that.
    DropsDebugInfo(Option<u32>),
}

pub(super) struct Fault {
    pub versions: Versions,
    pub effect: Effect,
    pub diagnostic: Diagnostic,
}

/// A valid module is often refused by the old versions at every line. So an error is worded only if it
/// holds for a version that is to be explained, or is a version's first.
pub(super) struct Faults {
    /// The versions that this walk judges.
    pub judged: Versions,
    explained: Versions,
    pub refused: Versions,
    /// How many errors hold for each set of versions.
    counts: Vec<(Versions, usize)>,
    pub list: Vec<Fault>,
    /// A search for a like name reads every name, so there is a limit to them.
    searches_left: usize,
}

impl Faults {
    pub fn new(judged: Versions, explained: Versions) -> Self {
        let (refused, counts, list) = Default::default();
        Self { judged, explained, refused, counts, list, searches_left: 20 }
    }

    #[inline]
    pub fn refuse(&mut self, versions: Versions, error: impl FnOnce() -> Diagnostic) {
        let versions = versions & self.judged;
        if !versions.is_empty() && self.count(versions, 1) {
            self.list.push(Fault { versions, effect: Effect::Refuses, diagnostic: error() });
        }
    }

    /// Gives whether the errors must be worded.
    #[inline(never)]
    fn count(&mut self, versions: Versions, errors: usize) -> bool {
        match self.counts.iter_mut().find(|entry| entry.0 == versions) {
            Some(entry) => entry.1 += errors,
            None => self.counts.push((versions, errors)),
        }
        let is_worded = !(versions & (self.explained | !self.refused)).is_empty();
        self.refused |= versions;
        is_worded
    }

    #[cold]
    pub fn broke(&mut self, rule: &'static str, at: Span, message: impl FnOnce() -> String) {
        self.broke_with(rule, |code| Diagnostic::error(code, message()).at(at, "here"));
    }

    /// For an error with labels of its own. `error` is given the rule's code.
    #[cold]
    pub fn broke_with(
        &mut self,
        rule: &'static str,
        error: impl FnOnce(&'static str) -> Diagnostic,
    ) {
        self.refuse(rules::refusing(rule), || error(code_of(rule)));
    }

    /// An error for all versions but those that have `what`. Gives whether any has it.
    #[inline]
    pub fn only_in(&mut self, having: Versions, at: Span, what: impl FnOnce() -> String) -> bool {
        self.refuse(!having, || {
            Diagnostic::error("version", format!("{} is known to {having}", what())).at(at, "here")
        });
        !having.is_empty()
    }

    /// The value of what a view has read, or else its error.
    #[inline]
    pub fn read<T>(&mut self, outcome: Result<T, Diagnostic>) -> Option<T> {
        outcome.map_err(|error| self.refuse(Versions::ALL, || error)).ok()
    }

    pub fn warn(
        &mut self,
        versions: Versions,
        effect: Effect,
        warning: impl FnOnce() -> Diagnostic,
    ) {
        let versions = versions & self.judged;
        if !versions.is_empty() {
            self.list.push(Fault { versions, effect, diagnostic: warning() });
        }
    }

    /// `error`, with the one of `names` that is most like `name` as its help.
    pub fn suggest<N: AsRef<[u8]>>(
        &mut self,
        error: Diagnostic,
        name: &[u8],
        names: impl IntoIterator<Item = N>,
    ) -> Diagnostic {
        let left = self.searches_left.checked_sub(1).filter(|_| self.minds(Versions::ALL));
        let Some(left) = left else { return error };
        self.searches_left = left;
        match super::nearest::nearest(name, names.into_iter().take(MOST_NAMES_SEARCHED)) {
            Some(like) => error.with_help(format!("did you mean {}?", Quoted(like.as_ref()))),
            None => error,
        }
    }

    /// Whether an error for `versions` could change the verdict or be shown.
    pub fn minds(&self, versions: Versions) -> bool {
        !(versions & self.judged & (self.explained | !self.refused)).is_empty()
    }

    pub fn errors_for(&self, version: u32) -> usize {
        self.counts.iter().filter(|entry| entry.0.contains(version)).map(|entry| entry.1).sum()
    }

    pub fn append(&mut self, later: Self) {
        for (versions, errors) in later.counts {
            self.count(versions, errors);
        }
        self.list.extend(later.list);
    }
}

pub(super) fn code_of(rule: &'static str) -> &'static str {
    rule.split_once('.').map_or(rule, |(code, _)| code)
}

/// A type or a piece of the input, as it stands in a message.
pub(super) fn shown(piece: impl Display) -> String {
    Quoted(piece.to_string().as_bytes()).to_string()
}
