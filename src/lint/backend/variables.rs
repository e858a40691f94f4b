//! The variables that a backend refuses: for their address space, their type or their initial value.

use super::program::Program;
use super::{CONSTANT_SPACE, PRIVATE_SPACE, SHARED_SPACE, is_llvms_own};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::name::Quoted;
use crate::ir::Layouts;
use crate::lint::Route;
use crate::lint::constants::{has_nonzero_value, has_value};
use crate::rules;
use crate::syntax::{
    FloatType, Linkage, NESTING_LIMIT, Opcode, Sigil, Symbol, TypeForm, ValueForm, Variable,
};

pub(super) fn check(
    program: &mut Program<'_, '_>,
    layouts: &mut Layouts<'_>,
    found: &mut Vec<Diagnostic>,
) -> Result<()> {
    let backend = program.backend;
    for variable in backend.module.variables() {
        let space = variable.address_space()?;
        let references = program.survey.references[variable.index()].iter();
        let mut named = references.filter_map(|&id| program.symbol(id).as_variable());
        let shared = named.find(|named| named.address_space().is_ok_and(|it| it == SHARED_SPACE));
        let findings = match backend.is_nvptx() {
            true => vec![
                ptx_space(variable, space),
                ptx_width(variable)?,
                ptx_shared_value(variable, space)?,
                shared.and_then(|shared| ptx_shared_address(variable, space, shared)),
            ],
            false => {
                vec![
                    lds_value(variable, space, layouts)?,
                    shared.and_then(|_| lds_address(variable, space)),
                ]
            }
        };
        let findings = findings.into_iter().flatten();
        found.extend(
            findings.filter(|_| !is_llvms_own(*variable) && program.is_kept(variable.index())),
        );
    }
    // On the way to libNVVM, `retarget` refuses them.
    if backend.is_nvptx() && program.route == Route::Llc {
        found.extend(backend.module.initializer_cycles().into_iter().map(cycle));
    }
    Ok(())
}

fn shown(variable: Variable<'_>) -> String {
    Quoted(&variable.reference()).to_string()
}

fn ptx_space(variable: Variable<'_>, space: u32) -> Option<Diagnostic> {
    let help = match space {
        0 | 1 | SHARED_SPACE | CONSTANT_SPACE => return None,
        PRIVATE_SPACE => "make it an `alloca`, or put it in address space 1",
        _ => "on NVPTX, global memory is address space 1, shared memory 3 and constant memory 4",
    };
    let message =
        format!("PTX cannot have the variable {} in address space {space}", shown(variable));
    Some(
        Diagnostic::warning(rules::ADDRESS_SPACE, message)
            .at(variable.name_span(), "here")
            .with_help(help),
    )
}

fn ptx_width(variable: Variable<'_>) -> Result<Option<Diagnostic>> {
    let ty = variable.ty()?;
    let Ok(TypeForm::Integer(bits @ ..64)) = ty.form() else { return Ok(None) };
    Ok((!matches!(bits, 1 | 8 | 16 | 32)).then(|| {
        let message = format!("{} becomes a `.u{bits}`, which ptxas rejects", shown(variable));
        Diagnostic::warning(rules::PTX_INTEGER_WIDTH, message)
            .with_label(ty.range().unwrap_or_default(), "PTX has no such type")
            .with_help(format!("widen it to `i{}`", bits.next_power_of_two().max(8)))
    }))
}

const SET_IT_IN_THE_KERNEL: &str =
    "write `poison`, and have the kernel store the value before a barrier";

fn ptx_shared_value(variable: Variable<'_>, space: u32) -> Result<Option<Diagnostic>> {
    let value = if space == SHARED_SPACE { variable.initializer()? } else { None };
    let Some(value) = value.filter(|&value| has_nonzero_value(value)) else { return Ok(None) };
    let is_scalar = match variable.ty()?.form()? {
        TypeForm::Integer(bits) => bits <= 64,
        TypeForm::Float(float) => float != FloatType::Fp128,
        form => matches!(form, TypeForm::Pointer { .. }),
    };
    let finding = match is_scalar {
        true => Diagnostic::warning(
            rules::INITIALIZER,
            format!("the shared variable {} cannot start with a value", shown(variable)),
        )
        .at(value.span(), "llc refuses this"),
        false => Diagnostic::warning(
            rules::LOST_INITIALIZER,
            format!("the initial value of the shared variable {} is lost", shown(variable)),
        )
        .at(value.span(), "llc drops this, and says nothing"),
    };
    Ok(Some(finding.with_help(SET_IT_IN_THE_KERNEL)))
}

fn ptx_shared_address(
    variable: Variable<'_>,
    space: u32,
    shared: Variable<'_>,
) -> Option<Diagnostic> {
    let value = variable.initializer().ok()?.filter(|_| space != SHARED_SPACE)?;
    let mut names = value.module().mentions_in(value.range(), Sigil::Symbol);
    let name = names.find(|name| name.symbol() == Some(*shared))?;
    Some(shared_address(variable, name.range()))
}

fn shared_address(variable: Variable<'_>, place: std::ops::Range<usize>) -> Diagnostic {
    let message =
        format!("the initial value of {} holds the address of shared memory", shown(variable));
    Diagnostic::warning(rules::INITIALIZER, message)
        .with_label(place, "each block has its own, so this is no constant")
        .with_help("take the address in the kernel")
}

fn lds_value(
    variable: Variable<'_>,
    space: u32,
    layouts: &mut Layouts<'_>,
) -> Result<Option<Diagnostic>> {
    let value = if space == SHARED_SPACE { variable.initializer()? } else { None };
    let is_here = variable.linkage() != Linkage::AvailableExternally;
    let has_size = value.is_some() && layouts.of_type(variable.ty()?)?.size > Some(0);
    Ok(value.filter(|&value| is_here && has_size && has_value(value)).map(|value| {
        let message = format!(
            "the shared variable {} cannot start with a value, not even zero",
            shown(variable)
        );
        Diagnostic::warning(rules::INITIALIZER, message)
            .at(value.span(), "llc refuses this")
            .with_help(SET_IT_IN_THE_KERNEL)
    }))
}

/// AMDGPU has a number for the address, but not for a generic pointer to it.
fn lds_address(variable: Variable<'_>, space: u32) -> Option<Diagnostic> {
    let is_here = variable.linkage() != Linkage::AvailableExternally;
    let value = variable.initializer().ok()?.filter(|_| is_here && space != SHARED_SPACE)?;
    let mut pending = vec![(value, 0)];
    while let Some((value, depth)) = pending.pop() {
        let inner = match value.form() {
            _ if depth > NESTING_LIMIT || !value.text().contains(&b'@') => continue,
            Ok(ValueForm::Aggregate(parts)) => parts,
            Ok(ValueForm::Expression(expression)) => {
                let operands: Vec<_> = expression.operands().collect();
                let from = operands.first().and_then(|first| first.ty()?.address_space());
                let to = expression.written_type().and_then(|ty| ty.address_space());
                if expression.opcode() == Opcode::AddrSpaceCast
                    && (from, to) == (Some(SHARED_SPACE), Some(0))
                {
                    return Some(shared_address(variable, value.range()));
                }
                operands
            }
            _ => continue,
        };
        pending.extend(inner.into_iter().rev().map(|part| (part, depth + 1)));
    }
    None
}

fn cycle(variable: Symbol<'_>) -> Diagnostic {
    let message =
        format!("the initial value of {} leads back to itself", Quoted(&variable.reference()));
    Diagnostic::warning(rules::INITIALIZER, message)
        .at(variable.name_span(), "NVPTX cannot put such variables in order")
        .with_help("start one of the pointers as `null`, and set it at run time")
}
