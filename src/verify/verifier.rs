//! Picks the walks that a question needs, and makes a verdict of their faults.

use super::checker::{Scope, walk};
use super::faults::{Effect, Fault, Faults};
use super::range::LlvmRange;
use crate::base::diagnostic::{Diagnostic, Result, Severity};
use crate::base::lines::LineIndex;
use crate::base::parts::{framing, parts};
use crate::ir::Pointers;
use crate::llvm::{Versions, since};
use crate::syntax::{Mended, Module, is_opted_out};
use crate::{Map, Set};

/// The codes that say nothing of whether a file is valid: it is past a limit, or is no text.
const NO_VERDICT: [&str; 7] =
    ["too-deep", "too-large", "bitcode", "object-file", "binary-bundle", "git-lfs", "utf-16"];

/// What to ask about a module.
#[derive(Clone, Copy, Debug, Default)]
pub struct Verifier {
    llvm: Option<LlvmRange>,
    lists_readers: bool,
}

/// What a [`Verifier`] found.
#[derive(Clone, Debug, Default, fieldwork::Fieldwork)]
#[fieldwork(get(doc_template = "{}"))]
pub struct Verdict {
    /// The errors and the warnings, in file order.
    findings: Vec<Diagnostic>,
    /// What each version makes of it, if [that was asked](Verifier::with_readers).
    readers: Vec<Reader>,
    /// Whether the file was passed over because it says `; llgraft: off`.
    is_opted_out: bool,
}

/// One version of LLVM, and whether it takes a module.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Reader {
    version: u32,
    refusal: Option<Diagnostic>,
}

impl Reader {
    /// Its major version.
    pub fn version(&self) -> u32 {
        self.version
    }

    /// Its first reason to refuse the module; `None` if it takes it.
    pub fn refusal(&self) -> Option<&Diagnostic> {
        self.refusal.as_ref()
    }
}

impl Verdict {
    /// Whether none of its findings is an error.
    pub fn is_valid(&self) -> bool {
        self.errors().next().is_none()
    }

    /// The findings that are errors.
    pub fn errors(&self) -> impl Iterator<Item = &Diagnostic> {
        self.findings.iter().filter(|finding| finding.severity() == Severity::Error)
    }
}

impl Verifier {
    /// It takes a module that any LLVM from 3.5 on takes.
    pub fn new() -> Self {
        Self::default()
    }

    /// It takes only a module that each of these versions takes.
    #[must_use]
    pub fn with_llvm(self, versions: LlvmRange) -> Self {
        Self { llvm: Some(versions), ..self }
    }

    /// Whether the verdict lists its [`readers`](Verdict::readers), which may take a second walk.
    #[must_use]
    pub fn with_readers(self, lists_readers: bool) -> Self {
        Self { lists_readers, ..self }
    }

    /// Verifies a module, or each of a file of [several](crate::parts). A syntax error is a finding.
    ///
    /// # Errors
    /// If `source` is bitcode, or is past a limit.
    pub fn verify(&self, source: &[u8]) -> Result<Verdict> {
        if is_opted_out(source) {
            return Ok(Verdict { is_opted_out: true, ..Verdict::default() });
        }
        if framing(source).is_none() {
            return self.verify_text(source);
        }
        let mut all = Verdict::default();
        let parts = match parts(source) {
            Ok(parts) => parts,
            Err(error) => return self.refusal(vec![error]),
        };
        for part in parts {
            let locate = |diagnostic| part.locate(diagnostic);
            let own = self.verify_text(part.text()).map_err(locate)?;
            all.findings.extend(own.findings.into_iter().map(locate));
            let readers =
                own.readers.into_iter().map(|it| Reader { refusal: it.refusal.map(locate), ..it });
            let mut earlier = std::mem::take(&mut all.readers).into_iter();
            all.readers
                .extend(readers.map(|later| {
                    earlier.next().filter(|it| it.refusal.is_some()).unwrap_or(later)
                }));
        }
        Ok(all)
    }

    pub(super) fn verify_text(&self, source: &[u8]) -> Result<Verdict> {
        let error = match Module::parse(source) {
            Ok(module) => return self.verify_module(&module),
            Err(error) if NO_VERDICT.contains(&error.code()) => return Err(error),
            Err(error) => error,
        };
        let mut mended = Mended::new(source, error);
        let rest = mended.text.as_ref().and_then(|text| {
            self.with_readers(false).verify_module(&Module::parse(text).ok()?).ok()
        });
        let is_echo = |error: &Diagnostic| {
            let name = error.labels().first().and_then(|label| source.get(label.range()));
            let has_lost = |name| {
                mended.has_lost(name)
                    || name.starts_with(b"comdat")
                    || name.starts_with(b"@") && error.code() == "numbering"
            };
            matches!(error.code(), "undefined" | "numbering") && name.is_some_and(has_lost)
        };
        let others = Vec::from_iter(
            rest.iter().flat_map(Verdict::errors).filter(|error| !is_echo(error)).cloned(),
        );
        let (mut errors, mut lines) =
            ([std::mem::take(&mut mended.errors), others].concat(), LineIndex::new(source));
        errors.sort_by_key(start_of);
        errors.iter_mut().for_each(|error| error.locate(&mut lines));
        self.refusal(errors)
    }

    /// The verdict on text that no version can read.
    fn refusal(&self, errors: Vec<Diagnostic>) -> Result<Verdict> {
        if let Some(limit) = errors.iter().find(|error| NO_VERDICT.contains(&error.code())) {
            return Err(limit.clone());
        }
        let reader = |version| Reader { version, refusal: errors.first().cloned() };
        let readers = Versions::PROBED.iter().filter(|_| self.lists_readers).map(reader).collect();
        Ok(Verdict { findings: errors, readers, is_opted_out: false })
    }

    /// Verifies a module that is already parsed.
    ///
    /// # Errors
    /// If it is past a limit.
    pub fn verify_module(&self, module: &Module<'_>) -> Result<Verdict> {
        let asked = self.llvm.map_or(Versions::NONE, LlvmRange::set);
        let judged = match (self.lists_readers, self.llvm) {
            (false, Some(_)) => asked,
            _ => Versions::ALL,
        };
        let needs_all = self.lists_readers || self.llvm.is_some();
        let mut faults = survey(module, judged, asked, Scope::Whole, needs_all);
        if let Some(limit) =
            faults.list.iter().find(|fault| NO_VERDICT.contains(&fault.diagnostic.code()))
        {
            return Err(module.locate(limit.diagnostic.clone()));
        }
        faults.list.sort_by_key(|fault| start_of(&fault.diagnostic));
        let reader = |version| {
            let first = faults
                .list
                .iter()
                .find(|it| it.effect == Effect::Refuses && it.versions.contains(version));
            Reader { version, refusal: first.map(|first| module.locate(first.diagnostic.clone())) }
        };
        let readers = Versions::PROBED.iter().filter(|_| self.lists_readers).map(reader).collect();
        let taking = faults.judged & !faults.refused;
        let findings = if self.llvm.is_some() {
            faults.list.retain(|fault| !(fault.versions & asked).is_empty());
            worded(faults.list, asked, |_| true)
        } else if taking.is_empty() {
            let nearest = Versions::only(nearest_version(module, &faults));
            worded(survey(module, nearest, nearest, Scope::Whole, true).list, nearest, |_| true)
        } else {
            // Where the version is open, only what holds for every reader deserves a warning.
            let taking = taking & Versions::PROBED;
            faults.list.retain(|fault| fault.effect == Effect::Warns && !taking.is_empty());
            worded(faults.list, taking, |versions| versions & taking == taking)
        };
        Ok(Verdict {
            findings: findings.into_iter().map(|it| module.locate(it)).collect(),
            readers,
            is_opted_out: false,
        })
    }
}

/// Walks the module once for each way in which the versions in `judged` read pointers. Unless
/// `needs_all`, it stops once a version takes the module.
pub(super) fn survey(
    module: &Module<'_>,
    judged: Versions,
    explained: Versions,
    scope: Scope<'_>,
    needs_all: bool,
) -> Faults {
    let mut all = Faults::new(Versions::NONE, explained);
    for (pointers, versions) in walks(module, judged) {
        all.judged |= versions;
        all.append(walk(module, pointers, (versions, explained), scope));
        if !needs_all && !(versions & Versions::PROBED & !all.refused).is_empty() {
            break;
        }
    }
    all
}

/// Each way in which the versions in `judged` read the module's pointers, with those that do so.
pub(super) fn walks(
    module: &Module<'_>,
    judged: Versions,
) -> impl Iterator<Item = (Pointers, Versions)> {
    // LLVM 15 goes by the first pointer that it sees.
    let is_15_typed = judged.contains(since::OPAQUE_POINTERS) && module.starts_with_typed_pointer();
    let typed = Versions::before(since::OPAQUE_POINTERS + u32::from(is_15_typed));
    let mut walks = [(Pointers::Opaque, judged & !typed), (Pointers::AsWritten, judged & typed)];
    if is_15_typed {
        walks.reverse();
    }
    walks.into_iter().filter(|walk| !walk.1.is_empty())
}

/// The version with the fewest errors, which is likeliest to be the one that a module is meant for.
pub(super) fn nearest_version(module: &Module<'_>, faults: &Faults) -> u32 {
    // A version that lacks `ptr` sees no other error where that stands.
    let first =
        if module.has_opaque_pointers() { since::OPAQUE_POINTERS } else { Versions::OLDEST };
    let versions = (faults.judged & Versions::since(first)).iter().rev();
    let rank = |&version: &u32| (faults.errors_for(version), !Versions::PROBED.contains(version));
    versions.min_by_key(rank).unwrap_or(Versions::NEWEST)
}

fn start_of(diagnostic: &Diagnostic) -> usize {
    diagnostic.labels().first().map_or(0, |label| label.range().start)
}

/// The faults that pass `is_shown`, in file order and each once. One that holds for only some of
/// `asked` says for which.
pub(super) fn worded(
    mut faults: Vec<Fault>,
    asked: Versions,
    is_shown: impl Fn(Versions) -> bool,
) -> Vec<Diagnostic> {
    faults.sort_by_key(|fault| start_of(&fault.diagnostic));
    let (mut merged, mut undefined) = (Map::<_, Fault>::default(), Set::default());
    for fault in faults {
        let found = &fault.diagnostic;
        let key = (start_of(found), found.code(), found.severity());
        if let Some(earlier) = merged.get_mut(&key) {
            earlier.versions |= fault.versions;
        } else {
            merged.insert(key, fault);
        }
    }
    merged.retain(|_, Fault { versions, diagnostic, .. }| {
        is_shown(*versions)
            && (diagnostic.code() != "undefined"
                || undefined.insert(diagnostic.message().to_owned()))
    });
    let word = |Fault { versions, diagnostic, .. }| match versions & asked {
        some if diagnostic.code() == "version" => {
            diagnostic.with_suffix(format_args!(", and not to {some}"))
        }
        some if some != asked => diagnostic.with_suffix(format_args!(" (in {some})")),
        _ => diagnostic,
    };
    merged.into_values().map(word).collect()
}
