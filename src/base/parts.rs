//! Files of several modules: clang's text bundles, and the tests that lit's `split-file` divides.

use super::diagnostic::{Diagnostic, Result, located};
use super::lines::{BYTE_ORDER_MARK, LineIndex, end_of_line, next_line, starts_line};
use super::name::{Name, Quoted};
use super::span::Span;
use memchr::memmem;
use std::fmt;
use std::ops::Range;

const BUNDLE_START: &[u8] = b"; __CLANG_OFFLOAD_BUNDLE____START__ ";
const BUNDLE_END: &[u8] = b"; __CLANG_OFFLOAD_BUNDLE____END__ ";

/// One module of a file. See [`parts`].
#[derive(Clone)]
pub struct Part<'s> {
    name: Option<Name>,
    text: &'s [u8],
    start: usize,
    lines_before: usize,
}

/// The modules of a file, in order. An ordinary file has one, which is all of it and has no name.
///
/// A bundle from `clang -x hip -S -emit-llvm` has one for each target. A test with a
/// `RUN: split-file` line has one for each part that holds IR. Only the lines before the first
/// line of IR are read to tell these from an ordinary file.
///
/// ```
/// let test = b"; RUN: split-file %s %t\n;--- a.ll\n@a = global i8 0\n;--- notes.txt\nNot IR {\n";
/// let parts = llgraft::parts(test)?;
/// assert_eq!(parts.len(), 1);
/// assert_eq!(parts[0].name().unwrap(), "a.ll");
/// assert_eq!(parts[0].text(), b"@a = global i8 0\n");
/// # Ok::<(), llgraft::Diagnostic>(())
/// ```
///
/// A bundle is known by a `; __CLANG_OFFLOAD_BUNDLE____START__` line before the first line of IR, and a lit test by `RUN:`
/// and `split-file` there. Give one part's text to what reads one module, such as `Module::parse` and `Splitter`.
///
/// # Errors
/// If a module of a bundle has no end marker.
pub fn parts(source: &[u8]) -> Result<Vec<Part<'_>>> {
    let Some(framing) = framing(source) else {
        return Ok(vec![Part { name: None, text: source, start: 0, lines_before: 0 }]);
    };
    let whole = Span::new(0, source.len());
    let (found, _) = located(source, |_| match framing {
        Framing::Bundle => bundled(source, whole),
        Framing::SplitFile => split(source),
    })?;
    let mut lines = LineIndex::new(source);
    let part = |(name, span): Named| Part {
        name: Some(name),
        text: &source[span],
        start: span.start(),
        lines_before: lines.line(span.start()).number - 1,
    };
    Ok(found.into_iter().map(part).collect())
}

/// For what gives one result for a file.
pub(crate) fn only_part(source: &[u8]) -> Result<Part<'_>> {
    <[_; 1]>::try_from(parts(source)?).map(|[only]| only).map_err(|_| several_modules())
}

pub(crate) fn several_modules() -> Diagnostic {
    Diagnostic::error("several-modules", "this is a bundle or a `split-file` test, not one module")
        .with_help("`llgraft::parts` gives its modules")
}

impl<'s> Part<'s> {
    /// The bundle's name for its target, or the file name that `split-file` gives it.
    pub fn name(&self) -> Option<&Name> {
        self.name.as_ref()
    }

    /// The module.
    pub fn text(&self) -> &'s [u8] {
        self.text
    }

    /// Where [`text`](Self::text) lies in the file.
    pub fn range(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    /// Turns a diagnostic about [`text`](Self::text) into one about the file, which names this module.
    #[must_use]
    pub fn locate(&self, diagnostic: Diagnostic) -> Diagnostic {
        match &self.name {
            Some(name) => diagnostic.in_module(name, self.start, self.lines_before),
            None => diagnostic,
        }
    }

    pub(crate) fn lines_before(&self) -> usize {
        self.lines_before
    }
}

impl fmt::Debug for Part<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = formatter.debug_struct("Part");
        fields.field("name", &self.name).field("range", &self.range()).finish()
    }
}

type Named = (Name, Span);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Framing {
    Bundle,
    SplitFile,
}

/// `None` for an ordinary file.
pub(crate) fn framing(source: &[u8]) -> Option<Framing> {
    // The parser says that such a file is too large.
    if source.len() > Span::MAX_OFFSET {
        return None;
    }
    let all_lines = || lines(source, Span::new(0, source.len())).map(|line| &source[line]);
    let mut has_run_line = false;
    for line in all_lines().take_while(|line| !starts_ir(line)) {
        if line.starts_with(BUNDLE_START) {
            return Some(Framing::Bundle);
        }
        has_run_line |= memmem::find(line, b"RUN:").is_some();
        if has_run_line && memmem::find(line, b"split-file").is_some() {
            return all_lines().find_map(separator).map(|_| Framing::SplitFile);
        }
    }
    None
}

/// Whether a line starts like an entity of IR, and not like a comment or prose.
fn starts_ir(line: &[u8]) -> bool {
    const STARTS: [&[u8]; 9] = [
        b"@",
        b"%",
        b"!",
        b"$",
        b"define ",
        b"declare ",
        b"target triple",
        b"target datalayout",
        b"source_filename",
    ];
    STARTS.iter().any(|start| line.trim_ascii_start().starts_with(start))
}

/// Each line without its ending, and the first without a byte order mark.
fn lines(source: &[u8], within: Span) -> impl Iterator<Item = Span> {
    let text = &source[..within.end()];
    let is_marked = source[within].starts_with(BYTE_ORDER_MARK);
    let mut at = within.start() + if is_marked { BYTE_ORDER_MARK.len() } else { 0 };
    std::iter::from_fn(move || {
        let line = (at < text.len()).then(|| Span::new(at, end_of_line(text, at)))?;
        at = next_line(text, line.end());
        Some(line)
    })
}

/// The lines that start with `marker`, each with the name after it.
fn marker_lines(source: &[u8], within: Span, marker: &[u8]) -> Vec<Named> {
    let starts = memmem::find_iter(&source[within], marker).map(|at| within.start() + at);
    let marker_line = |at| {
        let line = Span::new(at, end_of_line(source, at));
        (source[line][marker.len()..].trim_ascii().into(), line)
    };
    starts.filter(|&at| starts_line(source, at)).map(marker_line).collect()
}

fn bundled(source: &[u8], within: Span) -> Result<Vec<Named>> {
    let starts = marker_lines(source, within, BUNDLE_START);
    let mut modules = Vec::new();
    for (index, (name, line)) in starts.iter().enumerate() {
        let next = starts.get(index + 1).map(|(_, next)| next.start());
        let start = next_line(source, line.end());
        let rest = Span::new(start, next.unwrap_or(within.end()));
        let Some((_, end_line)) = marker_lines(source, rest, BUNDLE_END).into_iter().next() else {
            let message = format!("the bundle's module {} has no end", Quoted(name.as_bytes()));
            return Err(Diagnostic::error("cut-short", message)
                .at(*line, "no `__CLANG_OFFLOAD_BUNDLE____END__` line follows this")
                .with_help("the file may have been cut short while it was written or copied"));
        };
        // The line ending before the end marker is the marker's own.
        let text = &source[start..end_line.start()];
        let text = text.strip_suffix(b"\n").unwrap_or(text);
        let text = text.strip_suffix(b"\r").unwrap_or(text);
        modules.push((name.clone(), Span::new(start, start + text.len())));
    }
    Ok(modules)
}

/// The name on a line such as `;--- a.ll` or `//--- a.ll`.
fn separator(line: &[u8]) -> Option<&[u8]> {
    let name = line.strip_prefix(b"//--- ").or_else(|| line.get(1..)?.strip_prefix(b"--- "))?;
    Some(name.trim_ascii()).filter(|name| !name.is_empty())
}

fn split(source: &[u8]) -> Result<Vec<Named>> {
    // A test may give the tools itself too, so what precedes the first part can be a module.
    let (mut sections, mut name, mut start) = (Vec::new(), &b"(preamble)"[..], 0);
    for line in lines(source, Span::new(0, source.len())) {
        if let Some(next) = separator(&source[line]) {
            sections.push((name, Span::new(start, line.start())));
            (name, start) = (next, next_line(source, line.end()));
        }
    }
    sections.push((name, Span::new(start, source.len())));

    let mut modules = Vec::new();
    for (name, span) in sections.into_iter().filter(|&(name, span)| holds_ir(source, name, span)) {
        if framing(&source[span]) == Some(Framing::Bundle) {
            let inner = bundled(source, span)?.into_iter();
            let path = |inner: Name| [name, b"/", inner.as_bytes()].concat()[..].into();
            modules.extend(inner.map(|(inner, span)| (path(inner), span)));
        } else {
            modules.push((name.into(), span));
        }
    }
    Ok(modules)
}

/// By its extension, or if it has none by a function's definition.
fn holds_ir(source: &[u8], name: &[u8], text: Span) -> bool {
    let file_name = name.rsplit(|&byte| byte == b'/').next().unwrap_or(name);
    match memchr::memrchr(b'.', file_name) {
        Some(dot) => file_name[dot..].eq_ignore_ascii_case(b".ll"),
        None => lines(source, text).any(|line| source[line].starts_with(b"define ")),
    }
}
