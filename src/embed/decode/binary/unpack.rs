//! Decompression, within a bound.

use super::containers::{Compressed, Method};
use ruzstd::decoding::{DEFAULT_MAX_WINDOW_SIZE, StreamingDecoder};
use std::io::Read;

/// How many bytes a file may still unpack to. Bundles for many GPUs shrink some tens of times.
pub(super) struct Allowance(u64);

pub(super) enum Refusal {
    TooLarge,
    Damaged,
}

impl Allowance {
    const FLOOR: u64 = 64 << 20;
    const RATIO: u64 = 256;
    /// One bundle is in memory at a time.
    const LARGEST_BUNDLE: u64 = 4 << 30;

    pub fn for_file(size: usize) -> Self {
        Self((size as u64).saturating_mul(Self::RATIO).saturating_add(Self::FLOOR))
    }

    pub fn unpack(&mut self, compressed: &Compressed<'_>) -> Result<Vec<u8>, Refusal> {
        let Compressed { method, stream, unpacked_size } = *compressed;
        if unpacked_size > self.0.min(Self::LARGEST_BUNDLE) {
            return Err(Refusal::TooLarge);
        }
        self.0 -= unpacked_size;
        let size = usize::try_from(unpacked_size).map_err(|_| Refusal::TooLarge)?;
        let bytes = match method {
            Method::Zlib => {
                miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(stream, size).ok()
            }
            Method::Zstd => zstd(stream, unpacked_size),
        };
        bytes.filter(|bytes| bytes.len() == size).ok_or(Refusal::Damaged)
    }
}

fn zstd(stream: &[u8], size: u64) -> Option<Vec<u8>> {
    let window = size.max(DEFAULT_MAX_WINDOW_SIZE);
    let decoder = StreamingDecoder::new_with_max_window_size(stream, window).ok()?;
    let mut bytes = Vec::new();
    // The extra byte shows a stream that is longer than its header says.
    decoder.take(size + 1).read_to_end(&mut bytes).ok()?;
    Some(bytes)
}
