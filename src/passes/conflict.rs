//! Mends the merge conflicts that llgraft's own lines cause.
//!
//! A conflict is ours if the file reads the same with either side, once generated lines and their
//! list entries are taken out. Then either side will do, since a rerun makes those lines anew.

use super::without_generated;
use crate::base::diagnostic::Result;
use crate::base::lines::next_line;
use crate::base::span::Span;
use crate::edit::Rewrite;
use crate::syntax::{conflict, is_conflict_marker};

struct Hunk {
    whole: Span,
    ours: Span,
    theirs: Span,
}

/// The file with our side of every conflict, and with theirs.
pub(super) struct Sides {
    pub ours: Vec<u8>,
    pub theirs: Vec<u8>,
}

/// `first` is the first marker.
pub(super) fn sides(source: &[u8], first: usize) -> Result<Sides> {
    let hunks = hunks(source, first)?;
    let with_theirs_in = |count: usize| {
        let others = hunks.iter().enumerate().flat_map(|(index, hunk)| {
            let side = if index < count { hunk.theirs } else { hunk.ours };
            [Span::new(hunk.whole.start(), side.start()), Span::new(side.end(), hunk.whole.end())]
        });
        Rewrite::new(source, others.map(|span| (span, Vec::new())).collect()).to_vec()
    };
    let ours = with_theirs_in(0);
    let expected = without_generated(&ours).map_err(|_| conflict(source, first))?;
    let agrees = |text: &[u8]| without_generated(text).is_ok_and(|found| found == expected);
    let theirs = with_theirs_in(hunks.len());
    if agrees(&theirs) {
        return Ok(Sides { ours, theirs });
    }
    let counts: Vec<_> = (1..hunks.len()).collect();
    let culprit = counts.partition_point(|&count| agrees(&with_theirs_in(count)));
    Err(conflict(source, hunks[culprit].whole.start()))
}

/// Reads git's `merge`, `diff3` and `zdiff3` styles.
fn hunks(source: &[u8], first: usize) -> Result<Vec<Hunk>> {
    let starts = std::iter::successors(Some(first), |&at| {
        Some(next_line(source, at)).filter(|&next| next < source.len())
    });
    let mut markers = starts.filter(|&at| is_conflict_marker(source, at)).peekable();
    let mut hunks = Vec::new();
    while let Some(start) = markers.next() {
        let mut expect = |byte| markers.next_if(|&at| source[at] == byte);
        let (base, middle, end) = (expect(b'|'), expect(b'='), expect(b'>'));
        let (b'<', Some(middle), Some(end)) = (source[start], middle, end) else {
            return Err(conflict(source, start));
        };
        hunks.push(Hunk {
            whole: Span::new(start, next_line(source, end)),
            ours: Span::new(next_line(source, start), base.unwrap_or(middle)),
            theirs: Span::new(next_line(source, middle), end),
        });
    }
    if hunks.is_empty() { Err(conflict(source, first)) } else { Ok(hunks) }
}
