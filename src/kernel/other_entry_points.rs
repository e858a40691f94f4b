//! Entry points that have no kernel's mark, which llgraft must not pass over in silence.

use super::discover::Marked;
use crate::base::diagnostic::Diagnostic;
use crate::base::name::Quoted;
use crate::syntax::{Module, Symbol, SymbolId};

/// Named metadata whose nodes start with an entry point, and the language that it tells of.
const LISTS: [(&str, &str); 4] = [
    ("air.kernel", "Metal"),
    ("air.vertex", "Metal"),
    ("air.fragment", "Metal"),
    ("dx.entryPoints", "HLSL"),
];

/// From version 21, clang puts the body of an OpenCL kernel in a second function with this prefix.
const OPENCL_BODY: &[u8] = b"__clang_ocl_kern_imp_";

/// One warning for the module, at the first such function that is not among `kernels`.
pub(super) fn warning(module: &Module<'_>, kernels: &[Marked]) -> Option<Diagnostic> {
    shader(module, kernels).or_else(|| opencl_on_cpu(module, kernels))
}

fn opencl_on_cpu(module: &Module<'_>, kernels: &[Marked]) -> Option<Diagnostic> {
    // Where one kernel has a mark, all have.
    if !kernels.iter().all(|kernel| kernel.marks.is_only_forced()) {
        return None;
    }
    let bodies = module.functions().filter(|function| function.is_definition());
    let id = bodies
        .filter_map(|body| module.symbol_named(body.name().strip_prefix(OPENCL_BODY)?))
        .find(|id| kernels.binary_search_by_key(id, |kernel| kernel.id).is_err())?;
    let name = Symbol::new(module, id).name_span();
    let message =
        format!("{} is an OpenCL kernel, but has no kernel's mark", Quoted(module.text(name)));
    Some(
        Diagnostic::warning("unmarked-kernel", message)
            .at(name, "this is skipped, and any others like it")
            .with_help("clang 23 marks none on a CPU target; name each with --kernel"),
    )
}

fn shader(module: &Module<'_>, kernels: &[Marked]) -> Option<Diagnostic> {
    let listed = LISTS.into_iter().flat_map(|(list, language)| {
        let nodes = module.listed_functions(list).unwrap_or_default();
        nodes.into_iter().map(move |(function, _)| (function.id, language))
    });
    let (id, language) = listed
        .chain(hlsl_shaders(module).map(|id| (id, "HLSL")))
        .find(|(id, _)| kernels.binary_search_by_key(id, |kernel| kernel.id).is_err())?;
    let name = Symbol::new(module, id).name_span();
    let message = format!(
        "{} is an entry point of {language}, which llgraft does not describe",
        Quoted(module.text(name))
    );
    Some(
        Diagnostic::warning("unsupported-entry-point", message)
            .at(name, "this is skipped, and any others like it")
            .with_help("its arguments are bound as resources, not passed in a parameter block"),
    )
}

/// clang marks them with an attribute, which is looked for only on the targets that it has for HLSL.
fn hlsl_shaders<'m>(module: &'m Module<'_>) -> impl Iterator<Item = SymbolId> + 'm {
    let triple = module.triple.map(|token| module.string(token)).unwrap_or_default();
    let is_hlsl = triple
        .split(|&byte| byte == b'-')
        .any(|part| part.starts_with(b"dxil") || part.starts_with(b"vulkan"));
    let definitions =
        module.functions().take_while(move |_| is_hlsl).filter(|it| it.is_definition());
    let shaders = definitions
        .filter(|it| it.attributes().is_ok_and(|all| all.quoted("hlsl.shader").is_some()));
    shaders.map(|function| function.id)
}
