//! Makes typed pointers opaque.

use crate::Map;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::edit::Patch;
use crate::edit::rename::reference;
use crate::edit::splice::Rewrite;
use crate::embed::refreshed;
use crate::ir::signatures::Instance;
use crate::ir::ty::{Signature, Ty};
use crate::ir::{Pointers, Types};
use crate::llvm::intrinsics::Intrinsic;
use crate::llvm::since;
use crate::options::Options;
use crate::syntax::{Attributes, Function, Module, Sigil, Text, Type, TypeForm};
use crate::verify::Verifier;

/// A module is left alone if the result would be invalid, or if only LLVM before 7 reads it: there, a
/// call's type was a pointer.
pub(super) fn make_opaque<'s>(
    module: &Module<'s>,
    _: &[&Diagnostic],
    options: &Options,
) -> Result<Rewrite<'s>> {
    let unchanged = || Ok(Rewrite::new(module.source, Vec::new()));
    if !has_reader(module, 0)? {
        return unchanged();
    }
    let typed = with_pointees(module)?.to_vec();
    let opaque = without_pointees(&Module::parse(&typed)?)?.to_vec();
    let text = with_intrinsics_renamed(&Module::parse(&opaque)?)?;
    if !has_reader(&Module::parse(&text)?, since::OPAQUE_POINTERS)? {
        return unchanged();
    }
    refreshed(module, Rewrite::over(module.source, text, Vec::new()), options)
}

fn has_reader(module: &Module<'_>, oldest: u32) -> Result<bool> {
    let verdict = Verifier::new().with_readers(true).verify_module(module)?;
    Ok(verdict.readers().iter().any(|it| it.version() >= oldest && it.refusal().is_none()))
}

/// Gives `byval` and its kin the type that they took from the pointer up to LLVM 11.
fn with_pointees<'s>(module: &Module<'s>) -> Result<Rewrite<'s>> {
    let mut patch = Patch::new(module);
    let mut complete = |ty: Option<Type<'_>>, attributes: Attributes<'_>| -> Result<()> {
        let words =
            ["byval", "sret", "inalloca"].into_iter().filter_map(|it| attributes.keyword(it));
        for bare in words.filter(|word| word.written_value().is_none()) {
            if let Some(TypeForm::Pointer { pointee: Some(pointee), .. }) =
                ty.map(|ty| ty.form()).transpose()?
            {
                patch.insert(bare.range().end, format_args!("({pointee})"));
            }
        }
        Ok(())
    };
    for function in module.functions() {
        for parameter in function.parameters()? {
            complete(Some(parameter.ty()), parameter.attributes()?)?;
        }
        let body = function.body()?;
        for instruction in body.instructions() {
            for argument in instruction.arguments()? {
                complete(argument.ty(), argument.attributes()?)?;
            }
        }
    }
    Ok(patch.finish())
}

fn without_pointees<'s>(module: &Module<'s>) -> Result<Rewrite<'s>> {
    let mut patch = Patch::new(module);
    for pointer in module.typed_pointers()? {
        match pointer.address_space.map(|it| Text::from(module.text(it))) {
            Some(space) => {
                patch.replace(pointer.span.range(), format_args!("ptr addrspace{space}"))
            }
            None => patch.replace(pointer.span.range(), "ptr"),
        }
    }
    Ok(patch.finish())
}

/// Declarations that differed only in their pointees become one.
fn with_intrinsics_renamed(module: &Module<'_>) -> Result<Vec<u8>> {
    let (mut types, mut patch) = (Types::new(module, Pointers::Opaque), Patch::new(module));
    let (mut names, mut holders) = (Map::default(), Map::default());
    for function in module.functions().filter(|it| !it.is_definition()) {
        let Some(name) = overloaded_name(function, &mut types)? else { continue };
        let holder =
            *holders.entry(name.clone()).or_insert(module.symbol(&name).unwrap_or(*function));
        if holder != *function {
            patch.remove(function.range());
        }
        names.insert(function.index(), reference(b'@', name.as_bytes()));
    }
    for mention in module.mentions(Sigil::Symbol) {
        if let Some(name) = mention.symbol().and_then(|symbol| names.get(&symbol.index())) {
            patch.replace(mention.range(), name);
        }
    }
    Ok(patch.finish().to_vec())
}

/// The name of an intrinsic that is overloaded on a pointer.
fn overloaded_name(function: Function<'_>, types: &mut Types<'_>) -> Result<Option<String>> {
    let name = function.name().to_string();
    if !name.starts_with("llvm.") {
        return Ok(None);
    }
    let parameters = function.parameters()?.into_iter().map(|it| types.of(it.ty()));
    let parameters = parameters.collect::<Result<Vec<_>>>()?;
    let signature = Signature::new(types.of(function.return_type()?)?, parameters);
    let signature = Signature { is_variadic: function.is_variadic(), ..signature };
    Ok(Intrinsic::candidates(&name).find_map(|intrinsic| {
        let instance = intrinsic.forms().find_map(|(_, form)| Instance::of(form, &signature))?;
        let has_pointer = instance.slots.iter().any(|slot| matches!(slot.lane(), Ty::Pointer(..)));
        instance.name(intrinsic.name).filter(|_| has_pointer)
    }))
}
