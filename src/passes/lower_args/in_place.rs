//! Moves the uses of a parameter that is only read into parameter space.

use super::{IN_PARAMETER_SPACE, not_modelled};
use crate::Set;
use crate::base::diagnostic::Result;
use crate::edit::Editor;
use crate::syntax::{Body, Instruction, Local, Metadata, Opcode, Operand, Type, ValueForm};

/// `wrapped` is the parameter's address in parameter space.
pub(super) fn convert(
    editor: &mut Editor<'_, '_>,
    parameter: Local<'_>,
    wrapped: &str,
    is_grid_constant: bool,
) -> Result<()> {
    // Each pointer, and what stands for it in parameter space.
    let mut pointers = vec![(parameter, wrapped.to_owned())];
    let mut retyped = Set::default();
    while let Some((pointer, new)) = pointers.pop() {
        for operand in pointer.uses()? {
            let user = operand.instruction();
            let is_old_form = matches!(user.opcode(), Opcode::Load | Opcode::GetElementPtr)
                && user.written_type()?.is_none();
            match (user.opcode(), user.result()) {
                _ if is_old_form => {
                    return Err(not_modelled(
                        parameter,
                        "a use is in the form of LLVM 3.6",
                        user.range(),
                    ));
                }
                (Opcode::Load, _) => point_at(editor, operand, &new)?,
                (Opcode::GetElementPtr | Opcode::BitCast, Some(result)) => {
                    point_at(editor, operand, &new)?;
                    if user.opcode() == Opcode::BitCast {
                        retype(editor, user.written_type()?)?;
                    }
                    // The pass makes the instruction anew, and of its flags keeps only this one.
                    user.flags()?
                        .into_iter()
                        .filter(|flag| flag.key() != "inbounds")
                        .try_for_each(|flag| editor.remove(flag))?;
                    if retyped.insert(result) {
                        pointers.push((result, result.to_string()));
                    }
                }
                (Opcode::AddrSpaceCast, Some(result)) => {
                    editor.replace_uses(result, &new)?;
                    editor.remove(user)?;
                    pointers.push((result, new.clone()));
                }
                _ => match copy_operation(operand)? {
                    Some(operation) => copy_from(editor, operand, &new, operation)?,
                    None if is_grid_constant => {
                        let generic = editor.fresh_local(
                            user.body(),
                            &format!("{}.gen", new.trim_matches(['%', '"'])),
                        );
                        editor.insert_before(
                            user,
                            format!("{generic} = addrspacecast {IN_PARAMETER_SPACE} {new} to ptr"),
                        )?;
                        editor.replace(operand.value(), generic)?;
                    }
                    None => {
                        return Err(not_modelled(
                            parameter,
                            "LLVM's pass does not model this use",
                            user.range(),
                        ));
                    }
                },
            }
        }
    }
    retype_for_debugger(editor, parameter.body(), &retyped)
}

fn point_at(editor: &mut Editor<'_, '_>, operand: Operand<'_>, new: &str) -> Result<()> {
    retype(editor, operand.ty())?;
    editor.replace(operand.value(), new)
}

fn retype(editor: &mut Editor<'_, '_>, ty: Option<Type<'_>>) -> Result<()> {
    ty.and_then(|ty| ty.range()).map_or(Ok(()), |range| editor.splice(range, IN_PARAMETER_SPACE))
}

/// The intrinsic's stem, if `operand` is the source of a copy.
fn copy_operation(operand: Operand<'_>) -> Result<Option<&'static str>> {
    let callee = operand.instruction().callee_name()?.unwrap_or_default();
    let has_stem = |stem: &&str| callee.starts_with(format!("llvm.{stem}.p").as_bytes());
    Ok(["memcpy.inline", "memcpy", "memmove"]
        .into_iter()
        .find(has_stem)
        .filter(|_| operand.position() == 1))
}

/// The pass makes the call anew, with only the alignments and sizes that are known of its pointers.
fn copy_from(
    editor: &mut Editor<'_, '_>,
    source: Operand<'_>,
    new: &str,
    operation: &str,
) -> Result<()> {
    let call: Instruction<'_> = source.instruction();
    let arguments: Vec<_> = call.arguments()?.collect();
    let [destination, _, length, ..] = arguments[..] else { return Ok(()) };
    let space = destination.ty().and_then(|ty| ty.address_space()).unwrap_or(0);
    let callee = declare_copy(
        editor,
        operation,
        space,
        &length.ty().map(|ty| ty.to_string()).unwrap_or_default(),
    )?;
    call.callee()?.map_or(Ok(()), |old| editor.replace(old, callee))?;
    point_at(editor, source, new)?;
    call.flags()?.into_iter().try_for_each(|flag| editor.remove(flag))?;
    let mut attachments =
        call.attachments()?.into_iter().filter(|attachment| attachment.name() != "dbg");
    attachments.try_for_each(|attachment| editor.remove(attachment))?;
    let of_arguments = arguments.iter().map(Operand::attributes).collect::<Result<Vec<_>>>()?;
    for attributes in of_arguments.iter().chain(&call.attributes()?) {
        for key in attributes
            .iter()
            .map(|old| old.key())
            .filter(|key| *key != "align" && *key != "dereferenceable")
        {
            editor.remove_attribute(attributes, &key.to_string())?;
        }
    }
    Ok(())
}

/// Declares the intrinsic that copies from parameter space to `space`.
pub(super) fn declare_copy(
    editor: &mut Editor<'_, '_>,
    operation: &str,
    space: u32,
    length: &str,
) -> Result<String> {
    let destination = if space == 0 { "ptr".into() } else { format!("ptr addrspace({space})") };
    let parameters = format!("{destination}, {IN_PARAMETER_SPACE}, {length}, i1 immarg");
    editor.add_function(format!(
        "declare void @llvm.{operation}.p{space}.p101.{length}({parameters})"
    ))
}

/// Debug records and `llvm.dbg` calls spell a pointer's type too.
fn retype_for_debugger(
    editor: &mut Editor<'_, '_>,
    body: &Body<'_>,
    retyped: &Set<Local<'_>>,
) -> Result<()> {
    let mut unread: Vec<Metadata<'_>> = Vec::new();
    for record in body.debug_records().filter(|_| !retyped.is_empty()) {
        unread.extend(record.operands()?);
    }
    for call in
        body.instructions().filter(|each| each.opcode() == Opcode::Call && !retyped.is_empty())
    {
        let forms = call.arguments()?.filter_map(|argument| argument.value().form().ok());
        unread.extend(forms.filter_map(|form| {
            if let ValueForm::Metadata(inner) = form { Some(inner) } else { None }
        }));
    }
    while let Some(metadata) = unread.pop() {
        if let Some(list) = metadata.node()?.filter(|node| node.kind() == Some("DIArgList")) {
            unread.extend(list.operands()?);
        }
        if let Some(value) = metadata
            .value()
            .filter(|&value| body.resolve(value).is_some_and(|local| retyped.contains(&local)))
        {
            retype(editor, value.ty())?;
        }
    }
    Ok(())
}
