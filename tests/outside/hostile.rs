//! Huge and hostile inputs under a cap of 2 GB. They need an optimised build to finish soon.

use crate::command::Folder;
use crate::common::*;

const COMMANDS: [&str; 10] = [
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
];

/// Prints the slowest command, for a person to judge: no test here is timed.
fn survives(what: &str, source: impl AsRef<[u8]>) {
    let folder = Folder::new();
    folder.write("k.ll", source);
    let times = COMMANDS.map(|command| {
        let started = std::time::Instant::now();
        let output =
            folder.shell(&format!("ulimit -v 2000000; exec llgraft {command} > /dev/null"));
        assert!(
            matches!(output.code, Some(0..=2)) && output.err.len() < 10_000,
            "{what}, {command}: {:?} {:.300}",
            output.code,
            output.err
        );
        (started.elapsed(), command)
    });
    if !what.is_empty() {
        println!("{what}: {:.2?}", times.iter().max().unwrap());
    }
}

#[test]
fn every_command_survives_huge_inputs() {
    let kernel = |parameters: &str, body: &str| {
        format!("define ptx_kernel void @k({parameters}) {{ {body} ret void }}\n")
    };
    let nested = |open: &str, inside: &str, close: &str| {
        [&open.repeat(1_000_000), inside, &close.repeat(1_000_000)].concat()
    };
    let (long, huge) = ("a".repeat(50_000_000), "a".repeat(100_000_000));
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
    survives("long comment", format!("; {long}\n{}", kernel("", "")));
    survives("long line with an error", format!("{}?", "@g = global i8 0 ".repeat(3_000_000)));
    survives(
        "long line of instructions",
        kernel("ptr byval(i8) %s", &"store i8 0, ptr %s ".repeat(2_600_000)),
    );
    survives("long name", kernel("", "").replace("@k", &format!("@{long}")));
    survives(
        "huge string",
        format!("@s = constant [100000000 x i8] c\"{huge}\"\n{}", kernel("", "store i8 0, ptr @s")),
    );
    survives(
        "recursive type",
        format!(
            "%t = type {{ %u }} %u = type [2 x %t] {}",
            kernel("ptr byval(%t) %s, %t", "%a = alloca %t")
        ),
    );
    let chain: String = (0..100_000)
        .map(|link| format!("define void @f{link}() {{ call void @f{}() ret void }}\n", link + 1))
        .collect();
    survives("call chain", chain + "declare void @f100000()\n" + &kernel("", "call void @f0()"));
}

#[test]
fn every_command_survives_prefixes() {
    for (_, source) in corpus("producers").into_iter().step_by(6) {
        (1..8).for_each(|eighth| survives("", &source[..source.len() * eighth / 8]));
    }
}

/// Valgrind takes away the kernel's vDSO, which the code that places threads must not need.
#[test]
fn threads_work_under_valgrind() {
    let folder = Folder::new();
    let kernel = |index| format!("define ptx_kernel void @k{index}() {{ ret void }}\n");
    let source: String = (0..1000).map(kernel).collect();
    let output = folder.write("k.ll", &source).shell("valgrind -q --tool=none llgraft inject k.ll");
    assert_eq!(output.ok().bytes, inject(source));
}
