//! Private memory: the frames of a kernel and of all that it calls.

use crate::base::diagnostic::Result;
use crate::base::graph::{Closures, Sums};
use crate::ir::CallGraph;
use crate::syntax::SymbolId;
use crate::target::Layouts;

const CAVEATS: [&str; 4] = ["recursion", "indirect-call", "dynamic-alloca", "unknown"];

/// Bytes, and then the number of functions with each caveat.
pub(super) struct Frames<'g>(Sums<'g, 5>);

impl<'g> Frames<'g> {
    pub fn new(graph: &CallGraph, calls: &'g Closures, layouts: &mut Layouts<'_>) -> Result<Self> {
        let frame = |id: SymbolId| {
            let facts = graph.facts(id);
            let (mut bytes, mut is_unknown) = (0_u64, facts.is_unreadable);
            for &(ty, count) in &facts.allocas {
                let size = layouts.size_at(ty).and_then(|size| size.checked_mul(count));
                bytes = bytes.saturating_add(size.unwrap_or(0));
                is_unknown |= size.is_none();
            }
            Ok([
                bytes,
                calls.is_in_cycle(id).into(),
                facts.calls_indirectly.into(),
                facts.allocates_dynamically.into(),
                is_unknown.into(),
            ])
        };
        calls.sums(frame).map(Self)
    }

    /// The bytes, and why there may be more.
    pub fn of(&self, kernel: SymbolId) -> (u64, Vec<&'static str>) {
        let [bytes, counts @ ..] = self.0.of(kernel);
        let caveats = CAVEATS.into_iter().zip(counts).filter(|&(_, count)| count > 0);
        (bytes.try_into().unwrap_or(u64::MAX), caveats.map(|(word, _)| word).collect())
    }
}
