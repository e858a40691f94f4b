//! Landing pads, funclet pads, and the edges that unwind to them.

use super::body::{Frame, Sorted};
use super::checker::Checker;
use super::faults::shown;
use super::types::is_pointer;
use crate::base::span::Span;
use crate::ir::ty::Ty;
use crate::llvm::{Opcode, Versions, since};
use crate::syntax::{Block, Instruction, Operand, OperandRole};

/// The first instruction of `block` that is no `phi`.
fn head(block: Block<'_>) -> Option<Instruction<'_>> {
    block.instructions().find(|first| first.opcode() != Opcode::Phi)
}

fn head_of(target: Operand<'_>) -> Option<Instruction<'_>> {
    head(target.local()?.as_block()?).filter(|head| head.opcode() != Opcode::Unknown)
}

/// The block that `last` goes to when it unwinds.
fn unwind_target(last: Instruction<'_>) -> Option<Operand<'_>> {
    let unwinds = match last.opcode() {
        Opcode::Invoke | Opcode::CleanupRet => true,
        Opcode::CatchSwitch => last.word_after_unwind_to().is_none(),
        _ => false,
    };
    last.operands()
        .ok()?
        .next_back()
        .filter(|target| unwinds && target.role() == OperandRole::Successor)
}

impl Checker<'_> {
    pub fn unwind_edge(&mut self, last: Instruction<'_>) -> Option<()> {
        use Opcode::*;
        let opcode = last.opcode();
        if let Some(word) = last.word_after_unwind_to().filter(|_| opcode != Invoke) {
            ensure!(self, self.text(word) == b"caller" => "syntax", word,
                "`caller` must follow `unwind to`");
        }
        let target = unwind_target(last)?;
        let pad = head_of(target)?.opcode();
        ensure!(self, matches!(pad, CleanupPad | CatchSwitch)
            || (opcode, pad) == (Invoke, LandingPad) => "exception", target.span(),
            "`{opcode}` cannot unwind to a block that starts with `{pad}`");
        Some(())
    }

    fn needs_personality(&mut self, frame: &Frame<'_>, it: Instruction<'_>, versions: Versions) {
        if !frame.header.has_personality {
            self.faults.refuse(versions, || {
                let message = format!("`{}` needs a function with a `personality`", it.opcode());
                crate::Diagnostic::error("exception", message).at(it.span(), "here")
            });
        }
    }

    /// Checks that a pad starts its block, and that only unwinding leads there.
    fn pad_place(&mut self, frame: &Frame<'_>, pad: Instruction<'_>) -> Option<()> {
        let (opcode, at) = (pad.opcode(), pad.span());
        let before = frame
            .body
            .instruction(pad.index().wrapping_sub(1))
            .filter(|_| pad.index() > frame.block_start);
        require!(self, before.is_none_or(|before| before.opcode() == Opcode::Phi)
            => "exception", at,
            "`{opcode}` must be the first instruction of its block after any `phi`");
        require!(self, frame.block != 0 => "exception", at, "the entry block cannot be a pad");
        let flow = frame.flow?;
        for edges in flow.predecessors[frame.block].chunk_by(|a, b| a == b) {
            let last = frame.body.block(edges[0])?.terminator()?;
            let unwinds_here = unwind_target(last).is_some()
                && flow.successors[edges[0]].last() == Some(&frame.block);
            let fits = match opcode {
                Opcode::CatchPad => last.opcode() == Opcode::CatchSwitch && !unwinds_here,
                _ => unwinds_here && edges.len() == 1,
            };
            ensure!(self, fits => "exception", last.span(),
                "this `{}` cannot lead to a block that starts with `{opcode}`", last.opcode());
        }
        Some(())
    }

    /// Checks that the landing pads and `resume`s of a function agree.
    fn pad_type(&mut self, frame: &mut Frame<'_>, ty: &Ty, at: Span) {
        let first = frame.pad_type.get_or_insert_with(|| ty.clone());
        ensure!(self, first == ty => "exception.one-type", at,
            "this function's exceptions have the type {}, not {}", shown(&first), shown(ty));
    }

    pub fn landing_pad(
        &mut self,
        frame: &mut Frame<'_>,
        sorted: &Sorted<'_>,
        pad: Instruction<'_>,
    ) -> Option<Ty> {
        let (it, in_header) = (&sorted.operation, Versions::since(since::PERSONALITY_IN_HEADER));
        let mut words = &sorted.trailing[..];
        let mut operands = it.operands.iter();
        if let Some((first, rest)) =
            words.split_first().filter(|(first, _)| first.word() == "personality")
        {
            self.faults.only_in(!in_header | Versions::only(4), first.span(), || {
                "a `personality` here".into()
            });
            words = rest;
            operands.next();
        } else {
            self.needs_personality(frame, pad, Versions::ALL);
        }
        ensure!(self, !words.is_empty() => "exception", it.span,
            "`landingpad` needs `cleanup` or a clause");
        for (place, word) in words.iter().enumerate() {
            if place == 0 && word.word() == "cleanup" {
                continue;
            }
            let clause = operands.next().filter(|_| matches!(word.word(), "catch" | "filter"));
            let Some((value, ty)) = clause else {
                self.unexpected(word.span());
                return None;
            };
            let (fits, what) = match word.word() {
                "catch" => (is_pointer(ty), "a pointer"),
                _ => (matches!(ty, Ty::Array(..)), "an array"),
            };
            ensure!(self, fits && !value.is_local() => "exception", value.span(),
                "`{}` takes {what} that is a constant", word.word());
        }
        self.pad_place(frame, pad);
        self.pad_type(frame, it.written.as_ref()?, it.span);
        it.written.clone()
    }

    pub fn pad_instruction(
        &mut self,
        frame: &mut Frame<'_>,
        sorted: &Sorted<'_>,
        it: Instruction<'_>,
    ) -> Option<()> {
        use Opcode::*;
        let (opcode, first) = (it.opcode(), *sorted.operands.first()?);
        if opcode == Resume {
            self.needs_personality(frame, it, Versions::since(since::PERSONALITY_IN_HEADER + 1));
            self.pad_type(frame, sorted.operation.ty(0), it.span());
            return Some(());
        }
        if matches!(opcode, CatchPad | CleanupPad | CatchSwitch) {
            self.needs_personality(frame, it, Versions::ALL);
            self.pad_place(frame, it);
        }
        let parent = match first.value().is_local() {
            true => first.local()?.as_instruction().map(|parent| parent.opcode()),
            false => None,
        };
        let (fits, what) = match opcode {
            CatchPad => (parent == Some(CatchSwitch), "a `catchswitch`"),
            CatchRet => (parent == Some(CatchPad), "a `catchpad`"),
            CleanupRet => (parent == Some(CleanupPad), "a `cleanuppad`"),
            _ => (
                matches!(parent, Some(CatchPad | CleanupPad)) || first.value().text() == "none",
                "a pad or `none`",
            ),
        };
        ensure!(self, fits => "exception", first.span(), "`{opcode}` needs {what} here");
        if opcode == CatchSwitch {
            let handlers = &sorted.operands
                [1..sorted.operands.len() - usize::from(unwind_target(it).is_some())];
            ensure!(self, !handlers.is_empty() => "exception", it.span(),
                "`catchswitch` needs a handler");
            for handler in handlers {
                let pad = head_of(*handler)?;
                let is_own = || {
                    pad.operand(0)
                        .ok()
                        .flatten()
                        .and_then(|parent| parent.local())
                        .is_none_or(|parent| Some(parent) == it.result())
                };
                ensure!(self, pad.opcode() == CatchPad && is_own() => "exception", handler.span(),
                    "a handler must start with a `catchpad` within this `catchswitch`");
            }
        }
        Some(())
    }
}
