//! Verifies the input and the output, so that a gap in the pass is a refusal and never broken IR.

use super::consumer::Abilities;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::lines::end_of_line;
use crate::syntax::Module;
use crate::verify::Verifier;
use memchr::memmem;
use std::ops::Range;

const FAULTS_SHOWN: usize = 20;

/// Otherwise it tells whether LLVM keeps the module's debug info.
pub(super) fn refuse_invalid(module: &Module<'_>) -> Result<bool> {
    let verdict = Verifier::new().verify_module(module)?;
    // A byte order mark is left out of the output, and a mix of dialects becomes one.
    let is_mended = |error: &&Diagnostic| {
        error.code() == "version"
            || error.labels().iter().all(|it| it.range().end <= module.whole().start())
    };
    let error = verdict.errors().find(|error| !is_mended(error));
    let is_sound = verdict.findings().iter().all(|finding| finding.code() != "debug-info");
    error.cloned().map_or(Ok(is_sound), Err)
}

/// The error shows the places in `input` that the faults of `output` come from.
pub(super) fn refuse_unread(
    input: &Module<'_>,
    output: &[u8],
    consumer: &Abilities,
    needs_debug_info: bool,
) -> Result<()> {
    let verdict = Verifier::new().with_llvm(consumer.range).verify(output)?;
    let is_fault = |finding: &&Diagnostic| match finding.code() {
        // libNVVM has intrinsics of its own.
        "intrinsic" | "immarg" | "unknown-intrinsic" => !consumer.needs_nvvm_form,
        "debug-info" if needs_debug_info => true,
        _ => finding.severity() == crate::Severity::Error,
    };
    let faults = Vec::from_iter(verdict.findings().iter().filter(is_fault).take(FAULTS_SHOWN));
    let Some(first) = faults.first() else { return Ok(()) };
    let (name, parsed) = (&consumer.name, Module::parse(output).ok());
    let message = format!("{name} would refuse the result: {}", first.message());
    let mut places = Vec::from_iter(faults.iter().filter_map(|fault| {
        let place = fault.labels().first()?.range();
        Some((origin(input, output, parsed.as_ref(), place)?, fault.message()))
    }));
    places.sort_by_key(|(place, _)| place.start);
    let error = Diagnostic::error("cannot-retarget", message);
    let error =
        places.into_iter().fold(error, |error, (place, text)| error.with_label(place, text));
    Err(input.locate(error))
}

/// The same text in the input, or else the name of the symbol that it lies in.
fn origin(
    input: &Module<'_>,
    output: &[u8],
    parsed: Option<&Module<'_>>,
    place: Range<usize>,
) -> Option<Range<usize>> {
    let symbol = parsed.and_then(|parsed| input.symbol(&*parsed.symbol_at(place.start)?.name()));
    let within = symbol.map_or(0..input.source().len(), |symbol| symbol.range());
    let rest_of_line = place.start..end_of_line(output, place.end);
    let find = |text| memmem::find(&input.source()[within.clone()], &output[text]);
    let start = find(rest_of_line).or_else(|| find(place.clone())).map(|at| within.start + at);
    let same = start.map(|start| start..start + place.len());
    same.or(symbol.map(|symbol| symbol.name_span().range()))
}
