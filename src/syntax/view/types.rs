//! Types, whether written in the source or implied by an instruction.

use super::text::Text;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::span::Span;
use crate::llvm::FloatType;
use crate::syntax::lex::token::Kind;
use crate::syntax::parse::ast::{self, Contents, Shape};
use crate::syntax::parse::part::Role;
use crate::syntax::text::{self, Key};
use crate::syntax::{Module, NESTING_LIMIT, NamedType, too_deep};
use std::fmt;
use std::ops::Range;

/// A type. It is displayed as IR.
///
/// Most types are written somewhere. Some only follow from an instruction, as the `i1` of `icmp`
/// does, and have no [`range`](Self::range).
#[derive(Clone, Copy, derive_more::Debug)]
#[debug("Type(`{self}`)")]
pub struct Type<'m> {
    module: &'m Module<'m>,
    base: Base,
    /// Makes it a vector of `base`.
    lanes: Option<Lanes>,
}

#[derive(Clone, Copy)]
pub(super) enum Base {
    Written(ast::Type),
    Void,
    Bool,
    Token,
    Label,
    Pointer {
        address_space: u32,
        pointee: Option<ast::Type>,
    },
    /// `{ T, i1 }`
    WithFlag(ast::Type),
}

#[derive(Clone, Copy)]
pub(super) struct Lanes {
    pub length: u64,
    pub is_scalable: bool,
}

/// What a [`Type`] is, with names looked through.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum TypeForm<'m> {
    /// `void`
    Void,
    /// `iN`
    Integer(u32),
    /// `bN`, from LLVM 23.
    Byte(u32),
    /// `float` and its kin.
    Float(FloatType),
    /// `ptr` or `T*`.
    Pointer {
        /// Its number, however it is spelt.
        address_space: u32,
        /// The `T` of `T*`.
        pointee: Option<Type<'m>>,
    },
    /// `<N x T>` or `<vscale x N x T>`.
    Vector {
        /// `N`
        length: u64,
        /// Whether it has `vscale`.
        is_scalable: bool,
        /// `T`
        element: Type<'m>,
    },
    /// `[N x T]`
    Array {
        /// `N`
        length: u64,
        /// `T`
        element: Type<'m>,
    },
    /// `{ ... }` or `<{ ... }>`.
    Struct {
        /// The members, in order.
        fields: Vec<Type<'m>>,
        /// Whether it is written `<{ ... }>`.
        is_packed: bool,
    },
    /// A struct that is defined as `opaque`.
    Opaque,
    /// `R (A, B, ...)`
    Function {
        /// `R`
        result: Type<'m>,
        /// `A` and `B`.
        parameters: Vec<Type<'m>>,
        /// Whether the list ends in `...`.
        is_variadic: bool,
    },
    /// `target("name", types..., numbers...)`
    Target {
        /// The string.
        name: Text<'m>,
        /// The types that follow it.
        types: Vec<Type<'m>>,
        /// The numbers that follow them.
        numbers: Vec<u64>,
    },
    /// `label`
    Label,
    /// `token`
    Token,
    /// `metadata`
    Metadata,
    /// Any other word, such as `x86_amx` or a type of a later LLVM.
    Other,
}

impl<'m> Type<'m> {
    #[inline]
    pub(super) fn written(module: &'m Module<'m>, ty: ast::Type) -> Self {
        Self::new(module, Base::Written(ty))
    }

    #[inline]
    pub(super) fn new(module: &'m Module<'m>, base: Base) -> Self {
        Self { module, base, lanes: None }
    }

    pub(super) fn with_lanes(self, lanes: Option<Lanes>) -> Self {
        Self { lanes, ..self }
    }

    #[inline]
    pub(super) fn as_written(&self) -> Option<ast::Type> {
        match (self.base, self.lanes) {
            (Base::Written(ty), None) => Some(ty),
            _ => None,
        }
    }

    /// Where it is written, if it is.
    pub fn range(&self) -> Option<Range<usize>> {
        self.span().map(Span::range)
    }

    #[inline]
    pub(crate) fn span(&self) -> Option<Span> {
        self.as_written().map(|ty| ty.span)
    }

    /// The module that it is part of.
    pub fn module(&self) -> &'m Module<'m> {
        self.module
    }

    /// The name of a type that is written `%name`. A number is given as its digits.
    pub fn name(&self) -> Option<Text<'m>> {
        let name = self.as_written().filter(|ty| ty.shape == Shape::Named)?.span;
        Some(Key::of(self.module.text(name)).into_text())
    }

    /// What kind of type it is, and the types within it.
    ///
    /// # Errors
    /// If it is malformed, or names a type that is not defined.
    pub fn form(&self) -> Result<TypeForm<'m>> {
        let written = |ty| Self::written(self.module, ty);
        if let Some(Lanes { length, is_scalable }) = self.lanes {
            return Ok(TypeForm::Vector { length, is_scalable, element: self.with_lanes(None) });
        }
        Ok(match self.base {
            Base::Written(ty) => return self.written_form(ty).map_err(|e| self.module.locate(e)),
            Base::Void => TypeForm::Void,
            Base::Bool => TypeForm::Integer(1),
            Base::Token => TypeForm::Token,
            Base::Label => TypeForm::Label,
            Base::Pointer { address_space, pointee } => {
                TypeForm::Pointer { address_space, pointee: pointee.map(written) }
            }
            Base::WithFlag(ty) => TypeForm::Struct {
                fields: vec![written(ty), Self::new(self.module, Base::Bool)],
                is_packed: false,
            },
        })
    }

    /// As [`form`](Self::form) for an integer, a float or an opaque pointer. It reads no pointee and no
    /// member, and so gives `ptr` for each pointer and `Other` for each aggregate.
    pub(crate) fn outer_form(&self) -> Result<TypeForm<'m>> {
        let Some(written) = self.as_written() else { return self.form() };
        let ty = self.module.resolve_type(written)?;
        match ty.shape {
            Shape::Integer | Shape::Simple => self.written_form(ty),
            Shape::OpaquePointer | Shape::TypedPointer => {
                let address_space = self.module.address_space(ty.address_space)?;
                Ok(TypeForm::Pointer { address_space, pointee: None })
            }
            _ => Ok(TypeForm::Other),
        }
    }

    /// Where the `N` of `[N x T]` is written.
    pub(crate) fn length_span(&self) -> Option<Span> {
        let array = self.as_written().filter(|ty| ty.shape == Shape::Array)?;
        self.module.tokens(array.span.inside()).next().map(|length| length.span)
    }

    /// Whether it is `void`.
    pub fn is_void(&self) -> bool {
        match self.as_written() {
            Some(ty) => ty.shape == Shape::Simple && self.module.text(ty.span) == b"void",
            None => matches!(self.base, Base::Void),
        }
    }

    /// The address space, if it is a pointer.
    pub fn address_space(&self) -> Option<u32> {
        match self.outer_form() {
            Ok(TypeForm::Pointer { address_space, .. }) => Some(address_space),
            _ => None,
        }
    }

    /// The definition of a type that is written `%name`.
    pub(crate) fn definition(&self) -> Result<Option<NamedType<'m>>> {
        let Some(name) = self.as_written().filter(|ty| ty.shape == Shape::Named) else {
            return Ok(None);
        };
        let found = NamedType::find(self.module, &Key::of(self.module.text(name.span)));
        found.map(Some).ok_or_else(|| self.module.undefined(name.span))
    }

    /// Whether it is written `{ ... }`, `<{ ... }>` or `opaque`. A name for anything else is an alias.
    pub(crate) fn is_struct(&self) -> bool {
        self.as_written().is_some_and(|ty| match ty.shape {
            Shape::VectorOrPacked => {
                self.module.source[self.module.code_after(ty.span.start() + 1)] == b'{'
            }
            shape => shape == Shape::Struct || self.module.text(ty.span) == b"opaque",
        })
    }

    /// Whether it is written as one word, or as `ptr addrspace(N)`.
    #[inline]
    pub(crate) fn is_simple(&self) -> bool {
        let shape = self.as_written().map(|ty| ty.shape);
        matches!(shape, Some(Shape::Integer | Shape::Simple | Shape::OpaquePointer))
    }

    fn written_form(&self, ty: ast::Type) -> Result<TypeForm<'m>> {
        let module = self.module;
        let ty = module.resolve_type(ty)?;
        let parse = |span| module.parse_type(span).map(|ty| Self::written(module, ty));
        Ok(match ty.shape {
            Shape::Integer => TypeForm::Integer(module.integer_width(ty)?),
            Shape::OpaquePointer | Shape::TypedPointer => TypeForm::Pointer {
                address_space: module.address_space(ty.address_space)?,
                pointee: ty.pointee().map(parse).transpose()?,
            },
            Shape::Struct => self.structure(ty.span, false)?,
            Shape::Array | Shape::VectorOrPacked => self.bracketed(ty)?,
            Shape::Function => {
                let parens = module.tokens(ty.span).last().map_or(ty.span, |last| last.span);
                let parameters = module.parse_parameters(parens.inside())?;
                TypeForm::Function {
                    result: parse(Span::new(ty.span.start(), parens.start()))?,
                    parameters: parameters.iter().map(|p| Self::written(module, p.ty)).collect(),
                    is_variadic: module.ends_in_ellipsis(parens),
                }
            }
            Shape::Target => self.target(ty.span)?,
            Shape::Simple | Shape::Named => match module.text(ty.span) {
                b"void" => TypeForm::Void,
                b"label" => TypeForm::Label,
                b"token" => TypeForm::Token,
                b"metadata" => TypeForm::Metadata,
                b"opaque" => TypeForm::Opaque,
                [b'b', b'0'..=b'9', ..] => TypeForm::Byte(module.integer_width(ty)?),
                word => FloatType::from_word(word).map_or(TypeForm::Other, TypeForm::Float),
            },
        })
    }

    fn structure(&self, braces: Span, is_packed: bool) -> Result<TypeForm<'m>> {
        let Contents::Types(types) = self.module.contents(braces.inside())? else {
            return Err(malformed(braces));
        };
        let fields = types.into_iter().map(|ty| Self::written(self.module, ty)).collect();
        Ok(TypeForm::Struct { fields, is_packed })
    }

    fn bracketed(&self, ty: ast::Type) -> Result<TypeForm<'m>> {
        let is_array = ty.shape == Shape::Array;
        match self.module.contents(ty.span.inside())? {
            Contents::Sequence { count, is_scalable, element } if !(is_array && is_scalable) => {
                let length = text::unsigned(self.module.text(count)).ok_or(malformed(ty.span))?;
                let element = Self::written(self.module, element);
                Ok(if is_array {
                    TypeForm::Array { length, element }
                } else {
                    TypeForm::Vector { length, is_scalable, element }
                })
            }
            Contents::Types(types) if !is_array => match types[..] {
                [only] if only.shape == Shape::Struct => self.structure(only.span, true),
                _ => Err(malformed(ty.span)),
            },
            _ => Err(malformed(ty.span)),
        }
    }

    fn target(&self, span: Span) -> Result<TypeForm<'m>> {
        let module = self.module;
        let open = text::skip_trivia(module.source, span.start() + "target".len());
        let parts = module.parts(Kind::ReadValues, Span::new(open, span.end()).inside())?;
        let [name, rest @ ..] = &parts[..] else { return Err(malformed(span)) };
        let (mut types, mut numbers) = (Vec::new(), Vec::new());
        for part in rest {
            match (part.role, part.ty, text::unsigned(module.text(part.span))) {
                (Role::Type, Some(ty), _) if numbers.is_empty() => {
                    types.push(Self::written(module, ty))
                }
                (Role::Index, _, Some(number)) => numbers.push(number),
                _ => return Err(malformed(part.span)),
            }
        }
        if !module.text(name.span).starts_with(b"\"") {
            return Err(malformed(name.span));
        }
        Ok(TypeForm::Target { name: module.string(name.span).into(), types, numbers })
    }
}

impl<'m> TypeForm<'m> {
    /// The types one level within this one, in the order of the text.
    pub fn inner_types(&self) -> Vec<Type<'m>> {
        match self {
            Self::Pointer { pointee, .. } => Vec::from_iter(*pointee),
            Self::Vector { element, .. } | Self::Array { element, .. } => vec![*element],
            Self::Struct { fields: types, .. } | Self::Target { types, .. } => types.clone(),
            Self::Function { result, parameters, .. } => [&[*result], &parameters[..]].concat(),
            _ => Vec::new(),
        }
    }
}

fn malformed(span: Span) -> Diagnostic {
    Diagnostic::error("syntax", "this is not a valid type").at(span, "here")
}

impl fmt::Display for Type<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = |ty: ast::Type| Text::from(self.module.text(ty.span));
        if let Some(Lanes { length, is_scalable }) = self.lanes {
            let scale = if is_scalable { "vscale x " } else { "" };
            return write!(formatter, "<{scale}{length} x {}>", self.with_lanes(None));
        }
        match self.base {
            Base::Written(ty) => text(ty).fmt(formatter),
            Base::Void => formatter.write_str("void"),
            Base::Bool => formatter.write_str("i1"),
            Base::Token => formatter.write_str("token"),
            Base::Label => formatter.write_str("label"),
            Base::WithFlag(ty) => write!(formatter, "{{ {}, i1 }}", text(ty)),
            Base::Pointer { address_space, pointee } => {
                write!(formatter, "{}", pointee.map_or(Text::from(&b"ptr"[..]), text))?;
                if address_space != 0 {
                    write!(formatter, " addrspace({address_space})")?;
                }
                formatter.write_str(if pointee.is_some() { "*" } else { "" })
            }
        }
    }
}

impl Module<'_> {
    pub(super) fn parse_type(&self, span: Span) -> Result<ast::Type> {
        match self.contents(span)? {
            Contents::Types(types) if types.len() == 1 => Ok(types[0]),
            _ => {
                Err(self.locate(Diagnostic::error("syntax", "expected one type").at(span, "here")))
            }
        }
    }

    /// Follows `%name` to the type that it stands for.
    #[inline]
    fn resolve_type(&self, written: ast::Type) -> Result<ast::Type> {
        let mut ty = written;
        for _ in 0..=NESTING_LIMIT {
            if ty.shape != Shape::Named {
                return Ok(ty);
            }
            let definition = self.types.get(&Key::of(self.text(ty.span)));
            ty = self.parse_type(definition.ok_or_else(|| self.undefined(ty.span))?.value)?;
        }
        Err(too_deep(written.span))
    }

    /// The `N` of `iN`, within LLVM's limit. It was 2^24 - 1 up to LLVM 13.
    #[inline]
    fn integer_width(&self, ty: ast::Type) -> Result<u32> {
        match text::decimal(&self.text(ty.span)[1..]) {
            Some(width @ 1..0x100_0000) => Ok(width as u32),
            _ => Err(Diagnostic::error("syntax", "an integer type's width is out of range")
                .at(ty.span, "here")),
        }
    }

    /// Whether the list within `parens` ends in `...`.
    pub(super) fn ends_in_ellipsis(&self, parens: Span) -> bool {
        self.tokens(parens.inside()).last().is_some_and(|last| last.kind == Kind::Ellipsis)
    }
}
