//! `edit prune`: removes what nothing reaches.

use super::internalize::needed_outside;
use super::{Matched, edited};
use crate::base::diagnostic::Result;
use crate::base::span::Span;
use crate::edit::Editor;
use crate::edit::array::Array;
use crate::edit::splice::Rewrite;
use crate::ir::Reach;
use crate::options::Options;
use crate::syntax::{Input, Linkage, Module, Opcode, SymbolId, Text, Value, ValueForm};

/// Removes the symbols, comdats, types, attribute groups and metadata nodes that nothing reaches.
///
/// It starts from each definition that a linker must keep, from kernels and their globals, and from named
/// metadata. A symbol that metadata or assembly names counts as reached. A comdat stays whole, and a
/// constructor that only returns is taken off `@llvm.global_ctors`.
///
/// ```
/// let source = b"declare void @unused()\ndefine void @f() { ret void }\n";
/// let output = llgraft::prune(source, &llgraft::Options::new())?.to_vec();
/// assert_eq!(output, b"define void @f() { ret void }\n");
/// # Ok::<(), llgraft::Diagnostic>(())
/// ```
///
/// # Errors
/// If `input` is not LLVM IR text, or is damaged.
pub fn prune<'m, 's: 'm>(
    input: impl Into<Input<'m, 's>>,
    options: &Options,
) -> Result<Rewrite<'s, Matched>> {
    edited(input.into(), options, |editor, _| {
        let module = editor.module();
        let constructors = remove_idle_constructors(editor)?;
        let live = live(module, constructors, options)?;
        live.unreached().for_each(|entity| editor.remove_span(entity.span(module)));
        Ok(())
    })
}

/// Takes the constructors that only return off their list. If there are any, returns the list and what is
/// left of its text.
fn remove_idle_constructors(editor: &mut Editor<'_, '_>) -> Result<Option<(SymbolId, Vec<Span>)>> {
    let Some(list) = editor.module().variable("llvm.global_ctors") else { return Ok(None) };
    let Some(array) = Array::read(list)?.filter(|array| array.count_is_right) else {
        return Ok(None);
    };
    let (mut idle, mut left) = (Vec::new(), Vec::new());
    for entry in &array.entries {
        if is_idle(entry)? { &mut idle } else { &mut left }.push(entry.typed_span());
    }
    if idle.is_empty() {
        return Ok(None);
    }
    editor.splice(array.count.range(), left.len())?;
    let entries =
        Vec::from_iter(left.iter().map(|&span| Text::from(list.module().text(span)).to_string()));
    let value = if left.is_empty() {
        "zeroinitializer".into()
    } else {
        format!("[{}]", entries.join(", "))
    };
    editor.replace(array.value, value)?;
    let (whole, value) = (list.span(), array.value.span());
    left.extend([Span::new(whole.start(), value.start()), Span::new(value.end(), whole.end())]);
    Ok(Some((list.id, left)))
}

fn is_idle(entry: &Value<'_>) -> Result<bool> {
    let ValueForm::Aggregate(fields) = entry.form()? else { return Ok(false) };
    let function = fields.get(1).and_then(|field| field.symbol()?.as_function());
    // A linker may put another body in the place of a weak one.
    let Some(function) =
        function.filter(|it| !matches!(it.linkage(), Linkage::Weak | Linkage::Linkonce))
    else {
        return Ok(false);
    };
    Ok(function.body()?.instruction(0).is_some_and(|first| first.opcode() == Opcode::Ret))
}

fn live<'m>(
    module: &'m Module<'m>,
    constructors: Option<(SymbolId, Vec<Span>)>,
    options: &Options,
) -> Result<Reach<'m>> {
    let mut reach = Reach::new(module);
    if let Some((list, texts)) = constructors {
        reach.symbols.insert(list);
        reach.take_symbol();
        texts.into_iter().for_each(|text| reach.read(text));
    }
    let kept = module.symbols().filter(|it| it.is_definition() && !it.linkage().is_discardable());
    reach.symbols.extend(kept.chain(needed_outside(module, options)?).map(|symbol| symbol.id));
    reach.read_top_level();
    reach.follow_all().map(|()| reach)
}
