//! Edits to a kernel's GenX metadata.

use crate::base::diagnostic::{Diagnostic, Result, located};
use crate::base::name::{Name, Quoted};
use crate::base::parts::only_part;
use crate::edit::each_part::rewrite_parts;
use crate::edit::splice::Rewrite;
use crate::edit::{Editor, quoted};
use crate::kernel::genx::{GENX_INTERNAL, external, internal, list_at, not_an_entry};
use crate::kernel::{GENX_KERNELS, GenxPiece, is_genx_entry};
use crate::syntax::{Function, Metadata, Module, Tuple};

/// One change to a kernel's GenX metadata, for [`edit_genx`].
///
/// A list has one value for each of the kernel's kinds. Those that belong in the internal node
/// create it if there is none.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum GenxEdit<'a> {
    /// Gives the kernel an empty node in `!genx.kernel.internal`, unless it has one.
    CreateInternalNode,
    /// The argument kinds: one for each of the present kinds, or for each IR parameter.
    Kinds(&'a [u32]),
    /// The byte offsets in the payload.
    Offsets(&'a [i32]),
    /// The indexes that the runtime sees.
    Indexes(&'a [u32]),
    /// The byte offsets inside `byval` arguments.
    OffsetsInArgs(&'a [u32]),
    /// The binding table indexes.
    BindingTableIndexes(&'a [i32]),
    /// For each `byval` argument that is split, its number and its pieces.
    Linearization(&'a [(u32, &'a [GenxPiece])]),
    /// Points the kernel's nodes at the function of this name.
    Function(&'a [u8]),
}

/// Applies one edit to the GenX metadata of the function `kernel`, and keeps every other byte.
///
/// A node that other metadata shares is left as it is, and a new one takes its place here. Nodes that
/// fall out of use stay in the file, and pointing the nodes at another function does not change the name in them.
///
/// ```
/// use llgraft::{GenxEdit, edit_genx};
/// let source = b"define dllexport void @k(i32 %n) { ret void }
/// !genx.kernels = !{!0}
/// !0 = !{ptr @k, !\"k\", !1, i32 0, i32 0, !1, !{}, i32 0}
/// !1 = !{i32 0}
/// ";
/// let edited = edit_genx(source, "k", GenxEdit::Offsets(&[64]))?.to_vec();
/// assert!(edited.ends_with(b"!2 = !{i32 64}\n"));
/// # Ok::<(), llgraft::Diagnostic>(())
/// ```
///
/// # Errors
/// If `source` is damaged, `!genx.kernels` does not list `kernel`, or a list has the wrong length.
pub fn edit_genx<'s>(
    source: &'s [u8],
    kernel: impl Into<Name>,
    edit: GenxEdit<'_>,
) -> Result<Rewrite<'s>> {
    let kernel = kernel.into();
    only_part(source)?;
    rewrite_parts(source, |part| {
        let (mut rewrite, warnings) = located(part.text(), |warnings| {
            apply(&Module::parse(part.text())?, kernel.as_bytes(), edit, warnings)
        })?;
        rewrite.warnings.extend(warnings);
        Ok(rewrite)
    })
}

fn apply<'s>(
    module: &Module<'s>,
    kernel: &[u8],
    edit: GenxEdit<'_>,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Rewrite<'s>> {
    let function = module.required_function(kernel)?;
    let (outer, inner) = (entries(GENX_KERNELS, function)?, entries(GENX_INTERNAL, function)?);
    let Some((entry, node)) = outer.first() else {
        let message = format!("`!genx.kernels` does not list {}", Quoted(kernel));
        return Err(
            Diagnostic::error("not-genx", message).at(function.name_span(), "this function")
        );
    };
    let parameter_count = function.parameters()?.len();
    let count = list_at(Some(node), external::KINDS)?.map_or(parameter_count, |kinds| kinds.len());
    let wrong = |what: String| {
        let message = format!("{} has {count} arguments, but {what}", Quoted(kernel));
        Err(Diagnostic::error("wrong-length", message).at(node.node.group, "its node"))
    };

    let mut editor = Editor::new(module);
    let (is_internal, position, items) = match edit {
        GenxEdit::Kinds(kinds) => (false, external::KINDS, integers(kinds)),
        GenxEdit::Offsets(offsets) => (false, external::OFFSETS, integers(offsets)),
        GenxEdit::Indexes(indexes) => (true, internal::INDEXES, integers(indexes)),
        GenxEdit::OffsetsInArgs(offsets) => (true, internal::OFFSETS_IN_ARGS, integers(offsets)),
        GenxEdit::BindingTableIndexes(all) => {
            (true, internal::BINDING_TABLE_INDEXES, integers(all))
        }
        GenxEdit::Linearization(splits) => {
            let mut numbers = splits.iter().flat_map(|(parent, pieces)| {
                pieces.iter().map(GenxPiece::argument).chain([*parent])
            });
            if let Some(number) = numbers.find(|&number| number as usize >= count) {
                return wrong(format!("the linearization names argument {number}"));
            }
            (true, internal::LINEARIZATION, linearization(&mut editor, splits))
        }
        GenxEdit::CreateInternalNode => {
            if inner.is_empty() {
                add_internal_node(&mut editor, node, None)?;
            }
            return editor.finish();
        }
        GenxEdit::Function(name) => {
            let target = new_function(name, function, warnings)?;
            let pointer = editor.pointer_type(target.spelt_type()?, target.address_space()?);
            for (entry, node) in outer.iter().chain(&inner).filter(|_| target != function) {
                editor.set_operands(
                    *entry,
                    node,
                    0,
                    &[format!("{pointer} {}", target.reference())],
                )?;
            }
            return editor.finish();
        }
    };
    let suits = matches!(edit, GenxEdit::Linearization(_))
        || matches!(edit, GenxEdit::Kinds(_)) && items.len() == parameter_count;
    if !suits && items.len() != count {
        return wrong(format!("the list has {} values", items.len()));
    }
    match (is_internal, inner.first()) {
        (false, _) => {
            set_list(&mut editor, (*entry, node), position, &items, |position| match position {
                external::NAME => format!("!{}", quoted(kernel)),
                external::KINDS => tuple(&integers(&vec![0; parameter_count])),
                _ => "i32 0".into(),
            })?
        }
        (true, Some((entry, node))) => {
            set_list(&mut editor, (*entry, node), position, &items, |_| "null".into())?
        }
        (true, None) => add_internal_node(&mut editor, node, Some((position, &items)))?,
    }
    editor.finish()
}

/// The entries of `!list` whose nodes start with `function`.
fn entries<'m>(list: &str, function: Function<'m>) -> Result<Vec<(Metadata<'m>, Tuple<'m>)>> {
    let own =
        function.module().listed_functions(list)?.into_iter().filter(|entry| entry.0 == function);
    own.filter_map(|(_, entry)| Some(entry.tuple().transpose()?.map(|tuple| (entry, tuple))))
        .collect()
}

/// LLVM prints an `i32` as signed.
fn integers<T: Copy + Into<i64>>(values: &[T]) -> Vec<String> {
    values.iter().map(|&value| format!("i32 {}", value.into() as i32)).collect()
}

fn tuple(items: &[String]) -> String {
    format!("!{{{}}}", items.join(", "))
}

/// Puts a list at `position` of a node. `padding` fills any positions that a short node lacks before it.
fn set_list(
    editor: &mut Editor<'_, '_>,
    (entry, node): (Metadata<'_>, &Tuple<'_>),
    position: usize,
    items: &[String],
    padding: impl Fn(usize) -> String,
) -> Result<()> {
    if let Some(old) = node.operands.get(position).map_or(Ok(None), Metadata::tuple)? {
        if old.operands.iter().map(Metadata::to_string).eq(items.iter().cloned()) {
            return Ok(());
        }
        if !editor.is_shared(node.node) && !editor.is_shared(old.node) {
            return editor.splice(old.node.group.inside().range(), items.join(", "));
        }
    }
    let first = position.min(node.operands.len());
    let operands = (first..position).map(padding).chain([editor.add_node(tuple(items))]);
    editor.set_operands(entry, node, first, &Vec::from_iter(operands))
}

fn linearization(editor: &mut Editor<'_, '_>, splits: &[(u32, &[GenxPiece])]) -> Vec<String> {
    let mut add = |items: &[String]| editor.add_node(tuple(items));
    let entries = splits.iter().map(|&(parent, pieces)| {
        let pieces =
            Vec::from_iter(pieces.iter().map(|it| add(&integers(&[it.argument(), it.offset()]))));
        let list = add(&pieces);
        add(&[format!("i32 {}", parent as i32), list])
    });
    entries.collect()
}

fn add_internal_node(
    editor: &mut Editor<'_, '_>,
    outer: &Tuple<'_>,
    list: Option<(usize, &[String])>,
) -> Result<()> {
    let mut operands = vec!["null".to_owned(); internal::BINDING_TABLE_INDEXES + 1];
    operands[0] = outer.operands[0].to_string();
    if let Some((position, items)) = list {
        operands[position] = editor.add_node(tuple(items));
    }
    let node = editor.add_node(tuple(&operands));
    editor.add_to_named_metadata(GENX_INTERNAL, node)
}

fn new_function<'m>(
    name: &[u8],
    old: Function<'m>,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Function<'m>> {
    let new = old.module().required_function(name)?;
    if new != old
        && !(entries(GENX_KERNELS, new)?.is_empty() && entries(GENX_INTERNAL, new)?.is_empty())
    {
        let message = format!("{} has GenX nodes of its own", Quoted(name));
        return Err(Diagnostic::error("already-genx", message).at(new.name_span(), "this function"));
    }
    warnings.extend((!is_genx_entry(new)?).then(|| not_an_entry(new)));
    Ok(new)
}
