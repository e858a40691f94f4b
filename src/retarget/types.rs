//! Respells the types that the consumer does not read, and finds those that it lacks.

use super::lowering::Lowering;
use crate::base::diagnostic::Result;
use crate::ir::Pointers;
use crate::ir::ty::Ty;
use crate::llvm::{keywords, since};
use crate::syntax::{Type, TypeForm};
use crate::{Map, Set};
use std::rc::Rc;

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

pub(super) type Spellings<'s> = Map<&'s [u8], Rc<Spelt>>;

impl Lowering<'_> {
    /// What a written type becomes. Its text is left as it is.
    pub fn read_type(&mut self, ty: Type<'_>) -> Result<Rc<Spelt>> {
        let spelling = self.survey.module.text(ty.span().unwrap_or_default());
        if let Some(known) = self.spellings.get(spelling) {
            return Ok(known.clone());
        }
        let spelt = Rc::new(self.spell(ty)?);
        self.spellings.extend((!spelling.is_empty()).then(|| (spelling, spelt.clone())));
        Ok(spelt)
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

    /// Whether `test` holds of a type, or of a lane, an element or a field within it.
    pub fn holds(&mut self, ty: &Ty, test: impl Fn(&Ty) -> bool) -> Result<bool> {
        let (mut pending, mut seen, mut next) = (Vec::new(), Set::default(), Some(ty.clone()));
        while let Some(ty) = next {
            match &ty {
                _ if test(&ty) => return Ok(true),
                Ty::Array(_, part) | Ty::Vector(_, part) => pending.push(Ty::clone(part)),
                Ty::Struct { fields, .. } => pending.extend_from_slice(fields),
                Ty::Named(named) if seen.insert(named.place) => {
                    pending.extend(self.types.body(named)?)
                }
                _ => {}
            }
            next = pending.pop();
        }
        Ok(false)
    }

    fn spell(&mut self, written: Type<'_>) -> Result<Spelt> {
        let ty = self.types.of(written)?;
        let (text, pointers) = (ty.to_string(), self.survey.pointers);
        let (mut differs, mut lacks) = (ty == Ty::BfloatBits, self.lack_of(&ty));
        self.outcome.uses_bfloat_alias |= differs;
        match (&ty, (!matches!(ty, Ty::Named(_))).then(|| written.form()).transpose()?) {
            (_, None) => {}
            (Ty::Pointer(_, None), Some(TypeForm::Pointer { pointee, .. })) => {
                let consumer = &self.survey.consumer;
                differs = pointee.is_some() && !consumer.is_llvm_since(since::MIXED_POINTERS)
                    || !consumer.reads(since::NAMED_SPACES) && written.to_string().contains('"');
            }
            (Ty::Pointer(..), _) if pointers == Pointers::ToBytes => {
                differs = text != written.to_string()
            }
            (_, Some(form)) => {
                for inner in form.inner_types() {
                    let inner = self.read_type(inner)?;
                    (differs, lacks) = (differs || inner.differs, inner.lacks.or(lacks));
                }
            }
        }
        // An alias is rewritten where it is defined.
        Ok(Spelt { differs: differs && written.name().is_none(), ty, text, lacks })
    }

    /// What the consumer lacks to express `ty`, apart from the types within it.
    fn lack_of(&self, ty: &Ty) -> Option<&'static str> {
        let consumer = &self.survey.consumer;
        let lacks = |since| !consumer.reads(since) || consumer.needs_nvvm_form;
        let is_read = |word: &str| consumer.is_within(keywords::word(word.as_bytes()).of("type"));
        Some(match ty {
            Ty::Float(float) if consumer.needs_nvvm_form && float.bits() > 64 => {
                "a float of more than 64 bits"
            }
            Ty::Scalable(..) if lacks(since::SCALABLE_VECTORS) => "a scalable vector",
            Ty::Target(_) if lacks(since::TARGET_TYPES) => "a `target(...)` type",
            Ty::Byte(_) => "a byte type",
            Ty::Other(word) if &**word != "opaque" && !is_read(word) => "this type",
            _ => return None,
        })
    }
}
