//! The values that a function defines: parameters, blocks and results.

use super::block::Block;
use super::body::Body;
use super::function::Parameter;
use super::instruction::Instruction;
use super::operand::Operand;
use super::text::Text;
use super::types::{Base, Type};
use crate::base::diagnostic::Result;
use crate::base::span::Span;
use crate::syntax::text::Key;
use std::fmt;
use std::hash::{Hash, Hasher};

/// What `%name` can mean in a body: a parameter, a block, or an instruction's result.
///
/// It is displayed as IR refers to it, such as `%x` or `%3`, also where no name is written.
#[derive(Clone, Copy, derive_more::Debug)]
#[debug("Local(`{self}`)")]
pub struct Local<'b> {
    pub(super) body: &'b Body<'b>,
    pub(super) id: LocalId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum LocalId {
    Parameter(u32),
    Block(u32),
    Result(u32),
}

impl<'b> Local<'b> {
    /// The body that it belongs to.
    pub fn body(&self) -> &'b Body<'b> {
        self.body
    }

    /// The parameter that it is.
    pub fn as_parameter(&self) -> Option<Parameter<'b>> {
        let LocalId::Parameter(index) = self.id else { return None };
        Some(self.body.parameters[index as usize])
    }

    /// The block that it is.
    pub fn as_block(&self) -> Option<Block<'b>> {
        let LocalId::Block(index) = self.id else { return None };
        Some(Block { body: self.body, index: index as usize })
    }

    /// The instruction whose result it is.
    pub fn as_instruction(&self) -> Option<Instruction<'b>> {
        let LocalId::Result(index) = self.id else { return None };
        Some(Instruction { body: self.body, index: index as usize })
    }

    /// Its name, unescaped and without the `%`. It is empty for one like `%0`.
    pub fn name(&self) -> Text<'b> {
        match self.number() {
            Some(_) => Text::default(),
            None => self.written_key().map(Key::into_text).unwrap_or_default(),
        }
    }

    /// Where its definition has its `%name`, or its label without the colon. `None` if neither is written.
    pub fn name_range(&self) -> Option<std::ops::Range<usize>> {
        self.written_name().map(Span::range)
    }

    /// The number of a local that has no name, whether that number is written or not.
    pub fn number(&self) -> Option<u64> {
        self.body.names().number(self.body.slot(self.id))
    }

    /// Its type. A block's is `label`.
    ///
    /// # Errors
    /// As for [`Instruction::ty`].
    pub fn ty(&self) -> Result<Type<'b>> {
        match (self.as_parameter(), self.as_instruction()) {
            (Some(parameter), _) => Ok(parameter.ty()),
            (_, Some(instruction)) => instruction.ty(),
            _ => Ok(Type::new(self.body.module(), Base::Label)),
        }
    }

    /// The operands that name it, in order. What metadata and `blockaddress` name is not a use.
    ///
    /// # Errors
    /// If an instruction that cannot be read holds its name.
    pub fn uses(&self) -> Result<Vec<Operand<'b>>> {
        self.mentions().filter_map(|(user, offset)| operand_at(user, offset).transpose()).collect()
    }

    /// The instructions that use it, each once and in order, and those that hold its name but cannot
    /// be read.
    pub fn users(&self) -> Vec<Instruction<'b>> {
        let user = |found: Result<Operand<'b>, _>| {
            found.map_or_else(|user| user, |operand| operand.instruction())
        };
        let mut users: Vec<_> = self.possible_uses().map(user).collect();
        users.dedup();
        users
    }

    /// Each use, or the instruction that cannot be read and holds its name.
    pub(crate) fn possible_uses(
        &self,
    ) -> impl Iterator<Item = Result<Operand<'b>, Instruction<'b>>> + use<'b> {
        self.mentions()
            .filter_map(|(user, offset)| operand_at(user, offset).map_err(|_| user).transpose())
    }

    /// Each offset at which its name stands among an instruction's operands.
    fn mentions(&self) -> impl Iterator<Item = (Instruction<'b>, usize)> + use<'b> {
        let body = self.body;
        body.mention_index().places(body.slot(self.id)).map(move |place| {
            (Instruction { body, index: place.instruction as usize }, place.offset as usize)
        })
    }

    /// Its `%name`, or its label without the colon; `None` if neither is written.
    #[inline]
    pub(crate) fn written_name(&self) -> Option<Span> {
        let name = match self.id {
            LocalId::Parameter(index) => self.body.parameters[index as usize].entry.name?,
            LocalId::Block(index) => self.body.cuts.blocks[index as usize].label,
            LocalId::Result(index) => self.body.cuts.instructions[index as usize].result,
        };
        Some(name).filter(|name| !name.is_empty())
    }

    /// `None` if no name is written, or an empty one.
    #[inline]
    pub(crate) fn written_key(&self) -> Option<Key<'b>> {
        let written = self.body.module().text(self.written_name()?);
        let is_label = matches!(self.id, LocalId::Block(_));
        let key = if is_label { Key::of_label(written) } else { Key::of(written) };
        Some(key).filter(|key| !matches!(key, Key::Named(name) if name.is_empty()))
    }

    /// What its uses are spelt with.
    pub(crate) fn key(&self) -> Key<'b> {
        self.number().map_or_else(|| Key::Named(self.name().into_bytes()), Key::Numbered)
    }

    /// The parameter, block or instruction that defines it.
    pub(crate) fn definition_span(&self) -> Span {
        match self.id {
            LocalId::Parameter(index) => self.body.parameters[index as usize].span(),
            LocalId::Block(index) => Block { body: self.body, index: index as usize }.span(),
            LocalId::Result(index) => self.body.cuts.instructions[index as usize].span,
        }
    }
}

/// The operand that is a local's name at `offset`; `None` if that name is a type's.
fn operand_at(instruction: Instruction<'_>, offset: usize) -> Result<Option<Operand<'_>>> {
    let parts = instruction.parts()?;
    let last_before = parts[..parts.partition_point(|part| part.span.start() <= offset)].last();
    let is_it = |operand: &Operand<'_>| {
        operand.part.role.is_operand()
            && operand.value().is_local()
            && operand.value().span().start() == offset
    };
    Ok(last_before.map(|part| Operand { instruction, part }).filter(is_it))
}

impl PartialEq for Local<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id && self.body.function() == other.body.function()
    }
}

impl Eq for Local<'_> {}

impl Hash for Local<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.id.hash(state);
    }
}

impl fmt::Display for Local<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut reference = Vec::new();
        self.key().write(&mut reference, b'%');
        fmt::Display::fmt(&Text::from(reference), formatter)
    }
}
