//! The public tree: names and numbers, links, errors and threads.

use llgraft::syntax::{Body, Module, Sigil};
use llgraft::{Layouts, Lowering, Options};

fn with_body<T>(source: &str, look: impl FnOnce(&Body<'_>) -> T) -> T {
    let module = Module::parse(source).unwrap();
    look(&module.functions().next_back().unwrap().body().unwrap())
}

fn locals(source: &str) -> String {
    with_body(source, |body| {
        body.verify().unwrap();
        body.locals().map(|local| local.to_string()).collect::<Vec<_>>().join(" ")
    })
}

#[test]
fn unnamed_values_are_numbered_as_each_llvm_does() {
    for (source, expected) in [
        ("define i32 @f(){%a=add i32 1,2add i32 %a,3ret i32 %1}", "%0 %a %1"),
        (
            "define void @f(i8, i8 %0) { call void @f(i8 %0, i8 %1) call i8 @g() ret void }",
            "%0 %1 %2 %3",
        ),
        ("define void @f() { %5 = add i8 0, 0 add i8 %05, 0 br label %7 ret void }", "%0 %5 %6 %7"),
        ("define void @f() { br label %\"1\" 1: %1 = add i8 0, 0 ret void }", "%0 %\"1\" %1"),
        (
            "define void @f() { \"\": %\"\" = add i8 0, 0 br label %add add: ret void }",
            "%0 %1 %add",
        ),
        (
            "define void @f() { call range(i8 0, 2) i8 @g() fence syncscope(\"a\") acquire ret void }",
            "%0 %1",
        ),
    ] {
        assert_eq!(locals(source), expected, "{source}");
    }
}

#[test]
fn a_type_or_metadata_of_the_same_name_is_no_use() {
    let source = "%0 = type { i8 }\ndefine void @f(ptr %0) {
        %v = load %0, ptr %0
        call void @g(ptr byval(%0) %0, metadata ptr %0, %0 %v)
        ret void
    }";
    with_body(source, |body| {
        let uses = body.parameters().next().unwrap().uses().unwrap();
        assert_eq!(
            Vec::from_iter(uses.iter().map(|each| each.to_string())),
            ["ptr %0", "ptr byval(%0) %0"]
        );
    });
}

#[test]
fn a_later_call_may_return_a_function_pointer() {
    let source = "declare i32 ()* @g()\ndefine void @f() { %p = call i32 ()* @g() ret void }";
    assert_eq!(
        with_body(source, |body| body.instruction(0).unwrap().ty().unwrap().to_string()),
        "i32 ()*"
    );
}

#[test]
fn blocks_know_their_neighbours() {
    with_body("define void @f() { a: br i1 true, label %b, label %b b: br label %b }", |body| {
        let second = body.local("b").unwrap().as_block().unwrap();
        assert_eq!(
            Vec::from_iter(second.predecessors().unwrap().iter().map(|block| block.index())),
            [0, 1]
        );
        assert_eq!(second.successors().unwrap(), [second]);
    });
}

#[test]
fn a_lazy_error_has_its_place_and_spoils_no_neighbour() {
    with_body(
        "define void @f(i8 %x) {\n  %a = add i8 %x, = 1\n  %b = add i8 %a, 2\n  ret void\n}",
        |body| {
            let error = body.instruction(0).unwrap().ty().unwrap_err();
            assert_eq!(error.to_string(), "2:19: unexpected `=`");
            assert_eq!(body.local("a").unwrap().uses().unwrap().len(), 1);
            let x = body.local("x").unwrap();
            assert_eq!((x.uses().unwrap_err().code(), x.users().len()), ("syntax", 1));
        },
    );
}

#[test]
fn verify_names_each_fault() {
    for (inside, expected) in [
        ("", "has no block"),
        ("%a = add i8 0, 0", "has no terminator"),
        ("a: b: ret void", "has no terminator"),
        ("%a = add i8 0, 0 %a = add i8 0, 0 ret void", "defined twice"),
        ("%2 = add i8 0, 0 %1 = add i8 0, 0 ret void", "out of order"),
        ("ret i8 %missing", "never defined"),
        ("%a = fence acquire ret void", "gives no value"),
        ("ret i8", "no value"),
    ] {
        let error = with_body(&format!("define void @f() {{ {inside} }}"), |body| {
            body.verify().unwrap_err()
        });
        assert!(error.message().contains(expected), "{inside}: {error}");
    }
}

#[test]
fn types_are_compared_by_meaning() {
    let module = Module::parse(
        "%int = type i32 %a = type { i32 } %b = type { i32 }
         declare void @f([2 x %int], [ 2 x i32 ], %a, %b, { i32 }, ptr, ptr addrspace(0))",
    )
    .unwrap();
    let parameters = module.function("f").unwrap().parameters().unwrap();
    let same = parameters.windows(2).map(|pair| pair[0].ty().is_same_as(pair[1].ty()).unwrap());
    assert_eq!(Vec::from_iter(same), [true, false, false, false, false, true]);
}

#[test]
fn mentions_pass_over_strings_comments_and_other_names() {
    let module =
        Module::parse("$c = comdat any\n@a$c = global [2 x i8] c\"@a\", comdat($c) ; @a$c $c\n")
            .unwrap();
    let found = |sigil| {
        Vec::from_iter(module.mentions(sigil).map(|name| (name.to_string(), name.is_definition())))
    };
    assert_eq!(found(Sigil::Symbol), [("@a$c".into(), true)]);
    assert_eq!(found(Sigil::Comdat), [("$c".into(), true), ("$c".into(), false)]);
}

#[test]
fn a_module_is_shared_between_threads() {
    let module =
        Module::parse("define void @a() { ret void } define void @b() { fence acquire ret void }")
            .unwrap();
    let counts = std::thread::scope(|scope| {
        let count = |name| {
            scope.spawn({
                let module = &module;
                move || module.function(name).unwrap().body().unwrap().instructions().len()
            })
        };
        ["a", "b"].map(count).map(|thread| thread.join().unwrap())
    });
    assert_eq!(counts, [1, 2]);
}

#[test]
fn llvm_23s_types_and_datalayout_are_laid_out() {
    let source = "target datalayout = \"e-ve-p1(global):32:32\"
        @v = external global { b8, <3 x float>, ptr addrspace(\"global\"), b64 }";
    let module = Module::parse(source).unwrap();
    let layout = Layouts::of_module(&module)
        .unwrap()
        .of_type(module.variable("v").unwrap().ty().unwrap())
        .unwrap();
    assert_eq!(Vec::from_iter(layout.fields().iter().map(|field| field.offset())), [0, 4, 16, 20]);
}

#[test]
fn llvm_23s_constants_leave_a_verdict_certain() {
    for constant in ["-inf", "+qnan", "-snan(0x1)", "f0x3EAAAAAB", "0x1.8p+1"] {
        let source = format!(
            "@g = global float {constant}\n@b = global b8 1\n@a = alias b8, ptr @b
             define ptx_kernel void @k(ptr byval(float) %p) {{ store float {constant}, ptr %p ret void }}"
        );
        let listing = llgraft::analyze(source.as_bytes(), &Options::new()).unwrap();
        assert_eq!(listing.kernels()[0].args()[0].byval().unwrap().lowering(), Lowering::LocalCopy);
    }
}

#[test]
fn a_string_that_holds_define_may_touch_the_next_entity() {
    for next in ["define void @f() { ret void }", "declare void @f()", "@f = global i8 0"] {
        let source = format!("@s = constant [9 x i8] c\"\ndefine \n\"{next}\n");
        assert!(Module::parse(&source).unwrap().symbol("f").is_some(), "{next}");
    }
}

#[test]
fn a_kernel_leads_to_its_function() {
    let module =
        Module::parse("declare void @d()\ndefine ptx_kernel void @k(i8 %x) { ret void }").unwrap();
    let listing = llgraft::analyze(&module, &Options::new()).unwrap();
    assert_eq!(listing.kernels()[0].function(&module), module.function("k"));
    assert_eq!(
        llgraft::kernel_functions(&module, &Options::new()).unwrap(),
        [module.function("k").unwrap()]
    );
    assert_eq!(listing.kernels()[0].function(&Module::parse("declare void @d()").unwrap()), None);
}

#[test]
fn an_offset_goes_by_its_written_type_where_the_pointee_differs() {
    let source = "define void @f(i8* %p) {\n  %q = getelementptr [2 x i16], i8* %p, i32 0, i32 1\n  ret void\n}";
    let module = Module::parse(source).unwrap();
    let body = module.function("f").unwrap().body().unwrap();
    assert_eq!(body.instruction(0).unwrap().ty().unwrap().to_string(), "i16*");
}
