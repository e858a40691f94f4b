//! Brings llgraft's own lines up to date after another rewrite.

use crate::base::diagnostic::Result;
use crate::edit::splice::Rewrite;
use crate::format::InfoPayload;
use crate::format::marker::{INFO_SUFFIX, LineKind, own_lines};
use crate::options::{Keep, Options};
use crate::syntax::{Module, Sigil, SymbolId};

/// `rewrite` of `module`, with the globals that `module` had from `inject` made anew. They keep their
/// encoding and their list, whatever `options` say.
pub(crate) fn refreshed<'s>(
    module: &Module<'s>,
    rewrite: Rewrite<'s>,
    options: &Options,
) -> Result<Rewrite<'s>> {
    let mut lines = own_lines(module);
    lines.retain(|line| matches!(line.kind, LineKind::Generated(_)));
    let Some(last) = lines.last().filter(|_| rewrite.is_changed()) else { return Ok(rewrite) };

    let text = rewrite.to_vec();
    let mut fresh =
        super::inject(&text, &as_before(module, last.id, options))?.of(module.source).reporting(());
    // Its own warnings would point into a text that the user has never seen.
    fresh.warnings = rewrite.warnings;
    Ok(fresh)
}

/// `module` with its payloads made anew, those that have lost their markers too. `stale` is one of them.
pub(crate) fn refresh_payloads<'s>(
    module: &Module<'s>,
    stale: SymbolId,
    options: &Options,
) -> Result<Rewrite<'s>> {
    Ok(super::inject(module, &as_before(module, stale, options))?.reporting(()))
}

/// The options that give no new kind of global, the module's encoding, and the list that has `payload`.
fn as_before(module: &Module<'_>, payload: SymbolId, options: &Options) -> Options {
    let infos = module.variables().filter(|it| it.name().ends_with(INFO_SUFFIX.as_bytes()));
    let mut payloads = infos.filter_map(|info| info.bytes(1 << 20));
    let format = payloads.find_map(|bytes| InfoPayload::decode(&bytes).ok()?.format());
    let is_listed_in = |list: &str| {
        let names = module
            .symbol(list)
            .into_iter()
            .flat_map(|list| module.mentions_in(list.range(), Sigil::Symbol));
        names.filter_map(|name| name.symbol()).any(|member| member.index() == payload)
    };
    let keep = match (is_listed_in("llvm.used"), is_listed_in("llvm.compiler.used")) {
        (true, _) => Keep::Used,
        (_, true) => Keep::CompilerUsed,
        _ => Keep::None,
    };
    let options = options.clone().require_kernels(false).emit([]);
    let format = format.unwrap_or(options.format);
    options.keep(keep).format(format)
}
