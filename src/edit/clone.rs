//! Copies a function within its module. `clone_nodes.rs` copies its metadata.

use super::agreement::Interface;
use super::clone_nodes::{NodeCopies, copied};
use super::constant::quoted;
use super::definitions::Place;
use super::editor::Editor;
use super::layout::{self, apart};
use super::rename::{invalid_name, name_taken, reference, respelt};
use super::splice::Splices;
use crate::Map;
use crate::base::diagnostic::Result;
use crate::base::span::Span;
use crate::syntax::{Attribute, Body, Function, Key, Parameter, Sigil, SymbolId};
use std::fmt::Display;

/// The named metadata whose entries start with a kernel.
pub(super) const KERNEL_LISTS: [&str; 3] = ["nvvm.annotations", "opencl.kernels", "genx.kernels"];

#[derive(Default)]
pub(super) struct Clones {
    /// Each is written out last, when the final names of the symbols in it are known.
    pending: Vec<(Place, Span, Splices)>,
    /// Each function's entries in the kernel lists, once a clone has asked.
    entries: Option<Map<SymbolId, Vec<(&'static str, Span)>>>,
}

impl Editor<'_, '_> {
    /// Adds a copy of a definition, as the module has it, after the last function. Returns how IR refers
    /// to the copy. It has the original's linkage, attributes, kernel marks and launch bounds, and a comdat
    /// and a debug subprogram of its own. Where the original calls itself, the copy calls the original.
    ///
    /// # Errors
    /// If `name` is taken or not valid, if `function` is only declared, or if the address of one of its
    /// blocks is taken.
    pub fn clone_function(
        &mut self,
        function: Function<'_>,
        name: impl AsRef<[u8]>,
    ) -> Result<String> {
        self.specialize::<&str>(function, name, [])
    }

    /// As [`clone_function`](Self::clone_function), with a constant in the place of each use of some
    /// parameters. `bindings` has their indices, and values with no type before them. The copy still
    /// takes those parameters, so it is called or launched as the original is.
    ///
    /// # Errors
    /// Also if a parameter is not there, is bound twice, or is passed as a copy in memory.
    pub fn specialize<T: Display>(
        &mut self,
        function: Function<'_>,
        name: impl AsRef<[u8]>,
        bindings: impl IntoIterator<Item = (usize, T)>,
    ) -> Result<String> {
        let (module, name) = (self.module, name.as_ref());
        let span = self.span_of(&function)?;
        if name.is_empty() || name.contains(&0) || name.starts_with(b"llvm.") {
            return Err(invalid_name(name, "a global"));
        }
        if !function.is_definition() {
            return Err(self.refusal(span, "only a definition can be cloned"));
        }
        if let Some(block) =
            module.block_references().iter().find(|it| it.function == Some(function.id))
        {
            return Err(self
                .refusal(block.name, "a function cannot be cloned if a block's address is taken"));
        }
        let (body, comdat) = (function.body()?, function.comdat()?);
        if comdat.is_some() && self.has_comdat(name) {
            return Err(name_taken(name));
        }
        let bound = self.bound_parameters(&body, bindings)?;
        let mut splices = bind(&body, &bound)?;
        let mut removed: Vec<_> = body.use_list_orders().map(|order| order.span()).collect();
        for (parameter, _) in bound.values() {
            removed.extend(parameter.attributes()?.keyword("returned").map(|it| it.span()));
        }
        let (nodes, entries) = (NodeCopies::of(function)?, self.kernel_entries(function)?);
        let attributes = function.attributes()?;
        let clause = function.qualifier("comdat")?.and_then(|clause| clause.written_value());
        let Some(place) = self.claim(name, Interface::of_function(function)?)? else {
            return Err(name_taken(name));
        };

        // What a bound address points at is no longer an argument's memory.
        let binds_address = bound.values().any(|(parameter, value)| {
            parameter.ty().address_space().is_some() || value.contains(&b'@')
        });
        if binds_address && attributes.iter().any(|it| limits_memory(&it)) {
            let (grouped, inline): (Vec<_>, Vec<_>) =
                attributes.iter().partition(|it| it.group().is_some());
            removed.extend(inline.iter().filter(|it| limits_memory(it)).map(Attribute::span));
            let kept: Vec<_> =
                grouped.iter().filter(|it| !limits_memory(it)).map(ToString::to_string).collect();
            let mut group = (!kept.is_empty()).then(|| self.add_attribute_group(kept.join(" ")));
            for (_, range) in attributes.groups() {
                let place = Span::new(range.start, range.end);
                match group.take() {
                    Some(group) => splices.push((place, group.into())),
                    None => removed.push(place),
                }
            }
        }
        self.groups
            .pinned
            .extend(module.mentions_in(span.range(), Sigil::Group).filter_map(|it| it.id()));
        if let Some(comdat) = comdat {
            let own = self.add_comdat(name, comdat.selection())?;
            let written =
                clause.and_then(|it| module.mentions_in(it.range(), Sigil::Comdat).next());
            splices.extend(written.map(|it| (it.span(), own.into())));
        }
        let own = reference(b'@', name);
        splices.push((function.name_span(), own.clone().into()));
        splices.extend(self.add_copies(&nodes, name, span)?);
        for (list, entry) in entries {
            self.copy_entry(list, entry, function, name)?;
        }
        splices.extend(layout::taking_out(module, removed));
        self.clones.pending.push((place, span, splices));
        Ok(own)
    }

    fn bound_parameters<'b>(
        &self,
        body: &'b Body<'_>,
        bindings: impl IntoIterator<Item = (usize, impl Display)>,
    ) -> Result<Bound<'b>> {
        let (locals, mut bound) = (Vec::from_iter(body.parameters()), Bound::default());
        for (index, value) in bindings {
            let found = locals.get(index).and_then(|it| Some((it.key(), it.as_parameter()?)));
            let Some((key, parameter)) = found else {
                let message = format!("this function has no parameter {index}");
                return Err(self.refusal(body.function().name_span(), message));
            };
            let attributes = parameter.attributes()?;
            if let Some(key) =
                ["byval", "inalloca", "preallocated"].into_iter().find(|key| attributes.has(key))
            {
                return Err(self.refusal(
                    parameter.span(),
                    format!("a parameter that is `{key}` cannot be bound"),
                ));
            }
            if bound
                .insert(key, (parameter, self.style.within_line(&value.to_string(), &[])))
                .is_some()
            {
                return Err(self.refusal(parameter.span(), "this parameter is bound twice"));
            }
        }
        Ok(bound)
    }

    /// The list and the operand of each entry that starts with `function`.
    pub(super) fn kernel_entries(
        &mut self,
        function: Function<'_>,
    ) -> Result<Vec<(&'static str, Span)>> {
        if self.clones.entries.is_none() {
            let mut entries = Map::<_, Vec<_>>::default();
            for list in KERNEL_LISTS {
                for (kernel, entry) in self.module.listed_functions(list)? {
                    entries.entry(kernel.id).or_default().push((list, entry.span()));
                }
            }
            self.clones.entries = Some(entries);
        }
        Ok(self
            .clones
            .entries
            .as_ref()
            .and_then(|all| all.get(&function.id))
            .cloned()
            .unwrap_or_default())
    }

    fn copy_entry(
        &mut self,
        list: &str,
        entry: Span,
        function: Function<'_>,
        name: &[u8],
    ) -> Result<()> {
        let module = self.module;
        let Some(node) = crate::syntax::Metadata::node_at(module, entry).node()? else {
            return Ok(());
        };
        let text = super::clone_nodes::contents(node);
        let names = module.mentions_in(text.range(), Sigil::Symbol);
        let names = names.filter(|it| it.symbol() == Some(*function));
        let mut splices: Splices =
            names.map(|it| (it.span(), reference(b'@', name).into())).collect();
        // GenX repeats the kernel's name as a string.
        let title = node
            .operands()?
            .get(1)
            .copied()
            .filter(|it| list == "genx.kernels" && it.string().is_some());
        splices.extend(title.map(|it| (it.span(), format!("!{}", quoted(name)).into())));
        let copy = self.add_node(copied(module, text, splices));
        self.add_to_named_metadata(list, copy)
    }

    pub(super) fn settle_clones(&mut self) {
        let module = self.module;
        for (place, span, mut splices) in std::mem::take(&mut self.clones.pending) {
            for name in
                module.mentions_in(span.range(), Sigil::Symbol).filter(|it| !it.is_definition())
            {
                let new = name.symbol().and_then(|symbol| self.renames.symbols.get(&symbol.id));
                splices.extend(new.map(|new| (name.span(), respelt(b'@', new, &name.text()))));
            }
            self.additions.put(place, copied(module, span, splices));
        }
    }
}

/// Each bound parameter and its value, by how its uses are spelt.
type Bound<'b> = Map<Key<'b>, (Parameter<'b>, Vec<u8>)>;

fn bind(body: &Body<'_>, bound: &Bound<'_>) -> Result<Splices> {
    let module = body.module();
    let splice = |name: Span| {
        let (_, value) = bound.get(&Key::of(module.text(name)))?;
        Some((name, apart(module.source, name, value.clone())))
    };
    Ok(body.local_mentions()?.into_iter().filter_map(splice).collect())
}

fn limits_memory(attribute: &Attribute<'_>) -> bool {
    !attribute.is_string()
        && matches!(&*attribute.key(), b"memory" | b"argmemonly" | b"inaccessiblemem_or_argmemonly")
}
