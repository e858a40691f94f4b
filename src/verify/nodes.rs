//! Metadata as LLVM's reader sees it: references, operands, and the fields of specialized nodes.

use super::body::{Frame, User};
use super::checker::Checker;
use super::faults::shown;
use super::node_table::{Links, NOWHERE};
use crate::base::diagnostic::Diagnostic;
use crate::base::name::Quoted;
use crate::base::span::Span;
use crate::ir::ty::Ty;
use crate::llvm::nodes::{self, Field, NodeKind};
use crate::llvm::{Versions, keywords, since};
use crate::syntax::{
    FieldValue, Metadata, NESTING_LIMIT, Node, NodeField, Text, Value, ValueForm, too_deep,
};

/// An operand of a tuple whose meaning is checked.
#[derive(Clone)]
pub(super) enum Item<'m> {
    Null,
    String(Text<'m>),
    Node(Node<'m>),
    /// Zero-extended, and its width.
    Integer(u128, u32),
    Value(Value<'m>),
}

impl<'m> Checker<'m> {
    pub fn numbered_node(&mut self, place: usize) -> Links {
        let table = &self.tables.nodes;
        let Some(node) = self.module.node(table.ids[place]) else { return Links::default() };
        self.owner = node.id();
        if node.may_have_old_spelling() && node.has_old_spelling() {
            self.old_spelling(node.span());
        } else {
            let having = Versions::since(since::UNTYPED_METADATA);
            self.faults.only_in(having, node.span(), || "a node with no type".into());
        }
        self.node(node, table.kind(place as u32), 0).unwrap_or_default()
    }

    fn old_spelling(&mut self, at: Span) {
        self.faults.only_in(Versions::before(since::UNTYPED_METADATA), at, || {
            "the word `metadata` here".into()
        });
    }

    fn node(&mut self, node: Node<'_>, kind: &'static NodeKind, depth: usize) -> Option<Links> {
        if depth > NESTING_LIMIT {
            return self.faults.read(Err(too_deep(node.span())));
        }
        if node.is_tuple() {
            for operand in self.faults.read(node.operands())? {
                self.metadata(operand, depth);
            }
            return None;
        }
        if kind.known.is_empty() {
            let name = node.kind()?.as_bytes();
            let error =
                Diagnostic::error("unknown-word", format!("{} is no kind of node", Quoted(name)));
            let error = self.faults.suggest(error.at(node.span(), "here"), name, nodes::names());
            return self.faults.read(Err(error));
        }
        self.faults.only_in(kind.known, node.span(), || Quoted(kind.name).to_string());
        let fields = self.faults.read(node.fields())?;
        match kind.name {
            b"DIExpression" => self.debug_expression(&fields, node.span()).and(None),
            b"DIArgList" => {
                refuse!(self, "metadata.free-argument-list" => node.span(),
                    "a `DIArgList` can only be an argument");
                None
            }
            _ => self.fields(node, kind, &fields, depth),
        }
    }

    /// Checks a tuple's operand or a field's node, and gives its kind as a set of kinds, and its place.
    #[inline]
    pub fn metadata(&mut self, metadata: Metadata<'_>, depth: usize) -> Option<(u64, u32)> {
        let at = metadata.span();
        if metadata.has_old_spelling() {
            self.old_spelling(at);
        }
        match metadata.shape() {
            FieldValue::Reference(id) => {
                let Some(place) = self.tables.nodes.place(id) else {
                    self.undefined::<&str>(at, "", []);
                    return None;
                };
                return Some((self.tables.nodes.kind_bit(place), place));
            }
            FieldValue::Null => return Some((nodes::NULL, NOWHERE)),
            FieldValue::Inline | FieldValue::List => {
                let node = self.faults.read(metadata.node())??;
                let kind = nodes::kind(node.kind().map(str::as_bytes));
                self.node(node, kind, depth + 1);
                return Some((1 << kind.index, NOWHERE));
            }
            FieldValue::MetadataString => {}
            FieldValue::Typed(value) => _ = self.typed_constant(value, 0),
            _ => require!(self, false => "syntax", at, "{} is not metadata", shown(metadata)),
        }
        Some((nodes::NO_NODE, NOWHERE))
    }

    fn fields(
        &mut self,
        node: Node<'_>,
        kind: &'static NodeKind,
        fields: &[NodeField<'_>],
        depth: usize,
    ) -> Option<Links> {
        let (mut links, mut present, mut is_whole) = (Links::default(), 0_u64, true);
        for written in fields {
            let (name, at) = (written.name_bytes(), written.span());
            let Some(index) = kind.fields.iter().position(|field| field.name == name) else {
                let message = format!(
                    "{} has no field {}",
                    Quoted(kind.name),
                    if name.is_empty() { self.quoted(at) } else { Quoted(name) }
                );
                let error = Diagnostic::error("unknown-word", message).at(at, "here");
                let error =
                    self.faults.suggest(error, name, kind.fields.iter().map(|field| field.name));
                self.faults.read::<()>(Err(error));
                is_whole = false;
                continue;
            };
            ensure!(self, present & 1 << index == 0 => "metadata", at,
                "the field {} is repeated", Quoted(name));
            present |= 1 << index;
            let field = &kind.fields[index];
            self.faults
                .only_in(field.known | !kind.known, at, || format!("the field {}", Quoted(name)));
            match self.field(field, written.value(), depth) {
                Some(place) if name == b"scope" => links.scope = place,
                Some(place) if name == b"inlinedAt" => links.inlined_at = place,
                Some(_) => {}
                None => is_whole = false,
            }
        }
        is_whole.then_some(())?;
        if kind.required & !present != 0 {
            for (_, field) in
                kind.fields.iter().enumerate().filter(|(index, _)| present & 1 << index == 0)
            {
                self.faults.refuse(field.required, || {
                    let message =
                        format!("{} needs the field {}", Quoted(kind.name), Quoted(field.name));
                    Diagnostic::error("metadata", message).at(node.span(), "here")
                });
            }
        }
        if kind.telling & present != 0 || kind.has_own_rules {
            self.debug_node(node, kind, fields);
        }
        Some(links)
    }

    /// Gives the place of the node that the value is, or `NOWHERE`.
    #[inline]
    fn field(&mut self, field: &'static Field, value: Metadata<'_>, depth: usize) -> Option<u32> {
        let mut place = NOWHERE;
        let having = match value.shape() {
            FieldValue::Null => field.null,
            FieldValue::Boolean => field.boolean,
            FieldValue::String(is_empty) => {
                if is_empty {
                    field.empty
                } else {
                    field.string
                }
            }
            FieldValue::Digits(digits) => field.takes_number(digits),
            FieldValue::Words => self.field_words(field, value)?,
            FieldValue::List => {
                self.metadata(value, depth);
                field.list
            }
            FieldValue::Other => Versions::NONE,
            _ if field.node.is_empty() => Versions::NONE,
            _ => {
                let found = self.metadata(value, depth)?;
                if found.0 & field.targets == 0 || field.elements != 0 {
                    self.debug_target(field, value, found.0);
                }
                place = found.1;
                field.node
            }
        };
        if !(self.faults.judged & field.known & !having).is_empty() || having.is_empty() {
            let (name, at) = (Quoted(field.name), value.span());
            require!(self, !having.is_empty() => "metadata", at,
                "the field {name} cannot be {}", shown(value));
            self.faults.only_in(having | !field.known, at, || {
                format!("{} as the field {name}", shown(value))
            });
        }
        Some(place)
    }

    fn field_words(&mut self, field: &'static Field, value: Metadata<'_>) -> Option<Versions> {
        let (text, mut all) = (self.text(value.span()), Versions::ALL);
        let Some((fact, versions)) = field.family.as_ref() else { return Some(Versions::NONE) };
        if let Some(&known) = self.seen.words.get(&(text, fact.as_str())) {
            return Some(known & *versions);
        }
        for (place, word) in value.words().enumerate() {
            let having = if word[0].is_ascii_digit() {
                Versions::ALL
            } else {
                keywords::word(word).takes(fact)
            };
            if having.is_empty() {
                let what = format!("a value of the field {}", Quoted(field.name));
                self.misplaced(word, value.span(), &what, |facts| facts.ever(fact));
                return None;
            }
            all = if place == 0 || fact.ends_with("Flag") { all & having } else { Versions::NONE };
        }
        self.seen.words.insert((text, fact), all);
        Some(all & *versions)
    }

    /// An argument of the type `metadata`.
    pub fn metadata_argument(&mut self, frame: &mut Frame<'_>, value: Value<'_>) {
        if let Some(ValueForm::Metadata(metadata)) = self.faults.read(value.form()) {
            self.local_metadata(frame, metadata);
        }
    }

    /// As `metadata`, where it may be a local, or a list of them.
    pub fn local_metadata(
        &mut self,
        frame: &mut Frame<'_>,
        metadata: Metadata<'_>,
    ) -> Option<(u64, u32)> {
        let at = metadata.span();
        let values = match metadata.shape() {
            FieldValue::Typed(value) => {
                let ty = self.ty(value.ty()?)?;
                self.value(frame, value, &ty, User::Anywhere);
                return Some((nodes::NO_NODE, NOWHERE));
            }
            FieldValue::Other => return self.faults.read(metadata.form()).and(None),
            FieldValue::Inline if self.text(at).starts_with(b"!DIArgList") => {
                self.faults
                    .only_in(Versions::since(since::ARGUMENT_LISTS), at, || "`DIArgList`".into());
                self.faults.read(metadata.node().ok()??.operands())?
            }
            FieldValue::Inline
                if self.text(at).ends_with(b"}") && self.text(at).contains(&b'%') =>
            {
                let operands = self.faults.read(metadata.node().ok()??.operands())?;
                if !operands.iter().any(|each| each.value().is_some_and(|value| value.is_local())) {
                    return self.metadata(metadata, 0);
                }
                self.faults.only_in(Versions::before(since::UNTYPED_METADATA), at, || {
                    "a local within a node".into()
                });
                return None;
            }
            _ => return self.metadata(metadata, 0),
        };
        for each in values {
            require!(self, matches!(each.shape(), FieldValue::Typed(_)) => "metadata", each.span(),
                "a `DIArgList` holds values with their types");
            self.local_metadata(frame, each);
        }
        Some((nodes::NO_NODE, NOWHERE))
    }

    /// The operands of a tuple. `None` if it is a specialized node, or has a fault or an expression, so
    /// that nothing sure can be said of it.
    pub fn items<'n>(&mut self, node: Node<'n>) -> Option<Vec<Item<'n>>> {
        let operands = node.is_tuple().then(|| node.operands().ok()).flatten()?;
        let item = |operand: Metadata<'n>| match operand.shape() {
            FieldValue::Null => Some(Item::Null),
            FieldValue::MetadataString => operand.string().map(Item::String),
            FieldValue::Typed(value) => {
                match (self.types.of(value.ty()?).ok()?, value.form().ok()?) {
                    (Ty::Int(bits @ ..=128), ValueForm::Integer(number)) => {
                        Some(Item::Integer((number as u128) << (128 - bits) >> (128 - bits), bits))
                    }
                    (Ty::Int(bits), ValueForm::Zero) => Some(Item::Integer(0, bits)),
                    (_, ValueForm::Integer(_)) | (Ty::Int(_), ValueForm::Expression(_)) => None,
                    _ => Some(Item::Value(value)),
                }
            }
            _ => operand.node().ok().flatten().map(Item::Node),
        };
        operands.into_iter().map(item).collect()
    }
}
