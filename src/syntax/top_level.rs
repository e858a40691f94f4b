//! Parses the top level, a large file in parts on several threads.
//!
//! A part starts at a line that looks like the start of an entity. That is a guess, since the line
//! may be inside a string. So the parts count only if each ends exactly where the next begins, and
//! all parse. Otherwise the file is parsed in one piece, which also makes every error the same.

use super::builder::Builder;
use super::generated::module::ModuleParser;
use super::lexer::Lexer;
use super::module::Module;
use super::nodes::NodeIndex;
use super::token::{Kind, Token};
use super::{errors, text};
use crate::diagnostic::Result;
use crate::parallel;
use crate::span::Span;
use lalrpop_util::ParseError;
use memchr::memchr_iter;

/// The tests turn these off and on, to hold each equal to the plain way.
#[derive(Clone, Copy)]
pub(super) struct Shortcuts {
    pub node_runs: bool,
    pub parts: usize,
    pub threads: usize,
}

impl Shortcuts {
    pub fn for_size(bytes: usize) -> Self {
        // Some parts are slower than others, so each thread takes several.
        let threads = parallel::threads_for(bytes);
        Self { node_runs: true, parts: if threads > 1 { threads * 8 } else { 1 }, threads }
    }
}

pub(super) fn parse(source: &[u8], start: usize, shortcuts: Shortcuts) -> Result<Module<'_>> {
    let step = source.len() / shortcuts.parts;
    let cuts = (1..shortcuts.parts)
        .filter_map(|part| likely_entity(source, (step * part).max(start), step));
    let cuts: Vec<_> = [start].into_iter().chain(cuts).chain([source.len()]).collect();
    if cuts.len() > 2 {
        let mut parts: Vec<_> = cuts.windows(2).map(|pair| Span::new(pair[0], pair[1])).collect();
        let parsed = parallel::map(&mut parts, shortcuts.threads, |part| {
            parse_part(source, *part, shortcuts.node_runs).ok().flatten()
        });
        if let Some(whole) = parsed
            .into_iter()
            .collect::<Option<Vec<_>>>()
            .and_then(|parts| parts.into_iter().reduce(Module::followed_by))
        {
            return Ok(whole);
        }
    }
    Ok(parse_part(source, Span::new(start, source.len()), shortcuts.node_runs)?.unwrap_or_default())
}

fn likely_entity(source: &[u8], from: usize, reach: usize) -> Option<usize> {
    let mut lines = memchr_iter(b'\n', &source[from..source.len().min(from + reach)])
        .map(|length| from + length + 1);
    lines.find(|&at| {
        matches!(source[at..], [b'!' | b'@', ..] | [b'd', b'e', b'f', b'i', b'n', b'e', ..])
    })
}

/// `None` if a token or a comment runs past the end of `part`.
fn parse_part(source: &[u8], part: Span, node_runs: bool) -> Result<Option<Module<'_>>> {
    let mut builder = Builder(Module::empty(source));
    let lexer = Lexer::new(source, Span::new(part.start(), source.len()));
    let mut tokens =
        Tokens { lexer, nodes: NodeIndex::default(), limit: part.end(), node_runs, last: None };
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
    let Builder(mut module) = builder;
    (module.nodes, module.saw_pragma) = (tokens.nodes, tokens.lexer.scanner.saw_pragma);
    Ok((tokens.lexer.offset == part.end()).then_some(module))
}

/// The tokens that start before `limit`. Numbered metadata is indexed as it goes by.
struct Tokens<'s> {
    lexer: Lexer<'s>,
    nodes: NodeIndex,
    limit: usize,
    node_runs: bool,
    last: Option<Token>,
}

impl Tokens<'_> {
    fn index_nodes(&mut self, first: Token) -> Option<Token> {
        let (source, start) = (self.lexer.source(), first.span.start());
        if self.node_runs {
            let end = self.lexer.scanner.node_run_end(source, start, self.limit, &mut self.nodes);
            if end > start {
                self.lexer.offset = end;
                return Some(Token { kind: Kind::NodeRun, ..first });
            }
        }
        let id =
            text::id(source, first.span).map_err(|error| self.lexer.error = Some(error)).ok()?;
        self.nodes.push(id, start);
        Some(first)
    }
}

impl Iterator for Tokens<'_> {
    type Item = Token;

    #[inline]
    fn next(&mut self) -> Option<Token> {
        if self.lexer.skip_trivia() >= self.limit {
            return None;
        }
        let token = self.lexer.next()?;
        self.last =
            if token.kind == Kind::NodeDefinition { self.index_nodes(token) } else { Some(token) };
        self.last
    }
}
