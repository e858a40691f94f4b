//! Data-driven tests over `corpus/`.

use crate::common::*;
use llgraft::Options;
use miette::{GraphicalReportHandler, GraphicalTheme};
use std::fmt::Write;

#[test]
fn inject_is_idempotent_and_strip_undoes_it() {
    for (name, source) in valid_corpus() {
        for options in [Options::new(), all_kinds()] {
            let once = inject_with(&source, &options);
            assert_ne!(once, source, "{name}");
            assert!(!llgraft::inject(&once, &Options::new()).unwrap().is_changed(), "{name}");
            assert_eq!(text(strip(&once)), text(&source), "{name}");
        }
    }
}

/// The lines that differ from the input's, and the warnings.
#[test]
fn what_inject_writes_for_each_case() {
    let mut report = String::new();
    for (name, source) in corpus("cases") {
        let rewrite = llgraft::inject(&source, &Options::new()).unwrap();
        let (before, after) = (text(&source), text(rewrite.to_vec()));
        writeln!(report, "== {name}").unwrap();
        after
            .lines()
            .filter(|line| !before.lines().any(|old| old == *line))
            .for_each(|line| writeln!(report, "{line}").unwrap());
        rewrite
            .warnings()
            .iter()
            .for_each(|warning| writeln!(report, "warning: {warning}").unwrap());
    }
    insta::assert_snapshot!(report);
}

#[test]
fn the_kernels_of_each_producer() {
    let mut report = String::new();
    for (name, source) in corpus("producers") {
        let embedded = llgraft::decode(&inject(&source)).unwrap();
        assert_eq!(embedded.len(), kernels(&source).len());
        let describe = |kernel: &llgraft::embed::Embedded| {
            format!("{}/{}", kernel.name(), kernel.info().unwrap().args().len())
        };
        writeln!(report, "{name}: {}", embedded.iter().map(describe).collect::<Vec<_>>().join(" "))
            .unwrap();
    }
    insta::assert_snapshot!(report);
}

#[test]
#[cfg(feature = "cli")]
fn the_message_for_each_invalid_file() {
    let handler = GraphicalReportHandler::new_themed(GraphicalTheme::unicode_nocolor())
        .with_wrap_lines(false);
    let mut report = String::new();
    for (name, source) in corpus("invalid") {
        let error = llgraft::inject(&source, &Options::new()).expect_err(&name);
        handler.render_report(&mut report, &error.with_path(&name)).unwrap();
        report.push('\n');
    }
    assert!(!report.contains('\x1b'));
    insta::assert_snapshot!(report);
}

#[test]
fn ordinary_respellings_give_the_same_kernels() {
    let facts = |source: &[u8]| llgraft::decode(&inject_with(source, &all_kinds())).unwrap();
    for (name, source) in corpus("producers") {
        let (clean, expected) = (text(&source), facts(&source));
        let respellings = [
            clean.replace('\n', "\r\n").into_bytes(),
            clean.replace('\n', "\r").into_bytes(),
            format!("\u{feff}{clean}").into_bytes(),
            clean.replace("  ", "\t").replace(", ", ",\t").into_bytes(),
            [b"; caf\xE9\n", &source[..]].concat(),
            clean.trim_end().into(),
        ];
        for respelt in respellings {
            assert_eq!(facts(&respelt), expected, "{name}");
            assert_eq!(strip(inject(&respelt)), respelt, "{name}");
        }
    }
}

/// A cut between two entities cannot always be seen, but one inside a line can.
#[test]
fn a_file_cut_inside_a_function_or_a_node_is_refused() {
    for name in ["cuda-O2-clang14.ll", "hip-O2-clang22.ll"] {
        let source = producer(name);
        let (mut start, mut in_function) = (0, false);
        for line in source.split_inclusive(|&byte| byte == b'\n') {
            in_function = line.starts_with(b"define") || in_function && !line.starts_with(b"}");
            let is_closed_by_a_bracket =
                in_function || line.starts_with(b"!") || line.starts_with(b"attributes");
            for cut in
                (start + 1..start + line.len() - 1).step_by(7).filter(|_| is_closed_by_a_bracket)
            {
                assert!(
                    llgraft::inject(&source[..cut], &Options::new()).is_err(),
                    "{name} cut at {cut}"
                );
            }
            start += line.len();
        }
    }
}
