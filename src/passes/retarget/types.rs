//! Reads the module's types, each spelling once, and respells those that the consumer does not read.

use super::consumer::since;
use super::lowering::Lowering;
use super::survey::{Pointers, is_numbered};
use super::ty::{I8, NamedStruct, Signature, Ty};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::edit::rename::reference;
use crate::syntax::{FloatType, NESTING_LIMIT, Type, TypeForm};
use crate::{Map, Set};
use std::ops::Range;
use std::rc::Rc;

/// Aliases of function types can double a type's text at each level.
const LONGEST_TYPE: usize = 1 << 20;

/// What one spelling of a type becomes.
pub(super) struct Spelt {
    pub ty: Ty,
    /// `ty`, displayed.
    pub text: String,
    /// Whether the written text must change.
    differs: bool,
    /// What the consumer lacks to express it.
    pub lacks: Option<&'static str>,
}

#[derive(Default)]
pub(super) struct TypeCache<'s> {
    by_spelling: Map<&'s [u8], Rc<Spelt>>,
    /// Each pointer type that has been displayed.
    texts: Map<Ty, Rc<str>>,
    /// By the place of a named struct.
    fields: Map<usize, Rc<[Ty]>>,
}

impl Lowering<'_> {
    /// What a written type becomes. Its text is left as it is.
    pub fn read_type(&mut self, ty: Type<'_>) -> Result<Rc<Spelt>> {
        self.read_nested(ty, 0)
    }

    /// As [`read_type`](Self::read_type), for a type that the output will hold.
    pub fn check_type(&mut self, ty: Type<'_>) -> Result<Rc<Spelt>> {
        let spelt = self.read_type(ty)?;
        if let Some(construct) = spelt.lacks {
            self.refuse(ty.range().unwrap_or_default(), construct);
        }
        Ok(spelt)
    }

    /// Rewrites a type where it is written.
    pub fn ty(&mut self, ty: Type<'_>) -> Result<Rc<Spelt>> {
        let spelt = self.check_type(ty)?;
        if spelt.differs {
            self.respell(ty, &spelt)?;
        }
        Ok(spelt)
    }

    fn respell(&mut self, ty: Type<'_>, spelt: &Spelt) -> Result<()> {
        let range = ty.range().unwrap_or_default();
        let has_lines = self.survey.module.source()[range.clone()].contains(&b'\n');
        if !has_lines || spelt.ty.space().is_some() {
            self.patch.replace(range, &spelt.text);
            return Ok(());
        }
        ty.form()?.inner_types().into_iter().try_for_each(|inner| self.ty(inner).map(drop))
    }

    /// A pointer of the kind that the output has.
    pub fn pointer_to(&self, pointee: Ty, space: u32) -> Ty {
        match self.survey.pointers {
            Pointers::Opaque => Ty::Pointer(space, None),
            Pointers::Typed | Pointers::Converted => Ty::pointer_to(pointee, space),
        }
    }

    /// A type's text. A few pointer types are written over and over.
    pub fn text_of(&mut self, ty: &Ty) -> Rc<str> {
        if let Some(known) = self.types.texts.get(ty) {
            return known.clone();
        }
        self.types.texts.entry(ty.clone()).or_insert(ty.to_string().into()).clone()
    }

    /// The element or the field of `aggregate` at `index`, which only a struct needs.
    pub fn member(&mut self, aggregate: &Ty, index: Option<u64>) -> Result<Option<Ty>> {
        let fields = match aggregate {
            Ty::Array(_, element) | Ty::Vector(_, element) | Ty::Scalable(_, element) => {
                return Ok(Some(Ty::clone(element)));
            }
            Ty::Struct { fields, .. } => fields.clone(),
            Ty::Named(named) => self.fields_of(named.place)?,
            _ => return Ok(None),
        };
        Ok(index.and_then(|index| fields.get(usize::try_from(index).ok()?).cloned()))
    }

    /// Whether `test` holds of a type, or of a lane, an element or a field within it.
    pub fn holds(&mut self, ty: &Ty, test: impl Fn(&Ty) -> bool) -> Result<bool> {
        let (mut pending, mut seen, mut next) = (Vec::new(), Set::default(), Some(ty.clone()));
        while let Some(ty) = next {
            match &ty {
                _ if test(&ty) => return Ok(true),
                Ty::Array(_, part) | Ty::Vector(_, part) => pending.push(Ty::clone(part)),
                Ty::Struct { fields, .. } => pending.extend_from_slice(fields),
                Ty::Named(named) if seen.insert(named.place) => {
                    pending.extend_from_slice(&self.fields_of(named.place)?)
                }
                _ => {}
            }
            next = pending.pop();
        }
        Ok(false)
    }

    fn fields_of(&mut self, place: usize) -> Result<Rc<[Ty]>> {
        if let Some(fields) = self.types.fields.get(&place) {
            return Ok(fields.clone());
        }
        let body = self.survey.named_types[place].ty()?.form()?.inner_types();
        let fields = body.into_iter().map(|field| Ok(self.read_type(field)?.ty.clone()));
        let fields: Rc<[Ty]> = fields.collect::<Result<_>>()?;
        self.types.fields.insert(place, fields.clone());
        Ok(fields)
    }

    fn read_nested(&mut self, ty: Type<'_>, depth: usize) -> Result<Rc<Spelt>> {
        let range = ty.range().unwrap_or_default();
        let spelling = &self.survey.module.source()[range.clone()];
        if let Some(known) = self.types.by_spelling.get(spelling) {
            return Ok(known.clone());
        }
        if depth > NESTING_LIMIT {
            return Err(too_deep(range));
        }
        let form = ty.form()?;
        let spelt = match (ty.name(), &form) {
            (Some(name), TypeForm::Struct { .. } | TypeForm::Opaque) => {
                let place = self.survey.place_of_type(&name, spelling);
                // One spelling for each, so that equal types have equal text.
                let text = match is_numbered(spelling) {
                    true => format!("%{name}"),
                    false => reference(b'%', &name),
                };
                Spelt {
                    ty: Ty::Named(NamedStruct { spelling: text.as_str().into(), place }),
                    text,
                    differs: false,
                    lacks: None,
                }
            }
            // An alias is rewritten where it is defined.
            (Some(_), _) => Spelt { differs: false, ..self.read_literal(ty, &form, depth)? },
            (None, _) => self.read_literal(ty, &form, depth)?,
        };
        if spelt.text.len() > LONGEST_TYPE.max(8 * spelling.len()) {
            return Err(too_deep(range));
        }
        let spelt = Rc::new(spelt);
        if !spelling.is_empty() {
            self.types.by_spelling.insert(spelling, spelt.clone());
        }
        Ok(spelt)
    }

    fn read_literal(
        &mut self,
        written: Type<'_>,
        form: &TypeForm<'_>,
        depth: usize,
    ) -> Result<Spelt> {
        let (consumer, pointers) = (&self.survey.consumer, self.survey.pointers);
        if let TypeForm::Pointer { address_space, pointee } = *form
            && (pointers != Pointers::Typed || pointee.is_none())
        {
            let ty = self.pointer_to(I8, address_space);
            let text = ty.to_string();
            let differs = match pointers {
                Pointers::Opaque => pointee.is_some() || written.to_string().contains('"'),
                _ => text != written.to_string(),
            };
            return Ok(Spelt { ty, text, differs, lacks: None });
        }
        let inner = form.inner_types().into_iter().map(|inner| self.read_nested(inner, depth + 1));
        let inner = inner.collect::<Result<Vec<_>>>()?;
        let mut differs = inner.iter().any(|inner| inner.differs);
        let mut lacks = inner.iter().find_map(|inner| inner.lacks);
        let mut types: Vec<_> = inner.iter().map(|inner| inner.ty.clone()).collect();
        let first = Rc::new(types.first().cloned().unwrap_or(Ty::Void));
        let holds_scalable = types.iter().any(|inner| matches!(inner, Ty::Scalable(..)));
        let mut lack_if =
            |is_lacking: bool, construct| lacks = lacks.or(is_lacking.then_some(construct));
        let ty = match *form {
            TypeForm::Void => Ty::Void,
            TypeForm::Integer(bits) => Ty::Int(bits),
            TypeForm::Float(FloatType::Bfloat) if !consumer.has_bfloat => {
                differs = true;
                self.outcome.uses_bfloat_alias = true;
                Ty::Brain
            }
            TypeForm::Float(float) => {
                lack_if(
                    consumer.needs_nvvm_form && float.bits() > 64,
                    "a float of more than 64 bits",
                );
                Ty::Float(float)
            }
            TypeForm::Pointer { address_space, .. } => {
                let is_pointee = !matches!(*first, Ty::Void | Ty::Word(_));
                lack_if(!is_pointee && first.to_string() != "x86_mmx", "a pointer to this type");
                Ty::Pointer(address_space, Some(first))
            }
            TypeForm::Vector { length, is_scalable: false, .. } => Ty::Vector(length, first),
            TypeForm::Vector { length, .. } => {
                let is_read = consumer.reads(since::SCALABLE_VECTORS) && !consumer.needs_nvvm_form;
                lack_if(!is_read, "a scalable vector");
                Ty::Scalable(length, first)
            }
            TypeForm::Array { length, .. } => {
                lack_if(holds_scalable, "an aggregate of scalable vectors");
                Ty::Array(length, first)
            }
            TypeForm::Struct { is_packed, .. } => {
                lack_if(holds_scalable, "an aggregate of scalable vectors");
                Ty::Struct { fields: types.into(), is_packed }
            }
            TypeForm::Function { is_variadic, .. } => {
                let (result, parameters) = (Ty::clone(&first), types.split_off(1));
                Ty::Function(Rc::new(Signature { result, parameters, is_variadic }))
            }
            ref other => {
                let word = written.to_string();
                match other {
                    TypeForm::Label | TypeForm::Token | TypeForm::Metadata | TypeForm::Opaque => {}
                    TypeForm::Target { .. } => {
                        let is_read =
                            consumer.reads(since::TARGET_TYPES) && !consumer.needs_nvvm_form;
                        lack_if(!is_read, "a `target(...)` type");
                    }
                    TypeForm::Byte(_) => lack_if(true, "a byte type"),
                    _ => lack_if(word != "x86_mmx", "this type"),
                }
                Ty::Word(word.into())
            }
        };
        Ok(Spelt { text: ty.to_string(), ty, differs, lacks })
    }
}

pub(super) fn too_deep(range: Range<usize>) -> Diagnostic {
    Diagnostic::error(
        "too-deep",
        format!("this is nested more than {NESTING_LIMIT} deep, or too large"),
    )
    .with_label(range, "here")
}
