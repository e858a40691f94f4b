//! Payloads that no longer describe their kernels, as after `opt` has changed a signature.

use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::name::Quoted;
use crate::format::marker::{ABI_HASH_SUFFIX, INFO_SUFFIX, LAYOUT_SUFFIX, LineKind, own_lines};
use crate::format::{AbiHash, InfoPayload, InfoType, LayoutArgument, LayoutPayload, encode_layout};
use crate::kernel::{Kernel, Marked};
use crate::options::{Emit, rules};
use crate::syntax::{Module, Symbol};

pub(super) const SUFFIXES: [&str; 3] = [INFO_SUFFIX, LAYOUT_SUFFIX, ABI_HASH_SUFFIX];

/// The name of the kernel that a variable of this name would describe.
fn kernel_of(name: &[u8]) -> Option<&[u8]> {
    SUFFIXES.iter().find_map(|suffix| name.strip_suffix(suffix.as_bytes()))
}

pub(super) fn may_be_in(module: &Module<'_>) -> bool {
    module.variables().any(|variable| kernel_of(&variable.name()).is_some())
}

pub(super) fn check(
    module: &Module<'_>,
    kernel: &Kernel,
    found: &mut Vec<Diagnostic>,
) -> Result<()> {
    for suffix in SUFFIXES {
        let variable = module.variable([kernel.name.as_bytes(), suffix.as_bytes()].concat());
        let Some(variable) = variable.filter(|it| it.is_constant() && it.is_definition()) else {
            continue;
        };
        // What does not read as a payload is the user's own.
        let Some(bytes) = variable.bytes(variable.range().len()) else {
            continue;
        };
        let difference = match suffix {
            INFO_SUFFIX => info_difference(module, kernel, &bytes)?,
            LAYOUT_SUFFIX => layout_difference(kernel, &bytes),
            _ => AbiHash::decode(&bytes)
                .is_ok_and(|hash| hash != kernel.abi_hash())
                .then(|| "the parameter block has another hash now".into()),
        };
        found.extend(difference.map(|difference| stale(*variable, difference)));
    }
    Ok(())
}

/// llgraft's lines for kernels that are gone. With no marker, a variable may be anyone's.
pub(super) fn check_orphans(module: &Module<'_>, kernels: &[Marked], found: &mut Vec<Diagnostic>) {
    for line in own_lines(module) {
        let variable = Symbol::new(module, line.id);
        let is_kernel = |id| kernels.binary_search_by_key(&id, |kernel| kernel.id).is_ok();
        if matches!(line.kind, LineKind::Generated(Emit::Info | Emit::Layout | Emit::AbiHash))
            && let Some(name) = kernel_of(&variable.name())
            && !module.symbol_named(name).is_some_and(is_kernel)
        {
            found.push(stale(variable, format!("there is no kernel {}", Quoted(name))));
        }
    }
}

fn stale(variable: Symbol<'_>, difference: String) -> Diagnostic {
    Diagnostic::warning(
        rules::STALE_PAYLOAD,
        format!("{} is stale: {difference}", Quoted(&variable.name())),
    )
    .at(variable.name_span(), "a host would launch the kernel by this")
    .with_help(
        "`--fix` brings it up to date; run `inject` after the last pass that can change a kernel",
    )
}

fn counts_differ(old: usize, new: usize) -> Option<String> {
    (old != new).then(|| format!("it has {old} arguments, and the kernel has {new}"))
}

fn info_difference(module: &Module<'_>, kernel: &Kernel, bytes: &[u8]) -> Result<Option<String>> {
    let Ok(payload) = InfoPayload::decode(bytes) else { return Ok(None) };
    let types = InfoType::of_kernel(module.function_at(kernel.id))?;
    let changed = payload.args().iter().zip(&types).enumerate().find(|(_, (old, new))| old != new);
    let changed = changed.map(|(index, (old, new))| {
        format!("argument {index} is `{old}` there, and `{new}` in the kernel")
    });
    Ok(counts_differ(payload.args().len(), types.len()).or(changed))
}

/// An optimiser drops names and infers flags, and neither makes a launch go wrong.
fn layout_difference(kernel: &Kernel, bytes: &[u8]) -> Option<String> {
    let (old, new) =
        (LayoutPayload::decode(bytes).ok()?, LayoutPayload::decode(&encode_layout(kernel)).ok()?);
    let passed = |arg: &LayoutArgument| {
        (arg.kind(), arg.passing(), arg.offset(), arg.size(), arg.bits(), arg.address_space())
    };
    let changed =
        old.args().iter().zip(new.args()).position(|(old, new)| passed(old) != passed(new));
    counts_differ(old.args().len(), new.args().len())
        .or(changed.map(|index| format!("argument {index} has another type or place now")))
        .or((old.launch_bounds() != new.launch_bounds())
            .then(|| "the launch bounds have changed".into()))
}
