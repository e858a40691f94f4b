//! Barriers that the optimiser may delete with the call around them.

use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::graph::reach;
use crate::base::name::Quoted;
use crate::ir::CallGraph;
use crate::kernel::analysis::effects::{is_barrier, promises_no_write};
use crate::rules;
use crate::syntax::Module;
use crate::{Map, Set};

pub(super) fn check(module: &Module<'_>, found: &mut Vec<Diagnostic>) -> Result<()> {
    let declared = module.functions().filter(|function| !function.is_definition());
    let barriers = declared.filter(|it| str::from_utf8(&it.name()).is_ok_and(is_barrier));
    let barriers = Set::from_iter(barriers.map(|it| it.index()));
    if barriers.is_empty() {
        return Ok(());
    }
    let mut harmless = Vec::new();
    for read in module.read_attributes_once(promises_no_write) {
        let (function, promises) = read?;
        harmless.extend(promises.then_some(function));
    }
    let mut graph = CallGraph::new(module);
    graph.read_from(module, harmless.iter().map(|it| it.index()));
    let mut callers = Map::<_, Vec<_>>::default();
    for (caller, callees) in graph.callees.iter().enumerate() {
        callees.iter().for_each(|&callee| callers.entry(callee).or_default().push(caller));
    }
    let waiting = reach(barriers, |id| callers.get(&id).into_iter().flatten().copied());
    for function in harmless.iter().filter(|it| waiting.contains(&it.index())) {
        let message = format!(
            "{} waits at a barrier, but its attributes let LLVM delete or move a call of it",
            Quoted(&function.name())
        );
        found.push(
            Diagnostic::warning(rules::DELETABLE_BARRIER, message)
                .at(function.name_span(), "this promises to write no memory")
                .with_help("remove its `readnone`, `readonly` or `memory(...)`"),
        );
    }
    Ok(())
}
