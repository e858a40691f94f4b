//! Lays types out under one datalayout, each once.

use super::datalayout::DataLayout;
use super::ty::Ty;
use super::types::{BfloatBits, Pointers, Types};
use super::value_type::{Field, TypeKind, ValueType};
use crate::Map;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::span::Span;
use crate::llvm::FloatType;
use crate::syntax::{Module, NESTING_LIMIT, Type, too_deep};
use std::sync::Arc;

/// The sizes, alignments and field offsets of a module's types. It remembers each type that it has
/// laid out.
///
/// ```
/// let module = llgraft::syntax::Module::parse("@pair = global { i8, i32 } zeroinitializer")?;
/// let ty = module.variable("pair").unwrap().ty()?;
/// let layout = llgraft::ir::Layouts::of_module(&module)?.of_type(ty)?;
/// assert_eq!((layout.size(), layout.fields()[1].offset()), (Some(8), 4));
/// # Ok::<(), llgraft::Diagnostic>(())
/// ```
#[derive(derive_more::Debug)]
#[debug("Layouts {{ .. }}")]
pub struct Layouts<'m> {
    module: &'m Module<'m>,
    pub(crate) datalayout: DataLayout,
    types: Types<'m>,
    /// `None` while a struct's own fields are being laid out.
    known: Map<Ty, Option<Arc<ValueType>>>,
    /// Where the type that was asked about is written.
    place: Span,
}

impl<'m> Layouts<'m> {
    /// Under the module's `target datalayout`, or LLVM's defaults if it has none. A GPU backend may
    /// overrule that; a [`Kernel`](crate::Kernel)'s arguments follow the backend.
    ///
    /// # Errors
    /// If the datalayout is malformed.
    pub fn of_module(module: &'m Module<'m>) -> Result<Self> {
        Ok(Self::new(module, DataLayout::of(module)?.unwrap_or_default()))
    }

    /// Under another datalayout, such as `e-i64:64`.
    ///
    /// # Errors
    /// If it is malformed.
    pub fn with_datalayout(module: &'m Module<'m>, text: impl AsRef<[u8]>) -> Result<Self> {
        Ok(Self::new(module, DataLayout::parse(text.as_ref())?))
    }

    pub(crate) fn new(module: &'m Module<'m>, datalayout: DataLayout) -> Self {
        let types = Types::new(module, Pointers::Opaque).with_bfloat_bits(BfloatBits::Alias);
        Self { module, datalayout, types, known: Map::default(), place: Span::default() }
    }

    /// The size of the type that is written at `span`, if it has one.
    pub(crate) fn size_at(&mut self, span: crate::base::span::Span) -> Option<u64> {
        self.of_type(self.module.type_at(span).ok()?).ok()?.size
    }

    /// The layout of one of this module's types. A type that has no size is no error.
    ///
    /// # Errors
    /// If the type is malformed, undefined, nested too deep, or of another module.
    pub fn of_type(&mut self, ty: Type<'_>) -> Result<Arc<ValueType>> {
        if !std::ptr::addr_eq(ty.module(), self.module) {
            return Err(Diagnostic::error("foreign-view", "this type is of another module"));
        }
        self.place = ty.span().unwrap_or_default();
        let ty = self.types.of(ty)?;
        self.nested(&ty, 0).map_err(|error| self.module.locate(error))
    }

    fn nested(&mut self, ty: &Ty, depth: usize) -> Result<Arc<ValueType>> {
        let laid_out = match self.known.get(ty) {
            _ if depth > NESTING_LIMIT => return Err(too_deep(self.place)),
            Some(Some(known)) => known.clone(),
            Some(None) if matches!(ty, Ty::Named(_)) => {
                ValueType::new(TypeKind::Unknown, ty).without_size("contains itself").into()
            }
            _ => {
                self.known.insert(ty.clone(), None);
                let outcome =
                    self.anew(ty, depth).inspect_err(|_| drop(self.known.swap_remove(ty)));
                let laid_out = Arc::new(outcome?);
                self.known.insert(ty.clone(), Some(laid_out.clone()));
                laid_out
            }
        };
        if depth + laid_out.depth > NESTING_LIMIT {
            Err(too_deep(self.place))
        } else {
            Ok(laid_out)
        }
    }

    fn anew(&mut self, ty: &Ty, depth: usize) -> Result<ValueType> {
        let (layout, new) = (&self.datalayout, |kind| ValueType::new(kind, ty));
        let scalar = |kind, bits: u32, align| {
            ValueType { bits: Some(bits), ..new(kind) }.sized(Some(bits.div_ceil(8).into()), align)
        };
        Ok(match ty {
            &Ty::Int(bits) | &Ty::Byte(bits) => {
                scalar(TypeKind::Integer, bits, layout.integer_align(bits.into()))
            }
            Ty::BfloatBits => scalar(TypeKind::Bfloat, 16, layout.integer_align(16)),
            &Ty::Float(float) => {
                scalar(float_kind(float), float.bits(), layout.float_align(float.bits().into()))
            }
            &Ty::Pointer(space, _) => {
                let (bits, align) = layout.pointer(space);
                ValueType {
                    address_space: Some(space),
                    ..scalar(TypeKind::Pointer, bits as u32, align)
                }
            }
            Ty::Struct { fields, is_packed } => self.structure(ty, fields, *is_packed, depth)?,
            Ty::Named(named) => match self.types.body(named)? {
                Some(Ty::Struct { fields, is_packed }) => {
                    self.structure(ty, &fields, is_packed, depth)?
                }
                _ => new(TypeKind::Unknown).without_size("is or holds an opaque struct"),
            },
            Ty::Scalable(..) => new(TypeKind::Vector).without_size("has no fixed size"),
            Ty::Vector(count, element) => {
                self.sequence(new(TypeKind::Vector), *count, element, depth)?
            }
            Ty::Array(count, element) => {
                self.sequence(new(TypeKind::Array), *count, element, depth)?
            }
            // LLVM lays SPIR-V's handles out as pointers. Other target types have rules of their own.
            Ty::Target(target) => match target.name.strip_prefix(b"spirv.") {
                None | Some(b"Type" | b"Padding" | b"IntegralConstant" | b"Literal") => {
                    new(TypeKind::Target)
                        .without_size("is or holds a target type whose size llgraft does not know")
                }
                Some(_) => {
                    let (bits, align) = layout.pointer(0);
                    new(TypeKind::Target).sized(Some(bits.div_ceil(8)), align)
                }
            },
            _ => new(TypeKind::Unknown)
                .without_size("is or holds a type whose size llgraft does not know"),
        })
    }

    fn structure(
        &mut self,
        ty: &Ty,
        fields: &[Ty],
        is_packed: bool,
        depth: usize,
    ) -> Result<ValueType> {
        let members =
            fields.iter().map(|ty| self.nested(ty, depth + 1)).collect::<Result<Vec<_>>>()?;
        let mut laid_out = ValueType {
            weight: members.iter().fold(1, |sum: u64, member| sum.saturating_add(member.weight)),
            depth: members.iter().map(|member| member.depth + 1).max().unwrap_or(0),
            ..ValueType::new(TypeKind::Struct, ty)
        };
        let (mut end, mut align) =
            (Some(0_u64), if is_packed { 1 } else { self.datalayout.aggregate_align });
        for member in members {
            let Some((size, own_align)) = member.size_and_align() else {
                return Ok(ValueType { problem: member.problem, fields: Vec::new(), ..laid_out });
            };
            let own_align = if is_packed { 1 } else { own_align };
            let offset = end.and_then(|end| end.checked_next_multiple_of(own_align));
            (end, align) =
                (offset.and_then(|offset| offset.checked_add(size)), align.max(own_align));
            laid_out.fields.push(Field { offset: offset.unwrap_or(0), value_type: member });
        }
        Ok(laid_out.sized(end, align))
    }

    fn sequence(
        &mut self,
        empty: ValueType,
        count: u64,
        element: &Ty,
        depth: usize,
    ) -> Result<ValueType> {
        let element = self.nested(element, depth + 1)?;
        let laid_out = ValueType {
            count: Some(count),
            weight: element.weight.saturating_add(1),
            depth: element.depth + 1,
            problem: element.problem,
            element: Some(element.clone()),
            ..empty
        };
        Ok(match (laid_out.kind, element.size_and_align(), element.bits) {
            (_, None, _) => laid_out,
            (TypeKind::Array, Some((size, align)), _) => {
                laid_out.sized(size.checked_mul(count), align)
            }
            // A vector's lanes are packed to the bit.
            (_, Some((_, element_align)), Some(bits)) => {
                let bits = u64::from(bits).checked_mul(count);
                let align = self.datalayout.vector_align(bits.unwrap_or(8), element_align);
                laid_out.sized(bits.map(|bits| bits.div_ceil(8)), align)
            }
            _ => {
                let error = Diagnostic::error("syntax", "a vector cannot hold this type");
                return Err(error.at(self.place, "here"));
            }
        })
    }
}

fn float_kind(float: FloatType) -> TypeKind {
    match float {
        FloatType::Half => TypeKind::Half,
        FloatType::Bfloat => TypeKind::Bfloat,
        FloatType::Float => TypeKind::Float,
        FloatType::Double => TypeKind::Double,
        FloatType::X86Fp80 => TypeKind::X86Fp80,
        FloatType::Fp128 => TypeKind::Fp128,
        FloatType::PpcFp128 => TypeKind::PpcFp128,
    }
}
