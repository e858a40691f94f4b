//! What only `call`, `invoke` and `callbr` have.

use super::attribute::{Attribute, Attributes};
use super::function::{Function, calling_convention};
use super::instruction::Instruction;
use super::operand::{Bundle, Operand};
use crate::base::diagnostic::Result;
use crate::base::span::Span;
use crate::llvm::keywords;
use crate::syntax::Text;
use crate::syntax::lex::token::Kind;
use crate::syntax::lex::words;
use crate::syntax::parse::ast::Shape;
use crate::syntax::parse::part::{Part, Role};

/// For any other instruction, these give nothing.
impl<'b> Instruction<'b> {
    /// What a call calls.
    pub fn callee(&self) -> Result<Option<Operand<'b>>> {
        Ok(self.operands_where(|role| role == Role::Callee)?.next())
    }

    /// The function that a call names, looking through pointer casts but not through aliases.
    pub fn called_function(&self) -> Result<Option<Function<'b>>> {
        let callee = self.callee()?.map(|callee| callee.value().without_pointer_casts());
        Ok(callee.and_then(|callee| callee.symbol()?.as_function()))
    }

    /// The name of the symbol that a call names with no cast around it.
    pub(crate) fn callee_name(&self) -> Result<Option<Text<'b>>> {
        Ok(self.callee()?.and_then(|callee| callee.value().symbol_name()))
    }

    /// The arguments of a call, or of `catchpad` or `cleanuppad`.
    pub fn arguments(&self) -> Result<impl DoubleEndedIterator<Item = Operand<'b>> + use<'b>> {
        self.operands_where(|role| role == Role::Argument)
    }

    /// The range of the brackets around its [`arguments`](Self::arguments).
    pub fn arguments_range(&self) -> Result<Option<std::ops::Range<usize>>> {
        Ok(self.with_role(Role::ArgumentList)?.next().map(|list| list.span.range()))
    }

    /// A call's operand bundles.
    pub fn bundles(&self) -> Result<Vec<Bundle<'b>>> {
        Ok(self.with_role(Role::Bundle)?.map(|part| Bundle { instruction: *self, part }).collect())
    }

    /// The range of the square brackets around its [`bundles`](Self::bundles).
    pub fn bundles_range(&self) -> Result<Option<std::ops::Range<usize>>> {
        Ok(self.with_role(Role::BundleList)?.next().map(|list| list.span.range()))
    }

    /// A call's convention as it is written.
    pub fn calling_convention(&self) -> Result<Option<Attribute<'b>>> {
        Ok(calling_convention(self.module(), self.call_head()?))
    }

    /// The number of a call's calling convention, which is 0 where none is written.
    pub(crate) fn convention_number(&self) -> Result<u64> {
        Ok(self.calling_convention()?.and_then(|it| it.convention_number()).unwrap_or(0))
    }

    /// A call's own attributes, those of its groups included; `None` if it is no call.
    pub fn attributes(&self) -> Result<Option<Attributes<'b>>> {
        let list = self.with_role(Role::ArgumentList)?.next();
        let Some(list) = list.filter(|_| self.opcode().is_call()) else { return Ok(None) };
        let parts: Vec<_> = self.with_role(Role::Attribute)?.copied().collect();
        let end = parts.last().unwrap_or(list).span.end();
        let mut attributes = Attributes::new(self.module(), parts, end)?;
        attributes.may_have_groups = true;
        Ok(Some(attributes))
    }

    /// The attributes of a call's result; `None` if it is no call.
    pub fn return_attributes(&self) -> Result<Option<Attributes<'b>>> {
        let module = self.module();
        let mut parts = self.call_head()?.to_vec();
        if !self.opcode().is_call() {
            return Ok(None);
        }
        parts.retain(|part| module.text(part.key) != b"addrspace");
        let end = parts.last().map_or(self.cut().word, |last| last.span).end();
        parts.retain(|part| {
            let word = module.text(part.key);
            !keywords::word(word).is_fast_math() && !words::is_calling_convention(word)
        });
        Attributes::new(module, parts, end).map(Some)
    }

    /// Where a call's convention stands or would stand: after the opcode and its flags.
    pub(crate) fn before_convention(&self) -> Result<usize> {
        let flags = self.call_flags()?;
        Ok(flags.last().map_or(0, |last| last.span().end()).max(self.cut().word.end()))
    }

    pub(super) fn call_flags(&self) -> Result<Vec<Attribute<'b>>> {
        let (module, cut) = (self.module(), self.cut());
        let prefix = module.tokens(Span::new(cut.span.start(), cut.word.start()));
        let tail = prefix.filter(|token| token.kind == Kind::Word).map(|token| token.span);
        let head = self.call_head()?.iter().map(|part| part.key);
        let flags = head.filter(|&word| keywords::word(module.text(word)).is_fast_math());
        Ok(tail.chain(flags).map(|word| Attribute::of_word(module, word)).collect())
    }

    /// Whether a call with no `%name =` takes a number.
    pub(super) fn returns_value(&self) -> bool {
        // Most are `call void @f(...)`, which need not be parsed.
        let operands = self.module().text(self.cut().operands());
        if operands.starts_with(b" void @") {
            return false;
        }
        let written = self.with_role(Role::Type).ok().and_then(|mut types| types.next()?.ty);
        match written.map(|ty| ty.shape) {
            Some(Shape::Integer | Shape::OpaquePointer) => true,
            _ => self.ty().is_ok_and(|ty| !ty.is_void()),
        }
    }

    /// The parts before a call's type.
    fn call_head(&self) -> Result<&'b [Part]> {
        let parts = self.parts()?;
        let length = parts.iter().take_while(|part| part.role == Role::Flag).count();
        Ok(if self.opcode().is_call() { &parts[..length] } else { &[] })
    }
}
