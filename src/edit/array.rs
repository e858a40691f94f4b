//! Edits a variable that is an array, or any list with commas, so that the edit can be undone.

use crate::base::diagnostic::Result;
use crate::base::span::Span;
use crate::edit::Patch;
use crate::syntax::{Module, Type, TypeForm, Value, ValueForm, Variable};

pub(crate) struct Array<'m> {
    pub count: Span,
    pub element: Type<'m>,
    /// The brackets, or a word such as `zeroinitializer`.
    pub value: Value<'m>,
    pub entries: Vec<Value<'m>>,
    pub count_is_right: bool,
}

impl<'m> Array<'m> {
    pub fn read(variable: Variable<'m>) -> Result<Option<Self>> {
        let ty = variable.ty()?;
        let (Some(count), Some(value)) = (ty.length_span(), variable.initializer()?) else {
            return Ok(None);
        };
        let TypeForm::Array { length, element } = ty.form()? else { return Ok(None) };
        let entries = match value.form()? {
            ValueForm::Aggregate(entries) if value.text().starts_with(b"[") => entries,
            ValueForm::Zero | ValueForm::Undef | ValueForm::Poison => Vec::new(),
            _ => return Ok(None),
        };
        Ok(Some(Self {
            count,
            element,
            value,
            count_is_right: length == entries.len() as u64,
            entries,
        }))
    }

    pub fn has_brackets(&self) -> bool {
        self.value.text().starts_with(b"[")
    }

    /// Keeps the count's radix and leading zeros.
    pub fn set_count(&self, count: usize, patch: &mut Patch<'_, '_>) {
        let written = self.value.module().text(self.count);
        let (start, digits) = match written.strip_prefix(b"u0x") {
            Some(hex) if hex.iter().any(u8::is_ascii_lowercase) => (3, format!("{count:x}")),
            Some(_) => (3, format!("{count:X}")),
            None => (0, count.to_string()),
        };
        let zeros =
            written[start..written.len() - 1].iter().take_while(|&&digit| digit == b'0').count();
        patch.put(
            Span::new(self.count.start() + start + zeros, self.count.end()),
            digits.into_bytes(),
        );
    }
}

/// Deletes the entries that are not `kept`, each with one comma. Comments between entries stay.
/// Returns the end of the last entry that is left.
pub(crate) fn retain(
    module: &Module<'_>,
    entries: &[Value<'_>],
    kept: &[bool],
    patch: &mut Patch<'_, '_>,
) -> Option<usize> {
    let mut last_kept = None;
    for (index, (entry, &is_kept)) in entries.iter().zip(kept).enumerate() {
        if index > 0 && (!is_kept || last_kept.is_none()) {
            let gap = entries[index - 1].typed_span().until(entry.typed_span());
            let has_comment = module.text(gap).iter().any(|byte| matches!(byte, b';' | b'/'));
            let comma = module.code_after(gap.start());
            patch.put(if has_comment { Span::new(comma, comma + 1) } else { gap }, []);
        }
        if is_kept {
            last_kept = Some(entry.typed_span().end());
        } else {
            patch.put(entry.typed_span(), []);
        }
    }
    last_kept
}
