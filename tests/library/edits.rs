//! The passes of `llgraft edit`.

use crate::common::*;
use llgraft::passes::{AttributeEdit, MarkStyle};
use llgraft::{Diagnostic, InfoFormat, Keep, Options, Rewrite};

type Pass<'a> =
    &'a dyn for<'s> Fn(&'s [u8]) -> Result<Rewrite<'s, llgraft::passes::Matched>, Diagnostic>;

/// A second run must change nothing.
#[track_caller]
fn run(source: impl AsRef<[u8]>, pass: Pass<'_>) -> String {
    let output = pass(source.as_ref()).unwrap().to_vec();
    assert_eq!(text(pass(&output).unwrap().to_vec()), text(&output));
    text(output)
}

#[track_caller]
fn renamed(source: impl AsRef<[u8]>, old: &str, new: &str) -> String {
    run(source, &|source| llgraft::rename(source, old, new, &Options::new()))
}

fn mark<'s>(
    source: &'s [u8],
    names: &[&str],
    style: Option<MarkStyle>,
) -> Result<Rewrite<'s, llgraft::passes::Matched>, Diagnostic> {
    llgraft::mark_kernels(
        source,
        &Vec::from_iter(names.iter().map(|&name| name.into())),
        style,
        &Options::new(),
    )
}

fn lower(source: &[u8]) -> Result<Rewrite<'_, llgraft::passes::Matched>, Diagnostic> {
    llgraft::lower_arguments(
        source,
        &Options::new().gpu("sm_80".parse().unwrap()).ptx("80".parse().unwrap()),
    )
}

const NVPTX: &str = "target triple = \"nvptx64-nvidia-cuda\"\n";

#[test]
fn a_new_attribute_stands_where_llvm_prints_it() {
    let edit = llgraft::passes::AttributeEdit::new().only_definitions(true).remove("hot");
    let edit = edit.set("b", None).set("nonlazybind", None).set("noinline", None).set("cold", None);
    let group = "attributes #0 = { hot nounwind uwtable \"a\" \"c\" }\n";
    let wanted = "{ cold noinline nounwind nonlazybind uwtable \"a\" \"b\" \"c\" }\n";
    // The declaration shares the group, which is then copied.
    for declaration in ["", "declare void @g() #0\n"] {
        let source = format!("{declaration}define void @f() #0 {{ ret void }}\n{group}");
        let output =
            text(llgraft::edit_attributes(&source, &edit, &Options::new()).unwrap().to_vec());
        assert!(output.starts_with(declaration) && output.ends_with(wanted), "{output}");
    }
}

#[test]
fn a_rename_gives_what_injecting_the_renamed_file_would() {
    let source = format!(
        "{NVPTX}define ptx_kernel void @k(i32 %n) {{\n  ret void\n}}\ndefine void @forced() {{\n  ret void\n}}\n"
    );
    let options = all_kinds().format(InfoFormat::Text).keep(Keep::Used);
    let injected = inject_with(&source, &options.clone().kernel("forced"));
    let output = renamed(renamed(injected, "k", "longer"), "forced", "f");
    let expected = source.replace("@k(", "@longer(").replace("@forced", "@f");
    assert_eq!(output, text(inject_with(expected, &options.kernel("f"))));
}

#[test]
fn a_rename_reaches_the_names_that_runtimes_read() {
    let source = "@name = constant [2 x i8] c\"k\\00\"
@other = constant [2 x i8] c\"k\\00\"
@.omp_offloading.entry.k = constant { i8* } { i8* getelementptr ([2 x i8], [2 x i8]* @name, i32 0, i32 0) }, section \"omp_offloading_entries\"
@k_exec_mode = constant i8 1
define void @k() { ret void }
!genx.kernels = !{!0}
!0 = !{void ()* @k, !\"k\"}
!1 = !{void ()* @k, !\"k\"}
";
    let expected = "@name = constant [4 x i8] c\"new\\00\"
@other = constant [2 x i8] c\"k\\00\"
@.omp_offloading.entry.new = constant { i8* } { i8* getelementptr ([4 x i8], [4 x i8]* @name, i32 0, i32 0) }, section \"omp_offloading_entries\"
@new_exec_mode = constant i8 1
define void @new() { ret void }
!genx.kernels = !{!0}
!0 = !{void ()* @new, !\"new\"}
!1 = !{void ()* @new, !\"k\"}
";
    assert_eq!(renamed(source, "k", "new"), expected);
    let taken = format!("{source}@new_exec_mode = constant i8 2\n");
    assert_eq!(
        llgraft::rename(taken.as_bytes(), "k", "new", &Options::new()).unwrap_err().code(),
        "name-taken"
    );
}

#[test]
fn every_producers_kernel_is_renamed_there_and_back() {
    for (name, source) in corpus("producers") {
        // A summary holds the names, and so stands in the way.
        let source: String =
            text(source).split_inclusive('\n').filter(|line| !line.starts_with('^')).collect();
        for kernel in names(&kernels(&source)) {
            let there = renamed(&source, &kernel, "elsewhere");
            assert!(renamed(there, "elsewhere", &kernel) == text(&source), "{name}: {kernel}");
        }
    }
}

#[test]
fn marks_are_converted_both_ways() {
    let annotated = format!(
        "{NVPTX}define void @k(ptr byval(i8) %p) {{\n  ret void\n}}
!nvvm.annotations = !{{!0, !1, !3}}
!0 = !{{ptr @k, !\"kernel\", i32 1, !\"maxntidy\", i32 4, !\"align\", i32 65544}}
!1 = !{{ptr @k, !\"grid_constant\", !2}}
!2 = !{{i32 1}}
!3 = !{{ptr @k, !\"maxnreg\", i32 32, !\"rdoimage\", i32 0}}
"
    );
    let modern = format!("{NVPTX}define ptx_kernel void @k(ptr byval(i8) alignstack(8) \"nvvm.grid_constant\" %p) \"nvvm.maxntid\"=\"1,4\" \"nvvm.maxnreg\"=\"32\" {{\n  ret void\n}}
!nvvm.annotations = !{{!3}}
!3 = !{{ptr @k, !\"rdoimage\", i32 0}}
");
    assert_eq!(run(annotated, &|source| mark(source, &[], Some(MarkStyle::Convention))), modern);
    let again = format!("{NVPTX}define void @k(ptr byval(i8) %p) {{\n  ret void\n}}
!nvvm.annotations = !{{!3, !5}}
!3 = !{{ptr @k, !\"rdoimage\", i32 0}}
!4 = !{{i32 1}}
!5 = !{{ptr @k, !\"kernel\", i32 1, !\"maxntidx\", i32 1, !\"maxntidy\", i32 4, !\"maxnreg\", i32 32, !\"align\", i32 65544, !\"grid_constant\", !4}}
");
    assert_eq!(run(modern, &|source| mark(source, &[], Some(MarkStyle::Annotation))), again);
}

#[test]
fn a_new_kernel_is_marked_as_its_target_and_its_neighbours_are() {
    for (triple, convention) in [
        ("nvptx64", "ptx_kernel"),
        ("amdgcn-amd-amdhsa", "amdgpu_kernel"),
        ("spir64", "spir_kernel"),
    ] {
        let source =
            format!("target triple = \"{triple}\"\ndefine spir_func void @f() {{ ret void }}\n");
        assert_eq!(
            run(&source, &|source| mark(source, &["f", "absent"], None)),
            source.replace("spir_func", convention)
        );
    }
    let old = "define void @k() { ret void }\ndefine void @f(i8* %p) { ret void }\n!nvvm.annotations = !{!0}\n!0 = !{void ()* @k, !\"kernel\", i32 1}\n";
    let expected = old.replace("{!0}", "{!0, !1}") + "!1 = !{void (i8*)* @f, !\"kernel\", i32 1}\n";
    assert_eq!(run(old, &|source| mark(source, &["f"], None)), expected);
}

#[test]
fn what_cannot_be_a_kernel_is_refused() {
    for (source, reason) in [
        (format!("{NVPTX}define i8 @f() {{ ret i8 0 }}"), "it returns a value"),
        (
            format!("{NVPTX}define void @f() {{ call void bitcast (ptr @f to ptr)() ret void }}"),
            "it is called",
        ),
        ("target triple = \"amdgcn\" define void @f(ptr byval(i8)) { ret void }".into(), "`byval`"),
        ("target triple = \"x86_64\" define void @f() { ret void }".into(), "has no kernels"),
    ] {
        let error = mark(source.as_bytes(), &["f"], None).unwrap_err();
        assert!(error.message().contains(reason), "{error}");
    }
}

#[test]
fn attributes_are_set_and_removed() {
    let source = "define noundef i8 @_Z1fi(i8 noundef %x) #0 {\n  %y = call noundef i8 @g(i8 noundef %x) #0\n  ret i8 %y\n}\ndeclare i8 @g(i8) #0\nattributes #0 = { convergent \"a\"=\"1\" }\n";
    let edited = |edit: AttributeEdit| {
        run(source, &|source| llgraft::edit_attributes(source, &edit, &Options::new()))
    };
    assert_eq!(
        edited(AttributeEdit::new().remove("noundef").remove("a")),
        source.replace(" noundef", "").replace(" \"a\"=\"1\"", "")
    );
    let one = AttributeEdit::new()
        .function("_Z*")
        .remove("convergent")
        .set("memory", Some("read"))
        .set("a", Some("\"x\" y"));
    let expected = source.replace("%x) #0 {", "%x) #1 {")
        + "attributes #1 = { memory(read) \"a\"=\"\\22x\\22 y\" }\n";
    assert_eq!(edited(one), expected);
}

#[test]
fn attributes_that_llvm_needs_or_refuses_are_errors() {
    let source = b"define void @f(ptr byval(i8) align 4 %p) noinline optnone { ret void }";
    for (edit, reason) in [
        (AttributeEdit::new().remove("byval"), "how arguments are passed"),
        (AttributeEdit::new().remove("align"), "how arguments are passed"),
        (AttributeEdit::new().remove("noinline"), "`optnone` without `noinline`"),
        (AttributeEdit::new().set("alwaysinline", None), "both `noinline` and `alwaysinline`"),
        (AttributeEdit::new().set("nonnull", None), "not an attribute of functions"),
    ] {
        let error = llgraft::edit_attributes(source, &edit, &Options::new()).unwrap_err();
        assert!(error.message().contains(reason), "{error}");
    }
}

#[test]
fn internalize_spares_what_the_outside_needs() {
    let source = "$inline = comdat any
$pair = comdat any
@llvm.used = appending global [1 x ptr] [ptr @listed]
@device = addrspace(1) externally_initialized global i8 0
@shared = addrspace(3) global i8 undef
@table = constant i8 0
@k_exec_mode = weak hidden constant i8 1
@entry = alias void (), ptr @k
define ptx_kernel void @k() comdat($pair) { ret void }
define void @beside() comdat($pair) { ret void }
define void @listed() { ret void }
define void @kept_1() { ret void }
define linkonce_odr hidden void @inline() comdat { ret void }
define available_externally void @copy() { ret void }
declare void @elsewhere()
";
    let expected = source
        .replace("$inline = comdat any\n", "")
        .replace("@shared =", "@shared = internal")
        .replace("@table =", "@table = internal")
        .replace("linkonce_odr hidden void @inline() comdat", "internal void @inline()");
    assert_eq!(
        run(source, &|source| llgraft::internalize(source, &["kept_*".into()], &Options::new())),
        expected
    );
}

#[test]
fn each_outcome_of_lowering_is_written_out() {
    let source = format!("{NVPTX}%S = type {{ ptr, i32 }}
define ptx_kernel void @k(ptr byval(%S) %read, ptr byval(i32) align 4 %written, ptr byval(i8) \"nvvm.grid_constant\" %passed, i64) {{
  %field = getelementptr inbounds nuw %S, ptr %read, i32 0, i32 1
    #dbg_value(ptr %field, !{{}}, !{{}}, !{{}})
  %2 = load i32, ptr %field, align 1
  %to = load ptr, ptr %read
  store i32 %2, ptr %to
  store i32 0, ptr %written
  tail call void @llvm.memcpy.p0.p0.i32(ptr nonnull %to, ptr align 4 %field, i32 4, i1 false)
  %3 = inttoptr i64 %0 to ptr
  call void @device(ptr %3, ptr %passed)
  ret void
}}

define internal void @device(ptr %p, ptr byval(i32) %n) {{
  %v = load i8, ptr %n, !note !{{}}
  ret void
}}
");
    insta::assert_snapshot!(run(&source, &lower));
}

#[test]
fn a_cast_for_the_first_instruction_follows_the_address_that_it_casts() {
    let source = format!(
        "{NVPTX}define ptx_kernel void @k(ptr byval(i8) \"nvvm.grid_constant\" %p) {{\n  %n = ptrtoint ptr %p to i64\n  ret void\n}}\n"
    );
    let lowered = run(&source, &lower);
    let results =
        lowered.lines().filter_map(|line| Some(line.strip_prefix("  ")?.split_once(" = ")?.0));
    assert_eq!(Vec::from_iter(results), ["%p.param", "%p.param.gen", "%n"]);
}

#[test]
fn lowering_casts_and_marks_what_the_backend_would_otherwise_copy() {
    let lowered = run(text(fault("lower-args.ll")), &lower);
    assert_eq!(lowered.matches(".param = addrspacecast ptr %").count(), 5);
    assert_eq!(lowered.matches("\"nvvm.grid_constant\"").count(), 3);
    assert_eq!((lowered.matches("readonly").count(), lowered.contains("wrap")), (3, false));
}

#[test]
fn a_name_that_assembly_or_a_summary_holds_is_not_renamed() {
    let refused = |source: &str, old: &str| {
        let error = llgraft::rename(source.as_bytes(), old, "h", &Options::new()).err()?;
        Some((error.code(), error.labels()[0].line()))
    };
    let assembly = text(fault("named-in-assembly.ll"));
    assert_eq!(refused(&assembly, "g"), Some(("still-used", 4)));
    assert_eq!(refused(&assembly.replace("[g]", "[\\67+4]"), "g"), Some(("still-used", 4)));
    assert_eq!(refused(&assembly.replace("[g]", "[h]"), "g"), None);
    assert_eq!([refused(&assembly, "k"), refused(&assembly.replace("@g", "@ld"), "ld")], [None; 2]);
    assert_eq!(refused(&text(fault("summary.ll")), "f"), Some(("still-used", 5)));
    for (name, line) in [
        ("f", "call f@PLT"),
        ("f", "movq $$f, %rax"),
        ("a b", r"call \22a b\22"),
        ("k", ".quad k_exec_mode"),
    ] {
        let source =
            format!("module asm \"{line}\"\ndeclare void @k()\n@k_exec_mode = global i8 0\n");
        assert_eq!(refused(&source, name), Some(("still-used", 1)), "{line}");
    }
    let called = "define void @f() { ret void }\nmodule asm \"call f\"\n";
    assert!(!llgraft::internalize(called.as_bytes(), &[], &Options::new()).unwrap().is_changed());
}

#[test]
fn renaming_a_genx_kernel_keeps_use_list_orders() {
    let module = |name: &str| {
        format!(
            "define dllexport void @{name}() {{ ret void }}\nuselistorder ptr @{name}, {{ 1, 0 }}
            !genx.kernels = !{{!0}}\n!0 = !{{ptr @{name}, !\"{name}\"}}\n"
        )
    };
    let source = module("old");
    let renamed = llgraft::rename(source.as_bytes(), "old", "new", &Options::new()).unwrap();
    assert_eq!(renamed.to_text().unwrap(), module("new"));
}

#[test]
fn a_name_with_a_dollar_gets_its_quotes_back() {
    let source = b"declare void @\"a$b\"()\n";
    for other in ["plain", "not plain"] {
        let there = llgraft::rename(source, "a$b", other, &Options::new()).unwrap().to_vec();
        assert_eq!(
            llgraft::rename(&there, other, "a$b", &Options::new()).unwrap().to_vec(),
            source
        );
    }
}

#[test]
fn a_use_that_the_pass_does_not_model_is_shown() {
    let source = b"define ptx_kernel void @k(ptr byval(i32) %p) {\n  %same = icmp eq ptr %p, null\n  ret void\n}";
    let error = lower(source).unwrap_err();
    assert_eq!(
        (error.code(), &source[error.labels()[0].range()]),
        ("not-modelled", &b"%same = icmp eq ptr %p, null"[..])
    );
}

#[test]
fn a_file_that_opts_out_is_left_alone() {
    let source = "; llgraft: off\ndeclare void @f()\n";
    assert_eq!(renamed(source, "f", "g"), source);
}
