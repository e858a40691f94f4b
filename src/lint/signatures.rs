//! The parameters that LLVM's verifier does not allow a kernel, even a declared or an unused one.

use super::backend::Backend;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::name::Quoted;
use crate::kernel::Mark;
use crate::options::rules;
use crate::syntax::{Function, Module};
use crate::target::Family;
use memchr::memmem::Finder;

pub(super) fn check(
    module: &Module<'_>,
    backend: Option<&Backend<'_>>,
    found: &mut Vec<Diagnostic>,
) -> Result<()> {
    // Parameters are parsed only if they hold one of these, as each barred attribute does.
    let words = ["...", "by", "sret", "alloca"].map(Finder::new);
    let is_amd = backend.is_some_and(|backend| backend.family == Family::Amdgpu);
    for function in module.functions() {
        let text = &module.source[function.parameters_range()];
        if !words.iter().any(|word| word.find(text).is_some()) {
            continue;
        }
        let is_ptx_entry = backend.is_some_and(|backend| !is_amd && backend.is_entry(*function));
        let convention =
            if is_ptx_entry { Some(Mark::PtxKernel) } else { Mark::convention(function) };
        let Some(convention) = convention else { continue };
        if let Some((problem, range, help)) = problem(function, convention, is_amd)? {
            let message = format!("the kernel {} cannot {problem}", Quoted(&function.name()));
            let finding = Diagnostic::warning(rules::SIGNATURE, message);
            found.push(finding.with_label(range, "the verifier refuses this").with_help(help));
        }
    }
    Ok(())
}

/// What the kernel cannot do, where, and the cure.
type Problem = (String, std::ops::Range<usize>, &'static str);

fn problem(function: Function<'_>, convention: Mark, is_amd: bool) -> Result<Option<Problem>> {
    if function.is_variadic() {
        let problem = "take a varying number of arguments".into();
        return Ok(Some((
            problem,
            function.parameters_range(),
            "pass a pointer to the other arguments",
        )));
    }
    let barred: &[_] = match convention {
        Mark::AmdgpuKernel => &["sret", "byval", "inalloca", "preallocated", "byref"],
        Mark::SpirKernel => &["sret"],
        _ => return Ok(None),
    };
    for parameter in function.parameters()? {
        let attributes = parameter.attributes()?;
        let is_private = is_amd && parameter.ty().address_space() == Some(5);
        let applies = |word: &&&str| **word != "byref" || is_private;
        if let Some(attribute) =
            barred.iter().filter(applies).find_map(|word| attributes.keyword(word))
        {
            let (place, help) = match &*attribute.key() {
                b"sret" => ("", "store the result through a plain pointer"),
                b"byref" => (" in address space 5", "use `ptr addrspace(4) byref(T)`"),
                _ => ("", "use `ptr addrspace(4) byref(T)`, or pass the value itself"),
            };
            return Ok(Some((
                format!("have a `{}` parameter{place}", attribute.key()),
                attribute.range(),
                help,
            )));
        }
    }
    Ok(None)
}
