//! Where each numbered metadata node is defined.

use crate::diagnostic::{Diagnostic, Result};
use crate::span::Span;

/// Ids may be anything up to 2^32, but compilers count up, so they are stored as runs.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct NodeIndex {
    starts: Vec<u32>,
    runs: Vec<Run>,
    /// The id that would continue the last run.
    next_id: Option<u32>,
}

#[derive(Debug, PartialEq, Eq)]
struct Run {
    first_id: u32,
    first_index: u32,
    length: u32,
}

impl NodeIndex {
    #[inline]
    pub fn push(&mut self, id: u32, start: usize) {
        if self.next_id != Some(id) {
            self.close_run();
            self.runs.push(Run { first_id: id, first_index: self.starts.len() as u32, length: 0 });
        }
        self.starts.push(start as u32);
        self.next_id = id.checked_add(1);
    }

    /// Adds the nodes of a later part of the file.
    pub fn append(&mut self, mut later: Self) {
        later.close_run();
        for run in later.runs {
            let starts = &later.starts[run.first_index as usize..][..run.length as usize];
            self.push(run.first_id, starts[0] as usize);
            self.starts.extend_from_slice(&starts[1..]);
            self.next_id = run.first_id.checked_add(run.length);
        }
    }

    fn close_run(&mut self) {
        if let Some(run) = self.runs.last_mut() {
            run.length = self.starts.len() as u32 - run.first_index;
        }
    }

    /// Refuses an id that is defined twice, as after a merge: one of the two would go unread.
    pub fn finish(&mut self) -> Result<()> {
        self.close_run();
        self.runs.sort_by_key(|run| run.first_id);
        for pair in self.runs.windows(2) {
            let id = pair[1].first_id;
            if let Some(start) = self.start_in(&pair[0], id) {
                let other = self.starts[pair[1].first_index as usize] as usize;
                let bang = |at| Span::new(at, at + 1);
                return Err(Diagnostic::error("redefinition", format!("`!{id}` is defined twice"))
                    .at(bang(start.max(other)), "defined again here")
                    .at(bang(start.min(other)), "first defined here")
                    .with_help("give one of them a new number"));
            }
        }
        Ok(())
    }

    /// The offset of `!id = ...`.
    #[inline]
    pub fn start(&self, id: u32) -> Option<usize> {
        let after = self.runs.partition_point(|run| run.first_id <= id);
        self.start_in(&self.runs[after.checked_sub(1)?], id)
    }

    fn start_in(&self, run: &Run, id: u32) -> Option<usize> {
        let step = id - run.first_id;
        (step < run.length).then(|| self.starts[(run.first_index + step) as usize] as usize)
    }
}
