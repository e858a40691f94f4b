//! Puts a selection's entities together, in their original order.

use super::Splitter;
use super::lists::{EntryId, List};
use super::select::Selection;
use crate::base::lines::{end_of_blanks, end_of_line, line_ending, start_of_blanks, starts_line};
use crate::base::span::Span;
use crate::syntax::{Kind, Module, NESTING_LIMIT, Token, mentions};
use std::borrow::Cow;

struct Piece<'s> {
    /// Where it stood in the input.
    span: Span,
    text: Cow<'s, [u8]>,
    has_comments: bool,
}

pub(super) fn print(splitter: &Splitter<'_>, selection: &Selection) -> Vec<u8> {
    let module = &splitter.module;
    let piece = |span, text| Piece { span, text, has_comments: true };
    let whole = module
        .directives
        .iter()
        .chain(&selection.definitions)
        .copied()
        .chain(selection.symbols.iter().map(|&id| module.symbols[id].span));
    let mut pieces: Vec<_> = whole.map(|span| piece(span, module.text(span).into())).collect();
    for node in selection.nodes.iter().filter_map(|&id| module.node_definition(id)) {
        pieces.push(piece(
            node.span,
            without_dropped_symbols(module, selection, node.span, node.group),
        ));
    }
    for (index, list) in splitter.lists.lists.iter().enumerate() {
        let start = selection.entries.partition_point(|entry| entry.0 < index);
        let entries =
            &selection.entries[start..selection.entries.partition_point(|entry| entry.0 <= index)];
        let is_whole_already = list.variable.is_some_and(|(id, _)| selection.symbols.contains(&id));
        if !is_whole_already
            && (!entries.is_empty() || list.entries.is_empty() && list.variable.is_none())
        {
            pieces.push(piece(list.span, filtered(module, list, entries)));
        }
    }
    // Up to LLVM 17, numbered symbols must count up from 0 without a gap.
    let kept = selection
        .symbols
        .iter()
        .filter(|&&id| module.name(module.symbols[id].name).is_none())
        .max();
    for &(number, id) in splitter
        .numbered
        .iter()
        .take_while(|(_, id)| Some(id) < kept)
        .filter(|(_, id)| !selection.symbols.contains(id))
    {
        pieces.push(Piece {
            span: module.symbols[id].span,
            text: format!("declare void @{number}()").into_bytes().into(),
            has_comments: false,
        });
    }
    pieces.sort_by_key(|piece| piece.span);
    join(module, &pieces)
}

fn join(module: &Module<'_>, pieces: &[Piece<'_>]) -> Vec<u8> {
    let (source, ending) = (module.source, line_ending(module.source));
    let (mut out, mut copied) = (Vec::new(), module.whole().start());
    for Piece { span, text, has_comments } in pieces {
        let start = if *has_comments {
            start_of_comments(source, span.start(), copied)
        } else {
            span.start()
        };
        if !out.is_empty()
            && [&b"\n\n"[..], b"\n\r\n", b"\r\r"]
                .iter()
                .any(|blank| source[..start].ends_with(blank))
        {
            out.extend_from_slice(ending);
        }
        // The comment after an entity may be llgraft's marker.
        let has_trailer =
            *has_comments && source.get(end_of_blanks(source, span.end())) == Some(&b';');
        copied = if has_trailer { end_of_line(source, span.end()) } else { span.end() };
        out.extend(
            [&source[start..span.start()], text, &source[span.end()..copied], ending].concat(),
        );
    }
    out
}

/// The start of the comment lines straight above `at`, which belong to the entity there.
fn start_of_comments(source: &[u8], at: usize, floor: usize) -> usize {
    let mut start = start_of_blanks(source, at);
    if !starts_line(source, start) || start < floor {
        return at;
    }
    while start > floor {
        let above = &source[floor..start];
        let above = above.strip_suffix(b"\r\n").unwrap_or(&above[..above.len() - 1]);
        let line = floor + memchr::memrchr2(b'\n', b'\r', above).map_or(0, |end| end + 1);
        if !starts_line(source, line) || source[end_of_blanks(source, line)] != b';' {
            break;
        }
        start = line;
    }
    start
}

fn filtered<'s>(module: &Module<'s>, list: &List, entries: &[EntryId]) -> Cow<'s, [u8]> {
    if entries.len() == list.entries.len() {
        return module.text(list.span).into();
    }
    let (source, inside) = (module.source, list.group.inside());
    let head = match list.variable {
        Some((_, count)) => [
            &source[list.span.start()..count.start()],
            entries.len().to_string().as_bytes(),
            &source[count.end()..inside.start()],
        ]
        .concat(),
        None => source[list.span.start()..inside.start()].to_vec(),
    };
    let entries = entries
        .iter()
        .map(|&(_, entry)| module.text(list.entries[entry]))
        .collect::<Vec<_>>()
        .join(&b", "[..]);
    [&head, &entries, &source[inside.end()..list.span.end()]].concat().into()
}

/// A mention of a symbol that is gone would not parse, so its operand becomes `null`.
fn without_dropped_symbols<'s>(
    module: &Module<'s>,
    selection: &Selection,
    node: Span,
    group: Span,
) -> Cow<'s, [u8]> {
    let is_dropped =
        |name: Token| module.resolve(name.span).is_some_and(|id| !selection.symbols.contains(&id));
    let names_dropped = |span| mentions(module.source, span, b'@').any(is_dropped);
    if !names_dropped(group) {
        return module.text(node).into();
    }
    let (mut nulls, mut groups) = (Vec::new(), vec![(group, 0)]);
    while let Some((group, depth)) = groups.pop() {
        let tokens: Vec<_> = module.tokens(group.inside()).collect();
        for operand in tokens.split(|token| token.kind == Kind::Comma) {
            let value = operand.rsplit(|token| token.kind == Kind::Colon).next().unwrap_or(operand);
            let (Some(first), Some(last)) = (value.first(), value.last()) else { continue };
            match (first.kind, last.kind) {
                _ if !names_dropped(first.span.to(last.span)) => {}
                (_, Kind::Tuple) if depth < NESTING_LIMIT => {
                    groups.push((module.braces(last.span), depth + 1))
                }
                (Kind::MetadataName, Kind::Parens) if depth < NESTING_LIMIT => {
                    groups.push((last.span, depth + 1))
                }
                _ => nulls.push(first.span.to(last.span)),
            }
        }
    }
    nulls.sort_unstable();
    let (mut text, mut copied) = (Vec::new(), node.start());
    for null in nulls {
        text.extend([&module.source[copied..null.start()], b"null"].concat());
        copied = null.end();
    }
    [&text, &module.source[copied..node.end()]].concat().into()
}
