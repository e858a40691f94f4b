//! Floating-point types, and the value of each spelling of their constants.

use crate::base::words::named;
use rustc_apfloat::ieee::{BFloat, Double, Half, Single};
use rustc_apfloat::{Float, FloatConvert};

named! {
    /// A floating-point type.
    pub enum FloatType {
        /// `half`
        Half = "half",
        /// `bfloat`
        Bfloat = "bfloat",
        /// `float`
        Float = "float",
        /// `double`
        Double = "double",
        /// `x86_fp80`
        X86Fp80 = "x86_fp80",
        /// `fp128`
        Fp128 = "fp128",
        /// `ppc_fp128`
        PpcFp128 = "ppc_fp128",
    }
}

impl FloatType {
    /// Its width.
    pub fn bits(self) -> u32 {
        match self {
            Self::Half | Self::Bfloat => 16,
            Self::Float => 32,
            Self::Double => 64,
            Self::X86Fp80 => 80,
            Self::Fp128 | Self::PpcFp128 => 128,
        }
    }

    /// Whether it has `value` exactly, a NaN with its payload. `None` for a type wider than `double`.
    pub(crate) fn holds(self, value: f64) -> Option<bool> {
        match self {
            Self::Half => Some(holds::<Half>(value)),
            Self::Bfloat => Some(holds::<BFloat>(value)),
            Self::Float => Some(holds::<Single>(value)),
            Self::Double => Some(true),
            Self::X86Fp80 | Self::Fp128 | Self::PpcFp128 => None,
        }
    }

    /// The value of a literal of this type. A NaN keeps its payload, in the top of the fraction.
    pub(crate) fn value_of(self, literal: &str) -> Option<f64> {
        match self {
            Self::Half => value_of::<Half>(literal),
            Self::Bfloat => value_of::<BFloat>(literal),
            Self::Float => value_of::<Single>(literal),
            Self::Double => value_of::<Double>(literal),
            Self::X86Fp80 | Self::Fp128 | Self::PpcFp128 => None,
        }
    }
}

fn holds<F: FloatConvert<Double>>(value: f64) -> bool
where
    Double: FloatConvert<F>,
{
    let lost_bits = value.to_bits() & ((1 << (Double::PRECISION - F::PRECISION)) - 1);
    lost_bits == 0 && (value.is_nan() || widened(rounded::<F>(value)) == value)
}

fn value_of<F: FloatConvert<Double>>(literal: &str) -> Option<f64>
where
    Double: FloatConvert<F>,
{
    let hex = |digits| u64::from_str_radix(digits, 16).ok();
    if let Some(digits) = ["f0x", "0xH", "0xR"].iter().find_map(|it| literal.strip_prefix(it)) {
        return Some(widened(F::from_bits(hex(digits)?.into())));
    }
    if let Some(digits) = literal.strip_prefix("0x").filter(|digits| !digits.contains('.')) {
        return hex(digits).map(f64::from_bits);
    }
    let unsigned = literal.trim_start_matches(['-', '+']);
    let payload = |start| hex(unsigned.strip_prefix(start)?.strip_suffix(')')?).map(u128::from);
    let magnitude = match unsigned.as_bytes().first()? {
        b'i' => F::INFINITY,
        b'q' => F::NAN,
        b'n' => F::qnan(Some(payload("nan(0x")?)),
        b's' => F::snan(Some(payload("snan(0x")?)),
        _ if unsigned.starts_with("0x") => unsigned.parse().ok()?,
        // Rust reads decimals many times faster.
        _ if F::BITS == 32 => rounded(unsigned.parse::<f32>().ok()?.into()),
        _ => rounded(unsigned.parse().ok()?),
    };
    Some(widened(if literal.starts_with('-') { -magnitude } else { magnitude }))
}

fn rounded<F: Float>(value: f64) -> F
where
    Double: FloatConvert<F>,
{
    Double::from_bits(value.to_bits().into()).convert(&mut false).value
}

fn widened<F: FloatConvert<Double>>(value: F) -> f64 {
    let bits = value.convert(&mut false).value.to_bits() as u64;
    // A conversion makes a NaN quiet.
    f64::from_bits(if value.is_signaling() { bits & !(1 << 51) } else { bits })
}

#[cfg(test)]
mod tests {
    use super::FloatType::*;

    #[test]
    fn each_spelling_has_its_value() {
        for (ty, literal, expected) in [
            (Float, "0x1.8p+1", 3.0_f64.to_bits()),
            (Float, "f0x3EAAAAAB", f64::from(1.0_f32 / 3.0).to_bits()),
            (Float, "0.1", f64::from(0.1_f32).to_bits()),
            (Float, "0x3FF0000000000000", 1.0_f64.to_bits()),
            (Float, "-inf", 0xFFF0_0000_0000_0000),
            (Float, "+qnan", 0x7FF8_0000_0000_0000),
            (Float, "+nan(0x1)", 0x7FF8_0000_2000_0000),
            (Double, "-snan(0x1)", 0xFFF0_0000_0000_0001),
            (Double, "-0.000000e+00", (-0.0_f64).to_bits()),
            (Double, "4.940660e-324", 1),
            (Double, "f0x0000000000000001", 1),
            (Double, "1.7976931348623157e+308", f64::MAX.to_bits()),
            (Half, "0xH3C00", 1.0_f64.to_bits()),
            (Half, "0xH0001", (1.0_f64 / 16_777_216.0).to_bits()),
            (Half, "3.333e-01", 0.333_251_953_125_f64.to_bits()),
            (Half, "70000.0", f64::INFINITY.to_bits()),
            (Bfloat, "0xRC000", (-2.0_f64).to_bits()),
        ] {
            assert_eq!(ty.value_of(literal).map(f64::to_bits), Some(expected), "{literal}");
        }
        assert_eq!(Fp128.value_of("1.0"), None);
    }
}
