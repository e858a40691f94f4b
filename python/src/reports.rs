//! The commands that give facts.

use crate::arguments::{
    Many, Rules, Symbol, Text, Word, each, levels, names, options, policy, require,
};
use crate::results::{self, Object, diagnostics, json, load, log};
use crate::work;
use llgraft::diff::{Change, ChangeKind};
use llgraft::embed::Embedded;
use llgraft::lint::{Level, Route};
use llgraft::verify::{LlvmRange, Verifier};
use llgraft::{Abi, Diagnostic, Gpu, Image, Language, Name, Options, PtxVersion, Severity};
use pyo3::prelude::*;
use pyo3::types::PyCFunction;
use serde::Serialize;
use std::sync::Arc;

/// The errors and warnings that LLVM would have, so none if all is well.
///
/// `llvm` is a version such as `22`, or a range such as `"19-22"`. By default any one will do.
#[pyfunction]
#[pyo3(signature = (text, llvm=None))]
pub fn verify(python: Python<'_>, text: Text, llvm: Option<Word<LlvmRange>>) -> Object<'_> {
    let verifier = llvm.into_iter().map(|word| word.0).fold(Verifier::new(), Verifier::with_llvm);
    let found = work::run(python, text.bytes.len(), || {
        Ok(diagnostics(verifier.verify(&text.bytes)?.findings()))
    })?;
    load(python, "Diagnostic", &found)
}

/// What a backend would reject or make slow. `allow`, `warn` and `deny` take rules, groups or `"all"`.
#[pyfunction]
#[pyo3(signature = (text, *, allow=None, warn=None, deny=None, for_=None, llvm=None, cpu=None, ptx=None, target=None, kernel=None, require_kernels=false))]
pub fn lint<'py>(
    python: Python<'py>,
    text: Text,
    allow: Rules,
    warn: Rules,
    deny: Rules,
    for_: Option<Word<Route>>,
    llvm: Option<Word<LlvmRange>>,
    cpu: Option<Word<Gpu>>,
    ptx: Option<Word<PtxVersion>>,
    target: Option<String>,
    kernel: Option<Many<Symbol>>,
    require_kernels: bool,
) -> Object<'py> {
    let kernels = names(kernel);
    let options = options(target, &kernels, cpu, ptx).require_kernels(require_kernels);
    let policy = policy(&options, [allow, warn, deny], for_, llvm);
    let (found, findings) = work::run(python, text.bytes.len(), || {
        let found = llgraft::lint(&*text.bytes, policy)?;
        require(&kernels, found.kernels().iter().cloned(), "defined function")?;
        let findings = diagnostics(found.findings());
        Ok((found, findings))
    })?;
    results::warn(python, found.warnings())?;
    load(python, "Diagnostic", &findings)
}

/// Each kernel's arguments, layout, launch bounds and memory use, as `llgraft list --json` has them.
#[pyfunction]
#[pyo3(signature = (text, *, effects=false, only=None, cpu=None, ptx=None, target=None, kernel=None, require_kernels=false))]
pub fn kernels<'py>(
    python: Python<'py>,
    text: Text,
    effects: bool,
    only: Option<Many<String>>,
    cpu: Option<Word<Gpu>>,
    ptx: Option<Word<PtxVersion>>,
    target: Option<String>,
    kernel: Option<Many<Symbol>>,
    require_kernels: bool,
) -> Object<'py> {
    let kernels = names(kernel);
    let options = options(target, &kernels, cpu, ptx).require_kernels(require_kernels);
    let options = each(only).fold(options.effects(effects), |all, glob| all.only(glob.as_str()));
    let (listing, facts) = work::run(python, text.bytes.len(), || {
        let listing = llgraft::analyze(&*text.bytes, &options)?;
        require(
            &kernels,
            listing.kernels().iter().map(|it| it.name().clone()),
            "defined function",
        )?;
        let facts = json(listing.kernels());
        Ok((Arc::new(listing), facts))
    })?;
    results::warn(python, listing.warnings())?;
    let all = load(python, "Kernel", &facts)?;
    for (index, kernel) in all.try_iter()?.enumerate() {
        let listing = listing.clone();
        let bindings = PyCFunction::new_closure(python, None, None, move |arguments, _| {
            let kernel = &listing.kernels()[index..=index];
            work::run(arguments.py(), 0, || Ok(llgraft::bindings(kernel, Language::Python)))
        })?;
        kernel?.setattr("_bindings", bindings)?;
    }
    Ok(all)
}

#[derive(Serialize)]
struct Reported<'a> {
    severity: Severity,
    #[serde(flatten)]
    change: &'a Change,
}

/// The changes between two builds that would break a host. Either may be a saved `list --json`.
#[pyfunction]
#[pyo3(signature = (old, new, *, allow=None, warn=None, deny=None, target=None, kernel=None))]
pub fn diff<'py>(
    python: Python<'py>,
    old: Text,
    new: Text,
    allow: Option<Many<String>>,
    warn: Option<Many<String>>,
    deny: Option<Many<String>>,
    target: Option<String>,
    kernel: Option<Many<Symbol>>,
) -> Object<'py> {
    let (options, mut warnings) = (options(target, &names(kernel), None, None), Vec::new());
    let (changes, notes) = work::run(python, old.bytes.len() + new.bytes.len(), || {
        let level_of = change_levels(levels([allow, warn, deny]).collect())?;
        let old = abi("old", &old.bytes, &options, &mut warnings)?;
        let comparison = llgraft::diff(&old, &abi("new", &new.bytes, &options, &mut warnings)?);
        let changes = comparison.changes().iter().filter_map(|change| {
            let severity = match level_of(change.kind()) {
                Level::Allow => return None,
                Level::Warn => Severity::Warning,
                _ => Severity::Error,
            };
            Some(Reported { severity, change })
        });
        Ok((json(Vec::from_iter(changes)), comparison.notes().to_vec()))
    })?;
    results::warn(python, &warnings)?;
    log(python, &notes)?;
    load(python, "Change", &changes)
}

/// A kind's own level wins over that of `all`.
fn change_levels(chosen: Vec<(String, Level)>) -> Result<impl Fn(ChangeKind) -> Level, Diagnostic> {
    let is_known =
        |name: &str| name == "all" || ChangeKind::all().iter().any(|it| it.name() == name);
    if let Some((name, _)) = chosen.iter().find(|(name, _)| !is_known(name)) {
        let message = format!("there is no kind of change `{}`", Name::from(name));
        return Err(Diagnostic::error("bad-option", message));
    }
    Ok(move |kind: ChangeKind| {
        let level = |name: &str| chosen.iter().rfind(|it| it.0 == name).map(|it| it.1);
        level(kind.name()).or(level("all")).unwrap_or(kind.default_level())
    })
}

fn abi(
    side: &str,
    text: &[u8],
    options: &Options,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Abi, Diagnostic> {
    // No IR starts with a brace.
    if text.trim_ascii_start().starts_with(b"{") {
        return serde_json::from_slice(text).map_err(|error| {
            let message = format!("this is not the output of `list --json`: {error}");
            Diagnostic::error("syntax", message).with_path(side)
        });
    }
    let listing = llgraft::analyze(text, options).map_err(|error| error.with_path(side))?;
    warnings.extend(listing.warnings().iter().map(|warning| warning.clone().with_path(side)));
    let mut abi = Abi::default();
    abi.add(side, listing.kernels());
    Ok(abi)
}

#[derive(Serialize)]
struct Decoded<'a> {
    #[serde(flatten)]
    payloads: &'a Embedded,
    target: Option<&'a Name>,
    member: Option<&'a Name>,
    format: &'a str,
}

/// The facts that `inject` embedded, from IR, PTX, an object file, a library or a bundle.
#[pyfunction]
pub fn decode(python: Python<'_>, data: Text) -> Object<'_> {
    let (facts, unread) = work::run(python, data.bytes.len(), || {
        let images = llgraft::embed::decode_images(&data.bytes)?;
        if let [only] = &images[..]
            && let (Some(error), None, None) = (only.unread(), only.target(), only.member())
        {
            let help = error.help().unwrap_or_default();
            return Err(Diagnostic::error(error.code(), error.message()).with_help(help));
        }
        let kernels = images.iter().flat_map(|image| {
            let (target, member, format) = (image.target(), image.member(), image.format());
            image.kernels().iter().map(move |payloads| Decoded { payloads, target, member, format })
        });
        let unread = Vec::from_iter(images.iter().filter_map(Image::unread).cloned());
        Ok((json(Vec::from_iter(kernels)), unread))
    })?;
    results::warn(python, &unread)?;
    load(python, "Embedded", &facts)
}
