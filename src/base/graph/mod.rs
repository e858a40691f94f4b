//! Questions about directed graphs whose nodes are numbered from 0.

mod closure;
mod flow;

pub(crate) use closure::{Closures, Sums};
pub(crate) use flow::FlowGraph;

/// `roots` and all that `next` leads to from them, sorted.
pub(crate) fn reach<N: Copy + Ord + std::hash::Hash, I: IntoIterator<Item = N>>(
    roots: impl IntoIterator<Item = N>,
    next: impl Fn(N) -> I,
) -> crate::Set<N> {
    let (mut found, mut done) = (crate::Set::from_iter(roots), 0);
    while let Some(&node) = found.get_index(done) {
        done += 1;
        found.extend(next(node));
    }
    found.sort_unstable();
    found
}
