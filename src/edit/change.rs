//! One change to the text, before it is checked.

use crate::base::span::Span;

pub(super) struct Change {
    pub span: Span,
    pub text: Vec<u8>,
    pub trust: Trust,
    /// Whether it follows from another change, and so lapses within text that is removed.
    pub is_implied: bool,
    /// Whether it also lapses within text that is replaced, since new text says for itself what it uses.
    pub is_use: bool,
    pub order: Order,
}

/// The order of insertions at one place.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Order {
    /// It is a part of the instruction or the header that ends here.
    Within,
    /// It belongs to the text before it.
    Follows,
    Linkage,
    Convention,
    Other,
}

/// Reading the result again costs as much as the first parse, so it is done only where it can fail.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Trust {
    /// The text is the caller's, or something goes that may be in use.
    Check,
    /// The editor made the text, and no name or number depends on it.
    Sound,
}

impl Change {
    pub fn new(span: Span, text: impl Into<Vec<u8>>, trust: Trust) -> Self {
        Self {
            span,
            text: text.into(),
            trust,
            is_implied: false,
            is_use: false,
            order: Order::Other,
        }
    }

    pub fn implied(self) -> Self {
        Self { is_implied: true, ..self }
    }

    pub fn implied_use(self) -> Self {
        Self { is_use: true, ..self.implied() }
    }
}
