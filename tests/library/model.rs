//! What a user's pass can ask of control flow, calls and types.

use llgraft::syntax::Module;

const DIAMOND: &str = "define void @f(i1 %c) {
entry:
  br i1 %c, label %left, label %right
left:
  br label %join
right:
  br i1 %c, label %join, label %join
join:
  br i1 %c, label %join, label %exit
exit:
  ret void
dead:
  br label %exit
}";

#[test]
fn blocks_know_their_predecessors_and_dominators() {
    let module = Module::parse(DIAMOND).unwrap();
    let body = module.function("f").unwrap().body().unwrap();
    let blocks = Vec::from_iter(body.blocks());
    let before = blocks
        .iter()
        .map(|block| Vec::from_iter(block.predecessors().unwrap().iter().map(|it| it.index())));
    assert_eq!(Vec::from_iter(before), [&[][..], &[0], &[0], &[1, 2, 3], &[3, 5], &[]]);
    let above = blocks.iter().map(|it| Some(it.immediate_dominator().unwrap()?.index()));
    assert_eq!(Vec::from_iter(above), [None, Some(0), Some(0), Some(0), Some(3), None]);
    let under_join = blocks.iter().map(|&it| blocks[3].dominates(it).unwrap());
    assert_eq!(Vec::from_iter(under_join), [false, false, false, true, true, true]);
    assert!(!blocks[5].is_reachable().unwrap());
}

#[test]
fn callers_are_direct_calls_and_calls_of_an_alias() {
    let module = Module::parse(
        "@alias = alias void (), ptr @leaf
        define void @leaf() { ret void }
        define void @twice() { call void @leaf() call void @leaf() ret void }
        define void @passes_it() { call void @takes(ptr @leaf) ret void }
        define void @by_alias() { call void @alias() ret void }
        declare void @takes(ptr)",
    )
    .unwrap();
    let callers = module.function("leaf").unwrap().callers();
    assert_eq!(
        Vec::from_iter(callers.iter().map(|it| it.name().to_string())),
        ["twice", "by_alias"]
    );
}

#[test]
fn structs_of_two_modules_that_only_share_a_name_differ() {
    let texts =
        ["i8", "i64"].map(|field| format!("%S = type {{ {field} }}\n@g = external global %S"));
    let modules = texts.each_ref().map(|text| Module::parse(text).unwrap());
    let [one, other] = modules.each_ref().map(|it| it.variable("g").unwrap().ty().unwrap());
    assert!(one.is_same_as(one).unwrap());
    assert!(!one.is_same_as(other).unwrap());
}
