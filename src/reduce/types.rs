//! Passes over types.

use super::cut::Cut;
use crate::Map;
use crate::base::diagnostic::Result;
use crate::syntax::{Type, TypeForm};

/// A type gives way to a simpler one, wherever it is written.
pub(super) fn simplify(cut: &mut Cut<'_>) -> Result<()> {
    let (module, mut choices) = (cut.module, Map::default());
    let mut visit = |cut: &mut Cut<'_>, mut types: Vec<Type<'_>>| {
        // Those within a type that is replaced are still items.
        let mut types = Vec::from_iter(types.drain(..).map(|ty| (ty, false)));
        while let Some((ty, is_gone)) = types.pop() {
            let (Some(range), Ok(form)) = (ty.range(), ty.form()) else { continue };
            let choose = || simpler(&form).filter(|_| cut.pick());
            let new: &Option<String> = choices.entry(ty.to_string()).or_insert_with(choose);
            if let Some(new) = new.as_ref().filter(|_| !is_gone) {
                cut.editor.splice(range, new)?;
            }
            if ty.name().is_none() {
                types.extend(
                    form.inner_types().into_iter().map(|it| (it, is_gone || new.is_some())),
                );
            }
        }
        Ok(())
    };
    let bodies = module.named_types().filter_map(|it| it.ty().ok()?.form().ok());
    visit(cut, bodies.flat_map(|form| form.inner_types()).collect())?;
    visit(cut, module.variables().filter_map(|it| it.ty().ok()).collect())?;
    for function in module.functions() {
        let parameters = function.parameters().into_iter().flatten().map(|it| it.ty());
        visit(cut, parameters.chain(function.return_type()).collect())?;
    }
    cut.each_instruction(|cut, instruction| {
        let operands = instruction.operands().into_iter().flatten().filter_map(|it| it.ty());
        visit(cut, operands.chain(instruction.written_type().ok().flatten()).collect())
    })
}

fn simpler(form: &TypeForm<'_>) -> Option<String> {
    Some(match form {
        TypeForm::Vector { element, .. } | TypeForm::Array { element, .. } => element.to_string(),
        TypeForm::Struct { fields, .. } => fields.first().map_or("i8".into(), Type::to_string),
        TypeForm::Opaque => "i8".into(),
        TypeForm::Integer(bits) if !matches!(bits, 1 | 8 | 32 | 64) => "i32".into(),
        TypeForm::Pointer { address_space: 1.., pointee: None } => "ptr".into(),
        TypeForm::Pointer { address_space: 1.., pointee: Some(pointee) } => format!("{pointee}*"),
        _ => return None,
    })
}

/// Those of named structs.
pub(super) fn fields(cut: &mut Cut<'_>) -> Result<()> {
    for ty in cut.module.named_types().filter_map(|it| it.ty().ok()).filter(|it| it.is_struct()) {
        let (Some(range), Ok(TypeForm::Struct { fields, is_packed })) = (ty.range(), ty.form())
        else {
            continue;
        };
        let kept = Vec::from_iter(fields.iter().filter(|_| !cut.pick()).map(Type::to_string));
        if kept.len() < fields.len() {
            let (open, close) = if is_packed { ("<{", "}>") } else { ("{", "}") };
            let blank = if kept.is_empty() { "" } else { " " };
            cut.editor.splice(range, format!("{open}{blank}{}{blank}{close}", kept.join(", ")))?;
        }
    }
    Ok(())
}
