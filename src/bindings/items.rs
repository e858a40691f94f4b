//! The declarations to write, in no language yet.

use crate::base::name::Name;
use crate::embed::format::AbiHash;

pub(super) enum Item {
    /// Starts a kernel's declarations.
    Symbol {
        name: String,
        symbol: Name,
        comment: String,
    },
    Size {
        name: String,
        size: u64,
    },
    Hash {
        name: String,
        hash: AbiHash,
    },
    Record(Record),
    /// The values of an enum. Members of that type are plain integers, which may hold any value.
    Constants {
        comment: String,
        base: Base,
        values: Vec<(String, i128)>,
    },
    Alias {
        name: String,
        comment: String,
        size: u64,
        ty: HostType,
    },
    Comment(String),
}

/// A struct with its padding spelt out, or a union whose last member is all of its bytes.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Record {
    pub name: String,
    pub comment: String,
    pub size: u64,
    pub is_union: bool,
    /// Whether the bindings of another module may hold it too.
    pub is_shared: bool,
    pub members: Vec<Member>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Member {
    pub name: String,
    pub comment: String,
    pub offset: u64,
    pub size: u64,
    pub ty: HostType,
    /// The bit fields that these bytes hold.
    pub accessors: Vec<Accessor>,
}

/// The two functions that stand for a bit field.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Accessor {
    pub getter: String,
    pub setter: String,
    pub comment: String,
    /// Counted from the lowest bit of the member's first byte.
    pub first_bit: u64,
    /// From 1 to 64.
    pub width: u32,
    pub base: Base,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct HostType {
    pub base: Base,
    /// Array lengths, the outermost first.
    pub lengths: Vec<u64>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) enum Base {
    Bool,
    Signed(u64),
    Unsigned(u64),
    Float,
    Double,
    Struct(String),
    Union(String),
    /// A member whose own members are named as if they were its parent's, where the language can.
    Anonymous(Box<Record>),
}

impl HostType {
    pub fn bytes(count: u64) -> Self {
        Self { base: Base::Unsigned(8), lengths: vec![count] }
    }

    /// The bits of a value that the host has no type for.
    pub fn raw(size: u64) -> Self {
        if is_word(size) { Base::Unsigned(size * 8).into() } else { Self::bytes(size) }
    }

    pub fn repeated(mut self, length: u64) -> Self {
        self.lengths.insert(0, length);
        self
    }
}

impl From<Base> for HostType {
    fn from(base: Base) -> Self {
        Self { base, lengths: Vec::new() }
    }
}

/// Whether every host has an integer of `size` bytes.
pub(super) fn is_word(size: u64) -> bool {
    matches!(size, 1 | 2 | 4 | 8)
}

impl Member {
    pub fn new(name: String, comment: String, offset: u64, size: u64, ty: HostType) -> Self {
        Self { name, comment, offset, size, ty, accessors: Vec::new() }
    }

    pub fn anonymous(&self) -> Option<&Record> {
        match &self.ty.base {
            Base::Anonymous(record) => Some(record),
            _ => None,
        }
    }
}

impl Record {
    pub fn has_bit_fields(&self) -> bool {
        self.flattened().iter().any(|(_, member)| !member.accessors.is_empty())
    }

    /// Its members, with those of its anonymous members in their place, each at its offset here.
    pub fn flattened(&self) -> Vec<(u64, &Member)> {
        let mut found = Vec::new();
        for member in &self.members {
            match member.anonymous() {
                Some(inner) => found.extend(
                    inner.flattened().into_iter().map(|(at, inner)| (member.offset + at, inner)),
                ),
                None => found.push((member.offset, member)),
            }
        }
        found
    }
}
