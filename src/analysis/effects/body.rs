//! Turns one function's instructions into a [`Flow`], and counts them.

use super::flow::{ESCAPED, FIRST_PARAMETER, Flow, Node, OTHER, Origin, RETURNED, Step, Uses};
use super::promises::{Allowed, ruled_out};
use crate::Set;
use crate::base::diagnostic::Result;
use crate::kernel::Counts;
use crate::syntax::{
    Body, Function, Instruction, Local, Opcode, Operand, Sigil, Symbol, SymbolId, Type, ValueForm,
};

/// All that is kept of one function.
#[derive(Default)]
pub(super) struct Reading<'m> {
    pub flow: Flow,
    /// The functions that it calls by name, but for intrinsics.
    pub callees: Set<SymbolId>,
    /// The other symbols that it names.
    pub named: Set<SymbolId>,
    /// What code that was not read may do to any variable.
    pub to_any_global: Uses,
    pub calls_indirectly: bool,
    pub is_unreadable: bool,
    pub barriers: u64,
    /// Without the two that depend on the target, which the next two fields give.
    pub counts: Counts,
    pub allocas: Vec<(Type<'m>, u64)>,
    /// The address spaces of each access: one, or two for a copy.
    pub accessed_spaces: Vec<[Option<u32>; 2]>,
}

pub(super) struct BodyReader<'m> {
    pub function: Function<'m>,
    pub reading: Reading<'m>,
}

impl<'m> Reading<'m> {
    pub fn of(function: Function<'m>) -> Self {
        let mut reader = BodyReader { function, reading: Self::default() };
        if function.body().and_then(|body| reader.read(&body)).is_err() {
            let count = function.parameters().map_or(0, |parameters| parameters.len());
            reader.reading = Self::default();
            reader.start(vec![Uses::empty(); count], 0);
            (0..count as Node).for_each(|index| reader.copy(FIRST_PARAMETER + index, ESCAPED));
            reader.give_up_on(function.range(), RETURNED);
        }
        reader.reading
    }
}

impl<'m> BodyReader<'m> {
    fn read(&mut self, body: &Body<'_>) -> Result<()> {
        let allowed = Allowed::by(&self.function.attributes()?);
        let mut promises = Vec::new();
        for parameter in self.function.parameters()? {
            let attributes = parameter.attributes()?;
            // The function's attributes do not speak of its own copy, nor of an integer.
            let is_plain = parameter.ty().address_space().is_some() && !attributes.has("byval");
            let possible = if is_plain { allowed.arguments } else { Uses::UNKNOWN };
            promises.push(ruled_out(&attributes) | (Uses::UNKNOWN - possible));
        }
        self.start(promises, body.instructions().len());
        for instruction in body.instructions() {
            if self.instruction(instruction).is_err() {
                let module = body.module();
                for name in module.mentions_in(instruction.range(), Sigil::Percent) {
                    let local = body.find(&name.key()).and_then(|local| self.node_of(local));
                    local.into_iter().for_each(|node| self.copy(node, ESCAPED));
                }
                self.give_up_on(instruction.range(), self.result_of(instruction));
            }
        }
        Ok(())
    }

    fn start(&mut self, ruled_out: Vec<Uses>, instructions: usize) {
        let parameters = ruled_out.len() as u32;
        let seeds =
            (0..parameters).map(|index| (FIRST_PARAMETER + index, Origin::Parameter(index)));
        self.reading.flow = Flow {
            nodes: FIRST_PARAMETER + parameters + instructions as u32,
            seeds: seeds.chain([(OTHER, Origin::Other)]).collect(),
            steps: vec![
                Step::Load { address: ESCAPED, to: ESCAPED },
                Step::Store { value: OTHER, address: ESCAPED },
                Step::Use { pointer: ESCAPED, uses: Uses::ESCAPES },
            ],
            ruled_out,
        };
    }

    fn give_up_on(&mut self, text: std::ops::Range<usize>, result: Node) {
        self.seed_symbols(text, ESCAPED);
        self.copy(OTHER, result);
        self.note(OTHER, Uses::UNKNOWN);
        self.reading.to_any_global = Uses::UNKNOWN;
        self.reading.is_unreadable = true;
    }

    fn instruction(&mut self, instruction: Instruction<'_>) -> Result<()> {
        let result = self.result_of(instruction);
        match instruction.opcode() {
            Opcode::Alloca => self.alloca(instruction, result)?,
            Opcode::Load | Opcode::Store | Opcode::AtomicRmw | Opcode::CmpXchg => {
                self.access(instruction, result)?;
            }
            Opcode::GetElementPtr => {
                // An index carries an address only where the base has none, as `null` has not.
                let mut operands = instruction.operands()?;
                match operands.next().and_then(|base| self.value(base)) {
                    Some(base) => self.copy(base, result),
                    None => {
                        self.copy(OTHER, result);
                        self.copy_all(operands, result);
                    }
                }
            }
            Opcode::IntToPtr | Opcode::VaArg | Opcode::LandingPad => {
                self.copy(OTHER, result);
                self.copy_all(instruction.operands()?, result);
            }
            Opcode::Ret => self.copy_all(instruction.operands()?, RETURNED),
            Opcode::Resume | Opcode::CatchPad | Opcode::CleanupPad => {
                self.copy_all(instruction.operands()?, ESCAPED);
            }
            Opcode::ICmp | Opcode::FCmp | Opcode::Br | Opcode::Switch | Opcode::Fence => {}
            opcode if opcode.is_call() => self.call(instruction, result)?,
            _ => self.copy_all(instruction.operands()?, result),
        }
        Ok(())
    }

    fn alloca(&mut self, alloca: Instruction<'_>, result: Node) -> Result<()> {
        let contents = self.new_node();
        self.reading.flow.seeds.push((result, Origin::Slot(contents)));
        let count = alloca.operand(0)?.map_or(Some(1), |count| count.value().unsigned());
        let ty = alloca
            .type_and_count()?
            .map(|(ty, _)| self.function.module().type_at(ty))
            .transpose()?;
        self.reading.allocas.extend(ty.zip(count));
        self.reading.counts.allocas += 1;
        self.reading.counts.allocas_dyn += u64::from(count.is_none());
        Ok(())
    }

    fn access(&mut self, instruction: Instruction<'_>, result: Node) -> Result<()> {
        let Some(address) = instruction.address()? else { return Ok(()) };
        let mut uses = match instruction.opcode() {
            Opcode::Load => Uses::READ,
            Opcode::Store => Uses::WRITE,
            _ => Uses::READ | Uses::WRITE | Uses::ATOMIC,
        };
        if instruction.has_flag("atomic")? {
            uses |= Uses::ATOMIC;
        }
        self.reading.accessed_spaces.push([space_of(address), None]);
        let values = instruction.operands()?.filter(|operand| *operand != address);
        self.go_through(address, uses, values, result);
        Ok(())
    }

    /// Loads `result` if `uses` reads, and stores `values` if it writes.
    pub fn go_through<'b>(
        &mut self,
        address: Operand<'b>,
        uses: Uses,
        values: impl Iterator<Item = Operand<'b>>,
        result: Node,
    ) {
        let address = self.value(address).unwrap_or(OTHER);
        self.note(address, uses);
        if uses.contains(Uses::READ) {
            self.push(Step::Load { address, to: result });
        }
        for value in values {
            match self.value(value) {
                Some(value) if uses.contains(Uses::WRITE) => {
                    self.push(Step::Store { value, address })
                }
                Some(value) => self.copy(value, result),
                None => {}
            }
        }
    }

    /// `None` for a constant that holds no address.
    pub fn value(&mut self, operand: Operand<'_>) -> Option<Node> {
        let value = operand.value();
        if value.is_local() {
            return operand.local().map_or(Some(OTHER), |local| self.node_of(local));
        }
        if !value.text().contains(&b'@') {
            return matches!(value.form(), Ok(ValueForm::Expression(_))).then_some(OTHER);
        }
        let node = self.new_node();
        self.seed_symbols(value.range(), node);
        Some(node)
    }

    fn seed_symbols(&mut self, text: std::ops::Range<usize>, node: Node) {
        let names = self.function.module().mentions_in(text, Sigil::Symbol);
        names.filter_map(|name| name.symbol()).for_each(|symbol| self.seed(symbol, node));
    }

    pub fn seed(&mut self, symbol: Symbol<'_>, node: Node) {
        let symbol = symbol.behind_aliases();
        self.reading.named.insert(symbol.index());
        let origin = symbol
            .as_variable()
            .map_or(Origin::Held(symbol.index()), |it| Origin::Global(it.index()));
        self.reading.flow.seeds.push((node, origin));
    }

    fn node_of(&self, local: Local<'_>) -> Option<Node> {
        let parameter = local.as_parameter().map(|it| FIRST_PARAMETER + it.index() as Node);
        parameter.or(local.as_instruction().map(|instruction| self.result_of(instruction)))
    }

    fn result_of(&self, instruction: Instruction<'_>) -> Node {
        FIRST_PARAMETER + (self.reading.flow.ruled_out.len() + instruction.index()) as Node
    }

    pub fn new_node(&mut self) -> Node {
        self.reading.flow.nodes += 1;
        self.reading.flow.nodes - 1
    }

    pub fn copy_all<'b>(&mut self, operands: impl Iterator<Item = Operand<'b>>, to: Node) {
        for operand in operands {
            self.value(operand).into_iter().for_each(|from| self.copy(from, to));
        }
    }

    pub fn copy(&mut self, from: Node, to: Node) {
        self.push(Step::Copy { from, to });
    }

    pub fn note(&mut self, pointer: Node, uses: Uses) {
        self.push(Step::Use { pointer, uses });
    }

    pub fn push(&mut self, step: Step) {
        self.reading.flow.steps.push(step);
    }
}

pub(super) fn space_of(operand: Operand<'_>) -> Option<u32> {
    operand.ty()?.address_space()
}
