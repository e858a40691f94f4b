//! The tokens that the module's grammar sees. A run of like entities reaches it as one token.

use super::ast::Symbol;
use super::nodes::PartIndex;
use crate::base::span::Span;
use crate::llvm::keywords;
use crate::syntax::lex::lexer::Lexer;
use crate::syntax::lex::token::{Kind, Token};
use crate::syntax::shortcuts::like_function;
use crate::syntax::text;
use std::cell::RefCell;

/// The tokens that start before `limit`. Numbered metadata is indexed as it goes by.
pub(in crate::syntax) struct Tokens<'a, 's> {
    pub lexer: Lexer<'s>,
    pub nodes: PartIndex,
    pub last: Option<Token>,
    limit: usize,
    makes_runs: bool,
    /// Whether a variable has started since the last function or alias.
    is_in_variable: bool,
    symbols: &'a RefCell<Vec<Symbol>>,
    /// The first function of the run that the last token stands for. The grammar records an entity
    /// only when it has seen the token after it, so the run must wait for the next call.
    pending: Option<Symbol>,
}

impl<'a, 's> Tokens<'a, 's> {
    pub fn new(
        source: &'s [u8],
        part: Span,
        makes_runs: bool,
        symbols: &'a RefCell<Vec<Symbol>>,
    ) -> Self {
        Self {
            lexer: Lexer::new(source, Span::new(part.start(), source.len())),
            nodes: PartIndex::default(),
            last: None,
            limit: part.end(),
            makes_runs,
            is_in_variable: false,
            symbols,
            pending: None,
        }
    }

    fn index_nodes(&mut self, first: Token) -> Option<Token> {
        let (source, start) = (self.lexer.source(), first.span.start());
        if self.makes_runs {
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

    /// A variable may end in the attributes of a function. Any other word there may be its value.
    fn word_in_variable(&self, word: Token) -> Token {
        let is_clause = self.last.is_some_and(|last| last.kind == Kind::Comma);
        let facts = || keywords::word(&self.lexer.source()[word.span]);
        let is_attribute = !is_clause && facts().ever("function") && facts().ever("argument.none");
        Token { kind: if is_attribute { Kind::AttributeId } else { word.kind }, ..word }
    }

    fn start_functions(&mut self, define: Token) -> Token {
        let (source, scanner) = (self.lexer.source(), &mut self.lexer.scanner);
        let like = |model| like_function::read(scanner, source, define.span.start(), model);
        self.pending = self.symbols.borrow().last().and_then(like);
        Token { kind: self.pending.map_or(define.kind, |_| Kind::FunctionRun), ..define }
    }

    fn record_functions(&mut self) {
        let (source, mut symbols) = (self.lexer.source(), self.symbols.borrow_mut());
        while let Some(function) = self.pending.take() {
            symbols.push(function);
            self.lexer.offset = function.span.end();
            let start = self.lexer.skip_trivia();
            if start < self.limit {
                self.pending =
                    like_function::read(&mut self.lexer.scanner, source, start, &function);
            }
        }
    }
}

impl Iterator for Tokens<'_, '_> {
    type Item = Token;

    #[inline]
    fn next(&mut self) -> Option<Token> {
        if self.pending.is_some() {
            self.record_functions();
        }
        if self.lexer.skip_trivia() >= self.limit {
            return None;
        }
        let token = self.lexer.next()?;
        self.last = match token.kind {
            Kind::NodeDefinition => self.index_nodes(token),
            Kind::Define if self.makes_runs => Some(self.start_functions(token)),
            Kind::Word if self.is_in_variable => Some(self.word_in_variable(token)),
            _ => Some(token),
        };
        self.is_in_variable = match token.kind {
            Kind::VariableKeyword => true,
            Kind::Define | Kind::Declare | Kind::GlobalDefinition => false,
            _ => self.is_in_variable,
        };
        self.last
    }
}
