//! Questions about directed graphs whose nodes are numbered from 0.

mod closure;
mod flow;

pub(crate) use closure::{Closures, Sums};
pub(crate) use flow::FlowGraph;

/// `roots` and all that `next` leads to from them, sorted.
pub(crate) fn reach<I: IntoIterator<Item = usize>>(
    roots: impl IntoIterator<Item = usize>,
    next: impl Fn(usize) -> I,
) -> crate::Set<usize> {
    let (mut found, mut done) = (crate::Set::from_iter(roots), 0);
    while let Some(&node) = found.get_index(done) {
        done += 1;
        found.extend(next(node));
    }
    found.sort_unstable();
    found
}
