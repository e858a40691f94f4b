//! Casts between numbers, and between vectors.

use super::Builder;
use crate::strategies::Family;
use crate::strategies::symbols::Value;
use crate::strategies::types::{FLOAT, Float, I32, I64, Ty};
use crate::syntax::Opcode::{self, *};
use std::cmp::Ordering;

impl Builder<'_, '_> {
    pub(super) fn cast_step(&mut self) {
        let from = self.numeric_type();
        let value = self.operand(&from);
        let result = match self.same_sized_type(&from) {
            Some(to) if self.dice.one_in(3) => {
                let value = self.without_nan(value);
                self.cast(BitCast, "", &value, &to)
            }
            _ => {
                let differs = |ty: &Ty| ty.is_numeric() && ty.scalar() != from.scalar();
                let other = self.choose_type(differs, if from.bits() == 64 { I32 } else { I64 });
                let to = from.with_scalar(other.scalar().clone());
                self.convert_lanes(value, &to)
            }
        };
        self.offer(result);
    }

    fn same_sized_type(&mut self, from: &Ty) -> Option<Ty> {
        let mut lanes = [8, 16, 32, 64].map(Ty::Integer).to_vec();
        if self.plan.has(Family::Floats) {
            lanes.extend([FLOAT, Ty::Float(Float::Double)]);
        }
        let bits = u64::from(from.bits()) * from.lanes().unwrap_or(1);
        let filled = lanes.into_iter().filter(|lane| bits.is_multiple_of(lane.bits().into()));
        let types = filled.filter_map(|lane| match bits / u64::from(lane.bits()) {
            1 => Some(lane),
            count @ (2 | 3 | 4 | 8 | 16) if self.plan.has(Family::Vectors) => {
                Some(Ty::Vector(count, Box::new(lane)))
            }
            _ => None,
        });
        let types: Vec<_> = types.filter(|ty| ty != from).collect();
        (!types.is_empty()).then(|| self.dice.pick(&types))
    }

    pub(super) fn cast(&mut self, opcode: Opcode, flags: &str, value: &Value, to: &Ty) -> Value {
        let spelt = self.symbols.spell(to);
        self.compute(opcode, to, &format!("{flags} {value} to {spelt}"))
    }

    /// Makes any numeric value one of any numeric type.
    pub(super) fn convert(&mut self, mut value: Value, to: &Ty) -> Value {
        if value.ty.lanes() == to.lanes() {
            return self.convert_lanes(value, to);
        }
        if value.ty.lanes().is_some() {
            value = self.extract_lane(&value);
        }
        let lane = self.convert_lanes(value, to.scalar());
        if to.lanes().is_some() { self.broadcast(&lane, to) } else { lane }
    }

    fn convert_lanes(&mut self, value: Value, to: &Ty) -> Value {
        let integers = if to.has_floats() { &value.ty } else { to };
        if value.ty.has_floats() != to.has_floats() && !self.has_float_conversions(integers) {
            let narrower = self.convert_lanes(value, &to.with_scalar(I64));
            return self.convert_lanes(narrower, to);
        }
        let is_signed = self.dice.one_in(2);
        let opcode = match (value.ty.has_floats(), to.has_floats(), value.ty.bits().cmp(&to.bits()))
        {
            _ if value.ty == *to => return value,
            (false, false, Ordering::Greater) => Trunc,
            (false, false, _) if is_signed => SExt,
            (false, false, _) => ZExt,
            (false, true, _) if is_signed => SIToFP,
            (false, true, _) => UIToFP,
            (true, false, _) => return self.float_to_integer(&value, to, is_signed),
            (true, true, Ordering::Greater) => FPTrunc,
            (true, true, Ordering::Less) => FPExt,
            // From `half` to `bfloat`, or back.
            (true, true, Ordering::Equal) => {
                let wide = self.cast(FPExt, "", &value, &to.with_scalar(FLOAT));
                return self.cast(FPTrunc, "", &wide, to);
            }
        };
        if opcode == ZExt && value.ty.bits() > 1 && self.plan.version() >= 18 && self.dice.one_in(3)
        {
            let positive = self.with_number(LShr, &value, 1);
            return self.cast(ZExt, "nneg", &positive, to);
        }
        let flags = self.any_flags(opcode);
        self.cast(opcode, flags, &value, to)
    }

    /// A number that does not fit would give poison, so in a module that runs it becomes zero first.
    fn float_to_integer(&mut self, value: &Value, to: &Ty, is_signed: bool) -> Value {
        let opcode = if is_signed { FPToSI } else { FPToUI };
        if !self.plan.runs() {
            return self.cast(opcode, "", value, to);
        }
        let limit = (1_u128 << (to.bits() - u32::from(is_signed)).min(127)) as f64;
        let lowest = self.symbols.real(&value.ty, if is_signed { -limit } else { 0.0 });
        let limit = self.symbols.real(&value.ty, limit);
        let is_above = self.compare("oge", value, &lowest);
        let is_below = self.compare("olt", value, &limit);
        let fits = self.binary(And, "", &is_above, &is_below);
        let zero = self.symbols.zero(&value.ty);
        let safe = self.select(&fits, value, &zero);
        self.cast(opcode, "", &safe, to)
    }
}
