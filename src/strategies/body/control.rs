//! Branches, switches and loops.

use super::Builder;
use super::scope::Depth;
use crate::mutate::edges::{any_integer, integer};
use crate::strategies::machine::{GLOBAL, SHARED};
use crate::strategies::plan::Step;
use crate::strategies::spelling::commas;
use crate::strategies::symbols::Value;
use crate::strategies::types::{I32, Ty};
use crate::syntax::Opcode::*;

/// At most how often a step runs in one call, however loops nest.
const MOST_REPEATS: u64 = 512;

/// A way into a block, with what each of that block's phis gets.
struct Edge {
    from: String,
    values: Vec<Value>,
}

impl Builder<'_, '_> {
    pub(super) fn branch_step(&mut self, arms: &[Vec<Step>]) {
        if self.dice.one_in(8) {
            self.apart(Self::guard);
        }
        let types = self.phi_types();
        let (has_else, returns_early) = (self.dice.one_in(2), self.dice.one_in(8));
        let condition = self.condition();
        let (first, second, join) = (self.new_label(), self.new_label(), self.new_label());
        let has_else = has_else || !arms[1].is_empty();
        let mut edges = Vec::new();
        self.apart(|this| edges.extend((!has_else).then(|| this.edge(&types))));
        self.branch(&condition, &first, if has_else { &second } else { &join });
        if returns_early {
            let depth = self.scope.depth();
            self.begin(&first);
            self.steps(&arms[0]);
            self.return_from(depth);
        } else {
            edges.push(self.arm(&first, &arms[0], &types, &join));
        }
        self.apart(|this| {
            edges.extend(has_else.then(|| this.arm(&second, &arms[1], &types, &join)))
        });
        self.join(&join, &edges);
    }

    /// The first arm is the default.
    pub(super) fn switch_step(&mut self, arms: &[Vec<Step>]) {
        let types = self.phi_types();
        let ty = self.choose_type(|ty| matches!(ty, Ty::Integer(7..)), I32);
        // Dense cases become tables, and sparse ones trees.
        let is_dense = self.dice.below(4) > 0;
        let key = if is_dense { self.index_below(&ty, 8) } else { self.operand(&ty) };
        let labels: Vec<_> = arms.iter().map(|_| self.new_label()).collect();
        let (mut numbers, mut cases) = (Vec::new(), String::new());
        for label in &labels[1..] {
            for _ in 0..=self.dice.below(2) {
                let number = match is_dense {
                    true => numbers.len() as i128,
                    false => any_integer(ty.bits(), &mut self.dice),
                };
                // An arm with no case would be unreachable, so a taken number gives way to the next.
                let mut spellings = (0..).map(|more| integer(ty.bits(), number.wrapping_add(more)));
                let number = spellings.find(|it| !numbers.contains(it)).unwrap_or_default();
                cases += &format!("\n    {} {number}, label {label}", key.spelt_type);
                numbers.push(number);
            }
        }
        self.perform(Switch, &format!("{key}, label {} [{cases}\n  ]", labels[0]));
        let join = self.new_label();
        let arms = labels.iter().zip(arms);
        let edges: Vec<_> =
            arms.map(|(label, steps)| self.arm(label, steps, &types, &join)).collect();
        self.join(&join, &edges);
    }

    /// A counted loop. Between its halves there may be a second exit, or a second entry.
    pub(super) fn loop_step(&mut self, halves: &[Vec<Step>]) {
        let types = self.phi_types();
        let (tests_first, shape) = (self.dice.one_in(2), self.dice.below(8));
        let (has_second_entry, has_second_exit) = (shape == 0, shape > 5);
        let most = self.dice.pick(&[4, 8, 8, 64]).min(MOST_REPEATS / self.repeats);
        let trips = self.trip_count(most);
        let (head, middle, exit) = (self.new_label(), self.new_label(), self.new_label());

        // The first phi is the counter. What a pointer becomes is chosen before the loop, so that
        // its reach is known inside.
        let mut entry = self.edge(&types);
        let mut next_pointers = Vec::new();
        for value in entry.values.iter_mut().filter(|value| matches!(value.ty, Ty::Pointer(_))) {
            let next = self.operand(&value.ty);
            value.reach = value.reach.or(&next.reach);
            next_pointers.push(Value { reach: value.reach.clone(), ..next });
        }
        entry.values.insert(0, self.symbols.zero(&I32));
        if has_second_entry {
            let condition = self.condition();
            self.branch(&condition, &head, &middle);
        } else {
            self.jump(&head);
        }

        let (depth, outer_counter, outer_repeats) =
            (self.scope.depth(), self.scope.counter.take(), self.repeats);
        self.repeats *= most;
        let head_index = self.blocks.len();
        let mut state = self.begin_iteration(&head, &[&entry]);
        let mut exits = Vec::new();
        if tests_first {
            let (goes_on, body) = (self.compare("ult", &state[0], &trips), self.new_label());
            exits.push(self.edge_with(state[1..].to_vec()));
            self.branch(&goes_on, &body, &exit);
            self.begin(&body);
        }
        self.steps(&halves[0]);
        if has_second_entry {
            self.leave(depth);
            let from_head = self.edge_with(state);
            self.jump(&middle);
            state = self.begin_iteration(&middle, &[&entry, &from_head]);
        } else if has_second_exit {
            let condition = self.condition();
            exits.push(self.edge(&types));
            self.branch(&condition, &exit, &middle);
            self.begin(&middle);
        }
        self.steps(&halves[1]);

        let next = self.next_state(&state, next_pointers);
        self.leave(depth);
        let latch = self.block().label.clone();
        for (phi, value) in self.blocks[head_index].lines.iter_mut().zip(&next) {
            phi.text += &format!(", [ {}, {latch} ]", value.text);
        }
        if tests_first {
            self.jump(&head);
        } else {
            let goes_on = self.compare("ult", &next[0], &trips);
            exits.push(self.edge_with(next[1..].to_vec()));
            self.branch(&goes_on, &head, &exit);
        }
        (self.scope.counter, self.repeats) = (outer_counter, outer_repeats);
        self.join(&exit, &exits);
    }

    /// At most `most`, which is a power of two.
    fn trip_count(&mut self, most: u64) -> Value {
        if self.dice.one_in(3) {
            return self.symbols.integer(&I32, (1 + self.dice.below(most)).into());
        }
        let any = self.operand(&I32);
        self.with_number(And, &any, i128::from(most) - 1)
    }

    fn begin_iteration(&mut self, label: &str, edges: &[&Edge]) -> Vec<Value> {
        let state = self.phis(label, edges);
        self.scope.counter = Some(state[0].clone());
        state.iter().for_each(|value| self.scope.add_input(value.clone(), self.dice.roll()));
        state
    }

    fn next_state(&mut self, state: &[Value], next_pointers: Vec<Value>) -> Vec<Value> {
        let mut next_pointers = next_pointers.into_iter();
        let one = self.symbols.integer(&I32, 1);
        let mut next = vec![self.binary(Add, "nuw nsw", &state[0], &one)];
        for value in &state[1..] {
            let is_pointer = matches!(value.ty, Ty::Pointer(_));
            let pointer = if is_pointer { next_pointers.next() } else { None };
            let other = pointer.unwrap_or_else(|| self.other_operand(value));
            let opcodes: &[_] =
                if value.ty.has_floats() { &[FAdd, FMul] } else { &[Add, Xor, Mul] };
            let (opcode, accumulates) = (self.dice.pick(opcodes), self.dice.below(4) > 0);
            next.push(match accumulates && value.ty.is_numeric() {
                true => self.binary(opcode, "", value, &other),
                false => other,
            });
        }
        next
    }

    /// Leaves the scope down to `depth`, and the function.
    pub(super) fn return_from(&mut self, depth: Depth) {
        let mut result = self.result.clone().map(|ty| self.operand(&ty));
        if let Some(pointer) = result.as_mut().filter(|value| matches!(value.ty, Ty::Pointer(_))) {
            // The function's own memory ends with it. Only a generic pointer can lead there.
            if pointer.reach.may_be_private {
                let buffer = self.symbols.buffer(GLOBAL);
                *pointer = self.in_space(&buffer, self.plan.machine().generic);
            }
            self.returned = self.returned.or(&pointer.reach);
        }
        self.leave(depth);
        self.perform(Ret, &result.map_or("void".into(), |value| value.to_string()));
    }

    fn phi_types(&mut self) -> Vec<Ty> {
        let spaces = [self.plan.machine().generic, GLOBAL, SHARED];
        let count = self.dice.pick(&[0, 1, 1, 1, 2]);
        let types = (0..count).map(|_| match self.dice.one_in(6) {
            true => Ty::Pointer(self.dice.pick(&spaces)),
            false => self.any_type(),
        });
        types.collect()
    }

    fn arm(&mut self, label: &str, steps: &[Step], types: &[Ty], join: &str) -> Edge {
        let depth = self.scope.depth();
        self.begin(label);
        self.steps(steps);
        let edge = self.edge(types);
        self.leave(depth);
        self.jump(join);
        edge
    }

    fn edge(&mut self, types: &[Ty]) -> Edge {
        let values = types.iter().map(|ty| self.operand_or_constant(ty)).collect();
        self.edge_with(values)
    }

    fn edge_with(&mut self, values: Vec<Value>) -> Edge {
        Edge { from: self.block().label.clone(), values }
    }

    fn jump(&mut self, label: &str) {
        self.perform(Br, &format!("label {label}"));
    }

    fn branch(&mut self, condition: &Value, if_true: &str, if_false: &str) {
        self.perform(Br, &format!("{condition}, label {if_true}, label {if_false}"));
    }

    fn join(&mut self, label: &str, edges: &[Edge]) {
        for value in self.phis(label, &edges.iter().collect::<Vec<_>>()) {
            self.offer(value);
        }
    }

    /// Begins a block with its phis.
    fn phis(&mut self, label: &str, edges: &[&Edge]) -> Vec<Value> {
        self.begin(label);
        let phi = |(index, first): (usize, &Value)| {
            let mut like = first.clone();
            edges.iter().for_each(|edge| like.reach = like.reach.or(&edge.values[index].reach));
            let incoming =
                edges.iter().map(|edge| format!("[ {}, {} ]", edge.values[index].text, edge.from));
            self.compute_like(Phi, &like, &format!("{} {}", like.spelt_type, commas(incoming)))
        };
        edges[0].values.iter().enumerate().map(phi).collect()
    }
}
