//! The blocks that stay reachable whichever way the branches that may fold do go.

use super::folding::Folding;
use crate::Set;
use crate::lint::constants::identity;
use crate::syntax::{Block, Body, Instruction, Opcode, Operand};
use std::collections::BTreeSet;

/// How many blocks are searched for the place where the arms of one branch meet.
const JOIN_LIMIT: usize = 256;

pub(super) struct Blocks {
    pub is_certain: Vec<bool>,
    /// Whether a `phi` may lose one of its values.
    pub may_lose_edges: bool,
}

pub(super) fn certain(body: &Body<'_>, folding: &Folding) -> Blocks {
    let blocks: Vec<_> = body.blocks().collect();
    let (mut is_certain, mut may_lose_edges) = (vec![false; blocks.len()], false);
    let mut pending = Vec::from_iter((!blocks.is_empty()).then_some(0));
    let mut tested = Set::default();
    while let Some(index) = pending.pop() {
        if std::mem::replace(&mut is_certain[index], true) {
            continue;
        }
        let targets = successors(blocks[index]);
        match condition_of(blocks[index]) {
            // Within the arms of one test, the outcome of the same test is known.
            Some(condition) if !folding.varies(condition) || !tested.insert(test_of(condition)) => {
                may_lose_edges = true;
                pending.extend(join(&blocks, targets));
            }
            _ => pending.extend(targets),
        }
    }
    may_lose_edges |= is_certain.contains(&false);
    Blocks { is_certain, may_lose_edges }
}

fn condition_of(block: Block<'_>) -> Option<Operand<'_>> {
    let last = block.terminator()?;
    let is_conditional = matches!(last.opcode(), Opcode::Br | Opcode::Switch | Opcode::IndirectBr);
    last.operand(0).ok()?.filter(|_| is_conditional && !is_jump(last))
}

fn is_jump(branch: Instruction<'_>) -> bool {
    branch.opcode() == Opcode::Br && branch.operand(1).is_ok_and(|second| second.is_none())
}

/// The identity of a comparison's operands, or else of the condition itself.
fn test_of(condition: Operand<'_>) -> Vec<u8> {
    let source = condition.local().and_then(|local| local.as_instruction());
    let operands =
        source.filter(|it| it.opcode() == Opcode::ICmp).and_then(|it| it.operands().ok());
    match operands {
        Some(operands) => operands.flat_map(|operand| identity(operand.value())).collect(),
        None => identity(condition.value()),
    }
}

/// A branch on `true` or `false` has one. A handler of exceptions is none: GPUs throw nothing.
fn successors(block: Block<'_>) -> Vec<usize> {
    let Some(last) = block.terminator() else { return Vec::new() };
    let all = last.successors().unwrap_or_default();
    let literal = condition_of(block).and_then(|condition| condition.value().unsigned());
    let taken = match (last.opcode(), literal) {
        (Opcode::Br, Some(0)) => all.get(1..),
        (Opcode::Br, Some(_)) | (Opcode::Invoke, _) => all.get(..1),
        _ => all.get(..),
    };
    taken.unwrap_or_default().iter().map(Block::index).collect()
}

/// A block that every path from `starts` passes, if one is near.
fn join(blocks: &[Block<'_>], starts: Vec<usize>) -> Option<usize> {
    let (mut frontier, mut passed) = (BTreeSet::from_iter(starts), Set::default());
    while frontier.len() > 1 && passed.len() < JOIN_LIMIT {
        let index = frontier.pop_first()?;
        passed.insert(index);
        let next = successors(blocks[index]);
        if next.is_empty() {
            return None;
        }
        frontier.extend(next.into_iter().filter(|next| !passed.contains(next)));
    }
    frontier.pop_first().filter(|_| frontier.is_empty())
}
