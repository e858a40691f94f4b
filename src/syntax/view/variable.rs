//! Global variables, aliases and ifuncs.

use super::symbol::Symbol;
use super::types::{Type, TypeForm};
use super::value::{Value, ValueForm};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::span::Span;
use crate::syntax::lex::token::Kind;
use crate::syntax::parse::ast::SymbolKind;
use crate::syntax::parse::part::{Part, Role};

/// Makes a view a kind of [`Symbol`].
macro_rules! symbol_view {
    ($name:ident) => {
        view!($name, |this| this.0.module, this.0.span());

        impl<'m> std::ops::Deref for $name<'m> {
            type Target = Symbol<'m>;

            fn deref(&self) -> &Symbol<'m> {
                &self.0
            }
        }

        impl<'m> From<$name<'m>> for Symbol<'m> {
            fn from(view: $name<'m>) -> Self {
                view.0
            }
        }
    };
}

pub(super) use symbol_view;

/// A global variable or constant, defined or declared.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Variable<'m>(pub(super) Symbol<'m>);

symbol_view!(Variable);

impl<'m> Variable<'m> {
    /// The type of its contents.
    ///
    /// # Errors
    /// If the type is malformed.
    pub fn ty(&self) -> Result<Type<'m>> {
        let (ty, _) = self.type_and_value();
        Ok(Type::written(self.module(), self.module().parse_type(ty)?))
    }

    /// Its initial value; `None` for a declaration.
    ///
    /// # Errors
    /// If the value is malformed.
    pub fn initializer(&self) -> Result<Option<Value<'m>>> {
        let (ty, value) = self.type_and_value();
        (!value.is_empty()).then(|| Value::parse(self.module(), ty.to(value))).transpose()
    }

    /// Whether it is written `constant`, not `global`.
    pub fn is_constant(&self) -> bool {
        let keyword = self.module().tokens(self.before_type()).last();
        keyword.is_some_and(|keyword| self.module().text(keyword.span) == b"constant")
    }

    /// The contents of one that is defined as an array of at most `limit` `i8`s.
    pub(crate) fn bytes(&self, limit: usize) -> Option<Vec<u8>> {
        let TypeForm::Array { length, element } = self.ty().ok()?.form().ok()? else { return None };
        let length = usize::try_from(length).ok().filter(|&length| length <= limit)?;
        matches!(element.form(), Ok(TypeForm::Integer(8))).then_some(())?;
        let bytes = match self.initializer().ok()??.form().ok()? {
            ValueForm::Bytes(bytes) => bytes.to_vec(),
            ValueForm::Aggregate(elements) => elements
                .iter()
                .map(|element| Some(element.unsigned()? as u8))
                .collect::<Option<_>>()?,
            ValueForm::Zero => vec![0; length],
            _ => Vec::new(),
        };
        (bytes.len() == length).then_some(bytes)
    }

    /// Where they are written.
    pub(crate) fn type_and_value(&self) -> (Span, Span) {
        match self.entry().kind {
            SymbolKind::Variable { ty, value } => (ty, value),
            _ => Default::default(),
        }
    }
}

/// An alias or an ifunc.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Alias<'m>(pub(super) Symbol<'m>);

symbol_view!(Alias);

impl<'m> Alias<'m> {
    /// Whether it is an `ifunc`, whose target is the function that resolves it.
    pub fn is_ifunc(&self) -> bool {
        let module = self.module();
        module.tokens(self.before_type()).any(|token| module.text(token.span) == b"ifunc")
    }

    /// The type of what it stands for. Up to LLVM 3.7 none is written.
    ///
    /// # Errors
    /// If the alias is malformed.
    pub fn ty(&self) -> Result<Option<Type<'m>>> {
        let ty =
            self.target_parts()?.iter().find(|part| part.role == Role::Type).and_then(|p| p.ty);
        Ok(ty.map(|ty| Type::written(self.module(), ty)))
    }

    /// What it stands for.
    ///
    /// # Errors
    /// If the alias is malformed.
    pub fn target(&self) -> Result<Value<'m>> {
        let target = self.target_parts()?.pop().filter(|last| last.role == Role::Operand);
        target.map(|target| Value::of_part(self.module(), &target)).ok_or_else(|| {
            let error = Diagnostic::error("syntax", "an alias has no target");
            self.module().locate(error.at(self.span(), "here"))
        })
    }

    pub(super) fn target_parts(&self) -> Result<Vec<Part>> {
        self.module().parts(Kind::ReadValues, self.before_type().until(self.entry().tail()))
    }
}
