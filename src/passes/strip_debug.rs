//! `edit strip-debug`: removes debug info.

use super::{Matched, edited};
use crate::Set;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::graph::reach;
use crate::base::name::Quoted;
use crate::base::span::Span;
use crate::edit::Editor;
use crate::edit::splice::Rewrite;
use crate::options::Options;
use crate::syntax::{
    Attachment, Function, Input, Module, NESTING_LIMIT, Node, Sigil, View, too_deep,
};

/// Removes locations, debug records and intrinsics, compile units, and the nodes and attribute groups that
/// only those used. Module flags stay.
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
        let mut stripper = Stripper { editor, gone: Vec::new() };
        for symbol in module.symbols() {
            if let Some(kind) = symbol.name().strip_prefix(b"llvm.dbg.") {
                if !matches!(kind, b"declare" | b"value" | b"assign" | b"label" | b"addr") {
                    let message = format!(
                        "{} is no debug intrinsic that llgraft knows",
                        Quoted(&symbol.reference())
                    );
                    return Err(
                        Diagnostic::error("cannot-edit", message).at(symbol.name_span(), "here")
                    );
                }
                stripper.remove(symbol)?;
                continue;
            }
            stripper.attachments(&symbol.attachments()?)?;
            symbol.as_function().map_or(Ok(()), |function| stripper.body(function))?;
        }
        for list in module.named_metadata() {
            if list.is_debug_info() || list.name() == "llvm.gcov" {
                stripper.remove(list)?;
                continue;
            }
            for entry in list.operands()? {
                if entry.node()?.is_some_and(|node| !node.is_tuple()) {
                    stripper.remove(entry)?;
                }
            }
        }
        stripper.gone.sort_unstable();
        stripper.groups()?;
        stripper.nodes()
    })
}

struct Stripper<'e, 'm, 's> {
    editor: &'e mut Editor<'m, 's>,
    /// What has been removed from symbols and lists. None lies within another.
    gone: Vec<Span>,
}

impl Stripper<'_, '_, '_> {
    fn remove(&mut self, view: impl View) -> Result<()> {
        self.gone.push(Span::new(view.range().start, view.range().end));
        self.editor.remove(view)
    }

    fn body(&mut self, function: Function<'_>) -> Result<()> {
        if !function.is_definition() || !function.text().contains(&b'!') {
            return Ok(());
        }
        let body = function.body()?;
        body.debug_records().try_for_each(|record| self.remove(record))?;
        for instruction in body.instructions().filter(|it| it.text().contains(&b'!')) {
            let callee = instruction.callee_name()?;
            match callee.is_some_and(|name| name.starts_with(b"llvm.dbg.")) {
                true => self.remove(instruction)?,
                false => self.attachments(&instruction.attachments()?)?,
            }
        }
        Ok(())
    }

    fn attachments(&mut self, attachments: &[Attachment<'_>]) -> Result<()> {
        for attachment in attachments {
            // Others stay with their nodes, since BPF's relocations are made from the types that they name.
            if matches!(&*attachment.name(), b"dbg" | b"heapallocsite" | b"DIAssignID")
                || attachment.node()?.kind() == Some("DILocation")
            {
                self.remove(attachment)?;
            } else if attachment.node()?.id().is_none() && attachment.node()?.is_tuple() {
                let mut cut = Vec::new();
                self.cut_from_tuple(attachment.node()?, &mut cut, 0)?;
                self.gone.extend(cut);
            }
        }
        Ok(())
    }

    /// A loop's locations go. Other debug info becomes `null`, since an operand's place may have a meaning.
    fn cut_from_tuple(&mut self, tuple: Node<'_>, cut: &mut Vec<Span>, depth: usize) -> Result<()> {
        if depth > NESTING_LIMIT {
            return Err(too_deep(tuple.span()));
        }
        for operand in tuple.operands()? {
            let Some(node) = operand.node()? else { continue };
            match node.kind() {
                None if node.id().is_some() => {}
                None => self.cut_from_tuple(node, cut, depth + 1)?,
                Some("DILocation") => self.editor.remove(operand)?,
                Some(_) => self.editor.replace(operand, "null")?,
            }
            cut.extend((!node.is_tuple()).then_some(operand.span()));
        }
        Ok(())
    }

    /// The ids that symbols and lists name in what is gone, and in what stays.
    fn named(&self, sigil: Sigil) -> [Set<u32>; 2] {
        let module = self.editor.module();
        let users = module.symbols().map(|it| it.span());
        let users = users.chain(module.named_metadata().map(|it| it.span()));
        let mut ids: [Set<u32>; 2] = Default::default();
        for name in users.flat_map(|user| module.mentions_in(user.range(), sigil)) {
            ids[usize::from(!covers(&self.gone, name.span()))].extend(name.id());
        }
        ids
    }

    fn groups(&mut self) -> Result<()> {
        let (module, [gone, staying]) = (self.editor.module(), self.named(Sigil::Group));
        let mut unused = gone.difference(&staying).flat_map(|&id| module.groups_with_id(id));
        unused.try_for_each(|group| self.editor.remove(group))
    }

    fn nodes(&mut self) -> Result<()> {
        let (module, [gone, mut staying]) = (self.editor.module(), self.named(Sigil::Node));
        let specialized = module.node_starts().filter_map(|(id, _, kind)| kind.map(|_| id));
        let specialized: Set<_> = specialized.collect();
        let next = |id| named_by(module, id).map(|(id, _)| id);
        let debug = reach(specialized.iter().copied().chain(gone), next);
        let whole = reach(staying.intersection(&specialized).copied(), next);
        staying.extend(module.node_starts().map(|(id, ..)| id).filter(|id| !debug.contains(id)));

        let mut next = 0;
        while let Some(&id) = staying.get_index(next) {
            next += 1;
            let mut cut = Vec::new();
            if let Some(tuple) =
                module.node(id).filter(|node| node.is_tuple() && !whole.contains(&id))
            {
                self.cut_from_tuple(tuple, &mut cut, 0)?;
            }
            let named = named_by(module, id).filter(|&(_, place)| !covers(&cut, place));
            staying.extend(named.map(|(id, _)| id));
        }
        let mut unused = debug.difference(&staying).filter_map(|&id| module.node(id));
        unused.try_for_each(|node| self.editor.remove(node))
    }
}

/// The nodes that the node `id` names, and where.
fn named_by<'m>(module: &'m Module<'m>, id: u32) -> impl Iterator<Item = (u32, Span)> {
    let names = module
        .node(id)
        .into_iter()
        .flat_map(|it| module.mentions_in(it.group.range(), Sigil::Node));
    names.filter_map(|name| Some((name.id()?, name.span())))
}

fn covers(sorted: &[Span], place: Span) -> bool {
    let next = sorted.get(sorted.partition_point(|span| span.end() <= place.start()));
    next.is_some_and(|span| span.contains(place.start()))
}
