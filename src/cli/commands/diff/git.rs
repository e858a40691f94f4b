//! The two sides of `diff --against`: a git revision, and the files on disk.

use super::repository::{Repository, resolved};
use super::{Run, read_part};
use crate::Result;
use crate::input::Input;
use crate::terminal::shown;
use llgraft::Abi;
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

/// Both sides leave out the files that have not changed.
pub(super) fn sides(revision: &str, run: &mut Run<'_>) -> Result<(Abi, Abi)> {
    let paths = &run.arguments.paths;
    if paths.iter().any(|path| path == Path::new("-")) {
        return Err("--against cannot compare standard input; name the file".into());
    }
    // Git has a link's target, and not its contents.
    let followed =
        |path: &PathBuf| path.is_symlink().then(|| fs::canonicalize(path).ok()).flatten();
    let paths: Vec<_> =
        paths.iter().map(|path| followed(path).unwrap_or_else(|| path.clone())).collect();
    let repository = Repository::open(revision, &paths)?;

    let (present, absent): (Vec<_>, Vec<_>) = paths.iter().cloned().partition(|path| path.exists());
    let was_there = |path: &PathBuf| {
        let place = resolved(path);
        let mut from_there = repository.old_files.range(place.clone()..);
        from_there.next().is_some_and(|(old, _)| old.starts_with(&place))
    };
    if let Some(path) = absent.iter().find(|path| !was_there(path)) {
        return Err(format!("{} is neither on disk nor in {revision}", shown(path)).into());
    }
    // A search does not find what was deleted, or what git tracks though it is ignored.
    let mut files = run.find(present, run.arguments.force_exclude)?;
    let found: BTreeSet<_> = files.iter().map(|input| &input.place).collect();
    let named: BTreeSet<_> = absent.iter().map(|path| resolved(path)).collect();
    let is_ir = |place: &Path| {
        place.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ll"))
    };
    let others = repository.changed.iter().filter(|place| {
        !found.contains(place) && !place.is_symlink() && (is_ir(place) || named.contains(*place))
    });
    let here = fs::canonicalize(".").unwrap_or_default();
    let others =
        others.map(|place| place.strip_prefix(&here).unwrap_or(place).to_owned()).collect();
    files.extend(run.find(others, true)?);

    let old_file = |input: &Input| repository.old_files.get(&resolved(&input.place));
    files.retain(|input| {
        !input.is_excluded
            && (old_file(input).is_none() || repository.changed.contains(&resolved(&input.place)))
    });
    let old = run.read(&files, |input| match old_file(input) {
        Some(blob) => {
            let label = [revision.as_bytes(), b":", input.file().as_bytes()].concat();
            read_part(input, &blob.read()?, label[..].into())
        }
        None => Ok(Default::default()),
    })?;
    let new = run.read(&files, |input| match repository.sparse.get(&resolved(&input.place)) {
        _ if input.name.exists() => read_part(input, &input.read()?, input.file()),
        Some(blob) => read_part(input, &blob.read()?, input.file()),
        None => Ok(Default::default()),
    })?;
    Ok((old, new))
}
