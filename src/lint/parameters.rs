//! The parameters of a kernel that NVPTX makes slow, or that ptxas rejects.

use super::gpus::nvidia::{Need, Nvidia};
use super::wording::{Bytes, list_parts};
use crate::analysis::NvptxTarget;
use crate::base::diagnostic::Diagnostic;
use crate::base::name::Quoted;
use crate::kernel::nvvm::PORTABLE_ALIGN;
use crate::kernel::{Argument, Header, Kernel, Lowering, Passing};
use crate::options::Options;
use crate::options::rules;
use crate::syntax::Module;
use crate::target::TypeKind;

/// There are no `gpus` if NVPTX does not take the function for a kernel, and then nothing is certain.
pub(super) fn check(
    module: &Module<'_>,
    header: &Header<'_>,
    gpus: Option<&Nvidia>,
    options: &Options,
    found: &mut Vec<Diagnostic>,
) {
    let target = NvptxTarget::of(&header.attributes, options);
    let args = &header.kernel.args;
    let described = |index: usize| {
        let name = args[index]
            .name
            .as_ref()
            .map_or_else(|| index.to_string(), |name| Quoted(name.as_bytes()).to_string());
        format!("parameter {name} of {}", Quoted(header.kernel.name.as_bytes()))
    };
    for (index, arg) in args.iter().enumerate() {
        let described = || described(index);
        found.extend(copy(arg, target, described));
        found.extend(write(arg, described));
        found.extend(broken_use(arg, described));
        found.extend(unsupported_type(arg, described).map(|it| it.certain_if(gpus.is_some())));
    }
    if let Some(index) = args.iter().position(|arg| arg.align > Some(PORTABLE_ALIGN)) {
        found.push(
            Diagnostic::warning(rules::OVERALIGNED, format!("from {} on, offsets depend on the GPU", described(index)))
                .at(args[index].span, format!("aligned to {}", args[index].align.unwrap_or(0)))
                .with_help("align it to 16 at most, pass it by pointer, or launch with one pointer for each argument, not a packed block"),
        );
    }
    found.extend(block_size(module, header, target, gpus));
}

fn copy(arg: &Argument, target: NvptxTarget, described: impl Fn() -> String) -> Option<Diagnostic> {
    let byval = arg.byval.as_ref().filter(|byval| byval.lowering() == Lowering::LocalCopy)?;
    let size = arg.size.map_or_else(String::new, |size| format!(" ({size} bytes)"));
    let cure = match (byval.write, target.has_cvta_param()) {
        (Some(_), _) => "copy only the fields that change into local variables".into(),
        (None, true) => "declare it `const __grid_constant__`; `--fix` does so if it can see that nothing writes to it".into(),
        (None, false) => format!(
            "a `const __grid_constant__` parameter needs no copy from sm_70 and PTX 7.7 on; this is for {target} (see --cpu and --ptx)"
        ),
    };
    Some(
        Diagnostic::warning(
            rules::BYVAL_COPY,
            format!("every thread copies {}{size} to local memory", described()),
        )
        .at(byval.cause?, byval.reason())
        .at(arg.span, "the parameter")
        .with_help(cure),
    )
}

fn write(arg: &Argument, described: impl Fn() -> String) -> Option<Diagnostic> {
    let byval = arg.byval.as_ref().filter(|byval| byval.grid_constant() || arg.grid_constant)?;
    Some(
        Diagnostic::warning(
            rules::GRID_CONSTANT_WRITE,
            format!("{} is a grid constant, but is written", described()),
        )
        .at(byval.write?, "this is undefined behaviour")
        .at(arg.span, "all threads share this")
        .with_help("write to a local copy, or drop the attributes that make it a grid constant"),
    )
}

fn broken_use(arg: &Argument, described: impl Fn() -> String) -> Option<Diagnostic> {
    let (place, is_certain) = arg.byval.as_ref()?.broken?;
    let message = format!("NVPTX cannot compile this use of the `byval` {}", described());
    Some(
        Diagnostic::warning(rules::INSTRUCTION, message)
            .at(place, "llc leaves the parameter where it is, and has no case for this")
            .at(arg.span, "the parameter")
            .with_help("copy it to a local variable first, or pass it by pointer")
            .certain_if(is_certain),
    )
}

fn unsupported_type(arg: &Argument, described: impl Fn() -> String) -> Option<Diagnostic> {
    if arg.size == Some(0) {
        let finding = Diagnostic::warning(
            rules::PTX_EMPTY_PARAMETER,
            format!("{} has size 0, which PTX cannot declare", described()),
        );
        return Some(
            finding.at(arg.span, "empty").with_help("remove it, or give its type one byte"),
        );
    }
    // From 128 bits on, an integer is passed as bytes.
    let bits = arg.value_type.bits.filter(|bits| !matches!(bits, 1 | 8 | 16 | 32 | 64 | 128..));
    let bits = bits.filter(|_| arg.kind == TypeKind::Integer && arg.passing == Passing::Direct)?;
    Some(
        Diagnostic::warning(
            rules::PTX_INTEGER_WIDTH,
            format!("{} becomes a `.u{bits}`, which ptxas rejects", described()),
        )
        .at(arg.span, "PTX has no such type")
        .with_help(format!("widen it to `i{}`", bits.next_power_of_two().max(8))),
    )
}

fn block_size(
    module: &Module<'_>,
    header: &Header<'_>,
    target: NvptxTarget,
    gpus: Option<&Nvidia>,
) -> Option<Diagnostic> {
    let kernel = &header.kernel;
    let least = kernel.args.iter().filter_map(|arg| arg.size).fold(0, u64::saturating_add);
    let size = kernel.block_size.unwrap_or(least);
    let (rule, limit) = match (target.has_large_parameters(), size) {
        (true, 32_765..) => (rules::BLOCK_LIMIT, "ptxas allows 32,764"),
        (false, 4353..) => (rules::BLOCK_LIMIT, "CUDA allows 4,096 (ptxas lets 4,352 pass)"),
        (false, 4097..) => (rules::BLOCK_OVER_4K, "CUDA documents a limit of 4,096"),
        _ => return None,
    };
    let (name, about) = (
        Quoted(kernel.name.as_bytes()),
        if kernel.block_size.is_some() { "" } else { "at least " },
    );
    let newer = if size <= 32_764 {
        ", or target sm_70 and PTX 8.1 or later, which allow 32,764"
    } else {
        ""
    };
    let target =
        gpus.filter(|gpus| !gpus.is_named()).map_or_else(|| target.to_string(), Nvidia::to_string);
    let message = format!(
        "the parameters of {name} take {about}{}; for {target}, {limit}",
        Bytes(size.into())
    );
    // Where no PTX version is named, llc's default is refused, but a later one need not be.
    let is_certain = gpus.is_some_and(|gpus| size > 32_764 || gpus.lacks(Need::From(70, 81)));
    let finding = Diagnostic::warning(rule, message).certain_if(is_certain);
    let finding = with_arguments(finding, kernel, &format!("pass large data by pointer{newer}"));
    Some(finding.at(module.function_at(kernel.id).name_span(), "the kernel"))
}

/// Points at a kernel's largest arguments, and ends the help with a list of them.
pub(super) fn with_arguments(finding: Diagnostic, kernel: &Kernel, help: &str) -> Diagnostic {
    let parts = kernel.args.iter().enumerate().filter_map(|(index, arg)| {
        let name = arg
            .name
            .as_ref()
            .map_or_else(|| format!("#{index}").into_bytes(), |name| name.as_bytes().to_vec());
        Some((arg.span, name, arg.size?))
    });
    list_parts(finding, parts.collect(), help)
}
