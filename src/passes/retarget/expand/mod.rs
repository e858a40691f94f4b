//! Operations that the consumer lacks, as functions that are appended to the module.
//!
//! A call stands in the operation's place. So it keeps its number, and a loop splits no block that a
//! `phi` names. Each function is `internal alwaysinline`, and holds only what the consumer reads.

mod atomic;
mod bfloat;
mod bits;
mod cures;
mod float;
mod integer;
mod library;
mod ptx;
mod vector;

pub(super) use atomic::Atomic;

use super::intrinsics::{Callee, CalleeKind, base};
use super::lowering::Lowering;
use super::outcome::Loss;
use crate::ir::ty::{I1, I8, I64, Signature, Ty};
use std::fmt::{self, Display, Write};

/// No expansion writes out more lanes than this.
const MOST_LANES: u64 = 4096;

const HELPER: &str = "__llgraft_";
/// Stands before the name of an intrinsic that is to flush denormals. No name in valid IR holds it.
pub(super) const FLUSHED: &str = "ftz\0";

pub(super) fn is_helper(name: &[u8]) -> bool {
    name.starts_with(HELPER.as_bytes())
}

/// A value in a function that is being written. It is displayed with its type.
#[derive(Clone)]
struct Val {
    ty: Ty,
    text: String,
}

impl Display for Val {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} {}", self.ty, self.text)
    }
}

impl Val {
    /// The constant that has `lane` in each lane.
    fn constant(ty: &Ty, lane: impl Display) -> Self {
        Self { ty: ty.clone(), text: ty.splat(lane) }
    }

    fn zero(ty: &Ty) -> Self {
        Self { ty: ty.clone(), text: "zeroinitializer".into() }
    }

    fn undefined(ty: &Ty) -> Self {
        Self { ty: ty.clone(), text: "undef".into() }
    }

    /// A constant of the same type.
    fn like(&self, lane: impl Display) -> Self {
        Self::constant(&self.ty, lane)
    }
}

/// The body of a function that is being written.
struct Code<'l, 'm> {
    lowering: &'l mut Lowering<'m>,
    text: String,
    values: u32,
    /// Whether it needs an operation that the consumer cannot be given.
    has_failed: bool,
}

impl Code<'_, '_> {
    fn line(&mut self, instruction: impl Display) {
        let _ = writeln!(self.text, "  {instruction}");
    }

    fn label(&mut self, name: &str) {
        let _ = writeln!(self.text, "{name}:");
    }

    fn value(&mut self, ty: Ty, instruction: impl Display) -> Val {
        let text = format!("%v{}", self.values);
        self.values += 1;
        self.line(format_args!("{text} = {instruction}"));
        Val { ty, text }
    }

    /// An instruction, or whatever stands for it.
    fn operate(&mut self, operation: &str, operands: &[Val], result: &Ty) -> Val {
        let signature = signature_of(result, operands);
        let is_by_constant =
            matches!((operation, operands), ("lshr", [_, by]) if !by.text.starts_with('%'));
        if let Some(cure) = self.lowering.cure(operation, &signature).filter(|_| !is_by_constant) {
            let callee = self.lowering.cured(cure, operation, &signature);
            self.has_failed |= callee.is_none();
            return callee.map_or(Val::undefined(result), |callee| self.call(&callee, operands));
        }
        let rest = match operands {
            [left, right] => format!("{left}, {}", right.text),
            _ => format!("{} to {result}", operands[0]),
        };
        self.value(result.clone(), format_args!("{operation} {rest}"))
    }

    fn binary(&mut self, opcode: &str, left: &Val, right: &Val) -> Val {
        self.operate(opcode, &[left.clone(), right.clone()], &left.ty)
    }

    /// `icmp` or `fcmp`, whichever suits the type.
    fn compare(&mut self, predicate: &str, left: &Val, right: &Val) -> Val {
        let opcode = if matches!(left.ty.lane(), Ty::Float(_)) { "fcmp" } else { "icmp" };
        let (operation, result) = (format!("{opcode} {predicate}"), left.ty.with_lane(I1));
        self.operate(&operation, &[left.clone(), right.clone()], &result)
    }

    fn select(&mut self, condition: &Val, yes: &Val, no: &Val) -> Val {
        self.value(yes.ty.clone(), format_args!("select {condition}, {yes}, {no}"))
    }

    /// `yes` where `left` and `right` compare so, and otherwise `no`.
    fn select_if(
        &mut self,
        (left, predicate, right): (&Val, &str, &Val),
        yes: &Val,
        no: &Val,
    ) -> Val {
        let condition = self.compare(predicate, left, right);
        self.select(&condition, yes, no)
    }

    /// A cast to the value's own type is left out.
    fn cast(&mut self, opcode: &str, value: &Val, to: &Ty) -> Val {
        if value.ty == *to {
            value.clone()
        } else {
            self.operate(opcode, std::slice::from_ref(value), to)
        }
    }

    /// Truncates or extends an integer.
    fn resize(&mut self, extension: &str, value: &Val, to: &Ty) -> Val {
        self.cast(
            if value.ty.lane_bits() > to.lane_bits() { "trunc" } else { extension },
            value,
            to,
        )
    }

    fn bits(&mut self, value: &Val) -> Option<Val> {
        Some(self.cast("bitcast", value, &value.ty.as_bits()?))
    }

    fn structure(&mut self, fields: &[Val]) -> Val {
        let ty = Ty::structure(Vec::from_iter(fields.iter().map(|field| field.ty.clone())));
        fields.iter().enumerate().fold(Val::undefined(&ty), |whole, (index, field)| {
            self.value(ty.clone(), format_args!("insertvalue {whole}, {field}, {index}"))
        })
    }

    fn field(&mut self, whole: &Val, index: usize) -> Option<Val> {
        let Ty::Struct { fields, .. } = &whole.ty else { return None };
        Some(self.value(fields.get(index)?.clone(), format_args!("extractvalue {whole}, {index}")))
    }

    fn call(&mut self, callee: &Callee, arguments: &[Val]) -> Val {
        let call = callee.call(arguments.iter().map(|argument| &argument.text));
        if callee.signature.result == Ty::Void {
            self.line(call);
            return Val::undefined(&Ty::Void);
        }
        self.value(callee.signature.result.clone(), call)
    }

    /// Calls an intrinsic, or whatever stands for it.
    fn intrinsic(&mut self, name: &str, result: &Ty, arguments: &[Val]) -> Option<Val> {
        let signature = signature_of(result, arguments);
        let callee = self
            .lowering
            .intrinsic(name, &signature)
            .filter(|callee| callee.signature == signature)?;
        Some(self.call(&callee, arguments))
    }
}

fn signature_of(result: &Ty, arguments: &[Val]) -> Signature {
    Signature::new(
        result.clone(),
        Vec::from_iter(arguments.iter().map(|argument| argument.ty.clone())),
    )
}

impl Lowering<'_> {
    /// What stands for the intrinsic `llvm.{name}`, which the consumer lacks for these types.
    pub fn expand(&mut self, name: &str, called: &Signature) -> Option<Callee> {
        if let Some(name) = name.strip_prefix("nvvm.") {
            return self.nvvm_expansion(name, called);
        }
        let name = base(name);
        let name = name
            .strip_prefix("experimental.")
            .filter(|rest| rest.contains("vector"))
            .unwrap_or(name);
        let result = &called.result;
        self.helper(name, called, |code, arguments| {
            if let Some(name) = name.strip_prefix(FLUSHED) {
                return code.flushed_intrinsic(name, result, arguments);
            }
            if let Some(value) = code.hint(name, result, arguments) {
                return Some(value);
            }
            if called.types().any(bfloat::holds_brain) {
                return code.bfloat_intrinsic(name, result, arguments);
            }
            match (name.strip_prefix("vector."), arguments.first().map(|first| first.ty.lane())) {
                (Some(name), _) => code.vector_intrinsic(name, result, arguments),
                (None, Some(Ty::Float(_))) => code.float_intrinsic(name, result, arguments),
                (None, Some(Ty::Int(_))) if name != "get.active.lane.mask" => {
                    code.integer_intrinsic(name, result, arguments)
                }
                (None, Some(Ty::Pointer(..))) if name == "ptrmask" => {
                    code.masked_pointer(arguments)
                }
                (None, _) => code.vector_intrinsic(name, result, arguments),
            }
        })
    }

    /// Appends the function that `write` makes, which gives the value to return.
    fn helper(
        &mut self,
        name: &str,
        signature: &Signature,
        write: impl FnOnce(&mut Code<'_, '_>, &[Val]) -> Option<Val>,
    ) -> Option<Callee> {
        let is_writable = |ty: &Ty| {
            !matches!(
                *ty,
                Ty::Scalable(..)
                    | Ty::Label
                    | Ty::Token
                    | Ty::Metadata
                    | Ty::Target(_)
                    | Ty::Byte(_)
                    | Ty::Other(_)
                    | Ty::Vector(MOST_LANES.., _)
            )
        };
        if signature.is_variadic || !signature.types().all(is_writable) {
            return None;
        }
        let name = self.helper_name(name, signature);
        if !self.outcome.functions.contains_key(&name) {
            let parameter =
                |(index, ty): (usize, &Ty)| Val { ty: ty.clone(), text: format!("%a{index}") };
            let parameters: Vec<_> =
                signature.parameters.iter().enumerate().map(parameter).collect();
            let mut code =
                Code { lowering: self, text: String::new(), values: 0, has_failed: false };
            let result = write(&mut code, &parameters)
                .filter(|result| result.ty == signature.result && !code.has_failed)?;
            match result.ty {
                Ty::Void => code.line("ret void"),
                _ => code.line(format_args!("ret {result}")),
            }
            let list = Vec::from_iter(parameters.iter().map(Val::to_string)).join(", ");
            let text = format!(
                "define internal {} {name}({list}) alwaysinline nounwind {{\nentry:\n{}}}",
                result.ty, code.text
            );
            self.outcome.functions.insert(name.clone(), text);
        }
        Some(Callee { name, signature: signature.clone(), kind: CalleeKind::Function })
    }

    /// A name of its own for each operation and signature. PTX allows no dot in one.
    fn helper_name(&self, operation: &str, signature: &Signature) -> String {
        let short = |ty: &Ty| match ty {
            _ if ty.is_bfloat_bits() => ty.mangled().unwrap_or_default().replace("i16", "bf16"),
            _ if ty.space().is_some()
                || matches!(ty, Ty::Struct { .. } | Ty::Array(..) | Ty::Named(..)) =>
            {
                format!("t{:08x}", crate::format::fnv1a(ty.to_string().bytes()) >> 32)
            }
            _ => ty.mangled().unwrap_or_default(),
        };
        let mut types: Vec<_> = signature.types().map(short).collect();
        types.dedup();
        let words = operation.replace(|letter: char| !letter.is_ascii_alphanumeric(), "_");
        let mut name = format!("{HELPER}{words}_{}", types.join("_"));
        while self.survey.module.symbol(&name).is_some() {
            name.push('_');
        }
        format!("@{name}")
    }
}

impl Code<'_, '_> {
    /// Those that give an operand or a constant, and otherwise only tell the optimiser something.
    fn hint(&mut self, name: &str, result: &Ty, arguments: &[Val]) -> Option<Val> {
        let value = match name {
            "threadlocal.address" | "ssa.copy" => return arguments.first().cloned(),
            "expect"
            | "expect.with.probability"
            | "annotation"
            | "ptr.annotation"
            | "preserve.static.offset" => arguments.first()?.clone(),
            "is.constant" | "invariant.start" => Val::zero(result),
            // The size is not known, so it is the least or the greatest, as the caller asks.
            "objectsize" => {
                self.select(arguments.get(1)?, &Val::zero(result), &Val::constant(result, -1))
            }
            "allow.runtime.check" | "allow.ubsan.check" | "experimental.widenable.condition" => {
                Val::constant(result, "true")
            }
            _ => return None,
        };
        self.lowering.outcome.losses.insert(Loss::Hints);
        Some(value)
    }

    /// Steps by the difference, so that the result is still derived from the pointer.
    fn masked_pointer(&mut self, arguments: &[Val]) -> Option<Val> {
        let [pointer, mask] = arguments else { return None };
        let address = self.cast("ptrtoint", pointer, &mask.ty);
        let masked = self.binary("and", &address, mask);
        let step = self.binary("sub", &masked, &address);
        self.step_bytes(pointer, &step, &pointer.ty)
    }

    /// `pointer` moved by `bytes`, as a pointer of the type `result`.
    fn step_bytes(&mut self, pointer: &Val, bytes: &Val, result: &Ty) -> Option<Val> {
        let ty = pointer.ty.with_lane(self.lowering.types.pointer_to(I8, pointer.ty.space()?));
        let start = self.cast("bitcast", pointer, &ty);
        let moved = self.value(ty, format_args!("getelementptr i8, {start}, {bytes}"));
        Some(self.cast("bitcast", &moved, result))
    }

    /// The low bits of a pointer's address.
    fn address_of(&mut self, pointer: &Val) -> Val {
        self.cast("ptrtoint", pointer, &I64)
    }
}
