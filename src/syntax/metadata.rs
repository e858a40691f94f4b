//! Reads metadata tuples.

use super::ast::{Node, NodeForm, Operand, Shape, ValueForm};
use super::module::Module;
use super::scan::{Scanner, node_header};
use super::text;
use super::token::Kind;
use crate::base::diagnostic::Result;
use crate::base::span::Span;
use std::borrow::Cow;

/// A `!{...}`, wherever it is written.
pub(crate) struct Tuple {
    pub braces: Span,
    pub operands: Vec<Operand>,
}

/// `!N = ...`
#[derive(Clone, Copy)]
pub(crate) struct NodeDefinition {
    pub span: Span,
    /// The braces of a tuple, or the parentheses of a specialized node.
    pub group: Span,
}

impl<'s> Module<'s> {
    /// The number of a node that is written `!N`.
    #[inline]
    pub(crate) fn node_id(&self, node: Node) -> Result<u32> {
        text::id(self.source, self.without_metadata_word(node.span))
    }

    #[inline]
    fn without_metadata_word(&self, span: Span) -> Span {
        match self.source[span.start()] {
            b'!' => span,
            _ => Span::new(
                text::skip_trivia(self.source, span.start() + "metadata".len()),
                span.end(),
            ),
        }
    }

    pub(crate) fn has_node(&self, id: u32) -> bool {
        self.nodes.start(id).is_some()
    }

    #[inline]
    pub(crate) fn node_definition(&self, id: u32) -> Option<NodeDefinition> {
        let start = self.nodes.start(id)?;
        let group = match node_header(&self.source[start..]) {
            Some((_, opener)) => Span::new(
                start + opener,
                Scanner::new().group_end(self.source, start + opener).ok()?,
            ),
            None => {
                let mut tokens = self.tokens(Span::new(start, self.source.len()));
                let group =
                    tokens.find(|token| matches!(token.kind, Kind::Tuple | Kind::Parens))?;
                if group.kind == Kind::Tuple { self.braces(group.span) } else { group.span }
            }
        };
        Some(NodeDefinition { span: Span::new(start, group.end()), group })
    }

    /// The braces of a `!{...}` token.
    pub(crate) fn braces(&self, tuple: Span) -> Span {
        Span::new(text::skip_trivia(self.source, tuple.start() + 1), tuple.end())
    }

    /// The braces of the tuple that `node` is or names; `None` for `!DI...(...)`.
    #[inline]
    pub(crate) fn tuple_braces(&self, node: Node) -> Result<Option<Span>> {
        let written = self.without_metadata_word(node.span);
        let group = match node.form {
            NodeForm::Specialized => return Ok(None),
            NodeForm::Tuple => self.braces(written),
            NodeForm::Numbered => {
                self.node_definition(self.node_id(node)?)
                    .ok_or_else(|| self.undefined(written))?
                    .group
            }
        };
        Ok((self.source[group.start()] == b'{').then_some(group))
    }

    #[inline]
    pub(crate) fn tuple(&self, node: Node) -> Result<Option<Tuple>> {
        let Some(braces) = self.tuple_braces(node)? else { return Ok(None) };
        Ok(Some(Tuple { braces, operands: self.operands(braces.inside())? }))
    }

    /// The operands of the tuple that `operand` is; `None` if it is anything else.
    pub(crate) fn list(&self, operand: &Operand) -> Result<Option<Vec<Operand>>> {
        let Operand::Node(node) = *operand else { return Ok(None) };
        Ok(self.tuple(node)?.map(|tuple| tuple.operands))
    }

    /// The `@name` that a node starts with, written plainly or in a `bitcast`.
    pub(crate) fn leading_name(&self, operands: &[Operand]) -> Result<Option<Span>> {
        let Some(&Operand::Value { value, .. }) = operands.first() else { return Ok(None) };
        self.global_within(value, &["bitcast"])
    }

    pub(crate) fn string_operand(&self, operand: &Operand) -> Option<Cow<'s, [u8]>> {
        let Operand::String(span) = *operand else { return None };
        Some(self.string(span))
    }

    /// An integer constant, zero-extended from its type's width. Bits past 64 are dropped.
    pub(crate) fn unsigned_operand(&self, operand: &Operand) -> Option<u64> {
        let (value, unused_bits) = self.integer_operand(operand)?;
        Some(value << unused_bits >> unused_bits)
    }

    /// An integer constant, sign-extended from its type's width.
    pub(crate) fn signed_operand(&self, operand: &Operand) -> Option<i64> {
        let (value, unused_bits) = self.integer_operand(operand)?;
        Some((value << unused_bits) as i64 >> unused_bits)
    }

    fn integer_operand(&self, operand: &Operand) -> Option<(u64, u32)> {
        let Operand::Value { ty, value } = *operand else { return None };
        let ty = self.resolve_type(ty).ok().filter(|ty| ty.shape == Shape::Integer)?;
        let number = match (value.form, self.text(value.span)) {
            (ValueForm::Integer, digits) => text::integer(digits) as u64,
            (ValueForm::Keyword, b"true") => 1,
            (ValueForm::Keyword, b"false" | b"zeroinitializer") => 0,
            _ => return None,
        };
        Some((number, 64_u32.saturating_sub(self.integer_width(ty).ok()?)))
    }
}
