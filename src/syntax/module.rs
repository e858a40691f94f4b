//! A parsed module: its top-level entities, and how to find them by name.

use super::ast::{Attribute, Definition, Symbol};
use super::errors;
use super::nodes::NodeIndex;
use super::symbol_table::SymbolTable;
use super::text::{self, Key};
use super::top_level::{self, Shortcuts};
use crate::Map;
use crate::base::diagnostic::Result;
use crate::base::lines::BYTE_ORDER_MARK;
use crate::base::span::Span;
use std::borrow::Cow;
use std::sync::OnceLock;

/// An index into [`Module::symbols`].
pub(crate) type SymbolId = usize;

#[derive(Default)]
pub(crate) struct Module<'s> {
    pub source: &'s [u8],
    pub triple: Option<Span>,
    pub datalayout: Option<Span>,
    /// `target`, `source_filename`, `module asm` and `deplibs`.
    pub directives: Vec<Span>,
    pub symbols: Vec<Symbol>,
    pub types: Map<Key<'s>, Definition>,
    pub comdats: Map<Key<'s>, Span>,
    /// Groups and named metadata may be defined several times; the lists concatenate.
    pub attribute_groups: Map<Key<'s>, Vec<Definition>>,
    pub named_metadata: Map<Cow<'s, [u8]>, Vec<Definition>>,
    /// Whether a comment may start `; llgraft:` and not be a marker.
    pub saw_pragma: bool,
    pub(super) nodes: NodeIndex,
    table: SymbolTable,
    /// Each attribute group once it has been parsed. Most functions of a module share a few.
    pub(super) parsed_groups: Vec<OnceLock<Result<Vec<Attribute>>>>,
}

impl<'s> Module<'s> {
    pub fn parse(source: &'s [u8]) -> Result<Self> {
        Self::parse_with(source, Shortcuts::for_size(source.len()))
    }

    pub(super) fn parse_with(source: &'s [u8], shortcuts: Shortcuts) -> Result<Self> {
        errors::check_file(source)?;
        let mut module = top_level::parse(source, Self::empty(source).whole().start(), shortcuts)?;

        module.parsed_groups.resize_with(module.attribute_groups.len(), OnceLock::new);
        module.table = SymbolTable::new(source, &module.symbols)?;
        Ok(module)
    }

    pub(super) fn empty(source: &'s [u8]) -> Self {
        Self { source, ..Self::default() }
    }

    /// Joins two parts of one file, before either has its symbol table or its nodes.
    pub(super) fn followed_by(mut self, later: Self) -> Self {
        self.triple = later.triple.or(self.triple);
        self.datalayout = later.datalayout.or(self.datalayout);
        self.directives.extend(later.directives);
        self.symbols.extend(later.symbols);
        self.types.extend(later.types);
        self.comdats.extend(later.comdats);
        later
            .attribute_groups
            .into_iter()
            .for_each(|(id, more)| self.attribute_groups.entry(id).or_default().extend(more));
        later
            .named_metadata
            .into_iter()
            .for_each(|(name, more)| self.named_metadata.entry(name).or_default().extend(more));
        self.saw_pragma |= later.saw_pragma;

        self
    }

    /// All of the source but a byte order mark.
    pub fn whole(&self) -> Span {
        let marked = self.source.starts_with(BYTE_ORDER_MARK);
        Span::new(if marked { BYTE_ORDER_MARK.len() } else { 0 }, self.source.len())
    }

    #[inline]
    pub fn text(&self, span: Span) -> &'s [u8] {
        &self.source[span]
    }

    /// The value of a string token.
    pub fn string(&self, token: Span) -> Cow<'s, [u8]> {
        text::string(self.text(token))
    }

    /// The name that an `@` or `%` token spells, unless it is a number.
    #[inline]
    pub fn name(&self, token: Span) -> Option<Cow<'s, [u8]>> {
        Key::of(self.text(token)).into_name()
    }

    /// The symbol that an `@` token refers to.
    #[inline]
    pub fn resolve(&self, token: Span) -> Option<SymbolId> {
        self.table.find(self.source, &self.symbols, &Key::of(self.text(token)))
    }

    #[inline]
    pub fn symbol_named(&self, name: &[u8]) -> Option<SymbolId> {
        self.table.find(self.source, &self.symbols, &Key::Named(name.into()))
    }

    /// The unnamed symbols and their numbers, written or not, in file order.
    pub fn numbered_symbols(&self) -> Vec<(u64, SymbolId)> {
        self.table.numbered.iter().map(|(&number, &id)| (number, id)).collect()
    }

    /// Pairs of variables with one name, the earlier first. Lookups find the earlier.
    pub fn redefined_variables(&self) -> &[(SymbolId, SymbolId)] {
        &self.table.redefined_variables
    }
}
