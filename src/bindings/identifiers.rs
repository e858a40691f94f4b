//! Makes input safe in generated code: identifiers that are legal and distinct, and inert comments.

use super::Language;
use crate::Map;

/// Keywords of C23 and C++23, and the lower-case macros and types of the standard headers and of GNU modes.
const C_RESERVED: &str = "alignas alignof and and_eq asm assert auto bitand bitor bool break case catch char class \
    co_await co_return co_yield compl complex concept const const_cast consteval constexpr constinit continue \
    decltype default delete do double dynamic_cast else enum errno explicit export extern false float for friend \
    goto i386 if imaginary inline int linux long mutable namespace new noexcept noreturn not not_eq nullptr offsetof \
    operator or or_eq private protected public register reinterpret_cast requires restrict return short signed \
    sizeof static static_assert static_cast stderr stdin stdout struct switch template this thread_local throw true \
    try typedef typeid typename typeof typeof_unqual union unix unreachable unsigned using virtual void volatile \
    while xor xor_eq I NULL EOF NAN INFINITY";

const RUST_RESERVED: &str = "Self abstract as async await become box break const continue crate do dyn else enum \
    extern false final fn for gen if impl in let loop macro match mod move mut override priv pub ref return self \
    static struct super trait true try type typeof unsafe unsized use virtual where while yield";

const LENGTH_LIMIT: usize = 1000;

/// The names of one scope, each with the last number that was tried after it.
pub(super) struct Scope {
    language: Language,
    taken: Map<String, usize>,
}

impl Scope {
    pub fn new(language: Language) -> Self {
        Self { language, taken: Map::default() }
    }

    /// The identifier nearest to `name` that no earlier call gave.
    pub fn claim(&mut self, name: &[u8]) -> String {
        let stem = self.legal(name);
        let mut candidate = stem.clone();
        while self.taken.contains_key(&candidate) {
            self.taken[&stem] += 1;
            candidate = format!("{stem}_{}", self.taken[&stem]);
        }
        self.taken.insert(candidate.clone(), 1);
        candidate
    }

    /// As `claim`, but in C never the name of a kernel's `_symbol` macro, which would replace it.
    pub fn claim_member(&mut self, name: &[u8]) -> String {
        let mut name = self.legal(name);
        let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
        let stem = if stem.len() < name.len() { stem.trim_end_matches('_') } else { stem };
        if self.language == Language::C && stem.ends_with("_symbol") {
            name.push('_');
        }
        self.claim(name.as_bytes())
    }

    fn legal(&self, name: &[u8]) -> String {
        let character = |&byte: &u8| if byte.is_ascii_alphanumeric() { byte as char } else { '_' };
        let mut name: String = name.iter().take(LENGTH_LIMIT).map(character).collect();
        let is_c = self.language == Language::C;
        // C keeps `__x` and `_X` for the compiler, whose macros and keywords they may be.
        let needs_letter = match name.as_bytes() {
            [] | [b'_'] | [b'0'..=b'9', ..] => true,
            [b'_', b'_' | b'A'..=b'Z', ..] => is_c,
            _ => false,
        };
        if needs_letter {
            name.insert(0, 'k');
        }
        let may_be_standard = name.ends_with("_t")
            || ["_MAX", "_MIN", "_WIDTH", "_C"].iter().any(|end| name.ends_with(end));
        if (is_c && may_be_standard)
            || if is_c { C_RESERVED } else { RUST_RESERVED }.split(' ').any(|word| word == name)
        {
            name.push('_');
        }
        name
    }
}

/// Text that cannot end a comment, start one, form a trigraph or splice a line.
pub(super) fn inert(text: &[u8]) -> String {
    let mut safe = String::new();
    for &byte in text.iter().take(LENGTH_LIMIT) {
        match byte {
            b' '..=b'~' if !b"/\\?`".contains(&byte) => safe.push(byte as char),
            _ => safe.push('_'),
        }
    }
    safe
}
