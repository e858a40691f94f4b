//! Which errors a change to a module has brought in.

use super::checker::Scope;
use super::faults::{Effect, Faults};
use super::verifier::{nearest_version, survey, worded};
use crate::Map;
use crate::base::diagnostic::Diagnostic;
use crate::llvm::{Versions, since};
use crate::syntax::{Module, Symbol};
use std::ops::Range;

/// The errors of `after` that `before` does not have, in the newest LLVM that `before` is written for.
///
/// `changed` has each range of `after` whose text is new, or at which text has gone. Where all lie in
/// function bodies, only those functions are checked.
///
/// ```
/// use llgraft::syntax::Module;
///
/// let before = Module::parse("declare void @f() optnone noinline")?;
/// let after = Module::parse("declare void @f() optnone")?;
/// let errors = llgraft::verify::new_errors(&before, &after, &[25..25]);
/// assert_eq!(errors[0].to_string(), "1:19: `optnone` needs `noinline`");
/// # Ok::<(), llgraft::Diagnostic>(())
/// ```
pub fn new_errors(
    before: &Module<'_>,
    after: &Module<'_>,
    changed: &[Range<usize>],
) -> Vec<Diagnostic> {
    let dialect = dialect(before);
    let walk = |module: &Module<'_>, scope: Scope<'_>| {
        survey(module, dialect, Versions::NONE, scope, true)
    };
    if let Some(functions) = changed_bodies(before, after, changed) {
        let refused = |module| walk(module, Scope::Symbols(&functions)).refused;
        let now = refused(after);
        // A version that refuses those functions both times could have more reasons now, so one must be left.
        if now.is_empty()
            || now & Versions::PROBED != dialect & Versions::PROBED
                && (now & !refused(before)).is_empty()
        {
            return Vec::new();
        }
    }
    let now = walk(after, Scope::Whole);
    if dialect.iter().next_back().is_some_and(|newest| !now.refused.contains(newest)) {
        return Vec::new();
    }
    let earlier = walk(before, Scope::Whole);
    let version = Versions::only(nearest_version(before, &earlier));
    let errors = |module, known: &Faults| {
        let mut faults = match (known.refused & version).is_empty() {
            true => Vec::new(),
            false => survey(module, version, version, Scope::Whole, true).list,
        };
        faults.retain(|fault| fault.effect == Effect::Refuses);
        worded(faults, version, |_| true)
    };
    let new = beyond(errors(after, &now), &errors(before, &earlier));
    // A word that the newest has dropped is no error while an older one takes both modules.
    let has_reader = !(dialect & Versions::PROBED & !earlier.refused & !now.refused).is_empty();
    let is_excused = has_reader && new.iter().all(|error| error.code() == "version");
    new.into_iter().filter(|_| !is_excused).map(|error| after.locate(error)).collect()
}

/// The versions that read a module's pointers as they are written.
fn dialect(module: &Module<'_>) -> Versions {
    match (module.has_opaque_pointers(), module.starts_with_typed_pointer()) {
        (true, _) => Versions::since(since::OPAQUE_POINTERS),
        (false, true) => Versions::before(since::OPAQUE_POINTERS + 1),
        (false, false) => Versions::ALL,
    }
}

/// The sorted indices of the functions that have changed, if nothing else can be affected.
fn changed_bodies(
    before: &Module<'_>,
    after: &Module<'_>,
    changed: &[Range<usize>],
) -> Option<Vec<usize>> {
    (before.symbols().len() == after.symbols().len() && after.block_references().is_empty())
        .then_some(())?;
    let function = |range: &Range<usize>| {
        let is_within = |body: Range<usize>| body.start < range.start && range.end < body.end;
        after
            .symbol_at(range.start)
            .filter(|symbol| {
                symbol.as_function().and_then(|it| it.body_range()).is_some_and(is_within)
            })
            .map(|it: Symbol<'_>| it.index())
    };
    let mut indices: Vec<_> = changed.iter().map(function).collect::<Option<_>>()?;
    indices.sort_unstable();
    Some(indices)
}

/// What `errors` has more of than `known`. Names may have changed, so an error whose message is gone
/// stands for another of its code.
fn beyond(mut errors: Vec<Diagnostic>, known: &[Diagnostic]) -> Vec<Diagnostic> {
    let mut left = Map::<_, usize>::default();
    known.iter().for_each(|error| {
        *left.entry((error.code(), error.message().to_owned())).or_default() += 1
    });
    let take = |count: Option<&mut usize>| {
        count.filter(|count| **count > 0).map(|count| *count -= 1).is_some()
    };
    errors.retain(|error| !take(left.get_mut(&(error.code(), error.message().to_owned()))));
    let mut by_code = Map::<_, usize>::default();
    left.into_iter().for_each(|((code, _), count)| *by_code.entry(code).or_default() += count);
    errors.retain(|error| !take(by_code.get_mut(error.code())));
    errors
}
