//! A mutant in the making.

use super::Mutation;
use super::original::Original;
use super::site::Site;
use crate::Map;
use crate::base::dice::Dice;
use crate::edit::{Editor, Rigour};
use crate::syntax::Body;
use crate::verify::Memory;

/// A mutation and the seed of its choices. What it does depends on no other step.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Step {
    pub mutation: Mutation,
    /// The indices of a function, and of an instruction in it.
    pub place: (u32, u32),
    pub seed: u64,
}

/// What one thread keeps from a mutant of a module to the next. No mutant depends on it.
pub(super) struct Bench<'m> {
    original: &'m Original<'m>,
    bodies: Map<u32, Option<Body<'m>>>,
    memory: Memory,
}

impl<'m> Bench<'m> {
    pub fn new(original: &'m Original<'m>) -> Self {
        Self { original, bodies: Map::default(), memory: Memory::default() }
    }
}

pub(super) struct Draft<'b, 'm> {
    bench: &'b mut Bench<'m>,
    editor: Editor<'m, 'm>,
    steps: Vec<Step>,
    rigour: Rigour,
}

impl<'b, 'm> Draft<'b, 'm> {
    pub fn new(bench: &'b mut Bench<'m>) -> Self {
        let editor = Editor::new(&bench.original.module);
        Self { bench, editor, steps: Vec::new(), rigour: Rigour::Spliced }
    }

    pub fn add(&mut self, step: Step) -> Option<()> {
        // Two changes to one instruction mostly overlap.
        self.steps.iter().all(|other| other.place != step.place).then_some(())?;
        let (Bench { original, bodies, .. }, (function, index)) = (&mut *self.bench, step.place);
        let read = || original.module.function_at(function as usize).body().ok();
        let at =
            bodies.entry(function).or_insert_with(read).as_ref()?.instruction(index as usize)?;
        step.mutation.code().apply(&mut Site::new(
            original,
            &mut self.editor,
            at,
            Dice(step.seed),
        )?)?;
        // New values have names, so nothing else shifts a number.
        if matches!(step.mutation, Mutation::Delete | Mutation::Move)
            && at.result().is_some_and(|result| result.name().is_empty())
        {
            self.rigour = Rigour::Mended;
        }
        self.steps.push(step);
        Some(())
    }

    /// The module's new text, if the verifier takes it.
    pub fn finish(self) -> Option<(Vec<u8>, Vec<Step>)> {
        let Self { bench: Bench { original, memory, .. }, editor, steps, rigour } = self;
        let text = editor.finish_with(rigour).ok()?;
        let mut functions = Vec::from_iter(steps.iter().map(|step| step.place.0 as usize));
        functions.sort_unstable();
        functions.dedup();
        let is_valid = match steps.iter().any(|step| step.mutation == Mutation::Attributes) {
            true => original.baseline.admits(&text),
            false => original.baseline.admits_bodies(&text, &functions, memory),
        };
        is_valid.then_some((text, steps))
    }
}
