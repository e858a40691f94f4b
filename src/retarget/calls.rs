//! `call`, `invoke` and `callbr`.

use super::expand::FLUSHED;
use super::faults;
use super::intrinsics::{self, Callee, CalleeKind, Change};
use super::lowering::Lowering;
use super::outcome::Loss;
use super::passing::is_inlined;
use super::words;
use crate::base::diagnostic::Result;
use crate::base::name::Quoted;
use crate::ir::Pointers;
use crate::ir::ty::{FLOAT, I32, Signature, Ty};
use crate::llvm::since;
use crate::syntax::{Instruction, Opcode, Operand, Symbol, ValueForm};
use std::rc::Rc;

const REFLECTIONS: [&str; 3] = ["__nvvm_reflect", "__nvvm_reflect_ocl", "llvm.nvvm.reflect"];

/// A call's parts, and the signature that it is to have.
struct Call<'b> {
    instruction: Instruction<'b>,
    callee: Operand<'b>,
    arguments: Vec<Operand<'b>>,
    /// That of each argument, also of those that `...` stands for.
    types: Vec<Ty>,
    result: Ty,
    /// How many arguments are fixed, if the function is variadic.
    fixed: Option<usize>,
}

impl Call<'_> {
    fn is_assembly(&self) -> bool {
        self.callee.value().text().starts_with(b"asm")
    }

    /// A direct call also has the attributes of its callee.
    fn is_signed(&self, argument: Operand<'_>) -> Result<bool> {
        let own = self.instruction.called_function()?.map(|it| it.parameters()).transpose()?;
        let own = own.and_then(|all| all.get(argument.position()).map(|it| it.attributes()));
        Ok(argument.attributes()?.has("signext")
            || own.transpose()?.is_some_and(|it| it.has("signext")))
    }

    fn signature(&self) -> Signature {
        let parameters =
            self.types.iter().take(self.fixed.unwrap_or(usize::MAX)).cloned().collect();
        Signature { result: self.result.clone(), parameters, is_variadic: self.fixed.is_some() }
    }
}

fn is_of_amd_library(symbol: Symbol<'_>) -> bool {
    !symbol.is_definition() && symbol.name().starts_with(b"__ockl_")
}

impl Lowering<'_> {
    pub fn call(&mut self, instruction: Instruction<'_>) -> Result<()> {
        let Some((callee, written)) = instruction.callee()?.zip(instruction.written_type()?) else {
            return Ok(());
        };
        let name = callee.value().symbol_name();
        let intrinsic = name.as_ref().and_then(|name| name.as_str()?.strip_prefix("llvm."));
        if let Some(loss) =
            intrinsic.and_then(|name| intrinsics::loss_of_dropping(name, self.survey))
            && instruction.opcode() == Opcode::Call
            && instruction.result().is_none()
        {
            self.give_up(instruction.range(), loss);
            return Ok(());
        }
        if name.as_ref().is_some_and(|name| REFLECTIONS.iter().any(|each| *name == *each))
            && self.reflection(instruction)?
        {
            return Ok(());
        }
        let (result, fixed) = match &self.check_type(written)?.ty {
            Ty::Function(own) => {
                (own.result.clone(), own.is_variadic.then_some(own.parameters.len()))
            }
            result => (result.clone(), None),
        };
        let arguments: Vec<_> = instruction.arguments()?.collect();
        let mut types = Vec::with_capacity(arguments.len());
        for argument in &arguments {
            let ty = argument.ty().map(|ty| self.check_type(ty)).transpose()?;
            types.push(self.passed_type(
                ty.as_ref().map_or(&Ty::Void, |ty| &ty.ty),
                &argument.attributes()?,
            )?);
        }
        let own_result = result.clone();
        let mut call = Call { instruction, callee, arguments, types, result, fixed };
        match intrinsic {
            Some(name) => self.intrinsic_call(&mut call, name)?,
            None if call.is_assembly() => self.assembly_call(&mut call)?,
            None => self.plain_call(&mut call)?,
        }
        self.call_words(&call, intrinsic)?;

        let signature = Ty::Function(call.signature().into());
        match &self.read_type(written)?.ty {
            own @ Ty::Function(_) if *own != signature => {
                self.patch.replace(written.range().unwrap_or_default(), signature);
            }
            _ if call.result != own_result => {
                self.patch.replace(written.range().unwrap_or_default(), &call.result)
            }
            _ => drop(self.ty(written)?),
        }
        if call.result == own_result {
            self.result(instruction);
        } else if instruction.opcode() == Opcode::Call && !instruction.has_flag("musttail")? {
            let (wide, own) = (call.result.to_string().into(), own_result.to_string());
            self.cast_result(instruction, "trunc", &wide, &own);
        } else {
            self.refuse(instruction.word().range(), format!("this call that gives `{own_result}`"));
        }
        Ok(())
    }

    /// All of a call but its callee, its type and its arguments.
    fn call_words(&mut self, call: &Call<'_>, intrinsic: Option<&str>) -> Result<()> {
        let (instruction, consumer) = (call.instruction, &self.survey.consumer);
        self.flags(instruction)?;
        self.attachments(&instruction.attachments()?, Some(instruction))?;
        instruction
            .calling_convention()?
            .into_iter()
            .for_each(|convention| self.convention(convention));
        for attributes in
            [instruction.return_attributes()?, instruction.attributes()?].iter().flatten()
        {
            let own = Vec::from_iter(attributes.iter().filter(|each| each.group().is_none()));
            for &attribute in &own {
                if !(call.is_assembly() && attribute.key() == "readnone") {
                    self.function_attribute(attribute, &own);
                }
            }
        }
        if let Some(clause) = instruction.clause("addrspace")? {
            match clause.number() {
                Some(0) if !consumer.reads(since::FUNCTION_ADDRESS_SPACES) => {
                    self.patch.remove(clause.range())
                }
                Some(_) if consumer.reads(since::FUNCTION_ADDRESS_SPACES) => {}
                _ => self.refuse(clause.range(), "a call outside address space 0"),
            }
        }
        let mut are_bundles_gone = false;
        for bundle in instruction.bundles()? {
            let tag = bundle.tag();
            if intrinsic == Some("assume") {
                let is_known = match &*tag {
                    b"align" | b"nonnull" => consumer.reads(since::ASSUME_BUNDLES),
                    b"separate_storage" => consumer.is_llvm_since(since::SEPARATE_STORAGE),
                    b"dereferenceable"
                        if bundle.inputs().skip(1).any(|it| it.value().is_local()) =>
                    {
                        consumer.reads(since::VARIABLE_ASSUMPTIONS)
                    }
                    _ => consumer.is_recent(),
                };
                are_bundles_gone |= !is_known;
            } else if !words::reads_bundle(&tag, consumer) {
                self.refuse(bundle.range(), format!("the operand bundle {}", Quoted(&tag)));
            }
        }
        if let Some(bundles) = instruction.bundles_range()?.filter(|_| are_bundles_gone) {
            self.give_up(bundles, Loss::Hints);
        }
        use crate::syntax::OperandRole::{BundleInput, Successor};
        let is_left = |operand: &Operand<'_>| {
            operand.role() == Successor || operand.role() == BundleInput && !are_bundles_gone
        };
        instruction.operands()?.filter(is_left).try_for_each(|operand| self.operand(operand))
    }

    fn arguments(&mut self, call: &Call<'_>) -> Result<()> {
        for (&argument, ty) in call.arguments.iter().zip(&call.types) {
            self.passed_attributes(&argument.attributes()?, argument.ty(), ty)?;
            let own = argument.ty().map(|own| self.read_type(own)).transpose()?;
            match ty {
                _ if ty.space().is_some() => self.operand_as(argument, &ty.to_string())?,
                Ty::Metadata => match argument.value().form()? {
                    ValueForm::Metadata(own) => {
                        self.local_metadata(own, call.instruction.body())?
                    }
                    _ => self.operand(argument)?,
                },
                Ty::Int(_) if own.is_some_and(|own| own.ty != *ty) => {
                    self.extend(argument, ty, call.is_signed(argument)?)?
                }
                _ => self.operand(argument)?,
            }
        }
        Ok(())
    }

    fn plain_call(&mut self, call: &mut Call<'_>) -> Result<()> {
        let (callee, target) = (call.callee, &self.survey.target);
        if target.has_version_5_library && callee.value().symbol().is_some_and(is_of_amd_library) {
            self.check_hidden_arguments(callee.range());
        }
        let shape = callee.value().symbol().map(|symbol| self.shape(symbol)).transpose()?;
        if let Some(own) = shape
            .as_ref()
            .and_then(|shape| shape.signature.as_ref())
            .filter(|_| self.converts_pointers())
        {
            // A direct call takes `byval` and the like from its callee, which a cast would hide.
            let is_plain =
                |ty: &Ty| matches!(ty, Ty::Pointer(_, Some(pointee)) if **pointee == Ty::Int(8));
            for ((ty, own), argument) in
                call.types.iter_mut().zip(&own.parameters).zip(&call.arguments)
            {
                if is_plain(ty)
                    && ty.space() == own.space()
                    && !own.is_vector()
                    && !argument.attributes()?.has("byval")
                {
                    *ty = own.clone();
                }
            }
        }
        let known = call.instruction.called_function()?;
        if known.is_none_or(|function| !is_inlined(*function)) {
            for ty in call.types.iter_mut().chain([&mut call.result]) {
                let own = std::mem::replace(ty, self.widened(ty));
                self.outcome.is_mistyped |= own != *ty && self.checks_pointees();
            }
            // A definition answers for itself.
            let is_shared = known.is_none_or(|function| !function.is_definition());
            let passed = Signature::new(call.result.clone(), call.types.clone());
            self.check_passing(&passed, is_shared, callee.range())?;
        }
        if shape.is_none() && self.survey.annotates(since::ALIGNED_KERNEL_ARGUMENTS) {
            for argument in &call.arguments {
                if let Some(attribute) = argument.attributes()?.keyword("alignstack") {
                    self.refuse(attribute.range(), "`alignstack` on an indirect call");
                }
            }
        }
        self.arguments(call)?;

        let stated = call.instruction.clause("addrspace")?.and_then(|clause| clause.number());
        let space = stated.map_or(target.program_space, |space| space as u32);
        let wanted =
            self.types.pointer_to(Ty::Function(call.signature().into()), space).to_string();
        match (self.survey.pointers, shape) {
            (Pointers::ToBytes, _) if callee.value().is_local() => {
                self.local_as(callee, &Ty::pointer_to(Ty::Int(8), space).to_string(), &wanted)
            }
            (Pointers::ToBytes, _) => self.constant(callee.value(), None, Some(&wanted), 0),
            // A module can call a function by another type and still have no `ptr`.
            (Pointers::AsWritten, Some(shape))
                if shape.signature.as_deref() != Some(&call.signature()) =>
            {
                let range = callee.range();
                self.patch.insert(range.start, format_args!("bitcast ({} ", shape.pointer));
                self.operand(callee)?;
                self.patch.insert(range.end, format_args!(" to {wanted})"));
                Ok(())
            }
            (Pointers::AsWritten, None) if callee.value().is_local() && self.checks_pointees() => {
                let own = self.local_of(callee)?.ty().and_then(|own| self.read_type(own));
                self.outcome.is_mistyped |= !own.is_ok_and(|own| own.text == wanted);
                self.operand(callee)
            }
            _ => self.operand(callee),
        }
    }

    fn assembly_call(&mut self, call: &mut Call<'_>) -> Result<()> {
        let (instruction, survey) = (call.instruction, self.survey);
        let ValueForm::Assembly { constraints, .. } = call.callee.value().form()? else {
            return Ok(());
        };
        if instruction.opcode() == Opcode::CallBr {
            let since =
                if constraints.contains(&b'!') { since::LABEL_CONSTRAINTS } else { since::CALLBR };
            if !survey.consumer.reads(since) || survey.consumer.needs_nvvm_form {
                self.refuse(instruction.word().range(), "`callbr`");
            }
        }
        self.operand(call.callee)?;

        // A short pointer goes in a 32-bit register, and the assembly is written for that.
        let is_widened =
            |ty: &Ty| matches!(*ty, Ty::Pointer(space, _) if survey.target.widens(space));
        let results = match &call.result {
            Ty::Struct { fields, .. } => &fields[..],
            only => std::slice::from_ref(only),
        };
        if results.iter().any(is_widened) {
            self.refuse(call.callee.range(), "inline assembly that gives a 32-bit pointer");
        }
        let inputs = constraints.split(|&byte| byte == b',');
        let inputs = inputs.filter(|each| {
            !each.starts_with(b"~") && (!each.starts_with(b"=") || each.contains(&b'*'))
        });
        let narrow: Vec<_> = inputs
            .zip(&call.types)
            .map(|(constraint, ty)| constraint == b"r" && is_widened(ty))
            .collect();
        for (index, argument) in call.arguments.iter().enumerate() {
            if narrow.get(index) == Some(&true) {
                let ((ty, value), address) =
                    (self.argument(*argument)?, self.locals.fresh(instruction.body()));
                let start = instruction.range().start;
                self.patch.insert_line_before(
                    start,
                    format_args!("{address} = ptrtoint {ty} {value} to i32"),
                );
                self.patch.replace(argument.range(), format_args!("i32 {address}"));
                call.types[index] = I32;
            }
        }
        let others = (0..call.arguments.len()).filter(|&index| narrow.get(index) != Some(&true));
        let (arguments, types) =
            others.map(|index| (call.arguments[index], call.types[index].clone())).unzip();
        self.arguments(&Call { arguments, types, result: Ty::Void, ..*call })
    }

    fn intrinsic_call(&mut self, call: &mut Call<'_>, name: &str) -> Result<()> {
        if name == "amdgcn.implicitarg.ptr" {
            self.check_hidden_arguments(call.callee.range());
        }
        let mut change = intrinsics::change_of(name, &call.arguments)?;
        if change != Change::default() && self.is_read_as_it_is(name, &call.signature()) {
            change = Change::default();
        }
        let flushes = self.traits.needs_flushing
            && faults::computes(name)
            && call.types.first().is_some_and(|first| *first.lane() == FLOAT);
        let flushed = flushes.then(|| format!("{FLUSHED}{name}"));
        let name = change.name.or(flushed.as_deref()).unwrap_or(name);
        let range = call.instruction.arguments_range()?.unwrap_or_default();
        let mut callee = None;
        for &count in &intrinsics::argument_counts(name, change.count.unwrap_or(call.types.len())) {
            let mut types = call.types[..count.min(call.types.len())].to_vec();
            change.inserted.iter().for_each(|(place, ty, _)| types.insert(*place, ty.clone()));
            let signature =
                Call { types, arguments: Vec::new(), result: call.result.clone(), ..*call }
                    .signature();
            if let Some(found) = self.intrinsic(name, &signature) {
                callee = Some((found, count));
                break;
            }
        }
        let Some((callee, count)): Option<(Rc<Callee>, _)> = callee else {
            let name = call.callee.value().symbol_name().unwrap_or_default();
            self.refuse(call.callee.range(), format!("the intrinsic {}", Quoted(&name)));
            return Ok(());
        };
        if count < call.arguments.len() {
            let end = count
                .checked_sub(1)
                .map_or(range.start + 1, |last| call.arguments[last].range().end);
            self.patch.replace(end..range.end - 1, "");
            self.outcome.losses.extend((name == "dbg.value").then_some(Loss::DebugDetails));
            call.arguments.truncate(count);
            call.types.truncate(count);
        }
        let mut parameters = callee.signature.parameters.clone();
        if let Some((place, ty, value)) = &change.inserted {
            self.patch.insert(call.arguments[*place].range().start, format_args!("{ty} {value}, "));
            parameters.remove(*place);
        }
        call.types.iter_mut().zip(parameters).for_each(|(ty, parameter)| *ty = parameter);
        self.arguments(call)?;
        if let Some((place, ty, _)) = change.inserted {
            call.types.insert(place, ty);
        }

        if call
            .callee
            .value()
            .symbol_name()
            .is_none_or(|old| old != callee.name[1..].trim_matches('"'))
        {
            self.patch.replace(call.callee.range(), &callee.name);
        }
        if callee.kind == CalleeKind::Assembly {
            self.patch.insert(range.end, " convergent nounwind");
        }
        if callee.kind != CalleeKind::Intrinsic {
            for argument in &call.arguments {
                argument
                    .attributes()?
                    .keyword("immarg")
                    .into_iter()
                    .for_each(|word| self.patch.remove(word.range()));
            }
        }
        Ok(())
    }
}
