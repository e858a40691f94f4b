//! The light AST: kinds and spans. Text stays in the source, and groups stay unread.

use super::token::Token;
use crate::base::span::Span;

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
    Function {
        parameters: Span,
        body: Span,
    },
    /// A declaration's `value` is empty.
    Variable {
        ty: Span,
        value: Span,
    },
    Alias,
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

    pub fn is_definition(&self) -> bool {
        match self.kind {
            SymbolKind::Function { body: value, .. } | SymbolKind::Variable { value, .. } => {
                !value.is_empty()
            }
            SymbolKind::Alias => true,
        }
    }

    /// The part that can refer to other symbols.
    pub fn after_name(&self) -> Span {
        Span::new(self.name.end(), self.span.end())
    }

    pub fn is_function(&self) -> bool {
        matches!(self.kind, SymbolKind::Function { .. })
    }
}

/// How the linker treats a symbol, in LLVM's terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Linkage {
    /// `external`, or none written.
    External,
    /// `private`
    Private,
    /// `internal`
    Internal,
    /// `available_externally`
    AvailableExternally,
    /// `linkonce`
    Linkonce,
    /// `linkonce_odr`
    LinkonceOdr,
    /// `weak`
    Weak,
    /// `weak_odr`
    WeakOdr,
    /// `common`
    Common,
    /// `appending`
    Appending,
    /// `extern_weak`
    ExternWeak,
}

impl Linkage {
    const KEYWORDS: [(Self, &str); 11] = [
        (Self::External, "external"),
        (Self::Private, "private"),
        (Self::Internal, "internal"),
        (Self::AvailableExternally, "available_externally"),
        (Self::Linkonce, "linkonce"),
        (Self::LinkonceOdr, "linkonce_odr"),
        (Self::Weak, "weak"),
        (Self::WeakOdr, "weak_odr"),
        (Self::Common, "common"),
        (Self::Appending, "appending"),
        (Self::ExternWeak, "extern_weak"),
    ];

    /// The keyword in the IR.
    pub fn as_str(self) -> &'static str {
        Self::KEYWORDS[self as usize].1
    }

    /// The other words that lex as a linkage are LLVM 3.5's `linker_private` ones.
    pub(super) fn from_keyword(word: &[u8]) -> Self {
        let known = Self::KEYWORDS.iter().find(|(_, keyword)| keyword.as_bytes() == word);
        known.map_or(Self::Private, |&(linkage, _)| linkage)
    }

    pub(crate) fn is_local(self) -> bool {
        matches!(self, Self::Private | Self::Internal)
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
        Self { shape, span: start.to(end.span), address_space, pointee_end: start.end() as u32 }
    }

    pub fn is_pointer(&self) -> bool {
        matches!(self.shape, Shape::OpaquePointer | Shape::TypedPointer)
    }

    pub fn pointee(&self) -> Option<Span> {
        (self.shape == Shape::TypedPointer)
            .then(|| Span::new(self.span.start(), self.pointee_end as usize))
    }
}

pub(crate) enum Contents {
    Types(Vec<Type>),
    /// A scalable vector has no count.
    Sequence {
        count: Option<Span>,
        element: Type,
    },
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
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Attribute {
    /// `readonly`, `align 4`, `byval(%S)`
    Word { key: Span, value: Option<Span> },
    /// `"key"`, `"key"="value"`
    Pair { key: Span, value: Option<Span> },
    /// `#0`
    Group(Span),
    /// `!dbg !3`
    Attachment { key: Span, node: Node },
}

impl Attribute {
    pub fn word(key: Token, value: Option<Token>) -> Self {
        Self::Word { key: key.span, value: value.map(|value| value.span) }
    }

    pub fn span(&self) -> Span {
        match *self {
            Self::Word { key, value } | Self::Pair { key, value } => key.to(value.unwrap_or(key)),
            Self::Group(span) => span,
            Self::Attachment { key, node } => key.to(node.span),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Operand {
    Null(Span),
    String(Span),
    Node(Node),
    Value { ty: Type, value: Value },
}

impl Operand {
    pub fn span(&self) -> Span {
        match *self {
            Self::Null(span) | Self::String(span) | Self::Node(Node { span, .. }) => span,
            Self::Value { ty, value } => ty.span.to(value.span),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Node {
    pub form: NodeForm,
    /// In old IR this starts with the word `metadata`.
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NodeForm {
    Numbered,
    Tuple,
    Specialized,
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
    /// `null`, `undef`, `true` and the like.
    Keyword,
    /// `c"..."`
    Bytes,
    Aggregate,
    /// `bitcast (...)` and the like.
    Expression,
    Assembly,
    Other,
}

impl Value {
    pub fn new(form: ValueForm, span: Span) -> Self {
        Self { form, span }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Typed {
    pub ty: Type,
    pub value: Value,
}

/// The instructions that some analysis looks into.
#[derive(Debug)]
pub(crate) enum Instruction {
    Load {
        ty: Option<Type>,
        address: Typed,
    },
    Store {
        value: Value,
        address: Value,
    },
    Offset {
        base: Value,
        indices: Vec<Value>,
    },
    Cast {
        from: Value,
        to: Type,
    },
    Select {
        operands: [Value; 3],
    },
    /// Each span is one `[ value, %block ]`.
    Phi {
        incoming: Vec<Span>,
    },
    Alloca {
        ty: Type,
        count: Option<Typed>,
    },
    Call {
        result: Type,
        callee: Value,
        arguments: Span,
        bundles: Option<Span>,
    },
}
