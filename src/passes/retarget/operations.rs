//! Instructions that the consumer lacks or gets wrong, which become calls. `expand/cures.rs` says which.

use super::constants::is_arithmetic;
use super::expand::is_helper;
use super::layout::Placement;
use super::lowering::Lowering;
use super::words;
use crate::base::diagnostic::Result;
use crate::ir::ty::{FLOAT, HALF, I1, Signature, Ty};
use crate::llvm::since;
use crate::syntax::{Instruction, Opcode, Value, ValueForm};

impl Lowering<'_> {
    /// Returns whether all of the instruction was replaced.
    pub fn operation(&mut self, instruction: Instruction<'_>) -> Result<bool> {
        use Opcode::*;
        let opcode = instruction.opcode();
        let may_need_cure = is_arithmetic(opcode)
            || matches!(opcode, UDiv | SDiv | URem | SRem | LShr | Freeze)
            || matches!(opcode, BitCast | PtrToInt | IntToPtr | ICmp);
        if !may_need_cure {
            return Ok(false);
        }
        let operands: Vec<_> = instruction.operands()?.collect();
        let Some(first) = operands.first().and_then(|first| first.ty()) else { return Ok(false) };
        match (opcode, &operands[..]) {
            (LShr, [_, distance]) if !distance.value().is_local() => return Ok(false),
            (Freeze, [only]) if is_simple(only.value()) => return self.frozen_number(instruction),
            _ => {}
        }
        let first = self.read_type(first)?.ty.clone();
        let result = match instruction.written_type()? {
            Some(written) => self.read_type(written)?.ty.clone(),
            None if matches!(opcode, FCmp | ICmp) => first.with_lane(I1),
            None => first.clone(),
        };
        // This is how `fneg` was written, and how it is written for LLVM 7's dialect.
        if opcode == FSub && !first.is_bfloat_bits() && is_negative_zero(operands[0].value()) {
            return Ok(false);
        }

        let (mut operation, flags) = (opcode.to_string(), instruction.flags()?);
        for flag in &flags {
            match (opcode, &*flag.key()) {
                (FAdd | FSub | FMul, b"contract" | b"fast") => {
                    operation = format!("{opcode} contract")
                }
                (_, key)
                    if crate::llvm::keywords::word(key).is_fast_math() || key == b"samesign" => {}
                // The plain way refuses the word.
                (_, key) if words::flag(opcode, key).is_none() => return Ok(false),
                (FCmp | ICmp, _) => operation = format!("{opcode} {flag}"),
                _ => {}
            }
        }
        let sees_denormals = match opcode {
            FAdd | FSub | FMul | FDiv | FRem | FCmp | FPExt => *first.lane() == FLOAT,
            FPTrunc => *result.lane() == FLOAT || *first.lane() == FLOAT,
            _ => false,
        };
        if sees_denormals && self.traits.needs_flushing {
            operation += " ftz";
        }
        let is_moved_wrongly = |ty: &Ty| *ty.lane() == HALF && self.survey.moves_wrongly(ty);
        if opcode == BitCast
            && (is_moved_wrongly(&first) || is_moved_wrongly(&result))
            && !is_helper(&instruction.body().function().name())
        {
            operation += " apart";
        }
        let signature = Signature::new(result, vec![first; operands.len()]);
        let Some(cure) = self.cure(&operation, &signature) else { return Ok(false) };
        instruction.written_type()?.map(|ty| self.check_type(ty)).transpose()?;
        let arguments = operands.iter().map(|&operand| Ok(self.argument(operand)?.1));
        let arguments = arguments.collect::<Result<Vec<_>>>()?;
        match self.cured(cure, &operation, &signature) {
            Some(callee) => self.replace_operation(instruction, callee.call(arguments)),
            None => {
                let ty = operands[0].ty().map(|ty| ty.to_string()).unwrap_or_default();
                let to = instruction.written_type()?.map(|ty| format!(" to `{ty}`"));
                let construct = format!("`{opcode}` of `{ty}`{}", to.unwrap_or_default());
                self.refuse(instruction.word().range(), construct);
            }
        }
        Ok(true)
    }

    /// A frozen constant stays one. Every use of its `undef` must see one value, so that becomes zero.
    fn frozen_number(&mut self, instruction: Instruction<'_>) -> Result<bool> {
        let lacks_freeze = !self.survey.consumer.reads(since::FREEZE);
        let Some(operand) = instruction.operand(0)?.filter(|_| lacks_freeze) else {
            return Ok(false);
        };
        let (ty, mut value) = self.argument(operand)?;
        if value == "undef" {
            value = "zeroinitializer".into();
        }
        let choice = format_args!("select i1 true, {ty} {value}, {ty} {value}");
        self.replace_operation(instruction, choice);
        Ok(true)
    }

    /// A `load` or a `store` of a vector that the consumer moves wrongly. Returns whether it was one.
    pub fn vector_access(&mut self, instruction: Instruction<'_>) -> Result<bool> {
        let opcode = instruction.opcode();
        let stored = instruction.operand(0)?.and_then(|value| value.ty());
        let Some(written) = instruction.written_type()?.or(stored) else { return Ok(false) };
        let (survey, moved) = (self.survey, self.read_type(written)?);
        if !matches!(opcode, Opcode::Load | Opcode::Store)
            || !self.holds(&moved.ty, |ty| survey.moves_wrongly(ty))?
        {
            return Ok(false);
        }
        self.check_layout(written, Placement::Accessed)?;
        let arguments = instruction.operands()?.map(|operand| self.argument(operand));
        let (types, values): (Vec<_>, Vec<_>) = arguments.collect::<Result<_>>()?;
        let result = if opcode == Opcode::Load { moved.ty.clone() } else { Ty::Void };
        let (signature, align) = (Signature::new(result, types), instruction.align()?);
        match self.access_helper(&signature, instruction.has_flag("volatile")?, align) {
            Some(callee) => self.replace_operation(instruction, callee.call(values)),
            None => self.refuse(instruction.word().range(), format!("a `{opcode}` of `{written}`")),
        }
        Ok(true)
    }
}

/// Whether it is one number, or else is undefined as a whole.
fn is_simple(value: Value<'_>) -> bool {
    use ValueForm::*;
    matches!(value.form(), Ok(Integer(_) | Float | Null | Zero | Undef | Poison))
}

fn is_negative_zero(value: Value<'_>) -> bool {
    let is_lane = |lane: &Value<'_>| lane.float().map(f64::to_bits) == Some((-0.0_f64).to_bits());
    match value.form() {
        Ok(ValueForm::Aggregate(lanes)) => lanes.iter().all(is_lane),
        Ok(ValueForm::Splat(lane)) => is_lane(&lane),
        _ => is_lane(&value),
    }
}
