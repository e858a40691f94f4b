//! GenX facts and edits.

use crate::common::testing::seeded;
use crate::common::*;
use llgraft::kernel::{Genx, GenxArgument, GenxCategory};
use llgraft::{GenxEdit, GenxPiece, edit_genx};
use proptest::prelude::*;

fn genx(source: &[u8], name: &str) -> Genx {
    kernels(source)
        .into_iter()
        .find(|kernel| kernel.name() == name)
        .unwrap()
        .genx()
        .unwrap()
        .clone()
}

fn column<T>(genx: &Genx, field: impl Fn(&GenxArgument) -> Option<T>) -> Vec<T> {
    genx.args().iter().filter_map(field).collect()
}

fn edited(source: &[u8], kernel: &str, edit: GenxEdit<'_>) -> Vec<u8> {
    edit_genx(source, kernel, edit).unwrap().to_vec()
}

/// The lines of the result that the input does not have.
fn new_lines(kernel: &str, edit: GenxEdit<'_>) -> Vec<String> {
    let source = case("genx-linearized.ll");
    let (before, after) = (text(&source), text(edited(&source, kernel, edit)));
    let new: Vec<_> = after
        .lines()
        .filter(|line| !before.lines().any(|old| old == *line))
        .map(String::from)
        .collect();
    let redefined =
        |old: &str| new.iter().any(|line| line.split('=').next() == old.split('=').next());
    assert!(before.lines().all(|old| after.contains(old) || redefined(old)));
    new
}

#[test]
fn the_worked_case() {
    let step = genx(&case("genx-linearized.ll"), "step");
    assert_eq!(column(&step, GenxArgument::kind), [112, 0, 96, 104, 104, 104, 104, 104]);
    assert_eq!(
        column(&step, GenxArgument::implicit)[..3],
        ["byval_svm", "private_base", "linearized_piece"]
    );
    assert_eq!(
        step.args()[0].linearization(),
        [(3, 0), (4, 4), (5, 8), (6, 12), (7, 16)]
            .map(|(argument, offset)| GenxPiece::new(argument, offset))
    );
    assert_eq!(column(&step, GenxArgument::offset_in_arg), [0, 0, 0, 0, 4, 8, 12, 16]);
    assert_eq!(column(&step, GenxArgument::index), [0, 1, 2, 0, 0, 0, 0, 0]);
    assert_eq!(column(&step, GenxArgument::io_kind), [2, 0, 0, 0, 0, 0, 0, 0]);
    assert!(column(&step, GenxArgument::offset).is_empty() && step.slm_size() == Some(256));
    assert!(
        step.args()[1].type_descriptor() == "svmptr_t read_only"
            && step.args()[2].type_descriptor() == ""
    );
}

#[test]
fn attributes_stand_in_before_the_adaptor_runs() {
    let source = br#"define spir_kernel void @k(i32 "VCArgumentKind"="2" "VCArgumentDesc"="buffer_t" %b, i8 "VCArgumentKind"="244" "VCArgumentIOKind"="42", i8) #0 { ret void }
        attributes #0 = { "VCFunction" "VCSLMSize"="64" }"#;
    let facts = genx(source, "k");
    assert!(
        facts.from_attributes()
            && facts.slm_size() == Some(64)
            && facts.args()[0].category() == Some(GenxCategory::Surface)
    );
    assert_eq!(
        (column(&facts, GenxArgument::kind), column(&facts, GenxArgument::io_kind)),
        (vec![2, 244, 0], vec![0, 42, 0])
    );
    assert_eq!((facts.args()[1].implicit_id(), facts.args()[1].implicit()), (Some(30), None));
}

#[test]
fn only_the_expected_lines_differ() {
    assert_eq!(
        new_lines("step", GenxEdit::Indexes(&[7; 8])),
        [format!("!5 = !{{{}}}", ["i32 7"; 8].join(", "))]
    );
    assert_eq!(new_lines("step", GenxEdit::CreateInternalNode), [""; 0]);
    assert_eq!(
        new_lines("fill", GenxEdit::CreateInternalNode),
        [
            "!genx.kernel.internal = !{!3, !16}",
            "!16 = !{void (i32, i32)* @fill, null, null, null, null}"
        ]
    );
    // Four operands share `!15`.
    assert_eq!(
        new_lines("fill", GenxEdit::Offsets(&[64, -1])),
        [
            r#"!14 = !{void (i32, i32)* @fill, !"fill_v2", !15, i32 0, !16, !15, !{!"buffer_t"}, i32 0}"#,
            "!16 = !{i32 64, i32 -1}"
        ]
    );
    let moved = new_lines("step", GenxEdit::Function(b"spare"));
    assert!(
        moved.len() == 2
            && moved.iter().all(|line| line.contains(" = !{void (i32, i32)* @spare, "))
    );
}

#[test]
fn a_kernel_node_that_others_name_is_copied() {
    let source = [&case("genx-linearized.ll")[..], b"!other = !{!0}\n"].concat();
    let output = edited(&source, "step", GenxEdit::Kinds(&[0; 8]));
    assert_eq!(column(&genx(&output, "step"), GenxArgument::kind), [0; 8]);
    assert!(
        text(&source)
            .lines()
            .all(|line| text(&output).contains(line) || line.starts_with("!genx.kernels"))
    );
}

#[test]
fn a_short_node_grows_and_our_globals_stay_last() {
    let source = inject(
        "define dllexport void @k(i32) { ret void }\n!genx.kernels = !{!4294967295}\n!4294967295 = !{ptr @k} ; note\n",
    );
    let output = edited(&source, "k", GenxEdit::Offsets(&[32]));
    assert_eq!(
        (column(&genx(&output, "k"), GenxArgument::offset), inject(&output)),
        (vec![32], output)
    );
}

#[test]
fn a_wrong_edit_is_an_error() {
    let source = case("genx-linearized.ll");
    let code = |kernel: &str, edit| edit_genx(&source, kernel, edit).unwrap_err().code();
    let pieces = [GenxPiece::new(2, 0)];
    for edit in [
        GenxEdit::Kinds(&[0]),
        GenxEdit::Offsets(&[]),
        GenxEdit::Indexes(&[0; 3]),
        GenxEdit::OffsetsInArgs(&[0]),
        GenxEdit::BindingTableIndexes(&[0]),
        GenxEdit::Linearization(&[(0, &pieces)]),
    ] {
        assert_eq!(edit_genx(&source, "fill", edit).unwrap_err().code(), "wrong-length");
    }
    assert_eq!(code("spare", GenxEdit::CreateInternalNode), "not-genx");
    assert_eq!(code("fill", GenxEdit::Function(b"step")), "already-genx");
    assert_eq!(code("fill", GenxEdit::Function(b"absent")), "no-such-function");
}

/// What an edit can change, a list for each kind of edit.
fn state(genx: &Genx) -> [Vec<i64>; 6] {
    let pieces = genx.args().iter().zip(0..).flat_map(|(arg, parent)| {
        arg.linearization()
            .iter()
            .flat_map(move |piece| [parent, piece.argument().into(), piece.offset().into()])
    });
    [
        column(genx, |arg| arg.kind().map(i64::from)),
        column(genx, |arg| arg.offset().map(i64::from)),
        column(genx, |arg| arg.index().map(i64::from)),
        column(genx, |arg| arg.offset_in_arg().map(i64::from)),
        column(genx, |arg| arg.binding_table_index().map(i64::from)),
        pieces.collect(),
    ]
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_sequence_of_edits_changes_what_it_says_and_no_more(edits in prop::collection::vec((0..2_usize, 0..8_usize, prop::array::uniform8(0..3_u32)), 1..10)) {
        let mut source = case("genx-linearized.ll");
        let mut names = ["step", "fill"];
        let mut expected = names.map(|name| state(&genx(&source, name)));
        for (kernel, kind, values) in edits {
            let unsigned = &values[..[8, 2][kernel]];
            let signed: Vec<_> = unsigned.iter().map(|&value| value as i32 - 1).collect();
            let (pieces, other) = ([GenxPiece::new(1, values[0])], if names[1] == "fill" { "spare" } else { "fill" });
            let splits = [(0, &pieces[..])];
            let edit = match kind {
                0 => GenxEdit::Kinds(unsigned),
                1 => GenxEdit::Offsets(&signed),
                2 => GenxEdit::Indexes(unsigned),
                3 => GenxEdit::OffsetsInArgs(unsigned),
                4 => GenxEdit::BindingTableIndexes(&signed),
                5 => GenxEdit::Linearization(&splits),
                6 if kernel == 1 => GenxEdit::Function(other.as_bytes()),
                _ => GenxEdit::CreateInternalNode,
            };
            source = edited(&source, names[kernel], edit);
            match kind {
                0 | 2 | 3 => expected[kernel][kind] = unsigned.iter().map(|&value| value.into()).collect(),
                1 | 4 => expected[kernel][kind] = signed.iter().map(|&value| value.into()).collect(),
                5 => expected[kernel][5] = vec![0, 1, values[0].into()],
                6 if kernel == 1 => names[1] = other,
                _ => {}
            }
            prop_assert_eq!(&names.map(|name| state(&genx(&source, name))), &expected);
            prop_assert_eq!(column(&genx(&source, "step"), GenxArgument::io_kind)[0], 2);
        }
    }
}
