//! Huge and hostile inputs under a cap of 2 GB.

use crate::command::Folder;
use crate::common::*;

const COMMANDS: &[&str] = &[
    "inject --emit info,layout,cl-tables k.ll",
    "inject --diff k.ll",
    "strip k.ll",
    "list k.ll",
    "list --json k.ll",
    "lint k.ll",
    "bindings --lang c k.ll",
    "decode k.ll",
    "cl-tables k.ll",
    "split k.ll --out-dir out",
    "list --effects k.ll",
    "list --effects --json k.ll",
    "lint --output-format sarif k.ll",
    "lint --cpu sm_80 --diff k.ll",
    "bindings --lang python k.ll",
    "diff k.ll k.ll",
    "edit rename k renamed k.ll",
    "edit mark --as annotation k.ll",
    "edit attribute --function '*' --set cold k.ll",
    "edit attribute --remove nounwind k.ll",
    "edit internalize k.ll",
    "edit lower-args k.ll",
    "edit prune k.ll",
    "edit strip-debug k.ll",
    "link k.ll",
    "retarget --for llvm-7 k.ll",
    "retarget --for llvm-14 k.ll",
    "retarget --for llvm-15-22 k.ll",
    "retarget --for libnvvm --cpu sm_75 k.ll",
];

/// Prints the commands that took longest, for a person to judge: no test here is timed. The limit
/// on processor time only turns a hang into a failure.
fn survives(what: &str, source: impl AsRef<[u8]>) {
    let folder = Folder::new();
    folder.write("k.ll", source);
    let (mut times, mut failures) = (Vec::new(), Vec::new());
    for command in COMMANDS {
        let limits = "ulimit -v 2000000 -t 120; TIMEFORMAT='%U %S'";
        let output = folder.shell(&format!("{limits}; time llgraft {command} > /dev/null"));
        let seconds =
            output.err.lines().last().unwrap_or_default().split(' ').flat_map(str::parse::<f64>);
        times.push((seconds.sum::<f64>(), command));
        if !matches!(output.code, Some(0..=2)) || output.err.len() > MOST_MESSAGE_BYTES {
            failures.push(format!("{command}: {:?} {:.300}", output.code, output.err));
        }
    }
    times.sort_by(|one, other| other.0.total_cmp(&one.0));
    if !what.is_empty() {
        println!("{what}: {:.1?}", &times[..3]);
    }
    assert!(failures.is_empty(), "{what}: {failures:#?}");
}

const MOST_MESSAGE_BYTES: usize = 10_000;

fn kernel(parameters: &str, body: &str) -> String {
    format!("define ptx_kernel void @k({parameters}) {{ {body} ret void }}\n")
}

/// `line` for each number below `count`, with that number for `#` and the next one for `^`.
fn numbered(count: usize, line: &str) -> String {
    let fill = |n: usize| line.replace('#', &n.to_string()).replace('^', &(n + 1).to_string());
    (0..count).map(|number| fill(number) + "\n").collect()
}

#[test]
fn every_command_survives_deep_nesting() {
    let nested = |open: &str, inside: &str, close: &str| {
        [&open.repeat(200_000), inside, &close.repeat(200_000)].concat()
    };
    survives("nested type", kernel(&nested("{", "i8", "}"), ""));
    survives(
        "nested brackets in a body",
        kernel("ptr byval(i8) %s", &format!("call void @k{}", nested("(", "ptr %s", ")"))),
    );
    survives(
        "nested metadata",
        kernel("", "") + "!nvvm.annotations = !{!0} !0 = " + &nested("!{", "ptr @k", "}"),
    );
    survives("unclosed brackets", nested("[", "", ""));
}

#[test]
fn every_command_survives_long_lines() {
    let (long, huge) = ("a".repeat(10_000_000), "a".repeat(50_000_000));
    survives("long comment", format!("; {long}\n{}", kernel("", "")));
    survives("long line with an error", format!("{}?", "@g = global i8 0 ".repeat(500_000)));
    survives(
        "long line of instructions",
        kernel("ptr byval(i8) %s", &"store i8 0, ptr %s ".repeat(400_000)),
    );
    survives("long name", kernel("", "").replace("@k", &format!("@{long}")));
    survives(
        "huge string",
        format!("@s = constant [50000000 x i8] c\"{huge}\"\n{}", kernel("", "store i8 0, ptr @s")),
    );
}

#[test]
fn every_command_survives_a_type_in_itself_and_a_chain_of_calls() {
    survives(
        "recursive type",
        format!(
            "%t = type {{ %u }} %u = type [2 x %t] {}",
            kernel("ptr byval(%t) %s, %t", "%a = alloca %t")
        ),
    );
    let chain = numbered(100_000, "define void @f#() { call void @f^() ret void }");
    survives("call chain", chain + "declare void @f100000()\n" + &kernel("", "call void @f0()"));
}

#[test]
fn every_command_survives_many_blocks() {
    let blocks = numbered(200_000, "b#: %v# = load i8, ptr %s br label %b^");
    survives("many blocks", kernel("ptr byval(i8) %s", &format!("{blocks} b200000:")));
    let (cases, arms) =
        (numbered(100_000, "i32 #, label %b#"), numbered(100_000, "b#: br label %end"));
    let incoming = numbered(100_000, ", [ %s, %b# ]");
    let body =
        format!("switch i32 0, label %end [{cases}] {arms} end: phi ptr [ %s, %0 ] {incoming}");
    survives("wide switch and phi", kernel("ptr byval(i8) %s", &body));
}

#[test]
fn every_command_survives_long_chains_of_pointers() {
    let offsets = numbered(300_000, "%^ = getelementptr i8, ptr %#, i64 1");
    survives(
        "numbered offsets",
        kernel("ptr byval(i8) %0", &format!("entry: {offsets} load i8, ptr %300000")),
    );
}

#[test]
fn every_command_survives_a_pointer_of_many_origins() {
    let parameters = numbered(30_000, "ptr %p#,") + "ptr %v0, i1 %c";
    let choices = numbered(30_000, "%v^ = select i1 %c, ptr %v#, ptr %p# store i8 0, ptr %v^");
    survives("a pointer of many origins", kernel(&parameters, &choices));
}

#[test]
fn every_command_survives_a_variable_of_many_origins() {
    let stores =
        numbered(30_000, "store ptr @g#, ptr %a %v# = load ptr, ptr %a store i8 0, ptr %v#");
    let variables = numbered(30_000, "@g# = global i8 0");
    survives(
        "a variable of many origins",
        variables + &kernel("", &format!("%a = alloca ptr {stores}")),
    );
}

#[test]
fn every_command_survives_recursion() {
    let ring = numbered(50_000, "define ptr @f#(ptr %p) { %q = call ptr @f^(ptr %p) ret ptr %q }");
    let last =
        "define ptr @f50000(ptr %p) { store i8 0, ptr %p call ptr @f0(ptr %p) ret ptr %p }\n";
    survives("ring of calls", ring + last + &kernel("ptr %p", "call ptr @f0(ptr %p)"));
}

#[test]
fn every_command_survives_many_attribute_groups() {
    let functions = numbered(
        100_000,
        "define void @f#() ~# { ret void } attributes ~# = { nounwind \"n\"=\"#\" }",
    );
    survives("attribute groups", functions.replace('~', "#") + &kernel("", ""));
}

#[test]
fn every_command_survives_a_chain_of_aliases() {
    let aliases = numbered(50_000, "@a^ = alias i8, ptr @a#") + "@a0 = global i8 0\n";
    survives("chain of aliases", aliases + &kernel("", &numbered(50_000, "store i8 0, ptr @a^")));
}

#[test]
fn every_command_survives_types_that_double() {
    let types = numbered(50, "%t^ = type { %t#, %t# }") + "%t0 = type { ptr }\n";
    survives("types that double", types + &kernel("ptr byval(%t50) %s", "%v = load %t50, ptr %s"));
}

#[test]
fn every_command_survives_a_huge_vector() {
    survives("huge vector", kernel("ptr %p", "store <2000000000 x i8> splat (i8 1), ptr %p"));
}

#[test]
fn every_command_survives_hostile_debug_info() {
    let with_types = |types: String| {
        "define ptx_kernel void @k(i64 %a) !dbg !1000000 { ret void }
        !1000000 = distinct !DISubprogram(name: \"k\", type: !DISubroutineType(types: !{null, !0}))\n"
            .to_owned()
            + &types
    };
    let last =
        |id| format!("!{id} = !DIBasicType(name: \"long\", size: 64, encoding: DW_ATE_signed)");
    let typedef = "!# = !DIDerivedType(tag: DW_TAG_typedef, name: \"t#\", baseType: !^)";
    survives("chain of typedefs", with_types(numbered(200_000, typedef) + &last(200_000)));
    let member = "!DIDerivedType(tag: DW_TAG_member, name: \"m\", size: 64, baseType: !^)";
    let union = format!(
        "!# = !DICompositeType(tag: DW_TAG_union_type, name: \"u#\", size: 64, elements: !{{{member}, {member}}})"
    );
    survives("unions that double", with_types(numbered(60, &union) + &last(60)));
    survives("a union in itself", with_types(numbered(1, &union.replace('^', "#"))));
}

#[test]
fn every_command_survives_prefixes() {
    for (_, source) in corpus("producers").into_iter().step_by(6) {
        (1..8).for_each(|eighth| survives("", &source[..source.len() * eighth / 8]));
    }
}

/// Valgrind takes away the kernel's vDSO, which no dependency may need.
#[test]
fn threads_work_under_valgrind() {
    let folder = Folder::new();
    let kernel = |index| format!("define ptx_kernel void @k{index}() {{ ret void }}\n");
    let source: String = (0..1000).map(kernel).collect();
    let output = folder.write("k.ll", &source).shell("valgrind -q --tool=none llgraft inject k.ll");
    assert_eq!(output.ok().bytes, inject(source));
}
