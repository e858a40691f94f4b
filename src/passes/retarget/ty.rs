//! Types as the consumer will see them.

use crate::syntax::FloatType;
use crate::target::BFLOAT_ALIAS;
use std::fmt::{self, Display};
use std::hash::{Hash, Hasher};
use std::rc::Rc;

/// It is displayed as the consumer reads it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Ty {
    Void,
    Int(u32),
    Float(FloatType),
    /// A `bfloat` that is held in an `i16`.
    Brain,
    /// With no pointee, it is `ptr`.
    Pointer(u32, Option<Rc<Ty>>),
    Vector(u64, Rc<Ty>),
    Scalable(u64, Rc<Ty>),
    Array(u64, Rc<Ty>),
    Struct {
        fields: Rc<[Ty]>,
        is_packed: bool,
    },

    Named(NamedStruct),
    Function(Rc<Signature>),
    /// `label`, `token`, `metadata` and the like.
    Word(Rc<str>),
}

/// Two are equal if they are one struct, however each is spelt.
#[derive(Clone, Debug, Eq)]
pub(super) struct NamedStruct {
    pub spelling: Rc<str>,
    /// Among the module's named types.
    pub place: usize,
}

impl PartialEq for NamedStruct {
    fn eq(&self, other: &Self) -> bool {
        self.place == other.place
    }
}

impl Hash for NamedStruct {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.place.hash(state);
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Signature {
    pub result: Ty,
    pub parameters: Vec<Ty>,
    pub is_variadic: bool,
}

pub(super) const I1: Ty = Ty::Int(1);
pub(super) const I8: Ty = Ty::Int(8);
pub(super) const I32: Ty = Ty::Int(32);
pub(super) const I64: Ty = Ty::Int(64);
pub(super) const I128: Ty = Ty::Int(128);
pub(super) const HALF: Ty = Ty::Float(FloatType::Half);
pub(super) const FLOAT: Ty = Ty::Float(FloatType::Float);
pub(super) const DOUBLE: Ty = Ty::Float(FloatType::Double);

impl Ty {
    pub fn pointer_to(pointee: Ty, space: u32) -> Self {
        Self::Pointer(space, Some(pointee.into()))
    }

    pub fn structure(fields: impl Into<Rc<[Ty]>>) -> Self {
        Self::Struct { fields: fields.into(), is_packed: false }
    }

    /// A vector's element, or else the type itself.
    pub fn lane(&self) -> &Ty {
        match self {
            Self::Vector(_, lane) | Self::Scalable(_, lane) => lane,
            _ => self,
        }
    }

    /// `lane`, in a vector of this one's length if this is a vector.
    pub fn with_lane(&self, lane: Ty) -> Ty {
        match *self {
            Self::Vector(length, _) => Self::Vector(length, lane.into()),
            Self::Scalable(length, _) => Self::Scalable(length, lane.into()),
            _ => lane,
        }
    }

    pub fn is_vector(&self) -> bool {
        matches!(self, Self::Vector(..) | Self::Scalable(..))
    }

    pub fn is_brain(&self) -> bool {
        *self.lane() == Self::Brain
    }

    /// That of a pointer, or of a vector's pointers.
    pub fn space(&self) -> Option<u32> {
        match *self.lane() {
            Self::Pointer(space, _) => Some(space),
            _ => None,
        }
    }

    /// The width of a number, or of each lane.
    pub fn lane_bits(&self) -> Option<u32> {
        match *self.lane() {
            Self::Int(bits) => Some(bits),
            Self::Float(float) => Some(float.bits()),
            Self::Brain => Some(16),
            _ => None,
        }
    }

    /// The integers as wide as its lanes.
    pub fn as_bits(&self) -> Option<Ty> {
        Some(self.with_lane(Self::Int(self.lane_bits()?)))
    }

    /// The constant that has `lane` in each lane.
    pub fn splat(&self, lane: impl Display) -> String {
        match self {
            Self::Vector(length, ty) => {
                format!("<{}>", vec![format!("{ty} {lane}"); *length as usize].join(", "))
            }
            _ => lane.to_string(),
        }
    }

    /// Its part in the name of an overloaded intrinsic. `None` where that depends on the context.
    pub fn mangled(&self) -> Option<String> {
        let all = |types: &[Ty]| types.iter().map(Ty::mangled).collect::<Option<String>>();
        Some(match self {
            Self::Void => "isVoid".into(),
            Self::Int(bits) => format!("i{bits}"),
            Self::Brain => "i16".into(),
            Self::Float(FloatType::Bfloat) => "bf16".into(),
            Self::Float(FloatType::PpcFp128) => "ppcf128".into(),
            Self::Float(float) => format!("f{}", float.bits()),
            Self::Pointer(space, None) => format!("p{space}"),
            Self::Pointer(space, Some(pointee)) => format!("p{space}{}", pointee.mangled()?),
            Self::Vector(length, lane) => format!("v{length}{}", lane.mangled()?),
            Self::Scalable(length, lane) => format!("nxv{length}{}", lane.mangled()?),
            Self::Array(length, element) => format!("a{length}{}", element.mangled()?),
            Self::Struct { fields, .. } => format!("sl_{}s", all(fields)?),
            Self::Named(NamedStruct { spelling: name, .. })
                if name[1..].starts_with(|first: char| first.is_ascii_digit()) =>
            {
                return None;
            }
            Self::Named(NamedStruct { spelling: name, .. }) => {
                format!("s_{}s", name[1..].trim_matches('"'))
            }
            Self::Function(signature) => {
                let (result, parameters) =
                    (signature.result.mangled()?, all(&signature.parameters)?);
                format!(
                    "f_{result}{parameters}{}f",
                    if signature.is_variadic { "vararg" } else { "" }
                )
            }
            Self::Word(_) => return None,
        })
    }
}

impl Signature {
    pub fn new(result: Ty, parameters: impl Into<Vec<Ty>>) -> Self {
        Self { result, parameters: parameters.into(), is_variadic: false }
    }

    /// The result, and then the parameters.
    pub fn types(&self) -> impl Iterator<Item = &Ty> {
        std::iter::once(&self.result).chain(&self.parameters)
    }

    /// The parameters, without their parentheses.
    pub fn list(&self) -> String {
        let parameters = self.parameters.iter().map(Ty::to_string);
        Vec::from_iter(parameters.chain(self.is_variadic.then(|| "...".into()))).join(", ")
    }
}

/// ` addrspace(N)`, or nothing for space 0.
struct Space(u32);

impl Display for Space {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            0 => Ok(()),
            space => write!(formatter, " addrspace({space})"),
        }
    }
}

impl Display for Ty {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Void => formatter.write_str("void"),
            Self::Int(bits) => write!(formatter, "i{bits}"),
            Self::Float(float) => formatter.write_str(float.as_str()),
            Self::Brain => formatter.write_str(BFLOAT_ALIAS),
            Self::Pointer(space, None) => write!(formatter, "ptr{}", Space(*space)),
            Self::Pointer(space, Some(pointee)) => write!(formatter, "{pointee}{}*", Space(*space)),
            Self::Vector(length, lane) => write!(formatter, "<{length} x {lane}>"),
            Self::Scalable(length, lane) => write!(formatter, "<vscale x {length} x {lane}>"),
            Self::Array(length, element) => write!(formatter, "[{length} x {element}]"),
            Self::Struct { fields, is_packed } => {
                let (open, close) = if *is_packed { ("<{", "}>") } else { ("{", "}") };
                let fields = Vec::from_iter(fields.iter().map(Ty::to_string)).join(", ");
                let blank = if fields.is_empty() { "" } else { " " };
                write!(formatter, "{open}{blank}{fields}{blank}{close}")
            }
            Self::Named(NamedStruct { spelling: word, .. }) | Self::Word(word) => {
                formatter.write_str(word)
            }
            Self::Function(signature) => signature.fmt(formatter),
        }
    }
}

impl Display for Signature {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} ({})", self.result, self.list())
    }
}
