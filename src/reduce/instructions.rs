//! Passes over instructions and their operands.

use super::cut::Cut;
use super::symbols::may_change_type;
use crate::base::diagnostic::Result;
use crate::edit::NewParameter;
use crate::syntax::{Instruction, Opcode, Operand, OperandRole, Value, ValueForm};

/// Whether no other constant is plainer.
pub(super) fn is_zero(value: Value<'_>) -> bool {
    use ValueForm::*;
    value.float() == Some(0.0)
        || matches!(
            value.form(),
            Ok(Integer(0) | Null | None | Undef | Poison | Zero | Metadata(_))
        )
}

/// Whether its block can do without it.
fn can_go(instruction: Instruction<'_>) -> bool {
    use Opcode::*;
    let opcode = instruction.opcode();
    !opcode.is_terminator() && !matches!(opcode, LandingPad | CatchPad | CleanupPad)
}

fn values<'b>(instruction: Instruction<'b>) -> impl DoubleEndedIterator<Item = Operand<'b>> {
    let is_value =
        |it: &Operand<'_>| matches!(it.role(), OperandRole::Value | OperandRole::Argument);
    instruction.operands().into_iter().flatten().filter(is_value)
}

/// Its users get zero.
pub(super) fn remove(cut: &mut Cut<'_>) -> Result<()> {
    cut.each_instruction(|cut, instruction| {
        if !can_go(instruction) || !cut.pick() {
            return Ok(());
        }
        cut.zero_uses(instruction.result())?;
        cut.editor.erase(instruction)
    })
}

/// Its users get its first or its last operand of the same type that is not zero.
pub(super) fn bypass<const FIRST: bool>(cut: &mut Cut<'_>) -> Result<()> {
    cut.each_instruction(|cut, instruction| {
        let result =
            instruction.result().filter(|it| can_go(instruction) && !it.users().is_empty());
        let Some(result) = result else { return Ok(()) };
        let mut alike = values(instruction).filter(|it| {
            !is_zero(it.value())
                && it.local() != Some(result)
                && cut.is_same(it.ty(), result.ty().ok())
        });
        let operand = if FIRST { alike.next() } else { alike.skip(1).last() };
        let Some(operand) = operand.filter(|_| cut.pick()) else { return Ok(()) };
        cut.editor.replace_uses(result, operand.value())?;
        cut.editor.erase(instruction)
    })
}

/// Its users get a new parameter, which a compiler cannot fold as it would a constant.
pub(super) fn make_parameters(cut: &mut Cut<'_>) -> Result<()> {
    cut.each_instruction(|cut, instruction| {
        let function = instruction.body().function();
        let result =
            instruction.result().filter(|it| can_go(instruction) && !it.users().is_empty());
        let (Some(result), Ok(ty)) = (result, instruction.ty()) else { return Ok(()) };
        if !may_change_type(function) || !cut.pick() {
            return Ok(());
        }
        let zero = cut.zero(Some(ty));
        let name = cut.editor.add_parameter(function, &NewParameter::new("p", ty), |_| zero)?;
        cut.editor.replace_uses(result, name)?;
        cut.editor.erase(instruction)
    })
}

/// The last index of a `getelementptr`, the count of an `alloca`, and arguments that no parameter asks for.
pub(super) fn drop_operands(cut: &mut Cut<'_>) -> Result<()> {
    cut.each_instruction(|cut, instruction| match instruction.opcode() {
        Opcode::GetElementPtr => cut.remove_some(values(instruction).skip(2).last()),
        Opcode::Alloca => cut.remove_some(values(instruction)),
        opcode if opcode.is_call() => {
            let callee = instruction.called_function().ok().flatten();
            let asked = callee.and_then(|it| it.parameters().ok()).map_or(0, |all| all.len());
            cut.remove_some(values(instruction).skip(asked))
        }
        _ => Ok(()),
    })
}

pub(super) fn zero_operands(cut: &mut Cut<'_>) -> Result<()> {
    cut.each_instruction(|cut, instruction| {
        let most = if instruction.opcode() == Opcode::Switch { 1 } else { usize::MAX };
        for operand in values(instruction).take(most).filter(|it| !is_zero(it.value())) {
            if cut.pick() {
                let zero = cut.zero(operand.ty());
                cut.editor.replace(operand.value(), zero)?;
            }
        }
        Ok(())
    })
}

/// An operand gives way to what it is made from, and a parameter to an earlier one.
pub(super) fn skip_operands(cut: &mut Cut<'_>) -> Result<()> {
    cut.each_instruction(|cut, instruction| {
        for operand in values(instruction) {
            // A store or a load mostly takes any type.
            let is_free = matches!(instruction.opcode(), Opcode::Store | Opcode::Load);
            let source = sources(operand)
                .into_iter()
                .find(|it| is_free || cut.is_same(it.ty(), operand.ty()));
            if let Some((source, ty)) = source.and_then(|it| Some((it, it.ty()?))) {
                match cut.pick() {
                    true if is_free => cut.editor.replace(operand, format!("{ty} {source}"))?,
                    true => cut.editor.replace(operand.value(), source)?,
                    false => {}
                }
            } else if let Some(own) = operand.local().and_then(|it| it.as_parameter()) {
                let mut earlier = instruction.body().parameters().take(own.index());
                if let Some(other) = earlier.find(|it| cut.is_same(it.ty().ok(), Some(own.ty())))
                    && cut.pick()
                {
                    cut.editor.replace(operand.value(), other)?;
                }
            }
        }
        Ok(())
    })
}

/// The locals of the instruction that an operand names, or the operands of a constant expression.
fn sources(operand: Operand<'_>) -> Vec<Value<'_>> {
    match (operand.local().and_then(|it| it.as_instruction()), operand.value().form()) {
        (Some(made), _) if made.opcode() != Opcode::Phi => {
            values(made).map(|it| it.value()).filter(Value::is_local).collect()
        }
        (_, Ok(ValueForm::Expression(expression))) => expression.operands().collect(),
        _ => Vec::new(),
    }
}
