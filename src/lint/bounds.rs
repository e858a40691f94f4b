//! Launch bounds that no launch can meet, or that a backend refuses.

use crate::base::diagnostic::Diagnostic;
use crate::base::name::Quoted;
use crate::kernel::Header;
use crate::kernel::bounds::{Bound, Claim, threads};
use crate::options::rules;
use std::collections::BTreeMap;

/// The first contradiction: the others often follow from it.
pub(super) fn conflict(header: &Header<'_>) -> Option<Diagnostic> {
    let (problem, first, second) = contradiction(header)?;
    let name = Quoted(header.kernel.name.as_bytes());
    let finding = Diagnostic::warning(
        rules::BOUNDS_CONFLICT,
        format!("in the launch bounds of {name}, {problem}"),
    );
    Some(match first.span == second.span {
        true => finding.at(first.span, "here").with_help("correct this bound"),
        false => finding
            .at(second.span, "this")
            .at(first.span, "contradicts this")
            .with_help("correct or remove one of the two"),
    })
}

fn contradiction<'h>(header: &'h Header<'_>) -> Option<(String, &'h Claim, &'h Claim)> {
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
