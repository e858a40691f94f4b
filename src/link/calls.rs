//! Refuses a direct call that disagrees with a definition from another input. LLVM takes it, and the program
//! is undefined.

use super::live::Live;
use super::unit::{Place, Unit, all_symbols, line_of, symbol_at};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::name::Quoted;
use crate::ir::ty::Ty;
use crate::ir::{Pointers, Types};
use crate::syntax::{Attributes, Function, Instruction, Module, Symbol, TypeForm};

/// The attributes by which a pointer argument is passed as something else.
const PASSING: [&str; 3] = ["byval", "inalloca", "preallocated"];

/// `linked` has the live symbols, in their order.
pub(super) fn check(units: &[Unit<'_>], live: &Live<'_>, linked: &Module<'_>) -> Result<()> {
    let origins = all_symbols(units).map(|(place, _)| place).filter(|it| live.symbols.contains(it));
    let origins: Vec<Place> = origins.collect();
    let pointers =
        if linked.has_opaque_pointers() { Pointers::Opaque } else { Pointers::AsWritten };
    let mut types = Types::new(linked, pointers);
    for (caller, &origin) in linked.symbols().zip(&origins) {
        let is_foreign = |it: Symbol<'_>| {
            it.is_definition() && origins.get(it.id).is_some_and(|place| place.0 != origin.0)
        };
        let Some(caller) = caller.as_function().filter(|it| it.named_symbols().any(is_foreign))
        else {
            continue;
        };
        let body = caller.body()?;
        for call in body.instructions().filter(|it| it.opcode().is_call()) {
            let named =
                call.callee()?.and_then(|it| it.value().symbol()).filter(|it| is_foreign(*it));
            let Some(callee) = named.and_then(|it| it.behind_aliases().as_function()) else {
                continue;
            };
            let Some(what) = disagreement(call, callee, &mut types)? else { continue };
            let line = origins.get(callee.id).map_or(String::new(), |&place| line_of(units, place));
            let message = format!(
                "this call to {} disagrees with its definition in {what}",
                Quoted(&callee.reference())
            );
            let written = symbol_at(units, origin).as_function().map(|it| it.body()).transpose()?;
            let span = written.and_then(|body| Some(body.instruction(call.index())?.span()));
            let error = Diagnostic::error("call-mismatch", message)
                .at(span.unwrap_or_default(), "called here")
                .with_help(format!(
                    "{line} defines it as {}",
                    Quoted(callee.spelt_type()?.as_bytes())
                ));
            return Err(units[origin.0].locate(error));
        }
    }
    Ok(())
}

fn disagreement(
    call: Instruction<'_>,
    callee: Function<'_>,
    types: &mut Types<'_>,
) -> Result<Option<&'static str>> {
    if call.convention_number()? != callee.convention_number().unwrap_or(0) {
        return Ok(Some("its calling convention"));
    }
    if types.of(call.ty()?)? != types.of(callee.return_type()?)? {
        return Ok(Some("its result"));
    }
    let (parameters, arguments) = (callee.parameters()?, Vec::from_iter(call.arguments()?));
    let fixed = match call
        .written_type()?
        .map(|ty| Ok::<_, Diagnostic>((ty.form()?, types.of(ty)?)))
        .transpose()?
    {
        Some((TypeForm::Function { .. }, Ty::Function(written))) if written.is_variadic => {
            Some(written.parameters.len())
        }
        _ => None,
    };
    let has_right_count = match callee.is_variadic() {
        true => fixed == Some(parameters.len()),
        // C calls a function that has no prototype as a variadic one.
        false => {
            arguments.len() == parameters.len()
                && fixed.is_none_or(|it| it == 0 || it == arguments.len())
        }
    };
    if !has_right_count {
        return Ok(Some("the number of its arguments"));
    }
    let passing = |attributes: Attributes<'_>| PASSING.map(|key| attributes.has(key));
    for (argument, parameter) in arguments.iter().zip(&parameters) {
        if argument.ty().map(|ty| types.of(ty)).transpose()? != Some(types.of(parameter.ty())?) {
            return Ok(Some("the type of an argument"));
        }
        if passing(argument.attributes()?) != passing(parameter.attributes()?) {
            return Ok(Some("how an argument is passed"));
        }
    }
    Ok(None)
}
