//! Address spaces, which may be spelt as a letter or a name of the datalayout.

use super::module::Module;
use super::text;
use super::token::Kind;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::span::Span;

impl Module<'_> {
    /// The space that the datalayout names by `letter`: `G` for globals, `A` or `P`.
    pub(crate) fn lettered_space(&self, letter: u8) -> u32 {
        self.space_in_datalayout(|entry| entry.strip_prefix(&[letter])).unwrap_or(0)
    }

    /// The space in the parentheses after `addrspace`; 0 if `parens` is empty.
    pub(crate) fn address_space(&self, parens: Span) -> Result<u32> {
        if parens.is_empty() {
            return Ok(0);
        }
        let space = self.tokens(parens.inside()).next().and_then(|token| match token.kind {
            Kind::Integer => text::unsigned(self.text(token.span))?.try_into().ok(),
            Kind::String => match *self.string(token.span) {
                [letter @ (b'A' | b'G' | b'P')] => Some(self.lettered_space(letter)),
                ref name => self.space_in_datalayout(|entry| space_named(entry, name)),
            },
            _ => None,
        });
        space.ok_or_else(|| {
            let error = Diagnostic::error("syntax", "this is not an address space");
            self.locate(error.at(parens, "expected a number, or a name from the datalayout"))
        })
    }

    /// The number that `digits_of` finds in the last entry that it takes.
    fn space_in_datalayout(&self, digits_of: impl Fn(&[u8]) -> Option<&[u8]>) -> Option<u32> {
        let layout = self.string(self.datalayout?);
        match layout.rsplit(|&byte| byte == b'-').find_map(digits_of)? {
            [] => Some(0),
            digits => text::decimal(digits)?.try_into().ok(),
        }
    }
}

/// The `1` of `p1(global):64:64`, if `name` is `global`. Flag letters may stand before the number.
fn space_named<'e>(entry: &'e [u8], name: &[u8]) -> Option<&'e [u8]> {
    let head = entry.strip_prefix(b"p")?.split(|&byte| byte == b':').next()?;
    let number = head.strip_suffix(b")")?.strip_suffix(name)?.strip_suffix(b"(")?;
    Some(&number[number.iter().take_while(|byte| byte.is_ascii_alphabetic()).count()..])
}
