//! The line of the source that an instruction, a function or a variable comes from.

use super::nodes::Fields;
use crate::base::diagnostic::SourceLine;
use crate::syntax::{Attachment, Body, Module, NESTING_LIMIT, Node, SymbolId};

/// Answers for many offsets. It keeps the body that it read last.
pub(crate) struct SourceLines<'m> {
    module: &'m Module<'m>,
    body: Option<(SymbolId, Option<Body<'m>>)>,
}

impl<'m> SourceLines<'m> {
    pub fn new(module: &'m Module<'m>) -> Self {
        Self { module, body: None }
    }

    /// That of the instruction at `offset`, or else that of the symbol around it.
    pub fn at(&mut self, offset: usize) -> Option<SourceLine> {
        let symbol = self.module.symbol_at(offset)?;
        let own = debug_node(symbol.attachments().ok()?)?;
        let function = symbol
            .as_function()
            .filter(|it| it.body_range().is_some_and(|body| body.contains(&offset)));
        let of_instruction = function.and_then(|function| {
            if self.body.as_ref().is_none_or(|(id, _)| *id != function.index()) {
                self.body = Some((function.index(), function.body().ok()));
            }
            let instruction = self.body.as_ref()?.1.as_ref()?.instruction_at(offset)?;
            of_location(debug_node(instruction.attachments().ok()?)?)
        });
        let fields = Fields::of(own);
        of_instruction.or_else(|| {
            let described = fields.node("var").map_or(fields, Fields::of);
            line_in(&described, &described)
        })
    }
}

fn debug_node(attachments: Vec<Attachment<'_>>) -> Option<Node<'_>> {
    attachments.iter().find(|attachment| attachment.name() == "dbg")?.node().ok()
}

/// Inlined code is mostly from a header, so this is the line of the outermost call.
fn of_location(location: Node<'_>) -> Option<SourceLine> {
    let callers = std::iter::successors(Some(Fields::of(location)), |inner| {
        inner.node("inlinedAt").map(Fields::of)
    });
    let outermost = callers.take(NESTING_LIMIT).last()?;
    line_in(&outermost, &Fields::of(outermost.node("scope")?))
}

fn line_in(place: &Fields<'_>, scope: &Fields<'_>) -> Option<SourceLine> {
    // 0 stands for none.
    let number = |name| usize::try_from(place.unsigned(name)?).ok().filter(|&number| number > 0);
    let (file, directory) = scope.file()?;
    Some(SourceLine { file, directory, line: number("line")?, column: number("column") })
}
