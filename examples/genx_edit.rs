//! Assigns offsets and binding table indexes to a GenX kernel's two arguments, and prints the module.
//!
//!     cargo run --example genx_edit -- corpus/cases/genx-linearized.ll fill

use llgraft::{GenxEdit, edit_genx};
use std::error::Error;
use std::{env, fs, io};

fn main() -> Result<(), Box<dyn Error>> {
    let [_, path, kernel] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: genx_edit FILE KERNEL".into());
    };
    let source = fs::read(path)?;
    let placed = edit_genx(&source, kernel.as_str(), GenxEdit::Offsets(&[64, 68]))?.to_vec();
    let bound = edit_genx(&placed, kernel.as_str(), GenxEdit::BindingTableIndexes(&[0, -1]))?;
    Ok(bound.write_to(io::stdout())?)
}
