//! Cuts a function body into instructions, for the grammar to read those that matter.
//!
//! Line breaks mean nothing in IR, so an instruction starts at `%name =`, after a label, or at an
//! opcode that does not begin a constant expression.

use super::lexer::Lexer;
use super::module::Module;
use super::text::is_name_byte;
use super::token::{Kind, Token};
use crate::diagnostic::Result;
use crate::span::Span;
use memchr::memchr;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Statement {
    /// The label just before it, without the colon.
    pub label: Option<Span>,
    /// The `%name` that it defines.
    pub result: Option<Span>,
    /// A `Word` if it is new to us. One that has no result goes unseen, and spoils the statement before.
    pub opcode: Token,
    /// From the opcode to the last operand.
    pub span: Span,
}

impl Statement {
    pub fn whole(&self) -> Span {
        self.result.unwrap_or(self.span).to(self.span)
    }

    /// Debug records and use-list orders name values without using them.
    pub fn is_instruction(&self) -> bool {
        !matches!(self.opcode.kind, Kind::DebugRecord | Kind::UseListOrder)
    }
}

impl Module<'_> {
    /// `operand` sees each later token of an instruction, with the one before it and the index of
    /// the statement.
    pub fn statements(
        &self,
        body: Span,
        mut operand: impl FnMut(usize, Token, Token),
    ) -> Result<Vec<Statement>> {
        let mut lexer = Lexer::new(self.source, body.inside());
        let mut labels = Labels::new(self.source, body.inside());
        let mut statements: Vec<Statement> = Vec::with_capacity(body.len() / 48);
        let (mut label, mut result) = (None, None);
        let mut previous = Token { kind: Kind::Colon, span: Span::default() };
        let mut is_closed = true;
        loop {
            if let Some(found) = labels.at(&lexer) {
                lexer.skip_to(found.end() + 1);
                (label, is_closed) = (Some(found), true);
                continue;
            }
            let Some(token) = lexer.next_in_body()? else { return Ok(statements) };
            if token.kind == Kind::String && self.source[token.span.end()] == b':' {
                lexer.skip_to(token.span.end() + 1);
                (label, is_closed) = (Some(token.span), true);
                continue;
            }
            if token.kind == Kind::LocalDefinition {
                (result, is_closed) = (Some(token.span), true);
                continue;
            }
            let index = statements.len().wrapping_sub(1);
            match statements.last_mut() {
                Some(open)
                    if !is_closed && !self.starts_statement(token, previous, open, &lexer) =>
                {
                    open.span = open.span.to(token.span);
                    if open.is_instruction() {
                        operand(index, previous, token);
                    }
                    is_closed = open.opcode.kind == Kind::DebugRecord;
                }
                _ => {
                    statements.push(Statement {
                        label: label.take(),
                        result: result.take(),
                        opcode: token,
                        span: token.span,
                    });
                    is_closed = false;
                }
            }
            previous = token;
        }
    }

    #[inline]
    fn starts_statement(
        &self,
        token: Token,
        previous: Token,
        open: &Statement,
        lexer: &Lexer<'_>,
    ) -> bool {
        if !token.kind.is_opcode() {
            return matches!(token.kind, Kind::DebugRecord | Kind::UseListOrder);
        }
        match (token.kind, self.text(open.opcode.span), self.text(previous.span)) {
            (Kind::Call, _, b"tail" | b"musttail" | b"notail") => false,
            (_, b"atomicrmw", b"atomicrmw" | b"volatile") => false,
            (Kind::GetElementPtr | Kind::Cast | Kind::Select | Kind::ValueOpcode, ..) => {
                let rest = self.tokens(Span::new(lexer.offset(), lexer.source().len()));
                // Flags are few; the bound keeps a run of opcodes from costing its square.
                let after_flags =
                    rest.take(8).find(|next| !matches!(next.kind, Kind::Word | Kind::ConstantWord));
                after_flags.is_none_or(|next| next.kind != Kind::Parens)
            }
            _ => true,
        }
    }
}

/// A label may hold bytes that no token does, so labels are found from their colons.
struct Labels<'s> {
    source: &'s [u8],
    /// The run of name bytes before the next colon, which may be in a string or a comment.
    next: Span,
}

impl<'s> Labels<'s> {
    fn new(source: &'s [u8], inside: Span) -> Self {
        let mut labels = Self { source: &source[..inside.end()], next: Span::default() };
        labels.find_from(inside.start());
        labels
    }

    fn find_from(&mut self, start: usize) {
        self.next = match memchr(b':', &self.source[start..]) {
            Some(length) => {
                let name = self.source[start..start + length]
                    .iter()
                    .rev()
                    .take_while(|&&byte| is_name_byte(byte));
                Span::new(start + length - name.count(), start + length)
            }
            None => Span::empty(self.source.len()),
        };
    }

    #[inline]
    fn at(&mut self, lexer: &Lexer<'_>) -> Option<Span> {
        let (start, _) = lexer.peek();
        if start > self.next.end() {
            self.find_from(start);
        }
        self.next.contains(start).then(|| Span::new(start, self.next.end()))
    }
}
