//! Attributes and metadata attachments of functions and parameters.

use super::ast::{Attribute, Node, Parameter, Symbol, SymbolKind};
use super::module::Module;
use super::text::{self, Key};
use super::token::Kind;
use crate::base::diagnostic::Result;
use crate::base::escape;
use crate::base::span::Span;
use std::borrow::Cow;

pub(crate) struct Attributes<'m, 's> {
    module: &'m Module<'s>,
    list: Vec<Attribute>,
}

/// An attribute that was found, and its value if it has one.
#[derive(Clone, Copy)]
pub(crate) struct Found {
    pub span: Span,
    pub value: Option<Span>,
}

impl<'s> Module<'s> {
    fn attribute_list(&self, span: Span) -> Result<Vec<Attribute>> {
        if text::skip_trivia(self.source, span.start()) >= span.end() {
            return Ok(Vec::new());
        }
        self.parse_attributes(span)
    }

    pub fn parameter_attributes(&self, parameter: &Parameter) -> Result<Attributes<'_, 's>> {
        let list = parameter.attributes.map_or(Ok(Vec::new()), |span| self.attribute_list(span))?;
        Ok(Attributes { module: self, list })
    }

    /// With the function's `#N` groups spelt out. An undefined group is valid, and empty.
    pub fn function_attributes(&self, function: &Symbol) -> Result<Attributes<'_, 's>> {
        let mut list = match function.kind {
            SymbolKind::Function { parameters, body } => {
                self.attribute_list(parameters.until(body))?
            }
            _ => Vec::new(),
        };
        for index in 0..list.len() {
            let Attribute::Group(id) = list[index] else { continue };
            let Some((group, _, definitions)) =
                self.attribute_groups.get_full(&Key::of(self.text(id)))
            else {
                continue;
            };
            let parsed = self.parsed_groups[group].get_or_init(|| {
                let lists = definitions
                    .iter()
                    .map(|definition| self.attribute_list(definition.value.inside()));
                Ok(lists.collect::<Result<Vec<_>>>()?.concat())
            });
            list.extend_from_slice(parsed.as_ref().map_err(Clone::clone)?);
        }
        Ok(Attributes { module: self, list })
    }
}

/// Where a key is repeated, the last one counts, as in LLVM.
impl<'s> Attributes<'_, 's> {
    pub fn word(&self, name: &str) -> Option<Found> {
        self.list.iter().rev().find_map(|attribute| match *attribute {
            Attribute::Word { key, value } if self.module.text(key) == name.as_bytes() => {
                Some(Found { span: attribute.span(), value })
            }
            _ => None,
        })
    }

    pub fn has(&self, name: &str) -> bool {
        self.word(name).is_some()
    }

    /// The `N` of `name N`, `name=N` or `name(N)`.
    pub fn number(&self, name: &str) -> Option<u64> {
        let mut token = self.module.tokens(self.word(name)?.value?).next()?;
        if token.kind == Kind::Parens {
            token = self.module.tokens(token.span.inside()).next()?;
        }
        text::unsigned(self.module.text(token.span))
    }

    pub fn pair(&self, name: &str) -> Option<Found> {
        self.list.iter().rev().find_map(|attribute| match *attribute {
            Attribute::Pair { key, value } if self.is_spelt(key, name) => {
                Some(Found { span: attribute.span(), value })
            }
            _ => None,
        })
    }

    /// An escape only ever makes the spelling longer.
    fn is_spelt(&self, key: Span, name: &str) -> bool {
        let written = self.module.text(key.inside());
        written.len() >= name.len()
            && (written.first() == name.as_bytes().first() || written.starts_with(b"\\"))
            && *escape::unescape(written) == *name.as_bytes()
    }

    pub fn string(&self, name: &str) -> Option<Cow<'s, [u8]>> {
        Some(self.pair(name)?.value.map(|value| self.module.string(value)).unwrap_or_default())
    }

    /// Each attachment's name, without the `!`, and its node.
    pub fn attachments(&self) -> impl Iterator<Item = (Cow<'s, [u8]>, Node)> {
        self.list.iter().filter_map(|attribute| match *attribute {
            Attribute::Attachment { key, node } => {
                Some((escape::unescape(&self.module.text(key)[1..]), node))
            }
            _ => None,
        })
    }
}
