//! The source's names and types from debug info, and the bindings and comparisons built on them.
#![no_main]

use llgraft::bindings::{Bindings, Names};
use llgraft::{Abi, Language, Options};

libfuzzer_sys::fuzz_target!(|source: &[u8]| {
    let Ok(listing) = llgraft::list(source, &Options::new().source_types(true)) else { return };
    let language = [Language::C, Language::Rust, Language::Python][source.len() % 3];
    let _ = Bindings::new(language).names(Names::Source).abi_hash(true).generate(listing.kernels());
    let mut abi = Abi::default();
    abi.add("kernels.ll", listing.kernels());
    let comparison = llgraft::diff(&abi, &abi);
    assert!(comparison.changes().is_empty(), "a module differs from itself: {comparison:?}");
});
