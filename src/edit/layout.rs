//! Where new lines go, and which blanks, commas and lines go with what is removed.

use super::change::{Change, Order, Trust};
use super::splice::Splices;
use crate::base::lines::{
    end_of_blanks, end_of_line, line_ending, next_line, start_of_blanks, starts_line,
};
use crate::base::span::Span;
use crate::syntax::Module;
use crate::syntax::text::is_name_byte;

#[derive(Clone, Copy)]
pub(super) struct Style {
    pub line_ending: &'static [u8],
}

impl Style {
    pub fn of(module: &Module<'_>) -> Self {
        Self { line_ending: line_ending(module.source) }
    }

    /// `text` with the file's line ends, each later line indented but for labels. If it ends in a
    /// comment, a line end follows, so that the comment swallows nothing.
    pub fn within_line(self, text: &str, indent: &[u8]) -> Vec<u8> {
        if !text.contains(['\n', ';']) {
            return text.into();
        }
        let (mut out, ends_in_comment) = self.lines(text, indent);
        if ends_in_comment {
            out.extend([self.line_ending, indent].concat());
        }
        out
    }

    /// `text` as whole lines.
    pub fn own_lines(self, text: &str, indent: &[u8]) -> Vec<u8> {
        let text = text.trim_end_matches(['\n', '\r']);
        let first = if needs_indent(text) { indent } else { &[] };
        [first, &self.lines(text, indent).0, self.line_ending].concat()
    }

    /// A line end within a string is part of the string, and stays as it is.
    fn lines(self, text: &str, indent: &[u8]) -> (Vec<u8>, bool) {
        let (mut out, mut in_string, mut in_comment) = (Vec::new(), false, false);
        for (at, byte) in text.bytes().enumerate() {
            match byte {
                b'\r' if !in_string && text[at..].starts_with("\r\n") => continue,
                b'\n' if !in_string => {
                    in_comment = false;
                    out.extend_from_slice(self.line_ending);
                    out.extend_from_slice(if needs_indent(&text[at + 1..]) { indent } else { &[] });
                    continue;
                }
                b'"' if !in_comment => in_string = !in_string,
                b';' if !in_string => in_comment = true,
                _ => {}
            }
            out.push(byte);
        }
        (out, in_comment)
    }

    pub fn before(self, module: &Module<'_>, span: Span, text: &str) -> Change {
        let source = module.source;
        let line = start_of_blanks(source, span.start());
        let (at, text) = match starts_line(source, line) {
            true => (above_notes(source, line), self.own_lines(text, &source[line..span.start()])),
            false => (span.start(), [self.within_line(text, &[]), b" ".into()].concat()),
        };
        Change::new(Span::empty(at), text, Trust::Check)
    }

    pub fn after(self, module: &Module<'_>, span: Span, text: &str) -> Change {
        let source = module.source;
        let change = match own_lines(source, span) {
            Some(_) => self.after_line(source, span.end(), text, indent_at(source, span.start())),
            None => {
                let text = [b" ".into(), self.within_line(text, &[])].concat();
                Change::new(Span::empty(span.end()), text, Trust::Check)
            }
        };
        Change { order: Order::Follows, ..change }
    }

    /// Puts the comments of an entity in its place. `None` if it has none that a removal would take along.
    pub fn only_comments(self, module: &Module<'_>, entity: Span) -> Option<Change> {
        let source = module.source;
        let end = end_of_blanks(source, entity.end());
        let has_trailer = source.get(end) == Some(&b';');
        let mut text = Vec::new();
        for comment in module.comments_in(entity.range()) {
            text.extend([&source[comment], self.line_ending].concat());
        }
        if text.is_empty() && !has_trailer {
            return None;
        }
        if !has_trailer && ends_line(source, end) {
            text.truncate(text.len() - self.line_ending.len());
        }
        let line = start_of_blanks(source, entity.start());
        let start =
            if starts_line(source, line) { above_notes(source, line) } else { entity.start() };
        Some(Change::new(Span::new(start, end), text, Trust::Check))
    }

    /// Whole lines after what ends at `end`, and after any comment on its line.
    pub fn after_line(self, source: &[u8], end: usize, text: &str, indent: &[u8]) -> Change {
        let mut lines = self.own_lines(text, indent);
        let at = if ends_line(source, end) { next_line(source, end) } else { end };
        if !starts_line(source, at) {
            // A file with no final line ending stays so.
            lines.truncate(
                lines.len() - if at == source.len() { self.line_ending.len() } else { 0 },
            );
            lines.splice(..0, self.line_ending.iter().copied());
        }
        Change::new(Span::empty(at), lines, Trust::Check)
    }
}

/// Labels, closing braces, empty lines and lines that have blanks of their own get none.
fn needs_indent(line: &str) -> bool {
    let first_word = line.split(char::is_whitespace).next().unwrap_or_default();
    !first_word.is_empty() && !first_word.ends_with(':') && first_word != "}"
}

/// `word` as it is written after the token that ends at `place`.
pub(super) fn word_at(source: &[u8], place: usize, word: &str) -> Vec<u8> {
    let touches = source.get(place).is_some_and(u8::is_ascii_alphanumeric);
    format!(" {word}{}", if touches { " " } else { "" }).into()
}

/// The blanks before `at`, if it starts a line.
pub(super) fn indent_at(source: &[u8], at: usize) -> &[u8] {
    let line = start_of_blanks(source, at);
    if starts_line(source, line) { &source[line..at] } else { &[] }
}

fn ends_line(source: &[u8], at: usize) -> bool {
    matches!(source.get(end_of_blanks(source, at)), None | Some(b';' | b'\r' | b'\n'))
}

/// The lines of `span` with their last line end, if it has them to itself.
fn own_lines(source: &[u8], span: Span) -> Option<Span> {
    let start = start_of_blanks(source, span.start());
    (starts_line(source, start) && ends_line(source, span.end()))
        .then(|| Span::new(start, next_line(source, span.end())))
}

/// The line above the one that starts at `line`.
fn previous_line(source: &[u8], line: usize) -> Option<usize> {
    let above = &source[..line];
    let above =
        above.strip_suffix(b"\r\n").or(above.strip_suffix(b"\n")).or(above.strip_suffix(b"\r"))?;
    Some(memchr::memrchr2(b'\n', b'\r', above).map_or(0, |end| end + 1))
}

/// LLVM prints a comment above a function, which belongs to it.
fn above_notes(source: &[u8], line: usize) -> usize {
    let is_function = source[line..].starts_with(b"de");
    let above = is_function.then(|| previous_line(source, line)).flatten();
    above.filter(|&above| source[above..].starts_with(b"; Function Attrs:")).unwrap_or(line)
}

/// `text` with a space on each side where it would run into what stands around `span`.
pub(super) fn apart(source: &[u8], span: Span, mut text: Vec<u8>) -> Vec<u8> {
    let joins = |a: Option<&u8>, b: Option<&u8>| {
        a.zip(b).is_some_and(|(&a, &b)| is_name_byte(a) && is_name_byte(b))
    };
    if joins(text.last(), source.get(span.end())) {
        text.push(b' ');
    }
    if joins(source[..span.start()].last(), text.first()) {
        text.insert(0, b' ');
    }
    text
}

/// The splices that take out `spans` with their commas and blanks.
pub(super) fn taking_out(module: &Module<'_>, spans: impl IntoIterator<Item = Span>) -> Splices {
    let mut spans = Vec::from_iter(spans.into_iter().map(|span| (span, Trust::Sound)));
    spans.sort_unstable_by_key(|(span, _)| *span);
    removals(module, &spans).into_iter().map(|change| (change.span, change.text)).collect()
}

/// The bytes to delete for each of the sorted `spans`, in one or two pieces each.
pub(super) fn removals(module: &Module<'_>, spans: &[(Span, Trust)]) -> Vec<Change> {
    let source = module.source;
    let mut deletions: Vec<Change> = Vec::with_capacity(spans.len());
    // Where an item would stand that has become the first of its list.
    let mut new_first = None;
    let mut done = 0;
    for &(span, trust) in spans {
        if span.end() <= done && !deletions.is_empty() {
            continue;
        }
        let mut delete = |start: usize, end: usize| {
            let start = if span.start() >= done { start.max(done) } else { start };
            deletions.push(Change::new(Span::new(start, end), [], trust));
            done = end;
        };
        let before = module.code_before(span.start());
        let opens_list = before.is_some_and(|at| b"([{<".contains(&source[at]));
        let after = module.code_after(span.end());
        let is_first = opens_list || new_first == Some(span.start());
        match before {
            _ if is_first && source.get(after) == Some(&b',') => {
                new_first = Some(module.code_after(after + 1));
                delete(span.start(), span.end());
                delete(after, end_of_blanks(source, after + 1));
            }
            Some(comma) if !is_first && source[comma] == b',' => {
                let is_plain = source[comma + 1..span.start()].iter().all(u8::is_ascii_whitespace);
                delete(comma, if is_plain { span.start() } else { comma + 1 });
                delete(span.start(), span.end());
            }
            _ => match own_lines(source, span) {
                Some(lines) => {
                    let start = above_notes(source, lines.start());
                    delete(start, with_blank_line(source, Span::new(start, lines.end())));
                }
                None => {
                    let blanks = start_of_blanks(source, span.start());
                    // `a b(1)c` must not become `ac`.
                    let touches = source.get(span.end()).is_some_and(u8::is_ascii_alphanumeric);
                    if starts_line(source, blanks) || is_first && blanks == span.start() {
                        delete(span.start(), end_of_blanks(source, span.end()));
                    } else {
                        delete(if touches { span.start() } else { blanks }, span.end());
                    }
                }
            },
        }
    }
    deletions
}

/// The end of `lines`, or of the blank line after them if one stands before them too.
fn with_blank_line(source: &[u8], lines: Span) -> usize {
    let is_blank = |line: usize| line < source.len() && end_of_line(source, line) == line;
    let is_between =
        is_blank(lines.end()) && previous_line(source, lines.start()).is_some_and(is_blank);
    // Within a body, the blank line after the last instruction belongs to the next block.
    let is_indented = end_of_blanks(source, lines.start()) > lines.start();
    if is_between && !is_indented { next_line(source, lines.end()) } else { lines.end() }
}

/// The start of the comment lines straight above `at`, but not above `floor`.
pub(crate) fn start_of_comments(source: &[u8], at: usize, floor: usize) -> usize {
    let mut start = start_of_blanks(source, at);
    if !starts_line(source, start) || start < floor {
        return at;
    }
    while let Some(line) = previous_line(&source[floor..], start - floor).map(|line| floor + line)
        && starts_line(source, line)
        && source[end_of_blanks(source, line)] == b';'
    {
        start = line;
    }
    start
}
