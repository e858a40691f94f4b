//! Splices each input, and puts them one after another.

use super::appending::Merged;
use super::header;
use super::lists::{Entry, List, Piece};
use super::live::Live;
use super::names::Names;
use super::symbols::Symbols;
use super::unit::{Place, Unit, line_of, symbol_at};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::lines::line_ending;
use crate::base::parallel;
use crate::base::span::Span;
use crate::edit::import::removals;
use crate::edit::import::types::spelling;
use crate::edit::splice::{Rewrite, Splices};
use crate::syntax::{Linkage, Module, Text};
use crate::{Map, Set};

/// All that has been decided.
pub(super) struct Plan<'p, 'm> {
    pub units: &'m [Unit<'m>],
    pub symbols: &'p Symbols<'m>,
    pub arrays: &'p Map<Place, Merged<'m>>,
    pub lists: &'p [List<'m>],
    pub live: &'p Live<'m>,
    pub names: &'p Names,
}

/// The changes to one input, beyond its renaming.
#[derive(Default)]
struct Changes {
    splices: Splices,
    removed: Vec<Span>,
}

impl Plan<'_, '_> {
    pub fn print(&self, warnings: &mut Vec<Diagnostic>) -> Result<Vec<u8>> {
        let Some(first) = self.units.first().map(|unit| &unit.module) else {
            return Ok(Vec::new());
        };
        let ending = line_ending(first.source);
        let mut changes = Vec::from_iter(self.units.iter().map(|_| Changes::default()));
        let directives = self.directives(&mut changes, warnings);
        let at = first.directives.first().map_or(first.whole().start(), |it| it.start());
        let is_first = first.symbols().next().is_none_or(|symbol| at <= symbol.span().start());
        let at = if is_first && first.named_types().all(|ty| at <= ty.span().start()) {
            at
        } else {
            first.whole().start()
        };
        changes[0]
            .splices
            .extend(directives.into_iter().map(|line| (Span::empty(at), [line, ending].concat())));
        self.symbols(&mut changes)?;
        self.arrays(&mut changes)?;
        self.definitions(&mut changes)?;
        let new_nodes = self.lists(&mut changes)?;

        let mut out = Vec::new();
        for (index, changes) in changes.into_iter().enumerate() {
            end_paragraph(&mut out, ending);
            let text = self.spliced(index, changes)?;
            let is_blank = |byte: &&u8| index > 0 && b"\r\n".contains(byte);
            out.extend(&text[text.iter().take_while(is_blank).count()..]);
        }
        for line in new_nodes {
            out.extend(if out.ends_with(ending) { &[][..] } else { ending });
            out.extend([&line, ending].concat());
        }
        Ok(out)
    }

    fn spliced(
        &self,
        index: usize,
        Changes { mut splices, mut removed }: Changes,
    ) -> Result<Vec<u8>> {
        let module = &self.units[index].module;
        // Both count what the link changes.
        removed.extend(module.all_use_list_orders());
        removed.extend(module.summary_entries().map(|entry| entry.span()));
        splices.extend((index > 0).then(|| (Span::new(0, module.whole().start()), Vec::new())));
        splices.extend(removals(module, removed));
        let threads = parallel::threads_for(module.source.len().saturating_mul(8));
        let rename = |share| self.names.renamings[index].splices(module, share);
        for more in parallel::map(shares(module).into_iter(), threads, rename) {
            splices.extend(more?);
        }
        // Insertions first, and then what is widest, within which all else lapses.
        splices.sort_by_key(|(span, _)| {
            (span.start(), !span.is_empty(), std::cmp::Reverse(span.end()))
        });
        let mut done = 0;
        splices.retain_mut(|(span, _)| {
            let is_needed = span.start() >= done || span.end() > done;
            *span = Span::new(span.start().max(done), span.end().max(done));
            done = span.end();
            is_needed
        });
        Ok(Rewrite::new(module.source, splices).to_vec())
    }

    fn text(&self, unit: usize, span: Span) -> Result<Vec<u8>> {
        self.names.renamings[unit].text(&self.units[unit].module, span)
    }

    /// Returns the lines that the first input lacks, which LLVM wants at the top.
    fn directives(&self, changes: &mut [Changes], warnings: &mut Vec<Diagnostic>) -> Vec<&[u8]> {
        let (mut values, mut lines) = (Map::<_, (&str, Text<'_>)>::default(), Vec::new());
        for (index, unit) in self.units.iter().enumerate() {
            for directive in unit.module.directives() {
                let (keyword, value) =
                    (directive.keyword(), directive.string().unwrap_or_default());
                let is_target = matches!(keyword, "triple" | "datalayout");
                if index > 0 && (is_target || keyword == "source_filename") {
                    changes[index].removed.push(directive.span());
                }
                match values.get(keyword).filter(|_| index > 0) {
                    _ if !is_target || value.is_empty() => {}
                    Some((_, known)) if *known == value => {}
                    Some((path, _)) => {
                        let message =
                            format!("{path} has another {keyword}, which the result takes");
                        let warning = Diagnostic::warning("inputs-differ", message);
                        warnings.push(unit.locate(warning.at(directive.span(), "this is dropped")));
                    }
                    None => {
                        values.insert(keyword, (unit.name, value));
                        if index > 0 {
                            lines.push(unit.module.text(directive.span()));
                            let empty = self.units[0]
                                .module
                                .directives()
                                .filter(|it| it.keyword() == keyword);
                            changes[0].removed.extend(empty.map(|it| it.span()));
                        }
                    }
                }
            }
        }
        lines
    }

    fn symbols(&self, changes: &mut [Changes]) -> Result<()> {
        for (place, symbol) in super::unit::all_symbols(self.units) {
            changes[place.0]
                .removed
                .extend((!self.live.symbols.contains(&place)).then(|| symbol.span()));
        }
        for namesakes in self.symbols.names.values().filter(|it| it.all.len() > 1) {
            let winner = symbol_at(self.units, namesakes.winner);
            if self.live.symbols.contains(&namesakes.winner)
                && winner.linkage() != Linkage::Appending
            {
                let all =
                    Vec::from_iter(namesakes.all.iter().map(|&place| symbol_at(self.units, place)));
                header::merge(winner, &all, &mut changes[namesakes.winner.0].splices)?;
            }
        }
        Ok(())
    }

    fn arrays(&self, changes: &mut [Changes]) -> Result<()> {
        for (&holder, Merged { parts, entries }) in self.arrays {
            let mut element = None;
            for (place, array) in parts {
                let (unit, written) =
                    (&self.units[place.0], array.element.span().unwrap_or_default());
                let own = spelling(&unit.module, written, &self.names.renamings[place.0].types);
                if *element.get_or_insert_with(|| own.clone()) != own {
                    let reason = format_args!(
                        "has another element type at {}",
                        line_of(self.units, parts[0].0)
                    );
                    return Err(unit.refuse(symbol_at(self.units, *place), reason));
                }
                if *place == holder {
                    let texts = entries.iter().map(|&(unit, span)| self.text(unit, span));
                    let list = texts.collect::<Result<Vec<_>>>()?.join(&b", "[..]);
                    let value = if list.is_empty() {
                        b"zeroinitializer".into()
                    } else {
                        [b"[", &list[..], b"]"].concat()
                    };
                    changes[holder.0].splices.extend([
                        (array.count, entries.len().to_string().into()),
                        (array.value.span(), value),
                    ]);
                }
            }
        }
        Ok(())
    }

    /// Removes the types, comdats, groups and nodes that another input has, or that nothing needs.
    fn definitions(&self, changes: &mut [Changes]) -> Result<()> {
        let types: Set<_> = self.names.types.values().copied().collect();
        let mut comdats = Set::default();
        for &place in &self.live.symbols {
            comdats.extend(symbol_at(self.units, place).owning_comdat().map(|it| it.name()));
        }
        for (index, (unit, Changes { splices, removed })) in
            self.units.iter().zip(changes).enumerate()
        {
            let (module, reached) = (&unit.module, &self.live.reached[index]);
            let repeated = module.named_types().filter(|ty| !types.contains(&(index, ty.place())));
            removed.extend(repeated.map(|ty| ty.span()));
            for comdat in module.comdats() {
                let (choice, end) = (&self.symbols.comdats[&comdat.name()], comdat.span().end());
                if choice.unit != index || index > 0 && !comdats.contains(&comdat.name()) {
                    removed.push(comdat.span());
                } else if choice.selection != comdat.selection() {
                    splices.push((
                        Span::new(end - comdat.selection().len(), end),
                        choice.selection.into(),
                    ));
                }
            }
            if index > 0 {
                let groups = module.attribute_groups().map(|group| group.span());
                removed.extend(groups.filter(|span| !reached.definitions.contains_key(span)));
                let nodes = module.node_ids().filter(|id| !reached.nodes.contains(id));
                removed.extend(nodes.filter_map(|id| Some(module.node(id)?.span())));
            }
        }
        Ok(())
    }

    /// Returns the lines that define new nodes.
    fn lists(&self, changes: &mut [Changes]) -> Result<Vec<Vec<u8>>> {
        let mut new_nodes = Vec::new();
        for List { definitions, entries } in self.lists {
            let ((home, holder), later) = (definitions[0], &definitions[1..]);
            later.iter().for_each(|(unit, list)| changes[*unit].removed.push(list.span()));
            let mut texts = Vec::new();
            for entry in entries.iter().filter(|entry| self.live.has_entry(entry)) {
                texts.push(match entry {
                    &Entry::Given { unit, span, .. } => self.text(unit, span)?,
                    Entry::Made(pieces) => {
                        let name = format!("!{}", self.names.next_node + new_nodes.len() as u64);
                        let mut line = format!("{name} = !{{").into_bytes();
                        for piece in pieces {
                            line.extend(match *piece {
                                Piece::Text(text) => text.into(),
                                Piece::Source(unit, span) => self.text(unit, span)?,
                            });
                        }
                        new_nodes.push([line, b"}".into()].concat());
                        name.into()
                    }
                });
            }
            let old = holder.operands()?;
            let old_texts =
                old.iter().map(|it| self.text(home, it.span())).collect::<Result<Vec<_>>>()?;
            changes[home].splices.push(match (old.last(), texts.strip_prefix(&old_texts[..])) {
                (Some(last), Some(more)) => (
                    Span::empty(last.span().end()),
                    more.iter().flat_map(|it| [b", ", &it[..]].concat()).collect(),
                ),
                _ => (holder.braces().inside(), texts.join(&b", "[..])),
            });
        }
        Ok(new_nodes)
    }
}

/// Leaves one blank line at the end of `out`, unless it is empty.
fn end_paragraph(out: &mut Vec<u8>, ending: &[u8]) {
    out.truncate(out.iter().rposition(|byte| !b"\r\n".contains(byte)).map_or(0, |last| last + 1));
    if !out.is_empty() {
        out.extend(ending.repeat(2));
    }
}

/// The module's text in pieces that each have whole entities.
fn shares(module: &Module<'_>) -> Vec<Span> {
    let nodes = module.node_ids().step_by(4096).filter_map(|id| Some(module.node(id)?.span()));
    let firsts = module.symbols().step_by(64).map(|symbol| symbol.span()).chain(nodes);
    let mut cuts = Vec::from_iter(firsts.map(Span::start));
    cuts.extend([module.whole().start(), module.whole().end()]);
    cuts.sort_unstable();
    cuts.windows(2).map(|pair| Span::new(pair[0], pair[1])).collect()
}
