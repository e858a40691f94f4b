//! Atomic accesses and fences.

use super::memory::Purpose;
use super::{Builder, READ, WRITE};
use crate::strategies::symbols::Value;
use crate::strategies::types::{FLOAT, I1, I64, Ty};
use crate::strategies::{Family, GeneratedEffects};
use crate::syntax::Opcode::*;

/// Each with the first release of LLVM that has it.
const INTEGER_UPDATES: [(&str, u32); 15] = [
    ("xchg", 0),
    ("add", 0),
    ("sub", 0),
    ("and", 0),
    ("nand", 0),
    ("or", 0),
    ("xor", 0),
    ("max", 0),
    ("min", 0),
    ("umax", 0),
    ("umin", 0),
    ("uinc_wrap", 16),
    ("udec_wrap", 16),
    ("usub_cond", 20),
    ("usub_sat", 20),
];
const FLOAT_UPDATES: [(&str, u32); 5] =
    [("xchg", 9), ("fadd", 9), ("fsub", 9), ("fmax", 15), ("fmin", 15)];

const ORDERINGS: [&str; 5] = ["monotonic", "acquire", "release", "acq_rel", "seq_cst"];
const UPDATE: GeneratedEffects = GeneratedEffects { written: true, atomic: true, ..READ };

impl Builder<'_, '_> {
    pub(super) fn atomic_step(&mut self) {
        let is_narrow = self.dice.one_in(6) && self.has_all_atomics();
        let ty = Ty::Integer(self.dice.pick(if is_narrow { &[8, 16] } else { &[32, 64] }));
        let align = ty.bytes();
        match self.dice.below(10) {
            0 => {
                let ordering = self.ordering(&ORDERINGS[1..]);
                self.perform(Fence, &ordering);
            }
            1 => {
                let ordering = self.ordering(&["unordered", "monotonic", "acquire", "seq_cst"]);
                let address = self.address(Purpose::Atomic, &ty);
                self.note(&address, GeneratedEffects { atomic: true, ..READ });
                let operands =
                    format!("atomic i{}, {address} {ordering}, align {align}", ty.bits());
                let value = self.compute(Load, &ty, &operands);
                self.offer(value);
            }
            2 => {
                let ordering = self.ordering(&["unordered", "monotonic", "release", "seq_cst"]);
                let (value, address) = (self.operand(&ty), self.address(Purpose::Atomic, &ty));
                self.note(&address, GeneratedEffects { atomic: true, ..WRITE });
                self.perform(
                    Store,
                    &format!("atomic {value}, {address} {ordering}, align {align}"),
                );
            }
            3 | 4 => self.exchange(&ty),
            5 | 6
                if self.plan.has(Family::Floats)
                    && self.plan.version() >= 9
                    && self.has_all_atomics() =>
            {
                self.float_update()
            }
            _ => {
                let operation = match self.dice.pick_since(self.plan.version(), &INTEGER_UPDATES) {
                    name if (name == "nand" || name.contains('_')) && !self.has_all_atomics() => {
                        "add"
                    }
                    name => name,
                };
                let value = self.operand_or_constant(&ty);
                let address = self.address(Purpose::Atomic, &ty);
                self.update(operation, &address, &value);
            }
        }
    }

    /// With a scope before it, at times.
    fn ordering(&mut self, orderings: &[&str]) -> String {
        let (ordering, scope) =
            (self.dice.pick(orderings), self.dice.pick(self.plan.machine().scopes));
        if self.dice.one_in(2) {
            format!("syncscope(\"{scope}\") {ordering}")
        } else {
            ordering.into()
        }
    }

    /// Releases before 13 cannot read one on an update.
    fn update_alignment(&self, ty: &Ty) -> String {
        if self.plan.version() >= 13 { format!(", align {}", ty.bytes()) } else { String::new() }
    }

    fn update(&mut self, operation: &str, address: &Value, value: &Value) {
        let (ordering, align) = (self.ordering(&ORDERINGS), self.update_alignment(&value.ty));
        self.note(address, UPDATE);
        let old = self.compute(
            AtomicRmw,
            &value.ty,
            &format!("{operation} {address}, {value} {ordering}{align}"),
        );
        self.offer(old);
    }

    fn float_update(&mut self) {
        let ty = self.choose_type(|ty| matches!(ty, Ty::Float(_)) && ty.bits() >= 32, FLOAT);
        let operation = self.dice.pick_since(self.plan.version(), &FLOAT_UPDATES);
        if self.plan.runs() {
            // Whole numbers in a variable of their own never give a NaN or a negative zero.
            let whole = self.operand(&I64);
            let (value, variable) =
                (self.cast(SIToFP, "", &whole, &ty), self.symbols.result_variable(&ty));
            self.update(operation, &variable, &value);
        } else {
            let (value, address) = (self.operand(&ty), self.address(Purpose::Atomic, &ty));
            self.update(operation, &address, &value);
        }
    }

    fn exchange(&mut self, ty: &Ty) {
        let address = self.address(Purpose::Atomic, ty);
        // A guess would hardly ever match.
        let expected = match self.dice.one_in(2) {
            true => self.operand(ty),
            false => {
                let like = self.symbols.value(ty, "");
                self.load(&like, &address, "")
            }
        };
        let new = self.operand_or_constant(ty);
        let pairs = [
            "monotonic monotonic",
            "acquire acquire",
            "release monotonic",
            "acq_rel acquire",
            "seq_cst seq_cst",
        ];
        let (orderings, align) = (self.ordering(&pairs), self.update_alignment(ty));
        // A weak one may fail for no reason.
        let weak = if self.dice.one_in(4) && !self.plan.runs() { "weak" } else { "" };
        self.note(&address, UPDATE);
        let pair = Ty::Struct { fields: vec![ty.clone(), I1], is_packed: false };
        let outcome = self.compute(
            CmpXchg,
            &pair,
            &format!("{weak} {address}, {expected}, {new} {orderings}{align}"),
        );
        self.offer_members(&outcome);
    }
}
