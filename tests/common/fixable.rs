//! Modules that `lint --fix` mends.

use super::{fault, producer, text};

pub const COPIED: &str = r#"target triple = "nvptx64-nvidia-cuda"
define internal float @at(ptr %table, i32 %i) noinline {
  %cell = getelementptr float, ptr %table, i32 %i
  %value = load float, ptr %cell
  ret float %value
}
define ptx_kernel void @k(ptr byval([64 x float]) align 4 %table, i32 %i, ptr %out) #0 {
  %value = call float @at(ptr %table, i32 %i)
  store float %value, ptr %out
  ret void
}
attributes #0 = { "target-cpu"="sm_90" "target-features"="+ptx83" }
"#;

const ALIASED: &str = r#"target triple = "nvptx64-nvidia-cuda"
@run = weak_odr protected alias void (ptr), ptr @k
@inner = internal alias void (ptr), ptr @run
define internal void @k(ptr %out) {
  store volatile ptr @inner, ptr %out
  store volatile ptr @run, ptr %out
  ret void
}
!nvvm.annotations = !{!0}
!0 = !{ptr @k, !"kernel", i32 1}
"#;

const ANNOTATED: &str = r#"target triple = "amdgcn-amd-amdhsa"
define amdgpu_kernel void @k() { ret void }
!nvvm.annotations = !{!0}
!0 = !{ptr @k, !"kernel", i32 1, !"maxntidx", i32 64}
"#;

/// Each with the rule whose findings go, and a GPU that compiles the result.
pub fn fixable() -> Vec<(&'static str, &'static str, String)> {
    let annotated = COPIED.replace("ptx_kernel ", "")
        + "!nvvm.annotations = !{!0}\n!0 = !{ptr @k, !\"kernel\", i32 1}\n";
    let injected = |source: &str| text(super::inject(source));
    vec![
        ("byval-copy", "sm_90", COPIED.into()),
        ("byval-copy", "sm_90", annotated),
        ("unsupported-alias", "sm_90", ALIASED.into()),
        ("unsupported-alias", "sm_90", injected(ALIASED)),
        (
            "unsupported-alias",
            "sm_90",
            ALIASED.replace("weak_odr protected", "private").replace("define internal", "define"),
        ),
        ("kernel-behind-alias", "gfx90a", text(fault("kernel-alias-amd.ll"))),
        ("nvvm-annotation-on-amdgpu", "gfx90a", ANNOTATED.into()),
        ("nvvm-annotation-on-amdgpu", "gfx906", text(producer("openmp-amdgcn-clang19.ll"))),
        ("stale-payload", "sm_90", text(fault("stale-after-opt.ll"))),
        (
            "stale-payload",
            "sm_90",
            injected(COPIED)
                .replace("void @k(", "void @renamed(")
                .replace("call float @at(ptr %table, i32 %i)", "load float, ptr %table"),
        ),
    ]
}
