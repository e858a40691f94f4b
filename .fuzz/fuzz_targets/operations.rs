//! The operations of `llgraft edit`: each is refused, or gives a module that needs no second run.
#![no_main]

use llgraft::passes::{AttributeEdit, MarkStyle};
use llgraft::syntax::Module;
use llgraft::{Diagnostic, Name, Options, Rewrite};

libfuzzer_sys::fuzz_target!(|source: &[u8]| {
    let Ok(module) = Module::parse(source) else { return };
    let first = module.functions().next().map(|function| Name::from(&*function.name()));
    let first = first.unwrap_or_else(|| "k".into());
    let operation = source.len() % 7;
    let Ok(once) = apply(operation, source, &first) else { return };
    let once = once.to_vec();
    let shown = String::from_utf8_lossy(&once);
    Module::parse(&once).unwrap_or_else(|error| panic!("{error}\n{shown}"));
    let is_changed = apply(operation, &once, &first).is_ok_and(|twice| twice.is_changed());
    assert!(!is_changed, "operation {operation} is not idempotent\n{shown}");
});

fn apply<'s>(
    operation: usize,
    source: &'s [u8],
    name: &Name,
) -> Result<Rewrite<'s, llgraft::passes::Matched>, Diagnostic> {
    let options = &Options::new().gpu("sm_80".parse().unwrap()).ptx("80".parse().unwrap());
    let attributes = |edit| llgraft::edit_attributes(source, &edit, options);
    match operation {
        0 => llgraft::rename(source, name.clone(), "a new name", options),
        1 => llgraft::mark_kernels(source, &[], Some(MarkStyle::Annotation), options),
        2 => {
            let kernels = std::slice::from_ref(name);
            llgraft::mark_kernels(source, kernels, Some(MarkStyle::Convention), options)
        }
        3 => attributes(AttributeEdit::new().function("*").set("key", Some("value"))),
        4 => attributes(AttributeEdit::new().remove("nounwind").remove("noundef")),
        5 => llgraft::internalize(source, &[], options),
        _ => llgraft::lower_arguments(source, options),
    }
}
