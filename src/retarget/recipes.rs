//! A shortcut: what was done to one instruction is done to the next that differs only in its names,
//! without parsing that one. It makes the pass about three times as fast on a compiler's output.

use super::lowering::Lowering;
use crate::Map;
use crate::base::diagnostic::Result;
use crate::syntax::{Instruction, Outline};
use std::ops::Range;
use std::rc::Rc;

/// Longer instructions seldom repeat.
const LONGEST_KEPT: usize = 400;
const MOST_KEPT: usize = 1 << 13;

#[derive(Default)]
pub(super) struct Recipes {
    by_outline: Map<Box<[u8]>, Rc<Recipe>>,
    outline: Outline,
    /// What the plain way notes while it rewrites an instruction.
    pub trace: Trace,
}

#[derive(Default)]
pub(super) struct Trace {
    /// Whether something was done that a recipe cannot say.
    pub is_spoilt: bool,
    /// How many operands name a local.
    pub uses: usize,
    /// Where the local stands that was cast, with its own type and the one that it needed.
    pub cast: Option<(usize, Rc<str>, Rc<str>)>,
    /// The type that the instruction gives, and the one that this is cast to.
    pub result: Option<(Rc<str>, Rc<str>)>,
}

struct Recipe {
    /// The changes that depend on no name.
    splices: Vec<(Place, Place, Box<str>)>,
    /// As in [`Trace`], but with the index of the hole.
    cast: Option<(usize, Rc<str>, Rc<str>)>,
    result: Option<(Rc<str>, Rc<str>)>,
}

/// So many bytes after the opcode's start, or after the end of the last of so many holes.
#[derive(Clone, Copy)]
struct Place {
    holes: usize,
    bytes: usize,
}

impl Place {
    fn of(offset: usize, start: usize, holes: &[Range<usize>]) -> Self {
        let before = holes.partition_point(|hole| hole.end <= offset);
        Self {
            holes: before,
            bytes: offset - holes[..before].last().map_or(start, |hole| hole.end),
        }
    }

    #[inline]
    fn offset(self, start: usize, holes: &[Range<usize>]) -> usize {
        holes[..self.holes].last().map_or(start, |hole| hole.end) + self.bytes
    }
}

impl Lowering<'_> {
    pub fn instruction(&mut self, instruction: Instruction<'_>) -> Result<()> {
        let mut outline = std::mem::take(&mut self.recipes.outline);
        let may_repeat = self.survey.takes_shortcuts
            && !self.checks_pointees()
            && !self.traits.needs_flushing
            && !instruction.opcode().is_call()
            && instruction.range().len() <= LONGEST_KEPT
            && instruction.outline(&mut outline);
        let recipe =
            may_repeat.then(|| self.recipes.by_outline.get(&outline.text[..]).cloned()).flatten();
        if !recipe.is_some_and(|recipe| self.follow(&recipe, instruction, &outline.holes)) {
            let mark = self.patch.mark();
            self.recipes.trace = Trace::default();
            self.rewrite_instruction(instruction)?;
            if may_repeat && let Some(recipe) = self.recipe_since(mark, instruction, &outline.holes)
            {
                if self.recipes.by_outline.len() == MOST_KEPT {
                    self.recipes.by_outline.clear();
                }
                self.recipes.by_outline.insert(outline.text[..].into(), recipe.into());
            }
        }
        self.recipes.outline = outline;
        Ok(())
    }

    fn recipe_since(
        &mut self,
        mark: usize,
        instruction: Instruction<'_>,
        holes: &[Range<usize>],
    ) -> Option<Recipe> {
        let Trace { is_spoilt, uses, cast, result } = std::mem::take(&mut self.recipes.trace);
        let (source, start) = (self.survey.module.source(), instruction.word().range().start);
        if is_spoilt || uses != holes.iter().filter(|hole| source[hole.start] == b'%').count() {
            return None;
        }
        // The others write a name, or a line with one.
        let is_fixed = |(range, text): &(Range<usize>, &str)| {
            range.end > start && !holes.contains(range) && !text.contains(['\n', '\r'])
        };
        let place = |offset| Place::of(offset, start, holes);
        let splices = self.patch.changes_since(mark).filter(is_fixed);
        let splices = splices
            .map(|(range, text)| (place(range.start), place(range.end), text.into()))
            .collect();
        let cast = cast.map(|(offset, own, wanted)| (place(offset).holes, own, wanted));
        Some(Recipe { splices, cast, result })
    }

    /// Returns false if a name is not defined, which the plain way then reports.
    fn follow(
        &mut self,
        recipe: &Recipe,
        instruction: Instruction<'_>,
        holes: &[Range<usize>],
    ) -> bool {
        let (source, start) = (self.survey.module.source(), instruction.word().range().start);
        for (index, hole) in holes.iter().enumerate().filter(|(_, hole)| source[hole.start] == b'%')
        {
            let Some(local) = instruction.local_at(hole.clone()) else { return false };
            match &recipe.cast {
                Some((cast, own, wanted)) if *cast == index => {
                    self.cast_local(instruction, local, hole.clone(), own, wanted)
                }
                _ => self.rename_use(local, hole.clone()),
            }
        }
        for (from, to, text) in &recipe.splices {
            self.patch.replace(from.offset(start, holes)..to.offset(start, holes), text);
        }
        match &recipe.result {
            Some((made, plain)) => self.cast_result(instruction, "bitcast", made, plain),
            None => self.result(instruction),
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use crate::retarget::consumer::Abilities;
    use crate::retarget::{Kept, Survey, lower};
    use crate::syntax::Module;
    use crate::{Consumer, Options};

    #[test]
    fn following_recipes_changes_no_result() {
        let corpus = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("corpus");
        let folders = ["retarget", "tree", "producers"]
            .map(|folder| std::fs::read_dir(corpus.join(folder)).unwrap());
        let paths = folders.into_iter().flatten().map(|entry| entry.unwrap().path());
        let mut accepted = 0;
        for path in paths.filter(|path| path.extension().is_some_and(|extension| extension == "ll"))
        {
            let source = std::fs::read(&path).unwrap();
            let (module, options) =
                (Module::parse(&source).unwrap(), Options::new().gpu("sm_100".parse().unwrap()));
            for name in ["llvm-7", "llvm-14", "llvm-15", "libnvvm"] {
                let consumer: Consumer = name.parse().unwrap();
                let kept = if name == "llvm-15" { Kept::All } else { Kept::Code };
                let [fast, plain] = [true, false].map(|takes_shortcuts| {
                    let survey =
                        Survey::new(&module, Abilities::of(consumer, &options)?, kept, &options)?;
                    let (rewrite, outcome) = lower(&module, Survey { takes_shortcuts, ..survey })?;
                    Ok::<_, crate::Diagnostic>((rewrite.to_vec(), outcome.note()))
                });
                accepted += usize::from(fast.is_ok());
                let shown = |error: crate::Diagnostic| format!("{error} {:?}", error.labels());
                assert!(
                    fast.map_err(shown) == plain.map_err(shown),
                    "{} for {consumer}",
                    path.display()
                );
            }
        }
        assert!(accepted > 100);
    }
}
