//! The metadata that belongs to one function, so that its clone needs a copy: its subprogram, its
//! assignment ids, and all that leads to those. Types, units and other subprograms are shared.

use super::constant::quoted;
use super::editor::Editor;
use super::layout;
use super::splice::{Rewrite, Splices};
use crate::base::diagnostic::Result;
use crate::base::graph::reach;
use crate::base::span::Span;
use crate::syntax::{Function, Module, Node, Sigil, Text};
use crate::{Map, Set};

/// The specialized nodes that may lie within a function.
const LOCAL_KINDS: [&str; 7] = [
    "DILocation",
    "DILexicalBlock",
    "DILexicalBlockFile",
    "DILocalVariable",
    "DILabel",
    "DIImportedEntity",
    "DIAssignID",
];

pub(super) struct NodeCopies<'m> {
    subprogram: Option<Node<'m>>,
    /// In the order of their ids.
    nodes: Vec<Node<'m>>,
    /// The subprogram's retained nodes that stay the original's, such as its local types.
    left_out: Vec<Span>,
}

impl<'m> NodeCopies<'m> {
    pub fn of(function: Function<'m>) -> Result<Self> {
        let module = function.module();
        let attached = function.attachments()?.into_iter().find(|it| it.name() == "dbg");
        let subprogram = attached.map(|it| it.node()).transpose()?;
        let own = subprogram.and_then(|node| node.id());

        let mut seen: Set<_> = named_in(module, function.span()).collect();
        let (mut users, mut seeds) = (Map::<usize, Vec<usize>>::default(), Vec::new());
        let mut next = 0;
        while let Some(&id) = seen.get_index(next) {
            next += 1;
            let Some(node) = module.node(id) else { continue };
            let kind = node.kind();
            if Some(id) == own || kind == Some("DIAssignID") {
                seeds.push(id as usize);
            } else if kind.is_some_and(|kind| !LOCAL_KINDS.contains(&kind)) {
                continue;
            }
            for used in named_in(module, node.group) {
                seen.insert(used);
                users.entry(used as usize).or_default().push(id as usize);
            }
        }
        let leads_to_seed = reach(seeds, |id| users.get(&id).cloned().unwrap_or_default());
        let mut ids: Set<_> = leads_to_seed.into_iter().map(|id| id as u32).collect();

        let mut left_out = Vec::new();
        if let Some(retained) =
            subprogram.map(|it| it.field("retainedNodes")).transpose()?.flatten()
            && let Some(list) = retained.tuple()?
        {
            for entry in &list.operands {
                if entry.node()?.and_then(|node| node.id()).is_some_and(|id| !ids.contains(&id)) {
                    left_out.push(entry.span());
                    ids.extend(list.node.id());
                }
            }
        }
        ids.sort_unstable();
        Ok(Self {
            subprogram,
            nodes: ids.into_iter().filter_map(|id| module.node(id)).collect(),
            left_out,
        })
    }
}

impl Editor<'_, '_> {
    /// Adds the copies for the clone `name`. Returns the splices that make the text of `function` use them.
    pub(super) fn add_copies(
        &mut self,
        copies: &NodeCopies<'_>,
        name: &[u8],
        function: Span,
    ) -> Result<Splices> {
        let module = self.module;
        let ids: Map<_, _> =
            copies.nodes.iter().map(|node| (node.id(), self.free_node_id())).collect();
        let renumbered = |span: Span| -> Splices {
            let names = module.mentions_in(span.range(), Sigil::Node);
            names
                .filter_map(|it| Some((it.span(), format!("!{}", ids.get(&it.id())?).into())))
                .collect()
        };
        for (node, id) in copies.nodes.iter().zip(ids.values()) {
            let mut splices = renumbered(node.group);
            if copies.subprogram.is_some_and(|own| own.id() == node.id()) {
                match (node.field("linkageName")?, node.field("name")?) {
                    (Some(old), _) => splices.push((old.span(), quoted(name).into())),
                    (None, Some(before)) => {
                        let field = format!(", linkageName: {}", quoted(name));
                        splices.push((Span::empty(before.span().end()), field.into()));
                    }
                    (None, None) => {}
                }
            }
            // They are all in one list.
            if copies.left_out.first().is_some_and(|first| node.group.contains(first.start())) {
                splices.extend(layout::taking_out(module, copies.left_out.iter().copied()));
            }
            self.additions
                .metadata
                .push(format!("!{id} = {}", copied(module, contents(*node), splices)));
        }
        Ok(renumbered(function))
    }
}

/// A node without its `!7 =`.
pub(super) fn contents(node: Node<'_>) -> Span {
    let (module, span) = (node.module(), node.span());
    let name = node.id().and_then(|_| module.mentions_in(span.range(), Sigil::Node).next());
    let after_name = |name: Span| module.code_after(module.code_after(name.end()) + 1);
    Span::new(name.map_or(span.start(), |name| after_name(name.span())), span.end())
}

fn named_in(module: &Module<'_>, span: Span) -> impl Iterator<Item = u32> {
    module.mentions_in(span.range(), Sigil::Node).filter_map(|name| name.id())
}

/// The text of `span` after `splices`. One that lies within another is dropped.
pub(super) fn copied(module: &Module<'_>, span: Span, mut splices: Splices) -> String {
    splices.sort_by_key(|(place, _)| {
        (place.start(), !place.is_empty(), std::cmp::Reverse(place.end()))
    });
    let mut done = span.start();
    splices.retain_mut(|(place, _)| {
        let is_free = done <= place.start() && place.end() <= span.end();
        if is_free {
            done = place.end();
            *place = Span::new(place.start() - span.start(), place.end() - span.start());
        }
        is_free
    });
    Text::from(Rewrite::new(module.text(span), splices).to_vec()).to_string()
}
