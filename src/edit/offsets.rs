//! Maps offsets of the edited text back to the source.

use super::change::{Change, Trust};
use crate::base::span::Span;

pub(super) struct Offsets {
    /// One for each change, in order.
    moves: Vec<Move>,
}

#[derive(Clone, Copy)]
pub(super) struct Move {
    pub old: Span,
    pub new: Span,
    needs_check: bool,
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
