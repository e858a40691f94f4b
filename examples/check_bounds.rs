//! Makes each store trap if its address lies in the range from `@forbidden_start` up to `@forbidden_end`,
//! which the host sets to a buffer's guard zone: `cargo run --example check_bounds FILE.ll`.

use llgraft::edit::{Editor, NewVariable};
use llgraft::syntax::{Module, Opcode};
use std::error::Error;
use std::{env, fs, io};

fn main() -> Result<(), Box<dyn Error>> {
    let source = fs::read(env::args_os().nth(1).ok_or("usage: check_bounds FILE.ll")?)?;
    let module = Module::parse(&source)?;
    let mut editor = Editor::new(&module);
    editor.add_variable(&NewVariable::new("forbidden_start", "i64").value(0).address_space(1))?;
    editor.add_variable(&NewVariable::new("forbidden_end", "i64").value(0).address_space(1))?;
    let start = editor.typed_reference("forbidden_start")?;
    let end = editor.typed_reference("forbidden_end")?;
    for function in module.functions() {
        let body = function.body()?;
        for store in body.instructions().filter(|each| each.opcode() == Opcode::Store) {
            let Some(pointer) = store.address()? else { continue };
            let stems = ["at", "start", "end", "above", "below", "bad", "trap"];
            let [at, from, to, above, below, bad, trap] =
                stems.map(|it| editor.fresh_local(&body, it));
            let label = &trap[1..];
            editor.split_block_with(store, |rest| {
                format!(
                    "{at} = ptrtoint {pointer} to i64\n\
                     {from} = load i64, {start}\n{to} = load i64, {end}\n\
                     {above} = icmp uge i64 {at}, {from}\n{below} = icmp ult i64 {at}, {to}\n\
                     {bad} = and i1 {above}, {below}\nbr i1 {bad}, label {trap}, label {rest}\n\n\
                     {label}:\ncall void @llvm.trap()\nunreachable"
                )
            })?;
        }
    }
    Ok(editor.finish()?.write_to(io::stdout().lock())?)
}
