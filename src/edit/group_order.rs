//! Puts new attributes where LLVM would print them in a group, since golden files are compared as text.

use super::editor::Editor;
use crate::llvm::attribute_order::printing_rank;
use crate::syntax::{Attribute, attribute_key};

impl Editor<'_, '_> {
    /// Adds to the group that holds `old`, which is not empty.
    pub(super) fn add_to_group(&mut self, old: &[Attribute<'_>], mut added: Vec<String>) {
        added.sort_by_cached_key(|text| rank(text));
        for text in added {
            let before =
                old.iter().rfind(|it| Some(printing_rank(&it.key(), it.is_string())) < rank(&text));
            let brace = || Some(self.module.code_before(old.first()?.span().start())? + 1);
            if let Some(place) = before.map(|it| it.span().end()).or_else(brace) {
                self.add_word(place, &text);
            }
        }
    }
}

/// `kept` in its own order, with each of `added` after the last that LLVM prints before it.
pub(super) fn with_added(mut kept: Vec<String>, added: &[String]) -> Vec<String> {
    for text in added {
        let before = kept.iter().rposition(|old| rank(old) < rank(text));
        kept.insert(before.map_or(0, |place| place + 1), text.clone());
    }
    kept
}

fn rank(text: &str) -> Option<(bool, usize, Vec<u8>)> {
    attribute_key(text).map(|(key, is_string)| printing_rank(&key, is_string))
}
