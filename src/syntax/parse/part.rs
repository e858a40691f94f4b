//! What `grammar/parts.lalrpop` makes of an instruction or a list.

use super::ast::{Type, Value, ValueForm};
use crate::base::span::Span;
use crate::syntax::lex::token::Token;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Part {
    pub role: Role,
    pub span: Span,
    /// It lies outside `span` where an operand shares a type, as the second of `add` does.
    pub ty: Option<Type>,
    /// A word or a name; for an argument, its attributes. Empty if there is none.
    pub key: Span,
    /// Its span is empty if there is none.
    pub value: Value,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Operand,
    Callee,
    Argument,
    BundleInput,
    Pad,
    Successor,
    Predecessor,

    /// A type that stands by itself.
    Type,
    /// A word before or after the operands. In a call, all that stands before the type.
    Flag,
    /// A number with no type, as in `extractvalue`.
    Index,
    /// `align 4` or `addrspace(5)`, after a comma.
    Clause,
    Attribute,
    Attachment,
    /// `"tag"(...)`
    Bundle,

    // Brackets, which the parts within them follow.
    ArgumentList,
    BundleList,
    PairList,
    CaseList,
    LabelList,
}

impl Role {
    pub fn is_operand(self) -> bool {
        use Role::*;
        matches!(self, Operand | Callee | Argument | BundleInput | Pad | Successor | Predecessor)
    }
}

impl Part {
    pub fn bare(role: Role, span: Span) -> Self {
        let value = Value::new(ValueForm::Other, Span::default());
        Self { role, span, ty: None, key: span, value }
    }

    pub fn keyed(role: Role, key: Token, value: Option<Token>) -> Self {
        match value {
            Some(value) => Self::named(role, key.span, Value::new(ValueForm::Other, value.span)),
            None => Self::bare(role, key.span),
        }
    }

    pub fn named(role: Role, key: Span, value: Value) -> Self {
        Self { role, span: key.to(value.span), ty: None, key, value }
    }

    pub fn of_type(ty: Type) -> Self {
        Self { ty: Some(ty), ..Self::bare(Role::Type, ty.span) }
    }

    pub fn typed(role: Role, ty: Type, value: Value) -> Self {
        Self { span: ty.span.to(value.span), ..Self::untyped(role, Some(ty), value) }
    }

    pub fn untyped(role: Role, ty: Option<Type>, value: Value) -> Self {
        Self { role, span: value.span, ty, key: Span::default(), value }
    }

    #[inline]
    pub(in crate::syntax) fn map_spans(&self, moved: impl Fn(Span) -> Span + Copy) -> Self {
        Self {
            role: self.role,
            span: moved(self.span),
            ty: self.ty.map(|ty| ty.map_spans(moved)),
            key: moved(self.key),
            value: Value::new(self.value.form, moved(self.value.span)),
        }
    }
}
