//! Inputs on which a fuzz target or a generated module once failed.

use crate::common::*;
use llgraft::edit::Editor;
use llgraft::syntax::Linkage;
use llgraft::syntax::Module;

/// The only `ptr` is in a list of ours, which a foreign entry makes the user's.
#[test]
fn a_list_that_changes_hands_counts_for_the_pointer_style() {
    let source = "@v = global i8 0\ndefine ptx_kernel void @k() { ret void }\n\
        @llvm.compiler.used = appending global [1 x ptr] [ptr @v] ; llgraft:generated used\n";
    let once = text(inject_with(source, &all_kinds()));
    assert!(!once.contains("i8*"), "{once}");
    assert_eq!(text(inject(&once)), once);
}

#[test]
fn a_splat_with_no_value_is_an_error() {
    let module = Module::parse("@v = global <4 x i64> splat (i64)").unwrap();
    let value = module.variables().next().unwrap().initializer().unwrap().unwrap();
    assert_eq!(value.form().unwrap_err().code(), "syntax");
}

#[test]
fn header_words_are_written_once_and_in_llvms_order() {
    let module = Module::parse("define i8 @f() { ret i8 0 }").unwrap();
    let (function, mut editor) = (module.function("f").unwrap(), Editor::new(&module));
    editor.set_attribute(&function.return_attributes().unwrap(), "noundef").unwrap();
    for _ in 0..2 {
        editor.set_calling_convention(function, Some("fastcc")).unwrap();
        editor.set_linkage(function, Linkage::Internal).unwrap();
    }
    for other in [Linkage::Private, Linkage::External] {
        assert_eq!(editor.set_linkage(function, other).unwrap_err().code(), "overlap");
    }
    assert_eq!(editor.set_calling_convention(function, None).unwrap_err().code(), "overlap");
    let output = text(editor.finish().unwrap().to_vec());
    assert_eq!(output, "define internal fastcc noundef i8 @f() { ret i8 0 }");
}

#[test]
fn a_splice_within_an_opcode_is_checked() {
    let source = "define void @f() {\n  fence acquire\n  ret void\n}";
    let (module, at) = (Module::parse(source).unwrap(), source.find("nce").unwrap());
    for (length, new) in [(0, "x"), (1, ""), (3, "")] {
        let mut editor = Editor::new(&module);
        editor.splice(at..at + length, new).unwrap();
        assert_eq!(editor.finish().unwrap_err().code(), "bad-edit");
    }
}

/// llc 7 hangs on some of these, and miscompiles others.
#[test]
fn funnel_shifts_of_odd_widths_are_expanded_for_llvm_7() {
    let keeps = |ty: &str, consumer| {
        let call = format!("{ty} @llvm.fshr.{ty}({ty} %a, {ty} 1, {ty} %a)");
        let source = format!("define {ty} @f({ty} %a) {{ %r = call {call} ret {ty} %r }}");
        let output = llgraft::retarget(source.as_bytes(), consumer, &llgraft::Options::new());
        text(output.unwrap().to_vec()).contains(&call)
    };
    use llgraft::Consumer::{Llvm7, Llvm14};
    assert!(keeps("i32", Llvm7) && keeps("i64", Llvm7) && keeps("i24", Llvm14));
    assert!(!keeps("i16", Llvm7) && !keeps("i24", Llvm7));
}

/// llc 7 would use `movaps` on these.
#[test]
fn an_access_to_a_packed_struct_says_its_alignment_to_llvm_7() {
    let source = "%packed = type <{ <4 x float> }>\n%outer = type { [1 x %packed] }
        define void @f(ptr %p) {
          %a = load %outer, ptr %p, !nontemporal !{i32 1}
          store %outer %a, ptr %p
          %b = load %packed, ptr %p, align 4
          %c = load { <4 x float> }, ptr %p
          ret void
        }";
    let output =
        llgraft::retarget(source.as_bytes(), llgraft::Consumer::Llvm7, &Default::default());
    let output = text(output.unwrap().to_vec());
    let accesses = output.lines().filter(|line| line.contains("load") || line.contains("store"));
    let is_unaligned: Vec<_> = accesses.map(|line| line.contains(", align 1")).collect();
    assert_eq!(is_unaligned, [true, true, false, false], "{output}");
}

#[test]
fn a_clause_takes_its_comma_along_over_any_white_space() {
    for gap in [" \0 ", " /* , */ ", " ; */\n", "/* a */ /* b */\n"] {
        let update = format!("atomicrmw add i8* %p, i8 1 monotonic,{gap}align 1");
        let source = format!("define void @f(i8* %p) {{\n{update}\nret void\n}}");
        let output =
            llgraft::retarget(source.as_bytes(), llgraft::Consumer::Llvm7, &Default::default());
        let output = text(output.unwrap().to_vec());
        assert!(output.contains("monotonic") && !output.contains("monotonic,"), "{output}");
    }
}

#[test]
fn a_splice_that_breaks_its_neighbour_is_checked() {
    let source = "define void @f() {\n  call void @g()\n  br label %b\nb:\n  ret void\n}
        define void @g() { ret void }\n@at = global ptr blockaddress(@f, %b)";
    let module = Module::parse(source).unwrap();
    for (old, new) in [("@g()", "; gone"), ("@f,", "@g,")] {
        let (mut editor, at) = (Editor::new(&module), source.find(old).unwrap());
        editor.splice(at..at + old.len(), new).unwrap();
        assert!(editor.finish().is_err(), "{new}");
    }
}

#[test]
fn a_debug_record_with_a_damaged_word_is_an_error() {
    for word in ["#dbg_dec3lare", "#dbg_Value", "#dbg_value.1"] {
        let source = format!("define void @f() {{\n  {word}(i8 0, !1)\n  ret void\n}}\n{:80}", "");
        let module = Module::parse(&source).unwrap();
        assert_eq!(module.function("f").unwrap().body().err().unwrap().code(), "syntax", "{word}");
    }
}
