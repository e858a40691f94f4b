//! Tells opaque pointers from typed ones, and those from the forms before LLVM 3.7.

use super::lex::scan::CodeFilter;
use super::lex::token::{Kind, Token};
use super::module::Module;
use super::text::is_name_byte;
use super::{Function, NESTING_LIMIT, Opcode, too_deep};
use crate::base::diagnostic::Result;
use crate::base::span::Span;
use memchr::{memchr_iter, memmem};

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
        self.keywords("ptr").any(|word| {
            let next = ignored.get(ignored.partition_point(|span| span.end() <= word.start()));
            !next.is_some_and(|span| span.contains(word.start()))
        })
    }

    /// Each place where `word` stands by itself in code, and is no label.
    pub(crate) fn keywords(&self, word: &'static str) -> impl Iterator<Item = Span> {
        let mut filter = CodeFilter::new(self.source, self.whole());
        let places = memmem::find_iter(self.source, word).map(|at| Span::new(at, at + word.len()));
        places.filter(move |place| {
            let (at, before) = (place.start(), self.source[..place.start()].last());
            let joined_before = before.is_some_and(|it| is_name_byte(*it) || b"%@!\\".contains(it));
            let joined_after =
                self.source.get(place.end()).is_some_and(|&it| is_name_byte(it) || it == b':');
            !joined_before && !joined_after && filter.code_at_or_after(at) == at
        })
    }

    /// Each `T*` that is not within another, in order.
    pub(crate) fn typed_pointers(&self) -> Result<Vec<TypedPointer>> {
        let (mut found, mut groups) = (Vec::<TypedPointer>::new(), vec![(self.whole(), 0)]);
        while let Some((group, depth)) = groups.pop() {
            if depth > NESTING_LIMIT {
                return Err(too_deep(group));
            }
            if !self.has_star(group) {
                continue;
            }
            // Where the type at hand starts, and how much had been found by then.
            let (mut ty, mut space, mut last) = (None, None, Kind::Word);
            for token in self.lenient_tokens(group) {
                match token.kind {
                    Kind::Star => {
                        let Some((start, pointers, inner)) = ty else { continue };
                        found.truncate(pointers);
                        groups.truncate(inner);
                        let span = Span::new(start, token.span.end());
                        found.push(TypedPointer { span, address_space: space.take() });
                    }
                    Kind::AddressSpace => {}
                    Kind::Parens => space = (last == Kind::AddressSpace).then_some(token.span),
                    kind => {
                        let start = (token.span.start(), found.len(), groups.len());
                        (ty, space) = (starts_type(kind).then_some(start), None);
                    }
                }
                last = token.kind;
                groups.extend(self.brackets_of(token).map(|it| (it.inside(), depth + 1)));
            }
        }
        found.sort_unstable_by_key(|pointer| pointer.span);
        Ok(found)
    }

    fn has_star(&self, span: Span) -> bool {
        let mut filter = CodeFilter::new(self.source, span);
        let mut stars = memchr_iter(b'*', self.text(span)).map(|at| span.start() + at);
        stars.any(|at| filter.code_at_or_after(at) == at)
    }

    fn brackets_of(&self, token: Token) -> Option<Span> {
        let prefix = match token.kind {
            Kind::Tuple => "!",
            Kind::TargetType => "target",
            kind => return kind.is_group().then_some(token.span),
        };
        Some(Span::new(self.code_after(token.span.start() + prefix.len()), token.span.end()))
    }
}

/// A `T*` as it is written.
pub(crate) struct TypedPointer {
    pub span: Span,
    /// The parentheses after its `addrspace`.
    pub address_space: Option<Span>,
}

fn starts_type(kind: Kind) -> bool {
    use Kind::*;
    matches!(kind, IntegerType | SimpleType | PointerType | MetadataType | TargetType | Local)
        || kind.is_group()
}
