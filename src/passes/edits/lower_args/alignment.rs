//! Raises a `byval` parameter's alignment, and that of the loads at constant offsets from it.

use super::Pass;
use crate::Set;
use crate::base::diagnostic::Result;
use crate::kernel::nvvm::optimal_align;
use crate::syntax::{Instruction, Local, Opcode, Type};

impl Pass<'_, '_, '_> {
    pub(super) fn raise_alignment(&mut self, value: Local<'_>, ty: Type<'_>) -> Result<()> {
        let Some(parameter) = value.as_parameter() else { return Ok(()) };
        let (function, attributes) = (parameter.function(), parameter.attributes()?);
        let sees_all_callers = function.linkage().is_local()
            && !function.module().address_taken().contains(&function.index());
        let align = optimal_align(self.size_and_align(parameter, ty)?.1, sees_all_callers);
        if attributes.number("align").is_some_and(|stated| stated >= align) {
            return Ok(());
        }
        self.editor.set_attribute(&attributes, format!("align {align}"))?;
        let (mut pointers, mut seen) = (vec![(value, 0_u64)], Set::default());
        while let Some((pointer, offset)) = pointers.pop() {
            for user in pointer.users().into_iter().filter(|&user| seen.insert(user)) {
                let step = match user.opcode() {
                    // The lowest bit that is set in either.
                    Opcode::Load => self
                        .raise_load(user, 1 << (align | offset).trailing_zeros())
                        .map(|()| None)?,
                    Opcode::BitCast | Opcode::AddrSpaceCast => Some(0),
                    Opcode::GetElementPtr => self.constant_offset(user)?,
                    _ => None,
                };
                pointers.extend(user.result().zip(step.map(|step| offset.wrapping_add(step))));
            }
        }
        Ok(())
    }

    fn raise_load(&mut self, load: Instruction<'_>, align: u64) -> Result<()> {
        let implied = self.layouts.of_type(load.ty()?)?.align();
        if load.align()?.or(implied).is_some_and(|old| old >= align) {
            return Ok(());
        }
        match (load.clause("align")?, load.attachments()?.first()) {
            (Some(old), _) => self.editor.replace(old, format!("align {align}")),
            (None, Some(attachment)) => {
                self.editor.insert_before(attachment, format!("align {align},"))
            }
            (None, None) => {
                self.editor.splice(load.range().end..load.range().end, format!(", align {align}"))
            }
        }
    }

    /// Modulo 2^64, as a pointer wraps.
    fn constant_offset(&mut self, offset: Instruction<'_>) -> Result<Option<u64>> {
        let Some(ty) = offset.written_type()? else { return Ok(None) };
        let whole = self.layouts.of_type(ty)?;
        let (mut ty, mut total) = (&*whole, 0_u64);
        for (position, index) in offset.operands()?.skip(1).enumerate() {
            let Some(index) = index.value().signed() else { return Ok(None) };
            let step = match if position == 0 { Some(ty) } else { ty.element() } {
                Some(element) => {
                    element.size().map(|size| (element, size.wrapping_mul(index as u64)))
                }
                None => ty.fields().get(index as usize).map(|it| (it.value_type(), it.offset())),
            };
            let Some((inner, step)) = step else { return Ok(None) };
            (ty, total) = (inner, total.wrapping_add(step));
        }
        Ok(Some(total))
    }
}
