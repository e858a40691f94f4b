//! The module to hand to a GPU compiler, and the struct to launch its kernel with.

include!(concat!(env!("OUT_DIR"), "/kernels.rs"));

pub const MODULE: &str = include_str!(concat!(env!("OUT_DIR"), "/kernels.ll"));

#[test]
fn the_module_and_the_struct_describe_one_kernel() {
    let params = saxpy_params { n: 1024, a: 2.0, ..saxpy_params::ZERO };
    assert_eq!((saxpy_symbol, size_of_val(&params)), (c"saxpy", 24));
    assert!(MODULE.contains("@saxpy_kernel_layout"));
}
