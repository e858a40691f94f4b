//! What changed, for a host, between two builds of some kernels.
//!
//! | With debug info | What is compared |
//! |---|---|
//! | Pointers and references | What they point to, member by member and through cycles, as `p->next->id` |
//! | Base classes | Their members, as `d.A::x` where two have one name; the order of virtual bases |
//! | `_BitInt` | Its width. Debug info from clang 14 and 15 lacks it, so there the IR's type is compared |
//! | Rust enums | The tag, and the value and the fields of each variant |
//!
//! Each kernel that reaches a changed type reports it, but compares again at most 100 of the types that an earlier
//! kernel with such a change has reached. Past that, a change is named only for the earlier kernel, and a note says so.
//!
//! Kernels pair by symbol, first within the files whose paths end most alike. One that is left pairs by its name without its
//! parameters, if that is unambiguous. If the old side is a plain module whose GPU is unknown, each module of a bundle is
//! compared with it. What clang derives from the checkout is ignored: the file's number and the line in an OpenMP kernel's
//! name, and the hash after that of a static kernel under `-fgpu-rdc`.

mod arguments;
mod bounds;
mod interface;
mod kinds;
mod members;
mod pairing;
mod pointees;
#[cfg(feature = "serde")]
mod saved;
mod source_types;
mod types;

pub use interface::Abi;
pub use kinds::ChangeKind;

use crate::base::name::Name;
use interface::Interface;
use kinds::*;
use types::TypeComparer;

/// One difference between two [`Abi`]s.
#[derive(Clone, Debug, fieldwork::Fieldwork)]
#[fieldwork(get(doc_template = "{}"))]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Change {
    /// What kind of change it is.
    #[field(copy)]
    #[cfg_attr(feature = "serde", serde(rename = "code"))]
    kind: ChangeKind,
    /// The change in one line, such as `gemm<float, 16>: p.ep.hasBias moved from offset 1 to 2`.
    /// The wording may change between releases.
    message: String,
    /// The kernel's symbol: the new one, unless the kernel is gone.
    symbol: Name,
    /// The file that has the kernel, or that had it.
    file: Name,
    /// In a file of several [modules](crate::parts), the kernel's.
    module: Option<Name>,
    /// The line of the kernel's `define`, unless it is gone.
    line: Option<usize>,
    /// The source file of the kernel, in its directory, if debug info gives it.
    source_file: Option<Name>,
    /// Its line in that file.
    source_line: Option<u32>,
}

/// The result of [`diff`].
#[derive(Clone, Debug, Default, fieldwork::Fieldwork)]
#[fieldwork(get(doc_template = "{}"))]
pub struct Comparison {
    /// The changes, kernel by kernel in the new order. Kernels that are gone come last.
    changes: Vec<Change>,
    /// What could not be compared, for people.
    notes: Vec<String>,
}

/// Compares all that a host relies on: kernels, arguments, fields, enumerators and launch bounds.
///
/// ```
/// use llgraft::{Abi, Options};
///
/// let [old, new] = ["i32 %n, float %a", "float %a, i32 %n"].map(|parameters| {
///     let module = format!("define ptx_kernel void @k({parameters}) {{ ret void }}");
///     let mut abi = Abi::default();
///     abi.add("k.ll", llgraft::analyze(module.as_bytes(), &Options::new()).unwrap().kernels());
///     abi
/// });
/// assert_eq!(llgraft::diff(&old, &new).changes()[0].message(), "k: a moved from offset 4 to 0");
/// ```
pub fn diff(old: &Abi, new: &Abi) -> Comparison {
    let pairs = pairing::kernels(&old.kernels, &new.kernels);
    let names_files = old.files > 1 || new.files > 1;
    let (mut types, mut gaps) = (TypeComparer::default(), Gaps::default());
    let mut changes = Vec::new();
    for (old, new) in pairs {
        let (kernel, found) = match (old, new) {
            (Some(old), Some(new)) => {
                let mut found = identity(old, new, names_files);
                found.extend(arguments::compare(old, new, &mut types));
                found.extend(bounds::compare(old, new));
                gaps.see(old, new, &mut types);
                (new, found)
            }
            (Some(old), None) => (old, vec![(KERNEL_REMOVED, "the kernel was removed".into())]),
            (None, Some(new)) => (new, vec![(KERNEL_ADDED, "the kernel is new".into())]),
            (None, None) => continue,
        };
        changes.extend(found.into_iter().map(|(kind, text)| Change {
            kind,
            message: format!("{}: {text}", kernel.title()),
            symbol: kernel.symbol.clone(),
            file: kernel.file.clone(),
            module: kernel.module.clone(),
            line: new.map(|new| new.line),
            source_file: kernel.source_file.clone(),
            source_line: kernel.source_line,
        }));
    }
    Comparison { changes, notes: gaps.notes(Vec::from_iter(types.undescribed)) }
}

/// A change of one kernel, and its message less the kernel's name.
type Found = (ChangeKind, String);

fn identity(old: &Interface, new: &Interface, names_files: bool) -> Vec<Found> {
    let mut found = Vec::new();
    if old.lasting_symbol() != new.lasting_symbol() {
        let text = format!("the symbol changed from {} to {}", old.symbol, new.symbol);
        found.push((SYMBOL_CHANGED, text));
    }
    if let (Some(before), Some(after)) = (old.architecture(), new.architecture())
        && before != after
    {
        found.push((TARGET_CHANGED, format!("the target changed from {before} to {after}")));
    }
    let is_standard_input = old.file == "-" || new.file == "-";
    if names_files && !is_standard_input && old.path_end(1) != new.path_end(1) {
        found.push((KERNEL_MOVED, format!("the kernel moved here from {}", old.file)));
    }
    found
}

/// The kernels and types of which not all could be compared, by the reason.
#[derive(Default)]
struct Gaps {
    only_old_has_source: Vec<Name>,
    only_new_has_source: Vec<Name>,
    truncated: Vec<Name>,
    cut_short: Vec<Name>,
    for_any_gpu: crate::Set<Name>,
}

impl Gaps {
    fn see(&mut self, old: &Interface, new: &Interface, types: &mut TypeComparer) {
        let described =
            |kernel: &Interface| kernel.args.iter().filter(|arg| arg.source.is_some()).count();
        let is_partial = |kernel: &Interface| described(kernel) < kernel.args.len();
        if is_partial(new) && described(old) > described(new) {
            self.only_old_has_source.push(new.title());
        } else if is_partial(old) && described(new) > described(old) {
            self.only_new_has_source.push(new.title());
        }
        self.truncated.extend(types.take_met_truncated().then(|| new.title()));
        self.cut_short.extend(types.pointees.is_cut_short.then(|| new.title()));
        let is_for_any_gpu = old.gpu().is_none() && new.bundle_target().is_some();
        self.for_any_gpu.extend(is_for_any_gpu.then(|| new.title()));
    }

    fn notes(&self, undescribed: Vec<Name>) -> Vec<String> {
        let one_sided =
            |side| format!("only the {side} side has debug info, so the IR's types were compared");
        let reasons = [
            (&self.only_old_has_source, one_sided("old")),
            (&self.only_new_has_source, one_sided("new")),
            (
                &self.truncated,
                "a type is too large for a saved listing, so only its size was compared".into(),
            ),
            (&undescribed, "not both sides describe the parts, so those were not compared".into()),
            (
                &self.cut_short,
                "some types behind pointers were compared only for an earlier kernel".into(),
            ),
            (
                &Vec::from_iter(self.for_any_gpu.clone()),
                "the old side names no GPU, so each module of the bundle was compared with it"
                    .into(),
            ),
        ];
        let note = |(kernels, reason): (&Vec<Name>, String)| match kernels.as_slice() {
            [] => None,
            [only] => Some(format!("for {only}, {reason}")),
            [first, rest @ ..] => Some(format!("for {first} and {} more, {reason}", rest.len())),
        };
        reasons.into_iter().filter_map(note).collect()
    }
}
