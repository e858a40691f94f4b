//! Changes that bear on each other, and what helps to write new text.

use crate::editor::edit;
use llgraft::edit::{Constant, NewVariable};

#[test]
fn replacements_chain_and_reach_new_text() {
    let source = "define i8 @f(i8) {\n  %2 = add i8 %0, 0\n  %b = add i8 %2, 0\n  %3 = mul i8 %b, %2\n  ret i8 %3\n}\n";
    let output = edit(source, |editor, _, body| {
        for sum in body.instructions().take(2) {
            editor.replace_uses(sum.result().unwrap(), sum.operand(0)?.unwrap().value())?;
            editor.remove(sum)?;
        }
        editor.rename_local(body.parameters().next().unwrap(), "x")?;
        editor.replace(body.instruction(2).unwrap(), "%3 = shl i8 %b, %2")
    });
    assert_eq!(output.unwrap(), "define i8 @f(i8 %x) {\n  %1 = shl i8 %x, %x\n  ret i8 %1\n}\n");

    let circle = edit(source, |editor, _, body| {
        editor.replace_uses(body.instruction(0).unwrap().result().unwrap(), "%b")?;
        editor.replace_uses(body.local("b").unwrap(), "%2")?;
        body.instructions().take(2).try_for_each(|sum| editor.remove(sum))
    });
    assert_eq!(circle.unwrap_err().code(), "bad-edit");
}

#[test]
fn values_that_stay_can_be_swapped() {
    let source = "define i8 @f(i8 %a, i8 %b) {\n  %c = sub i8 %a, %b\n  ret i8 %c\n}\n";
    let output = edit(source, |editor, _, body| {
        editor.replace_uses(body.local("a").unwrap(), "%b")?;
        editor.replace_uses(body.local("b").unwrap(), "%a")
    });
    assert_eq!(output.unwrap(), source.replace("%a, %b", "%b, %a"));
}

#[test]
fn replacements_of_symbols_chain() {
    let source = "@p = global ptr @a\ndeclare void @a()\ndeclare void @b()\ndeclare void @f()\n";
    let output = edit(source, |editor, module, body| {
        for (old, new) in [("a", "@b"), ("b", "@f")] {
            editor.replace_symbol_uses(module.symbol(old).unwrap(), new)?;
            editor.remove(module.symbol(old).unwrap())?;
        }
        editor.rename(body.function(), "g")
    });
    assert_eq!(output.unwrap(), "@p = global ptr @g\ndeclare void @g()\n");
}

#[test]
fn a_name_can_be_removed_declared_and_defined() {
    let source = "@p = global ptr @f\n\ndefine void @f() {\n  ret void\n}\n\ndeclare void @last()\n\n!0 = !{}\n";
    let output = edit(source, |editor, module, body| {
        editor.remove(body.function())?;
        editor.remove(module.symbol("last").unwrap())?;
        editor.add_function("declare i8 @f()")?;
        editor.add_function("define i8 @f() { ret i8 1 }")?;
        editor.add_function("declare void @g([1 x i8])")?;
        editor.add_function("define void @g([ 1 x i8 ] %x) { ret void }")?;
        editor.add_function("declare void @g([1 x i8])")?;
        editor.add_variable(&NewVariable::new("v", "i8").address_space(1))?;
        editor.add_variable(&NewVariable::new("v", "i8").value(3)).map(drop)
    });
    let expected = "@p = global ptr @f\n@v = addrspace(1) global i8 3\n\ndefine i8 @f() { ret i8 1 }\n\ndefine void @g([ 1 x i8 ] %x) { ret void }\n\n!0 = !{}\n";
    assert_eq!(output.unwrap(), expected);
}

#[test]
fn a_function_that_is_defined_anew_must_suit_its_calls() {
    let source = "define void @f() {\n  call fastcc void @g(i8 0)\n  ret void\n}\ndeclare fastcc void @g(i8)\n";
    let anew = |text: &str| {
        edit(source, |editor, module, _| {
            editor.remove(module.symbol("g").unwrap())?;
            editor.add_function(text).map(drop)
        })
    };
    let fitting = "define cc 8 void @g(i8) { ret void }";
    assert_eq!(anew(fitting).unwrap(), source.replace("declare fastcc void @g(i8)", fitting));
    for other in ["declare void @g(i8)", "declare fastcc void @g(i64)"] {
        let error = anew(other).unwrap_err();
        assert_eq!((error.code(), error.labels()[0].line()), ("bad-edit", 2), "{other}");
    }
}

#[test]
fn a_contradiction_is_refused() {
    let source = "%T = type { i8 }\n@v = external global i8\ndeclare void @f(ptr, %T)\n";
    for (text, code) in [
        ("declare void @f(ptr, { i8 })", "bad-edit"),
        ("define i8 @f(ptr, %T) { ret i8 0 }", "bad-edit"),
        ("declare fastcc void @f(ptr, %T)", "bad-edit"),
        ("declare void @f(ptr byval(i8), %T)", "bad-edit"),
        ("declare void @f(ptr, %T) addrspace(1)", "bad-edit"),
        ("declare void @new(i8)", "bad-edit"),
        ("declare void @v()", "name-taken"),
    ] {
        let output = edit(source, |editor, _, _| {
            editor.add_function("declare void @new()")?;
            editor.add_function(text).map(drop)
        });
        assert_eq!(output.unwrap_err().code(), code, "{text}");
    }
    let wider = NewVariable::new("v", "i64").value(0);
    let output = edit(source, |editor, _, _| editor.add_variable(&wider).map(drop));
    assert_eq!(
        output.unwrap_err().message(),
        "`v` is there already, with the type `i8`, not `i64`"
    );
    let same = "declare void @f(ptr addrspace(0) noundef %p, %\"T\")";
    assert_eq!(edit(source, |editor, _, _| editor.add_function(same).map(drop)).unwrap(), source);
}

#[test]
fn an_intrinsic_is_declared_for_its_calls() {
    let source = "define void @f(float %x) {\n  ret void\n}\n";
    let with = |calls: &str| {
        edit(source, |editor, _, body| editor.insert_before(body.instruction(0).unwrap(), calls))
    };
    let calls =
        "%a = call float @llvm.sqrt.f32(float %x)\n  %b = call float @llvm.sqrt.f32(float %a)";
    let expected = source.replace("ret", &format!("{calls}\n  ret"))
        + "\ndeclare float @llvm.sqrt.f32(float)\n";
    assert_eq!(with(calls).unwrap(), expected);
    assert_eq!(with("call void @llvm.no.such.thing()").unwrap_err().code(), "bad-edit");
    assert_eq!(with("call void @llvm.trap(i8 0)").unwrap_err().code(), "bad-edit");
}

#[test]
fn a_declaration_is_renamed_to_and_from_an_intrinsic() {
    let source = "define i8 @f(i8 %x) {\n  %y = call i8 @lz(i8 %x, i1 true)\n  ret i8 %y\n}\ndeclare i8 @lz(i8, i1)\n";
    let renamed = |source: &str, old: &str, new: &str| {
        edit(source, |editor, module, _| editor.rename(module.symbol(old).unwrap(), new))
    };
    let plain = source.replace("@lz", "@llvm.ctlz.i8");
    let marked = plain.replace("i1)", "i1 immarg)");
    assert_eq!(renamed(source, "lz", "llvm.ctlz.i8").unwrap(), plain);
    assert_eq!(renamed(&marked, "llvm.ctlz.i8", "lz").unwrap(), source);
    let both = format!("{source}declare i8 @llvm.ctlz.i8(i8, i1 immarg)\n");
    assert_eq!(renamed(&both, "lz", "llvm.ctlz.i8").unwrap(), marked);
    assert_eq!(renamed(source, "f", "llvm.ctpop.i8").unwrap_err().code(), "invalid-name");
    assert_eq!(renamed(source, "lz", "llvm.trap").unwrap_err().code(), "bad-edit");
}

#[test]
fn a_convention_reaches_old_and_new_calls() {
    let source = "@a = alias void (ptr), ptr @f\ndefine void @f(ptr %p) {\n  call void @a(ptr @f)\n  call void %p(ptr @f)\n  ret void\n}\n";
    let output = edit(source, |editor, _, body| {
        editor.insert_before(body.instruction(2).unwrap(), "call void @f(ptr null)")?;
        editor.set_calling_convention(body.function(), Some("fastcc"))
    });
    let plain = source.replace("  ret", "  call void @f(ptr null)\n  ret");
    let fast = plain.replace(" void @", " fastcc void @");
    assert_eq!(output.unwrap(), fast);
    let back = edit(&fast, |editor, _, body| editor.set_calling_convention(body.function(), None));
    assert_eq!(back.unwrap(), plain);
}

#[test]
fn references_know_new_names_and_address_spaces() {
    let source = "@v = addrspace(3) global i8 0\n@p = global i8* null\ndefine void @f(i8 %x) {\n  ret void\n}\n";
    let output = edit(source, |editor, module, body| {
        editor.rename(module.symbol("v").unwrap(), "a b")?;
        editor.rename_local(body.local("x").unwrap(), "y")?;
        assert_eq!(editor.symbol_reference(module.symbol("v").unwrap())?, "@\"a b\"");
        assert_eq!(editor.typed_reference("f")?, "void (i8)* @f");
        assert_eq!(editor.typed_reference("w").unwrap_err().code(), "undefined");
        let (value, address) =
            (editor.local_reference(body.local("x").unwrap())?, editor.typed_reference("v")?);
        editor.insert_before(body.instruction(0).unwrap(), format!("store i8 {value}, {address}"))
    });
    assert!(output.unwrap().contains("store i8 %y, i8 addrspace(3)* @\"a b\"\n"));
}

#[test]
fn groups_comdats_and_the_triple_find_their_places() {
    for (before, after) in [
        ("", ""),
        ("target triple = \"x\"\n", ""),
        ("source_filename = \"a\"\n", "source_filename = \"a\"\n"),
    ] {
        let source = format!("; top\n{before}declare void @f() #0\nattributes #0 = {{ cold }}\n");
        let output = edit(&source, |editor, _, _| {
            editor.set_triple("nvptx64");
            let (group, comdat) =
                (editor.add_attribute_group("nounwind"), editor.add_comdat("c", "any")?);
            assert_eq!(editor.add_comdat("c", "any").unwrap_err().code(), "name-taken");
            editor
                .add_function(format!("define void @g() {group} comdat({comdat}) {{ ret void }}"))
                .map(drop)
        });
        let expected = format!(
            "; top\n{after}target triple = \"nvptx64\"\n$c = comdat any\ndeclare void @f() #0\n\ndefine void @g() #1 comdat($c) {{ ret void }}\nattributes #0 = {{ cold }}\nattributes #1 = {{ nounwind }}\n"
        );
        assert_eq!(output.unwrap(), expected);
    }
}

#[test]
fn constants_keep_every_bit() {
    for (constant, expected) in [
        (Constant::from(-0.0_f64), "double -0.000000e+00"),
        (1e300.into(), "double 1.000000e+300"),
        (0.25_f32.into(), "float 2.500000e-01"),
        (f32::INFINITY.into(), "float 0x7FF0000000000000"),
        (f32::from_bits(1).into(), "float 0x36A0000000000000"),
        (f32::from_bits(0xFF80_0001).into(), "float 0xFFF0000020000000"),
        (u64::MAX.into(), "i64 -1"),
        (true.into(), "i1 true"),
    ] {
        assert_eq!(constant.typed(), expected);
        let variable = NewVariable::new("v", constant.ty()).value(&constant);
        let output =
            edit("declare void @f()\n", |editor, _, _| editor.add_variable(&variable).map(drop));
        assert_eq!(output.unwrap(), format!("@v = global {expected}\ndeclare void @f()\n"));
    }
}
