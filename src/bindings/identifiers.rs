//! Makes input safe in generated code: identifiers that are legal and distinct, and inert comments.

use super::{Bindings, Language};
use crate::{Map, Set};
use indexmap::map::Entry;
use std::sync::LazyLock;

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

/// Keywords, the names that annotations and accessors use, and the methods of every ctypes class.
const PYTHON_RESERVED: &str = "False None True and as assert async await break class continue def del elif else \
    except finally for from global if import in is lambda nonlocal not or pass raise return try while with yield \
    bool ctypes float int property from_address from_buffer from_buffer_copy from_param in_dll mro";

/// What the writers define for themselves.
const HELPERS: [&str; 5] =
    ["_check", "_get_bits", "_set_bits", "llgraft_get_bits_", "llgraft_set_bits_"];

const LENGTH_LIMIT: usize = 1000;

/// The names of one scope, each with the last number that was tried after it.
pub(super) struct Scope<'a> {
    settings: &'a Bindings,
    taken: Map<String, usize>,
}

impl<'a> Scope<'a> {
    pub fn new(settings: &'a Bindings) -> Self {
        Self { settings, taken: Map::default() }
    }

    pub fn with_room(settings: &'a Bindings, names: usize) -> Self {
        Self { settings, taken: Map::with_capacity_and_hasher(names, Default::default()) }
    }

    pub fn global(settings: &'a Bindings, names: usize) -> Self {
        let mut scope = Self::with_room(settings, names);
        scope.taken.extend(HELPERS.map(|name| (name.into(), 1)));
        scope
    }

    pub fn has(&self, name: &str) -> bool {
        self.taken.contains_key(name)
    }

    /// The identifier nearest to `name` that no earlier call gave.
    pub fn claim(&mut self, name: &[u8]) -> String {
        self.claim_legal(self.legal(name))
    }

    fn claim_legal(&mut self, stem: String) -> String {
        let mut candidate = stem.clone();
        let stem = match self.taken.entry(stem) {
            Entry::Occupied(taken) => taken.key().clone(),
            Entry::Vacant(free) => {
                free.insert(1);
                return candidate;
            }
        };
        while self.taken.contains_key(&candidate) {
            self.taken[&stem] += 1;
            candidate = format!("{stem}_{}", self.taken[&stem]);
        }
        self.taken.insert(candidate.clone(), 1);
        candidate
    }

    /// As `claim`, but in C never the name of a kernel's macro, which would replace it.
    pub fn claim_member(&mut self, name: &[u8]) -> String {
        let mut name = self.legal(name);
        let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
        let stem = if stem.len() < name.len() { stem.trim_end_matches('_') } else { stem };
        let is_macro = stem.ends_with("_symbol")
            || self.settings.has_abi_hash() && stem.ends_with("_abi_hash");
        if self.settings.language == Language::C && is_macro {
            name.push('_');
        }
        self.claim(name.as_bytes())
    }

    fn legal(&self, name: &[u8]) -> String {
        let mut name = wanted(name);
        let language = self.settings.language;
        let needs_letter = match (name.as_bytes(), language) {
            ([] | [b'_'] | [b'0'..=b'9', ..], _) => true,
            // C keeps `__x` and `_X` for the compiler, whose macros and keywords they may be.
            ([b'_', b'_' | b'A'..=b'Z', ..], Language::C) => true,
            // Python renames `__x` in a class, and ctypes keeps `_x_`.
            ([b'_', b'_', ..] | [b'_', .., b'_'] | b"_objects", Language::Python) => true,
            _ => false,
        };
        if needs_letter {
            name.insert(0, 'k');
        }
        let may_be_standard = name.ends_with("_t")
            || ["_MAX", "_MIN", "_WIDTH", "_C"].iter().any(|end| name.ends_with(end));
        if language == Language::C && may_be_standard || is_reserved(&name, language) {
            name.push('_');
        }
        name
    }
}

/// A name in the characters of an identifier, as it waits for a [`Scope`] to make it legal.
pub(super) fn wanted(name: &[u8]) -> String {
    with_only(name, |byte| byte.is_ascii_alphanumeric())
}

/// `text` with `_` for each other byte. `is_kept` holds only for ASCII.
fn with_only(text: &[u8], is_kept: impl Fn(u8) -> bool) -> String {
    let text = &text[..text.len().min(LENGTH_LIMIT)];
    let bytes = text.iter().map(|&byte| if is_kept(byte) { byte } else { b'_' });
    String::from_utf8(bytes.collect()).unwrap_or_default()
}

fn is_reserved(name: &str, language: Language) -> bool {
    static SETS: LazyLock<[Set<&str>; 3]> = LazyLock::new(|| {
        [C_RESERVED, RUST_RESERVED, PYTHON_RESERVED].map(|words| words.split(' ').collect())
    });
    let [c, rust, python] = &*SETS;
    match language {
        Language::C => c.contains(name),
        Language::Rust => rust.contains(name),
        Language::Python => python.contains(name),
    }
}

/// A C++ or Rust name as one identifier: `sim::gemm<float*, -1>` is `sim_gemm_float_ptr_neg1`.
pub(super) fn words(name: &[u8]) -> Vec<u8> {
    let name = String::from_utf8_lossy(name).replace("(anonymous namespace)::", "");
    let name = name.replace('*', " ptr ").replace('&', " ref ").replace('-', " neg");
    let words = name.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("_").into_bytes()
}

/// Text that cannot end a comment, start one, form a trigraph or splice a line.
pub(super) fn inert(text: &[u8]) -> String {
    with_only(text, |byte| {
        matches!(byte, b' '..=b'~') && !matches!(byte, b'/' | b'\\' | b'?' | b'`')
    })
}
