//! Which instructions of a body are sure to reach the backend's instruction selector.
//!
//! llc deletes dead code first, so an instruction that it cannot compile is refused only if it
//! survives. This errs one way: an instruction that llc might delete does not survive.

mod blocks;
mod folding;

use super::constants::{identity, is_undefined};
use crate::Map;
use crate::syntax::{Attributes, Body, Instruction, Opcode, Operand, Text, ValueForm};
use folding::Folding;

/// How many offsets and casts are followed from a pointer back to its object.
const LOOKUP_LIMIT: usize = 32;

pub(super) struct Survival {
    folding: Folding,
    survives: Vec<bool>,
}

impl Survival {
    /// The parameters of a function that `is_inlined` may be constants, and its result unused.
    pub fn of(body: &Body<'_>, is_inlined: bool) -> Self {
        let mut folding = Folding::of(body, is_inlined, true);
        let mut blocks = blocks::certain(body, &folding);
        if blocks.may_lose_edges {
            folding = Folding::of(body, is_inlined, false);
            blocks = blocks::certain(body, &folding);
        }
        let attributes = body.function().attributes();
        let mut demand = Demand {
            folding: &folding,
            certain_blocks: &blocks.is_certain,
            keeps_slots: attributes.is_ok_and(|attributes| attributes.has("optnone")),
            is_inlined,
            survives: vec![false; body.instructions().len()],
            pending: Vec::new(),
            stores_by_slot: Map::default(),
        };
        demand.run(body);
        let survives = demand.survives;
        Self { folding, survives }
    }

    pub fn survives(&self, instruction: Instruction<'_>) -> bool {
        self.survives[instruction.index()]
    }

    /// Whether no constant can take the operand's place.
    pub fn varies(&self, operand: Operand<'_>) -> bool {
        self.folding.varies(operand)
    }
}

/// Works back from the instructions that have an effect to those whose results they need.
struct Demand<'a, 'b> {
    folding: &'a Folding,
    certain_blocks: &'a [bool],
    /// Without optimisation, no `alloca` becomes a register.
    keeps_slots: bool,
    is_inlined: bool,
    survives: Vec<bool>,
    pending: Vec<Instruction<'b>>,
    /// By the `alloca`'s index. They matter only once something reads it.
    stores_by_slot: Map<usize, Vec<Instruction<'b>>>,
}

impl<'b> Demand<'_, 'b> {
    fn run(&mut self, body: &'b Body<'b>) {
        for instruction in body.instructions() {
            if self.has_effect(instruction) == Some(true) {
                self.keep(instruction);
            }
        }
        while let Some(instruction) = self.pending.pop() {
            self.keep_inputs(instruction);
        }
    }

    fn keep(&mut self, instruction: Instruction<'b>) {
        if self.certain_blocks[instruction.block().index()]
            && !std::mem::replace(&mut self.survives[instruction.index()], true)
        {
            self.pending.push(instruction);
        }
    }

    /// `None` if the instruction cannot be read.
    fn has_effect(&mut self, instruction: Instruction<'b>) -> Option<bool> {
        Some(match instruction.opcode() {
            Opcode::Fence | Opcode::AtomicRmw | Opcode::CmpXchg | Opcode::Resume => true,
            Opcode::Ret => !self.is_inlined,
            Opcode::Load => is_pinned(instruction),
            Opcode::Store => self.store_has_effect(instruction)?,
            Opcode::Br | Opcode::Switch => {
                let targets = instruction.successors().ok()?;
                targets.iter().any(|target| *target != targets[0])
                    && targets.iter().any(|target| target.instructions().len() > 1)
            }
            opcode if opcode.is_call() => call_has_effect(instruction)?,
            _ => false,
        })
    }

    fn store_has_effect(&mut self, store: Instruction<'b>) -> Option<bool> {
        let (value, address) = (store.operand(0).ok()??, store.address().ok()??);
        if let Some(slot) = slot_of(address).filter(|_| !self.keeps_slots && !is_pinned(store)) {
            self.stores_by_slot.entry(slot.index()).or_default().push(store);
            return Some(false);
        }
        let source = value.local().and_then(|local| local.as_instruction());
        let is_unchanged =
            source.is_some_and(|it| it.opcode() == Opcode::Load && goes_through(it, address));
        let is_empty = is_unchanged || is_undefined(value.value()) || is_undefined(address.value());
        Some(is_pinned(store) || !is_empty && !is_overwritten(store, address))
    }

    fn keep_inputs(&mut self, user: Instruction<'b>) {
        let Ok(operands) = user.operands() else { return };
        let operands: Vec<_> = operands.collect();
        if user.opcode() == Opcode::Select && !self.folding.varies(operands[0])
            || user.opcode() == Opcode::Phi && !self.folding.keeps_edges
        {
            return;
        }
        for &operand in &operands {
            let Some(input) = operand.local().and_then(|local| local.as_instruction()) else {
                continue;
            };
            if !self.folding.may_fold(input) && !picks_part_of(user, input) {
                self.keep(input);
            }
        }
        match user.opcode() {
            Opcode::Load => self.keep_stores_for(user, operands[0]),
            opcode if opcode.is_call() && intrinsic_name(user).is_none() => {
                operands.into_iter().filter_map(slot_of).for_each(|slot| self.keep_stores(slot));
            }
            _ => {}
        }
    }

    fn keep_stores_for(&mut self, load: Instruction<'b>, address: Operand<'b>) {
        let Some(slot) = slot_of(address) else { return };
        if self.folding.varies(address) || is_pinned(load) {
            return self.keep_stores(slot);
        }
        let stores = self.stores_by_slot.get(&slot.index()).map_or(&[][..], Vec::as_slice);
        let earlier = &stores[..stores.partition_point(|store| store.index() < load.index())];
        let feeds_load = |store: &Instruction<'_>| {
            (earlier.len() == 1 || store.block() == load.block()) && goes_through(*store, address)
        };
        if let Some(store) = earlier.last().copied().filter(feeds_load) {
            self.keep(store);
        }
    }

    fn keep_stores(&mut self, slot: Instruction<'b>) {
        for store in self.stores_by_slot.swap_remove(&slot.index()).unwrap_or_default() {
            if store.address().ok().flatten().is_some_and(|to| !is_overwritten(store, to)) {
                self.keep(store);
            }
        }
    }
}

fn call_has_effect(call: Instruction<'_>) -> Option<bool> {
    let callee = call.callee().ok()??.value();
    if let Some(name) = intrinsic_name(call) {
        const HINTS: [&str; 8] = [
            "llvm.dbg.",
            "llvm.lifetime.",
            "llvm.invariant.",
            "llvm.assume",
            "llvm.experimental.noalias.",
            "llvm.donothing",
            "llvm.var.annotation",
            "llvm.prefetch",
        ];
        let is_hint = HINTS.iter().any(|hint| name.starts_with(hint.as_bytes()));
        // A declaration need not say that an intrinsic is pure, so any other with a result may be.
        let writes = call.result().is_none() || super::intrinsics::has_effect(&name);
        return Some(!is_hint && writes && !copies_to_slot(call, &name));
    }
    if let ValueForm::Assembly { flags, .. } = callee.form().ok()? {
        return Some(flags.contains(&"sideeffect"));
    }
    let declared =
        call.called_function().ok()?.map(|callee| callee.attributes()).transpose().ok()?;
    let only_reads = call.attributes().ok()?.iter().chain(&declared).any(never_writes);
    Some(!only_reads && !folding::is_query(call) && !is_undefined(callee))
}

/// Such a copy goes with the `alloca`, if nothing reads that. So does one of no bytes.
fn copies_to_slot(call: Instruction<'_>, name: &[u8]) -> bool {
    let arguments: Vec<_> = call.arguments().into_iter().flatten().collect();
    matches!(arguments[..], [to, _, length, ..] if name.starts_with(b"llvm.mem")
        && (slot_of(to).is_some() || length.value().unsigned() == Some(0)))
}

fn never_writes(attributes: &Attributes<'_>) -> bool {
    let memory = attributes.keyword("memory");
    attributes.has("readnone")
        || attributes.has("readonly")
        || memory.is_some_and(|memory| !memory.words().any(|word| word.ends_with("write")))
}

/// Whether a later store takes its place before anything can read it.
fn is_overwritten(store: Instruction<'_>, address: Operand<'_>) -> bool {
    let later = (store.index() + 1..).map_while(|index| store.body().instruction(index));
    let mut nearby = later.take(LOOKUP_LIMIT).take_while(|next| !next.opcode().is_terminator());
    let next = nearby.find(|&next| next.opcode() == Opcode::Store && goes_through(next, address));
    next.is_some_and(|next| {
        let between =
            (store.index() + 1..next.index()).filter_map(|at| store.body().instruction(at));
        !between.into_iter().any(|other| {
            other.opcode() == Opcode::Load && is_pinned(other)
                || other.opcode().is_call() && call_has_effect(other) == Some(true)
        })
    })
}

fn goes_through(access: Instruction<'_>, address: Operand<'_>) -> bool {
    access
        .address()
        .ok()
        .flatten()
        .is_some_and(|own| identity(own.value()) == identity(address.value()))
}

/// An element that is taken out of a vector or a struct needs no other that was put in.
fn picks_part_of(user: Instruction<'_>, input: Instruction<'_>) -> bool {
    use Opcode::{ExtractElement, ExtractValue, InsertElement, InsertValue, ShuffleVector};
    matches!(user.opcode(), ExtractElement | ExtractValue | ShuffleVector)
        && matches!(input.opcode(), InsertElement | InsertValue | ShuffleVector)
}

/// Whether a load or a store is volatile, or atomic with an order.
fn is_pinned(access: Instruction<'_>) -> bool {
    let flags = access.flags().unwrap_or_default();
    let has = |word| flags.iter().any(|flag| flag.key() == word);
    has("volatile") || has("atomic") && !has("unordered")
}

pub(super) fn intrinsic_name(call: Instruction<'_>) -> Option<Text<'_>> {
    call.callee_name().ok()?.filter(|name| name.starts_with(b"llvm."))
}

fn derives_pointer(opcode: Opcode) -> bool {
    matches!(opcode, Opcode::GetElementPtr | Opcode::BitCast | Opcode::AddrSpaceCast)
}

/// What a pointer is an offset or a cast of.
fn base_of<'b>(pointer: Operand<'b>) -> Operand<'b> {
    let earlier = |pointer: &Operand<'b>| {
        let source = pointer.local()?.as_instruction().filter(|it| derives_pointer(it.opcode()))?;
        source.operand(0).ok()?
    };
    std::iter::successors(Some(pointer), earlier).take(LOOKUP_LIMIT).last().unwrap_or(pointer)
}

/// The `alloca` that a pointer points into.
pub(super) fn slot_of(pointer: Operand<'_>) -> Option<Instruction<'_>> {
    base_of(pointer).local()?.as_instruction().filter(|base| base.opcode() == Opcode::Alloca)
}
