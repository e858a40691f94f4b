//! Follows names and casts to the types and symbols that they stand for.

use super::ast::{Contents, Operand, Parameter, Shape, Symbol, SymbolKind, Type, Value, ValueForm};
use super::lexer::Lexer;
use super::module::{Module, SymbolId};
use super::text::{self, Key};
use super::token::{Kind, Token};
use super::{NESTING_LIMIT, locals};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::name::Quoted;
use crate::base::span::Span;

impl<'s> Module<'s> {
    /// The tokens of text that has been parsed or seen to balance.
    #[inline]
    pub(super) fn tokens(&self, span: Span) -> impl Iterator<Item = Token> + use<'s> {
        Lexer::new(self.source, span)
    }

    pub(crate) fn parameters(&self, function: &Symbol) -> Result<Vec<Parameter>> {
        match function.kind {
            SymbolKind::Function { parameters, .. } => self.parse_parameters(parameters.inside()),
            _ => Ok(Vec::new()),
        }
    }

    /// Whether the list within `parens` ends in `...`.
    pub(crate) fn ends_in_ellipsis(&self, parens: Span) -> bool {
        self.tokens(parens.inside()).last().is_some_and(|last| last.kind == Kind::Ellipsis)
    }

    pub(crate) fn parse_type(&self, span: Span) -> Result<Type> {
        match self.contents(span)? {
            Contents::Types(types) if types.len() == 1 => Ok(types[0]),
            _ => {
                Err(self.locate(Diagnostic::error("syntax", "expected one type").at(span, "here")))
            }
        }
    }

    /// Follows `%name` to the type that it stands for.
    #[inline]
    pub(crate) fn resolve_type(&self, written: Type) -> Result<Type> {
        let mut ty = written;
        for _ in 0..=NESTING_LIMIT {
            if ty.shape != Shape::Named {
                return Ok(ty);
            }
            ty = self.parse_type(self.type_definition(ty.span)?)?;
        }
        Err(too_deep(written.span))
    }

    pub(crate) fn type_definition(&self, name: Span) -> Result<Span> {
        let definition = self.types.get(&Key::of(self.text(name)));
        definition.map(|definition| definition.value).ok_or_else(|| self.undefined(name))
    }

    /// Fails if a `%name` within `span`, which holds no values, is not a defined type.
    pub(crate) fn check_types_are_defined(&self, span: Span) -> Result<()> {
        if !self.text(span).contains(&b'%') {
            return Ok(());
        }
        locals(self.source, span).try_for_each(|name| self.type_definition(name).map(drop))
    }

    /// The operand of `value` if it is one of the named constant casts.
    pub(crate) fn cast_operand(&self, value: Value, casts: &[&str]) -> Result<Option<Value>> {
        let mut tokens = self.tokens(value.span);
        if value.form == ValueForm::Expression
            && let (Some(opcode), Some(group)) = (tokens.next(), tokens.next())
            && group.kind == Kind::Parens
            && casts.iter().any(|cast| cast.as_bytes() == self.text(opcode.span))
            && let [Operand::Value { value, .. }] = self.operands(group.span.inside())?[..]
        {
            return Ok(Some(value));
        }
        Ok(None)
    }

    /// The `@name` that `value` is, looking through the named casts.
    #[inline]
    pub(crate) fn global_within(&self, outer: Value, casts: &[&str]) -> Result<Option<Span>> {
        let mut value = outer;
        for _ in 0..=NESTING_LIMIT {
            if value.form == ValueForm::Global {
                return Ok(Some(value.span));
            }
            let Some(inner) = self.cast_operand(value, casts)? else { return Ok(None) };
            value = inner;
        }
        Err(too_deep(outer.span))
    }

    #[inline]
    pub(crate) fn resolve_defined(&self, name: Span) -> Result<SymbolId> {
        self.resolve(name).ok_or_else(|| self.undefined(name))
    }

    /// The `N` of `iN`, within LLVM's limit. It was 2^24 - 1 up to LLVM 13.
    #[inline]
    pub(crate) fn integer_width(&self, ty: Type) -> Result<u32> {
        match text::decimal(&self.text(ty.span)[1..]) {
            Some(width @ 1..0x100_0000) => Ok(width as u32),
            _ => Err(Diagnostic::error("syntax", "an integer type's width is out of range")
                .at(ty.span, "here")),
        }
    }

    pub(crate) fn undefined(&self, name: Span) -> Diagnostic {
        let message = format!("{} is used but never defined", Quoted(self.text(name)));
        let error = Diagnostic::error("undefined", message).at(name, "used here");
        self.locate(error.with_help("the file may have been cut short"))
    }
}

pub(crate) fn too_deep(span: Span) -> Diagnostic {
    Diagnostic::error(
        "too-deep",
        format!("this refers to itself, or is nested more than {NESTING_LIMIT} deep"),
    )
    .at(span, "here")
}
