//! Inputs for the benchmarks, in the shapes that compilers write. No compiler is needed to make them.

use std::fmt::Write;

const HEAD: &str = "target triple = \"nvptx64-nvidia-cuda\"\n%Tile = type { [4 x float], i32 }\n";

/// Kernels with long bodies, as after unrolling. With `debug_info`, most of the bytes are metadata.
fn unrolled(kernels: usize, debug_info: bool) -> String {
    let (mut text, mut nodes, mut next) = (String::from(HEAD), String::new(), 10);
    for kernel in 0..kernels {
        let mut node = |definition: &str| {
            next += 1;
            if debug_info {
                writeln!(nodes, "!{next} = {definition}").unwrap();
            }
            (next, if debug_info { format!("!dbg !{next}") } else { String::new() })
        };
        let (scope, attachment) = node(&format!(
            "distinct !DISubprogram(name: \"k{kernel}\", file: !1, type: !3, spFlags: DISPFlagDefinition, unit: !0)"
        ));
        writeln!(text, "\ndefine ptx_kernel void @k{kernel}(ptr readonly byval(%Tile) align 4 %0, ptr %1, i64 %2) {attachment} {{").unwrap();
        for step in 0..150 {
            let value = 4 + step * 4;
            let (_, location) =
                node(&format!("!DILocation(line: {step}, column: 11, scope: !{scope})"));
            let (variable, _) = node(&format!(
                "!DILocalVariable(name: \"partial_sum_{step}\", scope: !{scope}, file: !1, line: {step}, type: !4)"
            ));
            let end = if debug_info { format!(", {location}") } else { location.clone() };
            let base = if step % 8 == 0 { "%0" } else { "%1" };
            writeln!(
                text,
                "  %{value} = getelementptr inbounds [4 x float], ptr {base}, i64 0, i64 %2{end}"
            )
            .unwrap();
            writeln!(text, "  %{} = load float, ptr %{value}, align 4{end}", value + 1).unwrap();
            writeln!(text, "  %{} = fmul contract float %{1}, %{1}{end}", value + 2, value + 1)
                .unwrap();
            writeln!(
                text,
                "  %{} = fadd contract float %{}, 1.000000e+00{end}",
                value + 3,
                value + 2
            )
            .unwrap();
            if let Some(location) = location.strip_prefix("!dbg ") {
                writeln!(
                    text,
                    "    #dbg_value(float %{}, !{variable}, !DIExpression(), {location})",
                    value + 3
                )
                .unwrap();
            }
            writeln!(text, "  store float %{}, ptr %1, align 4{end}", value + 3).unwrap();
        }
        text += "  ret void\n}\n";
    }
    if debug_info {
        text += "!llvm.dbg.cu = !{!0}\n!llvm.module.flags = !{!2}\n\
            !0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug)\n\
            !1 = !DIFile(filename: \"k.cu\", directory: \".\")\n!2 = !{i32 2, !\"Debug Info Version\", i32 3}\n\
            !3 = !DISubroutineType(types: !{})\n!4 = !DIBasicType(name: \"float\", size: 32, encoding: DW_ATE_float)\n";
    }
    text + &nodes
}

/// Many tiny kernels, each marked by an annotation.
fn dense(kernels: usize) -> String {
    let mut text = String::from(HEAD);
    for index in 0..kernels {
        let body =
            "  %q = getelementptr i32, ptr %p, i32 %n\n  store i32 %n, ptr %q, align 4\n  ret void";
        writeln!(text, "define void @k{index}(ptr %p, i32 %n) {{\n{body}\n}}").unwrap();
    }
    let list: Vec<_> = (0..kernels).map(|index| format!("!{index}")).collect();
    writeln!(text, "!nvvm.annotations = !{{{}}}", list.join(", ")).unwrap();
    (0..kernels).for_each(|index| {
        writeln!(text, "!{index} = !{{ptr @k{index}, !\"kernel\", i32 1}}").unwrap()
    });
    text
}

pub const NAMES: [&str; 4] = ["code", "debug-info", "dense", "small"];

pub fn named(name: &str) -> String {
    match name {
        "code" => unrolled(800, false),
        "debug-info" => unrolled(500, true),
        "dense" => dense(100_000),
        _ => dense(10),
    }
}
