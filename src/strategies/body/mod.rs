//! Builds function bodies that are well typed and in SSA form by construction.
//!
//! Control flow is nested, so the values that dominate a point are a stack: `scope`. A step takes
//! its operands from there, and offers its results there. A result that nothing has used when it
//! leaves the stack is stored, so that no compiler can delete it.

mod arithmetic;
mod atomics;
mod calls;
mod casts;
mod composites;
mod control;
mod gaps;
mod intrinsics;
mod memory;
mod naming;
mod promises;
mod scope;
mod slots;

use super::plan::{BodyPlan, ModulePlan, Step};
use super::spelling::words;
use super::symbols::{BUFFER_BYTES, Reach, Symbols, Value};
use super::types::Ty;
use super::{Family, GeneratedEffects, GeneratedInstruction};
use crate::base::dice::Dice;
use crate::syntax::Opcode;
pub(super) use calls::{Callee, helper};
use scope::Scope;

/// The least room of a pointer in scope. Every numeric type fits in it.
const LEAST_ROOM: u64 = 64;

pub(super) struct Body {
    pub parameters: Vec<ParameterUse>,
    pub blocks: Vec<FinishedBlock>,
}

pub(super) struct FinishedBlock {
    /// With its colon.
    pub label: Option<String>,
    /// The text of each, and its facts without its place.
    pub instructions: Vec<(String, GeneratedInstruction)>,
}

#[derive(Clone, Default)]
pub(super) struct ParameterUse {
    /// As the header writes it, which may be not at all.
    pub name: String,
    pub effects: GeneratedEffects,
    /// Whether its address is stored anywhere, or made an integer.
    pub is_captured: bool,
}

/// Until `naming` has its turn, parameters are `%pN`, results `%vN` and blocks `%bN`.
struct Block {
    label: String,
    lines: Vec<Line>,
}

struct Line {
    result: Option<String>,
    opcode: Opcode,
    ty: String,
    /// From the opcode on.
    text: String,
}

struct Builder<'a, 'plan> {
    plan: &'plan ModulePlan,
    symbols: &'a mut Symbols<'plan>,
    callees: &'a [Callee],
    /// Those of the step at hand.
    dice: Dice,
    scope: Scope,
    parameters: Vec<ParameterUse>,
    result: Option<Ty>,
    /// Where the pointers that the function returns may point.
    returned: Reach,
    /// What goes at the start of the entry block.
    allocas: Vec<Line>,
    blocks: Vec<Block>,
    locals_made: usize,
    /// At most how often the step at hand runs in one call.
    repeats: u64,
    /// At most how many steps one call runs.
    cost: u64,
}

pub(super) fn kernel(symbols: &mut Symbols<'_>, callees: &[Callee], plan: &BodyPlan) -> Body {
    let mut builder = Builder::new(symbols, callees, None);
    builder.build(plan, BUFFER_BYTES);
    builder.finish(plan)
}

impl<'a, 'plan> Builder<'a, 'plan> {
    fn new(symbols: &'a mut Symbols<'plan>, callees: &'a [Callee], result: Option<Ty>) -> Self {
        Self {
            plan: symbols.plan,
            symbols,
            callees,
            dice: Dice(0),
            scope: Scope::default(),
            parameters: Vec::new(),
            result,
            returned: Reach::with_room(LEAST_ROOM),
            allocas: Vec::new(),
            blocks: Vec::new(),
            locals_made: 0,
            repeats: 1,
            cost: 0,
        }
    }

    /// `room` is that of each pointer parameter.
    fn build(&mut self, plan: &BodyPlan, room: u64) {
        self.dice = Dice(plan.seed);
        let entry = self.new_label();
        self.begin(&entry);
        let start = self.scope.depth();
        for (index, parameter) in plan.parameters.iter().enumerate() {
            self.parameters.push(ParameterUse::default());
            let name = format!("%p{index}");
            let reach = Reach { parameters: [index].into(), room, may_be_private: false };
            if parameter.indirect.is_some() {
                self.add_parameter_slot(parameter, name, reach);
            } else {
                let value = Value { reach, ..self.symbols.value(&parameter.ty, name) };
                self.scope.add_input(value, parameter.seed);
            }
        }
        self.steps(&plan.steps);
        self.return_from(start);
    }

    fn steps(&mut self, steps: &[Step]) {
        for step in steps {
            self.cost += self.repeats;
            self.with_dice(step.seed, |this| match step.family {
                Family::Arithmetic => this.integer_step(),
                Family::Floats => this.float_step(),
                Family::Casts => this.cast_step(),
                Family::Vectors => this.vector_step(),
                Family::Aggregates => this.aggregate_step(),
                Family::Memory => this.memory_step(),
                Family::Atomics => this.atomic_step(),
                Family::Branches => this.branch_step(&step.arms),
                Family::Switches => this.switch_step(&step.arms),
                Family::Loops => this.loop_step(&step.arms),
                Family::Calls => this.call_step(),
                Family::Intrinsics => this.intrinsic_step(),
            });
        }
    }

    fn with_dice<T>(&mut self, seed: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.dice, Dice(seed));
        let result = work(self);
        self.dice = outer;
        result
    }

    /// Takes one roll however many `work` needs. What is in scope decides that number, and must not
    /// change the step's later choices, or shrinking would lose the failure.
    fn apart<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let seed = !self.dice.roll();
        self.with_dice(seed, work)
    }

    fn new_name(&mut self, letter: char) -> String {
        self.locals_made += 1;
        format!("%{letter}{}", self.locals_made)
    }

    fn new_label(&mut self) -> String {
        self.new_name('b')
    }

    fn begin(&mut self, label: &str) {
        self.blocks.push(Block { label: label.into(), lines: Vec::new() });
    }

    fn block(&mut self) -> &mut Block {
        self.blocks.last_mut().expect("a body starts with its entry block")
    }

    /// Adds an instruction that has no result.
    fn perform(&mut self, opcode: Opcode, operands: &str) {
        let text = words([opcode.as_str(), operands]);
        self.block().lines.push(Line { result: None, opcode, ty: "void".into(), text });
    }

    fn compute(&mut self, opcode: Opcode, ty: &Ty, operands: &str) -> Value {
        let like = self.symbols.value(ty, "");
        self.compute_like(opcode, &like, operands)
    }

    /// Adds an instruction whose result has the type and the reach of `like`.
    fn compute_like(&mut self, opcode: Opcode, like: &Value, operands: &str) -> Value {
        let name = self.new_name('v');
        let text = words([opcode.as_str(), operands.trim_start()]);
        let line = Line { result: Some(name.clone()), opcode, ty: like.spelt_type.clone(), text };
        self.block().lines.push(line);
        Value { text: name, ..like.clone() }
    }

    /// Records what an instruction does through a pointer.
    fn note(&mut self, pointer: &Value, done: GeneratedEffects) {
        for &index in &pointer.reach.parameters {
            let effects = &mut self.parameters[index].effects;
            effects.read |= done.read;
            effects.written |= done.written;
            effects.atomic |= done.atomic;
            effects.escapes |= done.escapes;
        }
    }

    fn note_capture(&mut self, pointer: &Value) {
        for &index in &pointer.reach.parameters {
            self.parameters[index].is_captured = true;
        }
    }
}

const NOTHING: GeneratedEffects =
    GeneratedEffects { read: false, written: false, atomic: false, escapes: false };
const READ: GeneratedEffects = GeneratedEffects { read: true, ..NOTHING };
const WRITE: GeneratedEffects = GeneratedEffects { written: true, ..NOTHING };
