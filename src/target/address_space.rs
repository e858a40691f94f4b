//! Address spaces, which may be spelt as a letter of the datalayout.

use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::span::Span;
use crate::syntax::ast::{Symbol, SymbolKind};
use crate::syntax::{Kind, Module, text};

/// The space that the datalayout names by `letter`: `G` for globals, `A` or `P`.
pub(crate) fn lettered(module: &Module<'_>, letter: u8) -> u32 {
    let layout = module.datalayout.map(|token| module.string(token)).unwrap_or_default();
    let digits =
        layout.rsplit(|&byte| byte == b'-').find_map(|entry| entry.strip_prefix(&[letter]));
    digits.and_then(text::decimal).and_then(|space| space.try_into().ok()).unwrap_or(0)
}

/// The space in the parentheses after `addrspace`; 0 if `parens` is empty.
pub(crate) fn written(module: &Module<'_>, parens: Span) -> Result<u32> {
    if parens.is_empty() {
        return Ok(0);
    }
    let space = module.tokens(parens.inside()).next().and_then(|token| match token.kind {
        Kind::Integer => text::unsigned(module.text(token.span))?.try_into().ok(),
        Kind::String => match *module.string(token.span) {
            [letter @ (b'A' | b'G' | b'P')] => Some(lettered(module, letter)),
            _ => None,
        },
        _ => None,
    });
    space.ok_or_else(|| {
        Diagnostic::error("syntax", "this is not an address space").at(parens, "expected a number")
    })
}

pub(crate) fn of_variable(module: &Module<'_>, variable: &Symbol) -> Result<u32> {
    let SymbolKind::Variable { ty, .. } = variable.kind else { return Ok(0) };
    Ok(among(module, variable.name.until(ty))?.unwrap_or(0))
}

/// The space of the first `addrspace(...)` among `qualifiers`, if there is one.
pub(crate) fn among(module: &Module<'_>, qualifiers: Span) -> Result<Option<u32>> {
    let mut rest = module.tokens(qualifiers).skip_while(|token| token.kind != Kind::AddressSpace);
    rest.nth(1).map(|parens| written(module, parens.span)).transpose()
}
