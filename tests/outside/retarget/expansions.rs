//! Each expansion at the values where a careless one goes wrong, against what LLVM 22 computes.

use crate::command::Folder;
use std::fmt::Write;

/// A program that prints a line for each operation. Its operands are constants, so that LLVM 22 folds
/// what its backend would need a library for.
#[derive(Default)]
struct Program {
    functions: String,
    /// What each line of the output is of.
    cases: Vec<String>,
}

fn width(ty: &str) -> u32 {
    match ty {
        "half" | "bfloat" => 16,
        "float" => 32,
        "double" => 64,
        _ => ty[1..].parse().unwrap(),
    }
}

impl Program {
    /// `body` defines `%r`, of the type `ty`. Every NaN prints alike.
    fn case(&mut self, ty: &str, body: String) {
        let (index, bits) = (self.cases.len(), format!("i{}", width(ty)));
        let is_nan = if ty.starts_with('i') {
            "or i1 false, false".into()
        } else {
            format!("fcmp uno {ty} %r, %r")
        };
        let widen = if bits == "i64" { "bitcast" } else { "zext" };
        writeln!(
            self.functions,
            "define i64 @case{index}() {{\n{body}\n%nan = {is_nan}\n%bits = bitcast {ty} %r to {bits}
            %wide = {widen} {bits} %bits to i64\n%shown = select i1 %nan, i64 -2, i64 %wide\nret i64 %shown\n}}"
        )
        .unwrap();
        self.cases.push(body);
    }

    /// LLVM 22 gives an intrinsic's name its types by itself, but needs another name for each.
    fn intrinsic(&mut self, result: &str, name: &str, arguments: &[String]) {
        let overloads = match name {
            _ if name.contains("cmp") || name.starts_with("fpto") || name.starts_with("lr") => {
                format!("i{}.", width(result))
            }
            _ => String::new(),
        };
        let vector = if name.starts_with("vector.") { "v3" } else { "" };
        let lane = arguments
            .last()
            .filter(|_| !vector.is_empty())
            .map_or(&*arguments[0], |last| &last["<3 x ".len()..]);
        let lane = match lane.split([' ', '>']).next().unwrap() {
            "bfloat" => "bf16".into(),
            float @ ("half" | "float" | "double") => format!("f{}", width(float)),
            integer => integer.to_owned(),
        };
        self.case(
            result,
            format!(
                "%r = call {result} @llvm.{name}.{overloads}{vector}{lane}({})",
                arguments.join(", ")
            ),
        );
    }

    fn text(&self) -> String {
        let calls = (0..self.cases.len()).map(|index| {
            format!("%v{index} = call i64 @case{index}()\ncall i32 (ptr, ...) @printf(ptr @format, i64 %v{index})\n")
        });
        let head = "@format = constant [6 x i8] c\"%llx\\0A\\00\"\ndeclare i32 @printf(ptr, ...)\n";
        format!(
            "{head}{}define i32 @main() {{\n{}ret i32 0\n}}\n",
            self.functions,
            calls.collect::<String>()
        )
    }

    /// With `flags`, the old LLVM must print what LLVM 22 does.
    fn assert_alike(&self, flags: &str) {
        let folder = Folder::new();
        folder.write("new.ll", self.text());
        let expected =
            folder.shell("opt-22 -passes=instcombine new.ll | lli-22 -O0 -jit-kind=mcjit").ok().out;
        assert_eq!(expected.lines().count(), self.cases.len());
        for version in [7, 14, 15] {
            let engine = if version >= 14 { "-jit-kind=mcjit" } else { "" };
            let script = format!(
                "llgraft retarget --for llvm-{version} {flags} new.ll | lli-{version} -O0 {engine}"
            );
            let found = folder.shell(&script).ok().out;
            let lines = self.cases.iter().zip(found.lines().zip(expected.lines()));
            let wrong: Vec<_> =
                lines.filter(|(_, (found, expected))| found != expected).take(12).collect();
            assert!(
                wrong.is_empty() && found.len() == expected.len(),
                "LLVM {version} (case, found, expected): {wrong:#?}"
            );
        }
    }
}

fn typed<const N: usize>(ty: &str, values: [&str; N]) -> Vec<String> {
    values.map(|value| format!("{ty} {value}")).into()
}

fn pairs(values: &[String]) -> impl Iterator<Item = [String; 2]> {
    values
        .iter()
        .flat_map(move |left| values.iter().map(move |right| [left.clone(), right.clone()]))
}

fn bytes() -> Vec<String> {
    typed("i8", ["0", "1", "-1", "5", "100", "127", "-128"])
}

/// Zeros, ones, a subnormal, limits of integers, infinities and NaNs.
fn floats() -> Vec<String> {
    let values = [
        "0.0",
        "-0.0",
        "1.0",
        "-0.5",
        "2.5",
        "0x36A0000000000000",
        "127.5",
        "-129.0",
        "256.0",
        "2147483648.0",
        "0x7FF0000000000000",
        "0xFFF0000000000000",
        "0x7FF8000000000000",
    ];
    typed("float", values)
}

#[test]
fn integer_operations() {
    let mut program = Program::default();
    for pair in pairs(&bytes()) {
        for name in [
            "smin", "smax", "umin", "umax", "sadd.sat", "ssub.sat", "uadd.sat", "usub.sat", "scmp",
            "ucmp",
        ] {
            program.intrinsic("i8", name, &pair);
        }
        for name in ["add", "mul", "and", "or", "xor", "smin", "smax", "umin", "umax"] {
            program.intrinsic(
                "i8",
                &format!("vector.reduce.{name}"),
                &[format!("<3 x i8> <{}, i8 3, {}>", pair[0], pair[1])],
            );
        }
    }
    for value in bytes() {
        program.intrinsic("i8", "abs", &[value.clone(), "i1 false".into()]);
        for (name, shift) in ["sshl.sat", "ushl.sat"]
            .into_iter()
            .flat_map(|name| [0, 1, 7].map(|shift| (name, shift)))
        {
            program.intrinsic("i8", name, &[value.clone(), format!("i8 {shift}")]);
        }
        let mask =
            format!("%m = call <8 x i1> @llvm.get.active.lane.mask.v8i1.i8({value}, i8 104)");
        program.case("i8", format!("{mask}\n%z = select <8 x i1> %m, <8 x i8> splat (i8 1), <8 x i8> zeroinitializer\n%r = call i8 @llvm.vector.reduce.add.v8i8(<8 x i8> %z)"));
    }
    program.assert_alike("");
}

#[test]
fn operations_that_nvptx_lacks_at_odd_widths() {
    let mut program = Program::default();
    let wide = [0, 1, -1, -3, 1 << 63, 1 << 64, -1 << 64, (1 << 64) - 1, i128::MAX, i128::MIN];
    let wide: Vec<_> = wide.iter().map(|number| format!("i128 {number}")).collect();
    let bits = typed("i1", ["false", "true"]);
    for (ty, values) in [("i128", &wide), ("i1", &bits)] {
        for ([a, b], sign) in pairs(values).flat_map(|pair| [(pair.clone(), 's'), (pair, 'u')]) {
            let both = format!("{{ {ty}, i1 }}");
            let field = format!(
                "%s = call {both} @llvm.{sign}mul.with.overflow.{ty}({a}, {b})\n%f = extractvalue {both} %s"
            );
            program.case("i1", format!("{field}, 1\n%r = or i1 %f, false"));
            let expected = format!("%p = mul {a}, {}", &b[ty.len()..]);
            program.case("i1", format!("{field}, 0\n{expected}\n%r = icmp eq {ty} %f, %p"));
        }
    }
    for bit in bits {
        program.intrinsic("i1", "ctlz", &[bit.clone(), "i1 false".into()]);
        program.intrinsic("i1", "cttz", &[bit.clone(), "i1 false".into()]);
        program.intrinsic("i1", "ctpop", &[bit]);
    }
    program.assert_alike("--target nvptx64-nvidia-cuda");
}

/// The module names no target, so a CPU can run what is written for NVPTX.
#[test]
fn operations_that_nvptx_computes_wrongly() {
    let mut program = Program::default();
    let ties = ["0.5", "-0.25", "-2.5", "0x3FDFFFFFE0000000", "8388609.0"];
    for value in floats().into_iter().chain(typed("float", ties)) {
        program.intrinsic("float", "round", &[value]);
    }
    for (name, value) in [("fptoui", "1.0"), ("fptosi", "-1.0"), ("fptoui", "0.0")] {
        program.case("i1", format!("%r = {name} float {value} to i1"));
    }
    for (vector, lane, index) in
        [("<16 x i1>", "i1", 5), ("<4 x i4>", "i4", 1), ("<4 x i4>", "i4", 3)]
    {
        let last = format!("%r = extractelement {vector} %v, i32 {index}");
        let slot = "%p = alloca i16\nstore i16 u0xC5A3, ptr %p";
        program.case(lane, format!("%v = bitcast i16 u0xC5A3 to {vector}\n{last}"));
        program.case(lane, format!("{slot}\n%v = load {vector}, ptr %p, align 2\n{last}"));
        let stored =
            format!("%v = bitcast i16 u0x1234 to {vector}\nstore {vector} %v, ptr %p, align 2");
        program.case("i16", format!("{slot}\n{stored}\n%r = load i16, ptr %p"));
    }
    for [a, b] in pairs(&bytes()) {
        for name in ["uadd", "usub", "sadd", "ssub"] {
            let both = "{ <1 x i8>, <1 x i1> }";
            let call = format!(
                "%s = call {both} @llvm.{name}.with.overflow.v1i8(<1 x i8> <{a}>, <1 x i8> <{b}>)"
            );
            let flags = format!("%f = extractvalue {both} %s, 1");
            program.case("i1", format!("{call}\n{flags}\n%r = extractelement <1 x i1> %f, i32 0"));
        }
    }
    program.assert_alike("--target nvptx64-nvidia-cuda");
}

#[test]
fn floating_point_operations() {
    let mut program = Program::default();
    for pair in pairs(&floats()) {
        ["minimum", "maximum", "minimumnum", "maximumnum"]
            .iter()
            .for_each(|name| program.intrinsic("float", name, &pair));
    }
    for value in
        floats().into_iter().chain(typed("float", ["0x7FF4000000000000", "0xB6A0000000000000"]))
    {
        for (name, result) in ["fptosi.sat", "fptoui.sat"]
            .into_iter()
            .flat_map(|name| ["i1", "i8", "i32", "i64"].map(|ty| (name, ty)))
        {
            program.intrinsic(result, name, std::slice::from_ref(&value));
        }
        (0..10).for_each(|bit| {
            program.intrinsic("i1", "is.fpclass", &[value.clone(), format!("i32 {}", 1 << bit)])
        });
        program.intrinsic("float", "roundeven", std::slice::from_ref(&value));
        program.intrinsic(
            "float",
            "vector.reduce.fmaximum",
            &[format!("<3 x float> <float -0.0, {value}, float -7.0>")],
        );
        program.intrinsic(
            "float",
            "vector.reduce.fadd",
            &["float 0.25".into(), format!("<3 x float> <{value}, float 1.0, float 2.0>")],
        );
        for field in 0..2 {
            program.case("float", format!("%s = call {{ float, float }} @llvm.modf.f32({value})\n%r = extractvalue {{ float, float }} %s, {field}"));
        }
        program.case("float", format!("%r = call float @llvm.ldexp.f32.i32({value}, i32 -3)"));
        program.case("float", format!("%s = call {{ float, i32 }} @llvm.frexp.f32.i32({value})\n%r = extractvalue {{ float, i32 }} %s, 0"));
    }
    program.assert_alike("");
}

#[test]
fn bfloat_operations() {
    let mut program = Program::default();
    let values = typed(
        "bfloat",
        [
            "0xR0000", "0xR8000", "0xR3F81", "0xRC040", "0xR3B80", "0xR0001", "0xR7F7F", "0xRFF80",
            "0xR7FC1",
        ],
    );
    for [left, right] in pairs(&values) {
        let operands = format!("{left}, {}", &right["bfloat ".len()..]);
        ["fadd", "fsub", "fmul", "fdiv"]
            .iter()
            .for_each(|opcode| program.case("bfloat", format!("%r = {opcode} {operands}")));
        ["olt", "ueq"]
            .iter()
            .for_each(|predicate| program.case("i1", format!("%r = fcmp {predicate} {operands}")));
        ["copysign", "maximum"]
            .iter()
            .for_each(|name| program.intrinsic("bfloat", name, &[left.clone(), right.clone()]));
        program.intrinsic("bfloat", "fma", &[left.clone(), right, left]);
    }
    for value in &values {
        program.case("bfloat", format!("%r = fneg {value}"));
        program.case("double", format!("%r = fpext {value} to double"));
        program.intrinsic("bfloat", "fabs", std::slice::from_ref(value));
        program.intrinsic("i8", "fptosi.sat", std::slice::from_ref(value));
    }
    // The product is a tie, which only the addend breaks.
    for addend in ["0xR0D80", "0xR8D80"] {
        program.intrinsic("bfloat", "fma", &typed("bfloat", ["1.0625", "1.0625", addend]));
    }
    // Ties, and what rounding to `float` first would turn into a tie.
    let doubles = [
        "0x3FF0100000000000",
        "0x3FF0300000000000",
        "0x3FF0100000000001",
        "0xBFF02FFFFFFFFFFF",
        "0x47EFF00000000000",
        "1.0e300",
        "-1.0e-300",
        "0x3790000000000001",
        "0x7FF0000000000001",
    ];
    for value in typed("double", doubles).into_iter().chain(floats()) {
        program.case("bfloat", format!("%r = fptrunc {value} to bfloat"));
    }
    let wide = typed(
        "i64",
        [
            "0",
            "-1",
            "257",
            "-259",
            "4629700416936869889",
            "4629700416936869888",
            "-4629700416936869889",
            "-9223372036854775808",
        ],
    );
    for value in [wide, typed("i32", ["1077936129", "-1077936129", "1077936128"]), bytes()].concat()
    {
        ["sitofp", "uitofp"]
            .iter()
            .for_each(|opcode| program.case("bfloat", format!("%r = {opcode} {value} to bfloat")));
    }
    program.assert_alike("");
}

/// Each prints its result, and the word that holds its operand.
#[test]
fn atomic_operations() {
    let mut program = Program::default();
    let mut update = |ty: &str, offset: u32, old: &str, instruction: String| {
        let body = format!(
            "%word = alloca i64, align 8\nstore i64 u0x1122334455667788, ptr %word\n%p = getelementptr i8, ptr %word, i32 {offset}
            store {old}, ptr %p\n{instruction}"
        );
        program.case(ty, body.replace("%old", "%r"));
        if !ty.starts_with('f') {
            program.case("i64", format!("{body}\n%r = load i64, ptr %word"));
        } else {
            program.case(ty, format!("{body}\n%r = load float, ptr %p"));
        }
    };
    for (index, [old, operand]) in pairs(&typed("i8", ["0", "5", "-1", "-128"])).enumerate() {
        let offset = index as u32 % 8;
        for name in [
            "xchg",
            "add",
            "nand",
            "min",
            "umax",
            "uinc_wrap",
            "udec_wrap",
            "usub_cond",
            "usub_sat",
        ] {
            update(
                "i8",
                offset,
                &old,
                format!("%old = atomicrmw {name} ptr %p, {operand} monotonic"),
            );
        }
        for (ty, field) in [("i8", 0), ("i1", 1)] {
            let exchange = format!(
                "%s = cmpxchg ptr %p, {operand}, i8 77 monotonic monotonic\n%old = extractvalue {{ i8, i1 }} %s, {field}"
            );
            update(ty, offset, &old, exchange);
        }
    }
    for [old, operand] in pairs(&typed("float", ["1.0", "-2.5", "0x7FF8000000000000"])) {
        for name in ["xchg", "fsub", "fmax", "fmin", "fmaximum"] {
            update(
                "float",
                4,
                &old,
                format!("%old = atomicrmw {name} ptr %p, {operand} monotonic"),
            );
        }
    }
    program.assert_alike("");
    // There a byte is changed within its word. The module still names no target, so a CPU can run it.
    program.assert_alike("--target nvptx64-nvidia-cuda --cpu sm_50");
}
