//! The stored formats. These bytes must decode in every later release.

use crate::common::testing::seeded;
use crate::common::*;
use llgraft::embed::InfoType;
use llgraft::ir::TypeKind;
use llgraft::{Emit, InfoFormat, InfoPayload, LayoutPayload, Name, Options};
use proptest::prelude::*;

const KERNEL: &str = r#"define ptx_kernel void @k(i32 %n, half %h, ptr addrspace(1) noalias %p, ptr byval([3 x i8]) readonly) "nvvm.maxntid"="64,2" { ret void }"#;

/// Version 1, written out from the specification in `docs/payloads.md`.
fn layout_v1() -> Vec<u8> {
    const NONE: u32 = u32::MAX;
    let words =
        |words: &[u32]| words.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<_>>();
    [
        b"LLGK\x01\x00\x58\x00\x28\x00\x01\x00".to_vec(),
        words(&[
            255, 4, 0, 19, 0, 128, NONE, 64, 2, 1, NONE, NONE, NONE, NONE, NONE, NONE, NONE, NONE,
            NONE,
        ]),
        words(&[0, 0, 4, 0, 4, 0, 0x0000_0001, 32, 248, 1]),
        words(&[4, 0, 2, 0, 2, 0, 0x0000_0007, NONE, 250, 1]),
        words(&[8, 0, 8, 0, 8, 0, 0x0002_0002, 1, 252, 1]),
        words(&[16, 0, 3, 0, 1, 0, 0x0001_0104, NONE, 254, 0]),
        b"n\0h\0p\0\0".to_vec(),
    ]
    .concat()
}

#[test]
fn the_layout_is_written_as_specified() {
    let output = text(inject_with(KERNEL, &Options::new().emit([Emit::Layout])));
    let written = output.split("c\"").nth(1).unwrap().split('"').next().unwrap();
    assert_eq!(Name::from_escaped(written).as_bytes(), layout_v1());
}

#[test]
fn a_reader_skips_what_a_later_release_adds() {
    let old = layout_v1();
    let mut new = [&old[..88], &[9; 8]].concat();
    for record in old[88..248].chunks(40) {
        new.extend(
            [&record[..32], &(u32::from(record[32]) + 24).to_le_bytes(), &record[36..], &[9; 4]]
                .concat(),
        );
    }
    new.extend(&old[248..]);
    (new[6], new[8]) = (96, 44);
    new[12..16].copy_from_slice(&279_u32.to_le_bytes());
    assert_eq!(LayoutPayload::decode(&new).unwrap(), LayoutPayload::decode(&old).unwrap());
    new[96 + 24] = 200;
    assert_eq!(LayoutPayload::decode(&new).unwrap().args()[0].kind(), TypeKind::Unknown);
    new[4] = 2;
    assert!(LayoutPayload::decode(&new).unwrap_err().to_string().contains("newer"));
}

#[test]
fn every_cut_of_a_layout_is_an_error() {
    let bytes = layout_v1();
    assert!((0..bytes.len()).all(|cut| LayoutPayload::decode(&bytes[..cut]).is_err()));
}

#[test]
fn both_info_formats_decode() {
    let types = [
        InfoType::Integer(32),
        InfoType::Float,
        InfoType::Double,
        InfoType::Pointer,
        InfoType::Unknown,
    ];
    for (bytes, format) in [
        (&b"\0\x20\0\0\x01\0\0\0\x02\0\0\0\x03\0\0\0\xFF\0\0\0"[..], InfoFormat::Binary),
        (b"i32;float;double;ptr;unknown\0", InfoFormat::Text),
    ] {
        let info = InfoPayload::decode(bytes).unwrap();
        assert_eq!((info.args(), info.format()), (&types[..], Some(format)));
    }
    assert!(
        [&b""[..], b"\0"].iter().all(|empty| InfoPayload::decode(empty).unwrap().args().is_empty())
    );
    assert!(
        [&b"\x03\0\0"[..], b"\0\0\0\0", b"\x07\0\0\0", b"ptr;\0", b"i0\0", b"ptr"]
            .iter()
            .all(|damaged| InfoPayload::decode(damaged).is_err())
    );
}

#[test]
fn a_launch_is_formatted_for_a_log() {
    let values: [&[u8]; 4] =
        [&(-7_i32).to_le_bytes(), &[0x00, 0xBE], &0x1000_u64.to_le_bytes(), &[1, 2, 3]];
    let layout = LayoutPayload::decode(&layout_v1()).unwrap();
    assert_eq!(layout.format_launch(&values), "n=-7, h=-1.5, p=0x1000, #3=[01 02 03]");
    assert_eq!(
        layout.format_block(&[values[0], values[1], &[0; 2], values[2], &[1]].concat()),
        "n=-7, h=-1.5, p=0x1000, #3=?"
    );
    let info = InfoPayload::decode(b"i32;float;ptr;i1;double\0").unwrap();
    assert_eq!(
        info.format_launch(&[values[0], &0.5_f32.to_le_bytes(), values[2], &[1]]),
        "i32 -7, float 0.5, ptr 0x1000, i1 true, double ?"
    );
}

#[test]
fn ptx_gets_its_trailing_zeros_back() {
    let ptx = "// a_kernel_info\n.version 7.7\n.extern .global .b8 other_kernel_info[4];\n/* .b8 no_kernel_info; */\n\
        .visible .global .align 1 .b8 k_kernel_info[8] = {0, 32, 0,\n 0, 3};\n.global .b8 none_kernel_info;";
    let found = llgraft::decode(ptx.as_bytes()).unwrap();
    let args: Vec<_> = found
        .iter()
        .map(|kernel| (kernel.name().to_string(), kernel.info().unwrap().args()))
        .collect();
    assert_eq!(
        args,
        [("k".into(), &[InfoType::Integer(32), InfoType::Pointer][..]), ("none".into(), &[])]
    );
    for (right, wrong) in [("[8]", "[2]"), ("[8]", "[99999999999]"), ("3};", "300};"), ("3};", "3")]
    {
        assert_eq!(
            llgraft::decode(ptx.replace(right, wrong).as_bytes()).unwrap_err().code(),
            "damaged-payload"
        );
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_damaged_layout_never_panics(damage in prop::collection::vec((0..255_usize, any::<u8>()), 1..4), block in prop::collection::vec(any::<u8>(), 0..40)) {
        let mut bytes = layout_v1();
        damage.into_iter().for_each(|(at, byte)| bytes[at] = byte);
        if let Ok(layout) = LayoutPayload::decode(&bytes) {
            prop_assert!(layout.format_block(&block).matches('=').count() >= layout.args().len());
        }
    }
}
