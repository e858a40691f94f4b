//! Brings llgraft's own lines up to date after another rewrite.

use crate::base::diagnostic::Result;
use crate::edit::splice::Rewrite;
use crate::format::InfoPayload;
use crate::format::marker::{LineKind, own_lines};
use crate::options::{Emit, Keep, Options};
use crate::syntax::{Module, Sigil};

/// `rewrite` of `module`, with the globals that `module` had from `inject` made anew. They keep their
/// encoding and their list, whatever `options` say.
pub(super) fn refreshed<'s>(
    module: &Module<'s>,
    rewrite: Rewrite<'s>,
    options: &Options,
) -> Result<Rewrite<'s>> {
    let mut lines = own_lines(module);
    lines.retain(|line| matches!(line.kind, LineKind::Generated(_)));
    let Some(last) = lines.last().filter(|_| rewrite.is_changed()) else { return Ok(rewrite) };

    let infos = lines.iter().filter(|line| line.kind == LineKind::Generated(Emit::Info));
    let mut payloads =
        infos.filter_map(|line| module.byte_array(&module.symbols[line.id], 1 << 20));
    let format = payloads.find_map(|bytes| InfoPayload::decode(&bytes).ok()?.format());
    let is_listed_in = |list: &str| {
        let names = module
            .symbol(list)
            .into_iter()
            .flat_map(|list| module.mentions_in(list.range(), Sigil::Symbol));
        names.filter_map(|name| name.symbol()).any(|member| member.index() == last.id)
    };
    let keep = match (is_listed_in("llvm.used"), is_listed_in("llvm.compiler.used")) {
        (true, _) => Keep::Used,
        (_, true) => Keep::CompilerUsed,
        _ => Keep::None,
    };
    let options = options
        .clone()
        .require_kernels(false)
        .emit([])
        .keep(keep)
        .format(format.unwrap_or(options.format));
    let text = rewrite.to_vec();
    let mut fresh = super::inject(&text, &options)?.of(module.source);
    // Its own warnings would point into a text that the user has never seen.
    (fresh.kernels, fresh.warnings) = (Vec::new(), rewrite.warnings);
    Ok(fresh)
}
