//! One rewrite of a file, from a rewrite of each of its modules.

use super::splice::{Edits, Rewrite};
use crate::base::diagnostic::Result;
use crate::base::parts::{Part, parts};
use crate::base::span::Span;

/// Rewrites each of a file's [`parts`] by itself, and leaves what stands between them as it is.
///
/// `pass` rewrites [`Part::text`]. Its errors and warnings come back located in the whole file.
///
/// ```
/// let test = b"; RUN: split-file %s %t\n;--- a.ll\n;--- b.ll\n";
/// let stamped = llgraft::rewrite_parts(test, |part| {
///     let name = part.name().map_or(&[][..], |name| name.as_bytes());
///     llgraft::add_constant(part.text(), "origin", name, &llgraft::Options::new())
/// })?;
/// assert!(String::from_utf8_lossy(&stamped.to_vec()).contains("c\"b.ll\""));
/// # Ok::<(), llgraft::Diagnostic>(())
/// ```
///
/// # Errors
/// Those of [`parts`], and the first of `pass`.
pub fn rewrite_parts<'s>(
    source: &'s [u8],
    mut pass: impl FnMut(&Part<'s>) -> Result<Rewrite<'s>>,
) -> Result<Rewrite<'s>> {
    let parts = parts(source)?;
    if let [whole] = &parts[..]
        && whole.name().is_none()
    {
        return pass(whole);
    }
    let (mut edits, mut kernels, mut warnings) = (Edits::default(), Vec::new(), Vec::new());
    let (mut matched, mut notes) = (Vec::new(), Vec::new());
    for part in &parts {
        let rewrite = pass(part).map_err(|error| part.locate(error))?;
        let range = part.range();
        if rewrite.is_changed() {
            edits.replace(Span::new(range.start, range.end), rewrite.to_vec());
        }
        kernels.extend(rewrite.kernels());
        matched.extend(rewrite.matched);
        let name = part.name().map(|name| format!(" (in `{name}`)")).unwrap_or_default();
        notes.extend(rewrite.notes.into_iter().map(|note| note + &name));
        warnings.extend(rewrite.warnings.into_iter().map(|warning| part.locate(warning)));
    }
    let mut whole = edits.apply(source);
    (whole.kernels_of_parts, whole.matched, whole.warnings) = (kernels, matched, warnings);
    whole.notes = notes;
    Ok(whole)
}
