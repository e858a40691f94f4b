//! Shrinks a plan: tries each simplification in turn, until a whole round keeps none.

use super::plan::{BodyPlan, LocalNames, Marking, ModulePlan, Step, count};
use super::render::render;
use super::types::I32;
use super::{GeneratedModule, Generator};
use crate::syntax::Linkage;
use std::ops::Range;

pub(super) struct Shrinker {
    settings: Generator,
    /// The smallest plan that is known to fail.
    failing: ModulePlan,
    trial: Option<ModulePlan>,
    /// The place of the trial among the simplifications.
    place: usize,
    round_has_kept_one: bool,
}

impl Shrinker {
    pub fn new(settings: Generator, failing: ModulePlan) -> Self {
        Self { settings, failing, trial: None, place: 0, round_has_kept_one: false }
    }

    pub fn is_trying(&self) -> bool {
        self.trial.is_some()
    }

    fn find_trial(&mut self) {
        let changes = simplifications(&self.failing);
        loop {
            while let Some(change) = changes.get(self.place) {
                let mut plan = self.failing.clone();
                change(&mut plan);
                if plan != self.failing && self.keeps_to_settings(&plan) {
                    self.trial = Some(plan);
                    return;
                }
                self.place += 1;
            }
            if !std::mem::take(&mut self.round_has_kept_one) {
                return;
            }
            self.place = 0;
        }
    }

    fn keeps_to_settings(&self, plan: &ModulePlan) -> bool {
        let Generator { kernels, arguments, instructions, .. } = &self.settings;
        kernels.contains(&plan.kernels().count())
            && plan.kernels().all(|kernel| {
                arguments.contains(&kernel.body.parameters.len())
                    && instructions.contains(&count(&kernel.body.steps))
            })
    }

    pub fn current(&self) -> GeneratedModule {
        render(self.trial.as_ref().unwrap_or(&self.failing))
    }

    /// The current module failed.
    pub fn simplify(&mut self) -> bool {
        if let Some(trial) = self.trial.take() {
            self.failing = trial;
            self.round_has_kept_one = true;
        }
        self.find_trial();
        self.is_trying()
    }

    /// The current module passed. After the last trial, the current one is the failing one again.
    pub fn complicate(&mut self) -> bool {
        let was_trying = self.trial.take().is_some();
        if was_trying {
            self.place += 1;
            self.find_trial();
        }
        was_trying
    }
}

type Change = Box<dyn Fn(&mut ModulePlan)>;

#[derive(Default)]
struct Changes(Vec<Change>);

impl Changes {
    fn add(&mut self, change: impl Fn(&mut ModulePlan) + 'static) {
        self.0.push(Box::new(change));
    }
}

/// The largest come first. Each makes a plan smaller or leaves it as it is, so shrinking ends.
fn simplifications(plan: &ModulePlan) -> Vec<Change> {
    let mut changes = Changes::default();
    for run in runs(plan.functions.len()) {
        changes.add(move |plan| drop(plan.functions.drain(run.clone())));
    }
    for run in runs(plan.helpers.len()) {
        changes.add(move |plan| drop(plan.helpers.drain(run.clone())));
    }
    for (index, function) in plan.functions.iter().enumerate() {
        simplify_body(&mut changes, &function.body, move |plan| &mut plan.functions[index].body);
        changes.add(move |plan| plan.functions[index].stem = b"k".to_vec());
        changes.add(move |plan| plan.functions[index].escapes_name = false);
        changes.add(move |plan| plan.functions[index].linkage = Linkage::External);
        changes.add(move |plan| plan.functions[index].max_threads = None);
        if matches!(function.marking, Marking::ConventionByNumber | Marking::Both) {
            changes.add(move |plan| plan.functions[index].marking = Marking::Convention);
        }
    }
    for (index, helper) in plan.helpers.iter().enumerate() {
        simplify_body(&mut changes, &helper.body, move |plan| &mut plan.helpers[index].body);
        changes.add(move |plan| plan.helpers[index].result = None);
    }
    for run in runs(plan.palette.len()) {
        changes.add(move |plan| drop(plan.palette.drain(run.clone())));
    }
    for run in runs(plan.style.gaps.len()) {
        changes.add(move |plan| drop(plan.style.gaps.drain(run.clone())));
    }
    changes.add(|plan| plan.style.crlf = false);
    changes.add(|plan| plan.style.lacks_final_newline = false);
    changes.add(|plan| plan.style.locals = LocalNames::Plain);
    changes.add(|plan| plan.has_decoys = false);
    changes.add(|plan| plan.used_list = None);
    changes.add(|plan| plan.lacks_triple = false);
    changes.0
}

fn simplify_body(
    changes: &mut Changes,
    body: &BodyPlan,
    find: impl Fn(&mut ModulePlan) -> &mut BodyPlan + Copy + 'static,
) {
    for run in runs(count(&body.steps)) {
        changes.add(move |plan| remove_steps(&mut find(plan).steps, &run, &mut 0));
    }
    for run in runs(body.parameters.len()) {
        changes.add(move |plan| drop(find(plan).parameters.drain(run.clone())));
    }
    for (index, parameter) in body.parameters.iter().enumerate() {
        let members = parameter.ty.members().into_iter();
        for simpler in [&I32, parameter.ty.without_alias()].into_iter().chain(members) {
            let simpler = simpler.clone();
            changes.add(move |plan| find(plan).parameters[index].ty = simpler.clone());
        }
        changes.add(move |plan| find(plan).parameters[index].indirect = None);
        changes.add(move |plan| find(plan).parameters[index].has_attributes = false);
        changes.add(move |plan| find(plan).parameters[index].is_unnamed = false);
    }
}

/// The whole of `0..length`, then its halves, its quarters and so on.
fn runs(length: usize) -> impl Iterator<Item = Range<usize>> {
    let halve = |&size: &usize| (size > 1).then(|| size.div_ceil(2));
    std::iter::successors((length > 0).then_some(length), halve).flat_map(move |size| {
        (0..length).step_by(size).map(move |start| start..length.min(start + size))
    })
}

/// Steps are counted in the order of the text. What is left in a removed step's arms takes its place.
fn remove_steps(steps: &mut Vec<Step>, run: &Range<usize>, next: &mut usize) {
    for mut step in std::mem::take(steps) {
        let is_removed = run.contains(next);
        *next += 1;
        step.arms.iter_mut().for_each(|arm| remove_steps(arm, run, next));
        match is_removed {
            true => steps.extend(step.arms.into_iter().flatten()),
            false => steps.push(step),
        }
    }
}
