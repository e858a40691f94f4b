//! The rules of the groups `tidy` and `outdated`, and their fixes.

use crate::common::*;
use llgraft::lint::{Level, Policy, RuleSet};
use llgraft::verify::Verifier;

fn only(names: &[&str]) -> Policy {
    let named = names.iter().map(|name| (name.parse().unwrap(), Level::Warn));
    Policy::new().levels(named.chain([(RuleSet::All, Level::Allow)]))
}

fn fixed(source: &str, names: &[&str]) -> String {
    let fix = |source: &str| text(llgraft::fix(source.as_bytes(), only(names)).unwrap().to_vec());
    let once = fix(source);
    assert_eq!(fix(&once), once);
    assert_eq!(fix(&source.replace('\n', "\r\n")), once.replace('\n', "\r\n"));
    once
}

const CLUTTER: &str = "%Inner = type { i8 }
%Outer = type { %Inner }
@x = external global %Outer

; Function Attrs: cold
declare !note !0 void @f() #0

attributes #0 = { cold }
attributes #1 = { hot }
!0 = !{!1}
!1 = !{ptr @x}
";

#[test]
fn what_only_the_unused_uses_goes_too() {
    assert_eq!(fixed(CLUTTER, &["tidy"]).trim(), "");
    assert!(llgraft::lint(CLUTTER, Policy::new()).unwrap().findings().is_empty());
}

#[test]
fn what_stays_keeps_all_that_it_uses() {
    let wanted = CLUTTER.replace("attributes #1 = { hot }\n", "");
    assert_eq!(
        fixed(CLUTTER, &["unused-type", "unused-attribute-group", "unused-metadata"]),
        wanted
    );
    for user in [
        "; CHECK: call void @f()\n",
        "; CHECK: callq _f\n",
        "; It needs f.\n",
        "module asm \"call f\"\n",
        "define void @g() {\n  br label %for.end\nfor.end:\n  call void asm \"call f\", \"\"()\n  ret void\n}\n",
        "define internal ptr @g() { ret ptr @f }\n",
        "!list = !{!2}\n!2 = !{ptr @f}\n",
    ] {
        assert_eq!(fixed(&format!("{user}{CLUTTER}"), &["tidy"]), format!("{user}{wanted}"));
    }
    let allow = |text: &str| text.replace("declare", "; llgraft: allow(tidy)\ndeclare");
    assert_eq!(fixed(&allow(CLUTTER), &["tidy"]), allow(&wanted));
}

#[test]
fn comments_stay() {
    let source = "; above\n; Function Attrs: cold\ndeclare void @f() ; after\n\
                  declare void @g(i8, ; within\n  i8)\n!0 = !{} ; CHECK: !0\n%T = type {} /* block */\n";
    assert_eq!(fixed(source, &["tidy"]), "; above\n; after\n; within\n; CHECK: !0\n/* block */\n");
}

#[test]
fn numbered_symbols_stay_in_order() {
    let source = "@0 = external global i8\n@1 = global ptr @1\n";
    assert_eq!(fixed(source, &["tidy"]), "@0 = global ptr @0\n");
    let checked = format!("; CHECK: @1\n{source}");
    assert_eq!(fixed(&checked, &["tidy"]), checked);
}

#[test]
fn pointers_become_opaque() {
    let source = r#"%List = type { %List*, [2 x i8 addrspace(3)*], <2 x i32*> }
@table = global { void (i8*)* , i8** } { void (i8*)*null, i8** null } ; i8*
define i8 addrspace(1)* @f(%List* byval %list, i32* %p, i8* addrspace (1)* %q, i16* %r) {
for.body:
  call void @llvm.memset.p0i32.i64(i32* %p, i8 0, i64 4, i1 false)
  call void @llvm.memset.p0i16.i64(i16* %r, i8 0, i64 2, i1 false)
  %own = call i8 addrspace(1)* @f(%List* byval %list, i32* %p, i8* addrspace(1)* %q, i16* %r), !tag !0
  ret i8 addrspace(1)* %own
}
declare void @llvm.memset.p0i32.i64(i32*, i8, i64, i1)
declare void @llvm.memset.p0i16.i64(i16*, i8, i64, i1)
declare void @llvm.genx.own.p0i8(i8*)
!0 = !{!"i8*", i8* null}
"#;
    insta::assert_snapshot!(fixed(source, &["typed-pointer"]));
}

#[test]
fn pointers_stay_where_ptr_would_not_do() {
    for source in [
        "define i8 @f(i8* %p) {\n  %v = load i8* %p\n  ret i8 %v\n}\n",
        "define void @f(i8* %p) {\n  call void asm \"\", \"*m\"(i8* %p)\n  ret void\n}\n",
    ] {
        assert_eq!(fixed(source, &["typed-pointer"]), source);
        let found = llgraft::lint(source, only(&["typed-pointer"])).unwrap();
        assert_eq!(codes(found.findings()), ["typed-pointer"]);
    }
}

#[test]
fn real_files_are_clean_and_valid_after_the_fixes() {
    let (policy, mut changed) = (only(&["tidy", "typed-pointer"]), 0);
    for (name, source) in corpus("producers").into_iter().filter(|it| it.0.contains("clang14")) {
        let output = llgraft::fix(&source, policy.clone()).unwrap().to_vec();
        assert_eq!(
            codes(llgraft::lint(&output, policy.clone()).unwrap().findings()),
            [""; 0],
            "{name}"
        );
        let verifier = Verifier::new().with_llvm("15-17".parse().unwrap());
        assert_eq!(codes(verifier.verify(&output).unwrap().findings()), [""; 0], "{name}");
        changed += usize::from(output != source);
    }
    assert!(changed > 5);
}

#[test]
fn only_the_constant_counts_as_undef() {
    let source = "@undef = global [5 x i8] c\"undef\" ; undef\n\
                  define i8 @f(i8 %undef) {\nundef:\n  ret i8 undef\n}\n";
    let found = llgraft::lint(source, only(&["undef"])).unwrap();
    assert_eq!(Vec::from_iter(found.findings().iter().map(|it| it.labels()[0].line())), [4]);
    assert_eq!(fixed(source, &["undef"]), source);
}
