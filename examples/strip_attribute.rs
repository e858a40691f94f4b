//! Takes one attribute from every function and call:
//! `cargo run --example strip_attribute noinline FILE.ll`.

use llgraft::edit::Editor;
use llgraft::syntax::Module;
use std::error::Error;
use std::{env, fs, io};

fn main() -> Result<(), Box<dyn Error>> {
    let [_, key, path] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: strip_attribute KEY FILE.ll".into());
    };
    let source = fs::read(path)?;
    let module = Module::parse(&source)?;
    let mut editor = Editor::new(&module);
    for function in module.functions() {
        editor.remove_attribute(&function.attributes()?, key)?;
        for call in function.body()?.instructions().filter(|each| each.opcode().is_call()) {
            if let Some(attributes) = call.attributes()? {
                editor.remove_attribute(&attributes, key)?;
            }
        }
    }
    Ok(editor.finish()?.write_to(io::stdout().lock())?)
}
