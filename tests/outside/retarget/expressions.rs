//! Constant expressions that later versions removed, against what LLVM 14 makes of them.

use crate::command::Folder;

/// Each gives an `i64`. `A` is 5 and `B` is -3, as an `i8`; `X` and `Y` are floats.
fn expressions() -> Vec<String> {
    let integers = "add sub mul and or xor udiv sdiv urem srem".split(' ');
    let mut all =
        Vec::from_iter(integers.map(|word| format!("sext (i8 {word} (i8 B, i8 A) to i64)")));
    for shift in ["shl", "lshr", "ashr"] {
        all.push(format!("zext (i8 {shift} (i8 B, i8 A) to i64)"));
    }
    let truths = "eq ne ult ule ugt uge slt sle sgt sge".split(' ');
    let truths = truths.map(|word| format!("icmp {word} (i8 B, i8 A)"));
    let floats = "false oeq ogt oge olt ole one ord ueq ugt uge ult ule une uno true".split(' ');
    let truths = truths.chain(floats.map(|word| format!("fcmp {word} (float X, float Y)")));
    all.extend(truths.map(|truth| format!("select (i1 {truth}, i64 7, i64 9)")));
    let arithmetic = "fadd fsub fmul fdiv frem".split(' ');
    let floats = arithmetic.map(|word| format!("{word} (float X, float Y)"));
    for float in floats.chain(["fneg (float X)".into(), "uitofp (i8 B to float)".into()]) {
        all.push(format!("bitcast (double fpext (float {float} to double) to i64)"));
    }
    all.extend(["fptosi (float Y to i64)".into(), "fptoui (float X to i64)".into()]);
    all.push("extractelement (<2 x i64> <i64 1, i64 sext (i8 B to i64)>, i32 1)".into());
    all
}

#[test]
fn each_keeps_its_value_whether_it_is_folded_or_computed() {
    // The second way hides 5 behind an address, so that nothing can be folded.
    let hidden = "or (i8 and (i8 ptrtoint (i8* @aligned to i8), i8 7), i8 5)";
    let mut calls = String::new();
    for five in ["5", hidden] {
        for expression in expressions() {
            let value = (expression.replace('X', "sitofp (i8 A to float)").replace('Y', "-1.75"))
                .replace('B', "sub (i8 2, i8 A)")
                .replace('A', five);
            calls += &format!(
                "call i32 (i8*, ...) @printf(i8* bitcast ([6 x i8]* @format to i8*), i64 {value})\n"
            );
        }
    }
    let folder = Folder::new();
    folder.write(
        "old.ll",
        format!(
            "@format = constant [6 x i8] c\"%llx\\0A\\00\"\n@aligned = global i8 0, align 8\n\
            declare i32 @printf(i8*, ...)\ndefine i32 @main() {{\n{calls}ret i32 0\n}}\n"
        ),
    );
    let expected = folder.shell("lli-14 -O0 -jit-kind=mcjit old.ll").ok().out;
    assert_eq!(expected.lines().count(), 2 * expressions().len());
    for version in [15, 19, 22] {
        let script = format!("llgraft retarget --for llvm-{version} old.ll | lli-{version} -O0");
        assert_eq!(folder.shell(&script).ok().out, expected, "LLVM {version}");
    }
}
