//! Text from the input, which is bytes and may be hostile to a terminal.

use std::fmt::{self, Write};
use std::sync::Arc;

/// A name or string from the IR, unescaped.
///
/// It need not be UTF-8. It is displayed and serialized with backslashes, control characters and
/// invalid bytes written as LLVM writes them (`\5C`, `\1B`, `\FF`), which is safe to print and
/// loses nothing.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash, derive_more::Debug)]
#[debug("\"{self}\"")]
pub struct Name(Arc<[u8]>);

impl Name {
    /// The exact bytes.
    pub fn as_bytes(&self) -> &[u8] {
        &self.0
    }

    /// Reads the displayed form back: `\XX` stands for one byte.
    pub fn from_escaped(text: impl AsRef<[u8]>) -> Self {
        Self::from(&*crate::base::escape::unescape(text.as_ref()))
    }
}

impl From<&[u8]> for Name {
    fn from(bytes: &[u8]) -> Self {
        Self(bytes.into())
    }
}

impl From<&str> for Name {
    fn from(text: &str) -> Self {
        text.as_bytes().into()
    }
}

impl From<&String> for Name {
    fn from(text: &String) -> Self {
        text.as_bytes().into()
    }
}

impl From<String> for Name {
    fn from(text: String) -> Self {
        Self(text.into_bytes().into())
    }
}

impl From<&Name> for Name {
    fn from(name: &Name) -> Self {
        name.clone()
    }
}

impl PartialEq<str> for Name {
    fn eq(&self, other: &str) -> bool {
        self.as_bytes() == other.as_bytes()
    }
}

impl PartialEq<&str> for Name {
    fn eq(&self, other: &&str) -> bool {
        self == *other
    }
}

impl fmt::Display for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match formatter.width() {
            Some(_) => formatter.pad(&Escaped(&self.0).to_string()),
            None => Escaped(&self.0).fmt(formatter),
        }
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Name {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match plain(&self.0) {
            Some(text) => serializer.serialize_str(text),
            None => serializer.collect_str(self),
        }
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Name {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer).map(Self::from_escaped)
    }
}

/// Holds each name once, however often it is asked for.
#[derive(Default)]
pub(crate) struct SharedNames(crate::Set<Arc<[u8]>>);

impl SharedNames {
    pub fn get(&mut self, bytes: &[u8]) -> Name {
        let index =
            self.0.get_index_of(bytes).unwrap_or_else(|| self.0.insert_full(bytes.into()).0);
        Name(self.0[index].clone())
    }
}

/// `bytes`, if they are ASCII that needs no escape, as nearly all names are.
fn plain(bytes: &[u8]) -> Option<&str> {
    let is_plain = bytes.iter().all(|&byte| matches!(byte, b' '..=b'~') && byte != b'\\');
    str::from_utf8(bytes).ok().filter(|_| is_plain)
}

struct Escaped<'a>(&'a [u8]);

impl fmt::Display for Escaped<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(text) = plain(self.0) {
            return formatter.write_str(text);
        }
        let escape = |bytes: &[u8], formatter: &mut fmt::Formatter<'_>| {
            bytes.iter().try_for_each(|byte| write!(formatter, "\\{byte:02X}"))
        };
        for chunk in self.0.utf8_chunks() {
            let mut rest = chunk.valid();
            while let Some((at, special)) = rest.match_indices(|c| c == '\\' || is_unsafe(c)).next()
            {
                formatter.write_str(&rest[..at])?;
                escape(special.as_bytes(), formatter)?;
                rest = &rest[at + special.len()..];
            }
            formatter.write_str(rest)?;
            escape(chunk.invalid(), formatter)?;
        }
        Ok(())
    }
}

/// The symbol that a backend writes for `name`. A leading `\01` only tells it to add no prefix.
pub(crate) fn symbol_of(name: &[u8]) -> &[u8] {
    name.strip_prefix(b"\x01").unwrap_or(name)
}

/// Control characters, and those that break or reorder a line.
pub(crate) fn is_unsafe(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
}

/// Input quoted in a message: escaped, and cut short if it is huge.
pub(crate) struct Quoted<'a>(pub &'a [u8]);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        const LIMIT: usize = 200;
        write!(formatter, "`{}", Escaped(&self.0[..self.0.len().min(LIMIT)]))?;
        if self.0.len() > LIMIT {
            formatter.write_str("...")?;
        }
        formatter.write_char('`')
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_displayed_form_is_safe_and_reads_back() {
        let name = Name::from(&b"caf\xc3\xa9\\\x1b[0m\xff\xc2\x9b"[..]);
        assert_eq!(name.to_string(), r"café\5C\1B[0m\FF\C2\9B");
        assert_eq!(Name::from_escaped(name.to_string()), name);
    }

    #[test]
    fn a_string_is_taken_as_it_is() {
        let text = String::from(r"a\41");
        assert_eq!([Name::from(&text), Name::from(text)], [r"a\41"; 2]);
    }
}
