//! The module's entities, and the small ones' views.

use super::attribute::AttributeGroup;
use super::function::Function;
use super::metadata::{NamedMetadata, Node};
use super::symbol::Symbol;
use super::text::Text;
use super::types::Type;
use super::variable::{Alias, Variable};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::name::Quoted;
use crate::base::span::Span;
use crate::syntax::scan::mentions;
use crate::syntax::text::Key;
use crate::syntax::token::Kind;
use crate::syntax::{Module, SymbolId};

impl<'s> Module<'s> {
    /// The text that was parsed.
    pub fn source(&self) -> &'s [u8] {
        self.source
    }

    /// The string of `target triple`.
    pub fn triple(&self) -> Option<Text<'s>> {
        self.triple.map(|token| self.string(token).into())
    }

    /// The string of `target datalayout`.
    pub fn datalayout(&self) -> Option<Text<'s>> {
        self.datalayout.map(|token| self.string(token).into())
    }

    /// Each `target`, `source_filename`, `module asm`, `deplibs` and top-level `uselistorder`.
    pub fn directives(&self) -> impl Iterator<Item = Directive<'_>> {
        let spans = self.directives.iter().chain(&self.use_list_orders);
        spans.map(|&span| Directive { module: self, span })
    }

    /// The entries of its ThinLTO summary, such as `^0 = module: (...)`. Finding them scans the text.
    pub fn summary_entries(&self) -> impl Iterator<Item = Directive<'_>> {
        let names = mentions(self.source, self.whole(), b'^');
        names.filter(|name| name.kind == Kind::SummaryDefinition).filter_map(|name| {
            let mut tokens = self.tokens(Span::new(name.span.start(), self.source.len()));
            let value = tokens.find(|token| matches!(token.kind, Kind::Parens | Kind::Integer))?;
            Some(Directive { module: self, span: name.span.to(value.span) })
        })
    }

    /// Its functions, variables and aliases, in file order.
    pub fn symbols(&self) -> impl DoubleEndedIterator<Item = Symbol<'_>> + ExactSizeIterator {
        (0..self.symbols.len()).map(|id| Symbol::new(self, id))
    }

    /// The symbol with this name, which is given unescaped and without the `@`.
    pub fn symbol(&self, name: impl AsRef<[u8]>) -> Option<Symbol<'_>> {
        Some(Symbol::new(self, self.symbol_named(name.as_ref())?))
    }

    /// Its functions, defined and declared, in file order.
    pub fn functions(&self) -> impl DoubleEndedIterator<Item = Function<'_>> {
        self.symbols().filter_map(|symbol| symbol.as_function())
    }

    /// The function with this name.
    pub fn function(&self, name: impl AsRef<[u8]>) -> Option<Function<'_>> {
        self.symbol(name)?.as_function()
    }

    /// The function with this [`index`](Symbol::index).
    #[inline]
    pub(crate) fn function_at(&self, id: SymbolId) -> Function<'_> {
        debug_assert!(self.symbols[id].is_function());
        Function(Symbol::new(self, id))
    }

    pub(crate) fn required_function(&self, name: &[u8]) -> Result<Function<'_>> {
        let message = || format!("the module has no function {}", Quoted(name));
        self.function(name).ok_or_else(|| Diagnostic::error("no-such-function", message()))
    }

    /// Its global variables and constants, in file order.
    pub fn variables(&self) -> impl DoubleEndedIterator<Item = Variable<'_>> {
        self.symbols().filter_map(|symbol| symbol.as_variable())
    }

    /// The variable with this name.
    pub fn variable(&self, name: impl AsRef<[u8]>) -> Option<Variable<'_>> {
        self.symbol(name)?.as_variable()
    }

    /// Its aliases and ifuncs, in file order.
    pub fn aliases(&self) -> impl DoubleEndedIterator<Item = Alias<'_>> {
        self.symbols().filter_map(|symbol| symbol.as_alias())
    }

    /// Its comdats, in file order.
    pub fn comdats(&self) -> impl Iterator<Item = Comdat<'_>> {
        self.comdats.values().map(|&span| Comdat { module: self, span })
    }

    /// The comdat with this name.
    pub fn comdat(&self, name: impl AsRef<[u8]>) -> Option<Comdat<'_>> {
        Comdat::find(self, &Key::Named(name.as_ref().to_vec().into()))
    }

    /// Its `%name = type ...` definitions, in file order.
    pub fn named_types(&self) -> impl Iterator<Item = NamedType<'_>> {
        (0..self.types.len()).map(|place| self.named_type_at(place))
    }

    /// The type that is written at `span`.
    pub(crate) fn type_at(&self, span: Span) -> Result<Type<'_>> {
        Ok(Type::written(self, self.parse_type(span)?))
    }

    pub(crate) fn named_type_at(&self, place: usize) -> NamedType<'_> {
        NamedType { module: self, place }
    }

    /// Its `attributes #N = { ... }` definitions.
    pub fn attribute_groups(&self) -> impl Iterator<Item = AttributeGroup<'_>> {
        self.attribute_groups.keys().flat_map(|key| match *key {
            Key::Numbered(id) => self.groups_with_id(id as u32),
            Key::Named(_) => self.groups_with_id(0),
        })
    }

    pub(crate) fn groups_with_id(&self, id: u32) -> impl Iterator<Item = AttributeGroup<'_>> {
        let definitions =
            self.attribute_groups.get(&Key::Numbered(id.into())).into_iter().flatten();
        definitions.map(move |&definition| AttributeGroup { module: self, id, definition })
    }

    /// Its `!name = !{...}` definitions.
    pub fn named_metadata(&self) -> impl Iterator<Item = NamedMetadata<'_>> {
        self.named_metadata.iter().flat_map(move |(name, definitions)| {
            definitions.iter().map(move |&definition| NamedMetadata {
                module: self,
                name,
                definition,
            })
        })
    }

    /// The nodes that `!name` lists, over all its definitions. There are none if it is not defined.
    ///
    /// # Errors
    /// If a list is malformed, or names a node that is not defined.
    pub fn listed_nodes(&self, name: impl AsRef<[u8]>) -> Result<Vec<Node<'_>>> {
        let mut nodes = Vec::new();
        for list in self.named_metadata().filter(|list| list.name == name.as_ref()) {
            for entry in list.operands()? {
                nodes.extend(entry.node()?);
            }
        }
        Ok(nodes)
    }

    /// Its numbered metadata nodes, in the order of their ids.
    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        self.nodes.ids().filter_map(|id| self.node(id))
    }

    /// The node `!id`.
    pub fn node(&self, id: u32) -> Option<Node<'_>> {
        Node::numbered(self, id)
    }
}

/// `target triple = "..."`, `module asm "..."` and the like.
#[derive(Clone, Copy)]
pub struct Directive<'m> {
    pub(super) module: &'m Module<'m>,
    pub(super) span: Span,
}

view!(Directive, |this| this.module, this.span);

impl<'m> Directive<'m> {
    /// Which it is: `triple`, `datalayout`, `source_filename`, `asm`, `deplibs`, `uselistorder` or
    /// `uselistorder_bb`. An entry of a summary has its name, such as `^0`.
    pub fn keyword(&self) -> &'m str {
        let mut words = self.module.tokens(self.span).map(|token| self.module.word(token.span));
        words.find(|word| !matches!(*word, "target" | "module")).unwrap_or_default()
    }

    /// The string that it ends in, unescaped.
    pub fn string(&self) -> Option<Text<'m>> {
        self.text().ends_with(b"\"").then(|| self.module.string(self.span).into())
    }

    /// The name in a summary's entry `gv: (name: "f", ...)`.
    pub(crate) fn summarized_name(&self) -> Option<Text<'m>> {
        let fields = self.module.tokens(self.span).find(|token| token.kind == Kind::Parens)?;
        let mut tokens = self.module.tokens(fields.span.inside());
        tokens.next().filter(|key| self.module.text(key.span).starts_with(b"name"))?;
        let name = tokens.find(|token| token.kind == Kind::String)?;
        Some(self.module.string(name.span).into())
    }
}

/// `$name = comdat any`
#[derive(Clone, Copy)]
pub struct Comdat<'m> {
    module: &'m Module<'m>,
    span: Span,
}

view!(Comdat, |this| this.module, this.span);

impl<'m> Comdat<'m> {
    pub(super) fn find(module: &'m Module<'m>, key: &Key<'m>) -> Option<Self> {
        Some(Self { module, span: *module.comdats.get(key)? })
    }

    /// Its name, unescaped and without the `$`.
    pub fn name(&self) -> Text<'m> {
        defined_name(self.module, self.span)
    }

    /// How the linker picks among copies, such as `any`.
    pub fn selection(&self) -> &'m str {
        self.module.tokens(self.span).last().map_or("", |last| self.module.word(last.span))
    }
}

/// `%name = type ...`
#[derive(Clone, Copy)]
pub struct NamedType<'m> {
    module: &'m Module<'m>,
    place: usize,
}

view!(NamedType, |this| this.module, this.module.types[this.place].span);

impl<'m> NamedType<'m> {
    pub(super) fn find(module: &'m Module<'m>, key: &Key<'_>) -> Option<Self> {
        Some(Self { module, place: module.types.get_index_of(key)? })
    }

    /// Among the module's named types.
    pub(crate) fn place(&self) -> usize {
        self.place
    }

    /// How LLVM prints its name.
    pub(crate) fn reference(&self) -> String {
        let mut spelt = Vec::new();
        self.module.types.get_index(self.place).inspect(|(key, _)| key.write(&mut spelt, b'%'));
        Text::from(spelt).to_string()
    }

    /// Its name, unescaped and without the `%`. A number is given as its digits.
    pub fn name(&self) -> Text<'m> {
        defined_name(self.module, self.span())
    }

    /// The type that follows the word `type`.
    ///
    /// # Errors
    /// If it is malformed.
    pub fn ty(&self) -> Result<Type<'m>> {
        Ok(Type::written(self.module, self.module.parse_type(self.module.types[self.place].value)?))
    }
}

fn defined_name<'m>(module: &Module<'m>, definition: Span) -> Text<'m> {
    let name = module.tokens(definition).next().map_or(definition, |name| name.span);
    Key::of(module.text(name)).into_text()
}
