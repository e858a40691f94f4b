//! Source types from OpenCL's metadata, which has only their spellings.

use super::matching::fits;
use crate::kernel::source_type::shortened;
use crate::kernel::{
    Argument, Kernel, OpenClArgument, Source, SourceArgument, SourceKind, SourceOrigin, SourceType,
};
use crate::target::TypeKind;
use std::sync::Arc;

const SCALARS: [(&str, SourceKind, u64); 12] = [
    ("char", SourceKind::Signed, 1),
    ("uchar", SourceKind::Unsigned, 1),
    ("short", SourceKind::Signed, 2),
    ("ushort", SourceKind::Unsigned, 2),
    ("int", SourceKind::Signed, 4),
    ("uint", SourceKind::Unsigned, 4),
    ("long", SourceKind::Signed, 8),
    ("ulong", SourceKind::Unsigned, 8),
    ("half", SourceKind::Float, 2),
    ("float", SourceKind::Float, 4),
    ("double", SourceKind::Float, 8),
    ("bool", SourceKind::Bool, 1),
];

/// Gives the arguments of `kernel` their source, if its metadata describes any.
pub(super) fn describe(kernel: &mut Kernel) -> Option<Source> {
    let described = &kernel.opencl.as_ref()?.args;
    if described.iter().all(|arg| arg.name.is_none() && arg.type_name.is_none()) {
        return None;
    }
    let mut source = Source {
        origin: SourceOrigin::OpenclMetadata,
        file: None,
        directory: None,
        line: None,
        dropped: Vec::new(),
        unmatched: None,
        definitions: Default::default(),
    };
    let types: Vec<_> = described
        .iter()
        .zip(&kernel.args)
        .map(|(declared, arg)| source_type(declared, arg))
        .collect();
    if described.len() != kernel.args.len()
        || !types.iter().zip(&kernel.args).all(|(ty, arg)| fits(ty, arg))
    {
        source.unmatched = Some("the types in OpenCL's metadata do not fit the arguments".into());
        return Some(source);
    }
    for (index, (arg, ty)) in kernel.args.iter_mut().zip(types).enumerate() {
        let name = described[index].name.clone().filter(|name| !name.as_bytes().is_empty());
        arg.source = Some(Box::new(SourceArgument {
            name,
            index,
            source_type: Arc::new(ty),
            piece_offset: None,
        }));
    }
    Some(source)
}

/// The type of a parameter that is a pipe. Debug info gives it the type of its packets.
pub(super) fn pipe(kernel: &Kernel, index: usize) -> Option<Arc<SourceType>> {
    let declared = kernel.opencl.as_ref()?.args.get(index)?;
    let name = [b"pipe ", declared.type_name.as_ref()?.as_bytes()].concat();
    let is_pipe = declared.type_qualifiers.as_ref()?.iter().any(|qualifier| *qualifier == "pipe");
    is_pipe.then(|| Arc::new(SourceType::named(SourceKind::Opaque, &name, None)))
}

fn source_type(declared: &OpenClArgument, arg: &Argument) -> SourceType {
    let Some(written) = declared.type_name.as_ref().map(|name| name.as_bytes()) else {
        return SourceType::new(SourceKind::Opaque, b"?", arg.size);
    };
    let base = declared.base_type.as_ref().map_or(written, |name| name.as_bytes());
    let has =
        |word: &str| declared.type_qualifiers.iter().flatten().any(|qualifier| *qualifier == word);
    let spelt = |mut ty: SourceType, written: &[u8]| {
        if ty.name.as_ref().is_some_and(|name| name.as_bytes() != written) {
            ty.typedef = Some(shortened(written));
        }
        let qualifier: &[u8] = if has("const") { b"const " } else { b"" };
        SourceType {
            spelling: shortened(&[qualifier, written].concat()),
            is_const: has("const"),
            ..ty
        }
    };
    match base.strip_suffix(b"*") {
        // The type of a pipe is that of its packets.
        _ if has("pipe") => {
            SourceType::named(SourceKind::Opaque, &[b"pipe ", base].concat(), arg.size)
        }
        Some(pointee) if arg.kind == TypeKind::Pointer => {
            let pointee = spelt(
                value(pointee.trim_ascii(), None),
                written.strip_suffix(b"*").unwrap_or(pointee).trim_ascii(),
            );
            SourceType::pointer_to(Arc::new(pointee), SourceKind::Pointer, "*", arg.size)
        }
        _ => spelt(value(base, arg.size), written),
    }
}

/// `float`, `float4`, or as later clang has it, `float __attribute__((ext_vector_type(4)))`.
fn value(name: &[u8], size_if_opaque: Option<u64>) -> SourceType {
    let built_in = SCALARS.iter().find_map(|&(word, kind, size)| {
        let scalar = SourceType::named(kind, word.as_bytes(), Some(size));
        let rest = str::from_utf8(name).ok()?.strip_prefix(word)?;
        let long_form = rest
            .strip_prefix(" __attribute__((ext_vector_type(")
            .and_then(|rest| rest.strip_suffix(")))"));
        if rest.is_empty() {
            return Some(scalar);
        }
        let count = long_form
            .unwrap_or(rest)
            .parse()
            .ok()
            .filter(|count| [2_u64, 3, 4, 8, 16].contains(count))?;
        let vector = SourceType::named(
            SourceKind::Vector,
            format!("{word}{count}").as_bytes(),
            Some(size * count.next_power_of_two()),
        );
        Some(
            SourceType { count: Some(count), element: Some(Arc::new(scalar)), ..vector }.measured(),
        )
    });
    built_in.unwrap_or_else(|| match name {
        b"void" => SourceType::named(SourceKind::Void, name, None),
        _ => SourceType::named(SourceKind::Opaque, name, size_if_opaque),
    })
}
