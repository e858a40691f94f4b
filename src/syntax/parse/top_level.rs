//! Parses the top level, a large file in parts on several threads.
//!
//! A part starts at a line that looks like the start of an entity. That is a guess, since the line
//! may be inside a string. So the parts count only if each ends exactly where the next begins, and
//! all parse. Otherwise the file is parsed in one piece, which also makes every error the same.

use super::builder::Builder;
use super::errors;
use super::nodes::{NodeIndex, PartIndex};
use super::top_tokens::Tokens;
use crate::base::diagnostic::Result;
use crate::base::parallel;
use crate::base::span::Span;
use crate::syntax::generated::module::ModuleParser;
use crate::syntax::module::Module;
use lalrpop_util::ParseError;
use memchr::memchr_iter;
use std::rc::Rc;

/// The tests turn these off and on, to hold each equal to the plain way.
#[derive(Clone, Copy)]
pub(in crate::syntax) struct Shortcuts {
    pub runs: bool,
    pub parts: usize,
    pub threads: usize,
}

impl Shortcuts {
    pub fn for_size(bytes: usize) -> Self {
        let threads = parallel::threads_for(bytes);
        Self { runs: true, parts: parallel::parts_for(threads), threads }
    }
}

pub(in crate::syntax) fn parse(
    source: &[u8],
    start: usize,
    shortcuts: Shortcuts,
) -> Result<Module<'_>> {
    let step = source.len() / shortcuts.parts;
    let cuts = (1..shortcuts.parts)
        .filter_map(|part| likely_entity(source, (step * part).max(start), step));
    let cuts: Vec<_> = [start].into_iter().chain(cuts).chain([source.len()]).collect();
    let read = |cut: &[usize]| parse_part(source, Span::new(cut[0], cut[1]), shortcuts.runs);
    let in_parts = || {
        let parts = parallel::map(cuts.windows(2), shortcuts.threads, |cut| read(cut).ok()?);
        parts.into_iter().collect::<Option<Vec<_>>>()
    };
    let parts = match (cuts.len() > 2).then(in_parts).flatten() {
        Some(parts) => parts,
        None => Vec::from_iter(read(&[start, source.len()])?),
    };
    let (modules, nodes): (Vec<_>, _) = parts.into_iter().unzip();
    let mut module = modules.into_iter().reduce(Module::followed_by).unwrap_or_default();
    module.nodes = NodeIndex::new(nodes)?;
    Ok(module)
}

fn likely_entity(source: &[u8], from: usize, reach: usize) -> Option<usize> {
    let mut lines = memchr_iter(b'\n', &source[from..source.len().min(from + reach)])
        .map(|length| from + length + 1);
    lines.find(|&at| {
        matches!(source[at..], [b'!' | b'@', ..] | [b'd', b'e', b'f', b'i', b'n', b'e', ..])
    })
}

/// `None` if a token or a comment runs past the end of `part`.
fn parse_part(source: &[u8], part: Span, runs: bool) -> Result<Option<(Module<'_>, PartIndex)>> {
    let symbols = Rc::default();
    let mut builder = Builder { module: Module::empty(source), symbols: Rc::clone(&symbols) };
    let mut tokens = Tokens::new(source, part, runs, &symbols);
    let outcome = ModuleParser::new().parse(&mut builder, tokens.by_ref().map(Ok));
    if let Some(error) = tokens.lexer.error {
        return Err(error);
    }
    tokens.last.map_or(Ok(()), |last| errors::check_last_word(source, last))?;
    let last = tokens.last.map_or(Span::default(), |last| last.span);
    outcome.map_err(|error| match error {
        ParseError::UnrecognizedEof { .. } => errors::cut_short(last),
        other => errors::convert(source, last, other),
    })?;
    let mut module = builder.module;
    (module.symbols, module.saw_pragma) = (symbols.take(), tokens.lexer.scanner.saw_pragma);
    Ok((tokens.lexer.offset == part.end()).then_some((module, tokens.nodes)))
}
