//! The limits on shared and constant memory. Sums leave out padding, so each is a lower bound.

use super::program::{Code, Program};
use super::{CONSTANT_SPACE, SHARED_SPACE, is_llvms_own};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::graph::Closures;
use crate::base::name::Quoted;
use crate::ir::Layouts;
use crate::lint::Route;
use crate::lint::gpus::{Candidates, nvidia};
use crate::lint::wording::{Bytes, list_parts};
use crate::rules;
use crate::syntax::{Linkage, Symbol, SymbolId};

/// ptxas gives these itself.
const BUILT_IN: [&str; 6] =
    ["vprintf", "malloc", "free", "__assertfail", "__nvvm_reflect", "__nvvm_reflect_ocl"];

pub(super) fn check(
    program: &mut Program<'_, '_>,
    layouts: &mut Layouts<'_>,
    found: &mut Vec<Diagnostic>,
) -> Result<()> {
    let count = program.survey.references.len();
    let (mut shared, mut constant) = (vec![0; count + 1], Vec::new());
    for variable in program.backend.module.variables() {
        let space = variable.address_space()?;
        if !matches!(space, SHARED_SPACE | CONSTANT_SPACE) || is_llvms_own(*variable) {
            continue;
        }
        let size = layouts.of_type(variable.ty()?)?.size.unwrap_or(0);
        if space == CONSTANT_SPACE {
            let is_here =
                variable.is_definition() && variable.linkage() != Linkage::AvailableExternally;
            constant.extend(is_here.then_some((*variable, size)));
        } else if !variable.is_constant() || program.backend.is_nvptx() {
            shared[variable.index()] = size;
        }
    }
    check_shared(program, &shared, found)?;
    if program.backend.is_nvptx() {
        found.extend(check_constant(program, constant));
    }
    Ok(())
}

fn total(variables: &[(Symbol<'_>, u64)]) -> u128 {
    variables.iter().map(|&(_, size)| u128::from(size)).sum()
}

/// Points at the largest of `variables`, and ends the help with a list of them.
pub(in crate::lint) fn with_variables(
    finding: Diagnostic,
    variables: Vec<(Symbol<'_>, u64)>,
    help: &str,
) -> Diagnostic {
    let parts =
        variables.into_iter().map(|(it, size)| (it.name_span(), it.reference().to_vec(), size));
    list_parts(finding, parts.collect(), help)
}

fn check_constant<'m>(
    program: &mut Program<'_, 'm>,
    mut variables: Vec<(Symbol<'m>, u64)>,
) -> Option<Diagnostic> {
    let is_over = |variables: &[_]| total(variables) > nvidia::CONSTANT_LIMIT.into();
    is_over(&variables).then_some(())?;
    variables.retain(|(variable, _)| program.is_kept(variable.index()));
    is_over(&variables).then_some(())?;
    let message = format!(
        "the module has {} of constant memory, and ptxas allows {}",
        Bytes(total(&variables)),
        Bytes(nvidia::CONSTANT_LIMIT.into()),
    );
    let help = match program.route {
        Route::Llc => "all of address space 4 counts, used or not; move tables to global memory",
        Route::LibNvvm => "move tables to global memory",
    };
    Some(with_variables(Diagnostic::warning(rules::CONSTANT_LIMIT, message), variables, help))
}

/// `sizes` has one more entry than there are symbols: that of the pool, which stands for all the
/// functions that a call through a pointer may lead to.
fn check_shared(
    program: &mut Program<'_, '_>,
    sizes: &[u64],
    found: &mut Vec<Diagnostic>,
) -> Result<()> {
    let backend = program.backend;
    let limit = |kernel: Symbol<'_>| match backend.gpu(kernel) {
        Candidates::Nvidia(nvidia) => u128::from(nvidia.shared_limit()),
        Candidates::Amd(amd) => amd.lds_limit().map_or(u128::MAX, u128::from),
    };
    let in_module: u128 = sizes.iter().map(|&size| u128::from(size)).sum();
    let mut kernels: Vec<_> =
        backend.entries().filter(|&kernel| in_module > limit(kernel)).collect();
    if kernels.is_empty() {
        return Ok(());
    }

    // What the text names, and all of the pool, is the most that a kernel can be charged.
    let taken = Vec::from_iter(
        program
            .backend
            .module
            .address_taken()
            .iter()
            .copied()
            .filter(|&id| program.is_device_function(id)),
    );
    let (pool, edges) = (sizes.len() - 1, &mut program.survey.references);
    edges.push(taken);
    let named = Closures::new(edges, kernels.iter().map(Symbol::index).chain([pool]));
    edges.pop();
    let most = named.sums(|id| Result::<_>::Ok([sizes[id]]))?;
    let [pooled] = most.of(pool);
    kernels.retain(|&kernel| most.of(kernel.index())[0] + pooled > limit(kernel));
    kernels.retain(|kernel| program.is_compiled(kernel.index()));
    if kernels.is_empty() {
        return Ok(());
    }

    let charged = charged(program, &kernels);
    let least = charged.sums(|id| Result::<_>::Ok([sizes[id]]))?;
    let needs_linking = backend.is_nvptx() && needs_linking(program);
    for kernel in kernels.into_iter().filter(|&kernel| least.of(kernel.index())[0] > limit(kernel))
    {
        let reached = Vec::from_iter(charged.nodes_from(kernel.index()));
        let variables = reached.iter().filter(|&&id| sizes[id] > 0);
        let variables = Vec::from_iter(variables.map(|&id| (program.symbol(id), sizes[id])));
        let (allows, cure) = match backend.gpu(kernel) {
            Candidates::Nvidia(_) => {
                ("ptxas allows".into(), "a kernel can have more as dynamic shared memory")
            }
            Candidates::Amd(amd) => {
                (format!("for {amd}, llc allows"), "use less, or a GPU that has more")
            }
        };
        let message = format!(
            "the kernel {} uses {} of shared memory; {allows} {}",
            Quoted(&kernel.name()),
            Bytes(total(&variables)),
            Bytes(limit(kernel)),
        );
        let mut help = String::from(cure);
        if pooled > 0 && reached.contains(&pool) {
            help += "; the backend charges it for every function whose address is taken";
        }
        if needs_linking {
            help += "; the module calls functions that it does not define, so this shows only after linking";
        }
        let finding =
            Diagnostic::warning(rules::SHARED_LIMIT, message).at(kernel.name_span(), "the kernel");
        found.push(with_variables(finding, variables, &help).certain_if(!needs_linking));
    }
    Ok(())
}

/// What the backend is sure to charge each of `kernels` for.
fn charged(program: &mut Program<'_, '_>, kernels: &[Symbol<'_>]) -> Closures {
    let pool = program.survey.references.len();
    let (mut edges, mut is_read) = (vec![Vec::new(); pool + 1], vec![false; pool + 1]);
    let mut pending: Vec<_> = kernels.iter().map(Symbol::index).collect();
    while let Some(id) = pending.pop() {
        if !std::mem::replace(&mut is_read[id], true) {
            edges[id] =
                if id == pool { program.pointer_targets() } else { leads_to(program, id, pool) };
            pending.extend(&edges[id]);
        }
    }
    Closures::new(&edges, kernels.iter().map(Symbol::index))
}

fn leads_to(program: &mut Program<'_, '_>, id: SymbolId, pool: usize) -> Vec<usize> {
    let (is_nvptx, symbol) = (program.backend.is_nvptx(), program.symbol(id));
    if symbol.as_alias().is_some() {
        let target = symbol.behind_aliases().index();
        return Vec::from_iter(program.is_device_function(target).then_some(target));
    }
    if program.may_be_dropped(id) || !is_nvptx && symbol.as_function().is_none() {
        return Vec::new();
    }
    // AMDGPU lays out shared memory before it deletes dead code.
    let uses = program.uses(id, if is_nvptx { Code::Surviving } else { Code::All });
    let (callees, addresses) = (uses.callees.clone(), uses.addresses.clone());
    let (calls_indirectly, has_assembly) = (uses.calls_indirectly, uses.has_assembly);
    let draws_on_pool = calls_indirectly
        || match is_nvptx {
            true => addresses.iter().any(|&id| program.is_device_function(id)),
            false => has_assembly || callees.iter().any(|&id| may_call_back(program.symbol(id))),
        };
    let variables = addresses.into_iter().filter(|&id| program.symbol(id).as_variable().is_some());
    // A kernel that is called is not charged to its caller.
    let callees = callees.into_iter().filter(|&id| !program.backend.is_entry(program.symbol(id)));
    callees.chain(variables).chain(draws_on_pool.then_some(pool)).collect()
}

fn may_call_back(callee: Symbol<'_>) -> bool {
    let declaration = callee.as_function().filter(|function| !function.is_definition());
    declaration
        .is_some_and(|it| it.attributes().is_ok_and(|attributes| !attributes.has("nocallback")))
}

/// ptxas leaves the sum to the linker in a module that cannot do without one.
fn needs_linking(program: &Program<'_, '_>) -> bool {
    program.survey.references.iter().flatten().map(|&id| program.symbol(id)).any(|named| {
        named.as_function().is_some()
            && (!named.is_definition() || named.linkage() == Linkage::AvailableExternally)
            && !BUILT_IN.iter().any(|name| named.name() == *name)
    })
}
