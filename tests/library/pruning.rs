//! `prune`, `strip_debug` and `set_linkage`.

use crate::common::*;
use llgraft::syntax::Linkage;
use llgraft::{Options, Pattern};

fn pruned(source: impl AsRef<[u8]>) -> String {
    text(llgraft::prune(source.as_ref(), &Options::new()).unwrap().to_vec())
}

fn stripped(source: impl AsRef<[u8]>) -> String {
    text(llgraft::strip_debug(source.as_ref(), &Options::new()).unwrap().to_vec())
}

/// The lines of `source` that do not end in `; goes`.
fn staying(source: &str) -> String {
    source.split_inclusive('\n').filter(|line| !line.ends_with("; goes\n")).collect()
}

#[test]
fn what_nothing_reaches_goes() {
    let source = r#"; A comment stays.
module asm "call in_assembly"
%Live = type { i8 }
%Dead = type { %Live } ; goes
$pair = comdat any
$lone = comdat any ; goes
@root = global %Live zeroinitializer, !note !0
@pointer = global ptr @first
@first = linkonce_odr global i8 0, comdat($pair)
@second = linkonce_odr global i8 0, comdat($pair)
@lone = linkonce_odr global %Dead zeroinitializer, comdat, !note !1 ; goes
@noted = internal global i8 0
@in_assembly = internal global i8 0
define internal ptx_kernel void @kernel() #0 { ret void }
define internal void @cycle() #1 { call void @cycle() ret void } ; goes
declare void @unused() ; goes
attributes #0 = { nounwind }
attributes #1 = { cold } ; goes
!0 = !{ptr @noted}
!1 = !{ptr @cycle} ; goes
"#;
    assert_eq!(pruned(source), staying(source));
}

#[test]
fn a_constructor_that_only_returns_goes() {
    let list = |count, entries| {
        format!(
            "@llvm.global_ctors = appending global [{count} x {{ i32, ptr, ptr }}] [{entries}]\n"
        )
    };
    let [idle, busy] = ["idle", "busy"]
        .map(|name| format!("{{ i32, ptr, ptr }} {{ i32 1, ptr @{name}, ptr null }}"));
    let functions = "define internal void @idle() { ret void } ; goes\ndefine internal void @busy() { unreachable }\n";
    assert_eq!(
        pruned(list(2, format!("{idle}, {busy}")) + functions),
        list(1, busy) + &staying(functions)
    );
}

#[test]
fn types_that_another_attachment_names_stay_whole() {
    let source = "@x = global i8 0, !index !0\n!0 = !DICompositeType(tag: DW_TAG_structure_type, elements: !1)\n\
        !1 = !{!2}\n!2 = !DIBasicType(name: \"int\")\n!3 = !DIBasicType(name: \"char\") ; goes\n";
    assert_eq!(stripped(source), staying(source));
}

#[test]
fn unnamed_symbols_close_their_gaps() {
    let source = "@0 = private global i8 0\n@1 = private global i8 1\n@p = global ptr @1\n";
    assert_eq!(pruned(source), "@0 = private global i8 1\n@p = global ptr @0\n");
}

#[test]
fn a_loop_keeps_its_hints_and_loses_its_locations() {
    let source = r#"define void @f(i32 %n) !dbg !2 {
  call void @llvm.dbg.value(metadata i32 %n, metadata !6, metadata !DIExpression()), !dbg !3 ; goes
  br label %again, !dbg !3
again:
  br label %again, !dbg !3, !llvm.loop !4
}
declare void @llvm.dbg.value(metadata, metadata, metadata) #0 ; goes
attributes #0 = { nounwind } ; goes
!llvm.dbg.cu = !{!0} ; goes
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1) ; goes
!1 = !DIFile(filename: "f.c", directory: "") ; goes
!2 = distinct !DISubprogram(name: "f", unit: !0, spFlags: DISPFlagDefinition, retainedNodes: !7) ; goes
!3 = !DILocation(line: 1, scope: !2) ; goes
!4 = distinct !{!4, !3, !3, !5}
!5 = !{!"llvm.loop.unroll.disable"}
!6 = !DILocalVariable(name: "n", scope: !2) ; goes
!7 = !{!6} ; goes
!8 = !{!"unused, and no debug info"}
"#;
    let wanted =
        staying(source).replace(", !dbg !3", "").replace(" !dbg !2", "").replace("!3, ", "");
    assert_eq!(stripped(source), wanted);
}

#[test]
fn each_producer_keeps_its_kernels_and_stays_valid() {
    for (name, source) in corpus("producers") {
        let (plain, small) = (stripped(&source), pruned(&source));
        assert!(!plain.contains("!DI") && !plain.contains("#dbg_"), "{name}");
        assert_eq!((stripped(&plain), pruned(&small)), (plain.clone(), small.clone()), "{name}");
        for output in [plain, small] {
            assert_valid(&output);
            assert_eq!(names(&kernels(&output)), names(&kernels(&source)), "{name}");
        }
    }
}

#[test]
fn a_linkage_goes_to_the_matches_that_can_have_it() {
    let source = "$f = comdat any\ndefine linkonce hidden void @f() comdat { ret void }\ndeclare void @g()\n";
    let set =
        |linkage| llgraft::set_linkage(source, &[Pattern::new("?")], linkage, &Options::new());
    let output = |linkage| text(set(linkage).unwrap().to_vec());
    assert_eq!(
        output(Linkage::Internal),
        source.replace("linkonce hidden void @f() comdat", "internal void @f()")
    );
    assert_eq!(output(Linkage::ExternWeak), source.replace("declare", "declare extern_weak"));
    assert_eq!(set(Linkage::Common).unwrap_err().code(), "bad-edit");
}

/// LLVM takes such a group for an empty one.
#[test]
fn a_stripped_body_may_name_a_group_that_is_not_defined() {
    let kept = "define void @f() {\n  call void @f() #1\n  ret void\n}\n";
    let source = kept.replace("#1", "#1, !dbg !0")
        + "declare void @llvm.dbg.label(metadata) #0\nattributes #0 = { cold }\n!0 = !{}\n";
    let stripped = llgraft::strip_debug(&source, &llgraft::Options::new()).unwrap();
    assert_eq!(stripped.to_text().unwrap(), kept);
}
