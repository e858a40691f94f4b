//! The kinds of change, with their names and default levels. `docs/hosts.md` lists them.

use crate::rules::Level;

/// A kind of [`Change`](crate::diff::Change).
#[derive(Clone, Copy, Debug, PartialEq, Eq, fieldwork::Fieldwork, derive_more::Display)]
#[fieldwork(get(doc_template = "{}"))]
#[display("{name}")]
pub struct ChangeKind {
    /// Its name, such as `field-moved`.
    name: &'static str,
    /// What it means, in one line.
    summary: &'static str,
    /// [`Level::Deny`] if it breaks a host, and otherwise [`Level::Warn`].
    #[field(copy)]
    default_level: Level,
}

macro_rules! kinds {
    ($($constant:ident $name:literal $level:ident $summary:literal,)*) => {
        $(pub(super) const $constant: ChangeKind =
            ChangeKind { name: $name, summary: $summary, default_level: Level::$level };)*
        const ALL: &[ChangeKind] = &[$($constant),*];
    };
}

kinds! {
    KERNEL_REMOVED "kernel-removed" Deny "a kernel is gone",
    SYMBOL_CHANGED "symbol-changed" Deny "a kernel has another mangled name",
    TARGET_CHANGED "target-changed" Deny "a kernel is for another architecture",
    ARGUMENT_ADDED "argument-added" Deny "a kernel takes one more argument",
    ARGUMENT_REMOVED "argument-removed" Deny "an argument is gone",
    ARGUMENT_MOVED "argument-moved" Deny "an argument has another position or offset",
    ARGUMENT_RETYPED "argument-retyped" Deny "an argument has another type",
    FIELD_ADDED "field-added" Deny "a struct in an argument has one more field",
    FIELD_REMOVED "field-removed" Deny "a field is gone",
    FIELD_MOVED "field-moved" Deny "a field has another offset",
    FIELD_RETYPED "field-retyped" Deny "a field has another type or width",
    ENUMERATOR_CHANGED "enumerator-changed" Deny "an enumerator has another value",
    ENUMERATOR_REMOVED "enumerator-removed" Deny "an enumerator is gone",
    BOUND_TIGHTENED "bound-tightened" Deny "a launch that was valid may now be refused",
    KERNEL_ADDED "kernel-added" Warn "a kernel is new",
    KERNEL_MOVED "kernel-moved" Warn "a kernel is in another file",
    ARGUMENT_RENAMED "argument-renamed" Warn "an argument has another name, in the same place",
    FIELD_RENAMED "field-renamed" Warn "a field has another name, in the same place",
    POINTEE_RENAMED "pointee-renamed" Warn "a pointer is to a struct or an enum of another name, but of the same size",
    ENUMERATOR_ADDED "enumerator-added" Warn "an enum has one more value",
    ENUMERATOR_RENAMED "enumerator-renamed" Warn "a value of an enum has another name",
    BOUND_LOOSENED "bound-loosened" Warn "more launches are valid",
    TUNING_CHANGED "tuning-changed" Warn "a bound that only guides the use of registers has changed",
    MEMORY_CHANGED "memory-changed" Warn "a kernel takes more or less shared or private memory",
}

impl ChangeKind {
    /// Every kind. Later releases may add more.
    pub fn all() -> &'static [Self] {
        ALL
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for ChangeKind {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name)
    }
}
