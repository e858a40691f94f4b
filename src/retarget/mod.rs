//! `retarget`: IR for libNVVM, and for an older or a newer LLVM.
//!
//! A `Survey` reads what concerns the whole module. Then each thread's `Lowering` walks a run of
//! entities once, and patches each construct that the consumer does not know. What calls now need is
//! appended, and the result is verified for the consumer.

mod atomics;
mod attributes;
mod body;
mod calls;
mod check;
mod comments;
mod constants;
mod consumer;
mod data;
mod debug_info;
mod effects;
mod expand;
mod expressions;
mod faults;
mod floats;
mod fold;
mod header;
mod intrinsics;
mod layout;
mod locals;
mod lowering;
mod metadata;
mod nvptx;
mod operations;
mod outcome;
mod passing;
mod pointers;
mod progress;
mod recipes;
mod survey;
mod symbols;
mod traits;
mod types;
mod words;

use crate::base::diagnostic::Result;
use crate::base::name::Name;
use crate::base::parallel;
use crate::comments::marker::{own_lines, parse_unless_opted_out};
use crate::edit::splice::Rewrite;
use crate::edit::{Patch, Report};
use crate::embed::refresh::refreshed;
use crate::ir::Pointers;
use crate::llvm::since;
use crate::options::Options;
use crate::syntax::{Input, Module};
use consumer::Abilities;
pub use consumer::Consumer;
use lowering::Lowering;
use outcome::Outcome;
use survey::{Entity, Kept, Survey};

/// Rewrites a module so that `consumer` takes it, and compiles it to the same program.
///
/// Comments, the order, and every line that needs no change are kept, and a second run changes nothing.
/// What only describes the program and cannot be kept is given up, which [`Rewrite::notes`] says.
/// llgraft's own lines are brought up to date.
///
/// ```
/// use llgraft::{Consumer, Options};
///
/// let source = b"define i32 @first(ptr %p) {\n  %x = load i32, ptr %p ; stays\n  ret i32 %x\n}\n";
/// let output = llgraft::retarget(source, Consumer::Llvm14, &Options::new())?.to_vec();
/// let expected = "define i32 @first(i8* %p) {
///   %t.0 = bitcast i8* %p to i32*
///   %x = load i32, i32* %t.0 ; stays
///   ret i32 %x
/// }
/// ";
/// assert_eq!(output, expected.as_bytes());
/// # Ok::<(), llgraft::Diagnostic>(())
/// ```
///
/// # Errors
/// If [no LLVM takes](crate::verify) `source`, or if libNVVM is asked for with no [`Options::gpu`]. If the consumer cannot
/// be given something that the module holds, the code is `cannot-retarget`, and there is a label for
/// each of the first hundred such constructs.
pub fn retarget<'m, 's: 'm>(
    input: impl Into<Input<'m, 's>>,
    consumer: Consumer,
    options: &Options,
) -> Result<Rewrite<'s, Notes>> {
    let input @ Input { source, .. } = input.into();
    let consumer = Abilities::of(consumer, options)?;
    let Some(module) = parse_unless_opted_out(input)? else {
        return Ok(Rewrite::opted_out(source));
    };
    let mut kept = if consumer.is_recent() { Kept::All } else { Kept::Code };
    let mut has_sound_debug_info = None;
    loop {
        let (rewrite, outcome) = Survey::new(&module, consumer.clone(), kept, options)
            .and_then(|survey| lower(&module, survey))
            .map_err(|error| module.locate(error))?;
        // This comes second, since a refusal above names every construct of a later LLVM at once.
        if has_sound_debug_info.is_none() {
            has_sound_debug_info = Some(check::refuse_invalid(&module)?);
        }
        let rewrite = finished(&module, rewrite, &outcome, &consumer)?;
        if outcome.keeps_bookkeeping && rewrite.is_changed() {
            kept = Kept::DebugInfo;
            continue;
        }
        let rewrite = refreshed(&module, rewrite, options)?.flattened();
        let keeps_debug_info = kept > Kept::Code && outcome.keeps_debug_info;
        let needs_debug_info = keeps_debug_info && has_sound_debug_info == Some(true);
        match check::refuse_unread(&module, rewrite.base(), &consumer, needs_debug_info) {
            Ok(()) => return Ok(rewrite.reporting(Notes(Vec::from_iter(outcome.note())))),
            Err(_) if keeps_debug_info => kept = Kept::Code,
            Err(_) if outcome.keeps_bookkeeping => kept = Kept::DebugInfo,
            Err(error) => return Err(error),
        }
    }
}

/// The steps that few modules need, each of which reads the text again.
fn finished<'s>(
    module: &Module<'s>,
    mut rewrite: Rewrite<'s>,
    outcome: &Outcome,
    consumer: &Abilities,
) -> Result<Rewrite<'s>> {
    if outcome.has_removed_expressions {
        let text = expressions::without_removed(&rewrite.to_vec(), consumer)?;
        rewrite = Rewrite::over(module.source(), text, Vec::new());
    }
    if !consumer.reads(since::BLOCK_COMMENTS) && comments::has_block_comments(module) {
        rewrite = comments::as_line_comments(rewrite.to_vec())?.of(module.source());
    }
    Ok(rewrite)
}

/// What [`retarget`] gave up, and what its output needs.
#[derive(Debug, Default)]
pub struct Notes(Vec<String>);

impl Report for Notes {
    fn append(&mut self, later: Self, module: Option<&Name>) {
        let name = module.map(|name| format!(" (in `{name}`)")).unwrap_or_default();
        self.0.extend(later.0.into_iter().map(|note| note + &name));
    }
}

impl Rewrite<'_, Notes> {
    /// What [`retarget`] gave up, and what its output needs: a line for each module.
    pub fn notes(&self) -> &[String] {
        &self.report.0
    }
}

fn lower<'s>(module: &Module<'s>, mut survey: Survey<'_>) -> Result<(Rewrite<'s>, Outcome)> {
    let end = start_of_own_lines(module);
    let (mut patch, mut outcome) = walk(module, &mut survey, end)?;
    if outcome.is_mistyped {
        survey.pointers = Pointers::ToBytes;
        (patch, outcome) = walk(module, &mut survey, end)?;
    }
    let survey = &survey;
    let stack_space = outcome.settle_stack_space();
    if survey.consumer.needs_nvvm_form {
        for variable in module.initializer_cycles() {
            let places = outcome.refusals.entry("a cycle of initial values".into()).or_default();
            places.push(variable.name_span().range());
        }
    }
    if let Some(error) = outcome.error(module, &survey.consumer.name) {
        return Err(error);
    }
    header::add_missing_lines(survey, &outcome, stack_space, &mut patch);
    patch.settle();
    let mut paragraphs: Vec<_> = outcome.functions.values().cloned().collect();
    paragraphs.extend(nvptx::new_metadata(survey, &outcome.annotations));
    if !paragraphs.is_empty() {
        patch.insert_lines(end, &format!("\n{}", paragraphs.join("\n\n")));
    }
    Ok((patch.finish(), outcome))
}

/// Lowers every entity. llgraft's own lines start at `end`.
fn walk<'m, 's>(
    module: &'m Module<'s>,
    survey: &mut Survey<'_>,
    end: usize,
) -> Result<(Patch<'m, 's>, Outcome)> {
    survey.kept_intrinsics = Lowering::new(survey).choose_declarations()?;
    survey.kept_names = survey.kept_intrinsics.values().cloned().collect();
    let survey = &*survey;

    // Rewriting a byte costs many times what skipping it does.
    let threads = parallel::threads_for(module.source().len().saturating_mul(16));
    // New lines go after the opening directives and before llgraft's own, so no run may span either place.
    let (foreign, own) = survey
        .entities
        .split_at(survey.entities.partition_point(|&(start, _)| (start as usize) < end));
    let (opening, rest) = foreign.split_at(header::opening_directives(survey).count());
    let runs = [vec![opening], runs(rest, end, parallel::parts_for(threads)), vec![own]].concat();
    let (mut patch, mut outcome) = (Patch::new(module), Outcome::default());
    for lowered in parallel::map(runs.into_iter(), threads, |run| Lowering::new(survey).run(run)) {
        let (changes, found) = lowered?;
        patch.append(changes);
        outcome.merge(found);
    }
    Ok((patch, outcome))
}

/// About `count` runs of about equal size.
fn runs(mut entities: &[(u32, Entity)], bytes: usize, count: usize) -> Vec<&[(u32, Entity)]> {
    let mut runs = Vec::new();
    while let Some(&(first, _)) = entities.first() {
        let end = first as usize + bytes / count;
        let run;
        (run, entities) =
            entities.split_at(entities.partition_point(|&(start, _)| start as usize <= end));
        runs.push(run);
    }
    runs
}

/// Where those of llgraft's lines start that end the file, or else its end.
fn start_of_own_lines(module: &Module<'_>) -> usize {
    let lines = own_lines(module).into_iter().rev();
    lines.fold(
        module.source().len(),
        |end, line| if line.span.end() == end { line.span.start() } else { end },
    )
}
