//! Places a kernel's arguments in its parameter block, as each backend does.

use super::model::{Argument, Passing};
use super::nvvm::{self, Annotations, PORTABLE_ALIGN};
use crate::base::diagnostic::Result;
use crate::base::name::SharedNames;
use crate::syntax::Parameter;
use crate::target::{Family, Layouts, Triple};

/// AMDGPU's hidden arguments start at the next multiple of this.
const HIDDEN_ALIGN: u64 = 8;

pub(super) struct Signature<'a, 'm> {
    pub parameters: &'a [Parameter<'m>],
    /// The parameters that AMDGPU preloads from the hidden part of the block.
    pub hidden: &'a [Parameter<'m>],
    pub annotations: &'a Annotations,
    pub triple: Option<&'a Triple>,
    /// It has local linkage, and its address is not taken.
    pub sees_all_callers: bool,
}

pub(super) struct Block {
    pub args: Vec<Argument>,
    pub hidden_args: Vec<Argument>,
    pub size: Option<u64>,
}

/// Divides off the parameters that LLVM adds to an AMDGPU kernel, and that no host passes.
pub(super) fn take_hidden<'m>(parameters: &mut Vec<Parameter<'m>>) -> Vec<Parameter<'m>> {
    let is_hidden = |parameter: &mut Parameter<'_>| {
        parameter.attributes().is_ok_and(|all| all.quoted("amdgpu-hidden-argument").is_some())
    };
    parameters.extract_if(.., is_hidden).collect()
}

/// How LLVM 22 and 23 differ over an argument on NVPTX, if they do.
pub(super) fn version_difference(family: Family, arg: &Argument) -> Option<&'static str> {
    let ty = &arg.value_type;
    let is_byte_type = matches!(ty.ir.as_bytes(), [b'b', b'0'..=b'9', ..]);
    match ty.size.filter(|_| family == Family::Nvptx && arg.passing == Passing::Direct)? {
        0 => Some("LLVM 23 drops an empty parameter, and LLVM 22 refuses it"),
        ..8 if is_byte_type => {
            Some("LLVM 23 widens this parameter to 64 bits, and LLVM 22 has no byte types")
        }
        _ => None,
    }
}

impl Signature<'_, '_> {
    fn family(&self) -> Family {
        self.triple.map_or(Family::Other, |triple| triple.family)
    }

    pub fn lay_out(&self, layouts: &mut Layouts<'_>, names: &mut SharedNames) -> Result<Block> {
        let mut arguments = |parameters: &[Parameter<'_>]| -> Result<_> {
            // These are kept, and `collect` would leave room for more.
            let mut args = Vec::with_capacity(parameters.len());
            for (index, parameter) in parameters.iter().enumerate() {
                args.push(self.argument(index, parameter, layouts, names)?);
            }
            Ok(args)
        };
        let (mut args, mut hidden_args) = (arguments(self.parameters)?, arguments(self.hidden)?);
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
            _ => return Ok(Block { args, hidden_args, size: None }),
        };
        let end = self.place(&mut args, base, Some(0));
        self.place(&mut hidden_args, base, end.map(|end| end.next_multiple_of(HIDDEN_ALIGN)));
        Ok(Block { args, hidden_args, size: end.map(|end| base + end) })
    }

    /// Gives `args` their offsets from `end` on, and returns the new end. Both leave `base` out.
    fn place(&self, args: &mut [Argument], base: u64, mut end: Option<u64>) -> Option<u64> {
        for arg in args {
            if version_difference(self.family(), arg).is_some() {
                arg.align = None;
            }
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
        end
    }

    fn argument(
        &self,
        index: usize,
        parameter: &Parameter<'_>,
        layouts: &mut Layouts<'_>,
        names: &mut SharedNames,
    ) -> Result<Argument> {
        let (attributes, family) = (parameter.attributes()?, self.family());
        // To NVPTX a `byref` parameter is an ordinary pointer.
        let by_reference =
            parameter.passed_type(&attributes, "byref")?.filter(|_| family != Family::Nvptx);
        let (passing, ty) = match (parameter.passed_type(&attributes, "byval")?, by_reference) {
            (Some(ty), _) => (Passing::Byval, ty),
            (None, Some(ty)) => (Passing::Byref, ty),
            (None, None) => (Passing::Direct, parameter.ty()),
        };
        let value_type = layouts.of_type(ty)?;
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
            name: Some(parameter.name())
                .filter(|name| !name.is_empty())
                .map(|name| names.get(&name)),
            source: None,
            kind: value_type.kind,
            passing,
            offset: None,
            size: value_type.size,
            align: align.filter(|_| is_placed),
            value_type,
            readonly: attributes.has("readonly") || attributes.has("readnone"),
            noalias: attributes.has("noalias"),
            grid_constant: attributes.quoted(nvvm::GRID_CONSTANT).is_some()
                || self.annotations.grid_constants.contains(&index),
            byval: None,
            holds_global_pointers: None,
            span: parameter.span(),
        })
    }
}
