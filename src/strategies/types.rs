//! Parameter types, with sizes worked out apart from the library's own layout code.

use super::Architecture;
use crate::InfoType;
use proptest::prelude::*;
use proptest::sample::select;

#[derive(Clone, Debug)]
pub(super) enum Ty {
    Integer(u32),
    /// Its keyword and its size.
    Float(&'static str, u64),
    Pointer(u32),
    /// Of `float`.
    Vector(u64),
    Array(u64, Box<Ty>),
    Struct(Vec<Ty>, bool),
    /// `%t = type ...`
    Named(Box<Ty>),
}

pub(super) fn ty() -> impl Strategy<Value = Ty> {
    let leaf = prop_oneof![
        3 => select(vec![32, 1, 8, 16, 64, 128]).prop_map(Ty::Integer),
        2 => select(vec![Ty::Float("float", 4), Ty::Float("double", 8), Ty::Float("half", 2), Ty::Float("bfloat", 2)]),
        3 => select(vec![0, 1, 3]).prop_map(Ty::Pointer),
        1 => (2..=4_u64).prop_map(Ty::Vector),
    ];
    leaf.prop_recursive(3, 8, 3, |inner| {
        prop_oneof![
            inner.clone().prop_map(|ty| Ty::Named(Box::new(ty))),
            (1..4_u64, inner.clone()).prop_map(|(count, ty)| Ty::Array(count, Box::new(ty))),
            (prop::collection::vec(inner, 1..4), prop::bool::weighted(0.2))
                .prop_map(|(fields, is_packed)| Ty::Struct(fields, is_packed)),
        ]
    })
}

impl Ty {
    pub fn info(&self) -> InfoType {
        match self {
            Self::Integer(bits) => InfoType::Integer(*bits),
            Self::Float("float", _) => InfoType::Float,
            Self::Float("double", _) => InfoType::Double,
            Self::Pointer(_) => InfoType::Pointer,
            Self::Named(inner) => inner.info(),
            _ => InfoType::Unknown,
        }
    }

    pub fn size_and_align(&self, architecture: Architecture) -> (u64, u64) {
        match self {
            Self::Integer(128)
                if matches!(architecture, Architecture::Amdgpu | Architecture::Spir) =>
            {
                (16, 8)
            }
            Self::Integer(bits) => (bits.div_ceil(8).into(), bits.div_ceil(8).into()),
            Self::Float(_, size) => (*size, *size),
            Self::Pointer(3) if architecture == Architecture::Amdgpu => (4, 4),
            Self::Pointer(_) | Self::Vector(2) => (8, 8),
            Self::Vector(_) => (16, 16),
            Self::Named(inner) => inner.size_and_align(architecture),
            Self::Array(count, element) => {
                let (size, align) = element.size_and_align(architecture);
                (size * count, align)
            }
            Self::Struct(fields, is_packed) => {
                let fields = fields.iter().map(|field| field.size_and_align(architecture));
                let fields = fields.map(|(size, align)| (size, if *is_packed { 1 } else { align }));
                let (end, align) = fields.fold((0_u64, 1), |(end, most), (size, align)| {
                    (end.next_multiple_of(align) + size, align.max(most))
                });
                (end.next_multiple_of(align), align)
            }
        }
    }
}

/// Spells types with a space wherever white space may stand, and collects the named ones.
pub(super) struct TypeSpeller {
    pub is_opaque: bool,
    /// Each after those that it uses, as LLVM needs of a name for anything but a struct.
    pub definitions: Vec<String>,
}

impl TypeSpeller {
    pub fn pointer(&self, pointee: &str, space: u32) -> String {
        let space = if space == 0 { String::new() } else { format!(" addrspace ( {space} )") };
        if self.is_opaque { format!("ptr{space}") } else { format!("{pointee}{space} *") }
    }

    pub fn spell(&mut self, ty: &Ty) -> String {
        match ty {
            Ty::Integer(bits) => format!("i{bits}"),
            Ty::Float(keyword, _) => (*keyword).into(),
            Ty::Pointer(space) => self.pointer("float", *space),
            Ty::Vector(lanes) => format!("< {lanes} x float >"),
            Ty::Array(count, element) => format!("[ {count} x {} ]", self.spell(element)),
            Ty::Struct(fields, is_packed) => {
                let fields =
                    fields.iter().map(|field| self.spell(field)).collect::<Vec<_>>().join(" , ");
                if *is_packed { format!("< {{ {fields} }} >") } else { format!("{{ {fields} }}") }
            }
            Ty::Named(inner) => {
                let body = self.spell(inner);
                let name = format!("%struct.t{}", self.definitions.len());
                self.definitions.push(format!("{name} = type {body}"));
                name
            }
        }
    }
}
