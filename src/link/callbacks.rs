//! `nocallback` says that a function never calls into its caller's module. A link makes that module larger.

use crate::Set;
use crate::base::diagnostic::Result;
use crate::edit::{Editor, Rigour};
use crate::syntax::{Module, Sigil};

const PROMISE: &str = "nocallback";

/// `linked` without that promise, if anything but an intrinsic makes it. The result is not verified.
pub(super) fn withdraw(linked: &Module<'_>) -> Result<Option<Vec<u8>>> {
    let has_word = |text: &[u8]| memchr::memmem::find(text, PROMISE.as_bytes()).is_some();
    let groups: Set<_> =
        linked.attribute_groups().filter(|it| has_word(&it.text())).map(|it| it.id()).collect();
    let (mut editor, mut is_changed) = (Editor::new(linked), false);
    for function in linked.functions().filter(|it| !it.name().starts_with(b"llvm.")) {
        let mut named = linked.mentions_in(function.range(), Sigil::Group).filter_map(|it| it.id());
        if !named.any(|id| groups.contains(&id)) && !has_word(&function.text()) {
            continue;
        }
        let body = function.body()?;
        let of_calls = body.instructions().filter_map(|it| it.attributes().transpose());
        for attributes in of_calls.chain([function.attributes()]) {
            let attributes = attributes?;
            if attributes.has(PROMISE) {
                editor.remove_attribute(&attributes, PROMISE)?;
                is_changed = true;
            }
        }
    }
    is_changed.then(|| editor.finish_with(Rigour::Mended)).transpose()
}
