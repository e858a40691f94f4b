//! What `musttail` asks of a call and its caller.

use super::attributes::Noted;
use super::body::Frame;
use super::calls::Call;
use super::checker::Checker;
use crate::ir::ty::Ty;
use crate::llvm::{Opcode, conventions};

impl Checker<'_> {
    pub fn tail_call(
        &mut self,
        frame: &Frame<'_>,
        call: &Call<'_, '_>,
        is_intrinsic: bool,
    ) -> Option<()> {
        const PASSING: u32 = Noted::SRET
            | Noted::BYVAL
            | Noted::INALLOCA
            | Noted::INREG
            | Noted::SWIFTSELF
            | Noted::SWIFTASYNC
            | Noted::SWIFTERROR
            | Noted::PREALLOCATED
            | Noted::BYREF;
        let (header, called, at) = (frame.header, &call.signature, call.span);
        let are_alike = |a: &Ty, b: &Ty| {
            a == b || matches!((a, b), (Ty::Pointer(a, _), Ty::Pointer(b, _)) if a == b)
        };
        let mut later = (1..3).map(|step| frame.body.instruction(call.instruction.index() + step));
        let next =
            later.find(|next| next.is_none_or(|next| next.opcode() != Opcode::BitCast)).flatten();
        require!(self, next.is_some_and(|next| next.opcode() == Opcode::Ret) => "tail-call", at,
            "`ret` must follow a `musttail` call");
        require!(self, header.convention == call.convention => "tail-call", at,
            "a `musttail` call must have its caller's calling convention");
        ensure!(self, call.convention <= conventions::LAST => "tail-call.wide-convention", at,
            "a function's calling convention is cut to 10 bits, and that of its `musttail` call is not");
        require!(self, header.is_variadic == called.is_variadic
            && are_alike(header.result.as_ref()?, &called.result) => "tail-call", at,
            "a `musttail` call must have its caller's result, and `...` if that has");
        ensure!(self, !header.is_variadic || call.instruction.forwards_arguments()
            => "tail-call", at, "a `musttail` call must pass its caller's `...` on");
        if conventions::TAIL.contains(&call.convention) {
            let mut all =
                header.parameters.iter().map(|each| each.1).chain(call.noted.iter().copied());
            let allowed = Noted::SRET | Noted::BYVAL | Noted::SWIFTSELF | Noted::SWIFTASYNC;
            ensure!(self, !all.any(|noted| noted.has(PASSING & !allowed))
                => "tail-call", at,
                "this calling convention cannot pass such parameters in a `musttail` call");
            return Some(());
        }
        let is_same = |(place, (ty, noted)): (usize, &(Option<Ty>, Noted))| {
            ty.as_ref().is_none_or(|ty| are_alike(ty, &called.parameters[place]))
                && noted.among(PASSING) == call.noted.get(place).map_or(0, |own| own.among(PASSING))
        };
        ensure!(self, is_intrinsic || header.parameters.len() == called.parameters.len()
            && header.parameters.iter().enumerate().all(is_same) => "tail-call", at,
            "a `musttail` call must pass its arguments as its caller takes them");
        Some(())
    }
}
