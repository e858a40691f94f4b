//! Source types from the `!DI...` nodes.

use super::nodes::{Fields, key};
use crate::Map;
use crate::base::name::Name;
use crate::kernel::source_type::{Variant, Variants, shortened};
use crate::kernel::{BitField, Enumerator, SourceKind, SourceMember, SourceType};
use crate::syntax::{NESTING_LIMIT, Node};
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

/// A type that is deeper than this, or that inherits more members, is opaque. Bindings and `diff`
/// recurse into types, and spell out every inherited member.
const DEPTH_LIMIT: usize = 64;
const INHERITED_LIMIT: u64 = 2048;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Detail {
    Whole,
    /// Behind a pointer, where members and enumerators are left to a definition.
    Outline,
}

/// Reads each node once.
#[derive(Default)]
pub(super) struct Types<'m> {
    /// `None` while the node is being read, which is how a cycle shows.
    known: Map<(usize, Detail), Option<Arc<SourceType>>>,
    scopes: Map<usize, Name>,
    /// The nodes that need a definition. The index of each is its key.
    outlined: Map<usize, Node<'m>>,
    pub defined: BTreeMap<usize, Arc<SourceType>>,
    depth: usize,
    /// Whether a struct that is passed by value was only declared.
    pub met_declaration: bool,
}

fn unknown() -> Arc<SourceType> {
    Arc::new(SourceType::new(SourceKind::Opaque, b"?", None))
}

fn bytes(bits: Option<u64>) -> Option<u64> {
    bits.filter(|bits| bits.is_multiple_of(8)).map(|bits| bits / 8)
}

impl<'m> Types<'m> {
    pub fn of(&mut self, node: Option<Node<'m>>) -> Arc<SourceType> {
        node.map_or_else(unknown, |node| self.read(node, Detail::Whole))
    }

    /// The key under which the whole of `node` will be.
    pub fn definition(&mut self, node: Node<'m>) -> usize {
        self.outlined.insert_full(key(node), node).0
    }

    /// Reads what was outlined since the last call, and all that this outlines. Returns the keys.
    pub fn define_the_outlined(&mut self) -> Range<usize> {
        let (first, met_declaration) = (self.defined.len(), self.met_declaration);
        while let Some((_, &node)) = self.outlined.get_index(self.defined.len()) {
            let whole = self.read(node, Detail::Whole);
            self.defined.insert(self.defined.len(), whole);
        }
        self.met_declaration = met_declaration;
        first..self.defined.len()
    }

    fn read(&mut self, node: Node<'m>, detail: Detail) -> Arc<SourceType> {
        if let Some(known) = self.known.get(&(key(node), detail)) {
            return known.clone().unwrap_or_else(unknown);
        }
        if self.depth == NESTING_LIMIT {
            return unknown();
        }
        let (index, _) = self.known.insert_full((key(node), detail), None);
        self.depth += 1;
        let mut ty = self.read_node(node, detail);
        self.depth -= 1;
        if ty.extent.depth > DEPTH_LIMIT || ty.extent.inherited > INHERITED_LIMIT {
            ty = ty.outline(SourceKind::Opaque);
        }
        self.known[index].insert(Arc::new(ty)).clone()
    }

    /// The `baseType`. With none, it is `void`.
    fn base(&mut self, fields: &Fields<'m>, detail: Detail) -> Arc<SourceType> {
        match fields.node("baseType") {
            Some(node) => self.read(node, detail),
            None if fields.has("baseType") => unknown(),
            None => Arc::new(SourceType::named(SourceKind::Void, b"void", None)),
        }
    }

    fn read_node(&mut self, node: Node<'m>, detail: Detail) -> SourceType {
        let fields = &Fields::of(node);
        let size = bytes(fields.unsigned("size"));
        let tag = fields.word("tag").strip_prefix("DW_TAG_").unwrap_or_default();
        let has_parts =
            matches!(tag, "enumeration_type" | "structure_type" | "class_type" | "union_type")
                && !fields.words("flags").contains(&"DIFlagFwdDecl");
        let ty = match (node.kind(), tag) {
            (Some("DIBasicType"), _) => basic(fields, size),
            (Some("DISubroutineType"), _) => SourceType::new(SourceKind::Opaque, b"function", None),
            (_, "typedef" | "template_alias") => self.typedef(fields, detail),
            (_, "const_type") => {
                SourceType { is_const: true, ..self.qualified(fields, "const", detail) }
            }
            (_, "volatile_type") => self.qualified(fields, "volatile", detail),
            (_, "restrict_type") => self.qualified(fields, "restrict", detail),
            (_, "atomic_type") => self.qualified(fields, "_Atomic", detail),
            (_, "pointer_type") => self.pointer(fields, SourceKind::Pointer, "*", size),
            (_, "reference_type") => self.pointer(fields, SourceKind::Reference, "&", size),
            (_, "rvalue_reference_type") => self.pointer(fields, SourceKind::Reference, "&&", size),
            (_, "ptr_to_member_type") => {
                SourceType::new(SourceKind::Opaque, b"pointer to member", size)
            }
            (_, "array_type") => self.array(fields, size, detail),
            (_, "enumeration_type") => self.enumeration(fields, size, detail),
            (_, "structure_type" | "class_type") => {
                self.record(fields, SourceKind::Struct, size, detail)
            }
            (_, "union_type") => self.record(fields, SourceKind::Union, size, detail),
            _ => self.declared(fields, SourceKind::Opaque, size),
        };
        match has_parts && detail == Detail::Outline {
            true => SourceType { definition: Some(self.definition(node)), ..ty },
            false => ty,
        }
    }

    /// A type by its name in its scope, with no parts yet.
    fn declared(&mut self, fields: &Fields<'m>, kind: SourceKind, size: Option<u64>) -> SourceType {
        match self.qualified_name(fields) {
            Some(name) => SourceType::named(kind, name.as_bytes(), size),
            None => {
                let is_class = fields.word("tag") == "DW_TAG_class_type";
                let word = if is_class { "class" } else { kind.as_str() };
                SourceType::new(kind, format!("(unnamed {word})").as_bytes(), size)
            }
        }
    }

    fn qualified_name(&mut self, fields: &Fields<'m>) -> Option<Name> {
        let name = without_places(&fields.string("name")?);
        let scope = fields.node("scope").map(|scope| self.scope(scope)).unwrap_or_default();
        Some(shortened(&[scope.as_bytes(), &name].concat()))
    }

    /// `sim::Outer::`, for a namespace or a class.
    fn scope(&mut self, node: Node<'m>) -> Name {
        if let Some(known) = self.scopes.get(&key(node)) {
            return known.clone();
        }
        let (index, _) = self.scopes.insert_full(key(node), Name::default());
        if self.depth < NESTING_LIMIT
            && matches!(node.kind(), Some("DINamespace" | "DICompositeType"))
        {
            self.depth += 1;
            if let Some(name) = self.qualified_name(&Fields::of(node)) {
                self.scopes[index] = [name.as_bytes(), b"::"].concat()[..].into();
            }
            self.depth -= 1;
        }
        self.scopes[index].clone()
    }

    fn typedef(&mut self, fields: &Fields<'m>, detail: Detail) -> SourceType {
        let mut ty = SourceType::clone(&self.base(fields, detail));
        if let Some(name) = self.qualified_name(fields) {
            // `typedef struct { ... } Params;`
            if ty.name.is_none() && (ty.is_record() || ty.kind == SourceKind::Enum) {
                ty.name = Some(name.clone());
            }
            (ty.spelling, ty.typedef) = (name.clone(), Some(name));
        }
        ty
    }

    fn qualified(&mut self, fields: &Fields<'m>, word: &str, detail: Detail) -> SourceType {
        let base = self.base(fields, detail);
        let (inner, word) = (base.spelling.as_bytes(), word.as_bytes());
        let parts: [&[u8]; 3] = match inner.last() {
            Some(b'*' | b'&') => [inner, b"", word],
            _ if base.is_address() && base.typedef.is_none() => [inner, b" ", word],
            _ => [word, b" ", inner],
        };
        SourceType { spelling: shortened(&parts.concat()), ..SourceType::clone(&base) }
    }

    fn pointer(
        &mut self,
        fields: &Fields<'m>,
        kind: SourceKind,
        sign: &str,
        size: Option<u64>,
    ) -> SourceType {
        let pointer = SourceType::pointer_to(self.base(fields, Detail::Outline), kind, sign, size);
        // rustc spells its pointers itself. Triton gives them all one name.
        match fields.string("name").filter(|name| *name != "pointer") {
            Some(name) => SourceType { spelling: shortened(&name), ..pointer },
            None => pointer,
        }
    }

    fn array(&mut self, fields: &Fields<'m>, size: Option<u64>, detail: Detail) -> SourceType {
        let is_vector = fields.words("flags").contains(&"DIFlagVector");
        let element = self.base(fields, detail);
        // A flexible array has no count, or -1.
        let count = |range: Option<Node<'m>>| {
            range.and_then(|range| Fields::of(range).unsigned("count")).unwrap_or(0)
        };
        let counts: Vec<_> =
            fields.list("elements").into_iter().take(DEPTH_LIMIT + 1).map(count).collect();
        let (mut ty, mut lengths) = (SourceType::clone(&element), String::new());
        for &count in counts.iter().rev() {
            lengths.insert_str(
                0,
                &if is_vector { format!(" x {count}") } else { format!("[{count}]") },
            );
            let kind = if is_vector { SourceKind::Vector } else { SourceKind::Array };
            let spelling = [element.spelling.as_bytes(), lengths.as_bytes()].concat();
            let array =
                SourceType::new(kind, &spelling, ty.size.and_then(|size| size.checked_mul(count)));
            ty = SourceType { count: Some(count), element: Some(Arc::new(ty)), ..array }.measured();
        }
        match (ty.size, size) {
            (Some(lanes), Some(size)) if is_vector && lanes < size => {
                SourceType { size: Some(size), ..ty }
            }
            _ if counts.is_empty() || size.is_some() && size != ty.size => {
                SourceType { size, ..ty.outline(SourceKind::Opaque) }
            }
            _ => ty,
        }
    }

    fn enumeration(
        &mut self,
        fields: &Fields<'m>,
        size: Option<u64>,
        detail: Detail,
    ) -> SourceType {
        let integer = fields.node("baseType").map(|node| self.read(node, detail));
        let size = size.or(integer.as_ref().and_then(|integer| integer.size));
        let integer =
            integer.unwrap_or_else(|| Arc::new(SourceType::new(SourceKind::Signed, b"int", size)));
        let listed = if detail == Detail::Whole { fields.list("elements") } else { Vec::new() };
        let enumerator = |node: Node<'m>| {
            let fields = Fields::of(node);
            let name = shortened(&fields.string("name")?);
            Some(Enumerator::new(name, fields.integer("value")?, &integer))
        };
        let enumerators = listed.into_iter().flatten().filter_map(enumerator).collect();
        SourceType {
            enumerators,
            element: Some(integer),
            ..self.declared(fields, SourceKind::Enum, size)
        }
        .measured()
    }

    fn record(
        &mut self,
        fields: &Fields<'m>,
        kind: SourceKind,
        size: Option<u64>,
        detail: Detail,
    ) -> SourceType {
        if fields.words("flags").contains(&"DIFlagFwdDecl") {
            self.met_declaration |= detail == Detail::Whole;
            return self.declared(
                fields,
                if detail == Detail::Whole { SourceKind::Opaque } else { kind },
                size,
            );
        }
        // LLVM leaves out a size of 0.
        let size = if fields.has("size") { size } else { Some(0) };
        let ty = self.declared(fields, kind, size);
        if detail == Detail::Outline {
            return ty;
        }
        let whole = self.with_members(fields, &ty);
        whole.map_or_else(|| ty.outline(SourceKind::Opaque), SourceType::measured)
    }

    /// `None` if they do not describe a record of the size of `outline`.
    fn with_members(&mut self, record: &Fields<'m>, outline: &SourceType) -> Option<SourceType> {
        let size = outline.size?;
        if record.has("elements") && record.node("elements").is_none() {
            return None;
        }
        let (mut members, mut virtual_bases) = (Vec::new(), Vec::new());
        for node in record.list("elements") {
            // Methods are the most of a class, and need not be parsed.
            if node?.kind() == Some("DISubprogram") {
                continue;
            }
            let fields = Fields::of(node?);
            let (tag, flags) = (fields.word("tag"), fields.words("flags"));
            let is_bit_field = flags.contains(&"DIFlagBitField");
            let name = fields.string("name").map(|name| shortened(&name));
            match tag {
                "DW_TAG_variant_part" => {
                    let variants = Some(Arc::new(self.variants(&fields)?));
                    return Some(SourceType { variants, ..outline.outline(SourceKind::Opaque) });
                }
                "" => return None,
                _ if flags.contains(&"DIFlagStaticMember") => continue,
                // The offset of a virtual base is one in the vtable.
                _ if flags.contains(&"DIFlagVirtual") => {
                    virtual_bases.push(self.base(&fields, Detail::Outline));
                    continue;
                }
                _ if is_bit_field && name.is_none() => continue,
                "DW_TAG_member" | "DW_TAG_inheritance" => {}
                _ => continue,
            }
            let first_bit = if fields.has("offset") { fields.unsigned("offset")? } else { 0 };
            let own_bits = fields.unsigned("size");
            let mut ty = self.base(&fields, Detail::Whole);
            let (bit_field, bits) = if is_bit_field {
                let width = u32::try_from(own_bits?).ok().filter(|&width| width > 0)?;
                (Some(BitField { shift: (first_bit % 8) as u8, width }), width.into())
            } else {
                ty = with_size(ty, bytes(own_bits));
                bytes(Some(first_bit))?;
                (None, ty.size?.checked_mul(8)?)
            };
            if first_bit.checked_add(bits)?.div_ceil(8) > size || ty.size.is_none() {
                return None;
            }
            let is_base = tag == "DW_TAG_inheritance";
            members.push(SourceMember {
                name,
                is_base,
                offset: first_bit / 8,
                bit_field,
                source_type: ty,
            });
        }
        let (members, virtual_bases) = (members.into(), virtual_bases.into());
        Some(SourceType { members, virtual_bases, ..outline.clone() })
    }

    /// Those of a Rust enum with fields.
    fn variants(&mut self, part: &Fields<'m>) -> Option<Variants> {
        let tag = part.node("discriminator").map(Fields::of).map(|tag| SourceMember {
            name: None,
            is_base: false,
            offset: tag.unsigned("offset").unwrap_or(0) / 8,
            bit_field: None,
            source_type: self.base(&tag, Detail::Outline),
        });
        let variant = |node: Option<Node<'m>>| {
            let fields = Fields::of(node?);
            let name = shortened(&fields.string("name")?);
            let value = tag.as_ref().zip(fields.integer("extraData"));
            let digits = value.map(|(tag, value)| {
                Enumerator::new(name.clone(), value, &tag.source_type).digits()
            });
            let definition = Some(self.definition(fields.node("baseType")?));
            Some(Variant { name, digits, definition })
        };
        let cases = part.list("elements").into_iter().map(variant).collect::<Option<_>>()?;
        Some(Variants { tag, cases })
    }
}

/// A type that has no size of its own, such as `nullptr_t`, takes that of its place.
pub(super) fn with_size(ty: Arc<SourceType>, size: Option<u64>) -> Arc<SourceType> {
    match ty.size {
        Some(_) => ty,
        None if ty.is_address() => Arc::new(SourceType { size, ..SourceType::clone(&ty) }),
        None => Arc::new(SourceType { size, ..ty.outline(SourceKind::Opaque) }),
    }
}

fn basic(fields: &Fields<'_>, size: Option<u64>) -> SourceType {
    let name = fields.string("name");
    let name = name.as_deref().unwrap_or(b"?");
    let kind = match fields.word("encoding").strip_prefix("DW_ATE_").unwrap_or_default() {
        // Only Rust's `()` is known to have no size because it is empty.
        _ if !fields.has("size") => {
            return SourceType::named(SourceKind::Opaque, name, (name == b"()").then_some(0));
        }
        // Triton gives the one bit.
        "boolean" => return SourceType::named(SourceKind::Bool, name, size.or(Some(1))),
        "signed" | "signed_char" => SourceKind::Signed,
        "unsigned" | "unsigned_char" | "UTF" => SourceKind::Unsigned,
        "float" => SourceKind::Float,
        "complex_float" if size.is_some_and(|size| size.is_multiple_of(2)) => {
            let half = SourceType::new(SourceKind::Float, b"real", size.map(|size| size / 2));
            let pair = SourceType::named(SourceKind::Array, name, size);
            return SourceType { count: Some(2), element: Some(Arc::new(half)), ..pair }.measured();
        }
        _ => return SourceType::named(SourceKind::Opaque, name, size),
    };
    SourceType::named(kind, name, size)
}

/// `Apply<(lambda at k.cu:12:39)>` is `Apply<(lambda)>`, which stays as lines and folders change.
fn without_places(mut name: &[u8]) -> Vec<u8> {
    let mut kept = Vec::new();
    while let Some(at) = memchr::memmem::find(name, b" at ") {
        let is_end = |two: &[u8]| two[0].is_ascii_digit() && two[1] == b')';
        let Some(end) = name[at..].windows(2).position(is_end) else { break };
        kept.extend(&name[..at]);
        name = &name[at + end + 1..];
    }
    kept.extend(name);
    kept
}
