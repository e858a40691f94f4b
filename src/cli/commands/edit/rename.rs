//! `edit rename`. The files of a run may be linked, so either all of them change or none does.

use super::Files;
use crate::commands::Expectation;
use crate::commands::modes::Pass;
use crate::console::{Console, counted};
use crate::identity::is_unchanged;
use crate::input::{Input, Origin};
use crate::output::AllOrNone;
use crate::terminal::io_failure;
use crate::{Result, walk};
use llgraft::Name;
use llgraft::syntax::Module;
use std::fs;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

pub fn run(old: &Name, new: &Name, files: &Files, console: &mut Console) -> Result<()> {
    let mut expectation =
        Expectation::of(vec![old.clone()], |name| format!("no input has a symbol `{name}`"));
    let (flags, paths) = (files.settings(), &files.inputs.paths);
    let rewriting = files.rewriting().expecting(expectation.clone());
    if paths.len() == 1 && !paths[0].is_dir() {
        return rewriting
            .each_module(|source, options| llgraft::rename(source, old, new, options), console);
    }

    let is_linked = [old, new].map(|name| (name, AtomicBool::new(false)));
    let pass: Pass<'_, llgraft::passes::Matched> = &|source, config| {
        llgraft::rewrite_parts(source, |part| {
            if let Ok(module) = Module::parse(part.text()) {
                for (name, seen) in &is_linked {
                    let symbol = module.symbol(name.as_bytes());
                    seen.fetch_or(symbol.is_some_and(|it| !it.linkage().is_local()), Relaxed);
                }
            }
            llgraft::rename(part.text(), old, new, &config.options)
        })
    };
    let check_is_free = || -> Result<()> {
        match old != new && is_linked.iter().all(|(_, seen)| seen.load(Relaxed)) {
            true => Err(format!(
                "the name `{new}` is taken in another input, which would be linked to `{old}`"
            )
            .into()),
            false => Ok(()),
        }
    };
    if !files.mode.write {
        rewriting.each_file(pass, console)?;
        return if console.has_failed() { Ok(()) } else { check_is_free() };
    }

    let inputs = walk::many(&files.inputs, &flags, console)?;
    let (mut staged, mut changed) = (AllOrNone::default(), Vec::new());
    for input in &inputs {
        match stage(input, pass, &mut staged, &mut expectation, console) {
            Ok(as_read) => changed.extend(as_read.map(|as_read| (input, as_read))),
            Err(failure) => console.fail(&failure),
        }
    }
    if console.has_failed() {
        console.note(format_args!("no file was rewritten"));
        return Ok(());
    }
    expectation.check().and_then(|()| check_is_free())?;
    for (input, as_read) in &changed {
        if !fs::metadata(&input.name).is_ok_and(|now| is_unchanged(as_read, &now)) {
            return Err(
                format!("{} changed since it was read; run llgraft again", input.shown()).into()
            );
        }
    }
    staged.put_in_place()?;
    staged.commit();
    changed.iter().for_each(|(input, _)| console.note(format_args!("rewrote {}", input.shown())));
    let unchanged = inputs.len() - changed.len();
    console
        .note(format_args!("{} rewritten, {unchanged} unchanged", counted(changed.len(), "file")));
    Ok(())
}

/// Returns the file's metadata as it was read, if it is to change.
fn stage(
    input: &Input,
    pass: Pass<'_, llgraft::passes::Matched>,
    staged: &mut AllOrNone,
    expectation: &mut Expectation,
    console: &mut Console,
) -> Result<Option<fs::Metadata>> {
    if input.origin == Origin::StandardInput {
        return Err("--write cannot rewrite standard input".into());
    }
    let source = input.read()?;
    let rewrite = pass(&source, &input.config).map_err(|error| input.failure_in(&source, error))?;
    console.warn(&input.named(rewrite.warnings()), input.config.deny_warnings);
    expectation.see(rewrite.matched().iter().cloned());
    if !rewrite.is_changed() {
        return Ok(None);
    }
    let Some(as_read) = source.metadata.clone().filter(fs::Metadata::is_file) else {
        return Err(format!("cannot write {}: it is not a regular file", input.shown()).into());
    };
    let target =
        fs::canonicalize(&input.name).map_err(|error| io_failure("write", &input.name, &error))?;
    staged.stage(target, &rewrite).map(|()| Some(as_read))
}
