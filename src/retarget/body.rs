//! A function's body, one instruction at a time.

use super::constants::MOST_LANES;
use super::floats::negative_zero;
use super::layout::Placement;
use super::locals::LocalName;
use super::lowering::Lowering;
use super::outcome::Loss;
use super::words;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::name::Quoted;
use crate::ir::ty::Ty;
use crate::llvm::since;
use crate::syntax::{Body, Instruction, Local, Opcode, Operand};

impl Lowering<'_> {
    pub fn body(&mut self, body: &Body<'_>) -> Result<()> {
        body.verify_blocks()?;
        // The patch is fastest if it gets its changes in the order of the text.
        let mut records = body.debug_records().peekable();
        for block in body.blocks() {
            self.label(block.local());
            let endless_point = self.endless_point(block)?.map(|point| point.index());
            for instruction in block.instructions() {
                while let Some(record) =
                    records.next_if(|record| record.range().start < instruction.range().start)
                {
                    self.record(record, body)?;
                }
                if endless_point == Some(instruction.index()) {
                    self.add_effect(instruction);
                }
                self.instruction(instruction)?;
            }
        }
        records.try_for_each(|record| self.record(record, body))?;
        body.use_list_orders()
            .for_each(|order| self.bookkeeping(order.range(), Loss::UseListOrder));
        Ok(())
    }

    pub fn rewrite_instruction(&mut self, instruction: Instruction<'_>) -> Result<()> {
        let (opcode, consumer) = (instruction.opcode(), &self.survey.consumer);
        let is_replaced = match opcode {
            Opcode::Unknown => {
                let word = instruction.word();
                self.refuse(word.range(), format!("the instruction {}", Quoted(&word.text())));
                return Ok(());
            }
            Opcode::Call | Opcode::Invoke | Opcode::CallBr => return self.call(instruction),
            Opcode::Load | Opcode::Store | Opcode::Fence | Opcode::AtomicRmw | Opcode::CmpXchg => {
                self.atomic(instruction)? || self.vector_access(instruction)?
            }
            Opcode::Ret => self.widen_return(instruction)?,
            _ => self.operation(instruction)?,
        };
        if is_replaced {
            self.recipes.trace.is_spoilt = true;
            self.result(instruction);
            return Ok(());
        }
        self.flags(instruction)?;
        self.attachments(&instruction.attachments()?, Some(instruction))?;
        let written = instruction.written_type()?;
        match (opcode, written) {
            (Opcode::Load | Opcode::GetElementPtr, None) => {
                self.refuse(instruction.word().range(), format!("`{opcode}` as LLVM 3.6 wrote it"));
                return Ok(());
            }
            (Opcode::Alloca, Some(allocated)) => return self.alloca(instruction, allocated),
            (Opcode::GetElementPtr, Some(stepped)) => return self.offset(instruction, stepped),
            (Opcode::Load | Opcode::Store | Opcode::AtomicRmw | Opcode::CmpXchg, _) => {
                self.access(instruction)?;
                return self.align_packed_access(instruction);
            }
            (Opcode::PtrToAddr, _) if !consumer.reads(since::PTRTOADDR) => {
                self.patch.replace(instruction.word().range(), "ptrtoint")
            }
            (Opcode::FNeg, _) if !consumer.reads(since::FNEG) => self.negation(instruction)?,
            _ => {}
        }
        written.map(|ty| self.ty(ty)).transpose()?;
        instruction.operands()?.try_for_each(|operand| self.operand(operand))?;
        self.result(instruction);
        Ok(())
    }

    /// Rewrites the number that an instruction defines.
    pub fn result(&mut self, instruction: Instruction<'_>) {
        if self.locals.has_new_numbers()
            && let Some(result) = instruction.result()
            && let name @ LocalName::Renumbered(_) = self.locals.defined_name(result)
            && let Some(written) = result.name_range()
        {
            self.patch.replace(written, name);
        }
    }

    pub fn flags(&mut self, instruction: Instruction<'_>) -> Result<()> {
        let opcode = instruction.opcode();
        for flag in instruction.flags()? {
            let key = flag.key();
            // These take any type, and LLVM has allowed the flags on ever more of them.
            let is_misplaced = matches!(opcode, Opcode::Select | Opcode::Phi | Opcode::Call)
                && crate::llvm::keywords::word(&key).is_fast_math()
                && !self.survey.consumer.reads(since::FAST_STRUCTS)
                && !self.gives_floats(instruction)?;
            match is_misplaced {
                true => self.give_up(flag.range(), Loss::Hints),
                false => drop(self.word(words::flag(opcode, &key), &key, flag.range())),
            }
        }
        if matches!(opcode, Opcode::Alloca | Opcode::Load | Opcode::Store)
            && let Some(align) = instruction.clause("align")?
        {
            self.alignment(align);
        }
        Ok(())
    }

    fn gives_floats(&mut self, instruction: Instruction<'_>) -> Result<bool> {
        let mut ty = &self.read_type(instruction.ty()?)?.ty;
        while let (Ty::Array(_, element), true) = (ty, self.survey.consumer.is_recent()) {
            ty = element;
        }
        Ok(matches!(ty.lane(), Ty::Float(_)))
    }

    /// Rewrites an operand, and its type if that is written before it.
    pub fn operand(&mut self, operand: Operand<'_>) -> Result<()> {
        let value = operand.value();
        let is_typed = operand.range().start < value.range().start;
        if value.is_local() {
            if let Some(ty) = value.ty().filter(|_| is_typed) {
                self.ty(ty)?;
            }
            let local = self.local_of(operand)?;
            self.check_use(value, local)?;
            self.recipes.trace.uses += 1;
            self.rename_use(local, value.range());
            return Ok(());
        }
        let own = value.ty().map(|ty| if is_typed { self.ty(ty) } else { self.read_type(ty) });
        let own = own.transpose()?;
        self.constant(value, own.as_deref(), own.as_ref().map(|own| own.text.as_str()), 0)
    }

    #[inline]
    pub fn rename_use(&mut self, local: Local<'_>, written: std::ops::Range<usize>) {
        if self.locals.has_new_names()
            && let name @ (LocalName::Renumbered(_) | LocalName::Fresh(_)) =
                self.locals.used_name(local)
        {
            self.patch.replace(written, name);
        }
    }

    pub fn local_of<'b>(&self, operand: Operand<'b>) -> Result<Local<'b>> {
        operand.local().ok_or_else(|| {
            let message = format!("{} is used but never defined", Quoted(&operand.value().text()));
            Diagnostic::error("undefined", message).with_label(operand.value().range(), "used here")
        })
    }

    /// The type of an operand, and the text that its value becomes.
    pub fn argument(&mut self, operand: Operand<'_>) -> Result<(Ty, String)> {
        let value = operand.value();
        let own = value.ty().map(|ty| self.check_type(ty)).transpose()?;
        let text = match value.is_local() {
            true => {
                let local = self.local_of(operand)?;
                self.check_use(value, local)?;
                self.locals.used_name(local).to_string()
            }
            false => self.spelt(value.range(), |this| {
                this.constant(value, own.as_deref(), own.as_ref().map(|own| own.text.as_str()), 0)
            })?,
        };
        Ok((own.map_or(Ty::Void, |own| own.ty.clone()), text))
    }

    /// Puts `text` in the place of all but the instruction's name. Of its attachments, only the location stays.
    pub fn replace_operation(
        &mut self,
        instruction: Instruction<'_>,
        text: impl std::fmt::Display,
    ) {
        let attachments = instruction.attachments().unwrap_or_default();
        let location = attachments.iter().find(|each| each.name() == "dbg");
        let location = location.filter(|_| self.survey.keeps_debug_info());
        let location = location.map(|own| format!(", {own}")).unwrap_or_default();
        let range = instruction.word().range().start..instruction.range().end;
        self.patch.replace(range, format_args!("{text}{location}"));
    }

    /// `load`, `store`, `atomicrmw` and `cmpxchg`.
    fn access(&mut self, instruction: Instruction<'_>) -> Result<()> {
        let (written, address) = (instruction.written_type()?, instruction.address()?);
        let value = instruction.operands()?.find(|&operand| Some(operand) != address);
        if let Some((moved, address)) = written.or(value.and_then(|value| value.ty())).zip(address)
        {
            self.check_layout(moved, Placement::Accessed)?;
            let moved = if written.is_some() { self.ty(moved)? } else { self.read_type(moved)? };
            self.address(address, &moved.ty)?;
        }
        let mut others = instruction.operands()?.filter(|&operand| Some(operand) != address);
        others.try_for_each(|operand| self.operand(operand))?;
        self.result(instruction);
        Ok(())
    }

    /// `fsub 0.0, x` would lose the sign of a zero.
    fn negation(&mut self, instruction: Instruction<'_>) -> Result<()> {
        let Some((operand, ty)) = instruction.operand(0)?.and_then(|only| Some((only, only.ty()?)))
        else {
            return Ok(());
        };
        let ty = &self.read_type(ty)?.ty;
        if matches!(*ty, Ty::Vector(length, _) if length > MOST_LANES) {
            self.refuse(instruction.word().range(), "`fneg` of a huge vector");
            return Ok(());
        }
        self.patch.replace(instruction.word().range(), "fsub");
        let zero = ty.splat(negative_zero(ty.lane()));
        self.patch.insert(operand.value().range().start, format_args!("{zero}, "));
        Ok(())
    }
}
