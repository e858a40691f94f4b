//! `edit strip-debug`: removes debug info.

use super::{Matched, edited};
use crate::Set;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::graph::reach;
use crate::base::name::Quoted;
use crate::base::parallel;
use crate::base::span::Span;
use crate::edit::Editor;
use crate::edit::import::removals;
use crate::edit::splice::{Rewrite, spliced};
use crate::options::Options;
use crate::syntax::{
    Attachment, Function, Input, Module, NESTING_LIMIT, NamedMetadata, Node, Sigil, Symbol,
    too_deep,
};

/// Removes locations, debug records and intrinsics, compile units, and the nodes and attribute groups that
/// only those used. Module flags stay, and so do the types that other attachments name, such as BPF's.
/// A loop's metadata loses its locations, and any other tuple gets `null` in the place of a debug node.
///
/// ```
/// let source = b"@x = global i32 0, !dbg !0\n!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())\n\
///                !1 = distinct !DIGlobalVariable(name: \"x\")\n";
/// let output = llgraft::strip_debug(source, &llgraft::Options::new())?.to_vec();
/// assert_eq!(output, b"@x = global i32 0\n");
/// # Ok::<(), llgraft::Diagnostic>(())
/// ```
///
/// # Errors
/// If `input` is not LLVM IR text, or is damaged.
pub fn strip_debug<'m, 's: 'm>(
    input: impl Into<Input<'m, 's>>,
    options: &Options,
) -> Result<Rewrite<'s, Matched>> {
    edited(input.into(), options, |editor, _| {
        let module = editor.module();
        let threads = parallel::threads_for(module.source.len().saturating_mul(8));
        let symbols = Vec::from_iter(module.symbols());
        let shares = symbols.chunks(symbols.len().div_ceil(parallel::parts_for(threads)).max(1));
        let mut shares = parallel::map(shares, threads, |symbols| {
            let mut stripped = Stripped::default();
            symbols.iter().try_for_each(|&symbol| stripped.symbol(symbol)).map(|()| stripped)
        });
        let mut lists = Stripped::default();
        shares.push(module.named_metadata().try_for_each(|it| lists.list(it)).map(|()| lists));

        let (mut nodes, mut groups) = (Named::default(), Named::default());
        for share in shares {
            let share = share?;
            share.bodies.into_iter().for_each(|(body, text)| editor.write(body, text));
            share.cuts.apply(editor);
            share.entities.into_iter().for_each(|entity| editor.remove_span(entity));
            nodes.append(share.nodes);
            groups.append(share.groups);
        }
        for group in
            groups.gone.difference(&groups.staying).flat_map(|&id| module.groups_with_id(id))
        {
            editor.remove(group)?;
        }
        remove_nodes(editor, nodes, threads)
    })
}

/// What becomes of some symbols or lists.
#[derive(Default)]
struct Stripped {
    /// Most lines of a body change, so the editor gets its new text in one piece.
    bodies: Vec<(Span, Vec<u8>)>,
    cuts: Cuts,
    entities: Vec<Span>,
    nodes: Named,
    groups: Named,
}

/// The ids that are named in what goes, and in what stays.
#[derive(Default)]
struct Named {
    gone: Set<u32>,
    staying: Set<u32>,
}

impl Named {
    fn append(&mut self, later: Self) {
        self.gone.extend(later.gone);
        self.staying.extend(later.staying);
    }
}

impl Stripped {
    fn symbol(&mut self, symbol: Symbol<'_>) -> Result<()> {
        let (module, mut header, mut body) = (symbol.module(), Cuts::default(), Cuts::default());
        match symbol.name().strip_prefix(b"llvm.dbg.") {
            Some(b"declare" | b"value" | b"assign" | b"label" | b"addr") => {
                self.entity(module, symbol.span());
                return Ok(());
            }
            Some(_) => {
                let name = Quoted(&symbol.reference()).to_string();
                let message = format!("{name} is no debug intrinsic that llgraft knows");
                return Err(
                    Diagnostic::error("cannot-edit", message).at(symbol.name_span(), "here")
                );
            }
            None => {
                header.attachments(&symbol.attachments()?)?;
                symbol.as_function().map_or(Ok(()), |function| body.body(function))?;
            }
        }
        self.note_names(module, symbol.span(), header.spans().chain(body.spans()).collect());
        self.cuts.0.extend(header.0);
        let range = symbol.as_function().and_then(|function| function.body_range());
        if let Some(range) = range.filter(|_| !body.0.is_empty()) {
            let span = Span::new(range.start, range.end);
            self.bodies.push((span, body.applied_to(module, span)));
        }
        Ok(())
    }

    fn list(&mut self, list: NamedMetadata<'_>) -> Result<()> {
        if list.is_debug_info() || list.name() == "llvm.gcov" {
            self.entity(list.module(), list.span());
            return Ok(());
        }
        let mut cuts = Cuts::default();
        for entry in list.operands()? {
            if entry.node()?.is_some_and(|node| !node.is_tuple()) {
                cuts.remove(entry.span());
            }
        }
        self.note_names(list.module(), list.span(), cuts.spans().collect());
        self.cuts.0.extend(cuts.0);
        Ok(())
    }

    fn entity(&mut self, module: &Module<'_>, whole: Span) {
        self.note_names(module, whole, vec![whole]);
        self.entities.push(whole);
    }

    fn note_names(&mut self, module: &Module<'_>, user: Span, mut gone: Vec<Span>) {
        gone.sort();
        for (sigil, named) in [(Sigil::Node, &mut self.nodes), (Sigil::Group, &mut self.groups)] {
            for name in module.mentions_in(user.range(), sigil) {
                let ids =
                    if covers(&gone, name.span()) { &mut named.gone } else { &mut named.staying };
                ids.extend(name.id());
            }
        }
    }
}

/// Pieces of text, none within another, each with whether `null` takes its place.
#[derive(Default)]
struct Cuts(Vec<(Span, bool)>);

impl Cuts {
    fn remove(&mut self, span: Span) {
        self.0.push((span, false));
    }

    fn spans(&self) -> impl Iterator<Item = Span> {
        self.0.iter().map(|&(span, _)| span)
    }

    fn body(&mut self, function: Function<'_>) -> Result<()> {
        if !function.is_definition() || !function.text().contains(&b'!') {
            return Ok(());
        }
        let body = function.body()?;
        body.debug_records().for_each(|record| self.remove(record.span()));
        for instruction in body.instructions().filter(|it| it.text().contains(&b'!')) {
            let callee = instruction.callee_name()?;
            match callee.is_some_and(|name| name.starts_with(b"llvm.dbg.")) {
                true => self.remove(instruction.span()),
                false => self.attachments(&instruction.attachments()?)?,
            }
        }
        // The editor removes the module's others.
        if !self.0.is_empty() {
            body.use_list_orders().for_each(|order| self.remove(order.span()));
        }
        Ok(())
    }

    fn attachments(&mut self, attachments: &[Attachment<'_>]) -> Result<()> {
        for attachment in attachments {
            // Others stay with their nodes, since BPF's relocations are made from the types that they name.
            if matches!(&*attachment.name(), b"dbg" | b"heapallocsite" | b"DIAssignID") {
                self.remove(attachment.span());
                continue;
            }
            match attachment.node()? {
                node if node.kind() == Some("DILocation") => self.remove(attachment.span()),
                node if node.id().is_none() && node.is_tuple() => self.tuple(node, 0)?,
                _ => {}
            }
        }
        Ok(())
    }

    /// A loop's locations go. Other debug info becomes `null`, since an operand's place may have a meaning.
    fn tuple(&mut self, tuple: Node<'_>, depth: usize) -> Result<()> {
        if depth > NESTING_LIMIT {
            return Err(too_deep(tuple.span()));
        }
        for operand in tuple.operands()? {
            let Some(node) = operand.node()? else { continue };
            match node.kind() {
                None if node.id().is_some() => {}
                None => self.tuple(node, depth + 1)?,
                Some(kind) => self.0.push((operand.span(), kind != "DILocation")),
            }
        }
        Ok(())
    }

    fn apply(self, editor: &mut Editor<'_, '_>) {
        for (span, is_null) in self.0 {
            match is_null {
                true => editor.write(span, "null"),
                false => editor.remove_unchecked(span),
            }
        }
    }

    fn applied_to(self, module: &Module<'_>, whole: Span) -> Vec<u8> {
        let (nulls, removed): (Vec<_>, Vec<_>) = self.0.into_iter().partition(|cut| cut.1);
        let mut splices = removals(module, removed.into_iter().map(|cut| cut.0).collect());
        splices.extend(nulls.into_iter().map(|(span, _)| (span, b"null".to_vec())));
        spliced(module.source, whole, splices)
    }
}

fn remove_nodes(editor: &mut Editor<'_, '_>, named: Named, threads: usize) -> Result<()> {
    let (module, Named { gone, mut staying }) = (editor.module(), named);
    let (mut tuples, mut specialized) = (Set::default(), Vec::new());
    for (id, _, kind) in module.node_starts() {
        match kind {
            Some(_) => specialized.push(id),
            None => _ = tuples.insert(id),
        }
    }
    // The tuples of debug info are those that a specialized node or a cut leads to.
    let shares =
        specialized.chunks(specialized.len().div_ceil(parallel::parts_for(threads)).max(1));
    let shares = parallel::map(shares, threads, |ids| {
        let nodes = Vec::from_iter(ids.iter().filter_map(|&id| module.node(id)));
        let named = nodes.iter().flat_map(|&node| named_by(node)).map(|(id, _)| id);
        (Vec::from_iter(named.filter(|id| tuples.contains(id))), nodes)
    });
    let next = |id| module.node(id).into_iter().flat_map(named_by).map(|(id, _)| id);
    let roots = shares.iter().flat_map(|share| &share.0).chain(gone.intersection(&tuples));
    let debug = reach(roots.copied(), |id| next(id).filter(|id| tuples.contains(id)));
    let whole = reach(staying.difference(&tuples).copied(), next);
    staying.extend(tuples.difference(&debug));

    let mut done = 0;
    while let Some(&id) = staying.get_index(done) {
        done += 1;
        let (Some(node), mut cuts) = (module.node(id), Cuts::default()) else { continue };
        if node.is_tuple() && !whole.contains(&id) {
            cuts.tuple(node, 0)?;
        }
        let cut = Vec::from_iter(cuts.spans());
        staying.extend(named_by(node).filter(|&(_, place)| !covers(&cut, place)).map(|it| it.0));
        cuts.apply(editor);
    }
    let nodes = shares.into_iter().flat_map(|share| share.1);
    let nodes = nodes.chain(debug.iter().filter_map(|&id| module.node(id)));
    let unused = nodes.filter(|node| node.id().is_some_and(|id| !staying.contains(&id)));
    unused.for_each(|node| editor.remove_unchecked(node.span()));
    Ok(())
}

/// The nodes that `node` names, and where.
fn named_by(node: Node<'_>) -> impl Iterator<Item = (u32, Span)> {
    let names = node.module().mentions_in(node.group.range(), Sigil::Node);
    names.filter_map(|name| Some((name.id()?, name.span())))
}

fn covers(sorted: &[Span], place: Span) -> bool {
    let next = sorted.get(sorted.partition_point(|span| span.end() <= place.start()));
    next.is_some_and(|span| span.contains(place.start()))
}
