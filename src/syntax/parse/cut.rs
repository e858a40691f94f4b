//! Cuts a function body into blocks and instructions. Operands are left for the grammar.
//!
//! Line breaks mean nothing in IR. An instruction starts at `%name =`, after a label, or at an
//! opcode that does not begin a constant expression. Only an opcode that is new to us, and has no
//! result, is found by its starting a line.

use super::errors;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::lines::{start_of_blanks, starts_line};
use crate::base::span::Span;
use crate::llvm::Opcode;
use crate::syntax::lex::lexer::Lexer;
use crate::syntax::lex::token::{Kind, Token};
use crate::syntax::lex::words;
use crate::syntax::module::Module;
use crate::syntax::shortcuts::cut_lines;
use crate::syntax::text::is_name_byte;
use memchr::memchr;

#[derive(Debug, Default, PartialEq)]
pub(in crate::syntax) struct Cuts {
    pub blocks: Vec<BlockCut>,
    pub instructions: Vec<InstructionCut>,
    pub debug_records: Vec<Span>,
    pub use_list_orders: Vec<Span>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::syntax) struct BlockCut {
    /// Without the colon. If there is none, it is empty and stands where the block starts.
    pub label: Span,
    pub first_instruction: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::syntax) struct InstructionCut {
    pub span: Span,
    /// The `%name` before `=`, or empty.
    pub result: Span,
    /// The opcode's word.
    pub word: Span,
    pub opcode: Opcode,
}

impl InstructionCut {
    #[inline]
    pub fn operands(&self) -> Span {
        Span::new(self.word.end(), self.span.end())
    }
}

/// What the next token continues, if it starts nothing.
#[derive(Clone, Copy, PartialEq)]
enum Open {
    Nothing,
    /// `%name =` or `tail` has been read, and the opcode is due.
    Prefix {
        start: Span,
        result: Span,
    },
    Instruction,
    DebugRecord,
    UseListOrder,
}

impl Cuts {
    pub fn of(module: &Module<'_>, inside: Span) -> Result<Self> {
        let mut cutter = Cutter::new(module);
        // Growing is slow on several threads, since the allocator locks.
        cutter.cuts.instructions.reserve(inside.len() / 48);
        if cut_lines::read(&mut cutter, module.source, inside).is_none() {
            cutter = Cutter::new(module);
            cutter.read_tokens(inside).map_err(|error| module.locate(error))?;
        }
        Ok(cutter.cuts)
    }

    /// The cuts of [`Body::skim`](crate::syntax::Body::skim).
    pub fn skimmed(module: &Module<'_>, inside: Span) -> Result<Self> {
        let mut cutter = Cutter::new(module);
        match cut_lines::skim(&mut cutter, module.source, inside) {
            Some(()) => Ok(cutter.cuts),
            None => Self::of(module, inside),
        }
    }
}

pub(in crate::syntax) struct Cutter<'m> {
    module: &'m Module<'m>,
    pub cuts: Cuts,
    open: Open,
    is_in_block: bool,
    /// How often the open instruction has been parsed to see whether it is whole.
    trials: u8,
    /// How many instructions there were when a skim first left a line out.
    pub before_first_gap: Option<usize>,
}

impl<'m> Cutter<'m> {
    pub fn new(module: &'m Module<'m>) -> Self {
        Self {
            module,
            cuts: Cuts::default(),
            open: Open::Nothing,
            is_in_block: false,
            trials: 0,
            before_first_gap: None,
        }
    }

    /// Reads `span` token by token. It must start where an instruction or a label does.
    pub fn read_tokens(&mut self, span: Span) -> Result<()> {
        let source = self.module.source;
        let mut lexer = Lexer::new(source, span);
        let mut labels = Labels::new(source, span);
        self.open = Open::Nothing;
        loop {
            if let Some(label) = labels.at(lexer.skip_trivia()) {
                lexer.offset = label.end() + 1;
                self.require_no_prefix()?;
                self.push_label(label);
                continue;
            }
            let Some(token) = lexer.next_inlined() else { break };
            if token.kind == Kind::String && source[token.span.end()] == b':' {
                lexer.offset += 1;
                self.require_no_prefix()?;
                self.push_label(token.span);
            } else {
                self.push_token(token, span.end())?;
            }
        }
        lexer.error.map_or_else(|| self.require_no_prefix(), Err)
    }

    pub fn push_label(&mut self, label: Span) {
        self.cuts.blocks.push(BlockCut { label, first_instruction: self.cuts.instructions.len() });
        (self.open, self.is_in_block) = (Open::Nothing, true);
    }

    #[inline]
    pub fn push_instruction(&mut self, instruction: InstructionCut) {
        self.enter_block(instruction.span);
        self.cuts.instructions.push(instruction);
        self.is_in_block = !instruction.opcode.is_terminator();
        (self.open, self.trials) = (Open::Instruction, 0);
    }

    pub fn push_debug_record(&mut self, span: Span) {
        self.enter_block(span);
        self.cuts.debug_records.push(span);
        self.open = Open::DebugRecord;
    }

    #[inline]
    pub fn leave_gap(&mut self) {
        self.before_first_gap.get_or_insert(self.cuts.instructions.len());
    }

    #[inline]
    fn enter_block(&mut self, first: Span) {
        if !self.is_in_block {
            self.push_label(Span::empty(first.start()));
        }
    }

    #[inline]
    fn push_token(&mut self, token: Token, limit: usize) -> Result<()> {
        let Token { kind, span } = token;
        let word = self.module.text(span);
        let is_tail = kind == Kind::Word && matches!(word, b"tail" | b"musttail" | b"notail");
        let opcode = if kind == Kind::Word { Opcode::from_word(word) } else { Opcode::Unknown };
        match (self.open, kind) {
            (Open::Prefix { .. }, Kind::Word) if is_tail => {}
            (Open::Prefix { start, result }, Kind::Word) => {
                let whole = start.to(span);
                self.push_instruction(InstructionCut { span: whole, result, word: span, opcode });
            }
            (Open::Prefix { .. }, _) => return Err(errors::unexpected(self.module.source, token)),
            (Open::DebugRecord, _) => return self.extend(token),
            (_, Kind::LocalDefinition) => self.open = Open::Prefix { start: span, result: span },
            (_, Kind::Word) if is_tail => {
                self.open = Open::Prefix { start: span, result: Span::default() };
            }
            (_, Kind::DebugRecord) => self.push_debug_record(span),
            (_, Kind::UseListOrder) => {
                self.cuts.use_list_orders.push(span);
                self.open = Open::UseListOrder;
            }
            (_, Kind::Word) if self.starts_instruction(opcode, span, limit) => {
                let result = Span::default();
                self.push_instruction(InstructionCut { span, result, word: span, opcode });
            }
            _ => return self.extend(token),
        }
        Ok(())
    }

    #[inline]
    fn extend(&mut self, token: Token) -> Result<()> {
        let Cuts { instructions, debug_records, use_list_orders, .. } = &mut self.cuts;
        let open = match self.open {
            // The span of such a token would leave its `=` out.
            _ if matches!(token.kind, Kind::GlobalDefinition | Kind::NodeDefinition) => None,
            Open::Instruction => instructions.last_mut().map(|last| &mut last.span),
            Open::UseListOrder => use_list_orders.last_mut(),
            Open::DebugRecord if token.kind == Kind::Parens => {
                self.open = Open::Nothing;
                debug_records.last_mut()
            }
            _ => None,
        };
        let open = open.ok_or_else(|| errors::unexpected(self.module.source, token))?;
        *open = open.to(token.span);
        Ok(())
    }

    fn starts_instruction(&mut self, opcode: Opcode, word: Span, limit: usize) -> bool {
        let open = match (self.open, self.cuts.instructions.last()) {
            (Open::Instruction, Some(&open)) => open,
            (Open::UseListOrder, _) => return false,
            _ => return true,
        };
        if opcode == Opcode::Unknown {
            return self.starts_unknown_instruction(open, word);
        }
        // Flags are few; the bound keeps a run of words from costing its square.
        let after_flags = |span| {
            let mut tokens = self.module.tokens(span).take(8);
            tokens.find(|token| !matches!(token.kind, Kind::Word | Kind::ConstantWord))
        };
        let is_operation =
            open.opcode == Opcode::AtomicRmw && after_flags(open.operands()).is_none();
        let is_constant = || {
            use Kind::*;
            // In `call range(i32 0, 8) i32 @f()` or `fence syncscope("a")` the brackets are a flag's.
            !matches!(
                Kind::form_of(opcode),
                Some(CallForm | InvokeForm | CallBranchForm | FenceForm | NoOperands)
            ) && after_flags(Span::new(word.end(), limit)).is_some_and(|next| next.kind == Parens)
        };
        !is_operation && !is_constant()
    }

    fn starts_unknown_instruction(&mut self, open: InstructionCut, word: Span) -> bool {
        let source = self.module.source;
        if !starts_line(source, start_of_blanks(source, word.start()))
            || words::can_end_instruction(&source[word])
        {
            return false;
        }
        let Some(form) = Kind::form_of(open.opcode) else { return true };
        // The bound keeps an instruction of many lines from costing its square.
        self.trials = self.trials.saturating_add(1);
        self.trials <= 16 && self.is_whole(form, open)
    }

    fn is_whole(&self, form: Kind, open: InstructionCut) -> bool {
        self.module.parts(form, open.operands()).is_ok_and(|parts| {
            // `ret i32` is not whole, though it reads as `ret void` does.
            let is_void = |span| self.module.text(span) == b"void";
            form != Kind::ReturnForm || parts[0].role.is_operand() || is_void(parts[0].span)
        })
    }

    fn require_no_prefix(&self) -> Result<()> {
        match self.open {
            Open::Prefix { start, .. } => Err(Diagnostic::error("syntax", "an opcode is missing")
                .at(start, "an instruction must follow this")),
            _ => Ok(()),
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
