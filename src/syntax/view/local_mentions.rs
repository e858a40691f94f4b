//! Finds where a body names its locals. `%name` may also be a type, or another function's block.

use super::body::Body;
use super::metadata::{Metadata, MetadataForm};
use super::value::{Value, ValueForm};
use crate::base::diagnostic::Result;
use crate::base::span::Span;
use crate::syntax::lex::token::Kind;
use crate::syntax::parse::ast::ValueForm as Written;
use crate::syntax::text::Key;
use crate::syntax::{CodeFilter, Module, NESTING_LIMIT, SymbolId, locals};
use memchr::memmem;

/// For each local, where its name is written among operands. Some of those places may mean a type.
pub(super) struct MentionIndex {
    /// By slot, an index into `mentions`.
    first: Vec<Option<u32>>,
    /// Each with the next mention of the same local.
    mentions: Vec<(Place, Option<u32>)>,
}

#[derive(Clone, Copy)]
pub(super) struct Place {
    pub instruction: u32,
    pub offset: u32,
}

impl MentionIndex {
    pub fn new(body: &Body<'_>) -> Self {
        let module = body.module();
        let mut first = vec![None; body.slot_count()];
        let mut last = vec![0_u32; body.slot_count()];
        let mut mentions: Vec<(Place, Option<u32>)> = Vec::with_capacity(body.span().len() / 32);
        let mut instructions = (0..).zip(&body.cuts.instructions).peekable();
        for name in locals(module.source, body.span()) {
            while instructions.next_if(|(_, cut)| cut.span.end() <= name.start()).is_some() {}
            // The other names are results, or stand in debug records.
            let user = instructions.peek().filter(|(_, cut)| cut.word.end() <= name.start());
            let Some(&(instruction, _)) = user else { continue };
            let Some(local) = body.find(&Key::of(module.text(name))) else { continue };
            let (slot, index) = (body.slot(local.id), mentions.len() as u32);
            match first[slot] {
                Some(_) => mentions[last[slot] as usize].1 = Some(index),
                None => first[slot] = Some(index),
            }
            last[slot] = index;
            mentions.push((Place { instruction, offset: name.start() as u32 }, None));
        }
        Self { first, mentions }
    }

    pub fn places(&self, slot: usize) -> impl Iterator<Item = Place> {
        let chain =
            std::iter::successors(self.first[slot], |&index| self.mentions[index as usize].1);
        chain.map(|index| self.mentions[index as usize].0)
    }
}

/// The `%block` of a `blockaddress(@function, %block)` or a `uselistorder_bb`.
#[derive(Clone, Copy)]
pub(crate) struct BlockReference {
    pub function: Option<SymbolId>,
    pub name: Span,
}

impl Body<'_> {
    /// Every `%name` in the module that means a local of this function, but for those that define
    /// one. What metadata names is included, and so are names that are not defined.
    pub(crate) fn local_mentions(&self) -> Result<Vec<Span>> {
        let module = self.module();
        let references = module.block_references();
        let mut found = Vec::new();
        // The names in one instruction or record that are values, once it has been looked at.
        let (mut item, mut values) = (Span::default(), Vec::new());
        for name in locals(module.source, self.span()) {
            let instruction = self.instruction_at(name.start());
            if instruction.is_some_and(|definition| definition.cut().result == name)
                || references.binary_search_by_key(&name, |reference| reference.name).is_ok()
            {
                continue;
            }
            let key = Key::of(module.text(name));
            if module.types.contains_key(&key) {
                if !item.contains(name.start()) {
                    (item, values) = self.values_around(name, self.find(&key).is_some())?;
                }
                if values.binary_search(&name).is_err() {
                    continue;
                }
            }
            found.push(name);
        }
        let own = references.iter().filter(|block| block.function == Some(self.function().id));
        found.extend(own.map(|block| block.name));
        Ok(found)
    }

    /// The item that holds `name`, and the sorted names in it that are values. An item that cannot
    /// be read is an error if `name` could be either a type or a value.
    fn values_around(&self, name: Span, is_ambiguous: bool) -> Result<(Span, Vec<Span>)> {
        let mut values = Vec::new();
        let holding = |spans: &[Span]| {
            let span = spans.get(spans.partition_point(|span| span.end() <= name.start()));
            span.copied().filter(|span| span.contains(name.start()))
        };
        let item = if let Some(instruction) = self.instruction_at(name.start()) {
            match instruction.operands() {
                Ok(mut operands) => {
                    operands
                        .try_for_each(|operand| push_locals(operand.value(), &mut values, 0))?;
                }
                Err(error) if is_ambiguous => return Err(error),
                Err(_) => return Ok((name, values)),
            }
            instruction.span()
        } else if let Some(span) = holding(&self.cuts.debug_records) {
            for operand in (super::block::DebugRecord { body: self, span }).operands()? {
                push_locals_of_metadata(operand, &mut values, 0)?;
            }
            span
        } else {
            // `uselistorder T %value, { ... }`
            let order = holding(&self.cuts.use_list_orders).unwrap_or(name);
            let tokens = self.module().tokens(order).take_while(|token| token.kind != Kind::Comma);
            values.extend(tokens.last().map(|value| value.span));
            order
        };
        Ok((item, values))
    }
}

fn push_locals(value: Value<'_>, names: &mut Vec<Span>, depth: usize) -> Result<()> {
    match value.value.form {
        Written::Local => names.push(value.span()),
        Written::Node | Written::Wrapped => {
            if let ValueForm::Metadata(metadata) = value.form()? {
                push_locals_of_metadata(metadata, names, depth)?;
            }
        }
        _ => {}
    }
    Ok(())
}

fn push_locals_of_metadata(
    metadata: Metadata<'_>,
    names: &mut Vec<Span>,
    depth: usize,
) -> Result<()> {
    if depth > NESTING_LIMIT || !metadata.text().contains(&b'%') {
        return Ok(());
    }
    match metadata.form()? {
        MetadataForm::Value(value) => push_locals(value, names, depth + 1),
        MetadataForm::Node(node) => {
            let mut operands = node.operands()?.into_iter();
            operands.try_for_each(|operand| push_locals_of_metadata(operand, names, depth + 1))
        }
        _ => Ok(()),
    }
}

impl Module<'_> {
    /// In order.
    pub(crate) fn block_references(&self) -> &[BlockReference] {
        self.block_references.get_or_init(|| {
            let mut filter = CodeFilter::new(self.source, self.whole());
            let words = memmem::find_iter(self.source, b"blockaddress");
            let in_code = words.filter(|&at| filter.code_at_or_after(at) == at);
            let addresses = in_code.filter_map(|at| {
                let after = self.tokens(Span::new(at, self.source.len())).nth(1)?;
                (after.kind == Kind::Parens).then(|| after.span.inside())
            });
            let lists = addresses.chain(self.use_list_orders.iter().copied());
            let mut references: Vec<_> =
                lists.filter_map(|list| self.block_reference(list)).collect();
            references.sort_by_key(|reference| reference.name);
            references
        })
    }

    fn block_reference(&self, list: Span) -> Option<BlockReference> {
        let mut tokens =
            self.tokens(list).skip_while(|token| token.kind == Kind::BlockUseListOrder);
        let (function, comma, block) = (tokens.next()?, tokens.next()?, tokens.next()?);
        let is_pair =
            [function.kind, comma.kind, block.kind] == [Kind::Global, Kind::Comma, Kind::Local];
        is_pair.then(|| BlockReference { function: self.resolve(function.span), name: block.span })
    }
}
