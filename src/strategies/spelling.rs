//! Writes text with varied white space and comments between its tokens.

use super::plan::Style;
use std::ops::Range;

const GAPS: [&[u8]; 8] =
    [b" ", b"  ", b"\t", b"\n", b" ; } \" (\n", b"; caf\xE9 ptr\n", b" \0 ", BLOCK_COMMENT];
const BLOCK_COMMENT: &[u8] = b" /* \" ; ) */ ";

pub(super) struct Writer<'a> {
    text: Vec<u8>,
    style: &'a Style,
    has_block_comments: bool,
    gaps_written: usize,
}

impl<'a> Writer<'a> {
    pub fn new(style: &'a Style, version: u32) -> Self {
        Self { text: Vec::new(), style, has_block_comments: version >= 21, gaps_written: 0 }
    }

    /// Writes tokens that are spelt as LLVM prints them, with no comment, and says where they went.
    pub fn tokens(&mut self, plain: &str) -> Range<usize> {
        let start = self.text.len();
        let (mut previous, mut is_in_string) = (b' ', false);
        for byte in plain.bytes() {
            let is_by_punctuation = b"([<".contains(&previous) || b",()]>*".contains(&byte);
            if !is_in_string && byte.is_ascii_whitespace() {
                self.gap(&[byte]);
            } else {
                if !is_in_string && is_by_punctuation && previous != b' ' {
                    self.gap(b"");
                }
                self.raw(&[byte]);
            }
            is_in_string ^= byte == b'"';
            previous = byte;
        }
        start..self.text.len()
    }

    pub fn entity(&mut self, plain: &str) {
        self.tokens(plain);
        self.raw(b"\n");
    }

    /// Entities, with an empty line before the first.
    pub fn paragraph(&mut self, entities: impl IntoIterator<Item = impl AsRef<str>>) {
        for (index, entity) in entities.into_iter().enumerate() {
            if index == 0 {
                self.raw(b"\n");
            }
            self.entity(entity.as_ref());
        }
    }

    /// Writes `plain` white space, or any other in its place.
    pub fn gap(&mut self, plain: &[u8]) {
        self.gaps_written += 1;
        let choice = self.style.gaps.get(self.gaps_written % self.style.gaps.len().max(1));
        // Half of the choices are past the end of the table.
        let odd = choice.and_then(|&choice| GAPS.get(usize::from(choice) % (2 * GAPS.len())));
        let odd = odd.filter(|&&gap| gap != BLOCK_COMMENT || self.has_block_comments);
        self.raw(odd.unwrap_or(&plain));
    }

    pub fn raw(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            if byte == b'\n' && self.style.crlf {
                self.text.push(b'\r');
            }
            self.text.push(byte);
        }
    }

    pub fn finish(mut self) -> Vec<u8> {
        if self.style.lacks_final_newline {
            self.text.truncate(self.text.trim_ascii_end().len());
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

/// The words that are not empty, with a space between them.
pub(super) fn words<'a>(words: impl IntoIterator<Item = &'a str>) -> String {
    words.into_iter().filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// The items, with a comma between them.
pub(super) fn commas(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}
