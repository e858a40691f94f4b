//! OpenMP's offload entries, which alone mark its kernels on a CPU target.

use crate::Set;
use crate::syntax::{Module, Symbol, SymbolId, Variable};
use std::cell::OnceCell;

/// CUDA's entries stand in the same sections, but name host stubs.
const PREFIX: &[u8] = b"__omp_offloading_";

/// Read only if some function has such a name and no other mark.
#[derive(Default)]
pub(super) struct OffloadEntries(OnceCell<Set<SymbolId>>);

impl OffloadEntries {
    pub fn name(&self, module: &Module<'_>, function: SymbolId) -> bool {
        Symbol::new(module, function).name().starts_with(PREFIX)
            && self.0.get_or_init(|| named_by_entries(module)).contains(&function)
    }
}

fn named_by_entries(module: &Module<'_>) -> Set<SymbolId> {
    let entries = module.variables().filter(is_offload_entry);
    let names = entries.flat_map(|entry| entry.named_symbols());
    names.map(|symbol| symbol.index()).collect()
}

pub(crate) fn is_offload_entry(variable: &Variable<'_>) -> bool {
    let section = variable.qualifier("section").ok().flatten().and_then(|section| section.value());
    // On Windows the name goes on after a `$`.
    section.is_some_and(|name| {
        let stem = name.split(|&byte| byte == b'$').next();
        stem.is_some_and(|stem| {
            stem == b"llvm_offload_entries" || stem.ends_with(b"_offloading_entries")
        })
    })
}
