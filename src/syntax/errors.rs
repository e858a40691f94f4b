//! The wording of syntax errors.

use super::scan::is_conflict_marker;
use super::token::{Kind, Token};
use super::{Module, NESTING_LIMIT, SymbolId};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::lines::end_of_line;
use crate::base::name::Quoted;
use crate::base::span::Span;
use lalrpop_util::ParseError;

/// Words are open, so the grammar takes half of one for a new attribute or constant.
pub(super) fn check_last_word(source: &[u8], last: Token) -> Result<()> {
    const KEYWORDS: &str = "define declare attributes target module source_filename uselistorder \
        zeroinitializer null undef poison true false comdat align section float double opaque ptr \
        void half unnamed_addr local_unnamed_addr nounwind getelementptr( addrspacecast( bitcast( \
        inttoptr( ptrtoint( inbounds(";
    let word = &source[last.span];
    let is_cut = |keyword: &str| keyword.len() > word.len() && keyword.as_bytes().starts_with(word);
    if last.kind == Kind::Word && last.span.end() == source.len() && KEYWORDS.split(' ').any(is_cut)
    {
        return Err(cut_short(last.span));
    }
    Ok(())
}

/// `end` is the last token of the text that was being parsed.
pub(super) fn convert(
    source: &[u8],
    end: Span,
    error: ParseError<(), Token, Diagnostic>,
) -> Diagnostic {
    match error {
        ParseError::User { error } => error,
        ParseError::UnrecognizedToken { token: (_, token, _), .. }
        | ParseError::ExtraToken { token: (_, token, _) } => unexpected(source, token),
        _ => Diagnostic::error("syntax", "something is missing here").at(end, "more must follow"),
    }
}

pub(super) fn cut_short(last: Span) -> Diagnostic {
    Diagnostic::error("cut-short", "the file ends in the middle of a definition")
        .at(last, "more must follow")
        .with_help("it may have been cut short while it was written or copied")
}

pub(super) fn unexpected(source: &[u8], token: Token) -> Diagnostic {
    let start = token.span.start();
    // A name swallows the first `=` of a marker on the next line.
    if let Some(marker) =
        (start.saturating_sub(1)..=start).find(|&at| is_conflict_marker(source, at))
    {
        return conflict(source, marker);
    }
    let shown = if token.kind.is_group() {
        start + 1
    } else {
        end_of_line(&source[..token.span.end()], start)
    };
    let text = Quoted(&source[start..shown]);
    match token.kind {
        Kind::Closer => Diagnostic::error("unbalanced", format!("{text} closes nothing"))
            .at(token.span, "unmatched"),
        _ => Diagnostic::error("syntax", format!("unexpected {text}"))
            .at(token.span, "this cannot stand here"),
    }
}

pub(super) fn stray_byte(source: &[u8], at: usize) -> Diagnostic {
    if is_conflict_marker(source, at) {
        return conflict(source, at);
    }
    let character = source[at..source.len().min(at + 4)]
        .utf8_chunks()
        .next()
        .and_then(|chunk| chunk.valid().chars().next());
    let span = Span::new(at, at + character.map_or(1, char::len_utf8));
    let shown = match character {
        Some(wide @ '\u{80}'..) => format!("character U+{:04X}", u32::from(wide)),
        _ => Quoted(&source[span]).to_string(),
    };
    let error = Diagnostic::error("syntax", format!("unexpected {shown}"))
        .at(span, "this starts no token of LLVM IR");
    match character {
        Some('\x1B') => error
            .with_help("the file holds a terminal's colour codes; write it again without colour"),
        Some(wide @ '\u{80}'..) if wide.is_whitespace() => {
            error.with_help("replace it with an ordinary space")
        }
        Some('\u{80}'..) | None => {
            error.with_help("outside comments, anything but ASCII must stand in quotes")
        }
        Some(_) => error,
    }
}

pub(crate) fn conflict(source: &[u8], marker: usize) -> Diagnostic {
    Diagnostic::error("merge-conflict", "the file has an unresolved merge conflict")
        .at(Span::new(marker, end_of_line(source, marker)), "conflict marker")
        .with_help(
            "resolve it; `llgraft inject --write` mends only conflicts in the lines that it wrote",
        )
}

pub(crate) fn too_deep(span: Span) -> Diagnostic {
    let message =
        format!("this refers to itself, is too large, or is nested more than {NESTING_LIMIT} deep");
    Diagnostic::error("too-deep", message).at(span, "here")
}

pub(super) fn redefinition(source: &[u8], first: Span, second: Span) -> Diagnostic {
    Diagnostic::error("redefinition", format!("{} is defined twice", Quoted(&source[second])))
        .at(second, "defined again here")
        .at(first, "first defined here")
}

impl Module<'_> {
    pub(crate) fn undefined(&self, name: Span) -> Diagnostic {
        let message = format!("{} is used but never defined", Quoted(self.text(name)));
        let error = Diagnostic::error("undefined", message).at(name, "used here");
        self.locate(error.with_help("the file may have been cut short"))
    }

    pub(crate) fn redefinition(&self, first: SymbolId, second: SymbolId) -> Diagnostic {
        redefinition(self.source, self.symbols[first].name, self.symbols[second].name)
    }
}
