//! Edits a variable that is an array, or any list with commas, so that the edit can be undone.

use crate::base::diagnostic::Result;
use crate::base::span::Span;
use crate::edit::splice::Edits;
use crate::syntax::ast::{Contents, Operand, Shape, Symbol, SymbolKind, Type};
use crate::syntax::{Module, text};

pub(crate) struct Array {
    pub count: Span,
    pub element: Type,
    /// The brackets, or a word such as `zeroinitializer`.
    pub value: Span,
    pub entries: Vec<Operand>,
}

impl Array {
    pub fn read(module: &Module<'_>, variable: &Symbol) -> Result<Option<Self>> {
        let SymbolKind::Variable { ty, value } = variable.kind else { return Ok(None) };
        let ty = module.parse_type(ty)?;
        if ty.shape != Shape::Array {
            return Ok(None);
        }
        let Contents::Sequence { count, element, .. } = module.contents(ty.span.inside())? else {
            return Ok(None);
        };
        let entries = match module.text(value) {
            [b'[', ..] => module.operands(value.inside())?,
            b"zeroinitializer" | b"undef" | b"poison" => Vec::new(),
            _ => return Ok(None),
        };
        Ok(Some(Self { count, element, value, entries }))
    }

    pub fn has_brackets(&self, module: &Module<'_>) -> bool {
        module.text(self.value).starts_with(b"[")
    }

    pub fn count_is_right(&self, module: &Module<'_>) -> bool {
        text::unsigned(module.text(self.count)) == Some(self.entries.len() as u64)
    }

    /// Keeps the count's radix and leading zeros.
    pub fn set_count(&self, module: &Module<'_>, count: usize, edits: &mut Edits) {
        let written = module.text(self.count);
        let (start, digits) = match written.strip_prefix(b"u0x") {
            Some(hex) if hex.iter().any(u8::is_ascii_lowercase) => (3, format!("{count:x}")),
            Some(_) => (3, format!("{count:X}")),
            None => (0, count.to_string()),
        };
        let zeros =
            written[start..written.len() - 1].iter().take_while(|&&digit| digit == b'0').count();
        edits.replace(
            Span::new(self.count.start() + start + zeros, self.count.end()),
            digits.into_bytes(),
        );
    }
}

/// Deletes the entries that are not `kept`, each with one comma. Comments between entries stay.
/// Returns the end of the last entry that is left.
pub(crate) fn retain(
    module: &Module<'_>,
    entries: &[Operand],
    kept: &[bool],
    edits: &mut Edits,
) -> Option<usize> {
    let mut last_kept = None;
    for (index, (entry, &is_kept)) in entries.iter().zip(kept).enumerate() {
        if index > 0 && (!is_kept || last_kept.is_none()) {
            let gap = entries[index - 1].span().until(entry.span());
            let has_comment = module.text(gap).iter().any(|byte| matches!(byte, b';' | b'/'));
            let comma = module.code_after(gap.start());
            edits.delete(if has_comment { Span::new(comma, comma + 1) } else { gap });
        }
        if is_kept {
            last_kept = Some(entry.span().end());
        } else {
            edits.delete(entry.span());
        }
    }
    last_kept
}
