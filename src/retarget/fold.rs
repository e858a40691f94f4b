//! The values of constant expressions over scalars.

use crate::syntax::{Expression, FloatType, Opcode, Type, TypeForm, Value, ValueForm};
use std::cmp::Ordering;
use std::fmt;

#[derive(Clone, Copy)]
pub(super) enum Number {
    /// Zero-extended, and its width.
    Integer(u128, u32),
    /// A `float` or a `double`.
    Float(f64),
    Poison,
}

impl fmt::Display for Number {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Integer(bit, 1) => (bit == 1).fmt(formatter),
            Self::Integer(value, bits) => signed(value, bits).fmt(formatter),
            Self::Float(value) => write!(formatter, "0x{:016X}", value.to_bits()),
            Self::Poison => formatter.write_str("poison"),
        }
    }
}

/// `None` if it depends on an address, or is no scalar. Where a flag such as `nsw` makes it poison, any
/// number will do, so flags are passed over. The caller has bounded the depth.
pub(super) fn fold(value: Value<'_>) -> Option<Number> {
    let ty = value.ty()?;
    match value.form().ok()? {
        // A longer literal may have been read modulo 2^128, which only a wider type would show.
        ValueForm::Integer(number) => integer(number as u128, ty),
        ValueForm::Zero => integer(0, ty).or(float(0.0, ty)),
        ValueForm::Float => float(value.float()?, ty),
        ValueForm::Poison => Some(Number::Poison),
        ValueForm::Expression(expression) => operation(&expression, ty),
        _ => None,
    }
}

fn operation(expression: &Expression<'_>, ty: Type<'_>) -> Option<Number> {
    use {Number::*, Opcode::*};
    let operands: Vec<_> = expression.operands().map(fold).collect::<Option<_>>()?;
    let (opcode, predicate) = (expression.opcode(), expression.flags().last().unwrap_or_default());
    match (opcode, &operands[..]) {
        (Select, &[Integer(condition, _), yes, no]) => Some(if condition == 1 { yes } else { no }),
        (ICmp, &[Integer(a, bits), Integer(b, _)]) => {
            let is_signed = predicate.starts_with('s');
            let order = if is_signed { signed(a, bits).cmp(&signed(b, bits)) } else { a.cmp(&b) };
            integer(holds(predicate.trim_start_matches(['s', 'u']), order)?.into(), ty)
        }
        (FCmp, &[Float(a), Float(b)]) => {
            let is_true = match (predicate, a.partial_cmp(&b)) {
                ("true" | "false", _) => predicate == "true",
                (_, None) => predicate.starts_with('u'),
                ("ord" | "uno", _) => predicate == "ord",
                (_, Some(order)) => holds(predicate.get(1..)?, order)?,
            };
            integer(is_true.into(), ty)
        }
        (_, &[Integer(a, bits), Integer(b, _)]) => match binary(opcode, a, b, bits)? {
            Some(value) => integer(value, ty),
            None => Some(Poison),
        },
        (Trunc | ZExt, &[Integer(value, _)]) => integer(value, ty),
        (SExt, &[Integer(value, bits)]) => integer(signed(value, bits) as u128, ty),
        // Rounding to a `double` first could give another `float`.
        (UIToFP, &[Integer(value, _)]) if is_single(ty) => float((value as f32).into(), ty),
        (SIToFP, &[Integer(value, bits)]) if is_single(ty) => {
            float((signed(value, bits) as f32).into(), ty)
        }
        (UIToFP, &[Integer(value, _)]) => float(value as f64, ty),
        (SIToFP, &[Integer(value, bits)]) => float(signed(value, bits) as f64, ty),
        (FPToUI, &[Float(value)]) => integer(value as u128, ty),
        (FPToSI, &[Float(value)]) => integer(value as i128 as u128, ty),
        (FPExt | FPTrunc, &[Float(value)]) => float(value, ty),
        (FNeg, &[Float(value)]) => float(-value, ty),
        // A `double` has more than twice the digits of a `float`, so rounding twice does no harm.
        (FAdd, &[Float(a), Float(b)]) => float(a + b, ty),
        (FSub, &[Float(a), Float(b)]) => float(a - b, ty),
        (FMul, &[Float(a), Float(b)]) => float(a * b, ty),
        (FDiv, &[Float(a), Float(b)]) => float(a / b, ty),
        (FRem, &[Float(a), Float(b)]) => float(a % b, ty),
        _ => None,
    }
}

/// The inner `None` is poison.
fn binary(opcode: Opcode, a: u128, b: u128, bits: u32) -> Option<Option<u128>> {
    use Opcode::*;
    let (left, right) = (signed(a, bits), signed(b, bits));
    let distance = (b < bits.into()).then_some(b as u32);
    Some(match opcode {
        Add => Some(a.wrapping_add(b)),
        Sub => Some(a.wrapping_sub(b)),
        Mul => Some(a.wrapping_mul(b)),
        And => Some(a & b),
        Or => Some(a | b),
        Xor => Some(a ^ b),
        UDiv => a.checked_div(b),
        URem => a.checked_rem(b),
        SDiv => left.checked_div(right).map(i128::cast_unsigned),
        SRem => left.checked_rem(right).map(i128::cast_unsigned),
        Shl => distance.map(|distance| a << distance),
        LShr => distance.map(|distance| a >> distance),
        AShr => distance.map(|distance| (left >> distance) as u128),
        _ => return None,
    })
}

fn holds(relation: &str, order: Ordering) -> Option<bool> {
    Some(match relation {
        "eq" => order.is_eq(),
        "ne" => order.is_ne(),
        "lt" => order.is_lt(),
        "le" => order.is_le(),
        "gt" => order.is_gt(),
        "ge" => order.is_ge(),
        _ => return None,
    })
}

fn signed(value: u128, bits: u32) -> i128 {
    (value as i128) << (128 - bits) >> (128 - bits)
}

fn integer(value: u128, ty: Type<'_>) -> Option<Number> {
    let TypeForm::Integer(bits @ 1..=128) = ty.form().ok()? else { return None };
    Some(Number::Integer(value << (128 - bits) >> (128 - bits), bits))
}

fn is_single(ty: Type<'_>) -> bool {
    matches!(ty.form(), Ok(TypeForm::Float(FloatType::Float)))
}

/// The bits of a NaN that arithmetic gives depend on the machine, so none is folded.
fn float(value: f64, ty: Type<'_>) -> Option<Number> {
    match ty.form().ok()? {
        _ if value.is_nan() => None,
        TypeForm::Float(FloatType::Float) => Some(Number::Float((value as f32).into())),
        TypeForm::Float(FloatType::Double) => Some(Number::Float(value)),
        _ => None,
    }
}
