//! Atomic updates as `cmpxchg` loops, or as NVPTX's intrinsics where it has them.

use super::{Code, Val};
use crate::ir::ty::{DOUBLE, FLOAT, I1, I32, Signature, Ty};
use crate::retarget::atomics::Ordering;
use crate::retarget::intrinsics::Callee;
use crate::retarget::lowering::Lowering;

/// An `atomicrmw` or a `cmpxchg`.
pub(in crate::retarget) struct Atomic<'a> {
    /// The word after `atomicrmw`, or `cmpxchg`.
    pub operation: &'a str,
    pub pointer: Ty,
    pub ty: Ty,
    pub bits: u64,
    pub ordering: Ordering,
    /// `syncscope(...)`
    pub scope: Option<String>,
    pub is_volatile: bool,
    /// Whether it needs PTX's `.sys`.
    pub spans_system: bool,
}

impl Lowering<'_> {
    pub fn atomic_helper(&mut self, atomic: &Atomic<'_>) -> Option<Callee> {
        let Atomic { operation, pointer, ty, .. } = atomic;
        let signature = match *operation {
            "cmpxchg" => Signature::new(
                Ty::structure([ty.clone(), I1]),
                [pointer.clone(), ty.clone(), ty.clone()],
            ),
            _ => Signature::new(ty.clone(), [pointer.clone(), ty.clone()]),
        };
        if self.survey.target.is_nvptx() && !atomic.is_volatile && !atomic.spans_system {
            let name = match (*operation, ty) {
                ("fadd", &FLOAT) => "nvvm.atomic.load.add.f32",
                ("fadd", &DOUBLE) => "nvvm.atomic.load.add.f64",
                ("uinc_wrap", &I32) => "nvvm.atomic.load.inc.32",
                ("udec_wrap", &I32) => "nvvm.atomic.load.dec.32",
                _ => "",
            };
            if let Some(own) =
                self.intrinsic(name, &signature).filter(|own| own.signature == signature)
            {
                return Some(Callee { name: own.name.clone(), signature, kind: own.kind });
            }
        }
        let scope = atomic
            .scope
            .as_ref()
            .map(|scope| format!(".s{:08x}", crate::embed::format::fnv1a(scope.bytes()) >> 32));
        let volatile = if atomic.is_volatile { ".volatile" } else { "" };
        let system = if atomic.spans_system { ".sys" } else { "" };
        let name = format!(
            "atomic.{operation}.{}{}{volatile}{system}",
            atomic.ordering.as_str(),
            scope.unwrap_or_default()
        );
        self.helper(&name, &signature, |code, arguments| match system_instruction(atomic) {
            Some(instruction) => code.system_update(atomic, &instruction, arguments),
            None => code.atomic_loop(atomic, arguments),
        })
    }
}

/// The operation and the type of the one `atom.sys` that does it.
fn system_instruction(atomic: &Atomic<'_>) -> Option<String> {
    let bits = Some(atomic.bits).filter(|bits| atomic.spans_system && matches!(bits, 32 | 64))?;
    Some(match (atomic.operation, &atomic.ty) {
        (_, Ty::Vector(..)) => return None,
        ("cmpxchg", _) => format!("cas.b{bits}"),
        ("xchg", _) => format!("exch.b{bits}"),
        ("add" | "sub", _) => format!("add.u{bits}"),
        (name @ ("and" | "or" | "xor"), _) => format!("{name}.b{bits}"),
        (name @ ("min" | "max"), _) => format!("{name}.s{bits}"),
        (name @ ("umin" | "umax"), _) => format!("{}.u{bits}", &name[1..]),
        (name @ ("uinc_wrap" | "udec_wrap"), &I32) => format!("{}.u32", &name[1..4]),
        ("fadd", _) => format!("add.f{bits}"),
        _ => return None,
    })
}

impl Code<'_, '_> {
    fn system_update(
        &mut self,
        atomic: &Atomic<'_>,
        instruction: &str,
        all: &[Val],
    ) -> Option<Val> {
        let mut all = all.to_vec();
        if atomic.operation == "sub" {
            all[1] = self.binary("sub", &Val::zero(&atomic.ty), &all[1]);
        }
        self.system_atomic(instruction, &all)
    }

    /// `all` starts with the address. A `cas` gives what `cmpxchg` does.
    fn system_atomic(&mut self, instruction: &str, all: &[Val]) -> Option<Val> {
        let [address, operand, rest @ ..] = all else { return None };
        let space = if address.ty.space()? == 1 { ".global" } else { "" };
        let third = if rest.is_empty() { "" } else { ", $3" };
        let text = format!("atom.sys{space}.{instruction} $0, [$1], $2{third};");
        let constraints = self.registers(&operand.ty, all)? + ",~{memory}";
        let old = self.assembly(&text, &constraints, &operand.ty, all);
        if rest.is_empty() {
            return Some(old);
        }
        let is_equal = self.compare("eq", &old, operand);
        Some(self.structure(&[old, is_equal]))
    }

    fn atomic_loop(&mut self, atomic: &Atomic<'_>, arguments: &[Val]) -> Option<Val> {
        let (pointer, operands) = arguments.split_first()?;
        let bits =
            u32::try_from(atomic.bits).ok().filter(|bits| *bits >= 8 && bits.is_power_of_two())?;
        let survey = self.lowering.survey;
        // NVPTX can only exchange whole words, so a narrower value is changed within its word.
        let has_only_words = atomic.spans_system
            || survey.target.is_nvptx() && !survey.consumer.has_all_nvptx_atomics();
        if has_only_words && bits > 64 {
            return None;
        }
        let is_in_word = has_only_words && bits < 32;
        let (own, word) = (Ty::Int(bits), if is_in_word { I32 } else { Ty::Int(bits) });
        let word_pointer = self.lowering.types.pointer_to(word.clone(), pointer.ty.space()?);
        let (place, shift) = match is_in_word {
            true => self
                .word_around(pointer, &word_pointer)
                .map(|(place, shift)| (place, Some(shift)))?,
            false => (self.cast("bitcast", pointer, &word_pointer), None),
        };
        let scope = atomic.scope.as_ref().map(|scope| format!(" {scope}")).unwrap_or_default();
        let bytes = word.lane_bits()? / 8;
        let first = match survey.target.is_nvptx() {
            true => self
                .value(word.clone(), format_args!("load volatile {word}, {place}, align {bytes}")),
            false => self.value(
                word.clone(),
                format_args!("load atomic {word}, {place}{scope} monotonic, align {bytes}"),
            ),
        };
        self.line("br label %again");
        self.label("again");
        let seen = self.value(
            word.clone(),
            format_args!("phi {word} [ {}, %entry ], [ %found, %again ]", first.text),
        );

        let old_bits =
            shift.as_ref().map_or(seen.clone(), |shift| self.binary("lshr", &seen, shift));
        let old_bits = self.cast("trunc", &old_bits, &own);
        let old = self.cast(
            if atomic.ty.space().is_some() { "inttoptr" } else { "bitcast" },
            &old_bits,
            &atomic.ty,
        );
        let (new, result) = match operands {
            [expected, new] => {
                let is_equal = self.compare("eq", &old, expected);
                (self.select(&is_equal, new, &old), self.structure(&[old, is_equal]))
            }
            [operand] => (self.updated(atomic.operation, &old, operand)?, old),
            _ => return None,
        };
        let mut new =
            self.cast(if atomic.ty.space().is_some() { "ptrtoint" } else { "bitcast" }, &new, &own);
        if let Some(shift) = &shift {
            let changed = self.binary("xor", &new, &old_bits);
            let changed = self.cast("zext", &changed, &word);
            let changed = self.binary("shl", &changed, shift);
            new = self.binary("xor", &seen, &changed);
        }

        let volatile = if atomic.is_volatile { " volatile" } else { "" };
        let (success, failure) = (atomic.ordering.as_str(), atomic.ordering.on_failure().as_str());
        let exchange =
            format!("cmpxchg{volatile} {place}, {seen}, {new}{scope} {success} {failure}");
        let outcome = match atomic.spans_system {
            true => self.system_atomic(&format!("cas.b{}", 8 * bytes), &[place, seen, new])?,
            false => self.value(Ty::structure([word, I1]), exchange),
        };
        self.line(format_args!("%found = extractvalue {outcome}, 0"));
        let has_succeeded = self.field(&outcome, 1)?;
        self.line(format_args!("br {has_succeeded}, label %done, label %again"));
        self.label("done");
        Some(result)
    }

    /// The aligned word that holds the bytes at `pointer`, and the bit at which they start.
    fn word_around(&mut self, pointer: &Val, word_pointer: &Ty) -> Option<(Val, Val)> {
        let address = self.address_of(pointer);
        let offset = self.binary("and", &address, &address.like(3));
        let back = self.binary("sub", &address.like(0), &offset);
        let place = self.step_bytes(pointer, &back, word_pointer)?;
        let offset = self.cast("trunc", &offset, &I32);
        Some((place, self.binary("shl", &offset, &offset.like(3))))
    }

    /// What an `atomicrmw` stores.
    fn updated(&mut self, operation: &str, old: &Val, operand: &Val) -> Option<Val> {
        let both = [old.clone(), operand.clone()];
        Some(match operation {
            "xchg" => operand.clone(),
            "add" | "sub" | "and" | "or" | "xor" | "fadd" | "fsub" => {
                self.binary(operation, old, operand)
            }
            "nand" => {
                let and = self.binary("and", old, operand);
                self.binary("xor", &and, &old.like(-1))
            }
            "min" | "max" => self.integer_extreme(&format!("s{operation}"), old, operand)?,
            "umin" | "umax" => self.integer_extreme(operation, old, operand)?,
            "fmin" | "fmax" => {
                self.intrinsic(&format!("{}num", &operation[1..]), &old.ty, &both)?
            }
            "fminimum" | "fmaximum" | "fminimumnum" | "fmaximumnum" => {
                self.intrinsic(&operation[1..], &old.ty, &both)?
            }
            "uinc_wrap" => {
                let next = self.binary("add", old, &old.like(1));
                self.select_if((old, "uge", operand), &old.like(0), &next)
            }
            "udec_wrap" => {
                // From 0 this wraps to the greatest number, which is never below the operand.
                let next = self.binary("sub", old, &old.like(1));
                self.select_if((&next, "uge", operand), operand, &next)
            }
            "usub_cond" | "usub_sat" => {
                let difference = self.binary("sub", old, operand);
                let otherwise = if operation == "usub_cond" { old.clone() } else { old.like(0) };
                self.select_if((old, "uge", operand), &difference, &otherwise)
            }
            _ => return None,
        })
    }
}
