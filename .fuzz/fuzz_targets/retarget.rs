//! `retarget` refuses, or gives a well-formed module that needs no second run.
#![no_main]

use llgraft::syntax::Module;
use llgraft::{Consumer, Diagnostic, Options};

libfuzzer_sys::fuzz_target!(|source: &[u8]| {
    let (consumer, options) = match source.len() % 4 {
        0 => (Consumer::Llvm7, Options::new()),
        1 => (Consumer::Llvm14, Options::new()),
        2 => (Consumer::LibNvvm, Options::new().gpu("sm_75".parse().unwrap())),
        _ => (Consumer::LibNvvm, Options::new().gpu("sm_100".parse().unwrap())),
    };
    let Ok(once) = llgraft::retarget(source, consumer, &options) else { return };
    // Like the tree, `retarget` need not notice damage in what it does not change.
    if verify(source).is_err() {
        return;
    }
    let once = once.to_vec();
    let shown = String::from_utf8_lossy(&once);
    verify(&once).unwrap_or_else(|error| panic!("{consumer:?}: {error}\n{shown}"));
    // A use of the wrong type stays wrong, and the next run takes it for a pointer that needs a cast.
    if !uses_have_their_types(source).unwrap_or(false) {
        return;
    }
    let is_changed = llgraft::retarget(&once, consumer, &options).is_ok_and(|it| it.is_changed());
    assert!(!is_changed, "{consumer:?}: not idempotent\n{shown}");
});

fn verify(source: &[u8]) -> Result<(), Diagnostic> {
    Module::parse(source)?.functions().try_for_each(|function| function.body()?.verify())
}

fn uses_have_their_types(source: &[u8]) -> Result<bool, Diagnostic> {
    for function in Module::parse(source)?.functions() {
        for instruction in function.body()?.instructions() {
            for operand in instruction.operands()? {
                if let (Some(written), Some(local)) = (operand.ty(), operand.local())
                    && !local.ty()?.is_same_as(written)?
                {
                    return Ok(false);
                }
            }
        }
    }
    Ok(true)
}
