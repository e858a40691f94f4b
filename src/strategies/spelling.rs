//! Writes tokens with varied white space and comments between them.

use super::plan::Style;
use std::ops::Range;

/// The last is for LLVM 20 and later.
const GAPS: [&[u8]; 8] =
    [b" ", b"  ", b"\t", b"\n", b" ; } \" (\n", b"; caf\xE9 ptr\n", b" \0 ", b" /* \" ; ) */ "];

pub(super) struct Writer<'a> {
    text: Vec<u8>,
    style: &'a Style,
    has_block_comments: bool,
    gaps_written: usize,
}

impl<'a> Writer<'a> {
    pub fn new(style: &'a Style, has_block_comments: bool) -> Self {
        Self { text: Vec::new(), style, has_block_comments, gaps_written: 0 }
    }

    /// `entity` has a space wherever white space may stand. Its strings spell theirs `\20`, or as
    /// `~` for one that is to be written raw.
    pub fn entity(&mut self, entity: &str) -> Range<usize> {
        let start = self.text.len();
        let mut previous = None;
        for token in entity.split(' ').filter(|token| !token.is_empty()) {
            if let Some(previous) = previous.replace(token) {
                self.gap(previous, token);
            }
            self.raw(token.replace('~', " ").as_bytes());
        }
        let end = self.text.len();
        self.raw(b"\n");
        start..end
    }

    fn gap(&mut self, before: &str, after: &str) {
        self.gaps_written += 1;
        let choice = self
            .style
            .gaps
            .get(self.gaps_written % self.style.gaps.len().max(1))
            .map_or(0, |&choice| usize::from(choice / 16));
        let is_tight = matches!(before, "(" | "[" | "<" | "!{")
            || matches!(after, "," | "(" | ")" | "]" | ">" | "*");
        match choice.checked_sub(GAPS.len()) {
            Some(index) if index + 1 < GAPS.len() || self.has_block_comments => {
                self.raw(GAPS[index])
            }
            _ if is_tight => {}
            _ => self.raw(b" "),
        }
    }

    pub fn raw(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.text.extend(
                (byte == b'\n' && self.style.crlf).then_some(b'\r').into_iter().chain([byte]),
            );
        }
    }

    pub fn finish(mut self) -> Vec<u8> {
        if self.style.lacks_final_newline {
            self.text.truncate(self.text.len().saturating_sub(if self.style.crlf { 2 } else { 1 }));
        }
        self.text
    }
}

/// `@name`, with every byte escaped if `in_full`.
pub(super) fn global(name: &[u8], in_full: bool) -> String {
    let is_plain = |byte: &u8| !in_full && (byte.is_ascii_alphanumeric() || b"_.$-".contains(byte));
    let escaped: String = name
        .iter()
        .map(|byte| if is_plain(byte) { char::from(*byte).into() } else { format!("\\{byte:02X}") })
        .collect();
    if name.iter().all(is_plain) && !name[0].is_ascii_digit() {
        format!("@{escaped}")
    } else {
        format!("@\"{escaped}\"")
    }
}
