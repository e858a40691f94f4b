//! The lines that miette draws. It is never given the input itself: it would print a 50 MB line
//! whole, pass escape bytes to the terminal, and panic on a label past column 65,535.

use super::Label;
use crate::base::lines::{Line, end_of_line};
use crate::base::name::is_unsafe;
use miette::{LabeledSpan, MietteError, MietteSpanContents, SourceCode, SourceSpan, SpanContents};
use std::ops::Range;

/// How many bytes are shown before a label, and from its start on.
const BEFORE: usize = 60;
const AFTER: usize = 80;

#[derive(Clone, Default)]
pub(super) struct Excerpts {
    pub path: Option<String>,
    text: String,
    /// One for each label, in their order.
    parts: Vec<Part>,
}

#[derive(Clone)]
struct Part {
    shown: Range<usize>,
    marked: Range<usize>,
    line: usize,
    column: usize,
}

impl Excerpts {
    pub fn push(&mut self, source: &[u8], line: Line, label: &Label) {
        let start = label.span.start();
        let from = line.start.min(start).max(start.saturating_sub(BEFORE));
        let to = end_of_line(&source[..source.len().min(start + AFTER)], start);
        let end = label.span.end().min(to);

        let shown = self.text.len();
        if from > line.start {
            self.text.push_str("...");
        }
        self.push_cleaned(&source[from..start]);
        let marked = self.push_cleaned(&source[start..end]);
        self.push_cleaned(&source[end..to]);
        if !matches!(source.get(to), None | Some(b'\n' | b'\r')) {
            self.text.push_str("...");
        }
        self.text.push('\n');
        let (line, column) = (label.line - 1, label.column - 1);
        self.parts.push(Part { shown: shown..self.text.len(), marked, line, column });
    }

    pub fn clear(&mut self) {
        self.text.clear();
        self.parts.clear();
    }

    pub fn move_down(&mut self, lines: usize) {
        self.parts.iter_mut().for_each(|part| part.line += lines);
    }

    fn push_cleaned(&mut self, bytes: &[u8]) -> Range<usize> {
        let start = self.text.len();
        let clean = |c| if c != '\t' && is_unsafe(c) { char::REPLACEMENT_CHARACTER } else { c };
        self.text.extend(String::from_utf8_lossy(bytes).chars().map(clean));
        start..self.text.len()
    }

    pub fn labels<'a>(&'a self, labels: &'a [Label]) -> impl Iterator<Item = LabeledSpan> + 'a {
        self.parts.iter().zip(labels).map(|(part, label)| {
            LabeledSpan::new_with_span(Some(label.text.clone()), part.marked.clone())
        })
    }
}

impl SourceCode for Excerpts {
    /// Refuses a span over two parts, which keeps miette from merging them.
    fn read_span<'a>(
        &'a self,
        span: &SourceSpan,
        _lines_before: usize,
        _lines_after: usize,
    ) -> Result<Box<dyn SpanContents<'a> + 'a>, MietteError> {
        let holds = |part: &&Part| {
            part.shown.contains(&span.offset()) && span.offset() + span.len() <= part.shown.end
        };
        let part = self.parts.iter().find(holds).ok_or(MietteError::OutOfBounds)?;
        let (data, shown) = (self.text[part.shown.clone()].as_bytes(), part.shown.clone().into());
        let Part { line, column, .. } = *part;
        Ok(Box::new(match self.path.clone() {
            Some(path) => MietteSpanContents::new_named(path, data, shown, line, column, 1),
            None => MietteSpanContents::new(data, shown, line, column, 1),
        }))
    }
}
