//! Basic blocks, and the debug records between their instructions.

use super::body::Body;
use super::instruction::Instruction;
use super::local::{Local, LocalId};
use super::metadata::Metadata;
use crate::base::diagnostic::Result;
use crate::base::span::Span;
use std::hash::{Hash, Hasher};

/// A basic block, from its label to the end of its last instruction.
#[derive(Clone, Copy)]
pub struct Block<'b> {
    pub(super) body: &'b Body<'b>,
    pub(super) index: usize,
}

view!(Block, |this| this.body.module(), {
    let label = this.label();
    let end = this.instructions().next_back().map_or(label.end() + 1, |last| last.span().end());
    Span::new(label.start(), end)
});

impl<'b> Block<'b> {
    /// Its place in the body, counted from 0.
    pub fn index(&self) -> usize {
        self.index
    }

    /// The body that it is in.
    pub fn body(&self) -> &'b Body<'b> {
        self.body
    }

    /// The block as a value, which has its name and its uses.
    pub fn local(&self) -> Local<'b> {
        self.body.local_of(LocalId::Block(self.index as u32))
    }

    /// Its instructions, in order.
    pub fn instructions(
        &self,
    ) -> impl DoubleEndedIterator<Item = Instruction<'b>> + ExactSizeIterator + use<'b> {
        let (body, cuts) = (self.body, &self.body.cuts);
        let next = cuts.blocks.get(self.index + 1);
        let end = next.map_or(cuts.instructions.len(), |next| next.first_instruction);
        (cuts.blocks[self.index].first_instruction..end)
            .map(move |index| Instruction { body, index })
    }

    /// Its last instruction, if that is one which llgraft knows to end a block.
    pub fn terminator(&self) -> Option<Instruction<'b>> {
        self.instructions().next_back().filter(|last| last.opcode().is_terminator())
    }

    /// The blocks that its last instruction can go to.
    ///
    /// # Errors
    /// As for [`Instruction::successors`].
    pub fn successors(&self) -> Result<Vec<Block<'b>>> {
        self.instructions().next_back().map_or(Ok(Vec::new()), |last| last.successors())
    }

    /// Without the colon; empty if there is none.
    pub(super) fn label(&self) -> Span {
        self.body.cuts.blocks[self.index].label
    }
}

impl PartialEq for Block<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.local() == other.local()
    }
}

impl Eq for Block<'_> {}

impl Hash for Block<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.index.hash(state);
    }
}

/// `#dbg_value(...)` and its kin. What it names is not a use.
#[derive(Clone, Copy)]
pub struct DebugRecord<'b> {
    pub(super) body: &'b Body<'b>,
    pub(super) span: Span,
}

view!(DebugRecord, |this| this.body.module(), this.span);

impl<'b> DebugRecord<'b> {
    /// Its word without the `#`, such as `dbg_declare`.
    pub fn kind(&self) -> &'b str {
        let module = self.module();
        module.tokens(self.span).next().map_or("", |word| &module.word(word.span)[1..])
    }

    /// Its operands, in order.
    ///
    /// # Errors
    /// If they are malformed.
    pub fn operands(&self) -> Result<Vec<Metadata<'b>>> {
        let parens = self.module().tokens(self.span).nth(1);
        parens.map_or(Ok(Vec::new()), |parens| Metadata::list(self.module(), parens.span))
    }

    /// The instruction that it stands before.
    pub fn instruction(&self) -> Option<Instruction<'b>> {
        self.body.instruction_from(self.span.start())
    }
}
