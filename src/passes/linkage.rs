//! `edit linkage`: sets the linkage of symbols by pattern.

use super::{Matched, edited};
use crate::base::diagnostic::Result;
use crate::base::name::Name;
use crate::base::pattern::Pattern;
use crate::edit::splice::Rewrite;
use crate::options::Options;
use crate::syntax::{Input, Linkage};

/// Gives `linkage` to each definition that matches one of `symbols`, or to each such declaration if it is
/// `extern_weak`; `external` goes to both. LLVM's own symbols are passed over.
///
/// ```
/// use llgraft::{Options, Pattern, syntax::Linkage};
///
/// let source = b"define void @helper() { ret void }\n";
/// let output = llgraft::set_linkage(source, &[Pattern::new("h*")], Linkage::Weak, &Options::new())?;
/// assert_eq!(output.to_vec(), b"define weak void @helper() { ret void }\n");
/// # Ok::<(), llgraft::Diagnostic>(())
/// ```
///
/// # Errors
/// If `input` is damaged, or LLVM does not allow the linkage for one of them.
pub fn set_linkage<'m, 's: 'm>(
    input: impl Into<Input<'m, 's>>,
    symbols: &[Pattern],
    linkage: Linkage,
    options: &Options,
) -> Result<Rewrite<'s, Matched>> {
    edited(input.into(), options, |editor, matched| {
        let mut has_matched = vec![false; symbols.len()];
        for symbol in editor.module().symbols().filter(|it| !it.name().starts_with(b"llvm.")) {
            let suits = linkage == Linkage::External
                || symbol.is_definition() != (linkage == Linkage::ExternWeak);
            let mut is_chosen = false;
            for (pattern, has_matched) in symbols.iter().zip(&mut has_matched) {
                if suits && pattern.matches(symbol.name()) {
                    (*has_matched, is_chosen) = (true, true);
                }
            }
            if !is_chosen || symbol.linkage() == linkage {
                continue;
            }
            editor.set_linkage(symbol, linkage)?;
            // A linker could drop the comdat for another unit's, which has no copy of a local symbol.
            let leaves_comdat = linkage.is_local() && !symbol.linkage().is_local()
                || linkage == Linkage::AvailableExternally;
            if let Some(clause) = symbol.qualifier("comdat")?.filter(|_| leaves_comdat) {
                editor.remove(clause)?;
            }
        }
        let found = symbols.iter().zip(has_matched).filter(|(_, has_matched)| *has_matched);
        matched.0.extend(found.map(|(pattern, _)| Name::from(pattern.as_str())));
        Ok(())
    })
}
