//! Reads a module's types, each spelling once.

use super::ty::{BFLOAT_ALIAS, I8, NamedStruct, Signature, TargetTy, Ty};
use crate::Map;
use crate::base::diagnostic::Result;
use crate::llvm::FloatType;
use crate::syntax::{Module, NESTING_LIMIT, Type, TypeForm, too_deep};
use std::sync::Arc;

/// How many types one may hold beyond those that its text spells. Aliases can double that at each level.
const MOST_IMPLIED: usize = 1 << 16;

/// What a pointer is read as.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pointers {
    AsWritten,
    /// `ptr`, as from LLVM 17.
    Opaque,
    /// `i8*`
    ToBytes,
}

/// What is read as [`Ty::BfloatBits`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum BfloatBits {
    Nothing,
    /// `bfloat`, for a reader that lacks it.
    Bfloat,
    /// The alias that stands for it in such a reader's input.
    Alias,
}

/// It starts empty, and each thread has its own. Types from two tables of one module can be compared.
pub(crate) struct Types<'m> {
    module: &'m Module<'m>,
    pointers: Pointers,
    bfloat_bits: BfloatBits,
    by_spelling: Map<&'m [u8], Known>,
    /// By the place of a named struct.
    bodies: Map<usize, Option<Ty>>,
}

#[derive(Clone)]
struct Known {
    ty: Ty,
    /// How many types a walk of it visits.
    weight: usize,
    depth: usize,
}

impl<'m> Types<'m> {
    pub fn new(module: &'m Module<'m>, pointers: Pointers) -> Self {
        let (by_spelling, bodies) = Default::default();
        Self { module, pointers, bfloat_bits: BfloatBits::Nothing, by_spelling, bodies }
    }

    pub fn with_bfloat_bits(self, bfloat_bits: BfloatBits) -> Self {
        Self { bfloat_bits, ..self }
    }

    /// What one of the module's types means.
    pub fn of(&mut self, ty: Type<'_>) -> Result<Ty> {
        self.read(ty, 0).map(|known| known.ty)
    }

    /// A pointer as this table would read it.
    pub fn pointer_to(&self, pointee: Ty, space: u32) -> Ty {
        match self.pointers {
            Pointers::Opaque => Ty::Pointer(space, None),
            Pointers::AsWritten | Pointers::ToBytes => Ty::pointer_to(pointee, space),
        }
    }

    /// The literal struct that a name is defined as; `None` if it is `opaque`.
    pub fn body(&mut self, named: &NamedStruct) -> Result<Option<Ty>> {
        if let Some(known) = self.bodies.get(&named.place) {
            return Ok(known.clone());
        }
        let written = self.module.named_type_at(named.place).ty()?;
        let body = match written.form()? {
            TypeForm::Opaque => None,
            _ => Some(self.of(written)?),
        };
        self.bodies.insert(named.place, body.clone());
        Ok(body)
    }

    /// The element or the field of `aggregate` at `index`, which only a struct needs.
    pub fn member(&mut self, aggregate: &Ty, index: Option<u64>) -> Result<Option<Ty>> {
        Ok(match aggregate {
            Ty::Array(_, element) | Ty::Vector(_, element) | Ty::Scalable(_, element) => {
                Some(Ty::clone(element))
            }
            Ty::Struct { fields, .. } => {
                index.and_then(|index| fields.get(usize::try_from(index).ok()?).cloned())
            }
            Ty::Named(named) => {
                return self.body(named)?.map_or(Ok(None), |body| self.member(&body, index));
            }
            _ => None,
        })
    }

    fn read(&mut self, ty: Type<'_>, depth: usize) -> Result<Known> {
        // Reading a number or `ptr` is quicker than looking it up.
        let Some(span) = ty.span().filter(|_| !ty.is_simple()) else {
            return self.read_anew(ty, depth);
        };
        let spelling = self.module.text(span);
        if let Some(known) = self.by_spelling.get(spelling) {
            return Ok(known.clone());
        }
        let known = (depth <= NESTING_LIMIT).then(|| self.read_anew(ty, depth)).transpose()?;
        let known = known.filter(|known| known.weight <= MOST_IMPLIED + span.len());
        let known = known.filter(|known| depth + known.depth <= NESTING_LIMIT);
        let known = known.ok_or_else(|| self.module.locate(too_deep(span)))?;
        self.by_spelling.insert(spelling, known.clone());
        Ok(known)
    }

    fn read_anew(&mut self, ty: Type<'_>, depth: usize) -> Result<Known> {
        let leaf = |ty| Ok(Known { ty, weight: 1, depth: 0 });
        if let Some(named) = ty.definition()? {
            let (spelling, body) = (named.reference(), named.ty()?);
            return match body.is_struct() {
                true => leaf(Ty::Named(NamedStruct::new(spelling, self.module, named.place()))),
                false
                    if self.bfloat_bits == BfloatBits::Alias
                        && spelling == BFLOAT_ALIAS
                        && body.to_string() == "i16" =>
                {
                    leaf(Ty::BfloatBits)
                }
                false => self.read(body, depth + 1),
            };
        }
        let (mut weight, mut deepest) = (1, 0);
        let (pointers, bfloat_bits) = (self.pointers, self.bfloat_bits);
        let mut inner = |ty| {
            let known = self.read(ty, depth + 1)?;
            (weight, deepest) = (weight + known.weight, deepest.max(known.depth + 1));
            Ok(known.ty)
        };
        let ty = match ty.form()? {
            TypeForm::Vector { length, is_scalable: false, element } => {
                Ty::Vector(length, inner(element)?.into())
            }
            TypeForm::Vector { length, element, .. } => {
                Ty::Scalable(length, inner(element)?.into())
            }
            TypeForm::Array { length, element } => Ty::Array(length, inner(element)?.into()),
            TypeForm::Struct { fields, is_packed } => Ty::Struct {
                fields: fields.into_iter().map(inner).collect::<Result<_>>()?,
                is_packed,
            },
            TypeForm::Function { result, parameters, is_variadic } => {
                let result = inner(result)?;
                let parameters = parameters.into_iter().map(inner).collect::<Result<_>>()?;
                Ty::Function(Arc::new(Signature { result, parameters, is_variadic }))
            }
            TypeForm::Target { name, types, numbers } => {
                let types = types.into_iter().map(inner).collect::<Result<_>>()?;
                Ty::Target(Arc::new(TargetTy { name: name.to_vec(), types, numbers }))
            }
            TypeForm::Pointer { address_space, pointee } => match (pointers, pointee) {
                (Pointers::AsWritten, Some(pointee)) => {
                    Ty::pointer_to(inner(pointee)?, address_space)
                }
                (Pointers::ToBytes, _) => Ty::pointer_to(I8, address_space),
                _ => Ty::Pointer(address_space, None),
            },
            TypeForm::Float(FloatType::Bfloat) if bfloat_bits == BfloatBits::Bfloat => {
                Ty::BfloatBits
            }
            TypeForm::Float(float) => Ty::Float(float),
            TypeForm::Integer(bits) => Ty::Int(bits),
            TypeForm::Byte(bits) => Ty::Byte(bits),
            TypeForm::Void => Ty::Void,
            TypeForm::Label => Ty::Label,
            TypeForm::Token => Ty::Token,
            TypeForm::Metadata => Ty::Metadata,
            TypeForm::Opaque | TypeForm::Other => Ty::Other(ty.to_string().into()),
        };
        Ok(Known { ty, weight, depth: deepest })
    }
}

impl<'m> Type<'m> {
    /// Whether the two are one type to LLVM, however each is spelt. A named struct is the same only as
    /// itself, and never as one of another module.
    ///
    /// # Errors
    /// As for [`form`](Self::form), or if one is nested too deep.
    pub fn is_same_as(&self, other: Type<'m>) -> Result<bool> {
        let meaning = |ty: Self| Types::new(ty.module(), Pointers::AsWritten).of(ty);
        Ok(meaning(*self)? == meaning(other)?)
    }
}
