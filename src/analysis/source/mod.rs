//! Gives kernels and their arguments the names and types that they have in the source.

mod flow;
mod lines;
mod matching;
mod nodes;
mod opencl;
mod records;
mod signature;
mod types;

pub(crate) use lines::SourceLines;

use crate::base::parallel;
use crate::kernel::source_type::Definitions;
use crate::kernel::{
    Argument, Kernel, Source, SourceArgument, SourceKind, SourceOrigin, SourceType,
};
use crate::syntax::{Module, Symbol};
use crate::target::{Family, TypeKind};
use matching::Holding;
use signature::Signature;
use std::sync::Arc;
use types::{Types, with_size};

/// How many kernels' signatures are held at once.
const BATCH: usize = 1024;

/// Returns the compiler's flag that would tell more, if there is one.
pub(super) fn describe(module: &Module<'_>, kernels: &mut [Kernel]) -> Option<&'static str> {
    let has_debug_info = module.named_metadata().any(|list| list.name() == "llvm.dbg.cu");
    let mut types = Types::default();
    for batch in kernels.chunks_mut(BATCH) {
        if has_debug_info {
            let signatures = signatures(module, batch);
            for (kernel, signature) in batch.iter_mut().zip(signatures) {
                kernel.source =
                    signature.map(|signature| Box::new(apply(kernel, signature, &mut types)));
            }
        }
        let has_only_opencl = |kernel: &&mut Kernel| {
            kernel.opencl.is_some() && kernel.args.iter().all(|arg| arg.source.is_none())
        };
        for kernel in batch.iter_mut().filter(has_only_opencl) {
            if let Some(described) = opencl::describe(kernel) {
                let Source { file, directory, line, definitions, .. } =
                    kernel.source.take().map_or_else(|| described.clone(), |source| *source);
                let source = Source { file, directory, line, definitions, ..described };
                kernel.source = Some(Box::new(source));
            }
        }
    }
    let all = Arc::new(types.defined);
    for source in kernels.iter_mut().filter_map(|kernel| kernel.source.as_mut()) {
        source.definitions.all = all.clone();
    }
    helpful_flag(module, kernels).or(types.met_declaration.then_some("-fstandalone-debug"))
}

fn signatures<'m>(module: &'m Module<'m>, kernels: &[Kernel]) -> Vec<Option<Signature<'m>>> {
    let bytes: usize =
        kernels.iter().map(|kernel| Symbol::new(module, kernel.id).span().len()).sum();
    // Reading a body is many times the work of skipping it.
    parallel::map(kernels.iter(), parallel::threads_for(bytes.saturating_mul(4)), |kernel| {
        Signature::read(Symbol::new(module, kernel.id).as_function()?, kernel)
    })
}

const NO_PARAMETERS: &str = "the debug info has lines, but no parameters";

fn apply<'m>(kernel: &mut Kernel, signature: Signature<'m>, types: &mut Types<'m>) -> Source {
    let Signature { file, line, parameters, claims, captures } = signature;
    let declared = parameters.iter().enumerate().map(|(index, parameter)| {
        opencl::pipe(kernel, index).unwrap_or_else(|| types.of(parameter.ty))
    });
    let declared: Vec<_> = declared.collect();
    let (matches, reason) = matching::find(&kernel.args, &declared, &claims);
    let mut is_held = vec![false; parameters.len()];
    for (arg, found) in kernel.args.iter_mut().zip(matches) {
        let Some((index, holding)) = found else { continue };
        is_held[index] = true;
        let name = parameters[index].name.clone();
        let capture = captures
            .get(index)
            .filter(|capture| capture.name == name)
            .map(|capture| types.of(capture.ty));
        let unwidened =
            capture.filter(|ty| arg.kind == TypeKind::Integer && matching::is_widened(ty, arg));
        let ty = unwidened.unwrap_or_else(|| declared[index].clone());
        let (source_type, piece_offset) = match holding {
            Holding::Whole => (sized_by(ty, arg), None),
            Holding::Piece(offset) => (ty, Some(offset)),
            Holding::Address => {
                let outline = ty.outline(if ty.is_record() { ty.kind } else { SourceKind::Opaque });
                let definition = parameters[index].ty.map(|node| types.definition(node));
                let pointee = Arc::new(SourceType { definition, ..outline });
                (
                    Arc::new(SourceType::pointer_to(pointee, SourceKind::Reference, "&", arg.size)),
                    None,
                )
            }
        };
        arg.source = Some(Box::new(SourceArgument { name, index, source_type, piece_offset }));
    }
    let is_dropped = |index: &usize| reason.is_none() && !is_held[*index];
    let dropped =
        (0..parameters.len()).filter(is_dropped).filter_map(|index| parameters[index].name.clone());
    let reason = reason.map(|reason| if parameters.is_empty() { NO_PARAMETERS } else { reason });
    let (file, directory) = file.unzip();
    Source {
        origin: SourceOrigin::DebugInfo,
        file,
        directory: directory.flatten(),
        definitions: Definitions { all: Arc::default(), own: types.define_the_outlined() },
        line,
        dropped: dropped.collect(),
        unmatched: reason.map(String::from),
    }
}

/// The backend, and not debug info, decides how wide a pointer is.
fn sized_by(ty: Arc<SourceType>, arg: &Argument) -> Arc<SourceType> {
    match ty.is_address() && ty.size != arg.size && arg.kind != TypeKind::Integer {
        true => Arc::new(SourceType { size: arg.size, ..SourceType::clone(&ty) }),
        false => with_size(ty, arg.size),
    }
}

/// Only for the compilers whose flags are known.
fn helpful_flag(module: &Module<'_>, kernels: &[Kernel]) -> Option<&'static str> {
    let lacks_debug_info = |kernel: &&Kernel| match kernel.source.as_deref() {
        None => !kernel.args.is_empty(),
        Some(Source { origin: SourceOrigin::DebugInfo, unmatched, .. }) => {
            unmatched.as_deref() == Some(NO_PARAMETERS)
        }
        Some(_) => kernel.args.iter().any(|arg| {
            arg.kind == TypeKind::Struct
                || arg.source.as_ref().is_none_or(|source| source.name.is_none())
        }),
    };
    let kernel = kernels.iter().find(lacks_debug_info)?;
    let compiler =
        module.listed_nodes("llvm.ident").ok()?.first()?.operands().ok()?.first()?.string()?;
    let is_by = |name: &str| memchr::memmem::find(&compiler, name.as_bytes()).is_some();
    match kernel.target.family {
        _ if is_by("rustc") => Some("-C debuginfo=2"),
        _ if !is_by("clang") => None,
        // When it optimises for NVPTX, clang takes `-g` for line tables only.
        Family::Nvptx if kernel.opencl.is_none() => Some("-g --cuda-noopt-device-debug"),
        _ => Some("-g"),
    }
}
