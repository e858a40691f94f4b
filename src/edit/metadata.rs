//! New metadata nodes, entries of named metadata, and attachments.

use super::constant::quoted;
use super::definitions::bad_text;
use super::editor::Editor;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::span::Span;
use crate::syntax::text::is_name_byte;
use crate::syntax::{Attachment, Instruction, Metadata, Node, Sigil, Symbol, Text, Tuple};
use std::fmt::Display;

impl Editor<'_, '_> {
    /// Gives a metadata string other contents. Unlike [`replace`](Self::replace), it is known to
    /// change no use, so `uselistorder` directives stay.
    ///
    /// # Errors
    /// If `string` is other metadata.
    pub fn set_string(&mut self, string: Metadata<'_>, contents: impl AsRef<[u8]>) -> Result<()> {
        let span = self.span_of(&string)?;
        // A field of a `!DI...` node has no `!` before its quote.
        let quote = string.text().iter().position(|&byte| byte == b'"');
        let (Some(quote), Some(_)) = (quote, string.string()) else {
            let error = Diagnostic::error("bad-edit", "this is not a metadata string");
            return Err(self.module.locate(error.at(span, "here")));
        };
        self.write(Span::new(span.start() + quote, span.end()), quoted(contents.as_ref()));
        Ok(())
    }

    /// Defines a node, such as `!{i32 1}` or `distinct !DIAssignID()`, after the module's last
    /// metadata. Returns how IR refers to it, such as `!7`.
    pub fn add_node(&mut self, node: impl Display) -> String {
        let id = self.free_node_id();
        self.additions.metadata.push(format!("!{id} = {node}"));
        format!("!{id}")
    }

    pub(super) fn free_node_id(&mut self) -> u32 {
        let first_free = || self.module.last_node_id().map_or(0, |last| last.wrapping_add(1));
        let mut id = self.additions.next_node.unwrap_or_else(first_free);
        while self.module.has_node(id) {
            id = id.wrapping_add(1);
        }
        self.additions.next_node = Some(id.wrapping_add(1));
        id
    }

    /// Whether more than one place names `node`.
    pub(crate) fn is_shared(&self, node: Node<'_>) -> bool {
        let names = self.module.mentions(Sigil::Node).filter(|name| name.id() == node.id());
        node.id().is_some() && names.filter(|name| !name.is_definition()).nth(1).is_some()
    }

    /// Gives the tuple that `place` names new operands from `first` on, which may be just past its end. A
    /// tuple that others share is copied, never changed under them.
    pub(crate) fn set_operands(
        &mut self,
        place: Metadata<'_>,
        tuple: &Tuple<'_>,
        first: usize,
        new: &[String],
    ) -> Result<()> {
        let (inside, new) = (tuple.node.group.inside(), new.join(", "));
        let (span, text) = match (tuple.operands.get(first), tuple.operands.last()) {
            (Some(old), _) => (old.span(), new),
            (None, Some(last)) => (Span::empty(last.span().end()), format!(", {new}")),
            (None, None) => (inside, new),
        };
        if !self.is_shared(tuple.node) {
            return self.splice(span.range(), text);
        }
        let [before, after] = [inside.start()..span.start(), span.end()..inside.end()]
            .map(|range| Text::from(&self.module.source[range]));
        let copy = self.add_node(format_args!("!{{{before}{text}{after}}}"));
        self.replace(place, copy)
    }

    /// Adds a node, such as `!7`, to the list `!name`, which is made if there is none.
    ///
    /// # Errors
    /// If `name` would need an escape.
    pub fn add_to_named_metadata(&mut self, name: &str, node: impl Display) -> Result<()> {
        check_name(name)?;
        self.additions.entries.entry(name.into()).or_default().push(node.to_string());
        Ok(())
    }

    /// Gives an instruction the attachment `!name node`, in the place of any with that name.
    pub fn attach(
        &mut self,
        instruction: Instruction<'_>,
        name: &str,
        node: impl Display,
    ) -> Result<()> {
        let end = self.span_of(&instruction)?.end();
        self.set_attachment(&instruction.attachments()?, name, node, (end, ", "))
    }

    /// As [`attach`](Self::attach), for a function or a variable.
    pub fn attach_to_symbol<'v>(
        &mut self,
        symbol: impl Into<Symbol<'v>>,
        name: &str,
        node: impl Display,
    ) -> Result<()> {
        let symbol = symbol.into();
        self.span_of(&symbol)?;
        let separator = if symbol.as_function().is_some() { " " } else { ", " };
        self.set_attachment(
            &symbol.attachments()?,
            name,
            node,
            (symbol.attachments_end()?, separator),
        )
    }

    fn set_attachment(
        &mut self,
        old: &[Attachment<'_>],
        name: &str,
        node: impl Display,
        (end, separator): (usize, &str),
    ) -> Result<()> {
        check_name(name)?;
        match old.iter().find(|old| old.name() == name) {
            Some(old) => self.replace(old, format!("!{name} {node}")),
            None => self.splice(end..end, format!("{separator}!{name} {node}")),
        }
    }

    pub(super) fn settle_named_metadata(&mut self) -> Result<()> {
        let module = self.module;
        for (name, entries) in std::mem::take(&mut self.additions.entries) {
            let entries = entries.join(", ");
            let Some(list) =
                module.named_metadata().filter(|list| list.name() == name.as_str()).last()
            else {
                self.additions.metadata.push(format!("!{name} = !{{{entries}}}"));
                continue;
            };
            // An entry that is removed takes the comma before it, so the new ones need one that stays.
            let is_removed = |span: Span| self.removals.iter().any(|&(removed, _)| removed == span);
            let old = list.operands()?;
            let is_first = old.iter().all(|entry| is_removed(entry.span()));
            let end = old.last().map_or(list.braces().start() + 1, |last| last.span().end());
            self.splice(end..end, format!("{}{entries}", if is_first { "" } else { ", " }))?;
        }
        Ok(())
    }
}

fn check_name(name: &str) -> Result<()> {
    let is_plain =
        name.starts_with(|first: char| !first.is_ascii_digit()) && name.bytes().all(is_name_byte);
    if is_plain { Ok(()) } else { Err(bad_text(name, "it is not a plain name for metadata")) }
}
