//! Makes each kernel count its own stores in a global, `<kernel>_stores`, which the host can read:
//! `cargo run --example count_stores FILE.ll`.

use llgraft::edit::{Editor, NewVariable};
use llgraft::syntax::{Module, Opcode};
use llgraft::{Keep, Options};
use std::error::Error;
use std::{env, fs, io};

const GLOBAL_MEMORY: u32 = 1;

fn main() -> Result<(), Box<dyn Error>> {
    let source = fs::read(env::args_os().nth(1).ok_or("usage: count_stores FILE.ll")?)?;
    let module = Module::parse(&source)?;
    let mut editor = Editor::new(&module);
    for kernel in llgraft::kernel_functions(&module, &Options::new())? {
        let name = editor.fresh_name(&format!("{}_stores", kernel.name()));
        let variable = NewVariable::new(&name, "i64").value(0).align(8);
        let counter = editor.add_variable(&variable.address_space(GLOBAL_MEMORY))?;
        editor.add_to_used_list(Keep::CompilerUsed, &name)?;

        let pointer = editor.pointer_type("i64", GLOBAL_MEMORY);
        let body = kernel.body()?;
        for store in body.instructions().filter(|each| each.opcode() == Opcode::Store) {
            let old = editor.fresh_local(&body, "stores");
            let count = format!("{old} = atomicrmw add {pointer} {counter}, i64 1 monotonic");
            editor.insert_after(store, count)?;
        }
    }
    Ok(editor.finish()?.write_to(io::stdout().lock())?)
}
