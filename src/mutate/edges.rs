//! Numbers at the edges of their types, where compilers go wrong.

use crate::base::dice::Dice;
use crate::ir::ty::Ty;
use crate::llvm::FloatType;

/// A longer vector gets no constant that spells each lane.
const MOST_LANES: u64 = 64;

const FLOATS: [f64; 16] = [
    0.0,
    -0.0,
    1.0,
    -1.0,
    0.5,
    2.0,
    0.1,
    -2.5,
    1e10,
    16_777_217.0,
    1e-40,
    f32::MAX as f64,
    f64::MIN_POSITIVE,
    f64::INFINITY,
    f64::NEG_INFINITY,
    f64::NAN,
];

/// The bits of 0, -0, 1, -1, the smallest denormal, infinity and a NaN.
pub(crate) const HALVES: [u16; 7] = [0, 0x8000, 0x3C00, 0xBC00, 1, 0x7C00, 0x7E00];
pub(crate) const BFLOATS: [u16; 7] = [0, 0x8000, 0x3F80, 0xBF80, 1, 0x7F80, 0x7FC0];

/// A constant of the type, in a spelling that every LLVM reads.
pub(super) fn constant(ty: &Ty, dice: &mut Dice) -> String {
    match ty {
        &Ty::Int(bits) => integer(bits.min(128), any_integer(bits.min(128), dice)),
        Ty::Float(FloatType::Half) => format!("0xH{:04X}", dice.pick(&HALVES)),
        Ty::Float(FloatType::Bfloat) => format!("0xR{:04X}", dice.pick(&BFLOATS)),
        Ty::Float(float @ (FloatType::Float | FloatType::Double)) => match any_float(dice) {
            number if number.is_nan() => "0x7FF8000000000000".into(),
            number if float.bits() == 32 => {
                format!("0x{:016X}", f64::from(number as f32).to_bits())
            }
            number => format!("0x{:016X}", number.to_bits()),
        },
        Ty::Vector(..=MOST_LANES, lane) if dice.one_in(2) => ty.splat(constant(lane, dice)),
        Ty::Vector(length @ ..=MOST_LANES, lane) => {
            let lanes = (0..*length).map(|_| format!("{lane} {}", constant(lane, dice)));
            format!("<{}>", Vec::from_iter(lanes).join(", "))
        }
        _ => ty.zero().into(),
    }
}

/// The low `bits` of `number`, signed.
pub(crate) fn integer(bits: u32, number: i128) -> String {
    let unused = i128::BITS - bits;
    match (number << unused) >> unused {
        signed if bits == 1 => (signed != 0).to_string(),
        signed => signed.to_string(),
    }
}

pub(crate) fn any_integer(bits: u32, dice: &mut Dice) -> i128 {
    let power = 1_i128 << dice.below(bits.into());
    let smallest = -1_i128 << (bits - 1);
    match dice.below(8) {
        0..3 => i128::from(dice.below(20)) - 4,
        3 => power,
        4 => power.wrapping_sub(1),
        5 => dice.pick(&[smallest, !smallest, -1, 0]),
        _ => i128::from(dice.roll()) << 64 | i128::from(dice.roll()),
    }
}

pub(crate) fn any_float(dice: &mut Dice) -> f64 {
    if dice.one_in(2) { dice.pick(&FLOATS) } else { (dice.below(4000) as f64 - 2000.0) / 16.0 }
}
