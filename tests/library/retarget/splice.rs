//! What stays as it was: comments, lines, llgraft's own lines and the launch ABI.

use super::*;
use crate::common::*;
use llgraft::Emit;
use llgraft::edit::Patch;
use llgraft::syntax::Module;

fn syntax() -> Vec<u8> {
    std::fs::read(root().join("corpus/retarget/syntax.ll")).unwrap()
}

/// Each file with one of its consumers, if that takes it. Every producer's module for NVPTX must be among them.
fn accepted() -> Vec<(String, Vec<u8>, For)> {
    let mut accepted = Vec::new();
    for (index, (name, source)) in
        [corpus("retarget"), corpus("producers")].concat().into_iter().enumerate()
    {
        let is_nvptx = name.contains("cuda")
            || name.contains("nvptx")
            || name.contains("nvvm")
            || name == "bounds.ll";
        let consumer = if is_nvptx { ALL[2 + index % 3] } else { ALL[index % 2] };
        match consumer.rewrite(&source).map(drop) {
            Ok(()) => accepted.push((name, source, consumer)),
            Err(error) => {
                assert!(error.code() == "cannot-retarget" && !is_nvptx, "{name}: {error}")
            }
        }
    }
    accepted
}

#[test]
fn each_construct_is_respelt_in_its_place() {
    insta::assert_snapshot!(
        LLVM_7.output(syntax()) + "; ---- for LLVM 14 ----\n" + &LLVM_14.output(syntax())
    );
}

#[test]
fn every_comment_stays_and_every_body_is_whole() {
    for (name, source, consumer) in accepted() {
        let (output, module) = (consumer.output(&source), Module::parse(&source).unwrap());
        for comment in module.comments_in(0..source.len()).map(|range| text(&source[range])) {
            assert!(
                comment.lines().all(|line| output.contains(line)),
                "{name} for {consumer:?} lacks {comment}"
            );
        }
        for function in Module::parse(&output).unwrap().functions() {
            function
                .body()
                .unwrap()
                .verify()
                .unwrap_or_else(|error| panic!("{name} for {consumer:?}: {error}"));
        }
    }
}

#[test]
fn a_module_that_the_consumer_reads_is_left_alone() {
    for name in ["cuda-O2-clang14.ll", "hip-O2-clang14.ll", "opencl-spir64-clang14.ll"] {
        let source = producer(name);
        let rewrite = LLVM_14.rewrite(&source).unwrap();
        assert!(!rewrite.is_changed() && rewrite.notes().is_empty(), "{name}");
    }
    assert!(LLVM_7.rewrite(b"; llgraft: off\ndeclare void @f(ptr)").unwrap().is_opted_out());
}

#[test]
fn own_lines_and_the_launch_abi_survive() {
    let options = Options::new().emit([Emit::Info, Emit::Layout, Emit::AbiHash]);
    let abi = |source: &[u8]| {
        let listing = llgraft::list(source, &options).unwrap();
        let of_kernel = |kernel: &llgraft::Kernel| {
            format!("{} {} {:?}", kernel.name(), kernel.abi_hash(), kernel.launch_bounds())
        };
        Vec::from_iter(listing.kernels().iter().map(of_kernel))
    };
    let payloads = |source: &str| {
        let own = source
            .lines()
            .filter(|line| line.contains("llgraft:generated") && !line.contains("llvm."));
        Vec::from_iter(
            own.map(|line| line.split_once(" c\"").map_or(line, |parts| parts.1).to_owned()),
        )
    };
    for (name, source, consumer) in accepted() {
        let injected = inject_with(&source, &options);
        let output = consumer.output(&injected);
        assert!(
            !llgraft::inject(output.as_bytes(), &options).unwrap().is_changed(),
            "{name} for {consumer:?}"
        );
        assert_eq!(text(strip(&output)), consumer.output(&source), "{name} for {consumer:?}");
        // A GPU with no clusters has no bounds on them, and LLVM 7 is told of AMD's default bound.
        let states_default = output.contains("\"1,1024\"") && !text(&source).contains("\"1,1024\"");
        if (name != "bounds.ll" || consumer.1 >= Some(90)) && !states_default {
            assert_eq!(abi(output.as_bytes()), abi(&source), "{name} for {consumer:?}");
            // A layout also says whether its target was assumed, and libNVVM is given a triple.
            if text(&source).contains("target triple") {
                assert_eq!(
                    payloads(&output),
                    payloads(&text(&injected)),
                    "{name} for {consumer:?}"
                );
            }
        }
    }
}

#[test]
fn a_file_as_editors_save_it_gives_the_same_module() {
    let edges = std::fs::read(root().join("corpus/retarget/edges.ll")).unwrap();
    for (source, consumer) in [
        (text(syntax()), LLVM_7),
        (text(&edges), SM_75),
        (text(inject(producer("triton-cuda.ll"))), SM_75),
    ] {
        let clean = consumer.output(&source);
        assert_eq!(consumer.output(source.replace('\n', "\r\n")), clean.replace('\n', "\r\n"));
        assert_eq!(consumer.output(format!("\u{feff}{source}")), clean);
        assert_eq!(consumer.output(source.trim_end()), clean.trim_end());
    }
}

#[test]
fn text_with_no_blanks_to_spare_stays_apart() {
    let source = "@g=global i32 0 define void@f(ptr%p,i32 range(i32 0,2)signext%n){call void@f(ptr@g)%v=load i32,ptr%p,!dbg!0 br label%9 9:ret void}!0=!DILocation(line:1,scope:!0)";
    let expected = "@g=global i32 0 define void@f(i8*%p,i32 signext%n){call void @llvm.sideeffect()\n  call void bitcast (void (i8*, i32)* @f to void (i8*)*)(i8*bitcast (i32* @g to i8*))%t.0 = bitcast i8* %p to i32*\n  %v=load i32,i32*%t.0 br label%1 ; 1:\nret void}\n\ndeclare void @llvm.sideeffect()";
    assert_eq!(LLVM_7.output(source), expected);
}

#[test]
fn typed_pointers_that_only_a_later_llvm_takes_are_converted() {
    let source = "define i32 @f(float* %p) {\n  %x = load i32, i32* %p\n  ret i32 %x\n}\n";
    LLVM_14.writes(source, &["@f(i8* %p)", "%t.0 = bitcast i8* %p to i32*"]);
    assert_eq!(LLVM_14.output(source.replace("float*", "i32*")), source.replace("float*", "i32*"));
}

#[test]
fn an_older_nvvm_version_is_raised() {
    let source = "!nvvmir.version = !{!0}\n!0 = !{i32 1, i32 4}\n";
    assert!(SM_75.output(source).ends_with("\n!nvvmir.version = !{!0}\n!0 = !{i32 2, i32 0}\n"));
}

#[test]
fn new_names_avoid_those_of_the_module() {
    let source = function("%y = call i32 @llvm.smax.i32(i32 %n, i32 0)")
        + "declare void @__llgraft_smax_i32()\n";
    LLVM_7.writes(&source, &["call i32 @__llgraft_smax_i32_(i32 %n, i32 0)"]);
    let source = function("%y = call float @llvm.tan.f32(float %x)") + "declare void @tanf()\n";
    LLVM_7.writes(&source, &["call float bitcast (void ()* @tanf to float (float)*)(float %a0)"]);
}

#[test]
fn one_line_says_what_was_given_up_and_what_is_needed() {
    let notes = |consumer: For, source: &[u8]| consumer.rewrite(source).unwrap().notes().to_vec();
    assert_eq!(notes(LLVM_14, &syntax()), ["gave up debug info and optimisation hints"]);
    assert_eq!(
        notes(SM_75, function("%y = call float @llvm.sin.f32(float %x)").as_bytes()),
        ["the output needs libdevice"]
    );
}

#[test]
fn a_patch_orders_its_changes_and_keeps_comments() {
    let source = "declare void @f(i32 ; first\n  noundef, i8)\n@g = global i8 0, align 1 ; last\n";
    let module = Module::parse(source).unwrap();
    let parameters = module.function("f").unwrap().parameters().unwrap();
    let (mut patch, mut later) = (Patch::new(&module), Patch::new(&module));
    let variable = module.variable("g").unwrap();
    later.remove(variable.qualifier("align").unwrap().unwrap().range());
    later.insert_line_after(variable.range(), "@h = global i8 1");
    patch.insert(parameters[1].range().end, "zeroext");
    patch.replace(parameters[0].ty().range().unwrap(), "lapses");
    patch.replace(parameters[0].range(), "i64");
    let mark = patch.mark();
    patch.replace(parameters[0].ty().range().unwrap(), "i1");
    assert_eq!(patch.take_since(mark, parameters[0].range()), "i1     noundef");
    patch.append(later);
    let expected =
        "declare void @f(i64 ; first\n, i8 zeroext)\n@g = global i8 0 ; last\n@h = global i8 1\n";
    assert_eq!(text(patch.finish().to_vec()), expected);
}
