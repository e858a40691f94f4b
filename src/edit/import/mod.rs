//! Brings a symbol in from another module, with all that it needs. `link` shares the renaming.

mod namesakes;
mod nodes;
pub(crate) mod renaming;
mod source;
pub(crate) mod types;

use super::change::Trust;
use super::definitions::Place;
use super::editor::Editor;
use super::layout;
use super::rename::reference;
use super::splice::Splices;
use super::used_list::LISTS;
use crate::base::diagnostic::Result;
use crate::base::span::Span;
use crate::ir::{Reference, assembly};
use crate::syntax::{Key, Module, Sigil, Symbol};
use crate::{Map, Set};
use namesakes::{signature, signature_span, takes_over};
use nodes::UNITS;
use renaming::Suffixes;
use source::Source;
use types::TypeTable;

pub(crate) use namesakes::{is_visible, refusal};
pub(crate) use nodes::debug_version;
pub(crate) use source::subject_of;

/// What an editor has imported so far.
#[derive(Default)]
pub(super) struct Imports<'m> {
    types: Option<TypeTable>,
    /// By the module's address.
    sources: Map<usize, Source<'m>>,
    /// Each visible symbol that has come in, and where its text stands.
    visible: Map<Vec<u8>, (Symbol<'m>, Place)>,
    comdats: Set<Vec<u8>>,
    suffixes: Suffixes,
    has_debug_version: bool,
}

impl<'m> Editor<'m, '_> {
    /// Copies `symbol` from another module, with the symbols, types, attributes, comdats, annotations and
    /// debug info that it needs. Returns how IR refers to it here.
    ///
    /// A visible name means the same in both modules: a definition takes the place of a declaration, and
    /// where both define it, this module's stays if either may be replaced. Local symbols and types get new
    /// names where theirs are taken. Nothing is copied twice.
    ///
    /// Its entries in the used lists and in the lists of kernels come along, and attribute groups are written
    /// out in place. Constructors, `module asm` and module flags stay behind, but for the debug info's version.
    ///
    /// ```
    /// use llgraft::{edit::Editor, syntax::Module};
    ///
    /// let library = Module::parse("@n = private constant i32 2\ndefine ptr @get() { ret ptr @n }\n")?;
    /// let module = Module::parse("@n = global i8 0\ndeclare ptr @get()\n")?;
    /// let mut editor = Editor::new(&module);
    /// editor.import(library.function("get").unwrap())?;
    /// let output = editor.finish()?.to_text()?;
    /// assert_eq!(output, "@n = global i8 0\n@n.1 = private constant i32 2\ndefine ptr @get() { ret ptr @n.1 }\n");
    /// # Ok::<(), llgraft::Diagnostic>(())
    /// ```
    ///
    /// [`add_function`](Self::add_function) takes text, and no view:
    ///
    /// ```compile_fail,E0277
    /// # let module = llgraft::syntax::Module::parse("declare void @f()").unwrap();
    /// llgraft::edit::Editor::new(&module).add_function(module.function("f").unwrap());
    /// ```
    ///
    /// # Errors
    /// With the code `cannot-link` if both modules define a name for good or give a function different types.
    /// The labels point into the other module. After an error, the editor holds a part of the import.
    pub fn import(&mut self, symbol: impl Into<Symbol<'m>>) -> Result<String> {
        let symbol = symbol.into();
        let module = symbol.module();
        if self.require_own(module).is_ok() {
            return Ok(symbol.reference().to_string());
        }
        let mut source = match self.imports.sources.swap_remove(&address(module)) {
            Some(source) => source,
            None => Source::new(module)?,
        };
        let copied = self.import_from(&mut source, symbol).map_err(|error| module.locate(error));
        let name = source.renaming.symbols.get(&symbol.id).cloned();
        self.imports.sources.insert(address(module), source);
        copied.map(|()| name.unwrap_or_else(|| symbol.reference().to_string()))
    }

    fn import_from(&mut self, source: &mut Source<'m>, root: Symbol<'m>) -> Result<()> {
        let module = source.module;
        let (known_nodes, known_definitions) =
            (source.reach.nodes.len(), source.reach.definitions.len());
        let (mut copies, mut shared, mut entries) = (Vec::new(), Vec::new(), Vec::new());
        source.reach.symbols.insert(root.id);
        while let Some(symbol) = source.reach.next_symbol()? {
            if !is_visible(symbol) {
                self.name_apart(source, symbol)?;
            } else if let Some(holder) = self.holder_of(symbol) {
                // The types of both must be known, to compare them.
                source.reach.read(signature_span(symbol));
                shared.push((symbol, holder));
                if !takes_over(symbol, holder)? {
                    continue;
                }
            }
            source.reach.follow(symbol)?;
            for &(list, entry) in source.annotations.get(&symbol.id).into_iter().flatten() {
                source.reach.read(entry.span());
                entries.push((list, entry));
            }
            // One that is not defined is empty, and must not come to mean this module's.
            for id in module.mentions_in(symbol.range(), Sigil::Group).filter_map(|it| it.id()) {
                source.renaming.groups.entry(id).or_default();
            }
            copies.push(symbol);
        }

        let mut definitions =
            Vec::from_iter(source.reach.definitions[known_definitions..].values().copied());
        definitions.sort_by_key(|definition| definition.span(module));
        self.import_types(source, &definitions)?;
        shared.into_iter().try_for_each(|(symbol, holder)| self.compare(source, symbol, holder))?;
        self.import_groups_and_comdats(source, &definitions)?;
        let nodes = Vec::from_iter(source.reach.nodes[known_nodes..].iter().copied());
        entries.extend(self.import_nodes(source, nodes)?.into_iter().map(|unit| (UNITS, unit)));
        for (list, entry) in entries {
            self.add_to_named_metadata(list, source.text(entry.span())?)?;
        }
        copies.sort_by_key(Symbol::index);
        for symbol in copies {
            self.add_copy(source, symbol)?;
            for (keep, _) in LISTS.iter().filter(|it| source.listed.contains(&(it.0, symbol.id))) {
                self.add_to_used_list(*keep, source.name_of(symbol))?;
            }
        }
        Ok(())
    }

    /// The symbol that has the visible name of `symbol` so far.
    fn holder_of(&self, symbol: Symbol<'_>) -> Option<Symbol<'m>> {
        let imported = self.imports.visible.get(&*symbol.name()).map(|known| known.0);
        imported.or_else(|| self.module.symbol(symbol.name()))
    }

    fn name_apart(&mut self, source: &mut Source<'m>, symbol: Symbol<'m>) -> Result<()> {
        let is_taken = |name: &[u8]| {
            self.module.symbol(name).is_some() || self.additions.symbols.contains_key(name)
        };
        let name = symbol.name();
        if !name.is_empty() && !is_taken(&name) {
            return Ok(());
        }
        if name.is_empty()
            && !source.module.text(symbol.name_span()).last().is_some_and(u8::is_ascii_digit)
        {
            return Err(refusal(symbol, "is written with neither a name nor a number"));
        }
        let stem: &[u8] = if name.is_empty() { b"anon" } else { &name };
        let fresh = self
            .imports
            .suffixes
            .fresh(stem, |it| is_taken(it) || source.module.symbol(it).is_some());
        source.renaming.symbols.insert(symbol.id, reference(b'@', &fresh));
        Ok(())
    }

    fn import_types(&mut self, source: &mut Source<'m>, reached: &[Reference<'m>]) -> Result<()> {
        let types = Vec::from_iter(reached.iter().filter_map(|it| match it {
            Reference::Type(ty) => Some(*ty),
            _ => None,
        }));
        if types.is_empty() {
            return Ok(());
        }
        let table = match &mut self.imports.types {
            Some(table) => table,
            empty => empty.insert(TypeTable::start(self.module)?),
        };
        let joined =
            table.join(&mut source.types, types.into_iter(), &mut source.renaming.types)?;
        for name in joined.completed {
            match self.module.types.get(&Key::of(name.as_bytes())) {
                Some(opaque) => self.remove_span(opaque.span),
                None => self.additions.types.retain(|line| !line.starts_with(&format!("{name} "))),
            }
        }
        for ty in joined.defined {
            self.additions.types.push(source.text(ty.span())?);
        }
        Ok(())
    }

    /// Fails if calls to `symbol` would not suit `holder`, which has its name.
    fn compare(&self, source: &Source<'m>, symbol: Symbol<'m>, holder: Symbol<'m>) -> Result<()> {
        let origin = self.imports.sources.get(&address(holder.module()));
        let unchanged = Map::default();
        let theirs = signature(holder, origin.map_or(&unchanged, |it| &it.renaming.types))?;
        match signature(symbol, &source.renaming.types)? == theirs {
            true => Ok(()),
            false => {
                Err(refusal(symbol, "has another type or convention in the module that it joins"))
            }
        }
    }

    /// A group's attributes are written in its place, so no group needs a number.
    fn import_groups_and_comdats(
        &mut self,
        source: &mut Source<'m>,
        reached: &[Reference<'m>],
    ) -> Result<()> {
        for &definition in reached {
            match definition {
                Reference::Group(group) => source.spell_out(group)?,
                Reference::Comdat(comdat)
                    if self.module.comdat(comdat.name()).is_none()
                        && self.imports.comdats.insert(comdat.name().to_vec()) =>
                {
                    self.additions.types.push(comdat.to_string())
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn add_copy(&mut self, source: &Source<'m>, symbol: Symbol<'m>) -> Result<()> {
        for (_, assembly) in symbol.assembly() {
            let mut named = assembly::symbols_in(source.module, &assembly);
            if let Some(named) = named.find(|it| source.renaming.symbols.contains_key(&it.id)) {
                return Err(refusal(named, "needs a new name, and assembly may hold the old one"));
            }
        }
        let (name, text) = (source.name_of(symbol), source.text(symbol.span())?);
        let declared = self.module.symbol(&name).filter(|_| is_visible(symbol));
        let earlier = self.imports.visible.get(&name).filter(|_| is_visible(symbol));
        let place = match (declared, earlier) {
            (Some(declared), _) => Place::Declared(declared.id),
            (None, Some(&(_, place))) => place,
            (None, None) => self.additions.new_place(symbol.as_function().is_some()),
        };
        self.additions.put(place, text);
        if is_visible(symbol) {
            self.imports.visible.insert(name.clone(), (symbol, place));
        }
        if declared.is_none() {
            self.additions.symbols.insert(name, super::definitions::shape_of(symbol)?);
        }
        Ok(())
    }
}

fn address(module: &Module<'_>) -> usize {
    std::ptr::from_ref(module).addr()
}

/// The splices that remove `spans` as the editor would, with their commas or their lines.
pub(crate) fn removals(module: &Module<'_>, mut spans: Vec<Span>) -> Splices {
    spans.sort_unstable();
    let spans = Vec::from_iter(spans.into_iter().map(|span| (span, Trust::Sound)));
    layout::removals(module, &spans).into_iter().map(|it| (it.span, it.text)).collect()
}
