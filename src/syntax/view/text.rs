//! Text of the IR, which need not be UTF-8.

use crate::base::name::Name;
use std::borrow::Cow;
use std::fmt;

/// A piece of IR, or the value of a name or a string. It is a slice of the source where it can be.
///
/// It compares with `str`, and dereferences to bytes. `Display` writes each byte that is not UTF-8
/// as `\XX`. Such bytes can stand only in quotes and comments, so a piece of IR that goes through
/// `format!` keeps its meaning. To show text on a terminal, make a [`Name`] of it.
#[derive(
    Clone,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    derive_more::Debug,
    derive_more::From,
    derive_more::Deref,
    derive_more::AsRef,
)]
#[debug("{:?}", Name::from(self.as_bytes()))]
#[from(&'m [u8], Cow<'m, [u8]>, Vec<u8>)]
#[deref(forward)]
#[as_ref([u8])]
pub struct Text<'m>(Cow<'m, [u8]>);

impl<'m> Text<'m> {
    /// The exact bytes.
    pub fn as_bytes(&self) -> &[u8] {
        &self.0
    }

    /// The text, if it is UTF-8.
    pub fn as_str(&self) -> Option<&str> {
        str::from_utf8(&self.0).ok()
    }

    /// The bytes, which may outlive this value.
    pub fn into_bytes(self) -> Cow<'m, [u8]> {
        self.0
    }
}

impl From<Text<'_>> for Name {
    fn from(text: Text<'_>) -> Self {
        text.as_bytes().into()
    }
}

impl PartialEq<str> for Text<'_> {
    fn eq(&self, other: &str) -> bool {
        *self.0 == *other.as_bytes()
    }
}

impl PartialEq<&str> for Text<'_> {
    fn eq(&self, other: &&str) -> bool {
        self == *other
    }
}

impl fmt::Display for Text<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(text) = self.as_str() {
            return formatter.pad(text);
        }
        self.0.utf8_chunks().try_for_each(|chunk| {
            formatter.write_str(chunk.valid())?;
            chunk.invalid().iter().try_for_each(|byte| write!(formatter, "\\{byte:02X}"))
        })
    }
}
