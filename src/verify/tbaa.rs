//! The tags of type-based alias analysis: that the access type lies at its offset in the base type.

use super::checker::Checker;
use super::nodes::Item;
use crate::Map;
use crate::base::span::Span;
use crate::syntax::{NESTING_LIMIT, Node};
use std::rc::Rc;

/// By each node's number; `None` where nothing sure can be said.
pub(super) type TypeNodes = Map<u32, Option<Rc<TypeNode>>>;

pub(super) struct TypeNode {
    /// LLVM merges nodes that are alike, so two with one name may be one.
    name: Option<Vec<u8>>,
    /// The width of its offsets, if it has any.
    bits: Option<u32>,
    shape: Shape,
}

enum Shape {
    Root,
    /// Each field's offset and type. A scalar has one at 0, which is its parent.
    Fields(Vec<(u128, u32)>),
    Malformed,
}

impl Checker<'_> {
    pub fn access_tag(&mut self, tag: Node<'_>, at: Span) -> Option<()> {
        require!(self, tag.is_tuple() => "attachment.tbaa", at, "`!tbaa` takes a tuple");
        let (items, at) = (self.items(tag)?, tag.span());
        let (base, access, offset, rest) = match &items[..] {
            [Item::Node(base), Item::Node(access), Item::Integer(offset, _), rest @ ..] => {
                (base.id()?, access.id()?, *offset, rest)
            }
            [] | [Item::Node(_), _, _, ..] => {
                return ensure!(self, false => "attachment.tbaa", at,
                    "a tag is a base type, an access type and an offset")
                .then_some(());
            }
            // The old form is a scalar type by itself, whose third operand says that it is constant.
            [name, parent, constant] => {
                let is_scalar = matches!((name, parent), (Item::String(_), Item::Node(_)));
                require!(self, is_scalar && matches!(constant, Item::Integer(0 | 1, _))
                    => "attachment.tbaa", at, "a scalar type is a name and its parent");
                return Some(());
            }
            _ => (tag.id()?, tag.id()?, 0, &[][..]),
        };
        let bits = if let Some(Item::Integer(_, bits)) = items.get(2) { *bits } else { 64 };
        let accessed = self.type_node(access)?;
        require!(self, matches!(rest, [] | [Item::Integer(0 | 1, _)]) => "attachment.tbaa", at,
            "only a 0 or a 1 can follow a tag's offset");
        require!(self, self.is_scalar_type(access)? => "attachment.tbaa", at,
            "the access type of this tag is no scalar type");
        let (mut id, mut offset, mut is_reached) = (base, offset, false);
        for _ in 0..NESTING_LIMIT {
            let node = self.type_node(id)?;
            let fields = match &node.shape {
                Shape::Root => {
                    ensure!(self, is_reached => "attachment.tbaa", at,
                        "the base type does not hold the access type at this offset");
                    break;
                }
                Shape::Fields(fields) => &fields[..],
                Shape::Malformed => &[],
            };
            require!(self, node.bits.is_none_or(|own| own == bits) => "attachment.tbaa", at,
                "the offsets of this tag and of its types must have one width");
            is_reached |= node.name == accessed.name;
            let field = fields.partition_point(|field| field.0 <= offset).checked_sub(1);
            require!(self, field.is_some() && (id != access || offset == 0)
                => "attachment.tbaa", at, "the base type has no field at this offset");
            (id, offset) = (fields[field?].1, offset - fields[field?].0);
        }
        Some(())
    }

    fn is_scalar_type(&mut self, first: u32) -> Option<bool> {
        let mut id = first;
        for _ in 0..NESTING_LIMIT {
            id = match &self.type_node(id)?.shape {
                Shape::Root => return Some(id != first),
                Shape::Fields(fields) if matches!(fields[..], [(0, parent)] if parent != id) => {
                    fields[0].1
                }
                _ => return Some(false),
            };
        }
        None
    }

    fn type_node(&mut self, id: u32) -> Option<Rc<TypeNode>> {
        if let Some(known) = self.seen.type_nodes.get(&id) {
            return known.clone();
        }
        let found = self
            .module
            .node(id)
            .and_then(|node| self.items(node))
            .and_then(|items| read(&items))
            .map(Rc::new);
        self.seen.type_nodes.insert(id, found.clone());
        found
    }
}

fn read(items: &[Item<'_>]) -> Option<TypeNode> {
    let name = match items {
        [Item::String(name), ..] => Some(name.to_vec()),
        // The newer form, with sizes, starts with the parent.
        [Item::Node(_), _, _, ..] => return None,
        _ => None,
    };
    let field = |pair: &[Item<'_>]| match pair {
        [Item::Node(ty), Item::Integer(offset, _)] => Some(ty.id().map(|id| (*offset, id))),
        [Item::Node(parent)] if items.len() == 2 => Some(parent.id().map(|id| (0, id))),
        _ => None,
    };
    let shape = match items
        .get(1..)
        .unwrap_or_default()
        .chunks(2)
        .map(field)
        .collect::<Option<Option<Vec<_>>>>()
    {
        _ if items.len() < 2 => Shape::Root,
        Some(None) => return None,
        Some(Some(fields)) if name.is_some() && fields.is_sorted_by_key(|field| field.0) => {
            Shape::Fields(fields)
        }
        _ => Shape::Malformed,
    };
    let bits = if let Some(Item::Integer(_, bits)) = items.get(2) { Some(*bits) } else { None };
    Some(TypeNode { name, bits, shape })
}
