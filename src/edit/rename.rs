//! Renames symbols and locals, and replaces their uses. Each kind costs one scan, however many there are.

use super::agreement::Interface;
use super::calls::is_intrinsic;
use super::change::{Change, Order, Trust};
use super::editor::Editor;
use super::forward::Successors;
use super::layout::apart;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::name::Quoted;
use crate::base::span::Span;
use crate::syntax::text::{is_name_byte, write_name};
use crate::syntax::{Body, Function, Key, Local, Sigil, Symbol, SymbolId, Text};
use crate::{Map, Set};
use std::fmt::Display;

#[derive(Default)]
pub(super) struct Renames {
    pub symbols: Map<SymbolId, Vec<u8>>,
    symbol_uses: Map<SymbolId, Vec<u8>>,
    /// By function, and then by how a local is referred to.
    locals: Map<SymbolId, Map<Key<'static>, NewUse>>,
    /// By function, the new reference of each local that is renamed, and the way back.
    local_names: Map<SymbolId, Successors>,
    old_keys: Map<(SymbolId, Key<'static>), Key<'static>>,
    /// The names that `fresh_local` has given, by function, each with the next suffix to try.
    fresh_locals: Map<SymbolId, Map<String, usize>>,
    fresh_symbols: Map<String, usize>,
}

enum NewUse {
    Name(Vec<u8>),
    Text(Vec<u8>),
}

impl Renames {
    pub fn is_replaced(&self, local: Local<'_>) -> bool {
        matches!(self.use_of(local), Some(NewUse::Text(_)))
    }

    /// The key of the local that is renamed to `new`.
    pub fn old_key(&self, body: &Body<'_>, new: &Key<'static>) -> Option<&Key<'static>> {
        self.old_keys.get(&(body.function().id, new.clone()))
    }

    fn use_of(&self, local: Local<'_>) -> Option<&NewUse> {
        self.locals.get(&local.body().function().id)?.get(&local.key().into_owned())
    }
}

impl Editor<'_, '_> {
    /// Gives a symbol a new name, wherever it is written. A comdat of its name follows it. Comments
    /// and strings stay as they are.
    ///
    /// A function that is only declared may take an intrinsic's name. If the module declares that
    /// intrinsic too, the two become one. An intrinsic that takes a plain name loses its `immarg`s.
    ///
    /// # Errors
    /// If `name` cannot name a symbol. If it is taken, [`finish`](Self::finish) fails.
    pub fn rename<'v>(
        &mut self,
        symbol: impl Into<Symbol<'v>>,
        name: impl AsRef<[u8]>,
    ) -> Result<()> {
        let (symbol, name) = (symbol.into(), name.as_ref());
        self.span_of(&symbol)?;
        let (was_reserved, is_reserved) =
            (symbol.name().starts_with(b"llvm."), name.starts_with(b"llvm."));
        let declared = symbol.as_function().filter(|function| !function.is_definition());
        let may_be_reserved = was_reserved || declared.is_some() && is_intrinsic(name);
        if name.is_empty() || name.contains(&0) || is_reserved && !may_be_reserved {
            return Err(invalid_name(name, "a global"));
        }
        let twin = self.holder(name).filter(|twin| is_reserved && *twin != symbol);
        match (declared, twin.and_then(|twin| twin.as_function())) {
            (Some(declared), Some(twin)) => return self.merge(declared, twin),
            (Some(declared), _) if was_reserved && !is_reserved => {
                for parameter in declared.parameters()? {
                    self.remove_attribute(&parameter.attributes()?, "immarg")?;
                }
            }
            _ => {}
        }
        if *symbol.name() == *name {
            self.renames.symbols.shift_remove(&symbol.id);
        } else {
            self.renames.symbols.insert(symbol.id, name.to_vec());
        }
        Ok(())
    }

    fn merge(&mut self, declared: Function<'_>, into: Function<'_>) -> Result<()> {
        let (old, new) = (Interface::of_function(into)?, Interface::of_function(declared)?);
        self.require_agreement(&into.name(), &old, &new)?;
        self.renames.symbols.shift_remove(&declared.id);
        self.replace_symbol_uses(declared, into.reference())?;
        self.remove(declared)
    }

    /// Puts `value` wherever the module names `symbol`, but for its definition. New text gets it only
    /// if `symbol` is removed.
    pub fn replace_symbol_uses<'v>(
        &mut self,
        symbol: impl Into<Symbol<'v>>,
        value: impl Display,
    ) -> Result<()> {
        let symbol = symbol.into();
        self.span_of(&symbol)?;
        self.renames.symbol_uses.insert(symbol.id, self.style.within_line(&value.to_string(), &[]));
        Ok(())
    }

    /// Gives a parameter, a block or a result a new name, wherever it is written.
    ///
    /// # Errors
    /// If `name` cannot name a value. If it is taken, [`finish`](Self::finish) fails.
    pub fn rename_local(&mut self, local: Local<'_>, name: impl AsRef<[u8]>) -> Result<()> {
        let name = name.as_ref();
        self.span_of(local.body())?;
        check_name(name, "a value")?;
        let (place, definition) = (local.written_name(), local.definition_span());
        let spelt = respelt(b'%', name, place.map_or(&[], |place| self.module.text(place)));
        let (function, key) = (local.body().function().id, local.key().into_owned());
        self.renames.old_keys.insert((function, Key::Named(name.to_vec().into())), key.clone());
        self.renames.local_names.entry(function).or_default().insert(key, spelt.clone());
        let (span, text) = match (place, local.as_block(), local.as_parameter()) {
            (Some(label), Some(_), _) => (label, spelt[1..].to_vec()),
            (Some(place), ..) => (place, spelt),
            (None, Some(_), _) => {
                let label = format!("{}:", crate::syntax::Text::from(&spelt[1..]));
                let mut change = self.style.before(self.module, definition, &label);
                change.order = Order::Follows;
                self.changes.push(change);
                return self.set_new_use(local, NewUse::Name(name.to_vec()));
            }
            (None, _, Some(_)) => (Span::empty(definition.end()), [b" ", &spelt[..]].concat()),
            (None, ..) => (Span::empty(definition.start()), [&spelt[..], b" = "].concat()),
        };
        self.changes.push(Change::new(span, text, Trust::Check));
        self.set_new_use(local, NewUse::Name(name.to_vec()))
    }

    /// Puts `value`, which has no type before it, wherever `local` is named: in operands and in
    /// metadata. New text gets it only if `local` is removed, and so replacements can be chained.
    pub fn replace_uses(&mut self, local: Local<'_>, value: impl Display) -> Result<()> {
        self.set_new_use(local, NewUse::Text(self.style.within_line(&value.to_string(), &[])))
    }

    /// A `%name` that `body` does not have, and that this editor has not given for it before. It is
    /// `stem`, or `stem` with a number after it. For a label, leave the `%` off.
    pub fn fresh_local(&mut self, body: &Body<'_>, stem: &str) -> String {
        let given = self.renames.fresh_locals.entry(body.function().id).or_default();
        reference(b'%', fresh(stem, given, |name| body.local(name).is_some()).as_bytes())
    }

    /// A name, without the `@`, that no symbol or comdat has, and that this editor has not given or
    /// been given. It is `stem`, or `stem` with a number after it.
    pub fn fresh_name(&mut self, stem: &str) -> String {
        let Renames { symbols, fresh_symbols, .. } = &mut self.renames;
        fresh(stem, fresh_symbols, |name| {
            self.module.symbol(name).is_some()
                || self.module.comdat(name).is_some()
                || self.additions.symbols.contains_key(name.as_bytes())
                || symbols.values().any(|new| new == name.as_bytes())
        })
    }

    /// What a use of `local` becomes.
    pub(super) fn new_use(&self, local: Local<'_>) -> String {
        match self.renames.use_of(local) {
            Some(NewUse::Name(name)) => reference(b'%', name),
            Some(NewUse::Text(text)) => Text::from(&text[..]).to_string(),
            None => local.to_string(),
        }
    }

    fn set_new_use(&mut self, local: Local<'_>, new: NewUse) -> Result<()> {
        self.span_of(local.body())?;
        let uses = self.renames.locals.entry(local.body().function().id).or_default();
        let is_replaced = matches!(uses.get(&local.key().into_owned()), Some(NewUse::Text(_)));
        if !is_replaced || matches!(new, NewUse::Text(_)) {
            uses.insert(local.key().into_owned(), new);
        }
        Ok(())
    }

    pub(super) fn settle_locals(&mut self) -> Result<()> {
        let module = self.module;
        for (id, uses) in std::mem::take(&mut self.renames.locals) {
            let Some(function) = Symbol::new(module, id).as_function() else { continue };
            let body = function.body()?;
            let mut gone = self.renames.local_names.swap_remove(&id).unwrap_or_default();
            for (key, new) in &uses {
                let (NewUse::Text(text), Some(local)) = (new, body.find(key)) else { continue };
                let block = local.as_instruction().map(|it| it.block().span());
                if block
                    .into_iter()
                    .chain([local.definition_span()])
                    .any(|it| self.removed.contains(&it))
                {
                    gone.insert(key.clone(), text.clone());
                }
            }
            self.forwards.locals.extend((!gone.is_empty()).then_some((id, gone)));
            for name in body.local_mentions()? {
                let key = Key::of(module.text(name)).into_owned();
                let text = match uses.get(&key) {
                    Some(NewUse::Name(new)) => respelt(b'%', new, module.text(name)),
                    Some(NewUse::Text(text)) => text.clone(),
                    None => continue,
                };
                // In new text, a name that passes to another value could mean either.
                let is_use = self.renames.old_key(&body, &key).is_none();
                let change = Change::new(name, apart(module.source, name, text), Trust::Check);
                self.changes.push(Change { is_use, ..change.implied() });
            }
        }
        Ok(())
    }

    pub(super) fn settle_symbols(&mut self) -> Result<()> {
        let module = self.module;
        let (names, uses) = (
            std::mem::take(&mut self.renames.symbols),
            std::mem::take(&mut self.renames.symbol_uses),
        );
        if names.is_empty() && uses.is_empty() {
            return Ok(());
        }
        // Reading the result again finds a name that is still taken, and numbers what is left.
        let mut new_names = Set::default();
        let mut trust = Trust::Sound;
        for (&id, name) in &names {
            let (symbol, holder) = (Symbol::new(module, id), module.symbol(name));
            let is_gone = |holder: &Symbol<'_>| {
                names.contains_key(&holder.id)
                    || self.removed.contains(&holder.span())
                        && !self.additions.replacements.contains_key(&holder.id)
            };
            let comdat = module.comdat(name).filter(|_| module.comdat(symbol.name()).is_some());
            let comdat =
                comdat.filter(|_| !holder.is_some_and(|holder| names.contains_key(&holder.id)));
            let taken = holder.filter(|holder| !is_gone(holder)).map(|holder| holder.name_span());
            if let Some(place) = taken.or(comdat.map(|comdat| comdat.span())) {
                return Err(name_taken(name).at(place, "it is defined here"));
            }
            if !new_names.insert(name) || self.additions.symbols.contains_key(name) {
                return Err(name_taken(name).at(symbol.name_span(), "this would be the second"));
            }
            if symbol.name_span().is_empty() {
                self.write(symbol.name_span(), [&respelt(b'@', name, &[])[..], b" = "].concat());
            }
            trust = if symbol.number().is_some() { Trust::Check } else { trust };
        }
        let renamed = names.iter().map(|(&id, name)| (id, respelt(b'@', name, &[])));
        let replaced = uses.iter().map(|(&id, text)| (id, text.clone()));
        let replaced =
            replaced.filter(|(id, _)| self.removed.contains(&Symbol::new(module, *id).span()));
        for (id, text) in renamed.chain(replaced) {
            let key = Key::of(&Symbol::new(module, id).reference()).into_owned();
            self.forwards.symbols.insert(key, text);
        }
        for mention in module.mentions(Sigil::Symbol) {
            let Some(symbol) = mention.symbol() else { continue };
            let (text, trust) = match (uses.get(&symbol.id), names.get(&symbol.id)) {
                (Some(text), _) if !mention.is_definition() => (text.clone(), Trust::Check),
                (_, Some(name)) => (respelt(b'@', name, &mention.text()), trust),
                _ => continue,
            };
            let text = apart(module.source, mention.span(), text);
            // In new text, a name that passes to another symbol could mean either.
            let name = symbol.name().to_vec();
            let is_passed_on =
                new_names.contains(&name) || self.additions.symbols.contains_key(&name);
            let is_use = !mention.is_definition() && !is_passed_on;
            self.changes
                .push(Change { is_use, ..Change::new(mention.span(), text, trust).implied() });
        }
        let has_comdat = |&id: &SymbolId| module.comdat(Symbol::new(module, id).name()).is_some();
        if names.keys().any(has_comdat) {
            for mention in module.mentions(Sigil::Comdat) {
                let Some(name) =
                    module.symbol(mention.name()).and_then(|owner| names.get(&owner.id))
                else {
                    continue;
                };
                let text = respelt(b'$', name, &mention.text());
                self.changes.push(Change::new(mention.span(), text, Trust::Sound).implied());
            }
        }
        Ok(())
    }
}

/// `name` with its sigil. It has quotes if it needs them, or if `old` had them and did not.
pub(super) fn respelt(sigil: u8, name: &[u8], old: &[u8]) -> Vec<u8> {
    let is_plain = |name: &[u8]| {
        name.first().is_some_and(|first| !first.is_ascii_digit())
            && name.iter().all(|&byte| is_name_byte(byte))
    };
    let old = old.strip_prefix(&[sigil]).unwrap_or(old);
    match old {
        [b'"', inside @ .., b'"'] if is_plain(inside) && is_plain(name) => {
            [&[sigil, b'"'], name, b"\""].concat()
        }
        _ if is_plain(old) && is_plain(name) => [&[sigil], name].concat(),
        // The old name shows no habit, so the new one is spelt as LLVM would, with quotes around a `$`.
        _ => {
            let mut spelt = Vec::new();
            write_name(&mut spelt, sigil, name);
            spelt
        }
    }
}

pub(crate) fn reference(sigil: u8, name: &[u8]) -> String {
    let mut spelt = Vec::new();
    write_name(&mut spelt, sigil, name);
    crate::syntax::Text::from(spelt).to_string()
}

fn fresh(stem: &str, given: &mut Map<String, usize>, is_taken: impl Fn(&str) -> bool) -> String {
    let stem = if stem.is_empty() { "v" } else { stem };
    let mut suffix = given.get(stem).copied().unwrap_or(0);
    loop {
        let name = if suffix == 0 { stem.to_owned() } else { format!("{stem}.{suffix}") };
        suffix += 1;
        if !is_taken(&name) && !given.contains_key(&name) {
            given.insert(name.clone(), 1);
            given.insert(stem.to_owned(), suffix);
            return name;
        }
    }
}

/// Fails unless `name` can name `what`, such as "a value".
pub(super) fn check_name(name: &[u8], what: &str) -> Result<()> {
    if name.is_empty() || name.contains(&0) { Err(invalid_name(name, what)) } else { Ok(()) }
}

pub(crate) fn invalid_name(name: &[u8], what: &str) -> Diagnostic {
    Diagnostic::error("invalid-name", format!("{} cannot name {what}", Quoted(name)))
        .with_help("a name must not be empty, hold a NUL or start with `llvm.`")
}

pub(super) fn name_taken(name: &[u8]) -> Diagnostic {
    Diagnostic::error("name-taken", format!("the name {} is taken", Quoted(name)))
}
