//! Tells opaque pointers from typed ones, and those from the forms before LLVM 3.7.

use super::lex::scan::CodeFilter;
use super::module::Module;
use super::text::is_name_byte;
use super::{Function, Opcode};
use crate::base::span::Span;
use memchr::memmem;

impl Module<'_> {
    /// Whether the type `ptr` is written anywhere. If not, new text should have typed pointers.
    pub fn has_opaque_pointers(&self) -> bool {
        *self.has_opaque_pointers.get_or_init(|| self.uses_opaque_pointers(&[]))
    }

    /// Whether the first `load` or `getelementptr` instruction has no type of its own.
    pub(super) fn has_untyped_loads(&self) -> bool {
        let first_in = |function: Function<'_>| {
            let body = function.body().ok()?;
            let mut instructions = body.instructions();
            let first = instructions
                .find(|first| matches!(first.opcode(), Opcode::Load | Opcode::GetElementPtr))?;
            Some(first.written_type().ok()?.is_none())
        };
        *self.has_untyped_loads.get_or_init(|| self.functions().find_map(first_in) == Some(true))
    }

    /// Whether the type `ptr` is written anywhere but in the sorted spans of `ignored`.
    pub(crate) fn uses_opaque_pointers(&self, ignored: &[Span]) -> bool {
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
