//! Instructions. `call.rs` has what only calls have, and `result_type.rs` their types.

use super::attribute::Attribute;
use super::block::{Block, DebugRecord};
use super::body::Body;
use super::local::{Local, LocalId};
use super::metadata::Attachment;
use super::operand::Operand;
use super::types::Type;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::name::Quoted;
use crate::base::span::Span;
use crate::llvm::{Gives, Opcode};
use crate::syntax::lex::token::Kind;
use crate::syntax::parse::cut::InstructionCut;
use crate::syntax::parse::part::{Part, Role};
use crate::syntax::text;
use std::hash::{Hash, Hasher};

/// An instruction, from its `%name =` to its last attachment.
///
/// The methods that give a `Result` parse its operands. They fail if those are malformed, and with
/// the code `unknown-instruction` if the opcode is [`Opcode::Unknown`].
#[derive(Clone, Copy)]
pub struct Instruction<'b> {
    pub(in crate::syntax) body: &'b Body<'b>,
    pub(super) index: usize,
}

view!(Instruction, |this| this.body.module(), this.cut().span);

impl<'b> Instruction<'b> {
    /// Its place among all the body's instructions, counted from 0.
    pub fn index(&self) -> usize {
        self.index
    }

    /// The body that it is in.
    pub fn body(&self) -> &'b Body<'b> {
        self.body
    }

    /// The block that it is in.
    pub fn block(&self) -> Block<'b> {
        let blocks = &self.body.cuts.blocks;
        let after = blocks.partition_point(|block| block.first_instruction <= self.index);
        Block { body: self.body, index: after - 1 }
    }

    /// What it does. `tail call` is [`Opcode::Call`].
    #[inline]
    pub fn opcode(&self) -> Opcode {
        self.cut().opcode
    }

    /// The word of its opcode, also if that is unknown.
    pub fn word(&self) -> Attribute<'b> {
        Attribute::of_word(self.module(), self.cut().word)
    }

    /// The value that it defines, named or not. `None` if its type is `void`, or if it has no
    /// `%name =` and cannot be read.
    pub fn result(&self) -> Option<Local<'b>> {
        let has_result = !self.cut().result.is_empty()
            || match self.opcode().gives() {
                None | Some(Gives::Void) => false,
                Some(Gives::Returned) => self.returns_value(),
                Some(_) => true,
            };
        has_result.then(|| self.body.local_of(LocalId::Result(self.index as u32)))
    }

    /// Its operands in the order of the text, blocks and the callee included.
    #[inline]
    pub fn operands(&self) -> Result<impl DoubleEndedIterator<Item = Operand<'b>> + use<'b>> {
        self.operands_where(Role::is_operand)
    }

    /// The operand at `index` of [`operands`](Self::operands).
    pub fn operand(&self, index: usize) -> Result<Option<Operand<'b>>> {
        Ok(self.operands()?.nth(index))
    }

    /// The pointer that `load`, `store`, `atomicrmw` or `cmpxchg` goes through, or that
    /// `getelementptr` starts from.
    pub fn address(&self) -> Result<Option<Operand<'b>>> {
        match self.opcode() {
            Opcode::Store => self.operand(1),
            Opcode::Load | Opcode::AtomicRmw | Opcode::CmpXchg | Opcode::GetElementPtr => {
                self.operand(0)
            }
            _ => self.parts().map(|_| None),
        }
    }

    /// A `phi`'s values, each with the block that it comes from.
    pub fn incoming(&self) -> Result<Vec<(Operand<'b>, Operand<'b>)>> {
        let blocks = self.operands_where(|role| role == Role::Predecessor)?;
        Ok(self.operands_where(|role| role == Role::Operand)?.zip(blocks).collect())
    }

    /// The blocks that it can go to, in order and with repeats. It also fails if one is not defined.
    pub fn successors(&self) -> Result<Vec<Block<'b>>> {
        let block_of = |operand: Operand<'b>| {
            let block = operand.local().and_then(|local| local.as_block());
            block.ok_or_else(|| self.module().undefined(operand.value().span()))
        };
        self.operands_where(|role| role == Role::Successor)?.map(block_of).collect()
    }

    /// The words that modify it, in order: `nsw`, `inbounds`, `volatile`, a predicate, an atomic
    /// operation, `syncscope("x")`, orderings, and the words of a `landingpad`'s clauses. A call has
    /// `tail` and its fast-math flags here.
    pub fn flags(&self) -> Result<Vec<Attribute<'b>>> {
        if self.opcode().is_call() {
            return self.call_flags();
        }
        Ok(self
            .with_role(Role::Flag)?
            .map(|part| Attribute::of_part(self.module(), part))
            .collect())
    }

    /// Whether this word is among its [`flags`](Self::flags).
    pub fn has_flag(&self, word: &str) -> Result<bool> {
        Ok(self.flags()?.iter().any(|flag| flag.key() == word))
    }

    /// Its `align N` or `addrspace(N)`, whichever `keyword` is.
    pub fn clause(&self, keyword: &str) -> Result<Option<Attribute<'b>>> {
        let is_clause = |part: &&Part| matches!(part.role, Role::Clause | Role::Flag);
        let clauses = self.parts()?.iter().filter(is_clause);
        let mut clauses = clauses.map(|part| Attribute::of_part(self.module(), part));
        // Before a call's type, `align` is an attribute of the result.
        let is_attribute = self.opcode().is_call() && keyword == "align";
        Ok(clauses.find(|clause| clause.key() == keyword && !is_attribute))
    }

    /// The `N` of its `align N`.
    pub fn align(&self) -> Result<Option<u64>> {
        Ok(self.clause("align")?.and_then(|clause| clause.number()))
    }

    /// The type that stands by itself: what `load` reads, `alloca` makes room for, `getelementptr`
    /// steps through or a cast gives, and the return type or function type of a call.
    pub fn written_type(&self) -> Result<Option<Type<'b>>> {
        let ty = self.with_role(Role::Type)?.find_map(|part| part.ty);
        Ok(ty.map(|ty| Type::written(self.module(), ty)))
    }

    /// The indices of `extractvalue` or `insertvalue`.
    pub fn indices(&self) -> Result<Vec<u64>> {
        let number = |part: &Part| {
            text::unsigned(self.module().text(part.span))
                .ok_or_else(|| self.malformed(part.span, "this is not an index"))
        };
        self.with_role(Role::Index)?.map(number).collect()
    }

    /// Its metadata attachments.
    pub fn attachments(&self) -> Result<Vec<Attachment<'b>>> {
        Ok(Attachment::among(self.module(), self.parts()?))
    }

    /// The `#dbg_...` records that stand just before it.
    pub fn debug_records(&self) -> impl Iterator<Item = DebugRecord<'b>> + use<'b> {
        let (body, records) = (self.body, &self.body.cuts.debug_records);
        let before = |offset| records.partition_point(|record| record.start() < offset);
        let previous = self.index.checked_sub(1).map(|index| body.cuts.instructions[index].span);
        let own = before(previous.map_or(0, Span::end))..before(self.span().start());
        records[own].iter().map(move |&span| DebugRecord { body, span })
    }

    #[inline]
    pub(in crate::syntax) fn cut(&self) -> &'b InstructionCut {
        &self.body.cuts.instructions[self.index]
    }

    #[inline]
    pub(super) fn parts(&self) -> Result<&'b [Part]> {
        self.body.parts[self.index].get_or_init(|| self.parse()).as_deref().map_err(Clone::clone)
    }

    fn parse(&self) -> Result<Box<[Part]>> {
        let (module, cut) = (self.module(), self.cut());
        let Some(form) = Kind::form_of(cut.opcode) else {
            let message =
                format!("llgraft does not know the opcode {}", Quoted(module.text(cut.word)));
            let error = Diagnostic::error("unknown-instruction", message).at(cut.word, "here");
            return Err(module.locate(error));
        };
        module.instruction_parts(form, cut.operands()).map(Vec::into_boxed_slice)
    }

    pub(super) fn with_role(&self, role: Role) -> Result<impl Iterator<Item = &'b Part> + use<'b>> {
        Ok(self.parts()?.iter().filter(move |part| part.role == role))
    }

    #[inline]
    pub(super) fn operands_where<F: Fn(Role) -> bool>(
        &self,
        is_wanted: F,
    ) -> Result<impl DoubleEndedIterator<Item = Operand<'b>> + use<'b, F>> {
        let instruction = *self;
        let parts = self.parts()?.iter().filter(move |part| is_wanted(part.role));
        Ok(parts.map(move |part| Operand { instruction, part }))
    }

    pub(super) fn malformed(&self, span: Span, message: &str) -> Diagnostic {
        self.module().locate(Diagnostic::error("syntax", message).at(span, "here"))
    }
}

impl PartialEq for Instruction<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index && self.body.function() == other.body.function()
    }
}

impl Eq for Instruction<'_> {}

impl Hash for Instruction<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.index.hash(state);
    }
}
