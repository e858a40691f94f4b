//! Gives a kernel a twin, `<kernel>_special`, in which one parameter is a constant:
//! `cargo run --example specialize FILE.ll saxpy 1 2.5`.

use llgraft::edit::{Constant, Editor};
use llgraft::syntax::Module;
use std::error::Error;
use std::{env, fs, io};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let [file, name, index, number] = &arguments[..] else {
        return Err("usage: specialize FILE.ll KERNEL PARAMETER_INDEX NUMBER".into());
    };
    let source = fs::read(file)?;
    let module = Module::parse(&source)?;
    let kernel = module.function(name).ok_or("the module has no such function")?;
    let index: usize = index.parse()?;
    let ty = kernel.parameters()?.get(index).ok_or("it has no such parameter")?.ty();
    let value = match &*ty.to_string() {
        "float" => Constant::from(number.parse::<f32>()?),
        "double" => Constant::from(number.parse::<f64>()?),
        _ => Constant::from(number.parse::<i128>()?),
    };

    let mut editor = Editor::new(&module);
    let twin = editor.fresh_name(&format!("{name}_special"));
    editor.specialize(kernel, twin, [(index, value)])?;
    Ok(editor.finish()?.write_to(io::stdout().lock())?)
}
