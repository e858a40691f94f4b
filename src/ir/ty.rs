//! Types by what they are, not by how or where they are written.

use crate::base::escape::write_escaped;
use crate::llvm::FloatType;
use crate::syntax::{Module, Text};
use std::fmt::{self, Display};
use std::hash::{Hash, Hasher};
use std::sync::Arc;

/// The name that `retarget` gives the `i16` which holds a `bfloat`. Hosts must go on seeing a `bfloat`
/// there, so it is a stored format.
pub(crate) const BFLOAT_ALIAS: &str = "%llgraft.bfloat";

/// Two are equal if they are one type to LLVM. It is displayed as LLVM prints it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Ty {
    Void,
    Int(u32),
    Byte(u32),
    Float(FloatType),
    /// A `bfloat` that is held in an `i16`.
    BfloatBits,
    /// With no pointee, it is `ptr`.
    Pointer(u32, Option<Arc<Ty>>),
    Vector(u64, Arc<Ty>),
    Scalable(u64, Arc<Ty>),
    Array(u64, Arc<Ty>),
    Struct {
        fields: Arc<[Ty]>,
        is_packed: bool,
    },
    Named(NamedStruct),
    Function(Arc<Signature>),
    Target(Arc<TargetTy>),
    Label,
    Token,
    Metadata,
    /// `x86_amx`, or a word of a later LLVM.
    Other(Arc<str>),
}

/// [`Types::body`](super::Types::body) has its fields.
#[derive(Clone, Debug, Eq)]
pub(crate) struct NamedStruct {
    pub spelling: Arc<str>,
    /// The address of its module, which tells it from a struct of that name in another.
    module: usize,
    /// Among the module's named types.
    pub place: usize,
}

impl NamedStruct {
    pub fn new(spelling: String, module: &Module<'_>, place: usize) -> Self {
        Self { spelling: spelling.into(), module: std::ptr::from_ref(module).addr(), place }
    }
}

impl PartialEq for NamedStruct {
    fn eq(&self, other: &Self) -> bool {
        (self.module, self.place) == (other.module, other.place)
    }
}

impl Hash for NamedStruct {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.place.hash(state);
    }
}

/// `target("name", types..., numbers...)`
#[derive(Debug, PartialEq, Eq, Hash)]
pub(crate) struct TargetTy {
    pub name: Vec<u8>,
    pub types: Vec<Ty>,
    pub numbers: Vec<u64>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, derive_more::Display)]
#[display("{result} ({})", self.list())]
pub(crate) struct Signature {
    pub result: Ty,
    pub parameters: Vec<Ty>,
    pub is_variadic: bool,
}

pub(crate) const I1: Ty = Ty::Int(1);
pub(crate) const I8: Ty = Ty::Int(8);
pub(crate) const I32: Ty = Ty::Int(32);
pub(crate) const I64: Ty = Ty::Int(64);
pub(crate) const I128: Ty = Ty::Int(128);
pub(crate) const HALF: Ty = Ty::Float(FloatType::Half);
pub(crate) const FLOAT: Ty = Ty::Float(FloatType::Float);
pub(crate) const DOUBLE: Ty = Ty::Float(FloatType::Double);

impl Ty {
    pub fn pointer_to(pointee: Ty, space: u32) -> Self {
        Self::Pointer(space, Some(pointee.into()))
    }

    pub fn structure(fields: impl Into<Arc<[Ty]>>) -> Self {
        Self::Struct { fields: fields.into(), is_packed: false }
    }

    pub fn vector(length: u64, is_scalable: bool, lane: Ty) -> Self {
        if is_scalable {
            Self::Scalable(length, lane.into())
        } else {
            Self::Vector(length, lane.into())
        }
    }

    pub fn target(name: &str) -> Self {
        Self::Target(Arc::new(TargetTy {
            name: name.into(),
            types: Vec::new(),
            numbers: Vec::new(),
        }))
    }

    /// A vector's length.
    pub fn lanes(&self) -> Option<u64> {
        match *self {
            Self::Vector(length, _) | Self::Scalable(length, _) => Some(length),
            _ => None,
        }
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
        match self.lanes() {
            Some(length) => Self::vector(length, matches!(self, Self::Scalable(..)), lane),
            None => lane,
        }
    }

    pub fn is_vector(&self) -> bool {
        matches!(self, Self::Vector(..) | Self::Scalable(..))
    }

    pub fn is_bfloat_bits(&self) -> bool {
        *self.lane() == Self::BfloatBits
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
            Self::Int(bits) | Self::Byte(bits) => Some(bits),
            Self::Float(float) => Some(float.bits()),
            Self::BfloatBits => Some(16),
            _ => None,
        }
    }

    /// The integers as wide as its lanes.
    pub fn as_bits(&self) -> Option<Ty> {
        Some(self.with_lane(Self::Int(self.lane_bits()?)))
    }

    /// Whether it is a named struct, or is made from one.
    pub fn holds_name(&self) -> bool {
        match self {
            Self::Named(_) => true,
            Self::Pointer(_, Some(inner))
            | Self::Vector(_, inner)
            | Self::Scalable(_, inner)
            | Self::Array(_, inner) => inner.holds_name(),
            Self::Struct { fields, .. } => fields.iter().any(Self::holds_name),
            Self::Function(signature) => signature.types().any(Self::holds_name),
            Self::Target(target) => target.types.iter().any(Self::holds_name),
            _ => false,
        }
    }

    /// The plainest spelling of its null value.
    pub fn zero(&self) -> &'static str {
        match self {
            Self::Int(1) => "false",
            Self::Int(_) => "0",
            Self::Float(float) if float.bits() <= 64 => "0.0",
            Self::Pointer(..) => "null",
            Self::Token => "none",
            Self::Target(_) | Self::Other(_) => "undef",
            _ => "zeroinitializer",
        }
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
            Self::Int(_) | Self::Byte(_) => self.to_string(),
            Self::BfloatBits => "i16".into(),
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
            Self::Target(target) => {
                let types = target.types.iter().map(|ty| Some(format!("_{}", ty.mangled()?)));
                let numbers = target.numbers.iter().map(|number| Some(format!("_{number}")));
                let rest: String = types.chain(numbers).collect::<Option<_>>()?;
                format!("t{}{rest}t", str::from_utf8(&target.name).ok()?)
            }
            Self::Metadata => "Metadata".into(),
            Self::Other(word) if word.starts_with("x86_") => word.replace('_', ""),
            Self::Label | Self::Token | Self::Other(_) => return None,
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
pub(crate) struct Space(pub u32);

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
            Self::BfloatBits => formatter.write_str(BFLOAT_ALIAS),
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
            Self::Named(NamedStruct { spelling: word, .. }) | Self::Other(word) => {
                formatter.write_str(word)
            }
            Self::Function(signature) => signature.fmt(formatter),
            Self::Target(target) => {
                let mut name = Vec::new();
                write_escaped(&mut name, &target.name);
                write!(formatter, "target(\"{}\"", Text::from(name))?;
                target.types.iter().try_for_each(|ty| write!(formatter, ", {ty}"))?;
                target.numbers.iter().try_for_each(|number| write!(formatter, ", {number}"))?;
                formatter.write_str(")")
            }
            Self::Byte(bits) => write!(formatter, "b{bits}"),
            Self::Label => formatter.write_str("label"),
            Self::Token => formatter.write_str("token"),
            Self::Metadata => formatter.write_str("metadata"),
        }
    }
}
