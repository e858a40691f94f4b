//! ELF, PTX and IR files, and bare payloads.
#![no_main]

use llgraft::{InfoPayload, LayoutPayload};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = llgraft::decode(bytes);
    if let Ok(info) = InfoPayload::decode(bytes) {
        info.format_launch(&[bytes, bytes, &[]]);
    }
    if let Ok(layout) = LayoutPayload::decode(bytes) {
        layout.format_block(bytes);
    }
});
