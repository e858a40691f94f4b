//! The names that ptxas cannot parse.

use super::is_llvms_own;
use super::program::Program;
use crate::Set;
use crate::base::diagnostic::Diagnostic;
use crate::base::name::{Quoted, symbol_of};
use crate::format::marker::own_lines;
use crate::options::rules;

pub(super) fn check(program: &mut Program<'_, '_>, found: &mut Vec<Diagnostic>) {
    let module = program.backend.module;
    if !program.backend.is_nvptx() {
        return;
    }
    // Their names follow the kernel's, which has its own finding.
    let own: Set<_> = own_lines(module).iter().map(|line| line.id).collect();
    for symbol in module.symbols() {
        let Some(name) = module.name(symbol.name_span()) else { continue };
        // The backend replaces odd characters in a local name, but leaves the others as they are.
        let is_renamed = symbol.linkage().is_local() && symbol.as_alias().is_none();
        let is_allowed =
            |byte: &u8| is_renamed || byte.is_ascii_alphanumeric() || b"_$".contains(byte);
        let is_legal = match if is_renamed { &name } else { symbol_of(&name) } {
            b"_" | b"$" | b"" | b"WARP_SZ" | [b'0'..=b'9', ..] => false,
            name => name.iter().all(is_allowed),
        };
        if !is_legal
            && !is_llvms_own(symbol)
            && !own.contains(&symbol.index())
            && program.is_kept(symbol.index())
        {
            found.push(
                Diagnostic::warning(
                    rules::PTX_NAME,
                    format!("ptxas rejects the name {}", Quoted(&name)),
                )
                .at(symbol.name_span(), "not a PTX identifier")
                .with_help("use letters, digits, `_` and `$`, and no digit first"),
            );
        }
    }
}
