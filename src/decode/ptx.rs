//! Payloads in PTX text: `.global .align 1 .b8 k_kernel_info[8] = {0, 32, 0, 0, 3};`

use super::{Found, ZERO_FILL_LIMIT, is_payload};
use crate::diagnostic::Result;
use crate::lines::BYTE_ORDER_MARK;
use crate::span::Span;
use crate::syntax::text;
use logos::{Lexer, Logos};

#[derive(Logos, Clone, Copy, Debug, PartialEq)]
#[logos(utf8 = false)]
#[logos(skip r"[ \t\r\n]+")]
#[logos(skip(r"(?-u)//[^\n]*", allow_greedy = true))]
#[logos(skip r"(?-u)/\*([^*]|\*+[^*/])*\*+/")]
enum Token {
    #[regex(r"\.[a-zA-Z0-9_]+")]
    Directive,
    #[regex(r"[a-zA-Z0-9_$%][a-zA-Z0-9_$.]*")]
    Word,
    #[regex(r#"(?-u)"[^"\n]*""#)]
    String,
    #[regex(r"[\[\]={},;]")]
    Punctuation,
}

fn tokens(file: &[u8]) -> Lexer<'_, Token> {
    let mut lexer = Token::lexer(&file[..file.len().min(Span::MAX_OFFSET)]);
    lexer.bump(if file.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK.len() } else { 0 });
    lexer
}

pub(super) fn is_ptx(file: &[u8]) -> bool {
    let mut lexer = tokens(file);
    lexer.next().is_some() && lexer.slice() == b".version"
}

pub(super) fn read(file: &[u8], found: &mut Found) -> Result<()> {
    let mut lexer = tokens(file);
    let (mut previous, mut is_extern) = (&[][..], false);
    while lexer.next().is_some() {
        let (word, span) = (lexer.slice(), lexer.span());
        match word {
            b".extern" => is_extern = true,
            b";" | b"{" => is_extern = false,
            _ if matches!(previous, b".b8" | b".u8") && is_payload(word) && !is_extern => {
                let bytes = initializer(&mut lexer);
                found
                    .add(word, bytes.as_deref())
                    .map_err(|error| error.at(Span::new(span.start, span.end), "here"))?;
            }
            _ => {}
        }
        previous = word;
    }
    Ok(())
}

/// Reads from after the name to the semicolon. llc leaves out trailing zeros, and the brackets of
/// an empty array.
fn initializer(lexer: &mut Lexer<'_, Token>) -> Option<Vec<u8>> {
    let mut next = || lexer.next().map(|_| lexer.slice());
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
