//! Targets that llc or ptxas refuses whatever the code is.

use super::Backend;
use crate::base::diagnostic::Diagnostic;
use crate::base::name::Quoted;
use crate::lint::gpus::nvidia::{NEWEST_PTX, ptx_name};
use crate::lint::gpus::{Gpus, amd};
use crate::options::{Options, rules};
use crate::target::Sm;

pub(super) fn check(backend: &Backend<'_>, options: &Options, found: &mut Vec<Diagnostic>) {
    match backend.gpus {
        Gpus::Nvidia(_) => found.extend(nvptx(backend, options)),
        Gpus::Amd { .. } => {
            found.extend(code_object(backend));
            found.extend(options.gfx.as_deref().filter(|gfx| !amd::is_known(gfx)).map(|gfx| {
                let message = format!("llgraft does not know the GPU {}", Quoted(gfx.as_bytes()));
                Diagnostic::warning("unknown-gpu", message).with_help(
                    "its limits and intrinsics are not checked; look for a typo in --cpu",
                )
            }));
        }
    }
}

/// llc reads neither the GPU nor the PTX version from attributes, so only the user's choice counts.
fn nvptx(backend: &Backend<'_>, options: &Options) -> Option<Diagnostic> {
    let gpu = options.sm;
    let first_ptx = gpu.map_or(0, Sm::first_ptx);
    let is_narrow = backend
        .triple
        .as_ref()
        .is_some_and(|triple| !triple.name.as_bytes().starts_with(b"nvptx64"));
    let (message, help) = match (gpu, options.ptx) {
        _ if is_narrow => (
            "ptxas no longer takes 32-bit code".into(),
            "use the triple `nvptx64-nvidia-cuda`".into(),
        ),
        (Some(gpu), Some(ptx)) if ptx < first_ptx && is_measured(gpu.number) => (
            format!("{} is older than {gpu}", ptx_name(ptx)),
            format!("use {} or later", ptx_name(first_ptx)),
        ),
        (Some(gpu), _) if gpu.number < 50 => (
            format!("ptxas 12 no longer takes {gpu}"),
            "use sm_50 or later; with an older CUDA, allow this rule".into(),
        ),
        (_, Some(ptx))
            if ptx > NEWEST_PTX
                && first_ptx <= NEWEST_PTX
                && gpu.is_none_or(|gpu| is_measured(gpu.number)) =>
        {
            (
                format!("ptxas 12.9 takes at most {}, not {}", ptx_name(NEWEST_PTX), ptx_name(ptx)),
                "use an older PTX version; with CUDA 13 or later, allow this rule".into(),
            )
        }
        _ => return None,
    };
    let module = backend.module;
    let place = module.triple.or_else(|| Some(backend.entries().next()?.name_span()));
    let finding = Diagnostic::warning(rules::TARGET, message).with_help(help);
    Some(finding.at(place.unwrap_or_default(), "this module's target"))
}

fn is_measured(sm: u32) -> bool {
    [
        30, 32, 35, 37, 50, 52, 53, 60, 61, 62, 70, 72, 75, 80, 86, 87, 88, 89, 90, 100, 101, 103,
        110, 120, 121,
    ]
    .contains(&sm)
}

fn code_object(backend: &Backend<'_>) -> Option<Diagnostic> {
    let flags = backend
        .module
        .listed_nodes("llvm.module.flags")
        .ok()
        .filter(|_| backend.has_os("amdhsa"))?;
    let (value, version) = flags.iter().find_map(|flag| match flag.operands().ok()?[..] {
        [_, key, value] if key.string()? == "amdhsa_code_object_version" => {
            Some((value, value.value()?.unsigned()? / 100))
        }
        _ => None,
    })?;
    let compiles_any =
        backend.module.functions().any(|function| backend.always_compiles(*function));
    (version < 4 && compiles_any).then(|| {
        Diagnostic::warning(
            rules::TARGET,
            format!("llc no longer writes code objects of version {version}"),
        )
        .at(value.span(), "here")
        .with_help("use 500, as `-mcode-object-version=5` does")
    })
}
