//! The verifier, whose verdict on one version must not depend on which others it is asked about.
#![no_main]

use llgraft::verify::Verifier;

libfuzzer_sys::fuzz_target!(|source: &[u8]| {
    let Ok(all) = Verifier::new().with_readers(true).verify(source) else { return };
    let Some(reader) = all.readers().get(source.len() % 11) else { return };
    assert!(all.is_valid() || reader.refusal().is_some());
    let alone = Verifier::new().with_llvm(reader.version().to_string().parse().unwrap());
    if let Ok(verdict) = alone.verify(source) {
        assert_eq!(verdict.is_valid(), reader.refusal().is_none(), "{:?}", verdict.findings());
    }
});
