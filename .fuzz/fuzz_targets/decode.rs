//! ELF, PTX and IR files, the containers that hold them, and bare payloads.
#![no_main]

use llgraft::{InfoPayload, LayoutPayload};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = llgraft::decode(bytes);
    // Behind this header the same bytes are searched for containers, as a host's data is.
    let _ = llgraft::embed::decode_images(&[b"MZ", bytes].concat());
    if let Ok(info) = InfoPayload::decode(bytes) {
        info.format_launch(&[bytes, bytes, &[]]);
    }
    if let Ok(layout) = LayoutPayload::decode(bytes) {
        layout.format_block(bytes);
    }
});
