//! The name and the signature under which a consumer knows an intrinsic.

use super::{bases, misnamed};
use crate::Map;
use crate::ir::signatures::Instance;
use crate::ir::ty::Signature;
use crate::llvm::intrinsics::{Form, Intrinsic};
use crate::retarget::consumer::Abilities;
use std::sync::LazyLock;

/// By name: each form that libNVVM compiles, and for which GPUs. `codegen/intrinsics.py` probes that.
static LIBNVVM: LazyLock<Map<&str, Vec<(&str, Form)>>> = LazyLock::new(|| {
    let (mut table, mut head) = (Map::<_, Vec<_>>::default(), None);
    for line in include_str!("libnvvm.txt").lines().filter(|line| !line.starts_with('#')) {
        match Vec::from_iter(line.split(':'))[..] {
            [gpus, results, parameters] => head = Some((gpus, Form { results, parameters })),
            _ => line.split(' ').for_each(|name| table.entry(name).or_default().extend(head)),
        }
    }
    table
});

/// The signature differs from `called` at most in what its parameters point at.
pub(super) fn find(
    consumer: &Abilities,
    name: &str,
    called: &Signature,
) -> Option<(String, Signature)> {
    let (base, forms): (_, Vec<_>) = bases(name).chain(misnamed(name)).find_map(|base| {
        let forms = match consumer.libnvvm_gpu() {
            Some(gpu) => {
                let rows =
                    LIBNVVM.get(base)?.iter().filter(|row| row.0.split(' ').any(|own| own == gpu));
                rows.map(|row| row.1).collect()
            }
            None => {
                let name = format!("llvm.{base}");
                let rows = Intrinsic::named(&name)?
                    .forms()
                    .filter(|row| row.0.contains(consumer.range.first));
                Some(Vec::from_iter(rows.map(|row| row.1))).filter(|forms| !forms.is_empty())?
            }
        };
        Some((base, forms))
    })?;
    let instance = forms.into_iter().find_map(|form| Instance::of(form, called))?;
    Some((instance.name(base)?, instance.signature))
}
