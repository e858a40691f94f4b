//! Turns the paths on the command line into a list of files, in a stable order.

use crate::Result;
use crate::args::{Inputs, Lookup, OneInput};
use crate::config::{Config, Configs};
use crate::console::Console;
use crate::input::{Input, Origin};
use crate::settings::Settings;
use crate::terminal::shown;
use ignore::{WalkBuilder, WalkState};
use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, mpsc};

/// The files that `inputs` names or holds, each once. What cannot be searched is reported.
pub fn many(inputs: &Inputs, flags: &Settings, console: &mut Console) -> Result<Vec<Input>> {
    let mut configs = Configs::new(&inputs.lookup, flags)?;
    let (mut files, mut seen) = (Vec::new(), HashSet::new());
    for path in &inputs.paths {
        let is_folder = path != Path::new("-") && path.is_dir();
        for path in if is_folder { search(path, console) } else { vec![path.clone()] } {
            let (mut input, place) = input(path, &inputs.lookup, &mut configs)?;
            input.is_excluded =
                (is_folder || inputs.force_exclude) && input.config.excludes(&place);
            // A file may be named twice, or by a link as well.
            let is_alone = !is_folder && inputs.paths.len() == 1;
            let identity = |path: &Path| {
                if path.is_symlink() { fs::canonicalize(path).unwrap_or(place) } else { place }
            };
            if is_alone || input.is_excluded || seen.insert(input.path().map(identity)) {
                files.push(input);
            }
        }
    }
    Ok(files)
}

/// The one file of a command that takes no folders.
pub fn one(OneInput { file, lookup }: &OneInput, flags: &Settings) -> Result<Input> {
    Ok(input(file.clone(), lookup, &mut Configs::new(lookup, flags)?)?.0)
}

fn input(path: PathBuf, lookup: &Lookup, configs: &mut Configs<'_>) -> Result<(Input, PathBuf)> {
    let (origin, name) = match path == Path::new("-") {
        true => (Origin::StandardInput, lookup.stdin_filename.clone().unwrap_or(path)),
        false => (Origin::File, path),
    };
    let place = located(&name);
    let config: Arc<Config> = configs.nearest(place.parent().unwrap_or(&place))?;
    Ok((Input { origin, name, config, is_excluded: false }, place))
}

/// `path` with its folder made canonical. The file itself may be a link, or not exist.
pub fn located(path: &Path) -> PathBuf {
    let absolute = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let folder = absolute.parent().and_then(|folder| fs::canonicalize(folder).ok());
    folder.zip(absolute.file_name()).map(|(folder, name)| folder.join(name)).unwrap_or(absolute)
}

fn search(folder: &Path, console: &mut Console) -> Vec<PathBuf> {
    // Outside a repository, a `.gitignore` further up says nothing about this folder.
    let in_repository = fs::canonicalize(folder)
        .is_ok_and(|folder| folder.ancestors().any(|above| above.join(".git").exists()));
    let mut walk = WalkBuilder::new(folder);
    walk.hidden(false)
        .ignore(false)
        .git_global(false)
        .require_git(in_repository)
        .parents(in_repository);
    walk.filter_entry(|entry| entry.file_name() != ".git");

    let (sender, receiver) = mpsc::channel();
    walk.build_parallel().run(|| {
        let sender = sender.clone();
        Box::new(move |entry| {
            let is_ir = |entry: &ignore::DirEntry| {
                entry.file_type().is_some_and(|kind| kind.is_file())
                    && entry
                        .path()
                        .extension()
                        .is_some_and(|extension| extension.eq_ignore_ascii_case("ll"))
            };
            match entry {
                Ok(entry) if !is_ir(&entry) => WalkState::Continue,
                found => sender.send(found).map_or(WalkState::Quit, |()| WalkState::Continue),
            }
        })
    });
    drop(sender);

    let (mut paths, mut failures) = (Vec::new(), Vec::new());
    for found in receiver {
        match found {
            Ok(entry) => {
                paths.push(entry.path().strip_prefix("./").unwrap_or(entry.path()).to_owned())
            }
            Err(error) => failures.push(format!("cannot search {}: {error}", shown(folder))),
        }
    }
    failures.sort();
    failures.into_iter().for_each(|failure| console.fail(&failure.into()));
    paths.sort();
    paths
}
