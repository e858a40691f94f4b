//! Keeps endless loops and endless recursion. Before `mustprogress`, LLVM took both to end if they had no
//! effect, and so deleted the checks that lead to them.

use super::consumer::Abilities;
use super::lowering::Lowering;
use crate::Set;
use crate::base::diagnostic::Result;
use crate::base::graph::Closures;
use crate::ir::ty::{Signature, Ty};
use crate::llvm::since;
use crate::syntax::{Block, Function, Instruction, Module, Opcode, Sigil, Symbol};

/// Stands for `mustprogress`, so that a second run knows of it.
pub(super) const MUST_PROGRESS: &str = "llgraft.mustprogress";

pub(super) fn may_be_endless(function: Function<'_>) -> bool {
    !function
        .attributes()
        .is_ok_and(|all| all.has("mustprogress") || all.quoted(MUST_PROGRESS).is_some())
}

/// The indices of the symbols that may lead back to themselves for ever, if the consumer must be told so.
pub(super) fn recursive(module: &Module<'_>, consumer: &Abilities) -> Set<usize> {
    if consumer.reads(since::ENDLESS_LOOPS) {
        return Set::default();
    }
    let named = |symbol: Symbol<'_>| match symbol.as_function().is_none_or(may_be_endless) {
        true => (module.mentions_in(symbol.range(), Sigil::Symbol))
            .filter(|name| !name.is_definition())
            .filter_map(|name| Some(name.symbol()?.index()))
            .collect(),
        false => Vec::new(),
    };
    let edges: Vec<_> = module.symbols().map(named).collect();
    let closures = Closures::new(&edges, 0..edges.len());
    (0..edges.len()).filter(|&index| closures.is_in_cycle(index)).collect()
}

impl Lowering<'_> {
    /// The instruction of `block` that needs an effect before it. Every cycle has an edge that leads up the text.
    pub fn endless_point<'b>(&self, block: Block<'b>) -> Result<Option<Instruction<'b>>> {
        let Some(last) = block.terminator().filter(|_| self.traits.may_be_endless) else {
            return Ok(None);
        };
        let point = match block.index() {
            0 if self.survey.recursive.contains(&last.body().function().index()) => {
                block.instructions().next()
            }
            index => {
                let leads_up = block.successors()?.iter().any(|next| next.index() <= index);
                (leads_up && last.opcode() != Opcode::CatchSwitch && !must_end(last)?)
                    .then_some(last)
            }
        };
        let is_effect = |instruction: Instruction<'_>| {
            let callee = instruction.callee().ok().flatten();
            callee
                .and_then(|it| it.value().symbol_name())
                .is_some_and(|name| name == "llvm.sideeffect")
        };
        Ok(point.filter(|_| !block.instructions().any(is_effect)))
    }

    pub fn add_effect(&mut self, before: Instruction<'_>) {
        if let Some(effect) = self.intrinsic("sideeffect", &Signature::new(Ty::Void, [])) {
            self.patch.insert_line_before(before.range().start, effect.call([""; 0]));
        }
    }
}

/// Whether a branch closes a loop that has `llvm.loop.mustprogress`.
fn must_end(branch: Instruction<'_>) -> Result<bool> {
    for attachment in branch.attachments()?.iter().filter(|each| each.name() == "llvm.loop") {
        let node = attachment.node()?;
        for property in if node.is_tuple() { node.operands()? } else { Vec::new() } {
            if let Some(property) = property.node()?.filter(|node| node.is_tuple())
                && let Some(name) = property.operands()?.first().and_then(|name| name.string())
                && name == "llvm.loop.mustprogress"
            {
                return Ok(true);
            }
        }
    }
    Ok(false)
}
