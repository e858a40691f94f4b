//! One piece of code in a file, and why some cannot be read.

use super::Embedded;
use crate::base::diagnostic::Diagnostic;
use crate::base::name::Name;

/// The code for one target in a file that may hold several, or else the file itself.
#[derive(Clone, Debug, fieldwork::Fieldwork)]
#[fieldwork(get(doc_template = "{}"))]
pub struct Image {
    /// Its container's name for its target, such as `hipv4-amdgcn-amd-amdhsa--gfx90a`.
    pub(super) target: Option<Name>,
    /// The member of a static library that holds it.
    pub(super) member: Option<Name>,
    /// What it is: `elf`, `ptx` or `ir` if it was read. Later releases may read more.
    pub(super) format: &'static str,
    /// Its payloads.
    pub(super) kernels: Vec<Embedded>,
    /// If it could not be read, a warning that says why, and how to unpack it.
    pub(super) unread: Option<Diagnostic>,
}

/// Where an image lies, as its containers tell.
#[derive(Clone, Default)]
pub(super) struct Origin {
    pub target: Option<Name>,
    pub member: Option<Name>,
}

impl Origin {
    pub fn read(&self, format: &'static str, kernels: Vec<Embedded>) -> Image {
        let Self { target, member } = self.clone();
        Image { target, member, format, kernels, unread: None }
    }

    /// `what` completes "it is".
    #[cfg(feature = "elf")]
    pub fn unread(&self, format: &'static str, what: &str, cure: &str) -> Image {
        let message = format!("{} was not read: it is {what}", self.described());
        let warning = Diagnostic::warning("unread-image", message).with_help(cure);
        Image { unread: Some(warning), ..self.read(format, Vec::new()) }
    }

    #[cfg(feature = "elf")]
    pub fn described(&self) -> String {
        let quoted = |name: &Name| crate::base::name::Quoted(name.as_bytes()).to_string();
        match (self.target.as_ref().map(quoted), self.member.as_ref().map(quoted)) {
            (Some(target), Some(member)) => format!("the image for {target} in {member}"),
            (Some(target), None) => format!("the image for {target}"),
            (None, Some(member)) => format!("an image in {member}"),
            (None, None) => "an image".into(),
        }
    }
}
