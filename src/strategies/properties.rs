//! The generator and the mutator as strategies of proptest.

use super::shrink::Shrinker;
use super::{Architecture, Dialect, GeneratedModule, Generator, Profile, Spelling};
use crate::mutate::{Mutant, Mutator};
use proptest::prelude::*;
use proptest::strategy::{NewTree, ValueTree};
use proptest::test_runner::TestRunner;

/// Modules for any target, with up to four kernels whose bodies are `ret void`.
///
/// They have [`Profile::Valid`] and [`Spelling::Awkward`], in the dialect of LLVM 22 or 14.
pub fn module() -> BoxedStrategy<GeneratedModule> {
    headers_only(Generator::new())
}

/// As [`module`], for one target.
pub fn module_for(architecture: Architecture) -> BoxedStrategy<GeneratedModule> {
    headers_only(Generator::new().target(architecture))
}

fn headers_only(generator: Generator) -> BoxedStrategy<GeneratedModule> {
    let generator = generator
        .profile(Profile::Valid)
        .spelling(Spelling::Awkward)
        .kernels(0..=4)
        .arguments(0..=4)
        .instructions(0..=0);
    prop_oneof![generator.clone(), generator.dialect(Dialect::Llvm14)].boxed()
}

impl Strategy for Generator {
    type Tree = Box<dyn ValueTree<Value = GeneratedModule>>;
    type Value = GeneratedModule;

    fn new_tree(&self, runner: &mut TestRunner) -> NewTree<Self> {
        let plan = self.plan(runner.rng().next_u64()).map_err(|error| error.to_string())?;
        Ok(Box::new(Shrinker::new(self.clone(), plan)))
    }
}

impl ValueTree for Shrinker {
    type Value = GeneratedModule;

    fn current(&self) -> GeneratedModule {
        self.current()
    }

    fn simplify(&mut self) -> bool {
        self.simplify()
    }

    fn complicate(&mut self) -> bool {
        self.complicate()
    }
}

impl<'s> Strategy for Mutator<'s> {
    type Tree = Box<dyn ValueTree<Value = Mutant> + 's>;
    type Value = Mutant;

    fn new_tree(&self, runner: &mut TestRunner) -> NewTree<Self> {
        let failing = self.mutant(runner.rng().next_u64()).map_err(|error| error.to_string())?;
        Ok(Box::new(Undoing { mutator: self.clone(), failing, trial: None, place: 0 }))
    }
}

/// Takes a mutant's mutations back one at a time, down to the original.
struct Undoing<'s> {
    mutator: Mutator<'s>,
    failing: Mutant,
    trial: Option<Mutant>,
    /// The next mutation to go without.
    place: usize,
}

impl Undoing<'_> {
    fn find_trial(&mut self) {
        while self.trial.is_none() && self.place < self.failing.mutations().len() {
            self.trial = self.mutator.without(&self.failing, self.place);
            self.place += 1;
        }
    }
}

impl ValueTree for Undoing<'_> {
    type Value = Mutant;

    fn current(&self) -> Mutant {
        self.trial.as_ref().unwrap_or(&self.failing).clone()
    }

    fn simplify(&mut self) -> bool {
        if let Some(trial) = self.trial.take() {
            (self.failing, self.place) = (trial, 0);
        }
        self.find_trial();
        self.trial.is_some()
    }

    fn complicate(&mut self) -> bool {
        let was_trying = self.trial.take().is_some();
        self.find_trial();
        was_trying
    }
}
