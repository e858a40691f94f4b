//! Changes of structure that keep any valid module valid, picked by numbers.

use llgraft::Diagnostic;
use llgraft::edit::{Editor, NewParameter};
use llgraft::syntax::{
    Body, Function, Instruction, Linkage, Module, Opcode, OperandRole, Sigil, Symbol,
};
use llgraft::verify::{Reader, Verifier};
use std::collections::BTreeSet;

type Outcome = Result<(), Diagnostic>;

/// Each pick chooses an operation and its place. No place has one operation twice.
pub fn restructured(source: &[u8], picks: &[usize]) -> Result<Vec<u8>, Diagnostic> {
    let module = Module::parse(source)?;
    let definitions = module.functions().filter(|function| function.is_definition());
    let bodies = definitions.map(|function| function.body()).collect::<Result<Vec<_>, _>>()?;
    let instructions: Vec<_> = bodies.iter().flat_map(Body::instructions).collect();
    let terminators = Vec::from_iter(instructions.iter().filter(|it| it.opcode().is_terminator()));
    let library = with_other_names(&module)?;
    let library = Module::parse(&library)?;
    let (mut editor, mut done) = (Editor::new(&module), BTreeSet::new());
    // A clone's calls are written for the old parameters, so one round has either.
    let clones = picks.first().is_some_and(|first| first % 3 > 0);
    for &pick in picks.iter().filter(|_| !bodies.is_empty()) {
        let (kind, place) = (pick % 9, pick / 9);
        let (instruction, body) =
            (instructions[place % instructions.len()], &bodies[place % bodies.len()]);
        let last = *terminators[place % terminators.len()];
        match kind {
            0 | 1 => split(&mut editor, instruction, kind == 1)?,
            2 | 3 if done.insert((2, instruction.range().start)) => {
                erase(&mut editor, instruction)?
            }
            4 if done.insert((4, last.range().start)) => detour(&mut editor, last, place)?,
            5 if clones => clone(&mut editor, body, place)?,
            5 if done.insert((5, body.range().start)) => {
                change_parameters(&mut editor, body, place)?
            }
            6 if done.insert((6, body.range().start)) => {
                let name = editor.fresh_name("renamed");
                editor.rename(body.function(), name)?
            }
            7 if done.insert((7, instruction.block().range().start)) => {
                let name = editor.fresh_local(instruction.body(), "block");
                editor.rename_local(instruction.block().local(), &name[1..])?
            }
            8 if can_be_copied(&module)? => {
                let symbols = Vec::from_iter(library.symbols().filter(|it| !is_llvms(*it)));
                editor.import(symbols[place % symbols.len()])?;
            }
            _ => {}
        }
    }
    Ok(editor.finish()?.to_vec())
}

fn is_llvms(symbol: Symbol<'_>) -> bool {
    symbol.name().starts_with(b"llvm.")
}

/// A module to import from. Its local names, types and ids all clash with those of `module`.
fn with_other_names(module: &Module<'_>) -> Result<Vec<u8>, Diagnostic> {
    let mut editor = Editor::new(module);
    for symbol in module.symbols().filter(|it| it.is_definition() && !is_llvms(*it)) {
        if !matches!(symbol.linkage(), Linkage::Private | Linkage::Internal) {
            let name = editor.fresh_name("imported");
            editor.rename(symbol, name)?;
        }
    }
    Ok(editor.finish()?.to_vec())
}

/// Typed pointers are verified as LLVM 15 reads them, so a copy of later syntax is a new error.
fn can_be_copied(module: &Module<'_>) -> Result<bool, Diagnostic> {
    let verifier = Verifier::new().with_readers(true);
    let reads = |it: &Reader| it.version() <= 15 && it.refusal().is_none();
    Ok(module.has_opaque_pointers() || verifier.verify_module(module)?.readers().iter().any(reads))
}

fn has_word(text: &[u8], word: &str) -> bool {
    text.windows(word.len()).any(|window| window == word.as_bytes())
}

fn split(editor: &mut Editor<'_, '_>, first: Instruction<'_>, traps: bool) -> Outcome {
    use Opcode::*;
    let is_bound = ["musttail", "convergence"].iter().any(|it| has_word(&first.body().text(), it));
    if is_bound || matches!(first.opcode(), Phi | LandingPad | CatchPad | CleanupPad | CatchSwitch)
    {
        return Ok(());
    }
    if !traps {
        return editor.split_block(first).map(drop);
    }
    let trap = editor.fresh_local(first.body(), "trap");
    let ending = |rest: &str| {
        format!(
            "br i1 false, label {trap}, label {rest}\n{}:\ncall void @llvm.trap()\nunreachable",
            &trap[1..]
        )
    };
    editor.split_block_with(first, ending).map(drop)
}

/// An operation gives way to its first operand, which may be erased too.
fn erase(editor: &mut Editor<'_, '_>, instruction: Instruction<'_>) -> Outcome {
    use Opcode::*;
    match (instruction.opcode(), instruction.result(), instruction.operand(0)?) {
        (Store, ..) => editor.erase(instruction),
        (Add | Sub | Mul | And | Or | Xor | Shl | FAdd | FMul, Some(result), Some(first))
            if instruction.block().is_reachable()? =>
        {
            editor.replace_uses(result, first.value())?;
            editor.erase(instruction)
        }
        _ => Ok(()),
    }
}

/// Leads one edge through a new block.
fn detour(editor: &mut Editor<'_, '_>, last: Instruction<'_>, pick: usize) -> Outcome {
    let edges = Vec::from_iter(last.operands()?.filter(|it| it.role() == OperandRole::Successor));
    if edges.is_empty() || !matches!(last.opcode(), Opcode::Br | Opcode::Switch) {
        return Ok(());
    }
    let edge = edges[pick % edges.len()];
    let (target, label) = (edge.local().unwrap(), editor.fresh_local(last.body(), "detour"));
    editor.redirect_edge(edge, &label)?;
    editor.insert_after(last, format!("{}:\nbr label {target}", &label[1..]))?;
    for phi in target.as_block().unwrap().instructions().filter(|it| it.opcode() == Opcode::Phi) {
        let mut inputs = phi.incoming()?.into_iter();
        let (value, _) =
            inputs.find(|(_, from)| from.local() == Some(last.block().local())).unwrap();
        editor.add_incoming(phi, value.value(), &label)?;
    }
    Ok(())
}

/// The index of one of its integer parameters.
fn integer_parameter(function: Function<'_>, pick: usize) -> Result<Option<usize>, Diagnostic> {
    let mut all = function.parameters()?;
    all.retain(|it| ["i8", "i16", "i32", "i64"].contains(&&*it.ty().to_string()));
    Ok(all.get(pick % all.len().max(1)).map(|it| it.index()))
}

fn clone(editor: &mut Editor<'_, '_>, body: &Body<'_>, pick: usize) -> Outcome {
    let module = editor.module();
    if has_word(module.source(), "blockaddress") || !can_be_copied(module)? {
        return Ok(());
    }
    let (name, index) = (editor.fresh_name("twin"), integer_parameter(body.function(), pick)?);
    editor.specialize(body.function(), name, index.map(|index| (index, 1))).map(drop)
}

fn change_parameters(editor: &mut Editor<'_, '_>, body: &Body<'_>, pick: usize) -> Outcome {
    let (module, function) = (editor.module(), body.function());
    let mut names = module.mentions(Sigil::Symbol).filter(|it| it.symbol() == Some(*function));
    let is_fixed = names.any(|name| !name.is_callee() && name.enclosing_symbol().is_some())
        || ["musttail", "genx.kernels", "opencl.kernels"]
            .iter()
            .any(|it| has_word(module.source(), it));
    if is_fixed {
        return Ok(());
    }
    if let Some(index) = integer_parameter(function, pick)? {
        let local = body.parameters().nth(index).unwrap();
        editor.replace_uses(local, 1)?;
        editor.remove_parameter(local.as_parameter().unwrap())?;
    }
    let lists = ["access_qual", "type", "base_type", "type_qual", "name"];
    let new = NewParameter::new("more", "i32").entry("kernel_arg_addr_space", "i32 0");
    let new = lists.iter().fold(new, |new, list| new.entry(&format!("kernel_arg_{list}"), "!\"\""));
    editor.add_parameter(function, &new, |_| 7).map(drop)
}
