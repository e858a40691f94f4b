//! A sorted list of splices, applied in one pass. The source is never reprinted.

use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::span::Span;
use std::borrow::Cow;
use std::{fmt, io};

/// New text for each span. They must not overlap. Insertions at one place keep their order.
pub(crate) type Splices = Vec<(Span, Vec<u8>)>;

/// The text of `span`, with `splices` that lie within it.
pub(crate) fn spliced(source: &[u8], span: Span, mut splices: Splices) -> Vec<u8> {
    for (old, _) in &mut splices {
        *old = Span::new(old.start() - span.start(), old.end() - span.start());
    }
    Rewrite::new(&source[span], splices).to_vec()
}

/// The rewritten file: slices of the input and new text, not yet copied together.
///
/// `R` is what else the pass has to [report](crate::edit::Report).
#[must_use]
pub struct Rewrite<'s, R = ()> {
    input: &'s [u8],
    /// What the splices apply to: the input, or what an earlier step made of it.
    base: Cow<'s, [u8]>,
    splices: Splices,
    length: usize,
    pub(crate) warnings: Vec<Diagnostic>,
    is_opted_out: bool,
    pub(crate) report: R,
}

impl<'s> Rewrite<'s> {
    pub(crate) fn new(source: &'s [u8], splices: Splices) -> Self {
        Self::over(source, source, splices)
    }

    /// Applies `splices` to `base`, which was made from `input`.
    pub(crate) fn over(
        input: &'s [u8],
        base: impl Into<Cow<'s, [u8]>>,
        mut splices: Splices,
    ) -> Self {
        let base = base.into();
        splices.sort_by_key(|&(span, _)| span);
        debug_assert!(splices.windows(2).all(|pair| pair[0].0.end() <= pair[1].0.start()));
        let length =
            splices.iter().fold(base.len(), |sum, (span, text)| sum + text.len() - span.len());
        Self { input, base, splices, length, warnings: Vec::new(), is_opted_out: false, report: () }
    }

    /// Leaves `suffix` off the end of the result, if it ends so.
    pub(crate) fn without_final(self, suffix: &[u8]) -> Self {
        let last = self.chunks().filter(|chunk| !chunk.is_empty()).last();
        let dropped =
            if last.is_some_and(|chunk| chunk.ends_with(suffix)) { suffix.len() } else { 0 };
        Self { length: self.length - dropped, ..self }
    }
}

impl<'s, R> Rewrite<'s, R> {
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

    /// Whether the pass left the file alone because it says `; llgraft: off`.
    pub fn is_opted_out(&self) -> bool {
        self.is_opted_out
    }

    /// What was skipped or looks doubtful.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }

    fn chunks(&self) -> impl Iterator<Item = &[u8]> {
        let edits = self.splices.iter().map(|(span, text)| (*span, &text[..]));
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

    pub(crate) fn opted_out(source: &'s [u8]) -> Self
    where
        R: Default,
    {
        Rewrite { is_opted_out: true, ..Rewrite::new(source, Vec::new()) }.reporting(R::default())
    }

    /// The same result, with its splices applied, so that [`base`](Self::base) is all of it.
    pub(crate) fn flattened(self) -> Self {
        match self.splices.is_empty() {
            true => self,
            false => Self { base: self.to_vec().into(), splices: Vec::new(), ..self },
        }
    }

    pub(crate) fn base(&self) -> &[u8] {
        &self.base[..self.length]
    }

    /// The same result, with another report.
    pub(crate) fn reporting<T>(self, report: T) -> Rewrite<'s, T> {
        let Self { input, base, splices, length, warnings, is_opted_out, .. } = self;
        Rewrite { input, base, splices, length, warnings, is_opted_out, report }
    }

    /// The same result, as a rewrite of `input`.
    pub(crate) fn of(self, input: &[u8]) -> Rewrite<'_, R> {
        let Self { base, splices, length, warnings, is_opted_out, report, .. } = self;
        Rewrite {
            input,
            base: base.into_owned().into(),
            splices,
            length,
            warnings,
            is_opted_out,
            report,
        }
    }
}

impl<R> fmt::Debug for Rewrite<'_, R> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = formatter.debug_struct("Rewrite");
        fields.field("size", &self.length).field("warnings", &self.warnings).finish_non_exhaustive()
    }
}
