//! What a constant holds.

use crate::syntax::{Key, NESTING_LIMIT, Value, ValueForm};

pub(super) fn is_undefined(value: Value<'_>) -> bool {
    value.text() == "undef" || value.text() == "poison"
}

/// Bytes that are the same for two spellings of one value, and differ for two values of one type.
pub(super) fn identity(value: Value<'_>) -> Vec<u8> {
    let (mut bytes, mut pending) = (Vec::new(), vec![(value, 0)]);
    while let Some((value, depth)) = pending.pop() {
        match value.form() {
            Ok(ValueForm::Local) => Key::of(&value.text()).write(&mut bytes, b'%'),
            Ok(ValueForm::Symbol(symbol)) => bytes.extend(format!("@{}", symbol.index()).bytes()),
            Ok(ValueForm::Integer(number)) => bytes.extend(number.to_string().bytes()),
            Ok(ValueForm::Expression(expression)) if depth < NESTING_LIMIT => {
                let ty = expression.written_type().map(|ty| ty.to_string()).unwrap_or_default();
                bytes.extend([expression.word(), &ty].concat().bytes());
                pending.extend(expression.operands().map(|operand| (operand, depth + 1)));
            }
            _ => bytes.extend(&*value.text()),
        }
        bytes.push(b' ');
    }
    bytes
}

/// Whether some part of a constant is sure to be defined.
pub(super) fn has_value(constant: Value<'_>) -> bool {
    has_part(constant, true, 0)
}

/// Whether some part of a constant is sure to be neither undefined nor zero.
pub(super) fn has_nonzero_value(constant: Value<'_>) -> bool {
    has_part(constant, false, 0)
}

fn has_part(value: Value<'_>, zero_counts: bool, depth: usize) -> bool {
    let within = |part| has_part(part, zero_counts, depth + 1);
    match value.form() {
        _ if depth > NESTING_LIMIT => false,
        Ok(ValueForm::Aggregate(parts)) => parts.into_iter().any(within),
        Ok(ValueForm::Splat(part)) => within(part),
        Ok(ValueForm::Zero | ValueForm::Null) => zero_counts,
        Ok(ValueForm::Integer(_)) => zero_counts || value.unsigned() != Some(0),
        Ok(ValueForm::Float) => zero_counts || value.float().is_some_and(|it| it.to_bits() != 0),
        Ok(ValueForm::Bytes(bytes)) => bytes.iter().any(|&byte| zero_counts || byte != 0),
        Ok(ValueForm::Symbol(_)) => true,
        Ok(ValueForm::Expression(_)) => value.text().contains(&b'@'),
        _ => false,
    }
}
