//! Cuts a function body into instructions, for the grammar to read those that matter.
//!
//! Line breaks mean nothing in IR, so an instruction starts at `%name =`, after a label, or at an
//! opcode that does not begin a constant expression. The first of these can be found without
//! making tokens. It divides a body into pieces, and only those that an analysis asks for are lexed.

use super::lexer::Lexer;
use super::module::Module;
use super::scan::{CodeFilter, offsets_of};
use super::text::is_name_byte;
use super::token::{Kind, Token};
use crate::base::diagnostic::Result;
use crate::base::lines::{end_of_blanks, start_of_blanks};
use crate::base::span::Span;
use memchr::memchr;

pub(crate) struct Body {
    /// Where each piece starts, and where the last ends.
    cuts: Vec<usize>,
    /// The pieces that start with a result, but not plainly with an opcode that we know.
    pub doubtful: Vec<usize>,
}

impl Body {
    pub fn new(module: &Module<'_>, braces: Span) -> Self {
        let (source, inside) = (module.source, braces.inside());
        let mut filter = CodeFilter::new(source, inside);
        let mut body = Self { cuts: vec![inside.start()], doubtful: Vec::new() };
        // Growing is slow on several threads, since the allocator locks.
        body.cuts.reserve(inside.len() / 48);
        let mut opcodes = KnownOpcodes([u128::MAX; 64]);
        for equals in offsets_of(b'=', source, inside) {
            if filter.code_at_or_after(equals) != equals {
                continue;
            }
            let before = &source[..start_of_blanks(source, equals)];
            let name =
                before.len() - before.iter().rev().take_while(|&&byte| is_name_byte(byte)).count();
            if source[name - 1] == b'%' {
                body.cuts.push(name - 1);
            }
            if !opcodes.start(&source[end_of_blanks(source, equals + 1)..]) {
                body.doubtful.push(body.cuts.len() - 1);
            }
        }
        body.cuts.push(inside.end());
        body
    }

    pub fn whole(&self) -> Span {
        self.piece(0).to(self.piece(self.piece_count() - 1))
    }

    pub fn piece_count(&self) -> usize {
        self.cuts.len() - 1
    }

    pub fn piece_at(&self, offset: usize) -> usize {
        self.cuts.partition_point(|&cut| cut <= offset) - 1
    }

    pub fn piece(&self, index: usize) -> Span {
        Span::new(self.cuts[index], self.cuts[index + 1])
    }
}

/// Opcodes that have been looked up, each as the bytes of a number. Comparing one number is several
/// times faster than finding a word's end and matching it.
struct KnownOpcodes([u128; 64]);

impl KnownOpcodes {
    /// Whether `text` starts with an opcode and a space.
    #[inline]
    fn start(&mut self, text: &[u8]) -> bool {
        const EACH: u128 = u128::MAX / 255;
        let Some(bytes) = text.first_chunk().copied() else { return false };
        let word = u128::from_le_bytes(bytes);
        // The lowest set bit is the top bit of the first space.
        let others = word ^ (EACH * u128::from(b' '));
        let spaces = others.wrapping_sub(EACH) & !others & (EACH << 7);
        let word = word & (spaces ^ spaces.wrapping_sub(1));
        let slot = &mut self.0[((word as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 58) as usize];
        if *slot != word
            && Kind::of_word(&bytes[..spaces.trailing_zeros() as usize / 8]).is_opcode()
        {
            *slot = word;
        }
        *slot == word && spaces != 0
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Statement {
    /// The label just before it, without the colon.
    pub label: Option<Span>,
    /// The `%name` that it defines.
    pub result: Option<Span>,
    /// A `Word` if it is new to us. One that has no result goes unseen, and spoils the statement before.
    pub opcode: Token,
    /// From the opcode to the last token.
    pub span: Span,
    /// Where its first `, !name` attachment starts, or else its end.
    pub operands_end: usize,
}

impl Statement {
    /// Stands for text that could not be cut into statements.
    pub fn unreadable(span: Span) -> Self {
        Self {
            label: None,
            result: None,
            opcode: Token { kind: Kind::Word, span },
            span,
            operands_end: span.start(),
        }
    }

    pub fn whole(&self) -> Span {
        self.result.unwrap_or(self.span).to(self.span)
    }

    /// Debug records and use-list orders name values without using them.
    pub fn is_instruction(&self) -> bool {
        !matches!(self.opcode.kind, Kind::DebugRecord | Kind::UseListOrder)
    }
}

impl Module<'_> {
    /// Appends the statements in `span`, which is one or more pieces of a body.
    pub fn read_statements(&self, span: Span, statements: &mut Vec<Statement>) -> Result<()> {
        let mut lexer = Lexer::new(self.source, span);
        let mut labels = Labels::new(self.source, span);
        let (mut label, mut result) = (None, None);
        let mut previous = Token { kind: Kind::Colon, span: Span::default() };
        let mut is_closed = true;
        loop {
            if let Some(found) = labels.at(lexer.skip_trivia()) {
                lexer.offset = found.end() + 1;
                (label, is_closed) = (Some(found), true);
                continue;
            }
            let Some(token) = lexer.next_in_body() else { return lexer.error.map_or(Ok(()), Err) };
            if token.kind == Kind::String && self.source[token.span.end()] == b':' {
                lexer.offset += 1;
                (label, is_closed) = (Some(token.span), true);
                continue;
            }
            if token.kind == Kind::LocalDefinition {
                (result, is_closed) = (Some(token.span), true);
                continue;
            }
            let may_start = token.kind.is_opcode()
                || matches!(token.kind, Kind::DebugRecord | Kind::UseListOrder);
            match statements.last_mut() {
                Some(open)
                    if !(is_closed
                        || may_start
                            && self.starts_statement(
                                token,
                                previous,
                                open,
                                token.span.until(Span::empty(span.end())),
                            )) =>
                {
                    if open.operands_end == open.span.end() {
                        open.operands_end = if token.kind == Kind::MetadataName {
                            previous.span.start()
                        } else {
                            token.span.end()
                        };
                    }
                    open.span = open.span.to(token.span);
                    is_closed = open.opcode.kind == Kind::DebugRecord;
                }
                _ => {
                    let span = token.span;
                    statements.push(Statement {
                        label: label.take(),
                        result: result.take(),
                        opcode: token,
                        span,
                        operands_end: span.end(),
                    });
                    is_closed = false;
                }
            }
            previous = token;
        }
    }

    fn starts_statement(
        &self,
        token: Token,
        previous: Token,
        open: &Statement,
        rest: Span,
    ) -> bool {
        match (token.kind, self.text(open.opcode.span), self.text(previous.span)) {
            (Kind::Call, _, b"tail" | b"musttail" | b"notail") => false,
            (_, b"atomicrmw", b"atomicrmw" | b"volatile") => false,
            (Kind::GetElementPtr | Kind::Cast | Kind::Select | Kind::ValueOpcode, ..) => {
                // Flags are few; the bound keeps a run of opcodes from costing its square.
                let after_flags = self
                    .tokens(rest)
                    .take(8)
                    .find(|next| !matches!(next.kind, Kind::Word | Kind::ConstantWord));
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

    #[inline(always)]
    fn at(&mut self, start: usize) -> Option<Span> {
        if start > self.next.end() {
            self.find_from(start);
        }
        self.next.contains(start).then(|| Span::new(start, self.next.end()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::testing::seeded;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn known_opcodes_answer_as_a_lookup_does(texts in prop::collection::vec("(add|load|extract(element|value)|x?or)?[a-z \n!]{0,2}[ a-z]{16}", 1..20)) {
            let mut known = KnownOpcodes([u128::MAX; 64]);
            for text in texts.iter().chain(&texts) {
                let expected = text.split_once(' ').is_some_and(|(word, _)| Kind::of_word(word.as_bytes()).is_opcode());
                prop_assert_eq!(known.start(text.as_bytes()), expected);
            }
        }
    }
}
