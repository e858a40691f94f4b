//! What intrinsics do to memory. LLVM knows that by name, so a declaration need not say it.

use super::flow::Uses;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Behaviour {
    /// It touches no memory, and its result says nothing of where its arguments point.
    Inert,
    /// It touches no memory, and its result is computed from its arguments.
    Pure,
    /// It copies from its second argument to its first.
    Copy,
    /// It goes through the argument at this place, and stores the others if it writes.
    Access(usize, Uses),
}

const UPDATE: Uses = Uses::READ.union(Uses::WRITE).union(Uses::ATOMIC);

/// By the start of the name after `llvm.`. The first match counts.
#[rustfmt::skip]
const KNOWN: &[(&[&str], Behaviour)] = &[
    (
        &[
            "lifetime.", "invariant.", "assume", "prefetch", "objectsize.", "is.constant.",
            "experimental.noalias.", "donothing", "sideeffect", "trap", "debugtrap", "ubsantrap",
            "stacksave", "stackrestore", "va_end", "var.annotation", "fake.use", "nvvm.isspacep.",
            "nvvm.read.ptx.sreg.", "nvvm.bar.", "nvvm.barrier", "nvvm.membar.", "nvvm.fence.",
            "nvvm.vote.", "nvvm.activemask", "nvvm.nanosleep", "nvvm.exit", "nvvm.prefetch.",
            "nvvm.cp.async.commit", "nvvm.cp.async.wait", "amdgcn.is.", "amdgcn.workitem.",
            "amdgcn.workgroup.", "amdgcn.s.barrier", "amdgcn.wave.barrier", "amdgcn.sched.",
            "amdgcn.s.wait", "amdgcn.s.sleep", "amdgcn.s.setprio", "amdgcn.ballot.",
            "amdgcn.mbcnt.",
        ],
        Behaviour::Inert,
    ),
    (
        &[
            "ptrmask.", "launder.", "strip.", "ptr.annotation.", "threadlocal.address.", "expect.",
            "ssa.copy.", "nvvm.ptr.", "nvvm.shfl.", "nvvm.mapa", "amdgcn.make.buffer.rsrc",
            "amdgcn.readfirstlane", "amdgcn.readlane", "amdgcn.ds.bpermute", "amdgcn.ds.permute",
            "amdgcn.ds.swizzle", "amdgcn.addrspacecast.",
        ],
        Behaviour::Pure,
    ),
    (
        &["memcpy.", "memmove.", "va_copy", "nvvm.cp.async.ca.", "nvvm.cp.async.cg."],
        Behaviour::Copy,
    ),
    (&["memset.", "va_start"], Behaviour::Access(0, Uses::WRITE)),
    (
        &[
            "masked.load.", "masked.gather.", "masked.expandload.", "nvvm.ldg.", "nvvm.ldu.",
            "nvvm.ldmatrix.", "amdgcn.raw.ptr.buffer.load.", "amdgcn.struct.ptr.buffer.load.",
        ],
        Behaviour::Access(0, Uses::READ),
    ),
    (
        &[
            "masked.store.", "masked.scatter.", "masked.compressstore.",
            "amdgcn.raw.ptr.buffer.store.", "amdgcn.struct.ptr.buffer.store.",
        ],
        Behaviour::Access(1, Uses::WRITE),
    ),
    (
        &[
            "nvvm.atomic.", "amdgcn.atomic.", "amdgcn.global.atomic.", "amdgcn.flat.atomic.",
            "amdgcn.ds.fadd", "amdgcn.ds.fmin", "amdgcn.ds.fmax",
        ],
        Behaviour::Access(0, UPDATE),
    ),
];

/// `name` is what follows `llvm.`. With `None`, only its attributes tell.
pub(super) fn behaviour(name: &str, has_pointers: bool) -> Option<Behaviour> {
    // These load from one pointer and store through another.
    if name.contains(".load.lds") || name.contains(".load.async.lds") {
        return None;
    }
    let known = KNOWN.iter().find(|(starts, _)| starts.iter().any(|start| name.starts_with(start)));
    let is_of_a_target =
        ["nvvm.", "amdgcn.", "r600.", "genx.", "spv."].iter().any(|start| name.starts_with(start));
    let is_arithmetic = !is_of_a_target && !has_pointers;
    known.map(|&(_, behaviour)| behaviour).or(is_arithmetic.then_some(Behaviour::Pure))
}

/// Whether a function of this name waits for the whole block.
pub(crate) fn is_barrier(name: &str) -> bool {
    const STARTS: [&str; 12] = [
        "llvm.nvvm.barrier0",
        "llvm.nvvm.barrier.n",
        "llvm.nvvm.barrier.sync",
        "llvm.nvvm.bar.sync",
        "llvm.nvvm.barrier.cta.sync",
        "llvm.nvvm.barrier.cta.red",
        "llvm.nvvm.barrier.cluster.wait",
        "llvm.amdgcn.s.barrier.wait",
        "_Z7barrier",
        "_Z18work_group_barrier",
        "__kmpc_barrier",
        "_Z22__spirv_ControlBarrier",
    ];
    const NAMES: [&str; 4] =
        ["llvm.nvvm.barrier", "llvm.amdgcn.s.barrier", "llvm.genx.barrier", "__syncthreads"];
    NAMES.contains(&name) || STARTS.iter().any(|start| name.starts_with(start))
}

/// The same, for a word of inline assembly.
pub(super) fn is_barrier_instruction(word: &[u8]) -> bool {
    let starts = ["bar.sync", "bar.red", "bar.cta.sync", "barrier.sync", "barrier.cta.sync"];
    word == b"s_barrier" || starts.iter().any(|start| word.starts_with(start.as_bytes()))
}
