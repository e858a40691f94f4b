//! A parsed module: its top-level entities, and how to find them by name.

use super::lex::lexer::Lexer;
use super::lex::token::Token;
use super::parse::ast::{Definition, Symbol};
use super::parse::nodes::NodeIndex;
use super::parse::not_a_module;
use super::parse::part::Part;
use super::parse::symbol_table::SymbolTable;
use super::parse::top_level::{self, Shortcuts};
use super::text::{self, Key};
use super::view::local_mentions::BlockReference;
use crate::base::diagnostic::{Diagnostic, Result, located};
use crate::base::lines::{BYTE_ORDER_MARK, Line, LineIndex};
use crate::base::span::Span;
use crate::{Map, Set};
use std::borrow::Cow;
use std::sync::{Mutex, OnceLock, PoisonError};

/// An index into [`Module::symbols`].
pub(crate) type SymbolId = usize;

/// A module of LLVM IR text. It borrows its source, and can be shared between threads.
///
/// Parsing reads the top level alone: names, and where each entity starts and ends. All else is read
/// when a view is asked for it, so a fault within a body shows only then.
#[derive(Default)]
pub struct Module<'s> {
    pub(crate) source: &'s [u8],
    pub(crate) triple: Option<Span>,
    pub(crate) datalayout: Option<Span>,
    /// `target`, `source_filename`, `module asm` and `deplibs`.
    pub(crate) directives: Vec<Span>,
    pub(crate) use_list_orders: Vec<Span>,
    pub(super) symbols: Vec<Symbol>,
    pub(crate) types: Map<Key<'s>, Definition>,
    pub(crate) comdats: Map<Key<'s>, Span>,
    /// Each type or comdat that is defined again, and the definition that it replaces.
    pub(crate) redefinitions: Vec<(Span, Span)>,
    /// Groups and named metadata may be defined several times; the lists concatenate.
    pub(crate) attribute_groups: Map<Key<'s>, Vec<Definition>>,
    pub(crate) named_metadata: Map<Cow<'s, [u8]>, Vec<Definition>>,
    /// Whether a comment may start `; llgraft:` and not be a marker.
    pub(crate) saw_pragma: bool,
    pub(super) nodes: NodeIndex,
    table: SymbolTable,
    /// Each attribute group once it has been parsed. Most functions of a module share a few.
    pub(super) parsed_groups: Vec<OnceLock<Result<Vec<Part>>>>,
    pub(super) block_references: OnceLock<Vec<BlockReference>>,
    /// What `ir/` has worked out, once it was asked.
    pub(crate) alias_ends: OnceLock<Map<SymbolId, SymbolId>>,
    pub(crate) comdat_siblings: OnceLock<Map<SymbolId, SymbolId>>,
    pub(crate) address_taken: OnceLock<Set<SymbolId>>,
    pub(crate) callers: OnceLock<Vec<Vec<SymbolId>>>,
    pub(super) has_opaque_pointers: OnceLock<bool>,
    pub(super) has_numbered_types: OnceLock<bool>,
    pub(super) has_untyped_loads: OnceLock<bool>,
    /// What a `LineIndex` has learnt so far, so that many errors cost one pass.
    lines: Mutex<Vec<Line>>,
}

impl<'s> Module<'s> {
    /// Reads `source`, which may be `str`, `String`, `[u8]` or `Vec<u8>`.
    ///
    /// # Errors
    /// If it is not LLVM IR text, or its top level is damaged.
    pub fn parse(source: &'s (impl AsRef<[u8]> + ?Sized)) -> Result<Self> {
        let source = source.as_ref();
        let parse = |_: &mut _| Self::parse_with(source, Shortcuts::for_size(source.len()));
        located(source, parse).map(|(module, _)| module)
    }

    /// Gives each label of `diagnostic` its line, column and excerpt, so that it can be shown
    /// without the source. The library's own diagnostics come located.
    #[must_use]
    pub fn locate(&self, mut diagnostic: Diagnostic) -> Diagnostic {
        self.with_lines(|lines| diagnostic.locate(lines));
        diagnostic
    }

    /// The line that holds the byte at `offset`, counted from 1.
    pub fn line_at(&self, offset: usize) -> usize {
        self.with_lines(|lines| lines.line(offset.min(self.source.len())).number)
    }

    fn with_lines<T>(&self, work: impl FnOnce(&mut LineIndex<'_>) -> T) -> T {
        let mut known = self.lines.lock().unwrap_or_else(PoisonError::into_inner);
        let mut lines = LineIndex::resume(self.source, std::mem::take(&mut known));
        let result = work(&mut lines);
        *known = lines.into_known();
        result
    }

    pub(super) fn parse_with(source: &'s [u8], shortcuts: Shortcuts) -> Result<Self> {
        not_a_module::check_file(source)?;
        Self::parse_text(source, shortcuts).map_err(|error| not_a_module::explain(source, error))
    }

    fn parse_text(source: &'s [u8], shortcuts: Shortcuts) -> Result<Self> {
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
        self.use_list_orders.extend(later.use_list_orders);
        self.symbols.extend(later.symbols);
        self.redefinitions.extend(later.redefinitions);
        later.types.into_iter().for_each(|(key, definition)| self.define_type(key, definition));
        later.comdats.into_iter().for_each(|(key, span)| self.define_comdat(key, span));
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

    pub(super) fn define_type(&mut self, key: Key<'s>, definition: Definition) {
        let earlier = self.types.insert(key, definition);
        self.redefinitions.extend(earlier.map(|earlier| (definition.span, earlier.span)));
    }

    pub(super) fn define_comdat(&mut self, key: Key<'s>, span: Span) {
        let earlier = self.comdats.insert(key, span);
        self.redefinitions.extend(earlier.map(|earlier| (span, earlier)));
    }

    /// All of the source but a byte order mark.
    pub(crate) fn whole(&self) -> Span {
        let marked = self.source.starts_with(BYTE_ORDER_MARK);
        Span::new(if marked { BYTE_ORDER_MARK.len() } else { 0 }, self.source.len())
    }

    #[inline]
    pub(crate) fn text(&self, span: Span) -> &'s [u8] {
        &self.source[span]
    }

    /// The tokens of text that has been parsed or seen to balance.
    #[inline]
    pub(super) fn tokens(&self, span: Span) -> impl Iterator<Item = Token> + use<'s> {
        Lexer::new(self.source, span)
    }

    /// As `tokens`, for text with bodies: it passes over the bytes of a label such as `for.end:`.
    pub(super) fn lenient_tokens(&self, span: Span) -> impl Iterator<Item = Token> {
        let mut lexer = Lexer::new(self.source, span);
        std::iter::from_fn(move || {
            loop {
                let start = lexer.skip_trivia();
                match (lexer.next(), lexer.error.take()) {
                    (None, Some(_)) => lexer.offset = start + 1,
                    (token, _) => return token,
                }
            }
        })
    }

    /// The text of a keyword or a number, which is ASCII.
    #[inline]
    pub(crate) fn word(&self, span: Span) -> &'s str {
        str::from_utf8(self.text(span)).unwrap_or_default()
    }

    /// The value of a string token.
    pub(crate) fn string(&self, token: Span) -> Cow<'s, [u8]> {
        text::string(self.text(token))
    }

    /// The name that an `@` or `%` token spells, unless it is a number.
    #[inline]
    pub(crate) fn name(&self, token: Span) -> Option<Cow<'s, [u8]>> {
        Key::of(self.text(token)).into_name()
    }

    /// The symbol that an `@` token refers to.
    #[inline]
    pub(crate) fn resolve(&self, token: Span) -> Option<SymbolId> {
        self.find_symbol(&Key::of(self.text(token)))
    }

    #[inline]
    pub(crate) fn resolve_defined(&self, name: Span) -> Result<SymbolId> {
        self.resolve(name).ok_or_else(|| self.undefined(name))
    }

    #[inline]
    pub(super) fn find_symbol(&self, key: &Key<'_>) -> Option<SymbolId> {
        self.table.find(self.source, &self.symbols, key)
    }

    #[inline]
    pub(crate) fn symbol_named(&self, name: &[u8]) -> Option<SymbolId> {
        self.table.find(self.source, &self.symbols, &Key::Named(name.into()))
    }

    /// The unnamed symbols and their numbers, written or not, in file order.
    pub(crate) fn numbered_symbols(&self) -> Vec<(u64, SymbolId)> {
        self.table.numbered.iter().map(|(&number, &id)| (number, id)).collect()
    }

    /// The number of a symbol that is written with neither name nor number.
    pub(super) fn implied_number(&self, id: SymbolId) -> Option<u64> {
        let index = self.table.numbered.binary_search_by(|_, other| other.cmp(&id)).ok()?;
        self.table.numbered.get_index(index).map(|(&number, _)| number)
    }

    /// Pairs of variables with one name, the earlier first. Lookups find the earlier.
    pub(crate) fn redefined_variables(&self) -> &[(SymbolId, SymbolId)] {
        &self.table.redefined_variables
    }
}

impl std::fmt::Debug for Module<'_> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mut fields = formatter.debug_struct("Module");
        fields.field("bytes", &self.source.len()).field("symbols", &self.symbols.len());
        fields.finish_non_exhaustive()
    }
}
