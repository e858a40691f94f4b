//! Typed pointers. Every `ptr` becomes `i8*`, so no type has to be inferred: a pointer is cast where an
//! instruction needs its type, and cast back where an instruction gives another.

use super::layout::Placement;
use super::locals::LocalName;
use super::lowering::Lowering;
use crate::base::diagnostic::Result;
use crate::ir::Pointers;
use crate::ir::ty::{I8, Ty};
use crate::llvm::since;
use crate::syntax::{Instruction, Local, Operand, Type, Value, ValueForm};
use std::ops::Range;
use std::rc::Rc;

/// The pointers of a `getelementptr`.
pub(super) struct OffsetTypes {
    pub base: Ty,
    pub result: Ty,
}

impl Lowering<'_> {
    pub fn converts_pointers(&self) -> bool {
        self.survey.pointers == Pointers::ToBytes
    }

    /// Rewrites an operand, with its type, as a pointer of the type `wanted`.
    pub fn operand_as(&mut self, operand: Operand<'_>, wanted: &str) -> Result<()> {
        let Some(written) = operand.ty() else { return self.operand(operand) };
        let own = self.check_type(written)?;
        if own.text == wanted {
            return self.operand(operand);
        }
        self.patch.replace(written.range().unwrap_or_default(), wanted);
        if operand.value().is_local() {
            return self.local_as(operand, &own.text, wanted);
        }
        if self.converts_pointers() {
            return self.constant(operand.value(), Some(&own), Some(wanted), 0);
        }
        let range = operand.value().range();
        self.patch.insert(range.start, format_args!("bitcast ({} ", own.text));
        self.constant(operand.value(), Some(&own), None, 0)?;
        self.patch.insert(range.end, format_args!(" to {wanted})"));
        Ok(())
    }

    /// Rewrites the name in an operand of the type `own`, so that it has the type `wanted`.
    pub fn local_as(&mut self, operand: Operand<'_>, own: &str, wanted: &str) -> Result<()> {
        let (local, written) = (self.local_of(operand)?, operand.value().range());
        self.recipes.trace.uses += 1;
        self.recipes.trace.cast = Some((written.start, own.into(), wanted.into()));
        self.cast_local(operand.instruction(), local, written, own, wanted);
        Ok(())
    }

    pub fn cast_local(
        &mut self,
        instruction: Instruction<'_>,
        local: Local<'_>,
        written: Range<usize>,
        own: &str,
        wanted: &str,
    ) {
        let name = self.locals.typed_name(local, wanted).unwrap_or_else(|| {
            let (cast, name) = (self.locals.fresh(local.body()), self.locals.used_name(local));
            let start = instruction.range().start;
            self.patch.insert_line_before(
                start,
                format_args!("{cast} = bitcast {own} {name} to {wanted}"),
            );
            LocalName::Fresh(cast)
        });
        self.patch.replace(written, name);
    }

    /// Rewrites the address that an instruction reads or writes a `pointee` through.
    pub fn address(&mut self, operand: Operand<'_>, pointee: &Ty) -> Result<()> {
        let Some(written) = operand.ty().filter(|_| self.converts_pointers()) else {
            self.check_pointee(operand.value(), pointee)?;
            return self.operand(operand);
        };
        let space = self.read_type(written)?.ty.space().unwrap_or(0);
        let wanted = Ty::pointer_to(pointee.clone(), space).to_string();
        self.operand_as(operand, &wanted)
    }

    /// From LLVM 15, `T*` is read as `ptr`, so a module with no `ptr` may still have any `T` there.
    pub fn check_pointee(&mut self, pointer: Value<'_>, pointee: &Ty) -> Result<()> {
        if let Some(written) = pointer.ty().filter(|_| self.checks_pointees()) {
            let is_right = matches!(self.read_type(written)?.ty.lane(), Ty::Pointer(_, Some(own)) if **own == *pointee);
            self.outcome.is_mistyped |= !is_right;
        }
        Ok(())
    }

    /// As [`check_pointee`](Self::check_pointee), for the type that a use gives a local.
    #[inline]
    pub fn check_use(&mut self, value: Value<'_>, local: Local<'_>) -> Result<()> {
        if let Some(written) = value.ty().filter(|_| self.checks_pointees())
            && self.read_type(written)?.text.contains('*')
        {
            self.outcome.is_mistyped |=
                !local.ty().and_then(|own| own.is_same_as(written)).unwrap_or(false);
        }
        Ok(())
    }

    pub fn checks_pointees(&self) -> bool {
        self.survey.pointers == Pointers::AsWritten
            && !self.survey.consumer.reads(since::MIXED_POINTERS)
    }

    /// Rewrites the result of an instruction that makes a pointer of the type `made`.
    fn pointer_result(&mut self, instruction: Instruction<'_>, made: &Ty) {
        match made.lane() {
            Ty::Pointer(space, Some(pointee)) if **pointee != I8 => {
                let (text, plain) = (
                    Rc::<str>::from(made.to_string()),
                    Rc::<str>::from(made.with_lane(Ty::pointer_to(I8, *space)).to_string()),
                );
                self.cast_result(instruction, "bitcast", &text, &plain);
                self.recipes.trace.result = Some((text, plain));
            }
            _ => self.result(instruction),
        }
    }

    /// Gives the instruction a fresh name, and a cast from `text` to `plain` its old one.
    pub fn cast_result(
        &mut self,
        instruction: Instruction<'_>,
        cast: &str,
        text: &Rc<str>,
        plain: &str,
    ) {
        let Some(result) = instruction.result() else { return };
        let (fresh, range) = (self.locals.fresh(instruction.body()), instruction.range());
        match result.name_range() {
            Some(written) => {
                let name = self.locals.defined_name(result);
                self.patch.replace(written, fresh);
                self.patch.insert_line_after(
                    range,
                    format_args!("{name} = {cast} {text} {fresh} to {plain}"),
                );
            }
            None => {
                self.patch.insert(range.start, format_args!("{fresh} = "));
                self.patch
                    .insert_line_after(range, format_args!("{cast} {text} {fresh} to {plain}"));
            }
        }
        self.locals.results[instruction.index()] = Some((text.clone(), fresh));
    }

    pub fn alloca(&mut self, instruction: Instruction<'_>, allocated: Type<'_>) -> Result<()> {
        let placement =
            if instruction.align()?.is_some() { Placement::Aligned } else { Placement::Natural };
        self.check_layout(allocated, placement)?;
        let ty = self.ty(allocated)?;
        instruction.operands()?.try_for_each(|count| self.operand(count))?;
        let space = instruction.ty()?.address_space().unwrap_or(0);
        if let Some(clause) = instruction.clause("addrspace")? {
            self.address_space(clause, space);
        }
        let (survey, place) = (self.survey, instruction.word().range());
        if !survey.consumer.reads(since::ANY_STACK_SPACE) {
            if survey.module.datalayout().is_none() && !survey.consumer.needs_nvvm_form {
                self.outcome.stack_spaces.entry(space).or_insert(place);
            } else if space != survey.target.stack_space {
                self.refuse(place, "`alloca` outside the datalayout's address space for it");
            }
        }
        if !self.converts_pointers() {
            self.result(instruction);
            return Ok(());
        }
        // It may only be loaded and stored, never cast.
        if instruction.has_flag("swifterror")? {
            self.refuse(instruction.word().range(), "`swifterror`");
        }
        self.pointer_result(instruction, &Ty::pointer_to(ty.ty.clone(), space));
        Ok(())
    }

    pub fn offset(&mut self, instruction: Instruction<'_>, stepped: Type<'_>) -> Result<()> {
        self.check_layout(stepped, Placement::Aligned)?;
        let ty = self.ty(stepped)?;
        instruction.operand(0)?.map(|base| self.check_pointee(base.value(), &ty.ty)).transpose()?;
        let is_bytes = ty.ty == I8;
        let types = match self.converts_pointers() && !is_bytes {
            true => {
                self.offset_types(stepped, instruction.operands()?.map(|operand| operand.value()))?
            }
            false => None,
        };
        let mut operands = instruction.operands()?;
        if let Some(types) = &types
            && let Some(base) = operands.next()
        {
            let wanted = Rc::<str>::from(types.base.to_string());
            self.operand_as(base, &wanted)?;
        }
        operands.try_for_each(|operand| self.operand(operand))?;
        match types {
            Some(types) => self.pointer_result(instruction, &types.result),
            None => self.result(instruction),
        }
        Ok(())
    }

    /// Rewrites the first operand of a constant `getelementptr`.
    pub fn constant_offset(
        &mut self,
        stepped: Type<'_>,
        operands: &[Value<'_>],
        depth: usize,
    ) -> Result<()> {
        self.check_layout(stepped, Placement::Aligned)?;
        let Some(&base) = operands.first() else { return Ok(()) };
        let ty = self.read_type(stepped)?;
        self.check_pointee(base, &ty.ty)?;
        let types = match self.converts_pointers() {
            true => self.offset_types(stepped, operands.iter().copied())?,
            false => None,
        };
        match types {
            Some(types) => self.constant_as(base, &types.base.to_string(), depth + 1),
            None => self.typed_constant(base, depth + 1),
        }
    }

    /// Rewrites a constant, with its type, as a pointer of the type `wanted`.
    pub fn constant_as(&mut self, value: Value<'_>, wanted: &str, depth: usize) -> Result<()> {
        let own = value.ty().map(|ty| self.check_type(ty)).transpose()?;
        match value.ty().and_then(|ty| ty.range()) {
            Some(written) => self.patch.replace(written, wanted),
            None => self.patch.insert(value.range().start, format_args!("{wanted} ")),
        }
        self.constant(value, own.as_deref(), Some(wanted), depth)
    }

    /// Walks the indices. If they do not suit the type, that is refused.
    pub fn offset_types<'v>(
        &mut self,
        stepped: Type<'_>,
        mut operands: impl Iterator<Item = Value<'v>>,
    ) -> Result<Option<OffsetTypes>> {
        let Some(base) = operands.next().and_then(|base| base.ty()) else { return Ok(None) };
        let (base, first) = (self.read_type(base)?, self.read_type(stepped)?.ty.clone());
        let space = base.ty.space().unwrap_or(0);
        let (mut lanes, mut reached) = (base.clone(), first.clone());
        for (position, index) in operands.enumerate() {
            let ty = index.ty().map(|ty| self.read_type(ty)).transpose()?;
            lanes = ty.filter(|ty| ty.ty.is_vector()).unwrap_or(lanes);
            if position > 0 {
                let is_struct = matches!(reached, Ty::Struct { .. } | Ty::Named(..));
                let Some(member) = self
                    .types
                    .member(&reached, is_struct.then(|| field_number(index)).flatten())?
                else {
                    self.refuse(index.range(), "an index that does not suit its type");
                    return Ok(None);
                };
                reached = member;
            }
        }
        Ok(Some(OffsetTypes {
            base: base.ty.with_lane(Ty::pointer_to(first, space)),
            result: lanes.ty.with_lane(Ty::pointer_to(reached, space)),
        }))
    }
}

/// A struct's index is a constant, or a vector with that constant in each lane.
fn field_number(index: Value<'_>) -> Option<u64> {
    index.unsigned().or_else(|| match index.form().ok()? {
        ValueForm::Zero => Some(0),
        ValueForm::Splat(lane) => lane.unsigned(),
        ValueForm::Aggregate(lanes) => lanes.first()?.unsigned(),
        _ => None,
    })
}
