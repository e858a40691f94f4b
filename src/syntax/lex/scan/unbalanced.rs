//! Says why the group skipper gave up. It runs only then, so it can afford a stack.

use super::{comment_end, is_conflict_marker, string_end};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::lines::end_of_line;
use crate::base::span::Span;
use crate::syntax::parse::errors;

#[cold]
pub(super) fn explain(source: &[u8], opener: usize) -> Diagnostic {
    let mut long_string = None;
    let error = match strict_end(source, opener, &mut long_string) {
        Ok(_) => never_closed(source, opener),
        Err(error) => error,
    };
    match long_string {
        Some(quote) if error.code() != "merge-conflict" => Diagnostic::error(
            "unbalanced",
            "a string runs past its line, and the text after it does not balance",
        )
        .at(byte(quote), "it opens here")
        .with_help("look for a missing quote on this line; `\\\"` is not an escape, `\\22` is"),
        _ => error,
    }
}

/// Matches brackets pair by pair. `long_string` gets the first string that spans lines, because
/// whatever goes wrong after one most likely comes from a lost quote.
pub(super) fn strict_end(
    source: &[u8],
    opener: usize,
    long_string: &mut Option<usize>,
) -> Result<usize> {
    let (mut stack, mut at) = (Vec::<u32>::new(), opener);
    while let Some(&next) = source.get(at) {
        if next != b'|' && is_conflict_marker(source, at) {
            return Err(errors::conflict(source, at));
        }
        at = match next {
            b';' | b'/' => comment_end(source, at)?,
            b'"' => {
                let end = string_end(source, at)?;
                if end_of_line(&source[..end], at) < end {
                    long_string.get_or_insert(at);
                }
                end
            }
            b'[' if source[..at].ends_with(b"\x1B") => {
                return Err(errors::stray_byte(source, at - 1));
            }
            b'(' | b'[' | b'{' | b'<' => {
                stack.push(at as u32);
                at + 1
            }
            b')' | b']' | b'}' | b'>' => {
                let open = stack.pop().map_or(opener, |open| open as usize);
                if !matches!(&[source[open], next], b"()" | b"[]" | b"{}" | b"<>") {
                    let message =
                        format!("`{}` is closed by `{}`", source[open] as char, next as char);
                    return Err(Diagnostic::error("unbalanced", message)
                        .at(byte(open), "it opens here")
                        .at(byte(at), "this does not match it"));
                }
                if stack.is_empty() {
                    return Ok(at + 1);
                }
                at + 1
            }
            _ => at + 1,
        };
    }
    Err(never_closed(source, stack.pop().map_or(opener, |open| open as usize)))
}

fn never_closed(source: &[u8], opener: usize) -> Diagnostic {
    Diagnostic::error("unbalanced", format!("`{}` is never closed", source[opener] as char))
        .at(byte(opener), "it opens here")
        .with_help("the file may have been cut short")
}

fn byte(at: usize) -> Span {
    Span::new(at, at + 1)
}
