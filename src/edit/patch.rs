//! Unchecked splices, for passes that change most lines of a large module.

use super::splice::{Rewrite, Splices};
use crate::base::lines::{
    end_of_blanks, end_of_line, line_ending, next_line, start_of_blanks, starts_line,
};
use crate::base::span::Span;
use crate::syntax::text::is_name_byte;
use crate::syntax::{Module, Text};
use std::fmt::{Display, Write};
use std::ops::Range;

/// Changes to a module's bytes that are neither checked nor renumbered.
///
/// An [`Editor`](super::Editor) keeps each change by itself and reads its result again. A patch keeps
/// little more than the output, and several threads can each patch a part of one module. It is for a
/// pass that changes most lines and can vouch for its text.
///
/// No comment is lost: one that stands in replaced text follows the new text. A change within replaced
/// text lapses, and an insertion there follows the new text. Ranges must lie within the source.
///
/// ```
/// let module = llgraft::syntax::Module::parse("declare void @f(i32 /* n */ noundef)\n")?;
/// let parameter = module.function("f").unwrap().parameters()?[0];
/// let mut patch = llgraft::edit::Patch::new(&module);
/// patch.replace(parameter.range(), "i64");
/// assert_eq!(patch.finish().to_vec(), b"declare void @f(i64 /* n */)\n");
/// # Ok::<(), llgraft::Diagnostic>(())
/// ```
#[derive(derive_more::Debug)]
#[must_use]
#[debug("Patch {{ module: {module:?}, .. }}")]
pub struct Patch<'m, 's> {
    module: &'m Module<'s>,
    line_ending: &'static str,
    pending: Vec<Splice>,
    /// The new text of all that is pending.
    texts: String,
    pub(super) settled: Splices,
}

struct Splice {
    old: Span,
    new: Range<usize>,
}

impl<'m, 's> Patch<'m, 's> {
    /// A patch with no changes.
    pub fn new(module: &'m Module<'s>) -> Self {
        let line_ending = str::from_utf8(line_ending(module.source)).unwrap_or("\n");
        Self { module, line_ending, pending: Vec::new(), texts: String::new(), settled: Vec::new() }
    }

    /// Puts `text` in the place of `range`. Insertions at one place keep their order.
    pub fn replace(&mut self, range: Range<usize>, text: impl Display) {
        let start = self.texts.len();
        // Writing to a string does not fail.
        let _ = write!(self.texts, "{text}");
        let end = range.end.min(self.module.source.len());
        let old = Span::new(range.start.min(end), end);
        self.pending.push(Splice { old, new: start..self.texts.len() });
    }

    /// Puts exactly these bytes in the place of `span`, and of any comment within it. No other change may
    /// touch that span.
    pub(crate) fn put(&mut self, span: Span, text: impl Into<Vec<u8>>) {
        self.settled.push((span, text.into()));
    }

    /// Puts `text` before the byte at `offset`.
    pub fn insert(&mut self, offset: usize, text: impl Display) {
        self.replace(offset..offset, text);
    }

    /// Puts a line before what starts at `offset`, indented alike.
    pub fn insert_line_before(&mut self, offset: usize, line: impl Display) {
        let (ending, indent) = (self.line_ending, self.indent(offset));
        self.insert(offset, format_args!("{line}{ending}{indent}"));
    }

    /// Puts a line after `range` and the comment that follows it, indented alike.
    pub fn insert_line_after(&mut self, range: Range<usize>, line: impl Display) {
        let (ending, indent) = (self.line_ending, self.indent(range.start));
        let source = self.module.source;
        let at = if self.ends_line(range.end) { end_of_line(source, range.end) } else { range.end };
        self.insert(at, format_args!("{ending}{indent}{line}"));
    }

    /// Puts whole lines after the line that ends at `offset`, or at `offset` if it starts a line.
    pub fn insert_lines(&mut self, offset: usize, lines: &str) {
        let source = self.module.source;
        let is_at_end = !starts_line(source, offset) && self.ends_line(offset);
        let at = if is_at_end { next_line(source, offset) } else { offset };
        let lines = match starts_line(source, at) {
            true => format!("{lines}\n"),
            // A file with no final line ending stays so.
            false if at == source.len() && self.has_lost_last_line() => lines.into(),
            false if at == source.len() => format!("\n{lines}"),
            false => format!("\n{lines}\n"),
        };
        self.insert(at, lines.replace('\n', self.line_ending));
    }

    /// Puts the comment `; text` in the place of `range`, and ends the line there if code follows.
    pub fn replace_by_comment(&mut self, range: Range<usize>, text: impl Display) {
        let ending = if self.ends_line(range.end) { "" } else { self.line_ending };
        self.replace(range, format_args!("; {text}{ending}"));
    }

    /// Removes `range` with the comma or the blanks before it, or with its line if that is left empty.
    pub fn remove(&mut self, range: Range<usize>) {
        let source = self.module.source;
        let (start, after) =
            (start_of_blanks(source, range.start), end_of_blanks(source, range.end));
        let comma = self.module.code_before(range.start).filter(|&before| source[before] == b',');
        let range = match (comma, starts_line(source, start), source.get(after)) {
            (Some(comma), ..) => comma..range.end,
            (_, true, None | Some(b'\r' | b'\n')) => start..next_line(source, after),
            (_, true, Some(b';')) => range.start..after,
            _ => start..range.end,
        };
        self.replace(range, "");
    }

    /// A point for [`take_since`](Self::take_since). It holds until the next [`settle`](Self::settle).
    pub fn mark(&self) -> usize {
        self.pending.len()
    }

    pub(crate) fn changes_since(&self, mark: usize) -> impl Iterator<Item = (Range<usize>, &str)> {
        self.pending[mark..]
            .iter()
            .map(|splice| (splice.old.range(), &self.texts[splice.new.clone()]))
    }

    /// Takes back the changes since `mark`, and gives what they would have made of `range`, on one line
    /// and without its comments.
    pub fn take_since(&mut self, mark: usize, range: Range<usize>) -> String {
        let mut splices = self.pending.split_off(mark.min(self.pending.len()));
        let mut text = Vec::new();
        self.apply(&mut splices, Span::new(range.start, range.end), &mut text);
        if text.iter().any(|byte| b";/\r\n".contains(byte)) {
            text = crate::syntax::on_one_line(&text);
        }
        Text::from(text).to_string()
    }

    /// Turns the changes so far into output, which takes less memory. Later changes must lie after them.
    pub fn settle(&mut self) {
        let mut splices = std::mem::take(&mut self.pending);
        let start = splices.iter().map(|splice| splice.old.start()).min();
        let end = splices.iter().map(|splice| splice.old.end()).max();
        if let Some((start, end)) = start.zip(end) {
            let span = Span::new(start, end);
            let replaced: usize = splices.iter().map(|splice| splice.old.len()).sum();
            let mut text =
                Vec::with_capacity(span.len().saturating_sub(replaced) + self.texts.len());
            self.apply(&mut splices, span, &mut text);
            let source = self.module.source;
            if run_together(&text, &source[end..]) {
                text.push(b' ');
            }
            if run_together(&source[..start], if text.is_empty() { &source[end..] } else { &text })
            {
                text.insert(0, b' ');
            }
            self.settled.push((span, text));
        }
        splices.clear();
        self.pending = splices;
        self.texts.clear();
    }

    /// Adds the changes of another patch of the same module. None may lie between two of this one's
    /// that were settled together.
    pub fn append(&mut self, mut other: Patch<'_, '_>) {
        other.settle();
        self.settled.append(&mut other.settled);
    }

    /// The result.
    pub fn finish(mut self) -> Rewrite<'s> {
        self.settle();
        self.settled.sort_by_key(|(span, _)| *span);
        // Two removals may both have taken the blanks between them.
        let mut end = 0;
        for (span, _) in &mut self.settled {
            *span = Span::new(span.start().max(end), span.end().max(end));
            end = span.end();
        }
        Rewrite::new(self.module.source, self.settled)
    }

    fn apply(&self, splices: &mut [Splice], within: Span, out: &mut Vec<u8>) {
        let source = self.module.source;
        // By start: first insertions, then what is widest.
        splices.sort_by_key(|Splice { old, .. }| (old.start(), (old.len() as u32).wrapping_neg()));
        let mut copied = within.start();
        for Splice { old, new } in splices {
            if !old.is_empty() && old.end() <= copied {
                continue;
            }
            let start = old.start().max(copied);
            join(out, &source[copied..start]);
            join(out, self.texts[new.clone()].as_bytes());
            copied = old.end().max(copied);
            if source[start..copied]
                .iter()
                .fold(false, |any, &byte| any | (byte == b';') | (byte == b'/'))
            {
                self.push_comments(start..copied, out);
            }
        }
        join(out, &source[copied..within.end().max(copied)]);
    }

    fn push_comments(&self, range: Range<usize>, out: &mut Vec<u8>) {
        for comment in self.module.comments_in(range) {
            let comment = &self.module.source[comment];
            let ending = if comment.starts_with(b";") { self.line_ending } else { "" };
            out.extend([b" ", comment, ending.as_bytes()].concat());
        }
    }

    fn has_lost_last_line(&self) -> bool {
        let source = self.module.source;
        let mut last =
            self.settled.iter().filter(|(span, _)| span.end() == source.len() && !span.is_empty());
        last.any(|(span, text)| {
            text.last().map_or(starts_line(source, span.start()), |byte| b"\r\n".contains(byte))
        })
    }

    fn indent(&self, offset: usize) -> &'s str {
        let source = self.module.source;
        let line = start_of_blanks(source, offset);
        let blanks = str::from_utf8(&source[line..offset]).unwrap_or_default();
        if starts_line(source, line) { blanks } else { "  " }
    }

    fn ends_line(&self, offset: usize) -> bool {
        let source = self.module.source;
        matches!(source.get(end_of_blanks(source, offset)), None | Some(b';' | b'\r' | b'\n'))
    }
}

#[inline]
fn run_together(before: &[u8], after: &[u8]) -> bool {
    let pair = before.last().zip(after.first());
    pair.is_some_and(|(&last, &first)| is_name_byte(last) && is_name_byte(first))
}

#[inline]
fn join(out: &mut Vec<u8>, text: &[u8]) {
    if run_together(out, text) {
        out.push(b' ');
    }
    out.extend_from_slice(text);
}
