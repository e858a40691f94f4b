//! The choices behind a module. Whatever is taken out of a plan, it still gives a valid module.

mod draw;
mod draw_types;

use super::machine::Machine;
use super::types::Ty;
use super::{Architecture, Dialect, Family, Profile};
use crate::syntax::Linkage;

#[derive(Clone, PartialEq)]
pub(super) struct ModulePlan {
    pub profile: Profile,
    pub architecture: Architecture,
    pub dialect: Dialect,
    pub has_opaque_pointers: bool,
    pub families: Vec<Family>,
    /// The types that bodies compute with, each with an identity. They are few, so that one
    /// instruction's result often suits another.
    pub palette: Vec<(u64, Ty)>,
    /// The functions that are there to be called. Each may call those before it.
    pub helpers: Vec<HelperPlan>,
    pub functions: Vec<FunctionPlan>,
    pub lacks_triple: bool,
    pub lacks_layout: bool,
    pub used_list: Option<UsedListPlan>,
    pub has_decoys: bool,
    pub style: Style,
}

#[derive(Clone, Default, PartialEq)]
pub(super) struct Style {
    /// Picks the white space between tokens, round and round.
    pub gaps: Vec<u8>,
    pub crlf: bool,
    pub lacks_final_newline: bool,
    pub locals: LocalNames,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum LocalNames {
    #[default]
    Plain,
    Numbered,
    /// Keywords, and names that need quotes.
    Odd,
}

#[derive(Clone, PartialEq)]
pub(super) struct FunctionPlan {
    pub stem: Vec<u8>,
    pub escapes_name: bool,
    pub linkage: Linkage,
    pub marking: Marking,
    pub max_threads: Option<u32>,
    /// The bound is an annotation and not an attribute, and `cc` stands apart from its number.
    pub has_other_spelling: bool,
    pub body: BodyPlan,
}

#[derive(Clone, PartialEq)]
pub(super) struct HelperPlan {
    pub result: Option<Ty>,
    pub body: BodyPlan,
}

#[derive(Clone, PartialEq)]
pub(super) struct BodyPlan {
    pub seed: u64,
    pub parameters: Vec<ParameterPlan>,
    pub steps: Vec<Step>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Marking {
    Convention,
    ConventionByNumber,
    /// The target's usual list.
    Metadata,
    Both,
    /// `!genx.kernels` on SPIR; elsewhere as `Metadata`.
    Genx,
    /// An ordinary function.
    None,
}

#[derive(Clone, PartialEq)]
pub(super) struct ParameterPlan {
    pub seed: u64,
    pub ty: Ty,
    /// `byval` or `byref`, with this `align`.
    pub indirect: Option<u64>,
    pub has_attributes: bool,
    pub is_unnamed: bool,
}

/// One chosen instruction. Its seed decides all else about it, and is the identity of its results.
#[derive(Clone, PartialEq)]
pub(super) struct Step {
    pub family: Family,
    pub seed: u64,
    /// The steps in each arm of a branch or a switch, or in each half of a loop.
    pub arms: Vec<Vec<Step>>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct UsedListPlan {
    pub name: &'static str,
    /// Never 0: the verifier rejects an empty list.
    pub length: usize,
}

impl ModulePlan {
    pub fn machine(&self) -> &'static Machine {
        Machine::of(self.architecture)
    }

    pub fn version(&self) -> u32 {
        self.dialect.version()
    }

    pub fn runs(&self) -> bool {
        self.profile == Profile::Runs
    }

    pub fn has(&self, family: Family) -> bool {
        self.families.contains(&family)
    }

    pub fn kernels(&self) -> impl Iterator<Item = &FunctionPlan> {
        self.functions.iter().filter(|function| function.marking != Marking::None)
    }
}

/// With those in their arms.
pub(super) fn count(steps: &[Step]) -> usize {
    steps.iter().map(|step| 1 + step.arms.iter().map(|arm| count(arm)).sum::<usize>()).sum()
}
