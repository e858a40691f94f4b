//! Passes over metadata. The nodes that they leave unused go later.

use super::cut::Cut;
use crate::base::diagnostic::Result;
use crate::llvm::keywords;

pub(super) fn lists(cut: &mut Cut<'_>) -> Result<()> {
    cut.remove_some(cut.module.named_metadata())
}

/// Those of symbols and instructions, and debug records.
pub(super) fn attachments(cut: &mut Cut<'_>) -> Result<()> {
    cut.remove_some(cut.module.symbols().flat_map(|it| it.attachments().unwrap_or_default()))?;
    cut.each_instruction(|cut, instruction| {
        cut.remove_some(instruction.debug_records())?;
        cut.remove_some(instruction.attachments().unwrap_or_default())
    })
}

/// The entries of lists and tuples, and the fields that a specialized node can do without.
pub(super) fn operands(cut: &mut Cut<'_>) -> Result<()> {
    cut.remove_some(cut.module.named_metadata().flat_map(|it| it.operands().unwrap_or_default()))?;
    for node in cut.module.nodes() {
        let Some(kind) = node.kind() else {
            cut.remove_some(node.operands().unwrap_or_default())?;
            continue;
        };
        let is_required =
            |name| keywords::node(format!("{kind}.{name}").as_bytes()).ever("required");
        cut.remove_some(node.fields().into_iter().flatten().filter(|it| !is_required(it.name())))?;
    }
    Ok(())
}
