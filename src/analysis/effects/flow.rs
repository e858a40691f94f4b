//! Where each value of one function may point, whatever the order of its instructions.
//!
//! Integers and aggregates are followed like pointers, since they may hold one. So are the contents
//! of each `alloca`, which is where unoptimised code keeps its arguments.

use crate::syntax::SymbolId;
use crate::{Map, Set};
use std::collections::VecDeque;

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(super) struct Uses: u8 {
        const READ = 1;
        const WRITE = 2;
        const ATOMIC = 4;
        const MAY_READ = 8;
        const MAY_WRITE = 16;
        const ESCAPES = 32;
    }
}

impl Uses {
    pub const UNKNOWN: Self = Self::MAY_READ.union(Self::MAY_WRITE);

    /// Anything may be done through a pointer that has escaped.
    pub fn after_escape(self) -> Self {
        if self.contains(Self::ESCAPES) { self | Self::UNKNOWN } else { self }
    }
}

/// A set of [`Origin`]s: a value, or the contents of an `alloca`.
pub(super) type Node = u32;

/// Holds [`Origin::Other`] alone.
pub(super) const OTHER: Node = 0;
pub(super) const ESCAPED: Node = 1;
pub(super) const RETURNED: Node = 2;
pub(super) const FIRST_PARAMETER: Node = 3;

/// Any further origin of one value counts as escaped, which keeps memory linear in the body's size.
const MOST_ORIGINS: usize = 256;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Origin {
    Parameter(u32),
    /// Loaded through a parameter, at any depth.
    Behind(u32),
    Global(SymbolId),
    /// Loaded through a variable, at any depth, or a function's address. It counts as `Other`.
    Held(SymbolId),
    /// An `alloca`, with the node of its contents.
    Slot(Node),
    Other,
}

pub(super) enum Step {
    Copy { from: Node, to: Node },
    Load { address: Node, to: Node },
    Store { value: Node, address: Node },
    Use { pointer: Node, uses: Uses },
    Call { callee: SymbolId, arguments: Vec<Option<Passed>>, result: Node },
}

#[derive(Clone, Copy)]
pub(super) struct Passed {
    pub value: Node,
    /// All that can be loaded through it.
    pub behind: Node,
    /// The callee gets a copy of what it points to.
    pub is_byval: bool,
}

#[derive(Default)]
pub(super) struct Flow {
    pub nodes: u32,
    pub seeds: Vec<(Node, Origin)>,
    pub steps: Vec<Step>,
    /// For each parameter, the doubts that its attributes rule out.
    pub ruled_out: Vec<Uses>,
}

/// What a caller needs to know of a function.
#[derive(Clone, Default, PartialEq, Eq)]
pub(super) struct Summary {
    pub parameters: Vec<Uses>,
    pub behind: Vec<Uses>,
    returned: Vec<Origin>,
}

#[derive(Default)]
pub(super) struct Solution {
    pub summary: Summary,
    /// What it does itself, or has a callee do by passing the address.
    pub globals: Map<SymbolId, Uses>,
    pub other: Uses,
    /// The variables whose contents escape or reach unseen code, and the functions whose addresses do.
    pub leaked: Set<SymbolId>,
}

impl Flow {
    pub fn solve(&self, callees: &Map<SymbolId, Solution>) -> Solution {
        let mut solver = Solver {
            origins: vec![Vec::new(); self.nodes as usize],
            readers: vec![Vec::new(); self.nodes as usize],
            dependencies: Set::default(),
            queue: (0..self.steps.len()).collect(),
            is_queued: vec![true; self.steps.len()],
            step: 0,
            solution: Solution::default(),
        };
        solver.solution.summary.parameters = vec![Uses::empty(); self.ruled_out.len()];
        solver.solution.summary.behind = vec![Uses::empty(); self.ruled_out.len()];
        self.seeds.iter().for_each(|&(node, origin)| solver.add(node, &[origin]));
        while let Some(step) = solver.queue.pop_front() {
            (solver.step, solver.is_queued[step]) = (step, false);
            solver.run(&self.steps[step], callees);
        }
        let Solver { mut solution, mut origins, .. } = solver;
        for (uses, &ruled_out) in solution.summary.parameters.iter_mut().zip(&self.ruled_out) {
            *uses = uses.after_escape() - ruled_out;
        }
        solution.summary.returned = origins.swap_remove(RETURNED as usize);
        solution
    }
}

struct Solver {
    /// Each is sorted.
    origins: Vec<Vec<Origin>>,
    /// For each node, the steps to run again when it grows.
    readers: Vec<Vec<usize>>,
    dependencies: Set<(Node, usize)>,
    queue: VecDeque<usize>,
    is_queued: Vec<bool>,
    step: usize,
    solution: Solution,
}

impl Solver {
    fn run(&mut self, step: &Step, callees: &Map<SymbolId, Solution>) {
        match *step {
            Step::Copy { from, to } => self.copy(from, to),
            Step::Load { address, to } => {
                for origin in self.read(address) {
                    match origin {
                        Origin::Slot(contents) => self.copy(contents, to),
                        Origin::Parameter(index) | Origin::Behind(index) => {
                            self.add(to, &[Origin::Behind(index)]);
                        }
                        Origin::Global(id) | Origin::Held(id) => self.add(to, &[Origin::Held(id)]),
                        Origin::Other => self.add(to, &[Origin::Other]),
                    }
                }
            }
            Step::Store { value, address } => self.store(value, address),
            Step::Use { pointer, uses } => self.note(pointer, uses),
            Step::Call { callee, ref arguments, result } => {
                if let Some(callee) = callees.get(&callee) {
                    self.call(&callee.summary, arguments, result);
                }
            }
        }
    }

    fn call(&mut self, callee: &Summary, arguments: &[Option<Passed>], result: Node) {
        let uses = callee.parameters.iter().zip(&callee.behind);
        for (passed, (&direct, &behind)) in arguments.iter().zip(uses) {
            let Some(passed) = passed else { continue };
            self.let_use(passed.value, if passed.is_byval { Uses::READ } else { direct });
            self.let_use(passed.behind, behind);
        }
        let passed = |index: u32| arguments.get(index as usize).copied().flatten().into_iter();
        for &origin in &callee.returned {
            match origin {
                Origin::Parameter(index) => passed(index).for_each(|p| self.copy(p.value, result)),
                Origin::Behind(index) => passed(index).for_each(|p| self.copy(p.behind, result)),
                Origin::Global(_) | Origin::Held(_) | Origin::Other => self.add(result, &[origin]),
                Origin::Slot(_) => {}
            }
        }
    }

    /// Whatever a callee stores outside its own frame has escaped, and so is [`Origin::Other`].
    fn let_use(&mut self, pointer: Node, uses: Uses) {
        self.note(pointer, uses);
        if uses.intersects(Uses::WRITE | Uses::MAY_WRITE) {
            self.store(OTHER, pointer);
        }
        if uses.contains(Uses::ESCAPES) {
            self.copy(pointer, ESCAPED);
        }
    }

    fn store(&mut self, value: Node, address: Node) {
        for origin in self.read(address) {
            self.copy(value, if let Origin::Slot(contents) = origin { contents } else { ESCAPED });
        }
    }

    fn note(&mut self, pointer: Node, uses: Uses) {
        for origin in self.read(pointer) {
            let Solution { summary, globals, other, leaked } = &mut self.solution;
            match origin {
                Origin::Parameter(index) => summary.parameters[index as usize] |= uses,
                Origin::Behind(index) => summary.behind[index as usize] |= uses,
                Origin::Global(id) => *globals.entry(id).or_default() |= uses,
                Origin::Held(id) => {
                    *other |= uses;
                    leaked.extend(uses.intersects(Uses::ESCAPES | Uses::MAY_READ).then_some(id));
                }
                Origin::Other => *other |= uses,
                Origin::Slot(_) => {}
            }
        }
    }

    fn copy(&mut self, from: Node, to: Node) {
        let origins = self.read(from);
        self.add(to, &origins);
    }

    fn read(&mut self, node: Node) -> Vec<Origin> {
        if self.dependencies.insert((node, self.step)) {
            self.readers[node as usize].push(self.step);
        }
        self.origins[node as usize].clone()
    }

    fn add(&mut self, node: Node, new: &[Origin]) {
        let origins = &mut self.origins[node as usize];
        let (before, mut excess) = (origins.len(), Vec::new());
        for &origin in new {
            let has_room =
                origins.len() < MOST_ORIGINS || node == ESCAPED || origin == Origin::Other;
            match origins.binary_search(&origin) {
                Ok(_) => {}
                Err(place) if has_room => origins.insert(place, origin),
                Err(_) => excess.push(origin),
            }
        }
        if origins.len() > before {
            for &step in &self.readers[node as usize] {
                if !std::mem::replace(&mut self.is_queued[step], true) {
                    self.queue.push_back(step);
                }
            }
        }
        if !excess.is_empty() {
            self.add(ESCAPED, &excess);
            self.add(node, &[Origin::Other]);
        }
    }
}
