//! Maps offsets of the edited text back to the source.

use super::change::{Change, Trust};
use super::splice::Splices;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::span::Span;

pub(super) struct Offsets {
    /// One for each change, in order.
    moves: Vec<Move>,
}

#[derive(Clone, Copy)]
pub(super) struct Move {
    pub old: Span,
    pub new: Span,
    pub needs_check: bool,
}

impl Offsets {
    /// `changes` are sorted, and do not overlap.
    pub fn new(changes: &[Change]) -> Self {
        let (mut old_end, mut new_end) = (0, 0);
        let moves = changes.iter().map(|change| {
            let start = new_end + change.span.start() - old_end;
            (old_end, new_end) = (change.span.end(), start + change.text.len());
            Move {
                old: change.span,
                new: Span::new(start, new_end),
                needs_check: change.trust == Trust::Check,
            }
        });
        Self { moves: moves.collect() }
    }

    /// Works `splices` of the edited text into `changes`, from which that text and these offsets were made.
    pub fn fold(&self, changes: Vec<Change>, mut splices: Splices) -> Result<Vec<Change>> {
        splices.sort_by_key(|(span, _)| span.start());
        let (mut folded, mut splices) = (Vec::new(), splices.into_iter().peekable());
        let in_source = |(span, text): (Span, Vec<u8>)| {
            let start = self.old_offset(span.start());
            Change::new(Span::new(start, start + span.len()), text, Trust::Sound)
        };
        for (mut change, &Move { new, .. }) in changes.into_iter().zip(&self.moves) {
            let is_before = |span: Span| span.start() < new.start() && span.end() <= new.start();
            while let Some(splice) = splices.next_if(|(span, _)| is_before(*span)) {
                folded.push(in_source(splice));
            }
            let (mut text, mut done) = (Vec::new(), 0);
            while let Some((span, more)) = splices.next_if(|(span, _)| span.start() < new.end()) {
                if span.start() < new.start() + done || span.end() > new.end() {
                    let error =
                        Diagnostic::error("overlap", "a change overlaps what another entails");
                    return Err(error.at(change.span, "this is changed"));
                }
                text.extend_from_slice(&change.text[done..span.start() - new.start()]);
                text.extend(more);
                done = span.end() - new.start();
            }
            change.text.splice(..done, text);
            folded.push(change);
        }
        folded.extend(splices.map(in_source));
        Ok(folded)
    }

    /// Where each change is in the new text.
    pub fn changed(&self) -> impl Iterator<Item = Span> {
        self.moves.iter().map(|change| change.new)
    }

    pub fn to_check(&self) -> impl Iterator<Item = Move> {
        self.moves.iter().copied().filter(|change| change.needs_check)
    }

    /// The change whose text holds the byte at `offset`.
    pub fn change_at(&self, offset: usize) -> Option<Move> {
        let change =
            self.moves.get(self.moves.partition_point(|change| change.new.end() <= offset))?;
        change.new.contains(offset).then_some(*change)
    }

    /// Where that byte was. For new text, it is the start of what the text replaced.
    pub fn old_offset(&self, offset: usize) -> usize {
        if let Some(change) = self.change_at(offset) {
            return change.old.start();
        }
        let before =
            self.moves[..self.moves.partition_point(|change| change.new.end() <= offset)].last();
        before.map_or(offset, |change| change.old.end() + offset - change.new.end())
    }

    /// As `old_offset`, for a byte that is old or is the first that replaced something.
    pub fn origin(&self, offset: usize) -> Option<usize> {
        let change = self.change_at(offset);
        let is_heir = |change: Move| change.new.start() == offset && !change.old.is_empty();
        change.is_none_or(is_heir).then(|| self.old_offset(offset))
    }

    pub fn old_span(&self, span: Span) -> Span {
        match self.change_at(span.start()) {
            Some(change) => change.old,
            None if span.is_empty() => Span::empty(self.old_offset(span.start())),
            None => Span::new(
                self.old_offset(span.start()),
                self.old_offset(span.end() - 1).max(self.old_offset(span.start())) + 1,
            ),
        }
    }

    /// Whether a change that needs checking lies in `span`, or at one of its ends.
    pub fn touch(&self, span: Span) -> bool {
        let first = self.moves.partition_point(|change| change.new.end() < span.start());
        let mut near =
            self.moves[first..].iter().take_while(|change| change.new.start() <= span.end());
        near.any(|change| change.needs_check)
    }
}
