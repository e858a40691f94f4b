//! `Editor::import`.

use crate::common::*;
use llgraft::Diagnostic;
use llgraft::edit::Editor;
use llgraft::syntax::Module;

fn import(target: &str, library: &str, names: &[&str]) -> Result<String, Diagnostic> {
    let (target, library) = (Module::parse(target)?, Module::parse(library)?);
    let mut editor = Editor::new(&target);
    for name in names {
        editor.import(library.symbol(name).unwrap())?;
    }
    editor.finish()?.to_text()
}

#[test]
fn a_symbol_keeps_its_own_globals_types_attributes_and_metadata() {
    let target = "%T = type { i8 }\n@n = global i8 0\ndeclare i32 @get() #0\nattributes #0 = { cold }\n!0 = !{}\n";
    let library = r#"%T = type { i32 }
@n = internal global %T zeroinitializer
@unused = global i8 0
@p = global ptr @n
define i32 @get() #0 {
  %x = load i32, ptr @n, !range !0 ; stays
  ret i32 %x
}
attributes #0 = { nounwind alignstack=8 }
!0 = !{i32 0, i32 9}
"#;
    let wanted = r#"%T = type { i8 }
%T.1 = type { i32 }
@n = global i8 0
@n.1 = internal global %T.1 zeroinitializer
@p = global ptr @n.1
define i32 @get() nounwind alignstack(8) {
  %x = load i32, ptr @n.1, !range !1 ; stays
  ret i32 %x
}
attributes #0 = { cold }
!0 = !{}
!1 = !{i32 0, i32 9}
"#;
    assert_eq!(import(target, library, &["get", "p", "get"]).unwrap(), wanted);
}

#[test]
fn a_variable_and_its_type_take_the_places_of_their_declarations() {
    let library = "%T = type { i8 }\n@x = global %T { i8 1 }\n";
    assert_eq!(
        import("%T = type opaque\n@x = external global %T\n", library, &["x"]).unwrap(),
        library
    );
}

#[test]
fn a_group_that_its_module_does_not_define_stays_empty() {
    let output = import("attributes #0 = { cold }\n", "declare void @f() #0\n", &["f"]).unwrap();
    assert!(output.contains("@f()") && !output.contains("@f() #0"), "{output}");
}

#[test]
fn a_name_that_both_modules_have_must_agree() {
    let library = "define void @f() { ret void }\n";
    for target in [library, "declare void @f(i8)\n", "@f = internal global i8 0\n"] {
        assert_eq!(import(target, library, &["f"]).unwrap_err().code(), "cannot-link", "{target}");
    }
    let weak = "define linkonce_odr void @f() { ret void }\n";
    assert_eq!(import(weak, weak, &["f"]).unwrap(), weak);
}

#[test]
fn a_later_module_defines_what_an_earlier_one_declared() {
    let texts = ["", "declare void @g()\n@p = global ptr @g\n", "define void @g() { ret void }\n"];
    let [target, first, second] = texts.map(|text| Module::parse(text).unwrap());
    let mut editor = Editor::new(&target);
    editor.import(first.symbol("p").unwrap()).unwrap();
    editor.import(second.symbol("g").unwrap()).unwrap();
    let output = editor.finish().unwrap().to_text().unwrap();
    assert!(output.contains("define void @g") && !output.contains("declare"), "{output}");
}

#[test]
fn the_kernels_of_each_producer_arrive_with_their_marks_and_debug_info() {
    // The newest LLVM, by which the editor judges an empty module, lets no function call a kernel.
    let calls_kernel = |source: &[u8]| text(source).contains("call spir_kernel");
    for (name, source) in corpus("producers").into_iter().filter(|it| !calls_kernel(&it.1)) {
        let (library, wanted) = (text(&source), names(&kernels(&source)));
        let target: String =
            library.split_inclusive('\n').filter(|it| it.starts_with("target ")).collect();
        let output = import(&target, &library, &Vec::from_iter(wanted.iter().map(String::as_str)));
        let output = output.unwrap_or_else(|error| panic!("{name}: {error:?}"));
        assert_valid(&output);
        assert_eq!(names(&kernels(&output)), wanted, "{name}");
        let has_unit = output.contains("!DICompileUnit");
        assert_eq!(
            output.contains("!llvm.dbg.cu") && output.contains("Debug Info Version"),
            has_unit,
            "{name}"
        );
    }
}
