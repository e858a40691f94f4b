//! Knows the payloads whose markers were lost, as they are when a file goes through `opt`.

use crate::format::marker::{ABI_HASH_SUFFIX, INFO_SUFFIX, LAYOUT_SUFFIX};
use crate::format::{AbiHash, CL_TABLE_PREFIX, InfoPayload, LayoutPayload};
use crate::kernel::Marked;
use crate::options::Emit;
use crate::syntax::{Module, Symbol};

const PAYLOADS: [(Emit, &str); 3] =
    [(Emit::Info, INFO_SUFFIX), (Emit::Layout, LAYOUT_SUFFIX), (Emit::AbiHash, ABI_HASH_SUFFIX)];

/// Whether the module has a payload of this kind for one of `kernels`, with or without a marker.
pub(super) fn holds(module: &Module<'_>, kernels: &[Marked], kind: Emit) -> bool {
    let Some((_, suffix)) = PAYLOADS.iter().find(|payload| payload.0 == kind) else {
        return module.symbol(format!("{CL_TABLE_PREFIX}num")).is_some_and(is_constant);
    };
    module.variables().any(|variable| {
        let name = variable.name();
        let kernel = name.strip_suffix(suffix.as_bytes()).and_then(|it| module.symbol_named(it));
        kernel.is_some_and(|id| kernels.binary_search_by_key(&id, |kernel| kernel.id).is_ok())
            && payload(*variable, kind).is_some()
    })
}

fn is_constant(symbol: Symbol<'_>) -> bool {
    symbol.as_variable().is_some_and(|it| it.is_constant() && it.is_definition())
}

/// The bytes of a constant that reads as a payload of this kind.
pub(super) fn payload(symbol: Symbol<'_>, kind: Emit) -> Option<Vec<u8>> {
    let bytes = symbol.as_variable()?.bytes(symbol.range().len())?;
    let reads = match kind {
        Emit::Info => InfoPayload::decode(&bytes).is_ok(),
        Emit::Layout => LayoutPayload::decode(&bytes).is_ok(),
        _ => AbiHash::decode(&bytes).is_ok(),
    };
    (reads && is_constant(symbol)).then_some(bytes)
}
