//! What kernels do to memory: `Options::effects`.

use crate::common::testing::seeded;
use crate::common::*;
use llgraft::Options;
use llgraft::kernel::{Access, Effects};
use proptest::prelude::*;

fn effects(source: &str) -> Effects {
    let listing = llgraft::analyze(source.as_bytes(), &Options::new().effects(true)).unwrap();
    listing.kernels()[0].effects().unwrap().clone()
}

/// `r`, `w` and `a` for what is done, `?` for what is unknown, and `e` if it escapes.
fn letters(access: Access) -> String {
    let letter = |(answer, letter): (Option<bool>, char)| {
        answer.map_or('?', |is_so| if is_so { letter } else { '-' })
    };
    let answers = [(access.read(), 'r'), (access.written(), 'w'), (access.atomic(), 'a')];
    answers.into_iter().chain([(Some(access.escapes()), 'e')]).map(letter).collect()
}

const HELPERS: &str = r#"
@cell = global ptr null
declare void @opaque(ptr)
declare void @reads(ptr captures(none) readonly)
declare void @reads_and_keeps(ptr readonly)
declare ptr @finds(ptr) memory(argmem: read)
declare void @fills(ptr nocapture writeonly) argmemonly
declare void @follows(ptr captures(none)) memory(read)
define void @put(ptr %to) { store i8 0, ptr %to  ret void }
define weak void @replaceable(ptr %to) { ret void }
define ptr @same(ptr %x) { ret ptr %x }
define void @put_behind(ptr %box) { %to = load ptr, ptr %box  store i8 0, ptr %to  ret void }
define void @own_copy(ptr byval(i8) %x) { store i8 0, ptr %x  ret void }
define void @swaps(ptr %a, ptr %b) { call void @swaps(ptr %b, ptr %a)  store i8 0, ptr %b  ret void }
define void @rest(i8 %n, ...) { ret void }
@other_name = alias void (ptr), ptr @put
"#;

#[test]
fn each_use_of_a_pointer_has_its_effect() {
    let boxed = |rest| format!("%box = alloca ptr  store ptr %p, ptr %box  {rest}");
    for (body, expected) in [
        ("%c = icmp eq ptr %p, %q", "----"),
        ("%v = load atomic i8, ptr %p acquire, align 1", "r-a-"),
        ("%v = cmpxchg ptr %p, i8 0, i8 1 monotonic monotonic", "rwa-"),
        ("store ptr %p, ptr %q", "???e"),
        ("%n = ptrtoint ptr %p to i64  %r = inttoptr i64 %n to ptr  store i8 0, ptr %r", "-w--"),
        (
            "%n = load i64, ptr %p  %r = getelementptr i8, ptr %q, i64 %n  store i8 0, ptr %r",
            "r---",
        ),
        ("call void @llvm.memcpy.p0.p0.i64(ptr %q, ptr %p, i64 1, i1 0)", "r---"),
        ("call void @llvm.memset.p0.i64(ptr %p, i8 0, i64 1, i1 0)", "-w--"),
        ("call void @llvm.nvvm.of.the.future(ptr %p)", "???e"),
        ("call void @opaque(ptr %p)", "???e"),
        ("call void @opaque(ptr %q)", "----"),
        ("call void @reads(ptr %p)", "?-?-"),
        ("call void @reads_and_keeps(ptr %p)", "???e"),
        ("call void @fills(ptr %p)", "-??-"),
        ("%r = call ptr @finds(ptr %p)  store i8 0, ptr %r", "?w?-"),
        ("%r = call ptr @same(ptr %p)  %s = call ptr @same(ptr %q)  store i8 0, ptr %s", "----"),
        ("call void @other_name(ptr %p)", "-w--"),
        ("call void @replaceable(ptr %p)", "???e"),
        ("call void @own_copy(ptr byval(i8) %p)", "r---"),
        ("call void @swaps(ptr %p, ptr %q)", "-w--"),
        ("call void (i8, ...) @rest(i8 0, ptr %p)", "???e"),
        ("call void %q(ptr %p)", "???e"),
        (r#"call void asm "", "l"(ptr %p)"#, "???e"),
        ("\n%r = frobnicate ptr %p\n", "???e"),
        (&boxed("%r = load ptr, ptr %box  %v = load i8, ptr %r"), "r---"),
        (&boxed("call void @put_behind(ptr %box)"), "-w--"),
        (&boxed("call void @follows(ptr %box)"), "?-?-"),
        (&boxed("store ptr %box, ptr @cell"), "???e"),
    ] {
        let source =
            format!("define ptx_kernel void @k(ptr %p, ptr %q) {{ {body} ret void }}{HELPERS}");
        assert_eq!(letters(effects(&source).args()[0].unwrap()), expected, "{body}");
    }
}

#[test]
fn globals_barriers_and_declarations_count_through_calls() {
    let source = "
        @tile = addrspace(3) global i32 poison
        @weights = addrspace(4) constant [3 x float] zeroinitializer
        @unused = addrspace(4) constant i8 0
        @hidden = global i8 0
        @table = constant ptr @hidden
        declare float @sine(float) memory(none)
        declare void @anything()
        define void @step() {
          %w = load float, ptr addrspace(4) getelementptr (i8, ptr addrspace(4) @weights, i32 4)
          %s = call float @sine(float %w)
          store float %s, ptr addrspace(3) @tile
          call void @llvm.nvvm.barrier0()
          %p = load ptr, ptr @table
          store i8 1, ptr %p
          ret void
        }
        define ptx_kernel void @k(i32 %n) { call void @step()  MORE  ret void }";
    let shown = |effects: &Effects| {
        let globals = effects.globals().iter();
        let globals = globals.map(|it| format!("{} {}, ", it.name(), letters(it.access())));
        globals.chain([letters(effects.other())]).collect::<String>()
    };
    let closed = effects(&source.replace("MORE", ""));
    assert_eq!(shown(&closed), "tile -w--, weights r---, hidden ???e, table r---, -w--");
    assert_eq!(
        (closed.args(), closed.barriers(), closed.constant_memory()),
        (&[None][..], 1, Some(12))
    );
    assert_eq!(closed.declared(), ["sine".into()] as [llgraft::Name; 1]);
    let calls = [closed.counts(), closed.total_counts()].map(|it| it.unwrap().direct_calls());
    assert_eq!(calls, [1, 3]);
    let open = effects(&source.replace("MORE", "call void @anything()"));
    assert_eq!(shown(&open), "tile ?w?-, weights r-?-, hidden ???e, table r-?-, ?w?-");
}

#[test]
fn effects_and_the_choice_of_kernels_are_options() {
    let source = producer("cuda-O2-clang22.ll");
    assert!(kernels(&source).iter().all(|kernel| kernel.effects().is_none()));
    let chosen = llgraft::list(&source, &Options::new().only("sax*").only("file_local")).unwrap();
    assert_eq!(names(chosen.kernels()), ["saxpy", "_ZL10file_localPi"]);
}

#[test]
fn a_value_of_very_many_origins_hides_no_write() {
    let parameters: String = (0..300).map(|n| format!("ptr %p{n}, ")).collect();
    let choice = |n| format!("%v{} = select i1 %c, ptr %v{n}, ptr %p{n}\n", n + 1);
    let body: String = (0..300).map(choice).collect();
    let found = effects(&format!(
        "define ptx_kernel void @k({parameters} ptr %v0, i1 %c) {{ {body} store i8 0, ptr %v300 ret void }}"
    ));
    let answers: Vec<_> = found.args().iter().flatten().map(|access| access.written()).collect();
    let count = |answer| answers.iter().filter(|&&each| each == answer).count();
    // `%c` is one of the 256.
    assert_eq!((count(Some(true)), count(None), count(Some(false))), (255, 46, 0));
}

#[test]
fn a_variable_is_found_behind_any_number_of_aliases() {
    let aliases: String =
        (0..1000).map(|n| format!("@a{} = alias i8, ptr @a{n}\n", n + 1)).collect();
    let found = effects(&format!(
        "@a0 = global i8 0\n{aliases}define ptx_kernel void @k() {{ store i8 0, ptr @a1000 ret void }}"
    ));
    let [global] = found.globals() else { panic!("{found:?}") };
    assert!(global.name() == "a0" && global.access().written() == Some(true));
}

/// Ways to get `%out` from `%in`, with `#` for a number of their own, and whether they hide it.
const ROUTES: [(&str, bool); 11] = [
    ("%out = getelementptr i8, ptr %in, i32 %n", false),
    ("%out = select i1 %c, ptr null, ptr %in", false),
    ("br label %a#\na#:\n br label %b#\nb#:\n %out = phi ptr [ %in, %a# ]", false),
    ("%s# = alloca ptr\n store ptr %in, ptr %s#\n %out = load ptr, ptr %s#", false),
    ("%i# = ptrtoint ptr %in to i64\n %out = inttoptr i64 %i# to ptr", false),
    ("%v# = insertvalue { ptr } poison, ptr %in, 0\n %out = extractvalue { ptr } %v#, 0", false),
    ("%out = call ptr @same(ptr %in)", false),
    (
        "%s# = alloca ptr\n %t# = alloca ptr\n store ptr %in, ptr %s#
         call void @llvm.memcpy.p0.p0.i64(ptr %t#, ptr %s#, i64 8, i1 0)
         %out = call ptr @unbox(ptr %t#)",
        false,
    ),
    ("%s# = alloca ptr\n call void @box(ptr %s#, ptr %in)\n %out = load ptr, ptr %s#", true),
    ("store ptr %in, ptr @cell\n %out = load ptr, ptr @cell", true),
    ("%out = call ptr @launder(ptr %in)", true),
];

/// Each with whether it reads and whether it writes.
const ACCESSES: [(&str, bool, bool); 6] = [
    ("%x# = icmp eq ptr %in, null", false, false),
    ("%x# = load i8, ptr %in", true, false),
    ("store i8 0, ptr %in", false, true),
    ("%x# = atomicrmw add ptr %in, i8 1 monotonic", true, true),
    ("call void @put(ptr %in)", false, true),
    ("call void @own_copy(ptr byval(i8) %in)", true, false),
];

proptest! {
    #![proptest_config(seeded(300))]

    /// Each path takes a pointer by some routes, in the kernel or in a callee, to one access.
    #[test]
    fn no_read_or_write_is_missed(
        paths in prop::collection::vec(
            (0..4_usize, prop::collection::vec(0..ROUTES.len(), 0..5), 0..ACCESSES.len(), any::<bool>()),
            1..6,
        ),
    ) {
        let mut rest = format!("{HELPERS}@g = global i8 0\ndeclare ptr @launder(ptr)
            define ptr @unbox(ptr %s) {{ %p = load ptr, ptr %s  ret ptr %p }}
            define void @box(ptr %s, ptr %p) {{ store ptr %p, ptr %s  ret void }}\n");
        let mut kernel = String::from("%seen = getelementptr i8, ptr @g, i32 0\n");
        let (mut done, mut is_hidden) = ([(false, false); 4], false);
        for (path, (root, routes, access, is_in_callee)) in paths.into_iter().enumerate() {
            let start = ["%p0", "%p1", "%p2", "@g"][root];
            let (mut pointer, mut text) = (if is_in_callee { "%q" } else { start }.to_owned(), String::new());
            let (access, reads, writes) = ACCESSES[access];
            for (step, line) in routes.iter().map(|&route| ROUTES[route].0).chain([access]).enumerate() {
                let next = format!("%o{path}.{step}");
                let line = line.replace("%in", &pointer).replace("%out", &next);
                text += &(line.replace('#', &format!("{path}.{step}")) + "\n");
                pointer = next;
            }
            if is_in_callee {
                rest += &format!("define void @f{path}(ptr %q, i32 %n, i1 %c) {{\n{text}ret void }}\n");
                text = format!("call void @f{path}(ptr {start}, i32 %n, i1 %c)\n");
            }
            kernel += &text;
            done[root] = (done[root].0 || reads, done[root].1 || writes);
            is_hidden |= routes.iter().any(|&route| ROUTES[route].1);
        }
        let head = "define ptx_kernel void @k(ptr %p0, ptr %p1, ptr %p2, i32 %n, i1 %c)";
        let found = effects(&format!("{head} {{\n{kernel}ret void }}\n{rest}"));
        let global = found.globals().iter().find(|global| global.name() == "g").unwrap().access();
        for (access, (reads, writes)) in found.args().iter().flatten().chain([&global]).zip(done) {
            for (answer, truth) in [(access.read(), reads), (access.written(), writes)] {
                prop_assert!(answer == Some(truth) || is_hidden && answer.is_none(), "{kernel}");
            }
        }
    }
}
