//! How an attribute's argument, an aggregate and a field's value are written.

use super::attribute::Attribute;
use super::metadata::{Attachment, Metadata, NodeField};
use super::text::Text;
use super::types::Type;
use super::value::Value;
use crate::base::span::Span;
use crate::syntax::lex::token::Kind;
use crate::syntax::parse::ast::ValueForm as Written;
use crate::syntax::{Module, text};

/// What follows an attribute's key.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Argument {
    Nothing,
    /// `align 4`
    Number,
    /// `align=4`
    Assigned,
    /// `section "s"`, or `"key"="value"`
    String,
    Parentheses,
    /// `comdat $c`
    Comdat,
}

/// One token within parentheses.
#[derive(Clone)]
pub(crate) enum Term<'m> {
    Word(&'m str),
    /// Modulo 2^128.
    Number(i128),
    String(Text<'m>),
    Type(Type<'m>),
    Comma,
    Colon,
    Bar,
    Parentheses(Span),
    Comdat(Span),
    Other,
}

impl Module<'_> {
    /// The tokens within `parens`.
    pub(crate) fn terms(&self, parens: Span) -> Vec<Term<'_>> {
        let term = |kind, span| match kind {
            Kind::Integer => Term::Number(text::integer(self.text(span))),
            Kind::String => Term::String(self.string(span).into()),
            Kind::IntegerType | Kind::Local => {
                self.parse_type(span).map_or(Term::Other, |ty| Term::Type(Type::written(self, ty)))
            }
            Kind::Comma => Term::Comma,
            Kind::Colon => Term::Colon,
            Kind::Bar => Term::Bar,
            Kind::Parens => Term::Parentheses(span),
            Kind::Comdat => Term::Comdat(span),
            _ if self.source[span.start()].is_ascii_alphabetic() => Term::Word(self.word(span)),
            _ => Term::Other,
        };
        let mut lexer = crate::syntax::lex::lexer::Lexer::new(self.source, parens.inside());
        let mut terms = Vec::from_iter(lexer.by_ref().map(|token| term(token.kind, token.span)));
        terms.extend(lexer.error.map(|_| Term::Other));
        terms
    }
}

impl<'m> Attribute<'m> {
    /// Its keyword, or `#N`. It is empty for a string.
    #[inline]
    pub(crate) fn word(&self) -> &'m str {
        if self.is_string() { "" } else { self.module().word(self.key) }
    }

    #[inline]
    pub(crate) fn argument(&self) -> Argument {
        let (source, Some(value)) = (self.module().source, self.written_value()) else {
            return Argument::Nothing;
        };
        match source[value.start()] {
            b'(' => Argument::Parentheses,
            b'"' => Argument::String,
            b'$' => Argument::Comdat,
            _ if source[text::skip_trivia(source, self.key.end())] == b'=' => Argument::Assigned,
            _ => Argument::Number,
        }
    }

    /// What its parentheses hold; nothing if it has none.
    pub(crate) fn terms(&self) -> Vec<Term<'m>> {
        let parens = self.written_value().filter(|_| self.argument() == Argument::Parentheses);
        parens.map_or(Vec::new(), |parens| self.module().terms(parens))
    }
}

/// The brackets of an aggregate constant.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Enclosure {
    Array,
    Vector,
    Struct,
    PackedStruct,
}

impl Value<'_> {
    pub(crate) fn enclosure(&self) -> Enclosure {
        let (source, start) = (self.module.source, self.span().start());
        let is_packed = || {
            let mut inside = self.module.tokens(self.span().inside());
            inside.next().is_some_and(|first| first.kind == Kind::Braces) && inside.next().is_none()
        };
        match source[start] {
            b'[' => Enclosure::Array,
            b'{' => Enclosure::Struct,
            _ if is_packed() => Enclosure::PackedStruct,
            _ => Enclosure::Vector,
        }
    }

    /// Whether it is an integer in digits, which any integer type takes.
    #[inline]
    pub(crate) fn is_digits(&self) -> bool {
        self.value.form == Written::Integer
    }

    /// Whether it is written `@name`.
    #[inline]
    pub(crate) fn is_symbol(&self) -> bool {
        self.value.form == Written::Global
    }
}

/// A field's value or a tuple's operand, told apart without following or unescaping anything.
#[derive(Clone, Copy)]
pub(crate) enum FieldValue<'m> {
    Null,
    Boolean,
    Digits(&'m [u8]),
    /// `"text"`, and whether it is empty.
    String(bool),
    /// `!"text"`
    MetadataString,
    /// `!7`
    Reference(u32),
    /// `!{...}` or `!DI...(...)`
    Inline,
    /// `{...}`
    List,
    Typed(Value<'m>),
    /// One word, or several that `|` joins.
    Words,
    Other,
}

impl<'m> Metadata<'m> {
    #[inline]
    pub(crate) fn shape(&self) -> FieldValue<'m> {
        let (module, span) = (self.module(), self.value.span());
        match (self.value.value.form, module.text(span)) {
            (Written::Node, [b'{', ..]) => FieldValue::List,
            (Written::Node, [.., b'}' | b')']) => FieldValue::Inline,
            (Written::Node, _) => {
                text::id(module.source, span).map_or(FieldValue::Other, FieldValue::Reference)
            }
            (Written::MetadataString, [b'"', rest @ ..]) => FieldValue::String(rest.len() == 1),
            (Written::MetadataString, _) => FieldValue::MetadataString,
            (Written::Wrapped, _) => self.value().map_or(FieldValue::Other, FieldValue::Typed),
            _ if self.value.ty.is_some() => FieldValue::Typed(self.value),
            (Written::Integer, digits) => FieldValue::Digits(digits),
            (Written::Keyword, b"null") => FieldValue::Null,
            (Written::Keyword, b"true" | b"false") => FieldValue::Boolean,
            (Written::Other, _) => FieldValue::Words,
            _ => FieldValue::Other,
        }
    }

    /// Whether the word `metadata` stands before it, as up to LLVM 3.5.
    #[inline]
    pub(crate) fn has_old_spelling(&self) -> bool {
        let is_within = self.value.ty.is_some_and(|ty| ty.span.start() == self.span().start());
        is_within && matches!(self.value.value.form, Written::Node | Written::MetadataString)
    }

    /// Each of its [words](FieldValue::Words). A number among them is given as its digits.
    pub(crate) fn words(&self) -> impl Iterator<Item = &'m [u8]> + use<'m> {
        let module = self.module();
        let words = module.tokens(self.span()).filter(|token| token.kind != Kind::Bar);
        words.map(move |token| module.text(token.span))
    }
}

impl<'m> NodeField<'m> {
    #[inline]
    pub(crate) fn name_bytes(&self) -> &'m [u8] {
        self.module().text(self.part.key)
    }
}

impl<'m> Attachment<'m> {
    /// Its name as it is written, without the `!`.
    #[inline]
    pub(crate) fn written_name(&self) -> &'m [u8] {
        &self.module.text(self.part.key)[1..]
    }

    #[inline]
    pub(crate) fn metadata(&self) -> Metadata<'m> {
        Metadata::of_part(self.module, &self.part)
    }
}
