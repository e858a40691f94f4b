//! Reads one instruction, and hands it to the checks of its opcode.

use super::body::{Frame, Sorted, User};
use super::checker::Checker;
use super::faults::shown;
use super::modifiers::is_fast_math;
use super::types::is_first_class;
use crate::base::diagnostic::Diagnostic;
use crate::base::span::Span;
use crate::ir::ty::Ty;
use crate::llvm::{Gives, Opcode, Versions, keywords, since};
use crate::syntax::{Instruction, OperandRole, Piece};

impl Checker<'_> {
    /// Gives its type, unless a fault leaves that in doubt.
    pub fn instruction<'b>(
        &mut self,
        frame: &mut Frame<'b>,
        sorted: &mut Sorted<'b>,
        instruction: Instruction<'b>,
    ) -> Option<Ty> {
        let opcode = instruction.opcode();
        frame.rewriting = Versions::NONE;
        self.opcode(instruction)?;
        let is_typed = self.sort(frame, sorted, instruction)?;
        let ty = is_typed.then(|| self.sorted_instruction(frame, sorted, instruction)).flatten();
        if let Some(name) = instruction.written_name() {
            let is_void = opcode.gives() == Some(Gives::Void) || matches!(ty, Some(Ty::Void));
            ensure!(self, !is_void => "syntax", name,
                "this `{opcode}` gives no value, so it has no name");
        }
        self.instruction_attachments(frame, sorted, ty.as_ref());
        ty
    }

    #[inline]
    fn opcode(&mut self, instruction: Instruction<'_>) -> Option<()> {
        let (opcode, at) = (instruction.opcode(), instruction.word().span());
        let first = match opcode {
            Opcode::FNeg => since::FNEG,
            Opcode::CallBr => since::CALLBR,
            Opcode::Freeze => since::FREEZE,
            Opcode::PtrToAddr => since::PTRTOADDR,
            Opcode::Unknown => {
                let error = Diagnostic::error(
                    "unknown-word",
                    format!("{} is not an instruction", self.quoted(at)),
                );
                let words =
                    Opcode::ALL.iter().map(|opcode| opcode.as_str()).chain(["tail", "musttail"]);
                let error = self.faults.suggest(error.at(at, "here"), self.text(at), words);
                return self.faults.read(Err(error));
            }
            _ => Versions::OLDEST,
        };
        self.faults.only_in(Versions::since(first), at, || format!("`{opcode}`"));
        for (place, prefix) in instruction.prefixes().enumerate() {
            if place > 0 || opcode != Opcode::Call {
                self.unexpected(prefix.span());
            }
        }
        Some(())
    }

    /// The grammar takes a mistyped word for a new flag, and stumbles later. The word is the better clue.
    #[cold]
    fn unreadable(&mut self, instruction: Instruction<'_>, error: Diagnostic) {
        let end = error.labels().first().map_or(0, |label| label.range().end);
        let is_unknown = |word: &Span| !keywords::word(self.text(*word)).ever("known");
        match instruction.open_words().take_while(|word| word.start() < end).find(is_unknown) {
            Some(word) => self.misplaced(self.text(word), word, "a word of LLVM IR", |_| true),
            None => self.faults.refuse(Versions::ALL, || error),
        }
    }

    /// Checks each type and each value by itself. Gives whether all the types are well formed.
    fn sort<'b>(
        &mut self,
        frame: &mut Frame<'b>,
        sorted: &mut Sorted<'b>,
        instruction: Instruction<'b>,
    ) -> Option<bool> {
        let (opcode, it) = (instruction.opcode(), &mut sorted.operation);
        (it.opcode, it.span, it.written) = (opcode, instruction.span(), None);
        it.operands.clear();
        it.indices.clear();
        sorted.operands.clear();
        sorted.flags.clear();
        sorted.trailing.clear();
        sorted.bundles.clear();
        sorted.attachments.clear();
        sorted.callee = None;
        sorted.operands_end = instruction.word().span().end();
        let user = User::Instruction { block: frame.block, index: instruction.index() };
        let (mut is_typed, mut is_leading) = (true, opcode != Opcode::Fence);
        for piece in
            instruction.pieces().map_err(|error| self.unreadable(instruction, error)).ok()?
        {
            match piece {
                Piece::Word(word) if !sorted.attachments.is_empty() => self.unexpected(word.span()),
                Piece::Word(word) if is_leading => sorted.flags.push(word),
                Piece::Word(word) => sorted.trailing.push(word),
                Piece::Attachment(attachment) => sorted.attachments.push(attachment),
                Piece::Type(written) => {
                    let may_be_void = opcode.is_call() || opcode == Opcode::Ret;
                    it.written =
                        if may_be_void { self.ty_or_void(written) } else { self.ty(written) };
                    is_typed &= it.written.is_some();
                }
                Piece::Operand(operand) if operand.role() == OperandRole::Callee => {
                    sorted.callee = Some(operand);
                    // The upgrade of such a call looks through its argument, or drops it.
                    if self.text(operand.span()).starts_with(b"@llvm.lifetime.")
                        && instruction.arguments().ok()?.count() == 2
                    {
                        frame.rewriting = Versions::since(since::UNSIZED_LIFETIMES);
                    }
                }
                Piece::Operand(operand) => {
                    let ty = match (operand.role(), operand.value().ty()) {
                        (OperandRole::Predecessor, _) => Some(Ty::Label),
                        (_, None) => Some(Ty::Token),
                        _ if opcode == Opcode::Phi => it.written.clone(),
                        (_, Some(written)) if opcode == Opcode::Ret && written.is_void() => {
                            self.unexpected(operand.value().span());
                            None
                        }
                        (_, Some(written)) => self.ty(written),
                    };
                    is_typed &= ty.is_some();
                    let Some(ty) = ty else { continue };
                    match ty {
                        Ty::Metadata => self.metadata_argument(frame, operand.value()),
                        // A `phi` uses its values elsewhere.
                        _ if opcode == Opcode::Phi => {}
                        _ => self.operand(frame, operand, &ty, user),
                    }
                    it.operands.push((operand.value(), ty));
                    sorted.operands.push(operand);
                }
                Piece::Index(index) => it.indices.push(index),
                Piece::Bundle(bundle) => sorted.bundles.push(bundle),
                Piece::List(list) if opcode.is_call() && sorted.callee.is_some() => {
                    let is_empty =
                        self.text(list).starts_with(b"[") && self.module.terms(list).is_empty();
                    ensure!(self, !is_empty || opcode == Opcode::CallBr => "syntax", list,
                        "a list of bundles cannot be empty");
                }
                Piece::List(_) | Piece::Value(..) => {}
            }
            if !matches!(piece, Piece::Word(_) | Piece::Attachment(_)) {
                is_leading = false;
                if sorted.trailing.is_empty() {
                    sorted.operands_end = sorted.operands_end.max(piece.span().end());
                }
            }
        }
        Some(is_typed)
    }

    #[inline]
    fn operand<'b>(
        &mut self,
        frame: &mut Frame<'b>,
        operand: crate::syntax::Operand<'b>,
        ty: &Ty,
        user: User,
    ) {
        let value = operand.value();
        if operand.role() == OperandRole::Successor {
            return self.successor(frame, value, user);
        }
        self.value(frame, value, ty, user);
        if value.is_symbol() && operand.role() != OperandRole::BundleInput {
            self.address_taken(value);
        }
    }

    fn sorted_instruction<'b>(
        &mut self,
        frame: &mut Frame<'b>,
        sorted: &Sorted<'b>,
        instruction: Instruction<'b>,
    ) -> Option<Ty> {
        use Opcode::*;
        let (it, flags) = (&sorted.operation, &sorted.flags[..]);
        if matches!(it.opcode, Invoke | CatchSwitch | CleanupRet) {
            self.unwind_edge(instruction);
        }
        match it.opcode {
            Call | Invoke | CallBr => return self.call(frame, sorted, instruction),
            LandingPad => return self.landing_pad(frame, sorted, instruction),
            _ => {}
        }
        let has_flags = self.flags(it.opcode, flags, it.span);
        let clauses = self.clauses(it.opcode, sorted.operands_end, &sorted.trailing)?;
        let ty = match it.opcode {
            Ret | Br | Switch | IndirectBr | Unreachable => {
                self.terminator(frame, it);
                Ty::Void
            }
            Resume | CatchSwitch | CatchRet | CleanupRet | CatchPad | CleanupPad => {
                self.pad_instruction(frame, sorted, instruction);
                if it.opcode.gives() == Some(Gives::Void) { Ty::Void } else { Ty::Token }
            }
            Phi => self.phi(frame, it, instruction)?,
            Alloca => {
                if flags.iter().any(|flag| flag.word() == "swifterror") {
                    frame.swift_errors.extend(instruction.result());
                    frame.has_asked_context = true;
                }
                self.alloca(it, flags, &clauses)?
            }
            Load => has_flags.and_then(|()| self.access(it, flags, &clauses))?,
            Store => has_flags.and_then(|()| self.access(it, flags, &clauses)).map(|_| Ty::Void)?,
            Fence => {
                self.fence(it, &clauses);
                Ty::Void
            }
            CmpXchg => self.exchange(it, &clauses)?,
            AtomicRmw => has_flags.and_then(|()| self.modify(it, flags, &clauses))?,
            VaArg => {
                let ty = it.written.clone()?;
                require!(self, is_first_class(&ty) => "type", it.span,
                    "no value has the type {}", shown(&ty));
                ty
            }
            _ => self.operation(it)?,
        };
        if let (Phi | Select, Some(flag)) = (it.opcode, flags.first())
            && is_fast_math(flag.word())
        {
            self.fast_math_result(*flag, &ty);
        }
        Some(ty)
    }
}
