//! Which instructions each consumer gets wrong, and what computes them rightly.
//!
//! An operation is an opcode with its predicate, `contract` if it may be fused, `ftz` if it must flush
//! denormals, and `apart` if it must not be merged. No cure holds an instruction that needs one, so a second run changes nothing.

use super::{Code, Val};
use crate::ir::ty::{DOUBLE, FLOAT, HALF, I1, I32, I64, I128, Signature, Ty};
use crate::llvm::since;
use crate::retarget::intrinsics::Callee;
use crate::retarget::lowering::Lowering;
use crate::syntax::FloatType;

/// It gets the operation, its operands and the type of its result.
pub(in crate::retarget) struct Cure(Writer);
type Writer = fn(&mut Code<'_, '_>, &str, &[Val], &Ty) -> Option<Val>;

impl Lowering<'_> {
    /// `None` if the consumer can be given the instruction itself.
    pub fn cure(&self, operation: &str, signature: &Signature) -> Option<Cure> {
        let (consumer, target) = (&self.survey.consumer, &self.survey.target);
        let (whole, opcode) = (signature.parameters.first()?, operation.split(' ').next()?);
        let (from, to) = (whole.lane(), signature.result.lane());
        let is_wide = |ty: &Ty| matches!(*ty, Ty::Int(65..));
        let is_short = |ty: &Ty| ty.space().is_some_and(|space| target.widens(space));
        let is_conversion = matches!(opcode, "fptosi" | "fptoui" | "sitofp" | "uitofp");
        let is_division = matches!(opcode, "udiv" | "sdiv" | "urem" | "srem");
        let writer: Writer = match opcode {
            "freeze" if !consumer.reads(since::FREEZE) => |code, _, all, _| code.opaque(&all[0]),
            // The optimiser would merge it with a `load` or a `store`.
            "bitcast" if operation.ends_with("apart") => |code, _, all, to| {
                let halves = if *to.lane() == HALF { to } else { &all[0].ty };
                let bits = code.cast("bitcast", &all[0], &halves.as_bits()?);
                let bits = code.opaque(&bits)?;
                Some(code.cast("bitcast", &bits, to))
            },
            "bitcast" if self.survey.unpacks_wrongly(&signature.result) && from != to => {
                |code, _, all, to| code.unpacked(&all[0], to)
            }
            "ptrtoint" | "inttoptr" | "icmp"
                if (is_short(from) || is_short(to)) && *from != I32 && *to != I32 =>
            {
                |code, operation, all, to| code.through(operation, all, &I32, to)
            }
            // Its optimiser would make a rotation of two shifts, and drop their mask.
            "lshr" if *from == I64 && self.survey.finds_wrong_rotations() => {
                |code, operation, all, to| code.shifted(operation, all, to)
            }
            _ if !(opcode.starts_with('f') || is_conversion || is_division)
                || opcode == "freeze" =>
            {
                return None;
            }
            _ if operation.ends_with(" ftz") => {
                |code, operation, all, to| code.flushed(operation, all, to)
            }
            _ if *from == Ty::BfloatBits || *to == Ty::BfloatBits => {
                |code, operation, all, to| code.bfloat_operation(operation, all, to)
            }
            "frem" if self.survey.is_old_nvptx() => {
                |code, _, all, to| code.intrinsic("fmod", to, all)
            }
            "fptosi" | "fptoui" if *to == I1 && self.survey.is_old_nvptx() => {
                |code, operation, all, to| code.through(operation, all, &I32, to)
            }
            // A sum of `bfloat` stays, so that constants fold. So none of its products may be fused.
            "fadd" | "fsub" | "fmul" if consumer.needs_nvvm_form => match from {
                Ty::Float(FloatType::Bfloat) if opcode != "fmul" => return None,
                Ty::Float(FloatType::Bfloat) => |code, _, all, to| code.rounded("fmul", all, to),
                _ if operation.ends_with("contract") => return None,
                _ => |code, operation, all, to| code.rounded(operation, all, to),
            },
            _ if *to == HALF && opcode != "fneg" && self.survey.misrounds_half(from) => {
                |code, operation, all, to| code.in_float(operation, all, to)
            }
            _ if (is_conversion || is_division) && (is_wide(from) || is_wide(to)) => {
                let bits = from.lane_bits().max(to.lane_bits())?;
                let has_narrow_float = from.lane_bits().min(to.lane_bits()) == Some(16);
                match bits {
                    _ if !consumer.needs_nvvm_form && target.is_cpu() && bits <= 128 => {
                        return None;
                    }
                    _ if !consumer.needs_nvvm_form && target.is_spir() => return None,
                    _ if consumer.is_llvm_since(since::DIVISION_OF_ANY_WIDTH) => return None,
                    _ if target.is_cpu() && consumer.reads(since::ANY_WIDTH_ON_CPUS) => {
                        return None;
                    }
                    // The backend would call a function that does not exist.
                    _ if !consumer.needs_nvvm_form => |_, _, _, _| None,
                    _ if whole.is_vector() => {
                        |code, operation, all, to| code.in_lanes(operation, all, to)
                    }
                    _ if has_narrow_float => {
                        |code, operation, all, to| code.in_float(operation, all, to)
                    }
                    128 => return None,
                    ..128 => |code, operation, all, to| code.through(operation, all, &I128, to),
                    129.. if !is_division || !consumer.reads(since::DIVISION_OF_ANY_WIDTH) => {
                        |_, _, _, _| None
                    }
                    _ => return None,
                }
            }
            _ => return None,
        };
        Some(Cure(writer))
    }

    /// The function that stands for an operation. `None` if there can be none.
    pub fn cured(&mut self, cure: Cure, operation: &str, signature: &Signature) -> Option<Callee> {
        self.helper(operation, signature, |code, arguments| {
            cure.0(code, operation, arguments, &signature.result)
        })
    }
}

impl Code<'_, '_> {
    fn in_lanes(&mut self, operation: &str, operands: &[Val], result: &Ty) -> Option<Val> {
        self.each_lane(result, operands, |code, lanes| {
            Some(code.operate(operation, lanes, result.lane()))
        })
    }

    /// Computes with integers of the type `middle`, in place of those of another width or of pointers.
    fn through(&mut self, operation: &str, all: &[Val], middle: &Ty, result: &Ty) -> Option<Val> {
        let middle = result.with_lane(middle.clone());
        let extension = if operation.starts_with('s') { "sext" } else { "zext" };
        let mut operands = Vec::new();
        for operand in all {
            operands.push(match operand.ty.lane() {
                Ty::Pointer(..) => self.cast("ptrtoint", operand, &middle),
                Ty::Int(_) => {
                    // The optimiser would otherwise narrow the operation again.
                    let resized = self.resize(extension, operand, &middle);
                    if middle == I128 { self.opaque(&resized)? } else { resized }
                }
                _ => operand.clone(),
            });
        }
        let value = match operation {
            "ptrtoint" => operands.pop()?,
            _ if operation.starts_with("icmp") || !matches!(result.lane(), Ty::Int(_)) => {
                return Some(self.operate(operation, &operands, result));
            }
            _ => self.operate(operation, &operands, &middle),
        };
        Some(self.resize("zext", &value, result))
    }

    fn shifted(&mut self, operation: &str, all: &[Val], result: &Ty) -> Option<Val> {
        if result.is_vector() {
            return self.in_lanes(operation, all, result);
        }
        let distance = self.cast("trunc", all.get(1)?, &I32);
        self.ptx("shr.u64", result, &[all[0].clone(), distance])
    }

    /// An instruction that names its rounding is fused neither by libNVVM nor by ptxas.
    fn rounded(&mut self, operation: &str, all: &[Val], result: &Ty) -> Option<Val> {
        let ([a, b], name) = (all, operation.get(1..4)?) else { return None };
        let ftz = if operation.ends_with("ftz") { ".ftz" } else { "" };
        let has_halves = self.lowering.survey.consumer.gpu.is_some_and(|gpu| gpu.number >= 53);
        match result {
            _ if *result.lane() == HALF && !has_halves => self.in_float(operation, all, result),
            Ty::Float(FloatType::Half | FloatType::Bfloat) | Ty::Vector(2, _)
                if result.lane_bits() == Some(16) =>
            {
                let (word, pair) = if result.is_vector() { (I32, "x2") } else { (Ty::Int(16), "") };
                let operands = [a, b].map(|operand| self.cast("bitcast", operand, &word));
                let instruction = format!("{name}.rn.{}{pair}", result.lane().mangled()?);
                let value = self.ptx(&instruction, &word, &operands)?;
                Some(self.cast("bitcast", &value, result))
            }
            Ty::Vector(..) => self.in_lanes(operation, all, result),
            _ if operation.contains("contract") => {
                self.ptx(&format!("{name}{ftz}.f32"), result, all)
            }
            _ => {
                let (name, b) = match name {
                    "sub" => {
                        ("add", self.value(b.ty.clone(), format!("fsub {result} -0.0, {}", b.text)))
                    }
                    _ => (name, b.clone()),
                };
                let letter = if *result == DOUBLE { 'd' } else { 'f' };
                self.intrinsic(&format!("nvvm.{name}.rn{ftz}.{letter}"), result, &[a.clone(), b])
            }
        }
    }

    fn flushed(&mut self, operation: &str, all: &[Val], result: &Ty) -> Option<Val> {
        if matches!(operation.split(' ').next()?, "fadd" | "fsub" | "fmul" | "fdiv") {
            return self.rounded(operation, all, result);
        }
        let operands = Vec::from_iter(all.iter().map(|operand| self.without_denormal(operand)));
        let value = self.operate(operation.strip_suffix(" ftz")?, &operands, result);
        Some(self.without_denormal(&value))
    }

    /// `llvm.{name}` in a function that flushes denormals.
    pub(super) fn flushed_intrinsic(
        &mut self,
        name: &str,
        result: &Ty,
        all: &[Val],
    ) -> Option<Val> {
        if let ("fma" | "fmuladd" | "sqrt", &FLOAT) = (name, result) {
            let name = if name == "sqrt" { name } else { "fma" };
            return self.intrinsic(&format!("nvvm.{name}.rn.ftz.f"), result, all);
        }
        let operands = Vec::from_iter(all.iter().map(|operand| self.without_denormal(operand)));
        let value = self.intrinsic(name, result, &operands)?;
        Some(self.without_denormal(&value))
    }

    fn without_denormal(&mut self, value: &Val) -> Val {
        match *value.ty.lane() {
            FLOAT => self.binary("fadd ftz", value, &value.like("-0.0")),
            _ => value.clone(),
        }
    }

    /// Computes in `float`, which has more than twice the digits of a 16-bit float, and rounds the result.
    fn in_float(&mut self, operation: &str, all: &[Val], result: &Ty) -> Option<Val> {
        let operands = Vec::from_iter(all.iter().map(|operand| self.promoted(operand)));
        match (operation, result.lane()) {
            (_, Ty::Int(_)) => {
                let wide = self.opaque(&operands[0])?;
                Some(self.cast(operation, &wide, result))
            }
            ("fptrunc", _) => self.demoted(&operands[0], result),
            // A `bfloat` has the range for an integer that a `float` has rounded already.
            ("sitofp" | "uitofp", Ty::Float(FloatType::Bfloat)) => None,
            _ => {
                let wide = self.operate(operation, &operands, &result.with_lane(FLOAT));
                self.demoted(&wide, result)
            }
        }
    }
}
