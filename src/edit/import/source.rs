//! What is known of a module that symbols come from.

use super::nodes::UNITS;
use super::renaming::Renaming;
use super::types::Joining;
use crate::base::diagnostic::Result;
use crate::base::span::Span;
use crate::edit::used_list::{Keep, LISTS};
use crate::ir::Reach;
use crate::syntax::{AttributeGroup, Key, Metadata, Module, Sigil, Symbol, SymbolId, Text};
use crate::{Map, Set};

/// The lists whose entries say more about the symbol that is their first operand.
const ANNOTATIONS: [&str; 3] = ["nvvm.annotations", "opencl.kernels", "genx.kernels"];

pub(super) struct Source<'m> {
    pub module: &'m Module<'m>,
    pub reach: Reach<'m>,
    pub renaming: Renaming,
    pub types: Joining,
    pub annotations: Map<SymbolId, Vec<(&'static str, Metadata<'m>)>>,
    /// The entries of `!llvm.dbg.cu`, by their nodes.
    pub units: Map<u32, Metadata<'m>>,
    /// The members of the used lists.
    pub listed: Set<(Keep, SymbolId)>,
}

impl<'m> Source<'m> {
    pub fn new(module: &'m Module<'m>) -> Result<Self> {
        let (mut annotations, mut units) = (Map::<_, Vec<_>>::default(), Map::default());
        for list in module.named_metadata() {
            if list.name() == UNITS {
                for entry in list.operands()? {
                    units.extend(entry.node()?.and_then(|node| node.id()).map(|id| (id, entry)));
                }
            } else if let Some(name) = ANNOTATIONS.into_iter().find(|name| list.name() == *name) {
                for entry in list.operands()? {
                    if let Some(subject) = subject_of(entry)? {
                        annotations.entry(subject.id).or_default().push((name, entry));
                    }
                }
            }
        }
        let mut listed = Set::default();
        for (keep, list) in LISTS {
            let members = module.symbol(list).into_iter().flat_map(|list| list.named_symbols());
            listed.extend(members.map(|member| (keep, member.id)));
        }
        let (reach, types) = (Reach::new(module), Joining::new(module));
        Ok(Self { module, reach, renaming: Renaming::default(), types, annotations, units, listed })
    }

    pub fn text(&self, span: Span) -> Result<String> {
        Ok(Text::from(self.renaming.text(self.module, span)?).to_string())
    }

    /// Has the group's attributes written wherever it is named.
    pub fn spell_out(&mut self, group: AttributeGroup<'_>) -> Result<()> {
        for attribute in group.attributes()? {
            let text =
                match (&*attribute.key(), attribute.number().filter(|_| !attribute.is_string())) {
                    (b"align", Some(bytes)) => format!("align {bytes}"),
                    (b"alignstack", Some(bytes)) => format!("alignstack({bytes})"),
                    _ => self.text(attribute.span())?,
                };
            let words = self.renaming.groups.entry(group.id()).or_default();
            words.extend([if words.is_empty() { "" } else { " " }, &text]);
        }
        Ok(())
    }

    pub fn name_of(&self, symbol: Symbol<'_>) -> Vec<u8> {
        match self.renaming.symbols.get(&symbol.id) {
            Some(new) => Key::of(new.as_bytes()).into_text().to_vec(),
            None => symbol.name().to_vec(),
        }
    }
}

/// The symbol that an entry of named metadata is about: the first operand of its tuple.
pub(crate) fn subject_of(entry: Metadata<'_>) -> Result<Option<Symbol<'_>>> {
    let first = entry.tuple()?.and_then(|tuple| tuple.operands.first()?.value());
    let mut names =
        first.into_iter().flat_map(|it| entry.module().mentions_in(it.range(), Sigil::Symbol));
    Ok(names.next().and_then(|name| name.symbol()))
}
