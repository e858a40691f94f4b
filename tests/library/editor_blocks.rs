//! The editor's changes to blocks, edges and phis, and to the debug info of instructions.

use crate::editor::edit;

const LOOP: &str = "define i8 @f(i8) {
  switch i8 %0, label %2 [ i8 1, label %2 i8 2, label %end ]
2:
  %3 = phi i8 [ 0, %1 ], [ 0, %1 ], [ %4, %2 ]
  %4 = add i8 %3, 1
  br i1 true, label %2, label %end
end:
  %r = phi i8 [ %0, %1 ], [ %4, %2 ]
  ret i8 %r
}
";

#[test]
fn phis_name_the_last_part_of_a_split_block() {
    let output = edit(LOOP, |editor, _, body| {
        [3, 2, 0]
            .iter()
            .try_for_each(|&at| editor.split_block(body.instruction(at).unwrap()).map(drop))
    });
    let split = |name: &str| format!("  br label %{name}\n\n{name}:\n");
    let expected = LOOP
        .replace("  switch", &(split("split.2") + "  switch"))
        .replace("  %4 =", &(split("split.1") + "  %4 ="))
        .replace("  br i1", &(split("split") + "  br i1"))
        .replace("%1 ]", "%split.2 ]")
        .replace("%4, %2 ]", "%4, %split ]");
    assert_eq!(output.unwrap(), expected);
    let output =
        edit(LOOP, |editor, _, body| editor.split_block(body.instruction(1).unwrap()).map(drop));
    assert_eq!(output.unwrap_err().code(), "bad-edit");
}

#[test]
fn a_redirected_edge_moves_one_input() {
    let output = edit(LOOP, |editor, _, body| {
        editor.redirect_edge(body.instruction(0).unwrap().operand(1)?.unwrap(), "%end")
    });
    let expected = LOOP
        .replace("label %2 [", "label %end [")
        .replace("[ 0, %1 ], [ 0, %1 ]", "[ 0, %1 ]")
        .replace("%2 ]\n  ret", "%2 ], [ %0, %1 ]\n  ret");
    assert_eq!(output.unwrap(), expected);
}

#[test]
fn a_new_edge_needs_a_value_and_a_phi_needs_an_input() {
    let source = "define i8 @f() {\na:\n  br label %b\nb:\n  %x = phi i8 [ 1, %a ]\n  br label %c\nc:\n  %y = phi i8 [ %x, %b ]\n  ret i8 %y\n}\n";
    let skip = |value: Option<u8>| {
        edit(source, |editor, _, body| {
            editor.redirect_edge(body.instruction(0).unwrap().operand(0)?.unwrap(), "%c")?;
            value.map_or(Ok(()), |value| {
                editor.add_incoming(body.instruction(3).unwrap(), value, "%a")
            })
        })
    };
    assert_eq!(skip(None).unwrap_err().message(), "this `phi` has no value for a redirected edge");
    let expected = "define i8 @f() {\na:\n  br label %c\nb:\n  br label %c\nc:\n  %y = phi i8 [ undef, %b ], [ 2, %a ]\n  ret i8 %y\n}\n";
    assert_eq!(skip(Some(2)).unwrap(), expected);
}

#[test]
fn an_input_goes_with_its_edge() {
    let without = |ending: &str| {
        edit(LOOP, |editor, _, body| {
            editor.replace(body.instruction(3).unwrap(), ending)?;
            editor.remove_incoming(body.instruction(1).unwrap(), body.block(1).unwrap())
        })
    };
    let expected = LOOP.replace("i1 true, label %2, ", "").replace(", [ %4, %2 ]\n  %4", "\n  %4");
    assert_eq!(without("br label %end").unwrap(), expected);
    assert_eq!(without("br i1 false, label %2, label %end").unwrap_err().code(), "bad-edit");
}

pub const DEBUG: &str = "define void @f(i8 %x) !dbg !3 {
  %slot = alloca i8
    #dbg_declare(ptr %slot, !5, !DIExpression(), !6)
  %sum = add i8 %x, 1, !dbg !6
    #dbg_value(i8 %sum, !5, !DIExpression(), !6)
  ret void
}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: \"a.c\", directory: \"\")
!2 = !{i32 2, !\"Debug Info Version\", i32 3}
!3 = distinct !DISubprogram(name: \"f\", file: !1, type: !7, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !4)
!4 = !{!5}
!5 = !DILocalVariable(name: \"v\", scope: !3)
!6 = !DILocation(line: 2, scope: !3)
!7 = !DISubroutineType(types: !{})
";

#[test]
fn an_erased_value_leaves_no_stale_debug_info() {
    let as_calls = DEBUG
        .replace("  #dbg_declare(", "call void @llvm.dbg.declare(metadata ")
        .replace("  #dbg_value(", "call void @llvm.dbg.value(metadata ")
        .replace("!5, !DIExpression(), !6)", "metadata !5, metadata !DIExpression()), !dbg !6");
    for source in [DEBUG, &as_calls] {
        let output = edit(source, |editor, _, body| {
            let mut results = body.instructions().filter(|each| each.result().is_some());
            results.try_for_each(|each| editor.erase(each))
        });
        let stays = |line: &&str| !line.contains("%slot") && !line.contains("%sum =");
        let expected = String::from_iter(source.split_inclusive('\n').filter(stays));
        assert_eq!(output.unwrap(), expected.replace("%sum", "undef"));
    }
    let output = edit(DEBUG, |editor, _, body| {
        editor.erase(body.instruction(1).unwrap())?;
        editor.replace_uses(body.local("sum").unwrap(), "%x")
    });
    assert!(output.unwrap().contains("#dbg_value(i8 %x,"));
    let erased = |at| edit(LOOP, |editor, _, body| editor.erase(body.instruction(at).unwrap()));
    assert_eq!([2, 3].map(|at| erased(at).unwrap_err().code()), ["still-used", "bad-edit"]);
}

#[test]
fn a_new_call_gets_a_location_where_llvm_needs_one() {
    let output = edit(DEBUG, |editor, _, body| {
        editor.insert_before(body.instruction(1).unwrap(), "call void @f(i8 1) ; one")?;
        editor.insert_before(
            body.instruction(2).unwrap(),
            "call void @f(i8 2)\ncall void @llvm.trap()",
        )
    });
    let output = output.unwrap();
    assert!(output.contains("@f(i8 1), !dbg !6 ; one\n"), "{output}");
    assert!(
        output
            .contains("@f(i8 2), !dbg !DILocation(line: 0, scope: !3)\n  call void @llvm.trap()\n")
    );
}
