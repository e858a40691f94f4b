//! `bfloat`, held in an `i16` and computed in `float`.
//!
//! A `float` has more than twice the digits, so rounding to it first changes no sum, product, quotient or
//! square root. What starts out wider is rounded to odd on the way, which is as harmless.

use super::{Code, Val};
use crate::ir::ty::{DOUBLE, FLOAT, I32, I64, Ty};
use crate::syntax::FloatType;

const SIGN: i16 = i16::MIN;

pub(super) fn holds_brain(ty: &Ty) -> bool {
    ty.is_bfloat_bits()
        || matches!(ty, Ty::Struct { fields, .. } if fields.iter().any(Ty::is_bfloat_bits))
}

impl Code<'_, '_> {
    pub(super) fn bfloat_operation(
        &mut self,
        operation: &str,
        all: &[Val],
        result: &Ty,
    ) -> Option<Val> {
        match (operation, all) {
            ("fneg", [only]) => Some(self.binary("xor", only, &only.like(SIGN))),
            ("fpext" | "fptosi" | "fptoui", [only]) => {
                let wide = self.widened(only);
                Some(self.cast(operation, &wide, result))
            }
            ("fptrunc", [only]) => self.narrowed(only),
            ("sitofp" | "uitofp", [only]) => self.bfloat_of_integer(operation, only),
            (_, [left, right]) => {
                let (left, right) = (self.widened(left), self.widened(right));
                if let Some(predicate) = operation.strip_prefix("fcmp ") {
                    return Some(self.compare(predicate, &left, &right));
                }
                // Between operations on integers there is nothing to fuse it with, and so constants still fold.
                let flag =
                    if matches!(operation, "fadd" | "fsub" | "fmul") { " contract" } else { "" };
                let wide = self.binary(&format!("{operation}{flag}"), &left, &right);
                self.narrowed(&wide)
            }
            _ => None,
        }
    }

    pub(super) fn bfloat_intrinsic(
        &mut self,
        name: &str,
        result: &Ty,
        arguments: &[Val],
    ) -> Option<Val> {
        match (name, arguments) {
            ("fabs", [only]) => return Some(self.binary("and", only, &only.like(!SIGN))),
            ("copysign", [magnitude, sign]) => {
                let (magnitude, sign) = (
                    self.binary("and", magnitude, &sign.like(!SIGN)),
                    self.binary("and", sign, &sign.like(SIGN)),
                );
                return Some(self.binary("or", &magnitude, &sign));
            }
            ("fma" | "fmuladd", _) => {
                let floats = Vec::from_iter(arguments.iter().map(|each| self.widened(each)));
                let sum = self.fused_to_odd(&floats)?;
                return self.narrowed(&sum);
            }
            _ if name.starts_with("vector.") => {
                return self.vector_intrinsic(&name["vector.".len()..], result, arguments);
            }
            // A `float` has another precision, which these would show.
            _ if name.starts_with("experimental.")
                || name.starts_with("vp.")
                || name.contains("fptrunc") =>
            {
                return None;
            }
            _ => {}
        }
        let widen = |ty: &Ty| if ty.is_bfloat_bits() { ty.with_lane(FLOAT) } else { ty.clone() };
        let widened =
            |each: &Val| if each.ty.is_bfloat_bits() { self.widened(each) } else { each.clone() };
        let widened = Vec::from_iter(arguments.iter().map(widened));
        let Ty::Struct { fields, .. } = result else {
            let value = self.intrinsic(name, &widen(result), &widened)?;
            return if result.is_bfloat_bits() { self.narrowed(&value) } else { Some(value) };
        };
        let whole = self.intrinsic(
            name,
            &Ty::structure(Vec::from_iter(fields.iter().map(widen))),
            &widened,
        )?;
        let mut values = Vec::new();
        for (index, ty) in fields.iter().enumerate() {
            let value = self.field(&whole, index)?;
            values.push(if ty.is_bfloat_bits() { self.narrowed(&value)? } else { value });
        }
        Some(self.structure(&values))
    }

    fn widened(&mut self, value: &Val) -> Val {
        let bits = self.cast("zext", value, &value.ty.with_lane(I32));
        let bits = self.binary("shl", &bits, &bits.like(16));
        self.cast("bitcast", &bits, &value.ty.with_lane(FLOAT))
    }

    /// Rounds to nearest, and a tie to even.
    fn narrowed(&mut self, value: &Val) -> Option<Val> {
        let bits = match value.ty.lane() {
            Ty::Float(FloatType::Float) => self.bits(value)?,
            Ty::Float(float) if float.bits() > 32 => self.float_rounded_to_odd(value)?,
            _ => return None,
        };
        let upper = self.binary("lshr", &bits, &bits.like(16));
        let is_odd = self.binary("and", &upper, &bits.like(1));
        let bias = self.binary("add", &is_odd, &bits.like(0x7FFF));
        let rounded = self.binary("add", &bits, &bias);
        let rounded = self.binary("lshr", &rounded, &bits.like(16));
        // Rounding could turn a NaN into an infinity or a zero.
        let quiet = self.binary("or", &upper, &bits.like(0x40));
        let chosen = self.select_if((value, "uno", value), &quiet, &rounded);
        Some(self.cast("trunc", &chosen, &value.ty.with_lane(Ty::BfloatBits)))
    }

    fn bfloat_of_integer(&mut self, opcode: &str, value: &Val) -> Option<Val> {
        let (exact, ty) = match value.ty.lane_bits()? {
            ..=24 => (value.clone(), FLOAT),
            25..=53 => (value.clone(), DOUBLE),
            54..=64 => {
                // A `double` cannot hold the low 11 bits of a large number, so they go into the 12th.
                let is_signed = opcode == "sitofp";
                let value = self.resize(
                    if is_signed { "sext" } else { "zext" },
                    value,
                    &value.ty.with_lane(I64),
                );
                let low = self.binary("and", &value, &value.like(0x7FF));
                let sticky = self.binary("add", &low, &value.like(0x7FF));
                let merged = self.binary("or", &value, &sticky);
                let odd = self.binary("and", &merged, &value.like(!0x7FF));
                let shifted = self.binary("add", &value, &value.like(i64::from(is_signed) << 52));
                (self.select_if((&shifted, "ult", &value.like(1_i64 << 53)), &value, &odd), DOUBLE)
            }
            _ => return None,
        };
        let float = self.cast(opcode, &exact, &exact.ty.with_lane(ty));
        self.narrowed(&float)
    }
}
