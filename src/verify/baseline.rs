//! Whether a changed text is as good as the module that it came from, for every LLVM at once.

use super::checker::{Scope, walk_again};
use super::faults::Faults;
use super::repeats::Patterns;
use super::verifier::{Verifier, survey, walks};
use crate::base::diagnostic::Result;
use crate::llvm::Versions;
use crate::syntax::Module;
use crate::{Map, Set};

/// What the verifier says of a module that is about to be mutated or reduced.
pub(crate) struct Baseline {
    /// The versions that take it. There are none if it is invalid.
    pub readers: Versions,
    /// The codes of its warnings, or of its errors if it is invalid.
    codes: Set<&'static str>,
}

impl Baseline {
    /// It fails only if `source` is no text, or is past a limit.
    pub fn of(source: &[u8]) -> Result<Self> {
        let verdict = Verifier::new().verify_text(source)?;
        if !verdict.is_valid() {
            let codes = verdict.errors().map(|error| error.code()).collect();
            return Ok(Self { readers: Versions::NONE, codes });
        }
        let module = Module::parse(source)?;
        let readers = !walk(&module, Versions::ALL).refused;
        let warnings = walk(&module, readers).list;
        Ok(Self { readers, codes: warnings.iter().map(|it| it.diagnostic.code()).collect() })
    }

    /// Whether each reader takes `text` with no new kind of warning. If there is no reader, whether it has
    /// no new kind of error.
    pub fn admits(&self, text: &[u8]) -> bool {
        if self.readers.is_empty() {
            let verdict = Verifier::new().verify_text(text);
            return verdict.is_ok_and(|it| it.errors().all(|it| self.codes.contains(it.code())));
        }
        Module::parse(text).is_ok_and(|module| self.excuses(&walk(&module, self.readers)))
    }

    /// As `admits`, at a fraction of the cost, for a text that differs from the module only in the bodies of
    /// the functions with these indices, and in the declarations of intrinsics that those call.
    pub fn admits_bodies(&self, text: &[u8], functions: &[usize], memory: &mut Memory) -> bool {
        if self.readers.is_empty() {
            return self.admits(text);
        }
        Module::parse(text).is_ok_and(|module| {
            walks(&module, self.readers).all(|way| {
                self.excuses(&walk_again(
                    &module,
                    way,
                    functions,
                    memory.0.entry(way.1).or_default(),
                ))
            })
        })
    }

    fn excuses(&self, Faults { refused, list, .. }: &Faults) -> bool {
        refused.is_empty() && list.iter().all(|it| self.codes.contains(it.diagnostic.code()))
    }
}

/// The instructions that have passed in the variants of one module, by the versions that judged them.
#[derive(Default)]
pub(crate) struct Memory(Map<Versions, Patterns>);

fn walk(module: &Module<'_>, versions: Versions) -> Faults {
    survey(module, versions, Versions::NONE, Scope::Whole, true)
}
