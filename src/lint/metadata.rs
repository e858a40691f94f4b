//! OpenCL and GenX lists whose lengths do not agree.

use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::name::Quoted;
use crate::kernel::genx::{external, internal, list_at, not_an_entry};
use crate::kernel::opencl::ARGUMENT_KEYS;
use crate::kernel::{Header, Reader, is_genx_entry};
use crate::options::rules;

pub(super) fn check_opencl(header: &Header<'_>, found: &mut Vec<Diagnostic>) {
    let mut lists = ARGUMENT_KEYS.iter().filter_map(|key| Some((key, header.opencl.get(key)?)));
    let Some((first_key, first)) = lists.next() else { return };
    if let Some((key, other)) = lists.find(|(_, list)| list.values.len() != first.values.len()) {
        let name = Quoted(header.kernel.name.as_bytes());
        found.push(
            Diagnostic::warning(
                rules::OPENCL_COUNTS,
                format!("the OpenCL argument lists of {name} differ in length"),
            )
            .at(other.span, format!("`{key}` has {}", other.values.len()))
            .at(first.span, format!("`{first_key}` has {}", first.values.len()))
            .with_help("give each list one entry for each argument"),
        );
    }
}

pub(super) fn check_genx(header: &Header<'_>, found: &mut Vec<Diagnostic>) -> Result<()> {
    let Some(node) = &header.genx_node else { return Ok(()) };
    let name = Quoted(header.kernel.name.as_bytes());
    let mut report = |span, problem: String| {
        let finding = Diagnostic::warning(
            rules::GENX_COUNTS,
            format!("in the GenX metadata of {name}, {problem}"),
        );
        found.push(finding.at(span, "here").with_help(
            "Intel's reader asserts this; each list needs one entry for each argument kind",
        ));
    };
    if node.operands.len() <= external::DESCRIPTORS {
        report(
            node.node.group,
            format!(
                "the node has {} operands, not the 7 or more that are read",
                node.operands.len()
            ),
        );
        return Ok(());
    }
    let list = |position| list_at(Some(node), position);
    for (position, what) in [
        (external::KINDS, "kinds"),
        (external::IO_KINDS, "IO kinds"),
        (external::DESCRIPTORS, "type descriptors"),
    ] {
        if list(position)?.is_none() {
            report(node.operands[position].span(), format!("the {what} are not a list"));
        }
    }
    if let Some(other) = list(external::DESCRIPTORS)?
        .iter()
        .flatten()
        .find(|descriptor| descriptor.string().is_none())
    {
        report(other.span(), "a type descriptor is not a string".into());
    }
    let Some(kinds) = list(external::KINDS)?.map(|kinds| kinds.len()) else { return Ok(()) };
    if kinds != header.parameters.len() {
        report(
            node.operands[external::KINDS].span(),
            format!("there are {kinds} kinds for {} parameters", header.parameters.len()),
        );
    }
    let inner = header.genx_internal_node.as_ref();
    let lists = [
        (Some(node), external::OFFSETS, "offsets", false),
        (Some(node), external::IO_KINDS, "IO kinds", true),
        (inner, internal::OFFSETS_IN_ARGS, "offsets in arguments", false),
        (inner, internal::INDEXES, "indexes", false),
        (inner, internal::BINDING_TABLE_INDEXES, "binding table indexes", false),
    ];
    for (node, position, what, may_be_shorter) in lists {
        if let (Some(node), Some(list)) = (node, list_at(node, position)?)
            && (list.len() > kinds || list.len() < kinds && !may_be_shorter)
        {
            report(
                node.operands[position].span(),
                format!("there are {} {what} for {kinds} kinds", list.len()),
            );
        }
    }
    Ok(())
}

pub(super) fn check_genx_entries(reader: &Reader<'_>, found: &mut Vec<Diagnostic>) -> Result<()> {
    for id in reader.genx.functions() {
        let function = reader.module.function_at(id);
        if !is_genx_entry(function)? {
            found.push(not_an_entry(function));
        }
    }
    Ok(())
}
