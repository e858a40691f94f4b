//! Marks the pointers that a CUDA kernel gets from its host as pointing to global memory.

use crate::Set;
use crate::analysis::global_pointers::LOOKUP_LIMIT;
use crate::base::diagnostic::Result;
use crate::edit::Editor;
use crate::syntax::{Body, Instruction, Local, Opcode, TypeForm};

/// Those are a pointer loaded from one of the `byvals`, and what is cast from an integer that is a
/// parameter or is loaded so, if it has no other use.
pub(super) fn mark<'b>(
    editor: &mut Editor<'_, '_>,
    body: &'b Body<'_>,
    byvals: Set<Local<'b>>,
) -> Result<()> {
    let mut from_host: Vec<_> = body
        .parameters()
        .filter(|parameter| parameter.ty().is_ok_and(|ty| ty.address_space().is_none()))
        .collect();
    let mut level = byvals;
    for _ in 0..=LOOKUP_LIMIT {
        for user in std::mem::take(&mut level).into_iter().flat_map(|pointer| pointer.users()) {
            match user.opcode() {
                Opcode::Load => from_host.extend(user.result()),
                Opcode::GetElementPtr | Opcode::BitCast | Opcode::AddrSpaceCast => {
                    level.extend(user.result())
                }
                Opcode::Phi if user.operand(2)?.is_none() => level.extend(user.result()),
                _ => {}
            }
        }
    }
    for value in Set::from_iter(from_host) {
        let users = value.users();
        match value.ty()?.form()? {
            TypeForm::Pointer { .. } => cast_there_and_back(editor, value)?,
            TypeForm::Integer(_) if users.iter().all(|user| user.opcode() == Opcode::IntToPtr) => {
                users
                    .iter()
                    .filter_map(Instruction::result)
                    .try_for_each(|pointer| cast_there_and_back(editor, pointer))?;
            }
            _ => {}
        }
    }
    Ok(())
}

fn cast_there_and_back(editor: &mut Editor<'_, '_>, pointer: Local<'_>) -> Result<()> {
    let Some(definition) = pointer.as_instruction() else { return Ok(()) };
    if pointer.ty()?.address_space() != Some(0) || is_marked(pointer, definition) {
        return Ok(());
    }
    let [global, generic] = ["global", "generic"]
        .map(|suffix| editor.fresh_local(pointer.body(), &format!("{}.{suffix}", pointer.name())));
    editor.replace_uses(pointer, &generic)?;
    let there = format!("{global} = addrspacecast ptr {pointer} to ptr addrspace(1)");
    editor.insert_after(
        definition,
        format!("{there}\n{generic} = addrspacecast ptr addrspace(1) {global} to ptr"),
    )
}

/// Whether an earlier run has put its two casts after `definition`.
fn is_marked(pointer: Local<'_>, definition: Instruction<'_>) -> bool {
    let next_cast = |of: Local<'_>, step: usize| {
        let cast = pointer.body().instruction(definition.index() + step)?;
        (cast.opcode() == Opcode::AddrSpaceCast
            && of.users().iter().map(Instruction::index).eq([cast.index()]))
        .then(|| cast.result())?
    };
    next_cast(pointer, 1).and_then(|global| next_cast(global, 2)).is_some()
}
