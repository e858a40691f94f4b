//! Arithmetic, comparisons and selections, on numbers and on vectors.

use super::Builder;
use crate::mutate::edges::any_integer;
use crate::strategies::symbols::Value;
use crate::strategies::types::{FLOAT, I1, I32, Ty};
use crate::syntax::Opcode::{self, *};

const INTEGER_PREDICATES: [&str; 10] =
    ["eq", "ne", "ult", "ule", "ugt", "uge", "slt", "sle", "sgt", "sge"];
const FLOAT_PREDICATES: [&str; 14] = [
    "oeq", "one", "olt", "ole", "ogt", "oge", "ord", "ueq", "une", "ult", "ule", "ugt", "uge",
    "uno",
];

impl Builder<'_, '_> {
    pub(super) fn integer_step(&mut self) {
        let ty = self.choose_type(Ty::has_integers, I32);
        let result = match self.dice.below(16) {
            0 => self.comparison(&ty),
            1 | 2 => self.selection(),
            3 if self.plan.version() >= 10 => {
                let value = self.operand(&ty);
                self.compute(Freeze, &ty, &value.to_string())
            }
            4 | 5 if ty.bits() > 1 => self.division(&ty),
            6 | 7 if ty.bits() > 1 => self.shift(&ty),
            8 | 9 if ty.bits() > 1 => self.kept_promise(&ty),
            _ => {
                let opcode = self.dice.pick(&[Add, Sub, Mul, And, Or, Xor]);
                let (left, right) = self.two_operands(&ty);
                let flags = self.any_flags(opcode);
                self.binary(opcode, flags, &left, &right)
            }
        };
        self.offer(result);
    }

    pub(super) fn float_step(&mut self) {
        let ty = self.choose_type(Ty::has_floats, FLOAT);
        let opcode = match self.dice.pick(&[FAdd, FAdd, FSub, FMul, FMul, FDiv, FRem, FNeg, FCmp]) {
            FNeg if self.plan.version() < 8 => FSub,
            FRem if !self.has_remainder(&ty) => FDiv,
            opcode => opcode,
        };
        let flags = self.any_flags(opcode);
        let result = match opcode {
            FCmp => self.comparison(&ty),
            FNeg => {
                let value = self.operand(&ty);
                self.compute(FNeg, &ty, &format!("{flags} {value}"))
            }
            _ => {
                let (left, right) = self.two_operands(&ty);
                self.binary(opcode, flags, &left, &right)
            }
        };
        self.offer(result);
    }

    pub(super) fn binary(
        &mut self,
        opcode: Opcode,
        flags: &str,
        left: &Value,
        right: &Value,
    ) -> Value {
        self.compute(opcode, &left.ty, &format!("{flags} {left}, {}", right.text))
    }

    pub(super) fn with_number(&mut self, opcode: Opcode, left: &Value, number: i128) -> Value {
        let right = self.symbols.integer(&left.ty, number);
        self.binary(opcode, "", left, &right)
    }

    /// Flags that promise what may not be so. A module that runs gets none.
    pub(super) fn any_flags(&mut self, opcode: Opcode) -> &'static str {
        let flags: &[_] = match opcode {
            Add | Sub | Mul | Shl => &[("nsw", 0), ("nuw", 0), ("nuw nsw", 0)],
            UDiv | SDiv | LShr | AShr => &[("exact", 0)],
            Or => &[("", 0), ("disjoint", 18)],
            ZExt => &[("", 0), ("nneg", 18)],
            UIToFP => &[("", 0), ("nneg", 19)],
            Trunc => &[("", 0), ("nuw", 19), ("nsw", 19)],
            FPExt | FPTrunc => &[("", 0), ("contract", 20)],
            FAdd | FSub | FMul | FDiv | FRem | FNeg => {
                &[("fast", 0), ("contract", 0), ("nnan ninf", 0), ("nsz", 0), ("arcp afn", 0)]
            }
            _ => &[("", 0)],
        };
        let flags = self.dice.pick_since(self.plan.version(), flags);
        if self.dice.one_in(3) && !self.plan.runs() { flags } else { "" }
    }

    fn division(&mut self, ty: &Ty) -> Value {
        let opcode = self.dice.pick(&[UDiv, URem, SDiv, SRem]);
        let dividend = self.operand(ty);
        // A divisor must not be 0, nor -1 if it is signed.
        let divisor = if self.dice.one_in(2) {
            let unused = i128::BITS - ty.bits();
            let number = any_integer(ty.bits(), &mut self.dice) << unused >> unused;
            self.symbols.integer(ty, if matches!(number, 0 | -1) { 3 } else { number })
        } else {
            let any = self.other_operand(&dividend);
            match opcode {
                _ if !self.plan.runs() => any,
                UDiv | URem => self.with_number(Or, &any, 1),
                _ => {
                    let even = self.with_number(And, &any, -2);
                    self.with_number(Or, &even, 2)
                }
            }
        };
        let flags = self.any_flags(opcode);
        self.binary(opcode, flags, &dividend, &divisor)
    }

    fn shift(&mut self, ty: &Ty) -> Value {
        let opcode = self.dice.pick(&[Shl, LShr, AShr]);
        let value = self.operand(ty);
        let distance = match self.dice.one_in(2) {
            true => self.symbols.integer(ty, self.dice.below(ty.bits().into()).into()),
            false => self.index_below(ty, ty.bits().into()),
        };
        let flags = self.any_flags(opcode);
        self.binary(opcode, flags, &value, &distance)
    }

    /// An unknown integer in `0..limit`. Only in a module that runs is that certain.
    pub(super) fn index_below(&mut self, ty: &Ty, limit: u64) -> Value {
        let any = self.operand(ty);
        match limit.is_power_of_two() {
            _ if !self.plan.runs() && self.dice.one_in(2) => any,
            true => self.with_number(And, &any, i128::from(limit) - 1),
            false => self.with_number(URem, &any, limit.into()),
        }
    }

    /// An instruction with a flag that its operands make true.
    fn kept_promise(&mut self, ty: &Ty) -> Value {
        let left = self.operand(ty);
        let right = self.other_operand(&left);
        // Even the product of two such numbers leaves the sign bit clear.
        let small = (1 << ((ty.bits() - 1) / 2)) - 1;
        let left = self.with_number(And, &left, small);
        let kinds = [(Add, 0), (Mul, 0), (Sub, 0), (AShr, 0), (Or, 18), (ICmp, 20)];
        let opcode = self.dice.pick_since(self.plan.version(), &kinds);
        let right =
            self.with_number(And, &right, if matches!(opcode, Or | AShr) { !small } else { small });
        match opcode {
            Or => self.binary(Or, "disjoint", &left, &right),
            Sub => self.binary(Sub, "nsw", &left, &right),
            ICmp => self.compare("samesign ult", &left, &right),
            AShr => {
                let distance = self.symbols.integer(ty, 1);
                let shifted = self.binary(AShr, "exact", &right, &distance);
                self.binary(Xor, "", &left, &shifted)
            }
            _ => self.binary(opcode, "nuw nsw", &left, &right),
        }
    }

    fn comparison(&mut self, ty: &Ty) -> Value {
        let predicates: &[_] =
            if ty.has_floats() { &FLOAT_PREDICATES } else { &INTEGER_PREDICATES };
        let predicate = self.dice.pick(predicates);
        let (left, right) = self.two_operands(ty);
        self.compare(predicate, &left, &right)
    }

    pub(super) fn compare(&mut self, predicate: &str, left: &Value, right: &Value) -> Value {
        let opcode = if left.ty.has_floats() { FCmp } else { ICmp };
        self.compute(
            opcode,
            &left.ty.with_scalar(I1),
            &format!("{predicate} {left}, {}", right.text),
        )
    }

    /// An `i1`.
    pub(super) fn condition(&mut self) -> Value {
        self.apart(|this| {
            let ty = this.choose_type(|ty| ty.is_numeric() && ty.lanes().is_none(), I32);
            let earlier = this.dice.one_in(3).then(|| this.find(|value| value.ty == I1));
            earlier.flatten().unwrap_or_else(|| this.comparison(&ty))
        })
    }

    fn selection(&mut self) -> Value {
        let ty = self.any_type();
        let is_by_lane = self.dice.one_in(2) && ty.lanes().is_some();
        let condition = if is_by_lane { self.comparison(&ty) } else { self.condition() };
        let (first, second) = self.two_operands(&ty);
        self.select(&condition, &first, &second)
    }

    pub(super) fn select(&mut self, condition: &Value, first: &Value, second: &Value) -> Value {
        let like = Value { reach: first.reach.or(&second.reach), ..first.clone() };
        self.compute_like(Select, &like, &format!("{condition}, {first}, {second}"))
    }

    /// LLVM leaves the sign and the payload of a NaN open. So in a module that runs, a NaN becomes
    /// zero before anything looks at its bits.
    pub(super) fn without_nan(&mut self, value: Value) -> Value {
        if !self.plan.runs() || !value.ty.has_floats() {
            return value;
        }
        let zero = self.symbols.zero(&value.ty);
        let is_number = self.compare("ord", &value, &zero);
        self.select(&is_number, &value, &zero)
    }
}
