//! The fields of one `!DI...` node. One that is malformed or undefined counts as absent, since bad
//! debug info does not make the rest of a module unreadable.

use crate::base::name::Name;
use crate::kernel::source_type::shortened;
use crate::syntax::{Metadata, MetadataForm, Node, NodeField, Text, ValueForm};

pub(super) struct Fields<'m>(Vec<NodeField<'m>>);

impl<'m> Fields<'m> {
    pub fn of(node: Node<'m>) -> Self {
        Self(node.fields().unwrap_or_default())
    }

    fn get(&self, name: &str) -> Option<Metadata<'m>> {
        self.0.iter().find(|field| field.name() == name).map(NodeField::value)
    }

    /// Whether the field is there, and is not `null`.
    pub fn has(&self, name: &str) -> bool {
        self.get(name).is_some_and(|value| !matches!(value.form(), Ok(MetadataForm::Null)))
    }

    pub fn node(&self, name: &str) -> Option<Node<'m>> {
        self.get(name)?.node().ok()?
    }

    pub fn string(&self, name: &str) -> Option<Text<'m>> {
        self.get(name)?.string().filter(|text| !text.is_empty())
    }

    pub fn integer(&self, name: &str) -> Option<i128> {
        let field = self.get(name)?;
        // A typed one may need more than 64 bits.
        field.integer().or_else(|| match field.value()?.form().ok()? {
            ValueForm::Integer(wide) => Some(wide),
            _ => None,
        })
    }

    /// The name of the node's `file`, and its directory if that adds anything.
    pub fn file(&self) -> Option<(Name, Option<Name>)> {
        let file = Self::of(self.node("file")?);
        let name = file.string("filename")?;
        // The IR may have been made on another system than this.
        let is_absolute = matches!(name[..], [b'/' | b'\\', ..] | [_, b':', b'/' | b'\\', ..]);
        let directory = file.string("directory").filter(|folder| !is_absolute && *folder != ".");
        Some((shortened(&name), directory.map(|folder| shortened(&folder))))
    }

    pub fn unsigned(&self, name: &str) -> Option<u64> {
        self.integer(name)?.try_into().ok()
    }

    /// A field's word, or the words that `|` joins in it.
    pub fn words(&self, name: &str) -> Vec<&'m str> {
        match self.get(name).map(|value| value.form()) {
            Some(Ok(MetadataForm::Words(words))) => words,
            _ => Vec::new(),
        }
    }

    pub fn word(&self, name: &str) -> &'m str {
        self.words(name).first().copied().unwrap_or_default()
    }

    /// The operands of the tuple in a field. Those that are not nodes are `None`.
    pub fn list(&self, name: &str) -> Vec<Option<Node<'m>>> {
        let operands = self.node(name).and_then(|tuple| tuple.operands().ok()).unwrap_or_default();
        operands.iter().map(|operand| operand.node().ok()?).collect()
    }
}

/// Stands for a node in a table. An inline node has no number, but each has a place.
pub(super) fn key(node: Node<'_>) -> usize {
    node.range().start
}
