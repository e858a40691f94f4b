//! What is wrong with a kernel's marks or its return type, on any target.

use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::name::Quoted;
use crate::kernel::{Header, Mark, nvvm_pairs};
use crate::options::rules;
use crate::syntax::Module;
use crate::target::Family;

pub(super) fn check(
    module: &Module<'_>,
    header: &Header<'_>,
    found: &mut Vec<Diagnostic>,
) -> Result<()> {
    let function = &module.symbols[header.kernel.id];
    let (name, marks) = (Quoted(header.kernel.name.as_bytes()), header.marked.marks);

    let result = module.return_type(function)?;
    // A function that the user calls a kernel on a CPU may return what it likes.
    let is_cpu_function =
        header.kernel.marks == [Mark::Forced] && header.kernel.target.family == Family::Other;
    if module.text(module.resolve_type(result)?.span) != b"void" && !is_cpu_function {
        found.push(
            Diagnostic::warning(
                rules::RETURNS_VALUE,
                format!("the kernel {name} returns a value, which no launch can receive"),
            )
            .at(result.span, "should be `void`")
            .with_help("store the result through a pointer parameter"),
        );
    }

    let is_amd = header.kernel.target.family == Family::Amdgpu || marks.has(Mark::AmdgpuKernel);
    let mut pairs =
        header.nvvm_nodes.iter().flat_map(|node| nvvm_pairs(module, &node.operands[1..]));
    if is_amd
        && marks.has(Mark::NvvmAnnotations)
        && let Some((.., pair)) = pairs.find(|(key, ..)| **key == *b"kernel")
    {
        found.push(
            Diagnostic::warning(rules::NVVM_ON_AMDGPU, format!("LLVM 21 and later turn the AMD kernel {name} into a `ptx_kernel`"))
                .at(pair, "this annotation replaces the calling convention")
                .at(function.name, "the kernel")
                .with_help("remove its node from `!nvvm.annotations`, and give it the `amdgpu_kernel` convention"),
        );
    }
    Ok(())
}
