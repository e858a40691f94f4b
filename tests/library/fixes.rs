//! `fix`.

use crate::common::fixable::{COPIED, fixable};
use crate::common::*;
use llgraft::{Level, Options, Policy, Rule};

fn fixed(source: &str, policy: &Policy) -> String {
    text(llgraft::fix(source.as_bytes(), policy.clone()).unwrap().to_vec())
}

fn found(source: &str) -> Vec<&'static str> {
    codes(llgraft::lint(source.as_bytes(), &Options::new()).unwrap().findings())
}

#[test]
fn a_fix_takes_its_finding_away_and_is_final() {
    let mut changes = String::new();
    for (rule, _, source) in fixable() {
        assert!(found(&source).contains(&rule), "{source}");
        let once = fixed(&source, &Policy::new());
        assert_eq!(found(&once), [""; 0], "{once}");
        assert_eq!(fixed(&once, &Policy::new()), once);
        assert_eq!(
            fixed(&source.replace('\n', "\r\n"), &Policy::new()),
            once.replace('\n', "\r\n")
        );
        let allowed = Policy::new().level(Rule::named(rule).unwrap(), Level::Allow);
        assert_eq!(fixed(&source, &allowed), source);

        changes += &format!("\n{rule}\n");
        for (sign, ours, theirs) in [('-', &source, &once), ('+', &once, &source)] {
            let lines = ours.lines().filter(|line| !theirs.lines().any(|other| other == *line));
            changes.extend(lines.map(|line| format!("{sign} {line:.150}\n")));
        }
    }
    insta::assert_snapshot!(changes);
}

#[test]
fn what_might_change_the_meaning_is_left() {
    let callee = |rest: &str| COPIED.replace("  ret float", &format!("  {rest}\n  ret float"));
    let kernel = "define amdgpu_kernel void @k() { ret void }\n";
    for source in [
        callee("store float 0.0, ptr %cell"),
        callee("%local = addrspacecast ptr %cell to ptr addrspace(5)"),
        callee("%old = atomicrmw xchg ptr %cell, i32 0 monotonic"),
        callee("store ptr %cell, ptr @kept") + "@kept = global ptr null",
        callee("call void @unseen(ptr %cell)") + "declare void @unseen(ptr)",
        COPIED.replace("define internal", "define weak"),
        COPIED.replace("sm_90", "sm_60"),
        COPIED.replace("sm_90", "sm_80").replace("ptx83", "ptx76"),
        "@a = alias void (), ptr @k\ndefine ptx_kernel void @k() { ret void }".into(),
        format!("@a = alias void (), ptr @k\n@b = alias void (), ptr @k\n{}", kernel.replace("define", "define internal")),
        "target triple = \"amdgcn--\"\ndefine void @k() { ret void }\n!nvvm.annotations = !{!0}\n!0 = !{ptr @k, !\"kernel\", i32 1}".into(),
    ] {
        assert_ne!(found(&source), [""; 0], "{source}");
        assert_eq!(fixed(&source, &Policy::new()), source);
    }
    for comment in ["; llgraft: off\n", "; llgraft: allow(slow)\n"] {
        let source = COPIED.replace("define ptx_kernel", &format!("{comment}define ptx_kernel"));
        assert_eq!(fixed(&source, &Policy::new()), source);
    }
}

#[test]
fn each_module_of_a_file_is_fixed() {
    let both =
        |module: &str| format!("; RUN: split-file %s %t\n;--- a.ll\n{module}\n;--- b.ll\n{module}");
    assert_eq!(fixed(&both(COPIED), &Policy::new()), both(&fixed(COPIED, &Policy::new())));
}
