//! Terminators and phis.

use super::body::{Frame, User, place_of};
use super::checker::Checker;
use super::faults::shown;
use super::operations::Operation;
use super::types::{is_first_class, is_pointer};
use crate::Map;
use crate::base::diagnostic::Diagnostic;
use crate::base::span::Span;
use crate::ir::ty::{I1, Ty};
use crate::llvm::{Opcode, Versions, since};
use crate::syntax::{Block, Instruction, Value, ValueForm};

impl Checker<'_> {
    pub fn block_end(&mut self, block: Block<'_>) {
        let last = block.instructions().next_back();
        // A fault within the last instruction may hide a terminator.
        if last.is_some_and(|last| last.opcode().is_terminator() || last.pieces().is_err()) {
            return;
        }
        let body = block.body();
        let next = body.block(block.index() + 1).map(|next| place_of(next.local()));
        let end = next.unwrap_or(Span::new(body.span().end() - 1, body.span().end()));
        self.faults.broke_with("control-flow", |code| {
            Diagnostic::error(code, format!("the block {} has no terminator", shown(block.local())))
                .at(end, "it ends before this")
                .at(last.map_or(block.span(), |last| last.span()), "after this")
                .with_help("end it with `br`, `ret` or `unreachable`; no block falls through")
        });
    }

    pub fn successor(&mut self, frame: &mut Frame<'_>, label: Value<'_>, user: User) {
        let block = self.value(frame, label, &Ty::Label, user).and_then(|local| local.as_block());
        ensure!(self, block.is_none_or(|block| block.index() != 0) => "control-flow", label.span(),
            "nothing can branch to the entry block");
    }

    pub fn terminator(&mut self, frame: &Frame<'_>, it: &Operation<'_>) -> Option<()> {
        match it.opcode {
            Opcode::Ret => {
                require!(self, it.written.as_ref().is_none_or(|ty| *ty == Ty::Void)
                    => "syntax", it.span, "`ret` has a type and no value");
                let wanted = frame.header.result.as_ref()?;
                if it.ty(0) != wanted {
                    let (given, wanted) = (shown(it.ty(0)), shown(wanted));
                    let result = frame.body.function().return_type().ok()?.span()?;
                    self.faults.broke_with("mismatch", |code| {
                        Diagnostic::error(
                            code,
                            format!("this returns {given}, and the function {wanted}"),
                        )
                        .at(it.span, "here")
                        .at(result, "the function's result")
                    });
                }
            }
            Opcode::Br if it.operands.len() == 3 => self.operand_has(it, 0, &I1)?,
            Opcode::IndirectBr => self.operand_is(it, 0, is_pointer(it.ty(0)), "a pointer")?,
            Opcode::Switch => self.cases(it)?,
            _ => {}
        }
        Some(())
    }

    fn cases(&mut self, it: &Operation<'_>) -> Option<()> {
        self.operand_is(it, 0, matches!(it.ty(0), Ty::Int(_) | Ty::Byte(_)), "an integer")?;
        let (bits, mut seen) = (it.ty(0).lane_bits()?, Map::default());
        for place in (2..it.operands.len()).step_by(2) {
            self.operand_has(it, place, it.ty(0))?;
            let (value, at) = (it.operands[place].0, it.at(place));
            let number = match value.form().ok()? {
                ValueForm::Integer(number) if bits <= 128 => number << (128 - bits),
                ValueForm::Zero => 0,
                ValueForm::Integer(_) | ValueForm::Expression(_) => continue,
                _ => {
                    refuse!(self, "operand" => at, "a case must be a number");
                    continue;
                }
            };
            let Some(first) = seen.insert(number, at) else { continue };
            self.faults.broke_with("control-flow", |code| {
                Diagnostic::error(code, format!("the case {} is repeated", shown(value)))
                    .at(at, "again here")
                    .at(first, "first here")
            });
        }
        Some(())
    }

    pub fn phi<'b>(
        &mut self,
        frame: &mut Frame<'b>,
        it: &Operation<'b>,
        phi: Instruction<'b>,
    ) -> Option<Ty> {
        let (ty, at) = (it.written.as_ref()?, it.span);
        require!(self, is_first_class(ty) && *ty != Ty::Token => "type", at,
            "a `phi` cannot have the type {}", shown(ty));
        let before = frame
            .body
            .instruction(phi.index().wrapping_sub(1))
            .filter(|_| phi.index() > frame.block_start);
        ensure!(self, before.is_none_or(|it| matches!(it.opcode(), Opcode::Phi | Opcode::Unknown))
            => "phi", at, "a `phi` must stand before the other instructions of its block");
        if it.operands.is_empty() {
            self.faults.only_in(Versions::since(since::EMPTY_PHI), at, || {
                "a `phi` with no entries".into()
            });
        }
        let mut entries = Vec::with_capacity(it.operands.len() / 2);
        for pair in it.operands.chunks_exact(2) {
            let (value, label) = (pair[0].0, pair[1].0);
            let from = self
                .value(frame, label, &Ty::Label, User::Anywhere)
                .and_then(|local| local.as_block());
            let user = from
                .map_or(User::Anywhere, |from| User::Edge { from: from.index(), to: frame.block });
            self.value(frame, value, ty, user);
            entries.extend(from.map(|from| (from.index(), value, label.span())));
        }
        if entries.len() * 2 == it.operands.len() {
            entries.sort_by_key(|entry| entry.0);
            self.entries(frame, &entries, at);
        }
        Some(ty.clone())
    }

    /// Checks that there is one entry for each edge to the block. `entries` are sorted by their blocks.
    fn entries(
        &mut self,
        frame: &Frame<'_>,
        entries: &[(usize, Value<'_>, Span)],
        at: Span,
    ) -> Option<()> {
        let sources = match frame.flow {
            Some(flow) => &flow.predecessors[frame.block][..],
            None => (frame.block == 0).then_some(&[][..])?,
        };
        let mut places = 0..entries.len().max(sources.len());
        if let Some(place) = places
            .find(|&place| entries.get(place).map(|entry| entry.0) != sources.get(place).copied())
        {
            let (entry, source) = (entries.get(place), sources.get(place));
            let error = match source.filter(|source| entry.is_none_or(|entry| entry.0 > **source)) {
                Some(&source) => {
                    let from = frame.body.block(source)?;
                    let edge = if place > 0 && sources[place - 1] == source {
                        "each edge"
                    } else {
                        "the edge"
                    };
                    Diagnostic::error(
                        "phi",
                        format!(
                            "this `phi` needs an entry for {edge} from {}",
                            shown(from.local())
                        ),
                    )
                    .at(at, "here")
                    .at(from.terminator()?.span(), "this comes to its block")
                }
                None => {
                    let label = entry?.2;
                    let message = format!(
                        "this `phi` has more entries than edges from {}",
                        self.quoted(label)
                    );
                    Diagnostic::error("phi", message).at(label, "no edge is left for this")
                }
            };
            return self.faults.read(Err(error));
        }
        for pair in entries.windows(2).filter(|pair| pair[0].0 == pair[1].0) {
            let (first, second, from) = (pair[0].1, pair[1].1, self.quoted(pair[1].2));
            let differ = match first.is_local() || second.is_local() {
                true => frame.body.resolve(first) != frame.body.resolve(second),
                false => {
                    first.text() != second.text()
                        && plain_value(first).zip(plain_value(second)).is_some_and(|(a, b)| a != b)
                }
            };
            ensure!(self, !differ => "phi", second.span(),
                "this `phi` has two values for the edges from {from}");
        }
        Some(())
    }
}

/// What tells a constant from the others of its type, where that is sure.
fn plain_value(value: Value<'_>) -> Option<(u8, u64)> {
    Some(match value.form().ok()? {
        ValueForm::Zero | ValueForm::Null => (0, 0),
        ValueForm::Integer(_) => (0, value.unsigned()?),
        ValueForm::Float => (0, value.float()?.to_bits()),
        ValueForm::Undef => (1, 0),
        ValueForm::Poison => (2, 0),
        ValueForm::Symbol(symbol) => (3, symbol.index() as u64),
        _ => return None,
    })
}
