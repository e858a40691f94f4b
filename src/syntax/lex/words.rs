//! The few open words whose meaning decides how text is read.

use crate::llvm::keywords;

/// Whether `word` can follow an instruction that would be whole without it.
pub(in crate::syntax) fn can_end_instruction(word: &[u8]) -> bool {
    let facts = keywords::word(word);
    matches!(word, b"syncscope" | b"singlethread" | b"cleanup" | b"catch" | b"filter")
        || facts.ever("ordering")
        || facts.ever("function")
}

/// Whether `word` stands between a symbol's linkage and its calling convention or type.
pub(crate) fn is_symbol_qualifier(word: &[u8]) -> bool {
    matches!(
        word,
        b"dso_local"
            | b"dso_preemptable"
            | b"default"
            | b"hidden"
            | b"protected"
            | b"dllimport"
            | b"dllexport"
    )
}

/// Whether `word` starts a calling convention. Those of a later LLVM are known by their shape.
pub(in crate::syntax) fn is_calling_convention(word: &[u8]) -> bool {
    matches!(word, [b'c', b'c', b'0'..=b'9', ..] | [.., b'c', b'c'])
        || word.starts_with(b"amdgpu_")
        || keywords::convention(word).is_some()
}
