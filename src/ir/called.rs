//! What each version of LLVM makes of a call of an intrinsic.

use super::Types;
use super::signatures::Instance;
use super::ty::{Signature, Ty};
use crate::llvm::Versions;
use crate::llvm::intrinsics::{self, Form, Intrinsic};

/// What the versions make of one name with one signature.
#[derive(Clone, Default)]
pub(crate) struct Called {
    /// Its name without the types, in the newest version that takes it as it is.
    pub base: String,
    /// The versions that have an intrinsic of this name, and those in which it has this signature.
    pub known: Versions,
    pub matching: Versions,
    /// Those that rewrite it as they read it, and those of them that only give it another name.
    pub upgraded: Versions,
    pub renamed: Versions,
    /// Those in which its name lacks the right types, which they mend.
    pub misnamed: Versions,
    /// Whether its results are in a named or packed struct, which LLVM mends too.
    pub has_other_struct: bool,
    pub forms: Vec<(Versions, Form)>,
    pub immediates: Vec<(usize, Versions)>,
}

impl Called {
    pub fn of(name: &str, signature: &Signature, types: &mut Types<'_>) -> Self {
        // Several results may be the fields of any struct.
        let body = match &signature.result {
            Ty::Named(named) => types.body(named).ok().flatten(),
            _ => None,
        };
        let literal = &match body.as_ref().unwrap_or(&signature.result) {
            Ty::Struct { fields, .. } => {
                Signature { result: Ty::structure(fields.clone()), ..signature.clone() }
            }
            _ => signature.clone(),
        };
        let (mut called, mut taken) = (Self::default(), Versions::NONE);
        for candidate in Intrinsic::candidates(name) {
            let shadowed = taken;
            for (versions, form) in candidate.forms() {
                taken |= versions;
                if candidate.name != name && !form.is_overloaded() {
                    continue;
                }
                let own = if form.results.contains(' ') { literal } else { signature };
                let instance = Instance::exactly(form, own);
                let is_match = instance.is_some();
                // LLVM tells an older form by its number of parameters alone.
                let count = |form: Form| form.parameters.split_whitespace().count();
                if count(form) == signature.parameters.len() {
                    let others = candidate.forms().filter(|other| count(other.1) != count(form));
                    called.upgraded |=
                        candidate.upgrading(versions) & others.map(|other| other.0).collect();
                }
                if is_match {
                    called.upgraded |= candidate.upgrading(versions);
                    called.renamed |= candidate.renaming(versions);
                }
                let versions = versions & !shadowed & Versions::PROBED;
                called.known |= versions;
                called.forms.push((versions, form));
                if is_match && !versions.is_empty() {
                    called.matching |= versions;
                    if instance.and_then(|it| it.name(candidate.name)).is_none_or(|own| own != name)
                    {
                        called.misnamed |= versions;
                    }
                    called.has_other_struct |= own != signature;
                    called.base = candidate.name.into();
                    called.immediates.extend(form.immediates().map(|place| (place, versions)));
                }
            }
        }
        // No version rewrites what only a later one has.
        let first = called.matching.iter().next().map_or(Versions::ALL, Versions::since);
        called.upgraded |= intrinsics::upgrading_unprobed(name, signature.parameters.len()) & first;
        called.upgraded = called.upgraded & !called.matching;
        called
    }

    /// The versions that have the intrinsic with another signature.
    pub fn mismatching(&self) -> Versions {
        let probed = self.known & !self.matching & !self.upgraded;
        !(Versions::PROBED & !probed).widened()
    }

    pub fn unknown(&self) -> Versions {
        Versions::PROBED & !self.known & !self.upgraded
    }
}
