//! Ownership, used lists, reruns and merges.

use crate::common::*;
use llgraft::{Emit, InfoFormat, Keep, Options};

const NVPTX: &str = "target triple = \"nvptx64-nvidia-cuda\"\n";
const A: &str = "define ptx_kernel void @a(ptr %p) { ret void }\n";
const B: &str = "define ptx_kernel void @b(i32 %n) { ret void }\n";
const LIST: &str = "@v = global i8 0\n@llvm.compiler.used = appending global [1 x ptr] [ptr @v], section \"llvm.metadata\"\n";

fn injected(source: &str) -> String {
    text(inject(source))
}

fn without_line(text: &str, start: &str) -> String {
    text.split_inclusive('\n').filter(|line| !line.starts_with(start)).collect()
}

#[test]
fn the_global_and_the_list_suit_the_target() {
    for (head, global, list) in [
        (
            "",
            "constant [4",
            "appending global [1 x i8*] [i8* bitcast ([4 x i8]* @b_kernel_info to i8*)]",
        ),
        (
            "target datalayout = \"G2\"",
            "addrspace(2) constant",
            "appending addrspace(2) global [1 x i8*] [i8* addrspacecast (",
        ),
        (
            "target triple = \"amdgpu9.42-amd-amdhsa\"",
            "protected unnamed_addr addrspace(1) constant",
            "appending addrspace(1) global",
        ),
        ("declare void @f(ptr)", "constant", "appending global [1 x ptr] [ptr @b_kernel_info]"),
        ("; ptr\n@ptr = constant [3 x i8] c\"ptr\"", "constant", "appending global [1 x i8*]"),
    ] {
        let output = injected(&format!("{head}\n{B}"));
        assert!(
            output.contains(&format!("@b_kernel_info = {global}"))
                && output.contains(&format!("used = {list}")),
            "{output}"
        );
    }
    assert!(!text(inject_with(B, &Options::new().target("spir64"))).contains("llvm.compiler.used"));
    assert_eq!(
        inject_with([NVPTX, B].concat(), &Options::new().target("spir64")),
        inject([NVPTX, B].concat())
    );
}

#[test]
fn new_options_give_what_a_first_run_would() {
    let choices = [
        Options::new(),
        Options::new().format(InfoFormat::Text),
        Options::new().keep(Keep::Used),
        Options::new().keep(Keep::None),
        Options::new().target("spir64"),
    ];
    for source in [[A, B].concat(), [LIST, A].concat()] {
        for (old, new) in choices.iter().flat_map(|old| choices.iter().map(move |new| (old, new))) {
            assert_eq!(
                text(inject_with(inject_with(&source, old), new)),
                text(inject_with(&source, new))
            );
        }
    }
}

#[test]
fn stale_missing_moved_and_orphaned_lines_are_mended() {
    for head in [NVPTX, &[NVPTX, LIST].concat()] {
        let both = injected(&[head, A, B].concat());
        assert_eq!(injected(&without_line(&both, "@a_kernel_info")), both);
        assert_eq!(injected(&(injected(&[head, A].concat()) + B)), both);
        assert_eq!(injected(&both.replace(B, "")), injected(&[head, A].concat()));
        assert_eq!(
            injected(&without_line(&both.replace(B, ""), "@b_kernel_info")),
            injected(&[head, A].concat())
        );
        assert_eq!(injected(&both.replace(A, "").replace(B, "")), head);
        assert_eq!(
            injected(&both.replace("i32 %n", "double %n")),
            injected(&[head, A, &B.replace("i32", "double")].concat())
        );
    }
}

#[test]
fn a_users_entry_in_our_list_is_never_lost() {
    let edited = injected(&[NVPTX, "@v = global i8 0\n", A].concat())
        .replace("[1 x ptr] [", "[2 x ptr] [ptr @v, ");
    let theirs = [
        NVPTX,
        "@v = global i8 0\n",
        A,
        "@llvm.compiler.used = appending global [1 x ptr] [ptr @v], section \"llvm.metadata\"\n",
    ]
    .concat();
    assert_eq!(text(strip(&edited)), theirs);
    assert_eq!(injected(&edited), injected(&theirs));
}

#[test]
fn a_list_that_the_user_adds_later_takes_over() {
    assert_eq!(injected(&[LIST, &injected(A)].concat()), injected(&[LIST, A].concat()));
}

#[test]
fn odd_lists_come_back_byte_for_byte() {
    for list in [
        "[0 x ptr] []",
        "[0 x ptr] [ ]",
        "[0 x ptr] zeroinitializer",
        "[00 x i8*] undef",
        "[u0x1 x ptr] [ptr @a ; c\n]",
        "[1 x ptr addrspace(\"G\")] [ptr addrspace(\"G\") null]",
    ] {
        let source = format!("@llvm.compiler.used = appending global {list}\n{A}{B}");
        let output = injected(&source);
        assert_eq!(output.matches("@b_kernel_info").count(), 2, "{output}");
        assert_eq!((injected(&output), text(strip(&output))), (output, source));
    }
}

#[test]
fn comments_among_our_entries_stay() {
    let edited = injected(&[LIST, A, B].concat())
        .replace(", ptr @b_kernel_info", " ; mine\n, ptr @b_kernel_info");
    assert!(text(strip(edited)).contains("[1 x ptr] [ptr @v ; mine\n ]"));
}

#[test]
fn kinds_and_forced_kernels_are_remembered() {
    // The variable has the name that the OpenCL tables would give one of their strings.
    let source = "define void @host(i32 %n) { ret void }\n@host_cl_kernel_name = global i8 0\n";
    for kind in [Emit::Layout, Emit::ClTables, Emit::Info] {
        let first = inject_with(source, &Options::new().emit([kind]).kernel("host"));
        assert_eq!(
            text(inject(&first)),
            text(inject_with(source, &Options::new().emit([Emit::Info, kind]).kernel("host")))
        );
        assert_eq!(names(&kernels(&first)), ["host"]);
        assert_eq!(text(strip(first)), source);
    }
}

#[test]
fn a_global_that_lost_its_marker_is_left_alone() {
    let source = text(inject_with(case("no-arguments.ll"), &all_kinds()));
    let bare: String = source
        .lines()
        .map(|line| format!("{}\n", line.split(" ; llgraft").next().unwrap()))
        .collect();
    let rewrite = llgraft::inject(bare.as_bytes(), &all_kinds()).unwrap();
    assert!(!rewrite.is_changed() && rewrite.warnings().is_empty());
}

#[test]
fn a_stale_payload_that_lost_its_marker_is_taken_back() {
    let fresh = inject(fault("stale-payload.ll"));
    assert!(text(&fresh).contains("; llgraft:generated info (double, ptr, i64)"));
    assert_eq!(text(&fresh).matches("@k_kernel_info").count(), 2);

    // Each kind that the file holds is refreshed, though only `info` is asked for.
    let source = [NVPTX, "define ptx_kernel void @k(i32 %n) { ret void }\n"].concat();
    let changed = |module: &str| {
        module.replace("i32 %n", "double %n, ptr %p") + "define ptx_kernel void @l() { ret void }\n"
    };
    for &kind in llgraft::Emit::all() {
        let options = Options::new().emit([llgraft::Emit::Info, kind]);
        let marked = text(inject_with(&source, &options));
        let bare: String = marked
            .lines()
            .map(|line| line.split(" ; llgraft").next().unwrap().to_owned() + "\n")
            .collect();
        let (taken, first) = (inject(changed(&bare)), inject_with(changed(&source), &options));
        assert_eq!(llgraft::decode(&taken).unwrap(), llgraft::decode(&first).unwrap());
        assert_eq!(
            text(&taken).contains("@_cl_kernel_num = constant i32 2,"),
            kind == llgraft::Emit::ClTables
        );
        assert_eq!(text(inject(&taken)), text(&taken));
        assert!(!text(strip(&taken)).contains("@k_kernel_"));
    }
}

#[test]
fn any_other_symbol_with_a_payloads_name_is_an_error() {
    for other in [
        "@k_kernel_info = global [4 x i8] c\"\\03\\00\\00\\00\"",
        "@k_kernel_info = constant [3 x i8] c\"abc\"",
        "@k_kernel_info = external constant [4 x i8]",
        "@k_kernel_layout = constant i8 1",
        "declare void @k_kernel_info()",
        "@_cl_kernel_num = constant float 1.0",
    ] {
        let source = format!("define ptx_kernel void @k(ptr %p) {{ ret void }}\n{other}\n");
        let error = llgraft::inject(source.as_bytes(), &all_kinds()).unwrap_err();
        let lines = Vec::from_iter(error.labels().iter().map(|label| label.line()));
        assert_eq!(
            (error.code(), &lines[..]),
            ("name-taken", if other.contains("_cl_") { &[2][..] } else { &[2, 1] })
        );
    }
}

#[test]
fn custom_and_unknown_kinds_stay_until_strip() {
    for source in [[NVPTX, A].concat(), [NVPTX, LIST, A].concat()] {
        let add = |source: &[u8], bytes: &[u8]| {
            llgraft::add_constant(source, "stamp", bytes, &Options::new()).unwrap().to_vec()
        };
        let stamped = add(&inject(&source), b"one");
        assert_eq!(text(&stamped), text(inject(add(source.as_bytes(), b"one"))));
        assert_eq!(text(add(&stamped, b"two")), text(&stamped).replace("c\"one\"", "c\"two\""));
        let later = text(&stamped) + "@x = global i8 1 ; llgraft:generated hologram v2\n";
        assert_eq!(injected(&later), later);
        assert_eq!(text(strip(later)), source);
        for name in ["a", "a_kernel_info", "llvm.used", ""] {
            assert!(
                llgraft::add_constant(&stamped, name, b"x", &Options::new()).is_err(),
                "{name}"
            );
        }
    }
}

#[test]
fn an_empty_lists_spelling_survives_a_custom_entry() {
    let source = ["@llvm.compiler.used = appending global [0 x ptr] zeroinitializer\n", A].concat();
    let stamped =
        llgraft::add_constant(&inject(&source), "stamp", b"x", &Options::new()).unwrap().to_vec();
    assert_eq!(text(strip(inject(stamped))), source);
}

#[test]
fn a_conflict_in_our_lines_is_mended_and_any_other_is_named() {
    let ours = text(inject_with(A, &Options::new()));
    let theirs = text(inject_with(B, &Options::new().emit([Emit::Layout])));
    let conflict = |ours: &str, base: &str, theirs: &str| {
        format!("<<<<<<< ours\n{ours}{base}=======\n{theirs}>>>>>>> theirs\n")
    };
    for base in ["", "||||||| base\n"] {
        let own = conflict(&ours[A.len()..], base, &theirs[B.len()..]);
        assert_eq!(
            injected(&[A, B, &own].concat()),
            text(inject_with([A, B].concat(), &Options::new().emit([Emit::Info, Emit::Layout])))
        );
        let source =
            [A, B, &own, &conflict("@x = global i8 1\n", "", "@x = global i8 2\n")].concat();
        let error = llgraft::inject(source.as_bytes(), &Options::new()).unwrap_err();
        assert_eq!(
            (error.code(), error.labels()[0].line()),
            ("merge-conflict", source.lines().count() - 4)
        );
    }
}

#[test]
fn a_merge_that_doubles_lines_or_miscounts_is_mended() {
    let both = injected(&[LIST, A, B].concat());
    assert_eq!(injected(&both.replace("[3 x ptr]", "[2 x ptr]")), both);
    let once = injected(A);
    assert_eq!(injected(&[&once, &once[A.len()..]].concat()), once);
}
