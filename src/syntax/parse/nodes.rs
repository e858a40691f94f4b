//! Where each numbered metadata node is defined.

use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::span::Span;

/// Ids may be anything up to 2^32, but compilers count up, so they are stored as runs.
#[derive(Default)]
pub(crate) struct NodeIndex {
    /// The offsets of the definitions, a list for each part of the file, so that joining copies none.
    starts: Vec<Vec<u32>>,
    runs: Vec<Run>,
}

#[derive(Default)]
pub(in crate::syntax) struct PartIndex {
    starts: Vec<u32>,
    /// Each run's first id, and its index in `starts`.
    runs: Vec<(u32, u32)>,
    /// The id that would continue the last run.
    next_id: Option<u32>,
}

struct Run {
    first_id: u32,
    part: u32,
    first_index: u32,
    length: u32,
}

impl PartIndex {
    #[inline]
    pub fn push(&mut self, id: u32, start: usize) {
        if self.next_id != Some(id) {
            self.runs.push((id, self.starts.len() as u32));
        }
        self.starts.push(start as u32);
        self.next_id = id.checked_add(1);
    }
}

impl NodeIndex {
    /// Refuses an id that is defined twice, as after a merge: one of the two would go unread.
    pub(in crate::syntax) fn new(parts: Vec<PartIndex>) -> Result<Self> {
        let mut index = Self::default();
        for (part, PartIndex { starts, runs, .. }) in (0..).zip(parts) {
            let ends = runs.iter().skip(1).map(|run| run.1).chain([starts.len() as u32]);
            index.runs.extend(runs.iter().zip(ends).map(|(&(first_id, first_index), end)| Run {
                first_id,
                part,
                first_index,
                length: end - first_index,
            }));
            index.starts.push(starts);
        }
        index.runs.sort_by_key(|run| run.first_id);
        let overlaps = |pair: &&[Run]| index.start_in(&pair[0], pair[1].first_id).is_some();
        match index.runs.windows(2).find(overlaps) {
            Some(pair) => Err(index.redefinition(pair[1].first_id)),
            None => Ok(index),
        }
    }

    /// The offset of `!id = ...`.
    #[inline]
    pub fn start(&self, id: u32) -> Option<usize> {
        let after = self.runs.partition_point(|run| run.first_id <= id);
        self.start_in(&self.runs[after.checked_sub(1)?], id)
    }

    fn start_in(&self, run: &Run, id: u32) -> Option<usize> {
        let step = id.checked_sub(run.first_id).filter(|&step| step < run.length)?;
        Some(self.starts[run.part as usize][(run.first_index + step) as usize] as usize)
    }

    #[cold]
    fn redefinition(&self, id: u32) -> Diagnostic {
        let mut starts: Vec<_> =
            self.runs.iter().filter_map(|run| self.start_in(run, id)).collect();
        starts.sort_unstable();
        let bang = |at| Span::new(at, at + 1);
        Diagnostic::error("redefinition", format!("`!{id}` is defined twice"))
            .at(bang(starts[1]), "defined again here")
            .at(bang(starts[0]), "first defined here")
            .with_help("give one of them a new number")
    }

    /// Each id, in order.
    pub fn ids(&self) -> impl Iterator<Item = u32> {
        self.runs.iter().flat_map(|run| (0..run.length).map(|step| run.first_id + step))
    }

    pub fn last_id(&self) -> Option<u32> {
        self.runs.last().map(|run| run.first_id + (run.length - 1))
    }

    /// Each id in order, and its offset.
    #[cfg(test)]
    pub fn entries(&self) -> Vec<(u32, Option<usize>)> {
        self.ids().map(|id| (id, self.start(id))).collect()
    }
}
