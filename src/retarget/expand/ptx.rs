//! NVPTX intrinsics that the consumer lacks. Most become the inline assembly of their one instruction.

use crate::ir::ty::{DOUBLE, FLOAT, Signature, Ty};
use crate::llvm::since;
use crate::retarget::intrinsics::{Callee, CalleeKind, base, bases};
use crate::retarget::lowering::Lowering;
use crate::syntax::FloatType;

/// `name gpus constraints assembly` on each line. `codegen/intrinsics.py` writes it from what LLVM 22
/// makes of each intrinsic.
const INSTRUCTIONS: &str = include_str!("ptx.txt");

const SIGN_OF_NVPTX: &str = "llvm.nvvm.membar.sys";

impl Lowering<'_> {
    /// `name` has no `nvvm.` before it.
    pub(super) fn nvvm_expansion(&mut self, name: &str, called: &Signature) -> Option<Callee> {
        let result = &called.result;
        match base(name) {
            // LLVM itself has replaced these by instructions.
            "atomic.load.add" if self.survey.consumer.reads(since::ATOMIC_FLOATS) => {
                self.helper("atomic.add", called, |code, arguments| {
                    let [pointer, value] = arguments else { return None };
                    let typed = code.lowering.types.pointer_to(result.clone(), pointer.ty.space()?);
                    let pointer = code.cast("bitcast", pointer, &typed);
                    Some(code.value(
                        result.clone(),
                        format_args!(
                            "atomicrmw fadd {pointer}, {value} syncscope(\"device\") monotonic"
                        ),
                    ))
                })
            }
            cast if cast.starts_with("ptr.")
                && cast.contains("gen")
                && !cast.ends_with("param") =>
            {
                self.helper("cast", called, |code, arguments| {
                    let [pointer] = arguments else { return None };
                    let opcode = if pointer.ty.space()? == result.space()? {
                        "bitcast"
                    } else {
                        "addrspacecast"
                    };
                    Some(code.cast(opcode, pointer, result))
                })
            }
            _ => {
                // The intrinsic may have been the only sign of the target, which a second run needs too.
                if self.survey.target.is_guessed
                    && self.survey.module.symbol(SIGN_OF_NVPTX).is_none()
                {
                    let declaration = format!("declare void @{SIGN_OF_NVPTX}()");
                    self.outcome.functions.insert(format!("@{SIGN_OF_NVPTX}"), declaration);
                }
                self.ptx_instruction(&format!("nvvm.{name}"), called)
            }
        }
    }

    fn ptx_instruction(&mut self, name: &str, called: &Signature) -> Option<Callee> {
        let survey = self.survey;
        let is_named = |line: &&str| bases(name).any(|base| line.split(' ').next() == Some(base));
        INSTRUCTIONS.lines().filter(is_named).filter(|_| survey.target.is_nvptx()).find_map(
            |line| {
                let [_, gpus, constraints, assembly] = *Vec::from_iter(line.splitn(4, ' ')) else {
                    return None;
                };
                // If the GPU is not known, the assembler has the last word.
                let is_there = survey.consumer.gpu.is_none_or(|gpu| {
                    gpus.split(',').any(|each| each == crate::retarget::consumer::probed_like(gpu))
                });
                (is_there && suits(constraints, called)).then(|| Callee {
                    name: format!("asm sideeffect \"{assembly}\", \"{constraints}\""),
                    signature: called.clone(),
                    kind: CalleeKind::Assembly,
                })
            },
        )
    }
}

/// Whether each result and argument fits the register that its constraint asks for.
fn suits(constraints: &str, called: &Signature) -> bool {
    let results = match &called.result {
        Ty::Void => &[][..],
        Ty::Struct { fields, .. } => fields,
        only => std::slice::from_ref(only),
    };
    let operands =
        results.iter().map(|ty| (true, ty)).chain(called.parameters.iter().map(|ty| (false, ty)));
    let wanted = constraints.split(',').filter(|each| !each.starts_with('~') && !each.is_empty());
    let wanted: Vec<_> =
        wanted.map(|each| (each.starts_with('='), each.trim_start_matches('='))).collect();
    wanted.len() == operands.clone().count()
        && operands.zip(wanted).all(|((is_result, ty), (is_output, letter))| {
            let is_half = |ty: &Ty| {
                matches!(ty, Ty::BfloatBits | Ty::Float(FloatType::Half | FloatType::Bfloat))
            };
            let fits = match (letter, ty) {
                ("b", Ty::Int(1)) | ("h", Ty::Int(16)) | ("r", Ty::Int(32)) | ("n", Ty::Int(_)) => {
                    true
                }
                ("l", Ty::Int(64) | Ty::Pointer(..)) | ("f", &FLOAT) | ("d", &DOUBLE) => true,
                ("h", scalar) => is_half(scalar),
                ("r", Ty::Vector(2, lane)) => is_half(lane),
                _ => false,
            };
            is_result == is_output && fits
        })
}
