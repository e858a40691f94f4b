//! Whether each version has an intrinsic of some name and signature, and which arguments must be
//! constants.

use super::attributes::Noted;
use super::body::Frame;
use super::calls::Call;
use super::checker::Checker;
use super::faults::{Effect, shown};
use crate::base::diagnostic::Diagnostic;
use crate::base::name::Quoted;
use crate::base::span::Span;
use crate::ir::Called;
use crate::ir::signatures::spelt_form;
use crate::ir::ty::{Signature, Ty};
use crate::llvm::intrinsics::{self, Intrinsic};
use crate::llvm::{Opcode, Versions, keywords, rules, since};
use crate::syntax::{Function, Symbol, Value, ValueForm};
use std::rc::Rc;
use std::sync::Arc;

pub(super) fn is_ever_known(name: &[u8]) -> bool {
    str::from_utf8(name).is_ok_and(|name| Intrinsic::candidates(name).next().is_some())
}

impl<'m> Checker<'m> {
    /// `at` is the `@name`.
    fn called(&mut self, at: Span, name: &[u8], signature: &Arc<Signature>) -> Rc<Called> {
        let key = (self.text(at), signature.clone());
        if let Some(known) = self.seen.intrinsics.get(&key) {
            return known.clone();
        }
        let read = |name| Called::of(name, signature, &mut self.types);
        let called = Rc::new(str::from_utf8(name).map(read).unwrap_or_default());
        self.seen.intrinsics.insert(key, called.clone());
        called
    }

    pub fn intrinsic_declaration(&mut self, function: Function<'_>) -> Option<()> {
        let (name, at) = (function.name(), function.name_span());
        let Ty::Function(signature) = &self.declared(*function)?.ty else { return None };
        let called = self.called(at, &name, signature);
        let checking = rules::refusing("intrinsic.unused");
        // Those of debug records are gone before they can be checked.
        if !name.starts_with(b"llvm.dbg.") {
            self.wrong_signature(&called, checking, at, signature);
        }
        if !(called.unknown() & self.faults.judged).is_empty() && intrinsics::is_of_llvm(&name) {
            let warning = self.unknown_intrinsic(
                Diagnostic::warning("unknown-intrinsic", no_intrinsic(&name)),
                &called,
                at,
                &name,
            );
            self.faults.warn(called.unknown(), Effect::Warns, || warning);
        }
        Some(())
    }

    /// `found`, with its place and what may have been meant.
    fn unknown_intrinsic(
        &mut self,
        found: Diagnostic,
        called: &Called,
        at: Span,
        name: &[u8],
    ) -> Diagnostic {
        match called.known.is_empty() {
            true => self.faults.suggest(found.at(at, "here"), name, intrinsics::names_beside(name)),
            false => found.at(at, "here").with_help(format!("it is one in {}", called.known)),
        }
    }

    fn wrong_signature(
        &mut self,
        called: &Called,
        checking: Versions,
        at: Span,
        signature: &Signature,
    ) {
        let (versions, name) = (called.mismatching() & checking, self.quoted(at));
        let shown_version =
            (versions & self.faults.judged & Versions::PROBED).iter().next_back().unwrap_or(7);
        let has_typed_pointers = self.has_typed_pointers();
        self.faults.refuse(versions, || {
            let error = Diagnostic::error(
                "intrinsic",
                format!("{name} cannot have the type {}", shown(signature)),
            );
            let right = called.forms.iter().find(|(own, _)| own.contains(shown_version));
            right.into_iter().fold(error.at(at, "here"), |error, (_, form)| {
                error.with_help(format!("its type is {}", spelt_form(*form, has_typed_pointers)))
            })
        });
    }

    /// The versions that replace a call with something else, and may drop what is written on it.
    #[inline]
    pub fn rewriting(&mut self, callee: Value<'_>, signature: &Arc<Signature>) -> Versions {
        let Some(name) = callee.symbol_name().filter(|name| name.starts_with(b"llvm.")) else {
            return Versions::NONE;
        };
        let records = keywords::word(b"dbg_value");
        let called = self.called(callee.span(), &name, signature);
        let mut versions = called.upgraded & !called.renamed;
        if name.starts_with(b"llvm.dbg.") {
            versions |= records.of("known");
        }
        if called.has_other_struct {
            versions |= Versions::since(since::OPAQUE_POINTERS);
        }
        versions
    }

    /// An instruction's operand is the address of a symbol.
    pub fn address_taken(&mut self, value: Value<'_>) {
        let is_reserved = value.symbol_name().is_some_and(|name| name.starts_with(b"llvm."));
        if is_reserved && value.symbol().is_some_and(|symbol| symbol.as_function().is_some()) {
            refuse!(self, "intrinsic" => value.span(),
                "an intrinsic has no address; it can only be called");
        }
    }

    /// A constant holds the address of a symbol.
    pub fn stored_address(&mut self, symbol: Symbol<'_>, at: Span) {
        if symbol.as_function().is_some() && symbol.name().starts_with(b"llvm.") {
            let rule = if is_ever_known(&symbol.name()) {
                "intrinsic.stored"
            } else {
                "intrinsic.stored-unknown"
            };
            refuse!(self, rule => at, "an intrinsic has no address; it can only be called");
        }
    }

    pub fn intrinsic_call<'b>(
        &mut self,
        frame: &mut Frame<'b>,
        call: &Call<'_, 'b>,
        symbol: Option<Symbol<'_>>,
    ) -> Option<()> {
        let (name, at) = (call.callee.symbol_name()?, call.callee.span());
        let is_debug = name.starts_with(b"llvm.dbg.");
        ensure!(self, !is_debug || name == "llvm.dbg.label" || frame.body.debug_records().len() == 0
            => "syntax.mixed-debug-forms", at,
            "a module has debug records or calls of `llvm.dbg.*`, and not both");
        let called = self.called(at, &name, &call.signature);
        let mut declared = &[][..];
        if let Some(symbol) = symbol {
            let own = self.declared(symbol)?;
            if !matches!(&own.ty, Ty::Function(signature) if *signature == call.signature) {
                return self.miscalled(call, symbol, &own.ty, &called);
            }
            // Without its version, debug info is dropped before anything checks it.
            (!is_debug || self.debug_version() == Some(3)).then_some(())?;
            self.wrong_signature(&called, Versions::ALL, symbol.name_span(), &call.signature);
            declared = own.attributes.get(1..).unwrap_or_default();
        } else {
            self.undeclared(call, &name, &called);
        }
        self.immediates(call, &called, declared);
        ensure!(self, call.instruction.opcode() != Opcode::Invoke
            || intrinsics::may_be_invoked(&name) || !called.upgraded.is_empty()
            => "intrinsic", at, "this intrinsic can be called, but not invoked");
        let upgraded =
            if intrinsics::keeps_its_rules(&name) { called.upgraded } else { Versions::NONE };
        self.judging(called.matching.widened() | upgraded, |some| {
            some.intrinsic_arguments(frame, call, &called.base)
        })
    }

    /// A call differs from its callee's declaration, which has the type `own`. An upgrade may mend that.
    fn miscalled(
        &mut self,
        call: &Call<'_, '_>,
        callee: Symbol<'_>,
        own: &Ty,
        called: &Called,
    ) -> Option<()> {
        let (name, Ty::Function(signature)) = (callee.name(), own) else { return None };
        let declared = self.called(call.callee.span(), &name, signature);
        let mut mending = (declared.upgraded | called.upgraded) & !declared.renamed;
        if name.starts_with(b"llvm.dbg.") {
            mending |= Versions::since(since::LENIENT_DEBUG_CALLS);
        }
        if intrinsics::is_declared_anew(&name) {
            mending |=
                called.misnamed & !declared.matching & Versions::before(since::PLAIN_RENAMING);
        }
        // As it mends a name, this version gives each call the declaration's result.
        if signature.parameters == call.signature.parameters {
            mending |= declared.misnamed & Versions::only(since::OPAQUE_POINTERS);
        }
        self.judging(!mending, |some| some.wrong_call(call, callee, own));
        None
    }

    fn undeclared(&mut self, call: &Call<'_, '_>, name: &[u8], called: &Called) {
        let (at, implying) = (call.callee.span(), Versions::since(since::IMPLIED_INTRINSICS));
        let upgraded = called.upgraded & !rules::refusing("undefined.old-intrinsic");
        let called = Called { upgraded, ..called.clone() };
        self.judging(
            !implying,
            |old| refuse!(old, "undefined" => at, "{} is not declared", shown(call.callee)),
        );
        let lacking = called.unknown() & Versions::since(since::ONLY_KNOWN_IMPLIED_INTRINSICS);
        if !(lacking & self.faults.judged).is_empty() {
            let error = self.unknown_intrinsic(
                Diagnostic::error("undefined", no_intrinsic(name)),
                &called,
                at,
                name,
            );
            self.faults.refuse(lacking, || error);
        }
        self.wrong_signature(&called, implying, at, &call.signature);
    }

    /// `declared` has the attributes that each parameter is declared with.
    fn immediates(&mut self, call: &Call<'_, '_>, called: &Called, declared: &[Noted]) {
        let fixed = call.signature.parameters.len();
        for (place, (value, _)) in call.arguments.iter().enumerate().take(fixed) {
            let own = called.immediates.iter().filter(|each| each.0 == place);
            let mut needing: Versions = own.map(|each| each.1).collect();
            // What a declaration says counts only where LLVM has no attributes of its own for it.
            if declared.get(place).is_some_and(|noted| noted.has(Noted::IMMARG)) {
                needing |= called.unknown();
            }
            if place + 1 == fixed && intrinsics::always_ended_in_constant(&called.base) {
                needing |= called.matching & Versions::only(7);
            }
            if needing.contains(14) {
                needing |= Versions::since(since::IMMARG) & Versions::before(14);
            }
            let (at, callee) = (value.span(), call.callee);
            if !needing.is_empty() && !is_immediate(*value) {
                self.judging(needing, |some| {
                    refuse!(some, "immarg" => at,
                    "this argument of {} must be a number", shown(callee))
                });
            }
            if call.has(place, Noted::IMMARG) {
                self.judging((called.matching | called.unknown()) & !needing, |some| {
                    refuse!(some, "immarg" => at,
                        "this parameter of {} is not `immarg`", shown(callee));
                });
            }
        }
    }
}

fn no_intrinsic(name: &[u8]) -> String {
    format!("{} is no intrinsic", Quoted(name))
}

#[inline]
fn is_immediate(value: Value<'_>) -> bool {
    use ValueForm::*;
    let is_scalar = || value.ty().and_then(|ty| ty.word()).is_some();
    value.is_digits()
        || match value.form() {
            Ok(Zero) => is_scalar(),
            Ok(Expression(inner)) => inner.operands().all(|operand| !operand.is_symbol()),
            Ok(Local | Undef | Poison | Null | Symbol(_) | Aggregate(_)) => false,
            _ => true,
        }
}
