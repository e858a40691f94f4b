//! What the calls of the edited text still need: a declaration, a location, or their callee's convention.

use super::agreement::Interface;
use super::check::Checker;
use super::editor::Editor;
use super::layout;
use super::splice::Splices;
use crate::Map;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::span::Span;
use crate::llvm::intrinsics::Intrinsic;
use crate::syntax::{
    Attachment, Body, Function, Instruction, Mention, Sigil, Symbol, SymbolId, Type, TypeForm,
};

impl Editor<'_, '_> {
    /// LLVM up to 17 wants each intrinsic declared.
    pub(super) fn declare_intrinsics(&self, draft: &Checker<'_>) -> Result<Splices> {
        let is_missing = |name: &Mention<'_>| name.symbol().is_none() && is_intrinsic(&name.name());
        let mut declarations = Map::default();
        for_each_call(new_names(draft).filter(is_missing), |name, call| {
            if !declarations.contains_key(&name.name()) {
                let parameters = called_parameters(call)?;
                declarations
                    .insert(name.name(), format!("\ndeclare {} {name}({parameters})", call.ty()?));
            }
            Ok(())
        })?;
        let last = draft.new.functions().next_back().filter(|_| !declarations.is_empty());
        let lines: Vec<_> = declarations.into_values().collect();
        let change = last.map(|last| {
            self.style.after_line(draft.new.source, last.span().end(), &lines.join("\n"), &[])
        });
        Ok(change.into_iter().map(|change| (change.span, change.text)).collect())
    }

    /// Between two functions with debug info, a call must have a location, or inlining would lose the
    /// scope. It gets that of the instruction which it replaces or stands before.
    pub(super) fn locate_calls(&self, draft: &Checker<'_>) -> Result<Splices> {
        let mut subprograms = Map::default();
        let mut has_subprogram = |symbol: Option<Symbol<'_>>| {
            symbol.filter(|it| it.as_function().is_some() && it.is_definition()).is_some_and(|it| {
                let read = || it.attachments().ok().as_deref().and_then(debug_node);
                subprograms.entry(it.id).or_insert_with(read).is_some()
            })
        };
        let names: Vec<_> = new_names(draft)
            .filter(|name| has_subprogram(name.symbol()) && has_subprogram(name.enclosing_symbol()))
            .collect();
        let (mut splices, mut old_body) = (Splices::new(), None);
        for_each_call(names.into_iter(), |_, call| {
            let Some(subprogram) = &subprograms[&call.body().function().id] else { return Ok(()) };
            if debug_node(&call.attachments()?).is_some() {
                return Ok(());
            }
            let place = draft.offsets.old_offset(call.span().start());
            let is_old = draft.offsets.change_at(call.body().span().start()).is_none();
            let old = draft.old.symbol_at(place).and_then(|it| it.as_function()).filter(|_| is_old);
            let old = old.map(|old| body_of(old, &mut old_body)).transpose()?;
            let neighbour = old.and_then(|old| old.instruction_from(place)?.attachments().ok());
            let location = neighbour.as_deref().and_then(debug_node);
            let location =
                location.unwrap_or_else(|| format!("!DILocation(line: 0, scope: {subprogram})"));
            splices.push((Span::empty(call.span().end()), format!(", !dbg {location}").into()));
            Ok(())
        })?;
        Ok(splices)
    }

    /// A call whose convention is not its callee's is undefined.
    pub(super) fn spread_conventions(&self, draft: &Checker<'_>) -> Result<Splices> {
        let Checker { new, offsets, .. } = draft;
        if self.conventions.functions.is_empty() {
            return Ok(Splices::new());
        }
        let wishes = by_new_id(draft, &self.conventions.functions);
        let wish_for = |name: &Mention<'_>| wishes.get(&name.symbol()?.behind_aliases().id);
        let names = new.mentions(Sigil::Symbol).filter(|name| wish_for(name).is_some());
        let (mut splices, mut removed) = (Splices::new(), Vec::new());
        for_each_call(names, |name, call| {
            let word = offsets.origin(call.word().span().start());
            if word.is_some_and(|word| self.conventions.calls.contains(&word)) {
                return Ok(());
            }
            match (call.calling_convention()?, wish_for(&name).and_then(|wish| wish.as_deref())) {
                (Some(old), Some(word)) => splices.push((old.span(), word.into())),
                (Some(old), None) => removed.push(old.span()),
                (None, Some(word)) => {
                    let place = call.before_convention()?;
                    splices.push((Span::empty(place), layout::word_at(new.source, place, word)));
                }
                (None, None) => {}
            }
            Ok(())
        })?;
        splices.extend(layout::taking_out(new, removed));
        Ok(splices)
    }

    /// With opaque pointers, LLVM accepts a call that was written for a function's old parameters. This
    /// adds nothing to the text.
    pub(super) fn check_new_calls(&self, draft: &Checker<'_>) -> Result<Splices> {
        if self.changed_types.is_empty() {
            return Ok(Splices::new());
        }
        let types = by_new_id(draft, &self.changed_types);
        let type_of = |name: &Mention<'_>| types.get(&name.symbol()?.id);
        for_each_call(new_names(draft).filter(|name| type_of(name).is_some()), |name, call| {
            let called = called_type(call)?;
            match type_of(&name).filter(|ty| !self.is_same_type(ty, &called)) {
                Some(_) => {
                    Err(Diagnostic::error("bad-edit", "a call lacks its callee's new parameters")
                        .at(call.span(), "here"))
                }
                None => Ok(()),
            }
        })?;
        Ok(Splices::new())
    }

    /// Likewise for the calls that a new function takes over from one that was removed.
    pub(super) fn check_old_calls(&self, draft: &Checker<'_>) -> Result<Splices> {
        let mut interfaces = Map::default();
        for function in self.redefined.iter().filter_map(|name| draft.new.function(name)) {
            interfaces.insert(function.id, Interface::of_function(function)?);
        }
        if interfaces.is_empty() {
            return Ok(Splices::new());
        }
        let interface = |name: &Mention<'_>| interfaces.get(&name.symbol()?.id);
        let names = draft.new.mentions(Sigil::Symbol).filter(|name| interface(name).is_some());
        for_each_call(names, |name, call| {
            let (convention, called) = (call.convention_number()?, called_type(call)?);
            let agrees = |callee: &Interface| {
                callee.convention == convention && self.is_same_type(&callee.ty, &called)
            };
            if interface(&name).is_none_or(agrees) {
                return Ok(());
            }
            let message = "a call has another type or convention than its callee's new definition";
            Err(Diagnostic::error("bad-edit", message).at(call.span(), "here"))
        })?;
        Ok(Splices::new())
    }
}

/// What `old` holds for some of the module's functions, by their ids in the edited text.
fn by_new_id<'a, T>(draft: &Checker<'_>, old: &'a Map<SymbolId, T>) -> Map<SymbolId, &'a T> {
    let entry = |function: Function<'_>| {
        let was = draft.old.symbol_at(draft.offsets.origin(function.parameters_range().start)?)?;
        Some((function.id, old.get(&was.id)?))
    };
    draft.new.functions().filter_map(entry).collect()
}

/// Whether some LLVM has an intrinsic of this name.
pub(super) fn is_intrinsic(name: &[u8]) -> bool {
    name.starts_with(b"llvm.")
        && str::from_utf8(name).is_ok_and(|name| Intrinsic::candidates(name).next().is_some())
}

/// The node of the `!dbg` among `attachments`, as it is written.
pub(super) fn debug_node(attachments: &[Attachment<'_>]) -> Option<String> {
    attachments.iter().find(|it| it.name() == "dbg").map(|it| it.metadata().to_string())
}

fn new_names<'a>(draft: &Checker<'a>) -> impl Iterator<Item = Mention<'a>> {
    let new = draft.new;
    draft.offsets.to_check().flat_map(move |it| new.mentions_in(it.new.range(), Sigil::Symbol))
}

/// Visits each of `names` that is a callee, with its call. They are in order, so each body is read once.
fn for_each_call<'m>(
    names: impl Iterator<Item = Mention<'m>>,
    mut visit: impl FnMut(Mention<'m>, Instruction<'_>) -> Result<()>,
) -> Result<()> {
    let mut last = None;
    for name in names.filter(|name| !name.is_definition()) {
        let Some(user) = name.enclosing_symbol().and_then(|it| it.as_function()) else { continue };
        let call = body_of(user, &mut last)?.instruction_at(name.span().start());
        let Some(call) = call.filter(|call| call.opcode().is_call()) else { continue };
        let callee = call.callee()?.and_then(|it| it.value().without_pointer_casts().symbol_span());
        if callee == Some(name.span()) {
            visit(name, call)?;
        }
    }
    Ok(())
}

pub(super) fn body_of<'c, 'm>(
    function: Function<'m>,
    last: &'c mut Option<Body<'m>>,
) -> Result<&'c Body<'m>> {
    let known = last.take().filter(|body| body.function() == function);
    Ok(last.insert(known.map_or_else(|| function.body(), Ok)?))
}

/// The function type that `written` is. Up to LLVM 3.6, a call spells a pointer to it.
pub(super) fn function_type(written: Type<'_>) -> Result<Option<Type<'_>>> {
    let ty = match written.form()? {
        TypeForm::Pointer { pointee: Some(pointee), .. } => pointee,
        _ => written,
    };
    Ok(matches!(ty.form()?, TypeForm::Function { .. }).then_some(ty))
}

/// The type that `call` spells, if that is its callee's and not just its result's.
pub(super) fn spelt_type(call: Instruction<'_>) -> Result<Option<Type<'_>>> {
    let result = call.ty()?.span();
    Ok(call.written_type()?.filter(|written| written.span() != result))
}

/// The type that `call` takes its callee to have.
pub(super) fn called_type(call: Instruction<'_>) -> Result<String> {
    Ok(format!("{} ({})", call.ty()?, called_parameters(call)?))
}

fn called_parameters(call: Instruction<'_>) -> Result<String> {
    let written = spelt_type(call)?.map(function_type).transpose()?.flatten();
    let types: Vec<_> = match written.map(|ty| ty.form()).transpose()? {
        Some(TypeForm::Function { parameters, is_variadic, .. }) => {
            let fixed = parameters.iter().map(ToString::to_string);
            fixed.chain(is_variadic.then(|| "...".into())).collect()
        }
        _ => call.arguments()?.filter_map(|it| Some(it.ty()?.to_string())).collect(),
    };
    Ok(types.join(", "))
}
