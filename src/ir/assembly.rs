//! The symbols that assembly names. It is not parsed, so any word of it may be a name.

use crate::Map;
use crate::base::span::Span;
use crate::syntax::{Module, Symbol, Text};

pub(crate) fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let is_gap =
        |byte: &u8| byte.is_ascii() && !byte.is_ascii_alphanumeric() && !b"_$.%".contains(byte);
    let quoted = text.split(|&byte| byte == b'"').skip(1).step_by(2);
    text.split(is_gap).chain(quoted).filter(|word| !word.is_empty())
}

/// The names in IR that a backend may print as one of the words of `text`.
fn names(module: &Module<'_>, text: &[u8]) -> Vec<Vec<u8>> {
    let has_underscore = module.triple().is_some_and(|triple| {
        triple.split(|&byte| byte == b'-').any(|part| matches!(part, b"apple" | b"windows"))
    });
    let mut names = Vec::new();
    for word in words(text) {
        // `$` starts an immediate on x86, and `.L` a private name in ELF.
        let bare = &word[word.iter().take_while(|&&byte| byte == b'$').count()..];
        let unmangled =
            bare.strip_prefix(b".L").or(bare.strip_prefix(b"_").filter(|_| has_underscore));
        // PTX has no dots in names.
        let dotted = String::from_utf8_lossy(word).replace("_$_", ".").into_bytes();
        names.extend([word, bare].into_iter().chain(unmangled).map(<[u8]>::to_vec));
        names.extend([dotted, [b"\x01", bare].concat()]);
    }
    names
}

pub(crate) fn symbols_in<'m>(
    module: &'m Module<'_>,
    text: &[u8],
) -> impl Iterator<Item = Symbol<'m>> + use<'m> {
    let module: &Module<'m> = module;
    names(module, text).into_iter().filter_map(|name| module.symbol(name))
}

/// The text of each `module asm`.
pub(crate) fn of_module<'m>(module: &'m Module<'_>) -> impl Iterator<Item = (Span, Text<'m>)> {
    let lines = module.directives().filter(|line| line.keyword() == "asm");
    lines.filter_map(|line| Some((line.span(), line.string()?)))
}

/// The symbols that `module asm` may name.
pub(crate) fn symbols_of_module<'m>(module: &'m Module<'_>) -> impl Iterator<Item = Symbol<'m>> {
    of_module(module).flat_map(|(_, text)| symbols_in(module, &text))
}

/// Each name that the module's assembly may hold, with the first place.
pub(crate) fn all_names(module: &Module<'_>) -> Map<Vec<u8>, Span> {
    let mut found = Map::default();
    for (span, text) in of_module(module).chain(module.symbols().flat_map(|it| it.assembly())) {
        names(module, &text).into_iter().for_each(|name| _ = found.entry(name).or_insert(span));
    }
    found
}
