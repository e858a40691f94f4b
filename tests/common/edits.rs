//! Edits that keep any valid module valid, picked by numbers.

use llgraft::edit::{Editor, NewVariable};
use llgraft::syntax::{Body, Instruction, Module, Opcode, Symbol};
use llgraft::{Diagnostic, Keep};
use std::collections::BTreeSet;

/// Each pick chooses a kind of edit and its place. No place is edited twice.
pub fn edited(source: &[u8], picks: &[usize]) -> Result<Vec<u8>, Diagnostic> {
    let module = Module::parse(source)?;
    let bodies =
        module.functions().map(|function| function.body()).collect::<Result<Vec<_>, _>>()?;
    let instructions: Vec<_> = bodies.iter().flat_map(Body::instructions).collect();
    let symbols: Vec<_> =
        module.symbols().filter(|symbol| !symbol.name().starts_with(b"llvm.")).collect();
    let (mut editor, mut done) = (Editor::new(&module), BTreeSet::new());
    for &pick in picks {
        let (kind, place) = (pick % 9, pick / 9);
        let instruction = instructions.get(place % instructions.len().max(1)).filter(|_| kind < 6);
        let symbol = symbols.get(place % symbols.len().max(1));
        match (instruction, symbol) {
            (Some(&instruction), _) if done.insert(instruction.range().start) => {
                edit_instruction(&mut editor, instruction, kind)?
            }
            (None, Some(&symbol)) if done.insert(symbol.range().start) => {
                edit_symbol(&mut editor, symbol, kind)?
            }
            _ => {}
        }
    }
    Ok(editor.finish()?.to_vec())
}

fn edit_instruction(
    editor: &mut Editor<'_, '_>,
    instruction: Instruction<'_>,
    kind: usize,
) -> Result<(), Diagnostic> {
    use Opcode::*;
    let (opcode, body, block) = (instruction.opcode(), instruction.body(), instruction.block());
    let must_be_first = matches!(opcode, Phi | LandingPad | CatchPad | CleanupPad | CatchSwitch);
    // Nothing may stand between some calls and the `ret` after them.
    let is_free = !must_be_first
        && !matches!(opcode, Ret | BitCast)
        && !body.text().windows(11).any(|word| word == b"convergence");
    let is_pure =
        opcode.is_cast() && opcode != BitCast || matches!(opcode, Add | Mul | FAdd | ICmp | Select);
    match (kind, instruction.result()) {
        (0, _) if is_free => editor.insert_before(instruction, "add i32 1, 2"),
        (1, _) if is_free && block.terminator().is_some_and(|last| last.opcode() == Ret) => {
            let label = editor.fresh_local(body, "split");
            editor.insert_before(instruction, format!("br label {label}\n{}:", &label[1..]))
        }
        (2 | 3, Some(result)) if is_pure => {
            editor.replace_uses(result, "undef")?;
            editor.remove(instruction)
        }
        (4, Some(result)) => {
            let name = editor.fresh_local(body, "renamed");
            editor.rename_local(result, &name[1..])
        }
        (5, _) if block.instructions().next() == Some(instruction) => {
            let name = editor.fresh_local(body, "block");
            editor.rename_local(block.local(), &name[1..])
        }
        _ => Ok(()),
    }
}

fn edit_symbol(
    editor: &mut Editor<'_, '_>,
    symbol: Symbol<'_>,
    kind: usize,
) -> Result<(), Diagnostic> {
    match (kind % 3, symbol.as_function()) {
        (0, Some(function)) => {
            let attributes = function.attributes()?;
            editor.remove_attribute(&attributes, "nounwind")?;
            editor.set_attribute(&attributes, "\"edited\"=\"yes\"")
        }
        (1, _) => {
            let name = editor.fresh_name("a new name");
            editor.rename(symbol, name)
        }
        _ => {
            let name = editor.fresh_name("added");
            editor.add_variable(&NewVariable::bytes(&name, b"\0\"").address_space(1))?;
            editor.add_to_used_list(Keep::CompilerUsed, name)
        }
    }
}
