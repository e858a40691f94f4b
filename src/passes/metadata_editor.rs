//! Changes metadata tuples without changing them under their other users.

use crate::Map;
use crate::base::diagnostic::Result;
use crate::base::span::Span;
use crate::edit::Editor;
use crate::edit::splice::Rewrite;
use crate::syntax::ast::{Node, NodeForm, Operand};
use crate::syntax::{Module, Sigil, Text, Tuple};

pub(super) struct MetadataEditor<'m, 's> {
    module: &'m Module<'s>,
    editor: Editor<'m, 's>,
    /// How often each node is named, apart from its definition.
    references: Map<u32, usize>,
}

impl<'m, 's> MetadataEditor<'m, 's> {
    pub fn new(module: &'m Module<'s>) -> Self {
        let mut references = Map::default();
        let uses = module.mentions(Sigil::Node).filter(|name| !name.is_definition());
        uses.filter_map(|name| name.id()).for_each(|id| *references.entry(id).or_default() += 1);
        Self { module, editor: Editor::new(module), references }
    }

    /// Defines a tuple, and returns its name.
    pub fn add(&mut self, operands: &[u8]) -> Vec<u8> {
        self.editor.add_node(format_args!("!{{{}}}", Text::from(operands))).into_bytes()
    }

    /// Adds an entry to `!name`, which is made if there is none.
    pub fn list(&mut self, name: &str, entry: &[u8]) -> Result<()> {
        self.editor.add_to_named_metadata(name, Text::from(entry))
    }

    fn replace(&mut self, span: Span, text: Vec<u8>) -> Result<()> {
        self.editor.splice(span.range(), Text::from(text))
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
            self.replace(entry.span, copy)?;
        } else {
            self.replace(span, text)?;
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
                self.replace(braces.inside(), items)?;
                return Ok(());
            }
        }
        let list = self.add(&items);
        self.set_operand(entry, tuple, position, list, padding)
    }

    pub fn finish(self) -> Result<Rewrite<'s>> {
        self.editor.finish()
    }
}
