//! `call`, `invoke` and `callbr`: the callee's type, the arguments, and their attributes.

use super::attributes::{Holder, Noted, Place};
use super::body::{Frame, Sorted, User};
use super::checker::Checker;
use super::faults::shown;
use super::modifiers::is_fast_math;
use super::types::is_returnable;
use crate::base::diagnostic::Diagnostic;
use crate::base::span::Span;
use crate::ir::ty::{Signature, Ty};
use crate::llvm::{Opcode, Versions, conventions, since};
use crate::syntax::{AttributeList, Instruction, Operand, OperandRole, Symbol, Value, ValueForm};
use std::sync::Arc;

/// A call whose arguments suit its type.
pub(super) struct Call<'c, 'b> {
    pub instruction: Instruction<'b>,
    pub span: Span,
    pub callee: Value<'b>,
    pub signature: Arc<Signature>,
    pub arguments: &'c [(Value<'b>, Ty)],
    /// One for each argument, or none if none is noted.
    pub noted: Vec<Noted>,
    pub attributes: Noted,
    pub convention: u64,
}

impl Call<'_, '_> {
    pub fn has(&self, place: usize, bits: u32) -> bool {
        self.noted.get(place).is_some_and(|noted| noted.has(bits))
    }
}

impl Checker<'_> {
    pub fn call<'b>(
        &mut self,
        frame: &mut Frame<'b>,
        sorted: &Sorted<'b>,
        instruction: Instruction<'b>,
    ) -> Option<Ty> {
        let (it, callee) = (&sorted.operation, sorted.callee?.value());
        let count =
            sorted.operands.iter().take_while(|each| each.role() == OperandRole::Argument).count();
        let (written, arguments) = (it.written.as_ref()?, &it.operands[..count]);
        let signature = self.call_type(instruction, written, callee, arguments)?;
        let result = signature.result.clone();
        frame.rewriting |= self.rewriting(callee, &signature);
        let read = |checker: &mut Self, is_forgotten| {
            let holder = |place| Holder { place, is_forgotten };
            let head = checker.call_head(sorted, instruction, &result, holder(Place::Result));
            let attributes = checker.attributes(
                AttributeList::over(&sorted.trailing),
                holder(Place::Call),
                None,
            );
            (
                head,
                attributes,
                checker.argument_attributes(&sorted.operands, arguments, holder(Place::Parameter)),
            )
        };
        let is_rewritten = !(frame.rewriting & self.faults.judged).is_empty();
        let ((convention, space), attributes, noted) = read(self, is_rewritten);
        if is_rewritten && self.faults.minds(!frame.rewriting) {
            self.judging(!frame.rewriting, |some| read(some, false));
        }
        if self.arguments(&signature, arguments, &sorted.operands, it.span).is_some() {
            let call = Call {
                instruction,
                span: it.span,
                callee,
                signature,
                arguments,
                noted,
                attributes,
                convention,
            };
            let symbol = callee.symbol();
            if self.callee(frame, &call, symbol, space).is_some() {
                self.call_attributes(&call, symbol);
                self.call_kind(frame, &call, symbol, sorted);
            }
        }
        Some(result)
    }

    /// The function type that a call spells out, or that its arguments imply.
    fn call_type(
        &mut self,
        call: Instruction<'_>,
        written: &Ty,
        callee: Value<'_>,
        arguments: &[(Value<'_>, Ty)],
    ) -> Option<Arc<Signature>> {
        match written {
            Ty::Function(signature) => return Some(signature.clone()),
            Ty::Pointer(_, Some(pointee)) => {
                let at = call.written_type().ok()??.span();
                if let (Ty::Function(signature), true) = (&**pointee, call.ty().ok()?.span() != at)
                {
                    let having = Versions::before(since::TYPED_ACCESSES);
                    self.faults.only_in(having, at?, || {
                        "a call that spells its callee's pointer type".into()
                    });
                    return Some(signature.clone());
                }
            }
            _ => {
                require!(self, is_returnable(written) => "type", call.span(),
                    "a call cannot return {}", shown(written))
            }
        }
        let given = arguments.iter().map(|argument| &argument.1);
        // Most calls have their callee's type, which need not be built again.
        if let Some(Ty::Function(own)) =
            callee.symbol().and_then(|symbol| Some(&self.declared(symbol)?.ty))
            && !own.is_variadic
            && own.result == *written
            && own.parameters.iter().eq(given.clone())
        {
            return Some(own.clone());
        }
        Some(Arc::new(Signature::new(written.clone(), Vec::from_iter(given.cloned()))))
    }

    /// Checks the words before a call's type, and gives its convention and its callee's address space.
    fn call_head(
        &mut self,
        sorted: &Sorted<'_>,
        call: Instruction<'_>,
        result: &Ty,
        holder: Holder,
    ) -> (u64, Option<u32>) {
        let (mut words, mut space) = (&sorted.flags[..], Some(self.tables.program_space));
        if words.is_empty() {
            return (0, space);
        }
        let fast_math = words
            .iter()
            .take_while(|word| call.opcode() == Opcode::Call && is_fast_math(word.word()))
            .count();
        if fast_math > 0 {
            self.flags(Opcode::Call, &words[..fast_math], call.span());
            self.fast_math_result(words[0], result);
        }
        words = &words[fast_math..];
        let convention = self.convention(&mut words);
        if let Some((last, rest)) =
            words.split_last().filter(|(last, _)| last.word() == "addrspace")
        {
            let having = Versions::since(since::FUNCTION_ADDRESS_SPACES);
            self.faults.only_in(having, last.span(), || "a call's `addrspace`".into());
            (space, words) = (self.space_clause(*last), rest);
        }
        let at = call.written_type().ok().flatten().and_then(|ty| ty.span()).unwrap_or(call.span());
        self.attributes(AttributeList::over(words), holder, Some((result, at)));
        (convention, space)
    }

    fn argument_attributes(
        &mut self,
        operands: &[Operand<'_>],
        arguments: &[(Value<'_>, Ty)],
        holder: Holder,
    ) -> Vec<Noted> {
        let mut all = Vec::new();
        for (place, (operand, (value, ty))) in operands.iter().zip(arguments).enumerate() {
            let Some(list) = operand.attribute_list() else { continue };
            let at = value.ty().and_then(|ty| ty.span()).unwrap_or(list.span);
            let noted = self.attributes(Some(list), holder, Some((ty, at)));
            if noted != Noted::default() {
                all.resize(arguments.len(), Noted::default());
                all[place] = noted;
            }
        }
        all
    }

    fn arguments(
        &mut self,
        signature: &Signature,
        arguments: &[(Value<'_>, Ty)],
        operands: &[Operand<'_>],
        at: Span,
    ) -> Option<()> {
        let (wanted, given) = (signature.parameters.len(), arguments.len());
        require!(self, given == wanted || given > wanted && signature.is_variadic => "call", at,
            "the number of arguments must be {wanted} for the type {}, not {given}",
            shown(signature));
        for ((parameter, (_, ty)), operand) in
            signature.parameters.iter().zip(arguments).zip(operands)
        {
            require!(self, parameter == ty => "call", operand.span(),
                "this argument has the type {}, and its parameter {}", shown(ty), shown(parameter));
        }
        Some(())
    }

    /// Checks that the callee is a pointer that can be called in this way.
    fn callee<'b>(
        &mut self,
        frame: &mut Frame<'b>,
        call: &Call<'_, 'b>,
        symbol: Option<Symbol<'_>>,
        space: Option<u32>,
    ) -> Option<()> {
        let (callee, at, space) = (call.callee, call.callee.span(), space?);
        match symbol {
            Some(symbol) => {
                let declared = self.declared(symbol)?;
                if self.has_typed_pointers()
                    && !matches!(&declared.ty, Ty::Function(own) if *own == call.signature)
                {
                    self.wrong_call(call, symbol, &declared.ty);
                    return None;
                }
                require!(self, declared.space == space => "address-space", at,
                    "{} is in address space {}, and this call goes to address space {space}",
                    shown(callee), declared.space);
            }
            None if callee.is_symbol() && callee.symbol_name()?.starts_with(b"llvm.") => {}
            None => {
                let user =
                    User::Instruction { block: frame.block, index: call.instruction.index() };
                let pointer = self.types.pointer_to(Ty::Function(call.signature.clone()), space);
                self.value(frame, callee, &pointer, user);
            }
        }
        Some(())
    }

    #[cold]
    pub fn wrong_call(&mut self, call: &Call<'_, '_>, callee: Symbol<'_>, own: &Ty) {
        self.faults.broke_with("call", |code| {
            let (name, own, called) = (shown(call.callee), shown(own), shown(&call.signature));
            Diagnostic::error(code, format!("{name} has the type {own}, and is called as {called}"))
                .at(call.callee.span(), "called here")
                .at(callee.name_span(), "declared here")
        });
    }

    fn call_attributes(&mut self, call: &Call<'_, '_>, symbol: Option<Symbol<'_>>) {
        let at = call.span;
        ensure!(self, !conventions::is_entry_point(call.convention)
            => "convention.called-kernel", at, "a kernel or a shader cannot be called");
        ensure!(self, call.convention != conventions::PTX_KERNEL
            => "convention.called-ptx-kernel", at, "a kernel cannot be called");
        ensure!(self, !conventions::CHAINS.contains(&call.convention)
            => "convention.called-chain", at,
            "a chain function is entered by `llvm.amdgcn.cs.chain`, not by a call");
        if call.instruction.forwards_arguments() {
            let is_must_tail = call.instruction.prefixes().any(|word| word.word() == "musttail");
            ensure!(self, is_must_tail => "call", at, "only a `musttail` call can pass `...` on");
        }
        if call.attributes.has(Noted::SPECULATABLE) {
            let own = symbol
                .and_then(|symbol| symbol.as_function())
                .and_then(|callee| callee.attributes().ok());
            let is_intrinsic =
                call.callee.symbol_name().is_some_and(|name| name.starts_with(b"llvm."));
            ensure!(self, is_intrinsic || own.is_some_and(|own| own.has("speculatable"))
                => "attribute", at, "a call can be `speculatable` only if its callee is");
        }
        if call.noted.is_empty() && call.attributes == Noted::default() {
            return;
        }
        let noted = call.noted.iter().copied().chain(std::iter::repeat(Noted::default()));
        let each = Vec::from_iter(
            call.arguments
                .iter()
                .zip(noted)
                .map(|((value, ty), noted)| (Some(ty), noted, value.span())),
        );
        self.signature_attributes(
            call.attributes,
            Some(&call.signature.result),
            &each,
            call.signature.parameters.len(),
            at,
        );
    }

    /// What depends on whether the callee is an intrinsic, assembly or a function.
    fn call_kind<'b>(
        &mut self,
        frame: &mut Frame<'b>,
        call: &Call<'_, 'b>,
        symbol: Option<Symbol<'_>>,
        sorted: &Sorted<'b>,
    ) {
        let (callee, at) = (call.callee, call.span);
        let name = callee.symbol_name().filter(|name| {
            name.starts_with(b"llvm.") && symbol.is_none_or(|own| own.as_function().is_some())
        });
        let is_plain = callee.is_symbol() || callee.is_local();
        let constraints = match (!is_plain).then(|| callee.form()) {
            Some(Ok(ValueForm::Assembly { flags, constraints, .. })) => Some((flags, constraints)),
            _ => None,
        };
        let is_must_tail = call.instruction.prefixes().any(|word| word.word() == "musttail");
        frame.has_asked_context |=
            is_must_tail || !sorted.bundles.is_empty() || !call.noted.is_empty();
        if !sorted.bundles.is_empty() {
            self.bundles(call, sorted, name.as_deref());
        }
        if is_must_tail {
            self.tail_call(frame, call, name.is_some());
        }
        if name.is_some() {
            return self.intrinsic_call(frame, call, symbol).unwrap_or_default();
        }
        for ty in call
            .signature
            .types()
            .filter(|ty| matches!(ty, Ty::Vector(lanes, _) if *lanes > 1 << 16))
        {
            ensure!(self, self.traits(ty).least_bytes <= 1 << 32 => "call.huge-vector", at,
                "a call cannot pass {}", shown(ty));
        }
        call.signature.parameters.iter().for_each(|ty| self.ordinary_type(ty, at, "take"));
        let is_direct = symbol
            .and_then(|symbol| self.declared(symbol))
            .is_some_and(|own| matches!(&own.ty, Ty::Function(own) if *own == call.signature));
        if !is_direct {
            self.ordinary_type(&call.signature.result, at, "return");
        }
        if let Some((flags, constraints)) = constraints {
            let labels =
                sorted.operands.iter().filter(|each| each.role() == OperandRole::Successor).count();
            return self.assembly(call, &flags, &constraints, labels.saturating_sub(1));
        }
        ensure!(self, call.instruction.opcode() != Opcode::CallBr => "call", at,
            "`callbr` can call only assembly");
        if !is_plain
            && let Some(inner) =
                callee.without_pointer_casts().symbol().filter(|_| self.has_typed_pointers())
        {
            self.stored_address(inner, callee.span());
        }
        for (place, (value, _)) in call.arguments.iter().enumerate().take(call.noted.len()) {
            ensure!(self, place < call.signature.parameters.len() || !call.has(place, Noted::SRET)
                => "attribute", value.span(), "an argument for `...` cannot be `sret`");
            let special = call.noted[place].among(Noted::IMMARG | Noted::ELEMENTTYPE);
            ensure!(self, special == 0 => "attribute", value.span(),
                "`{}` is only for intrinsics", Noted::word(special));
            let local = frame.body.resolve(*value);
            let source = local.and_then(|local| local.as_instruction());
            let alloca = source.filter(|source| source.opcode() == Opcode::Alloca);
            let parameter = local.and_then(|local| local.as_parameter());
            let own = parameter.map(|own| frame.header.parameters[own.index()].1);
            ensure!(self, !call.has(place, Noted::SWIFTERROR) || alloca.is_some()
                || own.is_some_and(|own| own.has(Noted::SWIFTERROR))
                || place >= call.signature.parameters.len()
                => "attribute.swifterror-source", value.span(),
                "a `swifterror` argument must be an `alloca` or a `swifterror` parameter");
            for word in ["inalloca", "swifterror"] {
                let is_passed = call.has(
                    place,
                    if word == "inalloca" { Noted::INALLOCA } else { Noted::SWIFTERROR },
                );
                ensure!(self, !is_passed
                    || alloca.is_none_or(|alloca| alloca.has_flag(word).unwrap_or(true))
                    => "attribute", value.span(),
                    "this argument is `{word}`, and its `alloca` is not");
            }
        }
    }
}
