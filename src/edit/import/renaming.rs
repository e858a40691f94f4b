//! Gives one module's text the names and numbers that it has in another.

use crate::base::diagnostic::Result;
use crate::base::span::Span;
use crate::edit::rename::reference;
use crate::edit::splice::{Splices, spliced};
use crate::syntax::{Function, Module, Sigil, Symbol, SymbolId};
use crate::{Map, Set};

/// What is not here stays as it is written.
#[derive(Default)]
pub(crate) struct Renaming {
    /// Each new spelling has its sigil.
    pub symbols: Map<SymbolId, String>,
    /// By the type's place.
    pub types: Map<usize, String>,
    pub nodes: Map<u32, u32>,
    pub groups: Map<u32, String>,
}

impl Renaming {
    /// The text of `span`, which is whole entities or a part of one that is no function.
    pub fn text(&self, module: &Module<'_>, span: Span) -> Result<Vec<u8>> {
        Ok(spliced(module.source, span, self.splices(module, span)?))
    }

    /// The changes within `span`, in no order.
    pub fn splices(&self, module: &Module<'_>, span: Span) -> Result<Splices> {
        let names = |sigil, is_needless: bool| {
            module.mentions_in(if is_needless { 0..0 } else { span.range() }, sigil)
        };
        let mut splices = Splices::new();
        for name in names(Sigil::Symbol, self.symbols.is_empty()) {
            let Some(symbol) = name.symbol() else { continue };
            let Some(new) = self.symbols.get(&symbol.id) else { continue };
            splices.push((name.span(), new.clone().into()));
            if name.span() == symbol.name_span() {
                splices.extend(spelt_out_comdat(symbol)?);
            }
        }
        for name in names(Sigil::Node, self.nodes.is_empty()) {
            let new = name.id().and_then(|id| self.nodes.get(&id));
            splices.extend(new.map(|id| {
                (name.span(), [b"!", itoa::Buffer::new().format(*id).as_bytes()].concat())
            }));
        }
        for name in names(Sigil::Group, self.groups.is_empty()) {
            let new = name.id().and_then(|id| self.groups.get(&id));
            splices.extend(new.map(|new| (name.span(), new.clone().into())));
        }

        let (mut current, mut locals) = (None, Set::default());
        let renamed = if self.types.is_empty() { Span::default() } else { span };
        for (name, ty) in module.type_mentions(renamed) {
            let Some(new) = self.types.get(&ty.place()) else { continue };
            let function = module.symbol_at(name.start()).and_then(|symbol| symbol.as_function());
            if function != current {
                (current, locals) = (function, function.map_or(Ok(Set::default()), local_names)?);
            }
            let blocks = module.block_references();
            let is_block = blocks.binary_search_by_key(&name, |block| block.name).is_ok();
            if !is_block && !locals.contains(&name) {
                splices.push((name, new.clone().into()));
            }
        }
        Ok(splices)
    }
}

/// A bare `comdat` means the one of the symbol's own name, which a renamed symbol must spell out.
fn spelt_out_comdat(symbol: Symbol<'_>) -> Result<Option<(Span, Vec<u8>)>> {
    let bare = symbol.qualifier("comdat")?.filter(|clause| clause.written_value().is_none());
    Ok(bare.map(|it| (it.span(), format!("comdat({})", reference(b'$', &symbol.name())).into())))
}

/// Each `%name` in `function` that means no type.
fn local_names(function: Function<'_>) -> Result<Set<Span>> {
    let body = function.body()?;
    let uses = if function.is_definition() { body.local_mentions()? } else { Vec::new() };
    Ok(body.locals().filter_map(|local| local.written_name()).chain(uses).collect())
}

/// Hands out `stem.1`, `stem.2` and so on, without trying any twice.
#[derive(Default)]
pub(crate) struct Suffixes(Map<Vec<u8>, usize>);

impl Suffixes {
    pub fn fresh(&mut self, stem: &[u8], is_taken: impl Fn(&[u8]) -> bool) -> Vec<u8> {
        let last = self.0.entry(stem.to_vec()).or_default();
        loop {
            *last += 1;
            let name = [stem, format!(".{last}").as_bytes()].concat();
            if !is_taken(&name) {
                return name;
            }
        }
    }
}
