//! Payloads in PTX text: `.global .align 1 .b8 k_kernel_info[8] = {0, 32, 0, 0, 3};`

use super::{Found, ZERO_FILL_LIMIT, is_payload};
use crate::base::diagnostic::Result;
use crate::base::lines::BYTE_ORDER_MARK;
use crate::base::span::Span;
use crate::syntax::text;
use logos::{Lexer, Logos};
use memchr::memmem;

#[derive(Logos, Clone, Copy, Debug, PartialEq)]
#[logos(utf8 = false)]
enum Token {
    #[regex(r"[ \t\r\n]+")]
    #[token("//", |lexer| skip_past(lexer, "\n"))]
    #[token("/*", |lexer| skip_past(lexer, "*/"))]
    #[token("\"", |lexer| skip_past(lexer, "\""))]
    Ignored,
    #[regex(r"\.[a-zA-Z0-9_]+")]
    Directive,
    #[regex(r"[a-zA-Z0-9_$%][a-zA-Z0-9_$.]*")]
    Word,
    #[regex(r"[\[\]={},;]")]
    Punctuation,
}

fn skip_past(lexer: &mut Lexer<'_, Token>, end: &str) {
    let rest = lexer.remainder();
    lexer.bump(memmem::find(rest, end.as_bytes()).map_or(rest.len(), |at| at + end.len()));
}

fn tokens(file: &[u8]) -> impl Iterator<Item = Span> {
    let mut lexer = Token::lexer(&file[..file.len().min(Span::MAX_OFFSET)]);
    lexer.bump(if file.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK.len() } else { 0 });
    lexer
        .spanned()
        .filter(|(token, _)| *token != Ok(Token::Ignored))
        .map(|(_, range)| Span::new(range.start, range.end))
}

pub(super) fn is_ptx(file: &[u8]) -> bool {
    tokens(file).next().is_some_and(|first| &file[first] == b".version")
}

pub(super) fn read(file: &[u8], found: &mut Found) -> Result<()> {
    let mut tokens = tokens(file);
    let (mut previous, mut is_extern) = (&[][..], false);
    while let Some(span) = tokens.next() {
        let word = &file[span];
        match word {
            b".extern" => is_extern = true,
            b";" | b"{" => is_extern = false,
            _ if matches!(previous, b".b8" | b".u8") && is_payload(word) && !is_extern => {
                let bytes = initializer(|| tokens.next().map(|span| &file[span]));
                found.add(word, bytes.as_deref()).map_err(|error| error.at(span, "here"))?;
            }
            _ => {}
        }
        previous = word;
    }
    Ok(())
}

/// Reads from after the name to the semicolon. llc leaves out trailing zeros, and the brackets of
/// an empty array.
fn initializer<'s>(mut next: impl FnMut() -> Option<&'s [u8]>) -> Option<Vec<u8>> {
    let (mut bytes, mut size) = (Vec::new(), Some(0));
    let mut word = next()?;
    if word == b"[" {
        size = match next()? {
            b"]" => None,
            digits => Some(
                usize::try_from(text::c_number(digits)?).ok().filter(|_| next() == Some(b"]"))?,
            ),
        };
        word = next()?;
    }
    if word == b"=" && next()? == b"{" {
        while word != b"}" {
            bytes.push(u8::try_from(text::c_number(next()?)?).ok()?);
            word = next().filter(|word| matches!(*word, b"," | b"}"))?;
        }
        word = next()?;
    }
    let size = size.unwrap_or(bytes.len());
    let fits = word == b";" && (bytes.len()..=bytes.len() + ZERO_FILL_LIMIT).contains(&size);
    fits.then(|| {
        bytes.resize(size, 0);
        bytes
    })
}
