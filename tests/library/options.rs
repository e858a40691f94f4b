//! What a build script needs of the library: options from text, required kernels, and text out.

use llgraft::bindings::Names;
use llgraft::diff::ChangeKind;
use llgraft::lint::{Budget, Level};
use llgraft::passes::MarkStyle;
use llgraft::{Config, Diagnostic, Emit, InfoFormat, Keep, Language, Options};
use std::fmt::{Debug, Display};
use std::str::FromStr;

const KERNEL: &[u8] = b"define ptx_kernel void @k(i32 %n) { ret void }\n";

#[test]
fn each_option_reads_the_word_that_it_writes() {
    fn check<T: Display + Debug + PartialEq + FromStr<Err = Diagnostic>>(all: &[T]) {
        for variant in all {
            assert_eq!(&variant.to_string().parse::<T>().unwrap(), variant);
        }
        assert_eq!("".parse::<T>().unwrap_err().code(), "bad-option");
    }
    check(Budget::all());
    check(Emit::all());
    check(InfoFormat::all());
    check(Keep::all());
    check(Language::all());
    check(Level::all());
    check(MarkStyle::all());
    check(Names::all());
    assert_eq!(
        "all\x1b".parse::<Keep>().unwrap_err().message(),
        r"unknown list `all\1B`, expected one of `compiler-used`, `used`, `none`"
    );
}

#[test]
fn kernels_can_be_required() {
    type Run = fn(&[u8], &Options) -> Result<(), Diagnostic>;
    let runs: [Run; 4] = [
        |source, options| llgraft::lint(source, options).map(drop),
        |source, options| llgraft::inject(source, options).map(drop),
        |source, options| llgraft::list(source, options).map(drop),
        |source, options| llgraft::analyze(source, options).map(drop),
    ];
    let required = Options::new().require_kernels(true);
    let one_of_two = [b"; RUN: split-file %s %t\n;--- a.ll\n;--- b.ll\n", KERNEL].concat();
    let unmarked = b"define void @k(i32 %n) { ret void }\n";
    for run in runs {
        run(KERNEL, &required).unwrap();
        run(&one_of_two, &required).unwrap();
        run(unmarked, &Options::new()).unwrap();
        assert_eq!(run(unmarked, &required).unwrap_err().code(), "no-kernels");
    }
}

#[test]
fn a_result_is_text_unless_the_input_was_not() {
    let rewrite = llgraft::inject(KERNEL, &Options::new()).unwrap();
    assert_eq!(rewrite.to_text().unwrap().into_bytes(), rewrite.to_vec());
    let latin_1 = [KERNEL, b"; caf\xE9\n"].concat();
    let error = llgraft::inject(&latin_1, &Options::new()).unwrap().to_text().unwrap_err();
    assert_eq!(error.message(), "line 2 of the result is not UTF-8");
}

#[test]
fn a_configuration_gives_options_or_the_place_of_its_mistake() {
    let config: Config =
        "kernels = [\"f\"]\nformat = \"text\"\n[diff]\nall = \"allow\"\nfield-moved = \"warn\""
            .parse()
            .unwrap();
    let output = llgraft::inject(b"define void @f(i8) { ret void }", &config.options()).unwrap();
    assert!(output.to_text().unwrap().contains(r#"c"i8\00""#));
    for &kind in ChangeKind::all() {
        let expected = if kind.name() == "field-moved" { Level::Warn } else { Level::Allow };
        assert_eq!(config.change_level(kind), expected);
    }
    let error = "keep = \"used\"\nptx = \"new\"".parse::<Config>().unwrap_err();
    assert_eq!(error.to_string(), "2:7: expected a PTX version, such as 77 or 7.7");
}
