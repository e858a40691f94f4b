//! All that the lenient grammars let through, in the order of the text, for a reader that judges it.

use super::attribute::{Attribute, AttributeGroup};
use super::function::Parameter;
use super::instruction::Instruction;
use super::metadata::Attachment;
use super::operand::{Bundle, Operand};
use super::symbol::Symbol;
use super::types::Type;
use super::value::{Expression, Value};
use super::variable::Alias;
use crate::base::diagnostic::Result;
use crate::base::span::Span;
use crate::syntax::Module;
use crate::syntax::lex::token::Kind;
use crate::syntax::parse::part::{Part, Role};

/// One item of an instruction, a constant expression, or the text around a symbol.
#[derive(Clone, Copy)]
pub(crate) enum Piece<'b> {
    Operand(Operand<'b>),
    /// A value outside any instruction, and the word before it, such as `personality`.
    Value(Option<Attribute<'b>>, Value<'b>),
    /// A type that stands by itself.
    Type(Type<'b>),
    /// A flag, a qualifier, an attribute or a clause.
    Word(Attribute<'b>),
    /// A number with no type.
    Index(Span),
    Attachment(Attachment<'b>),
    Bundle(Bundle<'b>),
    /// Brackets, which the pieces within them follow.
    List(Span),
}

impl<'b> Piece<'b> {
    #[inline]
    fn of(module: &'b Module<'b>, part: &Part) -> Self {
        match (part.role, part.ty) {
            (Role::Type, Some(ty)) => Self::Type(Type::written(module, ty)),
            (Role::Flag | Role::Clause | Role::Attribute, _) => {
                Self::Word(Attribute::of_part(module, part))
            }
            (Role::Index, _) => Self::Index(part.span),
            (Role::Attachment, _) => Self::Attachment(Attachment { module, part: *part }),
            (Role::Operand, _) => {
                let word = (!part.key.is_empty()).then(|| Attribute::of_word(module, part.key));
                Self::Value(word, Value::of_part(module, part))
            }
            _ => Self::List(part.span),
        }
    }

    fn all(module: &'b Module<'b>, parts: &[Part]) -> Vec<Self> {
        parts.iter().map(|part| Self::of(module, part)).collect()
    }

    pub fn span(&self) -> Span {
        match self {
            Self::Operand(operand) => operand.span(),
            Self::Value(word, value) => {
                let start = word.map(|word| word.span()).or(value.ty.map(|ty| ty.span));
                start.unwrap_or(value.span()).to(value.span())
            }
            Self::Type(ty) => ty.span().unwrap_or_default(),
            Self::Word(word) => word.span(),
            Self::Index(span) | Self::List(span) => *span,
            Self::Attachment(attachment) => attachment.span(),
            Self::Bundle(bundle) => bundle.span(),
        }
    }
}

impl<'b> Instruction<'b> {
    /// What follows its opcode.
    #[inline]
    pub(crate) fn pieces(&self) -> Result<impl Iterator<Item = Piece<'b>> + use<'b>> {
        let (instruction, module) = (*self, self.module());
        Ok(self.parts()?.iter().map(move |part| match part.role {
            Role::Bundle => Piece::Bundle(Bundle { instruction, part }),
            role if role.is_operand() => Piece::Operand(Operand { instruction, part }),
            _ => Piece::of(module, part),
        }))
    }

    /// The words between its `%name =` and its opcode, such as `tail`.
    #[inline]
    pub(crate) fn prefixes(&self) -> impl Iterator<Item = Attribute<'b>> + use<'b> {
        let (module, cut) = (self.module(), self.cut());
        let before = Span::new(cut.result.end().max(cut.span.start()), cut.word.start());
        // Nothing shorter than `tail` and a blank can hold one.
        let tokens = (before.len() > 4).then(|| module.tokens(before)).into_iter().flatten();
        let words = tokens.filter(|token| token.kind == Kind::Word);
        words.map(move |token| Attribute::of_word(module, token.span))
    }

    /// Its `%name`, even if it gives no value.
    #[inline]
    pub(crate) fn written_name(&self) -> Option<Span> {
        Some(self.cut().result).filter(|name| !name.is_empty())
    }
}

impl<'m> Symbol<'m> {
    /// Where its [`trailing_pieces`](Self::trailing_pieces) stand.
    pub(crate) fn tail_span(&self) -> Span {
        self.entry().tail()
    }

    /// What stands before its type.
    pub(crate) fn leading_pieces(&self) -> Result<Vec<Piece<'m>>> {
        Ok(Piece::all(self.module, &self.module.qualifiers(self.before_type())?))
    }

    /// What follows its parameters or its value.
    pub(crate) fn trailing_pieces(&self) -> Result<Vec<Piece<'m>>> {
        Ok(Piece::all(self.module, &self.module.qualifiers(self.entry().tail())?))
    }
}

impl<'m> Alias<'m> {
    /// Its type, if one is written, and its target.
    pub(crate) fn pieces(&self) -> Result<Vec<Piece<'m>>> {
        Ok(Piece::all(self.module(), &self.target_parts()?))
    }
}

impl<'m> Expression<'m> {
    /// What its parentheses hold.
    pub(crate) fn pieces(&self) -> Vec<Piece<'m>> {
        Piece::all(self.module(), &self.parts)
    }

    /// Its flags, each with its parentheses.
    pub(crate) fn written_flags(&self) -> Vec<Attribute<'m>> {
        let mut tokens = self.module().tokens(self.flags).peekable();
        let next = || {
            let (key, value) = (tokens.next()?, tokens.next_if(|next| next.kind == Kind::Parens));
            Some(Attribute::of_part(self.module(), &Part::keyed(Role::Flag, key, value)))
        };
        std::iter::from_fn(next).collect()
    }

    /// Where this word stands at the top level of its parentheses, as `to` or `inrange` may, with none of
    /// its own.
    pub(crate) fn inner_word(&self, word: &str) -> Option<Span> {
        let module = self.module();
        let parens = Span::new(self.flags.end(), self.span().end());
        module.text(parens).starts_with(b"(").then_some(())?;
        module.tokens(parens.inside()).map(|token| token.span).find(|&span| {
            module.text(span) == word.as_bytes()
                && module.source[module.code_after(span.end())] != b'('
        })
    }
}

/// Attributes that are not yet parsed, so that a reader which has seen their text can pass them.
#[derive(Clone, Copy)]
pub(crate) struct AttributeList<'m> {
    module: &'m Module<'m>,
    pub span: Span,
}

impl<'m> AttributeList<'m> {
    #[inline]
    fn at(module: &'m Module<'m>, span: Span) -> Option<Self> {
        (!span.is_empty()).then_some(Self { module, span })
    }

    /// From the first of `words` to the last.
    #[inline]
    pub fn over(words: &[Attribute<'m>]) -> Option<Self> {
        Self::at(words.first()?.module(), words.first()?.span().to(words.last()?.span()))
    }

    pub fn pieces(&self) -> Result<Vec<Piece<'m>>> {
        Ok(Piece::all(self.module, &self.module.qualifiers(self.span)?))
    }
}

impl<'m> Parameter<'m> {
    #[inline]
    pub(crate) fn attribute_list(&self) -> Option<AttributeList<'m>> {
        AttributeList::at(self.module(), self.entry.attributes?)
    }

    /// Its `%name`.
    pub(crate) fn written_name(&self) -> Option<Span> {
        self.entry.name
    }
}

impl<'b> Operand<'b> {
    #[inline]
    pub(crate) fn attribute_list(&self) -> Option<AttributeList<'b>> {
        AttributeList::at(self.module(), self.part.key)
    }
}

impl<'m> AttributeGroup<'m> {
    pub(crate) fn attribute_list(&self) -> AttributeList<'m> {
        AttributeList { module: self.module, span: self.definition.value.inside() }
    }
}

impl<'m> Attribute<'m> {
    /// The attributes that it stands for, if it is `#N`.
    pub(crate) fn group_members(&self) -> Result<Option<Vec<Self>>> {
        let module = self.module();
        if !self.word().starts_with('#') {
            return Ok(None);
        }
        let parts = module.group_parts(crate::syntax::text::id(module.source, self.key)?)?;
        Ok(Some(parts.iter().map(|part| Self::of_part(module, part)).collect()))
    }
}
