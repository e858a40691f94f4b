//! Files of several modules.

use crate::common::*;
use llgraft::{Options, parts};

const KERNEL: &str = "define ptx_kernel void @k(i32 %n) {\n  ret void\n}\n";

fn module_names(source: impl AsRef<[u8]>) -> Vec<String> {
    let name = |part: &llgraft::Part<'_>| part.name().map(ToString::to_string).unwrap_or_default();
    parts(source.as_ref()).unwrap().iter().map(name).collect()
}

#[test]
fn which_parts_are_modules() {
    let sections = format!(
        "#--- a.LL\n//--- dir.d/bare\n{KERNEL};--- notes\nprose\n;--- a.mir\n{KERNEL};--- b.ll"
    );
    for header in
        ["; RUN: split-file %s %t\n", "Prose.\nRUN: rm -rf %t && \\\n  split-file %s %t\n"]
    {
        assert_eq!(module_names([header, &sections].concat()), ["a.LL", "dir.d/bare", "b.ll"]);
    }
    let run = "; RUN: split-file %s %t\n";
    assert_eq!(module_names(format!("{run}{KERNEL};--- a.ll\n")), ["(preamble)", "a.ll"]);
    let nested = [run.as_bytes(), b";--- all.ll\n", &fault("hip-bundle.ll")].concat();
    assert_eq!(module_names(nested)[2], "all.ll/host-x86_64-pc-linux-gnu-");
    for ordinary in [format!(";--- a.ll\n{KERNEL}"), format!("{run}{KERNEL}")] {
        assert_eq!(module_names(ordinary), [""]);
    }
}

#[test]
fn a_bundle_that_is_cut_short_is_refused() {
    let bundle = fault("hip-bundle.ll");
    assert_eq!(parts(&bundle[..bundle.len() - 70]).unwrap_err().code(), "cut-short");
}

/// All else is blanked out for the comparison, so lines and offsets must agree too.
#[cfg(feature = "serde")]
#[test]
fn facts_are_those_of_each_module_alone_at_its_place_in_the_file() {
    let mut source = b"; RUN: split-file %s %t\n".to_vec();
    for (name, text) in valid_corpus().into_iter().filter(|file| !file.1.starts_with(b"\xEF")) {
        source.extend([format!("\n;--- {name}\n").into_bytes(), text].concat());
    }
    let report = |source: &[u8]| {
        let listing = llgraft::analyze(source, &Options::new()).unwrap();
        let lint = llgraft::lint(source, &Options::new()).unwrap();
        let ranges = lint.findings().iter().flat_map(|finding| finding.labels());
        let ranges: Vec<_> = ranges.map(llgraft::Label::range).collect();
        let facts = (listing.kernels(), listing.warnings(), lint.findings(), ranges);
        serde_json::from_value::<Vec<Vec<serde_json::Value>>>(serde_json::json!(facts)).unwrap()
    };
    let mut expected = vec![Vec::new(); 4];
    for part in parts(&source).unwrap() {
        let before = source[..part.range().start].iter();
        let blanks: Vec<_> = before.map(|&byte| if byte == b'\n' { byte } else { b' ' }).collect();
        for (all, mut more) in expected.iter_mut().zip(report(&[&blanks, part.text()].concat())) {
            for item in more.iter_mut().filter(|item| item.get("start").is_none()) {
                item["module"] = part.name().unwrap().to_string().into();
            }
            all.extend(more);
        }
    }
    assert!(expected.iter().all(|items| !items.is_empty()));
    assert!(report(&source) == expected);
}

#[test]
fn an_error_names_its_module_and_its_line_in_the_file() {
    let source = format!("; RUN: split-file %s %t\n;--- a.ll\n{KERNEL};--- b.ll\n}}\n");
    let error = llgraft::list(source.as_bytes(), &Options::new()).unwrap_err();
    assert_eq!(error.to_string(), "7:1: `}` closes nothing (in `b.ll`)");
}

#[test]
fn one_comment_opts_the_whole_file_out() {
    let source = text(fault("two-parts.ll"));
    for opted_out in [format!("; llgraft: off\n{source}"), format!("{source}; llgraft: off\n")] {
        let rewrite = llgraft::inject(opted_out.as_bytes(), &Options::new()).unwrap();
        assert!(rewrite.is_opted_out() && !rewrite.is_changed());
        assert!(llgraft::lint(opted_out.as_bytes(), &Options::new()).unwrap().is_opted_out());
    }
}

#[test]
fn what_reads_one_module_takes_a_bundle_of_one_and_refuses_more() {
    let bundle = fault("hip-bundle.ll");
    let first = &bundle[..parts(&bundle).unwrap()[1].range().start];
    let first = &first[..text(first).rfind("\n; __CLANG").unwrap()];
    let extracted = llgraft::Splitter::new(first, &Options::new()).unwrap().extract("k").unwrap();
    assert_eq!(module_names(extracted), [""]);
    assert_eq!(
        llgraft::Splitter::new(&bundle, &Options::new()).unwrap_err().code(),
        "several-modules"
    );
    assert_eq!(
        llgraft::embed::cl_tables(&bundle, &Options::new()).unwrap_err().code(),
        "several-modules"
    );
    assert_eq!(llgraft::syntax::Module::parse(&bundle).unwrap_err().code(), "several-modules");
}
