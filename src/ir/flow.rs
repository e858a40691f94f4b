//! A function's control flow: predecessors and dominators.

use crate::base::diagnostic::Result;
use crate::base::graph::FlowGraph;
use crate::syntax::{Block, Body, Instruction, Opcode};

impl Body<'_> {
    /// The edges between its blocks, by their indices.
    pub(crate) fn flow(&self) -> Result<&FlowGraph> {
        let targets = |block: Block<'_>| Ok(block.successors()?.iter().map(Block::index).collect());
        let read = || self.blocks().map(targets).collect::<Result<_>>().map(FlowGraph::new);
        self.flow.get_or_init(read).as_ref().map_err(Clone::clone)
    }
}

/// The first of these to be called reads the last instruction of every block of the body. Each fails if
/// one of those cannot be read, or names a block that is not defined.
impl<'b> Block<'b> {
    /// The blocks that can go to it, each once, in order.
    pub fn predecessors(&self) -> Result<Vec<Block<'b>>> {
        let edges = self.body().flow()?.predecessors[self.index()].chunk_by(|a, b| a == b);
        Ok(edges.filter_map(|from| self.body().block(from[0])).collect())
    }

    /// Whether some path leads to it from the entry block.
    pub fn is_reachable(&self) -> Result<bool> {
        Ok(self.body().flow()?.is_reachable(self.index()))
    }

    /// Whether every path from the entry to `other` passes it. A block dominates itself, and, as in LLVM,
    /// any block of its function that is unreachable.
    pub fn dominates(&self, other: Block<'_>) -> Result<bool> {
        let is_beside = self.body().function() == other.body().function();
        Ok(is_beside && self.body().flow()?.dominates(self.index(), other.index()))
    }

    /// The last other block that every path to it passes. The entry has none, nor has what is unreachable.
    pub fn immediate_dominator(&self) -> Result<Option<Block<'b>>> {
        let index = self.body().flow()?.immediate_dominator(self.index());
        Ok(index.and_then(|index| self.body().block(index)))
    }
}

impl Instruction<'_> {
    /// Whether it has run and returned on every path to `other`, so that `other` may use its result. A
    /// `phi` uses each value at the end of the block that it comes from: ask about that block's terminator.
    ///
    /// # Errors
    /// As for [`Block::dominates`].
    pub fn dominates(&self, other: Instruction<'_>) -> Result<bool> {
        let (flow, own, block) = (self.body().flow()?, self.block(), other.block());
        if !own.dominates(block)? || !flow.is_reachable(block.index()) {
            return own.dominates(block);
        }
        if !matches!(self.opcode(), Opcode::Invoke) {
            return Ok(own != block || self.index() < other.index());
        }
        // The result is there only along the edge to the first successor.
        let next = flow.successors[own.index()][0];
        let mut entries =
            flow.predecessors[next].iter().filter(|&&from| !flow.dominates(next, from));
        Ok(entries.next() == Some(&own.index())
            && entries.next().is_none()
            && flow.dominates(next, block.index()))
    }
}
