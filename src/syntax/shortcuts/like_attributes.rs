//! Most functions have the attributes of an earlier one, word for word.

use crate::Map;
use crate::base::diagnostic::Result;
use crate::syntax::{Attributes, Function, Module};

impl Module<'_> {
    /// Each function that is defined, with what `read` makes of its attributes or of their like.
    pub(crate) fn read_attributes_once<T: Copy>(
        &self,
        mut read: impl FnMut(&Attributes<'_>) -> T,
    ) -> impl Iterator<Item = Result<(Function<'_>, T)>> {
        let mut by_spelling = Map::default();
        self.functions().filter(|function| function.is_definition()).map(move |function| {
            let [_, tail] = function.head_and_tail();
            // Each has attachments of its own. A `!` in a string starts none.
            let has_strings = tail.contains(&b'"');
            let spelling = tail.split(|&byte| byte == b'!' && !has_strings).next().unwrap_or(tail);
            let answer = match by_spelling.get(spelling) {
                Some(&known) => known,
                None => *by_spelling.entry(spelling).or_insert(read(&function.attributes()?)),
            };
            Ok((function, answer))
        })
    }
}
