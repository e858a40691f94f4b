//! Turns an editor's changes into one list of splices, and has the result checked.

use super::change::{Change, Trust};
use super::check::Checker;
use super::editor::Editor;
use super::layout;
use super::offsets::Offsets;
use super::splice::{Rewrite, Splices};
use crate::base::diagnostic::{Diagnostic, Result, located};
use crate::base::name::Quoted;
use crate::base::span::Span;
use crate::syntax::Module;

/// How far an editor goes with its result.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Rigour {
    /// It does not read it again, so nothing is numbered anew or declared.
    Spliced,
    /// It completes it, and checks its names and its syntax.
    Mended,
    Verified,
}

impl<'s> Editor<'_, 's> {
    /// Checks the changes, and gives the result.
    ///
    /// A `uselistorder` directive counts the uses of a value. If the changes may add or remove uses,
    /// all such directives are removed, with a warning.
    ///
    /// # Errors
    /// With the code `overlap` if two changes touch the same bytes, `still-used` if something that is
    /// gone is still named, `name-taken` if a new name is not free, and `bad-edit` if the result is
    /// malformed or has an error of [the verifier's](crate::verify::new_errors) that the module did not
    /// have. The labels point into the module's source.
    pub fn finish(self) -> Result<Rewrite<'s>> {
        let (mut rewrite, warnings) =
            located(self.module.source, |warnings| self.rewrite(Rigour::Verified, warnings))?;
        rewrite.warnings = warnings;
        Ok(rewrite)
    }

    /// As `finish`, for a caller that verifies the result by itself.
    pub(crate) fn finish_with(self, rigour: Rigour) -> Result<Vec<u8>> {
        Ok(self.rewrite(rigour, &mut Vec::new())?.to_vec())
    }

    fn rewrite(mut self, rigour: Rigour, warnings: &mut Vec<Diagnostic>) -> Result<Rewrite<'s>> {
        let module = self.module;
        let adds_uses = self.additions.has_list_changes();
        self.settle_clones();
        self.settle_parameters()?;
        self.settle_phis()?;
        self.settle_erased()?;
        self.settle_used_lists()?;
        self.settle_groups()?;
        self.settle_named_metadata()?;
        self.settle_symbols()?;
        self.settle_locals()?;
        self.settle_definitions();
        let trusts = self.changes.iter().map(|change| change.trust);
        let needs_check = trusts
            .chain(self.removals.iter().map(|removal| removal.1))
            .any(|trust| trust == Trust::Check);
        if needs_check || adds_uses {
            self.remove_use_list_orders(warnings);
        }

        let mut changes = self.sorted_changes()?;
        // Each reads the edited text, which is made again only if it adds something.
        let completions: [fn(&Self, &Checker<'_>) -> Result<Splices>; 7] = [
            Self::forward_locals,
            Self::forward_symbols,
            Self::declare_intrinsics,
            Self::locate_calls,
            Self::spread_conventions,
            Self::check_new_calls,
            Self::check_old_calls,
        ];
        let mut completions = completions.into_iter();
        loop {
            let size = changes.iter().fold(module.source.len(), |sum, change| {
                sum + change.text.len() - change.span.len()
            });
            if size > Span::MAX_OFFSET {
                return Err(Diagnostic::error("too-large", "the result would be 4 GiB or larger"));
            }
            let offsets = Offsets::new(&changes);
            let splices = changes.iter().map(|it| (it.span, it.text.clone()));
            let rewrite = Rewrite::new(module.source, splices.collect());
            if changes.is_empty() || rigour == Rigour::Spliced {
                return Ok(rewrite);
            }

            let text = rewrite.to_vec();
            let explained = |error| explain(error, &offsets, &text);
            let new = Module::parse(&text).map_err(explained)?;
            let checker = Checker { old: module, new: &new, offsets: &offsets };
            let mut outcomes = completions.by_ref().map(|complete| complete(&self, &checker));
            if let Some(more) = outcomes.find(|more| !more.as_ref().is_ok_and(Vec::is_empty)) {
                changes = offsets.fold(changes, more.map_err(explained)?)?;
                continue;
            }
            let mending =
                if needs_check { checker.run().map_err(explained)? } else { Splices::new() };
            if rigour == Rigour::Verified {
                checker.verify(&mending).map_err(explained)?;
            }
            drop(new);
            return Ok(if needs_check {
                Rewrite::over(module.source, text, mending)
            } else {
                rewrite
            });
        }
    }

    fn remove_use_list_orders(&mut self, warnings: &mut Vec<Diagnostic>) {
        let orders = self.module.all_use_list_orders();
        if let Some(&first) = orders.first() {
            let warning =
                Diagnostic::warning("use-list-order", "the `uselistorder` directives are removed");
            warnings.push(warning.at(first, "the changes may alter the uses that this counts"));
        }
        let is_replaced = |order: Span| self.changes.iter().any(|change| holds(change.span, order));
        let orders: Vec<_> = orders.into_iter().filter(|&order| !is_replaced(order)).collect();
        self.removals.extend(orders.into_iter().map(|order| (order, Trust::Sound)));
    }

    fn sorted_changes(&mut self) -> Result<Vec<Change>> {
        // What holds another removal comes first, and so makes that one needless.
        self.removals.sort_by_key(|(span, _)| (span.start(), std::cmp::Reverse(span.end())));
        let mut all = std::mem::take(&mut self.changes);
        all.extend(layout::removals(self.module, &self.removals));
        all.sort_by_key(|change| {
            let order = change.span.is_empty().then_some(change.order);
            (change.span.start(), order.is_none(), order, change.is_implied)
        });
        let mut changes: Vec<Change> = Vec::with_capacity(all.len());
        for change in all {
            if let Some(removal) =
                changes.last().and_then(|last| without_blanks(self.module, last, &change))
            {
                changes.pop();
                let is_before = change.span.start() == removal.span.start();
                changes.extend(if is_before { [change, removal] } else { [removal, change] });
                continue;
            }
            match changes.last() {
                Some(last) if change.span.start() < last.span.end() => {
                    let is_repeat = (change.span, &change.text) == (last.span, &last.text);
                    let lapses = change.is_implied
                        && (last.text.is_empty() || change.is_use)
                        && holds(last.span, change.span);
                    if !is_repeat && !lapses {
                        return Err(Diagnostic::error("overlap", "two changes overlap")
                            .at(change.span, "this is changed")
                            .at(last.span, "and so is this"));
                    }
                }
                _ => changes.push(change),
            }
        }
        Ok(changes)
    }
}

/// A removal takes the blanks on one side along, and an insertion may belong between the two. Then
/// the blanks stay, and this is what is left to remove.
fn without_blanks(module: &Module<'_>, removal: &Change, insertion: &Change) -> Option<Change> {
    let (whole, at) = (removal.span, insertion.span.start());
    if !insertion.span.is_empty() || !removal.text.is_empty() || !whole.contains(at) {
        return None;
    }
    let (before, after) = (Span::new(whole.start(), at), Span::new(at, whole.end()));
    let is_blank = |span| module.text(span).iter().all(|byte| matches!(byte, b' ' | b'\t'));
    let rest = if is_blank(before) { Some(after) } else { is_blank(after).then_some(before) };
    Some(Change::new(rest?, [], removal.trust))
}

fn holds(outer: Span, inner: Span) -> bool {
    outer.start() <= inner.start() && inner.end() <= outer.end()
}

/// Restates an error in the edited `text` as one about the source and the changes.
fn explain(error: Diagnostic, offsets: &Offsets, text: &[u8]) -> Diagnostic {
    let places: Vec<_> = error
        .labels()
        .iter()
        .map(|label| Span::new(label.range().start, label.range().end))
        .collect();
    let new_text = places.iter().find_map(|place| offsets.change_at(place.start()));
    let mut explained = match (error.code(), places.first()) {
        ("undefined", Some(&name)) if new_text.is_none() => Diagnostic::error(
            "still-used",
            format!("{} is gone, but still used", Quoted(&text[name])),
        ),
        ("redefinition", _) => {
            Diagnostic::error("name-taken", format!("after the changes, {}", error.message()))
        }
        _ => Diagnostic::error(
            "bad-edit",
            format!("the changes leave broken IR: {}", error.message()),
        ),
    };
    for (label, &place) in error.labels().iter().zip(&places) {
        let is_new = offsets.change_at(place.start()).is_some();
        explained = explained.at(
            offsets.old_span(place),
            if is_new { "in the new text here" } else { label.text() },
        );
    }
    match new_text {
        Some(change) => explained
            .with_help(format!("the new text is {}", Quoted(text[change.new].trim_ascii()))),
        None => explained,
    }
}
