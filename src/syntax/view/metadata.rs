//! Metadata: nodes, their operands and fields, and attachments.

use super::text::Text;
use super::value::Value;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::escape;
use crate::base::span::Span;
use crate::syntax::lex::scan::{Scanner, node_header};
use crate::syntax::lex::token::Kind;
use crate::syntax::parse::ast::{self, ValueForm as Written};
use crate::syntax::parse::part::{Part, Role};
use crate::syntax::{Module, text};

/// An operand of a node, the value of a field, or what an attachment or a `metadata` argument holds.
#[derive(Clone, Copy)]
pub struct Metadata<'m> {
    /// A typed value's type is part of `span`, and so is the word `metadata` of old IR.
    span: Span,
    pub(super) value: Value<'m>,
}

view!(Metadata, |this| this.value.module, this.span);

/// What a piece of [`Metadata`] is.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum MetadataForm<'m> {
    /// `null`
    Null,
    /// `!"text"`, or a field's `"text"`, unescaped.
    String(Text<'m>),
    /// `!7`, `!{...}` or `!DI...(...)`.
    Node(Node<'m>),
    /// A value with its type, such as `i32 1` or `ptr %x`.
    Value(Value<'m>),
    /// A field's number. `true` is 1 and `false` is 0.
    Integer(i128),
    /// A field's word, such as `DW_TAG_member`, or several that `|` joins.
    Words(Vec<&'m str>),
}

impl<'m> Metadata<'m> {
    pub(super) fn of_part(module: &'m Module<'m>, part: &Part) -> Self {
        let start = part.ty.map_or(part.value.span, |ty| ty.span);
        Self { span: start.to(part.value.span), value: Value::of_part(module, part) }
    }

    pub(super) fn of_value(value: Value<'m>) -> Self {
        Self { span: value.span(), value }
    }

    /// The node that is written, or named, at `span`.
    pub(crate) fn node_at(module: &'m Module<'m>, span: Span) -> Self {
        Self::of_value(Value { module, ty: None, value: ast::Value::new(Written::Node, span) })
    }

    /// The items between a pair of brackets.
    pub(super) fn list(module: &'m Module<'m>, brackets: Span) -> Result<Vec<Self>> {
        let parts = module.parts(Kind::ReadValues, brackets.inside())?;
        if let Some(other) = parts.iter().find(|part| part.role != Role::Operand) {
            let error = Diagnostic::error("syntax", "this is not metadata").at(other.span, "here");
            return Err(module.locate(error));
        }
        Ok(parts.iter().map(|part| Self::of_part(module, part)).collect())
    }

    /// What kind of metadata it is.
    ///
    /// # Errors
    /// If it is malformed, or names a node that is not defined.
    pub fn form(&self) -> Result<MetadataForm<'m>> {
        let Value { module, ty, value: ast::Value { form, span } } = self.value;
        Ok(match (form, module.text(span)) {
            (Written::Node, _) => MetadataForm::Node(Node::at(module, span)?),
            (Written::MetadataString, _) => MetadataForm::String(module.string(span).into()),
            (Written::Wrapped, _) => MetadataForm::Value(Value::parse(module, span)?),
            _ if ty.is_some() => MetadataForm::Value(self.value),
            (Written::Integer, digits) => MetadataForm::Integer(text::integer(digits)),
            (_, b"null") => MetadataForm::Null,
            (_, b"true") => MetadataForm::Integer(1),
            (_, b"false") => MetadataForm::Integer(0),
            _ => {
                let words = module.tokens(span).filter(|token| token.kind != Kind::Bar);
                MetadataForm::Words(words.map(|token| module.word(token.span)).collect())
            }
        })
    }

    /// The node that it is or names; `None` if it is anything else.
    ///
    /// # Errors
    /// If it names a node that is not defined.
    pub fn node(&self) -> Result<Option<Node<'m>>> {
        let is_node = self.value.value.form == Written::Node;
        is_node.then(|| Node::at(self.module(), self.value.span())).transpose()
    }

    /// The string that it is, unescaped.
    pub fn string(&self) -> Option<Text<'m>> {
        let is_string = self.value.value.form == Written::MetadataString;
        is_string.then(|| self.module().string(self.value.span()).into())
    }

    /// The typed value that it is.
    pub fn value(&self) -> Option<Value<'m>> {
        match self.value.value.form {
            Written::Node | Written::MetadataString => None,
            Written::Wrapped => Value::parse(self.module(), self.span).ok(),
            _ => self.value.ty.map(|_| self.value),
        }
    }

    /// The tuple that it is or names; `None` if it is anything else.
    pub(crate) fn tuple(&self) -> Result<Option<Tuple<'m>>> {
        self.node()?.map_or(Ok(None), |node| node.tuple())
    }

    /// A typed integer, zero-extended.
    pub(crate) fn unsigned(&self) -> Option<u64> {
        self.value()?.unsigned()
    }

    /// The number that it is, bare as in `line: 3` or typed as in `i32 3`. Typed ones are signed.
    pub fn integer(&self) -> Option<i128> {
        match self.form().ok()? {
            MetadataForm::Integer(number) => Some(number),
            MetadataForm::Value(value) => value.signed().map(i128::from),
            _ => None,
        }
    }
}

/// A metadata node. Its range is the whole of `!7 = ...`, or the node itself if it is inline.
#[derive(Clone, Copy)]
pub struct Node<'m> {
    module: &'m Module<'m>,
    id: Option<u32>,
    span: Span,
    /// The braces of a tuple, or the parentheses of a specialized node.
    pub(crate) group: Span,
}

view!(Node, |this| this.module, this.span);

impl<'m> Node<'m> {
    pub(super) fn numbered(module: &'m Module<'m>, id: u32) -> Option<Self> {
        let (source, start) = (module.source, module.nodes.start(id)?);
        let group = match node_header(&source[start..]) {
            Some((_, at)) => {
                Span::new(start + at, Scanner::new().group_end(source, start + at).ok()?)
            }
            None => {
                let mut tokens = module.tokens(Span::new(start, source.len()));
                let group =
                    tokens.find(|token| matches!(token.kind, Kind::Tuple | Kind::Parens))?;
                if group.kind == Kind::Tuple { braces(module, group.span) } else { group.span }
            }
        };
        Some(Self { module, id: Some(id), span: Span::new(start, group.end()), group })
    }

    /// The node that `span` is or names. The `{...}` of `operands: {...}` is a tuple too.
    fn at(module: &'m Module<'m>, span: Span) -> Result<Self> {
        let group = match module.text(span) {
            [b'{', ..] => span,
            [.., b'}'] => braces(module, span),
            [.., b')'] => module.tokens(span).last().map_or(span, |parens| parens.span),
            _ => {
                let id = text::id(module.source, span).map_err(|error| module.locate(error))?;
                return Self::numbered(module, id).ok_or_else(|| module.undefined(span));
            }
        };
        Ok(Self { module, id: None, span, group })
    }

    /// The `7` of `!7`; `None` for an inline node.
    pub fn id(&self) -> Option<u32> {
        self.id
    }

    /// Whether it is defined `distinct`.
    pub fn is_distinct(&self) -> bool {
        self.module.tokens(self.header()).any(|token| token.kind == Kind::Distinct)
    }

    /// Whether it is defined `metadata !{...}`, as up to LLVM 3.5.
    pub fn has_old_spelling(&self) -> bool {
        self.module.tokens(self.header()).any(|token| token.kind == Kind::MetadataType)
    }

    /// The name of a specialized node, such as `DICompositeType`; `None` for a tuple.
    pub fn kind(&self) -> Option<&'m str> {
        if self.is_tuple() {
            return None;
        }
        let name = self.module.tokens(self.header()).last()?;
        self.module.word(name.span).strip_prefix('!')
    }

    /// The operands of a tuple, or the values of a specialized node's fields.
    ///
    /// # Errors
    /// If the node is malformed.
    pub fn operands(&self) -> Result<Vec<Metadata<'m>>> {
        if self.is_tuple() {
            return Metadata::list(self.module, self.group);
        }
        Ok(self.fields()?.iter().map(NodeField::value).collect())
    }

    /// The fields of a specialized node, in order. A tuple has none.
    ///
    /// # Errors
    /// If the node is malformed.
    pub fn fields(&self) -> Result<Vec<NodeField<'m>>> {
        if self.is_tuple() {
            return Ok(Vec::new());
        }
        let parts = self.module.parts(Kind::ReadFields, self.group.inside())?;
        Ok(parts.into_iter().map(|part| NodeField { module: self.module, part }).collect())
    }

    /// The value of one field. To read several, [`fields`](Self::fields) is cheaper.
    ///
    /// # Errors
    /// If the node is malformed.
    pub fn field(&self, name: &str) -> Result<Option<Metadata<'m>>> {
        Ok(self.fields()?.iter().find(|field| field.name() == name).map(NodeField::value))
    }

    /// Whether it is `!{...}`, and no specialized node.
    pub fn is_tuple(&self) -> bool {
        self.module.source[self.group.start()] == b'{'
    }

    pub(crate) fn tuple(&self) -> Result<Option<Tuple<'m>>> {
        let read = || Ok(Tuple { node: *self, operands: Metadata::list(self.module, self.group)? });
        self.is_tuple().then(read).transpose()
    }

    fn header(&self) -> Span {
        Span::new(self.span.start(), self.group.start())
    }
}

/// A `!{...}` that has been read.
pub(crate) struct Tuple<'m> {
    pub node: Node<'m>,
    pub operands: Vec<Metadata<'m>>,
}

/// The braces of a `!{...}` token.
fn braces(module: &Module<'_>, tuple: Span) -> Span {
    Span::new(text::skip_trivia(module.source, tuple.start() + 1), tuple.end())
}

/// `name: value` in a specialized node.
#[derive(Clone, Copy)]
pub struct NodeField<'m> {
    module: &'m Module<'m>,
    pub(super) part: Part,
}

view!(NodeField, |this| this.module, this.part.span);

impl<'m> NodeField<'m> {
    /// Its name. The items of `!DIExpression` and `!DIArgList` have an empty one.
    pub fn name(&self) -> &'m str {
        self.module.word(self.part.key)
    }

    /// Its value.
    pub fn value(&self) -> Metadata<'m> {
        Metadata::of_part(self.module, &self.part)
    }
}

/// `!name !node` on a function, a variable or an instruction.
#[derive(Clone, Copy)]
pub struct Attachment<'m> {
    pub(super) module: &'m Module<'m>,
    pub(super) part: Part,
}

view!(Attachment, |this| this.module, this.part.span);

impl<'m> Attachment<'m> {
    pub(super) fn among(module: &'m Module<'m>, parts: &[Part]) -> Vec<Self> {
        let attachments = parts.iter().filter(|part| part.role == Role::Attachment);
        attachments.map(|&part| Self { module, part }).collect()
    }

    /// Its name without the `!`, such as `dbg`.
    pub fn name(&self) -> Text<'m> {
        escape::unescape(&self.module.text(self.part.key)[1..]).into()
    }

    /// Its node.
    ///
    /// # Errors
    /// If the node is not defined.
    pub fn node(&self) -> Result<Node<'m>> {
        Node::at(self.module, self.part.value.span)
    }
}

/// `!name = !{...}`. A name may be defined several times; the lists then add up.
#[derive(Clone, Copy)]
pub struct NamedMetadata<'m> {
    pub(super) module: &'m Module<'m>,
    pub(super) name: &'m [u8],
    pub(super) definition: ast::Definition,
}

view!(NamedMetadata, |this| this.module, this.definition.span);

impl<'m> NamedMetadata<'m> {
    /// Its name without the `!`.
    pub fn name(&self) -> Text<'m> {
        self.name.into()
    }

    /// The entries of its list.
    ///
    /// # Errors
    /// If the list is malformed.
    pub fn operands(&self) -> Result<Vec<Metadata<'m>>> {
        Metadata::list(self.module, self.braces())
    }

    pub(crate) fn is_debug_info(&self) -> bool {
        self.name.starts_with(b"llvm.dbg.")
    }

    pub(crate) fn braces(&self) -> Span {
        braces(self.module, self.definition.value)
    }
}
