//! Types and intrinsics that a consumer reads, and then compiles wrongly or not at all.

use super::intrinsics::base;
use super::survey::Survey;
use crate::ir::ty::{HALF, Signature, Ty};
use crate::llvm::since;
use crate::syntax::FloatType;
use crate::target::Family;

/// Whether no register or place in memory has just this many bits.
fn is_odd(bits: u32) -> bool {
    bits < 8 || !bits.is_power_of_two()
}

/// Whether an intrinsic computes with the value of a float, and does not just move its bits.
pub(super) fn computes(name: &str) -> bool {
    let name = base(name);
    name.starts_with("vector.reduce.")
        || !name.contains('.') && !matches!(name, "fabs" | "copysign")
}

impl Survey<'_> {
    /// Whether the backend computes rightly with `bfloat`.
    pub fn has_bfloat(&self) -> bool {
        let is_gpu = !self.target.is_cpu() && !self.target.is_spir();
        self.consumer.reads(if is_gpu { since::BFLOAT } else { since::BFLOAT_ON_CPUS })
    }

    /// Whether the optimiser makes 64-bit rotations of shifts, which the backend then gets wrong.
    pub fn finds_wrong_rotations(&self) -> bool {
        let consumer = &self.consumer;
        self.target.is_nvptx()
            && consumer.reads(since::INTRINSICS_OF_ANY_WIDTH)
            && !consumer.reads(since::ROTATIONS)
    }

    /// Whether the backend is one for NVPTX, with faults that are mended only for older consumers, since the
    /// reference has them too or they are gone by LLVM 15.
    pub fn is_old_nvptx(&self) -> bool {
        self.target.is_nvptx() && !self.consumer.is_recent()
    }

    /// Whether it takes each lane of this vector to start at a byte of its own.
    pub fn unpacks_wrongly(&self, ty: &Ty) -> bool {
        !self.consumer.reads(since::PACKED_LANES)
            && matches!(ty, Ty::Vector(..) if ty.lane_bits().is_some_and(is_odd))
            && matches!(ty.lane(), Ty::Int(_))
            && !self.target.is_big_endian
    }

    /// Whether a `load` or a `store` of this type may go wrong.
    pub fn moves_wrongly(&self, ty: &Ty) -> bool {
        let is_old_nvvm = self.consumer.needs_nvvm_form && !self.consumer.is_new_nvvm();
        self.unpacks_wrongly(ty)
            || is_old_nvvm && matches!(ty, Ty::Vector(3.., lane) if **lane == HALF)
    }

    /// Whether a `half` that is computed from this type keeps too many digits, or comes from a function of the
    /// runtime that now returns it in another register.
    pub fn misrounds_half(&self, from: &Ty) -> bool {
        let is_wide = matches!(from, Ty::Float(float) if float.bits() > 32);
        let since = if is_wide { since::HALVES_IN_VECTOR_REGISTERS } else { since::ROUNDED_HALVES };
        self.target.is_cpu() && !self.consumer.reads(since)
    }

    /// Whether the backend fails on an argument or a result that is or holds this type.
    pub fn cannot_pass(&self, ty: &Ty) -> bool {
        self.target.is_nvptx()
            && match *ty {
                Ty::Int(bits @ 9..=64) => {
                    is_odd(bits) && !self.consumer.reads(since::ODD_ARGUMENTS)
                }
                Ty::Int(bits @ 65..) => bits != 128 && !self.consumer.reads(since::WIDE_ARGUMENTS),
                Ty::Vector(..) => ty.lane_bits() > Some(64) && !self.consumer.is_recent(),
                _ => false,
            }
    }

    /// Whether code from a recent LLVM passes this type in another way.
    pub fn passes_otherwise(&self, ty: &Ty) -> bool {
        match *ty {
            HALF => {
                self.target.is_cpu()
                    && !self.target.is_aarch64
                    && !self.consumer.reads(since::HALVES_IN_VECTOR_REGISTERS)
            }
            Ty::BfloatBits => self.target.is_cpu() || self.target.is_spir(),
            Ty::Pointer(space, _) => self.target.widens(space),
            _ => false,
        }
    }

    /// Whether the backend writes wrong bytes for an initializer of this type, or for such a part of one.
    pub fn misprints(&self, ty: &Ty, is_whole: bool) -> bool {
        self.is_old_nvptx()
            && match *ty {
                Ty::Float(FloatType::Half | FloatType::Bfloat) => is_whole,
                Ty::Int(1 | 128) => {
                    let consumer = &self.consumer;
                    !(is_whole || consumer.needs_nvvm_form || consumer.reads(since::PACKED_LANES))
                }
                Ty::Int(bits) => is_odd(bits) || bits > 64,
                Ty::Vector(length, _) => !length.is_power_of_two() || ty.lane_bits() == Some(1),
                _ => false,
            }
    }

    /// Whether the consumer has the intrinsic `llvm.{name}`, and goes wrong on a call with these types.
    pub fn miscompiles(&self, name: &str, called: &Signature) -> bool {
        let (consumer, is_nvptx) = (&self.consumer, self.target.is_nvptx());
        let Some(first) = called.parameters.first() else { return false };
        let (bits, is_old) = (first.lane_bits(), !consumer.reads(since::INTRINSICS_OF_ANY_WIDTH));
        match base(name) {
            "minimum" | "maximum" | "vector.reduce.fminimum" | "vector.reduce.fmaximum"
                if !consumer.needs_nvvm_form
                    && !consumer.reads(if self.target.is_cpu() {
                        since::MINIMUM_ON_CPUS
                    } else {
                        since::MINIMUM
                    }) =>
            {
                true
            }
            // These would take the bits of a `bfloat` for those of an integer.
            name if name.starts_with("vector.reduce.")
                && called.types().any(Ty::is_bfloat_bits) =>
            {
                true
            }
            name if *called.result.lane() == HALF && self.misrounds_half(&HALF) => computes(name),
            // A rotation by more than 64 gives 0.
            "fshl" | "fshr" if is_nvptx && bits == Some(64) => !consumer.reads(since::ROTATIONS),
            // LLVM 7 can hang on 16 bits, and miscompile 24.
            "fshl" | "fshr" => is_old && !matches!(bits, Some(32 | 64)),
            name if name.ends_with(".with.overflow") && first.is_vector() => {
                is_old || self.is_old_nvptx()
            }
            // libNVVM refuses one bit, and crashes on more than 64.
            "smul.with.overflow" | "umul.with.overflow" => {
                is_old && is_nvptx && !matches!(bits, Some(2..=64))
            }
            "ctpop" | "ctlz" | "cttz" => is_old && is_nvptx && bits == Some(1),
            "bswap" => self.is_old_nvptx() && first.is_vector(),
            // Ties go to even.
            "round" => is_old && is_nvptx,
            // The table does not say that these once took no vectors, nor that NVPTX has no C library.
            name @ ("lround" | "llround" | "lrint" | "llrint") => {
                let since =
                    if name.ends_with("rint") { since::VECTOR_LRINT } else { since::VECTOR_LROUND };
                self.is_old_nvptx()
                    || first.is_vector() && !consumer.reads(since)
                    || self.target.family == Some(Family::Amdgpu)
                        && !consumer.reads(since::LROUND_ON_AMDGPU)
            }
            // libNVVM's own table says which of these it has.
            _ if consumer.needs_nvvm_form => false,
            "exp2" if bits == Some(32) => is_nvptx && !consumer.reads(since::EXP2),
            "canonicalize" => is_nvptx && !consumer.reads(since::CANONICALIZE),
            "roundeven" => !self.target.is_cpu() && !consumer.reads(since::ROUNDEVEN_ON_GPUS),
            _ => false,
        }
    }
}
