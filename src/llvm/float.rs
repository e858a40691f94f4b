//! Floating-point types, and the value of each spelling of their constants.

use crate::base::words::named;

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

    /// `None` for the types that a `double` cannot hold.
    fn format(self) -> Option<Format> {
        let (exponent_bits, fraction_bits) = match self {
            Self::Half => (5, 10),
            Self::Bfloat => (8, 7),
            Self::Float => (8, 23),
            Self::Double => (11, 52),
            Self::X86Fp80 | Self::Fp128 | Self::PpcFp128 => return None,
        };
        Some(Format { exponent_bits, fraction_bits })
    }

    /// Whether it has `value` exactly, a NaN with its payload. `None` for a type wider than `double`.
    pub(crate) fn holds(self, value: f64) -> Option<bool> {
        let format = self.format()?;
        let lost_bits = value.to_bits() & ((1 << (52 - format.fraction_bits)) - 1);
        Some(if value.is_finite() {
            format.round(value.abs()) == value.abs()
        } else {
            lost_bits == 0
        })
    }

    /// The value of a literal of this type. A NaN keeps its payload, in the top of the fraction.
    pub(crate) fn value_of(self, literal: &str) -> Option<f64> {
        let format = self.format()?;
        let hex = |digits| u64::from_str_radix(digits, 16).ok();
        let own_bits = ["f0x", "0xH", "0xR"].iter().find_map(|start| literal.strip_prefix(start));
        if let Some(digits) = own_bits {
            return Some(format.widen(hex(digits)?));
        }
        if let Some(digits) = literal.strip_prefix("0x").filter(|digits| !digits.contains('.')) {
            return hex(digits).map(f64::from_bits);
        }
        let unsigned = literal.trim_start_matches(['-', '+']);
        let quiet = 1 << (format.fraction_bits - 1);
        let payload = |start| hex(unsigned.strip_prefix(start)?.strip_suffix(')')?);
        let magnitude = match unsigned.as_bytes().first()? {
            b'i' => f64::INFINITY,
            b'q' => format.not_finite(quiet),
            b'n' => format.not_finite(quiet | payload("nan(0x")?),
            b's' => format.not_finite(!quiet & payload("snan(0x")?),
            _ if unsigned.starts_with("0x") => format.round(hex_float(&unsigned[2..])?),
            _ if self == Self::Float => unsigned.parse::<f32>().ok()?.into(),
            _ => format.round(unsigned.parse().ok()?),
        };
        Some(f64::from_bits(magnitude.to_bits() | u64::from(literal.starts_with('-')) << 63))
    }
}

/// An IEEE 754 format no wider than `double`.
#[derive(Clone, Copy)]
struct Format {
    exponent_bits: u32,
    fraction_bits: u32,
}

impl Format {
    fn bias(self) -> i32 {
        (1 << (self.exponent_bits - 1)) - 1
    }

    fn fraction(self, bits: u64) -> u64 {
        bits & ((1 << self.fraction_bits) - 1)
    }

    fn not_finite(self, bits: u64) -> f64 {
        f64::from_bits(f64::INFINITY.to_bits() | self.fraction(bits) << (52 - self.fraction_bits))
    }

    fn widen(self, bits: u64) -> f64 {
        let all_ones = (1 << self.exponent_bits) - 1;
        let exponent = (bits >> self.fraction_bits & all_ones) as i32;
        let unit = |exponent: i32| exponent - self.bias() - self.fraction_bits as i32;
        let magnitude = match exponent {
            0 => scale(self.fraction(bits) as f64, unit(1)),
            _ if exponent == all_ones as i32 => self.not_finite(bits),
            _ => scale((self.fraction(bits) | 1 << self.fraction_bits) as f64, unit(exponent)),
        };
        let sign = bits >> (self.exponent_bits + self.fraction_bits) & 1;
        f64::from_bits(magnitude.to_bits() | sign << 63)
    }

    /// The nearest value that this format has.
    fn round(self, magnitude: f64) -> f64 {
        let exponent = ((magnitude.to_bits() >> 52) as i32 - 1023).max(1 - self.bias());
        let unit = exponent - self.fraction_bits as i32;
        let rounded = scale(scale(magnitude, -unit).round_ties_even(), unit);
        if rounded >= scale(1.0, self.bias() + 1) { f64::INFINITY } else { rounded }
    }
}

/// `1.8p+1`. `None` if it has more digits than fit in 128 bits.
fn hex_float(text: &str) -> Option<f64> {
    let (digits, exponent) = text.split_once(['p', 'P'])?;
    let (whole, fraction) = digits.split_once('.')?;
    let fraction = fraction.trim_end_matches('0');
    let significand = u128::from_str_radix(&format!("{whole}{fraction}"), 16).ok()?;
    let exponent = exponent.parse::<i32>().ok()?.saturating_sub(4 * fraction.len() as i32);
    Some(scale(significand as f64, exponent))
}

/// `value` times two to the `exponent`, in two steps so that neither factor overflows.
fn scale(value: f64, exponent: i32) -> f64 {
    let power = |exponent: i32| f64::from_bits(((exponent + 1023) as u64) << 52);
    let exponent = exponent.clamp(-2000, 2000);
    value * power(exponent / 2) * power(exponent - exponent / 2)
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
