//! Reads a definition that differs from one which the grammar has read only in its name, its
//! parameters and its body. The grammar sees each of those as one token, so it would say the same.

use crate::base::span::Span;
use crate::syntax::lex::scan::Scanner;
use crate::syntax::parse::ast::{Symbol, SymbolKind};
use crate::syntax::text::plain_name_after;

/// The definition at `start`, if it is like `model`.
#[inline]
pub(in crate::syntax) fn read(
    scanner: &mut Scanner,
    source: &[u8],
    start: usize,
    model: &Symbol,
) -> Option<Symbol> {
    let SymbolKind::Function { parameters, .. } = model.kind else { return None };
    let head = &source[model.span.start()..=model.name.start()];
    let tail = &source[parameters.end()..=model.body()?.start()];

    let name = plain_name_after(source, start, head)?;
    source[name.end()..].strip_prefix(b"(")?;
    let parameters = Span::new(name.end(), scanner.group_end(source, name.end()).ok()?);
    source[parameters.end()..].strip_prefix(tail)?;
    let brace = parameters.end() + tail.len() - 1;
    let body = Span::new(brace, scanner.group_end(source, brace).ok()?);
    Some(Symbol {
        span: Span::new(start, body.end()),
        name,
        linkage: model.linkage,
        kind: SymbolKind::Function { parameters, body },
    })
}
