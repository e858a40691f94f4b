//! Types, with sizes worked out apart from the library's own layout code.

use super::Architecture;
use crate::InfoType;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Ty {
    Integer(u32),
    Float(Float),
    /// In this address space. If pointers are typed, it points to `i32`.
    Pointer(u32),
    Vector(u64, Box<Ty>),
    Array(u64, Box<Ty>),
    Struct {
        fields: Vec<Ty>,
        is_packed: bool,
    },
    /// `%t = type ...`
    Named(Box<Ty>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Float {
    Half,
    Bfloat,
    Single,
    Double,
}

pub(super) const I1: Ty = Ty::Integer(1);
pub(super) const I8: Ty = Ty::Integer(8);
pub(super) const I32: Ty = Ty::Integer(32);
pub(super) const I64: Ty = Ty::Integer(64);
pub(super) const FLOAT: Ty = Ty::Float(Float::Single);

impl Float {
    pub fn keyword(self) -> &'static str {
        match self {
            Self::Half => "half",
            Self::Bfloat => "bfloat",
            Self::Single => "float",
            Self::Double => "double",
        }
    }
}

impl Ty {
    /// A name for anything but a struct is only an alias.
    pub fn without_alias(&self) -> &Self {
        match self {
            Self::Named(inner) if !matches!(**inner, Self::Struct { .. }) => inner.without_alias(),
            _ => self,
        }
    }

    /// The type of a lane, or itself.
    pub fn scalar(&self) -> &Self {
        match self {
            Self::Vector(_, lane) => lane,
            _ => self,
        }
    }

    pub fn lanes(&self) -> Option<u64> {
        match self {
            Self::Vector(lanes, _) => Some(*lanes),
            _ => None,
        }
    }

    /// With as many lanes as it has.
    pub fn with_scalar(&self, scalar: Self) -> Self {
        match self.lanes() {
            Some(lanes) => Self::Vector(lanes, Box::new(scalar)),
            None => scalar,
        }
    }

    /// The width of a number, or of a lane. Other types have none, and give 0.
    pub fn bits(&self) -> u32 {
        match self.scalar() {
            Self::Integer(bits) => *bits,
            Self::Float(Float::Half | Float::Bfloat) => 16,
            Self::Float(Float::Single) => 32,
            Self::Float(Float::Double) => 64,
            _ => 0,
        }
    }

    /// The bytes that a store of a number or a vector writes.
    pub fn bytes(&self) -> u64 {
        (u64::from(self.bits()) * self.lanes().unwrap_or(1)).div_ceil(8)
    }

    pub fn has_integers(&self) -> bool {
        matches!(self.scalar(), Self::Integer(_))
    }

    pub fn has_floats(&self) -> bool {
        matches!(self.scalar(), Self::Float(_))
    }

    /// Whether it is a number or a vector.
    pub fn is_numeric(&self) -> bool {
        self.bits() > 0
    }

    /// Whether it is numeric, and a store of it defines every bit that it touches.
    pub fn fills_its_bytes(&self) -> bool {
        self.bits() >= 8 && self.bits().is_power_of_two()
    }

    pub fn is_aggregate(&self) -> bool {
        !self.members().is_empty()
    }

    /// The fields or elements of an aggregate.
    pub fn members(&self) -> Vec<&Self> {
        match self {
            Self::Array(count, element) => (0..*count).map(|_| element.without_alias()).collect(),
            Self::Struct { fields, .. } => fields.iter().map(Self::without_alias).collect(),
            Self::Named(inner) => inner.members(),
            _ => Vec::new(),
        }
    }

    /// What it holds at any depth that is no aggregate, each with the indices that lead to it.
    pub fn leaves(&self) -> Vec<(Vec<usize>, &Self)> {
        if !self.is_aggregate() {
            return vec![(Vec::new(), self.without_alias())];
        }
        let members = self.members().into_iter().enumerate();
        let nested = members.flat_map(|(index, member)| {
            let leaves = member.leaves().into_iter();
            leaves.map(move |(path, leaf)| ([&[index], &path[..]].concat(), leaf))
        });
        nested.collect()
    }

    pub fn has_packed_struct(&self) -> bool {
        match self {
            Self::Struct { is_packed: true, .. } => true,
            Self::Named(inner) => inner.has_packed_struct(),
            _ => self.members().into_iter().any(Self::has_packed_struct),
        }
    }

    /// Its part of an overloaded intrinsic's name, if it is numeric.
    pub fn mangled(&self) -> String {
        match self {
            Self::Vector(lanes, lane) => format!("v{lanes}{}", lane.mangled()),
            Self::Float(Float::Bfloat) => "bf16".into(),
            Self::Float(_) => format!("f{}", self.bits()),
            _ => format!("i{}", self.bits()),
        }
    }

    pub fn info(&self) -> InfoType {
        match self.without_alias() {
            Self::Integer(bits) => InfoType::Integer(*bits),
            Self::Float(Float::Single) => InfoType::Float,
            Self::Float(Float::Double) => InfoType::Double,
            Self::Pointer(_) => InfoType::Pointer,
            _ => InfoType::Unknown,
        }
    }

    pub fn size_and_align(&self, architecture: Architecture) -> (u64, u64) {
        use Architecture::{Amdgpu, Spir};
        match self {
            Self::Integer(128) if matches!(architecture, Amdgpu | Spir) => (16, 8),
            Self::Integer(_) | Self::Float(_) | Self::Vector(..) => {
                let size = self.bytes().next_power_of_two();
                (size, size)
            }
            Self::Pointer(3) if architecture == Amdgpu => (4, 4),
            Self::Pointer(_) => (8, 8),
            Self::Named(inner) => inner.size_and_align(architecture),
            Self::Array(count, element) => {
                let (size, align) = element.size_and_align(architecture);
                (size * count, align)
            }
            Self::Struct { fields, is_packed } => {
                let (mut end, mut largest) = (0_u64, 1);
                for field in fields {
                    let (size, align) = field.size_and_align(architecture);
                    let align = if *is_packed { 1 } else { align };
                    end = end.next_multiple_of(align) + size;
                    largest = largest.max(align);
                }
                (end.next_multiple_of(largest), largest)
            }
        }
    }
}
