//! New text may name a value or a symbol that another change takes away. This leads it to the successor.

use super::check::Checker;
use super::editor::Editor;
use super::layout::apart;
use super::splice::Splices;
use crate::base::diagnostic::Result;
use crate::base::span::Span;
use crate::syntax::{Key, Sigil, SymbolId};
use crate::{Map, Set};

/// The text that stands for each name which is gone.
pub(super) type Successors = Map<Key<'static>, Vec<u8>>;

#[derive(Default)]
pub(super) struct Forwards {
    pub symbols: Successors,
    /// By function.
    pub locals: Map<SymbolId, Successors>,
}

impl Editor<'_, '_> {
    pub(super) fn forward_locals(&self, draft: &Checker<'_>) -> Result<Splices> {
        let Checker { old, new, offsets } = draft;
        let mut functions = Map::default();
        for change in offsets.to_check().take_while(|_| !self.forwards.locals.is_empty()) {
            let gone = old.symbol_at(change.old.start());
            let Some(gone) = gone.and_then(|it| self.forwards.locals.get(&it.id)) else { continue };
            let mut names = new.mentions_in(change.new.range(), Sigil::Percent);
            if names.any(|name| gone.contains_key(&name.key().into_owned())) {
                let function = new.symbol_at(change.new.start()).and_then(|it| it.as_function());
                functions.extend(function.map(|function| (function, gone)));
            }
        }
        let mut splices = Splices::new();
        for (function, gone) in functions {
            let body = function.body()?;
            // A body that is all new has names of its own.
            if offsets.change_at(body.span().start()).is_some() {
                continue;
            }
            let defined: Set<_> =
                body.locals().filter_map(|it| Some(it.written_key()?.into_owned())).collect();
            let ends = chain_ends(gone, b'%', |key| defined.contains(key));
            splices.extend(forwarded(draft, body.local_mentions()?.into_iter(), &ends));
        }
        Ok(splices)
    }

    pub(super) fn forward_symbols(&self, draft: &Checker<'_>) -> Result<Splices> {
        let (new, gone) = (draft.new, &self.forwards.symbols);
        if gone.is_empty() || draft.offsets.to_check().next().is_none() {
            return Ok(Splices::new());
        }
        let defined: Set<_> =
            new.symbols().map(|it| Key::of(new.text(it.name_span())).into_owned()).collect();
        let ends = chain_ends(gone, b'@', |key| defined.contains(key));
        let names =
            draft.offsets.to_check().flat_map(|it| new.mentions_in(it.new.range(), Sigil::Symbol));
        Ok(forwarded(draft, names.map(|name| name.span()), &ends))
    }
}

fn forwarded(draft: &Checker<'_>, names: impl Iterator<Item = Span>, ends: &Successors) -> Splices {
    let splice = |name: Span| {
        draft.offsets.change_at(name.start())?;
        let end = ends.get(&Key::of(draft.new.text(name)).into_owned())?;
        Some((name, apart(draft.new.source, name, end.clone())))
    };
    names.filter_map(splice).collect()
}

/// Follows each link to the end of its chain, once. A circle ends in a name that is gone, which is
/// reported later.
fn chain_ends(
    links: &Successors,
    sigil: u8,
    is_defined: impl Fn(&Key<'static>) -> bool,
) -> Successors {
    let mut ends = Successors::default();
    for (start, mut text) in links.iter().filter(|(key, _)| !is_defined(key)) {
        let mut chain = Set::from_iter([start.clone()]);
        while let Some(key) = key_of(text, sigil).filter(|key| !is_defined(key)) {
            if let Some(known) = ends.get(&key) {
                text = known;
                break;
            }
            match links.get(&key) {
                Some(next) if chain.insert(key) => text = next,
                _ => break,
            }
        }
        let end = text.clone();
        ends.extend(chain.into_iter().map(|key| (key, end.clone())));
    }
    ends
}

/// What `text` refers to, if it is a name with this sigil.
pub(super) fn key_of(text: &[u8], sigil: u8) -> Option<Key<'static>> {
    let text = text.trim_ascii();
    let is_name = match text.strip_prefix(&[sigil])? {
        [b'"', .., b'"'] => true,
        rest => !rest.is_empty() && !rest.contains(&b'"'),
    };
    is_name.then(|| Key::of(text).into_owned())
}
