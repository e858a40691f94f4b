//! What a constant holds.

use crate::syntax::{NESTING_LIMIT, Value, ValueForm};

pub(super) fn is_undefined(value: Value<'_>) -> bool {
    value.text() == "undef" || value.text() == "poison"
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
