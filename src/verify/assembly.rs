//! The constraints of inline assembly, against the type of its call.

use super::attributes::Noted;
use super::calls::Call;
use super::checker::Checker;
use super::faults::shown;
use crate::ir::ty::Ty;
use crate::llvm::{Opcode, Versions, since};

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Constraint {
    Output,
    Input,
    Clobber,
}

impl Checker<'_> {
    /// `labels` is how many blocks a `callbr` may go to besides the next.
    pub fn assembly(
        &mut self,
        call: &Call<'_, '_>,
        flags: &[&str],
        constraints: &[u8],
        labels: usize,
    ) {
        let at = call.callee.span();
        let mut order = ["sideeffect", "alignstack", "inteldialect", "unwind"].into_iter();
        for flag in flags {
            if self.keyword(flag.as_bytes(), "assembly", at, "a flag of `asm`") {
                ensure!(self, order.any(|due| due == *flag) => "misplaced-word", at,
                    "`{flag}` is repeated, or out of order");
            }
        }
        let (mut outputs, mut inputs, mut own_labels, mut last) = (0, 0, 0, Constraint::Output);
        for text in constraints.split(|&byte| byte == b',').filter(|_| !constraints.is_empty()) {
            let (kind, rest) = match text {
                [b'~', rest @ ..] => (Constraint::Clobber, rest),
                [b'=', rest @ ..] => (Constraint::Output, rest),
                [b'!', ..] => {
                    self.faults.only_in(Versions::since(since::LABEL_CONSTRAINTS), at, || {
                        "a label's constraint".into()
                    });
                    own_labels += 1;
                    continue;
                }
                _ => (Constraint::Input, text),
            };
            if !ensure!(self, !rest.is_empty() && kind >= std::mem::replace(&mut last, kind)
                => "assembly", at,
                "constraints must be outputs, then inputs, then clobbers, and none can be empty")
            {
                return;
            }
            let is_indirect = rest.starts_with(b"*");
            if kind == Constraint::Output && !is_indirect {
                outputs += 1;
            } else if kind != Constraint::Clobber {
                self.assembly_operand(call, inputs, is_indirect);
                inputs += 1;
            }
        }
        let result = &call.signature.result;
        let body = match result {
            Ty::Named(named) => self.types.body(named).ok().flatten(),
            _ => None,
        };
        let fits = match body.as_ref().unwrap_or(result) {
            Ty::Struct { fields, .. } => outputs > 1 && outputs == fields.len(),
            Ty::Void => outputs <= 1,
            _ => outputs == 1,
        };
        ensure!(self, fits => "assembly", at,
            "the number of outputs, {outputs}, does not suit the result {}", shown(result));
        ensure!(self, inputs == call.signature.parameters.len() && !call.signature.is_variadic
            => "assembly", at,
            "the number of arguments must be {inputs} for these constraints, not {}",
            call.arguments.len());
        let wanted = if call.instruction.opcode() == Opcode::CallBr { labels } else { 0 };
        ensure!(self, own_labels == wanted => "assembly.labels", at,
            "the number of constraints with `!` must be {wanted}, not {own_labels}");
    }

    fn assembly_operand(&mut self, call: &Call<'_, '_>, place: usize, is_indirect: bool) {
        let Some((value, ty)) = call.arguments.get(place) else { return };
        let has_type = call.has(place, Noted::ELEMENTTYPE);
        ensure!(self, is_indirect == has_type && (!is_indirect || matches!(ty, Ty::Pointer(..)))
            => "assembly.indirect", value.span(),
            "an argument is a pointer with `elementtype` if its constraint has `*`, and only then");
    }
}
