//! A sorted list of edits, applied in one pass. The source is never reprinted.

use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::name::Name;
use crate::base::span::Span;
use crate::syntax::Key;
use std::borrow::Cow;
use std::{fmt, io};

#[derive(Default)]
pub(crate) struct Edits {
    list: Vec<(Span, Vec<u8>)>,
    /// Left off the end of the result, if it ends so.
    pub suffix_to_drop: &'static [u8],
}

impl Edits {
    /// Edits must not overlap. Insertions at one place keep the order in which they were made.
    pub fn replace(&mut self, span: Span, text: Vec<u8>) {
        match self.list.last_mut() {
            Some((last, new))
                if last.end() == span.start() && new.is_empty() && text.is_empty() =>
            {
                *last = last.to(span);
            }
            _ => self.list.push((span, text)),
        }
    }

    pub fn from_list(list: impl IntoIterator<Item = (Span, Vec<u8>)>) -> Self {
        Self { list: list.into_iter().collect(), ..Self::default() }
    }

    pub fn into_list(self) -> Vec<(Span, Vec<u8>)> {
        self.list
    }

    pub fn insert(&mut self, at: usize, text: Vec<u8>) {
        if !text.is_empty() {
            self.replace(Span::empty(at), text);
        }
    }

    pub fn delete(&mut self, span: Span) {
        self.replace(span, Vec::new());
    }

    pub fn apply(self, source: &[u8]) -> Rewrite<'_> {
        self.apply_over(source, source)
    }

    /// Applies them to `base`, which was made from `input`.
    pub fn apply_over<'s>(
        mut self,
        input: &'s [u8],
        base: impl Into<Cow<'s, [u8]>>,
    ) -> Rewrite<'s> {
        let base = base.into();
        self.list.sort_by_key(|&(span, _)| span);
        debug_assert!(self.list.windows(2).all(|pair| pair[0].0.end() <= pair[1].0.start()));
        let length =
            self.list.iter().fold(base.len(), |sum, (span, text)| sum + text.len() - span.len());
        let mut rewrite = Rewrite {
            input,
            base,
            edits: self.list,
            length,
            kernels: Vec::new(),
            kernels_of_parts: Vec::new(),
            matched: Vec::new(),
            warnings: Vec::new(),
            notes: Vec::new(),
            is_opted_out: false,
        };
        let last_chunk = rewrite.chunks().filter(|chunk| !chunk.is_empty()).last();
        if last_chunk.is_some_and(|chunk| chunk.ends_with(self.suffix_to_drop)) {
            rewrite.length -= self.suffix_to_drop.len();
        }
        rewrite
    }
}

/// The rewritten file: slices of the input and new text, not yet copied together.
#[must_use]
pub struct Rewrite<'s> {
    input: &'s [u8],
    /// What the edits apply to: the input, or what an earlier step made of it.
    base: Cow<'s, [u8]>,
    edits: Vec<(Span, Vec<u8>)>,
    length: usize,
    /// The `@name` of each kernel.
    pub(crate) kernels: Vec<Span>,
    /// The kernels of a file of several modules, which have no one text to point into.
    pub(super) kernels_of_parts: Vec<Name>,
    pub(crate) matched: Vec<Name>,
    pub(crate) warnings: Vec<Diagnostic>,
    pub(crate) notes: Vec<String>,
    pub(crate) is_opted_out: bool,
}

impl Rewrite<'_> {
    /// The whole result.
    pub fn to_vec(&self) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(self.length);
        self.chunks().for_each(|chunk| bytes.extend_from_slice(chunk));
        bytes
    }

    /// The whole result as a string.
    ///
    /// # Errors
    /// With the code `not-utf-8`, if it is not UTF-8. LLVM allows any byte in a comment or a string.
    pub fn to_text(&self) -> Result<String> {
        String::from_utf8(self.to_vec()).map_err(|error| {
            let before = &error.as_bytes()[..error.utf8_error().valid_up_to()];
            let line = memchr::memchr_iter(b'\n', before).count() + 1;
            Diagnostic::error("not-utf-8", format!("line {line} of the result is not UTF-8"))
                .with_help("`to_vec` gives the bytes as they are")
        })
    }

    /// Writes the result without gathering it in memory first.
    ///
    /// # Errors
    /// Those of `writer`.
    pub fn write_to(&self, mut writer: impl io::Write) -> io::Result<()> {
        self.chunks().try_for_each(|chunk| writer.write_all(chunk))
    }

    /// The length of the result in bytes.
    pub fn size(&self) -> usize {
        self.length
    }

    /// Whether the result differs from the input.
    pub fn is_changed(&self) -> bool {
        let mut rest = self.input;
        self.length != rest.len()
            || self.chunks().any(|chunk| {
                let old;
                (old, rest) = rest.split_at(chunk.len());
                !std::ptr::eq(old, chunk) && old != chunk
            })
    }

    /// The kernels that [`inject`](crate::inject) found, in file order. Empty after other rewrites.
    pub fn kernels(&self) -> impl ExactSizeIterator<Item = Name> {
        (0..self.kernels.len() + self.kernels_of_parts.len()).map(|index| {
            match self.kernels.get(index) {
                Some(&name) => {
                    Name::from(&*Key::of(&self.base[name]).into_name().unwrap_or_default())
                }
                None => self.kernels_of_parts[index - self.kernels.len()].clone(),
            }
        })
    }

    /// Of the names and patterns that [`rename`](crate::rename), [`mark_kernels`](crate::mark_kernels)
    /// or [`edit_attributes`](crate::edit_attributes) was given, those that the module has.
    pub fn matched(&self) -> &[Name] {
        &self.matched
    }

    /// Whether the pass left the file alone because it says `; llgraft: off`.
    pub fn is_opted_out(&self) -> bool {
        self.is_opted_out
    }

    /// What was skipped or looks doubtful.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }

    /// What [`retarget`](crate::retarget) gave up, and what its output needs: a line for each module.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    fn chunks(&self) -> impl Iterator<Item = &[u8]> {
        let edits = self.edits.iter().map(|(span, text)| (*span, &text[..]));
        let (mut copied, mut left) = (0, self.length);
        edits
            .chain([(Span::empty(self.base.len()), &[][..])])
            .flat_map(move |(span, text)| {
                [&self.base[std::mem::replace(&mut copied, span.end())..span.start()], text]
            })
            .map(move |chunk| {
                let chunk = &chunk[..chunk.len().min(left)];
                left -= chunk.len();
                chunk
            })
    }

    pub(crate) fn opted_out(source: &[u8]) -> Rewrite<'_> {
        Rewrite { is_opted_out: true, ..Edits::default().apply(source) }
    }

    /// The same result, as a rewrite of `input`.
    pub(crate) fn of(self, input: &[u8]) -> Rewrite<'_> {
        let Self {
            base,
            edits,
            length,
            kernels,
            kernels_of_parts,
            matched,
            warnings,
            notes,
            is_opted_out,
            ..
        } = self;
        Rewrite {
            input,
            base: base.into_owned().into(),
            edits,
            length,
            kernels,
            kernels_of_parts,
            matched,
            warnings,
            notes,
            is_opted_out,
        }
    }
}

impl fmt::Debug for Rewrite<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = formatter.debug_struct("Rewrite");
        fields.field("size", &self.length).field("warnings", &self.warnings).finish_non_exhaustive()
    }
}
