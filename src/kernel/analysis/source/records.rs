//! Debug records, in both of their spellings.

use crate::syntax::{Instruction, Metadata, MetadataForm, Node, Opcode, ValueForm};

/// A `#dbg_...` record, or a call of the intrinsic that it replaced.
pub(super) struct Record<'b> {
    pub is_declare: bool,
    pub location: Metadata<'b>,
    pub variable: Node<'b>,
    pub expression: Metadata<'b>,
    /// The instruction that it is, or that it stands before.
    pub position: usize,
}

/// The records before `instruction`, and the one that it is.
pub(super) fn records<'b>(instruction: Instruction<'b>) -> impl Iterator<Item = Record<'b>> {
    let record = move |kind: &[u8], operands: &[Metadata<'b>]| {
        let &[location, variable, expression, ..] = operands else { return None };
        let is_declare = match kind {
            b"declare" | b"addr" => true,
            b"value" | b"assign" => false,
            _ => return None,
        };
        Some(Record {
            is_declare,
            location,
            variable: variable.node().ok()??,
            expression,
            position: instruction.index(),
        })
    };
    let intrinsic = move || {
        let name = instruction.callee_name().ok()??;
        let kind = name.strip_prefix(b"llvm.dbg.")?;
        let operands =
            instruction.arguments().ok()?.filter_map(|operand| match operand.value().form() {
                Ok(ValueForm::Metadata(metadata)) => Some(metadata),
                _ => None,
            });
        record(kind, &operands.collect::<Vec<_>>())
    };
    let before = instruction.debug_records().filter_map(move |written| {
        record(written.kind().strip_prefix("dbg_")?.as_bytes(), &written.operands().ok()?)
    });
    before.chain((instruction.opcode() == Opcode::Call).then(intrinsic).flatten())
}

/// What a `!DIExpression` does with a record's location.
#[derive(Default)]
pub(super) struct Expression {
    /// In bytes, where in the variable the value lies.
    pub offset: u64,
    pub is_dereferenced: bool,
}

impl Expression {
    /// `None` if it computes anything.
    pub fn read(expression: Metadata<'_>) -> Option<Self> {
        let operands = expression.node().ok()??.operands().ok()?;
        let (mut read, mut rest) = (Self::default(), operands.as_slice());
        let word = |operand: &Metadata<'_>, wanted: &str| matches!(operand.form(), Ok(MetadataForm::Words(words)) if words == [wanted]);
        loop {
            rest = match rest {
                [] => return Some(read),
                [op, offset, _, rest @ ..] if word(op, "DW_OP_LLVM_fragment") => {
                    read.offset = u64::try_from(offset.integer()?)
                        .ok()
                        .filter(|bits| bits.is_multiple_of(8))?
                        / 8;
                    rest
                }
                // AMDGPU's way to give an address space.
                [op, _, swap, deref, rest @ ..]
                    if word(op, "DW_OP_constu")
                        && word(swap, "DW_OP_swap")
                        && word(deref, "DW_OP_xderef") =>
                {
                    rest
                }
                [op, _, _, rest @ ..] if word(op, "DW_OP_LLVM_convert") => rest,
                [op, rest @ ..] if word(op, "DW_OP_stack_value") => rest,
                [op, rest @ ..] if word(op, "DW_OP_deref") && !read.is_dereferenced => {
                    read.is_dereferenced = true;
                    rest
                }
                _ => return None,
            };
        }
    }
}
