//! Changes metadata tuples without changing them under their other users.

use crate::Map;
use crate::base::diagnostic::Result;
use crate::base::lines::{end_of_blanks, end_of_line, line_ending};
use crate::base::span::Span;
use crate::edit::splice::Edits;
use crate::syntax::ast::{Node, NodeForm, Operand};
use crate::syntax::{Kind, Module, Tuple, mentions, text};

pub(super) struct MetadataEditor<'m, 's> {
    module: &'m Module<'s>,
    edits: Edits,
    /// How often each node is named, apart from its definition.
    references: Map<u32, usize>,
    next_id: u32,
    /// Where the last metadata definition ends.
    end: usize,
    added: Vec<Vec<u8>>,
}

impl<'m, 's> MetadataEditor<'m, 's> {
    pub fn new(module: &'m Module<'s>) -> Result<Self> {
        let (mut references, mut next_id) = (Map::default(), 0);
        let mut end =
            module.named_metadata.values().flatten().map(|list| list.span.end()).max().unwrap_or(0);
        let mut last_defined = None;
        for token in mentions(module.source, module.whole(), b'!') {
            if let Kind::NodeId | Kind::NodeDefinition = token.kind {
                let id = text::id(module.source, token.span)?;
                *references.entry(id).or_default() += usize::from(token.kind == Kind::NodeId);
                next_id = next_id.max(id.wrapping_add(1));
                last_defined =
                    if token.kind == Kind::NodeDefinition { Some(id) } else { last_defined };
            }
        }
        end = end.max(
            last_defined
                .and_then(|id| module.node_definition(id))
                .map_or(0, |node| node.span.end()),
        );
        Ok(Self { module, edits: Edits::default(), references, next_id, end, added: Vec::new() })
    }

    /// Defines a tuple, and returns its name.
    pub fn add(&mut self, operands: &[u8]) -> Vec<u8> {
        while self.references.contains_key(&self.next_id) {
            self.next_id = self.next_id.wrapping_add(1);
        }
        self.references.insert(self.next_id, 1);
        let name = format!("!{}", self.next_id).into_bytes();
        self.added.push([&name[..], b" = !{", operands, b"}"].concat());
        name
    }

    /// Adds an entry to `!name`, which is made if there is none.
    pub fn list(&mut self, name: &str, entry: &[u8]) -> Result<()> {
        match self.module.named_metadata.get(name.as_bytes()).and_then(|lists| lists.last()) {
            Some(list) => {
                let inside = self.module.braces(list.value).inside();
                match self.module.operands(inside)?.last() {
                    Some(last) => self.edits.insert(last.span().end(), [b", ", entry].concat()),
                    None => self.edits.insert(inside.start(), entry.to_vec()),
                }
            }
            None => self.added.push([b"!", name.as_bytes(), b" = !{", entry, b"}"].concat()),
        }
        Ok(())
    }

    fn is_shared(&self, node: Node) -> Result<bool> {
        Ok(node.form == NodeForm::Numbered
            && self.references.get(&self.module.node_id(node)?) != Some(&1))
    }

    /// Gives the tuple that `entry` names a new operand. `padding` fills any positions before it.
    pub fn set_operand(
        &mut self,
        entry: Node,
        tuple: &Tuple,
        position: usize,
        operand: Vec<u8>,
        padding: impl Fn(usize) -> Vec<u8>,
    ) -> Result<()> {
        let (span, text) = match tuple.operands.get(position) {
            Some(old) => (old.span(), operand),
            None => {
                let end = tuple
                    .operands
                    .last()
                    .map_or(tuple.braces.start() + 1, |last| last.span().end());
                let operands = (tuple.operands.len()..position).map(padding).chain([operand]);
                (
                    Span::empty(end),
                    operands.flat_map(|operand| [b", ".to_vec(), operand]).flatten().collect(),
                )
            }
        };
        if self.is_shared(entry)? {
            let (source, inside) = (self.module.source, tuple.braces.inside());
            let copy = self.add(
                &[&source[inside.start()..span.start()], &text, &source[span.end()..inside.end()]]
                    .concat(),
            );
            self.edits.replace(entry.span, copy);
        } else {
            self.edits.replace(span, text);
        }
        Ok(())
    }

    /// As `set_operand`, with a tuple of `items` as the operand. One that nothing else uses is rewritten.
    pub fn set_list(
        &mut self,
        entry: Node,
        tuple: &Tuple,
        position: usize,
        items: Vec<u8>,
        padding: impl Fn(usize) -> Vec<u8>,
    ) -> Result<()> {
        if let Some(&Operand::Node(old)) = tuple.operands.get(position)
            && let Some(braces) = self.module.tuple_braces(old)?
        {
            if *self.module.text(braces.inside()) == items {
                return Ok(());
            }
            if !self.is_shared(entry)? && !self.is_shared(old)? {
                self.edits.replace(braces.inside(), items);
                return Ok(());
            }
        }
        let list = self.add(&items);
        self.set_operand(entry, tuple, position, list, padding)
    }

    /// New definitions follow the last old one, so that llgraft's globals stay at the end of the file.
    pub fn finish(mut self) -> Edits {
        let (source, ending) = (self.module.source, line_ending(self.module.source));
        let ends_line = matches!(
            source.get(end_of_blanks(source, self.end)),
            None | Some(b';' | b'\r' | b'\n')
        );
        let text = self.added.iter().flat_map(|line| [ending, line]).flatten().copied().collect();
        self.edits.insert(if ends_line { end_of_line(source, self.end) } else { self.end }, text);
        self.edits
    }
}
