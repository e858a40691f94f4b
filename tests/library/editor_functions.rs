//! The editor's clones, and its changes to parameters.

use crate::common::{corpus, kernels};
use crate::editor::{Outcome, edit};
use crate::editor_blocks::DEBUG;
use llgraft::edit::{Editor, NewParameter};
use llgraft::syntax::{Body, Module};

#[test]
fn a_clone_has_a_subprogram_of_its_own() {
    let output =
        edit(DEBUG, |editor, _, body| editor.specialize(body.function(), "g", [(0, 9)]).map(drop));
    let function = "
define void @g(i8 %x) !dbg !8 {
  %slot = alloca i8
    #dbg_declare(ptr %slot, !10, !DIExpression(), !11)
  %sum = add i8 9, 1, !dbg !11
    #dbg_value(i8 %sum, !10, !DIExpression(), !11)
  ret void
}
!llvm.dbg.cu";
    let nodes = "!8 = distinct !DISubprogram(name: \"f\", linkageName: \"g\", file: !1, type: !7, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !9)
!9 = !{!10}
!10 = !DILocalVariable(name: \"v\", scope: !8)
!11 = !DILocation(line: 2, scope: !8)
";
    assert_eq!(output.unwrap(), DEBUG.replace("!llvm.dbg.cu", function) + nodes);
}

#[test]
fn a_local_type_stays_with_the_original() {
    let source = DEBUG.replace("!{!5}", "!{!8, !5}")
        + "!8 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: \"s\", scope: !3)\n";
    let output =
        edit(&source, |editor, _, body| editor.clone_function(body.function(), "g").map(drop));
    assert!(output.unwrap().contains("retainedNodes: !10)\n!10 = !{!11}\n!11 = !DILocalVariable("));
}

#[test]
fn a_clone_gets_its_own_entry_in_each_list_of_kernels() {
    let source = "define dllexport void @f() {\n  ret void\n}\n!genx.kernels = !{!0}\n!opencl.kernels = !{!1}\n!0 = !{ptr @f, !\"f\", !{}, i32 0}\n!1 = !{ptr @f}\n";
    let output =
        edit(source, |editor, _, body| editor.clone_function(body.function(), "g").map(drop));
    let lists = "!genx.kernels = !{!0, !3}\n!opencl.kernels = !{!1, !2}\n";
    let output = output.unwrap();
    assert!(output.contains(lists), "{output}");
    assert!(output.ends_with("!2 = !{ptr @g}\n!3 = !{ptr @g, !\"g\", !{}, i32 0}\n"), "{output}");
}

#[test]
fn a_clone_of_each_kernel_is_a_like_kernel() {
    let mut total = 0;
    for (name, source) in corpus("producers") {
        let (module, old) = (Module::parse(&source).unwrap(), kernels(&source));
        let mut editor = Editor::new(&module);
        // On a CPU, an OpenMP entry is a kernel by its name.
        if name.starts_with("openmp") || source.len() > 60_000 {
            continue;
        }
        for (index, kernel) in old.iter().enumerate() {
            let function = module.function(kernel.name().as_bytes()).unwrap();
            editor.clone_function(function, format!("twin{index}")).unwrap();
        }
        let new =
            kernels(editor.finish().unwrap_or_else(|error| panic!("{name}: {error}")).to_vec());
        assert_eq!(new.len(), 2 * old.len(), "{name}");
        for (old, twin) in old.iter().zip(&new[old.len()..]) {
            assert_eq!(old.launch_bounds(), twin.launch_bounds(), "{name}");
        }
        total += old.len();
    }
    assert!(total > 100, "{total}");
}

#[test]
fn a_clone_keeps_its_meaning_under_other_changes() {
    let source = "$f = comdat any\n@v = global ptr null\ndefine linkonce_odr ptr @f(ptr returned %p) #0 comdat($f) {\n  call ptr @f(ptr %p)\n  ret ptr %p\n}\nattributes #0 = { cold memory(argmem: read) }\n";
    let output = edit(source, |editor, _, body| {
        editor.clone_function(body.function(), "same")?;
        editor.remove_attribute(&body.function().attributes()?, "cold")?;
        editor.rename(body.function(), "old")?;
        editor.specialize(body.function(), "f", [(0, "@v")]).map(drop)
    });
    let expected = "$old = comdat any
$same = comdat any
$f = comdat any
@v = global ptr null
define linkonce_odr ptr @old(ptr returned %p) #2 comdat($old) {
  call ptr @old(ptr %p)
  ret ptr %p
}

define linkonce_odr ptr @same(ptr returned %p) #0 comdat($same) {
  call ptr @old(ptr %p)
  ret ptr %p
}

define linkonce_odr ptr @f(ptr %p) #1 comdat($f) {
  call ptr @old(ptr @v)
  ret ptr @v
}
attributes #0 = { cold memory(argmem: read) }
attributes #1 = { cold }
attributes #2 = { memory(argmem: read) }
";
    assert_eq!(output.unwrap(), expected);
}

#[test]
fn a_clone_that_cannot_be_right_is_refused() {
    let source = "define void @f(ptr byval(i8) %p, i8 %x) {\n  %y = add i8 %x, 1\n  ret void\n}\ndeclare void @d()\ndefine ptr @b() {\n  br label %l\nl:\n  ret ptr blockaddress(@b, %l)\n}\n";
    for (function, name, bindings, code) in [
        ("f", "b", &[][..], "name-taken"),
        ("f", "", &[], "invalid-name"),
        ("f", "d", &[], "bad-edit"),
        ("d", "g", &[], "bad-edit"),
        ("b", "g", &[], "bad-edit"),
        ("f", "g", &[(0, "null")], "bad-edit"),
        ("f", "g", &[(1, "null")], "bad-edit"),
        ("f", "g", &[(1, "1"), (1, "2")], "bad-edit"),
        ("f", "g", &[(2, "1")], "bad-edit"),
    ] {
        let output = edit(source, |editor, module, _| {
            editor.specialize(module.function(function).unwrap(), name, bindings.to_vec()).map(drop)
        });
        assert_eq!(output.unwrap_err().code(), code, "{function} {name} {bindings:?}");
    }
}

/// Takes the first parameter of `@f` out, and adds one.
fn exchange(editor: &mut Editor<'_, '_>, _: &Module<'_>, body: &Body<'_>) -> Outcome {
    editor.remove_parameter(body.function().parameters()?[0])?;
    let new = NewParameter::new("n", "i32").attribute("inreg").entry("kernel_arg_type", "!\"int\"");
    editor.add_parameter(body.function(), &new, |call| call.index()).map(drop)
}

#[test]
fn parameters_change_with_their_calls_and_spelt_types() {
    let source =
        "@llvm.used = appending global [1 x i8*] [i8* bitcast (i8 (i8, i8, ...)* @f to i8*)]
define i8 @f(i8 signext %0, i8 %1, ...) {
  %3 = call i8 (i8, i8, ...) @f(i8 signext 1, i8 %1)
  %4 = call i8 (i8, i8, ...) @f(i8 signext 2, i8 %3, i64 5)
  ret i8 %4
}
";
    let expected =
        "@llvm.used = appending global [1 x i8*] [i8* bitcast (i8 (i8, i32, ...)* @f to i8*)]
define i8 @f(i8 %0, i32 inreg %n, ...) {
  %2 = call i8 (i8, i32, ...) @f(i8 %0, i32 inreg 0)
  %3 = call i8 (i8, i32, ...) @f(i8 %2, i32 inreg 1, i64 5)
  ret i8 %3
}
";
    assert_eq!(edit(source, exchange).unwrap(), expected);
    let only = edit("declare void @f(i8)\n", exchange);
    assert_eq!(only.unwrap(), "declare void @f(i32 inreg %n)\n");
}

#[test]
fn metadata_that_counts_parameters_follows_them() {
    let source = "define void @f(ptr byval(i8) %a, ptr byval(i8) %b) !kernel_arg_type !2 {
  ret void
}
!nvvm.annotations = !{!0}
!0 = !{ptr @f, !\"kernel\", i32 1, !\"align\", i32 65544, !\"align\", i32 131088, !\"grid_constant\", !1}
!1 = !{i32 1, i32 2}
!2 = !{!\"A\", !\"B\"}
";
    let expected = "define void @f(ptr byval(i8) %b, i32 inreg %n) !kernel_arg_type !3 {
  ret void
}
!nvvm.annotations = !{!0}
!0 = !{ptr @f, !\"kernel\", i32 1, !\"align\", i32 65552, !\"grid_constant\", !4}
!1 = !{i32 1, i32 2}
!2 = !{!\"A\", !\"B\"}
!3 = !{!\"B\", !\"int\"}
!4 = !{i32 1}
";
    assert_eq!(edit(source, exchange).unwrap(), expected);
}

#[test]
fn parameters_stay_if_a_user_cannot_follow() {
    let caller = |call: &str| {
        format!("declare void @f(i8)\ndefine void @g(ptr %p) {{\n  {call}\n  ret void\n}}\n")
    };
    for (source, reason) in [
        (caller("call void %p(ptr @f)"), "its address is taken here"),
        (caller("store ptr @f, ptr %p"), "its address is taken here"),
        (caller("call void @f(i64 0)"), "this call has another type than the function"),
        ("declare ptr @f(i64) allocsize(0)".into(), "this counts them"),
        (
            "declare !kernel_arg_name !{!\"x\"} void @f(i8)".into(),
            "this list needs `NewParameter::entry`",
        ),
    ] {
        assert_eq!(edit(&source, exchange).unwrap_err().labels()[0].text(), reason);
    }
    let used = edit("define i8 @f(i8 %x) {\n  ret i8 %x\n}\n", exchange);
    assert_eq!(used.unwrap_err().code(), "still-used");
    let stale = edit(&caller("call void @f(i8 0)"), |editor, module, body| {
        editor.clone_function(module.function("g").unwrap(), "h")?;
        exchange(editor, module, body)
    });
    assert!(stale.unwrap_err().message().ends_with("a call lacks its callee's new parameters"));
}
