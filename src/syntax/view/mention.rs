//! Finds every place that names a symbol, a node, a type, a group or a comdat, without parsing.

use super::entity::{Comdat, NamedType};
use super::metadata::Node;
use super::symbol::Symbol;
use super::text::Text;
use crate::base::span::Span;
use crate::syntax::lex::token::Kind;
use crate::syntax::text::{self, Key, is_name_byte};
use crate::syntax::{Module, locals_starting, mentions};
use std::ops::Range;

/// What kind of name to look for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Sigil {
    /// `@name`
    Symbol,
    /// `%name`, which is a type or a local.
    Percent,
    /// `!7`
    Node,
    /// `#0`
    Group,
    /// `$name`
    Comdat,
}

/// One place where a name is written, outside strings and comments.
#[derive(Clone, Copy)]
pub struct Mention<'m> {
    module: &'m Module<'m>,
    span: Span,
    kind: Kind,
}

view!(Mention, |this| this.module, this.span);

impl Module<'_> {
    /// Every name of one kind in the module, in order, those of definitions included.
    ///
    /// This is a scan, not a parse: it is fast, and sees into instructions that llgraft does not know.
    pub fn mentions(&self, sigil: Sigil) -> impl Iterator<Item = Mention<'_>> {
        self.mentions_in(self.whole().range(), sigil)
    }

    /// As [`mentions`](Self::mentions), within the range of a view.
    pub fn mentions_in(
        &self,
        range: Range<usize>,
        sigil: Sigil,
    ) -> impl Iterator<Item = Mention<'_>> + use<'_> {
        let (byte, used, defined) = match sigil {
            Sigil::Symbol => (b'@', Kind::Global, Kind::GlobalDefinition),
            Sigil::Percent => (b'%', Kind::Local, Kind::LocalDefinition),
            Sigil::Node => (b'!', Kind::NodeId, Kind::NodeDefinition),
            Sigil::Group => (b'#', Kind::AttributeId, Kind::AttributeId),
            Sigil::Comdat => (b'$', Kind::Comdat, Kind::ComdatDefinition),
        };
        let module: &Module<'_> = self;
        let end = range.end.min(self.source.len());
        let tokens = mentions(module.source, Span::new(range.start.min(end), end), byte);
        let found = tokens.map(move |token| Mention { module, span: token.span, kind: token.kind });
        found.filter(move |name| {
            (name.kind == used || name.kind == defined) && (byte != b'$' || name.is_whole_comdat())
        })
    }
}

impl<'m> Mention<'m> {
    /// The name, unescaped and without its sigil. A number is given as its digits.
    pub fn name(&self) -> Text<'m> {
        match self.id() {
            Some(id) => id.to_string().into_bytes().into(),
            None => self.key().into_text(),
        }
    }

    /// The number of a node or a group.
    pub fn id(&self) -> Option<u32> {
        let has_id = matches!(self.kind, Kind::NodeId | Kind::NodeDefinition | Kind::AttributeId);
        has_id.then(|| text::id(self.module.source, self.span).ok()).flatten()
    }

    /// Whether this is where the name is defined or declared.
    pub fn is_definition(&self) -> bool {
        let after = text::skip_trivia(self.module.source, self.span.end());
        self.module.source.get(after) == Some(&b'=')
            || self.symbol().is_some_and(|symbol| symbol.entry().name == self.span)
    }

    /// Whether it is a symbol that parentheses follow: a callee, or a function's own name.
    pub fn is_callee(&self) -> bool {
        let after = text::skip_trivia(self.module.source, self.span.end());
        self.kind == Kind::Global && self.module.source.get(after) == Some(&b'(')
    }

    /// The symbol that `@name` means.
    pub fn symbol(&self) -> Option<Symbol<'m>> {
        let name = self.starts_with(b'@')?;
        Some(Symbol::new(self.module, self.module.resolve(name)?))
    }

    /// The node that `!7` means.
    pub fn node(&self) -> Option<Node<'m>> {
        self.starts_with(b'!').and(self.module.node(self.id()?))
    }

    /// The comdat that `$name` means.
    pub fn comdat(&self) -> Option<Comdat<'m>> {
        self.starts_with(b'$').and(Comdat::find(self.module, &self.key()))
    }

    /// The type that has the name of `%name`. In a body, a local of the same name may be meant.
    pub fn named_type(&self) -> Option<NamedType<'m>> {
        self.starts_with(b'%')?;
        NamedType::find(self.module, &self.key())
    }

    /// The function, variable or alias in whose text it stands; `None` in metadata and the like.
    pub fn enclosing_symbol(&self) -> Option<Symbol<'m>> {
        self.module.symbol_at(self.span.start())
    }

    /// Whether `module`, which may be another, defines this name at its top level.
    pub(crate) fn is_defined_in(&self, module: &Module<'m>, sigil: Sigil) -> bool {
        match sigil {
            Sigil::Symbol => module.find_symbol(&self.key()).is_some(),
            Sigil::Percent => module.types.contains_key(&self.key()),
            Sigil::Node => self.id().is_some_and(|id| module.has_node(id)),
            Sigil::Group => module.attribute_groups.contains_key(&self.key()),
            Sigil::Comdat => module.comdats.contains_key(&self.key()),
        }
    }

    pub(crate) fn key(&self) -> Key<'m> {
        Key::of(self.module.text(self.span))
    }

    fn starts_with(&self, sigil: u8) -> Option<Span> {
        (self.module.source[self.span.start()] == sigil).then_some(self.span)
    }

    /// `$` may also stand within another name, or start a label.
    fn is_whole_comdat(&self) -> bool {
        let source = self.module.source;
        let before = &source[..self.span.start()];
        let joins = before.last().is_some_and(|&byte| is_name_byte(byte) || b"@%!".contains(&byte));
        let is_in_name = joins && !before.ends_with(b"comdat") && !before.ends_with(b" any");
        !is_in_name && source.get(self.span.end()) != Some(&b':')
    }
}

impl Module<'_> {
    /// Each `%name` in `span` that a type has, and that type. In a body, a local may be meant.
    pub(crate) fn type_mentions(&self, span: Span) -> impl Iterator<Item = (Span, NamedType<'_>)> {
        let span = if self.types.is_empty() { Span::default() } else { span };
        let has_numbered = self.has_numbered_types();
        locals_starting(self.source, span, move |first| has_numbered || !first.is_ascii_digit())
            .filter_map(|name| Some((name, NamedType::find(self, &Key::of(self.text(name)))?)))
    }

    /// The function, variable or alias whose text holds the byte at `offset`.
    pub fn symbol_at(&self, offset: usize) -> Option<Symbol<'_>> {
        let id = self.symbols.partition_point(|symbol| symbol.span.end() <= offset);
        self.symbols.get(id)?.span.contains(offset).then(|| Symbol::new(self, id))
    }
}
