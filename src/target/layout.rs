//! Lays types out under one datalayout, each named type once.

use super::datalayout::DataLayout;
use super::value_type::{Field, TypeKind, ValueType};
use crate::Map;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::name::Quoted;
use crate::base::span::Span;
use crate::syntax::ast::{self, Shape};
use crate::syntax::{FloatType, Key, Module, NESTING_LIMIT, Type, TypeForm, too_deep};
use std::sync::Arc;

/// The name that `retarget` gives the `i16` which holds a `bfloat`. Hosts must go on seeing a `bfloat`
/// there, so it is a stored format.
pub(crate) const BFLOAT_ALIAS: &str = "%llgraft.bfloat";

/// The sizes, alignments and field offsets of a module's types. It remembers each type that it has
/// laid out.
///
/// ```
/// let module = llgraft::syntax::Module::parse("@pair = global { i8, i32 } zeroinitializer")?;
/// let ty = module.variable("pair").unwrap().ty()?;
/// let layout = llgraft::Layouts::of_module(&module)?.of_type(ty)?;
/// assert_eq!((layout.size(), layout.fields()[1].offset()), (Some(8), 4));
/// # Ok::<(), llgraft::Diagnostic>(())
/// ```
pub struct Layouts<'m> {
    module: &'m Module<'m>,
    pub(crate) datalayout: DataLayout,
    by_spelling: Map<&'m [u8], Arc<ValueType>>,
    /// `None` while the type's own fields are being laid out.
    by_name: Map<Key<'m>, Option<Arc<ValueType>>>,
}

impl<'m> Layouts<'m> {
    /// Under the module's `target datalayout`, or LLVM's defaults if it has none. A GPU backend may
    /// overrule that; a [`Kernel`](crate::Kernel)'s arguments follow the backend.
    ///
    /// # Errors
    /// If the datalayout is malformed.
    pub fn of_module(module: &'m Module<'m>) -> Result<Self> {
        Self::with_datalayout(module, module.datalayout().unwrap_or_default())
            .map_err(|error| module.locate(error.at(module.datalayout.unwrap_or_default(), "here")))
    }

    /// Under another datalayout, such as `e-i64:64`.
    ///
    /// # Errors
    /// If it is malformed.
    pub fn with_datalayout(module: &'m Module<'m>, text: impl AsRef<[u8]>) -> Result<Self> {
        let datalayout = DataLayout::parse(text.as_ref()).map_err(|entry| {
            let message = format!("the datalayout's entry {} is malformed", Quoted(entry));
            Diagnostic::error("malformed-datalayout", message)
        })?;
        Ok(Self::new(module, datalayout))
    }

    pub(crate) fn new(module: &'m Module<'m>, datalayout: DataLayout) -> Self {
        Self { module, datalayout, by_spelling: Map::default(), by_name: Map::default() }
    }

    /// The layout of one of this module's types. A type that has no size is no error.
    ///
    /// # Errors
    /// If the type is malformed, undefined, nested too deep, or of another module.
    pub fn of_type(&mut self, ty: Type<'_>) -> Result<Arc<ValueType>> {
        if !std::ptr::addr_eq(ty.module, self.module) {
            return Err(Diagnostic::error("foreign-view", "this type is of another module"));
        }
        self.within(ty, 0).map_err(|error| self.module.locate(error))
    }

    pub(crate) fn of(&mut self, ty: ast::Type) -> Result<Arc<ValueType>> {
        self.nested(ty, 0)
    }

    fn within(&mut self, ty: Type<'_>, depth: usize) -> Result<Arc<ValueType>> {
        match ty.as_written() {
            Some(written) => self.nested(written, depth),
            None => self.literal(ty, depth).map(Arc::new),
        }
    }

    fn nested(&mut self, ty: ast::Type, depth: usize) -> Result<Arc<ValueType>> {
        if depth > NESTING_LIMIT {
            return Err(too_deep(ty.span));
        }
        // Hashing every level of a huge nested literal would be quadratic.
        let spelling = Some(self.module.text(ty.span))
            .filter(|text| text.len() <= 256 && ty.shape != Shape::Named);
        let laid_out = match spelling.and_then(|spelling| self.by_spelling.get(spelling)) {
            Some(known) => known.clone(),
            None if ty.shape == Shape::Named => self.named(ty.span, depth)?,
            None => {
                let laid_out = Arc::new(self.literal(Type::written(self.module, ty), depth)?);
                self.by_spelling.extend(spelling.map(|spelling| (spelling, laid_out.clone())));
                laid_out
            }
        };
        if depth + laid_out.depth > NESTING_LIMIT { Err(too_deep(ty.span)) } else { Ok(laid_out) }
    }

    fn named(&mut self, name: Span, depth: usize) -> Result<Arc<ValueType>> {
        let key = Key::of(self.module.text(name));
        let mut ir = Vec::new();
        match self.by_name.get(&key) {
            Some(Some(known)) => return Ok(known.clone()),
            _ => key.write(&mut ir, b'%'),
        }
        if self.by_name.insert(key.clone(), None).is_some() {
            return Ok(Arc::new(ValueType::without_size(
                TypeKind::Unknown,
                &ir,
                "contains itself",
            )));
        }
        let outcome = self.definition(name, &ir, depth);
        match &outcome {
            Ok(laid_out) => self.by_name.insert(key, Some(laid_out.clone())),
            Err(_) => self.by_name.swap_remove(&key),
        };
        outcome
    }

    fn definition(&mut self, name: Span, ir: &[u8], depth: usize) -> Result<Arc<ValueType>> {
        let body = self.module.parse_type(self.module.type_definition(name)?)?;
        if self.module.text(body.span) == b"opaque" {
            return Ok(Arc::new(ValueType::without_size(
                TypeKind::Unknown,
                ir,
                "is or holds an opaque struct",
            )));
        }
        if body.shape == Shape::Named {
            let aliased = self.nested(body, depth + 1)?;
            return Ok(Arc::new(ValueType {
                depth: aliased.depth + 1,
                ..ValueType::clone(&aliased)
            }));
        }
        let mut laid_out = self.literal(Type::written(self.module, body), depth)?;
        if ir == BFLOAT_ALIAS.as_bytes() && laid_out.bits == Some(16) {
            (laid_out.kind, laid_out.ir) = (TypeKind::Bfloat, "bfloat".into());
        }
        if laid_out.kind == TypeKind::Struct {
            laid_out.ir = ValueType::new(TypeKind::Struct, ir).ir;
        }
        Ok(Arc::new(laid_out))
    }

    fn literal(&mut self, ty: Type<'_>, depth: usize) -> Result<ValueType> {
        let integer = |letter, bits: u32| {
            let align = self.datalayout.integer_align(bits.into());
            scalar(TypeKind::Integer, format!("{letter}{bits}").as_bytes(), bits, align)
        };
        Ok(match ty.form()? {
            TypeForm::Integer(bits) => integer('i', bits),
            TypeForm::Byte(bits) => integer('b', bits),
            TypeForm::Float(float) => {
                let align = self.datalayout.float_align(float.bits().into());
                scalar(float_kind(float), float.as_str().as_bytes(), float.bits(), align)
            }
            TypeForm::Pointer { address_space: space, .. } => {
                let ir = if space == 0 { "ptr".into() } else { format!("ptr addrspace({space})") };
                let (bits, align) = self.datalayout.pointer(space);
                ValueType {
                    address_space: Some(space),
                    ..scalar(TypeKind::Pointer, ir.as_bytes(), bits as u32, align)
                }
            }
            TypeForm::Struct { fields, is_packed } => self.structure(fields, is_packed, depth)?,
            TypeForm::Vector { is_scalable: true, element, .. } => {
                self.within(element, depth + 1)?;
                let ir = ty.to_string();
                ValueType::without_size(TypeKind::Vector, ir.as_bytes(), "has no fixed size")
            }
            TypeForm::Vector { length, element, .. } => {
                self.sequence(TypeKind::Vector, length, element, depth)?
            }
            TypeForm::Array { length, element } => {
                self.sequence(TypeKind::Array, length, element, depth)?
            }
            TypeForm::Target { name, types, numbers } => self.target_type(&name, &types, &numbers),
            _ => ValueType::without_size(
                TypeKind::Unknown,
                ty.to_string().as_bytes(),
                "is or holds a type whose size llgraft does not know",
            ),
        })
    }

    fn structure(
        &mut self,
        types: Vec<Type<'_>>,
        is_packed: bool,
        depth: usize,
    ) -> Result<ValueType> {
        let members =
            types.into_iter().map(|ty| self.within(ty, depth + 1)).collect::<Result<Vec<_>>>()?;
        // More than this would not fit in the spelling anyway.
        let spelt = members
            .iter()
            .take(100)
            .map(|member| member.ir.as_bytes())
            .collect::<Vec<_>>()
            .join(&b", "[..]);
        let ir =
            if members.is_empty() { b"{}".to_vec() } else { [b"{ ", &spelt[..], b" }"].concat() };
        let mut laid_out = ValueType::new(
            TypeKind::Struct,
            &if is_packed { [b"<", &ir[..], b">"].concat() } else { ir },
        );
        laid_out.weight =
            members.iter().fold(1, |sum: u64, member| sum.saturating_add(member.weight));
        laid_out.depth = members.iter().map(|member| member.depth + 1).max().unwrap_or(0);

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
        kind: TypeKind,
        count: u64,
        element: Type<'_>,
        depth: usize,
    ) -> Result<ValueType> {
        let place = element.as_written().map(|element| element.span).unwrap_or_default();
        let element = self.within(element, depth + 1)?;
        let (open, close) = if kind == TypeKind::Array { ('[', b"]") } else { ('<', b">") };
        let laid_out = ValueType {
            count: Some(count),
            weight: element.weight.saturating_add(1),
            depth: element.depth + 1,
            problem: element.problem,
            element: Some(element.clone()),
            ..ValueType::new(
                kind,
                &[format!("{open}{count} x ").as_bytes(), element.ir.as_bytes(), close].concat(),
            )
        };
        Ok(match (kind, element.size_and_align()) {
            (_, None) => laid_out,
            (TypeKind::Array, Some((size, align))) => {
                laid_out.sized(size.checked_mul(count), align)
            }
            // A vector's lanes are packed to the bit.
            (_, Some((_, element_align))) => {
                let bits =
                    u64::from(element.bits.ok_or_else(|| malformed(place))?).checked_mul(count);
                laid_out.sized(
                    bits.map(|bits| bits.div_ceil(8)),
                    self.datalayout.vector_align(bits.unwrap_or(8), element_align),
                )
            }
        })
    }

    /// LLVM lays SPIR-V's handles out as pointers. Other target types have rules of their own.
    fn target_type(&self, name: &[u8], types: &[Type<'_>], numbers: &[u64]) -> ValueType {
        let mut ir = b"target(\"".to_vec();
        crate::base::escape::write_escaped(&mut ir, name);
        ir.push(b'"');
        for parameter in types.iter().map(Type::to_string).chain(numbers.iter().map(u64::to_string))
        {
            ir.extend(format!(", {parameter}").bytes());
        }
        ir.push(b')');
        let is_handle = name.strip_prefix(b"spirv.").is_some_and(|name| {
            !matches!(name, b"Type" | b"Padding" | b"IntegralConstant" | b"Literal")
        });
        let (bits, align) = self.datalayout.pointer(0);
        match is_handle {
            true => ValueType::new(TypeKind::Target, &ir).sized(Some(bits.div_ceil(8)), align),
            false => ValueType::without_size(
                TypeKind::Target,
                &ir,
                "is or holds a target type whose size llgraft does not know",
            ),
        }
    }
}

impl std::fmt::Debug for Layouts<'_> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_struct("Layouts").finish_non_exhaustive()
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

fn scalar(kind: TypeKind, ir: &[u8], bits: u32, align: u64) -> ValueType {
    ValueType { bits: Some(bits), ..ValueType::new(kind, ir) }
        .sized(Some(bits.div_ceil(8).into()), align)
}

fn malformed(span: Span) -> Diagnostic {
    Diagnostic::error("syntax", "a vector cannot hold this type").at(span, "here")
}
