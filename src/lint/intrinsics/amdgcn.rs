//! The GPUs that have each `llvm.amdgcn.*` intrinsic. One that is not listed may be on all.

use crate::lint::gpus::amd::Gfx;

const DOT: Gfx = Gfx::GFX906.to(Gfx::GFX950).and(Gfx::GFX1011.onward());

/// See [`super::find`] for how a name is matched.
#[rustfmt::skip]
pub(super) const HOLDERS: &[(Gfx, &str)] = &[
    // The matrix intrinsics that are too new for `matrices.txt`
    (Gfx::GFX908.to(Gfx::GFX950), "mfma"),
    (Gfx::GFX942.to(Gfx::GFX950), "smfmac"),
    (Gfx::GFX11.onward(), "wmma"),
    (Gfx::GFX120X.onward(), "swmmac"),
    // Dot products
    (Gfx::GFX906.to(Gfx::GFX950).and(Gfx::GFX1011.to(Gfx::GFX103X)), "sdot2 udot2"),
    (DOT.difference(Gfx::GFX125X), "fdot2"),
    (DOT, "sdot4 sdot8 udot4 udot8"),
    (Gfx::GFX950.and(Gfx::GFX11.to(Gfx::GFX120X)), "fdot2.f32.bf16"),
    (Gfx::GFX11.to(Gfx::GFX120X), "fdot2.bf16.bf16 fdot2.f16.f16"),
    (Gfx::GFX11.onward(), "sudot4 sudot8"),
    (Gfx::GFX120X, "dot4"),
    // Conversions and arithmetic
    (
        Gfx::GFX942.to(Gfx::GFX950).and(Gfx::GFX120X.onward()),
        "cvt.f32.bf8 cvt.f32.fp8 cvt.pk.bf8.f32 cvt.pk.f32 cvt.pk.fp8.f32 cvt.sr.bf8.f32 cvt.sr.fp8.f32",
    ),
    (
        Gfx::GFX950,
        "cvt.scalef32.2xpk16 cvt.scalef32.pk32 cvt.scalef32.sr.pk32 cvt.sr.bf16.f32 cvt.sr.f16.f32",
    ),
    (Gfx::GFX950.and(Gfx::GFX125X), "ashr.pk bitop3 prng"),
    (
        Gfx::GFX125X,
        "add.max add.min pk.add sat.pk4 tanh cvt.f16 cvt.pk.f16 cvt.pk.bf8.f16 cvt.pk.fp8.f16 \
         cvt.scale cvt.scalef32.pk8 cvt.scalef32.pk16 cvt.scalef32.sr.pk8 cvt.scalef32.sr.pk16 \
         cvt.sr.pk cvt.sr.bf8.f16 cvt.sr.fp8.f16",
    ),
    (Gfx::GFX6.to(Gfx::GFX7), "log.clamp rcp.legacy rsq.legacy"),
    (Gfx::GFX103X.onward(), "fma.legacy"),
    // Between lanes
    (Gfx::GFX8.onward(), "ds.bpermute ds.permute mov.dpp update.dpp perm"),
    (Gfx::GFX1010.onward(), "mov.dpp8 permlane16 permlanex16"),
    (Gfx::GFX950, "permlane32.swap"),
    (Gfx::GFX950.and(Gfx::GFX125X), "permlane16.swap"),
    (Gfx::GFX120X.onward(), "ds.bpermute.fi permlane16.var permlanex16.var wave.id"),
    (Gfx::GFX125X, "permlane perm.pk16"),
    // Memory
    (Gfx::GFX6.to(Gfx::GFX90A), "buffer.wbinvl1"),
    (Gfx::GFX6.to(Gfx::GFX908).and(Gfx::GFX1010.to(Gfx::GFX11)), "ds.ordered"),
    (Gfx::GFX6.to(Gfx::GFX11), "ds.gws"),
    (Gfx::GFX950, "ds.read"),
    (Gfx::GFX11.onward(), "ds.bvh"),
    (Gfx::GFX120X, "global.atomic.ordered"),
    (Gfx::GFX120X.onward(), "global.load.tr s.prefetch s.buffer.prefetch"),
    (
        Gfx::GFX125X,
        "cluster.load ds.atomic flat.load.monitor flat.prefetch global.load.async \
         global.load.monitor global.prefetch global.store.async tensor",
    ),
    // Scalar instructions
    (Gfx::GFX6.to(Gfx::GFX103X), "s.memtime"),
    (Gfx::GFX8.to(Gfx::GFX103X), "s.memrealtime"),
    (Gfx::GFX8.to(Gfx::GFX1011), "s.dcache.wb"),
    (Gfx::GFX7.to(Gfx::GFX950), "s.dcache.inv.vol"),
    (Gfx::GFX6.to(Gfx::GFX120X), "s.waitcnt"),
    (Gfx::GFX900.onward(), "s.bitreplicate"),
    (Gfx::GFX11.onward(), "s.sendmsg.rtn s.wait.event"),
    (Gfx::GFX120X, "s.wait.bvhcnt s.wait.expcnt s.wait.samplecnt"),
    (
        Gfx::GFX120X.onward(),
        "s.barrier.init s.barrier.join s.barrier.leave s.barrier.signal s.barrier.wait \
         s.cluster.barrier s.get.barrier.state s.get.named.barrier.state s.sleep.var s.wait.dscnt \
         s.wait.kmcnt s.wait.loadcnt s.wait.storecnt",
    ),
    (Gfx::GFX125X, "s.monitor.sleep s.setprio.inc.wg s.wait.asynccnt s.wait.tensorcnt"),
    // Graphics
    (Gfx::GFX6.to(Gfx::GFX908).and(Gfx::GFX1010.to(Gfx::GFX103X)), "interp.mov interp.p1 interp.p2"),
    (Gfx::GFX11.onward(), "exp.row interp.p2.rtz"),
];
