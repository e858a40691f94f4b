//! Takes over payloads whose markers were lost, as they are when a file goes through `opt`.

use crate::Set;
use crate::format::marker::{ABI_HASH_SUFFIX, INFO_SUFFIX, LAYOUT_SUFFIX, LineKind, OwnLine};
use crate::format::{AbiHash, InfoPayload, LayoutPayload};
use crate::kernel::Marked;
use crate::options::Emit;
use crate::syntax::{Module, Symbol};

const PAYLOADS: [(Emit, &str); 3] =
    [(Emit::Info, INFO_SUFFIX), (Emit::Layout, LAYOUT_SUFFIX), (Emit::AbiHash, ABI_HASH_SUFFIX)];

/// Adds to `own` each constant that has the name of a kernel's payload, and reads as one.
pub(super) fn adopt(module: &Module<'_>, kernels: &[Marked], own: &mut Vec<OwnLine>) {
    let marked: Set<_> = own.iter().map(|line| line.id).collect();
    for kernel in kernels {
        for (kind, suffix) in PAYLOADS {
            let holder = module.symbol([&kernel.name(module), suffix.as_bytes()].concat());
            let holder = holder.filter(|holder| !marked.contains(&holder.index()));
            if let Some(holder) = holder.filter(|&holder| is_payload(holder, kind)) {
                own.push(OwnLine::unmarked(module, holder.index(), LineKind::Generated(kind)));
            }
        }
    }
    own.sort_by_key(|line| line.id);
}

fn is_payload(symbol: Symbol<'_>, kind: Emit) -> bool {
    let is_constant = symbol.as_variable().is_some_and(|variable| variable.is_constant());
    let bytes = symbol.module().byte_array(symbol.entry(), symbol.range().len());
    bytes.filter(|_| is_constant && symbol.is_definition()).is_some_and(|bytes| match kind {
        Emit::Info => InfoPayload::decode(&bytes).is_ok(),
        Emit::Layout => LayoutPayload::decode(&bytes).is_ok(),
        _ => AbiHash::decode(&bytes).is_ok(),
    })
}
