//! `<kernel>_kernel_abi_hash`.

use crate::common::*;
use llgraft::{Emit, Options};

fn hash(parameters: &str) -> u64 {
    kernels(format!("define ptx_kernel void @k({parameters}) {{ ret void }}"))[0].abi_hash().value()
}

#[test]
fn it_is_what_the_manual_specifies() {
    let h = |words: &[u64]| {
        let bytes = words.iter().flat_map(|word| word.to_le_bytes());
        bytes.fold(14_695_981_039_346_656_037_u64, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(1_099_511_628_211)
        })
    };
    let (byte, float, pointer) = (h(&[1, 1, 8]), h(&[9, 4]), h(&[2, 8, 0]));
    let record = h(&[5, 12, 0, byte, 4, h(&[4, 8, 2, float])]);
    assert_eq!(
        hash("ptr addrspace(1), ptr byval({ i8, [2 x float] })"),
        h(&[20, 2, 0, pointer, 8, record])
    );
}

#[test]
fn blocks_of_one_size_with_other_layouts_differ() {
    let blocks = [
        "i32, float",
        "float, i32",
        "i64",
        "ptr",
        "ptr addrspace(3)",
        "{ i32, float }",
        "{ { i8, i16 }, float }",
        "{ { i16, i8 }, float }",
        "[2 x i32]",
        "<2 x i32>",
        "[4 x half]",
        "[4 x bfloat]",
    ];
    let hashes: std::collections::BTreeSet<_> = blocks.map(hash).into();
    assert_eq!(hashes.len(), blocks.len());
}

#[test]
fn debug_info_and_optimisation_make_no_difference() {
    for language in ["cuda", "hip"] {
        for version in [14, 15, 19, 22] {
            let [plain, optimised] = ["O0-g", "O2"]
                .map(|level| kernels(producer(&format!("{language}-{level}-clang{version}.ll"))));
            assert_eq!(names(&plain), names(&optimised));
            for (plain, optimised) in plain.iter().zip(&optimised) {
                assert_eq!(plain.abi_hash(), optimised.abi_hash(), "{}", plain.name());
            }
        }
    }
}

#[test]
fn it_is_embedded_refreshed_decoded_and_stripped() {
    let source = "define void @k(i32 %n) {\n  ret void\n}\n";
    let options = Options::new().emit([Emit::AbiHash]).kernel("k");
    let first = text(inject_with(source, &options));
    assert_eq!(strip(&first), source.as_bytes());
    let second = inject(first.replace("i32 %n", "float %n"));
    let embedded = |module: &[u8]| llgraft::decode(module).unwrap()[0].abi_hash().unwrap();
    assert_eq!(embedded(&second), kernels(&second)[0].abi_hash());
    assert_ne!(embedded(&second), embedded(first.as_bytes()));
    let damaged = llgraft::decode(b"@k_kernel_abi_hash = constant [1 x i8] c\"a\"").unwrap_err();
    assert_eq!(damaged.code(), "damaged-payload");
}

#[test]
fn a_type_that_doubles_is_hashed_at_once() {
    let types = (1..50).map(|n| format!("%t{n} = type {{ %t{0}, %t{0} }}\n", n - 1));
    let module = |leaf: &str| {
        let types: String = types.clone().collect();
        kernels(format!(
            "%t0 = type {{ {leaf} }}\n{types}define ptx_kernel void @k(%t49) {{ ret void }}"
        ))
    };
    assert_ne!(module("i32")[0].abi_hash(), module("float")[0].abi_hash());
}
