//! Values as bits: hidden from the optimiser, or packed from a vector's lanes.

use super::{Code, MOST_LANES, Val};
use crate::ir::ty::{HALF, I32, I64, Signature, Ty};
use crate::passes::retarget::intrinsics::Callee;
use crate::passes::retarget::lowering::Lowering;
use crate::target::Family;

impl Lowering<'_> {
    /// A `load` or a `store` of a vector, as one of integers. Its parameters are the instruction's operands.
    pub fn access_helper(
        &mut self,
        signature: &Signature,
        is_volatile: bool,
        align: Option<u64>,
    ) -> Option<Callee> {
        let volatile = if is_volatile { " volatile" } else { "" };
        let opcode = if signature.result == Ty::Void { "store" } else { "load" };
        let name = format!("{opcode}{volatile} {}", align.unwrap_or(0));
        self.helper(&name, signature, |code, arguments| {
            let (pointer, stored) = arguments.split_last()?;
            let vector = stored.first().map_or(&signature.result, |value| &value.ty);
            let is_half = *vector.lane() == HALF;
            let (moved, align) = match is_half {
                true => (vector.as_bits()?, align),
                false => (Ty::Int(width(vector)?.next_multiple_of(8)), align.or(Some(1))),
            };
            let align = align.map(|bytes| format!(", align {bytes}")).unwrap_or_default();
            let typed = code.lowering.types.pointer_to(moved.clone(), pointer.ty.space()?);
            let place = code.cast("bitcast", pointer, &typed);
            // With a plain cast, the optimiser would move the vector itself again.
            if let [value] = stored {
                let bits = match is_half {
                    true => code.bits(value).and_then(|bits| code.opaque(&bits))?,
                    false => code.packed(value, &moved)?,
                };
                code.line(format_args!("store{volatile} {bits}, {place}{align}"));
                return Some(Val::undefined(&Ty::Void));
            }
            let bits = code.value(moved.clone(), format!("load{volatile} {moved}, {place}{align}"));
            match is_half {
                true => code.opaque(&bits).map(|bits| code.cast("bitcast", &bits, vector)),
                false => code.unpacked(&bits, vector),
            }
        })
    }
}

/// The bits of a number or of a vector of numbers.
fn width(ty: &Ty) -> Option<u32> {
    let lanes = if let Ty::Vector(length, _) = *ty { length } else { 1 };
    ty.lane_bits()?.checked_mul(lanes.try_into().ok()?).filter(|&bits| bits < 1 << 16)
}

impl Code<'_, '_> {
    /// The same value, of which the optimiser knows nothing. So it is one value, even if it was `undef`.
    pub(super) fn opaque(&mut self, value: &Val) -> Option<Val> {
        let (ty, family) = (&value.ty, self.lowering.survey.target.family);
        Some(match ty {
            // It has no assembly.
            _ if family == Some(Family::Spir) => {
                let slot = self
                    .value(self.lowering.types.pointer_to(ty.clone(), 0), format!("alloca {ty}"));
                self.line(format_args!("store volatile {value}, {slot}"));
                self.value(ty.clone(), format_args!("load volatile {ty}, {slot}"))
            }
            &I32 => match family {
                Some(Family::Nvptx) => self.ptx("mov.b32", ty, std::slice::from_ref(value))?,
                Some(Family::Amdgpu) => self.assembly("", "=v,0", ty, std::slice::from_ref(value)),
                _ => self.assembly("", "=r,0", ty, std::slice::from_ref(value)),
            },
            Ty::Pointer(..) => {
                let address = self.cast("ptrtoint", value, &I64);
                let address = self.opaque(&address)?;
                self.cast("inttoptr", &address, ty)
            }
            Ty::Vector(length, _) if length % 2 == 0 && ty.lane_bits() == Some(16) => {
                let words = self.cast("bitcast", value, &Ty::Vector(length / 2, I32.into()));
                let words = self.opaque(&words)?;
                self.cast("bitcast", &words, ty)
            }
            Ty::Vector(..) => {
                self.each_lane(ty, std::slice::from_ref(value), |code, lane| code.opaque(&lane[0]))?
            }
            Ty::Array(MOST_LANES.., _) => return None,
            Ty::Array(..) | Ty::Struct { .. } | Ty::Named(_) => {
                let (mut whole, mut index) = (Val::zero(ty), 0);
                while let Some(member) = self.lowering.types.member(ty, Some(index)).ok()?
                    && !matches!(*ty, Ty::Array(length, _) if index == length)
                {
                    let member = self.value(member, format_args!("extractvalue {value}, {index}"));
                    let member = self.operate("freeze", std::slice::from_ref(&member), &member.ty);
                    whole =
                        self.value(ty.clone(), format!("insertvalue {whole}, {member}, {index}"));
                    index += 1;
                }
                whole
            }
            _ => {
                let (bits, count) = (self.bits(value)?, width(ty)?.div_ceil(32));
                let wide = self.cast("zext", &bits, &Ty::Int(32 * count));
                let wide = match count {
                    1 => self.opaque(&wide)?,
                    _ => {
                        let words = self.unpacked(&wide, &Ty::Vector(count.into(), I32.into()))?;
                        let words = self.opaque(&words)?;
                        self.packed(&words, &wide.ty)?
                    }
                };
                let bits = self.cast("trunc", &wide, &bits.ty);
                self.cast("bitcast", &bits, ty)
            }
        })
    }

    /// The vector of integers that has the bits of `value`, the lowest first.
    pub(super) fn unpacked(&mut self, value: &Val, vector: &Ty) -> Option<Val> {
        let whole = self.cast("bitcast", value, &Ty::Int(width(&value.ty)?));
        let (step, mut start) = (vector.lane_bits()?, 0);
        self.each_lane(vector, &[], |code, _| {
            let rest = code.binary("lshr", &whole, &whole.like(start));
            start += step;
            Some(code.cast("trunc", &rest, vector.lane()))
        })
    }

    /// The reverse.
    fn packed(&mut self, vector: &Val, integer: &Ty) -> Option<Val> {
        let (step, mut whole) = (vector.ty.lane_bits()?, Val::zero(integer));
        for index in 0..width(&vector.ty)? / step {
            let lane = self.lane(vector, index.into());
            let lane = self.cast("zext", &lane, integer);
            let lane = self.binary("shl", &lane, &lane.like(index * step));
            whole = self.binary("or", &whole, &lane);
        }
        Some(whole)
    }

    /// One instruction of PTX that touches no memory.
    pub(super) fn ptx(&mut self, instruction: &str, result: &Ty, all: &[Val]) -> Option<Val> {
        let operands = String::from_iter((1..=all.len()).map(|number| format!(", ${number}")));
        let constraints = self.registers(result, all)?;
        Some(self.assembly(&format!("{instruction} $0{operands};"), &constraints, result, all))
    }

    /// The constraints that put a result and operands in PTX's registers.
    pub(super) fn registers(&self, result: &Ty, operands: &[Val]) -> Option<String> {
        let layout = &self.lowering.survey.target.layouts.1;
        let letter = |ty: &Ty| {
            let pointer_bits = ty.space().map(|space| layout.pointer(space).0);
            match (ty, ty.lane_bits().map(u64::from).or(pointer_bits)?) {
                (Ty::Float(_), 32) => Some("f"),
                (Ty::Float(_), 64) => Some("d"),
                (_, 16) => Some("h"),
                (_, 32) => Some("r"),
                (_, 64) => Some("l"),
                _ => None,
            }
        };
        let types = std::iter::once(result).chain(operands.iter().map(|operand| &operand.ty));
        Some(format!("={}", types.map(letter).collect::<Option<Vec<_>>>()?.join(",")))
    }

    pub(super) fn assembly(
        &mut self,
        text: &str,
        constraints: &str,
        result: &Ty,
        all: &[Val],
    ) -> Val {
        let (effect, promise) = match constraints.ends_with("~{memory}") {
            true => (" sideeffect", ""),
            false => ("", " readnone"),
        };
        let list = Vec::from_iter(all.iter().map(Val::to_string)).join(", ");
        let callee = format!("asm{effect} \"{text}\", \"{constraints}\"");
        self.value(result.clone(), format_args!("call {result} {callee}({list}) nounwind{promise}"))
    }
}
