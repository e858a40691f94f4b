//! A type with its size, its alignment and the offsets of its fields.

use super::ty::{BFLOAT_ALIAS, Ty};
use crate::base::name::Name;
use crate::base::words::named;
use std::io::{Cursor, Write};
use std::sync::Arc;

named! {
    /// What kind of value an argument or a field holds.
    // The position of each is its code in the layout payload.
    pub enum TypeKind {
        /// A type that llgraft does not know, or an opaque or recursive struct.
        Unknown = "unknown",
        /// `iN`
        Integer = "integer",
        /// A typed or opaque pointer.
        Pointer = "pointer",
        /// `<N x T>`
        Vector = "vector",
        /// `[N x T]`
        Array = "array",
        /// `{ ... }` or `<{ ... }>`
        Struct = "struct",
        /// `target("...")`, such as an image.
        Target = "target",
        /// `half`
        Half = "half",
        /// `bfloat`
        Bfloat = "bfloat",
        /// `float`
        Float = "float",
        /// `double`
        Double = "double",
        /// `fp128`
        Fp128 = "fp128",
        /// `x86_fp80`
        X86Fp80 = "x86_fp80",
        /// `ppc_fp128`
        PpcFp128 = "ppc_fp128",
    }
}

/// A type as one target lays it out.
///
/// Types share their parts, so one that doubles at each level stays small. Walking all of it does
/// not: see [`is_too_large_to_expand`](Self::is_too_large_to_expand).
#[derive(Clone, fieldwork::Fieldwork)]
#[fieldwork(get(doc_template = "{}"))]
pub struct ValueType {
    /// The type as LLVM 22 would print it. A very long spelling ends in `...`.
    pub(crate) ir: Name,
    /// What kind of type it is.
    #[field(copy)]
    pub(crate) kind: TypeKind,
    /// The allocation size in bytes, which includes tail padding.
    pub(crate) size: Option<u64>,
    /// The type's own alignment in bytes. An argument's may differ.
    pub(crate) align: Option<u64>,
    /// The width of an integer, a float or a pointer.
    pub(crate) bits: Option<u32>,
    /// A pointer's address space.
    pub(crate) address_space: Option<u32>,
    /// The length of an array or a vector.
    pub(crate) count: Option<u64>,
    /// The element of an array or a vector.
    pub(crate) element: Option<Arc<ValueType>>,
    /// A struct's fields.
    pub(crate) fields: Vec<Field>,
    /// How many types a full walk would visit.
    #[field = false]
    pub(super) weight: u64,
    #[field = false]
    pub(super) depth: usize,
    /// Why there is no size.
    #[field = false]
    pub(crate) problem: Option<&'static str>,
}

/// One field of a struct.
#[derive(Clone, Debug, fieldwork::Fieldwork)]
#[fieldwork(get(doc_template = "{}"))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Field {
    /// Its offset in bytes from the start of the struct.
    pub(crate) offset: u64,
    /// Its type.
    #[cfg_attr(feature = "serde", serde(rename = "type"))]
    pub(crate) value_type: Arc<ValueType>,
}

impl ValueType {
    /// Whether it holds more than 10,000 types when written out in full. JSON then leaves out
    /// its fields and its element.
    pub fn is_too_large_to_expand(&self) -> bool {
        self.weight > 10_000
    }

    pub(crate) fn new(kind: TypeKind, ty: &Ty) -> Self {
        const LIMIT: usize = 200;
        // A full buffer stops the writing. It is long enough to hold `LIMIT` bytes without the alias.
        let mut buffer = Cursor::new([0; 4 * LIMIT]);
        drop(write!(buffer, "{ty}"));
        let start = String::from_utf8_lossy(&buffer.get_ref()[..buffer.position() as usize]);
        let ir = match start.replace(BFLOAT_ALIAS, "bfloat").as_bytes() {
            long if long.len() > LIMIT => Name::from(&[&long[..LIMIT], b"..."].concat()[..]),
            short => short.into(),
        };
        Self {
            ir,
            kind,
            size: None,
            align: None,
            bits: None,
            address_space: None,
            count: None,
            element: None,
            fields: Vec::new(),
            weight: 1,
            depth: 0,
            problem: None,
        }
    }

    pub(crate) fn without_size(self, problem: &'static str) -> Self {
        Self { problem: Some(problem), fields: Vec::new(), ..self }
    }

    /// Rounds `bytes` up to the alignment. LLVM counts bits in 64, so 2^61 bytes overflow.
    pub(super) fn sized(self, bytes: Option<u64>, align: u64) -> Self {
        match bytes
            .and_then(|bytes| bytes.checked_next_multiple_of(align))
            .filter(|&size| size < 1 << 61)
        {
            Some(size) => Self { size: Some(size), align: Some(align), ..self },
            None => self.without_size("is too large to have a size"),
        }
    }

    /// Compares one type under two datalayouts.
    pub(crate) fn is_laid_out_like(&self, other: &Self) -> bool {
        let same_field = |(a, b): (&Field, &Field)| {
            a.offset == b.offset && a.value_type.is_laid_out_like(&b.value_type)
        };
        self.size == other.size
            && (self.is_too_large_to_expand()
                || self.fields.iter().zip(&other.fields).all(same_field)
                    && self.element.iter().zip(&other.element).all(|(a, b)| a.is_laid_out_like(b)))
    }

    /// Its spelling, less the numbers by which LLVM tells apart structs of one name: the `.3` of
    /// `%class.anon.3` follows the order of the source.
    pub(crate) fn ir_without_numbers(&self) -> Vec<u8> {
        let mut parts = self.ir.as_bytes().split(|&byte| byte == b'.');
        let mut spelling = parts.next().unwrap_or_default().to_vec();
        for part in parts {
            let digits = part.iter().take_while(|byte| byte.is_ascii_digit()).count();
            if digits == 0 || part.get(digits).is_some_and(u8::is_ascii_alphabetic) {
                spelling.push(b'.');
                spelling.extend(part);
            } else {
                spelling.extend(&part[digits..]);
            }
        }
        spelling
    }

    pub(crate) fn size_and_align(&self) -> Option<(u64, u64)> {
        self.size.zip(self.align)
    }
}

/// Shallow, because the whole may be exponentially large.
impl std::fmt::Debug for ValueType {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mut fields = formatter.debug_struct("ValueType");
        fields
            .field("ir", &self.ir)
            .field("size", &self.size)
            .field("align", &self.align)
            .finish_non_exhaustive()
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for ValueType {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeMap;
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("ir", &self.ir)?;
        map.serialize_entry("kind", &self.kind)?;
        map.serialize_entry("size", &self.size)?;
        map.serialize_entry("align", &self.align)?;
        for (key, value) in [
            ("bits", self.bits.map(u64::from)),
            ("address_space", self.address_space.map(u64::from)),
            ("count", self.count),
        ] {
            value.map_or(Ok(()), |value| map.serialize_entry(key, &value))?;
        }
        if self.is_too_large_to_expand() {
            map.serialize_entry("truncated", &true)?;
        } else if let Some(element) = &self.element {
            map.serialize_entry("element", element)?;
        } else if self.kind == TypeKind::Struct && self.size.is_some() {
            map.serialize_entry("fields", &self.fields)?;
        }
        map.end()
    }
}
