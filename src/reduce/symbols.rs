//! Passes over the top level: symbols, their signatures and values, and what only they need.

use super::cut::Cut;
use super::instructions::is_zero;
use crate::Set;
use crate::base::diagnostic::Result;
use crate::edit::array::Array;
use crate::ir::Reach;
use crate::ir::ty::Space;
use crate::syntax::{Function, Opcode, Symbol, Text, TypeForm, ValueForm};

/// A name of this length says no more than a short one.
const LONG_NAME: usize = 12;

/// A definition goes, or becomes a declaration if one that stays names it.
pub(super) fn definitions(cut: &mut Cut<'_>) -> Result<()> {
    let module = cut.module;
    let picked = Set::from_iter(module.symbols().filter(|it| it.is_definition() && cut.pick()));
    let staying = module.symbols().filter(|it| !picked.is_empty() && !picked.contains(it));
    let mut needed = Set::from_iter(staying.flat_map(Symbol::named_symbols));
    let aliases = Vec::from_iter(needed.iter().filter_map(Symbol::as_alias));
    needed.extend(aliases.iter().flat_map(|it| it.named_symbols().chain([it.behind_aliases()])));
    let is_going_alias = |it: Symbol<'_>| it.as_alias().is_some() && picked.contains(&it);
    for &symbol in &picked {
        match symbol.as_alias() {
            _ if !needed.contains(&symbol) => remove(cut, symbol, "null")?,
            Some(alias) if alias.named_symbols().any(is_going_alias) => {
                remove(cut, symbol, &symbol.behind_aliases().reference().to_string())?
            }
            Some(alias) => remove(cut, symbol, &alias.target()?.to_string())?,
            None => cut.editor.replace(symbol, declaration(symbol)?)?,
        }
    }
    Ok(())
}

fn remove(cut: &mut Cut<'_>, symbol: Symbol<'_>, successor: &str) -> Result<()> {
    cut.editor.replace_symbol_uses(symbol, successor)?;
    cut.editor.remove(symbol)
}

fn declaration(symbol: Symbol<'_>) -> Result<String> {
    let (name, space) = (symbol.reference(), Space(symbol.address_space()?));
    let spaced = |word: Option<_>| word.map(|word| format!(" {word}")).unwrap_or_default();
    if let Some(variable) = symbol.as_variable() {
        let local = spaced(symbol.qualifier("thread_local")?);
        return Ok(format!("{name} = external{local}{space} global {}", variable.ty()?));
    }
    let function = symbol.module().function_at(symbol.id);
    let types = function.parameters()?.into_iter().map(|it| it.ty().to_string());
    let types =
        Vec::from_iter(types.chain(function.is_variadic().then(|| "...".into()))).join(", ");
    let (convention, result) = (spaced(function.calling_convention()?), function.return_type()?);
    Ok(format!("declare{convention} {result} {name}({types}){space}"))
}

/// Those that no other symbol names.
pub(super) fn declarations(cut: &mut Cut<'_>) -> Result<()> {
    let named = Set::from_iter(cut.module.symbols().flat_map(Symbol::named_symbols));
    for symbol in cut.module.symbols().filter(|it| !it.is_definition() && !named.contains(it)) {
        if cut.pick() {
            remove(cut, symbol, "null")?;
        }
    }
    Ok(())
}

/// The types, comdats, attribute groups and nodes that no symbol or list needs.
pub(super) fn unreached(cut: &mut Cut<'_>) -> Result<()> {
    let (module, mut reach) = (cut.module, Reach::new(cut.module));
    module.named_metadata().for_each(|list| reach.read(list.span()));
    reach.symbols.extend(module.symbols().map(|symbol| symbol.id));
    reach.follow_all()?;
    for entity in reach.unreached() {
        if cut.pick() {
            cut.editor.remove_span(entity.span(module));
        }
    }
    Ok(())
}

pub(super) fn directives(cut: &mut Cut<'_>) -> Result<()> {
    cut.remove_some(cut.module.summary_entries())?;
    // The triple is most often needed, so it is tried apart from the others.
    let mut all = Vec::from_iter(cut.module.directives());
    all.sort_by_key(|directive| directive.keyword() != "triple");
    cut.remove_some(all)
}

/// Whether all that depends on a function's type can be found.
pub(super) fn may_change_type(function: Function<'_>) -> bool {
    !function.name().starts_with(b"llvm.")
        && !function.module().address_taken().contains(&function.id)
}

pub(super) fn parameters(cut: &mut Cut<'_>) -> Result<()> {
    for function in cut.module.functions().filter(|&it| may_change_type(it)) {
        let (Ok(parameters), Ok(body)) = (function.parameters(), function.body()) else { continue };
        let mut locals = body.parameters().filter(|_| function.is_definition());
        for parameter in parameters {
            let local = locals.next();
            if cut.pick() {
                cut.zero_uses(local)?;
                cut.editor.remove_parameter(parameter)?;
            }
        }
    }
    Ok(())
}

/// Makes functions return `void`.
pub(super) fn results(cut: &mut Cut<'_>) -> Result<()> {
    let mut picked = Set::default();
    for function in cut.module.functions().filter(|&it| may_change_type(it)) {
        let result = function.return_type().ok().filter(|ty| !ty.is_void());
        if let Some(range) = result.and_then(|ty| ty.range()).filter(|_| cut.pick()) {
            function.return_attributes()?.iter().try_for_each(|it| cut.editor.remove(it))?;
            cut.editor.splice(range, "void")?;
            picked.insert(function);
        }
    }
    if picked.is_empty() {
        return Ok(());
    }
    cut.each_instruction(|cut, each| {
        let is_picked = |function: Function<'_>| picked.iter().any(|it| it.id == function.id);
        if each.opcode() == Opcode::Ret && is_picked(each.body().function()) {
            return cut.editor.replace(each, "ret void");
        }
        if !each.called_function().is_ok_and(|callee| callee.is_some_and(is_picked)) {
            return Ok(());
        }
        let Some(written) = each.written_type()? else { return Ok(()) };
        let result = match written.form()? {
            TypeForm::Function { result, .. } => result,
            _ => written,
        };
        let first_word = each.prefixes().next().unwrap_or(each.word());
        cut.editor.splice(each.range().start..first_word.range().start, "")?;
        for attribute in each.return_attributes()?.iter().flat_map(|all| all.iter()) {
            cut.editor.remove(attribute)?;
        }
        cut.zero_uses(each.result())?;
        result.range().map_or(Ok(()), |range| cut.editor.splice(range, "void"))
    })
}

pub(super) fn initializers(cut: &mut Cut<'_>) -> Result<()> {
    for value in cut.module.variables().filter_map(|it| it.initializer().ok()?) {
        if !is_zero(value) && cut.pick() {
            let zero = cut.zero(value.ty());
            cut.editor.replace(value, zero)?;
        }
    }
    Ok(())
}

/// An array loses elements. Those of a struct become zero.
pub(super) fn elements(cut: &mut Cut<'_>) -> Result<()> {
    for variable in cut.module.variables() {
        if let Ok(Some(array)) = Array::read(variable) {
            let kept = Vec::from_iter(array.entries.iter().filter(|_| !cut.pick()));
            if kept.len() < array.entries.len() {
                let texts =
                    kept.iter().map(|it| Text::from(cut.module.text(it.typed_span())).to_string());
                let list = Vec::from_iter(texts).join(", ");
                cut.editor.splice(array.count.range(), kept.len())?;
                cut.editor.replace(array.value, format!("[{list}]"))?;
            }
        } else if let Ok(Some(value)) = variable.initializer()
            && let Ok(ValueForm::Aggregate(fields)) = value.form()
        {
            for field in fields.into_iter().filter(|&it| !is_zero(it)) {
                if cut.pick() {
                    let zero = cut.zero(field.ty());
                    cut.editor.replace(field, zero)?;
                }
            }
        }
    }
    Ok(())
}

pub(super) fn names(cut: &mut Cut<'_>) -> Result<()> {
    for symbol in cut.module.symbols() {
        if symbol.name().len() >= LONG_NAME && !symbol.name().starts_with(b"llvm.") && cut.pick() {
            let name =
                cut.editor.fresh_name(if symbol.as_function().is_some() { "f" } else { "g" });
            cut.editor.rename(symbol, name)?;
        }
    }
    Ok(())
}
