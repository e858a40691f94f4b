//! That each name is defined once, and that numbers count up.

use super::body::place_of;
use super::checker::Checker;
use crate::base::diagnostic::Diagnostic;
use crate::base::span::Span;
use crate::llvm::{Versions, since};
use crate::syntax::{Body, Key, Parameter};
use crate::{Map, Set};
use std::borrow::Cow;

impl Checker<'_> {
    /// Checks a written number, where `due` is the next.
    fn number(&mut self, written: u64, due: u64, at: Span, judged: Versions) {
        let first = if self.text(at).starts_with(b"@") {
            since::NUMBERING_GAPS
        } else {
            since::LOCAL_NUMBERING_GAPS
        };
        let gaps = if written > due { Versions::since(first) } else { Versions::NONE };
        let name = self.quoted(at);
        self.faults.refuse(judged & !gaps, || {
            Diagnostic::error("numbering", format!("{name} stands where the number {due} is due"))
                .at(at, "here")
                .with_help("unnamed values are numbered in order, also where no number is written")
        });
    }

    pub fn symbol_names(&mut self) {
        let module = self.module;
        let name = |index| crate::syntax::Symbol::new(module, index).name_span();
        for &(first, again) in module.redefined_variables() {
            self.redefined(name(again), name(first));
        }
        let mut due = 0;
        for (number, index) in module.numbered_symbols() {
            if number != due {
                self.number(number, due, name(index), Versions::ALL);
            }
            due = number.saturating_add(1);
        }
        for &(again, first) in &module.redefinitions {
            let name_of = |span| module.first_token(span);
            self.redefined(name_of(again), name_of(first));
        }
    }

    pub fn parameter_names(&mut self, parameters: &[Parameter<'_>], has_body: bool) {
        // Up to LLVM 17, a first parameter with no name is not counted among the written numbers.
        let is_first_bare = parameters.first().is_some_and(|first| first.written_name().is_none());
        let (mut due, mut named) = (0_u64, Map::default());
        for parameter in parameters {
            let name = parameter.written_name().map(|at| (Key::of(self.text(at)), at));
            match name {
                Some((Key::Numbered(number), at)) => {
                    let numbering = Versions::since(since::NUMBERED_PARAMETERS);
                    self.faults.only_in(numbering, at, || "a numbered parameter".into());
                    let counting = Versions::since(since::COUNTED_FIRST_PARAMETER);
                    let old_due = due.saturating_sub(is_first_bare.into());
                    for (due, judged) in [(due, counting), (old_due, numbering & !counting)] {
                        if number != due {
                            self.number(number, due, at, judged);
                        }
                    }
                    due = number.max(due).saturating_add(1);
                }
                // A body's names are checked with its other locals.
                Some((name, at)) if !has_body => {
                    named.insert(name, at).inspect(|&first| self.redefined(at, first));
                }
                Some(_) => {}
                None => due = due.saturating_add(1),
            }
        }
    }

    pub fn local_names(&mut self, body: &Body<'_>) {
        let numbered_labels = Versions::since(since::NUMBERED_LABELS);
        let (mut due, mut first_label, mut is_label_counted) = (0_u64, None, false);
        // Where they are names, labels are counted only to say what later versions make of them.
        let judged = if body.labels_are_names() { numbered_labels } else { Versions::ALL };
        // An instruction that cannot be read may take a number, or hide one that does.
        let is_readable =
            std::cell::LazyCell::new(|| body.instructions().all(|each| each.pieces().is_ok()));
        let mut reported = false;
        for local in body.locals() {
            match local.written_key() {
                Some(Key::Named(Cow::Owned(name))) if name.contains(&0) => {
                    refuse!(self, "syntax" => place_of(local), "a name cannot hold a zero byte");
                }
                Some(Key::Named(name)) if body.has_redefinition() => {
                    let first = body.local(name).filter(|first| *first != local);
                    first.inspect(|first| self.redefined(place_of(local), place_of(*first)));
                }
                Some(Key::Named(_)) => {}
                Some(Key::Numbered(number)) if local.as_parameter().is_some() => {
                    due = number.max(due).saturating_add(1);
                }
                Some(Key::Numbered(number)) => {
                    // After one wrong number, the count may go on from it or from the right one.
                    if number != due && !reported && *is_readable {
                        let judged =
                            if local.as_block().is_some() { numbered_labels } else { judged };
                        self.number(number, due, place_of(local), judged);
                    }
                    reported = number != due && !reported;
                    is_label_counted |= first_label.is_some() && local.as_block().is_none();
                    first_label = first_label.or(local.as_block().map(|_| local));
                    due = number.saturating_add(1);
                }
                None => due = due.saturating_add(1),
            }
        }
        let Some(label) = first_label else { return };
        if body.labels_are_names() {
            self.faults.only_in(!numbered_labels, place_of(label), || {
                "a label of digits that is a name".into()
            });
        } else if self.faults.minds(!numbered_labels) {
            let is_numeric = |block: &crate::syntax::Block<'_>| {
                matches!(block.local().written_key(), Some(Key::Numbered(_)))
            };
            let numeric =
                Set::from_iter(body.blocks().filter(is_numeric).map(|block| block.index()));
            let targets = body.blocks().flat_map(|block| block.successors().unwrap_or_default());
            if is_label_counted
                || targets.into_iter().any(|target| numeric.contains(&target.index()))
            {
                self.faults.only_in(numbered_labels, place_of(label), || "a numbered label".into());
            }
        }
    }
}
