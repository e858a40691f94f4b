//! New top-level definitions, each beside the others of its kind, and entries of the used lists.

use super::array::retain;
use super::change::{Change, Trust};
use super::editor::Editor;
use super::rename::{name_taken, reference};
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
    pub variables: Vec<String>,
    pub functions: Vec<String>,
    pub groups: Vec<String>,
    pub metadata: Vec<String>,
    /// The type and the address space of each new symbol.
    pub symbols: Map<Vec<u8>, (String, u32)>,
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

impl Editor<'_, '_> {
    /// Adds a function's definition or declaration, after the last function. Returns how IR refers to
    /// it. A definition takes the place of the module's declaration of that name, and a declaration of
    /// a name that is there already is left out.
    ///
    /// # Errors
    /// If `text` is not one function with a name, or if it defines a name that is taken.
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
        let holder = self
            .module
            .symbol(&name)
            .filter(|holder| !self.renames.symbols.contains_key(&holder.id));
        let is_new = holder.is_none() && !self.additions.symbols.contains_key(&name);
        match holder.map(|holder| holder.as_function()) {
            _ if is_new => {
                let shape = (function.spelt_type()?, function.address_space().unwrap_or(0));
                self.additions.symbols.insert(name.clone(), shape);
                self.additions.functions.push(text.clone());
            }
            Some(Some(_)) | None if !function.is_definition() => {}
            Some(Some(declared)) if !declared.is_definition() => {
                self.replace(declared, text.trim_end())?
            }
            _ => return Err(name_taken(&name)),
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
        let last_end = |spans: &mut dyn Iterator<Item = Span>| spans.map(Span::end).max();
        let first_symbol = module.symbols().next().map_or(usize::MAX, |first| first.span().start());
        let first_function =
            module.functions().next().map_or(usize::MAX, |first| first.span().start());

        let header =
            module.directives.iter().copied().chain(module.named_types().map(|ty| ty.span()));
        let types = last_end(&mut header.filter(|span| span.end() <= first_symbol));
        // Variables that follow the functions were put there by a tool, which may want to stay last.
        let variables = module.variables().map(|variable| variable.span());
        let variables =
            last_end(&mut variables.filter(|span| span.end() <= first_function)).or(types);
        let functions = module.functions().next_back().map(|last| last.span().end()).or(variables);
        let groups =
            last_end(&mut module.attribute_groups().map(|group| group.span())).or(functions);
        let last_node = module.last_node_in_file().map(|node| node.span());
        let metadata =
            last_end(&mut module.named_metadata().map(|list| list.span()).chain(last_node))
                .or(groups);

        let functions_text =
            new.functions.iter().map(|text| format!("\n{}", text.trim_matches('\n'))).collect();
        for (end, lines, trust) in [
            (types, new.types, Trust::Check),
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
