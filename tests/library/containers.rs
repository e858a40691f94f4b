//! `decode` on containers of images.

use crate::common::*;
use llgraft::{Image, decode, decode_images};

const PTX: &[u8] = b".version 8.0\n.global .align 1 .b8 k_kernel_info[4] = {3};\n\0";

fn sample(name: &str) -> Vec<u8> {
    std::fs::read(root().join("corpus/containers").join(name)).unwrap()
}

fn bundle(images: &[(&str, &[u8])]) -> Vec<u8> {
    let mut bytes = b"__CLANG_OFFLOAD_BUNDLE__".to_vec();
    let mut offset = 32 + images.iter().map(|(target, _)| 24 + target.len()).sum::<usize>();
    bytes.extend((images.len() as u64).to_le_bytes());
    for (target, image) in images {
        bytes
            .extend([offset, image.len(), target.len()].map(|n| (n as u64).to_le_bytes()).concat());
        bytes.extend(target.bytes());
        offset += image.len();
    }
    images.iter().for_each(|(_, image)| bytes.extend(*image));
    bytes
}

/// With zlib, in a header of version 1, 2 or 3.
fn compressed(version: u8, contents: &[u8], claimed_size: u64) -> Vec<u8> {
    let stream = miniz_oxide::deflate::compress_to_vec_zlib(contents, 6);
    let sizes = match version {
        1 => (claimed_size as u32).to_le_bytes().to_vec(),
        2 => [24 + stream.len() as u32, claimed_size as u32].map(u32::to_le_bytes).concat(),
        _ => [32 + stream.len() as u64, claimed_size].map(u64::to_le_bytes).concat(),
    };
    [b"CCOB", &[version, 0, 0, 0][..], &sizes, &[0; 8], &stream].concat()
}

fn summary(file: &[u8]) -> Vec<String> {
    let line = |image: &Image| {
        let target = image.target().map(ToString::to_string).unwrap_or_default();
        format!("{target} {} {}", image.format(), image.kernels().len())
    };
    decode_images(file).unwrap().iter().map(line).collect()
}

#[test]
fn what_the_tools_wrote() {
    let both =
        |kind| ["gfx90a", "gfx1100"].map(|gpu| format!("{kind}-amdgcn-amd-amdhsa--{gpu} elf 2"));
    assert_eq!(
        summary(&sample("hip-library.so")),
        [&[" elf 0".into()][..], &both("hipv4")].concat()
    );
    assert_eq!(summary(&sample("offload-llvm23.bin")), both("openmp"));
    let bare = decode(&sample("no-sections.hsaco")).unwrap();
    assert_eq!(bare, decode(&sample("hip-library.so")).unwrap()[..2]);
}

#[test]
fn each_version_of_a_compressed_bundle_is_read_even_beside_another() {
    let plain = bundle(&[("host", b""), ("sm_80", PTX)]);
    for version in 1..=3 {
        let one = compressed(version, &plain, plain.len() as u64);
        assert_eq!(summary(&[&one[..], &[0; 7], &one].concat()), ["sm_80 ptx 1"; 2]);
        for wrong_size in [plain.len() - 1, plain.len() + 1] {
            let error = decode(&compressed(version, &plain, wrong_size as u64)).unwrap_err();
            assert_eq!(error.code(), "damaged-file");
        }
    }
}

#[test]
fn an_image_that_cannot_be_read_is_named_with_a_way_to_unpack_it() {
    let fatbin = [&b"\x50\xED\x55\xBA\x01\0\x10\0"[..], &4_u64.to_le_bytes(), b"sass"].concat();
    for (image, format, tool) in [
        (&fatbin[..], "fatbin", "cuobjdump"),
        (b"BC\xC0\xDE", "bitcode", "llvm-dis"),
        (b"\x03\x02\x23\x07", "spir-v", "llvm-spirv"),
        (b"what is this", "unknown", "clang-offload-bundler"),
        (&compressed(3, b"", 1 << 30), "compressed-bundle", "clang-offload-bundler"),
    ] {
        let images = decode_images(&bundle(&[("a", image), ("b", PTX)])).unwrap();
        let warning = images[0].unread().unwrap();
        assert_eq!((images[0].format(), images[1].kernels().len()), (format, 1));
        assert!(warning.message().contains("`a`") && warning.help().unwrap().contains(tool));
        assert_eq!(decode(&bundle(&[("a", image)])).unwrap_err().code(), "unread-image");
    }
}

#[test]
fn damage_is_an_error_that_names_the_image() {
    let error = decode(&bundle(&[("gfx90a", b"\x7FELF, cut short")])).unwrap_err();
    assert!(error.code() == "damaged-file" && error.message().contains("`gfx90a`"), "{error}");
    for whole in [bundle(&[("a", PTX)]), sample("offload-llvm23.bin")] {
        assert!((1..whole.len()).all(|length| decode(&whole[..length]).is_err()));
    }
    let nested = (0..20).fold(PTX.to_vec(), |inner, _| bundle(&[("a", &inner)]));
    assert!(decode(&nested).unwrap_err().message().contains("nested"));
}

#[test]
fn ir_is_read_however_it_starts_and_in_a_compressed_text_bundle() {
    let kernel = text(inject("define ptx_kernel void @k() { ret void }"));
    for start in ["source_filename = \"k.cu\"\n", "; note\n", "%S = type { i8 }\n"] {
        assert_eq!(summary(&bundle(&[("a", [start, &kernel].concat().as_bytes())])), ["a ir 1"]);
    }
    let text = inject(fault("hip-bundle.ll"));
    let packed = compressed(3, &text, text.len() as u64);
    assert_eq!(summary(&packed), summary(&text));
    let error = llgraft::list(&packed, &llgraft::Options::new()).unwrap_err();
    assert!(error.help().unwrap().contains("without `--offload-compress`"));
}
