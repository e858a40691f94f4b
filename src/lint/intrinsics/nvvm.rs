//! What each `llvm.nvvm.*` intrinsic needs. One that is not listed may work everywhere.

use crate::lint::gpus::nvidia::Need::{self, From, NoIndependentThreads, Only};

const TENSOR_MEMORY: &[&str] = &["100a", "100f", "101a", "101f", "103a", "103f"];
const BLACKWELL: &[&str] =
    &["100a", "100f", "101a", "101f", "103a", "103f", "120a", "120f", "121a", "121f"];
const HOPPER_ON: &[&str] =
    &["90a", "100a", "100f", "101a", "101f", "103a", "103f", "120a", "120f", "121a", "121f"];

/// A row has the least that any of its members needs. See [`super::find`] for how a name is matched.
#[rustfmt::skip]
pub(super) const NEEDS: &[(Need, &str)] = &[
    // Warps and barriers
    (NoIndependentThreads, "shfl vote"),
    (
        From(0, 60),
        "shfl.sync vote.all.sync vote.any.sync vote.uni.sync vote.ballot.sync bar.warp.sync fns \
         barrier.cta.sync.all barrier.cta.sync.count barrier.cta.arrive.count",
    ),
    (From(0, 62), "activemask"),
    (From(70, 0), "match"),
    (From(70, 63), "nanosleep"),
    (From(80, 0), "redux.sync mbarrier"),
    (Only(&["100a", "100f", "103a", "103f"], 0), "redux.sync.fmax redux.sync.fmin"),
    (From(90, 0), "mbarrier.try.wait"),
    (
        From(90, 80),
        "elect.sync mbarrier.expect mbarrier.complete mbarrier.arrive.expect mbarrier.arrive.scope \
         mbarrier.arrive.drop.expect mbarrier.arrive.drop.scope",
    ),
    (Only(HOPPER_ON, 0), "setmaxnreg"),
    // Clusters
    (
        From(90, 0),
        "barrier.cluster fence.sc.cluster getctarank griddepcontrol is_explicit_cluster mapa \
         read.ptx.sreg.cluster read.ptx.sreg.clusterid read.ptx.sreg.nclusterid",
    ),
    (From(90, 80), "barrier.cluster.arrive.relaxed fence.mbarrier_init"),
    (From(100, 0), "clusterlaunchcontrol"),
    // Memory
    (From(60, 0), "atomic.add.gen atomic.and.gen atomic.cas.gen atomic.dec.gen atomic.exch.gen \
         atomic.inc.gen atomic.max.gen atomic.min.gen atomic.or.gen atomic.xor.gen"),
    (From(70, 75), "fence.proxy.alias"),
    (From(80, 0), "cp.async"),
    (From(80, 74), "applypriority discard"),
    (From(90, 80), "cp.async.bulk fence.proxy.async prefetch prefetchu"),
    (From(90, 83), "fence.proxy.tensormap_generic"),
    (
        From(90, 86),
        "cp.async.bulk.global.to.shared.cta cp.async.bulk.tensor.g2s.cta fence.proxy.async_generic \
         fence.acquire.sync_restrict fence.release.sync_restrict",
    ),
    (From(100, 0), "st.bulk"),
    (Only(HOPPER_ON, 83), "tensormap.replace"),
    // Matrices
    (From(70, 0), "wmma"),
    (From(70, 61), "wmma.m32n8k16 wmma.m8n32k16"),
    (From(75, 0), "wmma.m8n8k32 wmma.m8n8k128"),
    (
        From(80, 0),
        "wmma.m16n16k8 wmma.m8n8k4 mma.m16n8k4 mma.m16n8k16 mma.m16n8k32 mma.m16n8k64 mma.xor \
         mma.m8n8k4.row.col.f64 mma.m16n8k8.row.col.bf16 mma.m16n8k8.row.col.tf32",
    ),
    (From(70, 64), "mma.m8n8k4"),
    (From(75, 65), "ldmatrix mma.m16n8k8 mma.m8n8k16 mma.m8n8k32"),
    (From(80, 71), "mma.sp mma.and"),
    (
        From(89, 84),
        "mma.m16n8k32.row.col.f32.e4m3 mma.m16n8k32.row.col.f32.e5m2 mma.m16n8k32.row.col.f16.e4m3 \
         mma.m16n8k32.row.col.f16.e5m2",
    ),
    (
        From(90, 0),
        "stmatrix mma.m16n8k4.row.col.f64 mma.m16n8k8.row.col.f64 mma.m16n8k16.row.col.f64",
    ),
    (Only(&["90a"], 0), "wgmma"),
    (Only(TENSOR_MEMORY, 0), "tcgen05"),
    (
        Only(BLACKWELL, 0),
        "ldmatrix.sync.aligned.m16n16 ldmatrix.sync.aligned.m8n16 stmatrix.sync.aligned.m16n8",
    ),
    (Only(&["120a", "120f", "121a", "121f"], 0), "mma.block.scale"),
    // Arithmetic and conversions
    (From(53, 0), "fma.rn.f16 fma.rn.f16x2"),
    (From(61, 0), "idp2a idp4a"),
    (From(70, 76), "bmsk sext zext"),
    (
        From(80, 0),
        "f2bf16 f2tf32 ff2bf16x2 ff2f16x2 fma.rn.bf16 fma.rn.bf16x2 fma.rn.relu neg.bf16 neg.bf16x2 \
         fmax.bf16 fmax.bf16x2 fmax.f16 fmax.f16x2 fmax.nan fmax.ftz.nan \
         fmin.bf16 fmin.bf16x2 fmin.f16 fmin.f16x2 fmin.nan fmin.ftz.nan",
    ),
    (From(86, 72), "fmax.xorsign fmax.ftz.xorsign fmin.xorsign fmin.ftz.xorsign"),
    (From(89, 81), "e4m3x2 e5m2x2 f16x2.to.e4m3x2 f16x2.to.e5m2x2 ff.to.e4m3x2 ff.to.e5m2x2"),
    (From(90, 0), "f2tf32.rn f2tf32.rz"),
    (
        Only(BLACKWELL, 0),
        "e2m1x2 e2m3x2 e3m2x2 ue8m0x2 ff.to.e2m1x2 ff.to.e2m3x2 ff.to.e3m2x2 ff.to.ue8m0x2 \
         bf16x2.to.ue8m0x2",
    ),
    (Only(&["100a", "103a"], 87), "f32x4 ff2bf16x2.rs ff2f16x2.rs"),
];
