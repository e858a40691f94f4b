//! Picks among a file's modules, for commands whose output comes from one.

use crate::Result;
use crate::console::Console;
use crate::input::Input;
use llgraft::{Diagnostic, Name, Part};
use std::ffi::OsStr;

/// The modules that `--module` names, or all. There is at least one.
pub fn chosen<'s>(
    input: &Input,
    source: &'s [u8],
    wanted: Option<&OsStr>,
) -> Result<Vec<Part<'s>>> {
    let all = llgraft::parts(source).map_err(|error| input.failure(error))?;
    let path = input.shown();
    if all.is_empty() {
        return Err(format!("{path}: none of the parts that `split-file` makes of it is IR").into());
    }
    let Some(wanted) = wanted.map(|name| Name::from_escaped(name.as_encoded_bytes())) else {
        return Ok(all);
    };
    let having = |test: &dyn Fn(&Name) -> bool| -> Vec<_> {
        all.iter().filter(|part| part.name().is_some_and(test)).cloned().collect()
    };
    let mut found = having(&|name| *name == wanted);
    if found.is_empty() {
        found = having(&|name| is_for_gpu(name, &wanted));
    }
    match (found.is_empty(), all[0].name()) {
        (false, _) => Ok(found),
        (true, None) => Err(format!("{path} is one module, so leave out --module").into()),
        (true, Some(_)) => {
            Err(format!("{path} has no module `{wanted}`; it has {}", names(&all)).into())
        }
    }
}

/// A bundle's names end in the GPU and its features: `hip-amdgcn-amd-amdhsa--gfx90a:xnack+`.
fn is_for_gpu(module: &Name, gpu: &Name) -> bool {
    let module = module.as_bytes();
    let without_features = module.split(|&byte| byte == b':').next().unwrap_or(module);
    [module, without_features]
        .iter()
        .any(|name| name.strip_suffix(gpu.as_bytes()).is_some_and(|rest| rest.ends_with(b"-")))
}

fn names<'a, 's: 'a>(parts: impl IntoIterator<Item = &'a Part<'s>>) -> String {
    let names = parts.into_iter().filter_map(Part::name).map(|name| format!("`{name}`"));
    names.collect::<Vec<_>>().join(", ")
}

/// What a command makes of one module.
#[derive(Default)]
pub struct Derived {
    pub text: Vec<u8>,
    pub kernels: Vec<Name>,
    pub warnings: Vec<Diagnostic>,
}

/// What `derive` makes of the modules that have kernels, which must agree. Its warnings are shown.
pub fn derive_one(
    input: &Input,
    wanted: Option<&OsStr>,
    console: &mut Console,
    derive: impl Fn(&[u8]) -> std::result::Result<Derived, Diagnostic>,
) -> Result<Derived> {
    let source = input.read()?;
    let mut results = Vec::new();
    for part in chosen(input, &source, wanted)? {
        let derived = derive(part.text()).map_err(|error| input.failure(part.locate(error)))?;
        warn(input, &part, &derived.warnings, console);
        results.push((part, derived));
    }
    let has_kernels = |derived: &Derived| !derived.kernels.is_empty();
    Ok(agreeing(input, results, has_kernels, |a, b| a.text == b.text)?.unwrap_or_default())
}

/// The result for the modules that have kernels, which must agree.
pub fn agreeing<T>(
    input: &Input,
    mut results: Vec<(Part<'_>, T)>,
    has_kernels: impl Fn(&T) -> bool,
    agree: impl Fn(&T, &T) -> bool,
) -> Result<Option<T>> {
    match results.iter().any(|(_, result)| has_kernels(result)) {
        true => results.retain(|(_, result)| has_kernels(result)),
        false => results.truncate(1),
    }
    if results.windows(2).any(|pair| !agree(&pair[0].1, &pair[1].1)) {
        let (path, names) = (input.shown(), names(results.iter().map(|(part, _)| part)));
        return Err(format!("the modules of {path} differ; pick one with --module: {names}").into());
    }
    Ok(results.pop().map(|(_, result)| result))
}

pub fn warn(input: &Input, part: &Part<'_>, warnings: &[Diagnostic], console: &mut Console) {
    let located: Vec<_> = warnings.iter().map(|warning| part.locate(warning.clone())).collect();
    console.warn(&input.named(&located), input.config.deny_warnings);
}
