//! The state of one thread's walk over a run of entities. The other files add its steps.

use super::intrinsics::Callee;
use super::layout::LayoutCheck;
use super::locals::Locals;
use super::outcome::{Loss, Outcome};
use super::recipes::Recipes;
use super::survey::{Entity, Kept, Other, Survey};
use super::symbols::Shape;
use super::traits::Traits;
use super::types::Spellings;
use super::words::{self, Verdict, Word};
use crate::base::diagnostic::Result;
use crate::base::name::Quoted;
use crate::edit::Patch;
use crate::ir::ty::Signature;
use crate::ir::{BfloatBits, Types};
use crate::llvm::since;
use crate::{Map, Set};
use std::ops::Range;
use std::rc::Rc;

/// This many changes are gathered before they are turned into output.
const BATCH: usize = 4096;

pub(super) struct Lowering<'m> {
    pub survey: &'m Survey<'m>,
    pub patch: Patch<'m, 'm>,
    pub outcome: Outcome,
    pub types: Types<'m>,
    pub spellings: Spellings<'m>,
    /// By a symbol's index.
    pub shapes: Map<usize, Rc<Shape>>,
    /// What stands for each intrinsic, by its name and the signature of a call.
    pub callees: Map<(String, Signature), Option<Rc<Callee>>>,
    /// The spellings of the commonest attachments that have been seen to need no change.
    pub kept_attachments: Set<&'m [u8]>,
    /// `None` if the consumer lays every type out as the input does.
    pub layouts: Option<LayoutCheck<'m>>,
    pub recipes: Recipes,
    /// Of the function at hand.
    pub locals: Locals,
    pub traits: Traits,
}

impl<'m> Lowering<'m> {
    pub fn new(survey: &'m Survey<'m>) -> Self {
        let bfloat_bits =
            if survey.has_bfloat() { BfloatBits::Nothing } else { BfloatBits::Bfloat };
        Self {
            survey,
            patch: Patch::new(survey.module),
            outcome: Outcome::default(),
            types: Types::new(survey.module, survey.pointers).with_bfloat_bits(bfloat_bits),
            spellings: Map::default(),
            shapes: Map::default(),
            callees: Map::default(),
            kept_attachments: Set::default(),
            layouts: LayoutCheck::new(survey),
            recipes: Recipes::default(),
            locals: Locals::default(),
            traits: Traits::default(),
        }
    }

    pub fn run(mut self, entities: &[(u32, Entity)]) -> Result<(Patch<'m, 'm>, Outcome)> {
        let survey = self.survey;
        for &(start, entity) in entities {
            match entity {
                Entity::Symbol(index) => self.symbol(survey.symbols[index as usize])?,
                Entity::Node(id) => {
                    survey.module.node(id).map_or(Ok(()), |node| self.node(node))?
                }
                Entity::UnusedDebugNode { end } => {
                    self.give_up(start as usize..end as usize, Loss::DebugInfo)
                }
                Entity::Other(index) => self.other(survey.others[index as usize])?,
            }
            if self.patch.mark() >= BATCH {
                self.patch.settle();
            }
        }
        self.patch.settle();
        Ok((self.patch, self.outcome))
    }

    fn other(&mut self, entity: Other<'_>) -> Result<()> {
        match entity {
            Other::Directive(directive) => self.directive(directive),
            Other::Type(named) => drop(self.ty(named.ty()?)?),
            Other::Comdat(comdat) => {
                let is_new = self.survey.consumer.reads(since::NODEDUPLICATE);
                let (old, end) = (comdat.selection(), comdat.range().end);
                if matches!(old, "nodeduplicate" | "noduplicates") {
                    let new = if is_new { "nodeduplicate" } else { "noduplicates" };
                    self.patch.replace(end - old.len()..end, new);
                }
            }
            Other::Group(group) => self.attribute_group(group)?,
            Other::List(list) => self.named_metadata(list)?,
        }
        Ok(())
    }

    /// Records that the consumer cannot be given `construct`. The walk goes on, to find the others.
    pub fn refuse(&mut self, place: Range<usize>, construct: impl Into<String>) {
        self.recipes.trace.is_spoilt = true;
        self.outcome.refusals.entry(construct.into()).or_default().push(place);
    }

    /// Removes `place`, and records the loss.
    pub fn give_up(&mut self, place: Range<usize>, loss: Loss) {
        self.patch.remove(place);
        self.outcome.losses.insert(loss);
    }

    /// A use-list order or an entry of the summary.
    pub fn bookkeeping(&mut self, place: Range<usize>, loss: Loss) {
        match self.survey.kept {
            Kept::All => self.outcome.keeps_bookkeeping = true,
            _ => self.give_up(place, loss),
        }
    }

    /// Keeps, drops or refuses the keyword `key`, which stands at `place`. Returns whether it stays.
    pub fn word(&mut self, known: Option<Word>, key: &[u8], place: Range<usize>) -> bool {
        let verdict = words::verdict(known, self.survey.consumer.range.first);
        match verdict {
            Verdict::Keep => {}
            Verdict::Drop => self.give_up(place, Loss::Hints),
            Verdict::Refuse => self.refuse(place, Quoted(key).to_string()),
        }
        verdict != Verdict::Drop
    }

    /// The text that `rewrite` makes of `range`, for use somewhere else.
    pub fn spelt(
        &mut self,
        range: Range<usize>,
        rewrite: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<String> {
        let mark = self.patch.mark();
        rewrite(self)?;
        Ok(self.patch.take_since(mark, range))
    }
}
