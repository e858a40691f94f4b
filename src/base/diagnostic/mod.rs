//! Errors, warnings and lint findings, as plain data.

mod excerpt;
mod finding;

pub use finding::{Group, SourceLine};

use crate::base::lines::LineIndex;
use crate::base::name::{Name, Quoted};
use crate::base::span::Span;
use excerpt::Excerpts;
use std::fmt;
use std::ops::Range;

pub(crate) type Result<T, E = Diagnostic> = std::result::Result<T, E>;

/// An error, a warning or a lint finding.
///
/// `Display` gives one line, `path:line:column: message`. It also implements
/// [`miette::Diagnostic`] and carries the lines that it points at, so miette can draw it without
/// the input.
#[derive(Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Diagnostic(Box<Details>);

#[derive(Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
struct Details {
    severity: Severity,
    code: &'static str,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    group: Option<Group>,
    message: String,
    labels: Vec<Label>,
    help: Option<String>,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    module: Option<Name>,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    source: Option<SourceLine>,
    #[cfg_attr(feature = "serde", serde(skip))]
    file: Option<Name>,
    #[cfg_attr(feature = "serde", serde(skip))]
    excerpts: Excerpts,
}

/// How serious a [`Diagnostic`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Severity {
    /// The work was done, but something deserves a look.
    Warning,
    /// The input was refused, or a denied lint rule found something.
    Error,
}

/// A place in the input that a [`Diagnostic`] points at.
#[derive(Clone, Debug, fieldwork::Fieldwork)]
#[fieldwork(get(doc_template = "{}"))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Label {
    /// What is to be seen there.
    text: String,
    /// The line, counted from 1.
    line: usize,
    /// The column, in bytes, counted from 1.
    column: usize,
    /// The column, in Unicode code points, counted from 1.
    #[cfg_attr(feature = "serde", serde(skip))]
    character_column: usize,
    #[field = false]
    #[cfg_attr(feature = "serde", serde(skip))]
    span: Span,
}

impl Label {
    /// The bytes of the input that are meant.
    pub fn range(&self) -> Range<usize> {
        self.span.range()
    }
}

impl Diagnostic {
    /// Whether it is an error or a warning.
    pub fn severity(&self) -> Severity {
        self.0.severity
    }

    /// A stable name for the kind of problem, such as `unbalanced`. A finding has its rule's name.
    pub fn code(&self) -> &'static str {
        self.0.code
    }

    /// What is wrong, in one sentence. The wording may change between releases.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// What to do about it.
    pub fn help(&self) -> Option<&str> {
        self.0.help.as_deref()
    }

    /// The places that it points at, the main one first.
    pub fn labels(&self) -> &[Label] {
        &self.0.labels
    }

    /// The name that [`with_path`](Self::with_path) gave the input.
    pub fn path(&self) -> Option<&str> {
        self.0.excerpts.path.as_deref()
    }

    /// The exact bytes of the input's path, if [`with_file`](Self::with_file) gave them.
    pub fn file(&self) -> Option<&Name> {
        self.0.file.as_ref()
    }

    /// In a file of several [modules](crate::parts), the one that it is about.
    pub fn module(&self) -> Option<&Name> {
        self.0.module.as_ref()
    }

    /// A lint finding's group. It is its rule's, or `Suspicious` where a refusal is not certain.
    pub fn group(&self) -> Option<Group> {
        self.0.group
    }

    /// The line of the source that a lint finding comes from, if the module's debug info gives one.
    pub fn source_line(&self) -> Option<&SourceLine> {
        self.0.source.as_ref()
    }

    /// Names the input, for display.
    #[must_use]
    pub fn with_path(mut self, path: impl fmt::Display) -> Self {
        self.0.excerpts.path = Some(path.to_string());
        self
    }

    /// As [`with_path`](Self::with_path), for a path that may not be safe to print, or not be UTF-8.
    #[must_use]
    pub fn with_file(mut self, path: impl Into<Name>) -> Self {
        let shown = self.0.file.insert(path.into()).to_string().replace(r"\5C", r"\");
        self.with_path(shown)
    }

    /// An error of your own. `code` names its kind, such as `no-stores`.
    ///
    /// ```
    /// let module = llgraft::syntax::Module::parse("declare void @f()")?;
    /// let function = module.function("f").unwrap();
    /// let error = llgraft::Diagnostic::error("no-body", "`f` has no body").with_label(function.range(), "here");
    /// assert_eq!(module.locate(error).to_string(), "1:1: `f` has no body");
    /// # Ok::<(), llgraft::Diagnostic>(())
    /// ```
    pub fn error(code: &'static str, message: impl Into<String>) -> Self {
        Self(Box::new(Details {
            severity: Severity::Error,
            code,
            message: message.into(),
            labels: Vec::new(),
            help: None,
            module: None,
            group: None,
            source: None,
            file: None,
            excerpts: Excerpts::default(),
        }))
    }

    /// A warning of your own.
    pub fn warning(code: &'static str, message: impl Into<String>) -> Self {
        Self::error(code, message).with_severity(Severity::Warning)
    }

    pub(crate) fn with_severity(mut self, severity: Severity) -> Self {
        self.0.severity = severity;
        self
    }

    pub(crate) fn with_suffix(mut self, suffix: impl fmt::Display) -> Self {
        self.0.message += &suffix.to_string();
        self
    }

    pub(crate) fn in_group(mut self, group: Group) -> Self {
        self.0.group = Some(group);
        self
    }

    /// A finding of a rule for refusals is only suspicious where the refusal is in doubt.
    pub(crate) fn certain_if(self, is_certain: bool) -> Self {
        if is_certain { self } else { self.in_group(Group::Suspicious) }
    }

    pub(crate) fn with_source_line(mut self, line: Option<SourceLine>) -> Self {
        self.0.source = line;
        self
    }

    pub(crate) fn at(mut self, span: Span, text: impl Into<String>) -> Self {
        self.0.labels.push(Label {
            text: text.into(),
            line: 0,
            column: 0,
            character_column: 0,
            span,
        });
        self
    }

    /// Points at some bytes of the input, such as a view's `range`. The first label is the main one.
    /// [`Module::locate`](crate::syntax::Module::locate) then gives each its line and its excerpt.
    #[must_use]
    pub fn with_label(self, range: Range<usize>, text: impl Into<String>) -> Self {
        let end = range.end.min(Span::MAX_OFFSET);
        self.at(Span::new(range.start.min(end), end), text)
    }

    /// Says what to do about it.
    #[must_use]
    pub fn with_help(mut self, help: impl Into<String>) -> Self {
        self.0.help = Some(help.into());
        self
    }

    /// For a located diagnostic about a module that starts this far into its file.
    pub(crate) fn in_module(mut self, name: &Name, bytes: usize, lines: usize) -> Self {
        for label in &mut self.0.labels {
            label.span = Span::new(label.span.start() + bytes, label.span.end() + bytes);
            label.line += lines;
        }
        self.0.excerpts.move_down(lines);
        self.0.module = Some(name.clone());
        self
    }

    /// Fills in lines, columns and excerpts. Every diagnostic passes here on its way out.
    pub(crate) fn locate(&mut self, lines: &mut LineIndex<'_>) {
        self.find_lines(lines);
        count_characters(self.0.labels.iter_mut().collect(), lines.source());
    }

    fn find_lines(&mut self, lines: &mut LineIndex<'_>) {
        let Details { labels, excerpts, .. } = &mut *self.0;
        excerpts.clear();
        for label in labels {
            let end = label.span.end().min(lines.source().len());
            label.span = Span::new(label.span.start().min(end), end);
            let line = lines.line(label.span.start());
            label.line = line.number;
            label.column = label.span.start().saturating_sub(line.start) + 1;
            excerpts.push(lines.source(), line, label);
        }
    }
}

/// Goes through the labels in order, so that a long line with many of them is read once.
fn count_characters(mut labels: Vec<&mut Label>, source: &[u8]) {
    labels.sort_by_key(|label| label.span.start());
    let (mut counted_to, mut count) = (0, 0);
    for label in labels {
        let (at, line_start) = (label.span.start(), label.span.start() + 1 - label.column);
        if counted_to <= line_start {
            (counted_to, count) = (line_start, 0);
        }
        count += String::from_utf8_lossy(&source[counted_to..at]).chars().count();
        (counted_to, label.character_column) = (at, count + 1);
    }
}

/// Runs `work`, and locates the error and the warnings that come of it.
pub(crate) fn located<T>(
    source: &[u8],
    work: impl FnOnce(&mut Vec<Diagnostic>) -> Result<T>,
) -> Result<(T, Vec<Diagnostic>)> {
    let mut warnings = Vec::new();
    let mut result = work(&mut warnings);
    let (mut lines, mut labels) = (None, Vec::new());
    let diagnostics = result.as_mut().err().into_iter().chain(&mut warnings);
    for diagnostic in diagnostics.filter(|diagnostic| !diagnostic.labels().is_empty()) {
        diagnostic.find_lines(lines.get_or_insert_with(|| LineIndex::new(source)));
        labels.extend(&mut diagnostic.0.labels);
    }
    count_characters(labels, source);
    Ok((result?, warnings))
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut place = Vec::from_iter(self.0.excerpts.path.clone());
        if let Some(label) = self.labels().first() {
            place.push(format!("{}:{}", label.line, label.column));
        }
        if !place.is_empty() {
            write!(formatter, "{}: ", place.join(":"))?;
        }
        formatter.write_str(self.message())?;
        self.source_line().map_or(Ok(()), |line| write!(formatter, " (from {line})"))?;
        self.module().map_or(Ok(()), |name| write!(formatter, " (in {})", Quoted(name.as_bytes())))
    }
}

/// As `Display`, with the help, because this is what `unwrap` and `main` print.
impl fmt::Debug for Diagnostic {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{self}")?;
        self.help().map_or(Ok(()), |help| write!(formatter, " (help: {help})"))
    }
}

impl std::error::Error for Diagnostic {}

impl miette::Diagnostic for Diagnostic {
    fn code<'a>(&'a self) -> Option<Box<dyn fmt::Display + 'a>> {
        Some(Box::new(self.0.code))
    }

    fn severity(&self) -> Option<miette::Severity> {
        Some(match self.0.severity {
            Severity::Warning => miette::Severity::Warning,
            Severity::Error => miette::Severity::Error,
        })
    }

    fn help<'a>(&'a self) -> Option<Box<dyn fmt::Display + 'a>> {
        Some(Box::new(self.0.help.as_ref()?))
    }

    fn source_code(&self) -> Option<&dyn miette::SourceCode> {
        Some(&self.0.excerpts)
    }

    fn labels(&self) -> Option<Box<dyn Iterator<Item = miette::LabeledSpan> + '_>> {
        Some(Box::new(self.0.excerpts.labels(&self.0.labels)))
    }
}
