//! The steps of a call: of a definition, of an intrinsic, or of code that cannot be read.

use super::body::{BodyReader, space_of};
use super::flow::{ESCAPED, Node, OTHER, Passed, Step, Uses};
use super::intrinsics::{self, Behaviour};
use super::promises::{Allowed, is_never_returned, ruled_out};
use crate::base::diagnostic::Result;
use crate::ir::assembly;
use crate::syntax::{Function, Instruction, Linkage, Operand, OperandRole, TypeForm, ValueForm};

impl BodyReader<'_> {
    pub(super) fn call(&mut self, call: Instruction<'_>, result: Node) -> Result<()> {
        let Some(callee) = call.callee()? else { return Ok(()) };
        let target = callee.value().without_pointer_casts();
        let name = target.symbol_name().unwrap_or_default();
        let name = name.as_str().unwrap_or_default();
        if name.starts_with("llvm.dbg.") {
            return Ok(());
        }
        let arguments: Vec<_> = call.arguments()?.collect();
        let function = target.symbol().and_then(|symbol| symbol.behind_aliases().as_function());
        let is_defined = function.is_some_and(|function| function.is_definition());
        let counts = &mut self.reading.counts;
        counts.indirect_calls += u64::from(target.is_local());
        counts.direct_calls += u64::from(!target.is_local());
        counts.invokes += u64::from(call.opcode() == crate::syntax::Opcode::Invoke);
        counts.direct_calls_to_defined_functions +=
            u64::from(call.called_function()?.is_some_and(|function| function.is_definition()));
        self.reading.barriers += u64::from(!is_defined && intrinsics::is_barrier(name));

        if let Some(name) = name.strip_prefix("llvm.") {
            return self.intrinsic(name, call, function, &arguments, result);
        }
        let bundled = call.operands()?.filter(|input| input.role() == OperandRole::BundleInput);
        self.copy_all(bundled, ESCAPED);
        match (function, target.form()?) {
            (Some(function), _) => {
                self.reading.callees.insert(function.index());
                if is_defined {
                    self.definition(function, &arguments, result)?;
                    // The linker may put another body in the place of these.
                    if !matches!(function.linkage(), Linkage::Weak | Linkage::Linkonce) {
                        return Ok(());
                    }
                }
            }
            (None, ValueForm::Assembly { text, .. }) => {
                self.assembly(&text);
                return self.unseen(call, None, &arguments, result).map(drop);
            }
            (None, _) => {
                self.value(callee);
                self.reading.calls_indirectly = true;
            }
        }
        let allowed = self.unseen(call, function, &arguments, result)?;
        self.reading.to_any_global |= allowed.other;
        Ok(())
    }

    fn definition(
        &mut self,
        function: Function<'_>,
        arguments: &[Operand<'_>],
        result: Node,
    ) -> Result<()> {
        let parameters = function.parameters()?;
        let mut passed = Vec::new();
        for (&argument, parameter) in arguments.iter().zip(&parameters) {
            let is_byval = parameter.attributes()?.has("byval");
            let value = self.value(argument);
            passed.push(value.map(|value| Passed { value, behind: self.behind(value), is_byval }));
        }
        self.copy_all(arguments.iter().skip(parameters.len()).copied(), ESCAPED);
        self.push(Step::Call { callee: function.index(), arguments: passed, result });
        Ok(())
    }

    fn intrinsic(
        &mut self,
        name: &str,
        call: Instruction<'_>,
        declaration: Option<Function<'_>>,
        arguments: &[Operand<'_>],
        result: Node,
    ) -> Result<()> {
        let space = |index: usize| arguments.get(index).copied().and_then(space_of);
        if name.starts_with("memset.") {
            self.reading.accessed_spaces.push([space(0), None]);
        } else if name.starts_with("memcpy.") || name.starts_with("memmove.") {
            self.reading.accessed_spaces.push([space(0), space(1)]);
        }
        let has_pointers = arguments.iter().any(|&argument| is_pointer(argument));
        match (intrinsics::behaviour(name, has_pointers), arguments) {
            (Some(Behaviour::Inert), _) => {}
            (Some(Behaviour::Pure), _) => {
                self.copy_all(arguments.iter().copied(), result);
                if !has_pointers && call.ty()?.address_space().is_some() {
                    self.copy(OTHER, result);
                }
            }
            (Some(Behaviour::Copy), &[to, from, ..]) => {
                let (value, address) = (self.new_node(), self.value(to).unwrap_or(OTHER));
                self.go_through(from, Uses::READ, std::iter::empty(), value);
                self.note(address, Uses::WRITE);
                self.push(Step::Store { value, address });
            }
            (Some(Behaviour::Access(place, uses)), _) if place < arguments.len() => {
                let address = arguments[place];
                let values = arguments.iter().copied().filter(|argument| *argument != address);
                self.go_through(address, uses, values, result);
            }
            _ => drop(self.unseen(call, declaration, arguments, result)?),
        }
        Ok(())
    }

    /// Assembly may name a variable or a function in its text.
    fn assembly(&mut self, text: &[u8]) {
        self.reading.counts.inline_assembly_calls += 1;
        let barriers =
            assembly::words(text).filter(|word| intrinsics::is_barrier_instruction(word));
        self.reading.barriers += barriers.count() as u64;
        for symbol in assembly::symbols_in(self.function.module(), text) {
            match symbol.behind_aliases().as_function() {
                Some(function) => drop(self.reading.callees.insert(function.index())),
                None => self.seed(symbol, ESCAPED),
            }
        }
    }

    /// Code that may do all that the attributes of the call and of `declaration` allow.
    fn unseen(
        &mut self,
        call: Instruction<'_>,
        declaration: Option<Function<'_>>,
        arguments: &[Operand<'_>],
        result: Node,
    ) -> Result<Allowed> {
        let declared = declaration.map(|function| function.attributes()).transpose()?;
        let lists = call.attributes()?.into_iter().chain(declared);
        let allowed = lists.map(|list| Allowed::by(&list)).fold(Allowed::ALL, Allowed::and);
        let parameters = declaration.map_or(Ok(Vec::new()), |function| function.parameters())?;
        self.note(OTHER, allowed.other);
        self.copy(OTHER, result);
        for (index, &argument) in arguments.iter().enumerate() {
            let Some(value) = self.value(argument) else { continue };
            let mut lists = vec![argument.attributes()?];
            lists.extend(parameters.get(index).map(|it| it.attributes()).transpose()?);
            let ruled_out: Uses = lists.iter().map(ruled_out).collect();
            let is_byval = lists.iter().any(|list| list.has("byval"));
            let uses = match (is_byval, is_pointer(argument)) {
                (true, _) => Uses::READ,
                (false, true) => allowed.arguments - ruled_out,
                (false, false) => allowed.other,
            };
            self.note(value, uses);
            if uses.contains(Uses::MAY_WRITE) {
                self.push(Step::Store { value: OTHER, address: value });
            }
            if !is_byval && !lists.iter().any(is_never_returned) {
                self.copy(value, result);
            }
            if !is_byval && !ruled_out.contains(Uses::ESCAPES) && allowed.may_write() {
                self.copy(value, ESCAPED);
            }
            if uses.intersects(Uses::READ | Uses::MAY_READ) {
                let behind = self.behind(value);
                self.note(behind, allowed.other);
                self.copy(behind, if allowed.may_write() { ESCAPED } else { result });
            }
        }
        Ok(allowed)
    }

    /// All that can be loaded through `pointer`, at any depth.
    fn behind(&mut self, pointer: Node) -> Node {
        let to = self.new_node();
        self.push(Step::Load { address: pointer, to });
        self.push(Step::Load { address: to, to });
        to
    }
}

fn is_pointer(operand: Operand<'_>) -> bool {
    match operand.ty().map(|ty| ty.form()) {
        Some(Ok(TypeForm::Vector { element, .. })) => element.address_space().is_some(),
        form => matches!(form, Some(Ok(TypeForm::Pointer { .. }))),
    }
}
