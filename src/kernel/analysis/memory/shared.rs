//! Shared memory: the variables that each backend charges to a kernel.
//!
//! | The kernel, or a function that it calls | NVPTX | AMDGPU | Others |
//! |---|---|---|---|
//! | calls through a pointer | the pool | the pool | the pool |
//! | takes a function's address, or names a table of them | the pool | nothing | that function's |
//! | has inline assembly, or calls a function that is only declared | nothing | the pool | nothing |

use super::Setting;
use crate::base::diagnostic::Result;
use crate::base::graph::{Closures, Sums};
use crate::ir::{CallGraph, Layouts};
use crate::kernel::{AddressQualifier, Argument, Kernel, Marked, Passing};
use crate::syntax::{Module, NESTING_LIMIT, Symbol, SymbolId, Type, TypeForm, Variable};
use crate::target::Family;

/// The same on NVPTX, AMDGPU and SPIR.
const SHARED_SPACE: u32 = 3;

/// The symbols whose shared memory counts for each of `roots`.
///
/// A backend cannot tell where a pointer leads, so it pools all the functions whose address is
/// taken. That pool is one more node, after the symbols.
pub(super) fn charged(
    module: &Module<'_>,
    graph: &mut CallGraph,
    family: Family,
    kernels: &[Marked],
    roots: impl Iterator<Item = SymbolId>,
) -> Closures {
    let mut pooled = Vec::new();
    if graph.symbols_read().any(|id| draws_on_pool(module, graph, family, id)) {
        pooled = pointer_targets(module, kernels);
        graph.read_from(module, pooled.iter().copied());
    }
    let pool = module.symbols().len();
    let mut edges = vec![Vec::new(); pool];
    for id in graph.symbols_read() {
        edges[id].clone_from(&graph.references[id]);
        // There, naming a function costs nothing until it is called.
        if family == Family::Amdgpu {
            edges[id].retain(|&next| Symbol::new(module, next).as_variable().is_some());
            edges[id].extend(&graph.callees[id]);
        }
        if !pooled.is_empty() && draws_on_pool(module, graph, family, id) {
            edges[id].push(pool);
        }
    }
    edges.push(pooled);
    Closures::new(&edges, roots)
}

fn draws_on_pool(module: &Module<'_>, graph: &CallGraph, family: Family, id: SymbolId) -> bool {
    let facts = graph.facts(id);
    let is_only_declared = |&callee: &SymbolId| {
        let callee = Symbol::new(module, callee);
        !callee.is_definition() && !callee.name().starts_with(b"llvm.")
    };
    facts.calls_indirectly
        || match family {
            Family::Nvptx => facts.takes_function_address,
            Family::Amdgpu => facts.has_assembly || graph.callees[id].iter().any(is_only_declared),
            _ => false,
        }
}

/// Bytes, the number of variables with no size, and the number whose size the launch gives.
pub(super) struct Sizes<'g>(Sums<'g, 3>);

impl<'g> Sizes<'g> {
    pub fn new(
        module: &Module<'_>,
        charged: &'g Closures,
        layouts: &mut Layouts<'_>,
        setting: Setting,
    ) -> Result<Self> {
        let share = |id| {
            let is_pool = id == module.symbols().len();
            let variable = (!is_pool).then(|| Symbol::new(module, id).as_variable()).flatten();
            let Some(variable) = variable else { return Ok([0; 3]) };
            let is_shared = variable.address_space()? == SHARED_SPACE
                || setting.is_cpu_opencl && is_opencl_local(module, variable)?;
            if !is_shared || is_named_barrier(variable.ty()?) {
                return Ok([0; 3]);
            }
            let size = layouts.of_type(variable.ty()?)?.size;
            // PTX's `.extern .shared` is dynamic whatever its size.
            let is_dynamic =
                !variable.is_definition() && (size == Some(0) || setting.family == Family::Nvptx);
            Ok(if is_dynamic { [0, 0, 1] } else { [size.unwrap_or(0), size.is_none().into(), 0] })
        };
        charged.sums(share).map(Self)
    }

    /// The static bytes, and whether the launch gives more.
    pub fn of(&self, kernel: &Kernel) -> (Option<u64>, bool) {
        let [bytes, without_size, dynamic] = self.0.of(kernel.id);
        let is_local_pointer = |arg: &Argument| {
            arg.passing == Passing::Direct && arg.value_type.address_space == Some(SHARED_SPACE)
        };
        let mut declared = kernel.opencl.iter().flat_map(|opencl| &opencl.args);
        let is_dynamic = dynamic > 0
            || kernel.args.iter().any(is_local_pointer)
            || declared.any(|arg| arg.address_qualifier == Some(AddressQualifier::Local));
        (bytes.try_into().ok().filter(|_| without_size == 0), is_dynamic)
    }
}

/// AMDGPU's named barriers are declared in shared memory but take none. LLVM goes by the first scalar.
fn is_named_barrier(mut ty: Type<'_>) -> bool {
    for _ in 0..NESTING_LIMIT {
        ty = match ty.form() {
            Ok(TypeForm::Array { element, .. }) => element,
            Ok(TypeForm::Struct { fields, .. }) if !fields.is_empty() => fields[0],
            Ok(TypeForm::Target { name, .. }) => return name == "amdgcn.named.barrier",
            _ => break,
        };
    }
    false
}

/// On a CPU target a `local` variable has no address space. It is an internal variable with no
/// value, named after its kernel.
fn is_opencl_local(module: &Module<'_>, variable: Variable<'_>) -> Result<bool> {
    let name = variable.name();
    let owner =
        name.iter().position(|&byte| byte == b'.').and_then(|dot| module.function(&name[..dot]));
    Ok(variable.linkage().is_local()
        && (name.starts_with(b"_ZZ") || owner.is_some())
        && variable
            .initializer()?
            .is_some_and(|value| value.text() == "undef" || value.text() == "poison"))
}

/// The definitions that a call through a pointer may lead to: those whose address is taken.
fn pointer_targets(module: &Module<'_>, kernels: &[Marked]) -> Vec<SymbolId> {
    let may_be_called = |&id: &SymbolId| {
        Symbol::new(module, id).as_function().is_some_and(|function| function.is_definition())
            && kernels.binary_search_by_key(&id, |kernel| kernel.id).is_err()
    };
    module.address_taken().iter().copied().filter(may_be_called).collect()
}
