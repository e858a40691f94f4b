//! The mutation of attributes.

use super::mutation::Mutate;
use super::site::{Site, called_intrinsic};
use crate::ir::ty::Ty;
use crate::syntax::{self, Opcode, Type};

/// Those that optimisers and backends act on, and that ask nothing else of a module.
#[rustfmt::skip]
const OF_FUNCTIONS: &[&str] = &[
    "alwaysinline", "cold", "convergent", "hot", "inlinehint", "minsize", "mustprogress", "nobuiltin",
    "nocallback", "noduplicate", "nofree", "noinline", "nomerge", "norecurse", "noreturn", "nosync",
    "nounwind", "null_pointer_is_valid", "optsize", "willreturn", "readnone", "readonly",
    "memory(none)", "memory(read)", "memory(argmem: readwrite)",
];
#[rustfmt::skip]
const OF_VALUES: &[&str] = &[
    "align 1", "align 16", "align 256", "dereferenceable(8)", "dereferenceable_or_null(64)", "inreg",
    "noalias", "nocapture", "captures(none)", "nofree", "nonnull", "noundef", "readnone", "readonly",
    "writeonly", "signext", "zeroext", "nofpclass(nan)", "nofpclass(inf zero)",
];

pub(super) struct Attributes;

impl Mutate for Attributes {
    fn suits(&self, _: Opcode) -> bool {
        true
    }

    fn apply(&self, site: &mut Site<'_, '_>) -> Option<()> {
        let (holder, role, ty) = any_holder(site)?;
        if site.dice.one_in(3) {
            let old = site.choose(holder.iter())?.key().to_string();
            return site.editor.remove_attribute(&holder, &old).ok()?.then_some(());
        }
        let (names, kind) = match ty.map(|ty| site.read(ty)) {
            None => (OF_FUNCTIONS, role),
            Some(Some(Ty::Pointer(..))) => (OF_VALUES, "on.pointer"),
            Some(Some(Ty::Int(_))) => (OF_VALUES, "on.integer"),
            Some(Some(Ty::Float(_))) => (OF_VALUES, "on.float"),
            Some(_) => return None,
        };
        let is_new = |text: &&&str| {
            let key = text.split([' ', '(']).next().unwrap_or(text);
            site.has(key, role) && site.has(key, kind) && !holder.has(key)
        };
        let new = Vec::from_iter(names.iter().filter(is_new));
        let new = site.choose(new)?;
        site.editor.set_attribute(&holder, new).ok()
    }
}

/// Those of the call at the site, or else of its function: with their role, and the type of their value.
fn any_holder<'a>(
    site: &mut Site<'a, '_>,
) -> Option<(syntax::Attributes<'a>, &'static str, Option<Type<'a>>)> {
    let (call, function) = (site.at, site.at.body().function());
    let is_call = call.opcode().is_call() && called_intrinsic(call).is_none();
    Some(match (site.dice.below(5), is_call) {
        (0 | 1, true) => (call.attributes().ok()??, "function", None),
        (0 | 1, false) => (function.attributes().ok()?, "function", None),
        (2, true) => (call.return_attributes().ok()??, "result", Some(call.ty().ok()?)),
        (2, false) => {
            (function.return_attributes().ok()?, "result", Some(function.return_type().ok()?))
        }
        (_, true) => {
            let argument = site.choose(call.arguments().ok()?)?;
            (argument.attributes().ok()?, "parameter", Some(argument.ty()?))
        }
        (_, false) => {
            let parameter = site.choose(function.parameters().ok()?)?;
            (parameter.attributes().ok()?, "parameter", Some(parameter.ty()))
        }
    })
}
