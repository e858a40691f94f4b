//! The aliases that NVPTX refuses, and those that hide a kernel on AMDGPU.

use super::Backend;
use crate::base::diagnostic::Diagnostic;
use crate::base::name::Quoted;
use crate::lint::gpus::Candidates;
use crate::lint::gpus::nvidia::Need;
use crate::options::rules;
use crate::syntax::{Alias, Linkage, Symbol};

const FOLD: &str =
    "give the kernel the alias's name, as `--fix` does; for two public names, define it twice";

pub(super) fn check(backend: &Backend<'_>, found: &mut Vec<Diagnostic>) {
    for alias in backend.module.aliases() {
        let target = (*alias).behind_aliases();
        let (name, place) = (alias.reference(), alias.name_span());
        if let Some((problem, help)) = ptx_problem(backend, alias, target) {
            let message = format!("PTX cannot express {}: {problem}", Quoted(&name));
            let finding =
                Diagnostic::warning(rules::ALIAS, message).at(place, "here").with_help(help);
            found.push(match backend.is_entry(target) {
                true => finding.at(target.name_span(), "the kernel"),
                false => finding,
            });
        } else if backend.is_entry(target)
            && target.linkage().is_local()
            && !alias.linkage().is_local()
        {
            let message = format!(
                "the kernel {} is exported only through the alias {}",
                Quoted(&target.name()),
                Quoted(&alias.name()),
            );
            found.push(
                Diagnostic::warning(rules::KERNEL_BEHIND_ALIAS, message)
                    .at(place, "a runtime looks for a kernel descriptor, and an alias has none")
                    .at(target.name_span(), "the kernel")
                    .with_help(FOLD),
            );
        }
    }
}

fn is_weak(linkage: Linkage) -> bool {
    matches!(linkage, Linkage::Weak | Linkage::WeakOdr | Linkage::Linkonce | Linkage::LinkonceOdr)
}

fn ptx_problem(
    backend: &Backend<'_>,
    alias: Alias<'_>,
    target: Symbol<'_>,
) -> Option<(&'static str, &'static str)> {
    const USE_TARGET: &str = "use the name of its target";
    let Candidates::Nvidia(gpu) = backend.gpu(*alias) else { return None };
    Some(if alias.is_ifunc() {
        ("it is an ifunc", "choose the function when compiling")
    } else if backend.is_entry(target) {
        ("it is an alias of a kernel", FOLD)
    } else if target.as_variable().is_some() {
        ("it is an alias of a variable", USE_TARGET)
    } else if is_weak(alias.linkage()) {
        ("it is a weak alias", "make it external, or use the name of its target")
    } else if is_weak(target.linkage()) {
        ("it is an alias of a weak function", USE_TARGET)
    } else if gpu.lacks(Need::From(0, 63)) {
        ("aliases need PTX 6.3", "use a later PTX version (see --ptx)")
    } else {
        return None;
    })
}
