//! Tells opaque pointers from typed ones.

use super::module::Module;
use super::scan::CodeFilter;
use super::text::is_name_byte;
use crate::base::span::Span;
use memchr::memmem;

impl Module<'_> {
    /// Whether the type `ptr` is written anywhere but in the sorted spans of `ignored`.
    pub fn uses_opaque_pointers(&self, ignored: &[Span]) -> bool {
        let mut filter = CodeFilter::new(self.source, self.whole());
        memmem::find_iter(self.source, b"ptr").any(|at| {
            let joined_before = at > 0
                && (is_name_byte(self.source[at - 1]) || b"%@!\\".contains(&self.source[at - 1]));
            let joined_after =
                self.source.get(at + 3).is_some_and(|&next| is_name_byte(next) || next == b':');
            let is_ignored = || {
                ignored
                    .get(ignored.partition_point(|span| span.end() <= at))
                    .is_some_and(|span| span.contains(at))
            };
            !joined_before && !joined_after && filter.code_at_or_after(at) == at && !is_ignored()
        })
    }
}
