//! Arguments and results that the consumer cannot pass, or passes otherwise than a recent LLVM does.

use super::expand::is_helper;
use super::lowering::Lowering;
use crate::base::diagnostic::Result;
use crate::ir::ty::{Signature, Ty};
use crate::syntax::{Instruction, Operand, Symbol};
use std::ops::Range;

/// Intrinsics and llgraft's own functions never come to a call in the backend.
pub(super) fn is_inlined(callee: Symbol<'_>) -> bool {
    callee.name().starts_with(b"llvm.") || is_helper(&callee.name())
}

impl Lowering<'_> {
    /// An integer that the backend cannot pass goes as the next wider one that it can.
    pub fn widened(&self, ty: &Ty) -> Ty {
        match *ty {
            Ty::Int(bits @ ..128) if self.survey.cannot_pass(ty) => {
                Ty::Int(bits.next_power_of_two())
            }
            _ => ty.clone(),
        }
    }

    /// Refuses what widening has not mended. `is_shared` says that another module may be on the other side.
    pub fn check_passing(
        &mut self,
        types: &Signature,
        is_shared: bool,
        place: Range<usize>,
    ) -> Result<()> {
        let survey = self.survey;
        for ty in types.types() {
            let shown = || ty.to_string().replace(crate::target::BFLOAT_ALIAS, "bfloat");
            if self.holds(ty, |part| survey.cannot_pass(part))? {
                self.refuse(
                    place.clone(),
                    format!("an argument or a result of the type `{}`", shown()),
                );
            } else if is_shared && self.holds(ty, |part| survey.passes_otherwise(part))? {
                let construct =
                    format!("`{}` in a call between modules, which it passes otherwise", shown());
                self.refuse(place.clone(), construct);
            }
        }
        Ok(())
    }

    /// Extends an argument or a returned value to the type `wide`.
    pub fn extend(&mut self, operand: Operand<'_>, wide: &Ty, is_signed: bool) -> Result<()> {
        let (instruction, opcode) =
            (operand.instruction(), if is_signed { "sext" } else { "zext" });
        let ((own, value), fresh) =
            (self.argument(operand)?, self.locals.fresh(instruction.body()));
        let line = format_args!("{fresh} = {opcode} {own} {value} to {wide}");
        self.patch.insert_line_before(instruction.range().start, line);
        self.patch.replace(operand.ty().and_then(|ty| ty.range()).unwrap_or_default(), wide);
        self.patch.replace(operand.value().range(), fresh);
        Ok(())
    }

    /// Returns whether a `ret` was given a wider value.
    pub fn widen_return(&mut self, instruction: Instruction<'_>) -> Result<bool> {
        let Some((value, ty)) = instruction.operand(0)?.and_then(|only| Some((only, only.ty()?)))
        else {
            return Ok(false);
        };
        let (own, function) = (self.read_type(ty)?, instruction.body().function());
        let wide = self.widened(&own.ty);
        self.recipes.trace.is_spoilt |= wide != own.ty;
        if wide == own.ty || is_inlined(*function) {
            return Ok(false);
        }
        self.extend(value, &wide, function.return_attributes()?.has("signext"))?;
        self.attachments(&instruction.attachments()?, Some(instruction))?;
        Ok(true)
    }
}
