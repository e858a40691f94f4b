//! What functions, variables and aliases have in common.

use super::attribute::Attribute;
use super::entity::Comdat;
use super::function::Function;
use super::mention::Sigil;
use super::metadata::Attachment;
use super::text::Text;
use super::variable::{Alias, Variable};
use crate::base::diagnostic::Result;
use crate::base::span::Span;
use crate::llvm::Linkage;
use crate::syntax::lex::token::Kind;
use crate::syntax::parse::ast::{self, SymbolKind};
use crate::syntax::parse::part::{Part, Role};
use crate::syntax::text::Key;
use crate::syntax::{Module, SymbolId};
use std::hash::{Hash, Hasher};

/// A function, a variable, an alias or an ifunc: anything that `@name` can mean.
///
/// [`Function`], [`Variable`] and [`Alias`] dereference to it.
#[derive(Clone, Copy)]
pub struct Symbol<'m> {
    pub(super) module: &'m Module<'m>,
    pub(crate) id: SymbolId,
}

view!(Symbol, |this| this.module, this.entry().span);

impl<'m> Symbol<'m> {
    #[inline]
    pub(crate) fn new(module: &'m Module<'m>, id: SymbolId) -> Self {
        Self { module, id }
    }

    #[inline]
    pub(in crate::syntax) fn entry(&self) -> &'m ast::Symbol {
        &self.module.symbols[self.id]
    }

    /// Its place among the module's symbols, counted from 0.
    pub fn index(&self) -> usize {
        self.id
    }

    /// Its name, unescaped and without the `@`. It is empty for one like `@0`.
    #[inline]
    pub fn name(&self) -> Text<'m> {
        self.module.name(self.entry().name).unwrap_or_default().into()
    }

    /// Where its definition has its `@name`.
    #[inline]
    pub(crate) fn name_span(&self) -> Span {
        self.entry().name
    }

    /// The part of its text that can name other things.
    pub(crate) fn after_name(&self) -> Span {
        Span::new(self.name_span().end(), self.span().end())
    }

    /// The number of a symbol that has no name.
    pub fn number(&self) -> Option<u64> {
        match Key::of(self.module.text(self.entry().name)) {
            Key::Numbered(number) => Some(number),
            Key::Named(name) if name.is_empty() => self.module.implied_number(self.id),
            Key::Named(_) => None,
        }
    }

    /// How IR refers to it: `@name`, `@"a name"` or `@0`.
    pub fn reference(&self) -> Text<'m> {
        match self.number() {
            Some(number) => format!("@{number}").into_bytes().into(),
            None => self.module.text(self.entry().name).into(),
        }
    }

    /// Its linkage.
    pub fn linkage(&self) -> Linkage {
        self.entry().linkage
    }

    /// Whether it has a body or an initializer, or is an alias.
    pub fn is_definition(&self) -> bool {
        self.entry().is_definition()
    }

    /// The function that it is.
    pub fn as_function(&self) -> Option<Function<'m>> {
        self.entry().is_function().then_some(Function(*self))
    }

    /// The variable that it is.
    pub fn as_variable(&self) -> Option<Variable<'m>> {
        matches!(self.entry().kind, SymbolKind::Variable { .. }).then_some(Variable(*self))
    }

    /// The alias or ifunc that it is.
    pub fn as_alias(&self) -> Option<Alias<'m>> {
        matches!(self.entry().kind, SymbolKind::Alias { .. }).then_some(Alias(*self))
    }

    /// Every word around its name and type, in order: linkage, visibility, `addrspace(3)`,
    /// `constant`, `section "s"`, `align 4` and so on. A function's include the attributes that are
    /// written in place, and each `#N`.
    ///
    /// # Errors
    /// If they are malformed. The same holds for the methods that pick one of them.
    pub fn qualifiers(&self) -> Result<Vec<Attribute<'m>>> {
        let parts = self.parts()?;
        let words = parts.iter().filter(|part| part.role == Role::Attribute);
        Ok(words.map(|part| Attribute::of_part(self.module, part)).collect())
    }

    /// The last qualifier with this keyword, such as `section` or `hidden`.
    pub fn qualifier(&self, keyword: &str) -> Result<Option<Attribute<'m>>> {
        let has_keyword = |word: &Attribute<'_>| !word.is_string() && word.key() == keyword;
        Ok(self.qualifiers()?.into_iter().rfind(has_keyword))
    }

    /// The address space that it lies in. An alias's is that of its target, which is not looked at.
    pub fn address_space(&self) -> Result<u32> {
        match self.qualifier("addrspace")?.and_then(|space| space.written_value()) {
            Some(parens) => self.module.address_space(parens),
            None if self.entry().is_function() => Ok(self.module.lettered_space(b'P')),
            None => Ok(0),
        }
    }

    /// The comdat that it is in, if the module defines it.
    pub fn comdat(&self) -> Result<Option<Comdat<'m>>> {
        let Some(clause) = self.qualifier("comdat")? else { return Ok(None) };
        let name = match clause.written_value() {
            Some(value) => self.module.mentions_in(value.range(), Sigil::Comdat).next(),
            None => None,
        };
        let name = name.map_or(self.entry().name, |name| name.span());
        Ok(Comdat::find(self.module, &Key::of(self.module.text(name))))
    }

    /// Its metadata attachments.
    pub fn attachments(&self) -> Result<Vec<Attachment<'m>>> {
        Ok(Attachment::among(self.module, &self.parts()?))
    }

    /// The word of its linkage if one is written, and the token before which one would stand.
    pub(crate) fn written_linkage(&self) -> Result<(Option<Span>, usize)> {
        let head = self.before_type();
        let parts = self.module.qualifiers(head)?;
        let mut words =
            parts.iter().filter(|part| part.role == Role::Attribute).map(|part| part.span);
        let place = words.clone().next().map_or(head.end(), Span::start);
        Ok((words.find(|&word| Kind::of_word(self.module.text(word)) == Kind::Linkage), place))
    }

    /// The end of the token after which one more attachment can be written.
    pub(crate) fn attachments_end(&self) -> Result<usize> {
        let (entry, head) = (self.entry(), self.before_type());
        let is_declared = entry.is_function() && !entry.is_definition();
        let place = if is_declared { head } else { entry.tail() };
        let mut parts = self.module.qualifiers(place)?;
        // A declaration's come first, and a variable's before its attributes.
        let is_attribute =
            |part: &Part| matches!(self.module.source[part.span.start()], b'#' | b'"');
        parts.retain(|part| {
            part.role == Role::Attachment
                || !is_declared && (entry.is_function() || !is_attribute(part))
        });
        Ok(parts.last().map_or(place.start(), |last| last.span.end()))
    }

    /// The parts before its type, and those after its parameters or its value.
    pub(super) fn parts(&self) -> Result<Vec<Part>> {
        let mut parts = self.module.qualifiers(self.before_type())?;
        parts.extend(self.module.qualifiers(self.entry().tail())?);
        Ok(parts)
    }

    pub(crate) fn before_type(&self) -> Span {
        let entry = self.entry();
        let ty = match entry.kind {
            SymbolKind::Function { .. } => {
                return Span::new(entry.head().start(), Function(*self).return_type_start());
            }
            SymbolKind::Variable { ty, .. } | SymbolKind::Alias { target: ty } => ty,
        };
        let mut tokens = self.module.tokens(Span::new(entry.span.start(), ty.start()));
        let first = tokens.find(|token| token.kind != Kind::GlobalDefinition);
        Span::new(first.map_or(ty, |first| first.span).start(), ty.start())
    }

    /// The text of each inline assembly in its body, also in instructions that cannot be read.
    pub(crate) fn assembly(&self) -> Vec<(Span, Text<'m>)> {
        let module = self.module;
        let may_have = |body: &Span| memchr::memmem::find(module.text(*body), b"asm").is_some();
        let body = self.entry().body().filter(may_have);
        let mut tokens = body.into_iter().flat_map(|body| module.lenient_tokens(body.inside()));
        let strings = std::iter::from_fn(|| {
            tokens.find(|token| module.text(token.span) == b"asm")?;
            tokens.find(|token| token.kind == Kind::String)
        });
        strings.map(|token| (token.span, module.string(token.span).into())).collect()
    }
}

impl PartialEq for Symbol<'_> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.entry(), other.entry())
    }
}

impl Eq for Symbol<'_> {}

impl Hash for Symbol<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.id.hash(state);
    }
}
