//! Each change that the editor offers, and each that it refuses.

use llgraft::edit::{Editor, NewVariable};
use llgraft::syntax::Linkage;
use llgraft::syntax::{Body, Module};
use llgraft::{Diagnostic, Keep};

pub type Outcome<T = ()> = Result<T, Diagnostic>;

/// `change` also gets the body of `@f`. The result must be the same with Windows line ends.
pub fn edit(
    source: &str,
    change: impl Fn(&mut Editor<'_, '_>, &Module<'_>, &Body<'_>) -> Outcome,
) -> Outcome<String> {
    let run = |source: &str| -> Outcome<String> {
        let module = Module::parse(source)?;
        let mut editor = Editor::new(&module);
        change(&mut editor, &module, &module.function("f").unwrap().body()?)?;
        Ok(String::from_utf8(editor.finish()?.to_vec()).unwrap())
    };
    let output = run(source)?;
    assert_eq!(run(&source.replace('\n', "\r\n"))?, output.replace('\n', "\r\n"));
    Ok(output)
}

const COUNTING: &str = "define i8 @f(i8, i8 %1) {\n\t%3 = add i8 %0, %1 ; sum\n\tmul i8 %3, 2\n\tbr label %5\n\n5:\n\t%6 = phi i8 [ %4, %2 ]\n\tret i8 %6\n}\n@at = global ptr blockaddress(@f, %5)\n";

#[test]
fn new_lines_follow_the_files_style() {
    let output = edit(COUNTING, |editor, _, body| {
        let (add, name) = (body.instruction(0).unwrap(), editor.fresh_local(body, "x"));
        editor.insert_before(body.instruction(1).unwrap(), "fence release ; second")?;
        editor.insert_after(
            add,
            format!("{name} = not\nfence acquire").replace("not", "freeze i8 %3"),
        )
    });
    assert_eq!(
        output.unwrap(),
        COUNTING.replace(
            "sum\n",
            "sum\n\t%x = freeze i8 %3\n\tfence acquire\n\tfence release ; second\n"
        )
    );
}

#[test]
fn a_new_unnamed_value_moves_every_later_number() {
    let output = edit(COUNTING, |editor, _, body| {
        editor.insert_before(body.instruction(0).unwrap(), "freeze i8 %1")
    });
    let expected = "define i8 @f(i8, i8 %1) {\n\tfreeze i8 %1\n\t%4 = add i8 %0, %1 ; sum\n\tmul i8 %4, 2\n\tbr label %6\n\n6:\n\t%7 = phi i8 [ %5, %2 ]\n\tret i8 %7\n}\n@at = global ptr blockaddress(@f, %6)\n";
    assert_eq!(output.unwrap(), expected);
}

#[test]
fn naming_values_and_blocks_closes_the_gaps() {
    let output = edit(COUNTING, |editor, _, body| {
        editor.rename_local(body.parameters().next().unwrap(), "a b")?;
        editor.rename_local(body.blocks().next().unwrap().local(), "entry")?;
        editor.rename_local(body.instruction(1).unwrap().result().unwrap(), "twice")
    });
    let expected = "define i8 @f(i8 %\"a b\", i8 %0) {\nentry:\n\t%1 = add i8 %\"a b\", %0 ; sum\n\t%twice = mul i8 %1, 2\n\tbr label %2\n\n2:\n\t%3 = phi i8 [ %twice, %entry ]\n\tret i8 %3\n}\n@at = global ptr blockaddress(@f, %2)\n";
    assert_eq!(output.unwrap(), expected);
}

#[test]
fn renumbering_leaves_types_and_harmless_gaps() {
    let source = "%2 = type { i8 }\ndefine void @f(ptr %p) {\n  %1 = freeze ptr %p\n  %2 = load %2, ptr %p\n    #dbg_value(%2 %2, !{}, !{}, !{})\n  store %2 %2, ptr %p\n  ret void\n}\n";
    let output = edit(source, |editor, _, body| editor.remove(body.instruction(0).unwrap()));
    assert_eq!(
        output.unwrap(),
        source.replace("  %1 = freeze ptr %p\n  %2", "  %1").replace("%2 %2", "%2 %1")
    );
    let gapped = source.replace("%2 = load", "%9 = load").replace("%2 %2", "%2 %9");
    let output = edit(&gapped, |editor, _, body| {
        editor.insert_after(body.instruction(0).unwrap(), "fence acquire")
    });
    assert_eq!(output.unwrap(), gapped.replace("  %9 =", "  fence acquire\n  %9 ="));
}

#[test]
fn unnamed_globals_are_numbered_anew() {
    let source = "@0 = global i8 0\n@1 = global ptr @2\n@2 = global ptr @1\ndeclare void @f()\n";
    let output = edit(source, |editor, module, _| editor.remove(module.symbols().next().unwrap()));
    assert_eq!(output.unwrap(), "@0 = global ptr @1\n@1 = global ptr @0\ndeclare void @f()\n");
    let output =
        edit(source, |editor, module, _| editor.rename(module.symbols().nth(1).unwrap(), "a"));
    assert_eq!(
        output.unwrap(),
        "@0 = global i8 0\n@a = global ptr @1\n@1 = global ptr @a\ndeclare void @f()\n"
    );
}

#[test]
fn a_rename_takes_the_comdat_and_leaves_comments_and_strings() {
    let source = "$f = comdat any\n@s = global [2 x i8] c\"@f\", comdat($f) ; @f\ndefine void @f() comdat {\n  call void @\"f\"()\n  ret void\n}\n!0 = !{ptr @f}\n";
    let output = edit(source, |editor, module, _| editor.rename(module.symbol("f").unwrap(), "g"));
    let expected = "$g = comdat any\n@s = global [2 x i8] c\"@f\", comdat($g) ; @f\ndefine void @g() comdat {\n  call void @\"g\"()\n  ret void\n}\n!0 = !{ptr @g}\n";
    assert_eq!(output.unwrap(), expected);
}

#[test]
fn two_symbols_can_swap_names() {
    let output = edit("@g = global ptr @f\ndeclare void @f()\n", |editor, module, _| {
        editor.rename(module.symbol("f").unwrap(), "g")?;
        editor.rename(module.symbol("g").unwrap(), "f")
    });
    assert_eq!(output.unwrap(), "@f = global ptr @g\ndeclare void @g()\n");
}

#[test]
fn a_removed_function_takes_its_note_and_its_list_entry() {
    let source = "@llvm.used = appending global [2 x ptr] [ptr @g, ptr @f]\n@p = global ptr @g\n\n; Function Attrs: cold\ndefine void @g() {\n  call void @g()\n  ret void\n}\n\ndeclare void @f()\n";
    let output = edit(source, |editor, module, _| {
        let gone = module.symbol("g").unwrap();
        editor.replace_symbol_uses(gone, "null")?;
        editor.remove_from_used_lists(gone)?;
        editor.remove(gone)
    });
    assert_eq!(
        output.unwrap(),
        "@llvm.used = appending global [1 x ptr] [ptr @f]\n@p = global ptr null\n\ndeclare void @f()\n"
    );
}

#[test]
fn removed_items_take_their_commas() {
    let source = "declare void @f()\n!0 = !{i8 0, i8 1, ; one\n  i8 2, i8 3}\n";
    for (gone, expected) in [
        (&[0][..], "i8 1, ; one\n  i8 2, i8 3"),
        (&[3], "i8 0, i8 1, ; one\n  i8 2"),
        (&[2, 3], "i8 0, i8 1 ; one\n  "),
        (&[0, 1, 2], "; one\n  i8 3"),
    ] {
        let output = edit(source, |editor, module, _| {
            let operands = module.node(0).unwrap().operands()?;
            gone.iter().try_for_each(|&index| editor.remove(operands[index]))
        });
        assert_eq!(output.unwrap(), format!("declare void @f()\n!0 = !{{{expected}}}\n"));
    }
}

#[test]
fn linkage_and_convention_find_their_places() {
    let source = "@v = hidden global i8 0\ndefine weak dso_local noundef i8 @f() {\n  %r = tail call nnan noundef i8 @f()\n  ret i8 %r\n}\n";
    let output = edit(source, |editor, module, body| {
        editor.set_linkage(module.symbol("v").unwrap(), Linkage::Internal)?;
        editor.set_linkage(body.function(), Linkage::External)?;
        editor.set_calling_convention(body.function(), Some("fastcc"))?;
        editor.set_call_convention(body.instruction(0).unwrap(), Some("cc 8"))
    });
    let expected = "@v = internal global i8 0\ndefine dso_local fastcc noundef i8 @f() {\n  %r = tail call nnan cc 8 noundef i8 @f()\n  ret i8 %r\n}\n";
    assert_eq!(output.unwrap(), expected);
}

#[test]
fn a_shared_group_is_copied_and_an_own_one_changed() {
    let source = "declare void @f(ptr noundef) #0\ndeclare void @g() #0\ndeclare void @h() #1 section \"s\"\ndeclare void @i() align 4\n\nattributes #0 = { cold \"a\"=\"1\" }\nattributes #1 = { cold }\n";
    let changed = |names: &[&str], set: Option<&str>, remove: &str| {
        let output = edit(source, |editor, module, _| {
            names.iter().try_for_each(|name| {
                let attributes = module.function(name).unwrap().attributes()?;
                editor.remove_attribute(&attributes, remove)?;
                set.map_or(Ok(()), |attribute| editor.set_attribute(&attributes, attribute))
            })
        });
        output.unwrap()
    };
    assert_eq!(
        changed(&["f"], Some("\"a\"=\"2\""), "cold"),
        source.replace("noundef) #0", "noundef) #2") + "attributes #2 = { \"a\"=\"2\" }\n"
    );
    assert_eq!(
        changed(&["f", "g"], Some("hot"), "cold"),
        source.replace("cold \"a\"=\"1\"", "hot \"a\"=\"1\"")
    );
    assert_eq!(
        changed(&["h"], None, "cold"),
        source.replace(" #1 section", " section").replace("attributes #1 = { cold }\n", "")
    );
    assert_eq!(changed(&["h"], Some("hot"), "cold"), source.replace("{ cold }", "{ hot }"));
    assert_eq!(changed(&["i"], Some("hot"), ""), source.replace("() align", "() hot align"));
    assert_eq!(changed(&["f"], Some("cold"), ""), source);
}

#[test]
fn a_group_that_is_emptied_goes() {
    let output = edit("declare void @f() #0\nattributes #0 = { cold }\n", |editor, _, body| {
        editor.remove(body.function().attributes()?.keyword("cold").unwrap())
    });
    assert_eq!(output.unwrap(), "declare void @f()\n");
}

#[test]
fn new_definitions_stand_beside_their_kind() {
    let source = "target triple = \"nvptx64\"\n@table = external hidden addrspace(4) global [1 x i8], align 2\n\ndefine void @f(i8* %p) {\n  ret void\n}\n\n!0 = !{}\n";
    let output = edit(source, |editor, _, body| {
        editor.add_variable(&NewVariable::bytes("table", b"\n"))?;
        let name = editor.fresh_name("table");
        editor.add_variable(
            &NewVariable::new(&name, "i32")
                .value(7)
                .address_space(1)
                .section("s")
                .linkage(Linkage::Internal),
        )?;
        editor.add_to_used_list(Keep::Used, &name)?;
        let pointer = editor.pointer_type("i32", 1);
        editor.add_function(format!("declare void @g({pointer})"))?;
        editor.add_function("declare void @f(i8*)")?;
        let node = editor.add_node("!{i32 1}");
        editor.add_to_named_metadata("all", &node)?;
        editor.attach_to_symbol(body.function(), "note", &node)?;
        editor.attach(body.instruction(0).unwrap(), "note", "!0")
    });
    let expected = "target triple = \"nvptx64\"
@table = hidden addrspace(4) constant [1 x i8] c\"\\0A\", align 2
@table.1 = internal addrspace(1) global i32 7, section \"s\"
@llvm.used = appending global [1 x i8*] [i8* addrspacecast (i32 addrspace(1)* @table.1 to i8*)], section \"llvm.metadata\"

define void @f(i8* %p) !note !1 {
  ret void, !note !0
}

declare void @g(i32 addrspace(1)*)

!0 = !{}
!1 = !{i32 1}
!all = !{!1}
";
    assert_eq!(output.unwrap(), expected);
}

#[test]
fn a_use_list_order_goes_with_a_warning() {
    let module = Module::parse("define void @f(i8 %x) {\n  %a = add i8 %x, %x\n  ret void\n  uselistorder i8 %x, { 1, 0 }\n}\n").unwrap();
    let (mut editor, body) = (Editor::new(&module), module.function("f").unwrap().body().unwrap());
    editor.remove(body.instruction(0).unwrap()).unwrap();
    let rewrite = editor.finish().unwrap();
    assert_eq!(rewrite.to_vec(), b"define void @f(i8 %x) {\n  ret void\n}\n");
    assert_eq!(rewrite.warnings()[0].code(), "use-list-order");
}

#[test]
fn what_would_break_the_text_is_an_error_with_a_place() {
    type Change = fn(&mut Editor<'_, '_>, &Module<'_>, &Body<'_>) -> Outcome;
    let source = "%T = type { i8 }\n@g = global i8 0\ndefine void @f() {\n  %a = load %T, ptr @g, !n !0\n  %b = freeze %T %a\n  ret void\n}\n!0 = !{}\ndeclare void @d()\n";
    let cases: [(Change, &str, usize); 14] = [
        (|editor, _, body| editor.remove(body.instruction(0).unwrap()), "still-used", 5),
        (|editor, module, _| editor.remove(module.symbol("g").unwrap()), "still-used", 4),
        (|editor, module, _| editor.remove(module.node(0).unwrap()), "still-used", 4),
        (|editor, module, _| editor.remove(module.named_types().next().unwrap()), "still-used", 4),
        (|editor, _, body| editor.remove(body.instruction(2).unwrap()), "bad-edit", 5),
        (
            |editor, _, body| editor.replace(body.instruction(1).unwrap(), "stor i8 0, ptr @g"),
            "bad-edit",
            5,
        ),
        (
            |editor, _, body| {
                editor.replace(body.instruction(1).unwrap(), "store i8 0, ptr @missing")
            },
            "bad-edit",
            5,
        ),
        (
            |editor, _, body| editor.replace(body.instruction(1).unwrap(), "store i8 %7, ptr @g"),
            "bad-edit",
            5,
        ),
        (|editor, _, body| editor.insert_after(body.instruction(1).unwrap(), "}"), "bad-edit", 6),
        (|editor, _, body| editor.rename_local(body.local("b").unwrap(), "a"), "name-taken", 5),
        (|editor, _, body| editor.rename(body.function(), "g"), "name-taken", 2),
        (
            |editor, module, _| {
                editor.insert_after(module.symbol("g").unwrap(), "@g = global i8 1")
            },
            "name-taken",
            3,
        ),
        (
            |editor, module, _| editor.set_linkage(module.symbol("d").unwrap(), Linkage::Private),
            "bad-edit",
            9,
        ),
        (
            |editor, _, body| {
                editor.remove(body).and(editor.replace(body.instruction(2).unwrap(), "unreachable"))
            },
            "overlap",
            6,
        ),
    ];
    for (index, (change, code, line)) in cases.into_iter().enumerate() {
        let error = edit(source, change).unwrap_err();
        assert_eq!((error.code(), error.labels()[0].line()), (code, line), "case {index}: {error}");
    }
}

#[test]
fn a_view_of_another_module_is_refused() {
    let source = "declare void @f()";
    let (module, other) = (Module::parse(source).unwrap(), Module::parse(source).unwrap());
    let (mut editor, foreign) = (Editor::new(&module), other.function("f").unwrap());
    let outcomes = [
        editor.remove(foreign),
        editor.rename(foreign, "g"),
        editor.set_attribute(&foreign.attributes().unwrap(), "cold"),
    ];
    assert_eq!(outcomes.map(|outcome| outcome.unwrap_err().code()), ["foreign-view"; 3]);
    assert!(!editor.finish().unwrap().is_changed());
}
