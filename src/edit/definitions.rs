//! New top-level definitions, each beside the others of its kind, and entries of the used lists.

use super::agreement::Interface;
use super::array::retain;
use super::change::{Change, Order, Trust};
use super::constant::quoted;
use super::editor::Editor;
use super::rename::{check_name, name_taken, reference};
use super::used_list::{Element, LISTS, Listed, UsedList, write_address_space};
use super::{Keep, Patch};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::name::Quoted;
use crate::base::span::Span;
use crate::syntax::{Module, Symbol, SymbolId, Text};
use crate::{Map, Set};
use std::fmt::Display;

#[derive(Default)]
pub(super) struct Additions {
    pub types: Vec<String>,
    /// Each with its kind of selection.
    comdats: Map<Vec<u8>, String>,
    triple: Option<String>,
    pub variables: Vec<String>,
    pub functions: Vec<String>,
    pub groups: Vec<String>,
    pub metadata: Vec<String>,
    /// The type and the address space of each new symbol.
    pub symbols: Map<Vec<u8>, (String, u32)>,
    /// What was last said of each name that was added, and where its text stands.
    pub claims: Map<Vec<u8>, (Interface, Place)>,
    /// The text that takes the place of some of the module's symbols.
    pub replacements: Map<SymbolId, String>,
    pub next_node: Option<u32>,
    /// The entries for each name of metadata.
    pub entries: Map<String, Vec<String>>,
    listed: Set<(Keep, Vec<u8>)>,
    unlisted: Set<SymbolId>,
}

impl Additions {
    pub fn has_list_changes(&self) -> bool {
        !self.listed.is_empty() || !self.unlisted.is_empty()
    }
}

/// Where the text of a new symbol goes.
#[derive(Clone, Copy)]
pub(super) enum Place {
    /// An index into the new functions or variables.
    Function(usize),
    Variable(usize),
    /// In the place of the module's declaration, which it agrees with.
    Declared(SymbolId),
    Removed(SymbolId),
}

impl Additions {
    pub fn new_place(&mut self, is_function: bool) -> Place {
        let (texts, place): (_, fn(_) -> _) = match is_function {
            true => (&mut self.functions, Place::Function),
            false => (&mut self.variables, Place::Variable),
        };
        texts.push(String::new());
        place(texts.len() - 1)
    }

    pub fn put(&mut self, place: Place, text: String) {
        match place {
            Place::Function(index) => self.functions[index] = text,
            Place::Variable(index) => self.variables[index] = text,
            Place::Declared(id) | Place::Removed(id) => drop(self.replacements.insert(id, text)),
        }
    }
}

impl Editor<'_, '_> {
    /// Adds a function's definition or declaration, after the last function. Returns how IR refers to
    /// it. It takes the place of a function of that name that was [removed](Self::remove). A definition
    /// takes the place of a declaration, and a declaration of a name that is there already is left out.
    ///
    /// # Errors
    /// If `text` is not one function with a name, if it defines a name that is taken, or if the function
    /// is there with another type, convention, address space or way to pass an argument.
    pub fn add_function(&mut self, text: impl AsRef<str>) -> Result<String> {
        let text = text.as_ref().to_owned();
        let alone = Module::parse(&text).map_err(|error| bad_text(&text, error.message()))?;
        let function = alone
            .functions()
            .next()
            .filter(|only| alone.symbols().len() == 1 && only.number().is_none());
        let function =
            function.ok_or_else(|| bad_text(&text, "it must be one function with a name"))?;
        let name = function.name().to_vec();
        if let Some(place) = self.claim(&name, Interface::of_function(function)?)? {
            self.additions.put(place, text.clone());
        }
        Ok(reference(b'@', &name))
    }

    /// Defines `%name = type body`, before the module's first symbol. Returns how IR refers to it.
    pub fn add_type(&mut self, name: impl AsRef<[u8]>, body: impl Display) -> Result<String> {
        let name = name.as_ref();
        if self.module.named_types().any(|known| *known.name() == *name) {
            return Err(name_taken(name));
        }
        self.additions.types.push(format!("{} = type {body}", reference(b'%', name)));
        Ok(reference(b'%', name))
    }

    /// Defines `$name = comdat selection`, where `selection` is a word such as `any`. Returns how IR refers
    /// to it.
    ///
    /// # Errors
    /// If the name is taken or not valid.
    pub fn add_comdat(&mut self, name: impl AsRef<[u8]>, selection: &str) -> Result<String> {
        let name = name.as_ref();
        check_name(name, "a comdat")?;
        if self.has_comdat(name) {
            return Err(name_taken(name));
        }
        self.additions.comdats.insert(name.to_vec(), selection.into());
        Ok(reference(b'$', name))
    }

    /// A comdat follows the symbol of its name, so one that is renamed leaves the name free.
    pub(super) fn has_comdat(&self, name: &[u8]) -> bool {
        let moves =
            self.module.symbol(name).is_some_and(|it| self.renames.symbols.contains_key(&it.id));
        self.module.comdat(name).is_some() && !moves || self.additions.comdats.contains_key(name)
    }

    /// Sets `target triple`, and nothing else: the datalayout and the functions' CPUs stay.
    pub fn set_triple(&mut self, triple: impl AsRef<[u8]>) {
        self.additions.triple = Some(quoted(triple.as_ref()));
    }

    /// Lists a symbol in `@llvm.used` or `@llvm.compiler.used`, so that optimisers keep it. The list
    /// is made if there is none. `name` is that of one of the module's symbols, or of a new one.
    pub fn add_to_used_list(&mut self, list: Keep, name: impl AsRef<[u8]>) -> Result<()> {
        let name = name.as_ref();
        if self.module.symbol(name).is_none() && !self.additions.symbols.contains_key(name) {
            return Err(Diagnostic::error(
                "undefined",
                format!("the module has no symbol {}", Quoted(name)),
            ));
        }
        self.additions.listed.insert((list, name.to_vec()));
        Ok(())
    }

    /// Takes a symbol out of both used lists.
    pub fn remove_from_used_lists<'v>(&mut self, symbol: impl Into<Symbol<'v>>) -> Result<()> {
        let symbol = symbol.into();
        self.span_of(&symbol)?;
        self.additions.unlisted.insert(symbol.id);
        Ok(())
    }

    pub(super) fn settle_used_lists(&mut self) -> Result<()> {
        let module = self.module;
        for (keep, list_name) in LISTS {
            let wanted = self.additions.listed.iter().filter(|entry| entry.0 == keep);
            let mut names: Set<_> = wanted.map(|(_, name)| name.clone()).collect();
            if names.is_empty() && self.additions.unlisted.is_empty() {
                continue;
            }
            let list = module.symbol(list_name).map(UsedList::read).transpose()?;
            let members =
                list.iter().flat_map(|list| &list.names).map(|name| module.resolve((*name)?));
            let members: Vec<_> = members.collect();
            let kept: Vec<_> = members
                .iter()
                .map(|id| !id.is_some_and(|id| self.additions.unlisted.contains(&id)))
                .collect();
            let staying: Set<_> =
                members.iter().zip(&kept).filter_map(|(id, &kept)| id.filter(|_| kept)).collect();
            names.retain(|name| !module.symbol_named(name).is_some_and(|id| staying.contains(&id)));
            let element = match &list {
                Some(list) => list.element,
                None => Element::of_new_list(module.has_opaque_pointers()),
            };
            let entries = self.list_entries(&element, &names)?;
            match list {
                Some(list) => self.change_list(&list, &kept, names.len(), &entries),
                None if names.is_empty() => {}
                None => {
                    let mut head = format!("@{list_name} = appending").into_bytes();
                    write_address_space(&mut head, module.lettered_space(b'G'));
                    let (head, element, entries) =
                        (Text::from(head), Text::from(element.text), Text::from(&entries[2..]));
                    let array = format!("[{} x {element}] [{entries}]", names.len());
                    self.additions
                        .variables
                        .push(format!("{head} global {array}, section \"llvm.metadata\""));
                }
            }
        }
        Ok(())
    }

    /// Each with `, ` before it.
    fn list_entries(&self, element: &Element<'_>, names: &Set<Vec<u8>>) -> Result<Vec<u8>> {
        let mut entries = Vec::new();
        for name in names {
            let (name, (ty, address_space)) =
                match (self.additions.symbols.get(name), self.module.symbol(name)) {
                    (Some(shape), _) => (name, shape.clone()),
                    (None, Some(symbol)) => {
                        (self.renames.symbols.get(&symbol.id).unwrap_or(name), shape_of(symbol)?)
                    }
                    (None, None) => continue,
                };
            let name = reference(b'@', name);
            let listed = Listed { name: name.as_bytes(), ty: ty.as_bytes(), address_space };
            entries.extend(element.entries([listed].into_iter()));
        }
        Ok(entries)
    }

    fn change_list(&mut self, list: &UsedList<'_>, kept: &[bool], added: usize, entries: &[u8]) {
        let (module, array) = (self.module, &list.array);
        let staying = kept.iter().filter(|&&kept| kept).count();
        if added == 0 && staying == kept.len() {
            return;
        }
        if staying + added == 0 {
            return self.removals.push((list.symbol.span(), Trust::Check));
        }
        let mut patch = Patch::new(module);
        array.set_count(staying + added, &mut patch);
        match retain(module, &array.entries, kept, &mut patch) {
            Some(end) => patch.put(Span::empty(end), entries.to_vec()),
            None if array.has_brackets() => {
                patch.put(Span::empty(array.value.span().start() + 1), entries[2..].to_vec())
            }
            None => patch.put(array.value.span(), [b"[", &entries[2..], b"]"].concat()),
        }
        self.changes.extend(
            patch.settled.into_iter().map(|(span, text)| Change::new(span, text, Trust::Sound)),
        );
    }

    /// Each kind goes after the last of its kind, or else where LLVM would print it.
    pub(super) fn settle_definitions(&mut self) {
        let (module, new) = (self.module, std::mem::take(&mut self.additions));
        let mut replaced = Set::default();
        for (id, text) in new.replacements {
            let span = Symbol::new(module, id).span();
            replaced.insert(span);
            self.changes.push(Change::new(
                span,
                self.style.within_line(text.trim(), &[]),
                Trust::Check,
            ));
        }
        self.removals.retain(|(span, _)| !replaced.contains(span));
        // What is removed takes the blank line after it along, so nothing can be put there.
        let stays = |span: &Span| !self.removed.contains(span) || replaced.contains(span);
        let last_end =
            |spans: &mut dyn Iterator<Item = Span>| spans.filter(stays).map(Span::end).max();
        let first_symbol = module.symbols().next().map_or(usize::MAX, |first| first.span().start());
        let first_function =
            module.functions().next().map_or(usize::MAX, |first| first.span().start());

        let header =
            module.directives.iter().copied().chain(module.named_types().map(|ty| ty.span()));
        let types = last_end(&mut header.filter(|span| span.end() <= first_symbol));
        let comdats = module.comdats().map(|comdat| comdat.span());
        let comdats = last_end(&mut comdats.filter(|span| span.end() <= first_symbol)).max(types);
        // Variables that follow the functions were put there by a tool, which may want to stay last.
        let variables = module.variables().map(|variable| variable.span());
        let variables =
            last_end(&mut variables.filter(|span| span.end() <= first_function)).or(comdats);
        let functions = last_end(&mut module.functions().map(|it| it.span())).or(variables);
        let groups =
            last_end(&mut module.attribute_groups().map(|group| group.span())).or(functions);
        let last_node = module.last_node_in_file().map(|node| node.span());
        let metadata =
            last_end(&mut module.named_metadata().map(|list| list.span()).chain(last_node))
                .or(groups);

        let functions_text =
            new.functions.iter().map(|text| format!("\n{}", text.trim_matches('\n'))).collect();
        let spelt = |(name, selection): (&Vec<u8>, _)| {
            format!("{} = comdat {selection}", reference(b'$', name))
        };
        if let Some(triple) = new.triple {
            self.settle_triple(triple);
        }
        for (end, lines, trust) in [
            (types, new.types, Trust::Check),
            (comdats, new.comdats.iter().map(spelt).collect(), Trust::Check),
            (variables, new.variables, Trust::Check),
            (functions, functions_text, Trust::Check),
            (groups, new.groups, Trust::Sound),
            (metadata, new.metadata, Trust::Check),
        ] {
            if lines.is_empty() {
                continue;
            }
            let text = lines.join("\n");
            let change = match (end, module.symbols().next()) {
                (Some(end), _) => self.style.after_line(module.source, end, &text, &[]),
                (None, Some(first)) => self.style.before(module, first.span(), &text),
                (None, None) => {
                    self.style.after_line(module.source, module.source.len(), &text, &[])
                }
            };
            self.changes.push(Change { trust, ..change });
        }
    }

    /// LLVM wants it before every entity.
    fn settle_triple(&mut self, triple: String) {
        let module = self.module;
        if let Some(old) = module.triple {
            return self.write(old, triple);
        }
        let (line, first) =
            (format!("target triple = {triple}"), module.code_after(module.whole().start()));
        let mut end = None;
        for directive in module
            .directives()
            .take_while(|it| matches!(it.keyword(), "target" | "source_filename"))
        {
            if directive.span().start() == end.map_or(first, |end| module.code_after(end)) {
                end = Some(directive.span().end());
            }
        }
        let change = match end {
            Some(end) => self.style.after_line(module.source, end, &line, &[]),
            None if first < module.source.len() => {
                self.style.before(module, Span::empty(first), &line)
            }
            None => self.style.after_line(module.source, first, &line, &[]),
        };
        self.changes.push(Change { trust: Trust::Sound, order: Order::Within, ..change });
    }
}

/// The type that a pointer to `symbol` points at, and its address space.
pub(super) fn shape_of(symbol: Symbol<'_>) -> Result<(String, u32)> {
    let ty = match (symbol.as_function(), symbol.as_variable(), symbol.as_alias()) {
        (Some(function), ..) => function.spelt_type()?,
        (_, Some(variable), _) => variable.ty()?.to_string(),
        (.., Some(alias)) => {
            let space = alias.target()?.ty().and_then(|pointer| pointer.address_space());
            return Ok((
                alias.ty()?.map(|ty| ty.to_string()).unwrap_or_default(),
                space.unwrap_or(0),
            ));
        }
        _ => String::new(),
    };
    Ok((ty, symbol.address_space()?))
}

pub(super) fn bad_text(text: &str, reason: &str) -> Diagnostic {
    Diagnostic::error(
        "bad-edit",
        format!("the new text {} cannot be used: {reason}", Quoted(text.as_bytes())),
    )
}
