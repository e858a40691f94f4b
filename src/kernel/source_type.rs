//! A type as the source declares it.

use crate::base::name::Name;
use crate::base::words::named;
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

named! {
    /// What kind of value a [`SourceType`] is, under its typedefs and qualifiers.
    pub enum SourceKind {
        /// A type that has no plain members, such as a Rust enum with fields or an OpenCL image.
        Opaque = "opaque",
        /// `void`, behind a pointer.
        Void = "void",
        /// `bool`
        Bool = "bool",
        /// A signed integer or character.
        Signed = "signed",
        /// An unsigned integer or character.
        Unsigned = "unsigned",
        /// A floating-point number of any size.
        Float = "float",
        /// An enumeration. Its element is the integer type that holds it.
        Enum = "enum",
        /// A pointer. Its element is what it points to.
        Pointer = "pointer",
        /// A C++ reference, or a value that the IR passes by its address.
        Reference = "reference",
        /// An array, or the two halves of a complex number.
        Array = "array",
        /// A vector. Its size may include a lane of padding.
        Vector = "vector",
        /// A struct, a class, a tuple or a lambda, whose members are its captures.
        Struct = "struct",
        /// A union.
        Union = "union",
    }
}

/// A type as the source declares it.
///
/// What a pointer points to has a name, a kind and a size, but no members, so no type holds itself.
/// As with [`ValueType`](crate::ir::ValueType), types share their parts, and the whole may be
/// [too large to expand](Self::is_too_large_to_expand).
#[derive(Clone, fieldwork::Fieldwork)]
#[fieldwork(get(doc_template = "{}"))]
pub struct SourceType {
    /// The type as it was written, such as `const size_t`. A very long spelling ends in `...`.
    pub(crate) spelling: Name,
    /// What kind of type it is.
    #[field(copy)]
    pub(crate) kind: SourceKind,
    /// The name of the type under its typedefs, such as `unsigned long` or `sim::Params<float>`.
    pub(crate) name: Option<Name>,
    /// The typedef by which it was named, if any.
    pub(crate) typedef: Option<Name>,
    /// Whether it is `const`.
    pub(crate) is_const: bool,
    /// Its size in bytes.
    pub(crate) size: Option<u64>,
    /// The length of an array or a vector.
    pub(crate) count: Option<u64>,
    /// The element of an array or a vector, what a pointer points to, or an enum's integer type.
    pub(crate) element: Option<Arc<SourceType>>,
    /// Shared with the same type under other typedefs, so that its address stands for the struct.
    #[field = false]
    pub(crate) members: Arc<[SourceMember]>,
    #[field = false]
    pub(crate) enumerators: Arc<[Enumerator]>,
    /// For a type that is only outlined, the key of the whole in its module's definitions.
    #[field = false]
    pub(crate) definition: Option<usize>,
    #[field = false]
    pub(crate) variants: Option<Arc<Variants>>,
    /// Outlines, since they have no fixed offset and so are no members.
    #[field = false]
    pub(crate) virtual_bases: Arc<[Arc<SourceType>]>,
    #[field = false]
    pub(crate) extent: Extent,
}

/// The whole of each type that is only outlined where it is used, as it is behind a pointer.
#[derive(Clone, Debug, Default)]
pub(crate) struct Definitions {
    /// Those of the module, by their keys.
    pub all: Arc<BTreeMap<usize, Arc<SourceType>>>,
    /// Those that no earlier kernel reaches. Saving no others keeps a listing linear in size.
    #[cfg_attr(not(feature = "serde"), expect(dead_code))]
    pub own: Range<usize>,
}

#[cfg(feature = "serde")]
impl Definitions {
    pub fn has_none_of_its_own(&self) -> bool {
        self.own.is_empty()
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Definitions {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.all.range(self.own.clone()))
    }
}

/// What a Rust enum with fields may hold.
pub(crate) struct Variants {
    /// The bytes that tell which. An enum of one variant has none.
    pub tag: Option<SourceMember>,
    pub cases: Vec<Variant>,
}

#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Variant {
    pub name: Name,
    /// The tag's value, in decimal. One variant may stand for all other values, and has none.
    pub digits: Option<String>,
    /// The key of the struct of its fields.
    pub definition: Option<usize>,
}

/// What it would take to walk a type.
#[derive(Clone, Copy, Default)]
pub(crate) struct Extent {
    /// The types and enumerators inside it, counted at each use.
    weight: u64,
    pub depth: usize,
    /// The members that come of its bases and anonymous members.
    pub inherited: u64,
    /// Whether some of its bytes belong to a type that is not fully described.
    pub holds_opaque: bool,
}

/// A member or a base class.
#[derive(Clone, Debug, fieldwork::Fieldwork)]
#[fieldwork(get(doc_template = "{}"))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct SourceMember {
    /// Its name. A base class and an anonymous struct or union have none.
    pub(crate) name: Option<Name>,
    /// Whether it is a base class.
    pub(crate) is_base: bool,
    /// The offset of its first byte from the start of the struct.
    pub(crate) offset: u64,
    /// Its bits, if it is a bit field.
    #[field(copy)]
    pub(crate) bit_field: Option<BitField>,
    /// Its type.
    #[cfg_attr(feature = "serde", serde(rename = "type"))]
    pub(crate) source_type: Arc<SourceType>,
}

/// The bits of a bit field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, fieldwork::Fieldwork)]
#[fieldwork(get(doc_template = "{}"))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct BitField {
    /// How many low bits of its first byte lie before it: 0 to 7.
    pub(crate) shift: u8,
    /// How many bits it has.
    pub(crate) width: u32,
}

/// A named value of an enum.
#[derive(Clone, Debug, PartialEq, Eq, Hash, fieldwork::Fieldwork)]
#[fieldwork(get(doc_template = "{}"))]
pub struct Enumerator {
    /// Its name.
    pub(crate) name: Name,
    /// Its value, modulo 2^128. [`digits`](Self::digits) is exact above `i128::MAX` too.
    #[field(copy)]
    pub(crate) value: i128,
    #[field = false]
    is_negative: bool,
}

impl Enumerator {
    /// `value` as the type `integer` holds it. Compilers differ on the sign that they write.
    pub(crate) fn new(name: Name, value: i128, integer: &SourceType) -> Self {
        let unused_bits = 128 - integer.size.unwrap_or(16).clamp(1, 16) * 8;
        let is_signed = integer.kind == SourceKind::Signed;
        let value = match is_signed {
            true => value << unused_bits >> unused_bits,
            false => ((value as u128) << unused_bits >> unused_bits) as i128,
        };
        Self { name, value, is_negative: is_signed && value < 0 }
    }

    /// Its value in decimal.
    pub fn digits(&self) -> String {
        if self.is_negative { self.value.to_string() } else { (self.value as u128).to_string() }
    }
}

impl SourceType {
    /// The members and base classes of a struct or a union, in the order of the source.
    pub fn members(&self) -> &[SourceMember] {
        &self.members
    }

    /// The values of an enum, in the order of the source.
    pub fn enumerators(&self) -> &[Enumerator] {
        &self.enumerators
    }

    /// Whether it holds more than 10,000 types and enumerators when written out in full, or is
    /// more than 32 deep. JSON then leaves out its parts.
    pub fn is_too_large_to_expand(&self) -> bool {
        self.extent.weight > 10_000 || self.extent.depth > 32
    }

    pub(crate) fn new(kind: SourceKind, spelling: &[u8], size: Option<u64>) -> Self {
        Self {
            spelling: shortened(spelling),
            kind,
            name: None,
            typedef: None,
            is_const: false,
            size,
            count: None,
            element: None,
            members: Arc::default(),
            enumerators: Arc::default(),
            definition: None,
            variants: None,
            virtual_bases: Arc::default(),
            extent: Extent::default(),
        }
    }

    /// A type that is spelt by its name.
    pub(crate) fn named(kind: SourceKind, name: &[u8], size: Option<u64>) -> Self {
        let ty = Self::new(kind, name, size);
        Self { name: Some(ty.spelling.clone()), ..ty }
    }

    /// `sign` is `*` or `&`.
    pub(crate) fn pointer_to(
        pointee: Arc<Self>,
        kind: SourceKind,
        sign: &str,
        size: Option<u64>,
    ) -> Self {
        let inner = pointee.spelling.as_bytes();
        let space: &[u8] = if inner.ends_with(b"*") { b"" } else { b" " };
        let pointer = Self::new(kind, &[inner, space, sign.as_bytes()].concat(), size);
        Self { element: Some(pointee), ..pointer }.measured()
    }

    /// Its names and its size, without its parts.
    pub(crate) fn outline(&self, kind: SourceKind) -> Self {
        let Self { spelling, name, typedef, is_const, .. } = self.clone();
        Self { spelling, name, typedef, is_const, ..Self::new(kind, b"", self.size) }
    }

    /// To be called once its parts are in place.
    pub(crate) fn measured(mut self) -> Self {
        let variants = self.variants.as_ref().map_or(0, |variants| variants.cases.len());
        let leaves = self.enumerators.len() + variants + self.virtual_bases.len();
        let mut extent = Extent { weight: leaves as u64, ..Extent::default() };
        for part in self.element.iter().chain(self.members.iter().map(|part| &part.source_type)) {
            extent.weight = extent.weight.saturating_add(part.extent.weight).saturating_add(1);
            extent.depth = extent.depth.max(part.extent.depth + 1);
            extent.holds_opaque |= !part.is_described() && !self.is_address();
        }
        for member in self.members.iter().filter(|member| member.name.is_none()) {
            let SourceType { members, extent: inner, .. } = &*member.source_type;
            extent.inherited = extent
                .inherited
                .saturating_add(inner.inherited)
                .saturating_add(members.len() as u64);
        }
        self.extent = extent;
        self
    }

    pub(crate) fn is_record(&self) -> bool {
        matches!(self.kind, SourceKind::Struct | SourceKind::Union)
    }

    pub(crate) fn is_address(&self) -> bool {
        matches!(self.kind, SourceKind::Pointer | SourceKind::Reference)
    }

    /// Whether it holds no value, though C++ gives it a byte.
    pub(crate) fn is_empty(&self) -> bool {
        let is_empty_base = |member: &SourceMember| member.is_base && member.source_type.is_empty();
        self.size == Some(0) || self.is_record() && self.members.iter().all(is_empty_base)
    }

    /// Whether nothing is known of it but its name and its size.
    pub(crate) fn is_unknown(&self) -> bool {
        self.kind == SourceKind::Opaque && self.variants.is_none()
    }

    /// Whether the meaning of each of its own bytes is known.
    pub(crate) fn is_described(&self) -> bool {
        !self.is_unknown() && !self.extent.holds_opaque && self.width() != Some(None)
    }

    /// The bits of an integer. Only its name has those of a `_BitInt`, and not from every clang.
    pub(crate) fn width(&self) -> Option<Option<u64>> {
        let name = self.name.as_ref().and_then(|name| str::from_utf8(name.as_bytes()).ok());
        let width = || match name.and_then(|name| name.split_once("_BitInt")) {
            Some((_, width)) => width.trim_matches(['(', ')']).parse().ok(),
            None => Some(self.size.unwrap_or(0).saturating_mul(8)),
        };
        matches!(self.kind, SourceKind::Signed | SourceKind::Unsigned).then(width)
    }
}

/// Names are repeated at each use, so a huge one must not stay huge.
pub(crate) fn shortened(text: &[u8]) -> Name {
    const LIMIT: usize = 500;
    if text.len() > LIMIT { [&text[..LIMIT], b"..."].concat()[..].into() } else { text.into() }
}

/// Shallow, because the whole may be exponentially large.
impl std::fmt::Debug for SourceType {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mut fields = formatter.debug_struct("SourceType");
        fields.field("spelling", &self.spelling).field("size", &self.size).finish_non_exhaustive()
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for SourceType {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeMap;
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("spelling", &self.spelling)?;
        map.serialize_entry("kind", &self.kind)?;
        map.serialize_entry("size", &self.size)?;
        self.name.iter().try_for_each(|name| map.serialize_entry("name", name))?;
        self.typedef.iter().try_for_each(|name| map.serialize_entry("typedef", name))?;
        self.count.iter().try_for_each(|count| map.serialize_entry("count", count))?;
        self.definition.iter().try_for_each(|key| map.serialize_entry("definition", key))?;
        if self.is_const {
            map.serialize_entry("const", &true)?;
        }
        if self.is_too_large_to_expand() {
            map.serialize_entry("truncated", &true)?;
            return map.end();
        }
        self.element.iter().try_for_each(|element| map.serialize_entry("element", element))?;
        if !self.members.is_empty() {
            map.serialize_entry("members", self.members())?;
        }
        if !self.enumerators.is_empty() {
            map.serialize_entry("enumerators", self.enumerators())?;
        }
        if let Some(variants) = &self.variants {
            map.serialize_entry("tag", &variants.tag)?;
            map.serialize_entry("variants", &variants.cases)?;
        }
        if !self.virtual_bases.is_empty() {
            map.serialize_entry("virtual_bases", &self.virtual_bases[..])?;
        }
        map.end()
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Enumerator {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeMap;
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("name", &self.name)?;
        if self.value < 0 && !self.is_negative {
            map.serialize_entry("value", &(self.value as u128))?;
            map.serialize_entry("digits", &self.digits())?;
        } else {
            map.serialize_entry("value", &self.value)?;
        }
        map.end()
    }
}
