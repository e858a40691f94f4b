//! One rewrite of a file, from a rewrite of each of its modules.

use super::splice::Rewrite;
use crate::base::diagnostic::Result;
use crate::base::name::Name;
use crate::base::parts::{Part, parts};
use crate::base::span::Span;

/// What a pass has to say beside its text, such as the kernels that it found.
pub trait Report: Default {
    /// Adds what it says of a later module of the file, whose name is `module`.
    fn append(&mut self, later: Self, module: Option<&Name>);
}

impl Report for () {
    fn append(&mut self, (): Self, _: Option<&Name>) {}
}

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
pub fn rewrite_parts<'s, R: Report>(
    source: &'s [u8],
    mut pass: impl FnMut(&Part<'s>) -> Result<Rewrite<'s, R>>,
) -> Result<Rewrite<'s, R>> {
    let parts = parts(source)?;
    if let [whole] = &parts[..]
        && whole.name().is_none()
    {
        return pass(whole);
    }
    let (mut splices, mut report, mut warnings) = (Vec::new(), R::default(), Vec::new());
    for part in &parts {
        let (rewrite, range) = (pass(part).map_err(|error| part.locate(error))?, part.range());
        splices.extend(
            rewrite.is_changed().then(|| (Span::new(range.start, range.end), rewrite.to_vec())),
        );
        report.append(rewrite.report, part.name());
        warnings.extend(rewrite.warnings.into_iter().map(|warning| part.locate(warning)));
    }
    let mut whole = Rewrite::new(source, splices).reporting(report);
    whole.warnings = warnings;
    Ok(whole)
}
