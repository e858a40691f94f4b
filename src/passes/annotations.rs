//! Converts between `!nvvm.annotations` and the calling convention and attributes that mean the same.

use super::mark::refuse_calls;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::edit::Editor;
use crate::kernel::Mark;
use crate::kernel::nvvm::{self, ANNOTATIONS, BOUNDS, Fact, GRID_CONSTANT, Pair};
use crate::syntax::{Function, Metadata, Module, Node, Sigil, SymbolId};
use crate::{Map, Set};

/// A listed node that starts with a function. A pair that has no other spelling has no fact.
struct Annotation<'m> {
    entry: Metadata<'m>,
    node: Node<'m>,
    function: Function<'m>,
    pairs: Vec<(Pair<'m>, Option<Fact>)>,
}

fn read<'m>(module: &'m Module<'_>) -> Result<Vec<Annotation<'m>>> {
    let mut annotations = Vec::new();
    for (function, entry) in module.listed_functions(ANNOTATIONS)? {
        let (Some(tuple), count) = (entry.tuple()?, function.parameters()?.len()) else { continue };
        let has_other_spelling = |fact: &Fact| match fact {
            Fact::Kernel(_) => true,
            Fact::Bound { value, .. } => value.is_some(),
            Fact::Align { parameter, .. } => *parameter < count,
            Fact::GridConstants(all) => {
                all.iter().all(|each| each.is_some_and(|index| index < count))
            }
        };
        let pairs = nvvm::pairs(&tuple.operands[1..]).map(|pair| {
            let fact = pair.fact().ok().flatten().filter(has_other_spelling);
            (pair, fact)
        });
        annotations.push(Annotation { entry, node: tuple.node, function, pairs: pairs.collect() });
    }
    Ok(annotations)
}

fn has_convention(function: Function<'_>) -> bool {
    Mark::convention(function) == Some(Mark::PtxKernel)
}

/// Turns annotations into the convention and attributes. A later pair counts over an earlier one.
pub(super) fn dissolve(editor: &mut Editor<'_, '_>) -> Result<()> {
    let annotations = read(editor.module())?;
    let (mut kernels, mut bounds, mut of_parameters) =
        (Set::default(), Map::default(), Map::default());
    for annotation in &annotations {
        let function = annotation.function;
        for fact in annotation.pairs.iter().filter_map(|pair| pair.1.as_ref()) {
            match *fact {
                Fact::Kernel(value) => {
                    kernels.extend((value != 0 && !has_convention(function)).then_some(function))
                }
                Fact::Bound { spelling, part, value } => {
                    let old = spelling.stated(&function.attributes()?).unwrap_or_default();
                    let values: &mut Vec<u64> = bounds.entry((function, spelling)).or_insert(old);
                    values.resize(values.len().max(part + 1), 1);
                    values[part] = value.unwrap_or(1);
                }
                Fact::Align { parameter, bytes } => {
                    of_parameters.insert(
                        (function, parameter, "alignstack"),
                        format!("alignstack({bytes})"),
                    );
                }
                Fact::GridConstants(ref all) => {
                    of_parameters.extend(all.iter().flatten().map(|&each| {
                        ((function, each, GRID_CONSTANT), format!("\"{GRID_CONSTANT}\""))
                    }));
                }
            }
        }
    }
    let kernels = Vec::from_iter(kernels);
    refuse_calls(editor.module(), &kernels)?;
    for kernel in kernels {
        editor.set_calling_convention(kernel, Some("ptx_kernel"))?;
    }
    for ((function, spelling), values) in bounds {
        let values = Vec::from_iter(values.iter().map(u64::to_string)).join(",");
        editor.set_attribute(
            &function.attributes()?,
            format!("\"{}\"=\"{values}\"", spelling.attribute),
        )?;
    }
    for ((function, parameter, _), attribute) in of_parameters {
        editor.set_attribute(&function.parameters()?[parameter].attributes()?, attribute)?;
    }
    remove_known_pairs(editor, &annotations)
}

/// Takes the `"kernel"` pairs of some functions away, and leaves their other pairs.
pub(crate) fn remove_kernel_pairs(
    editor: &mut Editor<'_, '_>,
    functions: &Set<SymbolId>,
) -> Result<()> {
    let mut annotations = read(editor.module())?;
    annotations.retain(|annotation| functions.contains(&annotation.function.index()));
    for pair in annotations.iter_mut().flat_map(|annotation| &mut annotation.pairs) {
        pair.1.take_if(|fact| !matches!(fact, Fact::Kernel(_)));
    }
    remove_known_pairs(editor, &annotations)
}

/// Declares the parameters at `indices` grid constants.
pub(crate) fn annotate_grid_constants(
    editor: &mut Editor<'_, '_>,
    function: Function<'_>,
    indices: &[usize],
) -> Result<()> {
    let pair = grid_constant_pair(editor, indices);
    add(editor, function, &[pair])
}

fn grid_constant_pair(editor: &mut Editor<'_, '_>, indices: &[usize]) -> String {
    let numbers = Vec::from_iter(indices.iter().map(|index| format!("i32 {}", index + 1)));
    format!("!\"grid_constant\", {}", editor.add_node(format!("!{{{}}}", numbers.join(", "))))
}

/// A node with no pair left goes, and so does a list with no node left.
fn remove_known_pairs(editor: &mut Editor<'_, '_>, annotations: &[Annotation<'_>]) -> Result<()> {
    let module = editor.module();
    let (mut spent, mut released) = (Set::default(), Map::<u32, usize>::default());
    let mut seen = Set::default();
    for annotation in
        annotations.iter().filter(|each| each.pairs.iter().any(|pair| pair.1.is_some()))
    {
        let is_spent = annotation.pairs.iter().all(|pair| pair.1.is_some());
        if is_spent {
            spent.insert(annotation.entry.range());
            annotation.node.id().into_iter().for_each(|id| *released.entry(id).or_default() += 1);
        }
        if !seen.insert(annotation.node.range()) {
            continue;
        }
        for (Pair { key, value }, _) in annotation.pairs.iter().filter(|pair| pair.1.is_some()) {
            value
                .node()?
                .and_then(|list| list.id())
                .into_iter()
                .for_each(|id| *released.entry(id).or_default() += 1);
            if !is_spent {
                editor.remove(key)?;
                editor.remove(value)?;
            }
        }
    }
    if released.is_empty() && spent.is_empty() {
        return Ok(());
    }
    for list in module.named_metadata().filter(|list| list.name() == ANNOTATIONS) {
        let (gone, staying): (Vec<_>, Vec<_>) =
            list.operands()?.into_iter().partition(|entry| spent.contains(&entry.range()));
        if staying.is_empty() {
            editor.remove(list)?
        } else {
            gone.iter().try_for_each(|entry| editor.remove(entry))?
        }
    }
    // A node that something else names too stays, and so does a list of parameters that it names.
    let mut uses = Map::<u32, usize>::default();
    let names = module
        .mentions(Sigil::Node)
        .filter(|name| !name.is_definition())
        .filter_map(|name| name.id());
    names.filter(|id| released.contains_key(id)).for_each(|id| *uses.entry(id).or_default() += 1);
    let is_unused = |id: u32| uses.get(&id) == released.get(&id);
    let shared = annotations.iter().filter(|each| {
        spent.contains(&each.entry.range()) && each.node.id().is_some_and(|id| !is_unused(id))
    });
    let held: Set<_> = shared
        .flat_map(|each| module.mentions_in(each.node.range(), Sigil::Node))
        .filter_map(|name| name.id())
        .collect();
    let unused = released.keys().filter(|&&id| is_unused(id) && !held.contains(&id));
    unused.filter_map(|&id| module.node(id)).try_for_each(|node| editor.remove(node))
}

/// Turns the convention and attributes into annotations, and marks `new` too. An annotation that is
/// there already counts over an attribute.
pub(super) fn make<'m>(editor: &mut Editor<'m, '_>, new: &[Function<'m>]) -> Result<()> {
    let module = editor.module();
    let mut known = Map::<_, Vec<Fact>>::default();
    for annotation in read(module)? {
        known
            .entry(annotation.function)
            .or_default()
            .extend(annotation.pairs.into_iter().filter_map(|pair| pair.1));
    }
    let new: Set<_> = new.iter().copied().collect();
    for function in module.functions() {
        let facts = known.get(&function).map_or(&[][..], Vec::as_slice);
        let is_kernel = has_convention(function);
        let mut pairs = Vec::new();
        if is_kernel || new.contains(&function) {
            editor.set_calling_convention(function, None)?;
            let is_marked = facts.iter().any(|fact| matches!(fact, Fact::Kernel(1..)));
            pairs.extend((!is_marked).then(|| pair("kernel", 1)));
        }
        take_bounds(editor, function, facts, &mut pairs)?;
        take_parameter_facts(editor, function, facts, &mut pairs)?;
        add(editor, function, &pairs)?;
    }
    Ok(())
}

/// Marks `new` as kernels, and converts nothing.
pub(super) fn mark(editor: &mut Editor<'_, '_>, new: &[Function<'_>]) -> Result<()> {
    new.iter().try_for_each(|&function| add(editor, function, &[pair("kernel", 1)]))
}

fn take_bounds(
    editor: &mut Editor<'_, '_>,
    function: Function<'_>,
    facts: &[Fact],
    pairs: &mut Vec<String>,
) -> Result<()> {
    for bound in BOUNDS {
        let Some(values) = bound.stated(&function.attributes()?) else { continue };
        editor.remove_attribute(&function.attributes()?, bound.attribute)?;
        let is_annotated = |part| {
            facts.iter().any(|fact| matches!(*fact, Fact::Bound { spelling, part: own, .. } if (spelling, own) == (bound, part)))
        };
        let parts = values.into_iter().enumerate().filter(|&(part, _)| !is_annotated(part));
        pairs.extend(parts.map(|(part, value)| pair(bound.keys[part], value)));
    }
    Ok(())
}

fn take_parameter_facts(
    editor: &mut Editor<'_, '_>,
    function: Function<'_>,
    facts: &[Fact],
    pairs: &mut Vec<String>,
) -> Result<()> {
    let mut grid_constants = Vec::new();
    for parameter in function.parameters()? {
        let (attributes, index) = (parameter.attributes()?, parameter.index());
        let number = index as u64 + 1;
        // An annotation has 16 bits for each of the two.
        if let Some(bytes) =
            attributes.number("alignstack").filter(|&bytes| bytes.max(number) < 1 << 15)
        {
            editor.remove_attribute(&attributes, "alignstack")?;
            let is_annotated = facts
                .iter()
                .any(|fact| matches!(*fact, Fact::Align { parameter, .. } if parameter == index));
            pairs.extend((!is_annotated).then(|| pair("align", number << 16 | bytes)));
        }
        let is_annotated = facts
            .iter()
            .any(|fact| matches!(fact, Fact::GridConstants(all) if all.contains(&Some(index))));
        if editor.remove_attribute(&attributes, GRID_CONSTANT)? && !is_annotated {
            grid_constants.push(index);
        }
    }
    if !grid_constants.is_empty() {
        pairs.push(grid_constant_pair(editor, &grid_constants));
    }
    Ok(())
}

fn pair(key: &str, value: u64) -> String {
    format!("!\"{key}\", i32 {}", value as i32)
}

fn add(editor: &mut Editor<'_, '_>, function: Function<'_>, pairs: &[String]) -> Result<()> {
    if pairs.is_empty() {
        return Ok(());
    }
    if let Some(old) = editor.module().nodes().next().filter(Node::has_old_spelling) {
        let error = Diagnostic::error(
            "cannot-edit",
            "llgraft does not write annotations in the spelling of LLVM 3.5",
        );
        return Err(error.with_label(old.range(), "this node has that spelling"));
    }
    let pointer = editor.pointer_type(function.spelt_type()?, function.address_space()?);
    let node =
        editor.add_node(format!("!{{{pointer} {}, {}}}", function.reference(), pairs.join(", ")));
    editor.add_to_named_metadata(ANNOTATIONS, node)
}
