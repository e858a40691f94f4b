//! The operand bundles whose tags LLVM knows.

use super::body::Sorted;
use super::calls::Call;
use super::checker::Checker;
use crate::base::name::Quoted;
use crate::llvm::{Opcode, Versions, keywords, since};
use crate::syntax::Instruction;

impl Checker<'_> {
    pub fn bundles(&mut self, call: &Call<'_, '_>, sorted: &Sorted<'_>, intrinsic: Option<&[u8]>) {
        const SINGLE: [&str; 9] = [
            "deopt",
            "gc-transition",
            "funclet",
            "cfguardtarget",
            "preallocated",
            "gc-live",
            "ptrauth",
            "kcfi",
            "convergencectrl",
        ];
        let mut seen = [false; SINGLE.len()];
        for bundle in &sorted.bundles {
            let (tag, at) = (bundle.tag(), bundle.span());
            if let Some(place) = SINGLE.iter().position(|single| tag == *single) {
                let rule = match place {
                    ..3 => "bundle",
                    3..6 => "bundle.second-guard",
                    6 => "bundle.second-ptrauth",
                    7 => "bundle.second-kcfi",
                    _ => "bundle.second-token",
                };
                let is_first = !std::mem::replace(&mut seen[place], true);
                ensure!(self, is_first => rule, at, "a call can have one `{tag}` bundle");
                if is_first && tag == "funclet" {
                    let pads = bundle
                        .inputs()
                        .map(|input| input.local()?.as_instruction().map(|pad| pad.opcode()));
                    let pads = Vec::from_iter(pads);
                    ensure!(self, matches!(pads[..], [Some(Opcode::CatchPad | Opcode::CleanupPad)])
                        => "bundle", at, "a `funclet` bundle holds one pad");
                }
            }
            if bundle.inputs().any(|input| input.ty().and_then(|ty| ty.word()) == Some(b"metadata"))
            {
                let having = Versions::since(since::METADATA_IN_BUNDLES);
                self.faults.only_in(having, at, || "metadata in a bundle".into());
            }
            if tag == "convergencectrl" && intrinsic.is_none() && !is_convergent(call.instruction) {
                let taking = Versions::before(since::CONVERGENCE_TOKENS)
                    | Versions::since(since::IDLE_TOKENS);
                self.faults
                    .only_in(taking, at, || "a token on a call that is not `convergent`".into());
            }
            if intrinsic == Some(b"llvm.assume") && call.instruction.opcode() == Opcode::Call {
                let facts = keywords::word(&tag);
                ensure!(self, ["function", "parameter"].iter().any(|place| facts.ever(place))
                    || ["ignore", "separate_storage", "builtin"].iter().any(|known| tag == *known)
                    => "bundle.assumed", at,
                    "{} is nothing that can be assumed", Quoted(&tag));
            }
        }
    }
}

pub(super) fn is_convergent(call: Instruction<'_>) -> bool {
    let callee = call.called_function().ok().flatten().and_then(|it| it.attributes().ok());
    call.attributes().ok().flatten().into_iter().chain(callee).any(|all| all.has("convergent"))
}
