//! Calls of intrinsics.

use super::calls::result_type;
use super::memory::{Purpose, space_of};
use super::{Builder, LEAST_ROOM, READ, WRITE};
use crate::strategies::spelling::commas;
use crate::strategies::symbols::Value;
use crate::strategies::types::{FLOAT, I1, I8, I32, I64, Ty};
use crate::strategies::{Architecture, Family};
use crate::syntax::Opcode::FAdd;

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    /// This many operands and the result are of one type.
    Uniform(usize),
    /// One operand, and a flag that says whether an edge case is poison.
    Flagged,
    Overflow,
    ThreeWay,
    Reduction,
    Class,
    Saturated,
}

/// Each name and shape, with the first release of LLVM whose backends have it.
#[rustfmt::skip]
const ON_INTEGERS: &[((&str, Shape), u32)] = {
    use Shape::*;
    &[
        (("ctpop", Uniform(1)), 0), (("bitreverse", Uniform(1)), 0), (("bswap", Uniform(1)), 0),
        (("ctlz", Flagged), 0), (("cttz", Flagged), 0), (("abs", Flagged), 12),
        (("fshl", Uniform(3)), 8), (("fshr", Uniform(3)), 8),
        (("smin", Uniform(2)), 12), (("smax", Uniform(2)), 12),
        (("umin", Uniform(2)), 12), (("umax", Uniform(2)), 12),
        (("sadd.sat", Uniform(2)), 8), (("uadd.sat", Uniform(2)), 8),
        (("ssub.sat", Uniform(2)), 8), (("usub.sat", Uniform(2)), 8),
        (("sadd.with.overflow", Overflow), 0), (("uadd.with.overflow", Overflow), 0),
        (("ssub.with.overflow", Overflow), 0), (("usub.with.overflow", Overflow), 0),
        (("smul.with.overflow", Overflow), 0), (("umul.with.overflow", Overflow), 0),
        (("scmp", ThreeWay), 19), (("ucmp", ThreeWay), 19),
        (("vector.reduce.add", Reduction), 12), (("vector.reduce.mul", Reduction), 12),
        (("vector.reduce.xor", Reduction), 12), (("vector.reduce.and", Reduction), 12),
        (("vector.reduce.smax", Reduction), 12), (("vector.reduce.umin", Reduction), 12),
    ]
};

/// These have one right answer. `sin` and its like do not, and GPU backends refuse them.
#[rustfmt::skip]
const ON_FLOATS: &[((&str, Shape), u32)] = {
    use Shape::*;
    &[
        (("fabs", Uniform(1)), 0), (("sqrt", Uniform(1)), 0), (("floor", Uniform(1)), 0),
        (("ceil", Uniform(1)), 0), (("trunc", Uniform(1)), 0), (("rint", Uniform(1)), 0),
        (("round", Uniform(1)), 0), (("copysign", Uniform(2)), 0), (("fma", Uniform(3)), 0),
        (("minnum", Uniform(2)), 0), (("maxnum", Uniform(2)), 0),
        (("minimum", Uniform(2)), 19), (("maximum", Uniform(2)), 19),
        (("is.fpclass", Class), 15), (("fptosi.sat", Saturated), 13), (("fptoui.sat", Saturated), 13),
    ]
};

impl Builder<'_, '_> {
    pub(super) fn intrinsic_step(&mut self) {
        match (self.dice.below(12), self.plan.architecture) {
            (0, _) => self.memory_intrinsic(),
            (1, _) if self.dice.one_in(2) => self.temporary(),
            (1, _) => {
                let holds = self.truth();
                self.intrinsic("assume", None, &[holds]);
            }
            (2 | 3, Architecture::Nvptx) => self.nvvm_intrinsic(),
            (2 | 3, Architecture::Amdgpu) => self.amdgcn_intrinsic(),
            (4..7, _) if self.plan.has(Family::Floats) => {
                let ty = self.choose_type(Ty::has_floats, FLOAT);
                self.numeric_intrinsic(ON_FLOATS, ty);
            }
            _ => {
                let ty = self.choose_type(Ty::has_integers, I32);
                self.numeric_intrinsic(ON_INTEGERS, ty);
            }
        }
    }

    /// Declares `llvm.{name}`, and calls it.
    fn intrinsic(&mut self, name: &str, result: Option<&Ty>, arguments: &[Value]) -> Option<Value> {
        let spelt = result_type(self.symbols, result);
        let types = commas(arguments.iter().map(|argument| &argument.spelt_type));
        self.symbols.declarations.insert(format!("declare {spelt} @llvm.{name}({types})"));
        self.call("", result, &format!("@llvm.{name}"), arguments)
    }

    fn offer_intrinsic(&mut self, name: &str, result: &Ty, arguments: &[Value]) {
        match self.intrinsic(name, Some(result), arguments) {
            Some(pair) if result.is_aggregate() => self.offer_members(&pair),
            value => value.into_iter().for_each(|value| self.offer(value)),
        }
    }

    fn numeric_intrinsic(&mut self, table: &[((&str, Shape), u32)], ty: Ty) {
        let (name, shape) = self.dice.pick_since(self.plan.version(), table);
        let (name, shape, ty) = match shape {
            Shape::Reduction if ty.lanes().is_none() => ("ctpop", Shape::Uniform(1), ty),
            Shape::Overflow if !self.has_overflow_check(name, &ty) => {
                ("ctpop", Shape::Uniform(1), ty)
            }
            Shape::Overflow => (name, shape, ty.scalar().clone()),
            _ if name == "bswap" && !ty.bits().is_multiple_of(16) => {
                (name, shape, ty.with_scalar(I32))
            }
            _ => (name, shape, ty),
        };
        let count = match shape {
            Shape::Uniform(count) => count,
            Shape::Overflow | Shape::ThreeWay => 2,
            _ => 1,
        };
        let mut arguments = match count {
            1 => vec![self.operand(&ty)],
            _ => <[_; 2]>::from(self.two_operands(&ty)).to_vec(),
        };
        arguments.extend((2..count).map(|_| self.operand_or_constant(&ty)));
        // These would show the sign of a NaN, or whether it is quiet.
        if matches!(name, "copysign" | "minnum" | "maxnum") {
            arguments = arguments.into_iter().map(|value| self.without_nan(value)).collect();
        }
        // Which of two zeros these give is left open, so both are made positive.
        if matches!(name, "minnum" | "maxnum") && self.plan.runs() {
            let zero = self.symbols.zero(&ty);
            arguments = arguments.iter().map(|value| self.binary(FAdd, "", value, &zero)).collect();
        }
        let result = match shape {
            Shape::Uniform(_) => ty.clone(),
            Shape::Flagged => {
                let may_be_poison = self.dice.one_in(2) && !self.plan.runs();
                arguments.push(self.symbols.integer(&I1, may_be_poison.into()));
                ty.clone()
            }
            Shape::Overflow => Ty::Struct { fields: vec![ty.clone(), I1], is_packed: false },
            Shape::Reduction => ty.scalar().clone(),
            Shape::ThreeWay | Shape::Saturated => ty.with_scalar(self.dice.pick(&[I8, I32, I64])),
            Shape::Class => {
                // The two lowest bits ask for signalling and for quiet NaNs.
                let classes = self.dice.below(256) << 2 | self.dice.pick(&[0, 3]);
                arguments.push(self.symbols.integer(&I32, classes.into()));
                ty.with_scalar(I1)
            }
        };
        let name = match shape {
            Shape::ThreeWay | Shape::Saturated => {
                format!("{name}.{}.{}", result.mangled(), ty.mangled())
            }
            _ => format!("{name}.{}", ty.mangled()),
        };
        self.offer_intrinsic(&name, &result, &arguments);
    }

    /// A pointer to bytes, and its part of an intrinsic's name.
    fn bytes(&mut self, pointer: &Value) -> (Value, String) {
        let pointee = if self.plan.has_opaque_pointers { "" } else { "i8" };
        (self.pointing_to(pointer, &I8), format!("p{}{pointee}", space_of(pointer)))
    }

    fn memory_intrinsic(&mut self) {
        let half = LEAST_ROOM / 2;
        let length = match self.dice.one_in(3) {
            true => self.index_below(&I64, half),
            false => self.symbols.integer(&I64, (1 + self.dice.below(half)).into()),
        };
        let is_volatile = self.symbols.integer(&I1, 0);
        let to = self.pointer(Purpose::Write);
        let (to, to_suffix) = self.bytes(&to);
        self.note(&to, WRITE);
        let name = self.dice.pick(&["memset", "memcpy", "memmove"]);
        if name == "memset" {
            let byte = self.operand_or_constant(&I8);
            self.intrinsic(
                &format!("memset.{to_suffix}.i64"),
                None,
                &[to, byte, length, is_volatile],
            );
            return;
        }
        // Two pointers in scope may overlap, which `memcpy` forbids.
        let from = match name == "memcpy" && self.plan.runs() {
            true => self.symbols.new_buffer(self.plan.machine().constant, self.dice.roll()),
            false => self.pointer(Purpose::Read),
        };
        let (from, from_suffix) = self.bytes(&from);
        self.note(&from, READ);
        let distance = self.symbols.integer(&I64, self.dice.below(half).into());
        let to = self.offset(&to, &I8, &distance);
        let name = format!("{name}.{to_suffix}.{from_suffix}.i64");
        self.intrinsic(&name, None, &[to, from, length, is_volatile]);
    }

    /// Passes a value through an `alloca` with a lifetime.
    fn temporary(&mut self) {
        let ty = self.choose_type(Ty::fills_its_bytes, I32);
        let value = self.operand(&ty);
        let cell = self.alloca(&value.spelt_type, "");
        let (start, suffix) = self.bytes(&cell);
        let mut arguments = vec![start];
        // Only the old form, with a size, may be given a cast of the `alloca`.
        if self.plan.version() < 22 || !self.plan.has_opaque_pointers {
            arguments.insert(0, self.symbols.integer(&I64, -1));
        }
        self.intrinsic(&format!("lifetime.start.{suffix}"), None, &arguments);
        self.store(&value, &cell, "");
        let copy = self.load(&value, &cell, "");
        self.intrinsic(&format!("lifetime.end.{suffix}"), None, &arguments);
        self.offer(copy);
    }

    fn nvvm_intrinsic(&mut self) {
        let all_lanes = self.symbols.integer(&I32, -1);
        match self.dice.below(6) {
            0 if self.plan.version() >= 21 => {
                let barrier = self.symbols.zero(&I32);
                self.intrinsic("nvvm.barrier.cta.sync.aligned.all", None, &[barrier]);
            }
            0 => drop(self.intrinsic("nvvm.barrier0", None, &[])),
            1 => {
                let name = format!(
                    "nvvm.shfl.sync.{}.i32",
                    self.dice.pick(&["idx", "up", "down", "bfly"])
                );
                let (value, lane) = (self.operand(&I32), self.operand_or_constant(&I32));
                let last_lane = self.symbols.integer(&I32, 31);
                self.offer_intrinsic(&name, &I32, &[all_lanes, value, lane, last_lane]);
            }
            2 => {
                let condition = self.condition();
                self.offer_intrinsic("nvvm.vote.ballot.sync", &I32, &[all_lanes, condition]);
            }
            _ => {
                let register =
                    self.dice.pick(&["tid.x", "tid.x", "tid.y", "ctaid.x", "ntid.x", "laneid"]);
                self.offer_intrinsic(&format!("nvvm.read.ptx.sreg.{register}"), &I32, &[]);
            }
        }
    }

    fn amdgcn_intrinsic(&mut self) {
        match self.dice.below(6) {
            0 => drop(self.intrinsic("amdgcn.s.barrier", None, &[])),
            1 => {
                let name = self.dice.pick(&["amdgcn.ds.bpermute", "amdgcn.mbcnt.lo"]);
                let arguments = [self.operand(&I32), self.operand_or_constant(&I32)];
                self.offer_intrinsic(name, &I32, &arguments);
            }
            2 => {
                let suffix = if self.plan.version() >= 19 { ".i32" } else { "" };
                let value = self.operand(&I32);
                self.offer_intrinsic(&format!("amdgcn.readfirstlane{suffix}"), &I32, &[value]);
            }
            _ => {
                let register = self.dice.pick(&[
                    "workitem.id.x",
                    "workitem.id.x",
                    "workitem.id.y",
                    "workgroup.id.x",
                ]);
                self.offer_intrinsic(&format!("amdgcn.{register}"), &I32, &[]);
            }
        }
    }
}
