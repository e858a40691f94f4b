//! A compile unit's lists of variables, types and imports. Kept whole, they would give each
//! kernel's module the debug info of all the others.

use super::lists::{EntryId, List, Lists};
use crate::base::span::Span;
use crate::syntax::{Metadata, Module, Node};
use crate::{Map, Set};

const FILTERED_FIELDS: [&str; 5] = ["enums", "retainedTypes", "globals", "imports", "subprograms"];

pub(super) struct Unit {
    /// Its entry in `!llvm.dbg.cu`.
    pub entry: EntryId,
    /// The nodes that are its filtered lists.
    pub lists: Vec<u32>,
    pub other_fields: Vec<Span>,
}

pub(super) struct DebugList {
    pub list: List,
    /// Where `!llvm.dbg.cu` names a unit that has this list.
    pub unit: Span,
}

#[derive(Default)]
pub(super) struct DebugLists {
    pub units: Map<u32, Unit>,
    pub lists: Map<u32, DebugList>,
    /// For a node, the entries that are kept with it: each a list's node, and an index in that.
    pub by_subject: Map<u32, Vec<(u32, usize)>>,
}

impl DebugLists {
    /// Takes the units out of the entries that every module keeps. What cannot be read stays whole.
    pub fn read(module: &Module<'_>, named: &mut Lists) -> Self {
        let mut debug = Self::default();
        let of_units = module.named_metadata().filter(|list| list.name() == "llvm.dbg.cu");
        for definition in of_units {
            let index = named.lists.iter().position(|list| list.span.range() == definition.range());
            let (Some(index), Ok(entries)) = (index, definition.operands()) else { continue };
            for (position, entry) in entries.into_iter().enumerate() {
                debug.add_unit(entry, (index, position));
            }
        }
        let taken: Set<_> = debug.units.values().map(|unit| unit.entry).collect();
        named.general.retain(|entry| !taken.contains(entry));
        debug
    }

    fn add_unit(&mut self, mention: Metadata<'_>, entry: EntryId) -> Option<()> {
        let node = node_of(mention).filter(|node| node.kind() == Some("DICompileUnit"))?;
        let id = node.id().filter(|id| !self.units.contains_key(id))?;
        let mut unit = Unit { entry, lists: Vec::new(), other_fields: Vec::new() };
        for field in node.fields().ok()? {
            let list = node_of(field.value()).filter(|_| FILTERED_FIELDS.contains(&field.name()));
            match list.and_then(|list| self.add_list(list, mention.span())) {
                Some(list) => unit.lists.push(list),
                None => unit.other_fields.push(field.value().span()),
            }
        }
        self.units.insert(id, unit);
        Some(())
    }

    fn add_list(&mut self, tuple: Node<'_>, unit: Span) -> Option<u32> {
        let id = tuple.id().filter(|_| tuple.kind().is_none())?;
        if self.lists.contains_key(&id) {
            return Some(id);
        }
        let entries = tuple.operands().ok()?;
        let subjects: Vec<_> =
            entries.iter().map(|&entry| subjects(entry)).collect::<Option<_>>()?;
        for (index, subjects) in subjects.into_iter().enumerate() {
            for subject in subjects.into_iter().flatten() {
                self.by_subject.entry(subject).or_default().push((id, index));
            }
        }
        let entries = entries.iter().map(|entry| entry.span()).collect();
        let list = List { span: tuple.span(), group: tuple.group, entries, variable: None };
        self.lists.insert(id, DebugList { list, unit });
        Some(id)
    }
}

/// The nodes that an entry is kept with: itself, and what it says more about.
fn subjects(entry: Metadata<'_>) -> Option<[Option<u32>; 2]> {
    let node = node_of(entry)?;
    let other = match node.kind()? {
        "DIGlobalVariableExpression" => field(node, "var").and_then(local_scope),
        "DIImportedEntity" => local_scope(node).or_else(|| field(node, "entity")),
        // Up to LLVM 3.9 the node names its variable, which has no attachment that leads back.
        "DIGlobalVariable" => return None,
        _ => None,
    };
    Some([Some(node.id()?), other.and_then(|other| other.id())])
}

fn local_scope(node: Node<'_>) -> Option<Node<'_>> {
    field(node, "scope").filter(|scope| {
        matches!(scope.kind(), Some("DISubprogram" | "DILexicalBlock" | "DILexicalBlockFile"))
    })
}

fn field<'m>(node: Node<'m>, name: &str) -> Option<Node<'m>> {
    node_of(node.field(name).ok()??)
}

fn node_of(metadata: Metadata<'_>) -> Option<Node<'_>> {
    metadata.node().ok()?
}
