//! A function's body, cut into blocks and instructions.

use super::block::{Block, DebugRecord};
use super::entity::Directive;
use super::function::{Function, Parameter};
use super::instruction::Instruction;
use super::local::{Local, LocalId};
use super::local_mentions::MentionIndex;
use super::names::Names;
use super::value::Value;
use crate::base::diagnostic::Result;
use crate::base::graph::FlowGraph;
use crate::base::span::Span;
use crate::llvm::Opcode;
use crate::syntax::parse::cut::Cuts;
use crate::syntax::parse::part::Part;
use crate::syntax::text::Key;
use std::sync::OnceLock;

/// The blocks and instructions of one function. Its range includes the braces.
///
/// An instruction's operands are parsed when they are first asked for, and so are the links between
/// uses and definitions.
pub struct Body<'m> {
    function: Function<'m>,
    pub(super) parameters: Vec<Parameter<'m>>,
    pub(super) cuts: Cuts,
    /// One for each instruction.
    pub(super) parts: Vec<OnceLock<Result<Box<[Part]>>>>,
    names: OnceLock<Names>,
    mentions: OnceLock<MentionIndex>,
    pub(crate) flow: OnceLock<Result<FlowGraph>>,
}

view!(Body, |this| this.function.module(), {
    let entry = this.function.entry();
    entry.body().unwrap_or(Span::empty(entry.span.end()))
});

impl<'m> Body<'m> {
    pub(super) fn read(function: Function<'m>) -> Result<Self> {
        Self::read_span(function, function.entry().body().map(Span::inside))
    }

    /// A part of the body, at a fraction of the cost of the whole. It has every `alloca`, call,
    /// `inttoptr` and unknown opcode, and all that names a symbol. An `alloca` is in its right block,
    /// but locals cannot be followed, and it has no parameters.
    pub(crate) fn skim(function: Function<'m>) -> Option<Result<Self>> {
        let inside = function.entry().body()?.inside();
        Some(Cuts::skimmed(function.module(), inside).map(|cuts| Self::of_cuts(function, cuts)))
    }

    /// The lines of a body within its first `bytes`, for a reader of prologues. The last instruction
    /// may be cut short. `None` if that is all of the body, or cannot be read by itself.
    pub(crate) fn start_of(function: Function<'m>, bytes: usize) -> Option<Self> {
        let inside = function.entry().body()?.inside();
        let length = memchr::memrchr(b'\n', function.module().text(inside).get(..bytes)?)?;
        Self::read_span(function, Some(Span::new(inside.start(), inside.start() + length))).ok()
    }

    /// The line that holds `offset` and the next, for a look at one instruction of a long body. It has
    /// no parameters. `None` unless that instruction is sure to be whole.
    pub(crate) fn around(function: Function<'m>, offset: usize) -> Option<Self> {
        const REACH: usize = 512;
        let (source, inside) = (function.module().source, function.entry().body()?.inside());
        let from = offset.saturating_sub(REACH).max(inside.start());
        let start = from + memchr::memrchr(b'\n', source.get(from..offset)?)?;
        let after = source.get(offset..inside.end().min(offset + REACH))?;
        let end = offset + memchr::memchr_iter(b'\n', after).nth(1)?;
        let lines = Self::cut(function, Some(Span::new(start, end))).ok()?;
        let may_be_cut = |found: Instruction<'_>| {
            found.opcode() == Opcode::Unknown || found.index + 1 == lines.cuts.instructions.len()
        };
        (!lines.instruction_at(offset).is_some_and(may_be_cut)).then_some(lines)
    }

    fn read_span(function: Function<'m>, inside: Option<Span>) -> Result<Self> {
        let cut = Self::cut(function, inside)?;
        Ok(Self { parameters: function.parameters()?, ..cut })
    }

    fn cut(function: Function<'m>, inside: Option<Span>) -> Result<Self> {
        let cuts =
            inside.map_or(Ok(Cuts::default()), |inside| Cuts::of(function.module(), inside))?;
        Ok(Self::of_cuts(function, cuts))
    }

    fn of_cuts(function: Function<'m>, cuts: Cuts) -> Self {
        Self {
            function,
            parameters: Vec::new(),
            parts: cuts.instructions.iter().map(|_| OnceLock::new()).collect(),
            cuts,
            names: OnceLock::new(),
            mentions: OnceLock::new(),
            flow: OnceLock::new(),
        }
    }

    /// Its function.
    pub fn function(&self) -> Function<'m> {
        self.function
    }

    /// Its blocks, in order.
    pub fn blocks(&self) -> impl DoubleEndedIterator<Item = Block<'_>> + ExactSizeIterator {
        (0..self.cuts.blocks.len()).map(|index| Block { body: self, index })
    }

    /// The block with this [`index`](Block::index).
    pub fn block(&self, index: usize) -> Option<Block<'_>> {
        (index < self.cuts.blocks.len()).then_some(Block { body: self, index })
    }

    /// The instructions of all its blocks, in order.
    pub fn instructions(
        &self,
    ) -> impl DoubleEndedIterator<Item = Instruction<'_>> + ExactSizeIterator {
        (0..self.cuts.instructions.len()).map(|index| Instruction { body: self, index })
    }

    /// The instruction with this [`index`](Instruction::index).
    pub fn instruction(&self, index: usize) -> Option<Instruction<'_>> {
        (index < self.cuts.instructions.len()).then_some(Instruction { body: self, index })
    }

    /// The instruction whose text holds the byte at `offset`.
    pub fn instruction_at(&self, offset: usize) -> Option<Instruction<'_>> {
        self.instruction_from(offset).filter(|instruction| instruction.span().contains(offset))
    }

    /// The first instruction that ends after `offset`.
    pub(crate) fn instruction_from(&self, offset: usize) -> Option<Instruction<'_>> {
        self.instruction(self.cuts.instructions.partition_point(|cut| cut.span.end() <= offset))
    }

    /// Its `#dbg_...` records, in order. They are not instructions.
    pub fn debug_records(&self) -> impl ExactSizeIterator<Item = DebugRecord<'_>> {
        self.cuts.debug_records.iter().map(|&span| DebugRecord { body: self, span })
    }

    /// The `uselistorder` directives at its end.
    pub fn use_list_orders(&self) -> impl ExactSizeIterator<Item = Directive<'m>> {
        self.cuts.use_list_orders.iter().map(|&span| Directive { module: self.module(), span })
    }

    /// The function's parameters, as values of this body.
    pub fn parameters(&self) -> impl DoubleEndedIterator<Item = Local<'_>> + ExactSizeIterator {
        (0..self.parameters.len()).map(|index| self.local_of(LocalId::Parameter(index as u32)))
    }

    /// Its parameters, blocks and results, in the order of the text.
    pub fn locals(&self) -> impl Iterator<Item = Local<'_>> {
        let in_blocks = self.blocks().flat_map(|block| {
            let results = block.instructions().filter_map(|instruction| instruction.result());
            std::iter::once(block.local()).chain(results)
        });
        self.parameters().chain(in_blocks)
    }

    /// The parameter, block or result with this name, which is given without the `%`.
    pub fn local(&self, name: impl AsRef<[u8]>) -> Option<Local<'_>> {
        self.find(&Key::Named(name.as_ref().into()))
    }

    /// The local that `value` names; `None` if it is a constant, or is not defined.
    pub fn resolve(&self, value: Value<'_>) -> Option<Local<'_>> {
        value.is_local().then(|| self.find(&Key::of(&value.text()))).flatten()
    }

    #[inline]
    pub(crate) fn find(&self, key: &Key<'_>) -> Option<Local<'_>> {
        Some(self.local_of(self.names().find(self, key)?))
    }

    #[inline]
    pub(super) fn local_of(&self, id: LocalId) -> Local<'_> {
        Local { body: self, id }
    }

    #[inline]
    pub(super) fn names(&self) -> &Names {
        self.names.get_or_init(|| Names::new(self))
    }

    pub(super) fn mention_index(&self) -> &MentionIndex {
        self.mentions.get_or_init(|| MentionIndex::new(self))
    }

    pub(super) fn slot_count(&self) -> usize {
        self.parameters.len() + self.cuts.blocks.len() + self.cuts.instructions.len()
    }

    /// A number below [`slot_count`](Self::slot_count), for tables with an entry for each local.
    #[inline]
    pub(super) fn slot(&self, id: LocalId) -> usize {
        match id {
            LocalId::Parameter(index) => index as usize,
            LocalId::Block(index) => self.parameters.len() + index as usize,
            LocalId::Result(index) => {
                self.parameters.len() + self.cuts.blocks.len() + index as usize
            }
        }
    }
}
