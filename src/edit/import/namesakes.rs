//! Whether two modules' symbols of one name agree, and which of them stays.

use super::types::spelling;
use crate::Map;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::name::Quoted;
use crate::base::span::Span;
use crate::syntax::{Linkage, Symbol};

/// Whether other modules know `symbol` by its name.
pub(crate) fn is_visible(symbol: Symbol<'_>) -> bool {
    !symbol.linkage().is_local() && symbol.number().is_none()
}

/// Whether `symbol` is to stand in the place of `holder`, which has its name.
pub(super) fn takes_over(symbol: Symbol<'_>, holder: Symbol<'_>) -> Result<bool> {
    let is_final = |it: Symbol<'_>| {
        it.is_definition() && matches!(it.linkage(), Linkage::External | Linkage::Appending)
    };
    if holder.linkage().is_local() {
        return Err(refusal(symbol, "is the name of a local symbol in the module that it joins"));
    }
    if is_final(symbol) && is_final(holder) {
        return Err(refusal(symbol, "is defined in both modules"));
    }
    Ok(symbol.is_definition() && !holder.is_definition())
}

pub(super) fn signature_span(symbol: Symbol<'_>) -> Span {
    let Some(function) = symbol.as_function() else { return Span::default() };
    let start = function.return_type().ok().and_then(|ty| ty.span()).unwrap_or(symbol.name_span());
    Span::new(start.start(), function.parameters_range().end)
}

/// What a call must agree on. It is empty for what is no function.
pub(super) fn signature(symbol: Symbol<'_>, renamed: &Map<usize, String>) -> Result<Vec<Vec<u8>>> {
    let Some(function) = symbol.behind_aliases().as_function() else { return Ok(Vec::new()) };
    let types = [function.return_type()?]
        .into_iter()
        .chain(function.parameters()?.into_iter().map(|it| it.ty()));
    let types = types.map(|ty| spelling(symbol.module(), ty.span().unwrap_or_default(), renamed));
    let rest = format!("{} {}", function.is_variadic(), function.convention_number().unwrap_or(0));
    Ok(types.chain([rest.into()]).collect())
}

pub(crate) fn refusal(symbol: Symbol<'_>, reason: impl std::fmt::Display) -> Diagnostic {
    let message = format!("{} {reason}", Quoted(&symbol.reference()));
    Diagnostic::error("cannot-link", message).at(symbol.name_span(), "here")
}
