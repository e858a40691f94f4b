//! Inputs that are deep or wide. Tests have small stacks and no optimisation, which is the hard case.

use crate::common::*;
use crate::properties::exercise;
use llgraft::{Language, Options};

fn with_parameter(types: &str, parameter: &str) -> String {
    format!("{types}\ndefine ptx_kernel void @k({parameter}) {{ ret void }}\n")
}

#[test]
fn types_nest_256_deep_and_no_deeper() {
    let literal =
        |depth: usize| with_parameter("", &format!("{}i8{}", "{".repeat(depth), "}".repeat(depth)));
    let named = |depth: usize| {
        let types: String =
            (0..depth).map(|level| format!("%t{} = type {{ %t{level} }}\n", level + 1)).collect();
        with_parameter(&(types + "%t0 = type i8"), &format!("%t{}, %t{depth}", depth / 2))
    };
    for module in [&literal as &dyn Fn(usize) -> String, &named] {
        assert_eq!(kernels(module(256))[0].args()[0].size(), Some(1));
        exercise(module(256).as_bytes());
        assert_eq!(
            llgraft::list(module(257).as_bytes(), &Options::new()).unwrap_err().code(),
            "too-deep"
        );
    }
}

#[test]
fn what_is_only_skipped_has_no_limit() {
    let brackets = format!("{}{}", "([".repeat(50_000), "])".repeat(50_000));
    let source = format!(
        "{}{}define ptx_kernel void @k() {{ frob {brackets} }}",
        "; comment\n".repeat(20_000),
        " ".repeat(100_000)
    );
    assert_eq!(names(&kernels(&source)), ["k"]);
    assert_eq!(
        llgraft::strip(&source.as_bytes()[..source.len() - 100]).unwrap_err().code(),
        "unbalanced"
    );
}

#[test]
fn long_tokens_need_no_stack() {
    for token in
        ["a", "1", "i1", "@a.", "%1", "!a", "#", "1.0", "-", "0x1", "*", "//", "/**/", ".a "]
    {
        exercise(with_parameter("", &format!("i8 {}", token.repeat(50_000))).as_bytes());
        let _ = llgraft::decode(format!(".version {}", token.repeat(50_000)).as_bytes());
    }
}

#[test]
fn a_type_that_doubles_at_each_level_stays_small() {
    let types: String = (0..50)
        .map(|level| format!("%t{} = type {{ %t{level}, %t{level} }}\n", level + 1))
        .collect();
    let kernels = kernels(with_parameter(&(types + "%t0 = type { i8 }"), "%t50, %t30"));
    assert_eq!(kernels[0].args()[0].size(), Some(1 << 50));
    assert!(kernels[0].args()[0].value_type().is_too_large_to_expand());
    assert!(
        llgraft::bindings(&kernels, Language::Rust).len() < 50_000
            && format!("{kernels:?}").len() < 5000
    );
}

#[test]
fn a_deep_call_chain_needs_no_stack() {
    let chain: String = (0..20_000)
        .map(|link| {
            format!(
                "define void @f{link}() {{ %a = alloca i8 call void @f{}() ret void }}\n",
                link + 1
            )
        })
        .collect();
    let source = format!(
        "{chain}declare void @f20000() define ptx_kernel void @k() {{ call void @f0() ret void }}"
    );
    assert_eq!(kernels(&source)[0].memory().unwrap().private(), 20_000);
    assert_eq!(
        llgraft::Splitter::new(source.as_bytes(), &Options::new())
            .unwrap()
            .extract("k")
            .unwrap()
            .len(),
        source.len() + 1
    );
}

/// A list for each kernel would have 400 million entries.
#[test]
fn kernels_that_share_a_recursive_call_graph_are_answered_at_once() {
    const COUNT: usize = 20_000;
    let pair = |index: usize| {
        let next = (index + 1) % COUNT;
        format!(
            "define void @f{index}() {{ %a = alloca i8 call void @f{next}() ret void }}\n\
             define ptx_kernel void @k{index}() {{ call void @f{index}() ret void }}\n"
        )
    };
    let found = kernels((0..COUNT).map(pair).collect::<String>());
    assert_eq!(found.len(), COUNT);
    for memory in found.iter().map(|kernel| kernel.memory().unwrap()) {
        assert_eq!((memory.functions().len(), memory.private()), (COUNT, COUNT as u64));
        assert_eq!(memory.private_caveats(), ["recursion"]);
    }
}

/// Large enough to be parsed and analysed on several threads.
#[test]
fn a_large_file_gives_each_kernel_its_own_facts() {
    let padding = format!("; {}\n", "x".repeat(3000));
    let kernel = |index: u64| {
        format!(
            "define ptx_kernel void @k{index}(ptr byval([{index} x i8]) %s) {{\n{padding}  store i8 0, ptr %s\n  ret void\n}}\n"
        )
    };
    let found = kernels((1..=1500).map(kernel).collect::<String>());
    let facts = found.iter().map(|kernel| {
        (kernel.block_size().unwrap(), kernel.args()[0].byval().unwrap().line().unwrap() as u64)
    });
    assert!(facts.eq((1..=1500).map(|index| (index, index * 5 - 2))));
}

#[test]
#[cfg(target_pointer_width = "64")]
fn four_gibibytes_are_refused_unread() {
    assert_eq!(
        llgraft::inject(&vec![0; 1 << 32], &Options::new()).unwrap_err().code(),
        "too-large"
    );
}
