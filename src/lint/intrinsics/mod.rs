//! What stands in the way of an intrinsic, going by its name.

mod amdgcn;
pub(super) mod math;
pub(super) mod matrices;
mod nvvm;

use super::gpus::Candidates;
use super::gpus::amd::Gfx;
use super::gpus::nvidia::Need;
use crate::Map;
use matrices::Matrix;
use std::sync::LazyLock;

#[derive(Clone, Copy)]
pub(super) enum Obstacle {
    Nvidia(Need),
    Amd(Gfx),
    /// It is another target's. If that is not certain to matter, LLVM may turn it into plain IR.
    Foreign {
        target: &'static str,
        is_certain: bool,
    },
    /// It depends on the call's type and flags.
    Math(math::Support),
}

type Table<T> = Map<&'static [u8], T>;

fn table<T: Copy>(rows: &[(T, &'static str)]) -> Table<T> {
    let entries = rows.iter().flat_map(|&(value, names)| {
        names.split_ascii_whitespace().map(move |name| (name.as_bytes(), value))
    });
    entries.collect()
}

/// The entry for the longest start of `name` that ends at a dot, or for all of it.
fn find<T: Copy>(table: &Table<T>, name: &[u8]) -> Option<T> {
    let dots = memchr::memrchr_iter(b'.', name);
    std::iter::once(name.len()).chain(dots).find_map(|end| table.get(&name[..end]).copied())
}

static NVVM: LazyLock<Table<Need>> = LazyLock::new(|| table(nvvm::NEEDS));
static AMDGCN: LazyLock<Table<Gfx>> = LazyLock::new(|| table(amdgcn::HOLDERS));
static MATH: LazyLock<Table<math::Support>> = LazyLock::new(|| table(math::SUPPORT));

/// Whether another target's intrinsic reaches the backend as it is. LLVM turns some old ones into
/// plain IR, and takes a name that it does not know for a function to link.
#[rustfmt::skip]
static STAYS: LazyLock<Table<bool>> = LazyLock::new(|| table(&[
    (
        true,
        "amdgcn r600 nvvm.read nvvm.barrier nvvm.barrier0 nvvm.bar nvvm.membar nvvm.exit nvvm.reflect \
         nvvm.isspacep nvvm.ldu nvvm.tex nvvm.suld nvvm.sust nvvm.prmt nvvm.sad nvvm.mul24 nvvm.mulhi \
         nvvm.add nvvm.mul nvvm.div nvvm.fma nvvm.fmax nvvm.fmin nvvm.rcp nvvm.sqrt nvvm.rsqrt \
         nvvm.sin nvvm.cos nvvm.ex2 nvvm.lg2 nvvm.floor nvvm.ceil nvvm.round nvvm.trunc nvvm.saturate \
         x86.sse2.pause x86.sse2.mfence x86.sse2.lfence x86.sse.sfence x86.rdtsc aarch64.hint",
    ),
    (
        false,
        "amdgcn.atomic amdgcn.alignbit amdgcn.ldexp amdgcn.ds.fadd amdgcn.ds.fmin amdgcn.ds.fmax \
         amdgcn.flat.atomic amdgcn.global.atomic",
    ),
]));

/// Of the intrinsics that some GPU lacks, those that llc keeps though their result is not used.
#[rustfmt::skip]
static EFFECTS: LazyLock<Table<bool>> = LazyLock::new(|| table(&[
    (
        true,
        "nvvm.activemask nvvm.atomic nvvm.elect nvvm.match nvvm.mbarrier nvvm.redux nvvm.shfl nvvm.vote \
         nvvm.tcgen05 amdgcn.ds.atomic amdgcn.ds.bvh amdgcn.ds.ordered amdgcn.global.atomic amdgcn.s.barrier \
         amdgcn.s.get.barrier amdgcn.s.get.named amdgcn.s.memrealtime amdgcn.s.memtime amdgcn.s.sendmsg",
    ),
    (false, "nvvm.mbarrier.pending"),
]));

pub(super) fn has_effect(name: &[u8]) -> bool {
    name.strip_prefix(b"llvm.").and_then(|name| find(&EFFECTS, name)) == Some(true)
}

const TARGETS: [(&str, &str); 10] = [
    ("nvvm.", "NVPTX"),
    ("amdgcn.", "AMDGPU"),
    ("r600.", "AMDGPU"),
    ("x86.", "x86"),
    ("aarch64.", "AArch64"),
    ("arm.", "Arm"),
    ("ppc.", "PowerPC"),
    ("riscv.", "RISC-V"),
    ("spv.", "SPIR-V"),
    ("genx.", "GenX"),
];

pub(super) fn obstacle(name: &[u8], gpu: Candidates<'_>) -> Option<Obstacle> {
    let (whole, name) = (name, name.strip_prefix(b"llvm.")?);
    let of_target =
        |&(prefix, target): &(&str, _)| Some((name.strip_prefix(prefix.as_bytes())?, target));
    match (TARGETS.iter().find_map(of_target), gpu) {
        (None, _) => find(&MATH, name).map(Obstacle::Math),
        (Some((rest, "NVPTX")), Candidates::Nvidia(gpu)) => {
            find(&NVVM, rest).filter(|&need| gpu.lacks(need)).map(Obstacle::Nvidia)
        }
        (Some((rest, "AMDGPU")), Candidates::Amd(gpu)) => {
            let holders = Matrix::named(whole).map(Matrix::holders).or_else(|| find(&AMDGCN, rest));
            holders.filter(|&holders| gpu.lacks(holders)).map(Obstacle::Amd)
        }
        (Some((rest, target)), _) => {
            let is_listed = target == "NVPTX" && find(&NVVM, rest).is_some();
            Some(Obstacle::Foreign { target, is_certain: find(&STAYS, name).unwrap_or(is_listed) })
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_name_is_in_two_rows() {
        fn names<T>(rows: &[(T, &str)]) -> usize {
            rows.iter().map(|row| row.1.split_ascii_whitespace().count()).sum()
        }
        assert_eq!([NVVM.len(), AMDGCN.len()], [names(nvvm::NEEDS), names(amdgcn::HOLDERS)]);
    }
}
