//! The rules. `docs/rules.md` is the data: each rule's example there must trigger it, and it alone.

use crate::common::*;
use llgraft::lint::{Budget, Level, Route, Rule};
use llgraft::{Emit, Group, Options, Severity};

fn findings(source: impl AsRef<[u8]>, options: &Options) -> Vec<llgraft::Diagnostic> {
    llgraft::lint(source.as_ref(), options).unwrap().findings().to_vec()
}

#[test]
fn each_rule_has_an_example_that_triggers_it() {
    let page = std::fs::read_to_string(root().join("docs/rules.md")).unwrap().replace('\r', "");
    let mut report = String::new();
    for &rule in Rule::all() {
        let section = page
            .split(&format!("### `{rule}`\n"))
            .nth(1)
            .unwrap_or_else(|| panic!("no section on {rule}"));
        let example = section.split("```llvm\n").nth(1).unwrap().split("```").next().unwrap();
        let most = if rule.name() == "memory-budget" { 1024 } else { u64::MAX };
        let route = if rule.name() == "cannot-retarget" { Route::LibNvvm } else { Route::Llc };
        let policy = llgraft::lint::Policy::new().budget(Budget::Private, most).route(route);
        let at = |level| {
            llgraft::lint(example, policy.clone().level(rule, level)).unwrap().findings().to_vec()
        };
        let found = at(Level::Warn);
        assert_eq!(found[0].group(), Some(rule.group()), "{rule}");
        assert_eq!((codes(&found), found[0].severity()), (vec![rule.name()], Severity::Warning));
        assert!(at(Level::Allow).is_empty());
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
    let is_found = |size: u32, sm, ptx: u32| {
        !findings(
            format!("define ptx_kernel void @k([{size} x i8] %a) {{ ret void }}"),
            &Options::new()
                .gpu(llgraft::Gpu::Nvidia { sm, suffix: None })
                .ptx(format!("{ptx}").parse().unwrap()),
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

/// What is left is true: an `alignas(64)` argument, clang 19's OpenMP marks, and its calls of
/// OpenCL kernels.
#[test]
fn producers_do_not_drown_in_findings() {
    for (name, source) in corpus("producers") {
        let expected = match name.as_str() {
            "opencl-nvptx64-clang22.ll" | "opencl-nvptx64-clang23.ll" => vec![],
            _ if name.starts_with("opencl-nvptx64") => vec!["call-to-kernel"],
            _ if name.starts_with("cuda") => vec!["overaligned-parameter"],
            _ if name.starts_with("openmp-amdgcn") && name.contains("clang1") => {
                vec!["nvvm-annotation-on-amdgpu"; 2]
            }
            _ => vec![],
        };
        assert_eq!(codes(&findings(source, &Options::new())), expected, "{name}");
    }
}

fn groups(source: &str, options: &Options) -> Vec<Group> {
    findings(source, options).iter().map(|finding| finding.group().unwrap()).collect()
}

#[test]
fn the_faults_of_the_release_are_mended() {
    let errors = |name| {
        let mut found = findings(fault(name), &Options::new());
        found.retain(|finding| finding.severity() == Severity::Error);
        codes(&found)
    };
    assert_eq!(errors("stale-after-opt.ll"), ["stale-payload"; 2]);
    assert_eq!(errors("tma-descriptor.ll"), [""; 0]);
    assert!(findings(fault("grid-constant-no-cpu.ll"), &Options::new()).is_empty());
}

#[test]
fn a_refusal_in_doubt_is_suspicious() {
    let block = "define ptx_kernel void @k([8000 x i8] %a) { ret void }";
    assert_eq!(groups(block, &Options::new()), []);
    assert_eq!(groups(block, &Options::new().gpu("sm_80".parse().unwrap())), [Group::Suspicious]);
    assert_eq!(
        groups(block, &Options::new().gpu("sm_80".parse().unwrap()).ptx("80".parse().unwrap())),
        [Group::Rejected]
    );
    assert_eq!(groups(block, &Options::new().gpu("sm_60".parse().unwrap())), [Group::Rejected]);

    let shared = "@s = addrspace(3) global [80000 x i8] poison
        define ptx_kernel void @k() { store i8 1, ptr addrspace(3) @s  CALL  ret void }
        declare void @linked()";
    assert_eq!(groups(&shared.replace("CALL", ""), &Options::new()), [Group::Rejected]);
    assert_eq!(
        groups(&shared.replace("CALL", "call void @linked()"), &Options::new()),
        [Group::Suspicious]
    );
}

#[test]
fn a_finding_holds_for_every_gpu_that_may_be_meant() {
    let is_found = |intrinsic: &str, attributes: &str, rest: &str| {
        let convention = if intrinsic.starts_with("nvvm") { "ptx" } else { "amdgpu" };
        let source = format!(
            "define {convention}_kernel void @k() {attributes} {{ call void @llvm.{intrinsic}() ret void }} {rest}"
        );
        !findings(source, &Options::new()).is_empty()
    };
    let other = |cpu| format!("define void @f() \"target-cpu\"=\"{cpu}\" {{ ret void }}");
    let (wait, elect) = ("nvvm.cp.async.wait.all", "nvvm.cp.async.bulk.commit.group");
    assert!(!is_found(wait, "", "") && is_found(wait, "", &other("sm_75")));
    assert!(!is_found(wait, r#""target-cpu"="sm_75""#, &other("sm_80")));
    // Without CUDA, clang writes a version that is older than the GPU.
    let hopper = |ptx| format!(r#""target-cpu"="sm_90" "target-features"="+ptx{ptx}""#);
    assert_eq!([42, 78, 80].map(|ptx| is_found(elect, &hopper(ptx), "")), [false, true, false]);
    assert!(!is_found("nvvm.wgmma.fence.sync.aligned", r#""target-cpu"="sm_130a""#, ""));

    assert!(is_found("amdgcn.rcp.legacy", "", "") && !is_found("amdgcn.s.dcache.wb", "", ""));
    assert!(is_found("amdgcn.s.dcache.wb", "", &other("gfx1100")));
    assert!(is_found("amdgcn.s.dcache.wb", "", "target triple = \"amdgpu11.00-amd-amdhsa\""));
    assert!(!is_found("amdgcn.s.dcache.wb", r#""target-cpu"="gfx1400""#, ""));
}

#[test]
fn a_memory_finding_lists_what_adds_up() {
    let variables = (1..=14).map(|n| format!("@s{n} = addrspace(3) global [{n}000 x i8] poison\n"));
    let stores = (1..=14).map(|n| format!("store i8 1, ptr addrspace(3) @s{n}\n"));
    let (variables, stores): (String, String) = (variables.collect(), stores.collect());
    let found = findings(
        format!("{variables}define ptx_kernel void @k() {{ {stores} ret void }}"),
        &Options::new(),
    );
    let help = found[0].help().unwrap();
    assert!(found[0].message().contains("105,000 bytes"), "{found:?}");
    assert!(
        help.contains(": `@s14` (14,000 bytes), `@s13`")
            && help.ends_with("and 2 more (3,000 bytes)"),
        "{help}"
    );
}

#[test]
fn a_comment_silences_the_definition_below_it() {
    let lint = |comment: &str| {
        let source = format!(
            "{comment}\n; Function Attrs\n\ndefine ptx_kernel void @a.b() #0 {{ ret void }}\n\
             define ptx_kernel void @c.d() #0 {{ ret void }}\nattributes #0 = {{ \"nvvm.maxntid\"=\"0\" }}"
        );
        let found = llgraft::lint(source.as_bytes(), &Options::new()).unwrap();
        (
            found.findings().len(),
            Vec::from_iter(found.warnings().iter().map(|it| format!("{it:?}"))).concat(),
        )
    };
    for (comment, left) in [
        ("; llgraft: allow(ptx-name)", 3),
        // The byte order mark is a finding of its own.
        ("\u{feff}  ;; llgraft:allow (launch-bounds-conflict) on purpose\r", 4),
        ("; llgraft: allow(ptx-name)\n; llgraft: allow(slow, launch-bounds-conflict)", 2),
        ("; llgraft: allow(rejected)", 2),
        ("; llgraft: allow(suspicious)", 4),
        ("@text = constant [19 x i8] c\"; llgraft: alow(x)\\00\"", 4),
    ] {
        assert_eq!(lint(comment), (left, String::new()), "{comment}");
    }
    for (comment, warning) in [
        ("; llgraft: of", "`of` is not known"),
        ("; llgraft: alow(ptx-name)", "is not known"),
        ("; llgraft: allow(ptx-name", "is not known"),
        ("; llgraft: allow(ptx-nmae)", "did you mean `ptx-name`?"),
        ("; llgraft: allow()", "lists the rules"),
        ("@g = global i8 0 ; llgraft: allow(ptx-name)", "not above"),
        ("define void @f() {\n; llgraft: allow(all)\nret void }", "not above"),
    ] {
        let (left, warnings) = lint(comment);
        assert!(left == 4 && warnings.contains(warning), "{comment}: {warnings}");
    }
    let injected = llgraft::inject(b"; llgraft: of\n", &Options::new()).unwrap();
    assert_eq!(codes(injected.warnings()), ["unknown-comment"]);
}

#[test]
fn a_payload_is_stale_only_if_a_launch_would_go_wrong() {
    let kernel =
        r#"define ptx_kernel void @k(ptr %p, { i32, i8 } %s) "nvvm.maxntid"="64" { ret void }"#;
    let fresh =
        text(inject_with(kernel, &Options::new().emit([Emit::Info, Emit::Layout, Emit::AbiHash])));
    let stale = |from, to| {
        let found = findings(fresh.replacen(from, to, 1), &Options::new());
        Vec::from_iter(
            found.iter().map(|it| it.message().split('`').nth(1).unwrap().replace("k_kernel_", "")),
        )
        .join(" ")
    };
    assert_eq!(stale("ptr %p", "ptr readonly noalias %q"), "");
    assert_eq!(stale("i32, i8", "i8, i32"), "abi_hash");
    assert_eq!(stale("\"64\"", "\"128\""), "layout");
    assert_eq!(stale("ptr %p, ", ""), "info layout abi_hash");
    assert_eq!(stale("ptx_kernel ", ""), "info layout abi_hash");
    let all = all_kinds().emit([Emit::Info, Emit::Layout, Emit::AbiHash]);
    for (name, source) in valid_corpus() {
        assert!(
            !codes(&findings(inject_with(source, &all), &Options::new()))
                .contains(&"stale-payload"),
            "{name}"
        );
    }
}

#[test]
fn the_source_line_is_that_of_the_outermost_call() {
    let source = r#"@a.b = global i8 0, !dbg !5
        define ptx_kernel void @k() !dbg !1 {
          call void @llvm.amdgcn.s.barrier(), !dbg !3
          call void @llvm.amdgcn.endpgm(), !dbg !DILocation(line: 0, scope: !1)
          ret void
        }
        !0 = !DIFile(filename: "k\1B.cu", directory: "")
        !1 = distinct !DISubprogram(name: "k", file: !0, line: 7)
        !2 = distinct !DISubprogram(name: "sync", file: !DIFile(filename: "header.h", directory: ""), line: 90)
        !3 = !DILocation(line: 91, column: 1, scope: !2, inlinedAt: !4)
        !4 = !DILocation(line: 8, column: 3, scope: !1)
        !5 = !DIGlobalVariableExpression(var: !DIGlobalVariable(name: "b", file: !0, line: 2), expr: !DIExpression())"#;
    let lines = |source: &str| {
        Vec::from_iter(
            findings(source, &Options::new())
                .iter()
                .map(|it| it.source_line().unwrap().to_string()),
        )
    };
    assert_eq!(lines(source), [r"k\1B.cu:2", r"k\1B.cu:8:3", r"k\1B.cu:7"]);
    assert_eq!(lines(&source.replace("inlinedAt: !4", "inlinedAt: !3"))[1], "header.h:91:1");
}

/// `%in` is the parameter or a pointer made from it, and `%out` a new name.
const BYVAL_USES: [&str; 12] = [
    "%out = getelementptr i8, ptr %in, i32 %n",
    "%out = getelementptr { i8, i8 }, ptr %in, i32 0, i32 1",
    "%out = select i1 true, ptr %in, ptr null",
    "%out = getelementptr i8, ptr %in, i32 1 store i8 0, ptr %out",
    "%v.out = load i8, ptr %in",
    "%v.out = load i8, ptr @g store i8 1, ptr %in",
    "%v.out = load i8,\n ptr %in",
    "#dbg_value(ptr %in, !{}, !DIExpression(), !{})",
    "; %v.out = load i8,\n store i8 1, ptr %in",
    "store i8 0, ptr %\"in\"",
    "%v.out = ptrtoint ptr %in to i64",
    "call void @use(ptr %in)",
];

proptest::proptest! {
    #![proptest_config(testing::seeded(500))]

    /// Lint passes over a body whose `byval` parameter is plainly only read. `analyze` reads each.
    #[test]
    fn a_copy_is_found_wherever_the_analysis_has_one(
        uses in proptest::collection::vec((proptest::prop_oneof![3 => 0..1_usize, 3 => 4..5_usize, 2 => 0..BYVAL_USES.len()], 0..8_usize, 0..8_u8), 0..6),
    ) {
        let (mut pointers, mut lines) = (vec!["p".to_owned()], Vec::new());
        for (step, (kind, from, place)) in uses.into_iter().enumerate() {
            let line = BYVAL_USES[kind].replace("in\"", &format!("{}\"", pointers[from % pointers.len()]));
            let line = line.replace("%in", &format!("%{}", pointers[from % pointers.len()]));
            lines.push((place, line.replace("out", &format!("o{step}")) + "\n"));
            pointers.extend(line.starts_with("%out").then(|| format!("o{step}")));
        }
        lines.sort();
        let body: String = lines.into_iter().map(|(_, line)| line).collect();
        let source = format!(
            "@g = global i8 0\ndeclare void @use(ptr)\n\
             define ptx_kernel void @k(ptr byval(i64) %p, i32 %n) \"target-cpu\"=\"sm_60\" {{\n{body}ret void\n}}"
        );
        let is_copied = kernels(&source)[0].args()[0].byval().unwrap().lowering() == llgraft::kernel::Lowering::LocalCopy;
        let is_found = codes(&findings(&source, &Options::new())).iter().any(|&code| code != "invalid-ir");
        proptest::prop_assert_eq!(is_found, is_copied, "{}", source);
    }
}

#[test]
fn each_gpu_has_the_limits_of_a_ptxas_that_knows_it() {
    let found = |source: &[u8], cpu: &str| {
        codes(&findings(source, &Options::new().gpu(cpu.parse().unwrap())))
    };
    let tile = |bytes: &str| text(fault("shared-64k.ll")).replace("65536", bytes).into_bytes();
    for (bytes, cpu, is_over) in [
        ("232448", "sm_110a", false),
        ("232449", "sm_107a", true),
        ("49153", "sm_110", true),
        ("49153", "sm_90a", true),
    ] {
        assert_eq!(
            found(&tile(bytes), cpu),
            Vec::from_iter(is_over.then_some("shared-memory-limit")),
            "{cpu}"
        );
    }
    assert!(found(&fault("newer-gpu.ll"), "sm_107a").is_empty());
    assert_eq!(found(&fault("newer-gpu.ll"), "sm_120a"), ["unavailable-intrinsic"]);
    assert_eq!(found(&fault("unused-atomic.ll"), "sm_53"), ["unavailable-intrinsic"]);
    assert_eq!(
        codes(&findings(fault("atomic-on-byval.ll"), &Options::new())),
        ["unsupported-instruction"]
    );
}

#[test]
fn a_barrier_is_deletable_only_under_a_promise_to_write_nothing() {
    for (attributes, count) in [
        ("readnone", 1),
        ("memory(argmem: read)", 1),
        ("memory(inaccessiblemem: write)", 0),
        ("", 0),
    ] {
        let source = format!(
            "define void @outer() {attributes} {{ call void @inner() ret void }}
            define void @pure() readnone {{ ret void }}
            define void @inner() {{ call void @llvm.amdgcn.s.barrier() ret void }}
            declare void @llvm.amdgcn.s.barrier()"
        );
        assert_eq!(codes(&findings(source, &Options::new())), vec!["deletable-barrier"; count]);
    }
}

#[test]
fn the_configured_llvm_judges_what_is_invalid() {
    let source = "declare void @f(ptr captures(none))";
    for (llvm, count) in [("19-22", 1), ("22", 0)] {
        let config: llgraft::Config = format!("llvm = \"{llvm}\"").parse().unwrap();
        let found = llgraft::lint(source, config.policy()).unwrap();
        assert_eq!(codes(found.findings()), vec!["invalid-ir"; count]);
    }
}
