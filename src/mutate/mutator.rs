//! Draws mutations from a seed, until the verifier takes their result.

use super::Mutation;
use super::draft::{Bench, Draft, Step};
use super::original::Original;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::dice::{Dice, mix};
use crate::base::parts::parts;
use crate::syntax::Text;
use crate::verify::Verifier;
use std::fmt;
use std::sync::Arc;

/// How many mutants are made and refused, and how many places are tried for one mutation, before giving up.
const MOST_MUTANTS: usize = 200;
const MOST_PLACES: usize = 50;

/// Makes mutants of one file. With the feature `proptest` it is a strategy, which shrinks a mutant by taking
/// its mutations back. The [module's documentation](super) has an example.
#[derive(Clone)]
#[must_use]
pub struct Mutator<'s> {
    source: &'s [u8],
    /// Each module of the file.
    originals: Arc<[Original<'s>]>,
    mutations: Vec<Mutation>,
    most_steps: usize,
}

/// A file with a few mutations, and all its other bytes. Unnamed values may have new numbers.
#[derive(Clone, PartialEq, Eq)]
pub struct Mutant {
    text: Vec<u8>,
    part: usize,
    steps: Vec<Step>,
}

impl Mutant {
    /// The whole file.
    pub fn text(&self) -> &[u8] {
        &self.text
    }

    /// The kind of each of its mutations.
    pub fn mutations(&self) -> impl ExactSizeIterator<Item = Mutation> {
        self.steps.iter().map(|step| step.mutation)
    }
}

impl<'s> Mutator<'s> {
    /// Reads and verifies `source`. In a file of [several modules](crate::parts), a mutant changes one.
    ///
    /// # Errors
    /// The verifier's first, if no LLVM takes `source`.
    pub fn new(source: &'s (impl AsRef<[u8]> + ?Sized)) -> Result<Self> {
        let mutator = Self::allowing_errors(source)?;
        for (part, original) in parts(mutator.source)?.iter().zip(&*mutator.originals) {
            if original.baseline.readers.is_empty()
                && let Some(error) =
                    Verifier::new().verify_module(&original.module)?.errors().next()
            {
                return Err(part.locate(error.clone()));
            }
        }
        Ok(mutator)
    }

    /// As [`new`](Self::new), also for a module that the verifier refuses, such as one with a fork's own
    /// keywords. Its mutants have no new kind of error.
    ///
    /// # Errors
    /// If `source` is not LLVM IR text, or its top level is damaged.
    pub fn allowing_errors(source: &'s (impl AsRef<[u8]> + ?Sized)) -> Result<Self> {
        let source = source.as_ref();
        let read = |part| Original::new(&part).map_err(|error| part.locate(error));
        let originals = parts(source)?.into_iter().map(read).collect::<Result<_>>()?;
        Ok(Self { source, originals, mutations: Mutation::all().to_vec(), most_steps: 3 })
    }

    /// The kinds of mutation to make. The default is all of them.
    pub fn with_mutations(self, mutations: impl IntoIterator<Item = Mutation>) -> Self {
        let wanted = Vec::from_iter(mutations);
        let mutations = Mutation::all().iter().copied().filter(|it| wanted.contains(it)).collect();
        Self { mutations, ..self }
    }

    /// A mutant has from one to this many mutations. The default is 3.
    pub fn with_most_steps(self, most_steps: usize) -> Self {
        Self { most_steps: most_steps.max(1), ..self }
    }

    /// The mutant of this seed.
    ///
    /// # Errors
    /// With the code `no-mutant` if none of the mutations finds anything to change, as in a module with no
    /// function body.
    pub fn mutant(&self, seed: u64) -> Result<Mutant> {
        self.make(seed, &mut self.benches())
    }

    /// The [`mutant`](Self::mutant) of each seed. This is faster, since it keeps what it has read and verified.
    pub fn mutants(
        &self,
        seeds: impl IntoIterator<Item = u64>,
    ) -> impl Iterator<Item = Result<Mutant>> {
        let mut benches = self.benches();
        seeds.into_iter().map(move |seed| self.make(seed, &mut benches))
    }

    fn benches(&self) -> Vec<Bench<'_>> {
        self.originals.iter().map(Bench::new).collect()
    }

    fn make(&self, seed: u64, benches: &mut [Bench<'_>]) -> Result<Mutant> {
        let mut dice = Dice(mix(seed, 0));
        let mut count = dice.within(&(1..=self.most_steps));
        for _ in 0..if self.originals.is_empty() { 0 } else { MOST_MUTANTS } {
            let part = dice.below(self.originals.len() as u64) as usize;
            let (original, mut draft) = (&self.originals[part], Draft::new(&mut benches[part]));
            if self.mutations.iter().all(|&kind| original.places(kind).is_empty()) {
                continue;
            }
            let places = Mutation::all().iter().map(|&kind| original.places(kind).len());
            for _ in 0..count.min(places.fold(0, usize::max) * 2) {
                (0..MOST_PLACES).find_map(|_| draft.add(self.draw(original, &mut dice)?));
            }
            match self.finish(draft, part) {
                Some(mutant) if mutant.text != self.source => return Ok(mutant),
                // Fewer mutations are less likely to get in each other's way.
                _ => count = (count * 3 / 4).max(1),
            }
        }
        let error = Diagnostic::error("no-mutant", "no mutation finds anything to change here");
        Err(error.with_help(
            "mutations change the bodies of functions, and some need certain instructions",
        ))
    }

    /// `mutant` without its mutation at `index`, if that is valid.
    #[cfg(feature = "proptest")]
    pub(crate) fn without(&self, mutant: &Mutant, index: usize) -> Option<Mutant> {
        let mut bench = Bench::new(&self.originals[mutant.part]);
        let mut draft = Draft::new(&mut bench);
        let mut others = mutant.steps.iter().enumerate().filter(|(place, _)| *place != index);
        others.try_for_each(|(_, &step)| draft.add(step))?;
        self.finish(draft, mutant.part)
    }

    fn draw(&self, original: &Original<'_>, dice: &mut Dice) -> Option<Step> {
        let mut kinds = self.mutations.iter().filter(|&&kind| !original.places(kind).is_empty());
        let mut left = dice.roll().checked_rem(kinds.clone().map(|kind| kind.weight()).sum())?;
        let &mutation = kinds.find(|kind| {
            let is_hit = left < kind.weight();
            left = left.saturating_sub(kind.weight());
            is_hit
        })?;
        Some(Step { mutation, place: dice.pick(original.places(mutation)), seed: !dice.roll() })
    }

    fn finish(&self, draft: Draft<'_, '_>, part: usize) -> Option<Mutant> {
        let (range, (mut text, steps)) = (&self.originals[part].range, draft.finish()?);
        if range.len() < self.source.len() {
            text = [&self.source[..range.start], &text, &self.source[range.end..]].concat();
        }
        Some(Mutant { text, part, steps })
    }
}

impl fmt::Debug for Mutator<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Mutator")
            .field("mutations", &self.mutations)
            .finish_non_exhaustive()
    }
}

/// Its text. A byte that is not UTF-8 is escaped as in a string of IR.
impl fmt::Display for Mutant {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        Text::from(self.text()).fmt(formatter)
    }
}

/// Its mutations and its text, as proptest should show a failure.
impl fmt::Debug for Mutant {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Mutant {:?}\n{self}", Vec::from_iter(self.mutations()))
    }
}
