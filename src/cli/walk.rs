//! Turns the paths on the command line into a list of files, in a stable order.

use crate::Result;
use crate::args::{Inputs, Lookup, OneInput};
use crate::config::Configs;
use crate::console::Console;
use crate::input::{Input, Origin};
use crate::settings::Settings;
use crate::terminal::shown;
use ignore::{DirEntry, WalkBuilder};
use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

/// The files that `inputs` names or holds, each once. What cannot be searched is reported.
pub fn many(inputs: &Inputs, flags: &Settings, console: &mut Console) -> Result<Vec<Input>> {
    let all = with_excluded(inputs, flags, console)?;
    Ok(all.into_iter().filter(|input| !input.is_excluded).collect())
}

/// As [`many`], and those that the settings exclude too.
pub fn with_excluded(
    inputs: &Inputs,
    flags: &Settings,
    console: &mut Console,
) -> Result<Vec<Input>> {
    let mut configs = Configs::new(&inputs.lookup, flags)?;
    let (mut files, mut seen) = (Vec::new(), HashSet::new());
    for path in &inputs.paths {
        let is_folder = path != Path::new("-") && path.is_dir();
        let found = match is_folder {
            true => search(path, console),
            false => vec![(path.clone(), None)],
        };
        for (path, place) in found {
            let mut input = input(path, place, &inputs.lookup, &mut configs);
            input.is_excluded =
                (is_folder || inputs.force_exclude) && input.config.excludes(&input.place);
            // A file may be named twice, or by a link as well. A search finds no links.
            let identity = |path: &Path| {
                let target = (!is_folder && path.is_symlink()).then(|| fs::canonicalize(path));
                target.and_then(|target| target.ok()).unwrap_or_else(|| input.place.clone())
            };
            let is_alone = inputs.paths.len() == 1;
            if is_alone || input.is_excluded || seen.insert(input.path().map(identity)) {
                files.push(input);
            }
        }
    }
    Ok(files)
}

/// The one file of a command that takes no folders.
pub fn one(OneInput { file, lookup, .. }: &OneInput, flags: &Settings) -> Result<Input> {
    Ok(input(file.clone(), None, lookup, &mut Configs::new(lookup, flags)?))
}

fn input(
    path: PathBuf,
    place: Option<PathBuf>,
    lookup: &Lookup,
    configs: &mut Configs<'_>,
) -> Input {
    let (origin, name) = match path == Path::new("-") {
        true => (Origin::StandardInput, lookup.stdin_filename.clone().unwrap_or(path)),
        false => (Origin::File, path),
    };
    let place = place.unwrap_or_else(|| located(&name));
    let config = configs.nearest(place.parent().unwrap_or(&place));
    Input { origin, name, place, config, is_excluded: false }
}

/// `path` with its folder made canonical. The file itself may be a link, or not exist.
pub fn located(path: &Path) -> PathBuf {
    let absolute = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let folder = absolute.parent().and_then(|folder| fs::canonicalize(folder).ok());
    folder.zip(absolute.file_name()).map(|(folder, name)| folder.join(name)).unwrap_or(absolute)
}

/// Each file's name and place. No link is followed, so only `folder` has to be made canonical.
fn search(folder: &Path, console: &mut Console) -> Vec<(PathBuf, Option<PathBuf>)> {
    let canonical = fs::canonicalize(folder).ok();
    // Outside a repository, a `.gitignore` further up says nothing about this folder.
    let in_repository = canonical
        .as_ref()
        .is_some_and(|folder| folder.ancestors().any(|above| above.join(".git").exists()));
    let mut walk = WalkBuilder::new(folder);
    walk.hidden(false)
        .ignore(false)
        .git_global(false)
        .require_git(in_repository)
        .parents(in_repository);
    walk.filter_entry(|entry| entry.file_name() != ".git");

    let (mut paths, mut failures) = (Vec::new(), Vec::new());
    for found in walk.build() {
        match found {
            Ok(entry) if !is_ir(&entry) => {}
            Ok(entry) => {
                let (path, below) = (entry.path(), entry.path().strip_prefix(folder).ok());
                let place = canonical.as_ref().zip(below).map(|(root, below)| root.join(below));
                paths.push((path.strip_prefix("./").unwrap_or(path).to_owned(), place));
            }
            Err(error) => failures.push(format!("cannot search {}: {error}", shown(folder))),
        }
    }
    if paths.is_empty() && failures.is_empty() {
        console.note(format_args!(
            "note: {} has no .ll file that git does not ignore; name a file to read it all the same",
            shown(folder)
        ));
    }
    failures.sort();
    failures.into_iter().for_each(|failure| console.fail(&failure.into()));
    paths.sort();
    paths
}

fn is_ir(entry: &DirEntry) -> bool {
    entry.file_type().is_some_and(|kind| kind.is_file())
        && entry.path().extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ll"))
}
