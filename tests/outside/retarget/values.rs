//! What the older LLVMs make of programs that they would miscompile as they stand.

use crate::command::Folder;
use crate::common::*;

/// What a script prints when `old.ll` holds the retargeted source.
fn printed(source: impl AsRef<[u8]>, version: u32, script: &str) -> String {
    let script = format!("llgraft retarget --for llvm-{version} new.ll > old.ll\n{script}");
    Folder::new().write("new.ll", source).shell(&script).ok().out
}

#[test]
fn programs_end_with_the_status_in_their_comments() {
    // The optimiser would make a sum of halves of this one.
    let in_float = text(fault("half-rounding.ll")).replace(
        "%s = fadd half %a, %b",
        "%x = fpext half %a to float\n%y = fpext half %b to float\n%z = fadd float %x, %y\n%s = fptrunc float %z to half",
    );
    for (source, status) in
        [(fault("freeze.ll"), 1), (fault("half-rounding.ll"), 0), (in_float.into(), 0)]
    {
        for optimiser in ["cat", "opt-7 -O2"] {
            let script =
                format!("{optimiser} old.ll > run.ll; lli-7 -mattr=+f16c run.ll || echo -n $?");
            assert_eq!(
                printed(&source, 7, &script).parse().unwrap_or(0),
                status,
                "{}",
                text(&source)
            );
        }
    }
}

#[test]
fn the_check_before_an_endless_call_stays() {
    let endless = text(fault("endless-loop.ll"));
    let recursive = endless.replace("l:\n  br label %l", "l:\n  call void @panic()\n  unreachable");
    for source in [endless, recursive] {
        assert!(printed(source, 7, "opt-7 -O2 -S old.ll").contains("icmp ult"));
    }
}

#[test]
fn an_amd_kernel_keeps_its_denormals_and_its_gpu() {
    let code = printed(fault("amd-defaults.ll"), 7, "llc-7 -mcpu=gfx900 old.ll -o -");
    assert!(
        code.contains("FloatMode: 240") && code.contains("MaxFlatWorkGroupSize: 1024"),
        "{code}"
    );
    assert!(printed(fault("amd-triple-23.ll"), 14, "llc-14 old.ll -o -").contains("accum_offset"));
    assert!(printed(fault("module-asm-23.ll"), 14, "llc-14 old.ll -o -").contains("second"));
}

#[test]
fn a_rotation_by_two_shifts_keeps_its_mask() {
    let source = "target triple = \"nvptx64-nvidia-cuda\"
        define i64 @f(i64 %x, i64 %n) {
          %up = and i64 %n, 63
          %minus = sub i64 0, %n
          %down = and i64 %minus, 63
          %high = shl i64 %x, %up
          %low = lshr i64 %x, %down
          %r = or i64 %high, %low
          ret i64 %r
        }";
    assert!(printed(source, 14, "opt-14 -O2 old.ll | llc-14").contains(", 63;"));
}
