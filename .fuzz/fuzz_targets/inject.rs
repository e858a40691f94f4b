//! The module parser, and the laws of `inject` and `strip`.
#![no_main]

use llgraft::{Emit, Keep, Options};

libfuzzer_sys::fuzz_target!(|source: &[u8]| {
    let options = match source.len() % 4 {
        0 => Options::new().emit([Emit::Info, Emit::Layout, Emit::ClTables]),
        1 => Options::new().keep(Keep::Used),
        _ => Options::new(),
    };
    let Ok(rewrite) = llgraft::inject(source, &options) else { return };
    let once = rewrite.to_vec();
    assert_eq!(rewrite.is_changed(), once != source);
    assert!(
        !llgraft::inject(&once, &options).expect("our output is refused").is_changed(),
        "not idempotent"
    );
    if rewrite.is_opted_out() {
        return;
    }
    // With no lines or list entries of ours, `strip` is the identity.
    if llgraft::strip(source).is_ok_and(|stripped| !stripped.is_changed()) {
        assert!(
            llgraft::strip(&once).expect("our output is refused").to_vec() == source,
            "strip is not the inverse"
        );
    }
});
