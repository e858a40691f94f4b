//! `Linker`.

use crate::common::*;
use llgraft::{Diagnostic, Linked, Linker, Options};

fn try_link(modules: &[&str], only_needed: bool) -> Result<Linked, Diagnostic> {
    let linker = Linker::new().with_only_needed(only_needed);
    let linker =
        modules.iter().zip('a'..).fold(linker, |it, (text, name)| it.with_module(name, *text));
    linker.link(&Options::new())
}

/// The result's lines that are not blank.
#[track_caller]
fn link(modules: &[&str]) -> String {
    lines(&try_link(modules, false).unwrap())
}

fn lines(linked: &Linked) -> String {
    text(linked.text()).lines().filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}

#[test]
fn linkage_decides_which_copy_stays() {
    for (first, second, wanted) in [
        ("@x = external global i8", "@x = global i8 2", "@x = global i8 2"),
        ("", "@\"\" = private global i8 2", "@\"\" = private global i8 2"),
        ("@x = weak global i8 1", "@x = global i8 2", "@x = global i8 2"),
        ("@x = weak global i8 1", "@x = weak global i8 2", "@x = weak global i8 1"),
        ("@x = linkonce global i8 1", "@x = weak global i8 2", "@x = weak global i8 2"),
        ("@x = extern_weak global i8", "@x = external global i8", "@x = external global i8"),
        ("@x = external constant i8", "@x = external global i8", "@x = external global i8"),
        (
            "@x = common global i8 0, align 8",
            "@x = common global i16 0",
            "@x = common global i16 0, align 8",
        ),
        (
            "@x = external hidden global i8",
            "@x = unnamed_addr global i8 2",
            "@x = hidden global i8 2",
        ),
        (
            "@x = internal global i8 1",
            "@x = global i8 2",
            "@x.1 = internal global i8 1\n@x = global i8 2",
        ),
        (
            "@0 = private global i8 1",
            "@0 = private global ptr @0",
            "@0 = private global i8 1\n@1 = private global ptr @1",
        ),
    ] {
        assert_eq!(link(&[first, second]), wanted);
    }
}

#[test]
fn types_are_renamed_and_values_of_the_same_name_are_not() {
    let first = "%T = type { i8 }\n%Same = type { i1 }\n%Late = type opaque";
    let second = "%T = type { i32 }\n%Same = type { i1 }\n%Late = type { %T }\n\
        define %T @f(%T %T) {\n  ret %T %T ; %T\n}";
    let wanted = "%T = type { i8 }\n%Same = type { i1 }\n%T.1 = type { i32 }\n%Late = type { %T.1 }\n\
        define %T.1 @f(%T.1 %T) {\n  ret %T.1 %T ; %T\n}";
    assert_eq!(link(&[first, second]), wanted);
}

#[test]
fn later_inputs_number_on_and_give_their_target() {
    let first = "declare void @f() #3\nattributes #3 = { cold }\n!notes = !{!5}\n!5 = !{i8 1}";
    let second = "source_filename = \"b\"\ntarget triple = \"nvptx64\"\ndeclare void @g() #0\n\
        attributes #0 = { hot }\n!notes = !{!0, !1}\n!0 = !{i8 1}\n!1 = !{ptr @g}";
    let first_after = first.replace("!{!5}", "!{!5, !6}");
    let rest = "declare void @g() #4\nattributes #4 = { hot }\n!6 = !{ptr @g}";
    assert_eq!(
        link(&[first, second]),
        format!("target triple = \"nvptx64\"\n{first_after}\n{rest}")
    );
    let other = try_link(&[second, "target triple = \"spir64\""], false).unwrap();
    assert_eq!(codes(other.warnings()), ["inputs-differ"]);
}

#[test]
fn a_replaced_comdat_takes_its_constructor_along() {
    let module = "$v = comdat any\n@v = linkonce_odr global i8 0, comdat\n\
        define internal void @init() comdat($v) { ret void }\n\
        @llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 1, ptr @init, ptr @v }]";
    assert_eq!(link(&[module, module]), module);
}

#[test]
fn only_intrinsics_stay_nocallback() {
    let source = "declare void @f() nocallback\ndeclare void @llvm.donothing() nocallback";
    assert_eq!(link(&[source, ""]), source.replacen(" nocallback", "", 1));
}

#[test]
fn no_type_comes_to_hold_itself() {
    let output =
        link(&["%A = type opaque\n%B = type { %A }", "%A = type { %B }\n%B = type opaque"]);
    assert_eq!(output, "%A = type opaque\n%B = type { %A }\n%A.1 = type { %B }");
}

fn flag(behaviour: u8, value: &str) -> String {
    format!("!llvm.module.flags = !{{!0}}\n!0 = !{{i32 {behaviour}, !\"key\", {value}}}")
}

#[test]
fn module_flags_merge_by_their_behaviour() {
    for (first, second, wanted) in [
        (flag(1, "i32 1"), flag(1, "i32 1"), "i32 1, !\"key\", i32 1}"),
        (flag(1, "i32 1"), flag(4, "i32 2"), "i32 4, !\"key\", i32 2}"),
        (flag(7, "i32 1"), flag(7, "i32 2"), "i32 7, !\"key\", i32 2}"),
        (flag(8, "i32 2"), flag(8, "i32 1"), "i32 8, !\"key\", i32 1}"),
        (flag(5, "!{i8 1}"), flag(5, "!{i8 1}"), "!{i8 1, i8 1}}"),
        (flag(6, "!{i8 1}"), flag(6, "!{i8 2, i8 1}"), "!{i8 1, i8 2}}"),
    ] {
        let output = link(&[&first, &second]);
        let module = llgraft::syntax::Module::parse(&output).unwrap();
        let flags = module.listed_nodes("llvm.module.flags").unwrap();
        assert!(flags.len() == 1 && flags[0].to_string().ends_with(wanted), "{output}");
    }
}

#[test]
fn contradictions_are_refused_in_the_input_that_has_them() {
    let call = |call| format!("declare void @f(i8)\ndefine void @g() {{\n  {call}\n  ret void\n}}");
    let callee = "define void @f(i8 %x) { ret void }";
    for (first, second, code) in [
        ("@x = global i8 1", "@x = global i8 1".into(), "cannot-link"),
        ("$c = comdat any", "$c = comdat samesize".into(), "cannot-link"),
        (
            "@x = appending global [1 x i8] [i8 1]",
            "@x = appending global [1 x i1] [i1 1]".into(),
            "cannot-link",
        ),
        (&flag(1, "i32 1"), flag(1, "i32 2"), "cannot-link"),
        (
            &flag(4, "i32 1"),
            flag(1, "i32 2").replace("!0}", "!0, !1}")
                + "\n!1 = !{i32 3, !\"needs\", !{!\"key\", i32 2}}",
            "cannot-link",
        ),
        (
            &flag(2, "i32 3").replace("key", "Debug Info Version"),
            "!llvm.dbg.cu = !{}".into(),
            "cannot-link",
        ),
        ("@x = global i8 1", "module asm \"x\"\n@x = internal global i8 1".into(), "cannot-link"),
        ("", "@x = global i8 1.0".into(), "constant"),
        (callee, call("call void @f(i16 1)"), "call-mismatch"),
        (callee, call("call void @f()"), "call-mismatch"),
        (callee, call("%x = call i8 @f(i8 1)"), "call-mismatch"),
        (callee, call("call fastcc void @f(i8 1)"), "call-mismatch"),
    ] {
        let error = try_link(&[first, &second], false).unwrap_err();
        assert_eq!((error.code(), error.path()), (code, Some("b")), "{error}");
    }
    let elsewhere =
        ["@x = external global i8\n@p = global ptr @x", "@x = addrspace(1) global i8 0"];
    assert_eq!(try_link(&elsewhere, false).unwrap_err().code(), "cannot-link");
}

#[test]
fn only_what_is_needed_comes_in_whatever_the_order() {
    let first = "@a = global ptr @b\n@b = external global ptr";
    let second = "%T = type { i8 }\n@c = global i8 0\n@unused = global %T zeroinitializer\n\
        !notes = !{!0, !1}\n!0 = !{ptr @unused}\n!1 = !{ptr @c}";
    let third = "@a = global i8 0\n@b = global ptr @c\n@c = external global i8";
    let wanted =
        "@a = global ptr @b\n@c = global i8 0\n!notes = !{!0}\n!0 = !{ptr @c}\n@b = global ptr @c";
    assert_eq!(lines(&try_link(&[first, second, third], true).unwrap()), wanted);
}

#[test]
fn llgrafts_lines_cover_the_kernels_of_all_inputs() {
    let kernel =
        |name| format!("define spir_kernel void @{name}(ptr addrspace(1) %p) {{\n  ret void\n}}\n");
    let [a, b] = ["a", "b"].map(|name| text(inject_with(kernel(name), &all_kinds())));
    let output = try_link(&[&a, &b, &kernel("c")], false).unwrap();
    assert!(text(output.text()).contains("@c_kernel_info"));
    assert_eq!(text(inject_with(output.text(), &all_kinds())), text(output.text()));
    assert!(!text(strip(output.text())).contains("llgraft"));
}

#[test]
fn each_producer_links_with_a_private_copy_of_itself() {
    for (name, source) in corpus("producers") {
        let all = [llgraft::Pattern::new("*")];
        let copy =
            llgraft::set_linkage(&source, &all, llgraft::syntax::Linkage::Private, &Options::new());
        let (source, copy) = (text(&source), text(copy.unwrap().to_vec()));
        let output =
            try_link(&[&source, &copy], false).unwrap_or_else(|error| panic!("{name}: {error:?}"));
        let definitions = |module: &str| module.matches("\ndefine ").count();
        assert_eq!(definitions(&text(output.text())), 2 * definitions(&source), "{name}");
    }
}
