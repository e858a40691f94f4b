//! The rules. `docs/lint.md` is the data: each rule's example there must trigger it, and it alone.

use crate::common::*;
use llgraft::{Level, Options, Rule, Severity};

fn findings(source: impl AsRef<[u8]>, options: &Options) -> Vec<llgraft::Diagnostic> {
    llgraft::lint(source.as_ref(), options).unwrap().findings().to_vec()
}

#[test]
fn each_rule_has_an_example_that_triggers_it() {
    let page = std::fs::read_to_string(root().join("docs/lint.md")).unwrap().replace('\r', "");
    let mut report = String::new();
    for &rule in Rule::all() {
        let section = page
            .split(&format!("### `{rule}`\n"))
            .nth(1)
            .unwrap_or_else(|| panic!("no section on {rule}"));
        let example = section.split("```llvm\n").nth(1).unwrap().split("```").next().unwrap();
        let found = findings(example, &Options::new().level(rule, Level::Warn));
        assert_eq!((codes(&found), found[0].severity()), (vec![rule.name()], Severity::Warning));
        assert!(findings(example, &Options::new().level(rule, Level::Allow)).is_empty());
        report += &format!(
            "{rule}: {}\n  at `{}`\n  help: {}\n",
            found[0],
            &example[found[0].labels()[0].range()],
            found[0].help().unwrap()
        );
    }
    insta::assert_snapshot!(report);
}

#[test]
fn the_block_limit_is_ptxass() {
    let is_found = |size: u32, sm, ptx| {
        !findings(
            format!("define ptx_kernel void @k([{size} x i8] %a) {{ ret void }}"),
            &Options::new().sm(sm).ptx(ptx),
        )
        .is_empty()
    };
    assert_eq!(
        [is_found(4352, 70, 80), is_found(4353, 70, 80), is_found(4353, 60, 81)],
        [false, true, true]
    );
    assert_eq!([is_found(32_764, 70, 81), is_found(32_765, 70, 81)], [false, true]);
}

#[test]
fn bounds_conflict_only_if_they_cannot_all_hold() {
    let conflicts = |tail: &str| {
        let rest = "!0 = !{i32 8, i32 8, i32 1} !nvvm.annotations = !{!1} !1 = !{ptr @k, !\"maxnreg\", i32 32}";
        !findings(
            format!("define spir_kernel void @k() {tail} {{ ret void }} {rest}"),
            &Options::new(),
        )
        .is_empty()
    };
    let flat =
        |range| format!("\"amdgpu-flat-work-group-size\"=\"{range}\" !reqd_work_group_size !0");
    assert_eq!(
        ["64,64", "1,32", "128,256", "9,8"].map(|range| conflicts(&flat(range))),
        [false, true, true, true]
    );
    assert_eq!(
        [
            r#""nvvm.maxnreg"="32""#,
            r#""nvvm.maxnreg"="64""#,
            r#""nvvm.maxntid"="0""#,
            r#""nvvm.cluster_dim"="4,4" "nvvm.maxclusterrank"="8""#
        ]
        .map(conflicts),
        [false, true, true, true]
    );
}

/// What is left is true: an `alignas(64)` argument, clang 19's OpenMP marks, and one real copy.
#[test]
fn producers_do_not_drown_in_findings() {
    for (name, source) in corpus("producers") {
        let expected = match name.as_str() {
            "opencl-nvptx64-clang22.ll" => vec!["byval-copy"],
            _ if name.starts_with("cuda") => vec!["overaligned-parameter"],
            _ if name.starts_with("openmp-amdgcn") && name.contains("clang1") => {
                vec!["nvvm-annotation-on-amdgpu"; 2]
            }
            _ => vec![],
        };
        assert_eq!(codes(&findings(source, &Options::new())), expected, "{name}");
    }
}
