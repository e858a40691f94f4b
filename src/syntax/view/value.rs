//! Values: constants, symbols and the names of locals.

use super::metadata::Metadata;
use super::symbol::Symbol;
use super::text::Text;
use super::types::{Type, TypeForm};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::span::Span;
use crate::llvm::Opcode;
use crate::syntax::lex::token::Kind;
use crate::syntax::parse::ast::{self, ValueForm as Written};
use crate::syntax::parse::part::{Part, Role};
use crate::syntax::{Module, NESTING_LIMIT, text, too_deep};

/// A value, without the type before it: `42`, `%x`, `@f` or `[i8 1, i8 2]`.
#[derive(Clone, Copy)]
pub struct Value<'m> {
    pub(super) module: &'m Module<'m>,
    pub(super) ty: Option<ast::Type>,
    pub(super) value: ast::Value,
}

view!(Value, |this| this.module, this.value.span);

/// What a [`Value`] is.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum ValueForm<'m> {
    /// `%name`. [`Body::resolve`](super::body::Body::resolve) finds its definition.
    Local,
    /// `@name`
    Symbol(Symbol<'m>),
    /// An integer as it is written, modulo 2^128. `true` is 1 and `false` is 0.
    Integer(i128),
    /// A floating-point number; see [`Value::float`].
    Float,
    /// `null`
    Null,
    /// `none`
    None,
    /// `undef`
    Undef,
    /// `poison`
    Poison,
    /// `zeroinitializer`
    Zero,
    /// `c"..."`, unescaped.
    Bytes(Text<'m>),
    /// The elements of a struct, an array or a vector.
    Aggregate(Vec<Value<'m>>),
    /// The element of `splat (T element)`.
    Splat(Value<'m>),
    /// `getelementptr (...)`, a cast, `ptrauth (...)`, `no_cfi @f` and the like.
    Expression(Expression<'m>),
    /// `blockaddress(@function, %block)`
    BlockAddress {
        /// The function.
        function: Symbol<'m>,
        /// The block, as a local of that function.
        block: Value<'m>,
    },
    /// `asm flags "text", "constraints"`
    Assembly {
        /// Words such as `sideeffect`.
        flags: Vec<&'m str>,
        /// The assembly, unescaped.
        text: Text<'m>,
        /// The constraints, unescaped.
        constraints: Text<'m>,
    },
    /// An argument of the type `metadata`.
    Metadata(Metadata<'m>),
    /// A word that this version of llgraft does not know as a constant.
    Unknown,
}

impl<'m> Value<'m> {
    /// The `%name` that is written at `span`.
    pub(in crate::syntax) fn local_at(module: &'m Module<'m>, span: Span) -> Self {
        Self { module, ty: None, value: ast::Value::new(Written::Local, span) }
    }

    #[inline]
    pub(super) fn of_part(module: &'m Module<'m>, part: &Part) -> Self {
        Self { module, ty: part.ty, value: part.value }
    }

    /// The value in `span`, which has one type before it and nothing after.
    pub(super) fn parse(module: &'m Module<'m>, span: Span) -> Result<Self> {
        match &module.parts(Kind::ReadValues, span)?[..] {
            [only] if only.role == Role::Operand => Ok(Self::of_part(module, only)),
            _ => Err(malformed(module, span)),
        }
    }

    /// Its type, where the text gives one. A callee has none.
    pub fn ty(&self) -> Option<Type<'m>> {
        self.ty.map(|ty| Type::written(self.module, ty))
    }

    /// What kind of value it is, and the values within it.
    ///
    /// # Errors
    /// If it is malformed, or is a symbol that is not defined.
    pub fn form(&self) -> Result<ValueForm<'m>> {
        let (module, span) = (self.module, self.value.span);
        Ok(match self.value.form {
            Written::Local => ValueForm::Local,
            Written::Global => {
                ValueForm::Symbol(Symbol::new(module, module.resolve_defined(span)?))
            }
            Written::Integer => ValueForm::Integer(text::integer(module.text(span))),
            Written::Float => ValueForm::Float,
            Written::Keyword => match module.text(span) {
                b"true" => ValueForm::Integer(1),
                b"false" => ValueForm::Integer(0),
                b"null" => ValueForm::Null,
                b"none" => ValueForm::None,
                b"undef" => ValueForm::Undef,
                b"poison" => ValueForm::Poison,
                _ => ValueForm::Zero,
            },
            Written::Bytes => ValueForm::Bytes(module.string(span).into()),
            Written::Aggregate => ValueForm::Aggregate(self.elements()?),
            Written::Expression => self.expression()?,
            Written::Assembly => self.assembly(),
            Written::Node | Written::MetadataString | Written::Wrapped => {
                ValueForm::Metadata(Metadata::of_value(*self))
            }
            Written::Other => ValueForm::Unknown,
        })
    }

    /// Whether it is written `%name`.
    #[inline]
    pub fn is_local(&self) -> bool {
        self.value.form == Written::Local
    }

    /// The symbol, if it is written `@name` and the module has that symbol.
    pub fn symbol(&self) -> Option<Symbol<'m>> {
        Some(Symbol::new(self.module, self.module.resolve(self.symbol_span()?)?))
    }

    /// The name, if it is written `@name`. From LLVM 19 an intrinsic needs no declaration, so there
    /// may be a name but no [`symbol`](Self::symbol).
    pub fn symbol_name(&self) -> Option<Text<'m>> {
        Some(self.module.name(self.symbol_span()?).unwrap_or_default().into())
    }

    /// The value within any `bitcast` and `addrspacecast` constants around it.
    #[must_use]
    pub fn without_pointer_casts(&self) -> Self {
        self.without(&[Opcode::BitCast, Opcode::AddrSpaceCast]).unwrap_or(*self)
    }

    /// The value within any of these casts.
    pub(crate) fn without(&self, casts: &[Opcode]) -> Result<Self> {
        let mut value = *self;
        for _ in 0..=NESTING_LIMIT {
            let form =
                (value.value.form == Written::Expression).then(|| value.form()).transpose()?;
            let Some(ValueForm::Expression(cast)) = form else { return Ok(value) };
            match cast.operands().next().filter(|_| casts.contains(&cast.opcode())) {
                Some(within) => value = within,
                None => return Ok(value),
            }
        }
        Err(self.module.locate(too_deep(self.span())))
    }

    /// Where it is written, if it is `@name`.
    pub(crate) fn symbol_span(&self) -> Option<Span> {
        (self.value.form == Written::Global).then_some(self.value.span)
    }

    /// With the type before it.
    pub(crate) fn typed_span(&self) -> Span {
        self.ty.map_or(self.span(), |ty| ty.span.to(self.span()))
    }

    /// An integer constant, zero-extended from its type's width. `None` if it is anything else, or
    /// does not fit.
    pub fn unsigned(&self) -> Option<u64> {
        let (value, unused_bits) = self.integer()?;
        ((value as u128) << unused_bits >> unused_bits).try_into().ok()
    }

    /// An integer constant, sign-extended from its type's width.
    pub fn signed(&self) -> Option<i64> {
        let (value, unused_bits) = self.integer()?;
        (value << unused_bits >> unused_bits).try_into().ok()
    }

    fn integer(&self) -> Option<(i128, u32)> {
        if !matches!(self.value.form, Written::Integer | Written::Keyword) {
            return None;
        }
        let (TypeForm::Integer(width) | TypeForm::Byte(width)) = self.ty()?.form().ok()? else {
            return None;
        };
        // A literal of more digits may not fit in 128 bits.
        let is_exact = width <= 128 || self.value.span.len() <= 32;
        match self.form().ok()? {
            ValueForm::Integer(value) if is_exact => Some((value, 128_u32.saturating_sub(width))),
            ValueForm::Zero => Some((0, 0)),
            _ => None,
        }
    }

    /// The exact value of a `half`, `bfloat`, `float` or `double` literal, in any spelling. A NaN
    /// keeps its sign and its payload, as in LLVM's `0x...` form.
    pub fn float(&self) -> Option<f64> {
        let Ok(TypeForm::Float(ty)) = self.ty()?.form() else { return None };
        let literal = (self.value.form == Written::Float).then_some(self.value.span)?;
        ty.value_of(self.module.word(literal))
    }

    fn elements(&self) -> Result<Vec<Self>> {
        let module = self.module;
        let parts = match &module.parts(Kind::ReadValues, self.value.span.inside()) {
            Ok(parts) if parts.iter().all(|part| part.role == Role::Operand) => {
                return Ok(parts.iter().map(|part| Self::of_part(module, part)).collect());
            }
            // The inside of `<{ ... }>` reads as one type.
            Ok(parts) if parts.len() == 1 && module.text(parts[0].span).starts_with(b"{") => {
                module.parts(Kind::ReadValues, parts[0].span.inside())?
            }
            Ok(_) => return Err(malformed(module, self.value.span)),
            Err(error) => return Err(error.clone()),
        };
        match parts.iter().find(|part| part.role != Role::Operand) {
            Some(other) => Err(malformed(module, other.span)),
            None => Ok(parts.iter().map(|part| Self::of_part(module, part)).collect()),
        }
    }

    fn expression(&self) -> Result<ValueForm<'m>> {
        let (module, span) = (self.module, self.value.span);
        let tokens: Vec<_> = module.tokens(span).collect();
        let [word, .., last] = tokens[..] else { return Err(malformed(module, span)) };
        let inside = if last.kind == Kind::Parens { last.span.inside() } else { last.span };
        let parts = module.parts(Kind::ReadValues, inside)?;
        Ok(match (module.text(word.span), &parts[..]) {
            (b"splat", [element]) if element.role == Role::Operand => {
                ValueForm::Splat(Self::of_part(module, element))
            }
            (b"splat", _) => return Err(malformed(module, span)),
            (b"blockaddress", [function, block]) => ValueForm::BlockAddress {
                function: Symbol::new(module, module.resolve_defined(function.span)?),
                block: Self {
                    module,
                    ty: None,
                    value: ast::Value::new(Written::Local, block.span),
                },
            },
            _ => {
                let flags = word.span.until(last.span);
                ValueForm::Expression(Expression { module, span, word: word.span, flags, parts })
            }
        })
    }

    fn assembly(&self) -> ValueForm<'m> {
        let module = self.module;
        let of_kind = |kind| module.tokens(self.value.span).filter(move |token| token.kind == kind);
        let mut strings = of_kind(Kind::String).map(|token| module.string(token.span).into());
        ValueForm::Assembly {
            flags: of_kind(Kind::Word).map(|token| module.word(token.span)).collect(),
            text: strings.next().unwrap_or_default(),
            constraints: strings.next().unwrap_or_default(),
        }
    }
}

fn malformed(module: &Module<'_>, span: Span) -> Diagnostic {
    module.locate(Diagnostic::error("syntax", "this is not a valid constant").at(span, "here"))
}

/// A constant expression.
#[derive(Clone)]
pub struct Expression<'m> {
    module: &'m Module<'m>,
    span: Span,
    word: Span,
    pub(super) flags: Span,
    pub(super) parts: Vec<Part>,
}

view!(Expression, |this| this.module, this.span);

impl<'m> Expression<'m> {
    /// What it does. `ptrauth`, `no_cfi` and others that are no instruction give `Unknown`.
    pub fn opcode(&self) -> Opcode {
        Opcode::from_word(self.module.text(self.word))
    }

    /// The word that it starts with.
    pub fn word(&self) -> &'m str {
        self.module.word(self.word)
    }

    /// The words after that, such as `inbounds`, `inrange` or a predicate.
    pub fn flags(&self) -> impl Iterator<Item = &'m str> + use<'m> {
        let module = self.module;
        let words = module.tokens(self.flags).filter(|token| token.kind != Kind::Parens);
        words.map(move |token| module.word(token.span))
    }

    /// Its operands, in order.
    pub fn operands(&self) -> impl Iterator<Item = Value<'m>> {
        let operands = self.parts.iter().filter(|part| part.role == Role::Operand);
        operands.map(|part| Value::of_part(self.module, part))
    }

    /// The type that a cast gives, or that `getelementptr` steps through.
    pub fn written_type(&self) -> Option<Type<'m>> {
        let ty = self.parts.iter().find(|part| part.role == Role::Type)?.ty?;
        Some(Type::written(self.module, ty))
    }

    /// The indices of `extractvalue` or `insertvalue`.
    pub fn indices(&self) -> impl Iterator<Item = u64> {
        let indices = self.parts.iter().filter(|part| part.role == Role::Index);
        indices.filter_map(|part| text::unsigned(self.module.text(part.span)))
    }
}
