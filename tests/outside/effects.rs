//! `list --effects` against LLVM's `kernel-info` and `function-attrs` passes.

use crate::command::Folder;

use llgraft::Options;
use llgraft::syntax::Module;

#[test]
fn counts_and_untouched_arguments_agree_with_llvm() {
    let (folder, mut proved) = (Folder::new(), 0);
    // `opt` 22 refuses these.
    let is_refused =
        |name: &str| name.starts_with("opencl-nvptx64-clang1") || name == "triton-hip.ll";
    for (name, source) in crate::readable_producers().into_iter().filter(|it| !is_refused(&it.0)) {
        let passes =
            "-passes='function(kernel-info),cgscc(function-attrs)' -pass-remarks=kernel-info";
        let output = folder.write("k.ll", &source).shell(&format!("opt-22 -S {passes} k.ll")).ok();
        let optimised = Module::parse(&output.bytes).unwrap();
        let listing = llgraft::analyze(&source, &Options::new().effects(true)).unwrap();
        for kernel in listing.kernels() {
            let (effects, function) =
                (kernel.effects().unwrap(), kernel.function(&optimised).unwrap());
            let mut definitions = optimised.functions().filter(|other| other.is_definition());
            let place = definitions.position(|other| other == function).unwrap();
            for (key, count) in serde_json::to_value(effects.counts()).unwrap().as_object().unwrap()
            {
                let remark = format!(", {} = ", key.replace('_', ""));
                let remarks = output.err.to_lowercase();
                let theirs = remarks.split(&remark).nth(place + 1).unwrap().lines().next().unwrap();
                assert_eq!(count.to_string(), theirs, "{key} of {} in {name}", kernel.name());
            }
            for (parameter, access) in function.parameters().unwrap().iter().zip(effects.args()) {
                let has = |word| parameter.attributes().unwrap().has(word);
                let Some(access) = access else { continue };
                for (word, answer) in [("readonly", access.written()), ("writeonly", access.read())]
                {
                    if has(word) || has("readnone") {
                        assert_eq!(answer, Some(false), "{parameter} in {name}");
                        proved += 1;
                    }
                }
            }
        }
    }
    assert!(proved > 100, "{proved}");
}
