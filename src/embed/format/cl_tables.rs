//! The 14 `_cl_kernel_*` tables that SnuCL-style runtimes load with `dlsym`.

use crate::base::name::Name;
use crate::ir::TypeKind;
use crate::kernel::{AddressQualifier, Argument, Kernel, OpenClArgument, Passing};
use crate::target::Family;

pub(crate) const CL_TABLE_PREFIX: &str = "_cl_kernel_";

pub(crate) enum Table {
    Count(u32),
    Words(Vec<u32>),
    Sizes(Vec<u64>),
    Triples(Vec<[u32; 3]>),
    Strings(Vec<Name>),
}

/// Each table's name, without the prefix, and its contents, in the order of MxPA's pass.
pub(crate) fn cl_tables(kernels: &[Kernel]) -> [(&'static str, Table); 14] {
    let args: Vec<_> = kernels.iter().map(arguments).collect();
    let flat = || args.iter().flatten();
    let digits = |digit: fn(&OpenClArgument) -> u8| {
        Table::Strings(
            args.iter()
                .map(|args| Name::from(&args.iter().map(digit).collect::<Vec<_>>()[..]))
                .collect(),
        )
    };
    let triples = |dims: fn(&Kernel) -> Option<[u32; 3]>| {
        Table::Triples(kernels.iter().map(|kernel| dims(kernel).unwrap_or_default()).collect())
    };
    let sizes = |size: fn(&Kernel) -> Option<u64>| {
        Table::Sizes(kernels.iter().map(|kernel| size(kernel).unwrap_or(0)).collect())
    };
    [
        ("num", Table::Count(kernels.len() as u32)),
        ("names", Table::Strings(kernels.iter().map(|kernel| kernel.symbol.clone()).collect())),
        ("num_args", Table::Words(args.iter().map(|args| args.len() as u32).collect())),
        ("attributes", Table::Strings(kernels.iter().map(attributes).collect())),
        ("work_group_size_hint", triples(|kernel| kernel.opencl.as_ref()?.work_group_size_hint)),
        ("reqd_work_group_size", triples(|kernel| kernel.launch_bounds.required_dims)),
        ("local_mem_size", sizes(|kernel| kernel.memory.as_ref()?.shared())),
        ("private_mem_size", sizes(|kernel| Some(kernel.memory.as_ref()?.private()))),
        ("arg_address_qualifier", digits(address_digit)),
        (
            "arg_access_qualifier",
            digits(|arg| b'0' + arg.access_qualifier.map_or(0, |access| access as u8)),
        ),
        (
            "arg_type_name",
            Table::Strings(flat().map(|arg| arg.type_name.clone().unwrap_or_default()).collect()),
        ),
        ("arg_type_qualifier", Table::Words(flat().map(qualifier_bits).collect())),
        (
            "arg_name",
            Table::Strings(flat().map(|arg| arg.name.clone().unwrap_or_default()).collect()),
        ),
        ("dim", Table::Words(vec![3; kernels.len()])),
    ]
}

/// The metadata's arguments, with a missing address qualifier derived from the parameter's type.
fn arguments(kernel: &Kernel) -> Vec<OpenClArgument> {
    let mut args = kernel.opencl.as_ref().map_or_else(
        || vec![OpenClArgument::UNDESCRIBED; kernel.args.len()],
        |opencl| opencl.args.clone(),
    );
    for (arg, parameter) in args.iter_mut().zip(&kernel.args) {
        arg.address_qualifier
            .get_or_insert_with(|| implied_qualifier(parameter, kernel.target.family));
    }
    args
}

fn implied_qualifier(parameter: &Argument, family: Family) -> AddressQualifier {
    let has_sampler_type =
        parameter.value_type.ir.as_bytes().starts_with(b"target(\"spirv.Sampler\"");
    match (parameter.kind, parameter.value_type.address_space, family) {
        _ if parameter.passing != Passing::Direct || has_sampler_type => AddressQualifier::Private,
        (_, Some(3), _) => AddressQualifier::Local,
        (_, Some(2), Family::Spir | Family::Other)
        | (_, Some(4), Family::Nvptx | Family::Amdgpu) => AddressQualifier::Constant,
        (TypeKind::Pointer | TypeKind::Target, ..) => AddressQualifier::Global,
        _ => AddressQualifier::Private,
    }
}

/// These are not the metadata's numbers.
fn address_digit(arg: &OpenClArgument) -> u8 {
    match arg.address_qualifier {
        Some(AddressQualifier::Local) => b'1',
        Some(AddressQualifier::Constant) => b'2',
        Some(AddressQualifier::Global) => b'3',
        Some(AddressQualifier::Private) | None => b'0',
    }
}

fn qualifier_bits(arg: &OpenClArgument) -> u32 {
    let has = |word: &str| arg.type_qualifiers.iter().flatten().any(|qualifier| qualifier == word);
    [("const", 1), ("restrict", 2), ("volatile", 4)]
        .into_iter()
        .filter(|bit| has(bit.0))
        .map(|bit| bit.1)
        .sum()
}

fn attributes(kernel: &Kernel) -> Name {
    let each = kernel.opencl.iter().flat_map(|opencl| opencl.each_attribute());
    each.map(|attribute| format!("__attribute__(({attribute}))"))
        .collect::<Vec<_>>()
        .join(" ")
        .as_str()
        .into()
}
