//! Bindings with the source's names. `tests/outside` compiles and runs them.

use crate::common::*;
use llgraft::{Bindings, Kernel, Language, Names};

fn generate(language: Language, kernels: &[Kernel]) -> String {
    Bindings::new(language).names(Names::Source).generate(kernels)
}

/// The declarations of a header, without their assertions.
fn declarations(kernels: &[Kernel]) -> String {
    let header = generate(Language::C, kernels);
    let own = header.lines().skip_while(|line| !line.starts_with("/* The kernel"));
    let is_shown = |line: &&str| {
        !line.is_empty() && !line.starts_with("LLGRAFT_ASSERT") && !line.starts_with('#')
    };
    own.filter(is_shown).map(|line| format!("{line}\n")).collect()
}

#[test]
fn each_kind_of_type_has_its_declaration() {
    let files = ["kinds-hip-O2-clang23.ll", "rustc-amdgcn-O2.ll", "openmp-O2-clang22.ll"];
    insta::assert_snapshot!(files.map(|file| declarations(&kernels(debug_file(file)))).concat());
}

#[test]
fn the_text_does_not_depend_on_order_or_on_repeats() {
    let mut all = kernels(debug_file("kinds-hip-O0-clang22.ll"));
    let first = generate(Language::Rust, &all);
    all.reverse();
    all.extend(kernels(debug_file("kinds-hip-O2-clang23.ll")));
    assert_eq!(generate(Language::Rust, &all), first);
}

#[test]
fn a_namesake_with_other_fields_is_kept_apart() {
    let module = text(debug_file("gemm.ll"));
    let both = [kernels(&module), kernels(module.replace("hasBias", "isFused"))].concat();
    let python = generate(Language::Python, &both);
    for class in ["sim_gemm_float_16_params", "sim_gemm_float_16_2_params", "src_sim_Epilogue_2"] {
        assert!(python.contains(&format!("class {class}(")), "{python}");
    }
    assert!(!python.contains("src_sim_Scalar_2"));
}

#[test]
fn overloads_are_named_by_their_parameters() {
    let module = ["_Z1kPf", "_Z1kPKi", "_Z1jILin1EEvv"]
        .map(|name| format!("define ptx_kernel void @{name}(ptr) {{ ret void }}"));
    let header = generate(Language::C, &kernels(module.concat()));
    for name in ["k_float_ptr", "k_int_const_ptr", "j_neg1"] {
        assert!(header.contains(&format!("}} {name}_params;")), "{header}");
    }
}

#[test]
fn the_lambdas_of_two_modules_do_not_collide() {
    let [a, b] = [("a", "i32"), ("b", "double")].map(|(name, capture)| {
        kernels(format!("%class.anon = type {{ {capture} }} %S = type {{ i8 }} define ptx_kernel void @{name}(%class.anon %f, %S) {{ ret void }}"))
    });
    let both = [a, b].concat();
    let structs = |header: String| -> Vec<_> {
        header
            .lines()
            .filter_map(|line| {
                line.strip_prefix("typedef struct ")?.strip_suffix(" {").map(String::from)
            })
            .collect()
    };
    assert_eq!(
        structs(Bindings::new(Language::C).names(Names::Ir).generate(&both)),
        ["ir_class_anon", "ir_S", "a_params", "ir_class_anon_2", "b_params"]
    );
    assert_eq!(
        structs(llgraft::bindings(&both, Language::C)),
        ["a_f", "ir_S", "a_params", "b_f", "b_params"]
    );
    assert_eq!(
        structs(Bindings::new(Language::C).names(Names::Ir).prefix("x_").generate(&both[..1])),
        ["x_ir_class_anon", "x_ir_S", "x_a_params"]
    );
}

#[test]
fn each_distinct_namesake_is_written_once() {
    let module = |n: usize| {
        kernels(format!(
            "%S = type {{ [{} x i8] }} define ptx_kernel void @k(%S %s{}) {{ ret void }}",
            n % 3 + 1,
            n % 2
        ))
    };
    let header = generate(Language::C, &(0..60).flat_map(module).collect::<Vec<_>>());
    assert_eq!(header.matches("The kernel `k`").count(), 6);
}
