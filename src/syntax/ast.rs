//! The light AST: kinds and spans. Text stays in the source, and groups stay unread.

use super::token::Token;
use crate::base::span::Span;
use crate::llvm::Linkage;

/// A function, variable, alias or ifunc.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Symbol {
    pub span: Span,
    /// With its `@`. Empty for a nameless variable of old IR.
    pub name: Span,
    pub linkage: Linkage,
    pub kind: SymbolKind,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum SymbolKind {
    /// A declaration's `body` is empty, and stands at its end.
    Function { parameters: Span, body: Span },
    /// A declaration's `value` is empty.
    Variable { ty: Span, value: Span },
    /// `target` runs from the first type to the aliasee's end.
    Alias { target: Span },
}

impl Symbol {
    /// The braces and all within them, if this defines a function.
    pub fn body(&self) -> Option<Span> {
        match self.kind {
            SymbolKind::Function { body, .. } if !body.is_empty() => Some(body),
            _ => None,
        }
    }

    /// What stands between a function's `define` or `declare` and its name.
    pub fn head(&self) -> Span {
        let keyword = if self.body().is_some() { "define" } else { "declare" };
        Span::new(self.span.start() + keyword.len(), self.name.start())
    }

    /// What follows a function's parameters, up to its body, or a variable's or an alias's value.
    pub fn tail(&self) -> Span {
        match self.kind {
            SymbolKind::Function { parameters, body } => parameters.until(body),
            SymbolKind::Variable { value: last, .. } | SymbolKind::Alias { target: last } => {
                Span::new(last.end(), self.span.end())
            }
        }
    }

    pub fn is_definition(&self) -> bool {
        match self.kind {
            SymbolKind::Function { body: value, .. } | SymbolKind::Variable { value, .. } => {
                !value.is_empty()
            }
            SymbolKind::Alias { .. } => true,
        }
    }

    pub fn is_function(&self) -> bool {
        matches!(self.kind, SymbolKind::Function { .. })
    }
}

/// `%name = type ...`, `attributes #0 = {...}` or `!name = !{...}`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Definition {
    pub span: Span,
    pub value: Span,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Type {
    pub shape: Shape,
    pub span: Span,
    /// For a pointer, the parentheses after `addrspace`; otherwise empty.
    pub address_space: Span,
    /// For a typed pointer, where the pointee ends.
    pointee_end: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    Integer,
    /// One word, such as `float`, `void` or `opaque`.
    Simple,
    OpaquePointer,
    TypedPointer,
    Named,
    Struct,
    Array,
    VectorOrPacked,
    Target,
    Function,
}

impl Type {
    pub fn new(shape: Shape, span: Span) -> Self {
        Self { shape, span, address_space: Span::default(), pointee_end: 0 }
    }

    pub fn pointer(shape: Shape, start: Span, space: Option<Token>, end: Token) -> Self {
        let address_space = space.map_or(Span::default(), |space| space.span);
        let pointee_end = if shape == Shape::TypedPointer { start.end() as u32 } else { 0 };
        Self { shape, span: start.to(end.span), address_space, pointee_end }
    }

    /// The same type, with each span moved.
    #[inline]
    pub fn map_spans(self, moved: impl Fn(Span) -> Span) -> Self {
        let pointee_end = self.pointee().map_or(0, |pointee| moved(pointee).end() as u32);
        let (span, address_space) = (moved(self.span), moved(self.address_space));
        Self { span, address_space, pointee_end, ..self }
    }

    pub fn pointee(&self) -> Option<Span> {
        (self.shape == Shape::TypedPointer)
            .then(|| Span::new(self.span.start(), self.pointee_end as usize))
    }
}

#[derive(Debug)]
pub(crate) enum Contents {
    Types(Vec<Type>),
    Sequence { count: Span, is_scalable: bool, element: Type },
}

impl Contents {
    pub fn map_spans(&self, moved: impl Fn(Span) -> Span + Copy) -> Self {
        match *self {
            Self::Types(ref all) => Self::Types(all.iter().map(|ty| ty.map_spans(moved)).collect()),
            Self::Sequence { count, is_scalable, element } => Self::Sequence {
                count: moved(count),
                is_scalable,
                element: element.map_spans(moved),
            },
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Parameter {
    pub ty: Type,
    pub attributes: Option<Span>,
    pub name: Option<Span>,
}

impl Parameter {
    pub fn span(&self) -> Span {
        self.ty.span.to(self.name.or(self.attributes).unwrap_or(self.ty.span))
    }

    pub fn map_spans(self, moved: impl Fn(Span) -> Span + Copy) -> Self {
        let (attributes, name) = (self.attributes.map(moved), self.name.map(moved));
        Self { ty: self.ty.map_spans(moved), attributes, name }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Value {
    pub form: ValueForm,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ValueForm {
    Local,
    Global,
    Integer,
    Float,
    /// `null`, `undef`, `true` and the like.
    Keyword,
    /// `c"..."`
    Bytes,
    Aggregate,
    /// `bitcast (...)` and the like.
    Expression,
    Assembly,
    /// `!0`, `!{...}` or `!DI...(...)`
    Node,
    MetadataString,
    /// The `i32 %x` of `metadata i32 %x`.
    Wrapped,
    Other,
}

impl Value {
    pub fn new(form: ValueForm, span: Span) -> Self {
        Self { form, span }
    }
}
