//! What takes function bodies to learn: references, memory use and byval lowering.

mod byval;
mod global_pointers;
mod graph;
mod memory;
mod nvptx_target;
mod roles;
mod uses;

pub(crate) use byval::lower_arguments;
pub use byval::{Byval, Lowering};
pub use memory::Memory;
pub(crate) use nvptx_target::NvptxTarget;

use crate::diagnostic::{Diagnostic, Result};
use crate::kernel::{Kernel, Marked, Reader};
use crate::options::Options;
use crate::syntax::Module;
use memory::MemoryReader;

pub(crate) fn analyze_kernels(
    module: &Module<'_>,
    marked: &[Marked],
    options: &Options,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<Kernel>> {
    let (mut reader, mut memory) = (Reader::new(module, options)?, MemoryReader::new(module));
    let mut kernels = Vec::with_capacity(marked.len());
    for &marked in marked {
        let mut header = reader.read(marked, warnings)?;
        let statements = lower_arguments(&mut reader, &mut header, options)?;
        header.kernel.memory = Some(Box::new(memory.read(&mut reader, &header, statements)?));
        kernels.push(header.kernel);
    }
    Ok(kernels)
}
