//! All that reads function bodies, and what is built on it.
#![no_main]

use llgraft::{Language, Options, Splitter};

libfuzzer_sys::fuzz_target!(|source: &[u8]| {
    let options = Options::new().effects(true);
    let Ok(listing) = llgraft::analyze(source, &options) else { return };
    llgraft::bindings(listing.kernels(), [Language::C, Language::Rust][source.len() % 2]);
    let _ = (llgraft::lint(source, &options), llgraft::fix(source, &options));
    if let Ok(splitter) = Splitter::new(source, &options) {
        splitter.kernels().take(2).for_each(|kernel| drop(splitter.extract(kernel)));
    }
});
