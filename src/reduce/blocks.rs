//! Passes over control flow.

use super::cut::Cut;
use crate::base::diagnostic::Result;
use crate::base::graph::reach;
use crate::syntax::{Block, Body, Instruction, Opcode, OperandRole};
use crate::{Map, Set};

/// By a block's index, its new terminator and the indices of that one's successors.
type Endings = Map<usize, (String, Vec<usize>)>;

/// Visits each body whose edges can be read.
fn each_flow(
    cut: &mut Cut<'_>,
    visit: impl Fn(&mut Cut<'_>, &Body<'_>) -> Result<()>,
) -> Result<()> {
    cut.bodies().filter(|body| body.flow().is_ok()).try_for_each(|body| visit(cut, &body))
}

/// Asks `ending` about each terminator.
fn end_blocks(
    cut: &mut Cut<'_>,
    ending: impl Fn(&mut Cut<'_>, Instruction<'_>, &[usize]) -> Option<(String, Vec<usize>)>,
) -> Result<()> {
    each_flow(cut, |cut, body| {
        let (flow, ends) = (body.flow()?, body.blocks().filter_map(|block| block.terminator()));
        let endings = Endings::from_iter(ends.filter_map(|end| {
            let index = end.block().index();
            Some((index, ending(cut, end, &flow.successors[index])?))
        }));
        rewire(cut, body, &endings, &Set::default())
    })
}

fn phis<'b>(block: Block<'b>) -> impl Iterator<Item = Instruction<'b>> {
    block.instructions().take_while(|it| it.opcode() == Opcode::Phi)
}

/// Gives blocks new terminators, and removes those that are then cut off. Of the blocks that were
/// unreachable before, only the `unwanted` may go.
fn rewire(
    cut: &mut Cut<'_>,
    body: &Body<'_>,
    endings: &Endings,
    unwanted: &Set<usize>,
) -> Result<()> {
    if endings.is_empty() && unwanted.is_empty() {
        return Ok(());
    }
    let flow = body.flow()?;
    let targets = |index: usize| endings.get(&index).map_or(&flow.successors[index], |it| &it.1);
    let is_root =
        |&index: &usize| index == 0 || !flow.is_reachable(index) && !unwanted.contains(&index);
    let live = reach((0..body.blocks().len()).filter(is_root), |index| targets(index).clone());
    for block in body.blocks() {
        if !live.contains(&block.index()) {
            // Debug records anywhere may name its results.
            block.instructions().try_for_each(|it| cut.zero_uses(it.result()))?;
            cut.editor.remove(block)?;
            continue;
        }
        if let Some((end, (text, _))) = block.terminator().zip(endings.get(&block.index())) {
            cut.zero_uses(end.result())?;
            cut.editor.replace(end, text)?;
        }
        for phi in phis(block) {
            let mut inputs = Map::<_, Vec<_>>::default();
            for (value, from) in phi.incoming()? {
                let from = from.local().and_then(|local| local.as_block());
                from.into_iter().for_each(|from| inputs.entry(from).or_default().push(value));
            }
            for (from, values) in inputs {
                let edges = targets(from.index()).iter().filter(|&&to| to == block.index());
                let left = if live.contains(&from.index()) { edges.count() } else { 0 };
                if left < values.len() {
                    cut.editor.remove_incoming(phi, from)?;
                    for value in &values[..left] {
                        cut.editor.add_incoming(phi, value.value(), from.local())?;
                    }
                }
            }
        }
    }
    Ok(())
}

pub(super) fn unreachable(cut: &mut Cut<'_>) -> Result<()> {
    each_flow(cut, |cut, body| {
        let flow = body.flow()?;
        let picked = (0..body.blocks().len()).filter(|&it| !flow.is_reachable(it) && cut.pick());
        let picked = Set::from_iter(picked);
        rewire(cut, body, &Endings::default(), &picked)
    })
}

pub(super) fn return_early(cut: &mut Cut<'_>) -> Result<()> {
    end_blocks(cut, |cut, end, _| {
        (!matches!(end.opcode(), Opcode::Ret | Opcode::Unreachable) && cut.pick()).then_some(())?;
        let text = match end.body().function().return_type().ok()? {
            ty if ty.is_void() => "ret void".into(),
            ty => format!("ret {ty} {}", cut.zero(Some(ty))),
        };
        Some((text, Vec::new()))
    })
}

/// A block goes straight to its first successor, or to its last.
pub(super) fn take_edge<const FIRST: bool>(cut: &mut Cut<'_>) -> Result<()> {
    end_blocks(cut, |cut, end, targets| {
        (targets.len() > usize::from(end.opcode() == Opcode::Br) && cut.pick()).then_some(())?;
        let target = if FIRST { targets[0] } else { targets[targets.len() - 1] };
        Some((format!("br label {}", end.body().block(target)?.local()), vec![target]))
    })
}

/// Those of a `switch`.
pub(super) fn cases(cut: &mut Cut<'_>) -> Result<()> {
    end_blocks(cut, |cut, end, targets| {
        let operands =
            Vec::from_iter(end.operands().ok().filter(|_| end.opcode() == Opcode::Switch)?);
        let ([key, default], cases) = operands.split_first_chunk()?;
        let cases = cases.chunks_exact(2).zip(targets.get(1..)?);
        let (cases, kept): (Vec<_>, Vec<_>) = cases.filter(|_| !cut.pick()).unzip();
        let cases = String::from_iter(cases.iter().map(|it| format!("\n{}, {}", it[0], it[1])));
        let kept = Vec::from_iter([&targets[0]].into_iter().chain(kept).copied());
        (kept.len() < targets.len()).then(|| (format!("switch {key}, {default} [{cases}\n]"), kept))
    })
}

/// The block that `block` always goes to.
fn follower(block: Block<'_>) -> Option<Block<'_>> {
    let end = block.terminator().filter(|end| end.opcode() == Opcode::Br)?;
    end.successors().ok().filter(|all| all.len() == 1)?.pop().filter(|&next| next != block)
}

/// A block with one way in joins the block before it.
pub(super) fn merge(cut: &mut Cut<'_>) -> Result<()> {
    each_flow(cut, |cut, body| {
        let flow = body.flow()?;
        let is_only_way = |next: &Block<'_>| {
            flow.predecessors[next.index()].len() == 1 && flow.is_reachable(next.index())
        };
        let joined = body.blocks().filter_map(follower).filter(is_only_way);
        let picked = Set::from_iter(joined.filter(|_| cut.pick()));
        let next = |block| follower(block).filter(|next| picked.contains(next));
        for head in body.blocks().filter(|block| !picked.contains(block)) {
            let mut lines = Vec::new();
            for block in std::iter::successors(next(head), |&block| next(block)) {
                // The branch to this block.
                lines.pop();
                for each in block.instructions() {
                    lines.extend(each.debug_records().map(|record| record.to_string()));
                    match (each.opcode(), each.result(), each.operand(0)) {
                        (Opcode::Phi, Some(result), Ok(Some(only))) => {
                            cut.editor.replace_uses(result, only.value())?
                        }
                        _ => lines.push(each.to_string()),
                    }
                }
                cut.editor.replace_uses(block.local(), head.local())?;
                cut.editor.remove(block)?;
            }
            if let Some(end) = head.terminator().filter(|_| !lines.is_empty()) {
                cut.editor.replace(end, lines.join("\n"))?;
            }
        }
        Ok(())
    })
}

/// An edge passes over a block that only branches on, which may leave that block unreachable.
pub(super) fn skip_empty(cut: &mut Cut<'_>) -> Result<()> {
    fn after_empty(block: Block<'_>) -> Option<Block<'_>> {
        follower(block).filter(|_| block.instructions().len() == 1)
    }
    cut.each_instruction(|cut, end| {
        let edges = end.operands().into_iter().flatten();
        for edge in edges.filter(|it| it.role() == OperandRole::Successor) {
            let Some(empty) = edge.local().and_then(|local| local.as_block()) else { continue };
            // Were the next one empty too, an edge could go round in a circle.
            let target = after_empty(empty).filter(|&next| after_empty(next).is_none());
            let Some(target) = target.filter(|_| cut.pick()) else { continue };
            cut.editor.redirect_edge(edge, target.local())?;
            for phi in phis(target) {
                for (value, _) in
                    phi.incoming()?.iter().filter(|it| it.1.local() == Some(empty.local()))
                {
                    cut.editor.add_incoming(phi, value.value(), end.block().local())?;
                }
            }
        }
        Ok(())
    })
}
