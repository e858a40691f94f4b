//! The instruction at which a mutation works, with the values that it may use there.

use super::edges;
use super::original::{Original, is_plain};
use crate::base::dice::Dice;
use crate::edit::Editor;
use crate::ir::ty::{I1, Ty};
use crate::ir::{Pointers, Types};
use crate::llvm::intrinsics::Intrinsic;
use crate::llvm::{Versions, keywords};
use crate::syntax::{Instruction, Local, Opcode, Operand, OperandRole, Text, Type};
use std::fmt::Display;

/// How many instructions are searched for a value, so that a long body costs no more than a short one.
const MOST_SEARCHED: usize = 48;

pub(super) struct Site<'a, 'm> {
    pub original: &'m Original<'m>,
    pub editor: &'a mut Editor<'m, 'm>,
    pub at: Instruction<'a>,
    pub dice: Dice,
    /// New instructions and labels, which go before `at`.
    lines: Vec<String>,
}

/// Whether other instructions may stand before one with this opcode.
pub(super) fn may_follow_code(opcode: Opcode) -> bool {
    use Opcode::*;
    !matches!(opcode, Phi | LandingPad | CatchPad | CleanupPad | CatchSwitch | Unknown)
}

impl<'a, 'm> Site<'a, 'm> {
    /// `None` at a call that is only debug info.
    pub fn new(
        original: &'m Original<'m>,
        editor: &'a mut Editor<'m, 'm>,
        at: Instruction<'a>,
        dice: Dice,
    ) -> Option<Self> {
        let is_note = called_intrinsic(at).is_some_and(|name| name.starts_with(b"llvm.dbg."));
        (!is_note).then_some(Self { original, editor, at, dice, lines: Vec::new() })
    }

    pub fn choose<T>(&mut self, items: impl IntoIterator<Item = T>) -> Option<T> {
        let mut items = Vec::from_iter(items);
        let place = self.dice.roll().checked_rem(items.len() as u64)?;
        Some(items.swap_remove(place as usize))
    }

    pub fn has_since(&self, version: u32) -> bool {
        self.original.allows(Versions::since(version))
    }

    /// Whether every reader has `word` as what the keywords' table calls `fact`.
    pub fn has(&self, word: &str, fact: &str) -> bool {
        self.original.allows(keywords::word(word.as_bytes()).of(fact))
    }

    /// One of the words that every reader has as `fact`, but not `old`.
    pub fn word(&mut self, fact: &str, old: &[u8]) -> Option<&'static str> {
        let words = keywords::having(fact).iter();
        let original = self.original;
        self.choose(words.filter(|it| original.allows(it.1) && it.0.as_bytes() != old))
            .map(|it| it.0)
    }

    pub fn read(&self, ty: Type<'_>) -> Option<Ty> {
        Types::new(&self.original.module, Pointers::AsWritten).of(ty).ok()
    }

    /// One of the operands that may be any value of their type, if that type suits.
    pub fn operand(&mut self, suits: impl Fn(&Ty) -> bool) -> Option<(Operand<'a>, Ty)> {
        let operands = self.operands().into_iter().filter(|(_, ty)| suits(ty));
        self.choose(operands)
    }

    pub fn operands(&self) -> Vec<(Operand<'a>, Ty)> {
        let typed = |operand: Operand<'a>| match operand.local() {
            Some(local) => Some((operand, self.original.type_of(local)?.clone())),
            None => Some((operand, self.read(operand.ty()?).filter(is_plain)?)),
        };
        self.at.operands().into_iter().flatten().filter(is_free).filter_map(typed).collect()
    }

    /// One of the parameters and the nearest results that `user` may use, if it suits.
    pub fn local_for(
        &mut self,
        user: Instruction<'a>,
        suits: impl Fn(Local<'a>, &Ty) -> bool,
    ) -> Option<(Local<'a>, &'m Ty)> {
        let blocks = std::iter::successors(Some(user.block()), |block| {
            block.immediate_dominator().ok().flatten()
        });
        let above = blocks.flat_map(|block| {
            let first = block.instructions().next().map_or(0, |first| first.index());
            let count = if block == user.block() { user.index() - first } else { usize::MAX };
            let indices = first..first + count.min(block.instructions().len());
            indices.rev().filter_map(move |index| user.body().instruction(index))
        });
        let results = above.take(MOST_SEARCHED).filter(|it| !it.opcode().is_terminator());
        let locals = results.filter_map(|it| it.result()).chain(user.body().parameters());
        let original = self.original;
        let typed = locals.filter_map(|local| Some((local, original.type_of(local)?)));
        self.choose(typed.filter(|&(local, ty)| suits(local, ty)))
    }

    /// A local or a constant of this type.
    pub fn value(&mut self, ty: &Ty) -> String {
        let local = (!self.dice.one_in(4)).then(|| self.local_for(self.at, |_, own| own == ty));
        local.flatten().map_or_else(|| self.constant(ty), |(local, _)| local.to_string())
    }

    pub fn constant(&mut self, ty: &Ty) -> String {
        edges::constant(ty, &mut self.dice)
    }

    /// An `i1` that a compiler does not know, if there is any value to make it from.
    pub fn condition(&mut self) -> String {
        let is_scalar = |ty: &Ty| matches!(ty, Ty::Int(_) | Ty::Float(_) | Ty::Pointer(..));
        match self.local_for(self.at, |_, ty| is_scalar(ty)) {
            Some((local, &I1)) => local.to_string(),
            Some((local, ty)) => self.comparison(ty, local),
            None => self.constant(&I1),
        }
    }

    pub fn comparison(&mut self, ty: &Ty, left: impl Display) -> String {
        let opcode = if matches!(ty.lane(), Ty::Float(_)) { "fcmp" } else { "icmp" };
        let predicate = self.word(&format!("predicate.{opcode}"), b"").unwrap_or("ult");
        let right = self.value(ty);
        self.compute(format!("{opcode} {predicate} {ty} {left}, {right}"))
    }

    pub fn fresh(&mut self) -> String {
        self.editor.fresh_local(self.at.body(), "m")
    }

    pub fn line(&mut self, text: String) {
        self.lines.push(text);
    }

    /// Starts the block with this `%name`.
    pub fn label(&mut self, name: &str) {
        self.line(format!("\n{}:", &name[1..]));
    }

    /// Adds an instruction, and gives the name of its result.
    pub fn compute(&mut self, text: String) -> String {
        let name = self.fresh();
        self.line(format!("{name} = {text}"));
        name
    }

    /// The lines that were added since the last call.
    pub fn take_lines(&mut self) -> String {
        std::mem::take(&mut self.lines).join("\n")
    }

    /// Puts the new lines before the instruction.
    pub fn insert(&mut self) -> Option<()> {
        let lines = self.take_lines();
        self.editor.insert_before(self.at, lines).ok()
    }

    /// As `insert`, and gives an operand the value that they compute, so that they are not dead.
    pub fn feed(&mut self, operand: Operand<'_>, value: String) -> Option<()> {
        self.insert()?;
        self.editor.replace(operand.value(), value).ok()
    }
}

/// The name of the intrinsic that an instruction calls.
pub(super) fn called_intrinsic(call: Instruction<'_>) -> Option<Text<'_>> {
    let callee = call.opcode().is_call().then(|| call.callee().ok()).flatten()??;
    callee.value().symbol_name().filter(|name| name.starts_with(b"llvm."))
}

/// Whether LLVM takes any value of its type in an operand's place.
fn is_free(operand: &Operand<'_>) -> bool {
    let (user, place) = (operand.instruction(), operand.position());
    match (operand.role(), user.opcode()) {
        (OperandRole::Value, Opcode::Switch) => place == 0,
        (OperandRole::Value, Opcode::ShuffleVector) => place < 2,
        // A later constant may pick a field.
        (OperandRole::Value, Opcode::GetElementPtr) => place < 2 || operand.value().is_local(),
        (OperandRole::Value, _) => true,
        (OperandRole::Argument, _) => called_intrinsic(user).is_none_or(|name| {
            // What LLVM rewrites as it reads, or takes only with a constant, keeps its constants.
            // Older forms and statepoints have more such places after the first.
            let known = name.as_str().and_then(|name| Intrinsic::candidates(name).next());
            let is_ordinary = |it: Intrinsic<'_>| {
                it.forms().all(|(_, form)| form.immediates().all(|other| other > place))
                    && it.forms().any(|(versions, _)| versions.contains(Versions::NEWEST))
            };
            operand.value().is_local() || known.is_some_and(is_ordinary)
        }),
        _ => false,
    }
}
