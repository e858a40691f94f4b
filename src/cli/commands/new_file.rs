//! `cl-tables` and `new`, which each write one new file.

use super::Expectation;
use super::modules::{Derived, derive_one};
use crate::args::{ClTables, New};
use crate::console::Console;
use crate::{Result, output, walk};
use llgraft::{Name, Skeleton};

pub fn cl_tables(arguments: &ClTables, console: &mut Console) -> Result<()> {
    let flags = arguments.discovery.settings();
    let input = walk::one(&arguments.input, &flags)?;
    let tables = derive_one(&input, arguments.input.module.as_deref(), console, |source| {
        let tables = llgraft::embed::cl_tables(source, &input.config.options)?;
        Ok(Derived {
            text: tables.text().into(),
            kernels: tables.kernels().to_vec(),
            warnings: tables.warnings().to_vec(),
        })
    })?;
    Expectation::new(&flags, false).check_against(tables.kernels.into_iter())?;
    output::emit_derived(&input, arguments.output.as_deref(), &tables.text, console)
}

pub fn new(arguments: &New, console: &mut Console) -> Result<()> {
    let name = |text: &std::ffi::OsString| Name::from_escaped(text.as_encoded_bytes());
    let skeleton = Skeleton::new(name(&arguments.name)).typed_pointers(arguments.typed_pointers);
    let skeleton = arguments.arrays.iter().map(name).fold(skeleton, Skeleton::array);
    let text = arguments.target.iter().fold(skeleton, Skeleton::target).build()?;
    output::emit(arguments.output.as_deref(), &text.as_bytes(), console)
}
