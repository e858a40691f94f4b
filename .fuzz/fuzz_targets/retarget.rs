//! `retarget` refuses, or gives a module that needs no second run. It verifies that module itself.
#![no_main]

use llgraft::Options;

const CONSUMERS: [&str; 6] = ["libnvvm", "llvm-7", "llvm-14", "llvm-17", "llvm-22", "llvm-15-22"];

libfuzzer_sys::fuzz_target!(|source: &[u8]| {
    let consumer = CONSUMERS[source.len() / 2 % CONSUMERS.len()].parse().unwrap();
    let options = Options::new().gpu(["sm_75", "sm_100"][source.len() % 2].parse().unwrap());
    let Ok(once) = llgraft::retarget(source, consumer, &options) else { return };
    let once = once.to_vec();
    let is_changed = llgraft::retarget(&once, consumer, &options).is_ok_and(|it| it.is_changed());
    assert!(!is_changed, "{consumer}: not idempotent\n{}", String::from_utf8_lossy(&once));
});
