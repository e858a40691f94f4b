//! Gets past a fault in the top level, so that the rest of a file can be checked too.
//!
//! It goes by the layout that compilers write: an entity starts a line, and an instruction does not. A
//! wrong guess can only hide later errors or add to them, since the file is refused already.

use crate::Set;
use crate::base::diagnostic::Diagnostic;
use crate::base::lines::{end_of_line, next_line};
use crate::base::span::Span;
use crate::syntax::text::{Key, is_name_byte};
use crate::syntax::{Module, mentions};

/// Each fault costs another reading of the file.
const MOST_FAULTS: usize = 20;
const MOST_BYTES_READ: usize = 1 << 27;

/// A copy of a source whose damaged entities are blanked, so that all else keeps its place.
pub(crate) struct Mended {
    /// `None` if it still cannot be read.
    pub text: Option<Vec<u8>>,
    pub errors: Vec<Diagnostic>,
    /// The names in what was blanked, each with its sigil.
    lost: Set<(u8, Key<'static>)>,
}

impl Mended {
    /// `error` is what [`Module::parse`] says of `source`.
    pub fn new(source: &[u8], mut error: Diagnostic) -> Self {
        let mut mended = Self { text: None, errors: Vec::new(), lost: Set::default() };
        let mut text = source.to_vec();
        for _ in 0..(MOST_BYTES_READ / source.len().max(1)).clamp(2, MOST_FAULTS) {
            if mended.mend(&mut text, error).is_none() {
                break;
            }
            let Some(next) = Module::parse(&text).err() else {
                mended.text = Some(text);
                break;
            };
            error = next;
        }
        mended
    }

    /// Whether `name`, with its sigil, may have been defined in what was blanked.
    pub fn has_lost(&self, name: &[u8]) -> bool {
        name.first().is_some_and(|&sigil| self.lost.contains(&(sigil, Key::of(name).into_owned())))
    }

    /// `None` if there is no getting past `error`.
    fn mend(&mut self, text: &mut Vec<u8>, error: Diagnostic) -> Option<()> {
        let place = |label: usize| Some(error.labels().get(label)?.range().start);
        let (at, closer, code) = (place(0), place(1), error.code());
        let is_repeat = self.errors.last().is_some_and(|last| {
            last.labels()[0].range().start >= at.unwrap_or(0)
                && code == "syntax"
                && last.code() == code
        });
        let is_mendable = matches!(code, "syntax" | "unbalanced" | "redefinition") && !is_repeat;
        let Some(at) = at.filter(|&at| is_mendable && at < text.len()) else {
            self.errors.extend((!is_repeat).then_some(error));
            return None;
        };
        // What cannot start here has most likely found the entity before unfinished.
        let is_late =
            code == "syntax" && at > 0 && text[at - 1] == b'\n' && starts_entity(text, at);
        let stretch = stretch_around(text, at - usize::from(is_late));
        let is_body = code == "unbalanced"
            && text[at] == b'{'
            && text[stretch.start()..].starts_with(b"define");
        match closer.filter(|&closer| closer < stretch.end()) {
            Some(closer) if is_body => {
                let error = Diagnostic::error(
                    "unbalanced",
                    format!("`{}` closes nothing", text[closer] as char),
                );
                self.errors.push(error.at(Span::new(closer, closer + 1), "unmatched"));
            }
            None if is_body && !text[at..stretch.end()].ends_with(b"\n}") => {
                let (brace, end) = (Span::new(at, at + 1), stretch.end());
                let error = Diagnostic::error("unbalanced", "a function's body is not closed");
                let is_known = self.errors.last().is_some_and(|last| {
                    last.labels().len() > 1 && last.labels()[1].range() == brace.range()
                });
                if !is_known {
                    self.errors.push(
                        error
                            .at(Span::new(end, end_of_line(text, end)), "`}` must come before this")
                            .at(brace, "it opens here"),
                    );
                    if close_body(text, Span::new(at, end)).is_some() {
                        return Some(());
                    }
                }
            }
            _ => self.errors.push(error),
        }
        for sigil in *b"@%!$" {
            let names = mentions(text, stretch, sigil)
                .map(|name| (sigil, Key::of(&text[name.span.range()]).into_owned()));
            self.lost.extend(names);
        }
        text[stretch.range()]
            .iter_mut()
            .filter(|byte| **byte != b'\n')
            .for_each(|byte| *byte = b' ');
        Some(())
    }
}

fn starts_entity(text: &[u8], line: usize) -> bool {
    let rest = &text[line..];
    let word = &rest[..rest.iter().take(32).take_while(|&&byte| is_name_byte(byte)).count()];
    let is_keyword = matches!(
        word,
        b"define" | b"declare" | b"attributes" | b"target" | b"source_filename" | b"module"
    );
    let is_type = rest.starts_with(b"%")
        && memchr::memmem::find(&text[line..end_of_line(text, line)], b"= type").is_some();
    is_keyword && rest.get(word.len()) != Some(&b':')
        || is_type
        || matches!(rest, [b'@' | b'!' | b'$' | b'^', ..])
}

/// From the start of the entity that holds `at`, or the end of the body before it, to the next entity.
fn stretch_around(text: &[u8], at: usize) -> Span {
    let mut starts = memchr::memrchr_iter(b'\n', &text[..at]).map(|end| end + 1).chain([0]);
    let start = starts.find_map(|line| {
        let after = next_line(text, line);
        let ends_body = after <= at && text[line..after].trim_ascii() == b"}";
        ends_body.then_some(after).or(starts_entity(text, line).then_some(line))
    });
    let mut later = memchr::memchr_iter(b'\n', &text[at..]).map(|end| at + end + 1);
    Span::new(
        start.unwrap_or(0),
        later.find(|&line| starts_entity(text, line)).unwrap_or(text.len()),
    )
}

/// Writes `}` over the blank or comment line that follows the code of `body`, if there is one.
fn close_body(text: &mut Vec<u8>, body: Span) -> Option<()> {
    if body.end() == text.len() {
        text.extend(b"\n}");
        return Some(());
    }
    let lines = memchr::memrchr_iter(b'\n', &text[body.start()..body.end() - 1])
        .map(|end| body.start() + end + 1);
    let is_spare =
        |&line: &usize| matches!(text[line..end_of_line(text, line)].trim_ascii(), [] | [b';', ..]);
    let line = lines.take_while(is_spare).last()?;
    let end = end_of_line(text, line);
    text[line..end].fill(b' ');
    text[line] = b'}';
    Some(())
}
