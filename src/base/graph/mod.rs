//! Questions about directed graphs whose nodes are numbered from 0.

mod closure;
mod flow;

pub(crate) use closure::{Closures, Sums};
pub(crate) use flow::FlowGraph;
