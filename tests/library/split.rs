//! One module for each kernel, and skeletons.

use crate::common::*;
use llgraft::{Options, Skeleton, Splitter};

fn extract(source: &[u8], kernel: &str) -> String {
    text(Splitter::new(source, &Options::new()).unwrap().extract(kernel).unwrap())
}

#[test]
fn a_module_keeps_what_its_kernel_reaches() {
    let source = case("reachability.ll");
    insta::assert_snapshot!(
        ["wide", "deep"].map(|kernel| extract(&source, kernel)).join("\n; ----\n\n")
    );
}

#[test]
fn a_kernel_keeps_its_facts_and_its_globals() {
    for (name, source) in valid_corpus() {
        let source = inject_with(source, &all_kinds());
        let splitter = Splitter::new(&source, &Options::new()).unwrap();
        for whole in kernels(&source) {
            let group = splitter.groups().find(|group| group.contains(whole.name())).unwrap();
            let part = splitter.extract_together(&group).unwrap();
            let alone =
                kernels(&part).into_iter().find(|kernel| kernel.name() == whole.name()).unwrap();
            // A backend charges less for a call through a pointer where fewer addresses are taken.
            let [ours, theirs] = [&alone, &whole].map(|kernel| format!("{:?}", kernel.memory()));
            assert!(ours == theirs || theirs.contains("indirect-call"), "{name}");
            let payloads = |module: &[u8]| {
                llgraft::decode(module)
                    .unwrap()
                    .into_iter()
                    .find(|found| found.name() == whole.symbol())
            };
            assert_eq!(payloads(&part), payloads(&source), "{name}");
            assert!(
                text(&part)
                    .contains(&format!("@_cl_kernel_num = constant i32 {},", kernels(&part).len())),
                "{name}"
            );
        }
    }
}

#[test]
fn constructors_and_associated_symbols_stay() {
    let source = b"@g = global i8 0, !associated !0\n@h = global i8 0\n@other = global i8 0\n!0 = !{ptr @h}\ndefine void @init() { ret void }\n\
        @llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 1, ptr @init, ptr null }]\n\
        define ptx_kernel void @k() { store i8 1, ptr @g ret void }\n";
    assert_eq!(extract(source, "k"), text(source).replace("@other = global i8 0\n", ""));
}

#[test]
fn what_is_missing_is_an_error() {
    let splitter = Splitter::new(
        b"define ptx_kernel void @k() { call void @gone() ret void } define void @f() { ret void }",
        &Options::new(),
    )
    .unwrap();
    assert_eq!(
        ["k", "f"].map(|name| splitter.extract(name).unwrap_err().code()),
        ["undefined", "no-such-function"]
    );
}

#[test]
fn a_skeleton_is_pollys() {
    let expected = "; ModuleID = 'kernel_0'\nsource_filename = \"kernel_0\"\n\
        target datalayout = \"e-p6:32:32-i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64\"\ntarget triple = \"nvptx64-nvidia-cuda\"\n\n\
        define ptx_kernel void @kernel_0(i8* %MemRef_A, i8* %MemRef_B) {\nentry:\n  ret void\n}\n";
    assert_eq!(
        Skeleton::new("kernel_0")
            .array("MemRef_A")
            .array("MemRef_B")
            .typed_pointers(true)
            .build()
            .unwrap(),
        expected
    );
}

#[test]
fn a_skeleton_takes_any_name_that_ir_can_hold() {
    let kernel = kernels(
        Skeleton::new("a\n\"b")
            .array("entry")
            .array("0")
            .target("amdgcn-amd-amdhsa")
            .build()
            .unwrap(),
    )
    .remove(0);
    assert!(
        kernel.name() == "a\n\"b"
            && kernel.args()[1].name().unwrap() == "0"
            && kernel.args()[1].value_type().address_space() == Some(1)
    );
    for wrong in [
        Skeleton::new(""),
        Skeleton::new("k").array("A").array("A"),
        Skeleton::new("k").target("x86_64"),
    ] {
        assert!(wrong.build().is_err(), "{wrong:?}");
    }
}

#[test]
fn a_kernel_keeps_its_aliases_and_goes_by_them() {
    let source = text(fault("kernel-alias-amd.ll")) + "@again = alias void (), ptr @fill\n";
    for name in ["ops.fill", "fill", "again"] {
        assert_eq!(extract(source.as_bytes(), name), source);
    }
}

#[test]
#[cfg(feature = "demangle")]
fn a_kernel_goes_by_its_demangled_name_unless_two_do() {
    let define = |name: &str| format!("define ptx_kernel void @{name}() {{ ret void }}\n");
    let source = ["_Z1ki", "_Z1kf", "_ZN1a17h0000000000000000E", "_ZN1a17h0000000000000001E"]
        .map(define)
        .concat();
    assert_eq!(extract(source.as_bytes(), "k(float)"), define("_Z1kf"));
    let splitter = Splitter::new(source.as_bytes(), &Options::new()).unwrap();
    assert_eq!(splitter.extract("a").unwrap_err().code(), "ambiguous-name");
}

fn groups(source: impl AsRef<[u8]>) -> String {
    let splitter = Splitter::new(source.as_ref(), &Options::new()).unwrap();
    let names = |group: Vec<_>| Vec::from_iter(group.iter().map(ToString::to_string)).join("+");
    Vec::from_iter(splitter.groups().map(names)).join(" ")
}

#[test]
fn kernels_that_share_state_are_not_parted() {
    let source = fault("shared-state.ll");
    let splitter = Splitter::new(&source, &Options::new()).unwrap();
    let error = splitter.extract("get").unwrap_err();
    assert_eq!(error.code(), "shared-state");
    assert!(
        error.message().starts_with("`@get` cannot be parted from `@set`: they share `@count`")
    );
    assert_eq!(splitter.extract_together(&["get".into(), "set".into()]).unwrap(), source);
    assert_eq!(groups(fault("indirect-lds.ll")), "setup+run");
}

#[test]
fn state_is_what_a_kernel_may_change() {
    let (read, write) = ("%v = load i32, ptr @g", "store i32 1, ptr @g");
    let (call, look_up) = ("%f = load ptr, ptr %p call void %f()", "%t = load ptr, ptr @table");
    let (global, local) = ("@g = global i32 0", "@g = internal global i32 0");
    let f = "define void @f() { ret void }";
    let table = &format!("{f} @table = constant ptr @f");
    let writer = "@g = internal global i32 0 define void @f() { store i32 1, ptr @g ret void }
        @h = constant ptr @f declare void @run(ptr)";
    let ctor = "@g = global i32 0 @h = global ptr null define void @init() { store ptr @g, ptr @h ret void }
        @llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 1, ptr @init, ptr null }]";
    let unseen = &format!("{read} call void @unseen()");
    let assembly = |text: &str| format!("call void asm sideeffect \"{text}\", \"\"()");
    for (head, a, b, is_shared) in [
        (global, read, read, false),
        (global, write, "", false),
        (global, write, read, true),
        (global, "%v = atomicrmw add ptr @g, i32 1 monotonic", read, true),
        (global, "store ptr @g, ptr %p", read, true),
        (global, unseen, read, true),
        (local, unseen, read, false),
        (global, &assembly("st.u32 [g], 1;"), read, true),
        ("@g = global i32 0 @h = alias i32, ptr @g", "store i32 1, ptr @h", read, true),
        (
            "@g = global i32 0 @h = constant ptr @g",
            "%q = load ptr, ptr @h store i32 1, ptr %q",
            read,
            true,
        ),
        (
            "@g = global i32 0 define void @w(ptr %q) { store i32 1, ptr %q ret void }",
            "call void @w(ptr @g)",
            read,
            true,
        ),
        (writer, call, read, true),
        ("@g = constant i32 0", "store ptr @g, ptr %p", read, false),
        (
            "@g = addrspace(3) global i32 undef",
            "store i32 1, ptr addrspace(3) @g",
            "%v = load i32, ptr addrspace(3) @g",
            false,
        ),
        (ctor, read, "", false),
        (ctor, "%q = load ptr, ptr @h store i32 1, ptr %q", read, true),
        (
            "module asm \".global .u32 n;\"",
            &assembly("st.u32 [n], 1;"),
            &assembly("ld.u32 %r, [n];"),
            true,
        ),
        (
            "module asm \".global .u32 n;\"",
            &assembly("st.u32 [n], 1;"),
            &assembly("membar.gl;"),
            false,
        ),
        (writer, "%t = load ptr, ptr @h", read, false),
        (writer, "call void @run(ptr nocapture @f)", read, true),
        (f, "store ptr @f, ptr %p", call, true),
        (f, "store ptr @f, ptr %p", "store ptr @f, ptr %p", false),
        (f, "%f = select i1 undef, ptr @f, ptr %p call void %f()", call, false),
        (table, &format!("{look_up} call void %t()"), call, false),
        (table, &format!("{look_up} store ptr %t, ptr %p"), call, true),
        (table, "store ptr @table, ptr %p", call, true),
    ] {
        let kernel =
            |name, body| format!("define ptx_kernel void @{name}(ptr %p) {{ {body} ret void }}\n");
        let source = format!(
            "{head}\ndeclare void @unseen()\n{}{}{}",
            kernel("a", a),
            kernel("c", ""),
            kernel("b", b)
        );
        assert_eq!(groups(&source), if is_shared { "a+b c" } else { "a c b" }, "{source}");
    }
}

#[test]
fn what_a_pointer_may_reach_and_what_assembly_names_is_kept() {
    for (file, kernel) in [("pointer-table.ll", "run"), ("named-in-assembly.ll", "k")] {
        assert_eq!(extract(&fault(file), kernel), text(fault(file)));
    }
    let source = "module asm \"call f\"\ndefine void @f() { ret void }\ndefine ptx_kernel void @k() { ret void }\n";
    let table = "define void @g() { ret void }\n@p = global ptr @g\n";
    assert_eq!(extract([source, table].concat().as_bytes(), "k"), source);
}

#[test]
fn a_compile_units_lists_keep_what_belongs_to_the_kernel() {
    let source = br#"@g = global i32 0, !dbg !10
@h = global i32 0, !dbg !11
define ptx_kernel void @a() !dbg !5 { store i32 0, ptr @g ret void }
define ptx_kernel void @b() !dbg !6 { store i32 0, ptr @h ret void }
!llvm.dbg.cu = !{!0, !4}
!0 = distinct !DICompileUnit(enums: !1, globals: !2, imports: !3)
!1 = !{!7, !8}
!2 = !{!10, !11, !12}
!3 = !{!13, !14}
!4 = distinct !DICompileUnit(producer: "another file")
!5 = distinct !DISubprogram(name: "a", unit: !0, type: !7)
!6 = distinct !DISubprogram(name: "b", unit: !0, type: !8)
!7 = !DICompositeType(name: "of a")
!8 = !DICompositeType(name: "of b")
!10 = !DIGlobalVariableExpression(var: !DIGlobalVariable(name: "g", scope: !0))
!11 = !DIGlobalVariableExpression(var: !DIGlobalVariable(name: "h", scope: !0))
!12 = !DIGlobalVariableExpression(var: !DIGlobalVariable(name: "folded", scope: !5))
!13 = !DIImportedEntity(scope: !6, entity: !7)
!14 = !DIImportedEntity(scope: !0, entity: !7)
"#;
    let module = extract(source, "a");
    let lists: Vec<_> = module.lines().filter(|line| line.contains("= !{")).collect();
    assert_eq!(lists, ["!llvm.dbg.cu = !{!0}", "!1 = !{!7}", "!2 = !{!10, !12}", "!3 = !{!14}"]);
    assert!(
        !module.contains("of b") && !module.contains("another file") && module.contains("folded")
    );
}
