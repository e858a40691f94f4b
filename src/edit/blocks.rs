//! Splits blocks and redirects edges. `phis.rs` mends the phis when all such changes are known.

use super::calls::debug_node;
use super::editor::Editor;
use super::forward::key_of;
use super::phis::FlowChanges;
use crate::base::diagnostic::Result;
use crate::syntax::{Block, Body, Instruction, Opcode, Operand, OperandRole};
use std::fmt::Display;

impl Editor<'_, '_> {
    /// Ends a block before `first` with a branch to a new one, which has the rest. Returns how IR refers
    /// to the new block. Phis that name the old block then name the part that has its terminator.
    ///
    /// An `alloca` that leaves the entry block is no longer part of the fixed stack frame.
    ///
    /// # Errors
    /// If `first` is a `phi` or a pad, which must start its block.
    pub fn split_block(&mut self, first: Instruction<'_>) -> Result<String> {
        let location = debug_node(&first.attachments()?);
        let location = location.map(|node| format!(", !dbg {node}")).unwrap_or_default();
        self.split_block_with(first, |rest| format!("br label {rest}{location}"))
    }

    /// As [`split_block`](Self::split_block), with other text in the place of the branch. `ending` is given
    /// the new block. Its text must end in a terminator, and may hold further blocks.
    pub fn split_block_with<T: Display>(
        &mut self,
        first: Instruction<'_>,
        ending: impl FnOnce(&str) -> T,
    ) -> Result<String> {
        use Opcode::*;
        let span = self.span_of(&first)?;
        if matches!(first.opcode(), Phi | LandingPad | CatchPad | CleanupPad | CatchSwitch) {
            return Err(self.refusal(span, "a block cannot be split before a `phi` or a pad"));
        }
        let rest = self.fresh_local(first.body(), "split");
        let text = format!("{}\n\n{}:", ending(&rest).to_string().trim_end(), &rest[1..]);
        self.insert_before(first, text)?;
        let tails = &mut self.flow_of(first.body()).tails;
        let tail = tails.entry(first.block().index()).or_default();
        if tail.0 <= first.index() {
            *tail = (first.index(), rest.clone());
        }
        Ok(rest)
    }

    /// Makes one successor of a terminator another block: one of the body's, or a new one by its `%name`.
    ///
    /// The old target's phis lose their input for this edge, and a phi that has none left gives way to
    /// `undef`. The new target's phis repeat the value that they have for this block. If they have
    /// none, give them one with [`add_incoming`](Self::add_incoming).
    ///
    /// # Errors
    /// If `successor` is another kind of operand, or `target` is not a `%name`.
    pub fn redirect_edge(&mut self, successor: Operand<'_>, target: impl Display) -> Result<()> {
        let (span, target) = (self.span_of(&successor)?, target.to_string());
        let old = successor.local().and_then(|local| local.as_block());
        let Some(old) = old.filter(|_| successor.role() == OperandRole::Successor) else {
            return Err(self.refusal(span, "this is not a terminator's successor"));
        };
        let new = self.block_named(successor.instruction(), &target)?;
        let edge = (successor.instruction().block().index(), old.index(), new);
        self.flow_of(old.body()).redirected.insert(span, edge);
        self.replace(successor.value(), target)
    }

    /// Gives a `phi` the input `value`, which has no type before it, from the block with the `%name`
    /// `block`. A block that is split means the part that has its terminator.
    ///
    /// # Errors
    /// If `phi` is none, or `block` is not a `%name`.
    pub fn add_incoming(
        &mut self,
        phi: Instruction<'_>,
        value: impl Display,
        block: impl Display,
    ) -> Result<()> {
        self.require_phi(phi)?;
        let label = block.to_string();
        let input = (value.to_string(), self.block_named(phi, &label)?, label);
        self.flow_of(phi.body()).added.entry(phi.index()).or_default().push(input);
        Ok(())
    }

    /// Takes from a `phi` the inputs that it has from `block`. With none left, it gives way to `undef`.
    ///
    /// # Errors
    /// If `phi` is none, or `block` is of another function.
    pub fn remove_incoming(&mut self, phi: Instruction<'_>, block: Block<'_>) -> Result<()> {
        self.require_phi(phi)?;
        let span = self.span_of(&block)?;
        if block.body().function() != phi.body().function() {
            return Err(self.refusal(span, "this block is of another function than the `phi`"));
        }
        self.flow_of(phi.body()).removed.insert((phi.index(), block.index()));
        Ok(())
    }

    fn require_phi(&self, phi: Instruction<'_>) -> Result<()> {
        let span = self.span_of(&phi)?;
        if phi.opcode() == Opcode::Phi {
            Ok(())
        } else {
            Err(self.refusal(span, "this is no `phi`"))
        }
    }

    /// The index of the block that `user` would mean by `label`; `None` for a new block.
    fn block_named(&self, user: Instruction<'_>, label: &str) -> Result<Option<usize>> {
        let Some(key) = key_of(label.as_bytes(), b'%') else {
            let message = "a block is given by its `%name`, which `Block::local` displays";
            return Err(self.refusal(user.span(), message));
        };
        let body = user.body();
        let local = body.find(&key).or_else(|| body.find(self.renames.old_key(body, &key)?));
        Ok(local.and_then(|local| local.as_block()).map(|block| block.index()))
    }

    fn flow_of(&mut self, body: &Body<'_>) -> &mut FlowChanges {
        self.flows.entry(body.function().id).or_default()
    }
}
