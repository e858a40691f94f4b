//! A kernel may call through a pointer that another kernel set. Cutting it out can lose the callee.

use super::Splitter;
use super::select::Selection;
use crate::analysis::{calls_indirectly, pointer_targets};
use crate::base::diagnostic::Diagnostic;
use crate::base::name::Quoted;
use crate::syntax::{Module, Symbol, SymbolId};
use std::sync::OnceLock;

/// Each answer is worked out once, for all the kernels.
pub(super) struct PointerCalls {
    targets: OnceLock<Vec<SymbolId>>,
    is_caller: Vec<OnceLock<bool>>,
}

impl PointerCalls {
    pub fn new(module: &Module<'_>) -> Self {
        Self { targets: OnceLock::new(), is_caller: vec![OnceLock::new(); module.symbols().len()] }
    }
}

pub(super) fn warning(
    splitter: &Splitter<'_>,
    selection: &Selection,
    kernel: SymbolId,
) -> Option<Diagnostic> {
    let Splitter { module, kernels, pointer_calls, .. } = splitter;
    let targets = pointer_calls.targets.get_or_init(|| pointer_targets(module, kernels));
    let lost = targets.iter().find(|&id| !selection.symbols.contains(id))?;
    let caller = selection.symbols.iter().find(|&&id| {
        *pointer_calls.is_caller[id].get_or_init(|| calls_indirectly(Symbol::new(module, id)))
    })?;
    let name = |id: SymbolId| module.symbols[id].name;
    let message = format!(
        "{} calls through a pointer, which the code that is left behind may set",
        Quoted(module.text(name(kernel)))
    );
    Some(
        Diagnostic::warning("pointer-call-left-behind", message)
            .at(name(*caller), "this makes the call")
            .at(name(*lost), "its address is taken, but it is not in the new module")
            .with_help("keep kernels that share function pointers in one module"),
    )
}
