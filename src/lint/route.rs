//! The way from IR to a GPU's code by which a module is judged, and what differs on that through libNVVM.

use super::backend::Backend;
use super::gpus::Gpus;
use super::gpus::nvidia::{NEWEST_PTX, Nvidia};
use crate::base::diagnostic::{Diagnostic, Label};
use crate::base::words::words;
use crate::options::{Options, Sm};
use crate::retarget::{Consumer, retarget};
use crate::syntax::Module;
use crate::{Set, rules};

/// What is to compile the modules that [`lint`](super::lint) judges.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "config", derive(serde::Deserialize), serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Route {
    /// llc, and for NVIDIA's GPUs then ptxas.
    #[default]
    Llc,
    /// [`retarget`](crate::retarget()), libNVVM with libdevice, and ptxas.
    LibNvvm,
}

words!(Route as "route" { Llc "llc", LibNvvm "libnvvm" });

/// Between them, these have all that a GPU from sm_70 on has.
const ANY_GPU: [Sm; 4] = {
    const fn special(number: u32) -> Sm {
        Sm { number, suffix: Some('a') }
    }
    [special(100), special(90), special(120), Sm::plain(70)]
};

/// From this GPU on, libNVVM is built on a later LLVM, and refuses more of what llc does.
const FIRST_OF_NEW_DIALECT: u32 = 100;

impl Route {
    /// libNVVM chooses the version of PTX itself: its newest.
    pub(super) fn options(self, options: &Options) -> Options {
        let newest = options.sm.map_or(0, Sm::first_ptx).max(NEWEST_PTX);
        Options {
            ptx: if self == Self::LibNvvm { Some(newest) } else { options.ptx },
            ..options.clone()
        }
    }
}

/// Drops the findings that are about llc alone, and adds what `retarget` refuses.
pub(super) fn through_libnvvm(
    module: &Module<'_>,
    backend: Option<&Backend<'_>>,
    options: &Options,
    found: &mut Vec<Diagnostic>,
) {
    let mut gpus = &ANY_GPU[..];
    if let Some(backend @ Backend { gpus: Gpus::Nvidia(nvidia), .. }) = backend {
        found.retain(|finding| still_holds(module, backend, nvidia, finding));
        gpus = if nvidia.is_named() { &nvidia.named } else { gpus };
    }
    found.extend(refusals(module, gpus, options).unwrap_or_default());
}

fn still_holds(
    module: &Module<'_>,
    backend: &Backend<'_>,
    gpus: &Nvidia,
    finding: &Diagnostic,
) -> bool {
    let is_new = gpus.is_at_least(FIRST_OF_NEW_DIALECT);
    let symbol = finding.labels().first().and_then(|label| module.symbol_at(label.range().start));
    let variable = symbol.and_then(|symbol| symbol.as_variable());
    match finding.code() {
        // `retarget` rewrites these or refuses them.
        rules::MATH
        | rules::INSTRUCTION
        | rules::UNAVAILABLE_INTRINSIC
        | rules::FOREIGN_INTRINSIC
        | rules::TARGET => false,
        // libNVVM calls a copy of the kernel.
        rules::CALL_TO_KERNEL => false,
        rules::PTX_INTEGER_WIDTH => is_new && variable.is_none(),
        rules::ALIAS => is_new || symbol.is_some_and(|it| backend.is_entry(it.behind_aliases())),
        rules::INITIALIZER => {
            is_new || variable.is_none_or(|it| it.address_space().ok() != Some(3))
        }
        _ => true,
    }
}

/// What `retarget` refuses for each of `gpus`. `None` if it takes the module for one of them.
fn refusals(module: &Module<'_>, gpus: &[Sm], options: &Options) -> Option<Vec<Diagnostic>> {
    let error_for = |&sm| {
        retarget(module, Consumer::LibNvvm, &Options { sm: Some(sm), ..options.clone() }).err()
    };
    let errors: Vec<_> = gpus.iter().map(error_for).collect::<Option<_>>()?;
    let (error, others) = errors.split_first()?;
    if error.code() != rules::CANNOT_RETARGET {
        return Some(other_failure(module, error).into_iter().collect());
    }
    let places = |other: &Diagnostic| Set::from_iter(other.labels().iter().map(Label::range));
    let others = Vec::from_iter(others.iter().map(places));
    let mut labels = Vec::from_iter(error.labels());
    // Where each GPU lacks something else, the first one's reasons will do.
    let is_for_all = |label: &&Label| others.iter().all(|places| places.contains(&label.range()));
    if labels.iter().any(is_for_all) {
        labels.retain(is_for_all);
    }
    let finding = |label: &Label| {
        let message = format!("libNVVM cannot be given {}", label.text());
        Diagnostic::warning(rules::CANNOT_RETARGET, message)
            .with_label(label.range(), "`retarget` refuses this")
            .with_help("do without it, or compile for another GPU (see --cpu) or with llc")
    };
    Some(labels.into_iter().map(finding).collect())
}

/// Such as a GPU that is too old. An error in the text itself is left to `invalid-ir`.
fn other_failure(module: &Module<'_>, error: &Diagnostic) -> Option<Diagnostic> {
    error.labels().is_empty().then(|| {
        Diagnostic::warning(rules::CANNOT_RETARGET, error.message())
            .at(module.triple.unwrap_or_default(), "this module's target")
            .with_help(error.help().unwrap_or("`llgraft retarget` says more"))
    })
}
