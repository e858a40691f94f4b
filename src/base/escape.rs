//! LLVM's escapes in strings and quoted names.

use std::borrow::Cow;

/// Only `\\` and `\XX` are escapes; any other backslash stands for itself.
pub(crate) fn unescape(text: &[u8]) -> Cow<'_, [u8]> {
    if !text.contains(&b'\\') {
        return Cow::Borrowed(text);
    }
    let nibble = |digit: u8| (digit as char).to_digit(16).unwrap_or_default() as u8;
    let (mut bytes, mut rest) = (Vec::with_capacity(text.len()), text);
    loop {
        let (byte, length) = match *rest {
            [] => return Cow::Owned(bytes),
            [b'\\', b'\\', ..] => (b'\\', 2),
            [b'\\', high, low, ..] if high.is_ascii_hexdigit() && low.is_ascii_hexdigit() => {
                (nibble(high) << 4 | nibble(low), 3)
            }
            [byte, ..] => (byte, 1),
        };
        bytes.push(byte);
        rest = &rest[length..];
    }
}

/// Writes `bytes` as LLVM prints them between quotes.
pub(crate) fn write_escaped(out: &mut Vec<u8>, bytes: &[u8]) {
    let hex = |nibble: u8| b"0123456789ABCDEF"[usize::from(nibble)];
    for &byte in bytes {
        match byte {
            b'\\' => out.extend_from_slice(br"\\"),
            b' '..=b'~' if byte != b'"' => out.push(byte),
            _ => out.extend_from_slice(&[b'\\', hex(byte >> 4), hex(byte & 15)]),
        }
    }
}
