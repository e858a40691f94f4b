//! Floating-point operations that a few instructions can do.

use super::{Code, Val};
use crate::passes::retarget::ty::{FLOAT, I1, Ty};
use crate::syntax::FloatType;

impl Code<'_, '_> {
    pub(super) fn float_intrinsic(
        &mut self,
        name: &str,
        result: &Ty,
        arguments: &[Val],
    ) -> Option<Val> {
        Some(match (name, arguments) {
            ("minimum" | "maximum" | "minimumnum" | "maximumnum", [a, b]) => {
                self.float_extreme(name, a, b)?
            }
            ("fptosi.sat", [value]) => self.saturated(value, result, true)?,
            ("fptoui.sat", [value]) => self.saturated(value, result, false)?,
            ("is.fpclass", [value, mask]) => self.is_in_class(value, mask)?,
            ("lround" | "llround" | "lrint" | "llrint", [value]) => {
                let whole = self.intrinsic(name.trim_start_matches('l'), &value.ty, arguments)?;
                self.cast("fptosi", &whole, result)
            }
            ("canonicalize", [value]) if value.ty.lane_bits() <= Some(64) => {
                self.binary("fmul", value, &value.like("1.0"))
            }
            ("sincos", [value]) => {
                let both = [
                    self.intrinsic("sin", &value.ty, arguments)?,
                    self.intrinsic("cos", &value.ty, arguments)?,
                ];
                self.structure(&both)
            }
            ("modf", [value]) => {
                let whole = self.intrinsic("trunc", &value.ty, arguments)?;
                let rest = self.binary("fsub", value, &whole);
                // An infinity less itself would be a NaN.
                let rest = self.select_if((value, "oeq", &whole), &Val::zero(&value.ty), &rest);
                let rest = self.intrinsic("copysign", &value.ty, &[rest, value.clone()])?;
                self.structure(&[rest, whole])
            }
            _ => self.library_call(name, result, arguments)?,
        })
    }

    /// Unlike `minnum`, these put -0 below +0. `minimum` returns a NaN, and `minimumnum` the other operand.
    pub(super) fn float_extreme(&mut self, name: &str, a: &Val, b: &Val) -> Option<Val> {
        let (predicate, merge) =
            if name.starts_with("min") { ("olt", "or") } else { ("ogt", "and") };
        let ordered = self.select_if((a, predicate, b), a, b);
        let (a_bits, b_bits) = (self.bits(a)?, self.bits(b)?);
        let merged = self.binary(merge, &a_bits, &b_bits);
        let merged = self.cast("bitcast", &merged, &a.ty);
        let extreme = self.select_if((a, "oeq", b), &merged, &ordered);
        let (if_a_is_nan, if_b_is_nan) = if name.ends_with("num") { (b, a) } else { (a, b) };
        let unless_b = self.select_if((a, "uno", a), if_a_is_nan, &extreme);
        Some(self.select_if((b, "uno", b), if_b_is_nan, &unless_b))
    }

    fn saturated(&mut self, value: &Val, result: &Ty, is_signed: bool) -> Option<Val> {
        // A `half` cannot hold the limits.
        let value = match value.ty.lane() {
            Ty::Float(FloatType::Half) => self.cast("fpext", value, &value.ty.with_lane(FLOAT)),
            _ => value.clone(),
        };
        let (top_bit, zero, float_zero) =
            (self.top_bit(result)?, Val::zero(result), Val::zero(&value.ty));
        let half_range = self.cast("uitofp", &top_bit, &value.ty);
        if !is_signed {
            let too_large = self.binary("fadd", &half_range, &half_range);
            let converted = self.cast("fptoui", &value, result);
            let capped =
                self.select_if((&value, "oge", &too_large), &Val::constant(result, -1), &converted);
            return Some(self.select_if((&value, "ogt", &float_zero), &capped, &zero));
        }
        let (least, greatest) = (
            self.binary("fsub", &float_zero, &half_range),
            self.binary("sub", &top_bit, &top_bit.like(1)),
        );
        let converted = self.cast("fptosi", &value, result);
        let capped = self.select_if((&value, "oge", &half_range), &greatest, &converted);
        let clamped = self.select_if((&value, "ole", &least), &top_bit, &capped);
        Some(self.select_if((&value, "uno", &value), &zero, &clamped))
    }

    /// Once this is inlined, the tests that the mask does not ask for fold away.
    fn is_in_class(&mut self, value: &Val, mask: &Val) -> Option<Val> {
        // The bits of infinity and of the least normal number, and the bit that makes a NaN quiet.
        let (infinity, normal, quiet): (u128, u128, u128) = match value.ty.lane() {
            Ty::Float(FloatType::Half) => (0x7C00, 1 << 10, 1 << 9),
            Ty::Float(FloatType::Bfloat) => (0x7F80, 1 << 7, 1 << 6),
            Ty::Float(FloatType::Float) => (0xFF << 23, 1 << 23, 1 << 22),
            Ty::Float(FloatType::Double) => (0x7FF << 52, 1 << 52, 1 << 51),
            Ty::Float(FloatType::X86Fp80) => (0xFFFF << 63, 1 << 64, 1 << 62),
            Ty::Float(FloatType::Fp128) => (0x7FFF << 112, 1 << 112, 1 << 111),
            _ => return None,
        };
        let bits = self.bits(value)?;
        let sign = 1_u128 << (value.ty.lane_bits()? - 1);
        let magnitude = self.binary("and", &bits, &bits.like(sign - 1));
        // Each class is a range of the bits, from its first to its last.
        let nans = [(infinity + 1, (infinity | quiet) - 1), (infinity | quiet, sign - 1)];
        let numbers = [(infinity, infinity), (normal, infinity - 1), (1, normal - 1), (0, 0)];
        let negative = numbers.map(|(first, last)| (&bits, sign | first, sign | last));
        let positive = numbers.into_iter().rev().map(|(first, last)| (&bits, first, last));
        let classes = nans
            .map(|(first, last)| (&magnitude, first, last))
            .into_iter()
            .chain(negative)
            .chain(positive);
        let no = Val::zero(&value.ty.with_lane(I1));
        let mut is_in = no.clone();
        for (place, (tested, first, last)) in classes.enumerate() {
            let offset = self.binary("sub", tested, &bits.like(first));
            let is_of_class = self.compare("ule", &offset, &bits.like(last - first));
            let asked = self.binary("and", mask, &mask.like(1 << place));
            let counts = self.select_if((&asked, "ne", &mask.like(0)), &is_of_class, &no);
            is_in = self.binary("or", &is_in, &counts);
        }
        Some(is_in)
    }
}
