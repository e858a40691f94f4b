//! Lays types out under one datalayout, each named type once.

use super::address_space;
use super::datalayout::DataLayout;
use super::value_type::{Field, TypeKind, ValueType};
use crate::Map;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::span::Span;
use crate::syntax::ast::{Contents, Shape, Type};
use crate::syntax::{Key, Kind, Module, NESTING_LIMIT, text, too_deep};
use std::sync::Arc;

pub(crate) struct Layouts<'m, 's> {
    module: &'m Module<'s>,
    pub datalayout: DataLayout,
    by_spelling: Map<&'s [u8], Arc<ValueType>>,
    /// `None` while the type's own fields are being laid out.
    by_name: Map<Key<'s>, Option<Arc<ValueType>>>,
}

impl<'m, 's> Layouts<'m, 's> {
    pub fn new(module: &'m Module<'s>, datalayout: DataLayout) -> Self {
        Self { module, datalayout, by_spelling: Map::default(), by_name: Map::default() }
    }

    /// A type that has no size is no error; one that is undefined or nested too deep is.
    pub fn of(&mut self, ty: Type) -> Result<Arc<ValueType>> {
        self.nested(ty, 0)
    }

    fn nested(&mut self, ty: Type, depth: usize) -> Result<Arc<ValueType>> {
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
                let laid_out = Arc::new(self.literal(ty, depth)?);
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
        let mut laid_out = self.literal(body, depth)?;
        if laid_out.kind == TypeKind::Struct {
            laid_out.ir = ValueType::new(TypeKind::Struct, ir).ir;
        }
        Ok(Arc::new(laid_out))
    }

    fn literal(&mut self, ty: Type, depth: usize) -> Result<ValueType> {
        let (module, text) = (self.module, self.module.text(ty.span));
        Ok(match ty.shape {
            Shape::Integer => {
                let bits = module.integer_width(ty)?;
                scalar(
                    TypeKind::Integer,
                    format!("i{bits}").as_bytes(),
                    bits,
                    self.datalayout.integer_align(bits.into()),
                )
            }
            Shape::OpaquePointer | Shape::TypedPointer => {
                let space = address_space::written(module, ty.address_space)?;
                let ir = if space == 0 { "ptr".into() } else { format!("ptr addrspace({space})") };
                let (bits, align) = self.datalayout.pointer(space);
                ValueType {
                    address_space: Some(space),
                    ..scalar(TypeKind::Pointer, ir.as_bytes(), bits as u32, align)
                }
            }
            Shape::Struct => self.structure(ty.span.inside(), false, depth)?,
            Shape::Array => self.sequence(TypeKind::Array, ty.span, depth)?,
            Shape::VectorOrPacked => {
                match module.source[text::skip_trivia(module.source, ty.span.start() + 1)] {
                    b'{' => {
                        let braces = module
                            .tokens(ty.span.inside())
                            .next()
                            .map_or(ty.span, |braces| braces.span);
                        self.structure(braces.inside(), true, depth)?
                    }
                    _ => self.sequence(TypeKind::Vector, ty.span, depth)?,
                }
            }
            Shape::Target => self.target_type(ty.span),
            Shape::Simple | Shape::Named | Shape::Function => {
                let float = TypeKind::ALL.iter().find(|(_, word)| word.as_bytes() == text);
                match float.and_then(|&(kind, _)| Some((kind, kind.float_bits()?))) {
                    Some((kind, bits)) => {
                        scalar(kind, text, bits, self.datalayout.float_align(bits.into()))
                    }
                    None => ValueType::without_size(
                        TypeKind::Unknown,
                        text,
                        "is or holds a type whose size llgraft does not know",
                    ),
                }
            }
        })
    }

    fn structure(&mut self, inside: Span, is_packed: bool, depth: usize) -> Result<ValueType> {
        let Contents::Types(types) = self.module.contents(inside)? else {
            return Err(malformed(inside));
        };
        let members =
            types.into_iter().map(|ty| self.nested(ty, depth + 1)).collect::<Result<Vec<_>>>()?;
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

    fn sequence(&mut self, kind: TypeKind, group: Span, depth: usize) -> Result<ValueType> {
        let Contents::Sequence { count, element } = self.module.contents(group.inside())? else {
            return Err(malformed(group));
        };
        let element = self.nested(element, depth + 1)?;
        let Some(count) = count.and_then(|count| text::unsigned(self.module.text(count))) else {
            return Ok(ValueType::without_size(kind, self.module.text(group), "has no fixed size"));
        };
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
            (_, Some(_)) => {
                let bits =
                    u64::from(element.bits.ok_or_else(|| malformed(group))?).checked_mul(count);
                laid_out.sized(
                    bits.map(|bits| bits.div_ceil(8)),
                    self.datalayout.vector_align(bits.unwrap_or(8)),
                )
            }
        })
    }

    /// LLVM lays SPIR-V's handles out as pointers. Other target types have rules of their own.
    fn target_type(&self, span: Span) -> ValueType {
        let module = self.module;
        let parens =
            Span::new(text::skip_trivia(module.source, span.start() + "target".len()), span.end());
        let parts: Vec<_> = module
            .tokens(parens.inside())
            .filter(|token| token.kind != Kind::Comma)
            .map(|token| module.text(token.span))
            .collect();
        let ir = [b"target(", &parts.join(&b", "[..])[..], b")"].concat();
        let is_handle =
            parts.first().and_then(|name| name.strip_prefix(b"\"spirv.")).is_some_and(|name| {
                !matches!(name, b"Type\"" | b"Padding\"" | b"IntegralConstant\"" | b"Literal\"")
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

fn scalar(kind: TypeKind, ir: &[u8], bits: u32, align: u64) -> ValueType {
    ValueType { bits: Some(bits), ..ValueType::new(kind, ir) }
        .sized(Some(bits.div_ceil(8).into()), align)
}

fn malformed(span: Span) -> Diagnostic {
    Diagnostic::error("syntax", "this is not a valid type").at(span, "here")
}
