//! Edits to a kernel's GenX metadata.

use super::metadata_editor::MetadataEditor;
use crate::base::diagnostic::{Diagnostic, Result, located};
use crate::base::escape;
use crate::base::name::{Name, Quoted};
use crate::base::parts::only_part;
use crate::edit::each_part::rewrite_parts;
use crate::edit::splice::Rewrite;
use crate::edit::used_list::write_address_space;
use crate::kernel::genx::{GENX_INTERNAL, external, internal, list_at, not_an_entry};
use crate::kernel::{GENX_KERNELS, GenxPiece, is_genx_entry};
use crate::syntax::ast::{Node, Operand, Shape};
use crate::syntax::{self, Module, SymbolId, Tuple};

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
/// A node that other metadata shares is left as it is, and a new one takes its place here.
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
    let id = module.function_named(kernel)?;
    let function = &module.symbols[id];
    let (outer, inner) = (entries(module, GENX_KERNELS, id)?, entries(module, GENX_INTERNAL, id)?);
    let Some((entry, node)) = outer.first() else {
        return Err(Diagnostic::error(
            "not-genx",
            format!("`!genx.kernels` does not list {}", Quoted(kernel)),
        )
        .at(function.name, "this function"));
    };
    let parameter_count = module.parameters(function)?.len();
    let count =
        list_at(module, Some(node), external::KINDS)?.map_or(parameter_count, |kinds| kinds.len());
    let wrong = |what: String| {
        Diagnostic::error(
            "wrong-length",
            format!("{} has {count} arguments, but {what}", Quoted(kernel)),
        )
        .at(node.braces, "its node")
    };
    let check = |length: usize| {
        if length == count { Ok(()) } else { Err(wrong(format!("the list has {length} values"))) }
    };

    let mut editor = MetadataEditor::new(module);
    let (is_internal, position, items) = match edit {
        GenxEdit::Kinds(kinds) if kinds.len() == parameter_count => {
            (false, external::KINDS, integers(kinds))
        }
        GenxEdit::Kinds(kinds) => {
            check(kinds.len()).map(|()| (false, external::KINDS, integers(kinds)))?
        }
        GenxEdit::Offsets(offsets) => {
            check(offsets.len()).map(|()| (false, external::OFFSETS, integers(offsets)))?
        }
        GenxEdit::Indexes(indexes) => {
            check(indexes.len()).map(|()| (true, internal::INDEXES, integers(indexes)))?
        }
        GenxEdit::OffsetsInArgs(offsets) => {
            check(offsets.len()).map(|()| (true, internal::OFFSETS_IN_ARGS, integers(offsets)))?
        }
        GenxEdit::BindingTableIndexes(indexes) => check(indexes.len())
            .map(|()| (true, internal::BINDING_TABLE_INDEXES, integers(indexes)))?,
        GenxEdit::Linearization(splits) => {
            let mut numbers = splits.iter().flat_map(|(parent, pieces)| {
                pieces.iter().map(GenxPiece::argument).chain([*parent])
            });
            if let Some(number) = numbers.find(|&number| number as usize >= count) {
                return Err(wrong(format!("the linearization names argument {number}")));
            }
            (true, internal::LINEARIZATION, linearization(&mut editor, splits))
        }
        GenxEdit::CreateInternalNode => {
            if inner.is_empty() {
                add_internal_node(module, &mut editor, node, None)?;
            }
            return editor.finish();
        }
        GenxEdit::Function(name) => {
            let target = new_function(module, name, id, warnings)?;
            for (entry, node) in outer.iter().chain(&inner).filter(|_| target != id) {
                editor.set_operand(
                    *entry,
                    node,
                    0,
                    reference(module, target, &node.operands[0])?,
                    |_| Vec::new(),
                )?;
            }
            return editor.finish();
        }
    };
    match (is_internal, inner.first()) {
        (false, _) => editor.set_list(*entry, node, position, items, |position| {
            external_default(position, kernel, parameter_count)
        })?,
        (true, Some((entry, node))) => {
            editor.set_list(*entry, node, position, items, |_| b"null".to_vec())?
        }
        (true, None) => add_internal_node(module, &mut editor, node, Some((position, &items)))?,
    }
    editor.finish()
}

/// The entries of `!list` whose nodes start with `function`.
fn entries(module: &Module<'_>, list: &str, function: SymbolId) -> Result<Vec<(Node, Tuple)>> {
    let mut found = Vec::new();
    for (id, entry) in module.listed_functions(list)? {
        if id == function {
            found.extend(module.tuple(entry)?.map(|tuple| (entry, tuple)));
        }
    }
    Ok(found)
}

/// LLVM prints an `i32` as signed.
fn integers<T: Copy + Into<i64>>(values: &[T]) -> Vec<u8> {
    values
        .iter()
        .map(|&value| format!("i32 {}", value.into() as i32))
        .collect::<Vec<_>>()
        .join(", ")
        .into_bytes()
}

fn linearization(editor: &mut MetadataEditor<'_, '_>, splits: &[(u32, &[GenxPiece])]) -> Vec<u8> {
    let entries = splits.iter().map(|&(parent, pieces)| {
        let pieces: Vec<_> = pieces
            .iter()
            .map(|piece| editor.add(&integers(&[piece.argument(), piece.offset()])))
            .collect();
        let list = editor.add(&pieces.join(&b", "[..]));
        editor.add(&[&integers(&[parent])[..], b", ", &list].concat())
    });
    entries.collect::<Vec<_>>().join(&b", "[..])
}

/// What stands in a position that a short node lacks.
fn external_default(position: usize, kernel: &[u8], parameter_count: usize) -> Vec<u8> {
    match position {
        external::NAME => {
            let mut name = b"!\"".to_vec();
            escape::write_escaped(&mut name, kernel);
            [&name[..], b"\""].concat()
        }
        external::KINDS => [b"!{", &integers(&vec![0; parameter_count])[..], b"}"].concat(),
        _ => b"i32 0".to_vec(),
    }
}

fn add_internal_node(
    module: &Module<'_>,
    editor: &mut MetadataEditor<'_, '_>,
    outer: &Tuple,
    list: Option<(usize, &[u8])>,
) -> Result<()> {
    let mut operands = vec![b"null".to_vec(); internal::BINDING_TABLE_INDEXES + 1];
    operands[0] = module.text(outer.operands[0].span()).to_vec();
    if let Some((position, items)) = list {
        operands[position] = editor.add(items);
    }
    let node = editor.add(&operands.join(&b", "[..]));
    editor.list(GENX_INTERNAL, &node)
}

fn new_function(
    module: &Module<'_>,
    name: &[u8],
    old: SymbolId,
    warnings: &mut Vec<Diagnostic>,
) -> Result<SymbolId> {
    let id = module.function_named(name)?;
    let function = &module.symbols[id];
    if id != old
        && !(entries(module, GENX_KERNELS, id)?.is_empty()
            && entries(module, GENX_INTERNAL, id)?.is_empty())
    {
        return Err(Diagnostic::error(
            "already-genx",
            format!("{} has GenX nodes of its own", Quoted(name)),
        )
        .at(function.name, "this function"));
    }
    if !is_genx_entry(module, function)? {
        warnings.push(not_an_entry(module, function));
    }
    Ok(id)
}

/// `function` as a metadata operand, with the kind of pointer that `old` has.
fn reference(module: &Module<'_>, function: SymbolId, old: &Operand) -> Result<Vec<u8>> {
    let Some(function) = syntax::Symbol::new(module, function).as_function() else {
        return Ok(Vec::new());
    };
    let is_opaque = matches!(old, Operand::Value { ty, .. } if ty.shape == Shape::OpaquePointer);
    let mut operand = if is_opaque { b"ptr".to_vec() } else { function.spelt_type()?.into_bytes() };
    write_address_space(&mut operand, function.address_space()?);
    Ok([&operand[..], if is_opaque { b" " } else { b"* " }, &function.reference()].concat())
}
