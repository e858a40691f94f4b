//! Inputs for the benchmarks. They are made from `corpus/`, so no compiler is needed.

use std::fmt::Write;

/// Many tiny kernels, each marked by an annotation.
pub fn dense(count: usize) -> String {
    let mut text = String::from("target triple = \"nvptx64-nvidia-cuda\"\n");
    for index in 0..count {
        let body = "  %q = getelementptr i32, ptr %p, i32 %n\n  store i32 %n, ptr %q, align 4\n  ret void";
        writeln!(text, "define void @k{index}(ptr %p, i32 %n) {{\n{body}\n}}").unwrap();
    }
    let list: Vec<_> = (0..count).map(|index| format!("!{index}")).collect();
    writeln!(text, "!nvvm.annotations = !{{{}}}", list.join(", ")).unwrap();
    (0..count).for_each(|index| writeln!(text, "!{index} = !{{ptr @k{index}, !\"kernel\", i32 1}}").unwrap());
    text
}
