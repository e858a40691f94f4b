//! Initializers that the consumer's backend would write wrongly or crash on, as arrays.

use super::floats::bits_of;
use super::lowering::Lowering;
use crate::base::diagnostic::Result;
use crate::ir::ty::{I8, Ty};
use crate::ir::{Layouts, TypeKind, ValueType};
use crate::llvm::since;
use crate::syntax::{NESTING_LIMIT, Opcode, Value, ValueForm, Variable};
use std::sync::Arc;

const MOST_BYTES: u64 = 1 << 26;

impl Lowering<'_> {
    /// The layout of a variable that is to be an array of bytes, and the type of that.
    pub fn as_bytes(&mut self, variable: Variable<'_>) -> Result<Option<(Arc<ValueType>, Ty)>> {
        let (survey, written) = (self.survey, variable.ty()?);
        let ty = &self.read_type(written)?.ty;
        let is_aggregate =
            matches!(ty, Ty::Vector(..) | Ty::Array(..) | Ty::Struct { .. } | Ty::Named(_));
        let is_misprinted = match is_aggregate {
            true => self.holds(ty, |part| survey.misprints(part, false))?,
            false => survey.misprints(ty, true),
        };
        let Some(value) = is_misprinted.then(|| variable.initializer()).transpose()?.flatten()
        else {
            return Ok(None);
        };
        // With nothing to write, only an integer of an odd width is still wrong: PTX has no such type.
        if is_blank(&value.form()?) && !matches!(ty, Ty::Int(_)) {
            return Ok(None);
        }
        let layout =
            Layouts::new(survey.module, survey.target.layouts.0.clone()).of_type(written)?;
        Ok(layout.size().map(|size| (layout, Ty::Array(size, I8.into()))))
    }

    /// Whether a variable is to be an array of its one pointer. LLVM 15 for NVPTX crashes on a lone pointer
    /// that is both offset and cast to another address space.
    pub fn is_wrapped(&self, variable: Variable<'_>) -> Result<bool> {
        let (survey, mut seen) = (self.survey, Vec::new());
        let consumer = &survey.consumer;
        if !survey.target.is_nvptx()
            || !consumer.is_recent()
            || consumer.reads(since::OFFSET_INITIALIZERS)
        {
            return Ok(false);
        }
        let mut inner = variable.initializer()?;
        while let Some(ValueForm::Expression(expression)) = inner.map(|it| it.form()).transpose()? {
            seen.push(expression.opcode());
            inner = expression.operands().next().filter(|_| seen.len() < NESTING_LIMIT);
        }
        Ok([Opcode::GetElementPtr, Opcode::AddrSpaceCast].iter().all(|it| seen.contains(it)))
    }

    pub fn wrap(&mut self, variable: Variable<'_>, value: Value<'_>) -> Result<()> {
        let (own, start) = (self.read_type(variable.ty()?)?, value.typed_span().start());
        self.outcome.is_mistyped |= self.checks_pointees();
        self.patch.insert(start, format_args!("[1 x {}] [", own.text));
        self.typed_constant(value, 0)?;
        self.patch.insert(value.range().end, "]");
        Ok(())
    }

    /// Returns whether the variable was rewritten as bytes.
    pub fn bytes_variable(&mut self, variable: Variable<'_>, value: Value<'_>) -> Result<bool> {
        let Some((layout, ty)) = self.as_bytes(variable)? else { return Ok(false) };
        // Its uses say what it points at.
        self.outcome.is_mistyped |= self.checks_pointees();
        self.patch.replace(variable.ty()?.range().unwrap_or_default(), &ty);
        let size =
            layout.size().filter(|&size| size <= MOST_BYTES && !layout.is_too_large_to_expand());
        let mut bytes = vec![0; size.unwrap_or(0) as usize];
        if is_blank(&value.form()?) {
            let is_undefined = matches!(value.form()?, ValueForm::Undef | ValueForm::Poison);
            self.patch
                .replace(value.range(), if is_undefined { "undef" } else { "zeroinitializer" });
        } else if size.and_then(|_| write(value, &layout, 0, &mut bytes)).is_some() {
            let escaped = String::from_iter(bytes.iter().map(|byte| format!("\\{byte:02X}")));
            self.patch.replace(value.range(), format_args!("c\"{escaped}\""));
        } else {
            let construct = format!(
                "an initializer that it would lay out otherwise, of the type `{}`",
                variable.ty()?
            );
            self.refuse(self.name_range(*variable), construct);
        }
        if variable.qualifier("align")?.is_none() {
            let align = layout.align().unwrap_or(1);
            self.patch.insert(value.range().end, format_args!(", align {align}"));
        }
        Ok(true)
    }
}

fn is_blank(form: &ValueForm<'_>) -> bool {
    matches!(form, ValueForm::Zero | ValueForm::Null | ValueForm::Undef | ValueForm::Poison)
}

/// Puts a constant's bits at the bit `start`. `None` if it is not all numbers.
fn write(value: Value<'_>, ty: &ValueType, start: u64, bytes: &mut [u8]) -> Option<()> {
    let mut put = |start: u64, bits: u32, number: i128| {
        (0..bits).filter(|&bit| number >> bit.min(127) & 1 == 1).try_for_each(|bit| {
            let place = start + u64::from(bit);
            bytes.get_mut((place / 8) as usize).map(|byte| *byte |= 1 << (place % 8))
        })
    };
    let parts = match value.form().ok()? {
        form if is_blank(&form) => return Some(()),
        ValueForm::Integer(number) => return put(start, ty.bits()?, number),
        ValueForm::Float => {
            return put(start, ty.bits()?, bits_of(value.float()?, ty.kind())?.into());
        }
        ValueForm::Bytes(text) => {
            return text
                .iter()
                .zip(0..)
                .try_for_each(|(&byte, at)| put(start + 8 * at, 8, byte.into()));
        }
        ValueForm::Splat(lane) => vec![lane; ty.count()? as usize],
        ValueForm::Aggregate(parts) => parts,
        _ => return None,
    };
    parts.into_iter().enumerate().try_for_each(|(index, part)| {
        let (own, offset) = match (ty.kind(), &ty.element) {
            (TypeKind::Vector, Some(lane)) => (lane, index as u64 * u64::from(lane.bits()?)),
            (_, Some(element)) => (element, index as u64 * element.size()? * 8),
            (_, None) => ty.fields.get(index).map(|it| (&it.value_type, it.offset * 8))?,
        };
        write(part, own, start + offset, bytes)
    })
}
