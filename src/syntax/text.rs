//! What a token's text means: names, strings and numbers.

use super::lex::scan;
use super::view::text::Text;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::escape::{unescape, write_escaped};
use crate::base::span::Span;
use std::borrow::Cow;

/// What `@name`, `%name` or `$name` names. `@0` and `@"0"` are different things.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Key<'s> {
    Named(Cow<'s, [u8]>),
    Numbered(u64),
}

impl<'s> Key<'s> {
    /// `token` includes the sigil.
    #[inline]
    pub fn of(token: &'s [u8]) -> Self {
        match token {
            [_, b'"', quoted @ .., b'"'] => Self::Named(unescape(quoted)),
            [_, b'0'..=b'9', ..] => Self::Numbered(decimal(&token[1..]).unwrap_or(u64::MAX)),
            _ => Self::Named(Cow::Borrowed(token.get(1..).unwrap_or_default())),
        }
    }

    /// `label` has no sigil and no colon.
    #[inline]
    pub fn of_label(label: &'s [u8]) -> Self {
        match label {
            [b'"', quoted @ .., b'"'] => Self::Named(unescape(quoted)),
            _ => decimal(label).map_or(Self::Named(Cow::Borrowed(label)), Self::Numbered),
        }
    }

    pub fn into_owned(self) -> Key<'static> {
        match self {
            Self::Named(name) => Key::Named(name.into_owned().into()),
            Self::Numbered(number) => Key::Numbered(number),
        }
    }

    /// The name, or the number's digits.
    pub fn into_text(self) -> Text<'s> {
        match self {
            Self::Named(name) => name.into(),
            Self::Numbered(number) => number.to_string().into_bytes().into(),
        }
    }

    /// Writes it as LLVM prints it.
    pub fn write(&self, out: &mut Vec<u8>, sigil: u8) {
        match self {
            Self::Named(name) => write_name(out, sigil, name),
            Self::Numbered(number) => {
                out.extend([&[sigil], itoa::Buffer::new().format(*number).as_bytes()].concat())
            }
        }
    }

    /// `None` for an unnamed value, which `@""` is too.
    pub fn into_name(self) -> Option<Cow<'s, [u8]>> {
        match self {
            Self::Named(name) if !name.is_empty() => Some(name),
            _ => None,
        }
    }
}

/// The value of a token that ends in a string: `"..."`, `!"..."` or `c"..."`.
pub(crate) fn string(token: &[u8]) -> Cow<'_, [u8]> {
    let inside = &token[..token.len() - 1];
    let start = inside.iter().rposition(|&byte| byte == b'"').map_or(0, |quote| quote + 1);
    unescape(&inside[start..])
}

#[inline]
pub(crate) fn decimal(digits: &[u8]) -> Option<u64> {
    let push = |value: u64, &digit: &u8| {
        value.checked_mul(10)?.checked_add(u64::from((digit as char).to_digit(10)?))
    };
    digits.iter().try_fold(0, push).filter(|_| !digits.is_empty())
}

/// An integer literal, modulo 2^128 as LLVM would truncate it.
pub(crate) fn integer(token: &[u8]) -> i128 {
    let fold = |digits: &[u8], radix: u32| {
        let values = digits.iter().filter_map(|&digit| (digit as char).to_digit(radix));
        values.fold(0_i128, |sum, value| sum.wrapping_mul(radix.into()).wrapping_add(value.into()))
    };
    match token {
        [b'u', b'0', b'x', digits @ ..] => fold(digits, 16),
        // The highest set bit is the sign.
        [b's', b'0', b'x', digits @ ..] => {
            let value = fold(digits, 16);
            value.wrapping_shl(value.leading_zeros()).wrapping_shr(value.leading_zeros())
        }
        [b'-', digits @ ..] => fold(digits, 10).wrapping_neg(),
        digits => fold(digits, 10),
    }
}

/// A literal that must be a count, a size or the like.
pub(crate) fn unsigned(token: &[u8]) -> Option<u64> {
    match token {
        [b'u', b'0', b'x', digits @ ..] => {
            u64::from_str_radix(str::from_utf8(digits).ok()?, 16).ok()
        }
        digits => decimal(digits),
    }
}

/// A number as C spells it, which string attributes and PTX follow.
pub(crate) fn c_number(digits: &[u8]) -> Option<u64> {
    let in_radix = |digits, radix| u64::from_str_radix(str::from_utf8(digits).ok()?, radix).ok();
    match digits {
        [b'0', b'x' | b'X', hex @ ..] => in_radix(hex, 16),
        [b'0', octal @ ..] if !octal.is_empty() => in_radix(octal, 8),
        _ => decimal(digits),
    }
}

/// The number in `!7`, `! 7` or `#7`.
#[inline]
pub(crate) fn id(source: &[u8], token: Span) -> Result<u32> {
    let digits = &source[skip_trivia(source, token.start() + 1)..token.end()];
    decimal(digits).and_then(|id| u32::try_from(id).ok()).ok_or_else(|| {
        Diagnostic::error("syntax", "an id does not fit in 32 bits").at(token, "too large")
    })
}

/// Passes white space and comments. It stops at a comment that is never closed.
#[inline]
pub(crate) fn skip_trivia(source: &[u8], mut at: usize) -> usize {
    loop {
        match source.get(at) {
            Some(b' ' | b'\t' | b'\r' | b'\n' | 0) => at += 1,
            Some(b';' | b'/') => match scan::comment_end(source, at) {
                Ok(end) => at = end,
                Err(_) => return at,
            },
            _ => return at,
        }
    }
}

/// Whether `byte` may stand in a name or a label without quotes.
#[inline]
pub(crate) fn is_name_byte(byte: u8) -> bool {
    const TABLE: [bool; 256] = {
        let (mut table, mut byte) = ([false; 256], 0_u8);
        while byte < 128 {
            table[byte as usize] =
                byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'$' | b'.' | b'_');
            byte += 1;
        }
        table
    };
    TABLE[usize::from(byte)]
}

/// If `prefix`, which ends in a sigil, stands at `start`: the name that the sigil begins, unless it
/// is quoted or a number.
#[inline]
pub(super) fn plain_name_after(source: &[u8], start: usize, prefix: &[u8]) -> Option<Span> {
    let rest = source[start..].strip_prefix(prefix)?;
    let (name, length) =
        (start + prefix.len(), rest.iter().take_while(|&&byte| is_name_byte(byte)).count());
    (length > 0 && !rest[0].is_ascii_digit()).then(|| Span::new(name - 1, name + length))
}

/// Writes `@name` or `%name`, quoted if it must be.
pub(crate) fn write_name(out: &mut Vec<u8>, sigil: u8, name: &[u8]) {
    out.push(sigil);
    let starts_well = name.first().is_some_and(|first| !first.is_ascii_digit());
    if starts_well && name.iter().fold(true, |all, &byte| all & is_name_byte(byte) & (byte != b'$'))
    {
        out.extend_from_slice(name);
    } else {
        out.push(b'"');
        write_escaped(out, name);
        out.push(b'"');
    }
}
