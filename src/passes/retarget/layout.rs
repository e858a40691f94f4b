//! Refuses types that the consumer would lay out otherwise than the input's producer did. Offsets that
//! the producer has folded into the code, and those that a host relies on, would then be wrong.

use super::lowering::Lowering;
use super::survey::Survey;
use crate::base::diagnostic::Result;
use crate::base::name::Quoted;
use crate::llvm::since;
use crate::syntax::{Instruction, Type, TypeForm};
use crate::target::{Layouts, ValueType};
use crate::{Map, Set};
use std::sync::Arc;

pub(super) struct LayoutCheck<'m> {
    own: Layouts<'m>,
    imposed: Layouts<'m>,
    by_spelling: Map<&'m [u8], Difference>,
    /// The types that are known to be alike. `own` keeps each alive.
    alike: Set<*const ValueType>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Difference {
    None,
    Alignment,
    SizeOrOffsets,
}

/// Where a type is used.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Placement {
    /// In a load or a store, which touches none of the padding after an integer.
    Accessed,
    /// In memory whose alignment is stated, or is not this use's concern.
    Aligned,
    /// In memory that is aligned as the type is.
    Natural,
    /// Among a kernel's arguments.
    Argument,
}

impl<'m> LayoutCheck<'m> {
    pub fn new(survey: &Survey<'m>) -> Option<Self> {
        let (own, imposed) = &survey.target.layouts;
        (own != imposed).then(|| Self {
            own: Layouts::new(survey.module, own.clone()),
            imposed: Layouts::new(survey.module, imposed.clone()),
            by_spelling: Map::default(),
            alike: Set::default(),
        })
    }

    fn difference(&mut self, ty: Type<'_>, spelling: &'m [u8]) -> Result<Difference> {
        if let Some(&known) = self.by_spelling.get(spelling) {
            return Ok(known);
        }
        let (own, imposed) = (self.own.of_type(ty)?, self.imposed.of_type(ty)?);
        let difference = match self.are_alike(&own, &imposed) {
            true if own.align() == imposed.align() => Difference::None,
            true => Difference::Alignment,
            false => Difference::SizeOrOffsets,
        };
        self.by_spelling.insert(spelling, difference);
        Ok(difference)
    }

    fn are_alike(&mut self, own: &ValueType, imposed: &ValueType) -> bool {
        let mut is_alike = |own: &Arc<ValueType>, imposed: &Arc<ValueType>| {
            // Only named and short types are kept, and only those can be met many times.
            let is_kept = Arc::strong_count(own) > 1;
            let is_alike = self.alike.contains(&Arc::as_ptr(own)) || self.are_alike(own, imposed);
            self.alike.extend((is_alike && is_kept).then_some(Arc::as_ptr(own)));
            is_alike
        };
        let mut elements = own.element.iter().zip(&imposed.element);
        let mut fields = own.fields.iter().zip(&imposed.fields);
        own.size() == imposed.size()
            && elements.all(|(own, imposed)| is_alike(own, imposed))
            && fields.all(|(own, imposed)| {
                own.offset == imposed.offset && is_alike(&own.value_type, &imposed.value_type)
            })
    }
}

impl Lowering<'_> {
    pub fn check_layout(&mut self, ty: Type<'_>, placement: Placement) -> Result<()> {
        let (Some(layouts), Some(range)) = (&mut self.layouts, ty.range()) else { return Ok(()) };
        let spelling = &self.survey.module.source()[range.clone()];
        let construct = match (layouts.difference(ty, spelling)?, placement) {
            (Difference::None, _)
            | (Difference::Alignment, Placement::Aligned | Placement::Accessed) => return Ok(()),
            (_, Placement::Accessed) if matches!(ty.form()?, TypeForm::Integer(_)) => return Ok(()),
            (_, Placement::Argument) => {
                "a kernel's argument that it would move or resize, of the type"
            }
            (Difference::Alignment, _) => {
                "memory with no `align` that it would align otherwise, of the type"
            }
            (Difference::SizeOrOffsets, _) => "memory that it would lay out otherwise, of the type",
        };
        self.refuse(range, format!("{construct} {}", Quoted(spelling)));
        Ok(())
    }

    /// With no `align`, LLVM 7 takes each field of a packed struct to be aligned as its type is.
    pub fn align_packed_access(&mut self, access: Instruction<'_>) -> Result<()> {
        if self.survey.consumer.reads(since::IMPLIED_PACKED_ALIGNMENT) || access.align()?.is_some()
        {
            return Ok(());
        }
        let Some(address) = access.address()? else { return Ok(()) };
        let stored = access.operand(0)?.and_then(|value| value.ty());
        let mut pending = Vec::from_iter(access.written_type()?.or(stored));
        let mut seen = Set::default();
        while let Some(ty) = pending.pop() {
            if ty.name().is_some_and(|name| !seen.insert(name.to_vec())) {
                continue;
            }
            match ty.form()? {
                TypeForm::Struct { is_packed: true, .. } => {
                    self.patch.insert(address.range().end, ", align 1");
                    break;
                }
                form @ (TypeForm::Struct { .. } | TypeForm::Array { .. }) => {
                    pending.extend(form.inner_types());
                }
                _ => {}
            }
        }
        Ok(())
    }
}
