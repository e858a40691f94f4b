//! Launch bounds that no launch can meet, or that a backend refuses.

use super::gpus::nvidia::Nvidia;
use crate::base::diagnostic::Diagnostic;
use crate::base::name::Quoted;
use crate::kernel::Header;
use crate::kernel::bounds::{Bound, Claim, threads};
use crate::rules;
use crate::syntax::Module;
use crate::target::Family;
use std::collections::BTreeMap;

/// No GPU of NVIDIA or AMD runs more threads in a block.
const MOST_THREADS: u32 = 1024;

/// What is wrong, and the two claims that make it so. They may be the same.
type Problem<'h> = (String, &'h Claim, &'h Claim);

/// The first problem: the others often follow from it. There are `gpus` for an entry point of NVPTX.
pub(super) fn check(
    module: &Module<'_>,
    header: &Header<'_>,
    gpus: Option<&Nvidia>,
) -> Option<Diagnostic> {
    if header.claims.is_empty() {
        return None;
    }
    let refusal = gpus.and_then(|gpus| ptx_refusal(module, header, gpus));
    let is_certain = refusal.is_some();
    let Some((problem, first, second)) = refusal.or_else(|| contradiction(header)) else {
        return oversized(header);
    };
    let message =
        format!("in the launch bounds of {}, {problem}", Quoted(header.kernel.name.as_bytes()));
    let finding = Diagnostic::warning(rules::BOUNDS_CONFLICT, message).certain_if(is_certain);
    Some(match first.span == second.span {
        true => finding.at(first.span, "here").with_help("correct this bound"),
        false => finding
            .at(second.span, "this")
            .at(first.span, if is_certain { "cannot go with this" } else { "contradicts this" })
            .with_help("correct or remove one of the two"),
    })
}

fn ptx_refusal<'h>(
    module: &Module<'_>,
    header: &'h Header<'_>,
    gpus: &Nvidia,
) -> Option<Problem<'h>> {
    let of_opencl = header.opencl.get("reqd_work_group_size").map(|list| list.span);
    let is_read = |claim: &&Claim| {
        Some(claim.span) != of_opencl && !module.text(claim.span).starts_with(b"\"amdgpu-")
    };
    let latest: BTreeMap<_, _> =
        header.claims.iter().filter(is_read).map(|it| ((it.bound, it.part), it)).collect();
    let claims = |bound| latest.values().copied().filter(move |claim| claim.bound == bound);
    let counts = [
        (Bound::MaxDims, "maxntid"),
        (Bound::RequiredDims, "reqntid"),
        (Bound::MinBlocks, "minctasm"),
        (Bound::MaxRegisters, "maxnreg"),
    ];
    for (bound, name) in counts {
        if let Some(zero) = claims(bound).find(|claim| claim.value == 0) {
            return Some((format!("ptxas refuses a `{name}` of 0"), zero, zero));
        }
    }
    if let (Some(most), Some(exact)) =
        (claims(Bound::MaxDims).next(), claims(Bound::RequiredDims).next())
    {
        return Some(("ptxas refuses `maxntid` together with `reqntid`".into(), most, exact));
    }
    let (most, exact) = (claims(Bound::MaxClusterRank).next()?, claims(Bound::ClusterDims).next()?);
    // Below sm_90 llc drops both, and it leaves out a shape of zeros.
    (gpus.is_at_least(90) && claims(Bound::ClusterDims).all(|claim| claim.value > 0))
        .then(|| ("ptxas refuses `cluster_dim` together with `maxclusterrank`".into(), most, exact))
}

fn oversized(header: &Header<'_>) -> Option<Diagnostic> {
    matches!(header.kernel.target.family, Family::Nvptx | Family::Amdgpu).then_some(())?;
    let bounds = &header.kernel.launch_bounds;
    let sizes = [
        (bounds.required_dims.map(threads), "requires", &[Bound::RequiredDims][..]),
        (bounds.max_threads, "allows", &[Bound::MaxDims, Bound::FlatSize]),
    ];
    let (count, verb, kinds) = sizes.into_iter().find(|size| size.0 > Some(MOST_THREADS))?;
    let claim = header.claims.iter().rfind(|claim| kinds.contains(&claim.bound))?;
    let message = format!(
        "the kernel {} {verb} blocks of {} threads",
        Quoted(header.kernel.name.as_bytes()),
        count?
    );
    Some(
        Diagnostic::warning(rules::OVERSIZED_BLOCK, message)
            .at(claim.span, "no GPU runs more than 1,024")
            .with_help("lower the bound; it compiles, but a launch of that size fails"),
    )
}

fn contradiction<'h>(header: &'h Header<'_>) -> Option<Problem<'h>> {
    let mut latest = BTreeMap::new();
    for claim in &header.claims {
        if let Some(earlier) = latest.insert((claim.bound, claim.part), claim)
            && earlier.value != claim.value
        {
            return Some((
                format!("one bound is both {} and {}", earlier.value, claim.value),
                earlier,
                claim,
            ));
        }
        if claim.value == 0 && matches!(claim.bound, Bound::MaxDims | Bound::RequiredDims) {
            return Some(("a block has no threads".into(), claim, claim));
        }
    }
    let claim = |bound| header.claims.iter().find(|claim| claim.bound == bound);
    let bounds = &header.kernel.launch_bounds;
    let ceiling = claim(Bound::FlatSize).or(claim(Bound::MaxDims));
    let required = bounds.required_dims.map(threads);
    let exceeds =
        |low: Option<u32>, high: Option<u32>| low.zip(high).filter(|(low, high)| low > high);

    if let Some((least, most)) = exceeds(bounds.min_threads, bounds.max_threads) {
        return Some((
            format!("a block has at least {least} threads and at most {most}"),
            claim(Bound::FlatSize)?,
            ceiling?,
        ));
    }
    if let Some((required, most)) = exceeds(required, bounds.max_threads) {
        return Some((
            format!("a block has exactly {required} threads and at most {most}"),
            ceiling?,
            claim(Bound::RequiredDims)?,
        ));
    }
    if let Some((least, required)) = exceeds(bounds.min_threads, required) {
        return Some((
            format!("a block has exactly {required} threads and at least {least}"),
            ceiling?,
            claim(Bound::RequiredDims)?,
        ));
    }
    let (blocks, most) = exceeds(bounds.cluster_dims.map(threads), bounds.max_cluster_rank)?;
    Some((
        format!("a cluster has exactly {blocks} blocks and at most {most}"),
        claim(Bound::MaxClusterRank)?,
        claim(Bound::ClusterDims)?,
    ))
}
