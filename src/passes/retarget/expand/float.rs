//! Floating-point operations that a few instructions can do.

use super::{Code, Val};
use crate::ir::ty::{DOUBLE, FLOAT, HALF, I1, Ty};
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
            ("round", [value]) => {
                let whole = self.intrinsic("trunc", result, arguments)?;
                let rest = self.binary("fsub", value, &whole);
                let rest = self.intrinsic("fabs", result, &[rest])?;
                let step = self.select_if(
                    (&rest, "oge", &rest.like("0.5")),
                    &rest.like("1.0"),
                    &Val::zero(result),
                );
                let step = self.intrinsic("copysign", result, &[step, value.clone()])?;
                self.binary("fadd", &whole, &step)
            }
            ("fma" | "fmuladd", [_, _, _]) if *result.lane() == HALF => {
                let wide = Vec::from_iter(arguments.iter().map(|each| self.promoted(each)));
                let sum = self.fused_to_odd(&wide)?;
                self.demoted(&sum, result)?
            }
            _ if *result.lane() == HALF && !name.contains('.') => {
                let wide = Vec::from_iter(arguments.iter().map(|each| self.promoted(each)));
                let wide = self.intrinsic(name, &result.with_lane(FLOAT), &wide)?;
                self.demoted(&wide, result)?
            }
            _ => self.library_call(name, result, arguments)?,
        })
    }

    /// A 16-bit float as a `float`, and anything else as it is.
    pub(super) fn promoted(&mut self, value: &Val) -> Val {
        match value.ty.lane() {
            Ty::Float(float) if float.bits() == 16 => {
                self.cast("fpext", value, &value.ty.with_lane(FLOAT))
            }
            _ => value.clone(),
        }
    }

    /// Rounds to a 16-bit float. On a CPU, the optimiser would move an `fptrunc` before what it rounds.
    pub(super) fn demoted(&mut self, value: &Val, result: &Ty) -> Option<Val> {
        if !self.lowering.survey.target.is_cpu() {
            return Some(self.cast("fptrunc", value, result));
        }
        if result.is_vector() {
            let lane = |code: &mut Self, lane: &[Val]| code.demoted(&lane[0], result.lane());
            return self.each_lane(result, std::slice::from_ref(value), lane);
        }
        let bits =
            if value.ty == FLOAT { value.clone() } else { self.float_rounded_to_odd(value)? };
        let float = self.cast("bitcast", &bits, &FLOAT);
        let bits = self.intrinsic("convert.to.fp16", &Ty::Int(16), &[float])?;
        Some(self.cast("bitcast", &bits, result))
    }

    /// `a * b + c` for floats that were of 16 bits, as a `double` that is rounded to odd.
    pub(super) fn fused_to_odd(&mut self, floats: &[Val]) -> Option<Val> {
        let [a, b, c] = floats else { return None };
        let [a, b, c] = [a, b, c].map(|each| self.cast("fpext", each, &each.ty.with_lane(DOUBLE)));
        let product = self.binary("fmul", &a, &b);
        let sum = self.binary("fadd", &product, &c);
        // The product is exact, and these steps find just what the sum has lost.
        let c_part = self.binary("fsub", &sum, &product);
        let product_part = self.binary("fsub", &sum, &c_part);
        let (left, right) =
            (self.binary("fsub", &product, &product_part), self.binary("fsub", &c, &c_part));
        let lost = self.binary("fadd", &left, &right);
        let bits = self.bits(&sum)?;
        let odd = self.odd_neighbour(&bits, &Val::zero(&sum.ty), &lost);
        Some(self.cast("bitcast", &odd, &sum.ty))
    }

    /// The bits of the `float` that equals `value`, or else of its odd neighbour.
    pub(super) fn float_rounded_to_odd(&mut self, value: &Val) -> Option<Val> {
        let nearest = self.cast("fptrunc", value, &value.ty.with_lane(FLOAT));
        let (bits, back) = (self.bits(&nearest)?, self.cast("fpext", &nearest, &value.ty));
        Some(self.odd_neighbour(&bits, &back, value))
    }

    /// `bits` are those of a rounded float, which compares with the exact one as `rounded` does with `exact`.
    fn odd_neighbour(&mut self, bits: &Val, rounded: &Val, exact: &Val) -> Val {
        let (is_above, is_negative) =
            (self.compare("ogt", rounded, exact), self.compare("slt", bits, &bits.like(0)));
        let is_outward = self.binary("xor", &is_above, &is_negative);
        let step = self.cast("zext", &is_outward, &bits.ty);
        let towards_zero = self.binary("sub", bits, &step);
        let odd = self.binary("or", &towards_zero, &bits.like(1));
        self.select_if((rounded, "one", exact), &odd, bits)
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
        let value = self.promoted(value);
        let (top_bit, zero, float_zero) =
            (self.top_bit(result)?, Val::zero(result), Val::zero(&value.ty));
        let half_range = self.cast("uitofp", &top_bit, &value.ty);
        if !is_signed {
            let too_large = self.binary("fadd contract", &half_range, &half_range);
            let converted = self.cast("fptoui", &value, result);
            let capped =
                self.select_if((&value, "oge", &too_large), &Val::constant(result, -1), &converted);
            return Some(self.select_if((&value, "ogt", &float_zero), &capped, &zero));
        }
        let (least, greatest) = (
            self.binary("fsub contract", &float_zero, &half_range),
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
