//! Spells floating-point literals as every version of LLVM reads them.

use crate::ir::ty::Ty;
use crate::syntax::{FloatType, Value};
use crate::target::TypeKind;
use rustc_apfloat::ieee::{Double, Half, Quad, X87DoubleExtended};
use rustc_apfloat::ppc::DoubleDouble;
use rustc_apfloat::{Float, FloatConvert};

pub(super) enum Literal {
    Keep,
    Replace(String),
    Unreadable,
}

/// Before LLVM 23, a literal is the bits in hexadecimal, or a decimal that a `double` reads and the
/// type holds exactly.
pub(super) fn respelt(value: Value<'_>, ty: &Ty) -> Literal {
    let text = value.text();
    let text = text.as_str().unwrap_or_default();
    let is_bits = text.starts_with("0x") && !text.contains('.');
    let new = match *ty {
        Ty::BfloatBits => value.float().map(|number| bfloat_bits(number).to_string()),
        _ if is_bits => return Literal::Keep,
        Ty::Float(FloatType::X86Fp80) => {
            bits::<X87DoubleExtended>(text).map(|bits| format!("0xK{bits:020X}"))
        }
        // These two have their low half first.
        Ty::Float(FloatType::Fp128) => {
            bits::<Quad>(text).map(|bits| format!("0xL{:032X}", bits.rotate_left(64)))
        }
        Ty::Float(FloatType::PpcFp128) => {
            bits::<DoubleDouble>(text).map(|bits| format!("0xM{:032X}", bits.rotate_left(64)))
        }
        _ => {
            let as_double = text.contains('.').then(|| text.parse::<f64>().ok()).flatten();
            match value.float().map(f64::to_bits) {
                Some(bits) if Some(bits) == as_double.map(f64::to_bits) => return Literal::Keep,
                bits => bits.map(|bits| format!("0x{bits:016X}")),
            }
        }
    };
    new.map_or(Literal::Unreadable, Literal::Replace)
}

/// `number` is one that a `bfloat` holds. A cast would not keep a NaN's payload.
fn bfloat_bits(number: f64) -> i16 {
    let bits = number.to_bits();
    match number.is_nan() {
        true => (bits >> 48 & 0x8000 | 0x7F80 | bits >> 45 & 0x7F) as i16,
        false => ((number as f32).to_bits() >> 16) as i16,
    }
}

/// The bits of a number that a float of this kind holds exactly.
pub(super) fn bits_of(number: f64, kind: TypeKind) -> Option<u64> {
    let (bits, double) = (number.to_bits(), Double::from_bits(number.to_bits().into()));
    Some(match kind {
        TypeKind::Double => bits,
        TypeKind::Bfloat => u64::from(bfloat_bits(number) as u16),
        // A conversion would make a NaN quiet.
        TypeKind::Float if number.is_nan() => bits >> 63 << 31 | bits >> 29 & 0x7FFF_FFFF,
        TypeKind::Half if number.is_nan() => bits >> 63 << 15 | bits >> 42 & 0x7FFF,
        TypeKind::Float => (number as f32).to_bits().into(),
        TypeKind::Half => FloatConvert::<Half>::convert(double, &mut false).value.to_bits() as u64,
        _ => return None,
    })
}

fn bits<F: Float>(literal: &str) -> Option<u128> {
    let hex = |digits| u128::from_str_radix(digits, 16).ok();
    if let Some(digits) = literal.strip_prefix("f0x") {
        return hex(digits);
    }
    let unsigned = literal.trim_start_matches(['-', '+']);
    let payload = |start| hex(unsigned.strip_prefix(start)?.strip_suffix(')')?);
    let magnitude = match unsigned.as_bytes().first()? {
        b'i' => F::INFINITY,
        b'q' => F::NAN,
        b'n' => F::qnan(Some(payload("nan(0x")?)),
        b's' => F::snan(Some(payload("snan(0x")?)),
        _ => unsigned.parse().ok()?,
    };
    Some(if literal.starts_with('-') { -magnitude } else { magnitude }.to_bits())
}

/// The literal `-0.0` of a scalar type.
pub(super) fn negative_zero(ty: &Ty) -> &'static str {
    match ty {
        Ty::Float(FloatType::X86Fp80) => "0xK80000000000000000000",
        Ty::Float(FloatType::Fp128) => "0xL00000000000000008000000000000000",
        Ty::Float(FloatType::PpcFp128) => "0xM80000000000000000000000000000000",
        _ => "-0.0",
    }
}
