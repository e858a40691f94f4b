//! Places a kernel's arguments in its parameter block, as each backend does.

use super::model::{Argument, Passing};
use super::nvvm::{self, Annotations, PORTABLE_ALIGN};
use crate::base::diagnostic::Result;
use crate::base::name::Name;
use crate::syntax::Module;
use crate::syntax::ast::Parameter;
use crate::target::{Family, Layouts, Triple};

pub(super) struct Signature<'a, 's> {
    pub module: &'a Module<'s>,
    pub parameters: &'a [Parameter],
    pub annotations: &'a Annotations<'s>,
    pub triple: Option<&'a Triple>,
    /// It has local linkage, and its address is not taken.
    pub sees_all_callers: bool,
}

pub(super) struct Block {
    pub args: Vec<Argument>,
    pub size: Option<u64>,
}

impl Signature<'_, '_> {
    fn family(&self) -> Family {
        self.triple.map_or(Family::Other, |triple| triple.family)
    }

    pub fn lay_out(&self, layouts: &mut Layouts<'_, '_>) -> Result<Block> {
        let args = self
            .parameters
            .iter()
            .enumerate()
            .map(|(index, parameter)| self.argument(index, parameter, layouts));
        let mut args = args.collect::<Result<Vec<_>>>()?;
        let base = match self.triple {
            Some(triple) if triple.family == Family::Nvptx => 0,
            Some(triple) if triple.family == Family::Amdgpu => {
                // Elsewhere the grid's sizes come first. They are added after aligning.
                if ["amdhsa", "amdpal", "mesa3d"].iter().any(|os| triple.has_os(os))
                    && !triple.is_r600()
                {
                    0
                } else {
                    36
                }
            }
            _ => return Ok(Block { args, size: None }),
        };
        let mut end = Some(0_u64);
        for arg in &mut args {
            let align = arg
                .align
                .filter(|&align| align <= PORTABLE_ALIGN || self.family() != Family::Nvptx);
            let offset =
                end.zip(align).and_then(|(end, align)| end.checked_next_multiple_of(align));
            end = offset
                .zip(arg.size)
                .and_then(|(offset, size)| offset.checked_add(size))
                .filter(|&end| end < 1 << 62);
            arg.offset = offset.filter(|_| end.is_some()).map(|offset| base + offset);
        }
        Ok(Block { args, size: end.map(|end| base + end) })
    }

    fn argument(
        &self,
        index: usize,
        parameter: &Parameter,
        layouts: &mut Layouts<'_, '_>,
    ) -> Result<Argument> {
        let (module, family) = (self.module, self.family());
        let attributes = module.parameter_attributes(parameter)?;
        let (passing, ty) = match module.passed_type(parameter, &attributes, "byval")? {
            Some(ty) => (Passing::Byval, ty),
            // To NVPTX a `byref` parameter is an ordinary pointer.
            None => match module
                .passed_type(parameter, &attributes, "byref")?
                .filter(|_| family != Family::Nvptx)
            {
                Some(ty) => (Passing::Byref, ty),
                None => (Passing::Direct, parameter.ty),
            },
        };
        let value_type = layouts.of(ty)?;
        let valid = |align: Option<u64>| align.filter(|align| align.is_power_of_two());
        // On an ordinary pointer, `align` describes the pointee.
        let declared = valid(attributes.number("align")).filter(|_| passing != Passing::Direct);
        let align = value_type.align.map(|natural| match family {
            Family::Nvptx if passing == Passing::Byval || nvvm::is_passed_as_bytes(&value_type) => {
                let forced = self
                    .annotations
                    .aligns
                    .get(&index)
                    .copied()
                    .or(valid(attributes.number("alignstack")));
                forced.unwrap_or(
                    nvvm::optimal_align(natural, self.sees_all_callers).max(declared.unwrap_or(1)),
                )
            }
            _ => declared.unwrap_or(natural),
        });
        // The verifier rejects `byval` on an AMDGPU kernel, so no backend says where it would go.
        let is_placed = family != Family::Amdgpu || passing != Passing::Byval;
        Ok(Argument {
            name: parameter.name.and_then(|name| module.name(name)).map(|name| Name::from(&*name)),
            kind: value_type.kind,
            passing,
            offset: None,
            size: value_type.size,
            align: align.filter(|_| is_placed),
            value_type,
            readonly: attributes.has("readonly") || attributes.has("readnone"),
            noalias: attributes.has("noalias"),
            grid_constant: attributes.pair("nvvm.grid_constant").is_some()
                || self.annotations.grid_constants.contains(&index),
            byval: None,
            holds_global_pointers: None,
            span: parameter.span(),
        })
    }
}
