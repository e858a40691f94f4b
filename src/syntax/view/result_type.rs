//! The type of each instruction's result, by the rule that the opcode table names.

use super::instruction::Instruction;
use super::types::{Base, Lanes, Type, TypeForm};
use super::value::{Value, ValueForm};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::span::Span;
use crate::llvm::Gives;

impl<'b> Instruction<'b> {
    /// The type of its result, which is `void` if it has none.
    ///
    /// # Errors
    /// If it cannot be read, or its operands' types do not suit its opcode.
    pub fn ty(&self) -> Result<Type<'b>> {
        self.parts()?;
        let derived = |base| Type::new(self.module(), base);
        Ok(match self.opcode().gives().unwrap_or(Gives::Void) {
            Gives::Void => derived(Base::Void),
            Gives::Token => derived(Base::Token),
            Gives::First => self.operand_type(0)?,
            Gives::Second => self.operand_type(1)?,
            Gives::Written => self.required_type()?,
            Gives::Comparison => derived(Base::Bool).with_lanes(lanes_of(self.operand_type(0)?)?.0),
            Gives::Element => self.vector_operand(0)?.1,
            Gives::Shuffled => {
                self.vector_operand(0)?.1.with_lanes(Some(self.vector_operand(2)?.0))
            }
            Gives::Member => {
                let mut indices = self.indices()?.into_iter();
                indices.try_fold(self.operand_type(0)?, |ty, index| self.member(ty, Some(index)))?
            }
            Gives::Exchanged => derived(Base::WithFlag(
                self.operand_type(1)?.as_written().ok_or_else(|| self.mistyped())?,
            )),
            Gives::Loaded => match self.written_type()? {
                Some(written) => written,
                None => self.pointer(self.operand_type(0)?)?.1.ok_or_else(|| self.mistyped())?,
            },
            Gives::Allocated => {
                let space = self.clause("addrspace")?.and_then(|clause| clause.written_value());
                let address_space = self.module().address_space(space.unwrap_or_default())?;
                let is_typed = !self.module().has_opaque_pointers();
                let pointee = self.required_type()?.as_written().filter(|_| is_typed);
                derived(Base::Pointer { address_space, pointee })
            }
            Gives::Offset => self.offset_type()?,
            Gives::Returned => self.returned_type()?,
        })
    }

    fn offset_type(&self) -> Result<Type<'b>> {
        let (mut lanes, base) = lanes_of(self.operand_type(0)?)?;
        let (address_space, pointee) = self.pointer(base)?;
        // From LLVM 17, a typed pointer is read as `ptr`, so its pointee may be anything.
        let written = self.written_type()?;
        let mut pointee = pointee.map(|pointee| written.unwrap_or(pointee));
        for (position, index) in self.operands()?.enumerate().skip(1) {
            lanes = lanes.or(lanes_of(index.ty().ok_or_else(|| self.mistyped())?)?.0);
            if position > 1 {
                let member = |outer| self.member(outer, constant_index(index.value()));
                pointee = pointee.map(member).transpose()?;
            }
        }
        let pointee = pointee.and_then(|pointee| pointee.as_written());
        Ok(Type::new(self.module(), Base::Pointer { address_space, pointee }).with_lanes(lanes))
    }

    fn returned_type(&self) -> Result<Type<'b>> {
        let written = self.required_type()?;
        let function = match written.form()? {
            TypeForm::Pointer { pointee: Some(pointee), .. } => match pointee.form()? {
                TypeForm::Function { result, .. } if self.names_callee_type(written)? => {
                    Some(result)
                }
                _ => None,
            },
            TypeForm::Function { result, .. } => Some(result),
            _ => None,
        };
        Ok(function.unwrap_or(written))
    }

    /// Up to LLVM 3.6, `call i32 (i8*, ...)* @f()` gives the callee's own type. In later text such
    /// a call returns a pointer to a function.
    fn names_callee_type(&self, written: Type<'b>) -> Result<bool> {
        let Some(callee) = self.callee()? else { return Ok(false) };
        if let Some(function) = callee.value().symbol().and_then(|symbol| symbol.as_function()) {
            return Ok(!function.return_type()?.is_same_as(written)?);
        }
        let own_type = match callee.value().form()? {
            ValueForm::Local => self.type_of_nearby(&callee.value().text())?,
            ValueForm::Expression(cast) if cast.opcode().is_cast() => cast.written_type(),
            _ => None,
        };
        match own_type {
            Some(own_type) if own_type.is_same_as(written)? => Ok(true),
            _ => Ok(self.module().has_untyped_loads()),
        }
    }

    /// The type of a parameter or a recent result that is spelt `name`. Numbering needs each call's
    /// type, so this cannot ask the table of names.
    fn type_of_nearby(&self, name: &[u8]) -> Result<Option<Type<'b>>> {
        const REACH: usize = 256;
        let is_it = |written: Span| self.module().text(written) == name;
        let mut parameters = self.body.parameters.iter().take(REACH);
        if let Some(parameter) = parameters.find(|each| each.entry.name.is_some_and(is_it)) {
            return Ok(Some(parameter.ty()));
        }
        let mut earlier =
            (0..self.index).rev().take(REACH).filter_map(|at| self.body.instruction(at));
        match earlier.find(|each| is_it(each.cut().result)) {
            // The type of another call could need that of a third, and so on.
            Some(call) if call.opcode().is_call() => call.written_type(),
            other => other.map(|definition| definition.ty()).transpose(),
        }
    }

    /// The element or the field of `aggregate` at `index`, which a struct needs to be known.
    fn member(&self, aggregate: Type<'b>, index: Option<u64>) -> Result<Type<'b>> {
        let member = match aggregate.form()? {
            TypeForm::Array { element, .. } | TypeForm::Vector { element, .. } => Some(element),
            TypeForm::Struct { fields, .. } => {
                index.and_then(|index| fields.get(usize::try_from(index).ok()?).copied())
            }
            _ => None,
        };
        member.ok_or_else(|| self.mistyped())
    }

    fn pointer(&self, ty: Type<'b>) -> Result<(u32, Option<Type<'b>>)> {
        match ty.form()? {
            TypeForm::Pointer { address_space, pointee } => Ok((address_space, pointee)),
            _ => Err(self.mistyped()),
        }
    }

    fn vector_operand(&self, index: usize) -> Result<(Lanes, Type<'b>)> {
        let (lanes, element) = lanes_of(self.operand_type(index)?)?;
        Ok((lanes.ok_or_else(|| self.mistyped())?, element))
    }

    fn operand_type(&self, index: usize) -> Result<Type<'b>> {
        self.operand(index)?.and_then(|operand| operand.ty()).ok_or_else(|| self.mistyped())
    }

    fn required_type(&self) -> Result<Type<'b>> {
        self.written_type()?.ok_or_else(|| self.mistyped())
    }

    fn mistyped(&self) -> Diagnostic {
        self.malformed(self.span(), &format!("these types do not suit `{}`", self.opcode()))
    }
}

/// A vector's lanes and element, or else the type itself.
fn lanes_of(ty: Type<'_>) -> Result<(Option<Lanes>, Type<'_>)> {
    Ok(match ty.form()? {
        TypeForm::Vector { length, is_scalable, element } => {
            (Some(Lanes { length, is_scalable }), element)
        }
        _ => (None, ty),
    })
}

/// A struct's index is a constant, or a vector with that constant in each lane.
fn constant_index(index: Value<'_>) -> Option<u64> {
    match index.form().ok()? {
        ValueForm::Zero => Some(0),
        ValueForm::Splat(lane) => lane.unsigned(),
        ValueForm::Aggregate(lanes) => lanes.first()?.unsigned(),
        _ => index.unsigned(),
    }
}
