//! Cuts a module down to a selection's entities.

use super::Splitter;
use super::lists::List;
use super::select::Selection;
use crate::base::lines::{end_of_blanks, end_of_line, line_ending};
use crate::base::span::Span;
use crate::edit::Patch;
use crate::edit::layout::start_of_comments;
use crate::syntax::{Metadata, Module, NESTING_LIMIT, Node, Sigil, Symbol};

/// An entity that stays.
struct Piece {
    span: Span,
    has_comments: bool,
}

pub(super) fn print(splitter: &Splitter<'_>, selection: &Selection<'_>) -> Vec<u8> {
    let (module, mut patch) = (&splitter.module, Patch::new(&splitter.module));
    let mut kept = module.directives.clone();
    kept.extend(selection.reach.definitions.keys());
    kept.extend(selection.reach.symbols.iter().map(|&id| Symbol::new(module, id).span()));
    for node in selection.reach.nodes.iter().filter_map(|&id| module.node(id)) {
        kept.push(node.span());
        null_dropped_symbols(node, selection, &mut patch);
    }
    for (index, list) in splitter.lists.lists.iter().enumerate() {
        let entries = entries_of(&selection.entries, index);
        let is_whole_already =
            list.variable.is_some_and(|(id, _)| selection.reach.symbols.contains(&id));
        if !is_whole_already
            && (!entries.is_empty() || list.entries.is_empty() && list.variable.is_none())
        {
            kept.push(list.span);
            filter(list, entries, &mut patch);
        }
    }
    // A list that something else names as well has been kept whole.
    for &id in selection.debug_lists.iter().filter(|id| !selection.reach.nodes.contains(*id)) {
        let list = &splitter.debug_lists.lists[&id].list;
        kept.push(list.span);
        filter(list, entries_of(&selection.debug_entries, id), &mut patch);
    }
    let mut pieces: Vec<_> =
        kept.into_iter().map(|span| Piece { span, has_comments: true }).collect();
    // Up to LLVM 17, numbered symbols must count up from 0 without a gap.
    let is_unnamed = |id: &&usize| module.name(Symbol::new(module, **id).name_span()).is_none();
    let last_unnamed = selection.reach.symbols.iter().filter(is_unnamed).max();
    let earlier = splitter.numbered.iter().take_while(|(_, id)| Some(id) < last_unnamed);
    for &(number, id) in earlier.filter(|(_, id)| !selection.reach.symbols.contains(id)) {
        let span = Symbol::new(module, id).span();
        pieces.push(Piece { span, has_comments: false });
        patch.put(span, format!("declare void @{number}()").into_bytes());
    }
    pieces.sort_by_key(|piece| piece.span);
    delete_between(module, &pieces, &mut patch);
    patch.finish().to_vec()
}

/// Each piece keeps the comments above it and after it, and a blank line before it.
fn delete_between(module: &Module<'_>, pieces: &[Piece], patch: &mut Patch<'_, '_>) {
    let (source, ending) = (module.source, line_ending(module.source));
    let mut previous_end = None;
    for &Piece { span, has_comments } in pieces {
        let floor = previous_end.unwrap_or(module.whole().start());
        let start = if has_comments {
            start_of_comments(source, span.start(), floor)
        } else {
            span.start()
        };
        let blanks: [&[u8]; 3] = [b"\n\n", b"\n\r\n", b"\r\r"];
        let follows_blank = blanks.iter().any(|blank| source[..start].ends_with(blank));
        let endings = previous_end.map_or(0, |_| 1 + usize::from(follows_blank));
        patch.put(Span::new(previous_end.unwrap_or(0), start), ending.repeat(endings));
        // The comment after an entity may be llgraft's marker.
        let has_trailer =
            has_comments && source.get(end_of_blanks(source, span.end())) == Some(&b';');
        previous_end = Some(if has_trailer { end_of_line(source, span.end()) } else { span.end() });
    }
    patch.put(Span::new(previous_end.unwrap_or(0), source.len()), ending.to_vec());
}

/// `all` is sorted.
fn entries_of<Id: Ord>(all: &[(Id, usize)], list: Id) -> &[(Id, usize)] {
    &all[all.partition_point(|entry| entry.0 < list)..all.partition_point(|entry| entry.0 <= list)]
}

fn filter<Id>(list: &List, entries: &[(Id, usize)], patch: &mut Patch<'_, '_>) {
    if entries.len() == list.entries.len() {
        return;
    }
    if let Some((_, count)) = list.variable {
        patch.put(count, entries.len().to_string().into_bytes());
    }
    let inside = list.group.inside();
    let (mut gap_start, mut separator) = (inside.start(), "");
    for entry in entries.iter().map(|&(_, entry)| list.entries[entry]) {
        patch.put(Span::new(gap_start, entry.start()), separator);
        (gap_start, separator) = (entry.end(), ", ");
    }
    patch.put(Span::new(gap_start, inside.end()), []);
}

/// A mention of a symbol that is gone would not parse, so its operand becomes `null`.
fn null_dropped_symbols(node: Node<'_>, selection: &Selection<'_>, patch: &mut Patch<'_, '_>) {
    let names_dropped = |range| {
        let mut names = node.module().mentions_in(range, Sigil::Symbol);
        names.any(|name| {
            name.symbol().is_some_and(|named| !selection.reach.symbols.contains(&named.index()))
        })
    };
    let mut nodes = Vec::from_iter(names_dropped(node.range()).then_some((node, 0)));
    while let Some((node, depth)) = nodes.pop() {
        let operands = node.operands().unwrap_or_default().into_iter();
        for operand in operands.filter(|operand: &Metadata<'_>| names_dropped(operand.range())) {
            match operand.node() {
                Ok(Some(inline)) if depth < NESTING_LIMIT => nodes.push((inline, depth + 1)),
                _ => patch.put(operand.span(), *b"null"),
            }
        }
    }
}
