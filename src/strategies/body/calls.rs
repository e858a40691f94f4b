//! The functions that kernels call, and the calls.

use super::{Body, Builder, LEAST_ROOM, ParameterUse};
use crate::base::dice::Dice;
use crate::strategies::Architecture;
use crate::strategies::plan::HelperPlan;
use crate::strategies::spelling::{commas, words};
use crate::strategies::symbols::{Reach, Symbols, Value};
use crate::strategies::types::{I32, Ty};
use crate::syntax::Opcode::{Call, Load};

/// At most how many steps the calls at one place may run, so that every program ends soon.
const MOST_COST: u64 = 50_000;

/// What callers know of a helper.
pub(in crate::strategies) struct Callee {
    name: String,
    identity: u64,
    convention: &'static str,
    is_convergent: bool,
    parameters: Vec<(Ty, ParameterUse)>,
    result: Option<Ty>,
    returned: Reach,
    cost: u64,
}

/// The helper that follows `callees`, with its header and its body.
pub(in crate::strategies) fn helper(
    symbols: &mut Symbols<'_>,
    callees: &[Callee],
    plan: &HelperPlan,
) -> (Callee, String, Body) {
    let mut builder = Builder::new(symbols, callees, plan.result.clone());
    builder.build(&plan.body, LEAST_ROOM);
    let (returned, cost) = (builder.returned.clone(), builder.cost);
    let body = builder.finish(&plan.body);

    let mut dice = Dice(!plan.body.seed);
    let linkage = dice.pick(&["internal", ""]);
    let attributes =
        dice.pick(&["", "noinline", "noinline nounwind", "alwaysinline", "convergent"]);
    let types = plan.body.parameters.iter().map(|parameter| parameter.ty.clone());
    let callee = Callee {
        name: format!("@helper{}", callees.len()),
        identity: plan.body.seed,
        convention: match symbols.plan.architecture {
            Architecture::Spir => "spir_func",
            _ => dice.pick(&["", "", "fastcc"]),
        },
        is_convergent: attributes == "convergent",
        parameters: types.zip(body.parameters.clone()).collect(),
        result: plan.result.clone(),
        returned,
        cost,
    };
    let parameters =
        callee.parameters.iter().map(|(ty, usage)| words([&*symbols.spell(ty), &usage.name]));
    let signature = format!("{}({})", callee.name, commas(parameters));
    let result = result_type(symbols, callee.result.as_ref());
    let header = words(["define", linkage, callee.convention, &result, &signature, attributes]);
    (callee, header, body)
}

pub(super) fn result_type(symbols: &mut Symbols<'_>, result: Option<&Ty>) -> String {
    result.map_or("void".into(), |ty| symbols.spell(ty))
}

impl Builder<'_, '_> {
    pub(super) fn call_step(&mut self) {
        if self.dice.one_in(6) {
            return self.assembly();
        }
        let affordable =
            self.callees.iter().filter(|callee| callee.cost * self.repeats <= MOST_COST);
        let Some(callee) = self.dice.favourite(affordable, |callee| callee.identity) else {
            return self.integer_step();
        };
        self.cost += callee.cost * self.repeats;
        let is_indirect = self.dice.one_in(5);
        let mut arguments = Vec::new();
        let mut reach = Reach { parameters: [].into(), ..callee.returned.clone() };
        for (index, (ty, usage)) in callee.parameters.iter().enumerate() {
            let argument = self.operand_or_constant(ty);
            self.note(&argument, usage.effects);
            if usage.is_captured {
                self.note_capture(&argument);
            }
            if callee.returned.parameters.contains(&index) {
                reach = reach.or(&argument.reach);
            }
            arguments.push(argument);
        }
        // No analysis could say what an indirect call does with a pointer.
        let has_pointers = arguments.iter().any(|argument| matches!(argument.ty, Ty::Pointer(_)));
        let target =
            match is_indirect && !has_pointers && self.plan.architecture != Architecture::Spir {
                true => self.function_pointer(callee),
                false => callee.name.clone(),
            };
        let result = self.call(callee.convention, callee.result.as_ref(), &target, &arguments);
        if let Some(line) = self.block().lines.last_mut().filter(|_| callee.is_convergent) {
            line.text += " convergent";
        }
        if let Some(result) = result {
            self.offer(Value { reach, ..result });
        }
    }

    /// Inline assembly that copies a number.
    fn assembly(&mut self) {
        let (text, constraints) = match self.plan.architecture {
            Architecture::Nvptx => ("mov.b32 $0, $1;", "=r,r"),
            Architecture::Amdgpu => ("v_mov_b32 $0, $1", "=v,v"),
            // With no instruction, a program can still be compiled for another machine.
            Architecture::Cpu => ("", "=r,0"),
            Architecture::Spir => return self.integer_step(),
        };
        let flag = self.dice.pick(&["", "sideeffect"]);
        let callee = words(["asm", flag, &format!("\"{text}\", \"{constraints}\"")]);
        let arguments = [self.operand(&I32)];
        if let Some(sum) = self.call("", Some(&I32), &callee, &arguments) {
            self.offer(sum);
        }
    }

    fn function_pointer(&mut self, callee: &Callee) -> String {
        let result = result_type(self.symbols, callee.result.as_ref());
        let parameters = commas(callee.parameters.iter().map(|(ty, _)| self.symbols.spell(ty)));
        let function = self.symbols.pointer(
            &format!("{result} ({parameters})"),
            0,
            callee.name.clone(),
            Reach::default(),
        );
        let variable = self.symbols.variable("callee", &function);
        self.compute_like(Load, &function, &format!("{}, {variable}", function.spelt_type)).text
    }

    pub(super) fn call(
        &mut self,
        convention: &str,
        result: Option<&Ty>,
        target: &str,
        arguments: &[Value],
    ) -> Option<Value> {
        let spelt = result_type(self.symbols, result);
        let operands = words([convention, &spelt, &format!("{target}({})", commas(arguments))]);
        let value = result.map(|ty| self.compute(Call, ty, &operands));
        if value.is_none() {
            self.perform(Call, &operands);
        }
        // `tail` promises that the callee leaves the caller's memory alone. A pointer that a helper
        // was given may lead to its caller's, but never to its own.
        let is_tail = self.dice.one_in(3) && !arguments.iter().any(|it| it.reach.may_be_private);
        if let Some(line) = self.block().lines.last_mut().filter(|_| is_tail) {
            line.text.insert_str(0, "tail ");
        }
        value
    }
}
