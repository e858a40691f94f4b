//! What attributes promise about memory, in the spellings of every LLVM.

use super::flow::Uses;
use crate::syntax::Attributes;

/// What a function may do to each kind of memory.
#[derive(Clone, Copy)]
pub(super) struct Allowed {
    pub arguments: Uses,
    /// What the module cannot name, where a pointer could still be kept.
    pub hidden: Uses,
    pub other: Uses,
}

pub(crate) fn promises_no_write(attributes: &Attributes<'_>) -> bool {
    !Allowed::by(attributes).may_write()
}

impl Allowed {
    pub const ALL: Self = Self::everywhere(Uses::UNKNOWN);

    const fn everywhere(uses: Uses) -> Self {
        Self { arguments: uses, hidden: uses, other: uses }
    }

    pub fn by(attributes: &Attributes<'_>) -> Self {
        let Some(memory) = attributes.keyword("memory") else {
            let mut allowed = Self::everywhere(Uses::UNKNOWN - ruled_out(attributes));
            if attributes.has("argmemonly") {
                (allowed.hidden, allowed.other) = (Uses::empty(), Uses::empty());
            } else if attributes.has("inaccessiblememonly") {
                (allowed.arguments, allowed.other) = (Uses::empty(), Uses::empty());
            } else if attributes.has("inaccessiblemem_or_argmemonly") {
                allowed.other = Uses::empty();
            }
            return allowed;
        };
        let (mut allowed, mut place) = (Self::everywhere(Uses::empty()), None);
        for word in memory.words() {
            let uses = match word {
                "none" => Uses::empty(),
                "read" => Uses::MAY_READ,
                "write" => Uses::MAY_WRITE,
                "readwrite" => Uses::UNKNOWN,
                _ => {
                    place = Some(word.trim_end_matches(':'));
                    continue;
                }
            };
            match place.take() {
                None => allowed = Self::everywhere(uses),
                Some("argmem") => allowed.arguments = uses,
                Some("inaccessiblemem") => allowed.hidden = uses,
                Some(_) => allowed.other |= uses,
            }
        }
        allowed
    }

    pub fn and(self, other: Self) -> Self {
        Self {
            arguments: self.arguments & other.arguments,
            hidden: self.hidden & other.hidden,
            other: self.other & other.other,
        }
    }

    pub fn may_write(self) -> bool {
        (self.arguments | self.hidden | self.other).contains(Uses::MAY_WRITE)
    }
}

/// What cannot be done through a parameter or an argument that has these attributes.
pub(super) fn ruled_out(attributes: &Attributes<'_>) -> Uses {
    let of_one = |attribute: crate::syntax::Attribute<'_>| match attribute.key().as_bytes() {
        _ if attribute.is_string() => Uses::empty(),
        b"readnone" => Uses::UNKNOWN,
        b"readonly" => Uses::MAY_WRITE,
        b"writeonly" => Uses::MAY_READ,
        b"nocapture" => Uses::ESCAPES,
        // An address alone gives no right to the memory, and a result is followed anyway.
        b"captures" => {
            let mut kept = attribute.words().take_while(|word| !word.starts_with("ret"));
            if kept.any(|word| word.ends_with("provenance")) {
                Uses::empty()
            } else {
                Uses::ESCAPES
            }
        }
        _ => Uses::empty(),
    };
    attributes.iter().map(of_one).collect()
}

/// Whether the result of a call cannot be computed from this argument.
pub(super) fn is_never_returned(attributes: &Attributes<'_>) -> bool {
    let captures = attributes.keyword("captures");
    attributes.has("nocapture")
        || captures.is_some_and(|list| !list.words().any(|word| word.ends_with("provenance")))
}
