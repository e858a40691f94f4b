//! Kernels that use more memory than the user allows them. The figures are those of `list`.

use super::backend::with_variables;
use super::parameters::with_arguments;
use super::wording::{Bytes, list_parts};
use super::{Budget, Policy};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::name::Quoted;
use crate::ir::Layouts;
use crate::kernel::analysis::kernels_with_memory;
use crate::kernel::{Kernel, Marked, layouts_for};
use crate::rules;
use crate::syntax::{Module, Opcode, Symbol};
use crate::target::Triple;

const HELP: &str = "use less, or raise the budget";

pub(super) fn check(
    module: &Module<'_>,
    marked: &[Marked],
    policy: &Policy,
    found: &mut Vec<Diagnostic>,
) -> Result<()> {
    if policy.budgets.is_empty() {
        return Ok(());
    }
    let options = &policy.route.options(&policy.options);
    // The warnings of this reading have been given already.
    for kernel in kernels_with_memory(module, marked, options, &mut Vec::new())? {
        let Some(memory) = kernel.memory() else { continue };
        for &(budget, limit) in &policy.budgets {
            let sizes = kernel.args.iter().filter_map(|arg| arg.size);
            let (what, bytes) = match budget {
                Budget::Shared => ("shared memory", memory.shared.unwrap_or(0)),
                Budget::Private => ("private memory", memory.private),
                Budget::Parameters => {
                    ("parameters", kernel.block_size.unwrap_or(sizes.fold(0, u64::saturating_add)))
                }
            };
            if bytes <= limit {
                continue;
            }
            let message = format!(
                "the kernel {} has {} of {what}, and its budget is {}",
                Quoted(kernel.name.as_bytes()),
                Bytes(bytes.into()),
                Bytes(limit.into()),
            );
            let finding = Diagnostic::warning(rules::BUDGET, message)
                .at(Symbol::new(module, kernel.id).name_span(), "the kernel");
            found.push(match budget {
                Budget::Shared => with_shared(module, &kernel, finding, bytes)?,
                Budget::Private => with_allocas(module, &kernel, finding)?,
                Budget::Parameters => with_arguments(finding, &kernel, HELP),
            });
        }
    }
    Ok(())
}

fn layouts<'m>(module: &'m Module<'m>, kernel: &Kernel) -> Result<Layouts<'m>> {
    let triple = kernel.target.triple.as_ref().map(|name| Triple::new(name.as_bytes()));
    layouts_for(module, triple, kernel.marks[0])
}

fn with_shared(
    module: &Module<'_>,
    kernel: &Kernel,
    finding: Diagnostic,
    bytes: u64,
) -> Result<Diagnostic> {
    let (mut layouts, mut variables) = (layouts(module, kernel)?, Vec::new());
    let reached = kernel.memory().into_iter().flat_map(|memory| memory.globals());
    for variable in reached.filter_map(|name| module.variable(name.as_bytes())) {
        if variable.address_space()? == 3 && variable.is_definition() {
            variables.extend(layouts.of_type(variable.ty()?)?.size.map(|size| (*variable, size)));
        }
    }
    let is_all = variables.iter().map(|&(_, size)| size).fold(0, u64::saturating_add) >= bytes;
    let more = if is_all {
        ""
    } else {
        "; a call through a pointer is charged for more variables than it names"
    };
    Ok(with_variables(finding, variables, &format!("{HELP}{more}")))
}

fn with_allocas(module: &Module<'_>, kernel: &Kernel, finding: Diagnostic) -> Result<Diagnostic> {
    let (mut layouts, mut parts) = (layouts(module, kernel)?, Vec::new());
    for function in module.function_at(kernel.id).with_all_callees() {
        let Ok(body) = function.body() else { continue };
        for alloca in body.instructions().filter(|it| it.opcode() == Opcode::Alloca) {
            let size = alloca
                .type_and_count()
                .ok()
                .flatten()
                .and_then(|(ty, count)| layouts.size_at(ty)?.checked_mul(count));
            let name = format!(
                "{} in {}",
                alloca.result().map(|it| it.to_string()).unwrap_or_default(),
                function.reference()
            );
            parts.extend(size.map(|size| (alloca.span(), name.into_bytes(), size)));
        }
    }
    Ok(list_parts(finding, parts, HELP))
}
